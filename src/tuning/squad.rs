//! Changes to a squad that leave its starters and its plans making sense.

use crate::model::{Attributes, KEEPER, Order, Player, Role, SQUAD_SIZES, Team};

/// Two players change places, on the pitch or between it and the bench. Whoever goes in goal
/// becomes a keeper, and a keeper who moves outfield takes the other's role.
pub fn swap_players(team: &mut Team, [a, b]: [usize; 2]) {
    let was_in_goal = team.starters[KEEPER];
    team.starters = team.starters.map(|slot| match slot {
        _ if slot == a => b,
        _ if slot == b => a,
        _ => slot,
    });
    let role = std::mem::replace(&mut team.players[team.starters[KEEPER]].role, Role::Keeper);
    if team.starters[1..].contains(&was_in_goal) {
        team.players[was_in_goal].role = role.max(Role::Defender);
    }
}

/// A newcomer who is like nobody in this squad or in `earlier`, so that he is given no other's
/// experience. Returns his slot, unless the squad is full.
pub fn add_player(team: &mut Team, earlier: &Team) -> Option<usize> {
    let name = |number: u8| format!("Player {number}");
    let is_free = |&number: &u8| {
        let mut all = team.players.iter().chain(&earlier.players);
        all.all(|own| own.number != number && own.id != name(number) && own.name != name(number))
    };
    let number = (2..=99).find(is_free).filter(|_| team.players.len() < *SQUAD_SIZES.end())?;
    let (role, attributes) = (Role::default(), Attributes::default());
    team.players.push(Player { id: name(number), name: name(number), number, role, attributes });
    Some(team.players.len() - 1)
}

/// A starter's place goes to a substitute, of his role if there is one. Orders that name him go
/// too. Returns false, and changes nothing, if there are only five.
pub fn remove_player(team: &mut Team, slot: usize) -> bool {
    let bench = (0..team.players.len()).rev().filter(|own| !team.starters.contains(own));
    let stand_in = bench.max_by_key(|&own| {
        let [his, wanted] = [own, slot].map(|slot| team.players[slot].role);
        (his == wanted, his != Role::Keeper)
    });
    let Some(stand_in) = stand_in else { return false };
    if team.starters.contains(&slot) {
        swap_players(team, [slot, stand_in]);
    }
    team.players.remove(slot);
    let stays = |own: &mut usize| std::mem::replace(own, *own - usize::from(*own > slot)) != slot;
    team.starters.iter_mut().for_each(|starter| _ = stays(starter));
    for plan in &mut team.plans {
        plan.orders.retain_mut(|order| match order {
            Order::Substitute { off, on } => stays(off) && stays(on),
            Order::Role { slot, .. } => stays(slot),
            _ => true,
        });
    }
    team.plans.retain(|plan| !plan.orders.is_empty());
    true
}

/// One who is in `saved` keeps his id, and with it his experience. A newcomer's follows his name.
pub fn rename_player(team: &mut Team, slot: usize, name: &str, saved: &Team) {
    let is_known = |id: &str| saved.players.iter().any(|own| own.id == id);
    let is_taken = is_known(name) || team.players.iter().any(|own| own.id == name);
    let player = &mut team.players[slot];
    if !is_known(&player.id) && !is_taken {
        player.id = name.to_owned();
    }
    player.name = name.to_owned();
}
