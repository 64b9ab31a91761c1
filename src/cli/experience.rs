//! `touchline experience`, and what other commands need of experience files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::new::write_new;
use super::{Common, Failure, lessons, tell};
use crate::formats::{nearest, printable};
use crate::model::{Experience, Player, Rules, Team};
use crate::store::experience::{ClubFile, Note};
use crate::store::{Catalogue, Store, StoreError, Trouble};

#[derive(clap::Subcommand)]
pub(super) enum Action {
    /// Print the squad's form and habits, or one player's whole table
    Show {
        /// A team file, or an id from `touchline teams`
        team: PathBuf,
        /// A shirt number, name or id
        player: Option<String>,
        /// Read this experience file [default: the stored one]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
    },
    /// Copy the stored experience to a new file
    Export { team: PathBuf, file: PathBuf },
    /// Replace the stored experience with a file's; the old is set aside, not deleted
    Import { team: PathBuf, file: PathBuf },
    /// Start a club, or one player, afresh; the old experience is set aside, not deleted
    Reset { team: PathBuf, player: Option<String> },
    /// Set a damaged file aside, and go on from its spare copy
    Repair { team: PathBuf },
}

pub(super) fn run(action: &Action, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    use Action::{Export, Import, Repair, Reset, Show};
    let (Show { team, .. }
    | Export { team, .. }
    | Import { team, .. }
    | Reset { team, .. }
    | Repair { team }) = action;
    let catalogue = Catalogue::scan();
    let team = Arc::new(catalogue.find(team)?);
    let stored = stored_file(team.clone(), &*common.rules()?, &catalogue);
    let explained = |error| with_way_forward(error, &stored);
    let (done, aside) = match action {
        Show { player, from, .. } => {
            let player = player.as_ref().map(|who| find_player(&team, who)).transpose()?;
            let experience = match from {
                Some(path) => read(path, &team)?,
                None => {
                    let recollection = stored.read().map_err(explained)?;
                    tell_notes(&recollection.notes);
                    recollection.experience
                }
            };
            return Ok(lessons::print(&team, &experience, player, common.json, out)?);
        }
        Export { file, .. } => {
            write_new(file, &stored.export().map_err(explained)?)?;
            (format!("is exported to {}", file.display()), None)
        }
        Import { file, .. } => {
            let aside = stored.import(&ClubFile::at(file, team.clone())?)?;
            tell_notes(&stored.read()?.notes);
            (format!("is now that of {}", file.display()), aside)
        }
        Reset { player: None, .. } => ("is reset".to_owned(), stored.reset()?),
        Reset { player: Some(who), .. } => {
            // One who has left the squad goes by his id alone.
            let id = find_player(&team, who).map_or(who, |player| &player.id);
            (format!("is reset for {id}"), stored.reset_player(id).map_err(explained)?)
        }
        Repair { .. } => ("is restored from its spare copy".to_owned(), stored.repair()?),
    };
    tell(printable(&format!("The experience of {} {done}.", team.name)));
    if let Some(aside) = aside {
        tell(printable(&format!("What was there before is kept as {aside}")));
    }
    Ok(())
}

/// The experience in a file that the user has named.
pub(super) fn read(path: &Path, team: &Arc<Team>) -> Result<Experience, Failure> {
    let recollection = ClubFile::at(path, team.clone())?.read_existing()?;
    tell_notes(&recollection.notes);
    Ok(recollection.experience)
}

pub(super) fn stored_file(team: Arc<Team>, rules: &Rules, catalogue: &Catalogue) -> ClubFile {
    let clubs = catalogue.listings().filter_map(|listing| listing.source.load().ok());
    ClubFile::of(&Store::open(), team, &clubs.map(Arc::new).collect::<Vec<_>>()).under(rules)
}

pub(super) fn tell_notes(notes: &[Note]) {
    notes.iter().for_each(|note| tell(format_args!("note: {note}")));
}

/// Says what can be done about a club's stored file.
pub(super) fn with_way_forward(error: StoreError, file: &ClubFile) -> Failure {
    let fix = match error.trouble {
        Trouble::Unreadable(_) | Trouble::Unwritable(_) | Trouble::Unsuitable(_) => {
            return error.into();
        }
        Trouble::Newer { .. } => {
            "update Touchline, or run `touchline experience reset TEAM` to set the file aside"
        }
        _ if file.has_sound_spare() => {
            "`touchline experience repair TEAM` sets it aside and goes on from its spare copy"
        }
        _ => "`touchline experience reset TEAM` sets it aside and starts afresh",
    };
    Failure::Stuck(error, fix)
}

fn find_player<'a>(team: &'a Team, who: &str) -> Result<&'a Player, Failure> {
    let tests: [&dyn Fn(&&Player) -> bool; 3] =
        [&|player| player.number.to_string() == who, &|player| player.id == who, &|player| {
            player.name.to_lowercase() == who.to_lowercase()
        }];
    for test in tests {
        if let [player] = team.players.iter().filter(test).collect::<Vec<_>>()[..] {
            return Ok(player);
        }
    }
    let names: Vec<&str> = team.players.iter().map(|player| &*player.name).collect();
    let guess = nearest(who, &names).map(|name| format!(", or `{name}`")).unwrap_or_default();
    let club = &team.name;
    Err(Failure::BadInput(format!(
        "`{who}` names no one player of {club}: give a shirt number{guess}"
    )))
}
