//! Team files, rulesets and phrases: bytes in, types out. Nothing here touches a file system.
//!
//! `yaml` makes a tree of text, `node` and `fields` read values from it however they were typed, and
//! `file` gathers their faults. The other modules say what each kind of file holds.

mod doubts;
mod editing;
mod encoding;
mod fields;
mod file;
mod kit;
mod limits;
mod manuscript;
mod mistake;
mod node;
mod outline;
mod phrases;
mod revision;
mod ruleset;
mod scene;
mod schema;
mod squad;
mod starter;
mod tactics;
mod team;
mod writing;
mod yaml;

pub use doubts::doubts;
pub use editing::{edit_team, fresh_text};
pub use encoding::decode_text;
pub use kit::{colour_named, hex};
pub use mistake::{Line, Mistake, Mistakes, nearest, printable};
pub use node::fold;
pub use phrases::{Phrase, PhraseFile, Piece, read_phrases};
pub use revision::{as_saved, merge_teams};
pub use ruleset::{arena, built_in_rules, fira, read_rules};
pub use scene::{is_scene, read_scene, write_scene};
pub use schema::{rules_schema, team_schema};
pub use squad::SHIRT_NUMBERS;
pub use starter::{name_for_file, starter_team};
pub use team::{read_team, team_json};
pub use writing::write_team;

use crate::model::Team;

/// A larger file is refused unread.
pub const MAX_FILE_BYTES: usize = 256 * 1024;

/// The id and team file of each club that ships with the game.
pub const BUNDLED: [(&str, &str); 6] = [
    ("ember-city", include_str!("../../teams/ember-city.yaml")),
    ("granite-rovers", include_str!("../../teams/granite-rovers.yaml")),
    ("highmoor-rams", include_str!("../../teams/highmoor-rams.yaml")),
    ("meridian", include_str!("../../teams/meridian.yaml")),
    ("saltmarsh-swifts", include_str!("../../teams/saltmarsh-swifts.yaml")),
    ("thunder-vale", include_str!("../../teams/thunder-vale.yaml")),
];

/// The clubs of [`BUNDLED`], in that order.
pub fn bundled_teams() -> Vec<Team> {
    let read = |(id, text): (&str, &str)| read_team(id, text.as_bytes()).expect("a valid club");
    BUNDLED.map(read).into()
}
