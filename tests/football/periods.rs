//! Halves, golden goal and the shoot-out.

use touchline::matchday::Matchday;

use crate::stage::*;

fn last_second_of(period: Period, knockout: bool) -> Setting {
    let end = setting().0.rules.laws.clock_at_end_of(period);
    setting()
        .state(|state| (state.period, state.clock, state.knockout) = (period, end - 60, knockout))
}

#[test]
fn a_coin_picks_the_first_kick_off() {
    let home_first =
        (0..400).filter(|&seed| plain_fixture(seed).state.first_kick_off == HOME).count();
    assert!((170..230).contains(&home_first));
}

#[test]
fn after_a_goal_the_clock_stops_and_the_other_side_kicks_off() {
    let mut stage = setting().moving_ball(vec2(18.0, 0.0), vec2(20.0, 0.0)).stage();
    let clock = stage.until(|stage| stage.score() == [1, 0]).state().clock;
    assert_eq!(stage.until_whistle().state().clock, clock);
    assert_eq!(
        stage.awarded(),
        Some(Restart { kind: RestartKind::KickOff, side: AWAY, at: Vec2::ZERO })
    );
    assert_eq!(stage.score(), [1, 0]);
}

#[test]
fn at_half_time_ends_change_energy_returns_and_the_other_side_kicks_off() {
    let mut start = last_second_of(Period::FirstHalf, false);
    start.0.squads[HOME].members[1].energy = 0.5;
    let mut stage = start.stage_with_minds(&[AWAY]);
    stage.wait(1.0);
    assert_eq!((stage.state().phase, stage.state().clock), (Phase::Interval, ticks(300.0)));
    assert_near(
        stage.figure(home(1)).energy,
        0.5 + stage.game.rules().energy.interval_recovery,
        1e-3,
    );
    stage.until_whistle();
    assert_eq!(stage.awarded().unwrap().side, stage.state().first_kick_off.other());
    assert!(stage.state().period == Period::SecondHalf && stage.at(away(0)).x < -15.0);
}

#[test]
fn a_draw_stands_unless_the_match_needs_a_winner() {
    let mut stage = last_second_of(Period::SecondHalf, false).stage();
    assert_eq!(stage.wait(5.0).events, [EventKind::FullTime { winner: None }]);
    assert_eq!(stage.state().tick, 60);
    assert_eq!(
        last_second_of(Period::SecondHalf, true).stage().until_whistle().state().period,
        Period::GoldenGoal
    );
    let mut ahead =
        last_second_of(Period::SecondHalf, true).state(|state| state.score[AWAY] = 1).stage();
    assert_eq!(ahead.wait(1.0).events, [EventKind::FullTime { winner: Some(AWAY) }]);
}

#[test]
fn a_golden_goal_ends_the_match() {
    let mut stage = last_second_of(Period::GoldenGoal, true)
        .moving_ball(vec2(18.0, 0.0), vec2(20.0, 0.0))
        .stage();
    assert_eq!(stage.wait(0.2).events.last(), Some(&EventKind::FullTime { winner: Some(HOME) }));
}

fn shoot_out() -> Stage {
    last_second_of(Period::GoldenGoal, true).state(|state| state.first_kick_off = HOME).stage()
}

fn taker(stage: &Stage) -> Post {
    Post::all().find(|&post| stage.at(post).distance(stage.ball().at) < 0.85).unwrap()
}

fn kick_is_over(stage: &Stage) -> bool {
    !matches!(stage.state().phase, Phase::Play | Phase::Ready(_))
}

/// Takes kicks that score or miss as the letters say, and returns who then has won.
fn winner_after(kicks: &str) -> Option<Side> {
    let mut stage = shoot_out();
    for result in kicks.chars() {
        assert!(!stage.game.is_over(), "over too soon");
        let taker = taker(stage.until_whistle());
        stage
            .command(taker, kick_as(Intent::Shot, 20.0, if result == 'y' { 9.0 } else { 20.0 }))
            .until(kick_is_over);
    }
    assert_eq!(stage.score(), [0, 0]);
    stage.game.is_over().then(|| stage.state().leader().unwrap())
}

#[test]
fn a_shoot_out_is_three_kicks_each_then_sudden_death() {
    assert_eq!(winner_after("ynyn"), Some(HOME));
    assert_eq!(winner_after("yyyyny"), Some(AWAY));
    assert_eq!(winner_after("yyyyyy"), None);
    assert_eq!(winner_after("yyyyyyy"), None);
    assert_eq!(winner_after("yyyyyynnyyyn"), Some(HOME));
}

#[test]
fn a_shoot_out_kick_is_a_duel_that_ends_on_a_catch_or_after_thirty_seconds() {
    let mut stage = shoot_out();
    let first = taker(stage.until_whistle());
    stage.command(first, kick(0.5, 0.0)).command(away(2), Command::Dash(5.0)).wait(29.5);
    assert!(!kick_is_over(&stage) && stage.speed(away(2)) == 0.0);
    assert!(kick_is_over(stage.wait(0.6)));

    let second = taker(stage.until_whistle());
    assert_eq!(second.side, AWAY);
    stage
        .command(second, kick(8.0, 0.0))
        .until(|stage| stage.ball().at.x > 18.5)
        .command(home(0), Command::Catch(None));
    assert!(kick_is_over(&stage));
    assert_ne!(taker(stage.until_whistle()), first);
}

#[test]
fn the_minds_settle_a_shoot_out_with_goals_and_saves() {
    let (mut taken, mut scored) = (0, 0);
    for seed in 0..20 {
        let mut scene = last_second_of(Period::GoldenGoal, true).seed(seed).0;
        scene.rules = plain_fixture(0).rules;
        let mut matchday = Matchday::unattended(scene);
        let report = matchday.play_out();
        assert!(report.winner.is_some() && report.winner == report.shoot_out.unwrap().leader());
        assert_eq!(
            report.home.shots + report.away.shots + report.home.goals + report.away.goals,
            0
        );
        taken += matchday.game().state().shoot_out.taken.iter().sum::<u16>();
        scored += report.shoot_out.unwrap().iter().sum::<u16>();
    }
    assert!((40..90).contains(&(100 * scored / taken)), "{scored} of {taken}");
}
