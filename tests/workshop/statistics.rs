//! What `compare` and `tune` claim, tried where the truth is known: on made-up results.
//!
//! Run with `--nocapture` to see the rates.

use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use touchline::jobs::{Entrant, Format, Job};
use touchline::model::{Attributes, Dice, Formation, Order, Plan, Side, Slider, Team, bell};
use touchline::report::Report;
use touchline::tuning::{Comparison, Gauntlet, Setup, Tuner, Verdict};

use crate::made_up::{self, arena, report};

fn gauntlet(seed: u64) -> Gauntlet {
    let opponents = vec![Entrant::fresh(Team::plain("Rivals"))];
    Gauntlet { rules: arena(), format: Format::Full, opponents, seed }
}

/// The share of 1,000 comparisons that find any difference. Each version wins the given share of its
/// decided matches, and one match in six is drawn. On `shared` of the seeds all have the same luck.
fn share_found(shares: &[f64], seeds: u64, shared: f64) -> f64 {
    const RUNS: u32 = 1000;
    let (gauntlet, mut dice) = (gauntlet(0), Dice::seed_from_u64(1));
    let versions = vec![Entrant::fresh(Team::plain("Version")); shares.len()];
    let finds = |_: &u32| {
        let mut comparison =
            Comparison::new(gauntlet.clone(), versions.clone(), seeds).stopping_early();
        let (mut shares_in_turn, mut luck) = (shares.iter().enumerate().cycle(), (0.0, false));
        made_up::run(&mut comparison, 4, |pairing| {
            let (version, &share) = shares_in_turn.next().unwrap();
            if version == 0 || !dice.random_bool(shared) {
                luck = (dice.random(), dice.random_ratio(1, 6));
            }
            let goals = if luck.1 {
                [1, 1]
            } else if luck.0 < share {
                [2, 1]
            } else {
                [1, 2]
            };
            report(pairing.seed, goals)
        });
        (1..shares.len()).any(|v| comparison.difference(v).verdict() != Verdict::NoClearDifference)
    };
    let found = (0..RUNS).filter(finds).count() as f64 / f64::from(RUNS);
    println!("{shares:?} on {seeds} seeds, {shared} of their luck shared: found in {found}");
    found
}

#[test]
fn a_difference_of_ten_points_is_found_four_times_in_five() {
    assert!(share_found(&[0.45, 0.55], Comparison::USUAL_SEEDS, 0.0) >= 0.8);
}

#[test]
fn equals_are_told_apart_about_one_time_in_twenty() {
    let usual = Comparison::USUAL_SEEDS;
    let cases: [(&[f64], _, _); _] = [
        (&[0.5; 2], usual, 0.0),
        (&[0.5; 2], 240, 0.7),
        (&[0.9; 2], 100, 0.0),
        (&[0.5; 2], 20, 0.0),
        (&[0.5; 2], 6, 0.0),
        (&[0.5; 2], 1, 0.0),
        (&[0.5; 6], 100, 0.0),
    ];
    for (shares, seeds, shared) in cases {
        // Two standard errors above 0.05, for 1,000 runs.
        assert!(share_found(shares, seeds, shared) <= 0.064);
    }
}

#[test]
fn a_plain_answer_comes_early_with_only_the_statistics_that_moved() {
    let versions = ["Poor", "Good"].map(|name| Entrant::fresh(Team::plain(name))).into();
    let mut comparison = Comparison::new(gauntlet(0), versions, 720).stopping_early();
    let mut dice = Dice::seed_from_u64(1);
    made_up::run(&mut comparison, 1000, |pairing| {
        let most = if pairing.sides[Side::Home].team.name == "Good" { 9 } else { 3 };
        report(pairing.seed, [dice.random_range(0..most), dice.random_range(0..5)])
    });
    assert_eq!((comparison.seeds_played(), comparison.is_over()), (120, true));
    assert_eq!(comparison.difference(1).verdict(), Verdict::Better);
    let moved: Vec<_> = comparison.movements(1).iter().map(|moved| moved.statistic).collect();
    assert_eq!(moved, ["Goals"]);
}

/// A made-up game, in which each slider has a best level of its own.
struct World {
    peaks: Vec<f32>,
    steepness: f32,
}

impl World {
    /// The home side's edge in goals. It is no polynomial, as the real one is none.
    fn edge(&self, team: &Team) -> f32 {
        let miss = |(&slider, peak): (&Slider, f32)| {
            (f32::from(team.tactics[slider]) - peak).abs() / 100.0
        };
        let misses: f32 = Slider::VARIANTS.iter().zip(self.peaks.iter().copied()).map(miss).sum();
        let shape = f32::from(team.formation.name() == Some("3-1"));
        self.steepness * (1.2 - misses + 0.3 * shape + 0.3 * f32::from(team.starters.contains(&6)))
    }

    /// As noisy as real matches, which have seven goals.
    fn play(&self, team: &Team, seed: u64) -> Report {
        let (mut dice, edge) = (Dice::seed_from_u64(seed), self.edge(team));
        let chances = [edge, -edge].map(|edge| (3.5 + edge / 2.0 + bell(&mut dice)).max(0.0));
        let goals =
            chances.map(|worth| (0..20).filter(|_| dice.random::<f32>() < worth / 20.0).count());
        let mut report = report(seed, goals.map(|goals| goals as u32));
        [report.home.expected_goals, report.away.expected_goals] = chances;
        report
    }

    fn win_share(&self, team: &Team) -> f32 {
        let winners: Vec<Side> =
            (0..4000).filter_map(|seed| self.play(team, !seed).winner).collect();
        winners.iter().filter(|&&side| side == Side::Home).count() as f32 / winners.len() as f32
    }

    fn tune(&self, team: &Team, seed: u64, budget: u64, ahead: usize) -> Tuner {
        let mut tuner = Tuner::new(gauntlet(seed), Entrant::fresh(team.clone()), budget);
        let mut seeds = Vec::new();
        made_up::run(&mut tuner, ahead, |pairing| {
            seeds.push(pairing.seed);
            self.play(&pairing.sides[Side::Home].team, pairing.seed ^ (seeds.len() as u64) << 32)
        });
        let (searched, tried) = seeds.split_at(tuner.searched() as usize);
        assert!(tuner.is_over() && seeds.len() as u64 == tuner.progress().played);
        assert!(seeds.len() as u64 <= budget && tried.iter().all(|seed| !searched.contains(seed)));
        tuner
    }
}

fn is_confirmed(tuner: &Tuner) -> bool {
    tuner.trial().is_some_and(|trial| trial.difference(1).verdict() == Verdict::Better)
}

#[test]
fn the_search_finds_most_of_what_there_is_to_gain() {
    let (plain, mut dice) = (Team::plain("Plain"), Dice::seed_from_u64(1));
    let (mut gained, mut possible, mut confirmed) = (0.0, 0.0, 0);
    for run in 0..10 {
        let peaks = Slider::VARIANTS.iter().map(|_| dice.random_range(5.0..100.0)).collect();
        let world = World { peaks, steepness: 0.7 };
        let mut best = Team { starters: [0, 1, 2, 3, 6], ..plain.clone() };
        best.formation = Formation::named("3-1").unwrap();
        Slider::VARIANTS.iter().zip(&world.peaks).for_each(|(&s, &at)| best.tactics[s] = at as u8);

        let tuner = world.tune(&plain, 10_000 * run, 3000, 16);
        let [before, after, most] = [&plain, &tuner.tuned(), &best].map(|t| world.win_share(t));
        println!("from {before:.3} to {after:.3}, of a possible {most:.3}");
        gained += 10.0 * (after - before);
        possible += 10.0 * (most - before);
        confirmed += u32::from(is_confirmed(&tuner));
    }
    println!("{gained:.1} points of a possible {possible:.1}, confirmed in {confirmed} of 10");
    assert!(gained >= 12.0 && gained >= 0.6 * possible && confirmed >= 8);
}

#[test]
fn where_nothing_matters_a_gain_is_seldom_confirmed() {
    let (world, plain) = (World { peaks: Vec::new(), steepness: 0.0 }, Team::plain("Plain"));
    let confirmed = (0..40).filter(|run| is_confirmed(&world.tune(&plain, 1000 * run, 240, 16)));
    assert!(confirmed.count() <= 4);
}

#[test]
fn the_search_keeps_to_what_a_coach_may_change_on_any_number_of_threads() {
    let mut team = Team::plain("Planned");
    team.players[5].attributes = Attributes::all(90);
    team.plans =
        vec![Plan { when: <_>::default(), orders: vec![Order::Substitute { off: 4, on: 6 }] }];
    let world = World { peaks: vec![90.0; 6], steepness: 3.0 };
    let tuned = world.tune(&team, 1, 400, 1).tuned();
    assert_eq!(tuned, world.tune(&team, 1, 400, 100).tuned());
    assert!(tuned != team && Setup::of(&team).given_to(&tuned) == team);
    assert!(tuned.starters[4] == 4 && !tuned.starters.contains(&6));
    assert!([0, 7].contains(&tuned.starters[0]));
}
