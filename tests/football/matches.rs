//! Whole matches: they end, their totals agree, and they look like football.

use std::sync::Arc;

use touchline::formats;
use touchline::matchday::Matchday;
use touchline::quality::{Row, Survey, Table, any_legal_team, ends_soundly};
use touchline::report::Report;

use crate::stage::*;

fn survey(rules: Rules, most_matches: u64) -> Survey {
    Survey { rules: Arc::new(rules), clubs: formats::bundled_teams(), first_seed: 1, most_matches }
}

#[test]
fn matches_between_any_legal_teams_end_with_everything_finite_and_on_the_pitch() {
    let survey = survey(formats::arena(), 0);
    assert_eq!(survey.play(0..60, |seed| ends_soundly(&survey, seed)), [true; 60]);
}

/// The arena's game on a FIRA-sized table, with bodies as big for it as the robots are.
fn table_top() -> Rules {
    formats::read_rules("table_top.yaml", include_bytes!("table_top.yaml")).unwrap()
}

#[test]
fn the_same_engine_and_minds_play_on_a_pitch_of_two_metres() {
    let survey = survey(table_top(), 0);
    assert_eq!(survey.rules.pitch.length, 2.2);
    assert_eq!(survey.play(0..4, |seed| ends_soundly(&survey, seed)), [true; 4]);
    let report = survey.kick_off(["Home", "Away"].map(Team::plain), 1).play_out();
    for side in [&report.home, &report.away] {
        assert!(side.goals > 0 && side.passes_completed > 20 && side.saves > 0, "{side:?}");
    }
}

fn assert_totals_agree(report: &Report) {
    for side in Side::BOTH {
        let (us, them) = (report.side(side), report.side(side.other()));
        let scored: u32 = us.players.iter().map(|player| player.goals).sum();
        assert_eq!(us.goals, scored + them.own_goals);
        assert_eq!(us.goals as usize, report.goals.iter().filter(|goal| goal.side == side).count());
        assert_eq!(us.goals, them.players.iter().map(|player| player.conceded).sum::<u32>());
        assert_eq!(us.shots_on_target, scored + them.saves);
        assert!(us.assists <= scored);
        for player in &us.players {
            assert!(
                player.shots_on_target <= player.shots && player.passes_completed <= player.passes
            );
            assert!(
                (2.0..=10.0).contains(&player.rating)
                    && (player.minutes > 0.0 || player.distance < 5.0)
            );
        }
        assert_near(us.players.iter().map(|player| player.minutes).sum(), 50.0, 0.1);
        assert_near(us.possession + them.possession, 1.0, 0.002);
    }
    assert_eq!(report.winner, PerSide::new(report.home.goals, report.away.goals).leader());
}

#[test]
fn totals_always_agree_with_the_score() {
    let reports = survey(formats::arena(), 0).play(0..60, |seed| {
        Matchday::unattended(fixture(any_legal_team(seed), any_legal_team(!seed), seed)).play_out()
    });
    reports.iter().for_each(assert_totals_agree);
}

#[test]
fn expected_goals_add_up_to_about_the_goals_scored() {
    let reports = survey(formats::arena(), 0)
        .play(5000..5100, |seed| Matchday::unattended(plain_fixture(seed)).play_out());
    let total = |read: fn(&Report) -> f32| reports.iter().map(read).sum::<f32>();
    let scored = total(|report| report.goals.iter().filter(|goal| !goal.own_goal).count() as f32);
    assert_near(
        total(|report| report.home.expected_goals + report.away.expected_goals) / scored,
        1.0,
        0.15,
    );
}

/// With so few matches a row fails only if its whole interval, doubled, misses the band.
fn assert_plausible(row: &Row) {
    let margin = row.interval[1] - row.interval[0];
    let nearest =
        row.value.clamp(row.band.least.unwrap_or(f64::MIN), row.band.most.unwrap_or(f64::MAX));
    assert!((nearest - row.value).abs() <= margin, "{row:?}");
}

#[test]
fn a_quick_survey_looks_like_football_and_is_fair() {
    let mut rows = Vec::new();
    for table in [Table::Football, Table::Fairness] {
        table
            .measure(&survey(formats::arena(), 60), &mut |row| {
                rows.push(row);
                Ok(())
            })
            .unwrap();
    }
    assert_eq!(rows.len(), 61);
    rows.iter().for_each(assert_plausible);
}

#[test]
fn a_quick_survey_shows_every_slider_moving_its_statistic() {
    let mut rows = Vec::new();
    Table::Sliders
        .measure(&survey(formats::arena(), 8), &mut |row| {
            rows.push(row);
            Ok(())
        })
        .unwrap();
    assert_eq!(rows.len(), 12);
    rows.iter().for_each(assert_plausible);
}
