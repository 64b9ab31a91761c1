//! A match that is put away and taken up again is still one match.

use std::sync::Arc;

use touchline::matchday::{Coach, Matchday, Suspended};
use touchline::model::*;
use touchline::replay::Replay;
use touchline::report::{PlayerReport, Report};

use crate::{Taping, fixture, shoot_out, with_halves_of};

impl Taping {
    /// As the next day's run of the game would have it.
    pub fn reopened(&self) -> Taping {
        let bytes = Suspended::new(&self.matchday, &self.recorder).to_bytes();
        let (matchday, recorder) = Suspended::from_bytes(&bytes).unwrap().resume();
        Taping { matchday, recorder }
    }
}

pub fn assert_adds_up(replay: &Replay) {
    let (report, last) = (replay.report().unwrap(), replay.frame(u32::MAX));
    for side in Side::BOTH {
        let players = &report.side(side).players;
        let scored: u32 = players.iter().map(|player| player.goals).sum();
        assert_eq!(scored + report.side(side.other()).own_goals, u32::from(last.score[side]));
        let minutes: f32 = players.iter().map(|player| player.minutes).sum();
        assert!((minutes - 5.0 * seconds(last.clock) / 60.0).abs() < 0.1, "{minutes} minutes");
        assert!(players.iter().all(|player| player.shots_on_target <= player.shots));
        assert!(players.iter().all(|player| player.passes_completed <= player.passes));
    }
}

/// What is measured from positions is counted again from a recording, which has rounded them.
pub fn assert_same(before: Report, after: Report) {
    for side in Side::BOTH {
        let [before, after] = [&before, &after].map(|report| report.side(side));
        assert!((before.distance - after.distance).abs() <= 5.0 + before.distance * 0.002);
        assert!((before.style.defensive_line - after.style.defensive_line).abs() < 0.02);
    }
    let counted = |mut report: Report| {
        for side in [&mut report.home, &mut report.away] {
            (side.distance, side.style, side.moves) = Default::default();
            side.players.iter_mut().for_each(|player: &mut PlayerReport| player.distance = 0.0);
        }
        report
    };
    assert_eq!(counted(before), counted(after));
}

#[test]
fn a_match_that_is_suspended_again_and_again_adds_up() {
    let matches = [(fixture(0), 1931), (with_halves_of(20.0, fixture(1)), 37), (shoot_out(2), 23)];
    for (scene, ticks_between) in matches {
        let (knockout, mut taping) = (scene.state.knockout, Taping::of(scene).reopened());
        // The next sitting comes after some play, as a restart is set up afresh in each.
        let mut played = 0;
        while taping.play_until(|matchday| {
            played += u32::from(matchday.game().state().phase == Phase::Play);
            played > 0 && played % ticks_between == 0
        }) {
            let reopened = taping.reopened();
            assert_same(taping.matchday.report(), reopened.matchday.report());
            let [before, after] = [&taping, &reopened].map(|taping| taping.matchday.scene());
            assert_eq!((before.squads, before.bodies), (after.squads, after.bodies));
            assert_eq!((before.ball, before.plans_fired), (after.ball, after.plans_fired));
            (taping, played) = (reopened, 0);
        }
        let replay = Replay::from_bytes(&taping.play_out().to_bytes()).unwrap();
        assert_adds_up(&replay);
        assert!(!knockout || replay.report().unwrap().winner.is_some());
    }
}

#[test]
fn it_can_be_finished_from_every_phase() {
    let mut taping = Taping::of(shoot_out(5));
    let mut last = None;
    let mut is_new = |matchday: &Matchday| {
        let now = Some(matchday.game().state().phase);
        std::mem::replace(&mut last, now) != now
    };
    let mut sittings = 0;
    while taping.play_until(&mut is_new) {
        let replay = taping.reopened().play_out();
        let kicks = replay.events().iter().filter_map(|event| match event.kind {
            EventKind::ShootOutKick { taker, scored, .. } => Some((taker.side, scored)),
            _ => None,
        });
        let kicks: Vec<_> = kicks.collect();
        assert!(kicks.is_sorted_by(|a, b| a.0 != b.0), "the sides take turns: {kicks:?}");
        let scored = |side| kicks.iter().filter(|&&kick| kick == (side, true)).count() as u16;
        assert_eq!(replay.report().unwrap().shoot_out, Some(PerSide::from_fn(scored)));
        sittings += 1;
    }
    assert!(sittings > 20);
}

#[test]
fn a_ball_in_flight_is_still_its_kickers_goal() {
    let mut goals = 0;
    for scene in [fixture(0), fixture(1), shoot_out(0), shoot_out(1)] {
        let is_goal = |event: &&Event| {
            matches!(
                event.kind,
                EventKind::Goal { .. } | EventKind::ShootOutKick { scored: true, .. }
            )
        };
        let whole = Taping::of(scene.clone()).play_out();
        let mut taping = Taping::of(scene);
        for goal in whole.events().iter().filter(is_goal) {
            taping.play_until(|matchday| matchday.game().state().tick == goal.tick);
            let mut reopened = taping.reopened();
            reopened.step();
            // A kick in the very tick of the goal was a passing thought.
            let is_kick = |event: &Event| matches!(event.kind, EventKind::Kick { .. });
            if !whole.events_in(goal.tick..goal.tick + 1).iter().any(is_kick) {
                assert_eq!(reopened.matchday.events().iter().find(is_goal), Some(goal));
                goals += 1;
            }
        }
    }
    assert!(goals > 0);
}

#[test]
fn the_coachs_orders_still_win_over_plans_and_are_heard_once() {
    let pressing = |level| Order::Slider { slider: Slider::Pressing, level };
    let mut scene = with_halves_of(20.0, fixture(0));
    let orders = vec![pressing(90), Order::Slider { slider: Slider::Width, level: 7 }];
    let plan = Plan { when: Condition { minute: 0.25, score: None }, orders };
    Arc::make_mut(&mut scene.squads[Side::Home].team).plans = vec![plan];
    scene.plans_fired[Side::Home] = vec![false];
    let coaches = PerSide::new(Coach::Human, Coach::Assistant);
    let mut taping = Taping::new(Matchday::new(scene, coaches));
    taping.play_until(|matchday| matchday.game().state().clock == 60);
    let squad = taping.matchday.game().squad(Side::Home);
    let change = Order::Substitute { off: squad.line_up[4], on: squad.bench().next().unwrap() };
    for order in [pressing(11), change] {
        taping.matchday.order(Side::Home, order).unwrap();
    }

    let mut taping = taping.reopened().reopened();
    taping.play_until(|_| false);
    let squad = taping.matchday.game().squad(Side::Home);
    assert_eq!((squad.tactics[Slider::Pressing], squad.tactics[Slider::Width]), (11, 7));
    assert_eq!((squad.substitutions_used, taping.matchday.coaches()), (1, coaches));
    let replay = taping.play_out();
    let heard = EventKind::Order { side: Side::Home, order: change };
    assert_eq!(replay.events().iter().filter(|event| event.kind == heard).count(), 1);
    assert_adds_up(&replay);
}

#[test]
fn the_assistant_does_not_shift_his_sliders_twice() {
    let mut scene = with_halves_of(100.0, fixture(0));
    scene.state.score[Side::Away] = 20;
    Arc::make_mut(&mut scene.squads[Side::Home].team).plans.clear();
    scene.plans_fired[Side::Home].clear();
    let tactics = |matchday: &Matchday| matchday.game().squad(Side::Home).tactics;
    let mut taping = Taping::of(scene);
    let usual = tactics(&taping.matchday);
    taping.play_until(|matchday| matchday.game().state().clock == ticks(165.0));
    let chasing = tactics(&taping.matchday);
    let mut taping = taping.reopened();
    taping.play_until(|_| false);
    assert_ne!(chasing, usual);
    assert_eq!(tactics(&taping.matchday), chasing);
}

#[test]
fn the_referees_count_runs_on() {
    let mut scene = fixture(0);
    let laws = &mut Arc::make_mut(&mut scene.rules).laws;
    (laws.stalemate_time, laws.stalemate_distance) = (Some(1.0), 100.0);
    let stopped_at = |taping: Taping| {
        let mut taping = taping;
        taping.play_until(|matchday| matches!(matchday.game().state().phase, Phase::Stoppage(_)));
        taping.matchday.game().state().clock
    };
    let mut taping = Taping::of(scene);
    taping.play_until(|matchday| matchday.game().state().clock == 40);
    assert_eq!([stopped_at(taping.reopened()), stopped_at(taping)], [ticks(1.0); 2]);
}

#[test]
fn what_was_learned_before_a_suspension_counts_once() {
    let tries = |experience: &Experience| -> f32 {
        let records = experience.players.values().flat_map(Career::records);
        records.map(|(_, _, record)| record.successes + record.failures).sum()
    };
    let mut scene = with_halves_of(60.0, fixture(0));
    let mut earlier_match = Matchday::unattended(scene.clone());
    earlier_match.play_out();
    scene.experience[Side::Home] = earlier_match.evidence(Side::Home);
    let brought = tries(&scene.experience[Side::Home]);

    let mut taping = Taping::of(scene);
    taping.play_until(|matchday| matchday.game().state().clock == ticks(90.0));
    let so_far = taping.matchday.evidence(Side::Home);
    let mut taping = taping.reopened().reopened();
    assert_eq!(taping.matchday.evidence(Side::Home), so_far);
    taping.play_until(|_| false);
    let whole = taping.matchday.evidence(Side::Home);
    let known = tries(&taping.matchday.scene().experience[Side::Home]);
    assert!(0.0 < tries(&so_far) && tries(&so_far) < tries(&whole));
    assert!((brought + tries(&whole) - known).abs() < 0.001 * known);
    assert!(whole.players.values().all(|career| (career.matches, career.form.len()) == (1, 1)));
}
