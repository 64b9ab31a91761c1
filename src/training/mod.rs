//! Training: many practice matches, and what a coach can tell from a player's career.
//!
//! Matches are played in rounds. All in a round start from the same tables, and their evidence is
//! added in seed order, so it makes no difference who plays them, or how many at once.

mod curve;
mod profile;
mod prospect;

use std::sync::Arc;

use crate::matchday::Matchday;
use crate::model::{Experience, PerSide, Rules, Scene, Side, Team};
pub use curve::{Curve, Stretch};
pub use profile::{Profile, profiles};
pub use prospect::{Prospect, prospects};

/// Matches in a round.
pub const ROUND: u64 = 4;

/// Who is to be trained, and how.
#[derive(Clone, Debug)]
pub struct Programme {
    pub rules: Arc<Rules>,
    pub team: Arc<Team>,
    /// Met in turn, each with no experience. There must be at least one.
    pub opponents: Vec<Arc<Team>>,
    pub matches: u64,
    /// Match `i` uses this seed plus `i`.
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct Training {
    programme: Programme,
    experience: Experience,
    curve: Curve,
}

/// What one practice match gave.
#[derive(Clone, Debug)]
pub struct Drill {
    pub evidence: Experience,
    /// The trained side's come first.
    pub goals: PerSide<u32>,
    pub expected_goals: PerSide<f32>,
}

impl Drill {
    /// Plays what is left of a practice match.
    pub fn play_out(mut matchday: Matchday) -> Drill {
        let report = matchday.play_out();
        Drill {
            evidence: matchday.evidence(Side::Home),
            goals: PerSide::from_fn(|side| report.side(side).goals),
            expected_goals: PerSide::from_fn(|side| report.side(side).expected_goals),
        }
    }
}

impl Training {
    pub fn new(programme: Programme, experience: Experience) -> Training {
        assert!(!programme.opponents.is_empty(), "training needs an opponent");
        Training { curve: Curve::new(programme.matches), programme, experience }
    }

    /// The next round's matches at their kick-offs, or none once all are played.
    ///
    /// Play them anywhere, at once or bit by bit, and give their drills to `learn` in this order.
    pub fn next_round(&self) -> Vec<Matchday> {
        let Programme { rules, team, opponents, matches, seed } = &self.programme;
        let kick_off = |number: u64| {
            let opponent = &opponents[(number % opponents.len() as u64) as usize];
            let teams = PerSide::new(team.clone(), opponent.clone());
            let mut scene = Scene::kick_off(rules.clone(), teams, seed.wrapping_add(number));
            scene.experience[Side::Home] = self.experience.clone();
            scene.practising[Side::Home] = true;
            Matchday::unattended(scene)
        };
        (self.played()..*matches).take(ROUND as usize).map(kick_off).collect()
    }

    pub fn learn(&mut self, drill: &Drill) {
        self.experience.absorb(&drill.evidence);
        self.curve.add(drill);
    }

    /// Plays every match that is left, on this thread.
    pub fn finish(mut self) -> Experience {
        while !self.is_over() {
            for matchday in self.next_round() {
                self.learn(&Drill::play_out(matchday));
            }
        }
        self.experience
    }

    pub fn played(&self) -> u64 {
        self.curve.matches()
    }

    pub fn is_over(&self) -> bool {
        self.played() >= self.programme.matches
    }

    pub fn programme(&self) -> &Programme {
        &self.programme
    }

    pub fn experience(&self) -> &Experience {
        &self.experience
    }

    pub fn curve(&self) -> &Curve {
        &self.curve
    }
}
