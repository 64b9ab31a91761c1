//! The figures that a good, fair, coachable match must show, measured over many matches.

mod coaching;
mod fairness;
mod football;
mod foresight;
mod learning;
mod play_meter;
mod recognition;
mod survey;
mod teams;

use std::io;

pub use fairness::ends_soundly;
pub use survey::{Band, Row, Survey};
pub use teams::{any_legal_team, ordinary_team};

/// Takes each row as it is settled, and may stop the survey.
pub type Sink<'a> = &'a mut dyn FnMut(Row) -> io::Result<()>;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Table {
    Football,
    Fairness,
    Attributes,
    Sliders,
    Clubs,
    Learning,
    Forecasts,
    Advice,
}

impl Table {
    /// Those about the football. The assistant's two take longer than all of these together.
    pub const USUAL: &[Table] = &[
        Table::Football,
        Table::Fairness,
        Table::Attributes,
        Table::Sliders,
        Table::Clubs,
        Table::Learning,
    ];
    pub fn title(self) -> &'static str {
        match self {
            Table::Football => "It looks like football",
            Table::Fairness => "It is fair",
            Table::Attributes => "Every attribute matters, and so does the bench",
            Table::Sliders => "Every slider matters",
            Table::Clubs => "No tactic beats all",
            Table::Learning => "Learning is real",
            Table::Forecasts => "The chance of winning is true",
            Table::Advice => "The advice wins matches",
        }
    }

    /// Plays the table's matches, and hands over each row as soon as it is settled.
    pub fn measure(self, survey: &Survey, found: Sink) -> io::Result<()> {
        match self {
            Table::Football => football::measure(survey, found),
            Table::Fairness => fairness::measure(survey, found),
            Table::Attributes => coaching::attributes(survey, found),
            Table::Sliders => coaching::sliders(survey, found),
            Table::Clubs => coaching::clubs(survey, found),
            Table::Learning => learning::measure(survey, found),
            Table::Forecasts => foresight::forecasts(survey, found),
            Table::Advice => foresight::advice(survey, found),
        }
    }
}
