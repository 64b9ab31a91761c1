//! The mix, rendered with no device.
#![cfg(feature = "window")]

use std::sync::Arc;

use touchline::formats;
use touchline::matchday::Matchday;
use touchline::model::*;
use touchline::replay::{Recorder, Replay};
use touchline::sound::{Mix, SAMPLE_RATE, Soundtrack, Volumes, render};

const SCORER: PlayerId = PlayerId { side: Side::Home, slot: 4 };
const SHOT: EventKind =
    EventKind::Kick { player: SCORER, intent: Intent::Shot, at: vec2(-17.0, 0.0), speed: 24.0 };
const POST: EventKind = EventKind::Rebound { surface: Surface::Post, at: Vec2::ZERO, speed: 32.0 };
/// A step of this size between two samples would be heard as a click: 40 dB below full scale.
const CLICK: f32 = 0.01;

fn goal_for(side: Side) -> EventKind {
    EventKind::Goal { side, scorer: SCORER, assist: None, score: PerSide::default() }
}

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

fn left_and_right(samples: &[f32]) -> [f32; 2] {
    [0, 1].map(|ear| decibels(samples.iter().skip(ear).step_by(2)))
}

/// The size of the largest step in either ear. Taking differences eight times all but removes a
/// smooth wave, and multiplies a step by 35.
fn largest_step(samples: &[f32]) -> f32 {
    const WEIGHTS: [f32; 9] = [1.0, -8.0, 28.0, -56.0, 70.0, -56.0, 28.0, -8.0, 1.0];
    let step = |near: &[f32]| (0..9).map(|at| near[2 * at] * WEIGHTS[at]).sum::<f32>().abs() / 35.0;
    samples.windows(17).map(step).fold(0.0, f32::max)
}

fn assert_clean(samples: &[f32]) {
    let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    let step = largest_step(samples);
    println!("peak {peak:.3}, largest step {step:.4}");
    assert!(samples.iter().all(|sample| sample.abs() < 0.9) && step < CLICK);
}

/// The start of a match, up to a while after its first goal.
fn until_a_goal() -> (Replay, u32) {
    let teams = PerSide::from_fn(|side| Arc::new(formats::bundled_teams()[side as usize].clone()));
    let is_goal = |event: &&Event| matches!(event.kind, EventKind::Goal { .. });
    let attempt = |seed| {
        let mut matchday =
            Matchday::unattended(Scene::kick_off(Arc::new(formats::arena()), teams.clone(), seed));
        let mut recorder = Recorder::new(matchday.game());
        for _ in 0..ticks(150.0) {
            matchday.step();
            recorder.record(matchday.game(), matchday.events());
        }
        let goal = recorder.replay().events().iter().find(is_goal)?.tick;
        (goal > ticks(30.0)).then(|| (recorder.finish(matchday.report()), goal))
    };
    (0..).find_map(attempt).unwrap()
}

#[test]
fn a_rendered_match_never_clips_or_clicks_and_a_goal_stands_out() {
    let (replay, goal) = until_a_goal();
    let by_tick: Vec<_> = render(&replay).collect();
    let silence = vec![0.0; 32];
    let mut samples = [&silence[..], &by_tick.concat(), &silence].concat();
    assert_clean(&samples);

    let level = |ticks: &[Vec<f32>]| decibels(ticks.iter().flatten());
    let mut seconds: Vec<f32> = by_tick[..goal as usize].chunks(60).map(level).collect();
    seconds.sort_by(f32::total_cmp);
    let (usual, roar) = (seconds[seconds.len() / 2], level(&by_tick[goal as usize..][..180]));
    println!("the median second is at {usual:.1} dB, and a goal at {roar:.1} dB");
    assert!(roar >= usual + 6.0);

    samples[99_999..].iter_mut().for_each(|sample| *sample += 1.5 * CLICK);
    assert!(largest_step(&samples) > CLICK, "the measure must find a click");
}

#[test]
fn the_attacking_sides_supporters_rise_and_the_scorers_roar() {
    let (soundtrack, mut mix) = stadium();
    let mut with_the_ball_at = |x| {
        soundtrack.follow(Some(&play_with_the_ball_at(vec2(x, 0.0))));
        listen(&mut mix, 3.0);
        left_and_right(&listen(&mut mix, 2.0))
    };
    let [quiet, home, away] = [0.0, 16.0, -16.0].map(&mut with_the_ball_at);
    assert!((-42.0..-26.0).contains(&quiet[0]), "quiet play is at {quiet:?} dB");
    assert!(home[0] > quiet[0] + 5.0 && home[0] > home[1] + 2.0, "{home:?} against {quiet:?}");
    assert!(away[1] > quiet[1] + 5.0 && away[1] > away[0] + 1.0, "{away:?} against {quiet:?}");

    for (ear, side) in Side::BOTH.into_iter().enumerate() {
        let (soundtrack, mut mix) = stadium();
        soundtrack.hear(&event(goal_for(side)));
        let roar = left_and_right(&listen(&mut mix, 3.0));
        assert!(roar[ear] > quiet[ear] + 12.0 && roar[ear] > roar[1 - ear] + 3.0, "{roar:?}");
    }
}

#[test]
fn supporters_chant_in_quiet_play_and_not_in_the_menus() {
    let range = |frame: Option<&Frame>| {
        let (soundtrack, mut mix) = stadium();
        soundtrack.follow(frame);
        listen(&mut mix, 3.0);
        let levels: Vec<f32> = (0..40).map(|_| decibels(&listen(&mut mix, 0.5))).collect();
        levels.iter().copied().fold(f32::MIN, f32::max) - levels.into_iter().fold(0.0, f32::min)
    };
    let (in_play, in_menus) = (range(Some(&play_with_the_ball_at(Vec2::ZERO))), range(None));
    assert!(in_play > in_menus + 2.0, "{in_play} dB against {in_menus}");
}

/// How loud an event is in each ear, with the crowd turned off.
fn alone(kind: EventKind, set_up: impl Fn(&Soundtrack)) -> [f32; 2] {
    let (soundtrack, mut mix) = stadium();
    soundtrack.set_volumes(Volumes { crowd: 0, ..Volumes::default() });
    set_up(&soundtrack);
    listen(&mut mix, 0.5);
    soundtrack.hear(&event(kind));
    left_and_right(&listen(&mut mix, 0.1))
}

#[test]
fn a_shot_comes_from_where_it_is_seen() {
    let [left, right] = alone(SHOT, |_| {});
    assert!(left > -25.0 && left > right + 6.0, "{left} and {right} dB");
    let [left, right] = alone(SHOT, |soundtrack| soundtrack.set_right(Vec2::NEG_X));
    assert!(right > left + 6.0, "{left} and {right} dB from the other side");
}

#[test]
fn each_volume_silences_only_its_own_layer() {
    let heard = |ball, whistle| {
        let volumes = Volumes { crowd: 0, ball, whistle, overall: 100 };
        [SHOT, EventKind::Interval].map(|kind| alone(kind, |it| it.set_volumes(volumes))[0] > -99.0)
    };
    assert_eq!([heard(100, 0), heard(0, 100)], [[true, false], [false, true]]);
}

#[test]
fn the_faster_the_match_the_less_of_it_is_heard() {
    let touch =
        EventKind::Kick { player: SCORER, intent: Intent::Touch, at: Vec2::ZERO, speed: 5.0 };
    let heard = |speed| {
        [touch, SHOT, EventKind::Interval]
            .map(|kind| alone(kind, |it| it.set_speed(speed))[0] > -99.0)
    };
    assert_eq!([heard(0.25), heard(2.0)], [[true; 3]; 2]);
    assert_eq!([heard(4.0), heard(16.0)], [[false, true, true], [false, false, true]]);
}

#[test]
fn everything_at_once_with_the_controls_flying_neither_clips_nor_clicks() {
    let (soundtrack, mut mix) = stadium();
    let mut samples = Vec::new();
    for round in 0..40_u8 {
        let volume = if round % 5 == 4 { 0 } else { 100 };
        soundtrack.set_volumes(Volumes { overall: 255, crowd: volume, ball: volume, whistle: 100 });
        soundtrack.set_speed([0.25, 1.0, 16.0][usize::from(round % 3)]);
        if round % 7 > 4 {
            soundtrack.toggle_mute();
        }
        for kind in [goal_for(Side::BOTH[usize::from(round % 2)]), POST, SHOT, EventKind::Interval]
        {
            soundtrack.hear(&event(kind));
        }
        samples.extend(listen(&mut mix, 0.11));
    }
    assert_clean(&samples);
    assert!(decibels(&samples) > -20.0);
}

#[test]
fn mute_is_silent_and_can_be_undone() {
    let (soundtrack, mut mix) = stadium();
    listen(&mut mix, 0.5);
    soundtrack.toggle_mute();
    listen(&mut mix, 0.05);
    soundtrack.hear(&event(POST));
    assert!(listen(&mut mix, 1.0).iter().all(|&sample| sample == 0.0));
    soundtrack.toggle_mute();
    assert!((-45.0..-28.0).contains(&decibels(&listen(&mut mix, 1.0))));
}
