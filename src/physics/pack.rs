//! Bodies laid out for vector instructions.

use crate::model::{Body, Lanes, Points};

/// One side's five bodies, a lane each. The spare lanes stay zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pack {
    pub at: Points,
    pub velocity: Points,
    pub heading: Points,
    pub spin: Lanes,
}

impl Pack {
    #[inline]
    pub fn get(&self, index: usize) -> Body {
        Body {
            at: self.at.get(index),
            velocity: self.velocity.get(index),
            heading: self.heading.get(index),
            spin: self.spin.as_array()[index],
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, body: &Body) {
        self.at.set(index, body.at);
        self.velocity.set(index, body.velocity);
        self.heading.set(index, body.heading);
        self.spin.as_mut_array()[index] = body.spin;
    }
}
