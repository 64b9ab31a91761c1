//! Several mistakes at once, `new` and the schemas.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use touchline::commentary::Phrasebook;
use touchline::formats::{self, Mistakes, read_rules, read_team, write_team};
use touchline::model::Dice;

use crate::folder::{Folder, lions};

fn lines(mistakes: &Mistakes) -> Vec<usize> {
    mistakes.found.iter().map(|mistake| mistake.line.as_ref().unwrap().number).collect()
}

fn mistakes_after(edits: &[(&str, &str)]) -> Mistakes {
    let text = edits.iter().fold(lions(), |text, (old, new)| text.replacen(old, new, 1));
    read_team("lions.yaml", text.as_bytes()).unwrap_err()
}

#[test]
fn every_mistake_is_reported_with_its_line_shown() {
    let mistakes = mistakes_after(&[
        ("navy", "#00f"),
        ("\"#ffffff\"", "#fff"),
        ("pressing: 70", "presing: 70"),
        ("line: 55", "line: 155"),
        ("pace: 80, shooting: 74", "pace: fast, shoting: 74"),
        ("score: behind", "score: losing"),
        ("in: 12", "in: 21"),
    ]);
    assert_eq!(lines(&mistakes), [2, 2, 5, 6, 16, 16, 19, 22], "{mistakes}");
    let said = mistakes.in_full();
    assert!(said.contains("    2 | kit: {shirt: #00f, shorts: #fff}\n"), "{said}");
    assert!(said.contains("range\n    6 |   line: 155\n  fix: write a number"), "{said}");

    let tabs = mistakes_after(&[("  line", "\tline"), ("  - {number: 8", "\t- {number: 8")]);
    assert_eq!(lines(&tabs), [6, 15]);
}

#[test]
fn one_slip_is_one_mistake() {
    let slips = [
        ("name: Harbour", "nme: Harbour"),
        ("players:", "playrs:"),
        ("number: 12", "number: 120"),
        ("number: 12", "numbr: 12"),
        ("{number: 9, name: Kofi Mensah, role: forward, pace: 80, shooting: 74}", "Kofi"),
        ("tactics: {pressing: 90}", "tactics: {pressing: 900}"),
        ("substitute:", "substitue:"),
        ("minute: 5", "minute: soon"),
    ];
    for slip in slips {
        let mistakes = mistakes_after(&[slip]);
        assert_eq!(mistakes.found.len(), 1, "{mistakes}");
    }
}

#[test]
fn rulesets_and_phrase_files_report_every_mistake_too() {
    let rules = |text: &str| lines(&read_rules("r", text.as_bytes()).unwrap_err());
    assert_eq!(rules("laws:\n  halve: 60\n  time_outs: many\nball: {gravity: -1}"), [2, 3, 4]);
    assert_eq!(rules("pitch: {goal: {width: 30}}\nkick: {reach: 0.1}"), [1, 2]);
    let phrases = "pass:\n  - '{playr}'\n  - '{player'\nlobb: [a]\nreplace: maybe";
    assert_eq!(lines(&Phrasebook::read("p", phrases.as_bytes()).unwrap_err()), [2, 3, 4, 5]);
}

#[test]
fn a_flood_of_mistakes_and_a_long_line_are_cut_short() {
    let keys: String = (0..5000).map(|number| format!("key{number}: 1, ")).collect();
    let mistakes = read_team("t", format!("{{{keys}}}").as_bytes()).unwrap_err();
    assert!(mistakes.has_more && mistakes.found.len() == 20);
    let shown = &mistakes.found[19].line.as_ref().unwrap().text;
    assert!(shown.contains("key17:") && shown.len() < 130, "{shown}");
}

#[test]
fn a_starter_reads_back_whatever_its_file_is_called() {
    const PIECES: &str = "a|Z|1860|null|~| |-|_|#|: |shirt: #fff|\"|'|\\|{|}|[|,|&|*|!|%|@|.|\n|\
        \u{1b}|\u{a0}|\u{feff}|\u{202e}|ß|東京|النصر|⚽|an-uncommonly-long-name-for-any-football-club";
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let mut dice = Dice::seed_from_u64(1);
    for _ in 0..500 {
        let length = dice.random_range(0..8);
        let stem: String = (0..length).map(|_| *pieces.choose(&mut dice).unwrap()).collect();
        let mut team = formats::starter_team(&formats::name_for_file(&stem));
        team.players[1].name.clone_from(&team.name);
        let written = write_team(&team);
        assert_eq!(read_team("t", written.as_bytes()), Ok(team), "{written}");
    }
}

#[test]
fn new_writes_a_sound_team_and_never_overwrites() {
    let folder = Folder::new();
    folder.run("new teams/red-kites.yaml", 0);
    let checked = "red-kites: ok, Red Kites with 9 players\n";
    assert_eq!(folder.run("check red-kites", 0), [checked, ""]);

    folder.write("teams/team.schema.json", &folder.run("schema", 0)[0]);
    assert_eq!(folder.json("teams").as_array().unwrap().len(), 7);

    let text = String::from_utf8(folder.read("teams/red-kites.yaml")).unwrap();
    folder.write("planned.yaml", text.replace("# plans", "plans").replace("#   ", "  "));
    assert_eq!(folder.json("check planned.yaml")["plans"].as_array().unwrap().len(), 2);

    assert!(folder.run("new lions.yaml", 2)[1].contains("lions.yaml exists"));
    assert_eq!(folder.read("lions.yaml"), lions().as_bytes());
    folder.run("new other.yaml --from nobody", 2);
    assert!(!folder.path("other.yaml").exists());
}

#[test]
fn a_copy_starts_with_the_originals_experience_and_then_goes_its_own_way() {
    let folder = Folder::trained();
    // It gets the original's name, and so needs an id of its own.
    folder.run("new harbour-lions.yaml --from lions.yaml", 0);
    let [original, copy] =
        ["lions", "harbour-lions"].map(|team| folder.json(&format!("check {team}.yaml")));
    assert_eq!((&copy["id"], &copy["players"]), (&json!("Harbour Lions 2"), &original["players"]));
    folder.run("train harbour-lions.yaml --rules short.yaml --matches 1", 0);
    assert_eq!(folder.json("experience show harbour-lions.yaml 1")["matches"], 5);
    assert_eq!(folder.matches(), 4);
}

#[test]
fn an_original_does_not_inherit_from_its_copy() {
    let folder = Folder::new();
    folder.run("new copy.yaml --from lions.yaml", 0);
    folder.run("train copy.yaml --rules short.yaml --matches 1", 0);
    assert_eq!(folder.matches(), 0);
}

fn assert_describes(schema: &Value, json: &Value) {
    match json {
        Value::Object(group) => {
            let properties = schema["properties"].as_object().unwrap();
            assert!(group.keys().all(|key| properties.contains_key(key)), "{json}");
            assert_eq!(group.len(), properties.len(), "{json}");
            group.iter().for_each(|(key, value)| assert_describes(&properties[key], value));
        }
        Value::Array(items) => {
            items.iter().for_each(|item| assert_describes(&schema["items"], item))
        }
        _ => assert!(schema.is_object(), "{json}"),
    }
}

#[test]
fn the_schemas_have_the_keys_that_the_files_have() {
    let team = formats::team_json(&formats::starter_team("Kites"));
    assert_describes(&Folder::new().json("schema"), &team);
    assert_describes(&formats::rules_schema(), &json!(formats::arena()));
}
