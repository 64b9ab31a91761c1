//! Lets scripts and tests find the buttons and read the state of a running window.
//!
//! With `TOUCHLINE_PROBE=FILE` set, that file is replaced ten times a second, and before the game
//! sleeps, with lines of a name, a tab and a value. A button's value is its place in pixels.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use super::egui::{Context, Event, Id, Margin, Rect, Ui};

const SECONDS_BETWEEN_WRITES: f64 = 0.1;

/// This frame's lines. It is in egui's memory only while a probe wants them.
#[derive(Clone, Default)]
struct Notes(String);

#[derive(Default)]
pub struct Probe {
    file: PathBuf,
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
        Some(Probe { file: std::env::var_os("TOUCHLINE_PROBE")?.into(), ..Probe::default() })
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
            // Renamed into place, so that a reader never sees half of it.
            let draft = self.file.with_added_extension("new");
            if let Err(cause) =
                fs::write(&draft, notes.0).and_then(|()| fs::rename(draft, &self.file))
            {
                eprintln!("cannot write {}: {cause}", self.file.display());
                self.written_at = f64::INFINITY;
            }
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

/// `TOUCHLINE_INSETS="TOP RIGHT BOTTOM LEFT"` stands in for a phone's notch.
pub fn insets() -> Margin {
    let given = std::env::var("TOUCHLINE_INSETS").unwrap_or_default();
    let mut points = given.split_whitespace().map(|word| word.parse().unwrap_or(0));
    let [top, right, bottom, left] = std::array::from_fn(|_| points.next().unwrap_or(0));
    Margin { top, right, bottom, left }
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
    }
}
