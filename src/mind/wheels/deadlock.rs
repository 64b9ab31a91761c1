//! Freeing a ball that is going nowhere: he shoves, then spins, then stands off, and so on in turn.

use super::chassis::Effort;
use super::table::Table;
use crate::model::{Vec2, vec2};

/// The ticks that he gives each.
const SHOVING: f32 = 31.0;
const SPINNING: f32 = 16.0;
const STANDING_OFF: f32 = 67.0;
/// He spins only at a ball that is this near.
const SPIN_RANGE: f32 = 1.1;
/// He stands off only from a ball that is further up the table than this, at this offset from it.
const SAFE_FROM: f32 = -0.95;
const STANDS_BEHIND: f32 = 3.5;
const STANDS_INFIELD: f32 = 3.3;

pub enum Remedy {
    /// Flings it up the table and off the wall.
    Spin(Effort),
    /// Everyone lets the rival push it out, and the chaser meets it from here.
    StandOff(Vec2),
}

/// `None` while he is to play on as usual.
pub fn remedy(post: usize, table: &Table) -> Option<Remedy> {
    let (ball, lever) = (table.path[0], table.path[0] - table.robots[post].at);
    let ticks = table.still_for as f32 % (SHOVING + SPINNING + STANDING_OFF);
    if ticks < SHOVING {
        None
    } else if ticks < SHOVING + SPINNING {
        let turn = lever.perp_dot(vec2(1.0, -0.05 * ball.y)).signum();
        (lever.length() < SPIN_RANGE).then_some(Remedy::Spin(Effort { push: 0.0, turn }))
    } else {
        let spot = ball - vec2(STANDS_BEHIND, STANDS_INFIELD.copysign(ball.y));
        (ball.x > SAFE_FROM && table.rival_time < 4.0).then_some(Remedy::StandOff(spot))
    }
}
