//! Writing teams, judging them and playing them off against each other.

mod competitions;
mod files;
#[path = "../experience/folder.rs"]
mod folder;
mod judging;
mod made_up;
mod rewriting;
mod statistics;
