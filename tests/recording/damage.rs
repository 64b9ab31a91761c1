//! A file that is not as it was saved gets a clear error, and never a panic.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use rand::{RngExt, SeedableRng};
use touchline::commentary::{Commentator, Phrasebook};
use touchline::matchday::Suspended;
use touchline::model::{Dice, PerSide};
use touchline::replay::{MAX_BYTES, Replay, Unreadable};
use touchline::report::{Analysis, TICKS_BETWEEN_FRAMES, verdict};

use crate::{Taping, fixture, with_halves_of};

const HEADER: usize = 1;
const SPELLS: usize = 2;
const EVENTS: usize = 3;
const FIRST_REEL: usize = 4;
const BOOKMARK: usize = 1;

/// The replay and the suspended match of a few seconds of play.
fn files() -> [Vec<u8>; 2] {
    let mut taping = Taping::of(with_halves_of(4.0, fixture(1)));
    taping.play_until(|matchday| matchday.game().state().clock == 200);
    let suspended = Suspended::new(&taping.matchday, &taping.recorder);
    [suspended.replay().to_bytes(), suspended.to_bytes()]
}

/// Changes what one part of a file holds, and gives it a good checksum again.
fn rewritten(file: &[u8], part: usize, change: impl FnOnce(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let end_of = |start: usize| {
        start + 4 + u32::from_le_bytes(*file[start..].first_chunk().unwrap()) as usize
    };
    let first = file.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    let start = (0..part).fold(first, |start, _| end_of(start));
    let held = decompress_to_vec_zlib(&file[start + 4..end_of(start)]).unwrap();
    let new = compress_to_vec_zlib(&change(held), 1);
    [&file[..start], &(new.len() as u32).to_le_bytes(), &new, &file[end_of(start)..]].concat()
}

fn reworded(file: &[u8], part: usize, old: &str, new: &str) -> Vec<u8> {
    rewritten(file, part, |held| {
        let text = String::from_utf8(held).unwrap();
        assert!(text.contains(old), "no {old} in {text}");
        text.replacen(old, new, 1).into_bytes()
    })
}

fn complaint(file: &[u8]) -> String {
    Replay::from_bytes(file).unwrap_err().to_string()
}

#[test]
fn a_cut_file_is_called_cut() {
    let [replay, suspended] = files();
    let lengths = |file: &[u8]| (0..40).chain((40..file.len()).step_by(97)).chain([file.len() - 1]);
    for length in lengths(&replay) {
        assert_eq!(Replay::from_bytes(&replay[..length]).unwrap_err(), Unreadable::Cut);
    }
    for length in lengths(&suspended) {
        assert_eq!(Suspended::from_bytes(&suspended[..length]).unwrap_err(), Unreadable::Cut);
    }
}

#[test]
fn a_garbled_byte_never_changes_the_match_unnoticed() {
    let ([sound, _], mut dice) = (files(), Dice::seed_from_u64(1));
    let frames = |replay: &Replay| replay.frames_every(1).collect::<Vec<_>>();
    let original = Replay::from_bytes(&sound).unwrap();
    for _ in 0..300 {
        let mut file = sound.clone();
        file[dice.random_range(0..sound.len())] ^= dice.random_range(1..=u8::MAX);
        if let Ok(replay) = Replay::from_bytes(&file) {
            assert_eq!((replay.events(), frames(&replay)), (original.events(), frames(&original)));
        }
    }
}

#[test]
fn each_kind_of_trouble_is_named() {
    let [replay, suspended] = files();
    let newer = [b"Touchline replay 3", &replay["Touchline replay 1".len()..]].concat();
    let cases = [
        (b"name: Harbour Lions".to_vec(), "is not a Touchline replay"),
        (suspended, "is not a Touchline replay"),
        (newer, "newer Touchline"),
        ([&replay[..], b"more"].concat(), "follows its last frame"),
        ([replay.clone(), vec![0; MAX_BYTES]].concat(), "is too large"),
        (reworded(&replay, HEADER, "\"frames\":", "\"frames\":99999"), "is too large"),
        (rewritten(&replay, EVENTS, |_| vec![b' '; MAX_BYTES + 1]), "inflates to more"),
        (rewritten(&replay, FIRST_REEL, |_| vec![0; 1 << 20]), "frames are garbled"),
        (rewritten(&replay, SPELLS, |_| b"[]".to_vec()), "frames are garbled"),
        (reworded(&replay, EVENTS, "\"slot\":", "\"slot\":9"), "player who does not exist"),
        (reworded(&replay, SPELLS, "\"line_ups\":[[", "\"line_ups\":[[9"), "does not exist"),
        (reworded(&replay, EVENTS, "\"at\":[", "\"at\":[1e30,0],\"was\":["), "impossible figure"),
        (
            reworded(&replay, HEADER, "\"saves\":", "\"saves\":4000000000,\"was\":"),
            "impossible figure",
        ),
        (reworded(&replay, EVENTS, "\"tick\":", "\"tick\":99"), "out of order"),
        (reworded(&replay, HEADER, "\"length\":39", "\"length\":0"), "`length` is"),
        (
            reworded(&replay, HEADER, "\"teams\":[{\"name\":\"", "\"teams\":[{\"name\":\"\\u001b"),
            "control",
        ),
        (
            reworded(&replay, HEADER, "\"home\":{\"name\":\"", "\"home\":{\"name\":\"\\u001b"),
            "another match",
        ),
    ];
    for (file, expected) in cases {
        let said = complaint(&file);
        assert!(said.contains(expected) && !said.contains('\u{1b}'), "{said}, not {expected}");
    }
}

#[test]
fn what_a_later_release_has_added_or_dropped_is_no_obstacle() {
    let [replay, suspended] = files();
    let unknown = r#""players":{"A":{"matches":1,"form":[],"table":{"gone":{}}},"#;
    let older = reworded(&suspended, BOOKMARK, r#""players":{"#, unknown);
    Suspended::from_bytes(&older).unwrap();

    let events = Replay::from_bytes(&replay).unwrap().events().len();
    let lesson =
        r#"{"tick":0,"clock":0,"period":"first_half","kind":{"learned":{"tactic":"gone"}}}"#;
    let older = reworded(&replay, EVENTS, "{", &format!("{lesson}\n{{"));
    let older = reworded(&older, HEADER, "\"gravity\"", "\"since_dropped\"");
    assert_eq!(Replay::from_bytes(&older).unwrap().events().len(), events);
}

/// Changes one number, leaving alone the players' tables, which would be most of them.
fn with_a_number_changed(file: &[u8], part: usize, dice: &mut Dice) -> Vec<u8> {
    rewritten(file, part, |held| {
        let text = String::from_utf8(held).unwrap();
        let numbers: Vec<&str> = text[..text.find("\"experience\"").unwrap_or(text.len())]
            .split([':', ',', '[', ']', '}'])
            .filter(|piece| piece.parse::<f64>().is_ok())
            .collect();
        let number = numbers[dice.random_range(0..numbers.len())];
        let start = number.as_ptr().addr() - text.as_ptr().addr();
        let new =
            ["0", "7", "255", "65535", "4294967295", "-1e30", "1e30"][dice.random_range(0..7)];
        [&text[..start], new, &text[start + number.len()..]].concat().into_bytes()
    })
}

#[test]
fn a_replay_with_any_number_changed_is_refused_or_can_be_told() {
    let sound = Taping::of(with_halves_of(10.0, fixture(1))).play_out().to_bytes();
    let (mut dice, mut refused) = (Dice::seed_from_u64(3), 0);
    for part in [HEADER, SPELLS, EVENTS, EVENTS].repeat(100) {
        let Ok(replay) = Replay::from_bytes(&with_a_number_changed(&sound, part, &mut dice)) else {
            refused += 1;
            continue;
        };
        assert!(replay.highlights().iter().all(|highlight| !highlight.ticks.is_empty()));
        let commentator = Commentator::of(&replay, Phrasebook::default());
        assert!(commentator.lines().iter().all(|line| line.text.len() < 200));
        let sizes = PerSide::from_fn(|side| replay.teams()[side].players.len());
        let frames = replay.frames_every(TICKS_BETWEEN_FRAMES);
        let analysis = Analysis::new(&replay.rules().pitch, sizes, replay.events(), frames);
        assert!(!verdict(replay.report().unwrap(), &analysis, true).is_empty());
    }
    assert!((1..400).contains(&refused));
}

#[test]
fn a_suspended_match_with_any_number_changed_is_refused_or_plays_out() {
    let ([_, sound], mut dice) = (files(), Dice::seed_from_u64(2));
    let mut refused = 0;
    for _ in 0..400 {
        let file = with_a_number_changed(&sound, BOOKMARK, &mut dice);
        match Suspended::from_bytes(&file).map(Suspended::resume) {
            Ok((mut matchday, _)) => {
                (0..5000).for_each(|_| matchday.step());
                assert!(matchday.game().is_over());
            }
            Err(_) => refused += 1,
        }
    }
    assert!((1..400).contains(&refused));
}
