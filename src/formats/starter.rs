//! A team to start from.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use siphasher::sip::SipHasher13;

use super::mistake::is_unprintable;
use super::node::MAX_NAME_CHARACTERS;
use crate::model::{Attributes, Colour, Dice, Player, Role, Team};

const FIRST_NAMES: &str = "Ada Bruno Chidi Dara Emil Farah Goran Hana Idris Jonna Kenji Lucia \
    Malik Nadia Oscar Priya Quinn Rosa Samir Tove Umar Vera Wen Yara";
const SURNAMES: &str = "Abara Brandt Costa Dunne Eklund Farouk Greco Haddad Ito Jansen Kovac Lind \
    Mbeki Novak Okafor Petrov Quiroga Rahman Silva Tanaka Ueda Varga Walsh Zhou";
const SHIRTS: [Colour; 6] =
    [[220, 20, 60], [0, 128, 128], [255, 165, 0], [65, 105, 225], [128, 0, 128], [255, 215, 0]];

/// The first five start.
const SQUAD: [(u8, Role); 9] = [
    (1, Role::Keeper),
    (2, Role::Defender),
    (4, Role::Defender),
    (7, Role::Midfielder),
    (9, Role::Forward),
    (3, Role::Defender),
    (8, Role::Midfielder),
    (11, Role::Forward),
    (13, Role::Keeper),
];

/// Every level is the usual one. The shirt and the players' names follow from the club's name, so
/// that two new clubs are not taken for one that has been renamed.
pub fn starter_team(name: &str) -> Team {
    let mut dice = Dice::seed_from_u64(SipHasher13::new().hash(name.as_bytes()));
    let [first_names, surnames] = [FIRST_NAMES, SURNAMES].map(|names| {
        let names: Vec<&str> = names.split(' ').collect();
        names.sample(&mut dice, SQUAD.len()).copied().collect::<Vec<_>>()
    });
    let player = |(slot, (number, role))| {
        let name = format!("{} {}", first_names[slot], surnames[slot]);
        Player { id: name.clone(), name, number, role, attributes: Attributes::default() }
    };
    let players = SQUAD.into_iter().enumerate().map(player).collect();
    let mut team = Team { players, ..Team::plain(name) };
    team.kit.shirt = *SHIRTS.choose(&mut dice).expect("there are shirts");
    team
}

/// `harbour-lions` gives `Harbour Lions`, with room left for a number after it.
pub fn name_for_file(stem: &str) -> String {
    let parts =
        stem.split(|c: char| matches!(c, '-' | '_') || c.is_whitespace() || is_unprintable(c));
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    let name = parts.filter_map(capitalised).collect::<Vec<_>>().join(" ");
    let name: String = name.chars().take(MAX_NAME_CHARACTERS - 10).collect();
    if name.contains(char::is_alphanumeric) { name.trim_end().into() } else { "My Team".into() }
}
