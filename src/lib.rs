//! Touchline: five-a-side football in which the players see, remember and learn, and you coach.
//!
//! `docs/architecture.md` maps the modules. Each imports only from those declared above it here.

pub mod model;

pub mod formats;

pub mod commentary;

#[cfg(feature = "window")]
pub mod app;
