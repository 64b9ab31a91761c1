//! What the engine lets a player see, feel and hear.

use crate::stage::*;

const ME: Post = home(1);

fn watching() -> Setting {
    setting().player(ME, 0.0, 0.0).rules(|rules| rules.laws.stalemate_time = None)
}

#[test]
fn he_sees_only_within_a_cone_that_narrows_with_poor_vision() {
    for (level, degrees, seen) in [
        (50, 133.0, true),
        (50, 137.0, false),
        (100, -137.0, false),
        (1, -73.0, true),
        (1, 77.0, false),
    ] {
        let (ball, rival) =
            (heading_from_degrees(degrees) * 3.0, heading_from_degrees(-degrees) * 3.0);
        let start = watching().attribute(ME, Attribute::Vision, level).ball(ball.x, ball.y).player(
            away(1),
            rival.x,
            rival.y,
        );
        let look = start.stage().next_look(ME);
        assert_eq!(look.ball.is_some(), seen);
        assert_eq!(look.players[AWAY].seen.as_array()[1] == 1.0, seen);
        assert_eq!(look.players[AWAY].at.get(1) == Vec2::ZERO, !seen);
    }
}

#[test]
fn he_feels_a_ball_within_reach_exactly_even_behind_him() {
    let mut stage = watching().ball(-0.8, 0.0).stage();
    assert_eq!(stage.tick().percept(ME).felt.map(|(ball, _)| ball.at), Some(vec2(-0.8, 0.0)));
    assert_eq!(watching().ball(-0.9, 0.0).stage().tick().percept(ME).felt, None);
}

#[test]
fn a_body_hides_what_is_behind_it_but_not_what_is_above_it() {
    let screened = watching().player(away(1), 3.0, 0.0).player(away(2), 9.0, 0.1).ball(6.0, 0.0);
    let look = screened.clone().stage().next_look(ME);
    assert!(look.ball.is_none());
    assert_eq!(look.players[AWAY].seen.as_array()[1..3], [1.0, 0.0]);
    assert!(screened.clone().ball(6.0, 1.5).stage().next_look(ME).ball.is_some());
    assert!(screened.in_the_air(4.0, 0.0).stage().next_look(ME).ball.is_some());
}

#[test]
fn his_error_grows_with_distance_and_with_poor_vision() {
    let errors = |distance: f32, level| {
        let mut stage =
            watching().attribute(ME, Attribute::Vision, level).ball(distance, 0.0).stage();
        let looks: Vec<Vec2> =
            (0..200).map(|_| stage.next_look(ME).ball.unwrap().at - vec2(distance, 0.0)).collect();
        assert!((looks.iter().sum::<Vec2>() / 200.0).length() < 0.08, "biased");
        assert!(
            looks.iter().map(|error| error.x * error.y).sum::<f32>().abs() / 200.0 < 0.03,
            "the axes agree"
        );
        looks.iter().map(|error| error.abs().max_element()).fold(0.0, f32::max)
    };
    let bands = watching().0.rules.sight.bands;
    for (distance, band) in [1.5, 3.0, 6.0, 15.0].into_iter().zip(bands) {
        assert_near(errors(distance, 50), band.error, 0.02);
    }
    assert!(bands.is_sorted_by(|near, far| near.error < far.error));
    assert!(errors(15.0, 1) > errors(15.0, 50) && errors(15.0, 50) > errors(15.0, 100));
}

#[test]
fn reaction_sets_the_time_between_looks() {
    for level in [1, 50, 100] {
        let mut stage = watching().ball(5.0, 0.0).attribute(ME, Attribute::Reaction, level).stage();
        stage.next_look(ME);
        let first = stage.state().tick;
        stage.next_look(ME);
        assert_eq!(stage.state().tick - first, ticks(stage.game.rules().sight.reaction.at(level)));
    }
}

#[test]
fn a_call_reaches_only_team_mates_and_cannot_be_repeated_at_once() {
    let call = Some(Call::Yours { to: 2, at: Vec2::ONE });
    let mut stage = watching().ball(5.0, 0.0).stage();
    stage
        .cue(ME, Action { command: None, call })
        .tick()
        .cue(ME, Action { command: None, call })
        .tick();
    assert_eq!([stage.percept(home(2)).heard, stage.percept(away(2)).heard], [call, None]);
    assert_eq!(stage.tick().percept(home(2)).heard, None);
}
