//! A player's mark out of ten.

use super::PlayerReport;

pub fn rating(player: &PlayerReport) -> f32 {
    let credits = [
        (player.goals, 0.75),
        (player.assists, 0.45),
        (player.shots_on_target, 0.06),
        (player.passes_completed, 0.02),
        (player.tackles, 0.1),
        (player.interceptions, 0.06),
        (player.blocks, 0.1),
        (player.saves, 0.22),
        (player.shots.saturating_sub(player.shots_on_target), -0.05),
        (player.passes.saturating_sub(player.passes_completed), -0.06),
        (player.times_tackled, -0.08),
        (player.conceded, -0.3),
        (player.fouls, -0.15),
        (player.own_goals, -0.7),
    ];
    let merit: f32 = credits.into_iter().map(|(count, worth)| count as f32 * worth).sum();
    // Each further point is harder to earn, or to lose, than the last.
    6.0 + 4.0 * merit / (merit * merit + 16.0).sqrt()
}
