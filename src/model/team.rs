//! A club, as its team file describes it.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::{Formation, ON_PITCH, Order, Program, Tactics};

/// The range of every attribute and slider.
pub const LEVELS: RangeInclusive<u8> = 1..=100;
pub const USUAL_LEVEL: u8 = 50;
pub const SQUAD_SIZES: RangeInclusive<usize> = ON_PITCH..=16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    /// What the club's experience is kept under.
    pub id: String,
    pub name: String,
    pub kit: Kit,
    pub formation: Formation,
    pub tactics: Tactics,
    pub auto_subs: bool,
    pub learning: bool,
    pub players: Vec<Player>,
    /// Slots in `players`, the keeper first.
    pub starters: [usize; ON_PITCH],
    pub plans: Vec<Plan>,
    #[serde(skip)]
    pub program: Option<Program>,
}

impl Team {
    /// Eight players, two of them keepers, with every value at its default.
    pub fn plain(name: &str) -> Team {
        let player = |number: u8| Player {
            id: format!("{name} {number}"),
            name: format!("{name} {number}"),
            number,
            role: if matches!(number, 1 | 8) { Role::Keeper } else { Role::default() },
            attributes: Attributes::default(),
        };
        Team {
            id: name.to_owned(),
            name: name.to_owned(),
            kit: Kit::default(),
            formation: Formation::default(),
            tactics: Tactics::default(),
            auto_subs: true,
            learning: true,
            players: (1..=8).map(player).collect(),
            starters: [0, 1, 2, 3, 4],
            plans: Vec::new(),
            program: None,
        }
    }

    /// A plain 2-2 with no bench, which neither learns nor is changed by an assistant.
    pub fn five(name: &str) -> Team {
        use Role::{Defender, Forward, Keeper};

        let plain = Team::plain(name);
        let players = plain.players.into_iter().zip([Keeper, Defender, Defender, Forward, Forward]);
        let players = players.map(|(player, role)| Player { role, ..player }).collect();
        Team { players, auto_subs: false, learning: false, ..plain }
    }
}

/// Red, green and blue.
pub type Colour = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    pub shirt: Colour,
    pub shorts: Colour,
}

impl Default for Kit {
    fn default() -> Kit {
        Kit { shirt: [255, 255, 255], shorts: [0, 0, 0] }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// What his experience is kept under.
    pub id: String,
    pub name: String,
    pub number: u8,
    pub role: Role,
    pub attributes: Attributes,
}

/// In order from the own goal forwards.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Keeper,
    Defender,
    #[default]
    Midfielder,
    Forward,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumCount,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Attribute {
    Pace,
    Stamina,
    Reaction,
    Vision,
    Memory,
    Power,
    Passing,
    Shooting,
    Dribbling,
    Tackling,
    Keeping,
}

/// A level for each [`Attribute`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attributes([u8; Attribute::COUNT]);

impl Attributes {
    pub fn all(level: u8) -> Attributes {
        Attributes([level; Attribute::COUNT])
    }
}

impl Default for Attributes {
    fn default() -> Attributes {
        Attributes::all(USUAL_LEVEL)
    }
}

impl Index<Attribute> for Attributes {
    type Output = u8;

    fn index(&self, attribute: Attribute) -> &u8 {
        &self.0[attribute as usize]
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut u8 {
        &mut self.0[attribute as usize]
    }
}

/// Orders that fire once, as soon as their condition holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub when: Condition,
    pub orders: Vec<Order>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    /// Minutes of play that must have passed.
    pub minute: f32,
    pub score: Option<Standing>,
}

/// How the score stands for one side.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Standing {
    Behind,
    Level,
    Ahead,
}
