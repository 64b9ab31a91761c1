//! Singling out one player: the one on the ball, or the one whom the coach has tapped.

use super::egui::{Align, Rect, Ui, vec2};
use super::stage::Stage;
use super::theme::{NIGHT, TEXT, bold};
use super::{career, probe, widgets};
use crate::engine::Match;
use crate::model::{PerSide, Phase, PlayerId, Post};
use crate::view::{Moment, Vision, strips};

/// `None` for a player on the bench.
pub fn vision_of(game: &Match, player: PlayerId) -> Option<Vision> {
    let squad = game.squad(player.side);
    let post = Post { side: player.side, index: squad.post_of(player.slot)? };
    Some(Vision { post, insight: game.insight(post)? })
}

/// A caption for the vision overlay: what he believes, what he weighed and why he chose as he did.
pub fn show_thoughts(ui: &Ui, stage: &Stage, game: &Match, player: PlayerId) {
    let Some(Vision { post, insight, .. }) = vision_of(game, player) else { return };
    let who = game.squad(post.side).player_at(post.index);
    let strips = strips(&PerSide::from_fn(|side| game.squad(side).team.clone()));
    career::show_thoughts(ui, stage.rect, who, strips[post.side].worn_at(post), &insight);
    probe::note(ui.ctx(), "watching", || who.number.to_string());
}

/// His last name, over his head.
pub fn name_the_player_on_the_ball(ui: &Ui, stage: &Stage, moment: &Moment) {
    let (frame, rules) = (moment.frame(), moment.rules);
    let distance = |post: &Post| frame.players[*post].body.at.distance(frame.ball.at);
    let nearest = Post::all().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let is_on_the_ball = |post: &Post| {
        let passing_speed = frame.ball.velocity.distance(frame.players[*post].body.velocity);
        distance(post) < rules.kick.reach * 2.0 && passing_speed < rules.drive.top_speed.usual()
    };
    let is_live = matches!(frame.phase, Phase::Play | Phase::Ready(_));
    if let Some(post) = nearest.filter(|post| is_live && is_on_the_ball(post)) {
        let name = &moment.teams[post.side].players[frame.players[post].slot].name;
        let last_name = widgets::last_name(name);
        let over = stage.top_of_player(frame.players[post].body.at, rules) - vec2(0.0, 9.0);
        // On a plate, or the boards' own lettering would show through it.
        let width = widgets::width_of(ui, last_name, bold(14.0)).min(170.0);
        let mut plate = Rect::from_center_size(over, vec2(width + 10.0, 17.0));
        if stage.rect.contains(over) {
            let inside = stage.rect.shrink2(vec2(plate.width() * 0.5, 0.0));
            plate.set_center(inside.clamp(over));
        }
        ui.painter().rect_filled(plate, 5.0, NIGHT.gamma_multiply(0.8));
        widgets::text(
            ui,
            plate.shrink2(vec2(4.0, 0.0)),
            Align::Center,
            last_name,
            bold(14.0),
            TEXT,
        );
    }
}
