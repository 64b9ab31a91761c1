//! A season's file. Its rules and teams have the shape of their own files, which every release reads.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::competition::season::{Club, Plan, Scoreline, Season, Sparring, Terms, Unfit};
use crate::formats::{printable, team_json};
use crate::replay::Unreadable;
use crate::replay::file::{read_rules, read_team, rules_json};
use crate::store::{Document, Trouble};

/// Room for 64 clubs whose team files are all as large as they can be, twice over.
pub const MAX_BYTES: usize = 40 << 20;

#[derive(Serialize, Deserialize)]
struct Record {
    name: String,
    seed: u64,
    terms: Terms,
    own: usize,
    sparring: Sparring,
    rules: Value,
    clubs: Vec<Entry>,
    results: Vec<Scoreline>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    team: Value,
    /// What its team file last said, if that is not the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    filed: Option<Value>,
}

impl Document for Record {
    const FORMAT: &str = "season";
    const VERSION: u32 = 1;
}

pub fn write(season: &Season) -> Vec<u8> {
    let entry = |Club { team, filed }: &Club| Entry {
        team: team_json(team),
        filed: (filed != team).then(|| team_json(filed)),
    };
    let record = Record {
        name: season.name.clone(),
        seed: season.seed(),
        terms: season.terms(),
        own: season.own(),
        sparring: season.sparring,
        rules: rules_json(season.rules()),
        clubs: season.clubs().iter().map(entry).collect(),
        results: season.results().to_vec(),
    };
    record.to_bytes()
}

/// Whatever this accepts can be played to the end.
pub fn read(bytes: &[u8]) -> Result<Season, Trouble> {
    let Record { name, seed, terms, own, sparring, rules, clubs, results } =
        Record::from_bytes(bytes)?;
    let unfit = |why: Unfit| Trouble::Damaged(why.to_string());
    if !terms.kind.sizes().contains(&clubs.len()) {
        return Err(unfit(Unfit::Size(terms.kind)));
    }
    let teams = clubs.iter().map(|club| read_team(&club.team).map_err(damaged));
    let (teams, rules) = (teams.collect::<Result<_, _>>()?, read_rules(rules).map_err(damaged)?);
    let plan = Plan { name: printable(&name), seed, rules: rules.into(), terms, teams, own };
    let mut season = Season::as_drawn(plan).map_err(unfit)?;
    season.sparring = sparring;
    for (index, club) in clubs.iter().enumerate() {
        if let Some(filed) = club.filed.as_ref().map(read_team).transpose().map_err(damaged)? {
            season.set_club(index, Club { team: season.team(index).clone(), filed });
        }
    }
    results.into_iter().try_for_each(|result| season.enter(result)).map_err(unfit)?;
    Ok(season)
}

pub fn damaged(why: Unreadable) -> Trouble {
    match why {
        Unreadable::Damaged(how) => Trouble::Damaged(how),
        why => Trouble::Unsuitable(why.to_string()),
    }
}
