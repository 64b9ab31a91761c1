//! The mix, rendered with no device.
#![cfg(feature = "window")]

use std::sync::Arc;

use touchline::formats;
use touchline::model::*;
use touchline::sound::{Mix, SAMPLE_RATE, Soundtrack};

const SCORER: PlayerId = PlayerId { side: Side::Home, slot: 4 };
const GOAL: EventKind =
    EventKind::Goal { side: Side::Home, scorer: SCORER, assist: None, score: PerSide::new(1, 0) };

fn stadium() -> (Soundtrack, Mix) {
    Soundtrack::new(Arc::new(formats::arena()))
}

fn event(kind: EventKind) -> Event {
    Event { tick: 0, clock: 0, period: Period::FirstHalf, kind }
}

fn play_with_the_ball_at(at: Vec2) -> Frame {
    Frame {
        tick: 0,
        clock: 0,
        period: Period::FirstHalf,
        phase: Phase::Play,
        score: PerSide::default(),
        ball: Ball::resting(at),
        held_by: None,
        players: PerPost::default(),
    }
}

/// Left and right, interleaved.
fn listen(mix: &mut Mix, seconds: f32) -> Vec<f32> {
    let count = (seconds * SAMPLE_RATE.get() as f32) as usize * 2;
    let samples: Vec<f32> = mix.take(count).collect();
    assert_eq!(samples.len(), count, "the mix must never end");
    samples
}

fn decibels<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    let powers: Vec<f32> = samples.into_iter().map(|sample| sample * sample).collect();
    10.0 * (powers.iter().sum::<f32>() / powers.len() as f32).log10()
}

#[test]
fn the_crowd_rises_near_a_goal_and_roars_at_one() {
    let (soundtrack, mut mix) = stadium();
    let mut level_with_the_ball_at = |x| {
        soundtrack.follow(Some(&play_with_the_ball_at(vec2(x, 0.0))));
        listen(&mut mix, 5.0);
        decibels(&listen(&mut mix, 2.0))
    };
    let (attack, quiet) = (level_with_the_ball_at(16.0), level_with_the_ball_at(0.0));
    soundtrack.hear(&event(GOAL));
    let goal = decibels(&listen(&mut mix, 2.0));

    assert!((-42.0..-26.0).contains(&quiet), "quiet play is at {quiet} dB");
    assert!(attack > quiet + 5.0, "an attack is at {attack} dB, against {quiet}");
    assert!(goal > quiet + 15.0, "a goal is at {goal} dB, against {quiet}");
}

#[test]
fn a_shot_stands_out_from_the_crowd_on_its_own_side() {
    let (soundtrack, mut mix) = stadium();
    let crowd = decibels(&listen(&mut mix, 1.0));
    let at = vec2(-17.0, 0.0);
    soundtrack.hear(&event(EventKind::Kick {
        player: SCORER,
        intent: Intent::Shot,
        at,
        speed: 24.0,
    }));
    let shot = listen(&mut mix, 0.05);
    let [left, right] = [0, 1].map(|ear| decibels(shot.iter().skip(ear).step_by(2)));
    assert!(left > crowd + 12.0 && left > right + 2.0, "{left} and {right} dB over {crowd}");
}

#[test]
fn everything_at_once_does_not_clip() {
    let (soundtrack, mut mix) = stadium();
    let post = EventKind::Rebound { surface: Surface::Post, at: Vec2::ZERO, speed: 32.0 };
    for kind in [GOAL, post, EventKind::Interval].repeat(10) {
        soundtrack.hear(&event(kind));
    }
    let samples = listen(&mut mix, 4.0);
    assert!(samples.iter().all(|sample| sample.abs() < 1.0));
    assert!(decibels(&samples) > -10.0);
}

#[test]
fn mute_is_silent_and_can_be_undone() {
    let (soundtrack, mut mix) = stadium();
    listen(&mut mix, 0.5);
    soundtrack.toggle_mute();
    listen(&mut mix, 0.05);
    soundtrack.hear(&event(GOAL));
    assert!(listen(&mut mix, 1.0).iter().all(|&sample| sample == 0.0));
    soundtrack.toggle_mute();
    assert!(decibels(&listen(&mut mix, 1.0)) > -25.0);
}
