//! Can a club be told from its play alone?

use super::survey::{Band, Row, Survey};
use crate::report::Style;

const MATCHES: u64 = 600;

type Marks = [f32; 6];

/// Learns each club's usual style from half the matches, and names the home side in the others.
pub fn measure(survey: &Survey) -> Row {
    let pairings = survey.pairings();
    let styles = survey.play(0..MATCHES.min(2 * survey.most_matches), |seed| {
        let pairing = pairings[(seed % pairings.len() as u64) as usize];
        let report =
            survey.kick_off(pairing.map(|club| survey.clubs[club].clone()), seed).play_out();
        (pairing[0], marks(&report.home.style))
    });
    let (known, unknown) = styles.split_at(styles.len() / 2);
    let usual: Vec<Marks> = (0..survey.clubs.len())
        .map(|club| {
            mean(known.iter().filter(|(played_by, _)| *played_by == club).map(|(_, marks)| *marks))
        })
        .collect();
    let squared_gaps = |club: usize, marks: &Marks| -> Marks {
        std::array::from_fn(|i| (marks[i] - usual[club][i]) * (marks[i] - usual[club][i]))
    };
    let variance = mean(known.iter().map(|(club, marks)| squared_gaps(*club, marks)));
    let guess = |marks: &Marks| {
        let unlikeness = |&club: &usize| {
            squared_gaps(club, marks)
                .iter()
                .zip(variance)
                .map(|(gap, usual)| gap / usual)
                .sum::<f32>()
        };
        (0..usual.len()).min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
    };
    let guesses: Vec<_> =
        unknown.iter().map(|(club, marks)| (f64::from(guess(marks) == Some(*club)), 1.0)).collect();
    Row::new(
        "Clubs: named correctly from one match's style figures".to_owned(),
        Band::over(75.0),
        true,
        &guesses,
    )
}

fn marks(style: &Style) -> Marks {
    [
        style.pressing_distance,
        style.defensive_line,
        style.attacking_width,
        style.passes_a_minute,
        style.pass_progress,
        style.shot_distance,
    ]
}

fn mean(all: impl Iterator<Item = Marks>) -> Marks {
    let (sum, count) = all.fold(([0.0; 6], 0.0), |(sum, count): (Marks, f32), marks| {
        (std::array::from_fn(|i| sum[i] + marks[i]), count + 1.0)
    });
    sum.map(|sum| sum / count)
}
