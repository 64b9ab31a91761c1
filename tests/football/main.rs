//! The football itself, from staged scenes up to whole matches.

mod adapting;
mod ball;
mod coaching;
mod commands;
mod determinism;
mod foresight;
mod keeping;
mod learning;
mod matches;
mod minds;
mod offences;
mod orders;
mod periods;
mod restarts;
mod robots;
mod scorebook;
mod sight;
mod stage;
mod table_laws;
mod training;
mod wheels;
