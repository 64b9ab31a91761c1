//! A mind's frame: lengths in bodies, and always attacking towards +x.

use crate::model::{Area, Goal, Pitch, Rules, TICKS_PER_SECOND, Vec2, greater, lesser, seconds};

/// Converts between the engine's metres and a mind's frame, which is half a turn round for the
/// side that attacks towards -x.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    /// 1 or -1.
    pub sign: f32,
    pub body_length: f32,
    pub bodies_per_metre: f32,
}

impl Viewpoint {
    pub fn new(rules: &Rules, sign: f32) -> Viewpoint {
        let body_length = 2.0 * rules.body.radius;
        Viewpoint { sign, body_length, bodies_per_metre: 1.0 / body_length }
    }

    /// The factor that takes a position or a velocity into the mind's frame.
    pub fn inwards(self) -> f32 {
        self.sign * self.bodies_per_metre
    }

    pub fn to_world(self, point: Vec2) -> Vec2 {
        point * (self.sign * self.body_length)
    }
}

/// What every player knows of the pitch, the ball and running.
#[derive(Clone, Debug)]
pub struct Ground {
    pub pitch: Pitch,
    pub half: Vec2,
    /// The middle of the goal that is attacked.
    pub goal: Vec2,
    pub reach: f32,
    /// The highest ball that can be played.
    pub kick_height: f32,
    pub catch_reach: f32,
    pub dive_reach: f32,
    pub dive_time: f32,
    /// An ordinary player's top speed and time between decisions.
    pub sprint: f32,
    pub reaction: f32,
    /// The time constant with which a runner gains speed, and its inverse.
    pub inertia: f32,
    pub agility: f32,
    /// The speed that the ball loses for each unit of distance.
    pub drag: f32,
    ball_travels: [f32; 32],
    pub rolls_at: f32,
    pub gravity: f32,
    pub ground_rebound: f32,
    pub wall_rebound: f32,
    pub top_lift: f32,
    pub free_kick_distance: f32,
}

/// What can happen in some seconds from now.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub time: f32,
    /// As [`Ground::ball_travel`].
    pub ball_travel: f32,
    /// For how long, in effect, a runner's present velocity carries him.
    pub momentum: f32,
    /// How far from where that leaves him he can play a ball.
    pub range: f32,
}

impl Ground {
    pub fn new(rules: &Rules) -> Ground {
        let scale = 0.5 / rules.body.radius;
        let pitch = scaled(&rules.pitch, scale);
        let per_second = TICKS_PER_SECOND as f32;
        let drag = rules.ball.rolling_loss * per_second;
        let agility = greater(1.0 - rules.drive.forward_keep, 1e-3) * per_second;
        Ground {
            pitch,
            half: pitch.half(),
            goal: pitch.goal_centre(1.0),
            reach: rules.kick.reach * scale,
            kick_height: rules.kick.height * scale,
            catch_reach: rules.catch.reach * scale,
            dive_reach: rules.catch.dive_reach.usual() * scale,
            dive_time: rules.catch.dive_time,
            sprint: rules.drive.top_speed.usual() * scale,
            reaction: rules.sight.reaction.usual(),
            inertia: 1.0 / agility,
            agility,
            drag,
            ball_travels: std::array::from_fn(|ticks| fading(seconds(ticks as u32), drag)),
            rolls_at: rules.ball.rolls_at,
            gravity: rules.ball.gravity * scale,
            ground_rebound: rules.ball.ground_rebound,
            wall_rebound: rules.ball.wall_rebound,
            top_lift: rules.kick.top_lift * scale,
            free_kick_distance: rules.laws.free_kick_distance * scale,
        }
    }

    /// How far the ball goes in `time` for each unit of its speed now.
    pub fn ball_travel(&self, time: f32) -> f32 {
        fading(time, self.drag)
    }

    /// The same for whole ticks.
    #[inline]
    pub fn ball_travel_in(&self, ticks: u32) -> f32 {
        let known = self.ball_travels.get(ticks as usize).copied();
        known.unwrap_or_else(|| self.ball_travel(seconds(ticks)))
    }

    #[inline]
    pub fn span(&self, time: f32) -> Span {
        let momentum = fading(time, self.agility);
        let range = self.sprint * (time - momentum) + self.reach;
        Span { time, ball_travel: self.ball_travel(time), momentum, range }
    }

    /// About how long it takes to run this far from a standing start.
    pub fn running_time(&self, distance: f32) -> f32 {
        let flat_out = distance / self.sprint;
        flat_out + self.inertia * flat_out / (flat_out + 0.2 * self.inertia)
    }

    /// A point where a player can stand and play, near `at`.
    pub fn inside(&self, at: Vec2) -> Vec2 {
        self.pitch.confine(at, 1.5)
    }
}

/// The integral of exp(-rate · t) up to `time`, by a rational approximation.
pub fn fading(time: f32, rate: f32) -> f32 {
    let x = rate * time;
    let series = 1.0 + x * (0.5 + x * (1.0 / 6.0));
    time * series / (1.0 + x * series)
}

/// 0 at `from`, 1 at `to`, a straight line between and level beyond. Either may be the greater.
#[inline]
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    // The ends are mostly constants, which makes the division free.
    greater(lesser((value - from) * (1.0 / (to - from)), 1.0), 0.0)
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The unit vector along `offset`, and its length.
pub fn bearing(offset: Vec2) -> (Vec2, f32) {
    let length = offset.length();
    if length > 1e-4 { (offset / length, length) } else { (Vec2::X, length) }
}

fn scaled(pitch: &Pitch, by: f32) -> Pitch {
    let area = |area: Area| Area { depth: area.depth * by, width: area.width * by };
    let Goal { width, height, depth, post_radius } = pitch.goal;
    Pitch {
        length: pitch.length * by,
        width: pitch.width * by,
        corner_cut: pitch.corner_cut * by,
        goal: Goal {
            width: width * by,
            height: height * by,
            depth: depth * by,
            post_radius: post_radius * by,
        },
        penalty_area: area(pitch.penalty_area),
        penalty_arc: area(pitch.penalty_arc),
        goal_area: area(pitch.goal_area),
        centre_circle: pitch.centre_circle * by,
        penalty_mark: pitch.penalty_mark * by,
        free_ball_mark: pitch.free_ball_mark * by,
    }
}
