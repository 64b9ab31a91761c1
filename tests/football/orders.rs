//! A coach's orders: carried out between ticks, or refused with the reason.

use crate::stage::*;

fn under_way() -> Setting {
    setting().state(|state| state.clock = 600)
}

const fn swap(off: usize, on: usize) -> Order {
    Order::Substitute { off, on }
}

#[track_caller]
fn assert_refused(stage: &mut Stage, order: Order, reason: Refusal) {
    let before = stage.game.scene();
    assert_eq!(stage.game.order(HOME, order), Err(reason));
    assert_eq!(stage.game.scene(), before);
    assert_eq!(stage.game.drain_events().count(), 0);
}

#[test]
fn a_substitution_stops_the_game_and_it_resumes_from_the_same_positions() {
    let mut start = under_way().moving_ball(Vec2::ZERO, vec2(5.0, 0.0));
    start.0.squads[HOME].members[2].energy = 0.3;
    let mut stage = start.stage();
    let before = stage.command(away(1), Command::Dash(-3.0)).wait(0.5).game.frame();
    stage.game.order(HOME, swap(2, 5)).unwrap();
    assert_eq!(stage.state().phase, Phase::Pause);
    let after = stage.until(|stage| stage.state().phase == Phase::Play).game.frame();
    assert_eq!(
        (after.ball, after.clock, after.players[AWAY]),
        (before.ball, before.clock, before.players[AWAY])
    );
    let substitute = after.players[home(2)];
    assert_eq!(
        (substitute.slot, substitute.energy, substitute.body),
        (5, 1.0, before.players[home(2)].body)
    );
    assert_eq!(stage.events, [EventKind::Order { side: HOME, order: swap(2, 5) }]);
    assert!(stage.wait(5.0).game.squad(HOME).members[2].energy > 0.3);
}

#[test]
fn an_illegal_substitution_is_refused_with_the_reason_and_uses_up_nothing() {
    let stage = &mut under_way().stage();
    assert_refused(stage, swap(5, 6), Refusal::NotOnPitch("Home 6".into()));
    assert_refused(stage, swap(1, 2), Refusal::AlreadyOnPitch("Home 3".into()));
    assert_refused(stage, swap(1, 1), Refusal::AlreadyOnPitch("Home 2".into()));
    assert_refused(stage, swap(1, 8), Refusal::NoSuchPlayer);
    assert_refused(stage, swap(99, 5), Refusal::NoSuchPlayer);
    for order in [swap(1, 5), swap(5, 1), swap(1, 5), swap(5, 1), swap(1, 5)] {
        stage.game.order(HOME, order).unwrap();
    }
    assert_refused(stage.tick(), swap(2, 6), Refusal::NoSubstitutionsLeft(5));
    assert_eq!(stage.game.order(AWAY, swap(2, 6)), Ok(()));
}

#[test]
fn a_ruleset_can_forbid_a_player_to_return() {
    let stage = &mut under_way().rules(|rules| rules.laws.may_return = false).stage();
    stage.game.order(HOME, swap(1, 5)).unwrap();
    assert_refused(stage.tick(), swap(5, 1), Refusal::MayNotReturn("Home 2".into()));
}

#[test]
fn changes_at_half_time_are_unlimited() {
    let mut stage = under_way().state(|state| state.phase = Phase::Interval).stage();
    for order in [swap(1, 5), swap(5, 1)].repeat(6) {
        stage.game.order(HOME, order).unwrap();
    }
    assert_eq!(
        (stage.game.squad(HOME).substitutions_used, stage.state().phase),
        (0, Phase::Interval)
    );
}

#[test]
fn each_side_has_two_time_outs_which_rest_everyone_a_little() {
    let mut start = under_way();
    start.0.squads[AWAY].members[1].energy = 0.5;
    let stage = &mut start.stage();
    for _ in 0..2 {
        stage.game.order(HOME, Order::TimeOut).unwrap();
        assert_eq!(stage.state().phase, Phase::Pause);
        assert_refused(stage.tick(), Order::TimeOut, Refusal::AlreadyResting);
        stage.wait(2.0);
    }
    assert_near(
        stage.figure(away(1)).energy,
        0.5 + 2.0 * stage.game.rules().energy.time_out_recovery,
        1e-3,
    );
    assert_refused(stage, Order::TimeOut, Refusal::NoTimeOutsLeft(2));
}

#[test]
fn instructions_apply_without_stopping_play() {
    let stage = &mut under_way().stage();
    let formation = Formation::named("3-1").unwrap();
    let slider = Order::Slider { slider: Slider::Line, level: 90 };
    for order in [
        Order::Formation(formation),
        slider,
        Order::Marking(Marking::Man),
        Order::Role { slot: 1, role: Role::Forward },
    ] {
        stage.game.order(HOME, order).unwrap();
    }
    let squad = stage.game.squad(HOME);
    assert_eq!(
        (squad.formation, squad.tactics[Slider::Line], squad.tactics.marking),
        (formation, 90, Marking::Man)
    );
    assert_eq!(squad.spots()[1], formation.spots[3]);
    assert_eq!(stage.state().phase, Phase::Play);
    assert_refused(
        stage.tick(),
        Order::Slider { slider: Slider::Line, level: 0 },
        Refusal::LevelOutOfRange(0),
    );
    assert_refused(
        stage,
        Order::Formation(Formation { spots: [Vec2::NAN; 4] }),
        Refusal::SpotOffThePitch,
    );
}

#[test]
fn a_side_always_has_a_keeper() {
    let stage = &mut under_way().stage();
    assert_refused(
        stage,
        Order::Role { slot: 0, role: Role::Forward },
        Refusal::GoalLeftEmpty("Home 1".into()),
    );
    stage.game.order(HOME, Order::Role { slot: 3, role: Role::Keeper }).unwrap();
    assert_eq!(stage.game.squad(HOME).line_up, [3, 1, 2, 0, 4]);
    assert_eq!(stage.game.squad(HOME).role_at(3), Role::Midfielder);
}

#[test]
fn nothing_changes_in_a_shoot_out_or_after_full_time() {
    assert_refused(
        &mut under_way().state(|state| state.period = Period::ShootOut).stage(),
        swap(1, 5),
        Refusal::ShootOut,
    );
    assert_refused(
        &mut under_way().state(|state| state.phase = Phase::FullTime).stage(),
        swap(1, 5),
        Refusal::MatchOver,
    );
}

#[test]
fn a_pause_takes_nothing_from_the_play_that_it_interrupts() {
    let play = |time_out: bool| {
        let start =
            under_way().player(home(0), -18.0, 0.0).moving_ball(vec2(-12.0, 1.5), vec2(-16.0, 0.0));
        let mut stage = start.stage();
        stage.command(home(0), Command::Catch(Some(Vec2::Y))).wait(0.1);
        if time_out {
            stage.game.order(AWAY, Order::TimeOut).unwrap();
        }
        stage.until(|stage| stage.state().clock == 700);
        assert!(
            stage.saw(|event| matches!(event, EventKind::Catch { .. } | EventKind::Parry { .. }))
        );
        (stage.game.hash(), stage.game.frame().players)
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn a_new_keeper_starts_from_where_he_stood_and_the_old_one_puts_the_ball_down() {
    let mut stage =
        under_way().player(home(0), -18.0, 0.0).ball(-17.5, 0.0).player(home(3), 12.0, 2.0).stage();
    stage
        .command(home(0), Command::Catch(None))
        .game
        .order(HOME, Order::Role { slot: 3, role: Role::Keeper })
        .unwrap();
    stage.wait(2.0);
    assert_eq!((stage.figure(home(0)).slot, stage.at(home(0))), (3, vec2(12.0, 2.0)));
    assert!(stage.state().held_by.is_none() && stage.ball().at.x < -17.0);
}
