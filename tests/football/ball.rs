//! The ball alone, and at speed against everything that it could slip through.

use rand::{RngExt, SeedableRng};
use touchline::physics::advance_ball;

use crate::stage::*;

const FAST: f32 = 32.0;

fn hit(stage: &Stage, wanted: Surface) -> bool {
    stage.saw(|event| matches!(event, EventKind::Rebound { surface, .. } if *surface == wanted))
}

#[test]
fn a_kicked_ball_slides_then_rolls_and_its_speed_is_capped() {
    let mut stage = setting().player(home(1), -15.6, 0.0).ball(-15.0, 0.0).stage();
    let rules = stage.game.rules().ball;
    let first = stage.command(home(1), kick(20.0, 0.0)).ball().velocity.x;
    assert_near(first - stage.tick().ball().velocity.x, rules.sliding_deceleration * TICK, 1e-4);
    let rolling = stage.wait(0.5).ball().velocity.x;
    assert_near(stage.tick().ball().velocity.x / rolling, 1.0 - rules.rolling_loss, 1e-5);

    let mut stage = setting().player(home(1), -0.6, 0.0).player(home(2), 0.0, 0.6).stage();
    stage.together(&[(home(1), kick(24.0, 0.0)), (home(2), kick(24.0, 0.0))]);
    assert_near(stage.ball().velocity.x, rules.top_speed, 0.3);
}

#[test]
fn each_bounce_is_lower_until_the_ball_rests() {
    let mut stage = setting().in_the_air(2.0, 0.0).stage();
    stage.until(|stage| stage.ball().rise > 0.0).until(|stage| stage.ball().rise <= 0.0);
    assert_near(stage.ball().height, 0.5, 0.06);
    assert_eq!((stage.wait(3.0).ball().height, stage.ball().rise), (0.0, 0.0));
}

#[test]
fn a_fast_ball_cannot_pass_through_a_body_but_a_lob_clears_it() {
    for step in 0..20 {
        let start = setting()
            .player(away(1), 5.0, 0.0)
            .moving_ball(vec2(step as f32 * 0.03, 0.0), vec2(FAST, 0.0));
        assert!(start.stage().wait(0.3).ball().at.x < 5.0);
    }
    let mut lob = setting()
        .player(away(1), 5.0, 0.0)
        .moving_ball(Vec2::ZERO, vec2(9.0, 0.0))
        .in_the_air(0.0, 7.5)
        .stage();
    assert!(lob.wait(1.5).ball().at.x > 8.0);
}

#[test]
fn a_fast_ball_comes_back_off_a_post_wherever_the_ticks_fall() {
    for (step, y) in (0..20).flat_map(|step| [(step, 1.55), (step, -1.55)]) {
        let mut stage =
            setting().moving_ball(vec2(15.0 + step as f32 * 0.03, y), vec2(FAST, 0.0)).stage();
        stage.wait(0.3);
        assert!(
            hit(&stage, Surface::Post)
                && stage.ball().velocity.x < -10.0
                && stage.score() == [0, 0]
        );
    }
}

#[test]
fn a_ball_can_go_in_off_the_inside_of_a_post() {
    let mut stage = setting().moving_ball(vec2(15.0, 1.4), vec2(FAST, 0.0)).stage();
    assert_eq!(stage.wait(0.3).score(), [1, 0]);
    assert!(hit(&stage, Surface::Post));
}

#[test]
fn the_bar_and_the_wall_above_it_keep_a_high_ball_out() {
    for (height, surface) in [(1.97, Surface::Bar), (2.6, Surface::Wall), (9.0, Surface::Wall)] {
        let mut stage =
            setting().moving_ball(vec2(18.0, 0.0), vec2(FAST, 0.0)).in_the_air(height, 0.0).stage();
        stage.wait(0.3);
        assert!(
            hit(&stage, surface) && stage.ball().at.x < 19.0 && stage.score() == [0, 0],
            "{height}"
        );
    }
}

#[test]
fn a_fast_ball_into_any_corner_comes_straight_back_off_the_diagonal() {
    for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let mut stage =
            setting().moving_ball(vec2(15.5, 6.5) * corner, corner.normalize() * FAST).stage();
        stage.until(|stage| hit(stage, Surface::Wall));
        assert!(stage.ball().velocity.normalize().dot(corner.normalize()) < -0.999);
        assert!(stage.ball().at.abs().element_sum() < 28.0);
    }
}

#[test]
fn a_goal_needs_the_whole_ball_over_the_line() {
    assert_eq!(setting().ball(19.6, 0.0).stage().wait(0.1).score(), [0, 0]);
    assert_eq!(setting().ball(19.62, 0.0).stage().wait(0.1).score(), [1, 0]);
    assert_eq!(setting().ball(-19.62, 0.0).stage().wait(0.1).score(), [0, 1]);
    let mut along_the_line = setting().moving_ball(vec2(19.5, 0.0), vec2(0.0, FAST)).stage();
    assert_eq!(along_the_line.wait(1.0).score(), [0, 0]);
}

#[test]
fn a_goal_is_judged_along_the_path_and_not_at_the_end_of_the_tick() {
    // It goes in, hits a shallow net and is still counted, in the one tick.
    let shallow = setting().rules(|rules| rules.pitch.goal.depth = 0.25);
    assert_eq!(
        shallow.moving_ball(vec2(19.3, 0.0), vec2(FAST, 0.0)).stage().tick().score(),
        [1, 0]
    );
    // Its straight path would end inside the goal, but it meets the wall beside the post first.
    let mut across = setting().moving_ball(vec2(19.37, 1.8), vec2(0.7, -0.7) * FAST).stage();
    assert_eq!(across.wait(0.5).score(), [0, 0]);
}

#[test]
fn no_ball_at_any_speed_or_angle_leaves_the_arena_or_scores_from_outside_the_mouth() {
    let (rules, mut dice) = (touchline::formats::arena(), Dice::seed_from_u64(7));
    for _ in 0..4000 {
        let at = rules.pitch.confine(
            vec2(dice.random_range(14.0..20.0), dice.random_range(-1.0..1.0_f32).powi(3) * 11.0),
            0.2,
        );
        let velocity =
            heading_from_degrees(dice.random_range(-100.0..100.0)) * dice.random_range(1.0..FAST);
        let mut ball =
            Ball { rise: dice.random_range(-9.0..9.0_f32).max(0.0), ..Ball::rolling(at, velocity) };
        for _ in 0..120 {
            let before = ball;
            let scored = advance_ball(&mut ball, &rules, &[]).goal_at.is_some();
            let in_mouth = ball.at.y.abs() < 1.55 && ball.height < 2.0 && ball.at.x.abs() < 20.7;
            assert!(
                in_mouth
                    || (!scored && rules.pitch.confine(ball.at, 0.11).distance(ball.at) < 1e-3),
                "{before:?} {ball:?}"
            );
            assert!(
                ball.at.distance(before.at) <= FAST * TICK * 1.3,
                "it jumped: {before:?} {ball:?}"
            );
        }
    }
}

#[test]
fn a_ball_pinned_against_a_wall_stays_on_the_pitch_and_out_of_the_body() {
    let mut stage = setting().facing(home(1), 0.0, -9.0, -90.0).ball(0.0, -10.39).stage();
    stage.command(home(1), Command::Dash(7.0)).wait(2.0);
    assert!(stage.ball().at.y >= -10.391 && stage.ball().at.distance(stage.at(home(1))) > 0.39);
}
