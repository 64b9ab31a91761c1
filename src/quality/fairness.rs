//! Is it fair? Neither end is favoured, better players win, and every legal match ends.

use std::io;

use super::Sink;
use super::play_meter::is_sound;
use super::survey::{Band, Row, Survey};
use super::teams::{Stock, any_legal_team};
use crate::matchday::Matchday;
use crate::model::{Attributes, Team, ticks};

/// How many matches between arbitrary teams are checked tick by tick.
const ARBITRARY_MATCHES: u64 = 1000;
/// No match may last longer than this many times its playing time.
const LONGEST_MATCH: u32 = 20;

pub fn measure(survey: &Survey, found: Sink) -> io::Result<()> {
    for stock in Stock::BOTH {
        let against_itself = |seed| stock.twins(seed, |_, _| {});
        found(survey.win_share(
            stock.label("against itself, home share"),
            Band::between(47.0, 53.0),
            against_itself,
        ))?;
        for (level, band) in [(60, Band::between(70.0, 85.0)), (70, Band::over(85.0))] {
            let set_all = |team: &mut Team, twin: usize| {
                team.players
                    .iter_mut()
                    .for_each(|player| player.attributes = Attributes::all([level, 50][twin]));
            };
            let name = stock.label(&format!("every attribute {level} against 50"));
            found(survey.win_share(name, band, |seed| stock.twins(seed, set_all)))?;
        }
    }
    let sound = survey.play(0..ARBITRARY_MATCHES.min(survey.most_matches), |seed| {
        (f64::from(ends_soundly(survey, seed)), 1.0)
    });
    let name = "Any legal teams: matches that end, all finite and on the pitch".to_owned();
    found(Row::new(name, Band::over(100.0), true, &sound))?;
    Ok(())
}

/// Whether a match between two arbitrary teams ends, with every frame finite and on the pitch.
pub fn ends_soundly(survey: &Survey, seed: u64) -> bool {
    let mut scene = survey.scene([seed, !seed].map(any_legal_team), seed);
    scene.state.knockout = seed.is_multiple_of(2);
    let mut matchday = Matchday::unattended(scene);
    for _ in 0..LONGEST_MATCH * ticks(2.0 * survey.rules.laws.half) {
        matchday.step();
        if !is_sound(&matchday.game().frame(), &survey.rules) {
            return false;
        }
        if matchday.game().is_over() {
            return true;
        }
    }
    false
}
