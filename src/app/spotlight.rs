//! Singling out one player: the one on the ball, or the one whom the coach has tapped.

use super::egui::{Align, Align2, Rect, Ui, vec2};
use super::layout::take_left;
use super::stage::Stage;
use super::theme::{GAP, GOLD, NIGHT, ROUNDING, TEXT, bold, plain};
use super::{probe, widgets};
use crate::engine::Match;
use crate::model::{Attribute, Frame, PerSide, Phase, PlayerId, Post};
use crate::view::{Vision, strips};

/// `None` for a player on the bench.
pub fn vision_of(game: &Match, player: PlayerId) -> Option<Vision> {
    let squad = game.squad(player.side);
    let post = Post { side: player.side, index: squad.post_of(player.slot)? };
    let level = squad.player_at(post.index).attributes[Attribute::Vision];
    Some(Vision {
        post,
        half_angle: game.rules().sight.half_angle_at(level),
        insight: game.insight(post)?,
    })
}

/// A caption for the vision overlay: who he is, what he is doing and what he knows of the ball.
pub fn show_thoughts(ui: &Ui, stage: &Stage, game: &Match, player: PlayerId) {
    let Some(Vision { post, insight, .. }) = vision_of(game, player) else { return };
    let ball = match insight.ball.confidence {
        _ if insight.sees_ball => "sees the ball".to_owned(),
        ..0.05 => "has lost the ball".to_owned(),
        confidence => format!("{:.0}% sure of the ball", confidence * 100.0),
    };
    let thought =
        insight.tactic.map_or(ball.clone(), |tactic| format!("{tactic} · {ball}")).to_lowercase();

    // Over a small pitch there is room for only his number and the thought.
    let is_cramped = stage.rect.height() < 400.0;
    let size = vec2(320.0, if is_cramped { 30.0 } else { 46.0 });
    let card = Align2::LEFT_BOTTOM.align_size_within_rect(size, stage.rect.shrink(2.0));
    ui.painter().rect_filled(card, ROUNDING, NIGHT.gamma_multiply(0.9));
    let mut room = card.shrink2(vec2(GAP, 4.0));
    let who = game.squad(post.side).player_at(post.index);
    let kit =
        strips(&PerSide::from_fn(|side| game.squad(side).team.clone()))[post.side].worn_at(post);
    widgets::shirt(ui, take_left(&mut room, 34.0), kit, Some(who.number));
    if !is_cramped {
        let name;
        (name, room) = room.split_top_bottom_at_fraction(0.5);
        widgets::text(ui, name, Align::Min, &who.name, bold(17.0), TEXT);
    }
    widgets::text(ui, room, Align::Min, &widgets::title(thought), plain(16.0), GOLD);
    probe::note(ui.ctx(), "watching", || who.number.to_string());
}

/// His last name, over his head.
pub fn name_the_player_on_the_ball(ui: &Ui, stage: &Stage, game: &Match, frame: &Frame) {
    let distance = |post: &Post| frame.players[*post].body.at.distance(frame.ball.at);
    let nearest = Post::all().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let is_on_the_ball = |post: &Post| {
        let passing_speed = frame.ball.velocity.distance(frame.players[*post].body.velocity);
        distance(post) < game.rules().kick.reach * 2.0
            && passing_speed < game.rules().drive.top_speed.usual()
    };
    let is_live = matches!(frame.phase, Phase::Play | Phase::Ready(_));
    if let Some(post) = nearest.filter(|post| is_live && is_on_the_ball(post)) {
        let name = &game.squad(post.side).player_at(post.index).name;
        let last_name = name.split_whitespace().last().unwrap_or(name);
        let over = stage.top_of_player(frame.players[post].body.at, game.rules()) - vec2(0.0, 9.0);
        for (offset, ink) in [(1.0, NIGHT), (0.0, TEXT)] {
            let place = Rect::from_center_size(over + vec2(offset, offset), vec2(110.0, 16.0));
            widgets::text(ui, place, Align::Center, last_name, bold(14.0), ink);
        }
    }
}
