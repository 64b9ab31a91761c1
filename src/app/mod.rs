//! The window: its loop, its screens and their panels.
//!
//! The user always coaches the home side.

mod game;
mod playback;
pub mod screen;
mod window;

pub mod career;
mod full_time;
mod live;
pub mod review;
mod setup;

mod banner;
mod clubs;
mod controls;
mod feed;
mod roster;
mod scoreboard;
mod spotlight;
mod stage;
mod statistics;
mod tactics;

#[cfg(not(target_arch = "wasm32"))]
mod fonts;
pub mod icons;
pub mod layout;
pub mod notices;
mod probe;
mod theme;
pub mod widgets;

use std::sync::Arc;

use egui_macroquad::egui;

pub use playback::{Playback, SPEEDS, Wait};
pub use window::{NoWindow, run};

use crate::model::{PerSide, Rules, Side, Team};
use crate::store::Store;

const COACHED: Side = Side::Home;

/// What the game opens with.
#[derive(Clone)]
pub struct Launch {
    pub store: Store,
    /// The clubs to choose from. There must be at least one, unless there is a fixture.
    pub teams: Vec<Arc<Team>>,
    pub rules: Arc<Rules>,
    /// Of the first match. Each later one takes the next.
    pub seed: u64,
    pub knockout: bool,
    /// Goes straight into this match, coaching the home side.
    pub fixture: Option<PerSide<Arc<Team>>>,
}
