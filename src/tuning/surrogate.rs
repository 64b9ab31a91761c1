//! The terms from which a setup's goal margin is estimated.

use strum::VariantArray;

use super::Setup;
use crate::model::{Formation, Marking, Slider, Team};

/// How much each kind of term is expected to matter, as a share of one match's luck. A small figure
/// holds a term near zero until many matches speak for it.
const SLOPE: f64 = 0.2;
const HUMP: f64 = 0.15;
const KINK: f64 = 0.06;
const INTERPLAY: f64 = 0.06;
const SHAPE: f64 = 0.1;
const MARKING: f64 = 0.1;
const STARTER: f64 = 0.06;
const BALANCE: f64 = 0.04;
pub(super) const OPPONENT: f64 = 2.0;

/// Each term's value for a setup, and how much it is expected to matter.
pub(super) fn terms(setup: Setup, team: &Team, mut term: impl FnMut(f64, f64)) {
    let lean = |&slider: &Slider| f64::from(setup.tactics[slider]) / 50.0 - 1.0;
    for (index, x) in Slider::VARIANTS.iter().map(lean).enumerate() {
        // Legendre's polynomials, of which none can stand in for another.
        term(x, SLOPE);
        term(1.5 * x * x - 0.5, HUMP);
        term((2.5 * x * x - 1.5) * x, KINK);
        Slider::VARIANTS[..index].iter().for_each(|other| term(x * lean(other), INTERPLAY));
    }
    let name = setup.formation.name();
    for known in Formation::NAMED.map(|(name, _)| Some(name)).into_iter().chain([None]) {
        term(f64::from(known == name), SHAPE);
    }
    term(f64::from(setup.tactics.marking == Marking::Man), MARKING);
    for slot in 0..team.players.len() {
        term(f64::from(setup.starters.contains(&slot)), STARTER);
    }
    // Four forwards are not four times as good as one.
    let attack = |starters: [usize; _]| starters.map(|slot| team.players[slot].role as i8);
    let tilt = attack(setup.starters).iter().sum::<i8>() - attack(team.starters).iter().sum::<i8>();
    term(f64::from(tilt), BALANCE);
    term(f64::from(tilt * tilt) / 4.0, BALANCE);
}
