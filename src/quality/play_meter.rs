//! Watches every tick for the faults of simulated football: swarms, stuck play and dithering.

use crate::model::{Frame, ON_PITCH, Phase, Rules, Side, TICKS_PER_SECOND, Vec2};

const SWARM_RADIUS: f32 = 3.0;
const SWARM_SIZE: usize = 4;
const CROWDING_RADIUS: f32 = 1.5;
const STUCK_RADIUS: f32 = 1.0;
const SPELL_SECONDS: usize = 5;
/// Radians a second.
const HARD_TURN: f32 = std::f32::consts::FRAC_PI_2;

#[derive(Clone, Debug, Default)]
pub struct PlayMeter {
    pub live_ticks: u32,
    /// Ticks with more than four outfield players within 3 m of the ball.
    pub swarming: u32,
    /// Ticks with two outfield team-mates within 1.5 m of it.
    pub crowding: u32,
    /// Five-second spells, one starting each second, and those in which the ball stayed within 1 m.
    pub spells: u32,
    pub stuck_spells: u32,
    /// From turning hard one way to hard the other, for all ten players together.
    pub swings: u32,
    /// For each spell under way, where the ball began it and whether it has stayed near.
    under_way: [Option<(Vec2, bool)>; SPELL_SECONDS],
    last_hard_turn: [f32; 2 * ON_PITCH],
}

impl PlayMeter {
    pub fn watch(&mut self, frame: &Frame) {
        if frame.phase != Phase::Play {
            return;
        }
        let ball = frame.ball.at;
        let near = |side: Side, radius: f32| {
            frame.players[side][1..]
                .iter()
                .filter(|player| player.body.at.distance_squared(ball) <= radius * radius)
                .count()
        };
        self.swarming +=
            u32::from(near(Side::Home, SWARM_RADIUS) + near(Side::Away, SWARM_RADIUS) > SWARM_SIZE);
        self.crowding +=
            u32::from(Side::BOTH.into_iter().any(|side| near(side, CROWDING_RADIUS) > 1));
        for (player, last) in frame.players.flat().iter().zip(&mut self.last_hard_turn) {
            if player.body.spin.abs() > HARD_TURN {
                self.swings +=
                    u32::from(std::mem::replace(last, player.body.spin) * player.body.spin < 0.0);
            }
        }
        for (start, stayed) in self.under_way.iter_mut().flatten() {
            *stayed &= start.distance_squared(ball) <= STUCK_RADIUS * STUCK_RADIUS;
        }
        if self.live_ticks.is_multiple_of(TICKS_PER_SECOND) {
            let oldest = (self.live_ticks / TICKS_PER_SECOND) as usize % SPELL_SECONDS;
            if let Some((_, stayed)) = self.under_way[oldest].replace((ball, true)) {
                self.spells += 1;
                self.stuck_spells += u32::from(stayed);
            }
        }
        self.live_ticks += 1;
    }
}

/// Whether every number in a frame is finite, and everything is on the pitch or in a goal.
pub fn is_sound(frame: &Frame, rules: &Rules) -> bool {
    let (pitch, ball) = (&rules.pitch, &frame.ball);
    let on_pitch = |at: Vec2, radius: f32| pitch.confine(at, radius).distance(at) < 0.01 * radius;
    let mouth = Vec2::new(
        pitch.half().x + pitch.goal.depth,
        pitch.goal.width * 0.5 + pitch.goal.post_radius,
    );
    let players_are_sound = frame.players.flat().iter().all(|player| {
        let body = &player.body;
        let sum =
            body.velocity.element_sum() + body.spin + player.wheels.left + player.wheels.right;
        on_pitch(body.at, rules.body.radius)
            && body.heading.is_normalized()
            && sum.is_finite()
            && (0.0..=1.0).contains(&player.energy)
    });
    let ball_is_in = on_pitch(ball.at, rules.ball.radius) || ball.at.abs().cmple(mouth).all();
    players_are_sound
        && ball_is_in
        && ball.height >= 0.0
        && (ball.velocity.element_sum() + ball.height + ball.rise).is_finite()
}
