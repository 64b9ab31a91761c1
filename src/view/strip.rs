//! What each side wears, so that all four shirts on the pitch can be told apart, also by
//! a viewer who is colour-blind.

use std::sync::{Arc, LazyLock};

use csscolorparser::Color;
use glam::{Mat3, Vec3};

use crate::model::{Colour, Kit, PerSide, Post, Side, Team};

const WHITE: Colour = [245, 245, 245];
const BLACK: Colour = [24, 26, 32];
const KEEPER_SHIRTS: [Colour; 9] = [
    [250, 224, 40],
    [60, 224, 235],
    [255, 92, 184],
    [255, 136, 24],
    [150, 96, 245],
    [30, 60, 220],
    [140, 24, 40],
    BLACK,
    WHITE,
];
/// Shirts that differ by less than this clash. Black and white differ by 1.
const CLASH: f32 = 0.2;
/// Keepers also have gloves, sleeves and a place of their own to be known by.
const KEEPER_CLASH: f32 = 0.16;
/// A brightness, out of 255.
const DARKEST_ON_A_PAGE: f32 = 95.0;

/// What is left of linear red, green and blue, row by row, to a viewer with usual sight and to one
/// without red, green or blue cones. The figures are those of Machado, Oliveira and Fernandes.
const SIGHTS: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// A colour as each of the [`SIGHTS`] has it, in Oklab, where distance is visible difference.
#[derive(Clone, Copy)]
struct Look([Vec3; 4]);

impl Look {
    fn of([red, green, blue]: Colour) -> Look {
        let linear = Vec3::from_slice(&Color::from_rgba8(red, green, blue, 255).to_linear_rgba());
        Look(SIGHTS.map(|rows| {
            let seen = Mat3::from_cols_array_2d(&rows).transpose() * linear;
            let Vec3 { x, y, z } = seen.clamp(Vec3::ZERO, Vec3::ONE);
            Vec3::from_slice(&Color::from_linear_rgba(x, y, z, 1.0).to_oklaba())
        }))
    }

    /// To the viewer who finds the two most alike.
    fn difference(self, other: Look) -> f32 {
        self.0.into_iter().zip(other.0).map(|(a, b)| a.distance(b)).fold(f32::INFINITY, f32::min)
    }
}

static KEEPER_LOOKS: LazyLock<[Look; 9]> = LazyLock::new(|| KEEPER_SHIRTS.map(Look::of));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    pub outfield: Kit,
    pub keeper: Kit,
}

impl Strip {
    pub fn worn_at(&self, post: Post) -> Kit {
        if post.is_keeper() { self.keeper } else { self.outfield }
    }
}

/// The home side always wears its own kit. The visitors change if they must.
pub fn strips(teams: &PerSide<Arc<Team>>) -> PerSide<Strip> {
    let (home, own) = (teams[Side::Home].kit, teams[Side::Away].kit);
    // All one colour: a kit turned upside down would still look like the home side's.
    let change = |shirt| Kit { shirt, shorts: shirt };
    let home_look = Look::of(home.shirt);
    let choices = [own, change(own.shorts), change(WHITE), change(BLACK)];
    let away = first_distinct(choices.map(|kit| (kit, Look::of(kit.shirt))), &[home_look], CLASH);

    let mut worn = vec![home_look, away.1];
    PerSide::new(home, away.0).map(|outfield| {
        let choices = KEEPER_SHIRTS.into_iter().zip(*KEEPER_LOOKS);
        let (shirt, look) = first_distinct(choices, &worn, KEEPER_CLASH);
        worn.push(look);
        Strip { outfield, keeper: Kit { shirt, shorts: BLACK } }
    })
}

/// The colours that stand for the sides on a dark page: their shirts, made paler where they would
/// vanish into it or into each other.
pub fn chart_colours(strips: &PerSide<Strip>) -> PerSide<Colour> {
    let shirts = strips.map(|strip| strip.outfield.shirt);
    let paled = |shirt: Colour, to: f32| {
        let share = ((to - brightness(shirt)) / (256.0 - brightness(shirt))).max(0.0);
        shirt.map(|channel| channel + (f32::from(255 - channel) * share) as u8)
    };
    let mut colours = shirts.map(|shirt| paled(shirt, DARKEST_ON_A_PAGE));
    let paler = shirts.map(brightness).leader().unwrap_or(Side::Home);
    let choices = [DARKEST_ON_A_PAGE, 150.0, 200.0, 250.0].map(|to| paled(shirts[paler], to));
    let other = [Look::of(colours[paler.other()])];
    colours[paler] =
        first_distinct(choices.map(|colour| (colour, Look::of(colour))), &other, KEEPER_CLASH).0;
    colours
}

/// The first choice that is at least `enough` unlike all that is worn, or else the least alike.
fn first_distinct<T>(
    choices: impl IntoIterator<Item = (T, Look)>,
    worn: &[Look],
    enough: f32,
) -> (T, Look) {
    let shortfall =
        |look: Look| worn.iter().map(|&other| enough - look.difference(other)).fold(0.0, f32::max);
    choices
        .into_iter()
        .min_by(|a, b| shortfall(a.1).total_cmp(&shortfall(b.1)))
        .expect("there is a choice")
}

/// Black or white, whichever is easier to read on a colour.
pub fn ink_on(colour: Colour) -> Colour {
    if brightness(colour) > 140.0 { BLACK } else { WHITE }
}

fn brightness(colour: Colour) -> f32 {
    Vec3::from(colour.map(f32::from)).dot(Vec3::new(0.3, 0.59, 0.11))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::model::Dice;

    fn dress(kits: PerSide<Kit>) -> PerSide<Strip> {
        strips(&kits.map(|kit| Arc::new(Team { kit, ..Team::plain("Club") })))
    }

    fn difference(a: Colour, b: Colour) -> f32 {
        Look::of(a).difference(Look::of(b))
    }

    #[test]
    fn visitors_change_for_a_clash_that_only_the_colour_blind_see() {
        let kit = |shirt| Kit { shirt, shorts: WHITE };
        let red_and_green = ([215, 38, 61], [31, 122, 61]);
        let blue_and_purple = ([20, 70, 220], [140, 40, 200]);
        for (home, away) in [red_and_green, blue_and_purple] {
            let worn = dress(PerSide::new(kit(home), kit(away)))[Side::Away].outfield;
            assert_eq!(worn.shirt, WHITE, "{home:?} against {away:?}");
        }
    }

    #[test]
    fn visitors_keep_a_kit_that_does_not_clash() {
        let navy = Kit { shirt: [0, 0, 128], shorts: WHITE };
        assert_eq!(dress(PerSide::new(Kit::default(), navy))[Side::Away].outfield, navy);
    }

    #[test]
    fn any_two_kits_give_four_shirts_that_every_viewer_can_tell_apart() {
        let mut dice = Dice::seed_from_u64(1);
        for round in 0..2000 {
            let mut kits =
                PerSide::from_fn(|_| Kit { shirt: dice.random(), shorts: dice.random() });
            if round % 2 == 0 {
                kits[Side::Away] = kits[Side::Home];
            }
            let strips = dress(kits);
            let (home, away) = (strips[Side::Home], strips[Side::Away]);
            assert_eq!(home.outfield, kits[Side::Home]);
            assert!(difference(home.outfield.shirt, away.outfield.shirt) >= CLASH, "{kits:?}");
            let chart = chart_colours(&strips);
            assert!(
                difference(chart[Side::Home], chart[Side::Away]) > KEEPER_CLASH * 0.75,
                "{kits:?}"
            );
            assert!(chart.iter().all(|&colour| brightness(colour) > DARKEST_ON_A_PAGE - 2.0));
            let shirts =
                [home.outfield, away.outfield, home.keeper, away.keeper].map(|kit| kit.shirt);
            for keeper in 2..4 {
                for other in 0..keeper {
                    assert!(
                        difference(shirts[keeper], shirts[other]) > KEEPER_CLASH * 0.75,
                        "{kits:?}"
                    );
                }
            }
        }
    }
}
