//! What moves in a frame, as a row of whole numbers, and many rows as few bytes.
//!
//! The order of a row and the size of its steps are the file format: changing either needs a new
//! version.

use crate::model::{
    Ball, Body, Figure, Frame, ON_PITCH, PerPost, Pitch, Stance, Vec2, Wheels, degrees_of,
    heading_from_degrees, vec2,
};

/// A step of length is this share of the pitch's: 1 cm in the arena.
const STEPS_ALONG_THE_PITCH: f32 = 3900.0;
/// A step of speed, in steps of length a second.
const SPEED_STEP: f32 = 10.0;
/// Radians a second.
const SPIN_STEP: f32 = 1.0;
const WHEEL_STEP: f32 = 12.5;
const ENERGY_STEP: f32 = 0.001;

pub const FOR_THE_BALL: usize = 8;
pub const FOR_A_PLAYER: usize = 12;
pub const COLUMNS: usize = FOR_THE_BALL + 2 * ON_PITCH * FOR_A_PLAYER;

/// Stands before a number that does not fit in one byte.
const WIDE: i8 = i8::MIN;
/// The most bytes that a row can take.
pub const WIDEST_ROW: usize = COLUMNS * 5;

pub type Row = [i32; COLUMNS];

/// Metres in a step of length.
#[derive(Clone, Copy, Debug)]
pub struct Scale(f32);

impl Scale {
    pub fn of(pitch: &Pitch) -> Scale {
        Scale(pitch.length / STEPS_ALONG_THE_PITCH)
    }

    pub fn row(self, frame: &Frame) -> Row {
        let steps = |value: f32, step: f32| (value / step).round() as i32;
        let length = |metres: f32| steps(metres, self.0);
        let speed = |speed: f32| steps(speed, self.0 * SPEED_STEP);
        let mut row = [0; COLUMNS];
        let (for_the_ball, for_players) = row.split_at_mut(FOR_THE_BALL);
        let Ball { at, velocity, height, rise, rolls_below } = frame.ball;
        for_the_ball.copy_from_slice(&[
            length(at.x),
            length(at.y),
            length(height),
            frame.clock as i32,
            speed(velocity.x),
            speed(velocity.y),
            speed(rise),
            speed(rolls_below),
        ]);
        for (figure, numbers) in frame.players.flat().iter().zip(for_players.as_chunks_mut().0) {
            let Figure { body, wheels, energy, stance, .. } = *figure;
            let (stance, hands) = match stance {
                Stance::Upright => (0, Vec2::ZERO),
                Stance::Recovering => (1, Vec2::ZERO),
                Stance::Diving { hands } => (2, hands),
                Stance::GettingUp => (3, Vec2::ZERO),
            };
            *numbers = [
                length(body.at.x),
                length(body.at.y),
                steps(degrees_of(body.heading), 1.0),
                speed(body.velocity.x),
                speed(body.velocity.y),
                steps(body.spin, SPIN_STEP),
                steps(wheels.left, WHEEL_STEP),
                steps(wheels.right, WHEEL_STEP),
                steps(energy, ENERGY_STEP),
                stance,
                length(hands.x),
                length(hands.y),
            ];
        }
        row
    }

    /// The clock, the ball and the figures, whose slots are left at 0.
    pub fn read(self, row: &Row) -> (u32, Ball, PerPost<Figure>) {
        // Whatever a file says, nothing is drawn further off than a few pitches.
        let bounded = |steps: i32| f32::from(steps.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        let length = |steps: i32| bounded(steps) * self.0;
        let speed = |steps: i32| length(steps) * SPEED_STEP;
        let [x, y, height, clock, vx, vy, rise, rolls_below, ref for_players @ ..] = *row;
        let ball = Ball {
            at: vec2(length(x), length(y)),
            velocity: vec2(speed(vx), speed(vy)),
            height: length(height),
            rise: speed(rise),
            rolls_below: speed(rolls_below),
        };
        let players = for_players.as_chunks::<FOR_A_PLAYER>().0;
        let figures = PerPost::from_posts(|post| {
            let [x, y, heading, vx, vy, spin, left, right, energy, stance, hands_x, hands_y] =
                players[post.side as usize * ON_PITCH + post.index];
            let body = Body {
                at: vec2(length(x), length(y)),
                velocity: vec2(speed(vx), speed(vy)),
                heading: heading_from_degrees(bounded(heading)),
                spin: bounded(spin) * SPIN_STEP,
            };
            let [left, right] = [left, right].map(|wheel| bounded(wheel) * WHEEL_STEP);
            let stance = match stance {
                1 => Stance::Recovering,
                2 => Stance::Diving { hands: vec2(length(hands_x), length(hands_y)) },
                3 => Stance::GettingUp,
                _ => Stance::Upright,
            };
            let energy = (bounded(energy) * ENERGY_STEP).clamp(0.0, 1.0);
            Figure { slot: 0, body, wheels: Wheels { left, right }, energy, stance }
        });
        (clock.max(0) as u32, ball, figures)
    }
}

/// Guesses a column's next number, so that only the small error of the guess need be stored.
struct Forecast {
    last: i32,
    trend: i32,
    /// Positions and the clock go on changing as they did. The rest are guessed to stay.
    has_momentum: bool,
}

impl Forecast {
    fn new(column: usize) -> Forecast {
        let of_a_player = column.checked_sub(FOR_THE_BALL).map(|column| column % FOR_A_PLAYER);
        Forecast { last: 0, trend: 0, has_momentum: of_a_player.map_or(column < 4, |at| at < 2) }
    }

    fn guess(&self) -> i32 {
        self.last.wrapping_add(self.trend)
    }

    fn note(&mut self, number: i32) {
        if self.has_momentum {
            self.trend = number.wrapping_sub(self.last);
        }
        self.last = number;
    }
}

/// Column after column, which compresses far better than row after row.
pub fn pack(rows: &[Row]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(rows.len() * COLUMNS * 9 / 8);
    for column in 0..COLUMNS {
        let mut forecast = Forecast::new(column);
        for row in rows {
            let error = row[column].wrapping_sub(forecast.guess());
            forecast.note(row[column]);
            match i8::try_from(error) {
                Ok(small) if small != WIDE => bytes.push(small as u8),
                _ => bytes.extend([WIDE as u8].into_iter().chain(error.to_le_bytes())),
            }
        }
    }
    bytes
}

/// `None` unless the bytes hold exactly `count` rows.
pub fn unpack(mut bytes: &[u8], count: usize) -> Option<Vec<Row>> {
    let mut rows = vec![[0; COLUMNS]; count];
    for column in 0..COLUMNS {
        let mut forecast = Forecast::new(column);
        for row in &mut rows {
            let error = match *bytes.split_off_first()? as i8 {
                WIDE => i32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?),
                small => small.into(),
            };
            row[column] = forecast.guess().wrapping_add(error);
            forecast.note(row[column]);
        }
    }
    bytes.is_empty().then_some(rows)
}
