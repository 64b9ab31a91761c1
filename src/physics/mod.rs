//! Wheels, ball and contacts: one tick of motion, with no idea of football.

mod ball;
mod boundary;
mod contact;
mod drive;
mod outline;
mod pack;
mod push;

pub use ball::{Flight, Obstacle, Struck, advance_ball, heads_for_goal, launch};
pub use contact::{Bump, any_contact, separate_bodies};
pub use drive::{Drive, Steering};
pub use outline::{Outline, Overlap};
pub use pack::Pack;
pub use push::push_ball;
