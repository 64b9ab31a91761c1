//! Taking over a recorded match, and playing on differently.

use std::sync::Arc;

use touchline::matchday::{Coach, Matchday, NoWayOn, WhatIf};
use touchline::model::*;
use touchline::replay::Replay;
use touchline::store::{Store, experience};

use crate::suspension::{assert_adds_up, assert_same};
use crate::{Taping, fixture, shoot_out, with_halves_of};

const UNATTENDED: PerSide<Coach> = PerSide::new(Coach::Assistant, Coach::Assistant);

fn what_if(tick: u32, seed: u64) -> WhatIf {
    WhatIf { tick, coaches: UNATTENDED, experience: PerSide::default(), seed }
}

fn take_over(replay: &Replay, tick: u32, seed: u64) -> Taping {
    let (matchday, recorder) = what_if(tick, seed).take_over(replay).unwrap();
    Taping { matchday, recorder }
}

fn with_plans(mut scene: Scene, plans: Vec<Plan>) -> Scene {
    scene.plans_fired[Side::Home] = vec![false; plans.len()];
    Arc::make_mut(&mut scene.squads[Side::Home].team).plans = plans;
    scene
}

fn slide(minute: f32, slider: Slider, level: u8) -> Plan {
    Plan { when: Condition { minute, score: None }, orders: vec![Order::Slider { slider, level }] }
}

#[test]
fn every_moment_carries_over_as_the_match_really_stood() {
    let plans = vec![slide(1.0, Slider::Width, 9), slide(7.5, Slider::Directness, 91)];
    let mut taping = Taping::of(with_plans(fixture(3), plans));
    let mut truths = Vec::new();
    while taping.play_until(|matchday| matchday.game().state().tick % 3001 == 0) {
        truths.push((taping.matchday.scene(), taping.matchday.report()));
        let keeper = taping.matchday.game().squad(Side::Away).line_up[2];
        let orders = [Order::TimeOut, Order::Role { slot: keeper, role: Role::Keeper }];
        taping.matchday.order(Side::Away, orders[truths.len() % 2]).ok();
    }
    let bytes = taping.play_out().to_bytes();
    let replay = Replay::from_bytes(&bytes).unwrap();
    assert!(truths.last().unwrap().0.squads.iter().all(|squad| squad.substitutions_used > 0));

    for (truth, mut report) in truths {
        let matchday = take_over(&replay, truth.state.tick, 5).matchday;
        let mut scene = matchday.scene();
        assert_eq!((scene.state.clock, scene.state.score), (truth.state.clock, truth.state.score));
        assert_eq!(scene.state.first_kick_off, truth.state.first_kick_off);
        assert_eq!(scene.plans_fired, truth.plans_fired);
        assert!(scene.ball.at.distance(truth.ball.at) < 0.01);
        for side in Side::BOTH {
            let members = scene.squads[side].members.iter_mut();
            for (member, real) in members.zip(&truth.squads[side].members) {
                assert!((member.energy - real.energy).abs() < 0.003, "{member:?} {real:?}");
                member.energy = real.energy;
            }
        }
        assert_eq!(scene.squads, truth.squads);
        let carried = matchday.report();
        (report.seed, report.hash) = (carried.seed, carried.hash.clone());
        assert_same(report, carried);
    }
    assert_eq!(replay.to_bytes(), bytes);
}

#[test]
fn the_new_recording_has_the_old_past_and_a_future_of_its_own() {
    let original = Taping::of(with_halves_of(40.0, fixture(1))).play_out();
    // A reel has 128 frames.
    for tick in [0, 127, 128, 1500, original.last_tick() - 1] {
        let bytes = take_over(&original, tick, 9).reopened().play_out().to_bytes();
        let other = Replay::from_bytes(&bytes).unwrap();
        assert!(other.summary().is_what_if && !original.summary().is_what_if);
        assert_eq!(other.events_in(0..tick), original.events_in(0..tick));
        assert!((0..=tick).all(|tick| other.frame(tick) == original.frame(tick)));
        assert!(tick > 1500 || other.events() != original.events());
        assert_adds_up(&other);
    }
    assert_eq!(what_if(u32::MAX, 1).take_over(&original).err(), Some(NoWayOn::Over));
}

#[test]
fn a_version_1_replay_and_a_shoot_out_can_be_taken_over_anywhere() {
    let sample = Replay::from_bytes(include_bytes!("../data/v1.replay")).unwrap();
    for replay in [sample, Taping::of(shoot_out(2)).play_out()] {
        for tick in (0..replay.last_tick()).step_by(97) {
            let taping = take_over(&replay, tick, tick.into());
            let is_kick = |event: &&Event| matches!(event.kind, EventKind::ShootOutKick { .. });
            let taken: u16 = taping.matchday.game().state().shoot_out.taken.iter().sum();
            assert_eq!(
                usize::from(taken),
                replay.events_in(0..tick).iter().filter(is_kick).count()
            );
            let other = Replay::from_bytes(&taping.play_out().to_bytes()).unwrap();
            assert!(other.report().unwrap().winner.is_some());
        }
    }
}

#[test]
fn a_shot_in_flight_is_still_its_takers_and_the_keeper_still_sees_it() {
    let (mut shots, mut really_in, mut now_in) = (0, 0_u32, 0_u32);
    for replay in (0..4).map(|seed| Taping::of(fixture(seed)).play_out()) {
        for event in replay.events() {
            let EventKind::Kick { player, intent: Intent::Shot, .. } = event.kind else { continue };
            let Ok((matchday, recorder)) = what_if(event.tick + 2, shots).take_over(&replay) else {
                continue;
            };
            let mut taping = Taping { matchday, recorder };
            taping.play_until(|matchday| matchday.game().state().tick >= event.tick + 70);
            let scorer = |replay: &Replay| {
                let mut next = replay.events_in(event.tick..event.tick + 70).iter();
                next.find_map(|event| match event.kind {
                    EventKind::Goal { scorer, .. } => Some(scorer),
                    _ => None,
                })
            };
            shots += 1;
            really_in += u32::from(scorer(&replay) == Some(player));
            now_in += u32::from(scorer(taping.recorder.replay()) == Some(player));
        }
    }
    println!("{shots} shots: {really_in} went in, and now {now_in}");
    // Fewer go in, as the keeper is shown the shot without waiting for his next look.
    assert!(really_in > 10 && (really_in / 3..really_in * 4 / 3).contains(&now_in));
}

#[test]
fn the_assistant_makes_no_late_shift_twice_and_no_plan_undoes_an_earlier_order() {
    let scene = with_plans(with_halves_of(60.0, fixture(2)), vec![slide(1.9, Slider::Width, 9)]);
    let mut behind = scene.clone();
    behind.state.score = PerSide::new(0, 9);
    let mut taping = Taping::of(behind);
    taping.matchday.order(Side::Home, Order::Slider { slider: Slider::Width, level: 77 }).unwrap();
    let original = taping.play_out();
    let is_shift = |event: &&Event| {
        event.clock > 0
            && matches!(event.kind, EventKind::Order { order: Order::Slider { .. }, .. })
    };
    let shifted_at = original.events().iter().find(is_shift).unwrap().tick;

    let mut what_if = take_over(&original, shifted_at + 1, 1);
    let tactics = |matchday: &Matchday| matchday.game().squad(Side::Home).tactics;
    let chasing = tactics(&what_if.matchday);
    assert!(chasing[Slider::Pressing] > scene.squads[Side::Home].tactics[Slider::Pressing]);
    what_if.play_until(|_| false);
    assert_eq!((tactics(&what_if.matchday), chasing[Slider::Width]), (chasing, 77));
}

#[test]
fn it_teaches_nobody_even_once_resumed() {
    let original = Taping::of(with_halves_of(20.0, fixture(1))).play_out();
    let (store, mut taping) = (Store::in_memory(), take_over(&original, 300, 2).reopened());
    taping.play_until(|_| false);
    assert!(experience::keep(&taping.matchday, &store, &[]).is_empty());
    assert_eq!(store.list("experience", "json").unwrap(), []);
}
