//! Changes that have clearly helped in the futures, and what they are worth now.

use super::odds::Rates;
use crate::assistant::Advice;
use crate::matchday::Matchday;
use crate::model::{Order, PerSide, Side};
use crate::tuning::{Change, Setting, Setup};

/// The least rise in the chance of winning that is worth a word.
const WORTH_A_WORD: f32 = 0.03;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    NothingHelpsClearly,
    Change(Tip),
}

/// Changes that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub side: Side,
    /// The greatest first. There is at least one.
    pub changes: Vec<Change>,
    /// What they add to each side's scoring.
    pub lift: Rates,
    /// Those that they were tested in.
    pub futures: u32,
}

impl Tip {
    /// There is none once the match has moved on: if the side has changed any of the same things,
    /// or the score and the clock leave little to gain.
    pub fn advice(&self, matchday: &Matchday, rates: Rates) -> Option<Advice> {
        let game = matchday.game();
        let (squad, gain) = (game.squad(self.side), self.gain(matchday, rates));
        let orders: Vec<_> = self.changes.iter().map(|it| order_for(it.from, it.to)).collect();
        let is_as_it_was =
            |change: &Change| Setup::on_the_pitch(squad).settings().any(|now| now == change.from);
        let still_holds = self.changes.iter().all(is_as_it_was)
            && orders.iter().all(|&order| game.check(self.side, order).is_ok());
        let headline = match self.changes[0] {
            Change { from, to: to @ Setting::Starter { .. }, .. } => {
                format!("{} for {}", to.value(&squad.team), from.value(&squad.team))
            }
            change => change.meaning()[..1].to_uppercase() + &change.meaning()[1..],
        };
        let reason = format!(
            "I played the rest out {} times. This adds about {:.0} points to our chance of winning.",
            self.futures,
            gain * 100.0
        );
        (still_holds && gain >= WORTH_A_WORD).then_some(Advice { headline, reason, orders })
    }

    /// In the chance of winning, from 0 to 1.
    pub fn gain(&self, matchday: &Matchday, rates: Rates) -> f32 {
        let lifted = Rates(PerSide::from_fn(|side| (rates.0[side] + self.lift.0[side]).max(0.0)));
        let chance = |rates: Rates| rates.odds_now(matchday).win[self.side];
        chance(lifted) - chance(rates)
    }
}

/// The order that changes one setting of a side to another of the same kind.
pub(super) fn order_for(from: Setting, to: Setting) -> Order {
    match (from, to) {
        (Setting::Starter { slot: off, .. }, Setting::Starter { slot: on, .. }) => {
            Order::Substitute { off, on }
        }
        (_, Setting::Formation(formation)) => Order::Formation(formation),
        (_, Setting::Slider(slider, level)) => Order::Slider { slider, level },
        (_, Setting::Marking(marking)) => Order::Marking(marking),
        (_, Setting::Starter { .. }) => unreachable!("a starter replaces a starter"),
    }
}
