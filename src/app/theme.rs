//! Colours and type.

use std::sync::Arc;

use super::egui::style::ScrollStyle;
use super::egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Theme, vec2};
use super::host::IS_BROWSER;
use crate::model::Colour;

pub const NIGHT: Color32 = Color32::from_rgb(10, 16, 27);
pub const PANEL: Color32 = Color32::from_rgb(17, 26, 42);
pub const CARD: Color32 = Color32::from_rgb(27, 39, 60);
pub const BUTTON: Color32 = Color32::from_rgb(41, 57, 84);
pub const TEXT: Color32 = Color32::from_rgb(236, 241, 248);
pub const FAINT: Color32 = Color32::from_rgb(150, 166, 190);
pub const GOLD: Color32 = Color32::from_rgb(255, 216, 74);
pub const GOOD: Color32 = Color32::from_rgb(74, 214, 128);
pub const BAD: Color32 = Color32::from_rgb(246, 96, 88);
pub const SKY: Color32 = Color32::from_rgb(104, 176, 255);

/// The least size of anything that is tapped, in points.
pub const TARGET: f32 = 44.0;
pub const GAP: f32 = 6.0;
pub const ROUNDING: f32 = 8.0;

const BOLD: &str = "bold";

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn colour([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The colour of an attribute, given as a share of the highest level.
pub fn ability(share: f32) -> Color32 {
    grade((share - 0.2) / 0.55)
}

pub fn rating(out_of_ten: f32) -> Color32 {
    grade((out_of_ten - 4.5) / 3.0)
}

/// Red for a `share` of 0, through gold, to green for 1.
pub fn grade(share: f32) -> Color32 {
    let share = share.clamp(0.0, 1.0) * 2.0;
    if share < 1.0 { BAD.lerp_to_gamma(GOLD, share) } else { GOLD.lerp_to_gamma(GOOD, share - 1.0) }
}

pub fn install(ctx: &Context) {
    // egui's own fonts stay behind ours, for emoji. They are too large to download.
    let mut fonts = if IS_BROWSER { FontDefinitions::empty() } else { FontDefinitions::default() };
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, family, bytes) in [
        ("plain", FontFamily::Proportional, notosans::REGULAR_TTF),
        (BOLD, FontFamily::Name(BOLD.into()), notosans::BOLD_TTF),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    fonts.families.entry(FontFamily::Monospace).or_default().push("plain".to_owned());
    ctx.set_fonts(fonts);
    #[cfg(not(target_arch = "wasm32"))]
    super::fonts::borrow_as_needed(ctx);

    ctx.set_theme(Theme::Dark);
    ctx.style_mut(|style| {
        style.spacing.item_spacing = vec2(GAP, 3.0);
        style.spacing.scroll = ScrollStyle { bar_width: 4.0, ..ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        style.visuals.extreme_bg_color = PANEL;
        style.visuals.widgets.inactive.bg_fill = BUTTON;
    });
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow press is still a tap.
        options.input_options.max_click_duration = f64::INFINITY;
        if cfg!(target_os = "linux") {
            // egui-macroquad divides a notch of the wheel by 90, though X11 reports it as 1.
            options.line_scroll_speed *= 90.0;
        }
    });
}
