//! A season's front page: the next match, training, and how things stand.

use super::{Wish, amend, fixtures, honours, standing_of, standings};
use crate::app::egui::{Align, Rect, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::screen::App;
use crate::app::theme::{FAINT, GOLD, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, knobs, layout};
use crate::competition::season::{Season, Sparring};
use crate::model::Side;
use crate::store::season::SeasonFile;

/// Of the table, around the coach's club.
const ROWS_SHOWN: usize = 8;
/// Of a week's fixtures, starting with the coach's own.
const FIXTURES_SHOWN: usize = 6;

pub fn show(ui: &mut Ui, file: &mut SeasonFile, app: &mut App) -> Option<Wish> {
    let (season, mut wish) = (file.season().clone(), None);
    layout::side_by_side(ui, |ui, half| {
        let wished = match half {
            0 if season.is_over() => {
                honours::show(ui, &season);
                show_squad_button(ui, &season)
            }
            0 => {
                show_next_match(ui, &season);
                let result = show_last_result(ui, &season);
                show_training(ui, file, app);
                show_squad_button(ui, &season).or(result)
            }
            _ => show_others(ui, &season),
        };
        wish = wished.or(wish);
    });
    wish
}

fn show_next_match(ui: &mut Ui, season: &Season) {
    let own = season.own();
    let Some(fixture) = season.next_for(own).map(|number| season.fixtures()[number]) else {
        widgets::heading(ui, "You have played your last match", "");
        return widgets::card(ui, |ui| {
            let place = widgets::row(ui, 124.0);
            draw_club(ui, place, season, own);
        });
    };
    widgets::heading(ui, "Next match", &fixture.stage.to_string());
    widgets::card(ui, |ui| {
        let room = widgets::row(ui, 124.0);
        widgets::text(
            ui,
            room.with_max_y(room.top() + 56.0),
            Align::Center,
            "v",
            bold(20.0),
            FAINT,
        );
        for (side, place) in Side::BOTH.into_iter().zip(layout::columns(room, 2)) {
            match fixture.teams[side] {
                Some(club) => draw_club(ui, place, season, club),
                None => drop(widgets::text(
                    ui,
                    place,
                    Align::Center,
                    "To be decided",
                    plain(16.0),
                    FAINT,
                )),
            }
        }
        if let Some(&rival) = fixture.teams.iter().flatten().find(|&&club| club != own) {
            ui.vertical_centered(|ui| {
                widgets::paragraph(ui, &clubs::style_of(season.team(rival), 3), FAINT)
            });
        }
    });
}

fn draw_club(ui: &Ui, place: Rect, season: &Season, club: usize) {
    let line = |top: f32, height: f32| {
        Rect::from_min_size(place.min + vec2(0.0, top), vec2(place.width(), height))
    };
    let (team, ink) = (season.team(club), if club == season.own() { GOLD } else { TEXT });
    widgets::shirt(ui, line(0.0, 56.0), team.kit, None);
    widgets::fitted(ui, line(56.0, 26.0), Align::Center, &team.name, 20.0, ink);
    widgets::text(
        ui,
        line(82.0, 20.0),
        Align::Center,
        &standing_of(season, club),
        plain(15.0),
        FAINT,
    );
    standings::draw_form(ui, line(104.0, 20.0), &season.form(club));
}

fn show_last_result(ui: &mut Ui, season: &Season) -> Option<Wish> {
    let last =
        season.results().iter().rposition(|result| result.standing(season.own()).is_some())?;
    widgets::heading(ui, "Last match", "Tap a result to watch it");
    ui.push_id("last match", |ui| fixtures::show_grid(ui, season, vec![last])).inner
}

fn show_training(ui: &mut Ui, file: &mut SeasonFile, app: &mut App) {
    let (season, mut sparring) = (file.season(), file.season().sparring);
    if season.terms().practice == 0 || season.next_for(season.own()).is_none() {
        return;
    }
    widgets::heading(ui, "Train against", &format!("{} matches a week", season.terms().practice));
    let label = |sparring| match sparring {
        Sparring::AllInTurn => "All in turn".to_owned(),
        Sparring::NextOpponent => "Next opponent".to_owned(),
    };
    if knobs::pick(ui, &[Sparring::AllInTurn, Sparring::NextOpponent], 2, &mut sparring, label) {
        amend(file, app, |season| season.sparring = sparring);
    }
}

fn show_squad_button(ui: &mut Ui, season: &Season) -> Option<Wish> {
    ui.add_space(4.0);
    let place = widgets::target_row(ui);
    let is_tapped = widgets::icon_button(ui, place, Icon::Shirt, "Form and habits", Tone::Plain);
    is_tapped.then_some(Wish::Squad(season.own()))
}

/// The part of the table that the coach is in, or a cup's latest round.
fn show_others(ui: &mut Ui, season: &Season) -> Option<Wish> {
    if let Some(table) = season.table() {
        let own =
            table.iter().position(|row| row.team == season.own()).filter(|_| !season.is_over());
        let first = own
            .unwrap_or(0)
            .saturating_sub(ROWS_SHOWN / 2)
            .min(table.len().saturating_sub(ROWS_SHOWN));
        return standings::show_table(
            ui,
            season,
            &table[first..table.len().min(first + ROWS_SHOWN)],
        );
    }
    let (weeks, mut wish) = (season.weeks(), None);
    let now = season.week_of(season.results().len()).map_or(weeks.len() - 1, |(week, _)| week);
    for week in weeks[now.saturating_sub(if season.is_over() { 2 } else { 1 })..=now].iter().rev() {
        let mut numbers: Vec<usize> = week.clone().collect();
        numbers.sort_by_key(|&number| season.fixtures()[number].side_of(season.own()).is_none());
        numbers.truncate(FIXTURES_SHOWN);
        let aside = if week.len() > FIXTURES_SHOWN {
            format!("{FIXTURES_SHOWN} of {}", week.len())
        } else {
            String::new()
        };
        widgets::heading(ui, &season.fixtures()[week.start].stage.to_string(), &aside);
        wish = fixtures::show_grid(ui, season, numbers).or(wish);
    }
    wish
}
