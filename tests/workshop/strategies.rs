//! SimuroSot strategies, compiled with the very line that the manual gives.

use serde_json::Value;
use touchline::formats;

use crate::folder::Folder;

/// It has `strategy.so`, a short match on the table, and an opponent that stands still.
fn compiled(source: &str) -> Folder {
    let folder = Folder::new();
    folder.write("strategy.cpp", source);
    let manual = include_str!("../../docs/bots.md").replace("\\\n", "");
    let line = manual.lines().find(|line| line.trim_start().starts_with("g++")).unwrap();
    let mut compiler = folder.program("sh");
    compiler.args(["-c", line]).env("TOUCHLINE", env!("CARGO_MANIFEST_DIR"));
    assert!(compiler.status().unwrap().success());

    let mut rules = formats::fira();
    rules.laws.half = 20.0;
    folder.write("table.json", serde_json::to_string(&rules).unwrap());
    folder.write("still", format!("#!/bin/sh{}", crate::forfeits::STANDS_STILL));
    assert!(folder.program("chmod").args(["+x", "still"]).status().unwrap().success());
    folder
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_example_scores_at_both_ends_as_home_or_away() {
    let folder = compiled(include_str!("../../examples/simurosot/example.cpp"));
    for (teams, side) in
        [("fira:strategy.so bot:./still", "home"), ("bot:./still fira:blue:strategy.so", "away")]
    {
        let report = folder.json(&format!("sim {teams} --rules table.json"));
        let goals = report["goals"].as_array().unwrap().iter().filter(|goal| goal["side"] == side);
        let mut halves: Vec<_> = goals.map(|goal| goal["clock"].as_u64() > Some(1200)).collect();
        halves.dedup();
        assert_eq!((&report["winner"], &halves[..]), (&side.into(), &[false, true][..]));
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_strategy_is_shown_its_colour_and_its_bad_habits_harm_nothing() {
    let folder = compiled(include_str!("../data/probe-strategy.cpp"));
    let (yellow, blue) =
        ("attached keeper at 90, theirs right", "attached keeper at -90, theirs left");
    let destroyed = "destroyed after many";
    for (colour, told) in [
        ("", &[yellow, destroyed, blue, destroyed][..]),
        ("blue:", &[blue, destroyed]),
        ("yellow:", &[yellow, destroyed]),
    ] {
        let sim =
            format!("sim fira:{colour}strategy.so bot:./still --rules table.json --trace trace");
        let [_, errors] = folder.run(&sim, 0);
        let mut lines: Vec<_> =
            errors.lines().map(|line| line.split_once("] ").unwrap().1).collect();
        lines.dedup();
        assert_eq!(lines, told);
    }
    assert!(!folder.path("debug.txt").exists());
    let ticks = serde_json::Deserializer::from_reader(&folder.read("trace")[..])
        .into_iter::<Value>()
        .map(Result::unwrap)
        .find(|tick| tick["phase"] == "play" && tick["home"][1]["wheels"][0] != 0.0);
    let robots = &ticks.unwrap()["home"];
    assert_eq!(robots[1]["wheels"], serde_json::json!([125.0, -125.0]));
    assert_eq!(robots[3]["wheels"], serde_json::json!([0.0, 0.0]));

    for (mishap, cause) in [("CRASH", "crashed (signal: 11"), ("THROW", "crashed: it threw an")] {
        let mut sim = folder.command("sim fira:strategy.so meridian --rules fira");
        let errors = String::from_utf8(sim.env(mishap, "1").output().unwrap().stderr).unwrap();
        assert!(
            errors.contains(&format!("forfeits seed 1: `fira:strategy.so` {cause}")),
            "{errors}"
        );
    }
}

/// Its forwards drive through the ball and herd it round the walls, which plans alone do not stop.
#[test]
#[ignore = "needs a C++ compiler"]
fn a_club_beats_the_example_and_hardly_concedes() {
    let folder = compiled(include_str!("../../examples/simurosot/example.cpp"));
    let reports = [1, 2, 3, 4].map(|seed| {
        folder.json(&format!("sim meridian fira:strategy.so --rules table.json --seed {seed}"))
    });
    let goals = |side| reports.iter().map(|it| it[side]["goals"].as_u64().unwrap()).sum::<u64>();
    assert!(goals("home") >= 12 && goals("away") <= 2, "{}-{}", goals("home"), goals("away"));
}
