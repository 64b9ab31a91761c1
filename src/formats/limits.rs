//! What a ruleset's figures may be, so that any match played by it stays finite and ends.

use std::ops::RangeInclusive;

use crate::model::{Rules, Shape};

/// Ranges by how a figure's key ends. The first that matches counts.
const RANGES: &[(&[&str], RangeInclusive<f32>)] = &[
    (&["_keep"], 0.0..=0.999),
    (&["rolling_loss"], 0.0..=0.5),
    (&["_rebound", "_grip", "_chance", "_drain", "stride_loss"], 0.0..=1.0),
    (&["bench_recovery", "interval_recovery", "time_out_recovery"], 0.0..=1.0),
    (&["_share", "rolls_at", "spent_speed"], 0.01..=1.0),
    (&["half_angle"], 1.0..=180.0),
    (&["top_spin"], 10.0..=4500.0),
    (&["laws/half"], 1.0..=3600.0),
    (&["golden_goal", "time_out"], 0.0..=3600.0),
    (&["stalemate_time", "holding_time", "keeper_time", "trap_time", "kick_time"], 1.0..=600.0),
    (&["shoot_out_kicks"], 1.0..=20.0),
    (&["substitutions", "time_outs"], 0.0..=99.0),
    (&["_area"], 1.0..=5.0),
    (&["error", "error_scale", "recovery", "getting_up", "call_gap", "dive_reach"], 0.0..=10.0),
    (&["from", "corner_cut", "top_lift", "run_up", "_arc/depth", "_arc/width"], 0.0..=200.0),
];

/// For lengths, speeds and anything else that may be divided by.
const POSITIVE: RangeInclusive<f32> = 0.001..=200.0;

pub(super) fn range_of(pointer: &str) -> RangeInclusive<f32> {
    let key = pointer.trim_end_matches(|c: char| c.is_ascii_digit() || c == '/');
    let listed = RANGES.iter().find(|(endings, _)| endings.iter().any(|end| key.ends_with(end)));
    listed.map_or(POSITIVE, |(_, range)| range.clone())
}

/// Figures that are each in range, but cannot go together.
pub(super) struct Misfit {
    pub cause: &'static str,
    pub keys: &'static [&'static str],
}

pub(super) fn misfits(rules: &Rules) -> impl Iterator<Item = Misfit> + use<> {
    let Rules { pitch, body, drive, ball, kick, sight, .. } = rules;
    let (half, goal) = (pitch.half(), pitch.goal);
    let (penalty_area, goal_area) = (pitch.penalty_area, pitch.goal_area);
    let widest = body.radius.max(ball.radius);
    let checks: [(bool, &str, &[&str]); _] = [
        (
            half.min_element() >= 10.0 * widest,
            "the pitch must be at least ten bodies, and ten balls, long and wide",
            &["body.radius", "ball.radius", "pitch.length", "pitch.width"],
        ),
        (
            pitch.corner_cut <= half.min_element() / 2.0,
            "a corner may cut off at most a quarter of each wall",
            &["pitch.corner_cut", "pitch.width", "pitch.length"],
        ),
        (
            goal.width / 2.0 + 2.0 * goal.post_radius + pitch.corner_cut <= half.y,
            "the goal must fit between the corners",
            &["pitch.goal.width", "pitch.goal.post_radius", "pitch.corner_cut", "pitch.width"],
        ),
        (
            goal.width.min(goal.height).min(goal.depth) >= 3.0 * ball.radius,
            "the goal must be at least one and a half balls wide, high and deep",
            &["ball.radius", "pitch.goal"],
        ),
        (
            penalty_area.depth < half.x && penalty_area.width <= pitch.width,
            "the penalty area must fit in its half",
            &["pitch.penalty_area", "pitch.length", "pitch.width"],
        ),
        (
            goal_area.depth <= penalty_area.depth && goal_area.width <= penalty_area.width,
            "the goal area must fit in the penalty area",
            &["pitch.goal_area", "pitch.penalty_area"],
        ),
        (
            pitch.centre_circle < half.min_element(),
            "the centre circle must fit on the pitch",
            &["pitch.centre_circle", "pitch.width", "pitch.length"],
        ),
        (
            (2.0 * widest..half.x).contains(&pitch.penalty_mark),
            "the penalty mark must lie between the keeper and the halfway line",
            &["pitch.penalty_mark", "pitch.length", "body.radius"],
        ),
        (
            pitch.confine(pitch.free_ball_mark, widest) == pitch.free_ball_mark,
            "the free-ball mark must lie on the pitch",
            &["pitch.free_ball_mark", "pitch.length", "pitch.width", "pitch.corner_cut"],
        ),
        (
            drive.top_speed.0.iter().all(|speed| speed * 60.0 >= pitch.length.max(pitch.width)),
            "every player must be able to cross the pitch in a minute",
            &["drive.top_speed", "pitch.length", "pitch.width"],
        ),
        (
            kick.reach > body.radius + ball.radius,
            "a kick must reach further than the radii of a body and the ball together",
            &["kick.reach", "body.radius", "ball.radius"],
        ),
        (
            2.0 * pitch.penalty_arc.depth <= pitch.penalty_arc.width
                && pitch.penalty_arc.width <= penalty_area.width,
            "the penalty arc must be at most half a circle, and no wider than the penalty area",
            &["pitch.penalty_arc", "pitch.penalty_area"],
        ),
        (
            body.shape == Shape::Round || ball.pushed_only,
            "square bodies cannot kick, so the ball must be pushed only",
            &["body.shape", "ball.pushed_only"],
        ),
        (
            sight.exact || !ball.pushed_only,
            "a ball that is pushed only needs exact sight",
            &["ball.pushed_only", "sight.exact"],
        ),
        (
            sight.bands.is_sorted_by(|near, far| near.from < far.from),
            "each band of sight must start further away than the one before",
            &["sight.bands"],
        ),
    ];
    checks.into_iter().filter(|&(fits, ..)| !fits).map(|(_, cause, keys)| Misfit { cause, keys })
}
