//! What lasts between runs, and the files that a user names.
//!
//! A [`Store`] keeps blobs and versioned [`Document`]s under [`Key`]s, on any [`Storage`]: a folder
//! on disk, memory, or a browser's. `docs/stored-data.md` describes what is kept there.
//!
//! ```
//! use touchline::store::{Document, Key, Store};
//!
//! #[derive(Default, serde::Serialize, serde::Deserialize)]
//! struct Tally {
//!     wins: u32,
//! }
//!
//! impl Document for Tally {
//!     const FORMAT: &str = "tally";
//!     const VERSION: u32 = 1;
//! }
//!
//! let (store, key) = (Store::in_memory(), Key::new("tallies", "Any/Text?", "json"));
//! store.update(&key, |tally: &mut Tally| tally.wins += 1)?;
//! assert_eq!(store.load::<Tally>(&key)?.unwrap().wins, 1);
//! # Ok::<(), touchline::store::StoreError>(())
//! ```

mod clubs;
mod document;
mod draft;
mod error;
pub mod experience;
mod key;
mod ladder;
pub mod link;
mod memory;
mod phrases;
mod scenes;
pub mod season;
mod spare;
mod storage;
mod teams;

pub use clubs::{Clubhouse, TeamFile};
pub use document::Document;
pub use draft::{Draft, Obstacle};
pub use error::{StoreError, Trouble};
pub use key::Key;
pub use ladder::Ladders;
pub use storage::{Lock, Storage, Store};
pub use teams::{Catalogue, Listing, Source};

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod inputs;
#[cfg(not(target_arch = "wasm32"))]
mod output;

#[cfg(not(target_arch = "wasm32"))]
pub use {
    disk::data_folder,
    inputs::{find_rules, find_scene, read_phrases},
    output::OutputFile,
};
