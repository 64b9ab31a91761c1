//! Each offence and stalemate, and the restart that it brings.

use crate::stage::*;

#[track_caller]
pub fn assert_whistled(
    stage: &mut Stage,
    offender: Post,
    wanted: Offence,
    kind: RestartKind,
) -> Restart {
    let restart = stage.until(|stage| stage.awarded().is_some()).awarded().unwrap();
    let whistled = |event: &EventKind| matches!(*event, EventKind::Offence { player, offence, .. } if (player, offence) == (id(offender), wanted));
    assert!(stage.saw(whistled), "{:#?}", stage.events);
    assert_eq!((restart.kind, restart.side), (kind, offender.side.other()));
    restart
}

fn charge(start: Setting, speed: f32) -> Stage {
    let mut stage = start.stage();
    stage.command(home(1), Command::Dash(speed));
    stage
}

fn in_the_way() -> Setting {
    setting().player(home(1), -8.0, -4.0).player(away(1), 2.0, -4.0)
}

#[test]
fn running_into_an_opponent_is_a_free_kick_where_it_happened() {
    let restart = assert_whistled(
        &mut charge(in_the_way(), 7.0),
        home(1),
        Offence::Pushing,
        RestartKind::FreeKick,
    );
    assert!(restart.at.distance(vec2(2.0, -4.0)) < 0.2);
}

#[test]
fn a_brush_a_team_mate_or_a_switched_off_law_is_no_foul() {
    let mate = in_the_way().player(away(1), 5.0, 5.0).player(home(2), 2.0, -4.0);
    let lawless = in_the_way().rules(|rules| rules.laws.pushing_speed = None);
    for (start, speed) in [(in_the_way(), 3.0), (mate, 7.0), (lawless, 7.0)] {
        assert_eq!(charge(start, speed).wait(5.0).awarded(), None);
    }
}

#[test]
fn playing_the_ball_first_excuses_the_bump() {
    let mut stage = charge(in_the_way().ball(0.6, -3.4), 7.0);
    stage.until(|stage| stage.percept(home(1)).felt.is_some()).command(home(1), kick(5.0, 90.0));
    assert_eq!(stage.wait(1.0).awarded(), None);
    assert!(stage.at(away(1)).x > 2.5);
}

#[test]
fn keeping_the_ball_from_a_challenger_is_holding() {
    let cornered =
        setting().player(home(1), 0.0, -9.8).ball(0.0, -10.35).player(away(1), 0.0, -9.0);
    assert_whistled(&mut cornered.stage(), home(1), Offence::Holding, RestartKind::FreeKick);
}

#[test]
fn a_second_defender_who_plays_the_ball_in_the_goal_area_gives_a_penalty() {
    let start = setting()
        .rules(|rules| rules.laws.defenders_in_goal_area = Some(1))
        .player(home(1), -18.0, 2.0)
        .ball(-17.4, 2.0);
    assert_eq!(start.clone().stage().command(home(1), kick(9.0, 0.0)).wait(1.0).awarded(), None);

    let mut stage = start.player(home(0), -19.0, 0.0).stage();
    assert_eq!(stage.wait(1.0).awarded(), None);
    let restart = assert_whistled(
        stage.command(home(1), kick(9.0, 0.0)),
        home(1),
        Offence::SecondDefenderInGoalArea,
        RestartKind::Penalty,
    );
    assert_eq!(restart.at, stage.game.rules().pitch.penalty_mark_at(-1.0));
}

#[test]
fn a_fourth_defender_in_the_penalty_area_gives_a_penalty() {
    let start =
        setting().rules(|rules| rules.laws.defenders_in_penalty_area = Some(3)).ball(-15.0, -1.0);
    let three = (0..3).fold(start, |start, index| start.player(home(index), -15.0, index as f32));
    assert_eq!(three.clone().stage().wait(1.0).awarded(), None);
    assert_whistled(
        &mut three.player(home(3), -15.0, 5.0).stage(),
        home(3),
        Offence::CrowdedPenaltyArea,
        RestartKind::Penalty,
    );
}

#[test]
fn a_keeper_who_keeps_the_ball_in_the_goal_area_for_ten_seconds_gives_a_penalty() {
    let mut stage = setting().player(home(0), -18.0, 0.0).ball(-17.5, 0.0).stage();
    assert_eq!(stage.wait(1.0).command(home(0), Command::Catch(None)).wait(9.9).awarded(), None);
    assert_whistled(&mut stage, home(0), Offence::KeeperDelay, RestartKind::Penalty);
    assert_near(seconds(stage.state().clock), 11.0, 0.05);
}

#[test]
fn a_second_attacker_in_the_goal_area_gives_a_goal_kick() {
    let one = setting()
        .rules(|rules| rules.laws.attackers_in_goal_area = Some(1))
        .ball(16.0, 0.0)
        .player(home(1), 17.0, 0.0);
    assert_eq!(one.clone().stage().wait(1.0).awarded(), None);
    assert_whistled(
        &mut one.player(home(2), 18.0, 2.5).stage(),
        home(2),
        Offence::SecondAttackerInGoalArea,
        RestartKind::GoalKick,
    );
}

#[test]
fn charging_the_keeper_in_his_goal_area_gives_a_goal_kick() {
    let start = setting().player(home(1), 12.0, 0.0).player(away(0), 18.0, 0.0);
    assert_whistled(
        &mut charge(start, 3.5),
        home(1),
        Offence::ChargingTheKeeper,
        RestartKind::GoalKick,
    );
}

#[test]
fn a_ten_second_stalemate_is_a_free_ball_or_in_the_goal_area_a_goal_kick() {
    let mut stage = setting().ball(-3.0, -2.0).stage();
    assert_eq!(stage.wait(9.9).awarded(), None);
    let restart = stage.wait(0.2).awarded().unwrap();
    assert_eq!(
        (restart.kind, restart.at),
        (RestartKind::FreeBall, -stage.game.rules().pitch.free_ball_mark)
    );

    let restart = setting().ball(18.0, 2.0).stage().wait(10.1).awarded().unwrap();
    assert_eq!((restart.kind, restart.side), (RestartKind::GoalKick, AWAY));
}

#[test]
fn a_stalemate_is_judged_by_how_far_the_ball_has_moved_and_not_by_touches() {
    let mut stage = setting().player(home(1), 0.0, -0.6).stage();
    for touch in 0..21 {
        stage.command(home(1), kick(0.2, 180.0 * touch as f32)).wait(0.5);
    }
    assert_eq!(stage.awarded().map(|restart| restart.kind), Some(RestartKind::FreeBall));
    assert_eq!(
        setting().moving_ball(Vec2::ZERO, vec2(6.0, 0.0)).stage().wait(10.5).awarded(),
        None
    );
}

#[test]
fn standing_in_the_keepers_way_in_his_goal_area_gives_a_goal_kick() {
    let mut stage = setting().facing(away(0), 18.0, -2.5, 90.0).player(home(1), 18.0, 1.0).stage();
    assert_whistled(
        stage.command(away(0), Command::Dash(5.0)),
        home(1),
        Offence::BlockingTheKeeper,
        RestartKind::GoalKick,
    );
}
