//! Shots: the gap between the keeper and each post, against the shooter's error.

use super::ground::{bearing, ramp};
use super::lane::Lane;
use super::on_ball::{Choice, Possession};
use super::playbook::Playbook;
use super::player::Player;
use super::skill::Stroke;
use super::threat;
use crate::model::{Intent, KEEPER, Tactic, Vec2, greater, lesser};

/// The share of shots straight at the keeper that still end in a goal, at once or on the rebound.
const FUMBLED: f32 = 0.07;
/// In half-pitches.
const LONGEST_SHOT: f32 = 1.15;
/// He aims at least this many of his typical errors inside the post.
const MARGIN: f32 = 0.42;

pub fn options(
    me: &Player,
    book: &Playbook,
    possession: &Possession,
    offer: &mut impl FnMut(Choice),
) {
    let ground = &book.ground;
    let (line, distance) = bearing(ground.goal - possession.at);
    if distance > LONGEST_SHOT * ground.half.x && !possession.is_penalty() {
        return;
    }
    // Everything is measured as an angle to the left of the line to the middle of the goal.
    let angle_to = |point: Vec2| {
        line.perp_dot(point - possession.at) / greater(line.dot(point - possession.at), 0.5)
    };
    // Close in he gives up some power for accuracy, but a dead ball allows him both.
    let effort = possession.restart.map_or(0.8 + 0.2 * ramp(distance, 6.0, 14.0), |_| 1.0);
    let speed = book.players[me.post].top_power * effort;
    let error = greater(possession.aim_error(me, book, Intent::Shot, line * speed), 0.01);

    let keeper = if me.rivals.remembers(KEEPER) { me.rivals.at.get(KEEPER) } else { ground.goal };
    let to_keeper = line.dot(keeper - possession.at);
    let flight = to_keeper / greater(speed - 0.5 * ground.drag * distance, 1.0);
    let stretch = ground.dive_reach * greater(flight - ground.reaction, 0.0) / ground.dive_time;
    let span = if to_keeper > 0.0 {
        (0.85 * ground.catch_reach + stretch) / greater(to_keeper, 1.0)
    } else {
        0.0
    };
    let mut outfield = me.rivals;
    outfield.at.set(KEEPER, -ground.goal);

    for side in [-1.0, 1.0] {
        // In these terms the post is at a greater angle than the keeper.
        let post_y = side * (ground.pitch.goal.width * 0.5 - 0.15);
        let [post, other_post] =
            [post_y, -post_y].map(|y| side * angle_to(ground.goal + Vec2::Y * y));
        let hands = (side * angle_to(keeper) + span).clamp(lesser(other_post, post), post);
        let aim =
            greater(lesser(post.midpoint(hands), post - MARGIN * error), post.midpoint(other_post));
        let within = |angle: f32| bell_below((angle - aim) / error);
        let scores = within(post) - within(hands)
            + FUMBLED * ramp(flight, 1.0, 0.3) * (within(hands) - within(other_post));

        let target = possession.at + (line + line.perp() * side * aim) * distance;
        let lane = Lane::new(possession.at, target, speed, possession.delay);
        let unblocked =
            lane.safety(&outfield, possession.delay + 1.5 * ground.reaction, ground).sqrt();
        let lift = 0.24 * ground.gravity * lane.length / speed + 1.0;
        offer(Choice {
            tactic: if side * possession.at.y > 0.0 {
                Tactic::NearPostShot
            } else {
                Tactic::FarPostShot
            },
            stroke: Stroke { lift, ..Stroke::along_the_ground(Intent::Shot, target, speed) },
            chance: scores * unblocked,
            gain: 1.0,
            loss: 0.5 * threat::of_loss(ground.goal, ground),
        });
    }
}

/// The share of a bell curve that lies below this many deviations, nearly.
fn bell_below(deviations: f32) -> f32 {
    let x = 0.85 * deviations * (1.0 + 0.18 * deviations * deviations);
    0.5 + 0.5 * x / (1.0 + x * x).sqrt()
}
