//! The assistant's advice, as cards that the coach can act on.

use crate::app::egui::{Align, Layout, RichText, Ui, UiBuilder};
use crate::app::layout::take_right;
use crate::app::probe;
use crate::app::theme::{FAINT, SKY, TARGET, TEXT, bold};
use crate::app::widgets::{self, Tone, title};
use crate::assistant::Advice;
use crate::model::{Order, Team};

/// Returns the place in the list of the advice that was taken.
pub fn show(ui: &mut Ui, advice: &[Advice], team: &Team, studying: Option<f32>) -> Option<usize> {
    probe::note(ui.ctx(), "studying", || studying.is_some().to_string());
    let progress = studying.map(|share| format!("Trying changes: {:.0}%", share * 100.0));
    widgets::heading(ui, "The assistant", &progress.unwrap_or_default());
    if advice.is_empty() {
        let words = match studying {
            Some(_) => "I am playing the rest out, to see what would help.",
            None => "Nothing that I would change just now.",
        };
        widgets::card(ui, |ui| widgets::paragraph(ui, words, FAINT));
    }
    let mut taken = None;
    for (index, advice) in advice.iter().enumerate() {
        if widgets::card(ui, |ui| show_one(ui, index, advice, team)) {
            taken = Some(index);
        }
    }
    taken
}

fn show_one(ui: &mut Ui, index: usize, advice: &Advice, team: &Team) -> bool {
    let mut room = ui.available_rect_before_wrap();
    let mut button = take_right(&mut room, 72.0);
    button.set_height(TARGET);
    // The headline says all about a lone substitution.
    let levels: Vec<_> = match advice.orders[..] {
        [Order::Substitute { .. }] => Vec::new(),
        _ => advice.orders.iter().filter_map(|order| in_words(order, team)).collect(),
    };
    let column = UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min));
    ui.scope_builder(column, |ui| {
        ui.set_min_height(button.height());
        ui.label(RichText::new(&advice.headline).font(bold(17.0)).color(TEXT));
        widgets::paragraph(ui, &advice.reason, FAINT);
        if !levels.is_empty() {
            widgets::paragraph(ui, &levels.join(", "), SKY);
        }
    });
    let face = if levels.is_empty() { "Line up" } else { "Do it" };
    widgets::named_button(ui, button, &format!("Take advice {index}"), face, Tone::Plain)
}

fn in_words(order: &Order, team: &Team) -> Option<String> {
    match order {
        Order::Slider { slider, level } => Some(format!("{} to {level}", title(slider))),
        Order::Formation(formation) => formation.name().map(|name| format!("Formation {name}")),
        Order::Marking(marking) => Some(format!("{} marking", title(marking))),
        Order::Substitute { off, on } => {
            Some(format!("{} for {}", team.players[*on].name, team.players[*off].name))
        }
        Order::Role { .. } | Order::TimeOut => None,
    }
}
