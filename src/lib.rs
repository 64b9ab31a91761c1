//! Touchline: five-a-side football in which the players see, remember and learn, and you coach.
//!
//! `docs/architecture.md` maps the modules. Each imports only from those declared above it here.

pub mod model;

pub mod formats;
pub mod physics;

pub mod mind;

pub mod engine;

pub mod report;

pub mod assistant;
pub mod replay;

pub mod commentary;

pub mod matchday;

pub mod jobs;

pub mod competition;
pub mod training;
pub mod tuning;

pub mod foresight;
pub mod staging;

#[cfg(not(target_arch = "wasm32"))]
pub mod quality;

#[cfg(target_arch = "wasm32")]
mod page;

pub mod bots;
pub mod store;

#[cfg(feature = "window")]
pub mod sound;
#[cfg(feature = "window")]
pub mod view;

#[cfg(feature = "window")]
pub mod app;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
