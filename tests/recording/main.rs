//! Replays and suspended matches.

mod damage;
mod logs;
mod replays;
mod samples;
mod scene_files;
mod sketches;
mod staging;
mod suspension;
mod what_if;

use std::sync::Arc;

use touchline::formats::{arena, bundled_teams};
use touchline::matchday::Matchday;
use touchline::model::{PerSide, Scene};
use touchline::replay::{Recorder, Replay};

/// Two bundled clubs, which ones depending on the seed.
fn fixture(seed: u64) -> Scene {
    let clubs = bundled_teams();
    let club = |nth: u64| Arc::new(clubs[((seed + nth) % 6) as usize].clone());
    Scene::kick_off(Arc::new(arena()), PerSide::new(club(0), club(1)), seed)
}

fn with_halves_of(seconds: f32, mut scene: Scene) -> Scene {
    let laws = &mut Arc::make_mut(&mut scene.rules).laws;
    (laws.half, laws.golden_goal) = (seconds, seconds);
    scene
}

/// A knockout that is too short for a goal.
fn shoot_out(seed: u64) -> Scene {
    let mut scene = with_halves_of(1.0, fixture(seed));
    scene.state.knockout = true;
    scene
}

struct Taping {
    matchday: Matchday,
    recorder: Recorder,
}

impl Taping {
    fn new(matchday: Matchday) -> Taping {
        Taping { recorder: Recorder::new(matchday.game()), matchday }
    }

    fn of(scene: Scene) -> Taping {
        Taping::new(Matchday::unattended(scene))
    }

    fn step(&mut self) {
        self.matchday.step();
        self.recorder.record(self.matchday.game(), self.matchday.events());
    }

    /// Says whether it stopped before full time.
    fn play_until(&mut self, mut stop: impl FnMut(&Matchday) -> bool) -> bool {
        while !self.matchday.game().is_over() {
            self.step();
            if stop(&self.matchday) {
                return !self.matchday.game().is_over();
            }
        }
        false
    }

    fn play_out(mut self) -> Replay {
        self.play_until(|_| false);
        self.recorder.finish(self.matchday.report())
    }
}
