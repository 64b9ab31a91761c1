//! The window: its loop, its screens and their panels.
//!
//! What can be decided without drawing is public, so that it can be tested without a window.

mod game;
mod host;
mod launch;
mod probe;
pub mod screen;
mod wake;
#[cfg(not(target_arch = "wasm32"))]
pub mod watcher;
mod window;

// The screens.
pub mod career;
mod ground;
pub mod live;
mod menus;
pub mod review;
mod season;
pub mod viewer;
mod workshop;

// Their parts.
mod broadcast;
mod clubs;
mod crossroads;
pub mod dugout;
mod rulesets;
mod spotlight;
mod stage;

// What lies behind them.
pub mod intake;
pub mod keys;
pub mod playback;
pub mod runner;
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

use egui_macroquad::egui;

pub use launch::{Launch, Opening};
pub use window::{NoWindow, run};
