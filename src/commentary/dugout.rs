//! What the coaches do.

use super::Importance::Major;
use super::remark::{Remark, Topic};
use crate::model::{KEEPER, Marking, Order, PerSide, PlayerId, Role, Side, Slider, Squad, ticks};

/// Tactical orders this close together are one change of plan, and get one line.
const SAME_CHANGE: u32 = ticks(3.0);

#[derive(Clone)]
pub(super) struct Dugout {
    /// Kept up to date as far as telling a change from none needs.
    squads: PerSide<Squad>,
    last_change: PerSide<Option<u32>>,
}

impl Dugout {
    pub fn new(squads: &PerSide<Squad>) -> Dugout {
        Dugout { squads: squads.clone(), last_change: PerSide::default() }
    }

    /// Whether a player who is on the pitch began on the bench.
    pub fn came_on(&self, player: PlayerId) -> bool {
        !self.squads[player.side].team.starters.contains(&player.slot)
    }

    pub fn follow(&mut self, tick: u32, side: Side, order: Order) -> Option<Remark> {
        let remark = self.carry_out(side, order)?;
        if !matches!(remark.topics[0], Topic::Substitution | Topic::NewKeeper | Topic::TimeOut) {
            let last = self.last_change[side].replace(tick);
            if last.is_some_and(|last| tick < last + SAME_CHANGE) {
                return None;
            }
        }
        Some(remark)
    }

    /// `None` for an order that changes nothing to be seen.
    fn carry_out(&mut self, side: Side, order: Order) -> Option<Remark> {
        let squad = &mut self.squads[side];
        let say = |topic| Remark::new(Major, topic).about(side);
        let player = |slot| PlayerId { side, slot };
        match order {
            Order::Substitute { off, on } => {
                let post = squad.post_of(off)?;
                squad.line_up[post] = on;
                Some(say(Topic::Substitution).by(player(on)).with(player(off)))
            }
            Order::Role { slot, role } => {
                let before = squad.post_of(slot).map(|post| (post, squad.role_at(post)));
                squad.members[slot].role = role;
                let (post, _) = before.filter(|&(_, old)| old != role)?;
                if role == Role::Keeper {
                    squad.line_up.swap(post, KEEPER);
                    return Some(say(Topic::NewKeeper).by(player(slot)));
                }
                Some(say(Topic::NewRole).by(player(slot)).detail(role))
            }
            Order::Formation(formation) => {
                let changed = std::mem::replace(&mut squad.formation, formation) != formation;
                let name = formation.name().unwrap_or("shape of their own");
                changed.then(|| say(Topic::NewFormation).detail(name))
            }
            Order::Slider { slider, level } => {
                let old = std::mem::replace(&mut squad.tactics[slider], level);
                let (up, down) = slider_topics(slider);
                (level != old).then(|| say(if level > old { up } else { down }))
            }
            Order::Marking(marking) => {
                let changed = std::mem::replace(&mut squad.tactics.marking, marking) != marking;
                let by_man = marking == Marking::Man;
                changed.then(|| say(if by_man { Topic::ManMarking } else { Topic::ZonalMarking }))
            }
            Order::TimeOut => Some(say(Topic::TimeOut)),
        }
    }
}

fn slider_topics(slider: Slider) -> (Topic, Topic) {
    match slider {
        Slider::Pressing => (Topic::PressMore, Topic::PressLess),
        Slider::Line => (Topic::HigherLine, Topic::DeeperLine),
        Slider::Width => (Topic::Wider, Topic::Narrower),
        Slider::Tempo => (Topic::Quicker, Topic::Slower),
        Slider::Directness => (Topic::MoreDirect, Topic::LessDirect),
        Slider::ShootOnSight => (Topic::ShootMore, Topic::ShootLess),
    }
}
