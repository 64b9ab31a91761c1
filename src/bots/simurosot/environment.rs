//! The structure that a strategy is given, as `examples/simurosot/include/Strategy.h` declares it.

use std::ffi::{c_long, c_void};

use super::Cycle;
use crate::model::{ON_PITCH, Wheels};

/// Left, right, top and bottom. The simulator's own are unknown, and these suit the stock keeper.
const FIELD_BOUNDS: [c_long; 4] = [7, 93, 77, 6];
const GOAL_BOUNDS: [c_long; 4] = [3, 97, 50, 34];

type Vector3D = [f64; 3];

#[repr(C)]
#[derive(Default)]
pub struct Environment {
    home: [Robot; ON_PITCH],
    opponent: [Pose; ON_PITCH],
    current_ball: Vector3D,
    last_ball: Vector3D,
    predicted_ball: Vector3D,
    field_bounds: [c_long; 4],
    goal_bounds: [c_long; 4],
    game_state: c_long,
    whose_ball: c_long,
    user_data: *mut c_void,
}

#[repr(C)]
#[derive(Default)]
struct Robot {
    pose: Pose,
    wheels: [f64; 2],
}

#[repr(C)]
#[derive(Default)]
struct Pose {
    at: Vector3D,
    rotation: f64,
}

impl From<[f32; 3]> for Pose {
    fn from([x, y, rotation]: [f32; 3]) -> Pose {
        Pose { at: [x.into(), y.into(), 0.0], rotation: rotation.into() }
    }
}

impl Environment {
    /// Overwrites all but what is the strategy's own. Its wheel values stand until a restart.
    pub fn show(&mut self, cycle: &Cycle, previous: &Cycle) {
        let ball = |cycle: &Cycle| [cycle.ball.x.into(), cycle.ball.y.into(), 0.0];
        for (robot, pose) in self.home.iter_mut().zip(cycle.home) {
            let wheels = if cycle.is_restart { [0.0; 2] } else { robot.wheels };
            *robot = Robot { pose: pose.into(), wheels };
        }
        self.opponent = cycle.opponents.map(Pose::from);
        self.current_ball = ball(cycle);
        self.last_ball = ball(if cycle.is_restart { cycle } else { previous });
        (self.field_bounds, self.goal_bounds) = (FIELD_BOUNDS, GOAL_BOUNDS);
        (self.game_state, self.whose_ball) = (cycle.game_state.into(), cycle.whose_ball.into());
    }

    pub fn wheels(&self) -> [[f32; 2]; ON_PITCH] {
        let tame = |wheel: f64| match wheel.is_nan() {
            true => 0.0,
            false => (wheel as f32).clamp(-Wheels::LIMIT, Wheels::LIMIT),
        };
        self.home.each_ref().map(|robot| robot.wheels.map(tame))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn it_is_as_large_as_the_simulators() {
        assert_eq!(size_of::<Environment>(), if cfg!(windows) { 520 } else { 560 });
    }

    #[test]
    fn wild_wheel_values_are_tamed() {
        let mut environment = Environment::default();
        let wild = [[514.0, -514.0], [2_f64.powi(31), f64::MIN], [f64::NAN, 3.5]];
        environment.home.iter_mut().zip(wild).for_each(|(robot, wheels)| robot.wheels = wheels);
        assert_eq!(environment.wheels()[..3], [[125.0, -125.0], [125.0, -125.0], [0.0, 3.5]]);
    }
}
