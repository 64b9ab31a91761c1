//! Making the scorebook up again from a recording's events.

use super::{Scorebook, Threat, Touch};
use crate::model::{Event, EventKind, Frame, Intent, PlayerId, Post, Vec2};

impl Scorebook {
    /// Takes in the next event on the way to `frame`.
    pub fn recall(&mut self, event: &Event, frame: &Frame) {
        match event.kind {
            EventKind::Kick { player, intent, at, .. } => {
                self.recall_play(event.tick, player, at, frame);
                let keeps_it = matches!(intent, Intent::Touch | Intent::Feint | Intent::Tackle);
                self.dribbler = self.last_touch.filter(|_| keeps_it).map(|touch| touch.post);
            }
            EventKind::Catch { keeper } => {
                self.recall_play(event.tick, keeper, frame.ball.at, frame)
            }
            EventKind::Deflection { player, .. } | EventKind::Parry { keeper: player } => {
                // If the shot was stopped, a save or a block follows.
                let shot = self.threat.filter(|threat| threat.is_shot);
                self.recall_touch(event.tick, player, frame.ball.at, frame);
                self.threat = shot.or(self.threat);
            }
            EventKind::Save { keeper: player, .. } | EventKind::Block { player, .. } => {
                self.threat = Some(Threat { player, from: frame.ball.at, is_shot: false });
            }
            EventKind::Shot { player, chance } => {
                self.threat = Some(Threat { player, from: chance.at, is_shot: true });
            }
            EventKind::Pass(pass) => self.pass = Some(pass),
            EventKind::PassCompleted { pass, receiver, .. } => {
                self.supply = Some((pass.from, receiver));
            }
            _ => {}
        }
    }

    fn recall_play(&mut self, tick: u32, player: PlayerId, at: Vec2, frame: &Frame) {
        self.recall_touch(tick, player, at, frame);
        self.last_played = self.last_touch;
        self.supply.take_if(|(_, receiver)| *receiver != player);
    }

    fn recall_touch(&mut self, tick: u32, player: PlayerId, from: Vec2, frame: &Frame) {
        let post = Post::of(player.side).find(|&post| frame.player_at(post) == player);
        self.last_touch = post.map(|post| Touch { post, player, tick });
        (self.dribbler, self.pass) = (None, None);
        self.threat = Some(Threat { player, from, is_shot: false });
    }
}
