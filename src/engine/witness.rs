//! Keeps the book for a match that was played elsewhere, of which only the positions are known.

use super::{Match, referee, scorebook};
use crate::model::{Ball, Body, EventKind, PerPost, Phase, Post, Restart, Side, TICK};
use crate::physics::Outline;

/// A body this many ball radii from the ball is touching it.
const TOUCHING: f32 = 0.15;
/// A ball that gains this many of its radii a second has been struck.
const KNOCK: f32 = 10.0;

/// Each of these takes the place of a tick.
impl Match {
    /// Play has moved on to this, and brought a goal if `scoring` names a side.
    pub fn witness_play(&mut self, bodies: &PerPost<Body>, ball: Ball, scoring: Option<Side>) {
        let (before, radius) = (self.world.ball(), self.rules.ball.radius);
        // A ball that was struck early in the tick has already left the body.
        let impact = before.velocity.distance(ball.velocity);
        for post in Post::all() {
            let overlap =
                Outline::of(&bodies[post], &self.rules.body).against_disc(ball.at, radius);
            let parting = (ball.velocity - before.velocity).dot(overlap.out).max(0.0);
            // A log can show the ball struck a tick before it shows the body getting there.
            let sweep =
                bodies[post].velocity.length() + bodies[post].spin.abs() * self.rules.body.bound();
            let closing = if parting > KNOCK * radius { parting + sweep } else { parting };
            if -overlap.depth < TOUCHING * radius + closing * TICK {
                scorebook::note_contact(self, post, impact, bodies, &before, &ball);
            }
        }
        scorebook::follow_push(self, bodies, &ball, scoring.is_some());
        self.state.clock += 1;
        if let Some(side) = scoring {
            referee::give_goal(self, side, bodies);
        }
        self.settle_on(bodies, ball);
    }

    /// Everything has been put in place, for a restart of a known kind or not.
    pub fn witness_restart(&mut self, bodies: &PerPost<Body>, ball: Ball, given: Option<Restart>) {
        self.scorebook = Default::default();
        if let Some(restart) = given {
            self.announce(EventKind::Awarded(restart));
            self.announce(EventKind::Whistle(restart));
        }
        self.state.phase = Phase::Play;
        self.state.clock += 1;
        self.settle_on(bodies, ball);
    }

    pub fn witness_end(&mut self) {
        referee::end_match(self);
        self.state.tick += 1;
    }

    fn settle_on(&mut self, bodies: &PerPost<Body>, ball: Ball) {
        *self.world.ball_mut() = ball;
        self.world.set_bodies(bodies);
        self.digest.add(self.state.now(), &self.world, &ball);
        self.state.tick += 1;
    }
}
