//! The screen of a match that is being played.

pub mod autosave;

mod ending;
mod interval;
mod menu;
mod panels;
mod reload;

use std::sync::Arc;

use macroquad::miniquad::date;

use super::broadcast::Broadcast;
use super::dugout::Dugout;
use super::egui::Context;
use super::keys::{self, Command};
use super::playback::{Director, Playback, Showing, Speed, Wait};
use super::review::Review;
use super::screen::{App, Goto, Screen};
use super::season::{self, Stake};
use super::shelf::Shelf;
use super::{career, spotlight};
use crate::matchday::{Coach, Matchday, NoWayOn, Suspended, WhatIf};
use crate::model::{Frame, PerSide, Period, Rules, Scene, Side, Team};
use crate::replay::{Recorder, Replay};
use crate::store::Key;
use crate::view::{Angle, Renderer};
use autosave::Autosave;
use ending::Ending;
use menu::Menu;
use reload::Reload;

/// A match that is yet to kick off.
#[derive(Clone, Debug)]
pub struct Fixture {
    pub rules: Arc<Rules>,
    pub teams: PerSide<Arc<Team>>,
    pub coaches: PerSide<Coach>,
    pub knockout: bool,
}

impl Fixture {
    pub fn scene(&self, seed: u64) -> Scene {
        let mut scene = Scene::kick_off(self.rules.clone(), self.teams.clone(), seed);
        scene.state.knockout = self.knockout;
        scene
    }
}

pub struct Live {
    /// What a rematch would be.
    fixture: Fixture,
    /// In seconds since 1970. It names the match's files.
    began: f64,
    director: Director,
    reload: Reload,
    broadcast: Broadcast,
    dugout: Dugout,
    is_looking_ahead: bool,
    /// The match stands still while either of these is open.
    menu: Option<Menu>,
    review: Option<Review>,
    /// The latest period whose review has opened by itself.
    reviewed: Option<Period>,
    /// There is one until the match is over.
    autosave: Option<Autosave>,
    /// A season's match has one.
    stake: Option<Stake>,
}

impl Live {
    pub fn kick_off(fixture: Fixture, app: &mut App) -> Live {
        let mut scene = fixture.scene(app.take_seed());
        career::recall(&mut scene, app);
        let id = date::now().to_bits() ^ scene.seed.rotate_left(32);
        let mut matchday = Matchday::new(scene, fixture.coaches);
        matchday.id = Some(id);
        let recorder = Recorder::new(matchday.game());
        Live::new(
            Director::new(Playback::new(matchday, recorder), app.settings.walk_out),
            None,
            app,
        )
    }

    /// It waits for the coach to press play.
    pub fn resume(suspended: Suspended, key: Key, app: &mut App) -> Live {
        let (matchday, recorder) = suspended.resume();
        let mut playback = Playback::new(matchday, recorder);
        playback.pause();
        Live::new(Director::new(playback, false), Some(key), app)
    }

    /// Takes over one side of a recorded match. It waits for the coach to press play.
    pub fn what_if(replay: &Replay, tick: u32, side: Side, app: &mut App) -> Result<Live, NoWayOn> {
        let coaches =
            PerSide::from_fn(|whose| if whose == side { Coach::Human } else { Coach::Assistant });
        let experience = career::recall_quietly(replay.teams(), replay.rules(), app);
        let what_if = WhatIf { tick, coaches, experience, seed: app.take_seed() };
        let (matchday, recorder) = what_if.take_over(replay)?;
        let mut playback = Playback::new(matchday, recorder);
        playback.pause();
        Ok(Live::new(Director::new(playback, false), None, app))
    }

    /// At its kick-off, or else paused where it was left.
    pub(super) fn in_season(
        matchday: Matchday,
        recorder: Recorder,
        stake: Stake,
        app: &App,
    ) -> Live {
        let is_new = matchday.game().state().tick == 0;
        let mut playback = Playback::new(matchday, recorder);
        if !is_new {
            playback.pause();
        }
        let autosave = Some(Autosave::new(app.store.clone(), stake.key(), None, &playback));
        let director = Director::new(playback, is_new && app.settings.walk_out);
        Live { autosave, stake: Some(stake), ..Live::new(director, None, app) }
    }

    fn new(mut director: Director, resumed_from: Option<Key>, app: &App) -> Live {
        director.playback.pace = app.settings.pace;
        let (playback, began) = (&director.playback, date::now());
        let replay = playback.replay();
        let key = Shelf::Unfinished.key(began, replay.teams());
        Live {
            fixture: Fixture {
                rules: replay.rules().clone(),
                teams: replay.teams().clone(),
                coaches: playback.matchday().coaches(),
                knockout: replay.is_knockout(),
            },
            began,
            reload: Reload::new(replay.teams(), &app.clubhouse),
            broadcast: Broadcast::new(replay, app),
            dugout: Dugout::new(playback),
            is_looking_ahead: false,
            menu: None,
            review: None,
            reviewed: None,
            autosave: Some(Autosave::new(app.store.clone(), key, resumed_from, playback)),
            stake: None,
            director,
        }
    }

    fn is_covered(&self) -> bool {
        self.menu.is_some() || self.review.is_some()
    }

    fn play(&mut self, seconds: f32, app: &App) {
        let was_replaying_a_goal = self.replayed_goal().is_some();
        self.director.replays_goals =
            app.settings.goal_replays.are_shown_at(self.director.playback.pace.speed);
        let was_live = *self.director.showing() == Showing::Play;
        let events = self.director.advance(seconds);
        let playback = &self.director.playback;
        let speed = playback.hurry().map_or(self.director.pace().speed, |_| Speed::Sixteen);
        if self.director.is_moving() && playback.hurry().is_none() {
            self.broadcast.sound(
                &events,
                self.director.moment().frame(),
                speed,
                playback.replay(),
                app,
            );
        }
        self.broadcast.announce(seconds, &events, speed, playback.replay());
        let is_live = *self.director.showing() == Showing::Play;
        self.broadcast.banner.take_if(|_| {
            !(was_live && is_live)
                || playback.hurry().is_some()
                || !matches!(playback.wait(), None | Some(Wait::Paused))
        });
        match self.replayed_goal() {
            Some(frame) if !was_replaying_a_goal => {
                self.broadcast.special_angle = Some(angle_on(&frame))
            }
            Some(_) => {}
            None => self.broadcast.special_angle = None,
        }
    }

    fn look_ahead(&mut self, app: &App) {
        let is_playing = self.director.is_moving() && !self.is_covered();
        // A copy of a match would start its outside programs again.
        let is_on = app.settings.look_ahead && !self.director.playback.game().has_programs();
        if !is_on {
            self.dugout.stop_looking_ahead();
        }
        self.is_looking_ahead =
            is_on && self.dugout.look_ahead(&self.director.playback, is_playing);
    }

    /// The frame in which the ball went in, while that goal replays by itself.
    fn replayed_goal(&self) -> Option<Frame> {
        let Showing::Replay(reel) = self.director.showing() else { return None };
        Some(self.director.playback.replay().frame(reel.goal()?.tick))
    }

    /// Saves the match now and then, and at full time keeps only what it taught.
    fn keep(&mut self, seconds: f32, app: &mut App) {
        let playback = &self.director.playback;
        if let Some(mut autosave) = self.autosave.take_if(|_| playback.game().is_over()) {
            if let Some(forfeit) = &playback.game().state().forfeit {
                app.notices.report(format_args!("forfeit: {}", forfeit.cause));
            }
            if let Some(stake) = &mut self.stake {
                // So that the result stands even if saving it is cut off. If this fails, so will that.
                autosave.save(playback).ok();
                return stake.settle(playback, app);
            }
            season::rate_friendly(playback.matchday(), app);
            // Until that is safe, the unfinished match is the only record of it.
            if career::keep(playback.matchday(), app)
                && let Err(problem) = autosave.discard()
            {
                app.notices
                    .report(format_args!("this match is still listed as unfinished: {problem}"));
            }
        }
        let is_still = self.is_covered() || !self.director.is_moving();
        if let Some(autosave) = &mut self.autosave
            && let Err(problem) = autosave.advance(seconds, playback, is_still)
        {
            app.notices.report(format_args!(
                "if the game closes now, this match cannot be resumed: {problem}"
            ));
        }
    }

    fn obey(&mut self, command: Command, app: &mut App) {
        let is_waiting = !matches!(self.director.playback.wait(), None | Some(Wait::Paused));
        match command {
            Command::Back | Command::Confirm if self.director.is_skippable() => {
                self.director.obey(Command::GoLive)
            }
            Command::Back if self.broadcast.selected.is_some() => self.broadcast.selected = None,
            Command::Back if *self.director.showing() != Showing::Play => {
                self.director.obey(Command::GoLive)
            }
            Command::Back | Command::Menu => self.menu = Some(Menu::Main),
            Command::Highlights
                if self.director.playback.game().has_programs()
                    && *self.director.showing() == Showing::Play =>
            {
                app.notices.refuse("an outside program's highlights show only in the replay")
            }
            Command::Report => self.review = Some(self.review_so_far()),
            Command::SkipToResult => self.menu = Some(Menu::Skip),
            Command::SaveReplay => app.save_replay(&self.director.playback.keepsake(), self.began),
            Command::Confirm if !self.dugout.has_changes() && !self.director.is_moving() => {
                self.obey(Command::PauseOrPlay, app);
            }
            _ => {
                // What is lined up when the teams go back out is meant, and would not be free later.
                if command == Command::PauseOrPlay
                    && is_waiting
                    && *self.director.showing() == Showing::Play
                {
                    for side in Side::BOTH {
                        self.dugout.make_changes(
                            side,
                            &mut self.director.playback,
                            &mut app.notices,
                        );
                    }
                }
                self.director.obey(command);
                self.dugout.obey(command, &mut self.director.playback, &mut app.notices);
                self.broadcast.obey(command, self.director.moment().frame(), app);
                app.settings.pace = self.director.playback.pace;
            }
        }
    }
}

/// From behind the goal that the ball is in.
fn angle_on(goal: &Frame) -> Angle {
    if goal.ball.at.x < 0.0 { Angle::BehindLeftGoal } else { Angle::BehindRightGoal }
}

impl Screen for Live {
    fn name(&self) -> &'static str {
        if self.review.is_some() { "review" } else { "match" }
    }

    fn come_up(&mut self, app: &mut App) {
        self.director.playback.pace = app.settings.pace;
        self.broadcast.reword(self.director.playback.replay(), app);
    }

    fn advance(&mut self, seconds: f32, app: &mut App) {
        for (side, edit) in self.reload.edits(&app.clubhouse) {
            reload::carry_out(&edit, side, &mut self.director.playback, &mut app.notices);
            [_, self.fixture.teams[side]] = edit;
        }
        if !self.is_covered() {
            self.play(seconds, app);
        }
        self.broadcast.read(self.director.playback.replay());
        self.look_ahead(app);
        self.dugout.advance(seconds, &self.director.playback);
        self.open_review_if_due();
        self.keep(seconds, app);
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        if self.review.is_some() {
            return self.show_review(ctx, app);
        }
        let mut commands = keys::commands(ctx);
        let mut goto = None;
        self.show_panels(ctx, app, &mut commands);
        match self.menu {
            Some(menu) => goto = self.show_menu(ctx, menu, &commands, app),
            None => commands.into_iter().for_each(|command| self.obey(command, app)),
        }
        if self.director.has_finished() {
            goto = Some(Goto::replace(Ending::of(self)));
        }
        goto
    }

    fn draw(&mut self, renderer: &mut Renderer) {
        if self.review.is_some() {
            return;
        }
        let playback = &self.director.playback;
        let watched = self.broadcast.selected.filter(|_| *self.director.showing() == Showing::Play);
        let vision = watched.and_then(|player| spotlight::vision_of(playback.game(), player));
        self.broadcast.draw(renderer, playback.replay(), vision);
    }

    fn is_moving(&self) -> bool {
        let is_counting_down = matches!(self.director.playback.wait(), Some(Wait::TimeOut { .. }));
        let is_playing = self.director.is_moving()
            || self.director.playback.is_away()
            || is_counting_down
            || self.broadcast.banner.is_some();
        (is_playing && !self.is_covered())
            || self.is_looking_ahead
            || self.autosave.as_ref().is_some_and(Autosave::is_writing)
    }

    fn interrupt(&mut self, app: &mut App) {
        self.director.playback.pause();
        self.put_away(app);
    }

    fn put_away(&mut self, app: &mut App) {
        if self.director.playback.game().is_over() {
            self.keep(0.0, app);
        }
        if let Some(Err(problem)) =
            self.autosave.as_mut().map(|autosave| autosave.save(&self.director.playback))
        {
            app.notices.report(format_args!("the match could not be kept: {problem}"));
        }
    }
}
