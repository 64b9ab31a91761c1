//! Each player's success/failure table.

use std::sync::Arc;

use strum::VariantArray;
use touchline::matchday::{Coach, Matchday};

use crate::stage::*;

/// Every home player is sure, in every situation, that a tactic works or that it fails.
fn convinced(mut scene: Scene, tactic: Tactic, works: bool) -> Scene {
    let merit = if works { 50.0 } else { -50.0 };
    let record = Record { successes: 100.0, failures: 100.0, merit, scatter: 10.0, slant: 0.0 };
    let table: Table = Situation::VARIANTS
        .iter()
        .map(|&situation| (situation, [(tactic, record)].into()))
        .collect();
    let career = Career { table, ..Career::default() };
    let players = &scene.squads[HOME].team.players;
    scene.experience[HOME].players =
        players.iter().map(|player| (player.id.clone(), career.clone())).collect();
    scene
}

/// For how many ticks of the first half the home players are using a tactic.
fn use_of(tactic: Tactic, scene: Scene) -> usize {
    let mut matchday = Matchday::unattended(scene);
    let mut count = 0;
    while matchday.game().state().period == Period::FirstHalf {
        matchday.step();
        count += Post::of(HOME)
            .filter(|&post| matchday.game().insight(post).unwrap().tactic == Some(tactic))
            .count();
    }
    count
}

#[test]
fn a_tactic_that_has_worked_is_chosen_more_and_one_that_has_failed_gives_way() {
    for tactic in [Tactic::Lob, Tactic::RunInBehind, Tactic::Jockey, Tactic::StayOnTheLine] {
        let [liked, disliked] =
            [true, false].map(|works| use_of(tactic, convinced(plain_fixture(1), tactic, works)));
        assert!(liked > 2 * disliked.max(10), "{tactic}: {liked} against {disliked}");
    }
}

#[test]
fn the_tables_change_during_a_match_and_that_changes_the_match() {
    let mut frozen = plain_fixture(2);
    Arc::make_mut(&mut frozen.squads[HOME].team).learning = false;
    let [mut learning, mut frozen] = [plain_fixture(2), frozen].map(Matchday::unattended);
    assert_ne!(learning.play_out().hash, frozen.play_out().hash);
    assert!(frozen.evidence(HOME).players.values().all(|career| career.table.is_empty()));
    let tables = &learning.scene().experience[HOME].players;
    assert!(tables["Home 1"].table.contains_key(&Situation::FacingAnAttack));
    assert!(tables["Home 2"].table.contains_key(&Situation::MarkingNearGoal));
    assert!(tables["Home 5"].table.contains_key(&Situation::PressedInMidfield));
}

#[test]
fn a_shot_that_scores_is_a_success_and_one_that_is_stopped_a_failure() {
    let record = |blocked: bool| {
        let start = setting().player(home(1), 12.4, 0.0).ball(13.0, 0.0).player(away(0), 19.0, 3.0);

        let mut stage = start
            .rules(|rules| {
                rules.kick.shot_error = ByLevel([0.02; 3]);
                // A keeper far better than the shooter supposes.
                (rules.catch.dive_reach.0[2], rules.catch.safe_speed.0[2]) = (9.0, 99.0);
            })
            .attribute(away(0), Attribute::Keeping, 100)
            .stage_with_minds(&[HOME]);
        stage.until(|stage| stage.saw(|event| matches!(event, EventKind::Shot { .. })));
        if blocked {
            let direction = stage.ball().at + stage.ball().velocity * 0.25 - stage.at(away(0));
            stage.command(away(0), Command::Catch(Some(direction)));
        }
        let lessons = stage.wait(3.5).game.scene().experience[HOME].players["Home 2"].table.clone();
        let mut records = lessons.into_values().flatten();
        records.find(|(_, record)| record.successes + record.failures > 0.0).unwrap().1
    };
    assert!(matches!(record(false), Record { successes, failures: 0.0, .. } if successes > 0.0));
    assert!(matches!(record(true), Record { successes: 0.0, failures, .. } if failures > 0.0));
}

#[test]
fn a_decision_lists_the_option_taken_first_and_says_what_tipped_it() {
    let mut matchday = Matchday::unattended(convinced(plain_fixture(3), Tactic::Jockey, true));
    let mut reasons = Vec::new();
    for _ in 0..ticks(120.0) {
        matchday.step();
        for insight in Post::of(HOME).filter_map(|post| matchday.game().insight(post)) {
            let Some(decision) = insight.decision else { continue };
            assert_eq!(Some(decision.options[0].tactic), insight.tactic);
            reasons.push((decision.options[0].tactic, decision.reason()));
        }
    }
    // The instructions favour a tackle, so only habit or whim can make a man jockey.
    assert!(reasons.contains(&(Tactic::Jockey, Reason::Habit)));
    assert!(!reasons.contains(&(Tactic::Jockey, Reason::LookedBest)));
    assert!(reasons.contains(&(Tactic::FindSpace, Reason::LookedBest)));
}

#[test]
fn a_player_takes_what_he_has_learned_to_the_bench_and_back() {
    let mut matchday = Matchday::new(plain_fixture(4), PerSide::new(Coach::Human, Coach::Human));
    let tries_after_a_minute = |matchday: &mut Matchday| {
        (0..ticks(60.0)).for_each(|_| matchday.step());
        let evidence = matchday.evidence(HOME);
        evidence.players["Home 5"].records().map(|(_, _, record)| record.tries()).sum::<f32>()
    };
    let before = tries_after_a_minute(&mut matchday);
    matchday.order(HOME, Order::Substitute { off: 4, on: 5 }).unwrap();
    assert_eq!(tries_after_a_minute(&mut matchday), before);
    matchday.order(HOME, Order::Substitute { off: 5, on: 4 }).unwrap();
    assert!(tries_after_a_minute(&mut matchday) > 1.5 * before);
}

#[test]
fn players_announce_a_few_tricks_and_each_has_worked_that_day() {
    let mut announced = 0;
    for seed in 0..6 {
        let mut matchday = Matchday::unattended(plain_fixture(seed));
        while !matchday.game().is_over() {
            matchday.step();
            for event in matchday.events() {
                let EventKind::Learned { player, situation, tactic } = event.kind else { continue };
                let id = &matchday.game().squad(player.side).team.players[player.slot].id;
                let record = matchday.evidence(player.side).players[id].table[&situation][&tactic];
                assert!(record.successes >= 3.0 && record.successes > record.failures);
                announced += 1;
            }
        }
    }
    assert!((6..=48).contains(&announced), "{announced} in six matches");
}
