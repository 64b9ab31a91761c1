//! A team as it stands in a match.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Formation, KEEPER, ON_PITCH, Order, Player, Role, State, Tactics, Team};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Squad {
    /// The club as it came to the match. Orders change the other fields, never this.
    pub team: Arc<Team>,
    /// The slot of the player at each post.
    pub line_up: [usize; ON_PITCH],
    pub formation: Formation,
    pub tactics: Tactics,
    /// By slot.
    pub members: Vec<Member>,
    pub substitutions_used: u8,
    pub time_outs_used: u8,
}

/// What a match has changed about one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub role: Role,
    /// From 1 when fresh down to 0.
    pub energy: f32,
    pub has_come_off: bool,
}

impl Squad {
    pub fn new(team: Arc<Team>) -> Squad {
        let fresh =
            |player: &Player| Member { role: player.role, energy: 1.0, has_come_off: false };
        Squad {
            line_up: team.starters,
            formation: team.formation,
            tactics: team.tactics,
            members: team.players.iter().map(fresh).collect(),
            substitutions_used: 0,
            time_outs_used: 0,
            team,
        }
    }

    /// What an order that has been allowed changes off the pitch.
    pub fn obey(&mut self, order: Order, state: &State) {
        match order {
            Order::Formation(formation) => self.formation = formation,
            Order::Slider { slider, level } => self.tactics[slider] = level,
            Order::Marking(marking) => self.tactics.marking = marking,
            Order::Role { slot, role } => {
                let former = std::mem::replace(&mut self.members[slot].role, role);
                if role == Role::Keeper && self.post_of(slot).is_some_and(|post| post != KEEPER) {
                    self.members[self.line_up[KEEPER]].role = former;
                }
            }
            Order::Substitute { off, .. } => {
                self.members[off].has_come_off |= state.clock > 0;
                let cost = u8::from(!state.changes_are_free());
                self.substitutions_used = self.substitutions_used.saturating_add(cost);
            }
            Order::TimeOut => self.time_outs_used = self.time_outs_used.saturating_add(1),
        }
        order.rearrange(&mut self.line_up);
    }

    /// Gives everyone some energy back.
    pub fn rest(&mut self, recovery: f32) {
        for member in &mut self.members {
            member.energy = (member.energy + recovery).min(1.0);
        }
    }

    pub fn post_of(&self, slot: usize) -> Option<usize> {
        self.line_up.iter().position(|&playing| playing == slot)
    }

    pub fn player_at(&self, post: usize) -> &Player {
        &self.team.players[self.line_up[post]]
    }

    /// The role that is played at a post. A spare keeper who plays outfield defends.
    pub fn role_at(&self, post: usize) -> Role {
        match post {
            KEEPER => Role::Keeper,
            _ => self.members[self.line_up[post]].role.max(Role::Defender),
        }
    }

    /// The slots of those who are not playing.
    pub fn bench(&self) -> impl Iterator<Item = usize> {
        (0..self.members.len()).filter(|slot| !self.line_up.contains(slot))
    }

    /// Each post's spot in the formation: the more attacking his role, the further forward.
    pub fn spots(&self) -> [glam::Vec2; ON_PITCH] {
        let mut from_the_back = self.formation.spots;
        from_the_back.sort_by(|a, b| a.x.total_cmp(&b.x));
        let mut posts = [1, 2, 3, 4];
        posts.sort_by_key(|&post| self.role_at(post));
        let mut spots = [glam::Vec2::NEG_X; ON_PITCH];
        for (post, spot) in posts.into_iter().zip(from_the_back) {
            spots[post] = spot;
        }
        spots
    }
}
