//! Bayesian linear regression: what noisy results say about the weight of each feature.

use crate::model::{Dice, bell};

pub(super) struct Regression {
    /// The lower triangle of the weights' precision, with the noise's variance as the unit.
    precision: Vec<Vec<f64>>,
    /// Each feature times the result, summed.
    moments: Vec<f64>,
    results: f64,
    squared_results: f64,
}

/// The weights as the results so far have them.
pub(crate) struct Belief {
    /// The precision's Cholesky factor.
    factor: Vec<Vec<f64>>,
    /// The likeliest weights, multiplied by the factor's transpose.
    whitened: Vec<f64>,
    noise: f64,
}

impl Regression {
    /// `spreads` says how large each weight may be, as a share of one result's noise.
    pub fn new(spreads: &[f64]) -> Regression {
        let row = |(index, spread): (usize, &f64)| {
            [vec![0.0; index], vec![1.0 / (spread * spread)]].concat()
        };
        Regression {
            precision: spreads.iter().enumerate().map(row).collect(),
            moments: vec![0.0; spreads.len()],
            results: 0.0,
            squared_results: 0.0,
        }
    }

    pub fn add(&mut self, features: &[f64], result: f64) {
        for ((row, moment), own) in self.precision.iter_mut().zip(&mut self.moments).zip(features) {
            row.iter_mut().zip(features).for_each(|(cell, other)| *cell += own * other);
            *moment += own * result;
        }
        self.results += 1.0;
        self.squared_results += result * result;
    }

    pub fn belief(&self) -> Belief {
        let (mut factor, mut whitened) = (Vec::<Vec<f64>>::new(), Vec::new());
        for (precision, moment) in self.precision.iter().zip(&self.moments) {
            let mut row = Vec::new();
            for (cell, above) in precision.iter().zip(&factor) {
                row.push((cell - dot(&row, above)) / above[row.len()]);
            }
            let diagonal = (precision[row.len()] - dot(&row, &row)).sqrt();
            whitened.push((moment - dot(&row, &whitened)) / diagonal);
            row.push(diagonal);
            factor.push(row);
        }
        let unexplained = (self.squared_results - dot(&whitened, &whitened)).max(0.0);
        Belief { factor, whitened, noise: (unexplained / self.results.max(1.0)).sqrt() }
    }
}

impl Belief {
    pub fn likeliest(&self) -> Vec<f64> {
        self.unwhiten(self.whitened.clone())
    }

    /// Weights that could be the true ones, with the doubt about them multiplied by `boldness`.
    pub fn draw(&self, boldness: f64, dice: &mut Dice) -> Vec<f64> {
        let shake = |weight: &f64| weight + boldness * self.noise * f64::from(bell(dice));
        self.unwhiten(self.whitened.iter().map(shake).collect())
    }

    /// One result's standard deviation.
    pub fn noise(&self) -> f64 {
        self.noise
    }

    fn unwhiten(&self, mut weights: Vec<f64>) -> Vec<f64> {
        for (index, row) in self.factor.iter().enumerate().rev() {
            weights[index] /= row[index];
            let solved = weights[index];
            weights[..index]
                .iter_mut()
                .zip(row)
                .for_each(|(weight, cell)| *weight -= cell * solved);
        }
        weights
    }
}

/// As far as the shorter goes.
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
