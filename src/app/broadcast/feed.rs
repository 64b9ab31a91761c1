//! The commentary, newest line first.

use crate::app::egui::text::LayoutJob;
use crate::app::egui::{Align, Color32, Rect, StrokeKind, Ui, pos2, vec2};
use crate::app::layout::take_left;
use crate::app::theme::{self, FAINT, GOLD, TEXT, bold, plain};
use crate::app::widgets;
use crate::commentary::{Commentator, Importance, Line};
use crate::model::{PerSide, clock_text};
use crate::view::Strip;

const LINE_HEIGHT: f32 = 22.0;
/// Taken up by the time and the side's colour.
const MARGIN: f32 = 58.0;

pub struct Feed(pub Commentator);

impl Feed {
    fn said_before(&self, tick: u32) -> impl Iterator<Item = &Line> {
        self.0.lines_at(tick).iter().rev()
    }

    /// As many of the latest lines as fit in `room`, the older ones fainter.
    pub fn show_latest(&self, ui: &Ui, mut room: Rect, tick: u32, strips: &PerSide<Strip>) {
        for (age, line) in self.said_before(tick).enumerate() {
            let rows = (room.height() / LINE_HEIGHT).round() as usize;
            if rows == 0 {
                break;
            }
            let mut job = lay_out(line, room.width(), if age == 0 { TEXT } else { FAINT });
            job.wrap.max_rows = rows;
            room.min.y += draw(ui, room, line, job, strips);
        }
    }

    pub fn show_all(&self, ui: &mut Ui, tick: u32, strips: &PerSide<Strip>) {
        widgets::heading(ui, "Commentary", "");
        for line in self.said_before(tick) {
            let room = ui.available_rect_before_wrap();
            let height = draw(ui, room, line, lay_out(line, room.width(), TEXT), strips);
            widgets::row(ui, height);
        }
    }
}

fn lay_out(line: &Line, width: f32, ink: Color32) -> LayoutJob {
    let (font, ink) = if line.remark.importance == Importance::Goal {
        (bold(17.0), GOLD)
    } else {
        (plain(17.0), ink)
    };
    let mut job = LayoutJob::simple(line.text.clone(), font, ink, width - MARGIN);
    job.sections[0].format.line_height = Some(LINE_HEIGHT);
    job
}

/// Draws at the top of `room`, and returns the height that it took.
fn draw(ui: &Ui, room: Rect, line: &Line, job: LayoutJob, strips: &PerSide<Strip>) -> f32 {
    let words = ui.fonts(|fonts| fonts.layout_job(job));
    let height = words.size().y;
    let mut margin = Rect::from_min_size(room.min, vec2(MARGIN, LINE_HEIGHT));
    if ui.is_rect_visible(room.with_max_y(room.top() + height)) {
        let time = take_left(&mut margin, 40.0);
        widgets::text(ui, time, Align::Max, &clock_text(line.clock), plain(14.0), FAINT);
        if let Some(side) = line.remark.side {
            let shirt = theme::colour(strips[side].outfield.shirt);
            let chip = take_left(&mut margin, 6.0).shrink2(vec2(0.0, 3.0));
            // The edge keeps a dark shirt from vanishing into the panel.
            ui.painter().rect(
                chip,
                2.0,
                shirt,
                (1.0, FAINT.gamma_multiply(0.5)),
                StrokeKind::Inside,
            );
        }
        ui.painter().galley(pos2(room.left() + MARGIN, room.top()), words, TEXT);
    }
    height
}
