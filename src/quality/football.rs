//! Does it look like football? Each figure is for a match, both sides together.

use std::io;

use super::play_meter::PlayMeter;
use super::survey::{Band, Ratio, Row, Survey};
use super::teams::ordinary_team;
use super::{Sink, recognition};
use crate::matchday::Matchday;
use crate::model::{ON_PITCH, Scene, Team, seconds};
use crate::report::{Report, SideReport};

struct Played {
    report: Report,
    play: PlayMeter,
}

impl Played {
    fn both(&self, count: fn(&SideReport) -> u32) -> f64 {
        f64::from(count(&self.report.home) + count(&self.report.away))
    }

    fn each_match(&self, count: fn(&SideReport) -> u32) -> Ratio {
        (self.both(count), 1.0)
    }

    fn share(&self, part: fn(&SideReport) -> u32, whole: fn(&SideReport) -> u32) -> Ratio {
        (self.both(part), self.both(whole))
    }
}

/// A name, a band, and how to read the figure off a match. A name ending in % is a percentage.
type Figure = (&'static str, Band, fn(&Played) -> Ratio);

const FIGURES: [Figure; 14] = [
    ("goals", Band::between(4.0, 8.0), |m| m.each_match(|side| side.goals)),
    ("shots", Band::between(20.0, 50.0), |m| m.each_match(|side| side.shots)),
    ("shots on target %", Band::between(35.0, 65.0), |m| {
        m.share(|side| side.shots_on_target, |side| side.shots)
    }),
    ("completed passes", Band::over(80.0), |m| m.each_match(|side| side.passes_completed)),
    ("pass completion %", Band::between(65.0, 85.0), |m| {
        m.share(|side| side.passes_completed, |side| side.passes)
    }),
    ("goals with an assist %", Band::over(50.0), |m| {
        m.share(|side| side.assists, |side| side.goals)
    }),
    ("own goals %", Band::under(8.0), |m| m.share(|side| side.own_goals, |side| side.goals)),
    ("fouls", Band::between(1.0, 6.0), |m| m.each_match(|side| side.fouls)),
    ("penalties", Band::under(0.5), |m| m.each_match(|side| side.penalties)),
    ("free balls", Band::under(0.2), |m| (m.report.free_balls.into(), 1.0)),
    ("play with over four players within 3 m of the ball %", Band::under(3.0), |m| {
        (m.play.swarming.into(), m.play.live_ticks.into())
    }),
    ("play with two team-mates within 1.5 m of the ball %", Band::under(5.0), |m| {
        (m.play.crowding.into(), m.play.live_ticks.into())
    }),
    ("five-second spells with the ball within 1 m %", Band::under(1.0), |m| {
        (m.play.stuck_spells.into(), m.play.spells.into())
    }),
    ("swings from one hard turn to the other, per player and second", Band::under(1.5), |m| {
        (m.play.swings.into(), f64::from(seconds(m.play.live_ticks)) * (2 * ON_PITCH) as f64)
    }),
];

/// A move belongs to ordinary matches if every other one shows it.
const HAPPENS: Band = Band::over(0.5);

const MOVES: [Figure; 11] = [
    ("one-twos", HAPPENS, |m| m.each_match(|side| side.moves.one_twos)),
    ("through balls", HAPPENS, |m| m.each_match(|side| side.moves.through_balls)),
    ("wall passes", HAPPENS, |m| m.each_match(|side| side.moves.wall_passes)),
    ("lobs", HAPPENS, |m| m.each_match(|side| side.moves.lobs)),
    ("feints", HAPPENS, |m| m.each_match(|side| side.moves.feints)),
    ("overlaps", HAPPENS, |m| m.each_match(|side| side.moves.overlaps)),
    ("counter-attacks", HAPPENS, |m| m.each_match(|side| side.moves.counter_attacks)),
    ("balls won by pressing", HAPPENS, |m| m.each_match(|side| side.moves.presses_won)),
    ("low blocks", HAPPENS, |m| m.each_match(|side| side.moves.low_blocks)),
    ("angles narrowed", HAPPENS, |m| m.each_match(|side| side.moves.angles_narrowed)),
    ("shots from set pieces", HAPPENS, |m| m.each_match(|side| side.moves.set_piece_shots)),
];

pub fn measure(survey: &Survey, found: Sink) -> io::Result<()> {
    let pairings = survey.pairings();
    let clubs = |seed: u64| {
        let pairing = pairings[(seed % pairings.len() as u64) as usize];
        survey.scene(pairing.map(|club| survey.clubs[club].clone()), seed)
    };
    let plain = |seed| survey.scene(["Home", "Away"].map(Team::plain), seed);
    let generated = |seed: u64| survey.scene([seed, !seed].map(ordinary_team), seed);
    looks_like_football(survey, "Plain", plain).into_iter().try_for_each(&mut *found)?;
    rows(survey, "Clubs", &[&FIGURES[..], &MOVES].concat(), clubs)
        .into_iter()
        .try_for_each(&mut *found)?;
    found(recognition::measure(survey))?;
    looks_like_football(survey, "Generated", generated).into_iter().try_for_each(found)
}

pub fn looks_like_football(
    survey: &Survey,
    label: &str,
    scene: impl Fn(u64) -> Scene + Sync,
) -> Vec<Row> {
    rows(survey, label, &FIGURES, scene)
}

fn rows(
    survey: &Survey,
    label: &str,
    figures: &[Figure],
    scene: impl Fn(u64) -> Scene + Sync,
) -> Vec<Row> {
    let play = |seed| {
        let (mut matchday, mut play) = (Matchday::unattended(scene(seed)), PlayMeter::default());
        while !matchday.game().is_over() {
            matchday.step();
            play.watch(&matchday.game().frame());
        }
        Played { report: matchday.report(), play }
    };
    survey.settle(play, |played| {
        let row = |&(name, band, read): &Figure| {
            let samples: Vec<Ratio> = played.iter().map(read).collect();
            Row::new(
                format!("{label}: {}", name.trim_end_matches(" %")),
                band,
                name.ends_with('%'),
                &samples,
            )
        };
        figures.iter().map(row).collect()
    })
}
