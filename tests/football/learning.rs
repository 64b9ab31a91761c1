//! Each player's success/failure table.

use std::sync::Arc;

use strum::VariantArray;
use touchline::matchday::Matchday;

use crate::stage::*;

/// Every home player is sure, in every situation, that a tactic works or that it fails.
fn convinced(mut scene: Scene, tactic: Tactic, works: bool) -> Scene {
    let record = if works {
        Record { successes: 200.0, failures: 0.0 }
    } else {
        Record { successes: 0.0, failures: 200.0 }
    };
    let ordinary = Record { successes: 100.0, failures: 100.0 };
    let lessons: Lessons = Situation::VARIANTS
        .iter()
        .map(|&situation| {
            (
                situation,
                Tactic::VARIANTS
                    .iter()
                    .map(|&other| (other, if other == tactic { record } else { ordinary }))
                    .collect(),
            )
        })
        .collect();
    scene.experience[HOME].players = scene.squads[HOME]
        .team
        .players
        .iter()
        .map(|player| (player.id.clone(), lessons.clone()))
        .collect();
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
    assert!(frozen.scene().experience[HOME].players.values().all(Lessons::is_empty));
    let tables = &learning.scene().experience[HOME].players;
    assert!(tables["Home 1"].contains_key(&Situation::FacingAnAttack));
    assert!(tables["Home 2"].contains_key(&Situation::MarkingNearGoal));
    assert!(tables["Home 5"].contains_key(&Situation::PressedInMidfield));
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
        let lessons = stage.wait(3.5).game.scene().experience[HOME].players["Home 2"].clone();
        let mut records = lessons.into_values().flatten();
        records
            .find(|(tactic, _)| matches!(tactic, Tactic::NearPostShot | Tactic::FarPostShot))
            .unwrap()
            .1
    };
    assert!(matches!(record(false), Record { successes, failures: 0.0 } if successes > 0.0));
    assert!(matches!(record(true), Record { successes: 0.0, failures } if failures > 0.0));
}
