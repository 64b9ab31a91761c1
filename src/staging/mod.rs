//! The training ground without its screen: setting a scene out, and running it many times.
//!
//! A scene is a [`Tableau`](crate::model::Tableau), and `formats` has its file. Nothing here gives
//! out what its players learn.

mod board;
mod edit;
mod readings;
mod rehearsal;
mod sources;

pub use board::Board;
pub use edit::{Edit, Piece};
pub use readings::readings;
pub use rehearsal::{Rehearsal, Tally};
pub use sources::{fresh, goal_disallowed, moment_of};
