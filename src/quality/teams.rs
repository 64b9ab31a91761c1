//! Generated teams, so that the game is measured on more than those it was tuned on.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use crate::model::{
    Attribute, Attributes, Condition, Dice, Formation, LEVELS, Marking, ON_PITCH, Order, Plan,
    Player, Role, SQUAD_SIZES, Slider, Standing, Team, vec2,
};

/// Where a row's teams come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Stock {
    Plain,
    Generated,
}

impl Stock {
    pub const BOTH: [Stock; 2] = [Stock::Plain, Stock::Generated];

    pub fn label(self, row: &str) -> String {
        format!("{self}: {row}")
    }

    /// Two copies of one team, each with a change made to it.
    pub fn twins(self, seed: u64, change: impl Fn(&mut Team, usize)) -> [Team; 2] {
        let team = if self == Stock::Plain { Team::plain("Plain") } else { ordinary_team(seed) };
        [0, 1].map(|twin| {
            let mut team = team.clone();
            change(&mut team, twin);
            team
        })
    }
}

/// A team such as a coach might write: attributes from 30 to 75, and sliders from 15 to 85.
pub fn ordinary_team(seed: u64) -> Team {
    let dice = &mut dice_for(seed);
    let mut team = with_random_tactics(15..=85, dice);
    for player in &mut team.players {
        player.attributes = random_attributes(30..=75, dice);
        if player.role != Role::Keeper {
            player.role = pick(&Role::VARIANTS[1..], dice);
        }
    }
    team
}

/// Any team that a file could describe, with the extremes made likely.
pub fn any_legal_team(seed: u64) -> Team {
    let dice = &mut dice_for(seed);
    let ranges = [1..=1, 100..=100, LEVELS, LEVELS];
    let mut team = with_random_tactics(LEVELS, dice);
    for &slider in Slider::VARIANTS {
        let levels = pick(&ranges, dice);
        team.tactics[slider] = dice.random_range(levels);
    }
    if dice.random() {
        let mut coordinate = || pick(&[-1.0, 0.0, 1.0, dice.random_range(-1.0..=1.0)], dice);
        team.formation.spots = std::array::from_fn(|_| vec2(coordinate(), coordinate()));
    }
    let (size, levels) = (dice.random_range(SQUAD_SIZES), pick(&ranges, dice));
    let player = |number: u8| Player {
        id: number.to_string(),
        name: format!("Player {number}"),
        number,
        role: if number == 1 { Role::Keeper } else { pick(Role::VARIANTS, dice) },
        attributes: random_attributes(levels.clone(), dice),
    };
    team.players = (1..=size as u8).map(player).collect();
    team.plans = (0..dice.random_range(0..4)).map(|_| random_plan(size, dice)).collect();
    (team.auto_subs, team.learning) = (dice.random(), dice.random());
    team
}

fn dice_for(seed: u64) -> Dice {
    // Not the stream of the match with the same seed.
    Dice::seed_from_u64(seed.rotate_left(32) ^ 0x7ea3)
}

fn pick<T: Clone>(from: &[T], dice: &mut Dice) -> T {
    from.choose(dice).expect("something to choose from").clone()
}

fn with_random_tactics(levels: RangeInclusive<u8>, dice: &mut Dice) -> Team {
    let mut team = Team::plain("Generated");
    team.formation = pick(&Formation::NAMED, dice).1;
    team.tactics.marking = pick(Marking::VARIANTS, dice);
    for &slider in Slider::VARIANTS {
        team.tactics[slider] = dice.random_range(levels.clone());
    }
    team
}

fn random_attributes(levels: RangeInclusive<u8>, dice: &mut Dice) -> Attributes {
    let mut attributes = Attributes::default();
    for &attribute in Attribute::VARIANTS {
        attributes[attribute] = dice.random_range(levels.clone());
    }
    attributes
}

fn random_plan(squad_size: usize, dice: &mut Dice) -> Plan {
    let orders = [
        Order::Substitute {
            off: dice.random_range(0..ON_PITCH),
            on: dice.random_range(0..squad_size),
        },
        Order::Role { slot: dice.random_range(0..squad_size), role: pick(Role::VARIANTS, dice) },
        Order::Slider { slider: pick(Slider::VARIANTS, dice), level: dice.random_range(LEVELS) },
        Order::Formation(pick(&Formation::NAMED, dice).1),
    ];
    let score = dice.random::<bool>().then(|| pick(Standing::VARIANTS, dice));
    Plan {
        when: Condition { minute: dice.random_range(0.0..10.0), score },
        orders: vec![pick(&orders, dice)],
    }
}
