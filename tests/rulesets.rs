//! The ruleset reader, and that whatever it accepts can be played.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use touchline::formats::{Mistakes, arena, bundled_teams, read_rules};
use touchline::matchday::{Coach, Matchday};
use touchline::model::{Dice, PerSide, Rules, Scene, ticks};

fn read(text: &str) -> Result<Rules, Mistakes> {
    read_rules("rules/mine.yaml", text.as_bytes())
}

#[test]
fn arena_is_within_the_limits_that_users_are_held_to() {
    assert_eq!(read(include_str!("../assets/rules/arena.yaml")), Ok(arena()));
    assert_eq!(read(&json!(arena()).to_string()), Ok(arena()));
}

#[test]
fn a_ruleset_gives_only_what_differs() {
    let text = "Pitch:\r\n  goal: {WIDTH: '4.5'}\r\nbody: {shape: Round}\r\n\
        laws: {substitutions: 2.0, may_return: no, pushing_speed: null, defenders_in_goal_area: 1}";
    let mut expected = Rules { name: "mine".to_owned(), ..arena() };
    expected.pitch.goal.width = 4.5;
    expected.laws.substitutions = 2;
    expected.laws.may_return = false;
    expected.laws.pushing_speed = None;
    expected.laws.defenders_in_goal_area = Some(1);
    assert_eq!(read(text), Ok(expected));
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    let cases = [
        ("laws:\n  halve: 60", "did you mean `half`"),
        ("laws:\n  half: 0", "from 1 to 3600"),
        ("laws:\n  half: .nan", "not a number"),
        ("laws:\n  half: .inf", "not a number"),
        ("laws:\n  half: null", "not a number"),
        ("laws:\n  substitutions: 2.5", "whole number"),
        ("laws: {half: 60,\n  half: 90}", "repeated"),
        ("ball:\n  wall_rebound: 1.5", "from 0 to 1"),
        ("drive:\n  top_speed: 7", "list of 3"),
        ("drive:\n  forward_keep: 1", "out of range"),
        ("body:\n  shape: oval", "round"),
        ("pitch:\n  goal: {width: 30}", "between the corners"),
        ("pitch:\n  length: 3", "ten bodies"),
        ("drive:\n  top_speed: [6, 0.001, 8]", "cross the pitch"),
        ("kick:\n  reach: 0.1", "must reach further"),
    ];
    for (text, words) in cases {
        let said = read(text).expect_err(text).to_string();
        assert!(said.starts_with("rules/mine.yaml:2: ") && said.contains(words), "{said}");
    }
    assert_eq!(read("").unwrap_err().first().cause, "the file is empty");
}

fn figures(json: &Value, pointer: String) -> Vec<String> {
    let inside = |key: String, value| figures(value, format!("{pointer}/{key}"));
    match json {
        Value::Object(group) => group.iter().flat_map(|(key, v)| inside(key.clone(), v)).collect(),
        Value::Array(list) => {
            (0..).zip(list).flat_map(|(i, v)| inside(format!("{i}"), v)).collect()
        }
        Value::Number(_) | Value::Null => vec![pointer],
        _ => Vec::new(),
    }
}

/// Short halves, and up to forty figures pushed as far as the reader lets them go.
fn extreme_rules(dice: &mut Dice) -> Rules {
    const EXTREMES: [f64; 16] =
        [0., 0.001, 0.01, 0.05, 0.1, 0.5, 0.999, 1., 2., 5., 10., 20., 50., 180., 200., 3600.];
    let mut json = json!(arena());
    let pointers = figures(&json, String::new());
    for _ in 0..dice.random_range(1..40) {
        let mut changed = json.clone();
        let figure = changed.pointer_mut(pointers.choose(dice).unwrap()).unwrap();
        *figure = json!(EXTREMES.choose(dice));
        if read(&changed.to_string()).is_ok() {
            json = changed;
        }
    }
    let mut rules = read(&json.to_string()).unwrap();
    (rules.laws.half, rules.laws.golden_goal, rules.laws.shoot_out_kick_time) = (20.0, 5.0, 2.0);
    rules
}

#[test]
fn any_accepted_ruleset_gives_a_finite_match_that_ends() {
    let clubs = bundled_teams();
    let teams = PerSide::new(clubs[0].clone(), clubs[1].clone()).map(Arc::new);
    for seed in 0..40 {
        let rules = Arc::new(extreme_rules(&mut Dice::seed_from_u64(seed)));
        let mut scene = Scene::kick_off(rules.clone(), teams.clone(), seed);
        scene.state.knockout = true;
        let mut matchday = Matchday::new(scene, PerSide::new(Coach::Assistant, Coach::Assistant));
        while !matchday.game().is_over() {
            matchday.step();
            let frame = matchday.game().frame();
            let mut bodies = frame.players.flat().iter().map(|figure| figure.body);
            let finite = bodies.all(|body| (body.at + body.heading).is_finite())
                && (frame.ball.at + frame.ball.height).is_finite();
            assert!(
                finite && frame.tick < ticks(6.0 * 3600.0),
                "seed {seed}: {frame:?}\n{rules:?}"
            );
        }
        // JSON has no NaN, and would show one as null.
        let report = json!(matchday.report());
        let sides = format!("{}{}", report["home"], report["away"]);
        assert!(!sides.contains("null"), "seed {seed}: {sides}\n{rules:?}");
    }
}
