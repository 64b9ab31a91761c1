//! A replay as bytes. Its parts are the summary, the header, the spells, the events and the reels.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::envelope::{Format, MAX_BYTES, Writer, deflate, inflate};
use super::film::{FRAMES_IN_A_REEL, Film};
use super::sketch::FRAMES_IN_A_SKETCH;
use super::{Replay, Summary, Unreadable, check};
use crate::formats::{self, MAX_FILE_BYTES, Mistakes};
use crate::model::{Event, PerSide, Rules, Side, Team, ticks};
use crate::report::Report;

pub const FORMAT: Format = Format { name: "replay", version: 2 };
/// Only a sketch needs the later version, so earlier releases go on opening the rest.
const IN_FULL: Format = Format { version: 1, ..FORMAT };
pub const MAX_TICKS: u32 = ticks(12.0 * 3600.0);
const MAX_HEADER_BYTES: usize = 16 * MAX_FILE_BYTES;
const MAX_EVENT_BYTES: usize = 4096;

/// The rules and teams have the shape of their own files, which every release can read.
#[derive(Serialize, Deserialize)]
struct Header {
    seed: u64,
    knockout: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_what_if: bool,
    rules: Value,
    teams: PerSide<Value>,
    frames: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_sketch: bool,
    report: Option<Report>,
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = self.all_but_frames(false);
        self.film.reels().for_each(|reel| file.part(&reel));
        file.0
    }

    /// A far smaller file, in which bodies and ball are a few centimetres out. Events, clock, score
    /// and report are exact.
    pub fn to_sketch(&self) -> Vec<u8> {
        let mut file = self.all_but_frames(true);
        self.film.sketches().for_each(|sketch| file.part(&sketch));
        file.0
    }

    fn all_but_frames(&self, is_sketch: bool) -> Writer {
        let mut file = Writer::new(if is_sketch { FORMAT } else { IN_FULL });
        file.json(&self.summary());
        file.json(&Header {
            seed: self.seed,
            knockout: self.knockout,
            is_what_if: self.is_what_if,
            rules: rules_json(&self.rules),
            teams: PerSide::from_fn(|side| formats::team_json(&self.teams[side])),
            frames: self.film.frames(),
            is_sketch,
            report: self.report.clone(),
        });
        file.json(&self.film.spells());
        let mut lines = Vec::new();
        for event in &self.events {
            serde_json::to_writer(&mut lines, event).expect("events serialise");
            lines.push(b'\n');
        }
        file.part(&deflate(&lines));
        file
    }

    /// Whatever this accepts is safe to show: every player that it names exists.
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay, Unreadable> {
        let (_, mut file) = Summary::opening(bytes, FORMAT)?;
        let Header { seed, knockout, is_what_if, rules, teams, frames, is_sketch, report } =
            file.json(MAX_HEADER_BYTES)?;
        if frames > MAX_TICKS as usize {
            return Err(Unreadable::TooLarge);
        }
        let (spells, lines) = (file.json(MAX_BYTES)?, file.part()?);
        let count = match is_sketch {
            true => frames.div_ceil(FRAMES_IN_A_SKETCH),
            false => frames / FRAMES_IN_A_REEL + 1,
        };
        let reels: Vec<_> = (0..count).map(|_| file.part()).collect::<Result<_, _>>()?;
        Unreadable::unless(file.0.is_empty(), "something follows its last frame")?;

        let rules = Arc::new(read_rules(rules)?);
        let teams = PerSide::new(read_team(&teams[Side::Home])?, read_team(&teams[Side::Away])?);
        let develop = if is_sketch { Film::from_sketches } else { Film::from_reels };
        let film = develop(&rules.pitch, spells, &reels, frames)
            .ok_or_else(|| Unreadable::damaged("some of its frames are garbled"))?;
        let events = read_events(&inflate(lines, MAX_BYTES)?)?;
        let replay = Replay { seed, knockout, is_what_if, rules, teams, film, events, report };
        check::replay(&replay)?;
        Ok(replay)
    }
}

pub(crate) fn rules_json(rules: &Rules) -> Value {
    serde_json::to_value(rules).expect("rules serialise")
}

/// A figure that the file lacks is the arena's, and one that rulesets no longer have is dropped.
pub(crate) fn read_rules(mut stored: Value) -> Result<Rules, Unreadable> {
    fn keep_known(stored: &mut Value, known: &Value) {
        if let Value::Object(group) = stored {
            group.retain(|key, _| known.get(key).is_some());
            group.iter_mut().for_each(|(key, value)| keep_known(value, &known[key]));
        }
    }
    keep_known(&mut stored, &rules_json(&formats::arena()));
    // A ruleset that is named after its file can have a name that it could not give itself.
    let name = stored.as_object_mut().and_then(|rules| rules.remove("name")).unwrap_or_default();
    let rules = formats::read_rules("rules", stored.to_string().as_bytes()).map_err(mistaken)?;
    Ok(Rules { name: formats::printable(name.as_str().unwrap_or_default()), ..rules })
}

pub(crate) fn read_team(stored: &Value) -> Result<Arc<Team>, Unreadable> {
    // Unless it is escaped, a no-break space in a name would be read as an ordinary one.
    let text = stored.to_string().replace('\u{a0}', "\\u00a0");
    formats::read_team("teams", text.as_bytes()).map(Arc::new).map_err(mistaken)
}

fn mistaken(mistakes: Mistakes) -> Unreadable {
    Unreadable::damaged(format_args!("in its {}, {}", mistakes.file, mistakes.first().cause))
}

fn read_events(lines: &[u8]) -> Result<Vec<Event>, Unreadable> {
    let mut events = Vec::new();
    for line in lines.split_inclusive(|&byte| byte == b'\n') {
        Unreadable::unless(line.len() <= MAX_EVENT_BYTES, "an event is too long")?;
        match serde_json::from_slice(line) {
            Ok(event) => events.push(event),
            Err(_) if is_a_lesson(line) => {}
            Err(error) => return Err(Unreadable::damaged(error)),
        }
    }
    Ok(events)
}

/// Tactics and situations come and go, and a lesson about one that has gone is left out.
fn is_a_lesson(line: &[u8]) -> bool {
    serde_json::from_slice::<Value>(line).is_ok_and(|event| event["kind"]["learned"].is_object())
}
