//! The saved seasons.

use super::entry::NewSeason;
use super::hub::Hub;
use super::ladder::LadderPage;
use super::{pass_on_warnings, short_name, standing_of};
use crate::app::egui::{Align, Context, Rect, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::keys::{self, Command};
use crate::app::layout::{self, take_left, take_right};
use crate::app::probe;
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{BAD, FAINT, GAP, GOLD, TEXT, bold, plain};
use crate::app::widgets::{self, Tone};
use crate::competition::season::Kind;
use crate::store::StoreError;
use crate::store::season::SeasonFile;

const ROW: f32 = 84.0;

#[derive(Default)]
pub struct SeasonList {
    /// By id. Each is read when its row first comes into view.
    entries: Vec<(u64, Option<Result<Entry, StoreError>>)>,
}

struct Entry {
    file: SeasonFile,
    progress: String,
}

impl Entry {
    fn read(id: u64, app: &mut App) -> Result<Entry, StoreError> {
        let mut file = SeasonFile::open(&app.store, id)?;
        pass_on_warnings(&mut file, app);
        let (season, next) = (file.season(), file.season().results().len());
        let progress = match season.week_of(next) {
            _ if file.is_under_way(next) => "Match under way".to_owned(),
            Some(_) if season.terms().kind == Kind::Cup => {
                short_name(season.fixtures()[next].stage)
            }
            Some((week, _)) => format!("Round {} of {}", week + 1, season.weeks().len()),
            None => "Over".to_owned(),
        };
        Ok(Entry { file, progress })
    }

    fn draw(&self, ui: &Ui, mut room: Rect) {
        let (season, own) = (self.file.season(), self.file.season().own());
        widgets::shirt(ui, take_left(&mut room, 44.0), season.team(own).kit, None);
        let (mut top, rest) = room.split_top_bottom_at_fraction(0.4);
        let (middle, bottom) = rest.split_top_bottom_at_fraction(0.5);
        if season.champions().contains(&own) {
            Icon::Trophy.draw(ui, take_right(&mut top, 22.0).center(), GOLD);
        }
        widgets::fitted(ui, top, Align::Min, &season.name, 20.0, TEXT);
        widgets::text(ui, middle, Align::Min, &season.team(own).name, bold(15.0), TEXT);
        let about = format!("{} · {}", self.progress, standing_of(season, own));
        widgets::text(ui, bottom, Align::Min, &about, plain(14.0), FAINT);
    }
}

impl Screen for SeasonList {
    fn name(&self) -> &'static str {
        "seasons"
    }

    fn come_up(&mut self, app: &mut App) {
        let ids = SeasonFile::list(&app.store).inspect_err(|why| app.notices.report(why));
        self.entries = ids.into_iter().flatten().map(|id| (id, None)).collect();
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "Seasons", |_, _| {});
        let way = layout::footer(
            ctx,
            &[(Icon::Chart, "Ladder", false), (Icon::Plus, "New season", true)],
        );
        probe::note(ctx, "saved", || self.entries.len().to_string());
        let goto = layout::page(ctx, "seasons", 640.0, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            if self.entries.is_empty() {
                widgets::card(ui, show_invitation);
            }
            self.show_entries(ui, app)
        });
        match way.or(keys::asked(ctx, Command::Confirm).then_some(true)) {
            Some(true) => Some(Goto::open(NewSeason::new(app))),
            Some(false) => {
                let (rules, own) = (app.fixture.rules.clone(), app.own_club());
                Some(Goto::open(LadderPage::new(&rules.name, &own.id, app)))
            }
            None => goto.or(back.then_some(Goto::Back)),
        }
    }
}

impl SeasonList {
    fn show_entries(&mut self, ui: &mut Ui, app: &mut App) -> Option<Goto> {
        let (mut goto, mut doomed) = (None, None);
        for (index, (id, entry)) in self.entries.iter_mut().enumerate() {
            let mut room = widgets::row(ui, ROW);
            if !ui.is_rect_visible(room.expand(ROW)) {
                continue;
            }
            let bin = take_right(&mut room, 50.0);
            let is_tapped =
                widgets::blank_button(ui, room, &format!("Open {index}"), Tone::Quiet).0;
            let room = room.shrink2(vec2(10.0, 8.0));
            match entry.get_or_insert_with(|| Entry::read(*id, app)) {
                Ok(entry) => {
                    entry.draw(ui, room);
                    goto = is_tapped.then(|| Goto::open(Hub::new(entry.file.clone()))).or(goto);
                }
                Err(why) => {
                    widgets::text(
                        ui,
                        room,
                        Align::Min,
                        "Does not open. Tap to see why.",
                        plain(16.0),
                        BAD,
                    );
                    is_tapped.then(|| app.notices.report(format_args!("The file {why}.")));
                }
            }
            if widgets::guarded_icon_button(ui, bin, &format!("Delete {index}"), Icon::Bin) {
                doomed = Some(*id);
            }
        }
        if let Some(id) = doomed {
            if let Err(why) = SeasonFile::delete(&app.store, id) {
                app.notices.report(format_args!("The season is not deleted: {why}"));
            }
            self.come_up(app);
        }
        goto
    }
}

fn show_invitation(ui: &mut Ui) {
    let place = widgets::row(ui, 84.0);
    Icon::Trophy.draw_in(ui, place.shrink(10.0), GOLD);
    let words = "Take a club through a league or a cup. Every squad starts with no experience, \
                 and learns from each match and each week's training.";
    ui.vertical_centered(|ui| widgets::paragraph(ui, words, TEXT));
}
