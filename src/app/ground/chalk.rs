//! What is drawn over a still pitch: who faces and runs which way, and where the ball will go.

use super::handles::{along, foot, knob};
use crate::app::egui::{Color32, Pos2, Shape, Stroke, Ui, Vec2 as Points};
use crate::app::stage::Stage;
use crate::app::theme::{GOLD, NIGHT, TEXT};
use crate::model::{Body, Frame, PerPost, Post, Rules, Vec2, ticks};
use crate::physics::{advance_ball, push_ball};
use crate::staging::Piece;

/// A runner's arrow ends where he would be after this many seconds.
const STRIDE: f32 = 0.4;
/// The ball's path is shown for this long, with a dot for each few ticks.
const FORESIGHT: u32 = ticks(1.5);
const TICKS_A_DOT: u32 = 3;

pub fn draw(ui: &Ui, stage: &Stage, frame: &Frame, rules: &Rules, selected: Option<Piece>) {
    Post::all().for_each(|post| draw_bearing(ui, stage, &frame.players[post].body, rules));
    if frame.held_by.is_none() {
        draw_path(ui, stage, frame, rules);
    }
    let ink = if selected == Some(Piece::Ball) { GOLD } else { TEXT.gamma_multiply(0.7) };
    let radius = stage.place(frame.ball.at + Vec2::X * rules.ball.radius);
    let ball = foot(stage, frame, Piece::Ball);
    ui.painter().circle_stroke(ball, ball.distance(radius) + 9.0, Stroke::new(1.5_f32, ink));
    if let Some(piece) = selected {
        let (from, knob) = (foot(stage, frame, piece), knob(stage, frame, rules, piece));
        let way = (knob - from).normalized();
        ui.painter().line_segment([from + way * 13.0, knob], Stroke::new(2.5_f32, GOLD));
        ui.painter().circle(knob, 13.0, GOLD, Stroke::new(2.0_f32, NIGHT));
        draw_head(ui, knob + way * 7.0, way, 12.0, NIGHT);
    }
}

fn draw_bearing(ui: &Ui, stage: &Stage, body: &Body, rules: &Rules) {
    let (foot, chalk) = (stage.place(body.at), TEXT.gamma_multiply(0.85));
    let way = along(stage, body.at, body.heading, rules);
    let edge = foot.distance(stage.place(body.at + body.heading * rules.body.radius));
    draw_head(ui, foot + way * (edge + 15.0), way, 8.0, chalk);
    let end = stage.place(rules.pitch.confine(body.at + body.velocity * STRIDE, 0.0));
    if end.distance(foot) > edge + 24.0 {
        let way = (end - foot).normalized();
        let shaft = [foot + way * (edge + 4.0), end - way * 6.0];
        ui.painter().extend(Shape::dashed_line(&shaft, Stroke::new(2.0_f32, chalk), 6.0, 4.0));
        draw_head(ui, end, way, 9.0, chalk);
    }
}

/// As if nobody were in the way.
fn draw_path(ui: &Ui, stage: &Stage, frame: &Frame, rules: &Rules) {
    let (mut ball, far_off) = (frame.ball, Body::standing(rules.pitch.half() * 9.0, Vec2::X));
    for tick in 1..=FORESIGHT {
        let before = ball;
        let flight = match rules.ball.pushed_only {
            true => push_ball(&mut ball, rules, &mut PerPost::from_posts(|_| far_off)),
            false => advance_ball(&mut ball, rules, &[]),
        };
        if flight.goal_at.is_some() || ball == before {
            break;
        }
        if tick.is_multiple_of(TICKS_A_DOT) {
            let ink = TEXT.gamma_multiply(1.0 - 0.8 * tick as f32 / FORESIGHT as f32);
            ui.painter().circle_filled(stage.place_above(ball.at, ball.height), 2.0, ink);
        }
    }
}

fn draw_head(ui: &Ui, tip: Pos2, way: Points, size: f32, ink: Color32) {
    let (base, across) = (tip - way * size, way.rot90() * size * 0.55);
    ui.painter().add(Shape::convex_polygon(
        vec![tip, base - across, base + across],
        ink,
        Stroke::NONE,
    ));
}
