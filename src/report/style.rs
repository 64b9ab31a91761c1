//! How a side played: one figure for each slider.

use serde::{Deserialize, Serialize};

use super::statistics::rounded;
use crate::model::{Event, EventKind, Frame, PerSide, Pitch, Side};

/// Lengths are metres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    /// From the ball to its nearest player, while the other side has it in its own half.
    pub pressing_distance: f32,
    /// From its goal line to its deepest outfield player, while the other side has the ball.
    pub defensive_line: f32,
    /// Between its two widest players, while it has the ball.
    pub attacking_width: f32,
    /// For each minute with the ball.
    pub passes_a_minute: f32,
    /// Up the pitch, for each completed pass.
    pub pass_progress: f32,
    /// From the goal, for each shot.
    pub shot_distance: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Mean {
    sum: f32,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.sum += value;
        self.count += 1;
    }

    fn value(self) -> f32 {
        rounded(self.sum / self.count.max(1) as f32, 2)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Samples {
    pressing_distance: Mean,
    defensive_line: Mean,
    attacking_width: Mean,
    passes: u32,
    pass_progress: Mean,
    shot_distance: Mean,
}

#[derive(Clone, Debug)]
pub struct StyleMeter {
    pitch: Pitch,
    samples: PerSide<Samples>,
}

impl StyleMeter {
    pub fn new(pitch: Pitch) -> StyleMeter {
        StyleMeter { pitch, samples: PerSide::default() }
    }

    pub fn hear(&mut self, event: &Event) {
        match event.kind {
            EventKind::Pass(pass) => self.samples[pass.from.side].passes += 1,
            EventKind::PassCompleted { pass, receiver, at } => {
                let progress = (at.x - pass.origin.x) * event.period.attack_sign(receiver.side);
                self.samples[receiver.side].pass_progress.add(progress);
            }
            EventKind::Shot { player, chance } => {
                self.samples[player.side].shot_distance.add(chance.distance * self.pitch.goal.width)
            }
            _ => {}
        }
    }

    pub fn watch(&mut self, frame: &Frame, possession: Option<Side>) {
        let Some(attacking) = possession else { return };
        let (defending, sign) = (attacking.other(), frame.period.attack_sign(attacking.other()));
        let least = |side: Side, measure: &dyn Fn(glam::Vec2) -> f32| {
            frame.players[side][1..]
                .iter()
                .map(|player| measure(player.body.at))
                .fold(f32::INFINITY, f32::min)
        };
        self.samples[attacking]
            .attacking_width
            .add(-least(attacking, &|at| -at.y) - least(attacking, &|at| at.y));
        self.samples[defending]
            .defensive_line
            .add(least(defending, &|at| at.x * sign) + self.pitch.half().x);
        if frame.ball.at.x * sign > 0.0 && frame.held_by.is_none() {
            self.samples[defending]
                .pressing_distance
                .add(least(defending, &|at| at.distance(frame.ball.at)));
        }
    }

    pub fn style(&self, side: Side, seconds_with_the_ball: f32) -> Style {
        let samples = self.samples[side];
        Style {
            pressing_distance: samples.pressing_distance.value(),
            defensive_line: samples.defensive_line.value(),
            attacking_width: samples.attacking_width.value(),
            passes_a_minute: rounded(
                samples.passes as f32 * 60.0 / seconds_with_the_ball.max(1.0),
                1,
            ),
            pass_progress: samples.pass_progress.value(),
            shot_distance: samples.shot_distance.value(),
        }
    }
}
