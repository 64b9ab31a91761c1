//! What the game remembers of the user's choices.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::playback::{Pace, Speed};
use crate::matchday::Coach;
use crate::model::PerSide;
use crate::sound::Volumes;
use crate::store::{Document, Key, Store, StoreError};
use crate::view::{Angle, Overlays};

/// Whatever a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub pace: Pace,
    pub camera: Angle,
    pub overlays: Overlays,
    pub goal_replays: GoalReplays,
    pub walk_out: bool,
    /// Whether the assistant plays matches out, which keeps a core busy some of the time.
    pub look_ahead: bool,
    pub full_screen: bool,
    pub muted: bool,
    pub volumes: Volumes,
    /// One of the store's phrase files, by its name, in place of the usual phrases.
    pub phrases: Option<String>,
    /// The ids of the clubs that last kicked off from the team choice.
    pub clubs: Option<PerSide<String>>,
    pub coaches: PerSide<Coach>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            pace: Pace::default(),
            camera: Angle::default(),
            overlays: Overlays::default(),
            goal_replays: GoalReplays::default(),
            walk_out: true,
            look_ahead: true,
            full_screen: false,
            muted: false,
            volumes: Volumes::default(),
            phrases: None,
            clubs: None,
            coaches: PerSide::new(Coach::Human, Coach::Assistant),
        }
    }
}

impl Document for Settings {
    const FORMAT: &str = "settings";
    const VERSION: u32 = 1;
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum GoalReplays {
    Always,
    /// Any faster, and the replays would take longer than the match.
    #[default]
    #[strum(to_string = "Up to 4×")]
    UnlessHurried,
    Never,
}

impl GoalReplays {
    pub fn are_shown_at(self, speed: Speed) -> bool {
        self == GoalReplays::Always || (self == GoalReplays::UnlessHurried && speed <= Speed::Four)
    }
}

/// The settings' place in the store.
pub struct SettingsFile {
    store: Store,
    /// As this copy of the game last read or saved them.
    known: Settings,
    /// Why the latest read or save failed.
    pub problem: Option<StoreError>,
}

impl SettingsFile {
    /// A file that cannot be read gives the defaults, and is left as it is.
    pub fn open(store: Store) -> (SettingsFile, Settings) {
        let (known, problem) = match store.load(&key()) {
            Ok(settings) => (settings.unwrap_or_default(), None),
            Err(problem) => (Settings::default(), Some(problem)),
        };
        (SettingsFile { store, known: known.clone(), problem }, known)
    }

    /// Saves only what has changed, so that another running copy's choices stand. Returns a problem
    /// the first time that it comes up.
    pub fn keep(&mut self, settings: &Settings) -> Option<&StoreError> {
        if *settings == self.known {
            return None;
        }
        let known = std::mem::replace(&mut self.known, settings.clone());
        let outcome = self.store.update(&key(), |stored: &mut Settings| {
            let mut merged = json!(stored);
            carry_over(&json!(known), &json!(settings), &mut merged);
            *stored = serde_json::from_value(merged).expect("each field came from settings");
        });
        let was_sound = std::mem::replace(&mut self.problem, outcome.err()).is_none();
        self.problem.as_ref().filter(|_| was_sound)
    }

    /// Moves a file that cannot be read out of the way, and saves these in its place.
    pub fn start_afresh(&mut self, settings: &Settings) {
        let saved = self.store.set_aside(&key()).and_then(|_| self.store.save(&key(), settings));
        self.problem = saved.err();
    }
}

fn key() -> Key {
    Key::new("", "settings", "json")
}

fn carry_over(before: &Value, after: &Value, stored: &mut Value) {
    match after {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, field)| carry_over(&before[name], field, &mut stored[name])),
        _ if after != before => *stored = after.clone(),
        _ => {}
    }
}
