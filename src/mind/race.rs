//! Who can get to the ball first, by one player's beliefs.

use super::ball_track::BallGuess;
use super::crowd::{Crowd, least_outfield};
use super::ground::Ground;
use crate::model::{KEEPER, Lanes, ON_PITCH, by_post, greater, lesser};

const MOST_STEPS: usize = 14;
/// The ball's path is tried at points about this far apart, so that it skips past nobody.
const STEP_LENGTH: f32 = 2.2;

/// Seconds until each player could play the ball, by post.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    pub mates: [f32; ON_PITCH],
    pub rivals: [f32; ON_PITCH],
}

impl Race {
    pub fn run(ball: &BallGuess, mates: &Crowd, rivals: &Crowd, ground: &Ground) -> Race {
        let mut best = [Lanes::splat(100.0); 2];
        let mut step = (STEP_LENGTH / greater(ball.velocity.length(), 1.0)).clamp(0.08, 0.2);
        let (mut time, mut there) = (0.0, *ball);
        for _ in 0..MOST_STEPS {
            if there.height <= ground.kick_height {
                let mut both_have_it = true;
                for (crowd, best) in [mates, rivals].into_iter().zip(&mut best) {
                    let short = crowd.shortfalls(there.at, time, ground).fast_max(Lanes::ZERO);
                    // Those still short of it are reckoned slow, as it is moving on and
                    // they are not yet at speed.
                    *best = best.fast_min(short * (1.7 / ground.sprint) + time);
                    both_have_it &= short.simd_eq(Lanes::ZERO).to_bitmask() & 0b11110 != 0;
                }
                if both_have_it || time > 2.0 {
                    break;
                }
            }
            time += step;
            step = lesser(step * 1.2, 0.5);
            there = ball.after(time, ground);
        }
        Race { mates: by_post(best[0]), rivals: by_post(best[1]) }
    }

    pub fn first_mate(&self) -> f32 {
        lesser(least_outfield(self.mates).1, self.mates[KEEPER])
    }

    /// Whether a team-mate might well think that the ball this player is running for is his.
    pub fn is_close_among_mates(&self, post: usize) -> bool {
        let mine = self.mates[post];
        mine > 0.3 && (1..ON_PITCH).any(|other| other != post && self.mates[other] < mine + 0.35)
    }

    /// The first rival's post, and his time.
    pub fn first_rival(&self) -> (usize, f32) {
        let outfield = least_outfield(self.rivals);
        if self.rivals[KEEPER] < outfield.1 { (KEEPER, self.rivals[KEEPER]) } else { outfield }
    }
}
