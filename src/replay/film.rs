//! The frames of a recording, kept compressed in short reels so that any one is quick to reach.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::envelope::{deflate, inflate};
use super::numbers::{self, Row, Scale, WIDEST_ROW};
use super::sketch::{self, FRAMES_IN_A_SKETCH};
use crate::model::{Frame, PerPost, PerSide, Period, Phase, Pitch, Post, Side};

/// Part of the file format.
pub const FRAMES_IN_A_REEL: usize = 128;
/// Enough for live play, a replay and a look ahead not to push one another out.
const REELS_KEPT_OPEN: usize = 4;

/// The parts of a frame that seldom change, as they stand from one tick on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    pub from: u32,
    pub period: Period,
    pub phase: Phase,
    pub score: PerSide<u16>,
    pub held_by: Option<Side>,
    pub line_ups: PerPost<usize>,
}

/// It always has a frame, and a spell that starts with it.
#[derive(Clone, Debug)]
pub struct Film {
    scale: Scale,
    spells: Vec<Spell>,
    reels: Vec<Arc<[u8]>>,
    /// The frames after the last full reel.
    loose: Vec<Row>,
    /// Reels by their numbers, the one last used at the end.
    open: RefCell<Vec<(usize, Vec<Row>)>>,
}

impl Film {
    pub fn new(first: &Frame, pitch: &Pitch) -> Film {
        let mut film = Film::blank(pitch, Vec::new());
        film.push(first);
        film
    }

    fn blank(pitch: &Pitch, spells: Vec<Spell>) -> Film {
        let (reels, loose, open) = Default::default();
        Film { scale: Scale::of(pitch), spells, reels, loose, open }
    }

    /// The reverse of [`Film::reels`]. `None` if they do not hold that many frames.
    pub fn from_reels(
        pitch: &Pitch,
        spells: Vec<Spell>,
        reels: &[&[u8]],
        frames: usize,
    ) -> Option<Film> {
        let (last, full) = reels.split_last()?;
        if frames == 0 || spells.is_empty() || full.len() != frames / FRAMES_IN_A_REEL {
            return None;
        }
        let sound = |reel: &&[u8]| unwind(reel, FRAMES_IN_A_REEL).map(|_| Arc::from(*reel));
        Some(Film {
            reels: full.iter().map(sound).collect::<Option<_>>()?,
            loose: unwind(last, frames % FRAMES_IN_A_REEL)?,
            ..Film::blank(pitch, spells)
        })
    }

    /// The full reels, then one of the loose frames.
    pub fn reels(&self) -> impl Iterator<Item = Arc<[u8]>> {
        self.reels.iter().cloned().chain([wind(&self.loose)])
    }

    /// The reverse of [`Film::sketches`], as near as they tell.
    pub fn from_sketches(
        pitch: &Pitch,
        spells: Vec<Spell>,
        sketches: &[&[u8]],
        frames: usize,
    ) -> Option<Film> {
        let mut film = Film::blank(pitch, spells);
        for bytes in sketches {
            let count = FRAMES_IN_A_SKETCH.min(frames - film.frames());
            let bytes = inflate(bytes, FRAMES_IN_A_SKETCH * sketch::WIDEST_ROW).ok()?;
            sketch::unpack(&bytes, count)?.into_iter().for_each(|row| film.push_row(row));
        }
        (frames > 0 && film.frames() == frames && !film.spells.is_empty()).then_some(film)
    }

    pub fn sketches(&self) -> impl Iterator<Item = Vec<u8>> {
        (self.first_tick()..=self.last_tick()).step_by(FRAMES_IN_A_SKETCH).map(|from| {
            let ticks = (from..=self.last_tick()).take(FRAMES_IN_A_SKETCH);
            deflate(&sketch::pack(&ticks.map(|tick| self.row(tick)).collect::<Vec<_>>()))
        })
    }

    /// A copy whose last frame is that of `tick`, which must be one of the film's.
    pub fn up_to(&self, tick: u32) -> Film {
        let full = (tick + 1 - self.first_tick()) as usize / FRAMES_IN_A_REEL;
        let first_loose = self.first_tick() + (full * FRAMES_IN_A_REEL) as u32;
        Film {
            scale: self.scale,
            spells: self.spells.iter().copied().take_while(|spell| spell.from <= tick).collect(),
            reels: self.reels[..full].to_vec(),
            loose: (first_loose..=tick).map(|tick| self.row(tick)).collect(),
            open: RefCell::default(),
        }
    }

    pub fn spells(&self) -> &[Spell] {
        &self.spells
    }

    pub fn frames(&self) -> usize {
        self.reels.len() * FRAMES_IN_A_REEL + self.loose.len()
    }

    pub fn first_tick(&self) -> u32 {
        self.spells[0].from
    }

    pub fn last_tick(&self) -> u32 {
        self.first_tick() + self.frames() as u32 - 1
    }

    /// The frame must be that of the tick after the last.
    pub fn push(&mut self, frame: &Frame) {
        let Frame { tick: from, period, phase, score, held_by, .. } = *frame;
        let line_ups = PerPost::from_posts(|post| frame.players[post].slot);
        let spell = Spell { from, period, phase, score, held_by, line_ups };
        if self.spells.last().is_none_or(|last| Spell { from, ..*last } != spell) {
            self.spells.push(spell);
        }
        self.push_row(self.scale.row(frame));
    }

    fn push_row(&mut self, row: Row) {
        self.loose.push(row);
        if self.loose.len() == FRAMES_IN_A_REEL {
            self.reels.push(wind(&self.loose));
            self.loose.clear();
        }
    }

    /// The tick must be one of the film's.
    pub fn frame(&self, tick: u32) -> Frame {
        let (clock, ball, mut players) = self.scale.read(&self.row(tick));
        let Spell { period, phase, score, held_by, line_ups, .. } =
            self.spells[self.spells.partition_point(|spell| spell.from <= tick) - 1];
        Post::all().for_each(|post| players[post].slot = line_ups[post]);
        Frame { tick, clock, period, phase, score, ball, held_by, players }
    }

    fn row(&self, tick: u32) -> Row {
        let index = (tick - self.first_tick()) as usize;
        let (number, within) = (index / FRAMES_IN_A_REEL, index % FRAMES_IN_A_REEL);
        let Some(reel) = self.reels.get(number) else { return self.loose[within] };
        let mut open = self.open.borrow_mut();
        let rows = match open.iter().position(|(opened, _)| *opened == number) {
            Some(place) => open.remove(place).1,
            None => unwind(reel, FRAMES_IN_A_REEL).expect("every reel was wound or checked here"),
        };
        let row = rows[within];
        if open.len() == REELS_KEPT_OPEN {
            open.remove(0);
        }
        open.push((number, rows));
        row
    }
}

fn wind(rows: &[Row]) -> Arc<[u8]> {
    deflate(&numbers::pack(rows)).into()
}

fn unwind(reel: &[u8], frames: usize) -> Option<Vec<Row>> {
    numbers::unpack(&inflate(reel, FRAMES_IN_A_REEL * WIDEST_ROW).ok()?, frames)
}
