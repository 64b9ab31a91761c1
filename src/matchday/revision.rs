//! What an edit to a team's file means for a match that is under way.

use strum::VariantArray;

use crate::model::{KEEPER, Order, Player, Role, Slider, Squad, Team};

#[derive(Debug, PartialEq)]
pub struct Revision {
    /// Only what the edit changed, so that it undoes nothing else that the coach has ordered.
    pub orders: Vec<Order>,
    /// The other things that it changed, which wait for the next match.
    pub waiting: Vec<&'static str>,
}

impl Revision {
    pub fn of(old: &Team, new: &Team, squad: &Squad) -> Revision {
        let mut orders = Vec::new();
        orders.extend((old.formation != new.formation).then_some(Order::Formation(new.formation)));
        let moved = Slider::VARIANTS.iter().filter(|&&own| old.tactics[own] != new.tactics[own]);
        orders.extend(moved.map(|&slider| Order::Slider { slider, level: new.tactics[slider] }));
        let marking = new.tactics.marking;
        orders.extend((old.tactics.marking != marking).then_some(Order::Marking(marking)));

        let earlier = |now: &Player| old.players.iter().find(|was| was.id == now.id);
        let stayers: Vec<_> =
            new.players.iter().filter_map(|now| Some((earlier(now)?, now))).collect();
        let mut has_waiting_role = false;
        for (was, now) in stayers.iter().filter(|(was, now)| was.role != now.role) {
            let slot = squad.team.players.iter().position(|own| own.id == now.id);
            let is_about_goal = [was.role, now.role].contains(&Role::Keeper);
            match slot.filter(|&slot| !is_about_goal && slot != squad.line_up[KEEPER]) {
                Some(slot) => orders.push(Order::Role { slot, role: now.role }),
                None => has_waiting_role = true,
            }
        }

        let any = |differ: fn(&Player, &Player) -> bool| stayers.iter().any(|(a, b)| differ(a, b));
        let is_same_squad = [old, new].iter().all(|team| team.players.len() == stayers.len());
        let starters = |team: &Team| team.starters.map(|slot| team.players[slot].number);
        let others = [
            ("name", old.name != new.name || old.id != new.id),
            ("kit", old.kit != new.kit),
            ("squad", !is_same_squad || any(|a, b| a.name != b.name || a.number != b.number)),
            ("roles", has_waiting_role),
            ("attributes", any(|a, b| a.attributes != b.attributes)),
            ("starters", starters(old) != starters(new)),
            ("plans", old.plans != new.plans),
            ("automatic substitutions", old.auto_subs != new.auto_subs),
            ("learning", old.learning != new.learning),
        ];
        let waiting = others.into_iter().filter(|(_, has_changed)| *has_changed);
        Revision { orders, waiting: waiting.map(|(what, _)| what).collect() }
    }
}
