//! Win shares, and whether two of them differ.

use serde::Serialize;

use crate::model::Side;

/// The share of comparisons between equals that may find a difference.
pub(super) const FALSE_ALARMS: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub interval: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Better,
    Worse,
    NoClearDifference,
}

impl Estimate {
    /// For a difference.
    pub fn verdict(self) -> Verdict {
        match self.interval {
            [low, _] if low > 0.0 => Verdict::Better,
            [_, high] if high < 0.0 => Verdict::Worse,
            _ => Verdict::NoClearDifference,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Record {
    pub(super) fn add(&mut self, winner: Option<Side>) {
        *match winner {
            Some(Side::Home) => &mut self.won,
            None => &mut self.drawn,
            Some(Side::Away) => &mut self.lost,
        } += 1;
    }

    /// Of the decided matches, with its 95% interval.
    pub fn win_share(self) -> Estimate {
        Estimate::of_share(self.won, self.won + self.lost)
    }
}

impl Estimate {
    /// Wilson's 95% interval, which stays honest at shares near 0 and 1.
    pub fn of_share(hits: u32, tries: u32) -> Estimate {
        if tries == 0 {
            return Estimate { value: 0.5, interval: [0.0, 1.0] };
        }
        let (value, errors) = (f64::from(hits) / f64::from(tries), standard_errors(FALSE_ALARMS));
        let pull = errors * errors / f64::from(tries);
        let reach = (pull * (value * (1.0 - value) + pull / 4.0)).sqrt();
        let end = |reach: f64| ((value + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0);
        Estimate { value, interval: [-reach, reach].map(end) }
    }
}

/// Two versions' results on the same seeds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Duel {
    pub records: [Record; 2],
    /// Seeds that both decided, by whether the first won and whether the second did.
    both_decided: [[u32; 2]; 2],
}

impl Duel {
    pub fn add(&mut self, winners: [Option<Side>; 2]) {
        self.records.iter_mut().zip(winners).for_each(|(record, winner)| record.add(winner));
        if let [Some(first), Some(second)] = winners {
            let [first, second] = [first, second].map(|winner| usize::from(winner == Side::Home));
            self.both_decided[first][second] += 1;
        }
    }

    /// The second's win share less the first's, with an interval that misses at the given rate.
    ///
    /// Each is credited with a win and a defeat that it never had, as Agresti and Caffo advise, so
    /// that a few matches are not trusted too far. What luck the seeds have in common is taken off.
    pub fn difference(&self, false_alarms: f64) -> Estimate {
        let decided = self.records.map(|record| f64::from(record.won + record.lost + 2));
        let share = [0, 1].map(|which| f64::from(self.records[which].won + 1) / decided[which]);
        let [first, second] =
            [0, 1].map(|which| share[which] * (1.0 - share[which]) / decided[which]);
        let together = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|[a, b]: [usize; 2]| {
            f64::from(self.both_decided[a][b]) * (a as f64 - share[0]) * (b as f64 - share[1])
        });
        let covariance = together.iter().sum::<f64>() / (decided[0] * decided[1]);
        let reach = standard_errors(false_alarms) * (first + second - 2.0 * covariance).sqrt();
        let [first, second] = self.records.map(|record| record.win_share().value);
        let (value, middle) = (second - first, share[1] - share[0]);
        let interval = [(middle - reach).clamp(-1.0, value), (middle + reach).clamp(value, 1.0)];
        Estimate { value, interval }
    }
}

/// How far either side of its mean a normal draw strays at the given rate: 1.96 for 0.05.
pub(super) fn standard_errors(rate: f64) -> f64 {
    let (mut low, mut high) = (0.0, 10.0);
    for _ in 0..30 {
        let middle = f64::midpoint(low, high);
        let strays_more_often = libm::erfc(middle / std::f64::consts::SQRT_2) > rate;
        *(if strays_more_often { &mut low } else { &mut high }) = middle;
    }
    high
}

#[cfg(test)]
mod tests {
    use super::Estimate;

    #[test]
    fn intervals_match_the_textbook() {
        let percent =
            |hits, tries| Estimate::of_share(hits, tries).interval.map(|end| (end * 100.0).round());
        assert_eq!(percent(50, 100), [40.0, 60.0]);
        assert_eq!(percent(0, 10), [0.0, 28.0]);
    }
}
