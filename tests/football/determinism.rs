//! The same scene and orders give the same match.

use touchline::engine::Match;
use touchline::matchday::{Coach, Matchday};

use crate::stage::*;

fn coached_until(scene: Scene, substitute_at: u32, tick: u32) -> Matchday {
    let mut matchday = Matchday::new(scene, PerSide::new(Coach::Human, Coach::Assistant));
    for _ in 0..tick {
        if matchday.game().state().tick == substitute_at {
            matchday.order(HOME, Order::Substitute { off: 2, on: 6 }).unwrap();
        }
        matchday.step();
    }
    matchday
}

#[test]
fn the_hash_depends_on_the_seed_and_the_orders_and_nothing_else() {
    let hash =
        |seed, substitute_at| coached_until(plain_fixture(seed), substitute_at, 4000).game().hash();
    assert_eq!(hash(1, 2000), hash(1, 2000));
    assert_ne!(hash(1, 2000), hash(2, 2000));
    assert_ne!(hash(1, 2000), hash(1, 3000));
}

#[test]
fn looking_at_a_match_does_not_change_it() {
    let mut watched = Matchday::unattended(plain_fixture(8));
    while !watched.game().is_over() {
        watched.step();
        if watched.game().state().tick.is_multiple_of(97) {
            let _ = (
                watched.report(),
                watched.scene(),
                watched.game().insight(home(2)),
                watched.game().check(HOME, Order::TimeOut),
            );
        }
    }
    assert_eq!(watched.report(), Matchday::unattended(plain_fixture(8)).play_out());
}

#[test]
fn a_clone_taken_in_mid_match_plays_on_to_the_same_report_on_another_thread() {
    for tick in [10, 9_001, 25_000] {
        let mut original = coached_until(plain_fixture(5), 9_000, tick);
        let mut clone = original.clone();
        let elsewhere = std::thread::spawn(move || clone.play_out());
        assert_eq!(original.play_out(), elsewhere.join().unwrap());
    }
}

#[test]
fn a_scene_from_mid_match_survives_json_and_starts_the_same_match_twice() {
    let matchday = coached_until(plain_fixture(6), 5_000, 12_000);
    let scene = matchday.scene();
    let reread: Scene = serde_json::from_str(&serde_json::to_string(&scene).unwrap()).unwrap();
    assert_eq!(reread, scene);
    assert_eq!(Match::new(&reread).scene(), scene);
    assert_eq!(scene.squads[HOME].line_up[2], 6);
    assert_eq!(Matchday::unattended(reread).play_out(), Matchday::unattended(scene).play_out());
}
