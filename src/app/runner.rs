//! Long work for a screen: on threads at a desktop, and between frames in a browser, which has none.

use super::egui::{Align, Rect, Ui};
use super::layout::take_right;
use super::probe;
use super::theme::{FAINT, GOLD, plain};
use super::widgets::{self, Tone};
#[cfg(not(target_arch = "wasm32"))]
use crate::jobs::Dealer as Hands;
#[cfg(target_arch = "wasm32")]
use crate::jobs::Stepper as Hands;
use crate::jobs::{Progress, Schedule};

/// A job that never holds up a frame, and that its screen can read at any time.
///
/// Call [`Runner::advance`] from the screen's `advance`, and answer its `is_moving` with
/// [`Runner::is_running`]. The job rests while another screen is on top, and dropping it cancels it.
pub struct Runner<J> {
    hands: Hands<J>,
    is_running: bool,
}

impl<J: Schedule> Runner<J> {
    pub fn start(job: J) -> Runner<J> {
        Runner { hands: Hands::new(job), is_running: true }
    }

    /// Returns whether the job has taken a report since the last call.
    pub fn advance(&mut self) -> bool {
        let before = self.job().extent().played;
        self.is_running = self.is_running && self.work();
        self.job().extent().played > before
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn work(&mut self) -> bool {
        self.hands.collect()
    }

    #[cfg(target_arch = "wasm32")]
    fn work(&mut self) -> bool {
        between_frames(|ticks| self.hands.play_ticks(ticks))
    }

    /// For good. The job keeps the reports that it has, and never gets those of the matches under way.
    pub fn stop(&mut self) {
        self.is_running = false;
    }

    /// False once the job is over or stopped.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn job(&self) -> &J {
        self.hands.job()
    }

    pub fn into_job(self) -> J {
        self.hands.into_job()
    }

    /// How far it has come, and a Stop button, in a row of a finger's height.
    pub fn show_progress(&mut self, ui: &Ui, room: Rect) {
        self.show_progress_in(ui, room, "matches");
    }

    /// The same, for matches that go by another name.
    pub fn show_progress_in(&mut self, ui: &Ui, mut room: Rect, units: &str) {
        let Progress { played, most } = self.job().extent();
        probe::note(ui.ctx(), "played", || played.to_string());
        if widgets::button(ui, take_right(&mut room, 96.0), "Stop", Tone::Plain) {
            self.stop();
        }
        let (words, bar) = room.shrink(4.0).split_top_bottom_at_fraction(0.6);
        let count = format!("{played} of {most} {units}");
        widgets::text(ui, words, Align::Min, &count, plain(15.0), FAINT);
        widgets::meter(ui, bar, played as f32 / most.max(1) as f32, GOLD);
    }
}

/// Calls `play` with a few ticks at a time, for as long as a frame can spare or until it says that
/// there is no more. Returns whether there is more.
#[cfg(target_arch = "wasm32")]
pub fn between_frames(play: impl FnMut(u32) -> bool) -> bool {
    for_a_while(SECONDS_A_FRAME, play)
}

#[cfg(target_arch = "wasm32")]
pub const SECONDS_A_FRAME: f64 = 0.007;

#[cfg(target_arch = "wasm32")]
pub fn for_a_while(seconds: f64, mut play: impl FnMut(u32) -> bool) -> bool {
    use macroquad::miniquad::date::now;
    const TICKS_A_PIECE: u32 = 20;

    let until = now() + seconds;
    while now() < until {
        if !play(TICKS_A_PIECE) {
            return false;
        }
    }
    true
}
