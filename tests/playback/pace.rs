//! Watching a match changes nothing in it.

use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use touchline::app::playback::{Hurry, Wait};

use super::*;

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
        events.extend(playback.advance(dice.random_range(0.5..1.5) / frames_a_second));
        if let Some((_, order)) =
            to_give.pop_if(|(clock, _)| *clock <= playback.game().state().clock)
        {
            playback.order(Side::Home, order).unwrap();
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
fn any_pace_and_frame_rate_give_the_headless_match() {
    let uncoached = short_match().play_out().hash;
    let steady = Speed::VARIANTS.iter().map(|&speed| Pace { speed, highlights_only: false });
    let paces = steady.chain([Pace { speed: Speed::Normal, highlights_only: true }]);
    for (pace, frames_a_second) in paces.flat_map(|pace| [(pace, 4.0), (pace, 144.0)]) {
        let (mut playback, mut seen) = (playback_of(short_match(), pace.speed), Vec::new());
        playback.pace = pace;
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
        assert_eq!(playback.game().hash(), headless.game().hash(), "{pace:?} at {frames_a_second}");
        assert_eq!(seen, happened);
        assert_ne!(playback.matchday().report().hash, uncoached, "the orders must matter");
    }
}

#[test]
fn ticks_follow_the_wall_clock_but_a_frozen_frame_is_not_made_up() {
    for (speed, ticks_a_second) in
        [(Speed::Quarter, 15), (Speed::Normal, 60), (Speed::Sixteen, 960)]
    {
        let mut playback = playback_of(short_match(), speed);
        for _ in 0..144 {
            playback.advance(1.0 / 144.0);
        }
        assert!((ticks_a_second - 1..=ticks_a_second).contains(&tick_of(&playback)));

        playback.advance(3600.0);
        assert!(tick_of(&playback) <= ticks_a_second * 11 / 10 + 1);
    }
}

#[test]
fn half_time_waits_for_a_coach_of_either_side_but_not_for_nobody() {
    let away_coached = PerSide::new(Coach::Assistant, Coach::Human);
    for coaches in [HOME_COACHED, away_coached, UNCOACHED] {
        let mut playback = playback_of(Matchday::new(scene(10.0, 7), coaches), Speed::Sixteen);
        for _ in 0..200 {
            playback.advance(0.1);
        }
        assert_eq!(playback.game().is_over(), coaches == UNCOACHED);
        if coaches != UNCOACHED {
            assert_eq!(playback.wait(), Some(Wait::Interval));
            playback.step_and_pause();
            assert_eq!(playback.game().state().period, Period::FirstHalf);

            playback.pause_or_resume();
            playback.advance(0.1);
            assert_eq!(playback.game().state().period, Period::SecondHalf);
        }
    }
}

#[test]
fn a_time_out_lasts_as_long_as_the_laws_allow_at_any_speed() {
    let mut playback = under_way();
    playback.order(Side::Home, Order::TimeOut).unwrap();
    playback.advance(0.1);
    let stopped_at = tick_of(&playback);

    playback.advance(playback.game().rules().laws.time_out - 1.0);
    assert_eq!(tick_of(&playback), stopped_at);
    playback.advance(2.0);
    assert!(tick_of(&playback) > stopped_at);
}

#[test]
fn highlights_only_shows_every_highlight_whole_and_hurries_through_the_rest() {
    let mut playback = playback_of(match_with_goals(), Speed::Normal);
    playback.pace.highlights_only = true;
    // What was foreseen before an order does not hold after it.
    playback.advance(0.0);
    playback.order(Side::Home, Order::Slider { slider: Slider::ShootOnSight, level: 90 }).unwrap();
    let mut hurried = Vec::new();
    while !playback.game().is_over() {
        let from = tick_of(&playback);
        playback.advance(1.0 / 60.0);
        if tick_of(&playback) > from + 2 {
            hurried.extend(from..tick_of(&playback));
        }
    }

    let highlights = playback.replay().highlights();
    assert!(!highlights.is_empty());
    let is_shown = |tick: &u32| highlights.iter().any(|highlight| highlight.ticks.contains(tick));
    assert!(!hurried.iter().any(is_shown));
    let dull = (0..tick_of(&playback)).filter(|tick| !is_shown(tick)).count();
    assert!(hurried.len() > dull * 9 / 10, "{} of {dull}", hurried.len());
}

#[test]
fn a_skip_to_the_result_takes_many_short_frames_and_gives_the_assistants_match() {
    let mut playback = playback_of(short_match(), Speed::Quarter);
    playback.pause();
    playback.skip_to_result();
    while !playback.game().is_over() {
        assert_eq!(playback.hurry(), Some(Hurry::ToResult));
        let from = tick_of(&playback);
        playback.advance(1.0);
        assert!((1..=600).contains(&(tick_of(&playback) - from)));
    }
    assert_eq!(playback.matchday().report(), Matchday::unattended(scene(40.0, 7)).play_out());
}

#[test]
fn a_match_that_is_ended_early_has_a_whole_recording() {
    let mut playback = under_way();
    let score = playback.game().state().score;
    playback.end_early();
    let summary = playback.keepsake().summary();
    assert!(summary.is_over && !playback.is_running());
    assert_eq!(summary.score, score);
}
