//! The screens around a match.

mod help;
mod library;
mod offer;
mod options;
mod register;
mod setup;
mod title;

pub use help::Help;
pub use offer::Offer;
pub use options::Options;
pub use setup::{Setup, prepare};
pub use title::Title;
