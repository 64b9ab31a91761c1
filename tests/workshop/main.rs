//! Writing teams, judging them and playing them off against each other.

mod competitions;
mod files;
#[expect(dead_code, reason = "the tests of experience use the rest")]
#[path = "../experience/folder.rs"]
mod folder;
mod made_up;
