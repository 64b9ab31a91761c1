//! The FIRA table's physics, against the figures measured on the original simulator.

use rand::{RngExt, SeedableRng};
use touchline::physics::Outline;

use crate::stage::*;

/// The measured figures are in centimetres a tick.
fn in_cm(speed: f32) -> f32 {
    speed * TICK * 100.0
}

#[track_caller]
fn assert_close(actual: f32, measured: f32) {
    assert_near(actual, measured, 0.02 * measured.abs());
}

fn open_road() -> Setting {
    table().rules(|rules| rules.pitch.length = 20.0).player(home(1), -9.0, 0.0).ball(0.0, -0.6)
}

#[test]
fn a_robot_gathers_speed_and_brakes_as_measured_either_way_round() {
    for (start, push) in [(-9.0, 125.0), (9.0, -125.0)] {
        let mut stage = open_road().player(home(1), start, 0.0).stage();
        stage.command(home(1), wheels(push, push));
        assert_close(in_cm(stage.speed(home(1))), 0.002363 * 125.0);
        assert_close(in_cm(stage.wait(0.25).speed(home(1))), 4.84 * (1.0 - 0.939_f32.powi(16)));
        assert_close(in_cm(stage.wait(2.0).speed(home(1))), 4.84);
        stage.command(home(1), wheels(0.0, 0.0));
        assert_close(in_cm(stage.speed(home(1))), 4.84 * 0.3386);
    }
}

#[test]
fn a_robot_spins_and_skids_as_measured_and_wild_wheels_are_clamped() {
    let degrees = |stage: &Stage| stage.figure(home(1)).body.spin.to_degrees() * TICK;
    let mut stage = open_road().stage();
    assert_close(degrees(stage.command(home(1), wheels(-514.0, 2e9))), 0.0737 * 250.0);
    let before = stage.wait(1.0).figure(home(1)).body.heading;
    assert_close(
        before.angle_between(stage.tick().figure(home(1)).body.heading).to_degrees(),
        66.8,
    );

    let mut skidding = open_road();
    skidding.0.bodies[home(1)].velocity = Vec2::Y;
    assert_close(skidding.stage().tick().speed(home(1)), 0.4948);
}

#[test]
fn a_pushed_ball_slides_and_then_rolls_for_ever() {
    let mut stage = open_road().ball(-8.0, 0.0).stage();
    stage.command(home(1), wheels(125.0, 125.0)).until(|stage| stage.ball().velocity.x > 0.0);
    let launch = stage.ball().velocity.x;
    assert_close(launch, 1.03 * stage.speed(home(1)));
    let next = stage.command(home(1), wheels(0.0, 0.0)).ball().velocity.x;
    assert_close(in_cm(launch - next), 0.0369);
    assert_close(stage.wait(1.0).ball().velocity.x, 0.77 * launch);
    assert_close(stage.wait(3.0).ball().velocity.x, 0.77 * launch);
}

#[test]
fn the_ball_rebounds_as_measured_with_or_without_a_robot_nearby() {
    for bystander in [0.12, 0.9] {
        let start = table().player(home(1), bystander, -0.74);
        let mut stage = start.moving_ball(vec2(-0.05, -0.8), vec2(1.0, -1.5)).stage();
        let after = stage.until(|stage| stage.ball().velocity.y > 0.0).ball().velocity;
        assert_close(after.y, 0.445 * 1.5);
        assert_close(after.x, 0.8);
    }
    let start = table().player(home(1), 0.0, 0.0).moving_ball(vec2(-0.3, 0.02), Vec2::X * 6.0);
    let mut stage = start.stage();
    assert_close(stage.until(|stage| stage.ball().velocity.x < 0.0).ball().velocity.x, -0.18);
}

#[test]
fn a_spinning_robot_flings_the_ball_with_a_corner() {
    let mut stage = table().player(home(1), 0.0, 0.0).ball(0.0, 0.07).stage();
    let ball = stage.command(home(1), wheels(125.0, -125.0)).wait(0.2).ball();
    assert!(ball.velocity.length() > 0.4 && ball.velocity.x > 0.0, "{ball:?}");
}

#[test]
fn nobody_can_kick_or_catch() {
    let mut stage = table().player(home(0), -1.0, 0.0).ball(-0.92, 0.0).stage();
    stage.command(home(0), kick(2.0, 0.0)).command(home(0), Command::Catch(None));
    stage.command(home(0), Command::Catch(Some(Vec2::X))).wait(0.5);
    assert_eq!((stage.ball().at, stage.events.len()), (vec2(-0.92, 0.0), 0));
}

#[test]
fn everyone_sees_everything_exactly_in_every_tick() {
    let mut stage = table().facing(away(3), 0.4, -0.3, 30.0).ball(-1.0, 0.8).stage();
    for post in Post::all() {
        let look = stage.tick().percept(post).look.unwrap();
        assert_eq!(look.ball.unwrap().at, vec2(-1.0, 0.8));
        assert_eq!(look.players[AWAY].at.get(3), vec2(0.4, -0.3));
        assert_eq!(look.headings.unwrap()[away(3)], stage.figure(away(3)).body.heading);
    }
}

#[test]
fn robots_that_meet_head_on_at_top_speed_do_not_pass_through() {
    for gap in 0..20 {
        let start = open_road().rules(|rules| rules.laws.pushing_speed = None);
        let mut stage = start.facing(away(1), -3.0 + 0.005 * gap as f32, 0.0, 180.0).stage();
        stage.together(&[home(1), away(1)].map(|post| (post, wheels(125.0, 125.0)))).wait(2.0);
        assert_near(stage.at(away(1)).x - stage.at(home(1)).x, 0.079, 0.002);
    }
}

#[test]
fn a_ball_that_is_rammed_into_a_wall_stops_the_robot() {
    let mut stage = table().facing(home(1), 0.0, 0.4, -90.0).ball(0.0, -0.87).stage();
    stage.command(home(1), wheels(125.0, 125.0)).wait(2.0);
    assert_near(stage.ball().at.y, -0.9 + 0.0252, 0.001);
    assert_near(stage.at(home(1)).y, -0.9 + 0.0504 + 0.0395, 0.005);
}

#[test]
fn in_a_wild_scrum_nothing_overlaps_for_long_or_leaves() {
    let rules = touchline::formats::fira();
    let mut dice = Dice::seed_from_u64(8);
    let mut stage = table().rules(|rules| rules.laws.pushing_speed = None).stage();
    let mut overlapped_for = [[0; 11]; 10];
    for _ in 0..ticks(120.0) {
        let frame = stage.game.frame();
        let commands = Post::all().map(|post| {
            let body = frame.players[post].body;
            let turn = 40.0 * body.heading.angle_between(frame.ball.at - body.at);
            let [left, right] = [-turn, turn].map(|turn| turn + dice.random_range(0.0..220.0));
            (post, wheels(left, right))
        });
        let frame = stage.together(&commands.collect::<Vec<_>>()).game.frame();
        if frame.phase != Phase::Play {
            continue;
        }
        let outlines =
            PerPost::from_posts(|post| Outline::of(&frame.players[post].body, &rules.body));
        let ball = Outline::disc(frame.ball.at, rules.ball.radius);
        for outline in outlines.flat().iter().chain([&ball]) {
            let depth = outline.against_walls(&rules.pitch).map_or(0.0, |wall| wall.depth);
            assert!(depth < 0.003, "{depth} m into a wall: {frame:?}");
        }
        for (a, outline) in outlines.flat().iter().enumerate() {
            let robots = outlines.flat()[..a].iter().map(|other| outline.against_square(other));
            let ball = outline.against_disc(frame.ball.at, rules.ball.radius);
            for (count, overlap) in
                overlapped_for[a].iter_mut().zip([ball].into_iter().chain(robots))
            {
                *count = if overlap.depth > 0.01 { *count + 1 } else { 0 };
                assert!(*count < ticks(0.25), "{frame:?}");
            }
        }
    }
}
