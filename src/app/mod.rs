//! The window: its loop, its screens and their panels.
//!
//! What can be decided without drawing is public, so that it can be tested without a window.

mod game;
mod probe;
pub mod screen;
mod window;

// The screens.
pub mod career;
pub mod live;
mod menus;
pub mod review;
pub mod viewer;

// Their parts.
mod broadcast;
mod clubs;
pub mod dugout;
mod spotlight;
mod stage;

// What lies behind them.
pub mod keys;
pub mod playback;
pub mod settings;
pub mod shelf;
mod touch;

// What they are drawn with.
#[cfg(not(target_arch = "wasm32"))]
mod fonts;
pub mod icons;
mod knobs;
pub mod layout;
pub mod notices;
mod sheet;
mod theme;
pub mod widgets;

use std::sync::Arc;

use egui_macroquad::egui;

pub use window::{NoWindow, run};

use crate::commentary::Phrasebook;
use crate::model::{PerSide, Rules, Team};
use crate::replay::Replay;
use crate::store::Store;

/// What the game opens with.
#[derive(Clone)]
pub struct Launch {
    pub store: Store,
    /// The clubs to choose from. There must be at least one.
    pub teams: Vec<Arc<Team>>,
    pub rules: Arc<Rules>,
    /// Of the first match. Each later one takes the next.
    pub seed: u64,
    pub knockout: bool,
    pub opening: Opening,
    /// In place of the phrases in the store.
    pub phrasebook: Option<Phrasebook>,
}

/// The first screen. Going back from any other leads to the title.
#[derive(Clone)]
pub enum Opening {
    Title,
    /// With the user coaching the home side.
    Match(PerSide<Arc<Team>>),
    Replay(Box<Replay>),
}
