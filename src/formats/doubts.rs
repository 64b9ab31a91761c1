//! What a valid team file says that its author may not have meant.

use crate::model::{KEEPER, Order, Role, Rules, Team};

/// One sentence for each doubt.
pub fn doubts(team: &Team, rules: &Rules) -> Vec<String> {
    let name = |slot: usize| &team.players[slot].name;
    let is_keeper = |slot: &usize| team.players[*slot].role == Role::Keeper;
    let in_goal = team.starters[KEEPER];
    let mut doubts = Vec::new();

    if !is_keeper(&in_goal) {
        doubts.push(format!("no keeper starts, so {} goes in goal", name(in_goal)));
    }
    for spare in team.starters.into_iter().skip(1).filter(is_keeper) {
        doubts.push(format!("{} is in goal, so {} plays in defence", name(in_goal), name(spare)));
    }

    let last_minute = (2.0 * rules.laws.half + rules.laws.golden_goal) / 60.0;
    let planned = |wanted: &dyn Fn(usize, usize) -> bool| {
        let mut orders = team.plans.iter().flat_map(|plan| &plan.orders);
        orders.any(|order| matches!(*order, Order::Substitute { off, on } if wanted(off, on)))
    };
    for (number, plan) in (1..).zip(&team.plans) {
        if plan.when.minute > last_minute {
            let minutes = rules.laws.half / 30.0;
            doubts.push(format!("plan {number} never fires: a match lasts {minutes} minutes"));
        }
        for &order in &plan.orders {
            let Order::Substitute { off, on } = order else { continue };
            if !team.starters.contains(&off) && !planned(&|_, newcomer| newcomer == off) {
                doubts.push(format!("plan {number} takes off {}, who is on the bench", name(off)));
            }
            if team.starters.contains(&on) && !planned(&|leaver, _| leaver == on) {
                doubts.push(format!("plan {number} brings on {}, who starts", name(on)));
            }
        }
    }
    doubts
}
