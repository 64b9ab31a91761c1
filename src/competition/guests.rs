//! Made-up clubs, to fill a competition for which the user has too few.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::attribute_points;
use crate::formats::bundled_teams;
use crate::model::{Attribute, Colour, Dice, Kit, Slider, Team};

#[rustfmt::skip]
const TOWNS: [&str; 64] = [
    "Alder Bay", "Brackwater", "Cinderford", "Dunmarrow", "Eelbrook", "Foxhollow", "Gullhaven",
    "Heronsgate", "Ironbridge", "Juniper Hill", "Kelp Sound", "Larkfield", "Millrace", "Northlight",
    "Otterburn", "Pinecrest", "Quarry Lane", "Redwharf", "Slate Ridge", "Tidewell", "Umber Fell",
    "Vinegrove", "Windle Moor", "Yarrow Green", "Amberside", "Birchmere", "Coldharbour", "Driftwood",
    "Elmstead", "Flint Cross", "Goldenacre", "Hazelmouth", "Inkwell", "Jasper Falls", "Kiln Street",
    "Lantern Quay", "Mossbank", "Nettlebed", "Oakhanger", "Pebble Cove", "Quince Park", "Rookery",
    "Sandpiper", "Thistledown", "Upper Weir", "Violet Row", "Willowford", "Yew Hill", "Anchor Point",
    "Bramblewick", "Copper Creek", "Dovecote", "East Furnace", "Fernleigh", "Glasswater", "Hollybush",
    "Ivy Bridge", "Kestrel Down", "Limekiln", "Marlpit", "New Orchard", "Old Viaduct", "Puffin Rock",
    "Raven Tor",
];
const STYLES: [&str; 7] = ["United", "Town", "Wanderers", "FC", "Albion", "Rangers", "Sporting"];
#[rustfmt::skip]
const SHIRTS: [Colour; 11] = [
    [200, 30, 45], [25, 80, 190], [250, 205, 40], [20, 130, 75], [245, 245, 245], [120, 45, 160],
    [245, 125, 25], [25, 25, 30], [30, 175, 185], [235, 105, 165], [115, 25, 45],
];
const SHORTS: [Colour; 3] = [[245, 245, 245], [25, 25, 30], [20, 35, 85]];

/// The first `count`, of at most 64. Each is the same club every time, but weakened to fit a cap.
pub fn guests(count: usize, cap: Option<u32>) -> Vec<Team> {
    let models = bundled_teams();
    let players = models.iter().flat_map(|team| &team.players);
    let names: Vec<_> = players.filter_map(|player| player.name.rsplit_once(' ')).collect();
    let guest = |(number, town): (usize, &&str)| {
        let dice = &mut Dice::seed_from_u64(number as u64);
        let name = format!("{town} {}", STYLES[number % STYLES.len()]);
        let kit =
            Kit { shirt: SHIRTS[number % SHIRTS.len()], shorts: SHORTS[number % SHORTS.len()] };
        let mut team =
            Team { id: name.clone(), name, kit, ..models[number % models.len()].clone() };
        let family_names: Vec<_> = names.sample(dice, team.players.len()).collect();
        for (player, (_, family)) in team.players.iter_mut().zip(family_names) {
            let (given, _) = names.choose(dice).expect("the bundled clubs have players");
            player.name = format!("{given} {family}");
            player.id.clone_from(&player.name);
        }
        for &slider in Slider::VARIANTS {
            team.tactics[slider] = shifted(team.tactics[slider], dice.random_range(-15..=15));
        }
        let class = dice.random_range(-7..=2_i8);
        shift_attributes(&mut team, || class + dice.random_range(-6..=6));
        let fits = |team: &Team| cap.is_none_or(|cap| attribute_points(team) <= cap);
        for _ in 0..100 {
            if !fits(&team) {
                shift_attributes(&mut team, || -1);
            }
        }
        team
    };
    TOWNS.iter().enumerate().take(count).map(guest).collect()
}

fn shift_attributes(team: &mut Team, mut by: impl FnMut() -> i8) {
    for player in &mut team.players {
        for &attribute in Attribute::VARIANTS {
            player.attributes[attribute] = shifted(player.attributes[attribute], by());
        }
    }
}

fn shifted(level: u8, by: i8) -> u8 {
    level.saturating_add_signed(by).clamp(1, 100)
}
