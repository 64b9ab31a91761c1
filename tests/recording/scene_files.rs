//! A scene's file: it reads back exactly, and whatever else is in it gets a clear error.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use touchline::formats::{
    built_in_rules, bundled_teams, is_scene, read_rules, read_scene, write_scene,
};
use touchline::model::*;
use touchline::staging::{Edit, Piece};
use touchline::store::Store;

use crate::staging::{boards, tally};

/// Never remake it.
const SAMPLE: &str = include_str!("../data/scene-1.yaml");

pub fn assert_reads_back(tableau: &Tableau) {
    let named = Tableau { name: "Nº 9: \"the wall\" #1".to_owned(), ..tableau.clone() };
    let file = write_scene(&named);
    let read = read_scene("scene", file.as_bytes()).unwrap_or_else(|why| panic!("{why}\n{file}"));
    assert_eq!(read, named);
}

fn any_edit(tableau: &Tableau, dice: &mut Dice) -> Edit {
    let post = Post::all().nth(dice.random_range(0..10)).unwrap();
    let size = tableau.rules.pitch.length;
    let pair = vec2(dice.random_range(-size..size), dice.random_range(-size..size)) * 0.6;
    let (side, figure) = (post.side, dice.random_range(-1.0..50.0));
    let (off, on) = (tableau.teams[side].starters[post.index], dice.random_range(0..9));
    match dice.random_range(0..14) {
        0 => Edit::Move(Piece::Ball, pair),
        1 => Edit::Face(post, figure * 100.0),
        2 => Edit::Run(post, figure),
        3 => Edit::Energy(post, figure / 40.0),
        4 => Edit::Send(pair * 3.0),
        5 => Edit::Lift(figure),
        6 => Edit::Restart(SetPlay::KINDS[post.index], side),
        7 => Edit::Taker(post.index),
        8 => Edit::Clock(dice.random_range(0..700)),
        9 => Edit::Goals(side, dice.random_range(0..200)),
        10 => Edit::Club(side, bundled_teams().swap_remove(post.index).into()),
        11 => Edit::Order(side, Order::Substitute { off, on }),
        12 => {
            let own =
                read_rules("mine", b"laws: {half: 45.5, keeper_time: off}\nbody: {radius: 0.3}");
            let mut all = Vec::from_iter(built_in_rules().into_iter().chain(own));
            Edit::Rules(Arc::new(all.swap_remove(dice.random_range(0..all.len()))))
        }
        _ => Edit::Move(Piece::Player(post), pair),
    }
}

#[test]
fn whatever_the_coach_does_to_a_board_reads_back_and_plays() {
    let mut dice = Dice::seed_from_u64(1);
    for mut tableau in boards() {
        tableau.length = RunLength::Seconds(2);
        for seed in 0..150 {
            any_edit(&tableau, &mut dice).apply(&mut tableau);
            assert_reads_back(&tableau);
            assert_eq!(tally(&tableau, seed, 1).runs, 1);
        }
    }
}

#[test]
fn a_version_1_scene_opens_however_it_was_saved() {
    let tableau = read_scene("sample", SAMPLE.as_bytes()).unwrap();
    assert_eq!(
        (&*tableau.name, tableau.headline()),
        ("Late free kick", "Free kick at 09:00".into())
    );
    assert_eq!((tableau.score, tableau.taker().unwrap().side), (PerSide::new(0, 1), Side::Home));
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n").replace("restart", "Restart"));
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    assert!(is_scene(&utf_16) && !is_scene(b"name: Lions"));
    assert_eq!(read_scene("sample", &utf_16), Ok(tableau));
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let whole = SAMPLE.trim_end().as_bytes();
    for length in (0..whole.len()).step_by(13).chain([whole.len() - 1]) {
        assert!(read_scene("cut", &whole[..length]).is_err(), "{length}");
    }
}

/// The sample, with the first line that has a key replaced.
fn with_line(key: &str, line: &str) -> String {
    SAMPLE.replacen(SAMPLE.lines().find(|old| old.starts_with(key)).unwrap(), line, 1)
}

#[test]
fn each_mistake_gets_its_line_and_cause() {
    for (key, line, cause) in [
        ("touchline_scene", "touchline_scene: 2", "newer Touchline"),
        ("touchline_scene", "touchline_scene: one", "no version"),
        ("rules", "rules: arenna", "unknown"),
        ("rules", "rules: {pitch: {length: 1e9}}", "out of range"),
        ("clock", "clock: \"10:00\"", "after full time"),
        ("clock", "clock: 99999999999", "not minutes and seconds"),
        ("score", "score: [1, -2]", "out of range"),
        ("score", "scroe: [1, 2]", "unknown key"),
        ("runs_for", "runs_for: 0", "no length"),
        ("restart", "restart: {kind: corner, side: home}", "unknown"),
        ("restart", "restart: {kind: penalty, side: home, taker: 98}", "nobody at"),
        ("restart", "restart: {kind: penalty, side: home}", "no `taker`"),
        ("ball", "ball: {at: [.nan, 0]}", "not a number"),
        ("ball", "ball: {at: [1e30, 0]}", "out of range"),
        ("ball", "ball: {at: [19.4, 10.4]}", "behind a corner"),
        ("ball", "ball: {at: [0, 0], velocity: [30, 30]}", "faster than the rules"),
        ("ball", "ball: {at: [0, 0], velocity: [3, 3]}", "not at rest"),
        ("ball", "ball: {at: [0, 0], held_by: away}", "cannot hold it"),
        ("  - {number", "  - {number: 1, at: [0, 0], energy: 2}", "out of range"),
        ("  - {number", "  - {number: 1}", "no `at`"),
    ] {
        let mistakes = read_scene("edited", with_line(key, line).as_bytes()).unwrap_err();
        let first = mistakes.first();
        assert!(first.cause.contains(cause), "{line}: {mistakes}");
        assert_eq!(first.line.as_ref().unwrap().text, line);
    }
    let huge = SAMPLE.to_owned() + &"# more\n".repeat(100_000);
    assert!(read_scene("huge", huge.as_bytes()).unwrap_err().to_string().contains("too large"));
}

#[test]
fn a_file_that_has_lost_any_line_is_refused_or_plays() {
    let lines = Vec::from_iter(SAMPLE.lines());
    let without = |lost| [&lines[..lost], &lines[lost + 1..]].concat().join("\n");
    let read = (0..lines.len()).map(|lost| read_scene("edited", without(lost).as_bytes()));
    let sound = Vec::from_iter(read.flatten());
    assert!((5..lines.len() - 20).contains(&sound.len()), "{}", sound.len());
    assert!(sound.iter().all(|tableau| tally(tableau, 1, 1).runs == 1));
}

#[test]
fn a_saved_scene_is_listed_and_never_destroys_its_namesake() {
    let (store, first) = (Store::in_memory(), read_scene("sample", SAMPLE.as_bytes()).unwrap());
    let second = Tableau { clock: 400, name: "LATE FREE KICK".to_owned(), ..first.clone() };
    [&first, &second].into_iter().for_each(|tableau| store.keep_scene(tableau).unwrap());
    let listed = Vec::from_iter(store.scenes().unwrap().iter().map(|key| store.scene(key)));
    assert_eq!(listed, [Ok(second)]);
    assert_eq!(store.scene(&store.list("scenes/set-aside", "yaml").unwrap()[0]), Ok(first.clone()));
    assert!(store.keep_scene(&Tableau { name: "x".repeat(101), ..first }).is_err());
}
