//! Fits the expected-goals model to the game's own shots, and prints its weights and calibration.

use std::sync::Arc;

use rayon::prelude::*;
use touchline::formats;
use touchline::matchday::Matchday;
use touchline::model::{Chance, EventKind, PerSide, Scene};
use touchline::quality::ordinary_team;
use touchline::report::{FEATURES, expected_goals, features};

const MATCHES: u64 = 800;
const SWEEPS: usize = 400;

fn main() {
    let shots: Vec<(Chance, bool)> =
        (0..MATCHES).into_par_iter().flat_map(shots_in_match).collect();
    println!("{} shots give the weights {:.3?}", shots.len(), fit(&shots));
    println!("The weights in use, by fifths of the shots:");
    let mut ranked: Vec<(f32, bool)> =
        shots.iter().map(|(chance, scored)| (expected_goals(chance), *scored)).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    for fifth in ranked.chunks(ranked.len().div_ceil(5)) {
        let expected: f32 = fifth.iter().map(|shot| shot.0).sum();
        println!(
            "  expected {expected:6.0}, scored {:6}",
            fifth.iter().filter(|shot| shot.1).count()
        );
    }
}

/// Each shot, and whether it went in.
fn shots_in_match(seed: u64) -> Vec<(Chance, bool)> {
    let teams = PerSide::new(seed, !seed).map(|seed| Arc::new(ordinary_team(seed)));
    let mut matchday =
        Matchday::unattended(Scene::kick_off(Arc::new(formats::arena()), teams, seed));
    let mut shots = Vec::new();
    while !matchday.game().is_over() {
        matchday.step();
        for event in matchday.events() {
            match (event.kind, shots.last_mut()) {
                (EventKind::Shot { chance, .. }, _) => shots.push((chance, false)),
                (EventKind::Goal { side, scorer, .. }, Some((_, scored)))
                    if scorer.side == side =>
                {
                    *scored = true
                }
                _ => {}
            }
        }
    }
    shots
}

/// Logistic regression, by a Newton step on one weight at a time.
fn fit(shots: &[(Chance, bool)]) -> [f64; FEATURES] {
    let rows: Vec<[f64; FEATURES]> =
        shots.iter().map(|(chance, _)| features(chance).map(f64::from)).collect();
    let (mut weights, mut log_odds) = ([0.0; FEATURES], vec![0.0_f64; shots.len()]);
    for feature in (0..FEATURES).cycle().take(SWEEPS * FEATURES) {
        let (mut slope, mut curve) = (0.0, 0.0);
        for ((row, odds), (_, scored)) in rows.iter().zip(&log_odds).zip(shots) {
            let chance = 1.0 / (1.0 + (-odds).exp());
            slope += row[feature] * (f64::from(*scored) - chance);
            curve += row[feature] * row[feature] * chance * (1.0 - chance);
        }
        weights[feature] += slope / curve;
        log_odds
            .iter_mut()
            .zip(&rows)
            .for_each(|(odds, row)| *odds += row[feature] * slope / curve);
    }
    weights
}
