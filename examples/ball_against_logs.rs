//! How near the FIRA table's ball comes to the real one in SimuroSot match logs.
//!
//!     cargo run --release --no-default-features --example ball_against_logs -- LOG.rlg...

use std::process::ExitCode;

use touchline::formats;
use touchline::model::{Ball, Rules, TICK};
use touchline::physics::advance_ball;
use touchline::replay::rlg::{LogFrame, read_frames};

/// The cycles for which the ball is predicted.
const STRETCH: usize = 30;
/// A change of velocity in one cycle, in metres a second, that only a knock explains.
const KNOCK: f32 = 0.06;
/// No robot's centre may come nearer to the ball than this.
const CLEARANCE: f32 = 0.12;

/// How far from the real ball each prediction ends.
struct Miss {
    ours: f32,
    constant_velocity: f32,
    rebounds: bool,
}

fn main() -> ExitCode {
    let (rules, mut misses) = (formats::fira(), Vec::new());
    for path in std::env::args().skip(1) {
        let bytes = std::fs::read(&path).map_err(|error| format!("cannot be read: {error}"));
        match bytes.and_then(|bytes| read_frames(&bytes).map_err(|why| why.to_string())) {
            Ok(frames) => {
                let starts = 1..frames.len().saturating_sub(STRETCH);
                let free = starts.filter(|&at| is_free(&frames[at - 1..=at + STRETCH], &rules));
                misses.extend(free.map(|start| miss(&frames, start, &rules)));
            }
            Err(why) => {
                eprintln!("error: {path} {why}");
                return ExitCode::from(2);
            }
        }
    }
    if misses.is_empty() {
        eprintln!("error: name one or more .rlg logs in which the ball runs free");
        return ExitCode::from(2);
    }
    println!(
        "{:16}{:>10}{:>10}{:>20}",
        "median miss, cm", "stretches", "ours", "constant velocity"
    );
    for (name, only_rebounds) in [("all", false), ("with a rebound", true)] {
        let chosen: Vec<_> = misses.iter().filter(|miss| miss.rebounds || !only_rebounds).collect();
        let median = |figure: fn(&&Miss) -> f32| {
            let mut all: Vec<f32> = chosen.iter().map(figure).collect();
            all.sort_by(f32::total_cmp);
            all.get(all.len() / 2).map_or(f32::NAN, |metres| metres * 100.0)
        };
        let (ours, constant) = (median(|it| it.ours), median(|it| it.constant_velocity));
        println!("{name:16}{:>10}{ours:>10.1}{constant:>20.1}", chosen.len());
    }
    ExitCode::SUCCESS
}

fn is_free(stretch: &[LogFrame], rules: &Rules) -> bool {
    let is_alone = |frame: &LogFrame| {
        frame.ball.abs().cmple(rules.pitch.half()).all()
            && frame.robots().all(|robot| robot.at.distance(frame.ball) >= CLEARANCE)
    };
    stretch.iter().all(is_alone) && stretch.windows(2).all(|two| !two[1].is_restart_after(&two[0]))
}

/// Only the frames up to `start` go into the prediction.
fn miss(frames: &[LogFrame], start: usize, rules: &Rules) -> Miss {
    let velocity = |cycle: usize| (frames[cycle].ball - frames[cycle - 1].ball) / TICK;
    let is_knocked = |&cycle: &usize| velocity(cycle).distance(velocity(cycle - 1)) > KNOCK;
    let launch = velocity((2..=start).rfind(is_knocked).unwrap_or(1)).length();
    let (from, end) = (frames[start].ball, frames[start + STRETCH].ball);
    let rolls_below = launch * rules.ball.rolls_at;
    let mut ball = Ball { rolls_below, ..Ball::rolling(from, velocity(start)) };
    let mut rebounds = false;
    for _ in 0..STRETCH {
        rebounds |= !advance_ball(&mut ball, rules, &[]).impacts.is_empty();
    }
    let straight_on = from + velocity(start) * TICK * STRETCH as f32;
    Miss { ours: ball.at.distance(end), constant_velocity: straight_on.distance(end), rebounds }
}
