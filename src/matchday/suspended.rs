//! A match in progress, put away to be finished another day or by another release.
//!
//! Its file has the summary, the [`Bookmark`] and then the recording's own file. The statistics
//! are counted again from the recording, so one that a later release adds covers the whole match.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Dugout, Leg, Matchday, lessons};
use crate::engine::{Match, Notes};
use crate::model::{
    Ball, Body, Experience, Formation, LEVELS, Marking, Member, ON_PITCH, PerPost, PerSide, Phase,
    Scene, Side, Slider, Squad, State,
};
use crate::replay::envelope::{Format, Writer};
use crate::replay::{MAX_BYTES, Recorder, Replay, Summary, Unreadable};
use crate::report::{Statistics, TICKS_BETWEEN_FRAMES};

const FORMAT: Format = Format { name: "suspended match", version: 1 };

#[derive(Clone, Debug)]
pub struct Suspended {
    bookmark: Bookmark,
    replay: Replay,
}

/// What the recording does not tell, or not exactly.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Bookmark {
    #[serde(default)]
    id: Option<u64>,
    #[serde(default)]
    leg: Option<Leg>,
    /// A "what if" has other luck than the match that its recording began as.
    #[serde(default)]
    seed: Option<u64>,
    state: State,
    ball: Ball,
    bodies: PerPost<Body>,
    squads: PerSide<Changes>,
    dugouts: PerSide<Dugout>,
    notes: Notes,
    /// All that the players know, and the part of it that this match has taught them.
    #[serde(deserialize_with = "lessons::read")]
    experience: PerSide<Experience>,
    #[serde(deserialize_with = "lessons::read")]
    learned: PerSide<Experience>,
}

/// A [`Squad`] without its team, which the recording has.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Changes {
    line_up: [usize; ON_PITCH],
    formation: Formation,
    sliders: BTreeMap<String, u8>,
    marking: Marking,
    members: Vec<Member>,
    substitutions_used: u8,
    time_outs_used: u8,
}

impl Suspended {
    /// The recorder must have followed the match up to its last step. No file can hold a team's
    /// program, so a match that [has one](Match::has_programs) is not to be stored.
    pub fn new(matchday: &Matchday, recorder: &Recorder) -> Suspended {
        let Scene { state, ball, bodies, squads, experience, .. } = matchday.scene();
        let bookmark = Bookmark {
            id: matchday.id,
            leg: matchday.leg,
            seed: Some(matchday.game.seed()),
            state,
            ball,
            bodies,
            squads: squads.map(Changes::of),
            dugouts: matchday.dugouts.clone(),
            notes: matchday.game.notes(),
            experience,
            learned: PerSide::from_fn(|side| matchday.learned(side)),
        };
        Suspended { bookmark, replay: recorder.finish(matchday.report()) }
    }

    /// The match so far, with its report.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// See [`Matchday::id`].
    pub fn id(&self) -> Option<u64> {
        self.bookmark.id
    }

    /// The match with the coaches that it had, and its recording, both ready for the next step.
    pub fn resume(self) -> (Matchday, Recorder) {
        let scene = self.scene();
        let matchday = Matchday {
            game: Match::resume(&scene, self.bookmark.notes),
            dugouts: self.bookmark.dugouts,
            statistics: recount(&self.replay),
            events: Vec::new(),
            learned_earlier: self.bookmark.learned,
            leg: self.bookmark.leg,
            run_of: None,
            id: self.bookmark.id,
            is_what_if: self.replay.is_what_if(),
        };
        (matchday, Recorder::continuing(self.replay))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Writer::new(FORMAT);
        file.json(&self.replay.summary());
        file.json(&self.bookmark);
        [file.0, self.replay.to_bytes()].concat()
    }

    /// Reads no further than [`Summary::WITHIN_BYTES`].
    pub fn summary(bytes: &[u8]) -> Result<Summary, Unreadable> {
        Summary::opening(bytes, FORMAT).map(|(summary, _)| summary)
    }

    /// Whatever this accepts can be played to the end.
    pub fn from_bytes(bytes: &[u8]) -> Result<Suspended, Unreadable> {
        let (_, mut file) = Summary::opening(bytes, FORMAT)?;
        let bookmark = file.json(MAX_BYTES)?;
        let replay = Replay::from_bytes(file.0).map_err(|error| match error {
            Unreadable::NotOurs(_) => Unreadable::damaged("its recording is missing"),
            error => error,
        })?;
        let suspended = Suspended { bookmark, replay };
        suspended.check()?;
        Ok(suspended)
    }

    fn scene(&self) -> Scene {
        let Bookmark { state, ball, bodies, squads, experience, .. } = self.bookmark.clone();
        let mut scene = Scene { state, ball, bodies, experience, ..self.replay.opening_scene() };
        scene.seed = self.bookmark.seed.unwrap_or(scene.seed);
        Side::BOTH.into_iter().for_each(|side| squads[side].apply(&mut scene.squads[side]));
        scene
    }

    fn check(&self) -> Result<(), Unreadable> {
        let Bookmark { state, squads, dugouts, notes, .. } = &self.bookmark;
        let last = self.replay.frame(u32::MAX);
        let line_ups = self.replay.line_ups_after(&notes.unheard)?;
        let follows_on = (state.tick, state.clock, state.score)
            == (last.tick, last.clock, last.score)
            && notes
                .unheard
                .iter()
                .all(|event| (event.tick, event.clock) == (last.tick, last.clock))
            && Side::BOTH.into_iter().all(|side| squads[side].line_up == line_ups[side]);
        Unreadable::unless(follows_on, "it does not follow on from its recording")?;
        let scene = self.scene();
        let has_its_plans =
            |side: Side| dugouts[side].plans_fired.len() == scene.squads[side].team.plans.len();
        let is_possible =
            is_playable(&scene) && notes.fit(&scene) && Side::BOTH.into_iter().all(has_its_plans);
        Unreadable::unless(is_possible, "no match could stand as it says")
    }
}

impl Changes {
    fn of(squad: Squad) -> Changes {
        let Squad { line_up, formation, tactics, members, .. } = squad;
        Changes {
            line_up,
            formation,
            sliders: sliders().map(|slider| (slider.to_string(), tactics[slider])).collect(),
            marking: tactics.marking,
            members,
            substitutions_used: squad.substitutions_used,
            time_outs_used: squad.time_outs_used,
        }
    }

    fn apply(&self, squad: &mut Squad) {
        (squad.line_up, squad.formation) = (self.line_up, self.formation);
        for slider in sliders() {
            if let Some(&level) = self.sliders.get(&slider.to_string()) {
                squad.tactics[slider] = level;
            }
        }
        (squad.tactics.marking, squad.members) = (self.marking, self.members.clone());
        squad.substitutions_used = self.substitutions_used;
        squad.time_outs_used = self.time_outs_used;
    }
}

fn sliders() -> impl Iterator<Item = Slider> {
    <Slider as strum::VariantArray>::VARIANTS.iter().copied()
}

pub(super) fn is_playable(Scene { rules, squads, bodies, ball, state, .. }: &Scene) -> bool {
    let is_sound = |squad: &Squad| {
        squad.members.len() == squad.team.players.len()
            && squad.members.iter().all(|member| (0.0..=1.0).contains(&member.energy))
            && squad.formation.is_on_the_pitch()
            && sliders().all(|slider| LEVELS.contains(&squad.tactics[slider]))
    };
    let (far, fast) = (
        rules.pitch.length + rules.pitch.width,
        10.0 * rules.ball.top_speed.max(rules.drive.top_speed.usual()),
    );
    let is_a_body = |body: &Body| {
        body.at.length() <= far
            && body.velocity.length() <= fast
            && (body.heading.length() - 1.0).abs() < 0.1
            && body.spin.abs() <= 1000.0
    };
    let restart_at = match state.phase {
        Phase::Stoppage(restart) | Phase::LiningUp(restart) | Phase::Ready(restart) => restart.at,
        _ => ball.at,
    };
    let kicks = state.shoot_out;
    squads.iter().all(is_sound)
        && bodies.flat().iter().all(is_a_body)
        && [ball.at, restart_at].iter().all(|at| at.length() <= far)
        && [ball.velocity.length(), ball.height, ball.rise].iter().all(|value| value.abs() <= fast)
        && state.paused <= state.tick
        && kicks.taken.iter().chain(kicks.scored.iter()).all(|&count| count < 1000)
}

/// Hears and watches the recording in the order in which the match was heard and watched.
pub(super) fn recount(replay: &Replay) -> Statistics {
    let mut statistics = Statistics::new(&replay.opening_scene());
    let mut heard_to = replay.first_tick();
    for frame in replay.frames_every(TICKS_BETWEEN_FRAMES) {
        if frame.tick > heard_to {
            replay.events_in(heard_to..frame.tick).iter().for_each(|event| statistics.hear(event));
            statistics.watch(&frame);
            heard_to = frame.tick;
        }
    }
    replay.events_in(heard_to..u32::MAX).iter().for_each(|event| statistics.hear(event));
    statistics
}
