//! Is learning real? Trained teams against untrained twins, and against one club in particular.

use std::io;
use std::sync::Arc;

use rayon::prelude::*;
use strum::VariantArray;

use super::survey::{Band, Row, Survey};
use super::teams::Stock;
use super::{Sink, coaching, football};
use crate::model::{Experience, PerSide, Scene, Slider, Team};
use crate::training::{Programme, Training};

/// Two trainings of one team end up with different habits, so each row draws on several.
const SHORT: (u64, u64) = (20, 24);
const USUAL: (u64, u64) = (200, 8);
const LONG: (u64, u64) = (2000, 2);

pub fn measure(survey: &Survey, found: Sink) -> io::Result<()> {
    let clubs = &survey.clubs;
    let plain = |_| Team::plain("Plain");
    let trained = |course| Graduates::of(survey, plain, clubs, course);
    let after_200 = trained(USUAL);

    let twin_row = |graduates: &Graduates, name: &str, least| {
        let name = format!("{name}, against an untrained twin");
        survey.share(name, Band::over(least), |seed| graduates.against_twin(seed))
    };
    found(twin_row(&trained(SHORT), "Plain: after 20 matches", 55.0))?;
    found(twin_row(&after_200, "Plain: after 200 matches", 65.0))?;
    let club = |number: u64| clubs[number as usize % clubs.len()].clone();
    found(twin_row(&Graduates::of(survey, club, clubs, SHORT), "Clubs: after 20 matches", 55.0))?;
    found(twin_row(&Graduates::of(survey, club, clubs, USUAL), "Clubs: after 200 matches", 65.0))?;

    found(specialists(survey))?;

    let after_2000 = trained(LONG);
    let name = "Plain: after 2,000 matches, points better than after 200".to_owned();
    found(survey.lead(name, Band::over(-3.0), |seed| {
        [&after_2000, &after_200].map(|graduates| graduates.against_twin(seed))
    }))?;

    let teams = |seed| Stock::Plain.twins(seed, |team, twin| team.learning = twin == 0);
    let name = "Plain: untrained, against a twin that does not learn".to_owned();
    found(survey.win_share(name, Band::over(48.0), teams))?;

    for &slider in Slider::VARIANTS {
        found(coaching::slider_row(survey, "After 200", slider, |seed| {
            after_200.against_twin(seed)
        }))?;
    }
    let both_trained = |seed: u64| {
        let mut scene = after_2000.against_twin(seed);
        scene.experience =
            PerSide::new(after_2000.pick(seed).1.clone(), after_2000.pick(seed + 1).1.clone());
        scene
    };
    football::looks_like_football(survey, "Both after 2,000", both_trained)
        .into_iter()
        .try_for_each(found)
}

/// Plays each of the two least alike clubs with a team trained against it, and with one trained
/// against the other.
fn specialists(survey: &Survey) -> Row {
    let unlikeness = |pair: &[usize; 2]| -> u32 {
        let [one, other] = pair.map(|club| survey.clubs[club].tactics);
        Slider::VARIANTS.iter().map(|&slider| u32::from(one[slider].abs_diff(other[slider]))).sum()
    };
    let pair = survey.pairings().into_iter().max_by_key(unlikeness).expect("two clubs");
    let [one, other] = pair.map(|club| &survey.clubs[club]);
    let graduates = [one, other].map(|club| {
        Graduates::of(survey, |_| Team::plain("Plain"), std::slice::from_ref(club), USUAL)
    });
    let name = format!(
        "Plain: playing {} or {}, points better if trained against that one",
        one.name, other.name
    );
    survey.lead(name, Band::over(5.0), |seed| {
        let club = (seed % 2) as usize;
        [club, 1 - club]
            .map(|trained| graduates[trained].against([one, other][club], seed / 2, seed))
    })
}

/// Teams that have each been through the same course, on seeds of their own.
struct Graduates<'a> {
    survey: &'a Survey,
    teams: Vec<(Team, Experience)>,
}

impl<'a> Graduates<'a> {
    fn of(
        survey: &'a Survey,
        team: impl Fn(u64) -> Team + Sync,
        opponents: &[Team],
        (matches, count): (u64, u64),
    ) -> Graduates<'a> {
        let train = |number: u64| {
            let programme = Programme {
                rules: survey.rules.clone(),
                team: Arc::new(team(number)),
                opponents: opponents.iter().cloned().map(Arc::new).collect(),
                // A quick survey trains as briefly as it measures.
                matches: matches.min(survey.most_matches),
                // Below the seeds of the matches that are measured.
                seed: survey.first_seed.wrapping_sub((number + 1) * matches),
            };
            (team(number), Training::new(programme, Experience::default()).finish())
        };
        Graduates { survey, teams: (0..count).into_par_iter().map(train).collect() }
    }

    fn pick(&self, number: u64) -> &(Team, Experience) {
        &self.teams[(number % self.teams.len() as u64) as usize]
    }

    fn against(&self, opponent: &Team, number: u64, seed: u64) -> Scene {
        let (team, experience) = self.pick(number).clone();
        let scene = self.survey.scene([team, opponent.clone()], seed);
        Scene { experience: PerSide::new(experience, Experience::default()), ..scene }
    }

    fn against_twin(&self, seed: u64) -> Scene {
        self.against(&self.pick(seed).0, seed, seed)
    }
}
