//! `touchline schema`.

use std::io::Write;

use super::Failure;
use crate::formats::{rules_schema, team_schema};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The kind of file
    #[arg(value_enum, default_value = "team")]
    of: Kind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Team,
    Rules,
}

pub(super) fn run(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let schema = match options.of {
        Kind::Team => team_schema(),
        Kind::Rules => rules_schema(),
    };
    Ok(writeln!(out, "{schema:#}")?)
}
