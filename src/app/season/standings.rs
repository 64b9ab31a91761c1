//! The league table and the top scorers.

use super::Wish;
use crate::app::clubs;
use crate::app::egui::{Align, Color32, Rect, Ui, Vec2, vec2};
use crate::app::layout::{take_left, take_right};
use crate::app::theme::{BAD, CARD, FAINT, GOLD, GOOD, NIGHT, ROUNDING, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::competition::Row;
use crate::competition::season::Season;
use crate::model::{Kit, Standing};

const FORM_SHOWN: usize = 5;
const FORM_WIDTH: f32 = 108.0;
const SCORERS_SHOWN: usize = 25;

/// A column of figures: its heading, its width, and how wide a table must be to have it.
pub struct Column(pub &'static str, pub f32, pub f32);

/// One line of a table: a place, a club or a player, and figures on the right.
pub struct Line<'a> {
    pub place: usize,
    pub face: (Kit, &'a str, &'a str),
    pub is_own: bool,
}

/// Returns the room that is left of the headings.
pub fn show_headings(ui: &mut Ui, columns: &[Column]) -> Rect {
    let mut room = widgets::row(ui, 22.0).shrink2(vec2(8.0, 0.0));
    let headings: Vec<_> = columns.iter().map(|column| column.0.to_owned()).collect();
    draw_figures(ui, &mut room, columns, &headings, FAINT);
    room
}

/// The last figure is the one that counts.
fn draw_figures(ui: &Ui, room: &mut Rect, columns: &[Column], figures: &[String], ink: Color32) {
    let whole = room.width();
    let cells = columns.iter().zip(figures).rev().filter(|(column, _)| whole >= column.2);
    for (nth, (column, figure)) in cells.enumerate() {
        let font = if ink == FAINT {
            bold(14.0)
        } else if nth == 0 {
            bold(17.0)
        } else {
            plain(16.0)
        };
        widgets::text(ui, take_right(room, column.1), Align::Center, figure, font, ink);
    }
}

impl Line<'_> {
    /// Returns the room for its name, for the caller to share before [`Line::draw_name`].
    pub fn draw_figures(
        &self,
        ui: &Ui,
        place: Rect,
        columns: &[Column],
        figures: &[String],
    ) -> Rect {
        let mut room = place.shrink2(vec2(8.0, 3.0));
        draw_figures(ui, &mut room, columns, figures, self.ink());
        widgets::text(
            ui,
            take_left(&mut room, 22.0),
            Align::Center,
            &self.place.to_string(),
            bold(16.0),
            FAINT,
        );
        room
    }

    pub fn draw_name(&self, ui: &Ui, room: Rect) {
        clubs::draw_name(ui, room, self.face, self.ink());
    }

    /// For a line that is not a button.
    pub fn show(&self, ui: &mut Ui, columns: &[Column], figures: &[String]) {
        let place = widgets::row(ui, if self.face.2.is_empty() { 44.0 } else { 52.0 });
        if ui.is_rect_visible(place) {
            ui.painter().rect_filled(place, ROUNDING, CARD);
            self.draw_name(ui, self.draw_figures(ui, place, columns, figures));
        }
    }

    fn ink(&self) -> Color32 {
        if self.is_own { GOLD } else { TEXT }
    }
}

pub fn show_table(ui: &mut Ui, season: &Season, rows: &[Row]) -> Option<Wish> {
    const COLUMNS: [Column; 7] = [
        Column("P", 22.0, 0.0),
        Column("W", 24.0, 440.0),
        Column("D", 24.0, 440.0),
        Column("L", 24.0, 440.0),
        Column("Goals", 68.0, 560.0),
        Column("+/-", 38.0, 0.0),
        Column("Pts", 40.0, 0.0),
    ];
    let (mut headings, mut wish) = (show_headings(ui, &COLUMNS), None);
    let has_form = headings.width() > 400.0;
    if has_form {
        widgets::text(
            ui,
            take_right(&mut headings, FORM_WIDTH),
            Align::Center,
            "Form",
            bold(14.0),
            FAINT,
        );
    }
    for row in rows {
        let (place, team) = (widgets::target_row(ui), season.team(row.team));
        if widgets::blank_button(ui, place, &format!("Club {}", row.team), Tone::Quiet).0 {
            wish = Some(Wish::Squad(row.team));
        }
        let [played, won, drawn, lost, points] =
            [row.played(), row.won, row.drawn, row.lost, row.points]
                .map(|figure| figure.to_string());
        let goals = format!("{}–{}", row.goals_for, row.goals_against);
        let difference = if row.goal_difference() == 0 {
            "0".to_owned()
        } else {
            format!("{:+}", row.goal_difference())
        };
        let line = Line {
            place: row.place,
            face: (team.kit, &team.name, ""),
            is_own: row.team == season.own(),
        };
        let mut room = line.draw_figures(
            ui,
            place,
            &COLUMNS,
            &[played, won, drawn, lost, goals, difference, points],
        );
        if has_form {
            draw_form(ui, take_right(&mut room, FORM_WIDTH), &season.form(row.team));
        }
        line.draw_name(ui, room);
    }
    wish
}

/// The latest results as lettered chips, in the middle of `room`.
pub fn draw_form(ui: &Ui, room: Rect, form: &[Standing]) {
    let latest = &form[form.len().saturating_sub(FORM_SHOWN)..];
    for (nth, end) in latest.iter().enumerate() {
        let (letter, fill) = match end {
            Standing::Ahead => ("W", GOOD),
            Standing::Level => ("D", FAINT),
            Standing::Behind => ("L", BAD),
        };
        let offset = (nth as f32 - (latest.len() - 1) as f32 * 0.5) * 21.0;
        let chip = Rect::from_center_size(room.center() + vec2(offset, 0.0), Vec2::splat(19.0));
        ui.painter().rect_filled(chip, 4.0, fill);
        widgets::text(ui, chip, Align::Center, letter, bold(14.0), NIGHT);
    }
}

pub fn show_scorers(ui: &mut Ui, season: &Season) {
    const COLUMNS: [Column; 2] = [Column("Assists", 52.0, 0.0), Column("Goals", 42.0, 0.0)];
    let scorers = season.top_scorers();
    if scorers.is_empty() {
        return widgets::card(ui, |ui| widgets::paragraph(ui, "Nobody has scored yet.", FAINT));
    }
    show_headings(ui, &COLUMNS);
    for (nth, scorer) in scorers.iter().enumerate() {
        let (team, is_own) = (season.team(scorer.club), scorer.club == season.own());
        if nth < SCORERS_SHOWN || is_own {
            let place = 1 + scorers.partition_point(|other| other.goals > scorer.goals);
            let line = Line { place, face: (team.kit, &scorer.name, &team.name), is_own };
            line.show(
                ui,
                &COLUMNS,
                &[scorer.assists, scorer.goals].map(|figure| figure.to_string()),
            );
        }
    }
}
