//! What to call teams and players, so that each name means only one of them.

use super::Phrasebook;
use crate::model::{PerSide, PlayerId, Side, Squad};

#[derive(Clone)]
pub(super) struct Names {
    teams: PerSide<String>,
    players: PerSide<Vec<String>>,
}

impl Names {
    pub fn new(squads: &PerSide<Squad>, phrasebook: &Phrasebook) -> Names {
        let word = |side: Side| phrasebook.word(&side.to_string());
        let namesakes = squads[Side::Home].team.name == squads[Side::Away].team.name;
        let teams = PerSide::from_fn(|side| match &squads[side].team.name {
            name if namesakes => format!("{name} ({})", word(side)),
            name => name.clone(),
        });
        let everyone = || squads.iter().flat_map(|squad| &squad.team.players);
        let players = PerSide::from_fn(|side| {
            let players = squads[side].team.players.iter();
            let names = players.map(|player| {
                let short = surname(&player.name);
                if everyone().filter(|other| surname(&other.name) == short).count() == 1 {
                    short.to_owned()
                } else if everyone().filter(|other| other.name == player.name).count() == 1 {
                    player.name.clone()
                } else {
                    format!("{short} ({} {})", word(side), player.number)
                }
            });
            names.collect()
        });
        Names { teams, players }
    }

    pub fn team(&self, side: Side) -> &str {
        &self.teams[side]
    }

    pub fn player(&self, player: PlayerId) -> &str {
        &self.players[player.side][player.slot]
    }
}

/// Only a name of two words is shortened: in a longer one there is no telling where to cut.
fn surname(name: &str) -> &str {
    match name.split_once(' ') {
        Some((_, last)) if last.starts_with(char::is_alphabetic) && !last.contains([' ', '.']) => {
            last
        }
        _ => name,
    }
}
