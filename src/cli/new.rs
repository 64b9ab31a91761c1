//! `touchline new`, and writing a file without replacing another.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::experience::{stored_file, with_way_forward};
use super::{Common, Failure, tell};
use crate::formats::{self, printable};
use crate::model::Team;
use crate::store::{Catalogue, OutputFile, Store, experience};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The file to write, such as harbour-lions.yaml, after which the team is named
    file: PathBuf,
    /// Copy this team, and what its players have learned
    #[arg(long, value_name = "TEAM")]
    from: Option<PathBuf>,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let Options { file, from } = options;
    refuse_existing(file)?;
    let catalogue = Catalogue::scan();
    let original = from.as_ref().map(|team| catalogue.find(team)).transpose()?;
    let rules = common.rules()?;
    let original = original.map(|team| stored_file(Arc::new(team), &rules, &catalogue));
    if let Some(original) = &original {
        original.read().map_err(|error| with_way_forward(error, original))?;
    }

    let name = formats::name_for_file(&file.file_stem().unwrap_or_default().to_string_lossy());
    let mut team = match &original {
        Some(original) => Team { name, ..Team::clone(original.team()) },
        None => formats::starter_team(&name),
    };
    let listed = catalogue.listings().filter_map(|listing| listing.source.load().ok());
    let clubs = listed.map(Arc::new).chain(original.as_ref().map(|file| file.team().clone()));
    team.id = experience::free_id(&team.name, &Store::open(), &Vec::from_iter(clubs));
    let json = formats::team_json(&team);
    write_new(file, team_text(&team, file).as_bytes())?;

    let mut done = format!("Wrote {}, the team {}", file.display(), team.name);
    if let Some(original) = &original {
        done += &format!(", a copy of {}", original.team().name);
        match stored_file(Arc::new(team), &rules, &catalogue).start_from(original) {
            Ok(true) => done += " with its experience",
            Ok(false) => {}
            Err(error) => tell(format_args!("warning: the copy has no experience: {error}")),
        }
    }
    tell(printable(&done));
    if common.json {
        writeln!(out, "{json}")?;
    }
    Ok(())
}

pub(super) fn team_text(team: &Team, path: &Path) -> String {
    formats::fresh_text(team, is_json(path))
}

pub(super) fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// An empty file has nothing to lose, and a device is written to.
pub(super) fn refuse_existing(path: &Path) -> Result<(), Failure> {
    let shown = path.display();
    match path.metadata() {
        Ok(found) if found.is_dir() => {
            Err(Failure::BadInput(format!("{shown} is a folder: give a file's name")))
        }
        Ok(found) if found.is_file() && found.len() > 0 => {
            Err(Failure::BadInput(format!("{shown} exists: remove it, or give another name")))
        }
        _ => Ok(()),
    }
}

/// Makes the file's folder too. Nothing is written until [`OutputFile::finish`].
pub(super) fn create_new(path: &Path) -> Result<OutputFile, Failure> {
    refuse_existing(path)?;
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| OutputFile::create(path)).map_err(|error| unwritable(path, error))
}

pub(super) fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let mut file = create_new(path)?;
    let written = file.writer().write_all(bytes);
    written.and_then(|()| file.finish()).map_err(|error| unwritable(path, error))
}

fn unwritable(path: &Path, error: std::io::Error) -> Failure {
    Failure::System(format!("write {}", path.display()), error)
}
