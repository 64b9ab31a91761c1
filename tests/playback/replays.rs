//! Looking back, in a live match and in a saved one.

use touchline::app::keys::Command;
use touchline::app::playback::{Director, Reel, Seek, Showing};

use super::*;

const FRAME: f32 = 1.0 / 60.0;

fn replayed_goal(director: &Director) -> Option<u32> {
    let Showing::Replay(reel) = director.showing() else { return None };
    reel.goal().map(|goal| goal.tick)
}

#[test]
fn every_goal_replays_once_while_the_match_stands_still() {
    let mut director = Director::new(playback_of(match_with_goals(), Speed::Four), false);
    let mut seen_again = Vec::new();
    while !director.has_finished() {
        let (goal, live) = (replayed_goal(&director), tick_of(&director.playback));
        let events = director.advance(FRAME);
        if goal.is_some() {
            assert_eq!(tick_of(&director.playback), live);
            let goals = events.iter().filter(|event| matches!(event.kind, EventKind::Goal { .. }));
            seen_again.extend(goals.map(|goal| goal.tick));
        }
    }
    assert_eq!(seen_again, goal_ticks(&director.playback));
}

#[test]
fn the_walk_out_and_a_goal_s_replay_can_be_skipped_or_switched_off() {
    let mut director = Director::new(playback_of(match_with_goals(), Speed::Sixteen), true);
    director.advance(FRAME);
    assert!(director.is_skippable() && tick_of(&director.playback) == 0);
    director.obey(Command::PauseOrPlay);
    while replayed_goal(&director).is_none() {
        director.advance(FRAME);
    }
    director.obey(Command::PauseOrPlay);
    assert!(*director.showing() == Showing::Play && director.is_moving());

    director.replays_goals = false;
    while !director.has_finished() {
        director.advance(FRAME);
        assert_eq!(*director.showing(), Showing::Play);
    }
    assert!(goal_ticks(&director.playback).len() > 1);
}

#[test]
fn five_seconds_back_in_slow_motion_catches_up_and_leaves_the_live_speed_alone() {
    let mut director = Director::new(under_way(), false);
    let live = tick_of(&director.playback);
    director.obey(Command::Rewind);
    assert_eq!(director.tick(), f64::from(live - ticks(5.0)));

    director.obey(Command::Speed(Speed::Quarter));
    let mut frames = 0;
    while *director.showing() != Showing::Play {
        director.advance(FRAME);
        frames += 1;
    }
    assert!((1199..=1201).contains(&frames), "{frames}");
    assert_eq!((tick_of(&director.playback), director.pace().speed), (live, Speed::Sixteen));
}

#[test]
fn single_steps_go_both_ways_and_on_into_live_play() {
    let mut director = Director::new(under_way(), false);
    let live = f64::from(tick_of(&director.playback));
    let mut visited = Vec::new();
    for command in [[Command::StepBack; 2].as_slice(), &[Command::StepOn; 4]].concat() {
        director.obey(command);
        director.advance(1.0);
        visited.push(director.tick() - live);
    }
    assert_eq!(visited, [-1.0, -2.0, -1.0, 0.0, 1.0, 2.0]);
    assert!(!director.is_moving());
}

#[test]
fn a_saved_match_is_sought_by_its_marks_and_never_beyond_its_ends() {
    let mut playback = playback_of(match_with_goals(), Speed::Sixteen);
    while playback.is_running() {
        playback.advance(0.1);
    }
    let (replay, mut reel) = (&playback.keepsake(), Reel::at(0));
    let mut go = |command| {
        reel.obey(command, replay);
        reel.whole_tick()
    };
    assert_eq!([go(Command::Rewind), go(Command::StepBack)], [0, 0]);
    assert_eq!(go(Command::Seek(Seek::Hold(u32::MAX))), replay.last_tick());
    assert_eq!(go(Command::Forward), replay.last_tick());
    for highlight in replay.highlights().iter().rev() {
        assert_eq!(go(Command::PreviousMark), highlight.ticks.start);
    }
    let goal = goal_ticks(&playback)[0];
    let build_up = go(Command::Seek(Seek::Between(goal - 1, goal + 200)));
    assert!((goal.saturating_sub(ticks(6.0))..goal).contains(&build_up));

    let (mut reel, mut frames) = (Reel::at(0), 0);
    reel.obey(Command::Highlights, replay);
    while !reel.has_run_out(replay) {
        reel.advance(FRAME, replay);
        frames += 1;
    }
    let worth_seeing: usize =
        replay.highlights().iter().map(|highlight| highlight.ticks.len()).sum();
    assert!(worth_seeing.abs_diff(frames) < 120, "{frames} frames for {worth_seeing} ticks");
}
