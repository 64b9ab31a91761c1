//! `compare` and `tune`, and the guide to them, as a user runs them.

use serde_json::json;

use crate::folder::{Folder, STORED, lions};

const QUICKLY: &str = "--against meridian --rules short.yaml";

#[test]
fn both_versions_get_the_same_frozen_experience_unless_it_is_left_out() {
    let folder = Folder::trained();
    let stored = folder.read(STORED);
    folder.write("other.yaml", lions() + "id: another\n");
    let compare = format!("compare other.yaml lions.yaml {QUICKLY} --matches 2");
    let [out, err] = folder.run(&compare, 0);
    assert!(err.contains("same frozen copy of the stored experience of Harbour Lions: 4"), "{err}");
    assert!(out.contains("no clear difference: lions.yaml is at +0.0"), "{out}");

    let experience = |command: &str| {
        folder.json(&format!("{command} {QUICKLY} --matches 1"))["experience"].clone()
    };
    assert_eq!(experience("compare lions.yaml other.yaml"), json!([4, 4]));
    assert_eq!(experience("compare lions.yaml other.yaml --fresh"), json!([0, 0]));
    assert_eq!(experience("compare lions.yaml ember-city"), json!([4, 0]));
    assert_eq!(folder.json(&format!("tune lions.yaml {QUICKLY} --matches 8"))["experience"], 4);
    assert_eq!(folder.read(STORED), stored);
    assert_eq!(folder.read("lions.yaml"), lions().as_bytes());
    let tuned = String::from_utf8(folder.read("lions-tuned.yaml")).unwrap();
    assert!(tuned.contains("# sliders run from 1 to 100"), "{tuned}");
    let players = |team: &str| folder.json(&format!("check {team}"))["players"].clone();
    assert_eq!(players("lions-tuned.yaml"), players("lions.yaml"));
}

#[test]
fn a_sweep_has_the_team_as_it_is_and_then_each_other_value() {
    let command = format!("compare lions.yaml --sweep Pressing --values 20,70,100 {QUICKLY}");
    let sweep = Folder::new().json(&format!("{command} --matches 1"));
    let names: Vec<_> = sweep["versions"].as_array().unwrap().iter().map(|v| &v["name"]).collect();
    assert_eq!(names, ["pressing 70", "pressing 20", "pressing 100"]);
}

#[test]
fn bad_input_is_refused_before_any_match() {
    let folder = Folder::new();
    let cases = [
        ("compare lions.yaml", "required"),
        ("compare lions.yaml meridian --sweep line", "cannot be used with"),
        ("compare lions.yaml --sweep presing", "did you mean `pressing`?"),
        ("compare lions.yaml --sweep line --values 0", "from 1 to 100"),
        ("compare lions.yaml --sweep formation --values 4-4-2", "1-2-1, 2-2"),
        ("compare lions.yaml --sweep marking --values man", "has marking man already"),
        ("compare lions.yaml meridian --against nobody", "nobody:"),
        ("tune lions.yaml --out lions.yaml", "lions.yaml exists"),
        ("tune lions.yaml --matches 7", "--matches"),
    ];
    for (command, words) in cases {
        let [out, err] = folder.run(command, 2);
        assert!(out.is_empty() && err.contains(words), "{command}: {err}");
    }
    folder.run("tune lions.yaml --out lions.yaml/tuned.yaml", 1);
}

/// Each is given short halves, and as few matches as it takes.
#[test]
fn the_guides_commands_work() {
    let folder = Folder::new();
    let guide = include_str!("../../docs/tune-your-first-team.md");
    let commands: Vec<&str> =
        guide.lines().filter_map(|line| line.strip_prefix("touchline ")).collect();
    assert!(commands.len() >= 8);
    for command in commands {
        let fewer = match command.split(' ').next() {
            Some("tune") => "--matches 8",
            Some("compare" | "train") => "--matches 1",
            _ => "",
        };
        folder.run(&format!("{command} {fewer} --rules short.yaml"), 0);
    }
}
