//! `touchline teams`, and what other commands need for a list of teams.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Common, Failure, outside, tell, text};
use crate::formats;
use crate::model::Team;
use crate::store::{Catalogue, Listing, Source};

/// A team whose file has a mistake is still listed, since it still hides any other of that id.
pub(super) fn run(common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let catalogue = Catalogue::scan();
    let teams = catalogue.listings().map(|listing| (listing, load_or_warn(listing)));
    if common.json {
        let describe = |(listing, team): (&Listing, Option<Team>)| {
            json!({
                "id": listing.id,
                "name": team.as_ref().map(|team| &team.name),
                "valid": team.is_some(),
                "source": listing.source.to_string(),
                "hides": hidden(listing),
            })
        };
        return Ok(writeln!(out, "{}", Value::from_iter(teams.map(describe)))?);
    }
    let mut rows = vec![["ID", "NAME", "FORMATION", "FROM", "HIDES"].map(String::from)];
    rows.extend(teams.map(|(listing, team)| {
        let (name, formation) = match team {
            Some(team) => (team.name, team.formation.name().unwrap_or("own")),
            None => ("(has a mistake)".to_owned(), ""),
        };
        let (source, hides) = (listing.source.to_string(), hidden(listing).join(", "));
        [listing.id.clone(), name, formation.to_owned(), source, hides]
    }));
    Ok(text::table(out, "<<<<<", &rows)?)
}

pub(super) fn load_or_warn(listing: &Listing) -> Option<Team> {
    listing.source.load().inspect_err(|mistake| tell(format_args!("warning: {mistake}"))).ok()
}

fn hidden(listing: &Listing) -> Vec<String> {
    listing.hides.iter().map(Source::to_string).collect()
}

/// A team that is to play, which may be an outside program.
pub(super) fn find(named: &Path, known: &Catalogue, common: &Common) -> Result<Team, Failure> {
    outside::find(named, common)?.map_or_else(|| Ok(known.find(named)?), Ok)
}

/// The bundled clubs, if none is named. Every team's mistakes are told, not only the first's.
pub(super) fn find_all(
    named: &[PathBuf],
    known: &Catalogue,
    common: &Common,
) -> Result<Vec<Team>, Failure> {
    if named.is_empty() {
        return Ok(formats::bundled_teams());
    }
    let (mut teams, mut mistakes) = (Vec::new(), Vec::new());
    for team in named {
        match find(team, known, common) {
            Err(Failure::Mistakes(found)) => mistakes.push(found),
            team => teams.push(team?),
        }
    }
    Failure::of_all(mistakes).map_or(Ok(teams), Err)
}

/// What to call each team. Namesakes go by how they were named, or else get a number.
pub(super) fn labels(teams: &[Team], named: &[PathBuf]) -> Vec<String> {
    let label = |(index, team): (usize, &Team)| {
        if teams.iter().filter(|other| other.name == team.name).count() == 1 {
            team.name.clone()
        } else if named.iter().filter(|other| **other == named[index]).count() == 1 {
            formats::printable(&named[index].to_string_lossy())
        } else {
            format!("{} ({})", team.name, index + 1)
        }
    };
    teams.iter().enumerate().map(label).collect()
}
