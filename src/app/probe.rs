//! Lets scripts and tests find the buttons and read the state of a running window.
//!
//! With `TOUCHLINE_PROBE=FILE` set, that file is replaced ten times a second, and before the game
//! sleeps, with lines of a name, a tab and a value. A button's value is its place in pixels.
//! In a browser, `?probe` in the address puts the same lines in the page's `touchlineProbe`.

use std::fmt::Write;

use super::egui::{Context, Event, Id, Rect, Ui};
use super::host::{self, Outlet};
use super::theme::TARGET;

const SECONDS_BETWEEN_WRITES: f64 = 0.1;

/// This frame's lines. It is in egui's memory only while a probe wants them.
#[derive(Clone, Default)]
struct Notes(String);

pub struct Probe {
    outlet: Outlet,
    written_at: f64,
    frames: u32,
    /// Clicks and presses of keys.
    inputs: u32,
    /// CPU seconds spent on simulating, layout and drawing the pitch.
    work: f64,
    frame_began: f64,
}

impl Probe {
    pub fn from_environment() -> Option<Probe> {
        let (written_at, frames, inputs, work, frame_began) = Default::default();
        Some(Probe { outlet: host::probe_outlet()?, written_at, frames, inputs, work, frame_began })
    }

    pub fn begin_frame(&mut self) {
        self.frame_began = cpu_seconds();
    }

    pub fn end_frame(&mut self, ctx: &Context, is_last: bool) {
        self.frames += 1;
        self.work += cpu_seconds() - self.frame_began;
        note(ctx, "frames", || self.frames.to_string());
        note(ctx, "work-ms", || format!("{:.1}", self.work * 1000.0));
        let size = ctx.screen_rect().size() * ctx.pixels_per_point();
        note(ctx, "size", || format!("{:.0} {:.0}", size.x, size.y));
        note(ctx, "asleep", || is_last.to_string());
        note(ctx, "clicks", || self.inputs.to_string());
        // Counted afterwards, because what a click did shows only in the next frame.
        let is_press = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
        self.inputs += u32::from(
            ctx.input(|input| input.pointer.any_released() || input.events.iter().any(is_press)),
        );
        let notes =
            ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<Notes>(Id::NULL)));
        let now = ctx.input(|input| input.time);
        if now - self.written_at >= if is_last { 0.0 } else { SECONDS_BETWEEN_WRITES } {
            self.written_at = now;
            (self.outlet)(&notes.0);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn cpu_seconds() -> f64 {
    cpu_time::ThreadTime::now().as_duration().as_secs_f64()
}

#[cfg(target_arch = "wasm32")]
fn cpu_seconds() -> f64 {
    macroquad::miniquad::date::now()
}

pub fn note(ctx: &Context, name: &str, value: impl FnOnce() -> String) {
    if let Some(Notes(mut lines)) = ctx.data_mut(|data| data.remove_temp(Id::NULL)) {
        writeln!(lines, "{name}\t{}", value()).expect("a string takes any text");
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Notes(lines)));
    }
}

/// Notes something to tap, unless it is scrolled out of sight.
pub fn target(ui: &Ui, name: &str, rect: Rect) {
    if ui.clip_rect().contains(rect.center()) && ui.is_visible() {
        let at = rect.center() * ui.pixels_per_point();
        note(ui.ctx(), name, || format!("{:.0} {:.0}", at.x, at.y));
        if rect.size().min_elem() < TARGET - 0.5 {
            note(ui.ctx(), "too-small", || format!("{name} {:?}", rect.size()));
        }
    }
}
