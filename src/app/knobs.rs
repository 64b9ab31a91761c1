//! Rows that set a value: sliders, switches and short lists.

use std::ops::RangeInclusive;

use super::egui::style::ScrollAnimation;
use super::egui::{Align, EventFilter, Key, Rect, Response, Sense, Ui, emath, pos2, vec2};
use super::layout::{columns, take_right};
use super::probe;
use super::theme::{BUTTON, FAINT, GOLD, GOOD, SKY, TEXT, bold, plain};
use super::widgets::{self, Tone};

/// How far an arrow key moves a slider.
const NUDGE: f32 = 5.0;

pub struct Slid {
    /// Where the knob is, which during a drag is under the finger.
    pub level: u8,
    /// Whether it has just been let go there.
    pub is_set: bool,
}

/// `ends` say what low and high levels mean.
pub fn slider(
    ui: &mut Ui,
    name: &str,
    level: u8,
    levels: RangeInclusive<u8>,
    ends: [&str; 2],
) -> Slid {
    let has_captions = ends != [""; 2];
    let whole = widgets::row(ui, if has_captions { 50.0 } else { 44.0 });
    let (label, grip) = whole.split_left_right_at_x(whole.left() + 102.0);
    let (track, captions) = grip
        .shrink2(vec2(11.0, 4.0))
        .split_top_bottom_at_fraction(if has_captions { 0.62 } else { 1.0 });
    let response = widgets::control(ui, grip, name, Sense::CLICK | Sense::DRAG);
    let range = f32::from(*levels.start())..=f32::from(*levels.end());
    let mut nudge = 0.0;
    if response.has_focus() {
        let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        nudge = NUDGE * (presses(Key::ArrowRight) - presses(Key::ArrowLeft));
    }
    let is_dragged = is_dragged_across(ui, &response);
    let finger = response.interact_pointer_pos().filter(|_| is_dragged || response.clicked());
    let wanted = finger.map_or(f32::from(level) + nudge, |finger| {
        emath::remap(finger.x, track.x_range(), range.clone())
    });
    let level = (wanted.round() as u8).clamp(*levels.start(), *levels.end());

    probe::note(ui.ctx(), &format!("{name} level"), || level.to_string());
    let (words, figure) = label.shrink2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.5);
    widgets::text(ui, words, Align::Min, name, plain(15.0), TEXT);
    widgets::text(ui, figure, Align::Min, &level.to_string(), bold(17.0), SKY);
    let share = emath::remap(f32::from(level), range, 0.0..=1.0);
    let bar = widgets::meter(ui, track, share, SKY);
    let knob = pos2(bar.left() + bar.width() * share, bar.center().y);
    ui.painter().circle_filled(knob, 10.0, if is_dragged { GOLD } else { TEXT });
    for (caption, align) in ends.into_iter().zip([Align::Min, Align::Max]) {
        widgets::text(ui, captions, align, caption, plain(14.0), FAINT);
    }
    let is_dropped = is_dragged && response.drag_stopped();
    Slid { level, is_set: response.clicked() || is_dropped || nudge != 0.0 }
}

/// A drag that sets off up or down scrolls the panel instead, as it would anywhere else in it.
fn is_dragged_across(ui: &Ui, response: &Response) -> bool {
    if response.drag_started() {
        let way =
            ui.input(|input| Some(input.pointer.latest_pos()? - input.pointer.press_origin()?));
        let is_swipe = way.is_some_and(|way| way.y.abs() > way.x.abs());
        ui.data_mut(|data| data.insert_temp(response.id, is_swipe));
    }
    let is_swipe = ui.data(|data| data.get_temp(response.id)).unwrap_or(false);
    if is_swipe && response.dragged() {
        ui.scroll_with_delta_animation(vec2(0.0, response.drag_delta().y), ScrollAnimation::none());
    }
    !is_swipe && (response.dragged() || response.drag_stopped())
}

/// The whole row answers to a tap.
pub fn switch(ui: &mut Ui, name: &str, is_on: &mut bool) {
    let place = widgets::target_row(ui);
    switch_at(ui, place, name, is_on);
}

pub fn switch_at(ui: &Ui, place: Rect, name: &str, is_on: &mut bool) {
    named_switch(ui, place, name, name, is_on);
}

/// For a switch whose face is the same as another's.
pub fn named_switch(ui: &Ui, place: Rect, name: &str, face: &str, is_on: &mut bool) {
    *is_on ^= widgets::blank_button(ui, place, name, Tone::Quiet).0;
    let mut room = place.shrink2(vec2(10.0, 0.0));
    let track = Rect::from_center_size(take_right(&mut room, 38.0).center(), vec2(38.0, 22.0));
    widgets::fitted(ui, room, Align::Min, face, 16.0, TEXT);
    ui.painter().rect_filled(track, 11.0, if *is_on { GOOD } else { BUTTON });
    let knob = track.center() + vec2(if *is_on { 8.0 } else { -8.0 }, 0.0);
    ui.painter().circle_filled(knob, 8.0, if *is_on { TEXT } else { FAINT });
}

/// Buttons in rows of `across`, of which one is in force. Returns whether one was tapped.
pub fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: &[T],
    across: usize,
    chosen: &mut T,
    label: impl Fn(T) -> String,
) -> bool {
    let mut tapped = false;
    for line in options.chunks(across) {
        for (&option, place) in line.iter().zip(columns(widgets::target_row(ui), across)) {
            if widgets::button(ui, place, &label(option), Tone::chosen_if(*chosen == option)) {
                (*chosen, tapped) = (option, true);
            }
        }
    }
    tapped
}
