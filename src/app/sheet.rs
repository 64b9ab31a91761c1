//! A small panel that opens over a screen, and shuts at a tap outside it.

use super::egui::{Align, Align2, Color32, Context, Frame, Id, Modal, ScrollArea, Stroke, Ui};
use super::icons::Icon;
use super::layout::{self, Shape, take_right};
use super::theme::{BUTTON, GAP, PANEL, ROUNDING, TARGET, TEXT, bold};
use super::widgets::{self, Tone};

const WIDEST: f32 = 380.0;
const MARGIN: f32 = 12.0;

/// Returns whether the user has shut it. On a tall screen it is at the foot, under the thumbs.
pub fn show(ctx: &Context, title: &str, add: impl FnOnce(&mut Ui)) -> bool {
    show_at(ctx, Align2::CENTER_CENTER, Color32::from_black_alpha(120), title, add)
}

/// For choices whose effect on the pitch should be seen as they are made.
pub fn show_aside(ctx: &Context, title: &str, add: impl FnOnce(&mut Ui)) -> bool {
    show_at(ctx, Align2::RIGHT_BOTTOM, Color32::TRANSPARENT, title, add)
}

fn show_at(
    ctx: &Context,
    anchor: Align2,
    shade: Color32,
    title: &str,
    add: impl FnOnce(&mut Ui),
) -> bool {
    let room = layout::safe_rect(ctx).shrink(GAP);
    let anchor = if Shape::of(ctx) == Shape::Tall { Align2::CENTER_BOTTOM } else { anchor };
    let offset = anchor.pos_in_rect(&room) - anchor.pos_in_rect(&ctx.screen_rect());
    let id = Id::new(("sheet", title));
    let area = Modal::default_area(id).anchor(anchor, offset).default_size(room.size());
    let edge = Stroke::new(1.0_f32, BUTTON);
    let frame =
        Frame::NONE.fill(PANEL).stroke(edge).corner_radius(ROUNDING * 2.0).inner_margin(MARGIN);
    let modal = Modal::new(id).area(area.fade_in(false)).frame(frame);
    let sheet = modal.backdrop_color(shade).show(ctx, |ui| {
        ui.set_width(WIDEST.min(room.width()) - 2.0 * MARGIN - 2.0);
        let height = room.height() - 2.0 * MARGIN - TARGET - GAP;
        let mut top = widgets::target_row(ui);
        let shut = widgets::icon_button(
            ui,
            take_right(&mut top, TARGET),
            Icon::Close,
            "Close",
            Tone::Quiet,
        );
        widgets::text(ui, top, Align::Min, title, bold(20.0), TEXT);
        ui.spacing_mut().item_spacing.y = GAP;
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        list.auto_shrink([false, true]).show(ui, add);
        shut
    });
    sheet.inner || sheet.should_close()
}
