//! A player's table as a picture: a row for each situation, and a column for each tactic.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use crate::app::egui::epaint::TextShape;
use crate::app::egui::text::LayoutJob;
use crate::app::egui::{Align, Align2, Color32, Rect, Sense, Ui, Vec2, pos2, vec2};
use crate::app::host::IS_BROWSER;
use crate::app::icons::Icon;
use crate::app::layout::{Shape, take_left};
use crate::app::theme::{BAD, BUTTON, CARD, FAINT, GOOD, NIGHT, PANEL, TARGET, TEXT, bold, plain};
use crate::app::widgets::{self, sentence};
use crate::model::{Craft, Lesson, Role, Situation, Tactic};

const WIDEST_COLUMN: f32 = 96.0;
/// A narrower column has its heading on its side, and no figures.
const ROOMY_COLUMN: f32 = 60.0;

/// How a row's width is shared out.
struct Columns {
    tactics: Vec<Tactic>,
    label: f32,
    width: f32,
}

/// `lessons` are in the table's order. Tapping a row spells it out, and `open` remembers which.
pub fn show(ui: &mut Ui, role: Role, lessons: &[Lesson], open: &mut Option<Situation>) {
    widgets::heading(ui, "His table", "Tap a row to read it");
    let key = "Green is what he favours and red what he avoids, going by how much each try gained \
               or cost, and by what his team-mates have found. A percentage is how often it worked.";
    widgets::paragraph(ui, key, FAINT);
    let mut crafts: Vec<_> =
        lessons.chunk_by(|a, b| a.situation.craft() == b.situation.craft()).collect();
    let main_craft = match role {
        Role::Keeper => Craft::KeepingGoal,
        Role::Defender => Craft::Defending,
        Role::Midfielder | Role::Forward => Craft::OnTheBall,
    };
    crafts.sort_by_key(|craft| craft[0].situation.craft() != main_craft);
    for craft in crafts {
        ui.add_space(4.0);
        widgets::card(ui, |ui| show_craft(ui, craft, open));
    }
}

fn show_craft(ui: &mut Ui, lessons: &[Lesson], open: &mut Option<Situation>) {
    let tactics: BTreeSet<Tactic> = lessons.iter().map(|lesson| lesson.tactic).collect();
    let label = (ui.available_width() * 0.3).min(184.0);
    let width = ((ui.available_width() - label) / tactics.len() as f32).min(WIDEST_COLUMN);
    let columns = Columns { tactics: tactics.into_iter().collect(), label, width };
    columns.show_headings(ui, &words(lessons[0].situation.craft()));

    // A mouse needs less room than a finger. A large page may be on a tablet.
    let height = if Shape::of(ui.ctx()) == Shape::Roomy && !IS_BROWSER { 30.0 } else { TARGET };
    for row in lessons.chunk_by(|a, b| a.situation == b.situation) {
        let (situation, place) = (row[0].situation, widgets::row(ui, height));
        let is_open = *open == Some(situation);
        if widgets::target(ui, place, &situation.to_string(), Sense::CLICK).clicked() {
            *open = (!is_open).then_some(situation);
        }
        ui.painter().rect_filled(place, 4.0, if is_open { NIGHT } else { PANEL });
        let name = ui.painter().layout(words(situation), plain(14.0), TEXT, label - 8.0);
        let at =
            Align2::LEFT_CENTER.align_size_within_rect(name.size(), place.shrink2(vec2(6.0, 0.0)));
        ui.painter().galley(at.min, name, TEXT);
        for lesson in row {
            draw_cell(ui, columns.cell(place, lesson.tactic), lesson);
        }
        if is_open {
            spell_out(ui, row);
        }
    }
}

impl Columns {
    fn cell(&self, row: Rect, tactic: Tactic) -> Rect {
        let index = self.tactics.partition_point(|&other| other < tactic);
        let left = row.left() + self.label + self.width * index as f32;
        row.with_min_x(left).with_max_x(left + self.width)
    }

    fn show_headings(&self, ui: &mut Ui, corner: &str) {
        let is_upright = self.width >= ROOMY_COLUMN;
        let wrap = if is_upright { self.width - 2.0 } else { f32::INFINITY };
        let lay_out = |tactic| {
            let mut job = LayoutJob::simple(words(tactic), plain(14.0), FAINT, wrap);
            job.halign = if is_upright { Align::Center } else { Align::Min };
            ui.fonts(|fonts| fonts.layout_job(job))
        };
        let names: Vec<_> = self.tactics.iter().map(lay_out).collect();
        let extent = |size: Vec2| if is_upright { size.y } else { size.x };
        let place =
            widgets::row(ui, names.iter().map(|name| extent(name.size())).fold(22.0, f32::max));
        let heading = place.with_max_x(place.left() + self.label).with_min_y(place.bottom() - 22.0);
        widgets::text(ui, heading, Align::Min, corner, bold(16.0), TEXT);
        for (&tactic, name) in self.tactics.iter().zip(names) {
            let (foot, size) = (self.cell(place, tactic).center_bottom(), name.size());
            ui.painter().add(match is_upright {
                true => TextShape::new(pos2(foot.x, foot.y - size.y), name, FAINT),
                false => TextShape::new(pos2(foot.x - size.y / 2.0, foot.y), name, FAINT)
                    .with_angle(-FRAC_PI_2),
            });
        }
    }
}

fn draw_cell(ui: &Ui, cell: Rect, lesson: &Lesson) {
    let mut room = cell.shrink2(vec2(1.0, 2.0));
    let strong = if lesson.habit < 0.0 { BAD } else { GOOD };
    let fill =
        BUTTON.lerp_to_gamma(strong.lerp_to_gamma(CARD, 0.4), (1.5 * lesson.habit.abs()).min(1.0));
    ui.painter().rect_filled(room, 3.0, fill);
    if cell.width() >= ROOMY_COLUMN {
        let is_marked = lesson.is_taken_up() || lesson.is_dropped();
        room = Rect::from_center_size(room.center(), vec2(56.0, room.height()));
        let share = format!("{:.0}%", 100.0 * lesson.worked as f32 / lesson.tried as f32);
        let figure = room.with_min_x(room.left() + if is_marked { 12.0 } else { 0.0 });
        widgets::text(ui, figure, Align::Center, &share, bold(14.0), TEXT);
        room = room.with_max_x(room.left() + 16.0);
    }
    draw_mark(ui, room, lesson, [TEXT; 2]);
}

/// An arrow up for a habit taken up and down for one dropped, so that colour is not the only sign.
fn draw_mark(ui: &Ui, place: Rect, lesson: &Lesson, [up, down]: [Color32; 2]) {
    let place = Rect::from_center_size(place.center(), Vec2::splat(13.0));
    if lesson.is_taken_up() {
        Icon::Up.draw_in(ui, place, up);
    } else if lesson.is_dropped() {
        Icon::Down.draw_in(ui, place, down);
    }
}

fn spell_out(ui: &mut Ui, row: &[Lesson]) {
    let mut row = row.to_vec();
    row.sort_by(|a, b| b.habit.total_cmp(&a.habit));
    row.iter().for_each(|lesson| show_line(ui, lesson, &lesson.to_string()));
    ui.add_space(6.0);
}

/// Words about a lesson, after its mark. They wrap if they must.
pub fn show_line(ui: &mut Ui, lesson: &Lesson, line: &str) {
    // The count stays in one piece.
    let count = format!("worked {} of {}", lesson.worked, lesson.tried);
    let line = line.replace(&count, &count.replace(' ', "\u{a0}"));
    let text = ui.painter().layout(sentence(&line), plain(16.0), TEXT, ui.available_width() - 22.0);
    let mut room = widgets::row(ui, text.size().y + 2.0);
    let mark = take_left(&mut room, 16.0);
    draw_mark(ui, mark.with_max_y(mark.top() + 18.0), lesson, [GOOD, BAD]);
    ui.painter().galley(room.min, text, TEXT);
}

fn words(name: impl ToString) -> String {
    sentence(&name.to_string().to_lowercase())
}
