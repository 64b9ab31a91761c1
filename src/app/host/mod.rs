//! What the game asks of the desktop or the web page around it. Both give the same functions.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;

pub use platform::{choose_file, export, listen, probe_outlet, share, tell, text_field};
use serde::{Deserialize, Serialize};

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// What has happened outside since the last frame.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct News {
    /// What a notch and rounded corners hide, in points: top, right, bottom and left.
    pub insets: [f32; 4],
    /// This may be the last frame ever.
    pub is_leaving: bool,
    pub confirmations: Vec<String>,
    pub problems: Vec<String>,
    /// One that the game has been opened by.
    pub link: Option<String>,
    /// Of one that the user has chosen.
    pub file_name: Option<String>,
    #[serde(skip)]
    pub file: Vec<u8>,
}

/// How the game stands at the end of a frame.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// The display should stay on.
    pub is_watched: bool,
    /// No frame will follow unless something happens.
    pub is_asleep: bool,
    pub is_muted: bool,
    /// Starting again, as a newer version, would interrupt nothing.
    pub is_at_title: bool,
}

/// Where each report of the [`Probe`](super::probe::Probe) goes.
pub type Outlet = Box<dyn FnMut(&str)>;
