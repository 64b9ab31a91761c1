//! Running a job on results that are made up, so that thousands of them cost nothing.

use std::collections::VecDeque;
use std::sync::Arc;

use touchline::jobs::{Job, Pairing};
use touchline::model::{PerSide, Side};
use touchline::report::{PlayerReport, Report, SideReport};

pub fn arena() -> Arc<touchline::model::Rules> {
    Arc::new(touchline::formats::arena())
}

/// Each side's first player scores all its goals.
pub fn report(seed: u64, goals: [u32; 2]) -> Report {
    let [home, away] = goals.map(|goals| SideReport {
        goals,
        players: vec![PlayerReport { goals, ..PlayerReport::default() }],
        ..SideReport::default()
    });
    let winner: Option<Side> = PerSide::new(home.goals, away.goals).leader();
    let (rules, hash) = Default::default();
    let (ticks, ended_early, free_balls, shoot_out, goals) = Default::default();
    Report {
        forfeit: None,
        is_short: false,
        seed,
        rules,
        ticks,
        hash,
        winner,
        ended_early,
        free_balls,
        shoot_out,
        goals,
        home,
        away,
    }
}

/// Deals up to `ahead` matches before it hands back the first, as threads do.
pub fn run(job: &mut impl Job, ahead: usize, mut play: impl FnMut(&Pairing) -> Report) {
    let mut reports = VecDeque::new();
    loop {
        while reports.len() < ahead
            && let Some(pairing) = job.deal()
        {
            reports.push_back(play(&pairing));
        }
        let Some(report) = reports.pop_front() else { return };
        job.take(&report);
    }
}
