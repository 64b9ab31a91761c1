//! Energy: running drains it, rest restores it, and the tired are slower and sloppier.

use super::Match;
use super::world::Energy;
use crate::model::{Attribute, Phase, Post, Side, TICK, seconds};

const TICKS_BETWEEN_DRAINS: u32 = 60;

#[inline]
pub fn tire(game: &mut Match) {
    if game.state.phase != Phase::Play || !game.state.now().is_multiple_of(TICKS_BETWEEN_DRAINS) {
        return;
    }
    let (rules, usual_sprint) = (game.rules.energy, game.rules.drive.top_speed.usual());
    let sprint_squared = usual_sprint * usual_sprint;
    for post in Post::all() {
        let work =
            std::mem::take(&mut game.world.runners[post.side].work.as_mut_array()[post.index]);
        let seconds_of_sprinting = work * TICK / (sprint_squared * sprint_squared);
        let drain = rules.sprint_drain.at(game.attributes(post)[Attribute::Stamina]);
        let slot = game.player_at(post).slot;
        let member = &mut game.squads[post.side].members[slot];
        member.energy = (member.energy - seconds_of_sprinting * drain).max(0.0);
        refresh_legs(game, post);
    }
    for side in Side::BOTH {
        let squad = &mut game.squads[side];
        let benched =
            squad.members.iter_mut().enumerate().filter(|(slot, _)| !squad.line_up.contains(slot));
        for (_, member) in benched {
            member.energy =
                (member.energy + rules.bench_recovery * seconds(TICKS_BETWEEN_DRAINS)).min(1.0);
        }
    }
}

/// Gives everyone in both squads some energy back.
pub fn rest_everyone(game: &mut Match, recovery: f32) {
    Side::BOTH.into_iter().for_each(|side| game.squads[side].rest(recovery));
    Post::all().for_each(|post| refresh_legs(game, post));
}

/// Brings a player's legs into line with his pace and the energy that his squad records.
pub fn refresh_legs(game: &mut Match, post: Post) {
    let energy = game.squads[post.side].members[game.player_at(post).slot].energy;
    let fresh_speed = game.rules.drive.top_speed.at(game.attributes(post)[Attribute::Pace]);
    let top_speed = fresh_speed * when_tired(game.rules.energy.spent_speed, energy);
    game.world.runners[post.side].top_speed.as_mut_array()[post.index] = top_speed;
    *game.world.get_mut(post) = Energy(energy);
    (game.percepts[post].top_speed, game.percepts[post].energy) = (top_speed, energy);
}

/// What tiredness multiplies a player's errors by.
pub fn sloppiness(game: &Match, post: Post) -> f32 {
    when_tired(game.rules.energy.spent_error, game.percepts[post].energy)
}

fn when_tired(when_spent: f32, energy: f32) -> f32 {
    1.0 + (when_spent - 1.0) * (1.0 - energy)
}
