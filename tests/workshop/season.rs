//! A season's logic, its files and the ladder, with no window.

mod ladder;
mod mishaps;
mod playing;

use std::sync::Arc;

use touchline::competition::season::{Kind, Plan, Season, Terms};
use touchline::competition::{Seeding, guests};
use touchline::formats::read_rules;
use touchline::jobs::{Contest, Stepper};
use touchline::matchday::Matchday;
use touchline::store::season::{SeasonFile, Simulation, Until};
use touchline::store::{Store, StoreError};

const ID: u64 = 1_700_000_000_000;

/// Halves of `half` seconds, and one practice match a week.
fn plan(kind: Kind, clubs: usize, half: u32) -> Plan {
    let rules = format!("name: brief\nlaws: {{half: {half}, golden_goal: {half}}}");
    Plan {
        name: "Test".to_owned(),
        seed: 5,
        rules: read_rules("brief", rules.as_bytes()).unwrap().into(),
        terms: Terms { kind, is_short: false, cap: None, practice: 1 },
        teams: guests(clubs, None).into_iter().map(Arc::new).collect(),
        own: 0,
    }
}

fn create(store: &Store, plan: Plan) -> SeasonFile {
    SeasonFile::create(store, Season::draw(plan, Seeding::Lot).unwrap(), ID).unwrap()
}

fn try_simulate(file: SeasonFile, until: Until) -> (SeasonFile, Option<StoreError>) {
    let mut stepper = Stepper::new(Simulation::new(file, until));
    while stepper.play_ticks(10_000) {}
    stepper.into_job().end()
}

fn simulate(file: SeasonFile, until: Until) -> SeasonFile {
    let (file, failure) = try_simulate(file, until);
    assert!(failure.is_none(), "{failure:?}");
    file
}

/// Plays a match out from its kick-off, and says whether it counted.
fn finish(file: &mut SeasonFile, matchday: Matchday) -> bool {
    let outcome = Contest::sketched(matchday).outcome();
    file.enter(&outcome.matchday, &outcome.sketch.unwrap()).unwrap()
}

/// The most matches that any of a club's players has learned from.
fn matches_learned(file: &SeasonFile, club: usize) -> u32 {
    let experience = file.club_file(club).read().unwrap().experience;
    experience.players.values().map(|career| career.matches).max().unwrap_or(0)
}

fn matches_rated(store: &Store) -> u32 {
    let ladders = store.ladders().unwrap().ladders;
    let rungs = ladders.values().flat_map(|ladder| ladder.rungs());
    rungs.map(|rung| rung.won + rung.drawn + rung.lost).sum::<u32>() / 2
}
