//! The rating ladder.

use touchline::competition::{Ladder, guests};
use touchline::model::{PerSide, Side};
use touchline::store::Store;
use touchline::store::season::Until;

use super::{Kind, create, matches_rated, plan, simulate};

#[test]
fn only_matches_between_neighbours_move_the_ladder() {
    let (teams, mut ladder) = (guests(8, None), Ladder::default());
    let play = |ladder: &mut Ladder, winner: usize, loser: usize| {
        ladder.enter(PerSide::new(&teams[winner], &teams[loser]), Some(Side::Home))
    };
    assert!(play(&mut ladder, 0, 1) && !play(&mut ladder, 0, 0));
    assert_eq!([0, 1, 2].map(|club| ladder.rating(&teams[club].id)), [1016.0, 984.0, 1000.0]);
    assert!(play(&mut ladder, 2, 3) && play(&mut ladder, 0, 2) && play(&mut ladder, 1, 3));
    assert_eq!([0, 3].map(|club| ladder.rank(&teams[club].id)), [1, 4]);

    let before = ladder.clone();
    assert!(!play(&mut ladder, 3, 0) && ladder == before);
    assert!(
        play(&mut ladder, 3, 1) && ladder.rating(&teams[3].id) > before.rating(&teams[3].id) + 16.0
    );
    let total: f64 = ladder.rungs().iter().map(|rung| rung.rating).sum();
    assert!((total - 4000.0).abs() < 1e-6);
}

#[test]
fn a_friendly_counts_once_and_only_if_it_was_played_out() {
    let store = Store::in_memory();
    let mut matchday = create(&store, plan(Kind::Cup, 2, 5)).coach_next().unwrap();
    let mut stopped = matchday.clone();
    stopped.end_early();
    store.rate_friendly(&stopped).unwrap();
    assert_eq!(matches_rated(&store), 0);
    matchday.play_out();
    (0..2).for_each(|_| drop(store.rate_friendly(&matchday).unwrap()));
    assert_eq!(matches_rated(&store), 1);
}

#[test]
fn a_reset_ladder_does_not_count_old_results_again() {
    let store = Store::in_memory();
    let file = simulate(create(&store, plan(Kind::USUAL_LEAGUE, 2, 5)), Until::Played(1));
    assert!(matches_rated(&store) == 1 && store.reset_ladders().unwrap().is_some());
    simulate(file, Until::Over);
    assert_eq!(matches_rated(&store), 1);
}
