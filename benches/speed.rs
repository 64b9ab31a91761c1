//! Seconds of live play simulated for each second of CPU time, on one thread.
//!
//! Stoppages are simulated too, but are not counted as play.

use std::sync::Arc;

use cpu_time::ProcessTime;
use touchline::formats;
use touchline::matchday::Matchday;
use touchline::model::{PerSide, Rules, Scene, Team, seconds};
use touchline::quality::ordinary_team;

fn main() {
    let (arena, clubs) = (formats::arena(), formats::bundled_teams());
    let club = |number: u64| clubs[number as usize % clubs.len()].clone();
    let mut long = arena.clone();
    long.laws.half *= 10.0;
    measure("bundled clubs", &arena, 72, |seed| [club(seed), club(seed / 6)]);
    measure("generated teams", &arena, 72, |seed| [seed, !seed].map(ordinary_team));
    measure("ten times as long", &long, 7, |seed| [seed, !seed].map(ordinary_team));
}

fn measure(name: &str, rules: &Rules, matches: u64, teams: impl Fn(u64) -> [Team; 2]) {
    let rules = Arc::new(rules.clone());
    let (start, mut played) = (ProcessTime::now(), 0.0);
    for seed in 0..matches {
        let [home, away] = teams(seed).map(Arc::new);
        let mut matchday =
            Matchday::unattended(Scene::kick_off(rules.clone(), PerSide::new(home, away), seed));
        std::hint::black_box(matchday.play_out());
        played += seconds(matchday.game().state().clock);
    }
    let spent = start.elapsed().as_secs_f32();
    let per_match = 1000.0 * spent / matches as f32;
    println!("{name:18} {:6.0} times real time, {per_match:4.0} ms a match", played / spent);
}
