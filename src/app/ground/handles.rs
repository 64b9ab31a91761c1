//! Picking things up on the pitch: a piece to move it, and its knob to turn or send it.

use crate::app::egui::{Pos2, Sense, Ui, Vec2 as Points, vec2};
use crate::app::stage::Stage;
use crate::app::{probe, widgets};
use crate::model::{Frame, Post, Rules, Vec2, degrees_of};
use crate::staging::{Edit, Piece};

/// How far a finger may land from what it means, in points.
const FINGER: f32 = 26.0;
/// From a piece to its knob. The ball's is further out by up to `PULL`, the faster it is sent.
const ARM: f32 = 52.0;
const PULL: f32 = 110.0;

#[derive(Default)]
pub struct Hand {
    pub selected: Option<Piece>,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
enum Grip {
    /// With the way from the finger to the piece's foot, so that it does not jump.
    Body(Piece, Points),
    Knob(Piece),
}

impl Hand {
    pub fn is_dragging(&self) -> bool {
        self.grip.is_some()
    }

    pub fn select_next(&mut self) {
        let mut pieces = pieces();
        self.selected.and_then(|selected| pieces.find(|&piece| piece == selected));
        self.selected = pieces.next();
    }

    /// A tap selects at any time.
    pub fn follow(
        &mut self,
        ui: &Ui,
        stage: &Stage,
        frame: &Frame,
        rules: &Rules,
        can_drag: bool,
    ) -> Option<Edit> {
        self.tell_probe(ui, stage, frame, rules);
        let response = widgets::target(ui, stage.rect, "Board", Sense::CLICK | Sense::DRAG);
        let finger = response.interact_pointer_pos();
        let knob_at = |point: Pos2| {
            let is_hit = |&piece: &Piece| knob(stage, frame, rules, piece).distance(point) < FINGER;
            self.selected.filter(|_| can_drag).filter(is_hit)
        };
        if response.drag_started() {
            let origin = ui.input(|input| input.pointer.press_origin())?;
            let body = |piece| Grip::Body(piece, foot(stage, frame, piece) - origin);
            self.grip =
                knob_at(origin).map(Grip::Knob).or(piece_at(stage, frame, rules, origin).map(body));
        } else if let Some(tap) = finger.filter(|_| response.clicked()) {
            let tapped = piece_at(stage, frame, rules, tap);
            self.selected = tapped.filter(|_| tapped != self.selected);
        }
        self.grip.take_if(|_| !can_drag || !(response.dragged() || response.drag_stopped()));
        let (grip, finger) = self.grip.zip(finger)?;
        let (Grip::Body(piece, _) | Grip::Knob(piece)) = grip;
        self.selected = Some(piece);
        let way = (stage.ground_at(finger) - spot(frame, piece)).normalize_or(Vec2::X);
        Some(match grip {
            Grip::Body(piece, offset) => Edit::Move(piece, stage.ground_at(finger + offset)),
            Grip::Knob(Piece::Player(post)) => Edit::Face(post, degrees_of(way)),
            Grip::Knob(Piece::Ball) => {
                let pulled = (finger.distance(foot(stage, frame, piece)) - ARM) / PULL;
                Edit::Send(way * rules.ball.top_speed * pulled.clamp(0.0, 1.0))
            }
        })
    }

    fn tell_probe(&self, ui: &Ui, stage: &Stage, frame: &Frame, rules: &Rules) {
        let pixels = |at: Pos2| {
            format!("{:.0} {:.0}", at.x * ui.pixels_per_point(), at.y * ui.pixels_per_point())
        };
        for piece in pieces() {
            let name = match piece {
                Piece::Ball => "ball".to_owned(),
                Piece::Player(post) => format!("{} {}", post.side, post.index),
            };
            probe::note(ui.ctx(), &name, || pixels(middle(stage, frame, rules, piece)));
        }
        if let Some(piece) = self.selected {
            probe::note(ui.ctx(), "knob", || pixels(knob(stage, frame, rules, piece)));
        }
    }
}

fn pieces() -> impl Iterator<Item = Piece> {
    Post::all().map(Piece::Player).chain([Piece::Ball])
}

fn spot(frame: &Frame, piece: Piece) -> Vec2 {
    match piece {
        Piece::Ball => frame.ball.at,
        Piece::Player(post) => frame.players[post].body.at,
    }
}

pub fn foot(stage: &Stage, frame: &Frame, piece: Piece) -> Pos2 {
    stage.place(spot(frame, piece))
}

fn middle(stage: &Stage, frame: &Frame, rules: &Rules, piece: Piece) -> Pos2 {
    let foot = foot(stage, frame, piece);
    match piece {
        Piece::Ball => foot,
        Piece::Player(_) => foot.lerp(stage.top_of_player(spot(frame, piece), rules), 0.45),
    }
}

fn piece_at(stage: &Stage, frame: &Frame, rules: &Rules, point: Pos2) -> Option<Piece> {
    let miss = |piece: Piece| {
        let middle = middle(stage, frame, rules, piece);
        let reach = FINGER + 0.5 * middle.distance(foot(stage, frame, piece));
        Some((piece, middle.distance(point))).filter(|(_, distance)| *distance < reach)
    };
    pieces().filter_map(miss).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(piece, _)| piece)
}

/// The way that the ball goes, or would if it were sent: at the nearer goal.
pub fn aim(ball: &crate::model::Ball, rules: &Rules) -> Vec2 {
    let to_goal = rules.pitch.goal_centre(ball.at.x.signum()) - ball.at;
    ball.velocity.try_normalize().unwrap_or(to_goal.normalize_or(Vec2::X))
}

/// It stays within reach, even for a piece at the edge of the screen.
pub fn knob(stage: &Stage, frame: &Frame, rules: &Rules, piece: Piece) -> Pos2 {
    let (way, length) = match piece {
        Piece::Player(post) => (frame.players[post].body.heading, ARM),
        Piece::Ball => (
            aim(&frame.ball, rules),
            ARM + PULL * frame.ball.velocity.length() / rules.ball.top_speed,
        ),
    };
    let out = foot(stage, frame, piece) + along(stage, spot(frame, piece), way, rules) * length;
    stage.rect.shrink2(vec2(14.0, 14.0).min(stage.rect.size() * 0.5)).clamp(out)
}

/// A direction on the ground at a spot, as a unit vector on the screen.
pub fn along(stage: &Stage, at: Vec2, way: Vec2, rules: &Rules) -> Points {
    (stage.place(at + way * rules.body.radius) - stage.place(at)).normalized()
}
