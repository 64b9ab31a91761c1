//! The built-in players, each acting on his own beliefs.

use crate::stage::*;

const ME: Post = home(1);

fn belief(stage: &Stage, post: Post) -> Insight {
    stage.game.insight(post).unwrap()
}

#[test]
fn he_does_not_react_to_what_he_cannot_see() {
    // With no ball in sight he turns to look, so all that he does is the same until it
    // comes into view.
    let watch = |ball_y: f32| {
        let start =
            setting().player(ME, 0.0, 0.0).attribute(ME, Attribute::Vision, 1).ball(-6.0, ball_y);
        let mut stage = start.stage_with_minds(&[HOME]);
        let mut unsighted = Vec::new();
        while !belief(stage.tick(), ME).sees_ball {
            unsighted.push(stage.figure(ME));
        }
        (unsighted, stage.wait(0.5).figure(ME))
    };
    let ((first, first_later), (second, second_later)) = (watch(-1.0), watch(-3.0));
    let shared = first.len().min(second.len());
    assert!(shared > 12, "he saw it after {shared} ticks");
    assert_eq!(first[..shared], second[..shared]);
    assert_ne!(first_later, second_later);
}

#[test]
fn what_he_believes_is_further_out_the_further_off_the_ball_is() {
    let mut matchday = touchline::matchday::Matchday::unattended(plain_fixture(3));
    let mut errors = [const { Vec::new() }; 3];
    for _ in 0..ticks(120.0) {
        matchday.step();
        let frame = matchday.game().frame();
        for post in Post::all().filter(|_| frame.phase == Phase::Play) {
            let distance = frame.players[post].body.at.distance(frame.ball.at);
            let band = usize::from(distance > 1.8) + usize::from(distance > 7.5);
            errors[band]
                .push(matchday.game().insight(post).unwrap().ball.at.distance(frame.ball.at));
        }
    }
    let medians = errors.map(|mut errors| {
        errors.sort_by(f32::total_cmp);
        errors[errors.len() / 2]
    });
    assert!(medians[0] * 2.0 < medians[1] && medians[1] * 1.3 < medians[2], "{medians:?}");
}

#[test]
fn he_carries_a_hidden_ball_forward_with_falling_confidence() {
    // Nobody can move, so the ball rolls out of the keeper's sight behind a rival.
    let keeper = home(0);
    let confidence = |level| {
        let start = setting().player(keeper, -16.0, 0.0).player(away(1), -15.2, 0.0).attribute(
            keeper,
            Attribute::Memory,
            level,
        );
        let frozen = start.rules(|rules| {
            (rules.drive.top_speed, rules.drive.top_spin) = (ByLevel([0.01; 3]), 0.01)
        });
        let mut stage =
            frozen.moving_ball(vec2(-10.0, -6.0), vec2(0.0, 4.5)).stage_with_minds(&[HOME]);
        stage.wait(0.5).until(|stage| !belief(stage, keeper).sees_ball).wait(0.4);
        let insight = belief(&stage, keeper);
        (insight.ball.confidence, insight.ball.at.distance(stage.ball().at))
    };
    let ((good, error), (poor, _)) = (confidence(100), confidence(1));
    assert!(good < 1.0 && good > 0.5 && poor == 0.0, "{good} {poor}");
    assert!(error < 1.0, "{error}");
}

#[test]
fn one_goes_for_a_loose_ball_and_the_others_leave_it_to_him() {
    let start = setting().player(home(1), -5.0, 4.0).player(home(2), -5.0, -4.0);
    let mut stage = start.player(home(0), -18.0, 0.0).stage_with_minds(&[HOME]);
    stage.until(|stage| stage.saw(|event| matches!(event, EventKind::Kick { .. })));
    assert_eq!(
        Post::of(HOME).filter(|&post| stage.at(post).distance(stage.ball().at) < 2.0).count(),
        1
    );
}

#[test]
fn alone_before_an_empty_goal_he_scores_at_either_end() {
    for (period, x) in [(Period::FirstHalf, 8.0), (Period::SecondHalf, -8.0_f32)] {
        let start = setting()
            .state(|state| state.period = period)
            .facing(ME, x * 0.8, 3.0, 90.0 - 90.0 * x.signum())
            .ball(x, 3.0);
        let start = start.rules(|rules| rules.kick = touchline::formats::arena().kick).player(
            away(0),
            2.0 * x,
            -10.0,
        );
        let scored = (0..10)
            .filter(|&seed| {
                start.clone().seed(seed).stage_with_minds(&[HOME]).wait(6.0).score() == [1, 0]
            })
            .count();
        assert!(scored >= 8, "{scored}");
    }
}

#[test]
fn the_keeper_narrows_the_angle_and_stops_a_shot_that_he_has_time_for() {
    let start =
        setting().player(home(0), -19.0, 0.0).facing(away(1), -7.5, -4.25, 160.0).ball(-8.0, -4.0);
    let mut frozen = start.rules(|rules| rules.kick.reach = 0.6);
    for index in 1..5 {
        frozen = frozen.player(home(index), 15.0, index as f32);
    }
    let kept_out = |seed| {
        let mut stage = frozen.clone().seed(seed).stage_with_minds(&[HOME]);
        let keeper = stage.wait(1.5).at(home(0));
        assert!(keeper.x > -18.8 && keeper.y < -0.1, "{keeper}");
        stage
            .command(away(1), kick_as(Intent::Shot, 19.0, 157.0))
            .wait(1.2)
            .saw(|event| matches!(event, EventKind::Save { .. }))
    };
    assert!((0..20).filter(|&seed| kept_out(seed)).count() >= 14);
}

#[test]
fn players_keep_the_crowding_laws_when_a_ruleset_has_them() {
    let mut scene = plain_fixture(5);
    let laws = &mut std::sync::Arc::make_mut(&mut scene.rules).laws;
    (laws.defenders_in_goal_area, laws.defenders_in_penalty_area, laws.attackers_in_goal_area) =
        (Some(1), Some(3), Some(1));
    let fouls = |seed| {
        let report =
            touchline::matchday::Matchday::unattended(Scene { seed, ..scene.clone() }).play_out();
        report.home.fouls + report.away.fouls
    };
    let total: u32 = (0..4).map(fouls).sum();
    assert!(total < 4 * 10, "{total}");
}

#[test]
fn a_patient_side_that_nobody_presses_does_not_dither_in_its_own_corner() {
    let mut team = Team::plain("Patient");
    for slider in [Slider::Pressing, Slider::Tempo, Slider::Directness, Slider::Line] {
        team.tactics[slider] = 15;
    }
    let free_balls = |seed| {
        let scene = fixture(team.clone(), team.clone(), seed);
        touchline::matchday::Matchday::unattended(scene).play_out().free_balls
    };
    assert_eq!((0..6).map(free_balls).sum::<u32>(), 0);
}
