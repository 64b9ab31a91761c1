//! The laws and placements of the FIRA table, and what its contacts count as.

use crate::offences::assert_whistled;
use crate::stage::*;

fn driving(start: Setting, post: Post, power: f32) -> Stage {
    let mut stage = start.stage();
    stage.command(post, wheels(power, power));
    stage
}

fn lined_up(kind: RestartKind, at: Vec2) -> Stage {
    let restart = Restart { kind, side: HOME, at };
    let mut stage = table().state(|state| state.phase = Phase::Stoppage(restart)).stage();
    stage.until_whistle();
    assert_eq!(stage.ball().at, at);
    stage
}

fn seconds_until_restart(stage: &mut Stage) -> (f32, RestartKind, Side) {
    let restart = stage.until(|stage| stage.awarded().is_some()).awarded().unwrap();
    (seconds(stage.state().clock).round(), restart.kind, restart.side)
}

#[test]
fn a_kick_off_that_is_pushed_back_is_live_and_one_pushed_forwards_changes_hands() {
    let mut stage = lined_up(RestartKind::KickOff, Vec2::ZERO);
    assert!(Post::of(AWAY).all(|post| stage.at(post).x >= 0.0 && stage.at(post).length() >= 0.25));
    assert!(Post::of(HOME).all(|post| stage.at(post).x <= 0.0 || stage.at(post).length() < 0.25));
    stage.command(home(1), wheels(60.0, 60.0)).until(|stage| stage.state().phase == Phase::Play);
    assert!(stage.ball().velocity.x < 0.0);

    // A run-up of less than nothing puts the taker on his own side of the ball.
    let restart = Restart { kind: RestartKind::KickOff, side: HOME, at: Vec2::ZERO };
    let start = table().state(|state| state.phase = Phase::Stoppage(restart));
    let mut stage = start.rules(|rules| rules.laws.run_up = -0.2).stage();
    stage.until_whistle().command(home(1), wheels(60.0, 60.0)).wait(0.5);
    assert_eq!(stage.awarded(), Some(Restart { side: AWAY, ..restart }));
    stage.until_whistle().command(away(1), wheels(60.0, 60.0)).wait(0.5);
    assert_eq!(stage.state().phase, Phase::Play);
}

#[test]
fn ramming_an_opponent_is_a_free_kick_from_the_mark_with_the_defenders_placed() {
    let start = table().facing(away(1), 0.9, -0.5, 180.0).player(home(1), -0.5, -0.5);
    let mut stage = driving(start, away(1), 125.0);
    let restart = assert_whistled(&mut stage, away(1), Offence::Pushing, RestartKind::FreeKick);
    assert!(restart.at.abs_diff_eq(vec2(1.1 - 0.375, 0.0), 1e-5));
    let (stage, pitch) = (stage.until_whistle(), touchline::formats::fira().pitch);
    for (index, x, y) in [(1, 0.95, -0.25), (2, 0.95, 0.25), (3, 0.75, -0.32), (4, 0.75, 0.32)] {
        assert!(stage.at(away(index)).distance(vec2(x - 0.0395, y)) < 0.002);
    }
    assert!(Post::of(HOME).all(|post| !pitch.in_penalty_area(1.0, stage.at(post))));
    assert_eq!(stage.wait(6.0).awarded(), Some(restart));
}

#[test]
fn a_penalty_has_the_taker_behind_the_ball_and_the_keeper_side_on_at_his_line() {
    let stage = lined_up(RestartKind::Penalty, vec2(0.725, 0.0));
    assert!(stage.at(home(1)).distance(vec2(0.55, 0.0)) < 0.01);
    assert!(stage.at(away(0)).x > 1.04 && stage.figure(away(0)).body.heading.x == 0.0);
    let others = Post::all().filter(|&post| post != home(1) && post != away(0));
    assert!(others.map(|post| stage.at(post).x).all(|x| x < 0.0));
}

#[test]
fn a_goal_kick_leaves_the_penalty_area_and_its_arc_to_the_keeper() {
    let (stage, pitch) = (lined_up(RestartKind::GoalKick, vec2(-0.95, 0.0)), table().0.rules.pitch);
    assert!(
        Post::all().all(|post| pitch.in_penalty_area(-1.0, stage.at(post)) == (post == home(0)))
    );
    let inside = |x, y| pitch.in_penalty_area(-1.0, vec2(x, y));
    assert!(inside(-0.701, 0.0) && inside(-0.749, 0.12));
    assert!(!inside(-0.699, 0.0) && !inside(-0.749, 0.13) && !inside(-0.71, 0.1));
}

#[test]
fn a_stalemate_is_a_free_ball_on_that_quarters_mark_with_a_robot_either_side() {
    let mut stage = table().ball(0.3, -0.2).stage();
    assert_eq!(seconds_until_restart(&mut stage), (10.0, RestartKind::FreeBall, AWAY));
    stage.until_whistle();
    assert_eq!(stage.ball().at, vec2(0.55, -0.6));
    assert!(stage.at(home(1)).distance(vec2(0.3, -0.6)) < 1e-5);
    assert!(stage.at(away(1)).distance(vec2(0.8, -0.6)) < 1e-5);
    let others = Post::all().filter(|post| post.index != 1).map(|post| stage.at(post));
    assert!(others.into_iter().all(|at| at.x < 0.0 || at.y > 0.0));
}

#[test]
fn a_stalemate_in_the_goal_area_or_a_trap_by_the_keeper_is_a_goal_kick() {
    let start = table().ball(-0.97, 0.1);
    assert_eq!(
        seconds_until_restart(&mut start.clone().stage()),
        (10.0, RestartKind::GoalKick, HOME)
    );
    let mut trap = start.player(home(0), -1.036, 0.1).stage();
    assert_eq!(seconds_until_restart(&mut trap), (2.0, RestartKind::GoalKick, HOME));
}

#[test]
fn a_keeper_who_keeps_the_ball_by_him_for_ten_seconds_gives_a_penalty() {
    let start = table().facing(home(0), -1.0, 0.0, 90.0).ball(-1.0, 0.066);
    let mut stage = driving(start.rules(|rules| rules.laws.keeper_trap_time = None), home(0), 0.5);
    let start = stage.until(|stage| stage.ball().velocity.y > 0.0).state().clock;
    assert_whistled(&mut stage, home(0), Offence::KeeperDelay, RestartKind::Penalty);
    assert_near(seconds(stage.state().clock - start), 10.0, 0.1);
}

#[test]
fn a_second_defender_in_the_goal_area_offends_only_by_touching_the_ball() {
    let start = table().player(home(0), -1.05, -0.1).player(home(1), -1.0, 0.1);
    assert_eq!(start.clone().ball(-0.85, 0.1).stage().wait(3.0).awarded(), None);
    let mut stage = start.moving_ball(vec2(-0.7, 0.1), Vec2::NEG_X).stage();
    assert_whistled(&mut stage, home(1), Offence::SecondDefenderInGoalArea, RestartKind::Penalty);
}

#[test]
fn a_fourth_defender_in_the_penalty_area_gives_a_penalty() {
    let three = table().player(home(0), -1.05, 0.0).player(home(1), -0.85, 0.1);
    let three = three.player(home(2), -0.85, -0.1).ball(-0.8, 0.0);
    assert_eq!(three.clone().stage().wait(3.0).awarded(), None);
    let mut stage = three.player(home(3), -0.9, 0.38).stage();
    assert_whistled(&mut stage, home(3), Offence::CrowdedPenaltyArea, RestartKind::Penalty);
}

#[test]
fn a_second_attacker_in_the_goal_area_gives_a_goal_kick() {
    let one = table().player(home(1), 1.0, 0.0).ball(0.9, 0.0);
    assert_eq!(one.clone().stage().wait(3.0).awarded(), None);
    let mut stage = one.player(home(2), 1.0, 0.2).stage();
    assert_whistled(&mut stage, home(2), Offence::SecondAttackerInGoalArea, RestartKind::GoalKick);
}

#[test]
fn charging_or_blocking_the_keeper_gives_a_goal_kick() {
    let start = table().facing(away(0), 1.0, -0.2, 90.0);
    let mut charge = driving(start.clone().player(home(1), 0.6, -0.2), home(1), 100.0);
    assert_whistled(&mut charge, home(1), Offence::ChargingTheKeeper, RestartKind::GoalKick);
    let mut block = driving(start.player(home(1), 1.0, 0.2), away(0), 100.0);
    assert_whistled(&mut block, home(1), Offence::BlockingTheKeeper, RestartKind::GoalKick);
}

#[test]
fn a_goal_does_not_stand_if_the_keeper_is_pushed_in_with_the_ball() {
    let start = table().player(away(0), 1.09, 0.07).player(home(1), 1.005, 0.02).ball(1.072, 0.0);
    let mut stage = driving(start.clone(), home(1), 40.0);
    assert_whistled(&mut stage, home(1), Offence::ChargingTheKeeper, RestartKind::GoalKick);
    assert_eq!(stage.score(), [0, 0]);
    let lawless = start.rules(|rules| rules.laws.pushing_keeper_in = false);
    assert_eq!(driving(lawless, home(1), 40.0).wait(1.0).score(), [1, 0]);
}

#[test]
fn keeping_the_ball_where_nobody_can_reach_it_is_a_free_kick() {
    let start = table().player(home(1), 0.0, -0.8).ball(0.0, -0.87).player(away(1), 0.0, -0.7);
    assert_whistled(&mut start.stage(), home(1), Offence::Holding, RestartKind::FreeKick);
}

#[test]
fn one_robot_takes_every_kick_of_a_shoot_out() {
    let start = table().state(|state| (state.period, state.knockout) = (Period::ShootOut, true));
    let mut stage = start.rules(|rules| rules.laws.shoot_out_kick_time = 1.0).stage();
    stage.until(|stage| stage.state().shoot_out.taken[HOME] == 3);
    let takers = stage.events.iter().filter_map(|event| match event {
        EventKind::ShootOutKick { taker, .. } => Some(taker.slot),
        _ => None,
    });
    assert_eq!(takers.collect::<Vec<_>>()[..5], [1; 5]);
}

#[test]
fn a_push_counts_as_the_shot_or_the_pass_that_it_turns_out_to_be() {
    let push = |start: Setting| {
        let mut stage = driving(start.player(home(1), -0.3, 0.0).ball(0.0, 0.0), home(1), 125.0);
        stage.until(|stage| stage.ball().velocity.x > 0.0).command(home(1), wheels(0.0, 0.0));
        stage.wait(1.5);
        stage
    };
    let shots = |stage: &Stage| {
        stage.events.iter().filter(|event| matches!(event, EventKind::Shot { .. })).count()
    };
    let goal = push(table());
    assert!(goal.saw(|it| matches!(*it, EventKind::Goal { scorer, .. } if scorer == id(home(1)))));
    let saved = push(table().player(away(0), 1.05, 0.0));
    assert!(
        saved.saw(|it| matches!(*it, EventKind::Save { shooter, .. } if shooter == id(home(1))))
    );
    assert_eq!([shots(&goal), shots(&saved)], [1, 1]);

    let start =
        table().facing(home(1), -0.5, 0.3, -90.0).player(home(2), -0.5, -0.6).ball(-0.5, 0.0);
    let mut pass = driving(start, home(1), 100.0);
    pass.until(|stage| stage.ball().velocity.y < 0.0).command(home(1), wheels(0.0, 0.0)).wait(1.5);
    assert!(pass.saw(
        |it| matches!(*it, EventKind::PassCompleted { receiver, .. } if receiver == id(home(2)))
    ));
    assert_eq!(shots(&pass), 0);
}
