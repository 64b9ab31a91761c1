//! The frames of a SimuroSot match log, just as it has them.

use crate::model::{Body, ON_PITCH, RestartKind, Vec2, heading_from_degrees, ticks, vec2};

pub const FRAME_BYTES: usize = 352;
/// Several times the longest match.
const MOST_MINUTES: u32 = 60;
pub const MAX_BYTES: usize = FRAME_BYTES * ticks(60.0 * MOST_MINUTES as f32) as usize;

/// The centre spot, in a log's centimetres.
const CENTRE: Vec2 = vec2(110.0, 90.0);
/// Metres beyond which nothing on the table can be, even in a goal.
const FURTHEST: Vec2 = vec2(1.4, 1.1);

/// Blue defends the right goal and yellow the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Colour {
    Blue = 1,
    Yellow = 2,
}

impl Colour {
    pub fn other(self) -> Colour {
        if self == Colour::Blue { Colour::Yellow } else { Colour::Blue }
    }

    pub fn shirt(self) -> [u8; 3] {
        match self {
            Colour::Blue => [30, 100, 220],
            Colour::Yellow => [245, 200, 30],
        }
    }
}

/// Metres from the centre spot. A log has no velocities, so every body stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogFrame {
    pub blue: [Body; ON_PITCH],
    pub yellow: [Body; ON_PITCH],
    pub ball: Vec2,
    /// The latest restart, if the log names it, and who was given it.
    pub restart: Option<RestartKind>,
    pub whose: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLog {
    #[error("is not a SimuroSot log: it is shorter than one frame of {FRAME_BYTES} bytes")]
    Empty,
    #[error("is too large: a SimuroSot log may hold up to {MOST_MINUTES} minutes of play")]
    TooLarge,
    #[error("is not a SimuroSot log, or is damaged: frame {} has {fault}", .frame + 1)]
    Garbled { frame: usize, fault: &'static str },
}

/// A log has no header, so only its name tells.
pub fn is_named(file: &str) -> bool {
    file.to_lowercase().ends_with(".rlg")
}

/// A last frame that is cut short is left out.
pub fn read_frames(bytes: &[u8]) -> Result<Vec<LogFrame>, BadLog> {
    let read = |(frame, bytes)| read_frame(bytes).map_err(|fault| BadLog::Garbled { frame, fault });
    match bytes.len() {
        ..FRAME_BYTES => Err(BadLog::Empty),
        FRAME_BYTES..=MAX_BYTES => bytes.as_chunks().0.iter().enumerate().map(read).collect(),
        _ => Err(BadLog::TooLarge),
    }
}

fn read_frame(bytes: &[u8; FRAME_BYTES]) -> Result<LogFrame, &'static str> {
    let number = |index: usize| f64::from_le_bytes(bytes.as_chunks().0[index]) as f32;
    let place = |index: usize| (vec2(number(index), number(index + 1)) - CENTRE) / 100.0;
    let robot =
        |nth: usize| Body::standing(place(4 * nth), heading_from_degrees(number(4 * nth + 3)));
    let [.., state, whose] = *bytes.as_chunks().0 else { unreachable!("a frame is longer") };
    let frame = LogFrame {
        blue: std::array::from_fn(robot),
        yellow: std::array::from_fn(|nth| robot(ON_PITCH + nth)),
        ball: place(8 * ON_PITCH),
        restart: match i32::from_le_bytes(state) {
            0 => None,
            1 => Some(RestartKind::FreeBall),
            2 => Some(RestartKind::KickOff),
            3 => Some(RestartKind::Penalty),
            4 => Some(RestartKind::FreeKick),
            5 => Some(RestartKind::GoalKick),
            _ => return Err("an unknown game state"),
        },
        whose: match i32::from_le_bytes(whose) {
            0 => None,
            1 => Some(Colour::Blue),
            2 => Some(Colour::Yellow),
            _ => return Err("a restart for neither side"),
        },
    };
    let is_on_the_table = |at: Vec2| at.abs().cmple(FURTHEST).all();
    if !is_on_the_table(frame.ball) {
        Err("the ball off the table")
    } else if !frame.robots().all(|robot| is_on_the_table(robot.at) && robot.heading.is_finite()) {
        Err("a robot off the table")
    } else if frame.robots().all(|robot| robot.at.distance(frame.ball) < 0.01) {
        Err("everything in one place")
    } else {
        Ok(frame)
    }
}

impl LogFrame {
    pub fn robots(&self) -> impl Iterator<Item = &Body> {
        self.blue.iter().chain(&self.yellow)
    }

    /// Whether things have been picked up and put down since the frame before. Two restarts of one
    /// kind in a row show in no other way.
    pub fn is_restart_after(&self, before: &LogFrame) -> bool {
        // Twice as far as anything moves in a tick.
        let has_jumped = |(now, then): (&Body, &Body)| now.at.distance(then.at) > 0.12;
        (self.restart, self.whose) != (before.restart, before.whose)
            || self.ball.distance(before.ball) > 0.22
            || self.robots().zip(before.robots()).any(has_jumped)
    }
}
