//! Watching a match changes nothing in it.
#![cfg(feature = "window")]

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use touchline::app::{Playback, SPEEDS, Wait};
use touchline::formats;
use touchline::matchday::{Coach, Matchday};
use touchline::model::*;

fn short_match() -> Matchday {
    let mut rules = formats::arena();
    rules.laws.half = 40.0;
    let clubs = formats::bundled_teams();
    let teams = PerSide::new(0, 1).map(|index: usize| Arc::new(clubs[index].clone()));
    Matchday::new(
        Scene::kick_off(Arc::new(rules), teams, 7),
        PerSide::new(Coach::Human, Coach::Assistant),
    )
}

fn playback_at(speed: u8) -> Playback {
    let mut playback = Playback::new(short_match());
    playback.speed = speed;
    playback
}

fn tick_of(playback: &Playback) -> u32 {
    playback.game().state().tick
}

/// Watches to the end with uneven frames and pauses. Returns the orders, each with its tick.
fn watch(
    playback: &mut Playback,
    frames_a_second: f32,
    events: &mut Vec<Event>,
) -> Vec<(u32, Order)> {
    let squad = playback.game().squad(Side::Home);
    let substitution =
        Order::Substitute { off: squad.line_up[4], on: squad.bench().next().unwrap() };
    let pressing = Order::Slider { slider: Slider::Pressing, level: 5 };
    let formation = Order::Formation(Formation::NAMED[2].1);
    let mut to_give =
        vec![(3500, formation), (1800, Order::TimeOut), (1200, pressing), (600, substitution)];
    let (mut given, mut dice) = (Vec::new(), Dice::seed_from_u64(1));
    while !playback.game().is_over() {
        playback
            .advance(dice.random_range(0.5..1.5) / frames_a_second, |event| events.push(*event));
        if let Some((_, order)) =
            to_give.pop_if(|(clock, _)| *clock <= playback.game().state().clock)
        {
            playback.order(order).unwrap();
            given.push((tick_of(playback), order));
        }
        if dice.random_bool(if playback.is_running() { 0.01 } else { 0.2 }) {
            playback.pause_or_resume();
        }
    }
    assert!(to_give.is_empty());
    given
}

#[test]
fn any_speed_and_frame_rate_give_the_headless_match() {
    let uncoached = short_match().play_out().hash;
    for (speed, frames_a_second) in
        SPEEDS.into_iter().flat_map(|s| [(s, 4.0), (s, 60.0), (s, 144.0)])
    {
        let (mut playback, mut seen) = (playback_at(speed), Vec::new());
        let orders = watch(&mut playback, frames_a_second, &mut seen);

        let (mut headless, mut happened) = (short_match(), Vec::<Event>::new());
        while !headless.game().is_over() {
            let now = headless.game().state().tick;
            for &(_, order) in orders.iter().filter(|(tick, _)| *tick == now) {
                headless.order(Side::Home, order).unwrap();
            }
            headless.step();
            happened.extend(headless.events());
        }
        assert_eq!(playback.game().hash(), headless.game().hash(), "{speed}x at {frames_a_second}");
        assert_eq!(seen, happened);
        assert_ne!(playback.report().hash, uncoached, "the orders must matter");
    }
}

#[test]
fn ticks_follow_the_wall_clock_but_a_frozen_frame_is_not_made_up() {
    let mut playback = playback_at(4);
    (0..144).for_each(|_| playback.advance(1.0 / 144.0, |_| {}));
    assert!((239..=240).contains(&tick_of(&playback)));

    playback.speed = 16;
    playback.advance(3600.0, |_| {});
    assert!(tick_of(&playback) <= 240 + 97);
}

#[test]
fn half_time_waits_for_the_coach() {
    let mut playback = playback_at(16);
    (0..1000).for_each(|_| playback.advance(0.1, |_| {}));
    assert_eq!(playback.wait(), Some(Wait::Interval));
    assert_eq!(playback.game().state().period, Period::FirstHalf);

    playback.pause_or_resume();
    playback.advance(0.1, |_| {});
    assert_eq!(playback.game().state().period, Period::SecondHalf);
}

#[test]
fn a_time_out_lasts_as_long_as_the_laws_allow_at_any_speed() {
    let mut playback = playback_at(16);
    (0..10).for_each(|_| playback.advance(0.1, |_| {}));
    playback.order(Order::TimeOut).unwrap();
    playback.advance(0.1, |_| {});
    let stopped_at = tick_of(&playback);

    playback.advance(playback.game().rules().laws.time_out - 1.0, |_| {});
    assert_eq!(tick_of(&playback), stopped_at);
    playback.advance(2.0, |_| {});
    assert!(tick_of(&playback) > stopped_at);
}
