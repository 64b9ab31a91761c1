//! The Catch command.

use crate::stage::*;

const CATCH: Command = Command::Catch(None);
const KEEPER: Post = home(0);

fn ball_in_reach() -> Setting {
    setting().player(KEEPER, -15.0, 0.0).ball(-14.45, 0.0)
}

fn catches(stage: &Stage) -> usize {
    stage.events.iter().filter(|event| matches!(event, EventKind::Catch { .. })).count()
}

#[test]
fn a_catch_stops_the_ball_and_moves_opponents_out_along_x() {
    let start = ball_in_reach().moving_ball(vec2(-14.45, 0.0), vec2(-6.0, 0.0));
    let mut stage = start
        .player(away(1), -17.0, 3.0)
        .player(away(2), -17.0, 8.0)
        .player(home(1), -17.0, -3.0)
        .stage();
    stage.command(KEEPER, CATCH);
    assert_eq!((stage.state().held_by, stage.ball().velocity), (Some(HOME), Vec2::ZERO));
    assert!(stage.at(away(1)).x > -13.5);
    assert_eq!(
        [stage.at(away(1)).y, stage.at(away(2)).x, stage.at(home(1)).x],
        [3.0, -17.0, -17.0]
    );
}

#[test]
fn a_catch_needs_the_keeper_the_ball_in_reach_and_his_own_area() {
    let failures = [
        (home(1), setting().player(home(1), -15.0, 0.0).ball(-14.45, 0.0)),
        (KEEPER, ball_in_reach().ball(-14.0, 0.0)),
        (KEEPER, ball_in_reach().in_the_air(3.0, 0.0)),
        (KEEPER, setting().player(KEEPER, -13.8, 0.0).ball(-13.3, 0.0)),
        (KEEPER, setting().player(KEEPER, 15.0, 0.0).ball(15.5, 0.0)),
    ];
    for (post, start) in failures {
        let mut stage = start.stage();
        stage.command(post, CATCH);
        assert_eq!((stage.state().held_by, &stage.events), (None, &vec![]));
    }
}

#[test]
fn the_keeper_owns_the_ball_until_his_next_kick() {
    let mut stage = ball_in_reach().facing(away(1), -13.0, 0.0, 180.0).stage();
    stage
        .command(KEEPER, CATCH)
        .command(away(1), Command::Dash(1.0))
        .until(|stage| stage.percept(away(1)).felt.is_some());
    stage.command(away(1), kick(10.0, 180.0));
    assert_eq!(stage.state().held_by, Some(HOME));
    stage.command(KEEPER, kick(10.0, 90.0));
    assert!(stage.state().held_by.is_none() && stage.ball().velocity.y > 9.0);
}

#[test]
fn a_keeper_who_carries_the_ball_out_of_his_area_drops_it() {
    let mut stage = ball_in_reach().stage();
    stage
        .command(KEEPER, CATCH)
        .command(KEEPER, Command::Dash(2.0))
        .until(|stage| stage.state().held_by.is_none());
    assert_near(stage.ball().at.x, -13.5, 0.1);
}

#[test]
fn the_lock_forbids_holding_but_not_parrying() {
    let mut stage = ball_in_reach().stage();
    stage
        .command(KEEPER, CATCH)
        .wait(0.5)
        .command(KEEPER, kick(0.0, 0.0))
        .wait(0.5)
        .command(KEEPER, CATCH);
    assert_eq!((catches(&stage), stage.state().held_by), (1, None));
    assert!(stage.saw(|event| matches!(event, EventKind::Parry { .. })));
}

#[test]
fn the_lock_re_arms_once_the_ball_has_left_the_area() {
    let mut stage = ball_in_reach().player(away(1), -11.0, 0.0).stage();
    stage.command(KEEPER, CATCH).wait(0.5).command(KEEPER, kick(5.0, 0.0)).wait(0.1);
    assert!(stage.state().catch_locked[HOME]);
    stage.until(|stage| stage.percept(away(1)).felt.is_some()).command(away(1), kick(9.0, 180.0));
    assert!(!stage.state().catch_locked[HOME]);
    stage.until(|stage| stage.ball().at.x < -14.35).command(KEEPER, CATCH);
    assert_eq!((catches(&stage), stage.state().held_by), (2, Some(HOME)));
}

#[test]
fn each_keepers_lock_is_his_own() {
    for side in Side::BOTH {
        let (keeper, end) = (Post::keeper(side), if side == HOME { -1.0 } else { 1.0 });
        let start = setting().player(keeper, 15.0 * end, 0.0).ball(15.5 * end, 0.0);
        let holds = |locked: Side| {
            start
                .clone()
                .state(|state| state.catch_locked[locked] = true)
                .stage()
                .command(keeper, CATCH)
                .state()
                .held_by
        };
        assert_eq!([holds(side.other()), holds(side)], [Some(side), None]);
        assert!(!start.stage().command(keeper, CATCH).state().catch_locked[side.other()]);
    }
}

#[test]
fn a_dive_reaches_further_with_time_and_keeping_and_then_he_must_get_up() {
    let dive = |level, wide: f32| {
        let start = ball_in_reach().ball(-15.0, wide).attribute(KEEPER, Attribute::Keeping, level);
        let mut stage = start.stage();
        stage.command(KEEPER, Command::Catch(Some(Vec2::Y))).wait(0.1);
        assert_eq!(catches(&stage), 0);
        stage.wait(0.3);
        stage
    };
    assert_eq!(
        [dive(50, 1.6), dive(1, 1.6), dive(100, 2.0), dive(100, -1.0)].map(|stage| catches(&stage)),
        [1, 0, 1, 0]
    );

    let mut stage = dive(50, 5.0);
    stage.command(KEEPER, Command::Dash(5.0)).wait(0.5);
    assert_eq!((stage.figure(KEEPER).stance, stage.speed(KEEPER)), (Stance::GettingUp, 0.0));
    assert!(stage.wait(1.0).speed(KEEPER) > 1.0);
}

#[test]
fn a_fast_ball_is_hard_to_hold() {
    let held = |speed: f32, level| {
        let start = ball_in_reach().moving_ball(vec2(-14.45, 0.2), vec2(-speed, 0.0)).attribute(
            KEEPER,
            Attribute::Keeping,
            level,
        );
        (0..100)
            .filter(|&seed| catches(start.clone().seed(seed).stage().command(KEEPER, CATCH)) == 1)
            .count()
    };
    assert_eq!(held(8.0, 50), 100);
    assert!(held(22.0, 50) < 50);
    assert!(held(20.0, 100) > held(20.0, 1) + 30);
}
