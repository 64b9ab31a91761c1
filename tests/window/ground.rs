//! The training ground, and taking over a replay.

use std::fs;
use std::process::Command;

use crate::driver::Window;
use crate::{DESKTOP, PHONE};

impl Window {
    fn spot(&mut self, name: &str) -> [i32; 2] {
        let place = self.read(name);
        let mut figures = place.split(' ').map(|figure| figure.parse().unwrap());
        [(); 2].map(|()| figures.next().unwrap())
    }

    fn drag_by(&mut self, name: &str, [across, down]: [i32; 2]) {
        let [x, y] = self.spot(name);
        self.drag_between(&format!("{x} {y}"), &format!("{} {}", x + across, y + down));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_coach_stages_a_goal_disallows_it_and_runs_the_scene_many_times() {
    let mut window = Window::new("ground", DESKTOP);
    window.start(&["--seed", "1"]);
    window.click("Training ground");
    for button in ["+1 min", "Add to away", "Penalty", "Open play"] {
        window.click(button);
    }
    window.expect("scene", "Open play at 01:00");
    window.drag_by("away 0", [-200, -150]);
    window.click("Inspect");
    window.drag_by("knob", [0, -90]);
    window.wait_for("position", |place| !place.ends_with("facing 180°"));
    window.click("The ball");
    window.drag_by("knob", [70, 0]);
    window.wait_for("speed", |speed| speed.ends_with("towards 0°") || speed.ends_with("1°"));

    window.click("Step on");
    window.expect("tick", "1");
    window.click("Play");
    window.expect("tag", "REPLAY");
    window.click("Disallow goal");
    window.expect("scene", "Goal kick at 01:00");
    window.expect("score", "0 1");
    window.click("Undo");
    window.expect("scene", "Open play at 01:00");

    for button in ["Runs", "100", "Run"] {
        window.click(button);
    }
    window.expect("runs", "100");
    window.click("Outcome 0");
    window.expect("score", "1 1");
    window.click("Saved");
    window.click("Save");
    window.expect("saved", "1");
    window.start(&["scenes", "Open play at 01:00"]);
    window.expect("score", "0 1");
    assert!(!window.folder.join("experience").exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_coach_on_a_phone_takes_over_a_replay_and_it_counts_for_nothing() {
    let mut window = Window::new("what-if", PHONE);
    fs::write(window.folder.join("short.yaml"), "laws: {half: 20}").unwrap();
    let mut sim = Command::new(env!("CARGO_BIN_EXE_touchline"));
    sim.args("sim meridian ember-city --rules short.yaml --record old.replay".split(' '));
    sim.current_dir(&window.folder).env("TOUCHLINE_HOME", &window.folder);
    assert!(sim.output().unwrap().status.success());
    let original = fs::read(window.folder.join("old.replay")).unwrap();

    window.start(&["replay", "old.replay"]);
    window.click("Pause");
    window.drag_by("Timeline", [40, 0]);
    let tick = window.tick();
    window.click("What if");
    window.click("Coach away");
    window.expect("screen", "match");
    assert!(tick > 1000 && window.tick() == tick);
    for button in ["Menu", "Skip to result", "Skip", "Done", "What if", "Set out this moment"] {
        window.click(button);
    }
    window.expect("screen", "ground");
    assert_eq!(fs::read(window.folder.join("old.replay")).unwrap(), original);
    assert!(!window.folder.join("experience").exists());
}
