//! Messages that float over whichever screen is up.

use std::fmt::Display;

use super::egui::{Align2, Area, Color32, Context, Id, Order, Sense, Ui, vec2};
use super::icons::Icon;
use super::layout::{self, BAR, take_right};
use super::theme::{BAD, GAP, GOLD, NIGHT, ROUNDING, TARGET, TEXT, bold};
use super::{probe, widgets};

const SECONDS_SHOWN: f32 = 4.0;
const WIDEST: f32 = 520.0;
/// Later ones wait their turn, so that they never fill the screen.
const MOST_SHOWN: usize = 2;

#[derive(Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    words: String,
    fill: Color32,
    /// Infinite for one that stays until it is tapped.
    seconds_left: f32,
}

impl Notices {
    /// Something has been done. It shows for a few seconds.
    pub fn confirm(&mut self, words: impl Display) {
        self.post(words, TEXT, SECONDS_SHOWN);
    }

    /// Why something was not done. It shows for a few seconds.
    pub fn refuse(&mut self, why: impl Display) {
        self.post(why, GOLD, SECONDS_SHOWN);
    }

    /// News that takes a while to read.
    pub fn explain(&mut self, words: impl Display) {
        self.post(words, TEXT, 2.0 * SECONDS_SHOWN);
    }

    /// Takes down a problem that has been put right.
    pub fn withdraw(&mut self, problem: &str) {
        self.0.retain(|notice| notice.words != widgets::sentence(problem));
    }

    /// Something that the user must not miss, such as a failed save. It stays until it is tapped.
    pub fn report(&mut self, problem: impl Display) {
        self.post(problem, BAD, f32::INFINITY);
    }

    fn post(&mut self, words: impl Display, fill: Color32, seconds_left: f32) {
        let words = widgets::sentence(&words.to_string());
        self.0.retain(|old| old.seconds_left.is_infinite() && old.words != words);
        self.0.insert(0, Notice { words, fill, seconds_left });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|notice| {
            notice.seconds_left -= seconds;
            notice.seconds_left > 0.0
        });
    }

    pub fn is_counting_down(&self) -> bool {
        self.0.iter().any(|notice| notice.seconds_left.is_finite())
    }

    /// Those that have been reported and not yet dismissed.
    pub fn problems(&self) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(|notice| notice.seconds_left.is_infinite())
            .map(|notice| notice.words.as_str())
    }

    pub fn show(&mut self, ctx: &Context) {
        if self.0.is_empty() {
            return;
        }
        let room = layout::safe_rect(ctx);
        let width = WIDEST.min(room.width() - 4.0 * GAP);
        let area = Area::new(Id::new("notices")).order(Order::Tooltip).fade_in(false);
        let top = room.center_top() + vec2(-width * 0.5, BAR + GAP);
        area.fixed_pos(top).constrain(false).show(ctx, |ui| {
            ui.set_width(width);
            let mut shown = self.0.iter().take(MOST_SHOWN).enumerate();
            if let Some((tapped, _)) = shown.find(|(index, notice)| notice.show(ui, *index)) {
                self.0.remove(tapped);
            }
        });
    }
}

impl Notice {
    /// Returns whether it was tapped.
    fn show(&self, ui: &mut Ui, index: usize) -> bool {
        let width = ui.available_width() - TARGET - 14.0;
        let words = ui.painter().layout(self.words.clone(), bold(16.0), NIGHT, width);
        let whole = widgets::row(ui, TARGET.max(words.size().y + 20.0));
        ui.painter().rect_filled(whole.expand(2.0), ROUNDING + 2.0, NIGHT);
        ui.painter().rect_filled(whole, ROUNDING, self.fill);
        let mut room = whole.with_min_x(whole.left() + 14.0);
        Icon::Close.draw(ui, take_right(&mut room, TARGET).center(), NIGHT);
        let place = Align2::LEFT_CENTER.align_size_within_rect(words.size(), room);
        ui.painter().galley(place.min, words, NIGHT);
        probe::note(ui.ctx(), &format!("notice {index}"), || self.words.replace('\n', " "));
        widgets::target(ui, whole, &format!("Dismiss {index}"), Sense::CLICK).clicked()
    }
}
