//! Bare `touchline` and `touchline play`: the window, or failing that a match in the terminal.

use std::convert::Infallible;
use std::io::Write;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::experience::tell_notes;
use super::sim::Series;
use super::{Common, Failure, Fixture, teams, tell};
use crate::model::{Dice, PerSide, Team};
use crate::store::{Catalogue, Store, experience};

pub(super) fn run(
    fixture: Option<&Fixture>,
    common: &Common,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let catalogue = Catalogue::scan();
    let rules = common.rules()?;
    let fixture = fixture.map(|fixture| fixture.teams(&catalogue)).transpose()?;
    let clubs: Vec<_> =
        catalogue.listings().filter_map(teams::load_or_warn).map(Arc::new).collect();
    if clubs.is_empty() {
        return Err(Failure::BadInput("every team's file has a mistake".to_owned()));
    }
    let seed = common.seed.unwrap_or_else(fresh_seed);

    #[cfg(not(feature = "window"))]
    let no_window = "this build has no window and uses no display";
    #[cfg(feature = "window")]
    let Err(no_window) = crate::app::run(crate::app::Launch {
        store: Store::open(),
        teams: clubs.clone(),
        rules: rules.clone(),
        seed,
        knockout: common.knockout,
        opening: fixture.clone().map_or(crate::app::Opening::Title, crate::app::Opening::Match),
    }) else {
        return Ok(());
    };

    tell(format_args!("note: {no_window}, so the match is played in the terminal"));
    let teams = fixture.unwrap_or_else(|| draw(&clubs, seed));
    let store = Store::open();
    let (experience, findings) = experience::recall(&teams, &store, &clubs);
    tell_notes(&findings.notes);
    findings.errors.iter().for_each(|error| tell(format_args!("warning: {error}")));

    let series = Series { rules, teams, experience, knockout: common.knockout, commentary: true };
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

/// Short enough to type in again.
fn fresh_seed() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.subsec_micros().into())
}

/// Two different clubs, if there are two.
fn draw(clubs: &[Arc<Team>], seed: u64) -> PerSide<Arc<Team>> {
    let pair = clubs.sample_array(&mut Dice::seed_from_u64(seed));
    let [home, away] = pair.unwrap_or_else(|| [clubs[0].clone(), clubs[0].clone()]);
    PerSide::new(home, away)
}
