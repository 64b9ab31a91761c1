//! The experience file, and its translation to and from the model's [`Experience`].

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Note;
use super::likeness::{Likeness, renamings};
use crate::model::{Career, Experience, Outing, Record, Situation, Tactic, Team};
use crate::store::Document;

/// No real career comes near it, and no sum of such figures overflows.
const LARGEST_FIGURE: f32 = 1e9;
const MATCHES_COUNTED: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Book {
    /// The club's id.
    pub club: String,
    /// The ids that it had before it was renamed.
    pub formerly: Vec<String>,
    /// The ids of its latest matches in the game, the newest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counted: Vec<u64>,
    pub players: BTreeMap<String, Page>,
}

impl Document for Book {
    const FORMAT: &str = "experience";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Page {
    likeness: Likeness,
    pub matches: u32,
    form: Vec<StoredOuting>,
    table: BTreeMap<Name<Situation>, BTreeMap<Name<Tactic>, StoredRecord>>,
}

/// A name from another release is carried along as text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
enum Name<T> {
    Known(T),
    Unknown(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[f32; 2]", into = "[f32; 2]")]
struct StoredOuting(Outing);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[f32; 5]", into = "[f32; 5]")]
struct StoredRecord(Record);

impl Book {
    /// Moves each renamed player's page to his new id, and says what is out of the ordinary.
    pub fn recognise(&mut self, team: &Team) -> Vec<Note> {
        let likenesses = self.players.iter().map(|(id, page)| (&**id, &page.likeness)).collect();
        let mut notes = Vec::new();
        for (id, player) in renamings(&likenesses, team) {
            let page = self.players.remove(&id).expect("an id from this book");
            self.players.insert(player.id.clone(), page);
            notes.push(Note::PlayerRenamed { was: id, now: player.id.clone() });
        }
        let unmatched = || self.players.iter().filter(|(id, _)| !has_player(team, id));
        if unmatched().next().is_some() {
            notes.push(Note::Unmatched {
                ids: unmatched().map(|(id, _)| id.clone()).collect(),
                is_news: unmatched().any(|(_, page)| !page.likeness.has_left),
            });
        }
        let unknown: BTreeSet<_> = self.players.values().flat_map(Page::unknown_names).collect();
        if !unknown.is_empty() {
            notes.push(Note::UnknownNames(unknown.into_iter().cloned().collect()));
        }
        notes
    }

    /// How many of the team's players have a page.
    pub fn known_in(&self, team: &Team) -> usize {
        self.players.keys().filter(|id| has_player(team, id)).count()
    }

    /// Only of those in the team: the others must not sway what the squad knows between them.
    pub fn experience(&self, team: &Team) -> Experience {
        let pages = self.players.iter().filter(|(id, _)| has_player(team, id));
        Experience { players: pages.map(|(id, page)| (id.clone(), page.career())).collect() }
    }

    /// Notes a match's id, and tells whether it is new.
    pub fn count(&mut self, id: u64) -> bool {
        let is_new = !self.counted.contains(&id);
        self.counted.extend(is_new.then_some(id));
        self.counted.drain(..self.counted.len().saturating_sub(MATCHES_COUNTED));
        is_new
    }

    pub fn absorb(&mut self, evidence: &Experience) {
        for (id, new) in &evidence.players {
            let page = self.players.entry(id.clone()).or_default();
            let mut career = page.career();
            career.absorb(new);
            page.record(&career);
        }
    }

    /// Notes how everyone looks today, to know him by after the next edit.
    pub fn describe(&mut self, team: &Team) {
        self.club.clone_from(&team.id);
        for (id, page) in &mut self.players {
            match team.players.iter().find(|player| player.id == *id) {
                Some(player) => page.likeness = Likeness::of(player),
                None => page.likeness.has_left = true,
            }
        }
    }
}

fn has_player(team: &Team, id: &str) -> bool {
    team.players.iter().any(|player| player.id == id)
}

impl Page {
    fn career(&self) -> Career {
        let form = self.form.iter().map(|outing| outing.0).collect();
        let mut career = Career { matches: self.matches, form, ..Career::default() };
        for (situation, row) in &self.table {
            for (tactic, record) in row {
                if let (Name::Known(situation), Name::Known(tactic)) = (situation, tactic) {
                    career.table.entry(*situation).or_default().insert(*tactic, record.0);
                }
            }
        }
        career
    }

    /// Cells with unknown names stay as they are.
    fn record(&mut self, career: &Career) {
        self.matches = career.matches;
        let outing = |outing: &Outing| {
            let [minutes, rating] = [outing.minutes, outing.rating].map(|x| shortened(x, 2));
            StoredOuting(Outing { minutes, rating })
        };
        self.form = career.form.iter().map(outing).collect();
        for (situation, tactic, record) in career.records() {
            let record = Record {
                successes: shortened(record.successes, 3),
                failures: shortened(record.failures, 3),
                merit: shortened(record.merit, 4),
                scatter: shortened(record.scatter, 5),
                slant: shortened(record.slant, 4),
            };
            let row = self.table.entry(Name::Known(situation)).or_default();
            row.insert(Name::Known(tactic), StoredRecord(record));
        }
    }

    fn unknown_names(&self) -> impl Iterator<Item = &String> {
        let tactics = self.table.values().flat_map(BTreeMap::keys).filter_map(Name::unknown);
        self.table.keys().filter_map(Name::unknown).chain(tactics)
    }
}

impl<T> Name<T> {
    fn unknown(&self) -> Option<&String> {
        if let Name::Unknown(name) = self { Some(name) } else { None }
    }
}

/// Cut to four significant digits and at most `decimals` places, which bounds a file's size.
/// Rounding to the nearest would undo each match's fading of a small figure, and keep it for ever.
fn shortened(figure: f32, decimals: u32) -> f32 {
    let figure = f64::from(figure.clamp(-LARGEST_FIGURE, LARGEST_FIGURE));
    let mut scale = f64::from(10_u32.pow(decimals));
    while scale > 1.0 && figure.abs() * scale >= 10_000.0 {
        scale /= 10.0;
    }
    // The nudge keeps a figure that is short already, though binary cannot hold it exactly.
    ((figure * scale + 0.01_f64.copysign(figure)).trunc() / scale) as f32
}

fn check(figures: &[f32], most: f32) -> Result<(), &'static str> {
    let are_in_range = figures.iter().all(|figure| (0.0..=most).contains(figure));
    are_in_range.then_some(()).ok_or("a figure is out of range")
}

impl TryFrom<[f32; 2]> for StoredOuting {
    type Error = &'static str;

    fn try_from([minutes, rating]: [f32; 2]) -> Result<StoredOuting, &'static str> {
        check(&[minutes], LARGEST_FIGURE).and(check(&[rating], 10.0))?;
        Ok(StoredOuting(Outing { minutes, rating }))
    }
}

impl From<StoredOuting> for [f32; 2] {
    fn from(StoredOuting(Outing { minutes, rating }): StoredOuting) -> [f32; 2] {
        [minutes, rating]
    }
}

impl TryFrom<[f32; 5]> for StoredRecord {
    type Error = &'static str;

    fn try_from(figures: [f32; 5]) -> Result<StoredRecord, &'static str> {
        let [successes, failures, merit, scatter, slant] = figures;
        check(&[successes, failures, merit.abs(), scatter, slant.abs()], LARGEST_FIGURE)?;
        Ok(StoredRecord(Record { successes, failures, merit, scatter, slant }))
    }
}

impl From<StoredRecord> for [f32; 5] {
    fn from(StoredRecord(record): StoredRecord) -> [f32; 5] {
        let Record { successes, failures, merit, scatter, slant } = record;
        [successes, failures, merit, scatter, slant]
    }
}
