//! The screens around a match.

mod help;
mod library;
mod options;
mod setup;
mod title;

pub use help::Help;
pub use options::Options;
pub use setup::Setup;
pub use title::Title;
