//! Waking the game from another thread.
//!
//! miniquad sleeps until the window has input, and offers nothing else that ends the wait. On X11 the
//! window is sent a key that means nothing. Elsewhere the game wakes at its next real input, which is
//! still before it plays another tick.

/// What X11 knows the game's windows by.
pub const WINDOW_CLASS: &str = "touchline";

#[cfg(not(target_arch = "wasm32"))]
pub fn wake() {
    // If it fails the news only waits for real input, as on other systems.
    #[cfg(target_os = "linux")]
    x11::press_nothing().ok();
}

#[cfg(target_os = "linux")]
mod x11 {
    use std::error::Error;

    use x11rb::connection::Connection;
    use x11rb::properties::WmClass;
    use x11rb::protocol::xproto::{
        ConnectionExt, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent,
    };

    pub fn press_nothing() -> Result<(), Box<dyn Error>> {
        let (server, screen) = x11rb::connect(None)?;
        // Keyboards leave the lowest code unused.
        let detail = server.setup().min_keycode;
        let mut windows = vec![server.setup().roots[screen].root];
        while let Some(event) = windows.pop() {
            match WmClass::get(&server, event)?.reply() {
                Ok(Some(class)) if class.class() == super::WINDOW_CLASS.as_bytes() => {
                    for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
                        let key = KeyPressEvent { response_type, detail, event, ..<_>::default() };
                        server.send_event(false, event, EventMask::NO_EVENT, key)?.check()?;
                    }
                }
                // A window manager wraps each program's window in nameless ones.
                Ok(None) => windows.extend(server.query_tree(event)?.reply()?.children),
                _ => {}
            }
        }
        Ok(())
    }
}
