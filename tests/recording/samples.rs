//! Files that earlier releases saved. Add a sample for each new version, and never remake one.

use touchline::commentary::{Commentator, Phrasebook, Topic};
use touchline::matchday::Suspended;
use touchline::model::*;
use touchline::replay::Replay;

use crate::Taping;
use crate::suspension::assert_adds_up;

#[test]
fn a_version_1_replay_opens_whole() {
    let replay = Replay::from_bytes(include_bytes!("../data/v1.replay")).unwrap();
    let (summary, frame) = (replay.summary(), replay.frame(700));
    assert_eq!(summary.names, PerSide::new("Ember City", "Granite Rovers").map(String::from));
    assert_eq!((replay.last_tick(), replay.events().len()), (3105, 47));
    assert_eq!((summary.score, summary.shoot_out), (PerSide::new(0, 0), Some(PerSide::new(0, 2))));
    assert!(frame.players[Side::Away][4].body.at.distance(vec2(-0.9, -0.25)) < 0.001);
    assert_adds_up(&replay);
    let commentator = Commentator::of(&replay, Phrasebook::default());
    assert_eq!(commentator.lines().last().unwrap().remark.topics, [Topic::ShootOutWin]);
}

#[test]
fn a_version_2_sketch_opens_whole() {
    let replay = Replay::from_bytes(include_bytes!("../data/v2.replay")).unwrap();
    assert_eq!(replay.summary().shoot_out, Some(PerSide::new(2, 1)));
    assert_eq!(replay.report().unwrap().hash, "e7c2c162780fdd62");
    let kicks = replay.events().iter().filter_map(|event| match event.kind {
        EventKind::Kick { at, .. } => Some(at.distance(replay.frame(event.tick).ball.at)),
        _ => None,
    });
    assert!(kicks.reduce(f32::max).unwrap() < 0.1);
}

#[test]
fn a_version_1_suspended_match_is_played_to_its_end() {
    let suspended = Suspended::from_bytes(include_bytes!("../data/v1.suspended")).unwrap();
    let so_far = suspended.replay().report().unwrap().clone();
    let (matchday, recorder) = suspended.resume();
    assert_eq!(matchday.report().goals, so_far.goals);
    assert_eq!(matchday.game().squad(Side::Home).tactics[Slider::Pressing], 11);
    assert!(matchday.evidence(Side::Home).players.values().any(|career| !career.table.is_empty()));
    let replay = Taping { matchday, recorder }.play_out();
    assert!(!so_far.goals.is_empty() && replay.report().unwrap().goals.starts_with(&so_far.goals));
    assert_adds_up(&replay);
}
