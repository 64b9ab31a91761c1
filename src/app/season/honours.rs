//! The end of a season: its champions, and who else has something to show for it.

use super::ordinal;
use crate::app::egui::{Align, Context, Id, LayerId, Order, Rect, Ui, Vec2, vec2};
use crate::app::icons::Icon;
use crate::app::theme::{self, FAINT, GOLD, TEXT, bold};
use crate::app::{clubs, probe, widgets};
use crate::competition::season::Season;
use crate::model::{Kit, Standing};
use crate::report::count;

/// For which confetti falls.
pub const SECONDS_OF_JOY: f32 = 6.0;
const SCRAPS: u32 = 140;

pub fn show(ui: &mut Ui, season: &Season) {
    let (champions, own, places) = (season.champions(), season.own(), season.places());
    probe::note(ui.ctx(), "champions", || season.team(champions[0]).name.clone());
    widgets::card(ui, |ui| {
        let stage = widgets::row(ui, 96.0);
        Icon::Trophy.draw_in(ui, stage.shrink(6.0), GOLD);
        for flank in [-100.0, 100.0] {
            let place =
                Rect::from_center_size(stage.center() + vec2(flank, 10.0), Vec2::splat(60.0));
            widgets::shirt(ui, place, season.team(champions[0]).kit, None);
        }
        let title = match champions.len() {
            1 if champions[0] == own => "YOU ARE THE CHAMPIONS",
            1 => "CHAMPIONS",
            _ => "JOINT CHAMPIONS",
        };
        let place = widgets::row(ui, 22.0);
        widgets::text(ui, place, Align::Center, title, bold(16.0), GOLD);
        for &club in &champions {
            let place = widgets::row(ui, 38.0);
            widgets::fitted(ui, place, Align::Center, &season.team(club).name, 28.0, TEXT);
        }
        ui.vertical_centered(|ui| widgets::paragraph(ui, &record_of(season, champions[0]), FAINT));
    });

    let mut others: Vec<_> =
        (0..places.len()).filter_map(|club| Some((places[club]?, club))).collect();
    others.sort_unstable();
    for (place, club) in
        others.into_iter().filter(|&(place, club)| place > 1 && (place <= 3 || club == own))
    {
        let (team, note) =
            (season.team(club), format!("{} · {}", ordinal(place), record_of(season, club)));
        show_honour(ui, (team.kit, &team.name, &note), club == own);
    }
    let scorers = season.top_scorers();
    for scorer in scorers.iter().take_while(|scorer| scorer.goals == scorers[0].goals).take(3) {
        let (team, goals) = (season.team(scorer.club), count(scorer.goals, "goal"));
        let note = format!("Top scorer · {goals} · {}", team.name);
        show_honour(ui, (team.kit, &scorer.name, &note), scorer.club == own);
    }
}

fn show_honour(ui: &mut Ui, face: (Kit, &str, &str), is_own: bool) {
    widgets::card(ui, |ui| {
        let place = widgets::row(ui, 40.0);
        clubs::draw_name(ui, place, face, if is_own { GOLD } else { TEXT });
    });
}

fn record_of(season: &Season, club: usize) -> String {
    let form = season.form(club);
    let times = |end: Standing| form.iter().filter(|&&each| each == end).count();
    match [Standing::Ahead, Standing::Level, Standing::Behind].map(times) {
        [won, 0, lost] => format!("Won {won}, lost {lost}"),
        [won, drawn, lost] => format!("Won {won}, drew {drawn}, lost {lost}"),
    }
}

/// In the champions' colours, `seconds` after it was let go.
pub fn draw_confetti(ctx: &Context, kit: Kit, seconds: f32) {
    let (screen, inks) =
        (ctx.screen_rect(), [theme::colour(kit.shirt), GOLD, theme::colour(kit.shorts), TEXT]);
    let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("confetti")));
    for scrap in 0..SCRAPS {
        // Multiples of irrational numbers scatter evenly.
        let [across, late, haste] =
            [0.618_034, 0.414_214, 0.732_051].map(|step| (scrap as f32 * step).fract());
        let fallen = (seconds / SECONDS_OF_JOY - late * 0.45) * (1.9 + haste);
        let flutter = (seconds * (3.0 + 4.0 * haste) + scrap as f32).sin();
        let at = screen.lerp_inside(vec2(across, fallen)) + vec2(flutter * 14.0, -8.0);
        let shape = Rect::from_center_size(at, vec2(8.0, 2.0 + 8.0 * flutter.abs()));
        painter.rect_filled(shape, 1.0, inks[scrap as usize % inks.len()]);
    }
}
