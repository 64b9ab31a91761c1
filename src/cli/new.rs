//! `touchline new`, and writing a file without replacing another.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::experience::{stored_file, with_way_forward};
use super::{Common, Failure, tell};
use crate::formats::{self, printable};
use crate::model::Team;
use crate::store::{Catalogue, OutputFile};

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
    team.id = free_id(&team, original.as_ref().map(|file| &**file.team()), &catalogue);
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

/// The team's name, with a number after it if another club's experience is kept under that.
fn free_id(team: &Team, original: Option<&Team>, catalogue: &Catalogue) -> String {
    let clubs = catalogue.listings().filter_map(|listing| listing.source.load().ok());
    let mut taken: Vec<String> = clubs.map(|club| club.id).collect();
    taken.extend(original.map(|original| original.id.clone()));
    let rulesets = formats::built_in_rules();
    let is_free = |id: &String| {
        let claimant = Arc::new(Team { id: id.clone(), ..team.clone() });
        let is_stored = |rules| stored_file(claimant.clone(), rules, catalogue).exists();
        !taken.contains(id) && !rulesets.iter().any(is_stored)
    };
    let numbered = (2..).map(|number| format!("{} {number}", team.name));
    [team.name.clone()].into_iter().chain(numbered).find(is_free).expect("numbers do not run out")
}

pub(super) fn team_text(team: &Team, path: &Path) -> String {
    if is_json(path) {
        format!("{:#}\n", formats::team_json(team))
    } else {
        formats::write_team(team)
    }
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
