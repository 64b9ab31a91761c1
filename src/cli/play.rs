//! Bare `touchline` and `touchline play`: the window, or failing that a match in the terminal.

use std::convert::Infallible;
use std::io::Write;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::experience::tell_notes;
use super::series::Series;
use super::{Common, Failure, Fixture, teams, tell};
use crate::model::{Dice, PerSide, Tableau, Team};
use crate::replay::Replay;
use crate::store::{Catalogue, Clubhouse, Store, experience};

pub(super) fn run(
    fixture: Option<&Fixture>,
    common: &Common,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let catalogue = Catalogue::scan();
    let rules = common.rules()?;
    let mut clubhouse = Clubhouse::open(Catalogue::folders());
    let fixture = fixture.map(|named| admit(named, &catalogue, common, &mut clubhouse));
    let fixture = fixture.transpose()?;
    let clubs = clubs(&catalogue)?;
    let Some(no_window) = open_window(clubhouse, fixture.as_ref().map(First::Match), common)?
    else {
        return Ok(());
    };

    let (seed, commentary) = (seed(common), Some(common.phrasebook()?));
    tell(format_args!("note: {no_window}, so the match is played in the terminal"));
    let teams = fixture.unwrap_or_else(|| draw(&clubs, seed));
    let store = Store::open();
    let (experience, findings) = experience::recall(&teams, &rules, &store, &clubs);
    tell_notes(&findings.notes);
    findings.errors.iter().for_each(|error| tell(format_args!("warning: {error}")));

    let knockout = common.knockout;
    let series =
        Series { rules, teams, experience, knockout, scene: None, commentary, keeps_replay: false };
    let Ok(played) = series.watch(seed, |matchday| {
        if matchday.game().is_over() {
            for error in experience::keep(matchday, &store, &clubs) {
                tell(format_args!("warning: what this match taught is not saved: {error}"));
            }
        }
        Ok::<(), Infallible>(())
    });
    Ok(played.print(common.json, out)?)
}

/// Says why, if there is no window to be had.
pub(super) fn open_replay(replay: &Replay, common: &Common) -> Result<Option<String>, Failure> {
    open_window(Clubhouse::open(Catalogue::folders()), Some(First::Replay(replay)), common)
}

pub(super) fn open_scene(tableau: &Tableau, common: &Common) -> Result<Option<String>, Failure> {
    open_window(Clubhouse::open(Catalogue::folders()), Some(First::Scene(tableau)), common)
}

/// What the window opens over its title.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
enum First<'a> {
    Match(&'a PerSide<Arc<Team>>),
    Replay(&'a Replay),
    Scene(&'a Tableau),
}

/// The two teams, whose files the game then follows wherever they are.
fn admit(
    named: &Fixture,
    catalogue: &Catalogue,
    common: &Common,
    clubhouse: &mut Clubhouse,
) -> Result<PerSide<Arc<Team>>, Failure> {
    let (teams, names) = (named.teams(catalogue, common)?, PerSide::new(&named.home, &named.away));
    Ok(PerSide::from_fn(|side| {
        let followed = catalogue.locate(names[side]).ok().and_then(|own| clubhouse.admit(&own));
        followed.unwrap_or_else(|| teams[side].clone())
    }))
}

#[cfg(feature = "window")]
fn open_window(
    clubhouse: Clubhouse,
    first: Option<First>,
    common: &Common,
) -> Result<Option<String>, Failure> {
    use crate::app::{self, Launch, Opening};

    let outcome = app::run(Launch {
        store: Store::open(),
        clubhouse,
        rules: common.rules()?,
        seed: seed(common),
        knockout: common.knockout,
        opening: match first {
            Some(First::Match(teams)) => Opening::Match(teams.clone()),
            Some(First::Replay(replay)) => Opening::Replay(Box::new(replay.clone())),
            Some(First::Scene(tableau)) => Opening::Scene(Box::new(tableau.clone())),
            None => Opening::Title,
        },
        phrasebook: common.phrases.as_deref().map(crate::store::read_phrases).transpose()?,
    });
    Ok(outcome.err().map(|no_window| no_window.to_string()))
}

#[cfg(not(feature = "window"))]
fn open_window(_: Clubhouse, _: Option<First>, _: &Common) -> Result<Option<String>, Failure> {
    Ok(Some("this build has no window and uses no display".to_owned()))
}

fn clubs(catalogue: &Catalogue) -> Result<Vec<Arc<Team>>, Failure> {
    let clubs: Vec<_> =
        catalogue.listings().filter_map(teams::load_or_warn).map(Arc::new).collect();
    if clubs.is_empty() {
        return Err(Failure::BadInput("every team's file has a mistake".to_owned()));
    }
    Ok(clubs)
}

/// A fresh one is short enough to type in again.
fn seed(common: &Common) -> u64 {
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    common.seed.unwrap_or_else(|| now.map_or(0, |time| time.subsec_micros().into()))
}

/// Two different clubs, if there are two.
fn draw(clubs: &[Arc<Team>], seed: u64) -> PerSide<Arc<Team>> {
    let pair = clubs.sample_array(&mut Dice::seed_from_u64(seed));
    let [home, away] = pair.unwrap_or_else(|| [clubs[0].clone(), clubs[0].clone()]);
    PerSide::new(home, away)
}
