//! Draws a [`Moment`] of a match, whether it comes from live play, a line-up or a recording.
//!
//! A picture depends on nothing but its moment and its camera. Every pose, ripple and cheer is
//! worked out from the age of an event, so a replay is right however it is sought or slowed.

mod atlas;
mod canvas;
mod renderer;

mod camera;
mod cameraman;
mod moment;
mod walk_out;

mod ball;
mod boards;
mod crowd;
mod deed;
mod footballer;
mod goal;
mod pitch;
mod pose;
mod robot;
mod stands;
mod strip;
mod table;

mod overlay;
mod radar;
mod vision;

pub use camera::{Angle, Camera};
pub use cameraman::{Cameraman, ZOOMS};
pub use canvas::Canvas;
pub use moment::{Moment, Snapshot};
pub use overlay::{Overlay, Overlays};
pub use renderer::{QUADS_A_CALL, Renderer};
pub use strip::{Strip, chart_colours, ink_on, strips};
pub use vision::Vision;
pub use walk_out::WALK_OUT_SECONDS;

use crate::model::{PerSide, Post};
use footballer::Footballer;

/// Everything that one picture shows.
pub struct Picture<'a> {
    pub camera: Camera,
    pub moment: Moment<'a>,
    pub overlays: Overlays,
    /// He gets a ring, and his cone of vision is lit.
    pub selected: Option<Post>,
    /// What one player believes. Only a live match knows.
    pub vision: Option<Vision>,
}

/// What every part of a picture is drawn from.
struct Set<'a> {
    camera: &'a Camera,
    moment: &'a Moment<'a>,
    strips: PerSide<Strip>,
}

/// Something that can hide, or be hidden by, another.
enum Upright {
    Player(Post),
    Ball,
    HalfOfGoal { end: f32, flank: f32 },
}

impl<'a> Picture<'a> {
    /// With no overlays and nobody selected.
    pub fn plain(camera: Camera, moment: Moment<'a>) -> Picture<'a> {
        Picture { camera, moment, overlays: Overlays::NONE, selected: None, vision: None }
    }

    /// Turns the picture into shapes, from the back to the front. It needs no window.
    pub fn paint(&self, canvas: &mut Canvas) {
        let Picture { camera, moment, .. } = self;
        let set = &Set { camera, moment, strips: strips(moment.teams) };
        if moment.has_robots() {
            table::draw(canvas, set);
        } else {
            stands::draw(canvas, set);
            crowd::draw(canvas, set);
            pitch::draw(canvas, set);
        }
        boards::draw_far(canvas, set);
        overlay::draw(canvas, set, self.overlays);
        if let Some(post) = self.selected.or(self.vision.as_ref().map(|vision| vision.post)) {
            vision::draw_spotlight(canvas, set, post);
        }
        draw_uprights(canvas, set);
        boards::draw_near(canvas, set);
        if let Some(vision) = &self.vision {
            vision.draw(canvas, set);
        }
        crowd::draw_confetti(canvas, set);
        if self.overlays.has(Overlay::Radar) && camera.angle != Angle::Tactical {
            radar::draw(canvas, set);
        }
    }
}

fn draw_uprights(canvas: &mut Canvas, set: &Set) {
    let (frame, pitch) = (set.moment.frame(), &set.moment.rules.pitch);
    let footballers = PerSide::from_posts(|post| Footballer::new(set, post));
    let in_sight =
        || Post::all().filter(|&post| !stands::hides(pitch, frame.players[post].body.at));
    let has_robots = set.moment.has_robots();
    in_sight().for_each(|post| match has_robots {
        true => robot::draw_shadow(canvas, set, post),
        false => footballers[post].draw_shadow(canvas),
    });
    let ball = frame
        .held_by
        .map_or(frame.ball, |side| footballers[Post::keeper(side)].holding(frame.ball));
    ball::draw_shadow(canvas, set, &ball);

    let players = in_sight().map(|post| (frame.players[post].body.at, Upright::Player(post)));
    let goals = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)]
        .map(|(end, flank)| (goal::post(pitch, end, flank), Upright::HalfOfGoal { end, flank }));
    let mut from_the_back: Vec<_> =
        players.chain(goals).chain([(ball.at, Upright::Ball)]).collect();
    from_the_back.sort_by(|a, b| set.camera.turn(a.0).y.total_cmp(&set.camera.turn(b.0).y));
    for (_, thing) in from_the_back {
        match thing {
            Upright::Player(post) if has_robots => robot::draw(canvas, set, post),
            Upright::Player(post) => footballers[post].draw(canvas),
            Upright::Ball => ball::draw(canvas, set, &ball),
            Upright::HalfOfGoal { end, flank } if has_robots => {
                table::draw_half_of_goal(canvas, set, end, flank)
            }
            Upright::HalfOfGoal { end, flank } => goal::draw_half(canvas, set, end, flank),
        }
    }
    ball::draw_through_whatever_hides_it(canvas, set, &ball);
}
