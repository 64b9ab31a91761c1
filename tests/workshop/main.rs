//! Writing teams, judging them and playing them off against each other.

mod bots;
mod competitions;
mod drafts;
mod files;
#[path = "../experience/folder.rs"]
mod folder;
#[cfg(unix)]
mod forfeits;
mod judging;
mod made_up;
mod reloading;
mod rewriting;
mod season;
mod statistics;
#[cfg(target_os = "linux")]
mod strategies;
