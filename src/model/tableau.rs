//! A scene as a coach sets it out on the training ground.

use std::sync::Arc;

use glam::Vec2;

use super::{
    Ball, Body, PerPost, PerSide, Period, Phase, Player, Post, Restart, RestartKind, Rules, Scene,
    Side, Squad, State, Team, clock_text, heading_from_degrees, ticks,
};

/// Unlike a [`Scene`] it has no seed and no past, so it can be edited freely and played many times.
#[derive(Clone, Debug, PartialEq)]
pub struct Tableau {
    pub name: String,
    pub rules: Arc<Rules>,
    /// Their starters are the ten on the pitch, and their tactics those in force.
    pub teams: PerSide<Arc<Team>>,
    /// Whole seconds, within normal time. The teams have changed ends in the second half.
    pub clock: u32,
    pub score: PerSide<u16>,
    pub length: RunLength,
    /// It is taken from where the ball lies. With none, the ball is live.
    pub set_play: Option<SetPlay>,
    pub ball: Ball,
    pub held_by: Option<Side>,
    pub markers: PerPost<Marker>,
}

/// How long each of many runs is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunLength {
    /// Of live play, or until the first goal or the end of the half.
    Seconds(u32),
    ToFullTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetPlay {
    pub kind: RestartKind,
    pub side: Side,
    /// His post. A free ball has none.
    pub taker: Option<usize>,
}

/// A player on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marker {
    pub at: Vec2,
    /// Degrees counter-clockwise from +x.
    pub facing: f32,
    pub velocity: Vec2,
    pub energy: f32,
}

impl Default for RunLength {
    fn default() -> RunLength {
        RunLength::Seconds(10)
    }
}

impl SetPlay {
    pub const KINDS: [RestartKind; 5] = [
        RestartKind::KickOff,
        RestartKind::FreeKick,
        RestartKind::Penalty,
        RestartKind::GoalKick,
        RestartKind::FreeBall,
    ];

    pub fn words_for(kind: RestartKind) -> &'static str {
        match kind {
            RestartKind::KickOff => "Kick-off",
            RestartKind::FreeKick => "Free kick",
            RestartKind::Penalty | RestartKind::ShootOutKick => "Penalty",
            RestartKind::GoalKick => "Goal kick",
            RestartKind::FreeBall => "Free ball",
        }
    }
}

impl Tableau {
    pub const MOST_GOALS: u16 = 99;

    /// The last second of normal time.
    pub fn latest_clock(rules: &Rules) -> u32 {
        rules.laws.clock_at_end_of(Period::SecondHalf).saturating_sub(1) / ticks(1.0)
    }

    pub fn clock_in_ticks(&self) -> u32 {
        self.clock * ticks(1.0)
    }

    pub fn period(&self) -> Period {
        let half_time = self.rules.laws.clock_at_end_of(Period::FirstHalf);
        if self.clock_in_ticks() < half_time { Period::FirstHalf } else { Period::SecondHalf }
    }

    pub fn taker(&self) -> Option<Post> {
        self.set_play.and_then(|play| Some(Post { side: play.side, index: play.taker? }))
    }

    pub fn player(&self, post: Post) -> &Player {
        let team = &self.teams[post.side];
        &team.players[team.starters[post.index]]
    }

    /// Whether a side's keeper could have the ball in his hands.
    pub fn can_hold(&self, side: Side) -> bool {
        let Rules { pitch, body, ball, .. } = &*self.rules;
        let keeper = self.markers[Post::keeper(side)];
        !ball.pushed_only
            && keeper.at.distance(self.ball.at) <= 3.0 * (body.radius + ball.radius)
            && pitch.in_penalty_area(-self.period().attack_sign(side), self.ball.at)
    }

    /// Whether a run that is cut short by the scene's `length` has come to its end.
    pub fn has_run(&self, state: &State) -> bool {
        let RunLength::Seconds(length) = self.length else { return false };
        state.score != self.score
            || state.phase == Phase::Interval
            || state.clock >= (self.clock + length) * ticks(1.0)
    }

    /// Such as "Free kick at 07:30".
    pub fn headline(&self) -> String {
        let start = self.set_play.map_or("Open play", |play| SetPlay::words_for(play.kind));
        format!("{start} at {}", clock_text(self.clock_in_ticks()))
    }

    /// Of its own teams under its own rules.
    pub fn kick_off(&self, seed: u64) -> Scene {
        Scene::kick_off(self.rules.clone(), self.teams.clone(), seed)
    }

    /// Turns a kick-off into this scene, whichever teams it is between.
    pub fn lay_out(&self, scene: &mut Scene) {
        for post in Post::all() {
            let Marker { at, facing, velocity, energy } = self.markers[post];
            scene.bodies[post] =
                Body { velocity, ..Body::standing(at, heading_from_degrees(facing)) };
            let squad = &mut scene.squads[post.side];
            squad.members[squad.line_up[post.index]].energy = energy;
        }
        scene.ball = Ball { rolls_below: self.ball.velocity.length(), ..self.ball };
        let state = &mut scene.state;
        (state.clock, state.period) = (self.clock_in_ticks(), self.period());
        (state.score, state.held_by) = (self.score, self.held_by);
        state.catch_locked = PerSide::from_fn(|side| self.held_by == Some(side));
        state.phase = self.set_play.map_or(Phase::Play, |SetPlay { kind, side, .. }| {
            Phase::Stoppage(Restart { kind, side, at: self.ball.at })
        });
    }
}

impl Squad {
    /// A club that starts as this squad now stands, and changes nothing by itself.
    pub fn frozen(&self) -> Team {
        let mut team = Team {
            formation: self.formation,
            tactics: self.tactics,
            starters: self.line_up,
            auto_subs: false,
            plans: Vec::new(),
            ..Team::clone(&self.team)
        };
        for (slot, player) in team.players.iter_mut().enumerate() {
            let role = self.members[slot].role;
            player.role = self.post_of(slot).map_or(role, |post| self.role_at(post));
        }
        team
    }
}
