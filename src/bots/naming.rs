//! How an outside team is named on the command line.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::json_lines::JsonLines;
use super::process::Dossier;
use super::simurosot::Strategy;
use crate::model::{Kit, Team};
use crate::replay::rlg::Colour;

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outside {
    /// `bot:COMMAND`
    Command(String),
    /// `fira:LIBRARY`, `fira:blue:LIBRARY` or `fira:yellow:LIBRARY`
    Strategy { library: PathBuf, colour: Option<Colour> },
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` names no program: write bot:COMMAND or fira:LIBRARY, in quotes if it has spaces")]
pub struct Unnamed(String);

impl Outside {
    /// `None` for any other kind of team.
    pub fn parse(named: &str) -> Option<Result<Outside, Unnamed>> {
        let (kind, rest) = named.split_once(':')?;
        let strategy =
            |library: &str, colour| Outside::Strategy { library: library.into(), colour };
        let (outside, program) = match (kind, rest.split_once(':')) {
            ("bot", _) => (Outside::Command(rest.to_owned()), rest),
            ("fira", Some(("blue", library))) => (strategy(library, Some(Colour::Blue)), library),
            ("fira", Some(("yellow", library))) => {
                (strategy(library, Some(Colour::Yellow)), library)
            }
            ("fira", _) => (strategy(rest, None), rest),
            _ => return None,
        };
        Some(if program.trim().is_empty() { Err(Unnamed(named.to_owned())) } else { Ok(outside) })
    }

    /// Nothing is started until it plays. Messages call it `label`. A strategy is run by `host`,
    /// which is the `touchline` binary.
    pub fn team(self, label: &str, host: PathBuf) -> Team {
        let (name, dossier) = (self.name(), Arc::new(Dossier::new(label)));
        let (kit, team) = match self {
            Outside::Command(command) => {
                let make = move || JsonLines::new(&command, dossier.clone());
                (Kit { shirt: [0, 150, 136], ..Kit::default() }, super::team(&name, make))
            }
            Outside::Strategy { library, colour } => {
                let make = move || Strategy::new(&host, &library, colour, dossier.clone());
                // Visitors whose shirts clash change to the colour of their shorts.
                let worn = colour.unwrap_or(Colour::Blue);
                (
                    Kit { shirt: worn.shirt(), shorts: worn.other().shirt() },
                    super::team(&name, make),
                )
            }
        };
        Team { kit, ..team }
    }

    /// Short enough for a scoreboard: the script's name, and not its interpreter's.
    fn name(&self) -> String {
        let file = match self {
            Outside::Strategy { library, .. } => library.file_stem(),
            Outside::Command(command) => {
                let words = || {
                    command.split_whitespace().map(|word| Path::new(word.trim_matches(['"', '\''])))
                };
                let script = words().skip(1).find(|word| word.is_file());
                script.or(words().next()).and_then(Path::file_name)
            }
        };
        let is_plain = |letter: &char| letter.is_alphanumeric() || "-_.+".contains(*letter);
        let file = file.unwrap_or_default().to_string_lossy();
        let name: String = file.chars().filter(is_plain).take(LONGEST_NAME).collect();
        if name.is_empty() { "Bot".to_owned() } else { name }
    }
}
