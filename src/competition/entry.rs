//! How strong a team is on paper.

use strum::VariantArray;

use crate::model::{Attribute, KEEPER, ON_PITCH, Player, Team};

/// The starters' mean attribute, counting `keeping` only for the one in goal.
pub fn rating(team: &Team) -> f32 {
    let mean = |(post, &slot): (usize, &usize)| {
        let player = &team.players[slot];
        let unused = if post == KEEPER { 0 } else { player.attributes[Attribute::Keeping] };
        let counted = Attribute::VARIANTS.len() - usize::from(post != KEEPER);
        (points(player) - u32::from(unused)) as f32 / counted as f32
    };
    team.starters.iter().enumerate().map(mean).sum::<f32>() / ON_PITCH as f32
}

/// What a cap applies to: the most that any five of the squad have together. So neither a strong
/// bench nor a padded one gets round it.
pub fn attribute_points(team: &Team) -> u32 {
    let mut each: Vec<u32> = team.players.iter().map(points).collect();
    each.sort_unstable();
    each.iter().rev().take(ON_PITCH).sum()
}

fn points(player: &Player) -> u32 {
    Attribute::VARIANTS.iter().map(|&attribute| u32::from(player.attributes[attribute])).sum()
}
