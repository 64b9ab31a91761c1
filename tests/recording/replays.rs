//! A recording shows the match that was played.

use std::sync::Arc;

use touchline::formats::{read_rules, read_team};
use touchline::model::*;
use touchline::replay::{MarkKind, Replay, Summary};

use crate::{Taping, fixture, shoot_out, with_halves_of};

fn assert_alike(shown: &Frame, played: &Frame, within: f32) {
    let facts = |frame: &Frame| {
        (frame.tick, frame.clock, frame.period, frame.phase, frame.score, frame.held_by)
    };
    assert_eq!(facts(shown), facts(played));
    assert!(shown.ball.at.distance(played.ball.at) <= within);
    assert!((shown.ball.height - played.ball.height).abs() <= within);
    for (shown, played) in shown.players.flat().iter().zip(played.players.flat()) {
        assert_eq!(shown.slot, played.slot);
        assert!(shown.body.at.distance(played.body.at) <= within);
        assert!(shown.body.velocity.distance(played.body.velocity) <= 10.0 * within);
        assert!(shown.body.heading.angle_between(played.body.heading).abs().to_degrees() <= 1.0);
        assert!((shown.energy - played.energy).abs() <= 0.001);
        match (shown.stance, played.stance) {
            (Stance::Diving { hands: a }, Stance::Diving { hands: b }) => {
                assert!(a.distance(b) <= within)
            }
            (shown, played) => assert_eq!(shown, played),
        }
    }
}

/// Checks every tick, both while the recording grows and once it has been through a file.
fn record_and_compare(scene: Scene, within: f32) -> Vec<u8> {
    let mut taping = Taping::of(scene.clone());
    let mut ticks = vec![(taping.matchday.game().frame(), Vec::new())];
    while !taping.matchday.game().is_over() {
        taping.step();
        let (frame, growing) = (taping.matchday.game().frame(), taping.recorder.replay());
        ticks.push((frame, taping.matchday.events().to_vec()));
        assert_eq!(growing.last_tick(), frame.tick);
        for tick in [frame.tick, frame.tick / 2] {
            assert_alike(&growing.frame(tick), &ticks[tick as usize].0, within);
        }
    }
    let report = taping.matchday.report();
    let bytes = taping.recorder.finish(report.clone()).to_bytes();
    let replay = Replay::from_bytes(&bytes).unwrap();
    for (frame, events) in ticks.iter().rev() {
        assert_alike(&replay.frame(frame.tick), frame, within);
        assert_eq!(replay.events_in(frame.tick.saturating_sub(1)..frame.tick), events);
    }
    assert_eq!((replay.report(), replay.rules()), (Some(&report), &scene.rules));
    assert_eq!(*replay.teams(), scene.squads.map(|squad| squad.team));
    assert_eq!(replay.frame(u32::MAX).phase, Phase::FullTime);
    bytes
}

#[test]
fn a_match_is_kept_to_a_centimetre_in_under_one_and_a_half_megabytes() {
    let bytes = record_and_compare(fixture(1), 0.01);
    assert!(bytes.len() < 1_500_000, "{} bytes", bytes.len());
}

#[test]
fn a_table_top_match_is_kept_as_finely_for_its_size() {
    let rules = read_rules("table", include_bytes!("../football/table_top.yaml")).unwrap();
    let within = 0.01 * rules.pitch.length / 39.0;
    let scene = Scene::kick_off(Arc::new(rules), fixture(2).squads.map(|squad| squad.team), 2);
    record_and_compare(with_halves_of(30.0, scene), within);
}

#[test]
fn the_largest_and_oddest_team_is_kept_as_it_was() {
    let names =
        ["No", "1860", "a\\u00a0b", "#1: {x}", "李 \\\"🦁\\\"", "a\\ufeffb", "Null", "\\\\"];
    let players =
        (0..16).map(|nth| format!("\n- name: \"{}{}\"", names[nth % 8], "'".repeat(nth / 8)));
    let plan = "\n- when: {minute: 0.0123, score: level}\n  tactics: {line: 9}\n  roles: {3: forward}\n  \
                formation: [[-0.31, 0.123], [0, 0], [0.5, 1], [-1, -1]]\n  substitute: {out: 2, in: 9}";
    let file =
        format!("name: '~ *&'\nplayers:{}\nplans:{}", String::from_iter(players), plan.repeat(100));
    let team = Arc::new(read_team("odd", file.as_bytes()).unwrap());
    let scene = Scene::kick_off(fixture(0).rules, PerSide::new(team.clone(), team), u64::MAX);
    record_and_compare(with_halves_of(2.0, scene), 0.01);
}

#[test]
fn the_start_of_a_file_tells_the_result() {
    let bytes = record_and_compare(shoot_out(3), 0.01);
    let report = Replay::from_bytes(&bytes).unwrap().report().unwrap().clone();
    let summary = Summary::read(&bytes[..Summary::WITHIN_BYTES]).unwrap();
    assert_eq!(summary.names, PerSide::new(report.home.name, report.away.name));
    assert!(summary.is_over && summary.shoot_out.is_some());
    assert_eq!((summary.shoot_out, summary.period), (report.shoot_out, Period::ShootOut));
}

#[test]
fn highlights_show_every_goal_and_are_far_shorter_than_the_match() {
    for seed in 0..4 {
        let replay = Taping::of(fixture(seed)).play_out();
        let (marks, highlights) = (replay.marks(), replay.highlights());
        let goals = marks.iter().filter(|mark| mark.kind == MarkKind::Goal);
        let reported = replay.report().unwrap().goals.iter();
        assert!(
            (goals.clone().map(|mark| (mark.clock, mark.side)))
                .eq(reported.map(|goal| (goal.clock, Some(goal.side))))
        );
        for goal in goals {
            assert!(highlights.iter().any(|shown| shown.ticks.contains(&goal.tick)), "{goal:?}");
        }
        assert!(marks.is_sorted_by_key(|mark| mark.tick));
        assert!(highlights.is_sorted_by(|a, b| a.ticks.end < b.ticks.start));
        let shown: usize = highlights.iter().map(|highlight| highlight.ticks.len()).sum();
        assert!((1..replay.last_tick() as usize / 2).contains(&shown), "{shown} ticks");
    }
}

#[test]
fn a_match_that_is_ended_early_has_a_sound_report_and_recording() {
    for (scene, tick) in [(fixture(4), 0), (fixture(4), 15_000), (shoot_out(4), 1500)] {
        let mut taping = Taping::of(scene);
        (0..tick).for_each(|_| taping.step());
        let before = taping.matchday.report();
        for _again in 0..2 {
            taping.matchday.end_early();
            taping.recorder.record(taping.matchday.game(), taping.matchday.events());
        }
        let replay = Replay::from_bytes(&taping.play_out().to_bytes()).unwrap();
        let report = replay.report().unwrap();
        assert!(report.ended_early && !before.ended_early && replay.summary().is_over);
        assert_eq!((&report.goals, report.winner), (&before.goals, before.winner));
        let last: Vec<_> =
            replay.events_in(tick..u32::MAX).iter().map(|event| event.kind).collect();
        assert_eq!(last, [EventKind::EndedEarly, EventKind::FullTime { winner: before.winner }]);
        crate::suspension::assert_adds_up(&replay);
    }
}
