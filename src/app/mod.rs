//! The window: its loop, its screens and their panels.

mod window;

use std::sync::Arc;

pub use window::{NoWindow, run};

use crate::model::{PerSide, Rules, Team};

/// What the game opens with.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The clubs to choose from.
    pub teams: Vec<Arc<Team>>,
    pub rules: Arc<Rules>,
    /// Of the first match. Each later one takes the next.
    pub seed: u64,
    pub knockout: bool,
    /// Goes straight into this match, coaching the home side.
    pub fixture: Option<PerSide<Arc<Team>>>,
}

async fn play(_launch: Launch) {
    loop {
        macroquad::window::next_frame().await;
    }
}
