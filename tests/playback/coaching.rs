//! Queued substitutions, and the assistant's advice.

use touchline::app::dugout::Dugout;
use touchline::app::dugout::changes::Changes;
use touchline::app::keys::Command;
use touchline::app::notices::Notices;

use super::*;

fn line_up_and_bench(playback: &Playback) -> ([usize; 5], Vec<usize>) {
    let squad = playback.game().squad(Side::Home);
    (squad.line_up, squad.bench().collect())
}

#[test]
fn a_player_is_in_one_change_at_most_whichever_way_round_it_is_given() {
    let (playback, mut changes) = (under_way(), Changes::default());
    let (five, bench) = line_up_and_bench(&playback);
    for pair in [[five[1], bench[0]], [bench[1], five[2]], [bench[0], five[3]]] {
        changes.add(playback.game(), Side::Home, pair).unwrap();
    }
    let change = |off, on| Order::Substitute { off, on };
    assert_eq!(changes.orders(), [change(five[2], bench[1]), change(five[3], bench[0])]);
    assert_eq!(line_up_and_bench(&playback).0, five, "nothing is made until it is confirmed");

    changes.withdraw(bench[1]);
    assert_eq!(changes.orders(), [change(five[3], bench[0])]);
}

#[test]
fn no_more_changes_are_lined_up_than_the_laws_have_left() {
    let (mut playback, mut changes) = (under_way(), Changes::default());
    let allowed = playback.game().rules().laws.substitutions;
    for _ in 1..allowed {
        let (five, bench) = line_up_and_bench(&playback);
        playback.order(Side::Home, Order::Substitute { off: five[4], on: bench[0] }).unwrap();
    }
    let (five, bench) = line_up_and_bench(&playback);
    changes.add(playback.game(), Side::Home, [five[1], bench[0]]).unwrap();
    let before = changes.clone();
    let outcome = changes.add(playback.game(), Side::Home, [five[2], bench[1]]);
    assert_eq!((outcome, changes), (Err(Refusal::NoSubstitutionsLeft(allowed)), before));
}

#[test]
fn a_change_that_events_have_overtaken_is_forgotten() {
    let (mut playback, mut changes) = (under_way(), Changes::default());
    let (five, bench) = line_up_and_bench(&playback);
    changes.add(playback.game(), Side::Home, [five[1], bench[0]]).unwrap();
    playback.order(Side::Home, Order::Substitute { off: five[2], on: bench[0] }).unwrap();
    changes.keep_up_with(playback.game().squad(Side::Home));
    assert_eq!(changes, Changes::default());
}

/// The home side is a goal down with a minute to go, and its last outfield player is spent.
fn in_trouble() -> Playback {
    let mut scene = scene(300.0, 1);
    let state = &mut scene.state;
    (state.period, state.phase, state.clock) = (Period::SecondHalf, Phase::Play, ticks(540.0));
    state.score = PerSide::new(0, 1);
    let squad = &mut scene.squads[Side::Home];
    squad.members[squad.line_up[4]].energy = 0.2;
    playback_of(Matchday::new(scene, HOME_COACHED), Speed::Normal)
}

#[test]
fn the_assistant_says_what_he_sees_and_stops_once_he_is_heeded() {
    let mut playback = in_trouble();
    let (five, _) = line_up_and_bench(&playback);
    let advice = playback.matchday().advice(Side::Home, &[]);
    assert_eq!(advice[0].headline, "Chase the game");
    assert_eq!(advice[0].reason, "We are behind with no more than a minute left.");
    assert!(advice[1].reason.ends_with("is down to 20% energy."), "{advice:?}");
    assert_eq!(playback.matchday().advice(Side::Away, &[])[0].headline, "Protect the lead");

    let (mut dugout, mut notices) = (Dugout::new(&playback), Notices::default());
    dugout.advance(0.0, &playback);
    for _ in &advice {
        dugout.obey(Command::TakeAdvice, &mut playback, &mut notices);
    }
    assert_eq!(line_up_and_bench(&playback).0, five);
    dugout.obey(Command::Confirm, &mut playback, &mut notices);
    assert!(!line_up_and_bench(&playback).0.contains(&five[4]));
    assert_eq!(playback.matchday().advice(Side::Home, &[]), []);
}

#[test]
fn all_advice_through_a_match_can_be_taken() {
    let mut matchday = Matchday::new(scene(300.0, 2), HOME_COACHED);
    let mut taken = 0;
    while !matchday.game().is_over() {
        if matchday.game().state().tick.is_multiple_of(ticks(20.0)) {
            for order in
                matchday.advice(Side::Home, &[]).into_iter().flat_map(|advice| advice.orders)
            {
                matchday.order(Side::Home, order).unwrap();
                taken += 1;
            }
        }
        matchday.step();
    }
    assert!((1..30).contains(&taken), "{taken}");
}

#[test]
fn a_side_that_the_user_does_not_coach_takes_no_orders() {
    let mut playback = under_way();
    let (mut dugout, mut notices) = (Dugout::new(&playback), Notices::default());
    for command in [Command::OtherSide, Command::TimeOut, Command::OtherSide, Command::TimeOut] {
        dugout.obey(command, &mut playback, &mut notices);
    }
    assert_eq!(Side::BOTH.map(|side| playback.game().squad(side).time_outs_used), [1, 0]);
}
