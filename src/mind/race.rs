//! Who can get to the ball first, by one player's beliefs.

use super::ball_track::BallGuess;
use super::crowd::{Crowd, least_outfield};
use super::ground::{Ground, Span};
use super::playbook::Playbook;
use crate::model::{KEEPER, Lanes, ON_PITCH, Vec2, by_post, lesser};

/// The ball's path is tried at points about this far apart, so that it skips past nobody.
const STEP_LENGTH: f32 = 2.2;
/// The first step in seconds, for slow balls and on to the fastest. Later ones grow.
const FIRST_STEPS: [f32; 4] = [0.2, 0.15, 0.11, 0.08];
const MOST_STEPS: usize = 14;

/// The moments at which a race is judged, worked out once for a match.
#[derive(Clone, Debug)]
pub struct Checkpoints([[Span; MOST_STEPS]; FIRST_STEPS.len()]);

impl Checkpoints {
    pub fn new(ground: &Ground) -> Checkpoints {
        Checkpoints(FIRST_STEPS.map(|mut step| {
            let mut time = 0.0;
            std::array::from_fn(|_| {
                let span = ground.span(time);
                (time, step) = (time + step, lesser(step * 1.2, 0.5));
                span
            })
        }))
    }

    fn for_velocity(&self, velocity: Vec2) -> &[Span; MOST_STEPS] {
        let is_too_long = |step: f32| {
            let fastest = 1.15 * STEP_LENGTH / step;
            usize::from(velocity.length_squared() > fastest * fastest)
        };
        let [a, b, c, _] = FIRST_STEPS;
        &self.0[is_too_long(a) + is_too_long(b) + is_too_long(c)]
    }
}

/// Seconds until each player could play the ball, by post.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    pub mates: [f32; ON_PITCH],
    pub rivals: [f32; ON_PITCH],
}

impl Race {
    #[inline(always)]
    pub fn run(ball: &BallGuess, mates: &Crowd, rivals: &Crowd, book: &Playbook) -> Race {
        let (ground, mut best) = (&book.ground, [Lanes::splat(100.0); 2]);
        // Those still short of it are reckoned slow, as it is moving on and they are not yet at speed.
        let slowness = 1.7 / ground.sprint;
        for span in book.checkpoints.for_velocity(ball.velocity) {
            let there = ball.having_run(span.time, span.ball_travel, ground);
            if there.height > ground.kick_height {
                continue;
            }
            let mut both_have_it = true;
            for (crowd, best) in [mates, rivals].into_iter().zip(&mut best) {
                let short = crowd.shortfalls_after(there.at, span).fast_max(Lanes::ZERO);
                *best = best.fast_min(short * slowness + span.time);
                both_have_it &= short.simd_eq(Lanes::ZERO).to_bitmask() & 0b11110 != 0;
            }
            if both_have_it || span.time > 2.0 {
                break;
            }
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
