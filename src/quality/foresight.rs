//! Is the assistant's forecast true to what follows, and does his advice win matches?

use std::io;

use rand::{RngExt, SeedableRng};

use super::Sink;
use super::survey::{Band, Ratio, Row, Survey, won_at_home};
use super::teams::Stock;
use crate::foresight::{Foresight, LOOK_INTERVAL};
use crate::matchday::Matchday;
use crate::model::{Dice, PerSide, Period, Side};
use crate::tuning::Setup;

const MOMENTS: u64 = 2000;
const BANDS: usize = 10;
/// Each takes as long as a thousand plain matches.
const ADVISED_MATCHES: u64 = 160;
/// Plain matches for each pairing of tactics, to find those that are beaten.
const SCOUTED_MATCHES: u64 = 60;

/// The chance that he gave the home side, and whether it won.
type Forecast = (f64, f64);

pub fn forecasts(survey: &Survey, found: Sink) -> io::Result<()> {
    let forecasts = survey.play(0..MOMENTS.min(survey.most_matches), |seed| forecast(survey, seed));
    let squared_miss = |chance: f64, won: f64| (chance - won) * (chance - won);
    let usual = forecasts.iter().map(|&(_, won)| won).sum::<f64>() / forecasts.len() as f64;
    let gained = |&(chance, won): &Forecast| -> Ratio {
        (squared_miss(usual, won) - squared_miss(chance, won), squared_miss(usual, won))
    };
    let gains: Vec<Ratio> = forecasts.iter().map(gained).collect();
    found(Row::new(
        "Brier score, below a constant guess's".into(),
        Band::over(25.0),
        true,
        &gains,
    ))?;

    let mut bands = [(0.0, 0.0); BANDS];
    for (chance, won) in &forecasts {
        let (miss, count) = &mut bands[((chance * BANDS as f64) as usize).min(BANDS - 1)];
        (*miss, *count) = (*miss + chance - won, *count + 1.0);
    }
    let misses =
        bands.map(|(miss, count)| (100.0 * (miss / f64::max(count, 1.0)).abs(), count.min(1.0)));
    let name = "Points between a 10-point band's chance and its wins, on average".to_owned();
    let row = Row::new(name, Band::under(4.0), false, &misses);
    found(Row { matches: forecasts.len() as u64, ..row })
}

/// From a single look, with nothing seen before: the least that he ever goes by.
fn forecast(survey: &Survey, seed: u64) -> Forecast {
    let (mut dice, pairings) = (Dice::seed_from_u64(!seed), survey.pairings());
    let clubs = pairings[seed as usize % pairings.len()].map(|club| survey.clubs[club].clone());
    let teams = if dice.random() { clubs } else { [seed, !seed].map(super::ordinary_team) };
    let mut matchday = survey.kick_off(teams, seed);
    let moment = dice.random_range(0..survey.rules.laws.clock_at_end_of(Period::SecondHalf));
    while matchday.game().state().clock < moment {
        matchday.step();
    }
    let findings = Foresight::new(matchday.clone(), PerSide::default()).finish();
    let odds = findings.rates.unwrap_or_default().odds_now(&matchday);
    (odds.win[Side::Home].into(), won_at_home(&matchday.play_out()).0)
}

/// Plain players start with each club's tactics, against those that beat them most.
pub fn advice(survey: &Survey, found: Sink) -> io::Result<()> {
    let team = |club: usize| Setup::of(&survey.clubs[club]);
    let kick_off = |clubs: [usize; 2], seed| {
        let teams = Stock::Plain.twins(seed, |plain, twin| {
            *plain = Setup { starters: plain.starters, ..team(clubs[twin]) }.given_to(plain)
        });
        survey.kick_off(teams, seed)
    };
    let wins = |clubs: &[usize; 2]| {
        // On seeds of their own, or the plain assistant would be judged on his unluckiest.
        let play = |seed: u64| won_at_home(&kick_off(*clubs, !seed).play_out()).0 as u32;
        survey.play(0..SCOUTED_MATCHES.min(survey.most_matches), play).iter().sum::<u32>()
    };
    let worst = |club| survey.pairings().into_iter().filter(|it| it[0] == club).min_by_key(wins);
    let beaten: Vec<_> = (0..survey.clubs.len()).filter_map(worst).collect();
    let fixture = |seed: u64| kick_off(beaten[seed as usize % beaten.len()], seed);

    let matches = ADVISED_MATCHES.min(survey.most_matches);
    let advised = survey.play(0..matches, |seed| follow_advice(fixture(seed)));
    let plain = survey.play(0..10 * matches, |seed| won_at_home(&fixture(seed).play_out()));
    let name = "From beaten tactics, points better than under the plain assistant".to_owned();
    found(Row::lead(name, Band::over(10.0), [&advised, &plain]))
}

/// The advice comes 15 s after the moment that was studied, about as it does on a desktop.
fn follow_advice(mut matchday: Matchday) -> Ratio {
    let mut foresight = Foresight::new(matchday.clone(), PerSide::new(true, false));
    while !matchday.game().is_over() {
        let findings = foresight.finish();
        (0..3 * LOOK_INTERVAL).for_each(|_| matchday.step());
        let advice = findings.advice(&matchday, Side::Home);
        for order in advice.into_iter().flat_map(|advice| advice.orders) {
            matchday.order(Side::Home, order).expect("he has checked it");
        }
        foresight.look(matchday.clone());
    }
    won_at_home(&matchday.report())
}
