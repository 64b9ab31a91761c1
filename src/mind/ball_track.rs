//! A player's belief about the ball: a small Kalman filter over his sightings.

use super::ground::Ground;
use crate::model::{BallSigns, Vec2, greater, seconds, vec2};

/// The variance of the ball's velocity just after someone has played it.
const AFTER_A_TOUCH: f32 = 300.0;
/// The variance that its velocity gains each second from all that the belief leaves out.
const WANDER: f32 = 8.0;

/// The ball at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct BallGuess {
    pub at: Vec2,
    pub velocity: Vec2,
    pub height: f32,
    pub rise: f32,
}

impl BallGuess {
    /// Where it will be, allowing for one rebound from each wall.
    #[inline(always)]
    pub fn after(&self, time: f32, ground: &Ground) -> BallGuess {
        self.having_run(time, ground.ball_travel(time), ground)
    }

    /// The same, for one who knows the [travel](Ground::ball_travel) in that time.
    #[inline(always)]
    pub fn having_run(&self, time: f32, travel: f32, ground: &Ground) -> BallGuess {
        let mut at = self.at + self.velocity * travel;
        let mut velocity = self.velocity * (1.0 - ground.drag * travel);
        if at.abs().cmpgt(ground.half).any() {
            let past = (at.abs() - ground.half).max(Vec2::ZERO);
            let goal_bound = at.y.abs() < ground.pitch.goal.width * 0.5;
            let past = vec2(if goal_bound { 0.0 } else { past.x }, past.y);
            velocity =
                Vec2::select(past.cmpgt(Vec2::ZERO), velocity * -ground.wall_rebound, velocity);
            at = (at - past.copysign(at) * (1.0 + ground.wall_rebound))
                .clamp(-ground.half, ground.half);
        }
        let (height, rise) =
            if self.height > 0.0 { self.flight_after(time, ground) } else { (0.0, 0.0) };
        BallGuess { at, velocity, height, rise }
    }

    /// Its height and rise, up to the end of its first bounce.
    #[inline(never)]
    fn flight_after(&self, time: f32, ground: &Ground) -> (f32, f32) {
        let gravity = ground.gravity;
        let impact = (self.rise * self.rise + 2.0 * gravity * self.height).sqrt();
        let landing = (self.rise + impact) / gravity;
        let (height, rise, time) = if time < landing {
            (self.height, self.rise, time)
        } else {
            (0.0, impact * ground.ground_rebound, time - landing)
        };
        let height = height + (rise - 0.5 * gravity * time) * time;
        if height > 0.0 { (height, rise - gravity * time) } else { (0.0, 0.0) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct BallTrack {
    guess: BallGuess,
    /// The tick that `guess` is for.
    tick: u32,
    /// `None` until he has seen it at all.
    seen_at: Option<u32>,
    pub signs: BallSigns,
    /// The variances of position and of velocity, and their covariance. Both axes share them.
    spread: f32,
    drift: f32,
    link: f32,
}

impl BallTrack {
    #[inline(always)]
    pub fn at(&self, tick: u32, ground: &Ground) -> BallGuess {
        if tick == self.tick {
            return self.guess;
        }
        let ticks = tick - self.tick;
        self.guess.having_run(seconds(ticks), ground.ball_travel_in(ticks), ground)
    }

    /// Seconds since he last saw or felt it.
    pub fn age(&self, tick: u32) -> f32 {
        self.seen_at.map_or(f32::INFINITY, |seen| seconds(tick - seen))
    }

    /// Whether he has seen enough of it since it was last played to know where it is going.
    pub fn is_read(&self) -> bool {
        self.drift < 0.1 * AFTER_A_TOUCH
    }

    pub fn postpone(&mut self, ticks: u32) {
        self.tick += ticks;
        self.seen_at = self.seen_at.map(|seen| seen + ticks);
    }

    /// Takes in something that he knows exactly.
    pub fn know(&mut self, tick: u32, guess: BallGuess, signs: BallSigns) {
        *self = BallTrack {
            guess,
            tick,
            seen_at: Some(tick),
            signs,
            spread: 0.0,
            drift: 0.0,
            link: 0.0,
        };
    }

    /// Takes in a sighting. `recall` is the share of the earlier ones that he still has in mind.
    pub fn see(
        &mut self,
        tick: u32,
        seen: BallGuess,
        error: f32,
        signs: BallSigns,
        recall: f32,
        ground: &Ground,
    ) {
        let noise = error * error / 3.0 + 1e-3;
        if self.seen_at.is_none() || recall <= 0.0 {
            self.know(tick, seen, signs);
            (self.spread, self.drift) = (noise, AFTER_A_TOUCH);
            return;
        }
        if signs.touched_at != self.signs.touched_at && signs.touched_at >= self.tick {
            // Only when it was last played is known, so a touch before that may have moved it too.
            let unwatched = seconds(signs.touched_at - self.tick);
            self.carry_to(signs.touched_at, ground);
            self.spread += AFTER_A_TOUCH * greater(unwatched - 0.25, 0.0) * unwatched * 0.2;
            (self.drift, self.link) = (AFTER_A_TOUCH, 0.0);
        }
        let (height_before, elapsed) = (self.guess.height, seconds(tick - self.tick));
        self.carry_to(tick, ground);
        let surprise = seen.at - self.guess.at;
        let (trust_position, trust_velocity) =
            (self.spread / (self.spread + noise), self.link / (self.spread + noise));
        self.guess.at += surprise * trust_position;
        self.guess.velocity = self.guess.velocity * recall + surprise * trust_velocity;
        self.drift -= self.link * trust_velocity;
        self.link *= 1.0 - trust_position;
        self.spread *= 1.0 - trust_position;
        if elapsed > 0.0 && (seen.height - self.guess.height).abs() > 0.1 {
            self.guess.rise =
                (seen.height - height_before) / elapsed - 0.5 * ground.gravity * elapsed;
        }
        self.guess.height = seen.height;
        (self.seen_at, self.signs) = (Some(tick), signs);
    }

    fn carry_to(&mut self, tick: u32, ground: &Ground) {
        let time = seconds(tick - self.tick);
        self.guess = self.at(tick, ground);
        self.tick = tick;
        self.drift += WANDER * time;
        self.spread += time * (2.0 * self.link + time * self.drift);
        self.link += time * self.drift;
    }
}
