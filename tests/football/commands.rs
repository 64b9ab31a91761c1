//! Stay, Turn, Dash, Wheels and Kick, and the bodies that they move.

use crate::stage::*;

const ME: Post = home(1);

fn alone() -> Setting {
    setting().player(ME, -15.0, 0.0).ball(0.0, -9.0)
}

fn on_the_ball() -> Setting {
    setting().player(ME, -0.6, 0.0)
}

#[test]
fn dash_holds_its_speed_until_it_is_changed() {
    let mut stage = alone().stage();
    stage.command(ME, Command::Dash(4.0)).wait(3.0);
    assert_near(stage.speed(ME), 4.0, 0.01);
    assert_eq!(stage.at(ME).y, 0.0);
}

#[test]
fn dash_is_limited_by_pace_and_lower_backwards() {
    let top_speed = |level, speed| {
        let start = alone().player(ME, -15.0_f32.copysign(speed), 0.0);
        let fresh = start.rules(|rules| rules.energy.sprint_drain = ByLevel([0.0; 3]));
        fresh
            .attribute(ME, Attribute::Pace, level)
            .stage()
            .command(ME, Command::Dash(speed))
            .wait(4.0)
            .speed(ME)
    };
    let drive = setting().0.rules.drive;
    assert_near(top_speed(50, 1000.0), 7.0, 0.02);
    assert_near(top_speed(100, f32::INFINITY), drive.top_speed.0[2], 0.02);
    assert_near(top_speed(50, -1000.0), 7.0 * drive.backward_share, 0.02);
}

#[test]
fn stay_stops_a_sprint_in_about_half_a_second_and_ends_a_turn() {
    let mut stage = alone().stage();
    stage
        .command(ME, Command::Dash(7.0))
        .wait(3.0)
        .command(ME, Command::Turn(Vec2::Y))
        .command(ME, Command::Stay);
    assert!(stage.wait(0.2).speed(ME) > 1.0);
    assert!(stage.wait(0.3).speed(ME) < 0.35);
    assert!(degrees_of(stage.figure(ME).body.heading) < 20.0);
    assert_eq!(stage.figure(ME).wheels, Wheels::default());
}

#[test]
fn turn_reaches_an_absolute_heading_the_short_way_round() {
    let mut stage = alone().facing(ME, 0.0, 0.0, 170.0).stage();
    stage.command(ME, Command::Turn(heading_from_degrees(550.0)));
    let figure = stage.figure(ME);
    assert!(figure.body.spin > 0.0 && figure.wheels.right > figure.wheels.left);
    assert_near(degrees_of(stage.wait(1.0).figure(ME).body.heading), -170.0, 0.1);
    assert!(stage.at(ME).length() < 1e-3);
}

#[test]
fn turn_can_go_right_round() {
    let mut stage = alone().stage();
    stage.command(ME, Command::Turn(Vec2::NEG_X)).wait(1.0);
    assert!(stage.figure(ME).body.heading.x < -0.999);
}

#[test]
fn turning_has_priority_when_the_wheels_saturate() {
    let mut stage = alone().stage();
    stage.command(ME, Command::Dash(7.0)).command(ME, Command::Turn(Vec2::Y));
    assert_eq!(stage.figure(ME).wheels, Wheels { left: -125.0, right: 125.0 });
}

#[test]
fn wheels_are_clamped_and_follow_the_drive_equations() {
    let mut stage = alone().stage();
    stage.command(ME, Command::Wheels(Wheels { left: 25.0, right: 514.0 }));
    let (drive, figure) = (stage.game.rules().drive, stage.figure(ME));
    assert_eq!(figure.wheels, Wheels { left: 25.0, right: 125.0 });
    assert_near(stage.speed(ME), 7.0 * (1.0 - drive.forward_keep) * 75.0 / 125.0, 1e-5);
    assert_near(
        figure.body.spin.to_degrees(),
        drive.top_spin * (1.0 - drive.spin_keep) * 100.0 / 250.0,
        1e-2,
    );
}

#[test]
fn nonsense_fails_and_changes_nothing() {
    let nonsense = [
        Command::Dash(f32::NAN),
        Command::Turn(Vec2::NAN),
        Command::Turn(Vec2::ZERO),
        Command::Wheels(Wheels { left: f32::NAN, right: 1.0 }),
        kick(f32::NAN, 0.0),
        kick(5.0, f32::NAN),
        Command::Catch(None),
        Command::Catch(Some(Vec2::Y)),
    ];
    let untouched = on_the_ball().stage().wait(0.5).game.frame();
    for command in nonsense {
        let mut stage = on_the_ball().stage();
        stage.command(ME, command).wait(0.5 - TICK);
        assert_eq!((stage.game.frame(), stage.events), (untouched, vec![]), "{command:?}");
    }
}

#[test]
fn bodies_stop_at_the_walls_and_at_each_other() {
    let mut stage = alone().player(ME, 10.0, -3.0).player(home(2), 13.0, -3.0).stage();
    stage.command(ME, Command::Dash(7.0));
    for _ in 0..ticks(8.0) {
        assert!(stage.tick().at(ME).distance(stage.at(home(2))) > 0.6);
    }
    assert_near(stage.at(home(2)).x, 19.5 - 0.35, 1e-3);
}

#[test]
fn running_drains_energy_by_stamina_and_the_tired_are_slower() {
    let after_laps = |level| {
        let mut stage = alone()
            .player(ME, 0.0, -5.0)
            .ball(18.0, 0.0)
            .rules(|rules| rules.laws.stalemate_time = None)
            .attribute(ME, Attribute::Stamina, level)
            .stage();
        stage.command(ME, Command::Wheels(Wheels { left: 105.0, right: 125.0 })).wait(30.0);
        (stage.figure(ME).energy, stage.speed(ME), stage.figure(home(2)).energy)
    };
    let (weak, strong) = (after_laps(1), after_laps(100));
    assert!(weak.0 < strong.0 && strong.0 < 0.95, "{weak:?} {strong:?}");
    assert!(weak.1 < strong.1);
    assert_eq!(weak.2, 1.0);
}

#[test]
fn a_kick_adds_a_velocity_at_an_absolute_angle() {
    let mut stage =
        on_the_ball().facing(ME, -0.6, 0.0, 90.0).moving_ball(Vec2::ZERO, vec2(0.0, 4.0)).stage();
    stage.command(ME, kick(3.0, 0.0));
    assert_near(degrees_of(stage.ball().velocity), 53.13, 0.01);
    assert!(stage.saw(|event| matches!(*event, EventKind::Kick { player, speed, intent: Intent::Touch, .. } if player == id(ME) && speed == 5.0)));
}

#[test]
fn two_kicks_in_one_tick_add() {
    let mut stage = on_the_ball().player(away(1), 0.0, -0.6).stage();
    stage.together(&[(ME, kick(6.0, 0.0)), (away(1), kick(8.0, 90.0))]);
    assert_near(degrees_of(stage.ball().velocity), 53.13, 0.01);
    assert_near(stage.ball().velocity.length(), 10.0, 0.25);

    let mut stage = on_the_ball().player(away(1), 0.6, 0.0).stage();
    stage.together(&[(ME, kick(9.0, 0.0)), (away(1), kick(9.0, 180.0))]);
    assert!(stage.ball().velocity.length() < 1e-3);
}

#[test]
fn a_kick_fails_out_of_reach_or_under_a_high_ball() {
    for start in [on_the_ball().player(ME, -0.9, 0.0), on_the_ball().in_the_air(2.0, 0.0)] {
        let mut stage = start.stage();
        stage.command(ME, kick(10.0, 0.0));
        assert_eq!((stage.ball().velocity, stage.figure(ME).stance), (Vec2::ZERO, Stance::Upright));
    }
}

#[test]
fn a_kick_is_clamped_to_the_kickers_power_and_the_top_lift() {
    let wild = Command::Kick(Kick {
        power: 1e9,
        direction: Vec2::X * 7.0,
        lift: 1e9,
        intent: Intent::Clearance,
    });
    for level in [1, 100] {
        let mut stage = on_the_ball().attribute(ME, Attribute::Power, level).stage();
        let rules = stage.command(ME, wild).game.rules().kick;
        assert_near(stage.ball().velocity.x, rules.top_power.at(level), 0.3);
        assert_near(stage.ball().rise, rules.top_lift, 0.2);
    }
}

#[test]
fn a_kicker_must_recover_before_he_kicks_again() {
    let mut stage = on_the_ball().stage();
    stage.command(ME, kick(0.0, 0.0)).command(ME, kick(10.0, 0.0));
    assert_eq!(stage.ball().velocity, Vec2::ZERO);
    assert!(stage.wait(0.2).command(ME, kick(10.0, 0.0)).ball().velocity.x > 9.0);
}

#[test]
fn error_grows_with_power_incoming_speed_and_tiredness_and_shrinks_with_skill() {
    let spread = |start: Setting, power: f32| {
        let start = start.rules(|rules| rules.kick = touchline::formats::arena().kick);
        let stray = |seed| {
            degrees_of(
                start
                    .clone()
                    .seed(seed)
                    .stage()
                    .command(ME, kick_as(Intent::Shot, power, 0.0))
                    .ball()
                    .velocity,
            )
            .abs()
        };
        (0..100).map(stray).sum::<f32>() / 100.0
    };
    let usual = spread(on_the_ball(), 20.0);
    let mut tired = on_the_ball();
    tired.0.squads[HOME].members[1].energy = 0.0;
    assert!(spread(on_the_ball(), 8.0) < 0.8 * usual);
    assert!(spread(on_the_ball().moving_ball(Vec2::ZERO, vec2(-8.0, 0.0)), 20.0) > 1.2 * usual);
    assert!(spread(tired, 20.0) > 1.2 * usual);
    assert!(spread(on_the_ball().attribute(ME, Attribute::Shooting, 100), 20.0) < 0.8 * usual);
}

#[test]
fn a_fast_ball_at_full_stretch_is_often_missed() {
    let misses = |speed: f32| {
        let start = setting().player(ME, 0.0, 0.8).moving_ball(Vec2::ZERO, vec2(speed, 0.0));
        let missed = |&seed: &u64| {
            start
                .clone()
                .seed(seed)
                .stage()
                .command(ME, kick(speed, 180.0))
                .saw(|event| matches!(event, EventKind::Miss { .. }))
        };
        (0..100).filter(missed).count()
    };
    assert_eq!(misses(8.0), 0);
    assert!(misses(22.0) > 60);
}

#[test]
fn a_tackle_is_won_more_often_by_a_good_tackler_and_from_the_balls_side() {
    let won = |level, x: f32, y: f32| {
        let start =
            on_the_ball().player(away(1), x, y).attribute(away(1), Attribute::Tackling, level);
        let tackled = |&seed: &u64| {
            let mut stage = start.clone().seed(seed).stage();
            stage.command(ME, kick(0.0, 0.0)).command(away(1), kick_as(Intent::Tackle, 3.0, 90.0));
            stage.saw(|event| matches!(event, EventKind::Turnover { how: Turnover::Tackle, .. }))
        };
        (0..200).filter(tackled).count()
    };
    assert!(won(100, 0.6, 0.0) > won(1, 0.6, 0.0) + 30);
    assert!(won(50, 0.6, 0.0) > won(50, -0.45, 0.7) + 30);
}
