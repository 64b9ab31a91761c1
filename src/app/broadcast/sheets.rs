//! The choices that open from the bars: the speed, and the picture.

use strum::VariantArray;

use crate::app::egui::{Context, Ui};
use crate::app::icons::Icon;
use crate::app::keys::Command;
use crate::app::layout::columns;
use crate::app::playback::{Pace, Speed};
use crate::app::settings::Settings;
use crate::app::widgets::{self, Tone, title};
use crate::app::{knobs, sheet};
use crate::view::{Angle, Cameraman, Overlay, ZOOMS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Speed,
    Picture,
}

impl Sheet {
    /// Returns whether it is done with.
    pub fn show(
        self,
        ctx: &Context,
        pace: Pace,
        cameraman: &mut Cameraman,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) -> bool {
        match self {
            Sheet::Speed => {
                let mut chosen = None;
                let is_shut = sheet::show(ctx, "Speed", |ui| chosen = show_speeds(ui, pace));
                commands.extend(chosen);
                is_shut || chosen.is_some()
            }
            Sheet::Picture => sheet::show_aside(ctx, "Picture", |ui| {
                show_cameras(ui, settings);
                let percent = |zoom: f32| (zoom * 100.0).round() as u8;
                let levels = percent(*ZOOMS.start())..=percent(*ZOOMS.end());
                let zoom = knobs::slider(ui, "Zoom", percent(cameraman.zoom), levels, [""; 2]);
                cameraman.zoom = f32::from(zoom.level) / 100.0;
                show_overlays(ui, settings);
            }),
        }
    }
}

pub fn show_speeds(ui: &mut Ui, pace: Pace) -> Option<Command> {
    let mut chosen = None;
    for line in Speed::VARIANTS.split_inclusive(|&speed| speed == Speed::Normal) {
        let (place, speed) = (widgets::target_row(ui), pace.steady_speed());
        chosen = widgets::choices(ui, place, line, speed, title).map(Command::Speed).or(chosen);
    }
    let (place, tone) = (widgets::target_row(ui), Tone::chosen_if(pace.highlights_only));
    widgets::icon_button(ui, place, Icon::Star, "Highlights only", tone)
        .then_some(Command::Highlights)
        .or(chosen)
}

pub fn show_cameras(ui: &mut Ui, settings: &mut Settings) {
    let (whole, ends) = Angle::VARIANTS.split_at(3);
    knobs::pick(ui, whole, 3, &mut settings.camera, title);
    knobs::pick(ui, ends, 2, &mut settings.camera, title);
}

fn show_overlays(ui: &mut Ui, settings: &mut Settings) {
    for pair in Overlay::VARIANTS.chunks(2) {
        for (&overlay, place) in pair.iter().zip(columns(widgets::target_row(ui), 2)) {
            let mut is_on = settings.overlays.has(overlay);
            knobs::switch_at(ui, place, &title(overlay), &mut is_on);
            if is_on != settings.overlays.has(overlay) {
                settings.overlays.toggle(overlay);
            }
        }
    }
}
