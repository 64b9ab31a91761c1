//! Files and links that come from outside: what each one is, and where it is kept.

use std::fmt::Display;

use macroquad::miniquad::date;

use super::menus::Offer;
use super::screen::{App, Goto};
use super::shelf::Shelf;
use crate::commentary::Phrasebook;
use crate::formats::{self, printable};
use crate::matchday::Suspended;
use crate::model::Team;
use crate::replay::{Replay, Unreadable, rlg};
use crate::store::{Key, Store, experience, link};

/// A file that has been read, and found sound.
#[derive(Debug)]
pub enum Arrival {
    Team(Box<Team>),
    Match(Shelf, Box<Replay>),
    /// With its name.
    Scene(String),
    Experience,
    Phrases,
}

impl Arrival {
    /// Goes by what is in the file, since phones rename downloads. Only phrases, which are YAML
    /// as teams are, need `commentary` in their name, and SimuroSot logs `.rlg`.
    pub fn of(name: &str, bytes: &[u8]) -> Result<Arrival, String> {
        let named = |why: &dyn Display| format!("{} {why}.", printable(name));
        if rlg::is_named(name) {
            let replay = Replay::from_log(bytes).map_err(|why| named(&why))?;
            return Ok(Arrival::Match(Shelf::Replays, replay.into()));
        }
        let shelved = match Replay::from_bytes(bytes) {
            Err(Unreadable::NotOurs(_)) => Suspended::from_bytes(bytes)
                .map(|suspended| (Shelf::Unfinished, suspended.replay().clone())),
            replay => replay.map(|replay| (Shelf::Replays, replay)),
        };
        match shelved {
            Ok((shelf, replay)) => Ok(Arrival::Match(shelf, replay.into())),
            Err(_) if bytes.is_empty() => Err(named(&"is empty")),
            Err(Unreadable::NotOurs(_)) => match experience::check_export(bytes) {
                Some(outcome) => outcome.map(|()| Arrival::Experience).map_err(|why| named(&why)),
                None if formats::is_scene(bytes) => match formats::read_scene(name, bytes) {
                    Ok(tableau) => Ok(Arrival::Scene(tableau.name)),
                    Err(mistake) => Err(mistake.to_string()),
                },
                None if name.to_lowercase().contains("commentary") => {
                    let read = Phrasebook::read(name, bytes);
                    read.map(|_| Arrival::Phrases).map_err(|mistake| mistake.to_string())
                }
                None => match formats::read_team(name, bytes) {
                    Ok(team) => Ok(Arrival::Team(team.into())),
                    Err(mistake) => Err(mistake.to_string()),
                },
            },
            Err(why) => Err(named(&why)),
        }
    }
}

/// A team is not kept until the user has seen it, on the screen that this gives.
pub fn take_file(name: &str, bytes: Vec<u8>, app: &mut App) -> Option<Goto> {
    let stem = name.split('.').next().unwrap_or(name);
    let kept = match Arrival::of(name, &bytes) {
        Ok(Arrival::Team(team)) => return Some(Goto::open(Offer::new(*team, bytes))),
        Ok(Arrival::Match(shelf, replay)) => {
            let bytes = if rlg::is_named(name) { replay.to_bytes() } else { bytes };
            let written = app.store.write(&shelf.key(date::now(), replay.teams()), &bytes);
            written.map(|()| "The match is listed under Replays")
        }
        Ok(Arrival::Scene(name)) => {
            let written = app.store.replace(&Store::scene_key(&name), &bytes);
            written.map(|()| "The scene is listed on the training ground, under Saved")
        }
        Ok(Arrival::Experience) => {
            let written = app.store.export(&Key::new("", stem, "json"), &bytes);
            written.map(|_| "The experience is listed under its club's Squad, Import")
        }
        Ok(Arrival::Phrases) => {
            let language = stem.to_lowercase().replace("commentary", "");
            let words = language.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty());
            let stem = ["commentary"].into_iter().chain(words).collect::<Vec<_>>().join("-");
            let written = app.store.replace(&Key::new("", &stem, "yaml"), &bytes);
            app.load_phrases();
            written.map(|()| "The phrases are listed under Settings")
        }
        Err(why) => {
            app.notices.report(format_args!("Nothing was imported: {why}"));
            return None;
        }
    };
    match kept {
        Ok(done) => app.notices.confirm(done),
        Err(error) => app.notices.report(format_args!("Nothing was imported: {error}")),
    }
    None
}

pub fn take_link(link: &str, app: &mut App) -> Option<Goto> {
    let file =
        link::read(link).inspect_err(|why| app.notices.report(format_args!("{why}."))).ok()?;
    let team = formats::read_team("the team in this link", &file);
    let team = team.inspect_err(|mistake| app.notices.report(mistake)).ok()?;
    Some(Goto::open(Offer::new(team, file)))
}
