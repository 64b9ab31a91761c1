//! Saved seasons and the rating ladder. What they show is decided in `competition::season`, and
//! kept by `store::season`.

mod bracket;
mod entry;
mod fixtures;
mod honours;
mod hub;
mod ladder;
mod list;
mod overview;
mod stake;
mod standings;
mod team;
mod terms;
mod tie;

pub use ladder::rate_friendly;
pub use list::SeasonList;
pub use stake::Stake;

use super::screen::App;
use crate::competition::Stage;
use crate::competition::season::Season;
use crate::store::season::SeasonFile;

/// What a tap on one of a season's pages asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wish {
    /// The result of this fixture.
    Result(usize),
    /// The squad page of this club.
    Squad(usize),
}

fn pass_on_warnings(file: &mut SeasonFile, app: &mut App) {
    file.warnings.drain(..).for_each(|warning| app.notices.report(format_args!("{warning}.")));
}

/// Changes a season, or says why that could not be saved.
fn amend<T>(
    file: &mut SeasonFile,
    app: &mut App,
    change: impl FnOnce(&mut Season) -> T,
) -> Option<T> {
    let report = |why: &_| app.notices.report(format_args!("The season is not changed: {why}"));
    file.amend(change).inspect_err(report).ok()
}

/// For where there is little room.
fn short_name(stage: Stage) -> String {
    match stage {
        Stage::Upper(round) => format!("Upper round {round}"),
        Stage::Lower(round) => format!("Lower round {round}"),
        Stage::ThirdPlace => "Third place".to_owned(),
        stage => stage.to_string(),
    }
}

fn ordinal(place: usize) -> String {
    let ending = match (place % 10, place % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// How a club stands, in a few words.
fn standing_of(season: &Season, club: usize) -> String {
    let row = season.table().into_iter().flatten().find(|row| row.team == club);
    let form = season.form(club);
    match (season.places()[club], row) {
        (Some(1), _) => "Champions".to_owned(),
        (Some(place), _) => format!("Finished {}", ordinal(place)),
        (None, Some(_)) if form.is_empty() => "Yet to play".to_owned(),
        (None, Some(row)) => format!("{} · {} pts", ordinal(row.place), row.points),
        (None, None) => {
            match form.iter().filter(|&&end| end == crate::model::Standing::Behind).count() {
                _ if form.is_empty() => format!("Seeded {}", ordinal(club + 1)),
                0 => "Unbeaten".to_owned(),
                1 => "One defeat".to_owned(),
                _ => "Playing for third".to_owned(),
            }
        }
    }
}
