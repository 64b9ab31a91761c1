//! Simulated seconds for each second of CPU time, on one thread.
//!
//! About a tenth of a match's ticks are stoppages, so live play alone is counted too.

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
    measure("the FIRA table", &formats::fira(), 6, |seed| [club(seed), club(seed + 1)]);
}

fn measure(name: &str, rules: &Rules, matches: u64, teams: impl Fn(u64) -> [Team; 2]) {
    let rules = Arc::new(rules.clone());
    let (start, mut simulated, mut live) = (ProcessTime::now(), 0.0, 0.0);
    for seed in 0..matches {
        let [home, away] = teams(seed).map(Arc::new);
        let mut matchday =
            Matchday::unattended(Scene::kick_off(rules.clone(), PerSide::new(home, away), seed));
        std::hint::black_box(matchday.play_out());
        simulated += seconds(matchday.game().state().tick);
        live += seconds(matchday.game().state().clock);
    }
    let spent = start.elapsed().as_secs_f32();
    let per_match = 1000.0 * spent / matches as f32;
    let (simulated, live) = (simulated / spent, live / spent);
    println!(
        "{name:18} {simulated:6.0} times real time ({live:.0} of live play), {per_match:4.0} ms a match"
    );
}
