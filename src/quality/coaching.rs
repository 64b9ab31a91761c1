//! Does coaching matter? Every attribute and slider counts, and no tactic beats all others.

use std::io;
use std::sync::Arc;

use strum::VariantArray;

use super::Sink;
use super::survey::{Band, Ratio, Row, Survey};
use super::teams::Stock;
use crate::matchday::Matchday;
use crate::model::{Attribute, Scene, Side, Slider, Team};
use crate::report::Style;

/// Matches against each club to find the likeliest one for a row, which is then played afresh.
const SCOUTING_MATCHES: u64 = 150;

pub fn attributes(survey: &Survey, found: Sink) -> io::Result<()> {
    for stock in Stock::BOTH {
        for &attribute in Attribute::VARIANTS {
            let set = |team: &mut Team, twin: usize| {
                team.players
                    .iter_mut()
                    .for_each(|player| player.attributes[attribute] = [80, 20][twin]);
            };
            let name = stock.label(&format!("{attribute} 80 against 20"));
            found(
                survey.win_share(name, Band::between(56.0, 90.0), |seed| stock.twins(seed, set)),
            )?;
        }
        let teams = |seed| stock.twins(seed, |team, twin| team.auto_subs = twin == 0);
        found(survey.win_share(stock.label("auto_subs on against off"), Band::over(55.0), teams))?;
    }
    Ok(())
}

/// The statistic that a slider is meant to move, and whether raising the slider raises it.
fn statistic(slider: Slider) -> (&'static str, fn(&Style) -> f32, bool) {
    match slider {
        Slider::Pressing => ("pressing_distance", |style| style.pressing_distance, false),
        Slider::Line => ("defensive_line", |style| style.defensive_line, true),
        Slider::Width => ("attacking_width", |style| style.attacking_width, true),
        Slider::Tempo => ("passes_a_minute", |style| style.passes_a_minute, true),
        Slider::Directness => ("pass_progress", |style| style.pass_progress, true),
        Slider::ShootOnSight => ("shot_distance", |style| style.shot_distance, true),
    }
}

pub fn sliders(survey: &Survey, found: Sink) -> io::Result<()> {
    for stock in Stock::BOTH {
        for &slider in Slider::VARIANTS {
            let twins =
                |seed| survey.scene(stock.twins(seed, |team, _| team.tactics[slider] = 50), seed);
            found(slider_row(survey, &stock.to_string(), slider, twins))?;
        }
    }
    Ok(())
}

/// How far the home side's slider moves its statistic in these scenes.
pub fn slider_row(
    survey: &Survey,
    label: &str,
    slider: Slider,
    scene: impl Fn(u64) -> Scene + Sync,
) -> Row {
    let (statistic, read, rises) = statistic(slider);
    let change = |seed| -> Ratio {
        let [low, high] = [10, 90].map(|level| {
            let mut scene = scene(seed);
            let squad = &mut scene.squads[Side::Home];
            squad.tactics[slider] = level;
            Arc::make_mut(&mut squad.team).tactics[slider] = level;
            f64::from(read(&Matchday::unattended(scene).play_out().home.style))
        });
        (high - low, low)
    };
    let name = format!("{label}: {slider} from 10 to 90 changes {statistic} by");
    let band = if rises { Band::over(20.0) } else { Band::under(-20.0) };
    survey.settle(change, |changes| vec![Row::new(name.clone(), band, true, changes)]).remove(0)
}

pub fn clubs(survey: &Survey, found: Sink) -> io::Result<()> {
    let on_equal_players = |club: &Team| Team {
        formation: club.formation,
        tactics: club.tactics,
        ..Team::plain(&club.name)
    };
    let clubs: Vec<Team> = survey.clubs.iter().map(on_equal_players).collect();
    for club in &clubs {
        let others: Vec<&Team> = clubs.iter().filter(|other| other.id != club.id).collect();
        let mut by_difficulty = scout(survey, club, &others);
        found(first_that_holds(survey, club, Band::under(45.0), &by_difficulty))?;
        by_difficulty.reverse();
        found(first_that_holds(survey, club, Band::over(55.0), &by_difficulty))?;
        let teams =
            |seed: u64| [club, others[(seed % others.len() as u64) as usize]].map(Team::clone);
        found(survey.win_share(
            format!("{} overall", club.name),
            Band::between(40.0, 60.0),
            teams,
        ))?;
    }
    let clubs: Vec<&Team> = clubs.iter().collect();
    for (&slider, level) in Slider::VARIANTS.iter().flat_map(|slider| [(slider, 1), (slider, 100)])
    {
        let mut extreme = Team::plain(&format!("{slider} {level}"));
        extreme.tactics[slider] = level;
        found(first_that_holds(
            survey,
            &extreme,
            Band::under(55.0),
            &scout(survey, &extreme, &clubs),
        ))?;
    }
    Ok(())
}

/// The opponents, from the hardest for `team` to the easiest, on seeds that no row uses.
fn scout<'a>(survey: &Survey, team: &Team, opponents: &[&'a Team]) -> Vec<&'a Team> {
    let numbers =
        survey.most_matches..survey.most_matches + SCOUTING_MATCHES.min(survey.most_matches);
    let mut ranked = opponents.to_vec();
    ranked.sort_by_cached_key(|&opponent| {
        let margins = survey.play(numbers.clone(), |seed| {
            let report = survey.kick_off([team, opponent].map(Team::clone), seed).play_out();
            i64::from(report.home.goals) - i64::from(report.away.goals)
        });
        margins.into_iter().sum::<i64>()
    });
    ranked
}

/// Tries the opponents from the likeliest on, and gives the row of the first that meets the band.
fn first_that_holds(survey: &Survey, team: &Team, band: Band, opponents: &[&Team]) -> Row {
    let against = |opponent: &Team| {
        survey.win_share(format!("{} against {}", team.name, opponent.name), band, |_| {
            [team, opponent].map(Team::clone)
        })
    };
    let first = against(opponents[0]);
    if first.holds {
        return first;
    }
    opponents[1..].iter().map(|opponent| against(opponent)).find(|row| row.holds).unwrap_or(first)
}
