//! The first screen: two clubs, a line-up, and the button that kicks off.

use std::sync::Arc;

use super::career::SquadPage;
use super::egui::panel::{Side as Edge, TopBottomSide};
use super::egui::{Align, Context, Key, Rect, Ui};
use super::layout::{self, BAR, Shape, take_left, take_right};
use super::live::Live;
use super::roster::Roster;
use super::screen::{App, Goto, Screen};
use super::stage::Stage;
use super::theme::{FAINT, GOLD, TARGET, TEXT, bold, plain};
use super::widgets::{self, Tone, title};
use super::{COACHED, Launch, clubs, controls, probe, tactics};
use crate::model::{
    Figure, Frame, KEEPER, Order, PerSide, Refusal, Role, Rules, Scene, Side, Squad, State, Team,
};
use crate::view::{Camera, Moment, Picture, Renderer, Snapshot, strips};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
enum Tab {
    Clubs,
    #[strum(to_string = "Line-up")]
    LineUp,
    Tactics,
}

pub struct Setup {
    rules: Arc<Rules>,
    clubs: Vec<Arc<Team>>,
    /// Places in `clubs`.
    chosen: PerSide<usize>,
    /// The chosen clubs, with whatever the coach has changed in his own.
    teams: PerSide<Arc<Team>>,
    knockout: bool,
    tab: Tab,
    selected: Option<usize>,
    camera: Option<Camera>,
}

impl Setup {
    pub fn new(launch: &Launch) -> Setup {
        let mut clubs = launch.teams.clone();
        let chosen = match launch.fixture.clone() {
            Some(fixture) => fixture.map(|team| {
                clubs.iter().position(|club| *club == team).unwrap_or_else(|| {
                    clubs.push(team);
                    clubs.len() - 1
                })
            }),
            None => PerSide::new(0, clubs.len() - 1),
        };
        Setup {
            rules: launch.rules.clone(),
            teams: chosen.map(|index| clubs[index].clone()),
            clubs,
            chosen,
            knockout: launch.knockout,
            tab: Tab::Clubs,
            selected: None,
            camera: None,
        }
    }

    pub fn scene(&self, seed: u64) -> Scene {
        let mut scene = Scene::kick_off(self.rules.clone(), self.teams.clone(), seed);
        scene.state.knockout = self.knockout;
        scene
    }

    /// The two sides, standing in their formations.
    pub fn picture(&self, camera: Camera) -> Picture<'_> {
        let snapshot = Snapshot::of(self.frame());
        Picture::plain(
            camera,
            Moment { rules: &self.rules, teams: &self.teams, snapshot, events: &[] },
        )
    }

    fn frame(&self) -> Frame {
        let Scene { bodies, squads, ball, state, .. } = self.scene(0);
        let State { tick, clock, period, phase, score, held_by, .. } = state;
        let players = PerSide::from_posts(|post| {
            let slot = squads[post.side].line_up[post.index];
            Figure { slot, body: bodies[post], ..Figure::default() }
        });
        Frame { tick, clock, period, phase, score, ball, held_by, players }
    }
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn draw(&mut self, renderer: &mut Renderer) {
        self.camera.inspect(|&camera| renderer.draw(&self.picture(camera)));
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let shape = Shape::of(ctx);
        let mut kick_off = controls::pressed(ctx, Key::Enter);
        let mut wants_squad = false;
        layout::bar(ctx, TopBottomSide::Top, "title", BAR, |ui, mut room| {
            controls::mute(ui, take_right(&mut room, TARGET), &app.sound);
            wants_squad = widgets::button(ui, take_right(&mut room, 90.0), "Squad", Tone::Plain);
            if shape == Shape::Low {
                kick_off |= self.show_start(ui, take_right(&mut room, 280.0));
            }
            draw_title(ui, room, shape);
        });
        if shape == Shape::Tall {
            kick_off |= layout::bar(ctx, TopBottomSide::Bottom, "start", BAR + 8.0, |ui, room| {
                self.show_start(ui, room)
            });
        }

        let tabs: &[Tab] = if shape == Shape::Roomy {
            layout::dock(ctx, Edge::Left, |ui| {
                layout::scrolling(ui, "clubs", |ui| self.show_clubs(ui))
            });
            &[Tab::LineUp, Tab::Tactics]
        } else {
            &[Tab::Clubs, Tab::LineUp, Tab::Tactics]
        };
        layout::dock(ctx, Edge::Right, |ui| self.show_tabs(ui, tabs, app));
        if shape == Shape::Roomy {
            kick_off |= layout::bar(ctx, TopBottomSide::Bottom, "start", BAR + 12.0, |ui, room| {
                self.show_start(ui, room)
            });
        }

        probe::note(ctx, "club", || self.teams[COACHED].name.clone());
        let stage = Stage::show(ctx, &self.rules.pitch, |_, _| {});
        if let Some(tap) = stage.tap {
            let frame = self.frame();
            let post = stage.camera.player_at(tap, &frame, &self.rules);
            self.selected =
                post.filter(|post| post.side == COACHED).map(|post| frame.players[post].slot);
            self.tab = self.selected.map_or(self.tab, |_| Tab::LineUp);
        }
        self.camera = Some(stage.camera);
        if wants_squad {
            return Some(Goto::open(SquadPage::new(self.teams[COACHED].clone())));
        }
        kick_off.then(|| Goto::open(Live::new(self.scene(app.take_seed()), app)))
    }
}

impl Setup {
    /// Returns whether the coach asked to kick off.
    fn show_start(&mut self, ui: &Ui, mut room: Rect) -> bool {
        let face = if self.knockout { "☑ Knockout" } else { "☐ Knockout" };
        let place = take_left(&mut room, 124.0);
        self.knockout ^=
            widgets::named_button(ui, place, "Knockout", face, Tone::chosen_if(self.knockout));
        widgets::button(ui, room, "Kick off", Tone::Primary)
    }

    fn show_tabs(&mut self, ui: &mut Ui, tabs: &[Tab], app: &mut App) {
        let tab = if tabs.contains(&self.tab) { self.tab } else { tabs[0] };
        let place = widgets::target_row(ui);
        self.tab = widgets::choices(ui, place, tabs, Some(tab), title).unwrap_or(self.tab);
        let squad = Squad::new(self.teams[COACHED].clone());
        let order = layout::scrolling(ui, &tab.to_string(), |ui| match tab {
            Tab::Clubs => {
                self.show_clubs(ui);
                None
            }
            Tab::LineUp => {
                let strip = strips(&self.teams)[COACHED];
                Roster { squad: &squad, strip, reports: None, allowance: "" }
                    .show(ui, &mut self.selected)
            }
            Tab::Tactics => tactics::show(ui, &squad),
        });
        if let Some(order) = order {
            if let Err(why) = prepare(Arc::make_mut(&mut self.teams[COACHED]), order) {
                app.notices.refuse(why);
            }
            self.selected.take_if(|_| matches!(order, Order::Substitute { .. }));
        }
    }

    fn show_clubs(&mut self, ui: &mut Ui) {
        for side in Side::BOTH {
            let place = format!("{} of {}", self.chosen[side] + 1, self.clubs.len());
            widgets::heading(ui, if side == COACHED { "You coach" } else { "Against" }, &place);
            let kit = strips(&self.teams)[side].outfield;
            if let Some(step) = clubs::show(ui, side, &self.teams[side], kit) {
                let next =
                    (self.chosen[side] as isize + step).rem_euclid(self.clubs.len() as isize);
                self.chosen[side] = next as usize;
                self.teams[side] = self.clubs[self.chosen[side]].clone();
                self.selected = None;
            }
        }
    }
}

fn draw_title(ui: &Ui, mut room: Rect, shape: Shape) {
    room.min.x += 6.0;
    room.min.x = widgets::text(ui, room, Align::Min, "TOUCH", bold(32.0), TEXT).right();
    room.min.x = widgets::text(ui, room, Align::Min, "LINE", bold(32.0), GOLD).right() + 16.0;
    if shape == Shape::Roomy {
        let motto = "They see, remember and learn. You coach.";
        widgets::text(ui, room, Align::Min, motto, plain(17.0), FAINT);
    }
}

/// Before a match an order changes the team that will walk out, and nothing is rationed.
fn prepare(team: &mut Team, order: Order) -> Result<(), Refusal> {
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
