//! What each side wears, so that all four shirts on the pitch can be told apart.

use std::sync::Arc;

use glam::Vec3;

use crate::model::{Colour, Kit, PerSide, Post, Side, Team};

const WHITE: Colour = [245, 245, 245];
const BLACK: Colour = [24, 26, 32];
const KEEPER_SHIRTS: [Colour; 6] =
    [[250, 224, 40], [255, 92, 184], [60, 224, 235], [255, 136, 24], [150, 96, 245], BLACK];
/// Shirts that differ by less than this clash. Black and white differ by 1.
const CLASH: f32 = 0.3;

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
    let away = [own, change(own.shorts)]
        .into_iter()
        .find(|kit| difference(kit.shirt, home.shirt) >= CLASH)
        .unwrap_or(change(ink_on(home.shirt)));

    let mut worn = vec![home.shirt, away.shirt];
    PerSide::new(home, away).map(|outfield| {
        let nearest =
            |shirt| worn.iter().map(|&other| difference(shirt, other)).fold(CLASH, f32::min);
        // Of shirts that are distinct enough, the first in the list wins.
        let choices = KEEPER_SHIRTS.into_iter().rev();
        let shirt = choices.max_by(|&a, &b| nearest(a).total_cmp(&nearest(b))).unwrap_or(BLACK);
        worn.push(shirt);
        Strip { outfield, keeper: Kit { shirt, shorts: BLACK } }
    })
}

/// Black or white, whichever is easier to read on a colour.
pub fn ink_on(colour: Colour) -> Colour {
    if channels(colour).dot(Vec3::new(0.3, 0.59, 0.11)) > 0.55 { BLACK } else { WHITE }
}

/// Weighted as the eye weighs the three channels.
fn difference(a: Colour, b: Colour) -> f32 {
    let gap = channels(a) - channels(b);
    (gap * gap).dot(Vec3::new(0.3, 0.45, 0.25)).sqrt()
}

fn channels(colour: Colour) -> Vec3 {
    Vec3::from(colour.map(f32::from)) / 255.0
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::model::Dice;

    fn dress(kits: PerSide<Kit>) -> PerSide<Strip> {
        strips(&kits.map(|kit| Arc::new(Team { kit, ..Team::plain("Club") })))
    }

    #[test]
    fn visitors_keep_a_kit_that_does_not_clash() {
        let navy = Kit { shirt: [0, 0, 128], shorts: WHITE };
        assert_eq!(dress(PerSide::new(Kit::default(), navy))[Side::Away].outfield, navy);
    }

    #[test]
    fn any_two_kits_give_four_distinct_shirts() {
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
            let shirts =
                [home.outfield, away.outfield, home.keeper, away.keeper].map(|kit| kit.shirt);
            for keeper in 2..4 {
                for other in 0..keeper {
                    assert!(difference(shirts[keeper], shirts[other]) > CLASH * 0.75, "{kits:?}");
                }
            }
        }
    }
}
