//! Which kicks count as passes, shots, saves, assists and own goals.

use crate::stage::*;

fn pass_to(to: usize, power: f32) -> Command {
    kick_as(Intent::Pass { to, style: PassStyle::ToFeet }, power, 0.0)
}

fn goal(stage: &mut Stage) -> (PlayerId, Option<PlayerId>) {
    stage.until(|stage| stage.score() != [0, 0]);
    let scorers = |event: &EventKind| {
        if let EventKind::Goal { scorer, assist, .. } = *event {
            Some((scorer, assist))
        } else {
            None
        }
    };
    stage.events.iter().find_map(scorers).unwrap()
}

fn when_it_arrives(stage: &mut Stage, post: Post, command: Command) -> &mut Stage {
    stage.until(|stage| stage.at(post).distance(stage.ball().at) < 0.85).command(post, command)
}

fn attack() -> Setting {
    setting().player(home(1), 4.4, 0.0).ball(5.0, 0.0)
}

#[test]
fn a_completed_pass_to_the_scorer_is_an_assist() {
    let mut stage = attack().player(home(2), 12.0, 0.6).stage();
    stage.command(home(1), pass_to(2, 10.0));
    when_it_arrives(&mut stage, home(2), kick_as(Intent::Shot, 15.0, 0.0));
    assert!(stage.saw(|event| matches!(event, EventKind::PassCompleted { receiver, .. } if *receiver == id(home(2)))));
    assert_eq!(goal(&mut stage), (id(home(2)), Some(id(home(1)))));
}

#[test]
fn a_kick_to_a_team_mate_under_three_metres_away_is_no_pass() {
    let is_pass = |x| {
        attack()
            .player(home(2), x, 0.0)
            .stage()
            .command(home(1), pass_to(2, 5.0))
            .saw(|event| matches!(event, EventKind::Pass(_)))
    };
    assert_eq!([is_pass(7.3), is_pass(7.5)], [false, true]);
}

#[test]
fn a_pass_that_an_opponent_touches_first_is_not_completed() {
    let mut stage = attack().player(away(1), 8.0, 0.6).player(home(2), 12.0, 0.6).stage();
    stage.command(home(1), pass_to(2, 10.0));
    when_it_arrives(&mut stage, away(1), kick(0.0, 0.0));
    when_it_arrives(&mut stage, home(2), kick_as(Intent::Shot, 15.0, 0.0));
    assert!(
        stage.saw(|event| matches!(event, EventKind::Turnover { how: Turnover::Interception, .. }))
    );
    assert!(!stage.saw(|event| matches!(event, EventKind::PassCompleted { .. })));
    assert_eq!(goal(&mut stage), (id(home(2)), None));
}

#[test]
fn only_a_shot_that_would_have_scored_can_be_saved() {
    let is_saved = |degrees: f32| {
        let keeper = vec2(5.0, 0.0) + heading_from_degrees(degrees) * 12.0;
        let mut stage = attack().player(away(0), keeper.x, keeper.y).stage();
        stage.command(home(1), kick_as(Intent::Shot, 20.0, degrees)).wait(1.5);
        assert!(stage.saw(|event| matches!(event, EventKind::Deflection { .. })));
        stage.saw(|event| matches!(event, EventKind::Save { held: false, .. }))
    };
    assert_eq!([is_saved(4.0), is_saved(8.0)], [true, false]);
}

#[test]
fn a_shot_on_target_that_brushes_a_defender_is_still_the_shooters() {
    let mut stage = attack().player(away(1), 17.0, 0.455).stage();
    stage.command(home(1), kick_as(Intent::Shot, 24.0, 0.0));
    assert_eq!(goal(&mut stage), (id(home(1)), None));
    assert!(stage.saw(|event| matches!(event, EventKind::Deflection { .. })));
}

#[test]
fn a_ball_that_a_defender_turns_in_is_an_own_goal() {
    let mut stage = attack().player(away(1), 10.0, 0.6).stage();
    stage.command(home(1), kick(6.0, 0.0));
    when_it_arrives(&mut stage, away(1), kick_as(Intent::Clearance, 15.0, 0.0));
    assert_eq!((goal(&mut stage), stage.score()), ((id(away(1)), None), [1, 0]));
    assert!(!stage.saw(|event| matches!(event, EventKind::Shot { .. })));
}

#[test]
fn any_kick_that_scores_counts_as_one_shot() {
    for intent in [Intent::Shot, Intent::Clearance] {
        let mut stage = attack().stage();
        goal(stage.command(home(1), kick_as(intent, 20.0, 0.0)));
        assert_eq!(
            stage.events.iter().filter(|event| matches!(event, EventKind::Shot { .. })).count(),
            1
        );
    }
}

#[test]
fn a_goal_from_two_kicks_at_once_is_the_attackers_in_any_tick() {
    for waited in [0.0, TICK] {
        let mut stage = attack().player(away(1), 5.0, 0.6).stage();
        stage
            .wait(waited)
            .together(&[(home(1), kick_as(Intent::Shot, 22.0, 0.0)), (away(1), kick(2.0, 180.0))]);
        assert_eq!(goal(&mut stage), (id(home(1)), None));
    }
}
