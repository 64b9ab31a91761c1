//! Starting in the middle of things: from a moment of a recording, or as a coach has set them out.

use super::world::{Eyes, Footing};
use super::{Match, offences, placement, referee};
use crate::model::{
    BallSigns, Body, Command, Event, EventKind, Frame, Moment, PerPost, Phase, Post, Restart,
    RestartKind, Side, Stance, Vec2, ticks,
};

impl Match {
    /// A restart for a side, on the spot that the laws give it when the ball is `near` another.
    pub fn restart_near(&self, kind: RestartKind, side: Side, near: Vec2) -> Restart {
        let pitch = &self.rules.pitch;
        let (side, at) = match kind {
            RestartKind::KickOff => (side, Vec2::ZERO),
            RestartKind::FreeKick if !self.rules.laws.free_kick_on_the_mark => {
                (side, pitch.confine(near, 4.0 * self.rules.body.radius))
            }
            RestartKind::FreeKick | RestartKind::Penalty | RestartKind::ShootOutKick => {
                (side, pitch.penalty_mark_at(self.state.attack_sign(side)))
            }
            RestartKind::GoalKick => return offences::goal_kick(self, side),
            RestartKind::FreeBall => {
                (self.defending(near.x.signum()), pitch.free_ball_mark.copysign(near))
            }
        };
        Restart { kind, side, at }
    }

    /// Where the referee would put everyone for a restart, and who would take it.
    pub fn places_for(&mut self, restart: Restart) -> (PerPost<Body>, Option<Post>) {
        placement::arrange(self, restart)
    }

    /// For a new match: a restart is taken from where everyone stands, with no lining up.
    pub fn start_as_placed(&mut self, taker: Option<Post>) {
        if let Phase::Stoppage(restart) = self.state.phase {
            // The sides plan their set piece as they are asked for their places.
            self.places_for(restart);
            referee::start_from_here(self, restart, taker);
        }
        self.put_everyone_in_the_picture();
    }

    /// For a new match, whose scene is a recording's `frame`. `past` is all that came before it.
    pub fn catch_up(&mut self, frame: &Frame, past: &[Event]) {
        let is_whistle = |event: &Event| matches!(event.kind, EventKind::Whistle(_));
        let spell = &past[past.iter().rposition(is_whistle).unwrap_or(0)..];
        if matches!(self.state.phase, Phase::Play | Phase::Pause) {
            spell.iter().for_each(|event| self.scorebook.recall(event, frame));
            for post in Post::all() {
                self.world.set_footing(post, self.footing_in(frame, post, spell));
            }
        }
        self.put_everyone_in_the_picture();
    }

    /// What is driving a player's wheels: his set-points, or the wheel values themselves.
    pub fn commands_in_force(&self, post: Post) -> Vec<Command> {
        self.world.runners[post.side].steering.commands_in_force(post.index)
    }

    /// A frame shows what he is busy with, and his last deed tells since when.
    fn footing_in(&self, frame: &Frame, post: Post, spell: &[Event]) -> Footing {
        let (player, rules) = (frame.player_at(post), &self.rules);
        let deed = spell.iter().rfind(|event| match event.kind {
            EventKind::Kick { player: doer, .. }
            | EventKind::Miss { player: doer, .. }
            | EventKind::Dive { keeper: doer }
            | EventKind::Parry { keeper: doer }
            | EventKind::Catch { keeper: doer }
            | EventKind::Turnover { from: doer, .. } => doer == player,
            _ => false,
        });
        let Some(&Event { tick: since, kind, .. }) = deed else { return Footing::Ready };
        match (frame.players[post].stance, kind) {
            (Stance::Upright, _) => Footing::Ready,
            (Stance::Recovering, EventKind::Miss { .. } | EventKind::Turnover { .. }) => {
                let connected = !matches!(kind, EventKind::Miss { .. });
                Footing::Recovering { until: since + ticks(rules.kick.miss_recovery), connected }
            }
            (Stance::Recovering, _) => {
                Footing::Recovering { until: since + ticks(rules.kick.recovery), connected: true }
            }
            (Stance::Diving { hands }, _) => hands
                .try_normalize()
                .map_or(Footing::Ready, |direction| Footing::Diving { since, direction, hands }),
            (Stance::GettingUp, _) => {
                let lying = if matches!(kind, EventKind::Dive { .. }) {
                    rules.catch.dive_time
                } else {
                    0.0
                };
                Footing::GettingUp { until: since + ticks(2.0 * lying + rules.catch.getting_up) }
            }
        }
    }

    /// Without this, everyone would pull up and stand until he had found the ball.
    fn put_everyone_in_the_picture(&mut self) {
        if !matches!(self.state.phase, Phase::Play | Phase::Ready(_) | Phase::Pause) {
            return;
        }
        let (frame, (touched_by, touched_at)) = (self.frame(), self.scorebook.last_touch());
        let signs = BallSigns { touched_by, touched_at, held_by: frame.held_by };
        let phase = if frame.phase == Phase::Pause { Phase::Play } else { frame.phase };
        for side in Side::BOTH {
            let taker = self.referee.taker.filter(|taker| taker.side == side);
            let moment =
                Moment { tick: self.state.now(), phase, taker: taker.map(|taker| taker.index) };
            self.controllers[side].pick_up(moment, &frame, signs);
        }
        // A look straight after that would take its own error for a great speed.
        for (&post, eyes) in self.world.each::<(&Post, &Eyes)>() {
            self.next_looks[post] += eyes.ticks_between_looks / 2;
        }
    }
}
