//! The shape of a double-elimination cup, before any result is known.

/// Rounds count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Stage {
    /// Of a league.
    #[strum(to_string = "Round {0}")]
    Round(usize),
    #[strum(to_string = "Upper bracket, round {0}")]
    Upper(usize),
    #[strum(to_string = "Lower bracket, round {0}")]
    Lower(usize),
    #[strum(to_string = "Play-off for third")]
    ThirdPlace,
    Final,
    /// Played only if the final was its loser's first defeat.
    #[strum(to_string = "Second final")]
    SecondFinal,
}

/// Where one side of a match comes from. Matches go by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Berth {
    /// The strongest is 0.
    Seed(usize),
    WinnerOf(usize),
    LoserOf(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tie {
    pub stage: Stage,
    pub berths: [Berth; 2],
}

/// Berths in bracket order, with gaps for the teams that a power of two would have had.
type Column = Vec<Option<Berth>>;

/// Every tie in the order of play, ending with the two finals.
pub(super) fn bracket(teams: usize) -> Vec<Tie> {
    let mut draw = Draw::default();
    let seeds = seeding_order(teams.next_power_of_two()).into_iter();
    let seeds: Column = seeds.map(|seed| (seed < teams).then_some(Berth::Seed(seed))).collect();
    let (mut upper, mut lower) = draw.round(Stage::Upper(1), neighbours(&seeds));
    for round in 2..=seeds.len().ilog2() as usize {
        lower = draw.lower_round(neighbours(&lower));
        let (winners, mut losers) = draw.round(Stage::Upper(round), neighbours(&upper));
        // They drop in far from those whom they have beaten, to put off a second meeting.
        let half = losers.len() / 2;
        if round % 2 == 0 {
            losers.reverse()
        } else {
            losers.rotate_left(half)
        }
        lower = draw.lower_round(losers.into_iter().zip(lower).map(Into::into).collect());
        upper = winners;
    }

    let mut ties = draw.ties;
    let is_lower = |&tie: &usize| matches!(ties[tie].stage, Stage::Lower(_));
    if let [.., fourth, third] = (0..ties.len()).filter(is_lower).collect::<Vec<_>>()[..] {
        ties.push(Tie { stage: Stage::ThirdPlace, berths: [third, fourth].map(Berth::LoserOf) });
    }
    let berths = [upper[0], lower[0]].map(|berth| berth.expect("a cup has two teams"));
    ties.extend([Stage::Final, Stage::SecondFinal].map(|stage| Tie { stage, berths }));
    ties
}

/// The best seed meets the worst, and the best two cannot meet before the end: 0 3 1 2.
fn seeding_order(size: usize) -> Vec<usize> {
    if size == 1 {
        return vec![0];
    }
    seeding_order(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect()
}

fn neighbours(column: &Column) -> Vec<[Option<Berth>; 2]> {
    column.as_chunks().0.to_vec()
}

#[derive(Default)]
struct Draw {
    ties: Vec<Tie>,
    /// Not counting those that were all byes.
    lower_rounds: usize,
}

impl Draw {
    /// Returns the winners and the losers. A berth with a gap for its opponent has a bye.
    fn round(&mut self, stage: Stage, pairs: Vec<[Option<Berth>; 2]>) -> (Column, Column) {
        let meet = |pair: [Option<Berth>; 2]| match pair {
            [Some(home), Some(away)] => {
                let tie = self.ties.len();
                self.ties.push(Tie { stage, berths: [home, away] });
                (Some(Berth::WinnerOf(tie)), Some(Berth::LoserOf(tie)))
            }
            [home, away] => (home.or(away), None),
        };
        pairs.into_iter().map(meet).unzip()
    }

    fn lower_round(&mut self, pairs: Vec<[Option<Berth>; 2]>) -> Column {
        let (winners, losers) = self.round(Stage::Lower(self.lower_rounds + 1), pairs);
        self.lower_rounds += usize::from(losers.iter().any(Option::is_some));
        winners
    }
}
