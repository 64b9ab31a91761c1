//! Substitutions that a coach has lined up and not yet made.

use crate::engine::Match;
use crate::model::{Order, Refusal, Side, Squad};

/// Nobody is in two of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes(Vec<Order>);

impl Changes {
    /// Lines up a swap of two slots, given in either order, in place of any change that has either.
    /// What the laws would refuse after the others is refused now, and leaves the queue as it was.
    pub fn add(&mut self, game: &Match, side: Side, pair: [usize; 2]) -> Result<(), Refusal> {
        let mut wanted = self.clone();
        pair.into_iter().for_each(|slot| wanted.withdraw(slot));
        wanted.0.push(swap(game.squad(side), pair));
        wanted.check(game, side)?;
        *self = wanted;
        Ok(())
    }

    /// Whether all of them would be carried out now.
    pub fn check(&self, game: &Match, side: Side) -> Result<(), Refusal> {
        let mut rehearsal = game.clone();
        self.0.iter().try_for_each(|&order| rehearsal.order(side, order))
    }

    pub fn withdraw(&mut self, slot: usize) {
        self.0.retain(|&order| partner_in(order, slot).is_none());
    }

    /// Forgets those that a plan has overtaken, by moving one of their players.
    pub fn keep_up_with(&mut self, squad: &Squad) {
        self.0.retain(|order| {
            matches!(*order, Order::Substitute { off, on }
                if squad.post_of(off).is_some() && squad.post_of(on).is_none())
        });
    }

    /// Whom a player is to change places with.
    pub fn partner_of(&self, slot: usize) -> Option<usize> {
        self.0.iter().find_map(|&order| partner_in(order, slot))
    }

    pub fn orders(&self) -> &[Order] {
        &self.0
    }
}

/// Whichever of the two is on the pitch comes off.
pub fn swap(squad: &Squad, [a, b]: [usize; 2]) -> Order {
    let [off, on] = if squad.post_of(a).is_some() { [a, b] } else { [b, a] };
    Order::Substitute { off, on }
}

fn partner_in(order: Order, slot: usize) -> Option<usize> {
    match order {
        Order::Substitute { off, on } if off == slot => Some(on),
        Order::Substitute { off, on } if on == slot => Some(off),
        _ => None,
    }
}
