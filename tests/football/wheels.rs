//! The built-in minds on the FIRA table.

use std::sync::Arc;

use touchline::engine::Match;
use touchline::formats;
use touchline::matchday::Matchday;
use touchline::store::{Store, experience};

use crate::stage::*;

/// The away robots stay parked, and the home keeper is in his goal.
fn practice(seed: u64) -> Setting {
    table().seed(seed).facing(home(0), -1.05, 0.0, 90.0)
}

fn table_match(seed: u64) -> Scene {
    let mut rules = formats::fira();
    rules.laws.half = 45.0;
    let teams = PerSide::new("Home", "Away").map(|name| Arc::new(Team::plain(name)));
    Scene::kick_off(Arc::new(rules), teams, seed)
}

#[test]
fn robots_get_behind_the_ball_and_score_from_anywhere() {
    let balls = [
        (vec2(0.3, 0.0), Vec2::ZERO),
        (vec2(-0.6, -0.3), Vec2::ZERO),
        (vec2(0.2, -0.5), vec2(-0.3, 1.0)),
        (vec2(0.0, -0.874), Vec2::ZERO),
        (vec2(1.03, -0.82), Vec2::ZERO),
    ];
    for (seed, (at, velocity)) in (0..).zip(balls) {
        let mut stage = practice(seed).moving_ball(at, velocity).stage_with_minds(&[HOME]);
        stage.until(|stage| stage.awarded().is_some());
        assert_eq!(stage.score(), [1, 0], "from {at}");
        assert!(stage.state().clock < ticks(10.0), "from {at}: {}", stage.state().clock);
    }
}

#[test]
fn a_robot_drives_backwards_to_a_ball_behind_it() {
    let start = practice(1).facing(home(1), 0.3, 0.0, 180.0).ball(0.7, 0.0);
    let mut stage = start.stage_with_minds(&[HOME]);
    let body = stage.wait(0.15).figure(home(1)).body;
    assert!(body.velocity.x > 0.0 && body.heading.x < 0.0, "{body:?}");
}

#[test]
fn the_keeper_gets_across_to_either_corner() {
    for (seed, aim) in (0..).zip([-0.16, -0.08, 0.08, 0.16]) {
        let (from, to) = (vec2(-0.3, -aim), vec2(-1.1, aim));
        let start = practice(seed).moving_ball(from, (to - from).normalize() * 2.2);
        assert_eq!(start.clone().stage().wait(0.8).score(), [0, 1]);
        assert_eq!(start.stage_with_minds(&[HOME]).wait(0.8).score(), [0, 0], "at {aim}");
    }
}

#[test]
fn a_ball_that_is_herded_along_the_end_wall_does_not_get_past_the_post() {
    for (seed, from) in (0..).zip([-0.5_f32, -0.4, 0.4, 0.5]) {
        let side = from.signum();
        let start = practice(seed).facing(away(1), -1.054, from + 0.07 * side, -98.0 * side);
        let mut stage = start.ball(-1.074, from).stage_with_minds(&[HOME]);
        for _ in 0..ticks(1.5) {
            // He leans on the wall, and turns in at the post.
            let body = stage.figure(away(1)).body;
            let course = vec2(if body.at.y * side < 0.25 { -0.6 } else { -0.15 }, -side);
            let turn = 60.0 * body.heading.angle_between(course);
            stage.command(away(1), wheels(125.0 - turn, 125.0 + turn));
        }
        assert_eq!(stage.score()[1], 0, "from {from}");
    }
}

#[test]
fn matches_flow_with_shots_and_passes_and_hardly_an_offence() {
    let reports = [1, 2, 3, 4, 5, 6].map(|seed| Matchday::unattended(table_match(seed)).play_out());
    let sides = || reports.iter().flat_map(|report| [&report.home, &report.away]);
    assert!(sides().map(|side| side.shots).sum::<u32>() >= 24);
    assert!(sides().map(|side| side.passes_completed).sum::<u32>() >= 6);
    assert!(sides().map(|side| side.fouls).sum::<u32>() <= 6);
    assert!(reports.iter().map(|report| report.free_balls).sum::<u32>() <= 2);
    for side in sides() {
        assert!(side.shots_on_target <= side.shots && side.passes_completed <= side.passes);
    }
}

#[test]
fn a_clone_of_a_match_of_robots_plays_on_the_same() {
    let mut game = Match::new(&table_match(4));
    (0..ticks(5.0)).for_each(|_| game.tick());
    let hashes = [game.clone(), game].map(|mut game| {
        (0..ticks(10.0)).for_each(|_| game.tick());
        game.hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn what_robots_learn_is_kept_apart_from_what_footballers_do() {
    let (store, scene) = (Store::in_memory(), table_match(5));
    let teams = scene.squads.clone().map(|squad| squad.team);
    let mut matchday = Matchday::unattended(scene);
    matchday.play_out();
    assert!(experience::keep(&matchday, &store, &[]).is_empty());
    let learned = |rules| experience::recall(&teams, &rules, &store, &[]).0[HOME].players.len();
    assert!(learned(formats::fira()) >= 4);
    assert_eq!(learned(formats::arena()), 0);
}
