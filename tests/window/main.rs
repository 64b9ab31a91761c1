//! The real binary in a real window, worked by clicks and keys. Needs `Xvfb` and `xdotool`:
//!
//!     cargo test --test window -- --ignored
#![cfg(all(feature = "window", target_os = "linux"))]

mod driver;
mod ground;
mod season;
mod workshop;

use std::fs;

use driver::Window;

const DESKTOP: (u32, u32) = (1280, 720);
const PHONE: (u32, u32) = (390, 844);

/// Halves of half a minute, and three substitutions.
fn with_short_rules(name: &str, size: (u32, u32), arguments: &[&str]) -> Window {
    let mut window = Window::new(name, size);
    fs::write(window.folder.join("short.yaml"), "laws: {half: 30, substitutions: 3}").unwrap();
    window.start(&[arguments, &["--rules", "short.yaml", "--seed", "1"]].concat());
    window
}

impl Window {
    /// Skips the walk-out, pauses after some play, and chooses the top speed.
    fn play_a_little(&mut self) {
        self.press("l");
        self.wait_for("clock", |clock| clock != "0");
        self.click("Pause");
        self.press("5");
        self.expect("asleep", "true");
    }

    /// The home side's numbers: those on the pitch, and those on the bench.
    fn squad(&mut self) -> [Vec<String>; 2] {
        ["on-pitch", "on-bench"].map(|name| self.read(name).split(' ').map(str::to_owned).collect())
    }

    fn tap_players(&mut self, numbers: [&str; 2]) {
        numbers.into_iter().for_each(|number| self.click(&format!("Player {number}")));
    }

    fn drag_player(&mut self, number: &str, onto: &str) {
        self.drag(&format!("Player {number}"), &format!("Player {onto}"));
    }

    fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|target| self.read(target));
        self.drag_between(&from, &to);
    }

    fn drag_between(&mut self, from: &str, to: &str) {
        for movement in [format!("mousemove {from} mousedown 1"), format!("mousemove {to}")] {
            let frames: u32 = self.read("frames").parse().unwrap();
            self.xdotool(&movement);
            self.wait_for("frames", |now| now.parse::<u32>().unwrap() > frames + 2);
        }
        self.act("mouseup 1");
    }

    fn tick(&mut self) -> u32 {
        self.read("tick").parse().unwrap()
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_coach_makes_changes_looks_back_and_sees_the_match_out() {
    let mut window = with_short_rules("coach", DESKTOP, &[]);
    window.click("New match");
    window.click("Kick off");
    window.play_a_little();

    let [before, bench] = window.squad();
    window.tap_players([&before[4], &bench[0]]);
    window.drag_player(&bench[1], &before[3]);
    window.expect("lined-up", "2");
    assert_eq!(window.squad()[0], before);
    window.click("Make changes");
    window.expect("substitutions", "2");
    let [after, bench_now] = window.squad();
    assert_eq!(after[3..], [bench[1].clone(), bench[0].clone()]);

    window.tap_players([&after[1], &bench_now[0]]);
    window.tap_players([&after[2], &bench_now[1]]);
    window.wait_for("notice 0", |reason| reason.contains("substitutions have been used"));
    window.click("Clear");

    let live = window.tick();
    window.click("Step back");
    window.expect("tick", &(live - 1).to_string());
    window.click("Live");
    window.expect("tick", &live.to_string());

    window.click("Play");
    window.expect("screen", "review");
    window.click("Dugout");
    window.expect("phase", "interval");
    window.click("Second half");
    window.expect("screen", "report");
    window.click("Save replay");
    window.click("New match");
    window.expect("screen", "setup");

    window.click("Back");
    window.click("Replays");
    window.expect("saved", "1");
    window.click("Open 0");
    window.expect("screen", "replay");
    window.click("Timeline");
    window.wait_for("tick", |tick| tick.parse::<u32>().unwrap() > 1000);
    window.press("Escape");
    window.click("Delete 0");
    window.click("Delete 0");
    window.expect("saved", "0");
    assert!(!window.stderr().contains("ALSA"), "{}", window.stderr());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_assistant_looks_ahead_in_a_pause_and_then_the_game_idles() {
    let mut window = Window::new("look-ahead", PHONE);
    fs::write(window.folder.join("short.yaml"), "laws: {half: 35}").unwrap();
    window.start(&["play", "meridian", "ember-city", "--rules", "short.yaml"]);
    window.play_a_little();
    let tick = window.tick();
    window.click("Advice");
    window.wait_for("home-chance", |chance| chance.ends_with('%'));
    window.expect("studying", "false");
    window.expect("asleep", "true");
    assert_eq!(window.tick(), tick);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_wheel_scrolls_after_a_modifier_has_been_let_go() {
    let mut window = with_short_rules("wheel", (844, 390), &[]);
    window.click("Settings");
    for modifier in ["shift", "ctrl"] {
        let place = window.read("Ball");
        window.xdotool(&format!("key {modifier} mousemove 420 200 click 5"));
        window.wait_for("Ball", |now| now != place);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_match_on_a_phone_outlives_a_kill_and_keeps_its_speed() {
    let mut window = with_short_rules("phone", PHONE, &["play", "meridian", "ember-city"]);
    window.play_a_little();
    let [five, bench] = window.squad();
    window.click("Bench");
    window.tap_players([&bench[0], &five[2]]);
    window.click("Make changes");
    window.expect("substitutions", "1");
    window.expect("asleep", "true");
    let (tick, squad) = (window.tick(), window.squad());

    window.start(&[]);
    window.click("Resume");
    assert_eq!((window.tick(), window.squad()), (tick, squad));
    window.expect("speed", "16×");
    window.click("Menu");
    window.click("Skip to result");
    window.click("Skip");
    window.expect("screen", "report");
    assert_eq!(fs::read_dir(window.folder.join("unfinished")).unwrap().count(), 0);
}
