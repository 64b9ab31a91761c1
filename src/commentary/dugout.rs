//! What the coaches do.

use super::Importance::{Major, Vital};
use super::{Blank, Remark, Topic};
use crate::model::{
    Event, KEEPER, Marking, Order, PerSide, PlayerId, Role, Side, Slider, Squad, ticks,
};

/// Tactical orders this close together are one change of plan, and get one line.
const SAME_CHANGE: u32 = ticks(3.0);

#[derive(Clone)]
pub(super) struct Dugout {
    /// Kept up to date as far as telling a change from none needs.
    squads: PerSide<Squad>,
    /// Everyone who has been on the pitch since the kick-off. A substitute has the clock at which
    /// he first came on.
    played: Vec<(PlayerId, Option<u32>)>,
    last_change: PerSide<Option<u32>>,
}

impl Dugout {
    pub fn new(squads: &PerSide<Squad>) -> Dugout {
        let starters = |side| squads[side].line_up.map(|slot| (PlayerId { side, slot }, None));
        let played = Side::BOTH.into_iter().flat_map(starters).collect();
        Dugout { squads: squads.clone(), played, last_change: PerSide::default() }
    }

    /// For a player who began on the bench, the clock at which he first came on.
    pub fn came_on(&self, player: PlayerId) -> Option<u32> {
        self.played.iter().find(|(played, _)| *played == player)?.1
    }

    pub fn follow(&mut self, event: &Event, side: Side, order: Order) -> Option<Remark> {
        let remark = self.carry_out(event.clock, side, order)?;
        if remark.importance < Vital {
            let last = self.last_change[side].replace(event.tick);
            if last.is_some_and(|last| event.tick < last + SAME_CHANGE) {
                return None;
            }
        }
        Some(remark)
    }

    /// `None` for an order that changes nothing to be seen.
    fn carry_out(&mut self, clock: u32, side: Side, order: Order) -> Option<Remark> {
        let squad = &mut self.squads[side];
        let say = |topic| Remark::new(Major, topic).about(side);
        let player = |slot| PlayerId { side, slot };
        match order {
            Order::Substitute { off, on } => {
                order.rearrange(&mut squad.line_up);
                let [off, on] = [off, on].map(player);
                // Before the kick-off he is not a substitute, but picked to start.
                self.played.retain(|&(played, _)| clock > 0 || played != off);
                self.played.push((on, (clock > 0).then_some(clock)));
                let topic = if clock > 0 { Topic::Substitution } else { Topic::LineUpChange };
                Some(Remark::new(Vital, topic).by(on).with(off))
            }
            Order::Role { slot, role } => {
                let before = squad.post_of(slot).map(|post| squad.role_at(post));
                let former = std::mem::replace(&mut squad.members[slot].role, role);
                before.filter(|&before| before != role)?;
                if role == Role::Keeper {
                    squad.members[squad.line_up[KEEPER]].role = former;
                    order.rearrange(&mut squad.line_up);
                    return Some(Remark::new(Vital, Topic::NewKeeper).by(player(slot)));
                }
                Some(say(Topic::NewRole).by(player(slot)).giving(Blank::Role, role))
            }
            Order::Formation(formation) => {
                let changed = std::mem::replace(&mut squad.formation, formation) != formation;
                changed.then(|| match formation.name() {
                    Some(name) => say(Topic::NewFormation).giving(Blank::Formation, name),
                    None => say(Topic::OwnFormation),
                })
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
            Order::TimeOut => Some(Remark::new(Vital, Topic::TimeOut).about(side)),
        }
    }
}

/// Makes one remark of each side's substitutions, which must have been made at the same moment.
pub(super) fn gather_substitutions(remarks: Vec<Remark>) -> Vec<Remark> {
    let mut gathered: Vec<Remark> = Vec::new();
    for remark in remarks {
        let can_join = |earlier: &&mut Remark| {
            let mut named = earlier.players.iter().chain(&earlier.others);
            matches!(earlier.topic(), Topic::Substitution | Topic::Substitutions)
                && (remark.topic(), remark.side) == (Topic::Substitution, earlier.side)
                && named.all(|named| ![remark.players[0], remark.others[0]].contains(named))
        };
        match gathered.last_mut().filter(can_join) {
            Some(earlier) => {
                earlier.topics = vec![Topic::Substitutions];
                earlier.players.extend(remark.players);
                earlier.others.extend(remark.others);
                earlier.details.insert(Blank::Count, earlier.players.len().to_string());
            }
            None => gathered.push(remark),
        }
    }
    gathered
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
