//! The keys, and the gestures that do the same.

use crate::app::egui::{Align, Context, Key, Rect, Ui, pos2, vec2};
use crate::app::icons::Icon;
use crate::app::keys::{Line, TABLE};
use crate::app::layout::{self, take_left};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{BUTTON, FAINT, TEXT, bold, plain};
use crate::app::widgets;

const NARROWEST_COLUMN: f32 = 370.0;
const BY_HAND: [&str; 5] = [
    "Tap a player on the pitch to see it as he does.",
    "Tap two players in the dugout to swap them, or drag one onto the other.",
    "Pinch the pitch, or turn the wheel over it, to zoom.",
    "Drag along the timeline to look back, or tap a mark to see that move.",
    "Tab and the arrows reach every button, and Enter presses it. Esc lets go.",
];

pub struct Help;

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn show(&mut self, ctx: &Context, _: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "Controls", |_, _| {});
        layout::page(ctx, "help", 1220.0, |ui| {
            let across = ((ui.available_width() / NARROWEST_COLUMN) as usize).clamp(1, 3);
            let down = (TABLE.len() + 1).div_ceil(across);
            ui.spacing_mut().item_spacing.x = 14.0;
            ui.columns(across, |columns| {
                show_gestures(&mut columns[0]);
                for (index, (title, lines)) in TABLE.into_iter().enumerate() {
                    let ui = &mut columns[(index + 1) / down];
                    widgets::heading(ui, title, "");
                    widgets::card(ui, |ui| lines.iter().for_each(|line| show_line(ui, line)));
                }
            });
        });
        back.then_some(Goto::Back)
    }
}

fn show_gestures(ui: &mut Ui) {
    widgets::heading(ui, "Touch and mouse", "");
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        BY_HAND.into_iter().for_each(|words| widgets::paragraph(ui, words, TEXT));
    });
}

fn show_line(ui: &mut Ui, (keys, words): &Line) {
    let whole = ui.available_rect_before_wrap().with_max_y(ui.cursor().top() + 28.0);
    let mut room = whole;
    for &(key, _) in *keys {
        draw_key(ui, &mut room, key);
    }
    let left = room.left().max(whole.left() + 76.0);
    let words = ui.painter().layout((*words).to_owned(), plain(16.0), TEXT, whole.right() - left);
    widgets::row(ui, words.size().y + 6.0);
    ui.painter().galley(pos2(left, whole.top() + 3.0), words, TEXT);
}

fn draw_key(ui: &Ui, room: &mut Rect, key: Key) {
    let (icon, face) = match key {
        Key::ArrowLeft => (Some(Icon::Previous), ""),
        Key::ArrowRight => (Some(Icon::Next), ""),
        Key::ArrowUp => (Some(Icon::Up), ""),
        Key::ArrowDown => (Some(Icon::Down), ""),
        Key::Escape => (None, "Esc"),
        Key::PageUp => (None, "PgUp"),
        Key::PageDown => (None, "PgDn"),
        _ => (None, key.symbol_or_name()),
    };
    let cap = take_left(room, (12.0 + 8.0 * face.chars().count() as f32).max(28.0))
        .shrink2(vec2(0.0, 2.0));
    ui.painter().rect_filled(cap.translate(vec2(0.0, 2.0)), 5.0, FAINT.gamma_multiply(0.45));
    ui.painter().rect_filled(cap, 5.0, BUTTON);
    widgets::text(ui, cap, Align::Center, face, bold(14.0), TEXT);
    icon.inspect(|icon| icon.draw_in(ui, cap.shrink(5.0), TEXT));
}
