//! The assistant's look into the future.

use std::sync::Arc;

use crate::stage::*;
use touchline::foresight::{Foresight, Rates, Verdict};
use touchline::formats;
use touchline::matchday::{Coach, Matchday};

fn match_of(half: f32, teams: [Team; 2]) -> Matchday {
    let mut rules = formats::arena();
    rules.laws.half = half;
    let [home, away] = teams.map(Arc::new);
    Matchday::unattended(Scene::kick_off(Arc::new(rules), PerSide::new(home, away), 11))
}

fn all_at(level: u8) -> Team {
    let mut team = Team::plain("Level");
    team.players.iter_mut().for_each(|player| player.attributes = Attributes::all(level));
    team
}

#[test]
fn odds_follow_from_the_rates_the_score_and_the_clock() {
    let rates = Rates(PerSide::new(2.0 / 600.0, 1.0 / 600.0));
    let odds = |score, second, knockout| {
        let mut scene = plain_fixture(1);
        scene.state.knockout = knockout;
        rates.odds(score, ticks(second), &Matchday::unattended(scene))
    };
    let near = |a: f32, b: f32| assert!((a - b).abs() < 0.001, "{a} is not {b}");

    // Skellam's distribution, with means of 2 and 1.
    let at_kick_off = odds(PerSide::new(0, 0), 0.0, false);
    near(at_kick_off.win[Side::Home], 0.6057);
    near(at_kick_off.draw, 0.2117);
    near(at_kick_off.win[Side::Away], 0.1826);
    near(odds(PerSide::new(0, 1), 0.0, false).win[Side::Away], 0.1826 + 0.2117);
    near(odds(PerSide::new(3, 4), 600.0, false).win[Side::Away], 1.0);

    let in_extra_time = odds(PerSide::new(2, 2), 600.0, true);
    let to_penalties = (-0.9_f32).exp();
    near(in_extra_time.win[Side::Home], (1.0 - to_penalties) * 2.0 / 3.0 + to_penalties / 2.0);
    near(in_extra_time.draw, 0.0);
}

#[test]
fn a_first_leg_that_is_cut_short_leaves_only_the_second_to_play() {
    let coaches = PerSide::new(Coach::Assistant, Coach::Assistant);
    let short = |seed| Matchday::short(fixture(all_at(100), all_at(1), seed), coaches);
    let at_the_interval = |mut matchday: Matchday| {
        assert_eq!(matchday.normal_time(), ticks(240.0));
        while matchday.game().state().phase != Phase::Interval {
            matchday.step();
        }
        (matchday.game().state().clock < ticks(120.0)).then_some(matchday)
    };
    let mut matchday = (0..100).map(short).find_map(at_the_interval).unwrap();
    let end = matchday.game().state().clock + ticks(120.0);
    assert_eq!(matchday.normal_time(), end);
    (0..600).for_each(|_| matchday.step());
    assert_eq!(matchday.normal_time(), end);
}

#[test]
fn the_stronger_side_is_favoured_and_the_match_is_left_as_it_was() {
    let mut matchday = match_of(100.0, [all_at(85), all_at(30)]);
    let untouched = matchday.clone().play_out().hash;
    let findings = Foresight::new(matchday.clone(), PerSide::default()).finish();
    let odds = findings.rates.unwrap().odds_now(&matchday);
    assert!(odds.win[Side::Home] > 0.7, "{odds:?}");
    assert_eq!(findings.verdicts, PerSide::default());
    assert_ne!(matchday.with_other_luck(1).play_out().hash, untouched);
    assert_eq!(matchday.play_out().hash, untouched);
}

#[test]
fn what_he_finds_does_not_depend_on_the_size_of_his_stints() {
    let matchday = match_of(20.0, [all_at(50), all_at(60)]);
    let mut stepped = Foresight::new(matchday.clone(), PerSide::default());
    while stepped.work(77) {}
    assert_eq!(stepped.findings(), Foresight::new(matchday, PerSide::default()).finish());
}

#[test]
fn he_brings_a_star_into_a_hopeless_side_and_says_it_once() {
    let (mut team, star) = (Team { auto_subs: false, ..all_at(1) }, 6);
    team.players[star].attributes = Attributes::all(100);
    let mut matchday = match_of(90.0, [team, all_at(50)]);

    let findings = Foresight::new(matchday.clone(), PerSide::new(true, false)).finish();
    let Some(Verdict::Change(tip)) = &findings.verdicts[Side::Home] else { panic!("{findings:?}") };
    let advice = findings.advice(&matchday, Side::Home).unwrap();
    let brings_him_on =
        |order: &Order| matches!(*order, Order::Substitute { on, .. } if on == star);
    assert!(advice.orders.iter().any(brings_him_on), "{advice:?}");
    let points = 100.0 * tip.gain(&matchday, findings.rates.unwrap());
    assert!(advice.reason.contains(&format!("about {points:.0} points")), "{advice:?}");

    advice.orders.iter().for_each(|&order| matchday.order(Side::Home, order).unwrap());
    assert_eq!(findings.advice(&matchday, Side::Home), None);
}
