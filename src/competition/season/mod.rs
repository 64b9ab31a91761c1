//! A league or a cup that is played week by week, with one club that the user coaches.
//!
//! A week is a round of fixtures. Fixtures are played in order and go by their numbers, from 0.

mod clubs;
mod practice;
mod results;
mod terms;

use std::ops::Range;
use std::sync::Arc;

pub use clubs::Club;
pub use practice::Sparring;
pub use results::{Scoreline, Tally, TopScorer};
pub use terms::{Kind, Plan, Terms, Unfit};

use super::{Competition, Cup, Field, Fixture, League, Played, Row, Seeding};
use crate::jobs::{Entrant, Pairing};
use crate::model::{Experience, PerSide, Rules, Team};

#[derive(Clone)]
pub struct Season {
    pub name: String,
    pub sparring: Sparring,
    seed: u64,
    rules: Arc<Rules>,
    terms: Terms,
    /// In a cup, the top seed first.
    clubs: Vec<Club>,
    own: usize,
    results: Vec<Scoreline>,
    draw: Draw,
    fixtures: Vec<Fixture>,
}

#[derive(Clone)]
enum Draw {
    League(League),
    Cup(Cup),
}

impl Draw {
    fn fixtures(&self) -> Vec<Fixture> {
        match self {
            Draw::League(league) => league.fixtures(),
            Draw::Cup(cup) => cup.fixtures(),
        }
    }
}

impl Season {
    /// Makes the draw. `seeding` is for a cup: a league's order of fixtures always comes by lot.
    pub fn draw(mut plan: Plan, seeding: Seeding) -> Result<Season, Unfit> {
        plan.check()?;
        let seeding = if plan.terms.kind == Kind::Cup { seeding } else { Seeding::Lot };
        let seeds = Cup::new(plan.field(), seeding).seeds().to_vec();
        plan.own = seeds.iter().position(|&club| club == plan.own).expect("all are seeded");
        plan.teams = seeds.iter().map(|&club| plan.teams[club].clone()).collect();
        Season::as_drawn(plan)
    }

    /// With the teams in the order that a draw has put them in.
    pub fn as_drawn(plan: Plan) -> Result<Season, Unfit> {
        plan.check()?;
        let field: Field = plan.field();
        let Plan { name, seed, rules, terms, teams, own } = plan;
        let draw = match terms.kind {
            Kind::League(points) => Draw::League(League::new(field, points)),
            Kind::Cup => Draw::Cup(Cup::new(field, Seeding::Ratings(vec![0.0; teams.len()]))),
        };
        let (clubs, fixtures) = (teams.into_iter().map(Club::new).collect(), draw.fixtures());
        let (sparring, results) = Default::default();
        Ok(Season { name, sparring, seed, rules, terms, clubs, own, results, draw, fixtures })
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn clubs(&self) -> &[Club] {
        &self.clubs
    }

    pub fn team(&self, club: usize) -> &Arc<Team> {
        &self.clubs[club].team
    }

    /// The club that the user coaches.
    pub fn own(&self) -> usize {
        self.own
    }

    /// A second final appears only once it is needed.
    pub fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
    }

    /// Of the first so many fixtures.
    pub fn results(&self) -> &[Scoreline] {
        &self.results
    }

    pub fn is_over(&self) -> bool {
        self.results.len() == self.fixtures.len()
    }

    /// The numbers of each week's fixtures.
    pub fn weeks(&self) -> Vec<Range<usize>> {
        let mut next = 0;
        let rounds = self.fixtures.chunk_by(|a, b| a.stage == b.stage).map(<[_]>::len);
        rounds
            .map(|count| {
                next..{
                    next += count;
                    next
                }
            })
            .collect()
    }

    /// The week of a fixture, from 0, and the numbers of all the fixtures in it.
    pub fn week_of(&self, number: usize) -> Option<(usize, Range<usize>)> {
        self.weeks().into_iter().enumerate().find(|(_, week)| week.contains(&number))
    }

    /// The club's first fixture that has no result, if it is sure of one.
    pub fn next_for(&self, club: usize) -> Option<usize> {
        let mut numbers = self.results.len()..self.fixtures.len();
        numbers.find(|&number| self.fixtures[number].side_of(club).is_some())
    }

    /// A cup has none.
    pub fn table(&self) -> Option<Vec<Row>> {
        match &self.draw {
            Draw::League(league) => Some(league.table()),
            Draw::Cup(_) => None,
        }
    }

    /// Where each club has finished, or `None` while that is open. Several may share a place.
    pub fn places(&self) -> Vec<Option<usize>> {
        if let Draw::Cup(cup) = &self.draw {
            return cup.places();
        }
        let mut places = vec![None; self.clubs.len()];
        for row in self.table().into_iter().flatten().filter(|_| self.is_over()) {
            places[row.team] = Some(row.place);
        }
        places
    }

    /// Nobody until it is over, and more than one if nothing parts them in a league.
    pub fn champions(&self) -> Vec<usize> {
        let places = self.places();
        (0..places.len()).filter(|&club| places[club] == Some(1)).collect()
    }

    /// `None` until both its teams are known.
    pub fn pairing(&self, number: usize, experience: PerSide<Experience>) -> Option<Pairing> {
        let (teams, experience) =
            (self.fixtures.get(number)?.both_teams()?, experience.map(Arc::new));
        let entrant = |side| Entrant {
            team: self.team(teams[side]).clone(),
            experience: experience[side].clone(),
        };
        Some(Pairing {
            rules: self.rules.clone(),
            format: self.terms.format(),
            sides: PerSide::from_fn(entrant),
            seed: self.seed_of(number),
        })
    }

    fn seed_of(&self, number: usize) -> u64 {
        self.seed.wrapping_add(number as u64)
    }

    /// Takes the result of the next fixture.
    pub fn enter(&mut self, result: Scoreline) -> Result<(), Unfit> {
        let (number, winner) = (self.results.len(), result.winner());
        let fixture =
            self.fixtures.get(number).filter(|next| next.both_teams() == Some(result.teams));
        let is_settled = winner.is_some() || self.terms.kind != Kind::Cup;
        let stage = fixture.filter(|_| is_settled).ok_or(Unfit::Result(number + 1))?.stage;
        let Scoreline { teams, goals, shoot_out, .. } = result;
        let (seed, goals) = (self.seed_of(number), goals.map(u32::from));
        let played = Played { stage, seed, teams, goals, shoot_out, winner, forfeit: None };
        match &mut self.draw {
            Draw::League(league) => league.ledger.results.push(played),
            Draw::Cup(cup) => {
                cup.ledger.results.push(played);
                self.fixtures = cup.fixtures();
            }
        }
        self.results.push(result);
        Ok(())
    }
}
