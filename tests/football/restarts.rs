//! Where the referee puts everyone, whatever they wish for, and who may then play.

use crate::stage::*;

const TAKER: Post = home(1);

/// Runs a check on puppets, who all want to stand on the ball, and on the built-in minds.
fn at_the_whistle(kind: RestartKind, at: Vec2, check: impl Fn(&Stage)) {
    for thinking in [&[][..], &Side::BOTH] {
        let mut stage = awarded(kind, at).stage_with_minds(thinking);
        stage.until_whistle();
        assert_eq!((stage.ball().at, stage.state().clock), (at, 0));
        for (a, b) in
            Post::all().flat_map(|a| Post::all().map(move |b| (a, b))).filter(|(a, b)| a != b)
        {
            assert!(stage.at(a).distance(stage.at(b)) >= 0.699, "{a:?} and {b:?} overlap");
        }
        check(&stage);
    }
}

fn awarded(kind: RestartKind, at: Vec2) -> Setting {
    setting()
        .ball(3.0, 3.0)
        .state(|state| state.phase = Phase::Stoppage(Restart { kind, side: HOME, at }))
}

fn count(stage: &Stage, side: Side, there: impl Fn(Vec2) -> bool) -> usize {
    Post::of(side).filter(|&post| there(stage.at(post))).count()
}

#[test]
fn kick_off() {
    at_the_whistle(RestartKind::KickOff, Vec2::ZERO, |stage| {
        assert_eq!(count(stage, HOME, |at| at.x <= 0.0 || at.length() < 4.5), 5);
        assert_eq!(count(stage, AWAY, |at| at.x >= 0.0 && at.length() >= 4.5), 5);
    });
}

#[test]
fn a_kick_off_must_be_played_back() {
    let mut stage = awarded(RestartKind::KickOff, Vec2::ZERO).stage();
    stage.until_whistle().command(TAKER, kick(5.0, 60.0));
    assert!(matches!(stage.state().phase, Phase::Ready(_)));
    assert_eq!(stage.command(TAKER, kick(5.0, 120.0)).state().phase, Phase::Play);
}

#[test]
fn free_kick() {
    for ball in [vec2(9.0, 3.0), vec2(-17.0, -8.0), vec2(16.0, 0.0)] {
        at_the_whistle(RestartKind::FreeKick, ball, |stage| {
            assert!(count(stage, HOME, |at| at.distance(ball) < 0.85) >= 1);
            assert!(Post::of(AWAY).skip(1).all(|post| stage.at(post).distance(ball) >= 4.5));
            assert!(stage.at(away(0)).distance(ball) >= 4.5 || stage.at(away(0)).x >= 18.79);
        });
    }
}

#[test]
fn penalty() {
    at_the_whistle(RestartKind::Penalty, vec2(13.0, 0.0), |stage| {
        assert_eq!(count(stage, HOME, |at| (12.15..13.0).contains(&at.x)), 1);
        assert_eq!(stage.at(away(0)), vec2(19.15, 0.0));
        assert_eq!([HOME, AWAY].map(|side| count(stage, side, |at| at.x < 0.0)), [4, 4]);
    });
}

#[test]
fn goal_kick() {
    at_the_whistle(RestartKind::GoalKick, vec2(-16.5, 0.0), |stage| {
        let inside: Vec<Post> = Post::all()
            .filter(|&post| stage.game.rules().pitch.in_penalty_area(-1.0, stage.at(post)))
            .collect();
        assert_eq!(inside, [home(0)]);
    });
}

#[test]
fn free_ball() {
    let mark = vec2(-9.75, 7.0);
    at_the_whistle(RestartKind::FreeBall, mark, |stage| {
        for (side, gap) in [(HOME, -2.5), (AWAY, 2.5)] {
            assert_eq!(count(stage, side, |at| at == mark + Vec2::X * gap), 1);
            assert_eq!(count(stage, side, |at| at.x <= 0.0 && at.y >= 0.0), 1);
        }
        assert_eq!(stage.state().phase, Phase::Play);
    });
}

#[test]
fn opponents_wait_for_the_kick_with_the_clock_stopped_but_not_for_ever() {
    let mut stage = awarded(RestartKind::FreeKick, Vec2::ZERO).stage();
    stage
        .until_whistle()
        .together(&[(away(1), Command::Dash(1.0)), (home(2), kick(9.0, 0.0))])
        .wait(4.0);
    assert_eq!((stage.speed(away(1)), stage.ball().at, stage.state().clock), (0.0, Vec2::ZERO, 0));
    assert!(stage.wait(2.0).speed(away(1)) > 0.5 && stage.state().clock > 0);
}

#[test]
fn the_minds_take_every_restart_promptly() {
    use RestartKind::{FreeBall, FreeKick, GoalKick, KickOff, Penalty};
    for (kind, x, y) in [
        (KickOff, 0.0, 0.0),
        (FreeKick, 8.0, 4.0),
        (FreeKick, -17.0, 8.0),
        (Penalty, 13.0, 0.0),
        (GoalKick, -16.5, 0.0),
        (FreeBall, 9.75, 7.0),
    ] {
        for seed in 0..5 {
            let mut stage = awarded(kind, vec2(x, y)).seed(seed).stage_with_minds(&Side::BOTH);
            assert!(
                stage
                    .until_whistle()
                    .wait(2.5)
                    .saw(|event| matches!(event, EventKind::Kick { .. })),
                "{kind}"
            );
        }
    }
}

#[test]
fn a_free_kick_in_range_has_a_wall_and_runs_from_the_attackers() {
    let (ball, goal) = (vec2(9.0, 3.0), vec2(19.5, 0.0));
    let mut stage = awarded(RestartKind::FreeKick, ball).stage_with_minds(&Side::BOTH);
    stage.until_whistle();
    let in_wall = |at: Vec2| {
        at.distance(ball) < 5.0 && (at - ball).normalize().dot((goal - ball).normalize()) > 0.97
    };
    assert_eq!(count(&stage, AWAY, in_wall), 2);
    stage.wait(0.9);
    assert!(Post::of(HOME).filter(|&post| stage.speed(post) > 3.0).count() >= 2);
}

#[test]
fn a_ball_that_ran_into_the_net_after_the_whistle_comes_out_by_the_mouth() {
    let restart = Restart { kind: RestartKind::FreeKick, side: HOME, at: vec2(17.0, 9.0) };
    let mut stage =
        setting().ball(20.1, 1.2).state(|state| state.phase = Phase::Stoppage(restart)).stage();
    stage.until(|stage| {
        let ball = stage.ball().at;
        assert!(ball.x < 19.45 || ball.y.abs() < 1.5, "it is behind the boards at {ball}");
        matches!(stage.state().phase, Phase::Ready(_))
    });
    assert_eq!(stage.ball().at, restart.at);
}
