//! Seeking the changes that would help one side most, and then putting them to the test.

use std::sync::Arc;

use rand::{Rng, SeedableRng};

use super::future::{Future, Outcome};
use super::odds::{Haul, Rates};
use super::tip::{Tip, Verdict, order_for};
use crate::matchday::Matchday;
use crate::model::{Dice, PerSide, Side};
use crate::tuning::{Change, Search, Setting, Setup};

/// Futures with a random setup, and then with one that looks promising.
const AT_RANDOM: u32 = 96;
const SEARCHED: u32 = 256;
/// The search flatters what it picks, so that is tested afresh: in rounds of this many futures,
/// half of them with the changes.
const ROUND: u32 = 64;
const MOST_ROUNDS: u32 = 3;
/// The standard errors by which a gain is clear.
const CLEAR: f32 = 2.0;
/// A coach can take in no more at once.
const MOST_CHANGES: usize = 4;

pub struct Study {
    pub side: Side,
    present: Matchday,
    dice: Dice,
    search: Search,
    played: u32,
    playing: Option<(Future, Setup)>,
    changes: Vec<Change>,
    /// The test's futures: without the changes, and with them.
    trials: [Trial; 2],
}

#[derive(Default)]
struct Trial {
    haul: Haul,
    margins: Vec<f32>,
}

impl Study {
    pub fn new(present: Matchday, side: Side, seed: u64) -> Study {
        let (squad, mut dice) = (present.game().squad(side), Dice::seed_from_u64(seed));
        let team = Arc::new(Setup::on_the_pitch(squad).given_to(&squad.team));
        let search = Search::new(team, 1, dice.next_u64());
        let (played, playing, changes, trials) = Default::default();
        Study { side, present, dice, search, played, playing, changes, trials }
    }

    /// Plays at most this many ticks. At the end there is a verdict.
    pub fn work(&mut self, ticks: u32) -> Option<Verdict> {
        if self.playing.is_none() {
            self.playing = Some(self.next_future());
        }
        let (future, setup) = self.playing.as_mut()?;
        let (outcome, setup) = (future.play(ticks)?, *setup);
        self.playing = None;
        self.take(setup, &outcome);
        self.verdict()
    }

    pub fn progress(&self) -> f32 {
        self.played as f32 / (SEARCHED + MOST_ROUNDS * ROUND) as f32
    }

    fn next_future(&mut self) -> (Future, Setup) {
        let now = Setup::on_the_pitch(self.present.game().squad(self.side));
        let setup = match self.played {
            ..AT_RANDOM => self.search.at_random(),
            AT_RANDOM..SEARCHED => self.search.promising(&self.search.belief()),
            played if played % 2 == 0 => now,
            _ => self.changes.iter().map(|change| change.to).fold(now, Setup::with),
        };
        let changed = now.settings().zip(setup.settings()).filter(|(from, to)| from != to);
        let orders = changed.map(|(from, to)| order_for(from, to));
        (Future::new(&self.present, self.dice.next_u64()).with(self.side, orders), setup)
    }

    fn take(&mut self, setup: Setup, outcome: &Outcome) {
        let margin = outcome.worth.goals[self.side] - outcome.worth.goals[self.side.other()];
        if self.played < SEARCHED {
            self.search.learn(setup, 0, margin);
        } else {
            let trial = &mut self.trials[self.played as usize % 2];
            trial.haul += outcome.worth;
            trial.margins.push(margin);
        }
        self.played += 1;
        if self.played == SEARCHED {
            self.changes = self.best_changes();
        }
    }

    /// The greatest that the laws allow, with one substitution at the most.
    fn best_changes(&self) -> Vec<Change> {
        let (game, mut has_substituted) = (self.present.game(), false);
        let mut changes = self.search.advice();
        changes.retain(|change| {
            let is_a_substitution = matches!(change.to, Setting::Starter { .. });
            game.check(self.side, order_for(change.from, change.to)).is_ok()
                && !(is_a_substitution && std::mem::replace(&mut has_substituted, true))
        });
        changes.truncate(MOST_CHANGES);
        changes
    }

    fn verdict(&self) -> Option<Verdict> {
        let tested = self.played.checked_sub(SEARCHED).filter(|tested| tested % ROUND == 0)?;
        if tested == 0 {
            return self.changes.is_empty().then_some(Verdict::NothingHelpsClearly);
        }
        let [without, with] = &self.trials;
        let gain = with.mean() - without.mean();
        if gain > CLEAR * libm::hypotf(with.error(), without.error()) {
            let lift = Rates(PerSide::from_fn(|side| with.rate(side) - without.rate(side)));
            let changes = self.changes.clone();
            return Some(Verdict::Change(Tip { side: self.side, changes, lift, futures: tested }));
        }
        (gain <= 0.0 || tested == MOST_ROUNDS * ROUND).then_some(Verdict::NothingHelpsClearly)
    }
}

impl Trial {
    fn mean(&self) -> f32 {
        self.margins.iter().sum::<f32>() / self.margins.len() as f32
    }

    /// The mean's standard error.
    fn error(&self) -> f32 {
        let (mean, count) = (self.mean(), self.margins.len() as f32);
        let scatter: f32 =
            self.margins.iter().map(|margin| (margin - mean) * (margin - mean)).sum();
        (scatter / (count * (count - 1.0))).sqrt()
    }

    fn rate(&self, side: Side) -> f32 {
        self.haul.goals[side] / self.haul.seconds
    }
}
