//! SimuroSot logs, made up here.

use touchline::model::*;
use touchline::replay::rlg::{self, BadLog, FRAME_BYTES};
use touchline::replay::{MarkKind, Replay};

const KICK_OFF: i32 = 2;
const PENALTY: i32 = 3;

/// All stand along the bottom wall but the last blue robot, who is at `striker` on the middle line.
fn frame(ball: f64, striker: f64, state: i32, whose: i32) -> Vec<u8> {
    let robot = |nth: u8| match nth {
        4 => [striker, 90.0, 1.2, 180.0],
        _ => [20.0 + 20.0 * f64::from(nth), 10.0, 1.2, 90.0],
    };
    let numbers = (0..10).flat_map(robot).chain([ball, 90.0, 1.0]).flat_map(f64::to_le_bytes);
    numbers.chain([state, whose].into_iter().flat_map(i32::to_le_bytes)).collect()
}

/// He runs at the ball, which goes into the left goal. Then `state` is given to `whose`.
fn shot_and_then(state: i32, whose: i32) -> Vec<u8> {
    let run_up = (0..20).map(|tick| frame(60.0, 104.5 - 2.0 * f64::from(tick), KICK_OFF, 1));
    let flight = (1..34).map(|tick| frame(60.0 - 2.0 * f64::from(tick), 66.5, KICK_OFF, 1));
    let after = (0..30).map(|_| frame(110.0, 150.0, state, whose));
    run_up.chain(flight).chain(after).flatten().collect()
}

#[test]
fn a_log_becomes_a_replay_with_its_goals() {
    let log = shot_and_then(KICK_OFF, 2);
    let replay = Replay::from_bytes(&Replay::from_log(&log).unwrap().to_bytes()).unwrap();
    let report = replay.report().unwrap();
    assert_eq!((&*report.away.name, report.away.goals, report.home.goals), ("Blue", 1, 0));
    assert_eq!((&*report.goals[0].scorer, report.away.shots), ("Blue 5", 1));
    assert_eq!(Vec::from_iter(replay.marks().iter().map(|mark| mark.kind)), [MarkKind::Goal]);
    let striker = replay.frame(10).players[Side::Away][4].body;
    assert!(striker.at.distance(vec2(-0.235, 0.0)) < 0.001 && striker.heading.x < -0.99);
    assert!(striker.velocity.distance(vec2(-1.2, 0.0)) < 0.01);
}

#[test]
fn a_robot_that_is_logged_a_cycle_behind_the_ball_still_gets_his_goal() {
    let log = (0..53).flat_map(|tick| {
        let (ball, striker) = (60 - 2 * (tick - 19).max(0), 108 - 2 * tick.min(21));
        frame(f64::from(ball), f64::from(striker) + 0.5, KICK_OFF, 1)
    });
    let replay = Replay::from_log(&Vec::from_iter(log)).unwrap();
    assert_eq!(&*replay.report().unwrap().goals[0].scorer, "Blue 5");
}

#[test]
fn a_robot_that_pushes_the_ball_into_its_own_net_is_listed_for_an_own_goal() {
    let run_up = (0..20).map(|tick| frame(160.0, 115.5 + 2.0 * f64::from(tick), KICK_OFF, 1));
    let flight = (1..34).map(|tick| frame(160.0 + 2.0 * f64::from(tick), 153.5, KICK_OFF, 1));
    let own_goal: Vec<u8> = run_up.chain(flight).flatten().collect();
    let title = |log: &[u8]| Replay::from_log(log).unwrap().marks()[0].title();
    assert_eq!([title(&own_goal), title(&shot_and_then(KICK_OFF, 2))], ["Own goal", "Goal"]);
}

#[test]
fn a_ball_in_the_net_is_no_goal_unless_a_kick_off_follows() {
    let replay = Replay::from_log(&shot_and_then(PENALTY, 1)).unwrap();
    let blue = &replay.report().unwrap().away;
    assert_eq!((blue.goals, blue.penalties), (0, 1));
}

#[test]
fn a_log_may_be_cut_anywhere_after_its_first_frame() {
    let log = shot_and_then(KICK_OFF, 2);
    for frames in [1, 2, 53, 54] {
        let cut = &log[..frames * FRAME_BYTES + 224];
        assert_eq!(rlg::read_frames(cut).unwrap().len(), frames);
        let report = Replay::from_log(cut).unwrap().report().unwrap().clone();
        assert_eq!(report.away.goals, u32::from(frames >= 53));
    }
}

#[test]
fn a_garbled_or_oversized_log_is_refused() {
    let refusal = |bytes: &[u8]| Replay::from_log(bytes).unwrap_err();
    let sound = frame(60.0, 100.0, KICK_OFF, 1);
    assert_eq!(refusal(&sound[..FRAME_BYTES - 1]), BadLog::Empty);
    assert_eq!(refusal(&vec![0; rlg::MAX_BYTES + 1]), BadLog::TooLarge);
    for garbled in [
        frame(f64::NAN, 100.0, KICK_OFF, 1),
        frame(60.0, 1e300, KICK_OFF, 1),
        frame(60.0, 100.0, 6, 1),
        frame(60.0, 100.0, KICK_OFF, -1),
        vec![0; FRAME_BYTES],
        b"text".repeat(FRAME_BYTES / 4),
    ] {
        let log = [&sound[..], &garbled, &sound].concat();
        assert!(matches!(refusal(&log), BadLog::Garbled { frame: 1, .. }));
    }
}
