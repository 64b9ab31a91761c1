//! Opening the window, or learning that there can be none.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use glam::{Vec2, vec2};
use macroquad::conf::UpdateTrigger;
use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::window::Conf;

use super::wake::WINDOW_CLASS;
use super::{Launch, game};
use crate::view::QUADS_A_CALL;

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

/// No frame is drawn unless input comes or the last frame asked for it, so a still game sleeps.
fn configuration() -> macroquad::conf::Conf {
    let window = Conf {
        window_title: "Touchline".to_owned(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        icon: Some(Icon { small: icon(), medium: icon(), big: icon() }),
        platform: Platform {
            blocking_event_loop: true,
            linux_wm_class: WINDOW_CLASS,
            ..Platform::default()
        },
        ..Conf::default()
    };
    let any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        specific_key: None,
        touch: true,
    };
    macroquad::conf::Conf {
        update_on: Some(any_input),
        draw_call_vertex_capacity: 4 * (QUADS_A_CALL + 1),
        draw_call_index_capacity: 6 * (QUADS_A_CALL + 1),
        ..window.into()
    }
}

/// The centre circle and the halfway line, as a square of RGBA pixels.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    std::array::from_fn(|byte| {
        let pixel = vec2((byte / 4 % side) as f32, (byte / 4 / side) as f32);
        let at = (pixel + 0.5) / side as f32 - Vec2::splat(0.5);
        let is_chalk = at.x.abs() < 0.04 || (at.length() - 0.28).abs() < 0.04;
        (if is_chalk { [255; 4] } else { [47, 138, 69, 255] })[byte % 4]
    })
}
