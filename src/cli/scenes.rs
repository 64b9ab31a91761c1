//! The training ground's scenes: `touchline scenes`, and `sim --scene`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::series::{Played, Series};
use super::{Common, Failure, batch, play, tell, text};
use crate::formats::printable;
use crate::model::{PerSide, RunLength, Side, Tableau, Team};
use crate::staging::{Edit, Tally};
use crate::store::{self, Store};
use crate::tuning::Estimate;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A scene file, or the name of a saved scene, to open on the training ground
    scene: Option<PathBuf>,
}

pub(super) fn run(options: &Options, common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let Some(name) = &options.scene else { return list(common, out) };
    let tableau = find(name, None, common)?;
    if common.json {
        return Ok(writeln!(out, "{}", describe(&tableau))?);
    }
    if let Some(no_window) = play::open_scene(&tableau, common)? {
        tell(format_args!("note: {no_window}; `touchline sim --scene` plays it without one"));
        writeln!(out, "{}", heading(&tableau))?;
    }
    Ok(())
}

/// `teams`, and any `--rules`, take the place of the scene's own.
pub(super) fn find(
    name: &Path,
    teams: Option<&PerSide<Arc<Team>>>,
    common: &Common,
) -> Result<Tableau, Failure> {
    let mut tableau = store::find_scene(name)?;
    if common.rules != Path::new("arena") && common.rules()? != tableau.rules {
        Edit::Rules(common.rules()?).apply(&mut tableau);
    }
    for (side, team) in Side::BOTH.into_iter().zip(teams.into_iter().flat_map(PerSide::iter)) {
        Edit::Club(side, team.clone()).apply(&mut tableau);
    }
    Ok(tableau)
}

fn list(common: &Common, out: &mut dyn Write) -> Result<(), Failure> {
    let store = Store::open();
    let mut scenes = Vec::new();
    for key in store.scenes()? {
        match store.scene(&key) {
            Ok(tableau) => scenes.push((tableau, store.place(&key))),
            Err(mistake) => tell(format_args!("warning: {mistake}")),
        }
    }
    if common.json {
        let with_file = |(tableau, file): &(Tableau, String)| {
            let mut described = describe(tableau);
            described["file"] = file.as_str().into();
            described
        };
        return Ok(writeln!(out, "{}", Value::from_iter(scenes.iter().map(with_file)))?);
    } else if scenes.is_empty() {
        return Ok(writeln!(out, "No scenes yet. Save one on the game's training ground.")?);
    }
    let mut rows = vec![["NAME", "STARTS WITH", "HOME", "AWAY", "RULES", "FILE"].map(String::from)];
    rows.extend(scenes.into_iter().map(|(scene, file)| {
        let [home, away] = Side::BOTH.map(|side| scene.teams[side].name.clone());
        [scene.name.clone(), scene.headline(), home, away, scene.rules.name.clone(), file]
    }));
    Ok(text::table(out, "<<<<<<", &rows)?)
}

fn describe(tableau: &Tableau) -> Value {
    json!({
        "name": tableau.name,
        "starts_with": tableau.headline(),
        "rules": tableau.rules.name,
        "home": tableau.teams[Side::Home].name,
        "away": tableau.teams[Side::Away].name,
    })
}

fn heading(tableau: &Tableau) -> String {
    let [home, away] = Side::BOTH.map(|side| (&tableau.teams[side].name, tableau.score[side]));
    let (name, start, rules) = (&tableau.name, tableau.headline(), &tableau.rules.name);
    let fixture = format!("{} {}-{} {}", home.0, home.1, away.1, away.0);
    [name, &format!("{start}, {fixture}, {rules} rules")].map(|line| printable(line)).join("\n")
}

/// Plays a run with each seed, and prints their tally.
pub(super) fn rehearse(
    series: &Series,
    tableau: &Tableau,
    mut seeds: std::ops::RangeInclusive<u64>,
    common: &Common,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if series.commentary.is_some() {
        let why =
            "--commentary follows one run of a scene: drop --matches, and choose it with --seed";
        return Err(Failure::BadInput(why.to_owned()));
    }
    let (first, last) = (*seeds.start(), *seeds.end());
    let (mut tally, bar) = (Tally::new(tableau.length), batch::progress_bar(last - first + 1));
    let take = |_: &mut _, played: Played| {
        tally.add(&played.report);
        bar.inc(1);
        Ok(true)
    };
    batch::in_order(common.threads(), &mut seeds, Iterator::next, |seed| series.play(seed), take)?;
    bar.finish_and_clear();
    if common.json {
        return Ok(writeln!(out, "{}", tally_json(tableau, &tally, first))?);
    }
    let length = match tableau.length {
        RunLength::Seconds(seconds) => format!("of {seconds} s or until a goal"),
        RunLength::ToFullTime => "to full time".to_owned(),
    };
    writeln!(out, "{}\n{} runs {length}, seeds {first} to {last}\n", heading(tableau), tally.runs)?;
    Ok(print_tally(tableau, &tally, out)?)
}

fn print_tally(tableau: &Tableau, tally: &Tally, out: &mut dyn Write) -> io::Result<()> {
    let names = PerSide::from_fn(|side| &*tableau.teams[side].name);
    let row =
        |label: String, estimate: Estimate, write: fn(f64) -> String, example: Option<u64>| {
            let [low, high] = estimate.interval.map(write);
            let example = example.map(|seed| format!("--seed {seed}")).unwrap_or_default();
            [label, write(estimate.value), format!("{low} to {high}"), example]
        };
    let percent = |share: f64| format!("{:.1}%", share * 100.0);
    let mut rows = vec![["", "", "95% INTERVAL", "FOR EXAMPLE"].map(String::from)];
    rows.extend(Tally::OUTCOMES.map(|outcome| {
        row(tally.words(outcome, names), tally.share(outcome), percent, tally.example(outcome))
    }));
    for side in Side::BOTH {
        rows.push(row(format!("{} have a shot", names[side]), tally.shooting(side), percent, None));
        rows.extend(tally.expected_goals(side).map(|worth| {
            row(
                format!("{}, expected goals", names[side]),
                worth,
                |goals| format!("{goals:.3}"),
                None,
            )
        }));
    }
    text::table(out, "<>><", &rows)
}

fn tally_json(tableau: &Tableau, tally: &Tally, seed: u64) -> Value {
    let outcome = |outcome| json!({"runs": tally.count(outcome), "share": tally.share(outcome), "example_seed": tally.example(outcome)});
    let sides = |figure: &dyn Fn(Side) -> Value| json!({"home": figure(Side::Home), "away": figure(Side::Away)});
    json!({
        "scene": describe(tableau),
        "runs": tally.runs,
        "seed": seed,
        "runs_for": match tally.length {
            RunLength::Seconds(seconds) => json!(seconds),
            RunLength::ToFullTime => json!("full_time"),
        },
        "outcomes": {"home": outcome(Some(Side::Home)), "neither": outcome(None), "away": outcome(Some(Side::Away))},
        "has_a_shot": sides(&|side| json!(tally.shooting(side))),
        "expected_goals": sides(&|side| json!(tally.expected_goals(side))),
    })
}
