//! The team choice: two clubs, who coaches them, their line-ups, and the button that kicks off.

use std::sync::Arc;

use crate::app::career::SquadPage;
use crate::app::dugout::changes::{self, Changes};
use crate::app::dugout::roster::{Gesture, Roster};
use crate::app::dugout::{profile, tactics};
use crate::app::egui::panel::{Side as Edge, TopBottomSide};
use crate::app::egui::{Context, Rect, Ui};
use crate::app::icons::Icon;
use crate::app::keys::{self, Command};
use crate::app::layout::{self, BAR, Shape, take_left, take_right};
use crate::app::live::{Fixture, Live};
use crate::app::screen::{App, Goto, Screen};
use crate::app::stage::Stage;
use crate::app::widgets::{self, Tone, title};
use crate::app::{clubs, knobs, probe, rulesets};
use crate::matchday::Coach;
use crate::model::{
    Figure, Frame, KEEPER, Order, PerSide, PlayerId, Post, Refusal, Role, Scene, Side, Squad,
    State, Team,
};
use crate::view::{Camera, Moment, Picture, Renderer, Snapshot, strips};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
enum Tab {
    Clubs,
    #[strum(to_string = "Line-up")]
    LineUp,
    Tactics,
}

/// It edits the app's fixture, so that what the coach has changed outlasts the screen.
pub struct Setup {
    tab: Tab,
    /// Whose line-up and tactics are shown.
    side: Side,
    selected: Option<PlayerId>,
    /// The side for which the list of clubs is open.
    choosing: Option<Side>,
    shot: Option<(Camera, Fixture)>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { tab: Tab::Clubs, side: Side::Home, selected: None, choosing: None, shot: None }
    }
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let shape = Shape::of(ctx);
        let mut kick_off = keys::asked(ctx, Command::Confirm) && self.choosing.is_none();
        let mut wants_squad = false;
        let back = layout::header(ctx, "New match", |ui, room| {
            if shape == Shape::Low {
                kick_off |= show_start(ui, take_right(room, 280.0), &mut app.fixture);
            }
            let width = if room.width() > 300.0 { 112.0 } else { 56.0 };
            wants_squad = widgets::icon_button(
                ui,
                take_right(room, width),
                Icon::Shirt,
                "Squad",
                Tone::Plain,
            );
        });
        let mut show_foot = |fixture: &mut Fixture| {
            let foot = |ui: &mut Ui, room| show_start(ui, room, fixture);
            kick_off |= layout::bar(ctx, TopBottomSide::Bottom, "start", BAR + 10.0, foot);
        };
        if shape == Shape::Tall {
            show_foot(&mut app.fixture);
        }
        let tabs: &[Tab] = if shape == Shape::Roomy {
            layout::dock(ctx, Edge::Left, |ui| {
                layout::scrolling(ui, "clubs", |ui| self.show_clubs(ui, app))
            });
            &[Tab::LineUp, Tab::Tactics]
        } else {
            &[Tab::Clubs, Tab::LineUp, Tab::Tactics]
        };
        layout::dock(ctx, Edge::Right, |ui| self.show_tabs(ui, tabs, app));
        if shape == Shape::Roomy {
            show_foot(&mut app.fixture);
        }
        self.show_pitch(ctx, &app.fixture);
        if let Some(side) = self.choosing {
            let (chosen, is_shut) = clubs::show_list(ctx, &app.clubs, &app.fixture.teams[side]);
            self.choosing.take_if(|_| is_shut || chosen.is_some());
            chosen.into_iter().for_each(|club| self.choose(side, club, app));
        }
        probe::note(ctx, "club", || app.fixture.teams[Side::Home].name.clone());

        if kick_off {
            let Fixture { teams, coaches, .. } = app.fixture.clone();
            (app.settings.clubs, app.settings.coaches) =
                (Some(teams.map(|team| team.id.clone())), coaches);
            return Some(Goto::replace(Live::kick_off(app.fixture.clone(), app)));
        }
        let squad = || Goto::open(SquadPage::new(app.fixture.teams[self.side].clone()));
        wants_squad.then(squad).or(back.then_some(Goto::Back))
    }

    fn draw(&mut self, renderer: &mut Renderer) {
        if let Some((camera, fixture)) = &self.shot {
            let (frame, Fixture { rules, teams, .. }) = (formations(fixture), fixture);
            let moment = Moment { rules, teams, snapshot: Snapshot::of(frame), events: &[] };
            let selected = Post::all().find(|&post| Some(frame.player_at(post)) == self.selected);
            renderer.draw(&Picture { selected, ..Picture::plain(*camera, moment) });
        }
    }
}

impl Setup {
    fn show_pitch(&mut self, ctx: &Context, fixture: &Fixture) {
        let stage = Stage::show(ctx, &fixture.rules.pitch, |_, _| {});
        if let Some(tap) = stage.tap {
            let frame = formations(fixture);
            self.selected = stage
                .camera
                .player_at(tap, &frame, &fixture.rules)
                .map(|post| frame.player_at(post));
            if let Some(player) = self.selected {
                (self.tab, self.side) = (Tab::LineUp, player.side);
            }
        }
        self.shot = Some((stage.camera, fixture.clone()));
    }

    fn show_tabs(&mut self, ui: &mut Ui, tabs: &[Tab], app: &mut App) {
        let tab = if tabs.contains(&self.tab) { self.tab } else { tabs[0] };
        let place = widgets::target_row(ui);
        self.tab = widgets::choices(ui, place, tabs, Some(tab), title).unwrap_or(self.tab);
        let order = layout::scrolling(ui, &tab.to_string(), |ui| {
            if tab == Tab::Clubs {
                self.show_clubs(ui, app);
                return None;
            }
            clubs::show_sides(ui, &app.fixture.teams, &mut self.side);
            let squad = Squad::new(app.fixture.teams[self.side].clone());
            if tab == Tab::LineUp {
                self.show_line_up(ui, &squad, app)
            } else {
                tactics::show(ui, &squad)
            }
        });
        let team = &mut app.fixture.teams[self.side];
        if let Some(Err(why)) = order.map(|order| prepare(Arc::make_mut(team), order)) {
            app.notices.refuse(why);
        }
    }

    fn show_line_up(&mut self, ui: &mut Ui, squad: &Squad, app: &App) -> Option<Order> {
        let (side, strip) = (self.side, strips(&app.fixture.teams)[self.side]);
        let slot = self.selected.filter(|player| player.side == side).map(|player| player.slot);
        let (changes, is_touched) = (Some(&Changes::default()), app.fingers.are_in_use);
        match (Roster { squad, strip, reports: None, changes, allowance: "", is_touched })
            .show(ui, slot)
        {
            Some(Gesture::Select(slot)) => self.selected = slot.map(|slot| PlayerId { side, slot }),
            Some(Gesture::Swap(pair)) => {
                self.selected = None;
                return Some(changes::swap(squad, pair));
            }
            Some(Gesture::Withdraw(_)) | None => {}
        }
        let usual = squad.line_up.last().copied().filter(|_| Shape::of(ui.ctx()) == Shape::Roomy);
        profile::show(ui, squad, slot.or(usual)?, true)
    }

    fn show_clubs(&mut self, ui: &mut Ui, app: &mut App) {
        rulesets::show(ui, app);
        for side in Side::BOTH {
            let index = clubs::place_of(&app.fixture.teams[side], &app.clubs);
            widgets::heading(
                ui,
                &side.to_string(),
                &format!("{} of {}", index + 1, app.clubs.len()),
            );
            let Fixture { teams, coaches, .. } = &mut app.fixture;
            let mut is_coached = coaches[side] == Coach::Human;
            let wish =
                clubs::show(ui, side, &teams[side], strips(teams)[side].outfield, &mut is_coached);
            coaches[side] = if is_coached { Coach::Human } else { Coach::Assistant };
            match wish {
                Some(clubs::Wish::List) => self.choosing = Some(side),
                Some(clubs::Wish::Step(step)) => {
                    let next = (index as isize + step).rem_euclid(app.clubs.len() as isize);
                    self.choose(side, app.clubs[next as usize].clone(), app);
                }
                None => {}
            }
        }
    }

    fn choose(&mut self, side: Side, club: Arc<Team>, app: &mut App) {
        (app.fixture.teams[side], self.selected) = (club, None);
    }
}

/// Returns whether the coach asked to kick off.
fn show_start(ui: &Ui, mut room: Rect, fixture: &mut Fixture) -> bool {
    knobs::switch_at(ui, take_left(&mut room, 146.0), "Knockout", &mut fixture.knockout);
    widgets::icon_button(ui, room, Icon::Ball, "Kick off", Tone::Primary)
}

/// The two sides, standing in their formations.
fn formations(fixture: &Fixture) -> Frame {
    let Scene { bodies, squads, ball, state, .. } = fixture.scene(0);
    let State { tick, clock, period, phase, score, held_by, .. } = state;
    let players = PerSide::from_posts(|post| {
        let slot = squads[post.side].line_up[post.index];
        Figure { slot, body: bodies[post], ..Figure::default() }
    });
    Frame { tick, clock, period, phase, score, ball, held_by, players }
}

/// Before a match an order changes the team that will walk out, and nothing is rationed.
pub fn prepare(team: &mut Team, order: Order) -> Result<(), Refusal> {
    let post_of = |slot| {
        team.starters.iter().position(|&starter| starter == slot).ok_or(Refusal::NoSuchPlayer)
    };
    match order {
        Order::Substitute { off, on } => team.starters[post_of(off)?] = on,
        Order::Role { slot, role: Role::Keeper } => {
            let post = post_of(slot)?;
            team.starters.swap(KEEPER, post);
        }
        Order::Role { slot, .. } if slot == team.starters[KEEPER] => {
            return Err(Refusal::GoalLeftEmpty(team.players[slot].name.clone()));
        }
        Order::Role { slot, role } => team.players[slot].role = role,
        Order::Formation(formation) => team.formation = formation,
        Order::Slider { slider, level } => team.tactics[slider] = level,
        Order::Marking(marking) => team.tactics.marking = marking,
        Order::TimeOut => return Err(Refusal::AlreadyResting),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_up_changes_but_the_goal_is_never_left_empty() {
        let mut team = Team::plain("Club");
        prepare(&mut team, Order::Substitute { off: 3, on: 6 }).unwrap();
        prepare(&mut team, Order::Role { slot: 6, role: Role::Keeper }).unwrap();
        assert_eq!(team.starters, [6, 1, 2, 0, 4]);

        let before = team.clone();
        let outcome = prepare(&mut team, Order::Role { slot: 6, role: Role::Forward });
        assert_eq!(outcome, Err(Refusal::GoalLeftEmpty("Club 7".to_owned())));
        assert_eq!(team, before);
    }
}
