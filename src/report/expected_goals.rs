//! How often a shot like this one goes in: a logistic model, fitted on the game's own matches.

use crate::model::Chance;

pub const FEATURES: usize = 7;

/// `cargo run --release --example fit_expected_goals` prints these.
pub const WEIGHTS: [f32; FEATURES] = [-1.176, -0.106, 4.520, -0.525, -1.959, -0.389, -0.572];

pub fn features(chance: &Chance) -> [f32; FEATURES] {
    let Chance { distance, opening, blockers, keeper_cover, pressure, first_time, .. } = *chance;
    [1.0, distance, opening, blockers.into(), keeper_cover, pressure, u8::from(first_time).into()]
}

pub fn expected_goals(chance: &Chance) -> f32 {
    let odds: f32 =
        features(chance).into_iter().zip(WEIGHTS).map(|(feature, weight)| feature * weight).sum();
    1.0 / (1.0 + libm::expf(-odds))
}
