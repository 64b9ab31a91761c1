//! Lets scripts and tests find the buttons and read the state of a running window.
//!
//! With `TOUCHLINE_PROBE=FILE` set, that file is replaced ten times a second with lines of a
//! name, a tab and a value. A button's value is its place in pixels.

use std::fs;
use std::path::PathBuf;

use super::egui::{Context, Id, Rect, Ui};

const SECONDS_BETWEEN_WRITES: f64 = 0.1;

/// This frame's lines. It is in egui's memory only while a probe wants them.
#[derive(Clone, Default)]
struct Notes(String);

pub struct Probe {
    file: PathBuf,
    written_at: f64,
    frames: u32,
    clicks: u32,
    work: f64,
}

impl Probe {
    pub fn from_environment() -> Option<Probe> {
        let file = std::env::var_os("TOUCHLINE_PROBE")?.into();
        Some(Probe { file, written_at: 0.0, frames: 0, clicks: 0, work: 0.0 })
    }

    /// Ends a frame on which `work` seconds went into simulating, layout and making shapes.
    pub fn write(&mut self, ctx: &Context, work: f64) {
        self.frames += 1;
        self.work += work;
        note(ctx, "frames", || self.frames.to_string());
        note(ctx, "clicks", || self.clicks.to_string());
        // Counted afterwards, because what a click did shows only in the next frame.
        self.clicks += u32::from(ctx.input(|input| input.pointer.any_released()));
        note(ctx, "work-ms", || format!("{:.1}", self.work * 1000.0));
        let notes =
            ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<Notes>(Id::NULL)));
        let now = ctx.input(|input| input.time);
        if now - self.written_at >= SECONDS_BETWEEN_WRITES {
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

pub fn note(ctx: &Context, name: &str, value: impl FnOnce() -> String) {
    if let Some(Notes(lines)) = ctx.data(|data| data.get_temp(Id::NULL)) {
        let notes = Notes(format!("{lines}{name}\t{}\n", value()));
        ctx.data_mut(|data| data.insert_temp(Id::NULL, notes));
    }
}

/// Notes something to tap, unless it is scrolled out of sight.
pub fn target(ui: &Ui, name: &str, rect: Rect) {
    if ui.clip_rect().contains(rect.center()) {
        let at = rect.center() * ui.pixels_per_point();
        note(ui.ctx(), name, || format!("{:.0} {:.0}", at.x, at.y));
    }
}
