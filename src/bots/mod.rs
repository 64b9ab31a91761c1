//! Teams that anyone can program. `docs/bots.md` is their manual.
//!
//! A [`Bot`] is asked questions and answers them, and [`team`] makes a club of one. Two bots put
//! those questions to another process: `json_lines` and `simurosot`.

mod messages;
mod outsider;

#[cfg(not(target_arch = "wasm32"))]
mod json_lines;
#[cfg(not(target_arch = "wasm32"))]
mod naming;
#[cfg(not(target_arch = "wasm32"))]
mod process;
#[cfg(not(target_arch = "wasm32"))]
pub mod simurosot;

use crate::model::{Command, ON_PITCH, Placement, Program, Team};
pub use messages::*;
#[cfg(not(target_arch = "wasm32"))]
pub use naming::{Outside, Unnamed};
use outsider::Outsider;

/// Why a bot cannot play on. It is told on standard error at once, and its side forfeits the match.
pub type Fault = Box<dyn std::error::Error + Send + Sync>;

/// Plays one match for one side. Whichever end it has, it is shown itself attacking towards +x.
pub trait Bot: Send {
    /// Comes first.
    fn start(&mut self, _start: &Start) -> Result<(), Fault> {
        Ok(())
    }

    /// Where the players would like to stand. The referee moves each to the nearest legal place.
    fn line_up(&mut self, restart: &LineUp) -> Result<Placement, Fault> {
        Ok(Placement { spots: restart.spots, taker: restart.taker })
    }

    /// At most one command for each player, the keeper's first.
    fn act(&mut self, tick: &Tick) -> Result<[Option<Command>; ON_PITCH], Fault>;

    /// Comes last, unless the match is abandoned or this bot has failed.
    fn finish(&mut self, _end: &End) {}
}

/// Five plain players. `make` is called once for each match, and each clone of one, that is played.
pub fn team<B: Bot + 'static>(name: &str, make: impl Fn() -> B + Send + Sync + 'static) -> Team {
    let make: outsider::Maker = std::sync::Arc::new(move || Box::new(make()));
    let program =
        Program::new(move |scene, side| Box::new(Outsider::new(make.clone(), scene, side)));
    // Its id keeps it from being taken for a club of the same name.
    Team { id: format!("bot:{name}"), program: Some(program), ..Team::five(name) }
}
