//! One running match: the hecs world, the order of systems, sight and the referee.
//!
//! Each system is a plain function in a file of its own. [`Match::tick`] lists them in order.

mod catching;
mod digest;
mod fatigue;
mod kicking;
mod midway;
mod motion;
mod notes;
mod offences;
mod orders;
mod outsiders;
mod placement;
mod pushing;
mod referee;
mod scorebook;
mod shoot_out;
mod sight;
mod witness;
mod world;

use std::sync::Arc;

use rand::SeedableRng;

use crate::mind::Minds;
use crate::model::{
    Action, Attributes, Body, Briefing, Call, Controller, Dice, Event, EventKind, Experience,
    Frame, Insight, Moment, ON_PITCH, Order, PerPost, PerSide, Percept, Phase, PlayerId, Post,
    Refusal, Rules, Scene, Side, Squad, State, TICKS_PER_SECOND,
};
use crate::physics::Drive;
use digest::Digest;
pub use notes::Notes;
use offences::Watch;
use referee::Referee;
use scorebook::Scorebook;
use world::World;

/// A clone plays on exactly as the original does, except that a team's program starts afresh.
#[derive(Clone)]
pub struct Match {
    seed: u64,
    rules: Arc<Rules>,
    drive: Drive,
    squads: PerSide<Squad>,
    state: State,
    world: World,
    controllers: PerSide<Box<dyn Controller>>,
    has_programs: bool,
    percepts: PerPost<Percept>,
    /// The tick in which each player next takes a look.
    next_looks: PerPost<u32>,

    /// What each side's players will hear in the next tick.
    calls: PerSide<Option<Call>>,
    referee: Referee,
    watch: Watch,
    scorebook: Scorebook,
    dice: Dice,
    digest: Digest,
    events: Vec<Event>,
}

impl Match {
    /// The built-in minds play each team that has no program.
    pub fn new(scene: &Scene) -> Match {
        let controller = |side| match &scene.squads[side].team.program {
            Some(program) => program.controller(scene, side),
            None => Box::new(Minds::new(scene, side)),
        };
        Match::with_controllers(scene, PerSide::from_fn(controller))
    }

    pub fn with_controllers(scene: &Scene, controllers: PerSide<Box<dyn Controller>>) -> Match {
        let mut game = Match {
            seed: scene.seed,
            rules: scene.rules.clone(),
            drive: Drive::new(&scene.rules.drive),
            squads: scene.squads.clone(),
            state: scene.state.clone(),
            world: World::new(&scene.bodies, scene.ball),
            controllers,
            has_programs: scene.squads.iter().any(|squad| squad.team.program.is_some()),
            percepts: PerPost::default(),
            next_looks: PerPost::default(),

            calls: PerSide::default(),
            referee: Referee::default(),
            watch: Watch::default(),
            scorebook: Scorebook::default(),
            dice: Dice::seed_from_u64(scene.seed),
            digest: Digest::default(),
            events: Vec::with_capacity(32),
        };
        for post in Post::all() {
            orders::take_post(&mut game, post);
        }
        referee::take_charge(&mut game);
        game.brief_controllers();
        game
    }

    /// Every sighting and kick draws on the new seed, so play soon parts from what it would have been.
    pub fn change_luck(&mut self, seed: u64) {
        self.dice = Dice::seed_from_u64(seed);
    }

    /// Advances by a sixtieth of a second. After full time it does nothing.
    pub fn tick(&mut self) {
        if self.has_programs && outsiders::attend(self) {
            return;
        }
        match self.state.phase {
            Phase::FullTime => return,
            Phase::Play | Phase::Ready(_) => self.play(),
            Phase::Stoppage(restart) => referee::let_play_die(self, restart),
            Phase::LiningUp(restart) => referee::walk_to_places(self, restart),
            Phase::Pause => referee::wait_out_pause(self),
            Phase::Interval => referee::start_next_period(self),
        }
        self.state.tick += 1;
    }

    /// In place of a tick: the match is over, with the score as it stands.
    pub fn end_early(&mut self) {
        if !self.is_over() {
            self.announce(EventKind::EndedEarly);
            referee::end_match(self);
            self.state.tick += 1;
        }
    }

    /// Ends a half as if its time were up. It takes the place of a tick.
    pub fn end_period_early(&mut self) {
        if !matches!(self.state.phase, Phase::Interval | Phase::FullTime) {
            referee::end_period(self);
            self.state.tick += 1;
        }
    }

    fn play(&mut self) {
        let mut ball = *self.world.ball_mut();
        sight::perceive(self, &ball);
        let mut actions = PerPost::default();
        for side in Side::BOTH {
            self.ask(side, &mut actions[side]);
        }
        sight::carry_calls(self, &actions);
        kicking::kick(self, &actions, &mut ball);
        catching::keep_goal(self, &actions, &mut ball);
        motion::move_bodies(self, &actions);
        let goal_at = motion::move_ball(self, &mut ball);
        *self.world.ball_mut() = ball;
        self.digest.add(self.state.now(), &self.world, &ball);
        fatigue::tire(self);
        self.announce_discoveries();
        referee::judge(self, &ball, goal_at);
    }

    /// For what happens too seldom to be worth writing for vector lanes.
    fn with_bodies<T>(&mut self, system: impl FnOnce(&mut Match, &mut PerPost<Body>) -> T) -> T {
        let mut bodies = self.world.bodies();
        let outcome = system(self, &mut bodies);
        self.world.set_bodies(&bodies);
        outcome
    }

    fn ask(&mut self, side: Side, actions: &mut [Action; ON_PITCH]) {
        let taker = self.referee.taker.filter(|taker| taker.side == side).map(|taker| taker.index);
        let moment = Moment { tick: self.state.now(), phase: self.state.phase, taker };
        self.controllers[side].act(moment, &self.percepts[side], actions);
    }

    fn announce_discoveries(&mut self) {
        if !self.state.now().is_multiple_of(TICKS_PER_SECOND) {
            return;
        }
        for post in Post::all() {
            if let Some((situation, tactic)) = self.controllers[post.side].discovery(post.index) {
                self.announce(EventKind::Learned {
                    player: self.player_at(post),
                    situation,
                    tactic,
                });
            }
        }
    }

    /// Whether an order would be carried out now.
    pub fn check(&self, side: Side, order: Order) -> Result<(), Refusal> {
        orders::check(self, side, order)
    }

    /// Carries out a coach's order, between ticks.
    pub fn order(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        self.check(side, order)?;
        orders::carry_out(self, side, order);
        Ok(())
    }

    /// Takes the events since this was last called.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub fn frame(&self) -> Frame {
        let State { tick, clock, period, phase, score, held_by, .. } = self.state;
        let players = self.world.figures(|post| self.player_at(post).slot);
        Frame { tick, clock, period, phase, score, ball: self.world.ball(), held_by, players }
    }

    /// The match as it stands, less the players' passing thoughts and the officials'
    /// [`notes`](Match::notes). It has fired no plans.
    pub fn scene(&self) -> Scene {
        let teams = PerSide::from_fn(|side| self.squads[side].team.clone());
        Scene {
            squads: self.squads.clone(),
            experience: PerSide::from_fn(|side| self.controllers[side].experience()),
            bodies: self.world.bodies(),
            ball: self.world.ball(),
            state: self.state.clone(),
            ..Scene::kick_off(self.rules.clone(), teams, self.seed)
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn squad(&self, side: Side) -> &Squad {
        &self.squads[side]
    }

    /// What the player at a post believes, if his controller tells.
    pub fn insight(&self, post: Post) -> Option<Insight> {
        self.controllers[post.side].insight(post.index)
    }

    /// What this match has taught a side's players.
    pub fn evidence(&self, side: Side) -> Experience {
        self.controllers[side].evidence()
    }

    /// Such a match may be slow to tick, and cannot be stored or foreseen.
    pub fn has_programs(&self) -> bool {
        self.has_programs
    }

    pub fn is_over(&self) -> bool {
        self.state.phase == Phase::FullTime
    }

    /// Digests the course of the match so far.
    pub fn hash(&self) -> u64 {
        self.digest.value()
    }

    fn player_at(&self, post: Post) -> PlayerId {
        PlayerId { side: post.side, slot: self.squads[post.side].line_up[post.index] }
    }

    fn attributes(&self, post: Post) -> &Attributes {
        &self.squads[post.side].player_at(post.index).attributes
    }

    /// The end, 1 or -1, that a side defends.
    fn own_end(&self, side: Side) -> f32 {
        -self.state.attack_sign(side)
    }

    fn defending(&self, end: f32) -> Side {
        if self.own_end(Side::Home) == end { Side::Home } else { Side::Away }
    }

    fn announce(&mut self, kind: EventKind) {
        let State { tick, clock, period, .. } = self.state;
        self.events.push(Event { tick, clock, period, kind });
    }

    fn brief_controllers(&mut self) {
        for side in Side::BOTH {
            let attack_sign = self.state.attack_sign(side);
            let briefing = Briefing { rules: &self.rules, squad: &self.squads[side], attack_sign };
            self.controllers[side].brief(&briefing);
        }
    }
}
