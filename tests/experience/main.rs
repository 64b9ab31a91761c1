//! Experience that lasts: through edits, through mishaps, and through the real binary.

mod commands;
mod editing;
mod folder;
mod mishaps;
