//! In a match: what one player believes, the options that he weighed, and why he chose one.

use crate::app::egui::{Align, Align2, Color32, Rect, Ui, vec2};
use crate::app::layout::{take_left, take_right};
use crate::app::theme::{BAD, FAINT, GAP, GOLD, GOOD, NIGHT, ROUNDING, SKY, TEXT, bold, plain};
use crate::app::widgets::{self, sentence};
use crate::model::{Decision, Insight, Kit, Player, Post, SETTLED_HABIT, Weighed};

const LINE: f32 = 18.0;
const HEADER: f32 = 40.0;
const TAG_ROOM: f32 = 44.0;
const OPTIONS_SHOWN: usize = 4;
/// Under this confidence, a player has lost track of something.
const LOST: f32 = 0.05;
/// An option that scores this much less than the one taken has an empty bar.
const HOPELESS: f32 = 1.5;

/// A card in a corner of `stage`. It keeps one size, however often he changes his mind.
pub fn show_thoughts(ui: &Ui, stage: Rect, player: &Player, kit: Kit, insight: &Insight) {
    let is_cramped = stage.height() < 420.0;
    let size = match is_cramped {
        true => vec2(400.0, 3.0 * LINE + 8.0),
        false => vec2(356.0, HEADER + (OPTIONS_SHOWN + 2) as f32 * LINE + 14.0),
    };
    // Upright, the radar needs the bottom, and the stands can spare the top but for its tag.
    let (corner, stage) = match stage.height() > stage.width() && !is_cramped {
        true => (Align2::LEFT_TOP, stage.with_min_y(stage.top() + TAG_ROOM).shrink(GAP)),
        false => (Align2::LEFT_BOTTOM, stage.shrink(GAP)),
    };
    let card = corner.align_size_within_rect(size.min(stage.size()), stage);
    ui.painter().rect_filled(card, ROUNDING, NIGHT.gamma_multiply(0.92));
    let mut room = card.shrink2(vec2(8.0, 4.0));
    let decision = insight.decision.as_ref().filter(|decision| !decision.options.is_empty());

    if is_cramped {
        let mut first = take_top(&mut room, LINE);
        let number = player.number.to_string();
        first.min.x = widgets::text(ui, first, Align::Min, &number, bold(14.0), GOLD).right() + GAP;
        first.max.x =
            widgets::text(ui, first, Align::Max, &ball_belief(insight), plain(14.0), FAINT).left()
                - GAP;
        widgets::text(ui, first, Align::Min, &situation(decision), bold(14.0), TEXT);
        if let Some(decision) = decision {
            write_line(ui, &mut room, &choice(decision), GOLD);
            write_line(ui, &mut room, &format!("Why: {}", decision.reason()), TEXT);
        }
        return;
    }

    let mut header = take_top(&mut room, HEADER);
    widgets::shirt(ui, take_left(&mut header, 36.0), kit, Some(player.number));
    let (name, belief) = header.split_top_bottom_at_fraction(0.55);
    widgets::text(ui, name, Align::Min, &player.name, bold(17.0), TEXT);
    let known = Post::all().filter(|&post| insight.players[post].confidence >= LOST).count();
    let beliefs =
        format!("{} · keeps track of {} others", ball_belief(insight), known.saturating_sub(1));
    widgets::text(ui, belief, Align::Min, &beliefs, plain(14.0), FAINT);
    room.min.y += 4.0;
    widgets::text(
        ui,
        take_top(&mut room, LINE),
        Align::Min,
        &situation(decision),
        bold(14.0),
        TEXT,
    );
    if let Some(decision) = decision {
        for (rank, option) in decision.options.iter().take(OPTIONS_SHOWN).enumerate() {
            let share = 1.0 - (decision.options[0].score() - option.score()) / HOPELESS;
            show_option(ui, take_top(&mut room, LINE), option, share, rank == 0);
        }
        room.min.y = room.bottom() - LINE;
        write_line(ui, &mut room, &format!("Why: {}", decision.reason()), TEXT);
    }
}

fn show_option(ui: &Ui, mut line: Rect, option: &Weighed, share: f32, is_taken: bool) {
    let (font, ink) = if is_taken { (bold(14.0), GOLD) } else { (plain(14.0), FAINT) };
    widgets::text(ui, take_left(&mut line, 124.0), Align::Min, &sentence(&name(option)), font, ink);
    let (habit, tint) = match option.habit {
        habit if habit >= SETTLED_HABIT => ("likes it", GOOD),
        habit if habit <= -SETTLED_HABIT => ("avoids it", BAD),
        _ => ("", FAINT),
    };
    widgets::text(ui, take_right(&mut line, 54.0), Align::Max, habit, plain(14.0), tint);
    let chance = option.chance.map(|chance| format!("{:.0}% on", chance * 100.0));
    widgets::text(
        ui,
        take_right(&mut line, 60.0),
        Align::Max,
        &chance.unwrap_or_default(),
        plain(14.0),
        ink,
    );
    widgets::meter(ui, line, share.max(0.04), if is_taken { GOLD } else { SKY });
}

fn ball_belief(insight: &Insight) -> String {
    match insight.ball.confidence {
        _ if insight.sees_ball => "Sees the ball".to_owned(),
        ..LOST => "Has lost the ball".to_owned(),
        confidence => format!("{:.0}% sure of the ball", confidence * 100.0),
    }
}

fn situation(decision: Option<&Decision>) -> String {
    let named = |decision: &Decision| sentence(&decision.situation.to_string().to_lowercase());
    decision.map_or("No choice to make just now".to_owned(), named)
}

/// As in "Wall pass, over lob and shield".
fn choice(decision: &Decision) -> String {
    let names: Vec<String> = decision.options.iter().take(3).map(name).collect();
    sentence(&match &names[..] {
        [taken, others @ ..] if !others.is_empty() => {
            format!("{taken}, over {}", others.join(" and "))
        }
        only => only.concat(),
    })
}

fn name(option: &Weighed) -> String {
    option.tactic.to_string().to_lowercase()
}

fn write_line(ui: &Ui, room: &mut Rect, words: &str, ink: Color32) {
    widgets::text(ui, take_top(room, LINE), Align::Min, words, plain(14.0), ink);
}

fn take_top(room: &mut Rect, height: f32) -> Rect {
    let piece;
    (piece, *room) = room.split_top_bottom_at_y(room.top() + height);
    piece
}
