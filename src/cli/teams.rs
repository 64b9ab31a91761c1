//! `touchline teams`.

use std::io::Write;

use serde_json::{Value, json};

use super::{Common, Failure, tell, text};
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
