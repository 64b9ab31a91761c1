//! Opening the window, or learning that there can be none.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::window::Conf;

use super::{Launch, game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no window can be opened, because no display with OpenGL answers")]
pub struct NoWindow;

/// Plays until the window is closed. In a browser it returns at once, and the page drives the game.
pub fn run(launch: Launch) -> Result<(), NoWindow> {
    // miniquad has one way to report a missing display, library or GL driver: it panics. So a
    // panic before the first frame is kept quiet and becomes the error.
    static OPENING: AtomicBool = AtomicBool::new(false);
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !OPENING.load(Ordering::Relaxed) {
            report_panic(panic);
        }
    }));

    OPENING.store(true, Ordering::Relaxed);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(configuration(), async {
            OPENING.store(false, Ordering::Relaxed);
            game::play(launch).await;
        });
    }));
    let never_opened = OPENING.swap(false, Ordering::Relaxed);
    match outcome {
        Ok(()) => Ok(()),
        Err(_) if never_opened => Err(NoWindow),
        Err(bug) => panic::resume_unwind(bug),
    }
}

fn configuration() -> Conf {
    Conf {
        window_title: "Touchline".to_owned(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        ..Conf::default()
    }
}
