//! Wheels, ball and contacts: one tick of motion, with no idea of football.

mod ball;
mod boundary;
mod contact;
mod drive;

pub use ball::{Flight, Obstacle, Struck, advance_ball, heads_for_goal, launch};
pub use contact::{Bump, separate_bodies};
pub use drive::{Drive, SetPoints};
