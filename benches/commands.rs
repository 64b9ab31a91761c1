//! How long each command keeps a user waiting, at its usual size and at ten times that.
//!
//! It needs GNU `time` and Python. Any further arguments pick the rows whose names hold them.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

/// Each row's name, and its arguments at the two sizes. `TEAMS:N` stands for that many team files.
const ROWS: &[(&str, [&str; 2])] = &[
    ("start-up", ["--version", "teams"]),
    ("check", ["check TEAMS:6", "check TEAMS:60"]),
    ("sim", ["sim meridian ember-city", "sim meridian ember-city --rules long.yaml"]),
    (
        "sim, a batch",
        ["sim meridian ember-city --matches 100", "sim meridian ember-city --matches 1000"],
    ),
    (
        "sim, fira",
        [
            "sim meridian ember-city --rules fira",
            "sim meridian ember-city --rules fira --matches 10",
        ],
    ),
    (
        "sim --trace",
        [
            "sim meridian ember-city --trace out",
            "sim meridian ember-city --trace out --rules long.yaml",
        ],
    ),
    (
        "sim --record",
        [
            "sim meridian ember-city --record 1.replay",
            "sim meridian ember-city --record 10.replay --rules long.yaml",
        ],
    ),
    ("sim --record, replay", ["replay 1.replay --json", "replay 10.replay --json"]),
    ("bot", ["sim meridian BOT", "sim meridian BOT --rules long.yaml"]),
    (
        "train",
        [
            "train meridian --matches 200 --out 1.json",
            "train meridian --matches 2000 --out 10.json",
        ],
    ),
    (
        "compare",
        [
            "compare meridian ember-city --matches 720 --fresh",
            "compare meridian ember-city --matches 720 --fresh --against TEAMS:60",
        ],
    ),
    (
        "tune",
        [
            "tune meridian --fresh --out 1.yaml",
            "tune meridian --fresh --out 10.yaml --against TEAMS:60",
        ],
    ),
    ("league", ["league", "league TEAMS:20"]),
    (
        "memory",
        [
            "sim meridian ember-city --rules brief.yaml --matches 100",
            "sim meridian ember-city --rules brief.yaml --matches 10000",
        ],
    ),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|word| name.contains(word));
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    furnish(folder);
    for (name, sizes) in ROWS.iter().filter(|(name, _)| is_wanted(name)) {
        let [usual, large] = sizes.map(|arguments| {
            let began = Instant::now();
            let megabytes = finish(start(folder, arguments));
            format!("{:8.3} s {megabytes:4.0} MB", began.elapsed().as_secs_f32())
        });
        println!("{name:20} {usual}   ten times: {large}");
    }
    if is_wanted("threads") {
        let seconds = |batches: &[&str]| {
            let began = Instant::now();
            let sim = |batch| start(folder, &format!("sim meridian ember-city {batch}"));
            let running: Vec<Child> = batches.iter().map(sim).collect();
            running.into_iter().map(finish).for_each(drop);
            began.elapsed().as_secs_f32()
        };
        let apart = seconds(&["--matches 200 --threads 1", "--matches 200 --threads 1 --seed 201"]);
        let share = 100.0 * apart / seconds(&["--matches 400 --threads 2"]);
        println!("Two threads have {share:.0}% of the throughput of two processes");
    }
}

fn furnish(folder: &Path) {
    fs::write(folder.join("long.yaml"), "laws: {half: 3000}").unwrap();
    fs::write(folder.join("brief.yaml"), "laws: {half: 15}").unwrap();
    fs::create_dir(folder.join("teams")).unwrap();
    for number in 0..60 {
        let team = touchline::formats::write_team(&touchline::quality::ordinary_team(number));
        fs::write(folder.join(format!("teams/{number}.yaml")), team).unwrap();
    }
}

fn start(folder: &Path, arguments: &str) -> Child {
    let expand = |word: &str| match word.strip_prefix("TEAMS:") {
        Some(count) => {
            (0..count.parse().unwrap()).map(|number: u32| format!("teams/{number}.yaml")).collect()
        }
        None if word == "BOT" => {
            vec![format!("bot:python3 '{}/examples/bot.py'", env!("CARGO_MANIFEST_DIR"))]
        }
        None => vec![word.to_owned()],
    };
    Command::new("time")
        .args(["--format=%M", env!("CARGO_BIN_EXE_touchline")])
        .args(arguments.split(' ').flat_map(expand))
        .current_dir(folder)
        .env("TOUCHLINE_HOME", folder.join("home"))
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .expect("GNU time is installed")
}

/// Returns its peak memory in megabytes.
fn finish(child: Child) -> f32 {
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{said}");
    said.lines().last().unwrap().parse::<f32>().unwrap() / 1024.0
}
