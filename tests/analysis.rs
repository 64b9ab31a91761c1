//! The charts agree with the match's report, and the verdict with its figures.

mod recorded;

use recorded::recorded;
use touchline::model::{PerSide, Side, ticks};
use touchline::replay::Replay;
use touchline::report::{
    Analysis, GoalReport, Heat, Outcome, PlayerReport, Report, SideReport, TICKS_BETWEEN_FRAMES,
    verdict,
};

fn analysed(replay: &Replay) -> Analysis {
    let sizes = PerSide::from_fn(|side| replay.teams()[side].players.len());
    Analysis::new(
        &replay.rules().pitch,
        sizes,
        replay.events(),
        replay.frames_every(TICKS_BETWEEN_FRAMES),
    )
}

#[test]
fn the_charts_of_an_opened_replay_add_up_to_its_report() {
    for seed in 0..6 {
        let replay = Replay::from_bytes(&recorded(seed).to_bytes()).unwrap();
        let (analysis, report) = (analysed(&replay), replay.report().unwrap());
        for side in Side::BOTH {
            let (us, them) = (report.side(side), report.side(side.other()));
            let shots = |outcome| {
                analysis.shots_of(side).filter(|shot| shot.outcome == outcome).count() as u32
            };
            assert_eq!(analysis.shots_of(side).count() as u32, us.shots);
            assert_eq!(shots(Outcome::Goal), us.goals - them.own_goals);
            assert!(
                shots(Outcome::Saved) <= them.saves
                    && shots(Outcome::Saved) + us.goals >= them.saves
            );
            let worth: f32 = analysis.shots_of(side).map(|shot| shot.expected_goals).sum();
            assert!((worth - us.expected_goals).abs() < 0.06);
            assert_eq!(
                analysis.links[side].iter().map(|link| link.passes).sum::<u32>(),
                us.passes_completed
            );
        }
    }
}

#[test]
fn both_sides_attack_to_the_right_in_both_halves() {
    let analysis = analysed(&recorded(1));
    for side in Side::BOTH {
        let in_goal = analysis.players[side]
            .iter()
            .fold(Heat::default(), |sum, trail| sum.plus(&trail.heat_in_goal));
        assert!(in_goal.warmth().iter().all(|(at, warmth)| *warmth < 0.2 || at.x < -0.3));
    }
    let upfield = analysis.shots.iter().filter(|shot| shot.at.x > 0.0).count();
    assert!(upfield * 10 > analysis.shots.len() * 8);
}

/// Reds at home to Blues, with a goal each minute for the sides given, and even chances.
fn report_of(goals: &[Side]) -> Report {
    let score =
        PerSide::from_fn(|side| goals.iter().filter(|&&scorer| scorer == side).count() as u32);
    let side = |side, name: &str| SideReport {
        name: name.to_owned(),
        goals: score[side],
        shots: 6,
        expected_goals: 2.0,
        ..SideReport::default()
    };
    let goal = |(minute, &side): (u32, &Side)| GoalReport {
        side,
        clock: minute * ticks(60.0),
        scorer: "Ada".to_owned(),
        assist: None,
        own_goal: false,
    };
    Report {
        winner: score.leader(),
        goals: (1..).zip(goals).map(goal).collect(),
        home: side(Side::Home, "Reds"),
        away: side(Side::Away, "Blues"),
        ..recorded(0).report().unwrap().clone()
    }
}

fn verdict_on(report: &Report, is_over: bool) -> Vec<String> {
    verdict(report, &Analysis::default(), is_over)
}

#[test]
fn the_verdict_opens_with_the_result() {
    use Side::{Away, Home};
    for (goals, is_over, opening) in [
        (&[][..], true, "Neither side could score."),
        (&[], false, "Neither side has scored yet."),
        (&[Home, Away], true, "A goal by Ada at 02:00 made it 1–1."),
        (&[Away], false, "Blues lead 1–0."),
        (&[Home, Home, Away], true, "Reds won 2–1."),
        (
            &[Away, Away, Home, Home, Home],
            true,
            "Reds won 3–2 from 2 goals down. A goal by Ada at 05:00 settled it.",
        ),
    ] {
        assert_eq!(verdict_on(&report_of(goals), is_over)[0], opening);
    }
    let shoot_out = Report {
        winner: Some(Away),
        shoot_out: Some(PerSide::new(2, 3)),
        ..report_of(&[Home, Away])
    };
    assert_eq!(verdict_on(&shoot_out, true)[0], "Blues won 3–2 on penalties after a 1–1 draw.");
    assert_eq!(verdict_on(&shoot_out, false)[0], "Blues lead 3–2 on penalties after a 1–1 draw.");
}

#[test]
fn the_verdict_gives_only_reasons_that_the_figures_bear_out() {
    let mut report = report_of(&[Side::Home, Side::Away, Side::Away]);
    assert_eq!(
        verdict_on(&report, true)[1..],
        ["There was little between the chances: 2.0 expected goals for Reds and 2.0 for Blues."]
    );

    (report.home.shots, report.home.expected_goals) = (14, 3.6);
    report.away.players = vec![PlayerReport {
        name: "Bo".to_owned(),
        saves: 8,
        conceded: 1,
        ..PlayerReport::default()
    }];
    assert_eq!(
        verdict_on(&report, true)[1..],
        [
            "Yet Reds made the better chances: 14 shots worth 3.6 expected goals, against 6 worth 2.0.",
            "Reds were wasteful, with 1 goal from chances worth 3.6.",
            "Bo stood firm for Blues: he made 8 saves and let in 1 goal.",
        ]
    );
}
