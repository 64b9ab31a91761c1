//! One team, being edited.

use std::sync::Arc;

use strum::VariantArray;

use super::compare::Compare;
use super::fields::Fields;
use super::founding::Founding;
use super::tune::Tune;
use super::{Accepted, WIDEST, board, club, plans, squad};
use crate::app::egui::panel::TopBottomSide;
use crate::app::egui::{Context, Key, Modifiers, Rect, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, BAR, Shape, take_left, take_right};
use crate::app::probe;
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{GAP, GOLD, TARGET};
use crate::app::widgets::{self, Tone, title};
use crate::model::Team;
use crate::store::{Draft, Obstacle};
use crate::tuning::Setup;

/// Changes are kept this long after the last one, which is before the game falls asleep.
const SECONDS_TO_KEEP: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
enum Tab {
    Tactics,
    Squad,
    Plans,
    Club,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Tune,
    Judge,
    Save,
    Undo,
    Discard,
    Copy,
}

pub struct Editor {
    draft: Draft,
    obstacle: Option<Obstacle>,
    /// Seconds until the draft is kept. It is infinite after a failure, until the next change.
    keep_in: f32,
    /// The user has been told that leaving would lose the changes.
    is_warned: bool,
    tab: Tab,
    /// The slot of the player, and the index of the plan, that are open.
    player: Option<usize>,
    plan: Option<usize>,
    fields: Fields,
    /// The field that made the last change, if one did.
    last_typed: Option<&'static str>,
    founding: Option<Founding>,
    accepted: Accepted,
}

impl Editor {
    /// Goes on from any changes that were left unsaved.
    pub fn open(id: &str, app: &mut App) -> Option<Editor> {
        let mut draft = Draft::new(id, app.clubhouse.file(id)?.team()?.clone());
        if let Err(error) = draft.resume(&app.store) {
            let is_aside = error.is_in_the_file() && Draft::set_aside(id, &app.store).is_ok();
            let fate = if is_aside { " It is now set aside." } else { "" };
            app.notices.report(format_args!("Unsaved changes cannot be opened: {error}.{fate}"));
        }
        let (obstacle, keep_in, is_warned, player, plan) = Default::default();
        let (fields, last_typed, founding, accepted) = Default::default();
        let tab = Tab::Tactics;
        #[rustfmt::skip]
        let editor = Editor {
            draft, obstacle, keep_in, is_warned, tab, player, plan, fields, last_typed, founding,
            accepted,
        };
        Some(editor)
    }

    fn commit(&mut self, team: &Team, app: &mut App) {
        let typed = self.fields.typed.take();
        let goes_on = std::mem::replace(&mut self.last_typed, typed) == typed && typed.is_some();
        let outcome = if goes_on { self.draft.amend(team) } else { self.draft.change(team) };
        if let Err(mistakes) = outcome {
            app.notices.refuse(&mistakes.first().cause);
        }
        (self.keep_in, self.is_warned) = (SECONDS_TO_KEEP, false);
    }

    /// Returns whether nothing would be lost if the game ended now.
    fn keep(&mut self, app: &mut App) -> bool {
        if !self.draft.is_kept()
            && let Err(error) = self.draft.keep(&app.store)
        {
            self.keep_in = f32::INFINITY;
            app.notices.report(format_args!("Unsaved changes last only on this screen: {error}"));
        }
        self.draft.is_kept() || !self.draft.has_changes()
    }

    fn save(&mut self, app: &mut App) {
        match app.change_clubs(|clubhouse| self.draft.save(clubhouse)) {
            Ok(None) => app.notices.confirm(format_args!("{} is saved", self.draft.team().name)),
            Ok(Some(old)) => app.notices.report(format_args!(
                "Saved, but the file had to be written afresh. The old one, with its comments, is {old}"
            )),
            Err(why) => app.notices.report(format_args!("The team is not saved: {why}")),
        }
        self.keep(app);
    }

    fn act(&mut self, action: Action, app: &mut App) -> Option<Goto> {
        let (team, accepted) = (self.draft.team().clone(), self.accepted.clone());
        match action {
            Action::Tune => return Some(Goto::open(Tune::new(team, accepted, app))),
            Action::Judge => {
                return Some(Goto::open(Compare::of_draft(&self.draft, accepted, app)));
            }
            Action::Copy => self.founding = Some(Founding::new(Some(team))),
            Action::Save => self.save(app),
            Action::Undo => self.draft.undo(),
            Action::Discard => self.draft.discard(),
        }
        (self.fields, self.last_typed) = Default::default();
        None
    }

    /// Returns what was asked for, and whether to go back.
    fn show_bars(&mut self, ctx: &Context) -> (Option<Action>, bool) {
        let (is_low, mut action) = (Shape::of(ctx) == Shape::Low, None);
        let back = layout::header(ctx, &self.draft.team().name, |ui, room| {
            if is_low {
                action = self.show_actions(ui, take_right(room, (room.width() * 0.6).min(400.0)));
            }
            let tone = if self.draft.can_undo() { Tone::Plain } else { Tone::Bare };
            if widgets::icon_button(ui, take_right(room, 52.0), Icon::Rewind, "Undo", tone) {
                action = Some(Action::Undo);
            }
        });
        let middle = |room: Rect| room.shrink2(vec2((room.width() - 560.0).max(0.0) * 0.5, 0.0));
        if !is_low {
            let foot = |ui: &mut Ui, room| self.show_actions(ui, middle(room));
            action = action.or(layout::bar(ctx, TopBottomSide::Bottom, "actions", BAR, foot));
        }
        layout::bar(ctx, TopBottomSide::Top, "tabs", TARGET + GAP, |ui, room| {
            let place = middle(room).with_min_y(room.top() - GAP);
            if let Some(tab) = widgets::choices(ui, place, Tab::VARIANTS, Some(self.tab), title) {
                (self.tab, self.player, self.plan) = (tab, None, None);
            }
        });
        let mut shortcuts = [(Key::Z, Action::Undo), (Key::S, Action::Save)].into_iter();
        let is_pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        (action.or(shortcuts.find(|&(key, _)| is_pressed(key)).map(|(_, action)| action)), back)
    }

    fn show_actions(&self, ui: &Ui, mut room: Rect) -> Option<Action> {
        let question = if self.draft.baseline().is_some() { "Did it help?" } else { "Compare" };
        let (face, tone) =
            if self.draft.has_changes() { ("Save", Tone::Primary) } else { ("Saved", Tone::Bare) };
        let side = room.width() * 0.27;
        let (left, right) = (take_left(&mut room, side), take_right(&mut room, side));
        let taps = [
            (widgets::icon_button(ui, left, Icon::Sliders, "Tune", Tone::Plain), Action::Tune),
            (widgets::icon_button(ui, room, Icon::Scales, question, Tone::Plain), Action::Judge),
            (widgets::named_button(ui, right, "Save", face, tone), Action::Save),
        ];
        taps.into_iter().find(|(is_tapped, _)| *is_tapped).map(|(_, action)| action)
    }

    fn show_page(&mut self, ui: &mut Ui, team: &mut Team, app: &App) -> Option<Action> {
        ui.spacing_mut().item_spacing.y = GAP;
        let mut action = self.obstacle.as_ref().and_then(|obstacle| {
            widgets::card(ui, |ui| {
                let words = format!("This team cannot be saved, since {obstacle}");
                widgets::paragraph(ui, &words, GOLD);
                show_ways_out(ui)
            })
        });
        let saved = self.draft.saved();
        match self.tab {
            Tab::Tactics => board::show(ui, team),
            Tab::Squad => squad::show(ui, team, saved, &mut self.player, &mut self.fields, app),
            Tab::Plans => plans::show(ui, team, &mut self.plan, app),
            Tab::Club => {
                club::show(ui, team, &mut self.fields, self.draft.id(), app, |ui| {
                    action =
                        action.or(self.obstacle.is_none().then(|| show_ways_out(ui)).flatten());
                });
            }
        }
        action
    }
}

fn show_ways_out(ui: &mut Ui) -> Option<Action> {
    let (left, right) = widgets::target_row(ui).split_left_right_at_fraction(0.5);
    let [left, right] = [left.with_max_x(left.right() - GAP), right];
    let discards = widgets::guarded_button(ui, left, "Discard changes", "Discard changes");
    let copies = widgets::button(ui, right, "Save as a copy", Tone::Plain);
    discards.then_some(Action::Discard).or(copies.then_some(Action::Copy))
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn come_up(&mut self, app: &mut App) {
        let team: Arc<Team> = self.draft.team().clone();
        let setup = self.accepted.take().into_iter().fold(Setup::of(&team), Setup::with);
        self.commit(&setup.given_to(&team), app);
    }

    fn advance(&mut self, seconds: f32, app: &mut App) {
        self.obstacle = self.draft.follow(app.clubhouse.file(self.draft.id())).err();
        self.keep_in -= seconds;
        if self.keep_in <= 0.0 {
            self.keep(app);
        }
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let (action, back) = self.show_bars(ctx);
        let mut team = Team::clone(self.draft.team());
        let page =
            format!("{} {}", self.tab, self.player.is_some() && Shape::of(ctx) == Shape::Tall);
        let action =
            layout::page(ctx, &page, WIDEST, |ui| self.show_page(ui, &mut team, app)).or(action);
        if team != **self.draft.team() {
            self.commit(&team, app);
        }
        probe::note(ctx, "club", || team.name.clone());
        probe::note(ctx, "unsaved", || self.draft.has_changes().to_string());
        if let Some(id) = Founding::show(&mut self.founding, ctx, app) {
            // The changes now have a file of their own.
            self.draft.discard();
            return Editor::open(&id, app).map(Goto::replace);
        }
        if back && (self.keep(app) || std::mem::replace(&mut self.is_warned, true)) {
            if self.draft.has_changes() && self.draft.is_kept() {
                app.notices.confirm("Your changes wait here, and are not in play until you save");
            }
            return Some(Goto::Back);
        }
        self.act(action?, app).inspect(|_| _ = self.keep(app))
    }

    fn is_moving(&self) -> bool {
        !self.draft.is_kept() && self.keep_in.is_finite()
    }

    fn put_away(&mut self, app: &mut App) {
        self.keep(app);
    }
}
