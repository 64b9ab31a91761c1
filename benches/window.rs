//! What the window costs: work for a frame, CPU while paused, and memory over many matches.
//!
//! It needs Linux, `Xvfb` and `xdotool`.

#[path = "../tests/window/driver.rs"]
mod driver;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use driver::Window;

const SAMPLE: Duration = Duration::from_secs(8);
const MATCHES: u32 = 20;

fn main() {
    let mut window = Window::new("bench", (1280, 720));
    let process = window.start(&["play", "ember-city", "meridian", "--seed", "1"]);
    window.press("l");
    for (pace, key) in [("1×", "1"), ("16×", "5"), ("Highlights only", "h")] {
        window.press(key);
        let before = frames_and_work(&mut window);
        sleep(SAMPLE);
        let after = frames_and_work(&mut window);
        let frames = after[0] - before[0];
        let (work, rate) = ((after[1] - before[1]) / frames, frames / SAMPLE.as_secs_f64());
        println!("{pace}: {work:.2} ms of work a frame, at {rate:.0} frames a second");
    }

    window.press("period");
    window.expect("asleep", "true");
    let before = cpu_seconds(process);
    sleep(SAMPLE);
    let share = (cpu_seconds(process) - before) / SAMPLE.as_secs_f64();
    println!("Paused: {:.2}% of a core", share * 100.0);

    for played in 1..=MATCHES {
        window.expect("screen", "match");
        window.press("End");
        window.click("Skip");
        window.expect("screen", "report");
        if [1, 5, 10, MATCHES].contains(&played) {
            let [now, peak] = ["VmRSS:", "VmHWM:"].map(|field| megabytes(process, field));
            println!("After match {played}: {now:.0} MB, and {peak:.0} MB at the most");
        }
        window.click("Rematch");
    }
}

fn frames_and_work(window: &mut Window) -> [f64; 2] {
    let lines = window.wait_until("frames", |lines| lines.contains_key("frames"));
    ["frames", "work-ms"].map(|name| lines[name].parse().unwrap())
}

/// Of all its threads.
fn cpu_seconds(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let running =
        threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")));
    running.map(|figures| first_number(&figures.unwrap()) / 1e9).sum()
}

fn megabytes(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    first_number(status.split_once(field).unwrap().1) / 1024.0
}

fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}
