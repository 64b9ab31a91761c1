//! Draws a [`Frame`](crate::model::Frame), whether it comes from a live match, a line-up
//! or a recording.
//!
//! The ground is seen from straight above. Whatever stands on it is drawn upright, so that players
//! look like players and a lob rises from its shadow.

mod backdrop;
mod ball;
mod camera;
mod footballer;
mod goal;
mod motion;
mod pitch;
mod shapes;
mod stands;
mod strip;
mod vision;

use std::sync::Arc;

use macroquad::text::{Font, load_ttf_font_from_bytes};

pub use camera::Camera;
pub use motion::Snapshot;
pub use strip::{Strip, ink_on, strips};
pub use vision::Vision;

use crate::model::{PerSide, Post, Rules, Side, Team};
use backdrop::Backdrop;
use footballer::Footballer;

/// Everything that one picture shows.
pub struct Picture<'a> {
    pub camera: Camera,
    pub rules: &'a Rules,
    pub teams: &'a PerSide<Arc<Team>>,
    pub snapshot: Snapshot,
    /// Whose fans are on their feet, and for how many seconds they have been.
    pub cheering: Option<(Side, f32)>,
    pub vision: Option<Vision>,
}

/// Holds what is costly to make. It can only exist inside an open window.
pub struct Renderer {
    numerals: Font,
    backdrop: Backdrop,
}

enum Upright {
    Player(Post),
    Goal { end: f32 },
}

impl Renderer {
    pub fn load() -> Renderer {
        let numerals = load_ttf_font_from_bytes(notosans::BOLD_TTF).expect("the font is built in");
        Renderer { numerals, backdrop: Backdrop::new() }
    }

    pub fn draw(&mut self, picture: &Picture) {
        let Picture { camera, rules, teams, snapshot, .. } = picture;
        let frame = &snapshot.frame;
        let strips = strips(teams);
        self.backdrop.draw(camera, &rules.pitch, &strips);
        if let Some((side, seconds)) = picture.cheering {
            stands::draw_cheering(camera, &rules.pitch, side, &strips[side], seconds);
        }
        if let Some(vision) = &picture.vision {
            vision.draw(camera, rules, frame, &strips);
        }

        let footballers = PerSide::from_posts(|post| {
            let figure = &frame.players[post];
            Footballer {
                camera,
                figure,
                player: &teams[post.side].players[figure.slot],
                kit: strips[post.side].worn_at(post),
                is_keeper: post.is_keeper(),
                size: camera.figure_size(rules),
                seconds: snapshot.seconds,
            }
        });
        footballers.flat().iter().for_each(Footballer::draw_shadow);
        ball::draw_shadow(camera, rules, &frame.ball);

        let players = Post::all().map(|post| (frame.players[post].body.at, Upright::Player(post)));
        let goals = [-1.0, 1.0].map(|end| (rules.pitch.goal_centre(end), Upright::Goal { end }));
        let mut from_the_back: Vec<_> =
            players.chain(goals).map(|(at, thing)| (camera.place(at).y, thing)).collect();
        from_the_back.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, thing) in from_the_back {
            match thing {
                Upright::Player(post) => footballers[post].draw(&self.numerals),
                Upright::Goal { end } => goal::draw(camera, &rules.pitch, end),
            }
        }
        // The ball is what the eye follows, so nothing may hide it.
        ball::draw(camera, rules, &frame.ball);
    }
}
