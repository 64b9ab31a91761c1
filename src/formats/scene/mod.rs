//! A scene from the training ground, as a file that can be edited by hand.

mod places;
mod writing;

use std::path::Path;
use std::sync::Arc;

pub use writing::write_scene;

use super::fields::Fields;
use super::mistake::{Faults, Mistakes, Place, Reading, suggestion};
use super::node::{Content, Node, fold, narrow};
use super::{BUNDLED, MAX_FILE_BYTES, built_in_rules, read_team, ruleset, team};
use crate::model::{PerSide, Rules, RunLength, Side, Tableau, Team, clock_text, ticks};

/// The key that says what the file is. Its value is the format's version.
const LABEL: &str = "touchline_scene";
const VERSION: u8 = 1;
const TO_FULL_TIME: &str = "full_time";
const KEYS: &[&str] = &[
    LABEL, "name", "rules", "clock", "score", "runs_for", "restart", "ball", "home", "away",
    "teams",
];

/// Whether a file says that it is a scene, sound or not.
pub fn is_scene(bytes: &[u8]) -> bool {
    let text = super::file::decode(&bytes[..bytes.len().min(MAX_FILE_BYTES)], &Faults::default());
    text.lines().any(|line| line.split_once(':').is_some_and(|(key, _)| fold(key) == fold(LABEL)))
}

/// Whatever this accepts can be played. A scene that gives no name is named after `file`.
pub fn read_scene(file: &str, bytes: &[u8]) -> Result<Tableau, Mistakes> {
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let tableau = super::file::read(file, bytes, |root| {
        check_version(&root)?;
        Ok(tableau(root.fields(KEYS)?, &stem))
    });
    tableau.map(|tableau| tableau.expect("a fault is noted for whatever is missing"))
}

/// Before all else, since a newer file's keys would only be reported as misspelt.
fn check_version(root: &Node) -> Reading<()> {
    let entries = if let Content::Map(entries) = &root.content { &entries[..] } else { &[] };
    let is_label = |key: &Node| key.as_text().is_some_and(|key| fold(key) == fold(LABEL));
    let Some((_, version)) = entries.iter().find(|(key, _)| is_label(key)) else {
        let fix = format!("a scene starts with `{LABEL}: {VERSION}`");
        return Err(Place::File.fault("this is not a Touchline scene", fix));
    };
    match version.as_text().and_then(|text| narrow(text).parse::<f64>().ok()) {
        Some(found) if found.fract() == 0.0 && found > f64::from(VERSION) => {
            let cause = format!("a newer Touchline saved this, in version {found} of the format");
            Err(version.place.fault(cause, "update to open it"))
        }
        Some(found) if found == f64::from(VERSION) => Ok(()),
        _ => Err(version.place.fault("this is no version", format!("write `{LABEL}: {VERSION}`"))),
    }
}

fn tableau(mut fields: Fields, stem: &str) -> Option<Tableau> {
    let name = fields.optional("name", |node| node.name());
    let score = fields.optional("score", read_score).unwrap_or_default();
    let length = fields.optional("runs_for", |node| read_length(&node)).unwrap_or_default();
    let rules = fields.take("rules").map_or(Some(super::arena()), |node| node.read(read_rules));
    let teams = fields.required("teams").and_then(|node| node.read(read_teams)).flatten();
    // The rest can be judged only by sound rules and teams.
    let (rules, teams) = rules.zip(teams).filter(|_| fields.is_sound())?;
    let mut tableau = Tableau {
        name: name.unwrap_or_else(|| super::printable(stem)),
        clock: fields.optional("clock", |node| read_clock(&node, &rules)).unwrap_or_default(),
        rules: Arc::new(rules),
        teams,
        score,
        length,
        set_play: None,
        ball: Default::default(),
        held_by: None,
        markers: Default::default(),
    };
    places::read(&mut fields, &mut tableau);
    Some(tableau)
}

/// The one of `options` that a node names.
fn choice<T>(node: &Node, options: impl IntoIterator<Item = (String, T)>) -> Reading<T> {
    let (words, mut values): (Vec<String>, Vec<T>) = options.into_iter().unzip();
    let text = node.as_text().unwrap_or_default();
    match words.iter().position(|word| fold(word) == fold(text)) {
        Some(index) => Ok(values.swap_remove(index)),
        None => Err(node.fault("which is unknown", suggestion(text, &words))),
    }
}

fn read_rules(node: Node) -> Reading<Rules> {
    if node.has_entries() {
        return ruleset::rules(node, "custom");
    }
    choice(&node, built_in_rules().map(|rules| (rules.name.clone(), rules)))
}

fn read_teams(node: Node) -> Reading<Option<PerSide<Arc<Team>>>> {
    let read = |node: Node| {
        if node.has_entries() {
            return team::team(node);
        }
        let (id, file) = choice(&node, BUNDLED.map(|club| (club.0.to_owned(), club)))?;
        let club = read_team(id, file.as_bytes()).expect("a valid club");
        Ok(crate::model::Squad::new(club.into()).frozen())
    };
    let mut fields = node.fields(&["home", "away"])?;
    let [home, away] = Side::BOTH.map(|side| fields.required(&side.to_string())?.read(read));
    Ok(home.zip(away).map(|(home, away)| PerSide::new(home, away).map(Arc::new)))
}

fn read_score(node: Node) -> Reading<PerSide<u16>> {
    let mut score = PerSide::default();
    for (side, goals) in Side::BOTH.into_iter().zip(node.list(2..=2)) {
        score[side] = goals.whole(0..=Tableau::MOST_GOALS as u8)?.into();
    }
    Ok(score)
}

fn read_length(node: &Node) -> Reading<RunLength> {
    if node.as_text().is_some_and(|text| fold(text) == fold(TO_FULL_TIME)) {
        return Ok(RunLength::ToFullTime);
    }
    let fix = format!("write whole seconds from 1 to 240, or `{TO_FULL_TIME}`");
    let seconds = node.whole(1..=240).map_err(|_| node.fault("which is no length of a run", fix));
    Ok(RunLength::Seconds(seconds?.into()))
}

fn read_clock(node: &Node, rules: &Rules) -> Reading<u32> {
    let (text, latest) = (narrow(node.as_text().unwrap_or_default()), Tableau::latest_clock(rules));
    let fix = format!("write a time from 00:00 to {}", clock_text(latest * ticks(1.0)));
    let seconds = text.split_once(':').and_then(|(minutes, seconds)| {
        let seconds = seconds.parse::<u32>().ok().filter(|&seconds| seconds < 60)?;
        Some(u32::from(minutes.parse::<u16>().ok()?) * 60 + seconds)
    });
    match seconds {
        Some(seconds) if seconds <= latest => Ok(seconds),
        Some(_) => Err(node.fault("which is after full time", fix)),
        None => Err(node.fault("not minutes and seconds", fix)),
    }
}
