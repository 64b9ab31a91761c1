//! Lays the training ground out: the bars, the dock, and what is written over the pitch.

use super::{TrainingGround, Wish, chalk, inspector, situation};
use crate::app::broadcast::captions;
use crate::app::dugout::tactics;
use crate::app::egui::panel::Side as Edge;
use crate::app::egui::{Align2, Context, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::keys::Command;
use crate::app::layout::{self, Shape};
use crate::app::screen::App;
use crate::app::stage::Stage;
use crate::app::theme::{BAD, GAP, GOLD, SKY, TARGET};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, probe, spotlight};
use crate::model::{RunLength, Side, Squad, ticks};
use crate::replay::Mark;
use crate::staging::{Edit, Piece};

use super::take::Take;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Tab {
    Scene,
    Inspect,
    Teams,
    Runs,
    Saved,
}

impl Tab {
    pub fn icon(self) -> Icon {
        match self {
            Tab::Scene => Icon::Flag,
            Tab::Inspect => Icon::Shirt,
            Tab::Teams => Icon::Board,
            Tab::Runs => Icon::Chart,
            Tab::Saved => Icon::Save,
        }
    }
}

impl TrainingGround {
    pub(super) fn toggle(&mut self, tab: Tab, app: &mut App) {
        self.tab = Some(Some(tab).filter(|&tab| self.tab.flatten() != Some(tab)));
        if tab == Tab::Saved {
            self.saved.refresh(app);
        }
    }

    pub(super) fn show_panels(
        &mut self,
        ctx: &Context,
        app: &mut App,
        commands: &mut Vec<Command>,
        wishes: &mut Vec<Wish>,
    ) {
        let (frame, is_roomy) =
            (*self.take.director.moment().frame(), Shape::of(ctx) == Shape::Roomy);
        let open = *self.tab.get_or_insert(is_roomy.then_some(Tab::Scene));
        self.broadcast.horizon = Some(match self.board.tableau().length {
            RunLength::Seconds(length) => ticks(length as f32),
            RunLength::ToFullTime => ticks(60.0),
        });
        self.controls(&frame, open, &mut app.settings.muted, commands, wishes).show_outer(ctx);
        if let Some(tab) = open {
            layout::dock(ctx, Edge::Right, |ui| {
                layout::scrolling(ui, &tab.to_string(), |ui| self.show_tab(ui, tab, app, wishes));
            });
        }
        self.controls(&frame, open, &mut app.settings.muted, commands, wishes).show_inner(ctx);

        let was_selected = self.hand.selected;
        self.show_pitch(ctx, app, is_roomy || open.is_none(), wishes);
        // A tap on a piece asks about it. A drag must leave the panel that is in use alone.
        if self.hand.selected != was_selected && !self.hand.is_dragging() && open.is_some() {
            self.tab = Some(self.hand.selected.map_or(open, |_| Some(Tab::Inspect)));
        }
        self.broadcast.show_sheet(ctx, self.take.director.pace(), app, commands);
        if self.is_choosing_a_club {
            let (chosen, is_shut) =
                clubs::show_list(ctx, &app.clubs, &self.board.tableau().teams[self.side]);
            self.is_choosing_a_club = !is_shut && chosen.is_none();
            wishes.extend(chosen.map(|club| Wish::EditScene(Edit::Club(self.side, club))));
        }
        probe::note(ctx, "tick", || self.take.tick().to_string());
        probe::note(ctx, "scene", || self.board.tableau().headline());
        probe::note(ctx, "score", || {
            format!("{} {}", frame.score[Side::Home], frame.score[Side::Away])
        });
    }

    fn show_tab(&mut self, ui: &mut Ui, tab: Tab, app: &mut App, wishes: &mut Vec<Wish>) {
        ui.spacing_mut().item_spacing.y = GAP;
        let mut edits = Vec::new();
        match tab {
            Tab::Scene => situation::show(ui, &self.moment(), &mut self.side, &mut edits),
            Tab::Inspect => {
                inspector::show(ui, &self.take, &self.moment(), &mut self.hand.selected, &mut edits)
            }
            Tab::Teams => wishes.extend(self.show_teams(ui).map(Wish::EditScene)),
            Tab::Runs => self.runs.show(ui, self.board.tableau(), self.take.experience(), wishes),
            Tab::Saved => self.saved.show(ui, self.board.tableau(), app, wishes),
        }
        wishes.extend(edits.into_iter().map(Wish::EditMoment));
    }

    fn show_teams(&mut self, ui: &mut Ui) -> Option<Edit> {
        let teams = &self.board.tableau().teams;
        clubs::show_sides(ui, teams, &mut self.side);
        let place = widgets::target_row(ui);
        self.is_choosing_a_club |=
            widgets::icon_button(ui, place, Icon::Swap, "Another club", Tone::Plain);
        let order = tactics::show(ui, &Squad::new(teams[self.side].clone()))?;
        Some(Edit::Order(self.side, order))
    }

    fn show_pitch(&mut self, ctx: &Context, app: &App, has_room: bool, wishes: &mut Vec<Wish>) {
        let TrainingGround { take, broadcast, hand, board, .. } = self;
        let (moment, frame) = (take.director.moment(), take.replay().frame(take.tick()));
        broadcast.selected = match hand.selected {
            Some(Piece::Player(post)) => Some(frame.player_at(post)),
            _ => None,
        };
        let goal = take.replay().goal_at(broadcast.marks(), take.tick());
        let watched = broadcast.selected.filter(|_| has_room && take.is_live() && take.has_begun());
        broadcast.show_pitch(ctx, &moment, app, |ui, stage| {
            let is_still = !take.is_moving();
            let edit =
                hand.follow(ui, stage, &frame, moment.rules, is_still && !app.fingers.have_pinched);
            wishes.extend(edit.map(Wish::EditMoment));
            if is_still {
                chalk::draw(ui, stage, &frame, moment.rules, hand.selected);
            }
            watched.inspect(|&player| spotlight::show_thoughts(ui, stage, take.game(), player));
            show_tag(ui, stage, take, board.can_undo());
            wishes.extend(show_offers(ui, stage, take, goal));
        });
    }
}

fn show_tag(ui: &Ui, stage: &Stage, take: &Take, has_edited: bool) {
    let (words, dot) = match () {
        () if take.is_at_full_time() => ("Full time", GOLD),
        () if !take.has_begun() && !has_edited => ("Drag the players and the ball", SKY),
        () if !take.has_begun() => return,
        () if !take.is_live() || take.director.is_skippable() => ("Replay", BAD),
        () if !take.is_moving() => ("Paused", GOLD),
        () => return,
    };
    captions::tag(ui, stage.rect, words, dot);
}

/// What can be made of the moment on the screen, in the corner across from the tag.
fn show_offers(ui: &Ui, stage: &Stage, take: &Take, goal: Option<Mark>) -> Option<Wish> {
    let (icon, label, tone, wish) = match goal {
        Some(goal) => (Icon::Close, "Disallow goal", Tone::Danger, Wish::Disallow(goal)),
        None if take.has_begun() && !take.is_moving() => {
            (Icon::Flag, "Start from here", Tone::Plain, Wish::StartHere)
        }
        None => return None,
    };
    let size = vec2(172.0_f32.min(stage.rect.width() - 140.0).max(TARGET), TARGET);
    let place = Align2::RIGHT_TOP.align_size_within_rect(size, stage.rect.shrink(GAP));
    widgets::icon_button(ui, place, icon, label, tone).then_some(wish)
}
