//! Staging: put players and ball anywhere, pull the strings, and see what the engine makes of it.

use std::sync::{Arc, Mutex};

use touchline::engine::Match;
use touchline::formats;
use touchline::mind::Minds;
pub use touchline::model::*;

pub const HOME: Side = Side::Home;
pub const AWAY: Side = Side::Away;

pub const fn home(index: usize) -> Post {
    Post { side: HOME, index }
}

pub const fn away(index: usize) -> Post {
    Post { side: AWAY, index }
}

/// The player who starts at a post in a plain team.
pub const fn id(post: Post) -> PlayerId {
    PlayerId { side: post.side, slot: post.index }
}

pub fn fixture(home: Team, away: Team, seed: u64) -> Scene {
    Scene::kick_off(Arc::new(formats::arena()), PerSide::new(Arc::new(home), Arc::new(away)), seed)
}

pub fn plain_fixture(seed: u64) -> Scene {
    fixture(Team::plain("Home"), Team::plain("Away"), seed)
}

pub fn kick(power: f32, degrees: f32) -> Command {
    kick_as(Intent::Touch, power, degrees)
}

pub fn kick_as(intent: Intent, power: f32, degrees: f32) -> Command {
    Command::Kick(Kick { power, direction: heading_from_degrees(degrees), lift: 0.0, intent })
}

/// A scene being set.
#[derive(Clone)]
pub struct Setting(pub Scene);

/// Live play, with kicks that go where they are aimed. Home attacks +x, and everyone is parked out
/// of the way along the top wall.
pub fn setting() -> Setting {
    let mut scene = plain_fixture(1);
    scene.state.phase = Phase::Play;
    scene.bodies = PerPost::from_posts(|post| {
        let x = (6.0 + post.index as f32) * -scene.state.attack_sign(post.side);
        Body::standing(vec2(x, 10.0), Vec2::X)
    });
    Setting(scene).rules(|rules| {
        let none = ByLevel([0.0; 3]);
        (rules.kick.pass_error, rules.kick.shot_error, rules.kick.touch_error) = (none, none, none);
    })
}

/// The same on the FIRA table.
pub fn table() -> Setting {
    let Setting(mut scene) = setting();
    scene.rules = Arc::new(formats::fira());
    for post in Post::all() {
        let x = (0.1 + 0.12 * post.index as f32) * -scene.state.attack_sign(post.side);
        scene.bodies[post].at = vec2(x, 0.85);
    }
    Setting(scene)
}

pub fn wheels(left: f32, right: f32) -> Command {
    Command::Wheels(Wheels { left, right })
}

impl Setting {
    pub fn rules(mut self, change: impl FnOnce(&mut Rules)) -> Setting {
        change(Arc::make_mut(&mut self.0.rules));
        self
    }

    pub fn state(mut self, change: impl FnOnce(&mut State)) -> Setting {
        change(&mut self.0.state);
        self
    }

    pub fn seed(mut self, seed: u64) -> Setting {
        self.0.seed = seed;
        self
    }

    pub fn attribute(mut self, post: Post, attribute: Attribute, level: u8) -> Setting {
        Arc::make_mut(&mut self.0.squads[post.side].team).players[post.index].attributes
            [attribute] = level;
        self
    }

    pub fn player(self, post: Post, x: f32, y: f32) -> Setting {
        self.facing(post, x, y, 0.0)
    }

    pub fn facing(mut self, post: Post, x: f32, y: f32, degrees: f32) -> Setting {
        self.0.bodies[post] = Body::standing(vec2(x, y), heading_from_degrees(degrees));
        self
    }

    pub fn ball(self, x: f32, y: f32) -> Setting {
        self.moving_ball(vec2(x, y), Vec2::ZERO)
    }

    pub fn moving_ball(mut self, at: Vec2, velocity: Vec2) -> Setting {
        self.0.ball = Ball::rolling(at, velocity);
        self
    }

    pub fn in_the_air(mut self, height: f32, rise: f32) -> Setting {
        (self.0.ball.height, self.0.ball.rise) = (height, rise);
        self
    }

    /// Everyone is a puppet.
    pub fn stage(self) -> Stage {
        self.stage_with_minds(&[])
    }

    /// The players of these sides think for themselves.
    pub fn stage_with_minds(self, thinking: &[Side]) -> Stage {
        let minds = |side| Box::new(Minds::new(&self.0, side)) as _;
        self.stage_with(PerSide::from_fn(|side| thinking.contains(&side).then(|| minds(side))))
    }

    /// The away puppets face this controller.
    pub fn stage_against(self, home: Box<dyn Controller>) -> Stage {
        self.stage_with(PerSide::new(Some(home), None))
    }

    fn stage_with(&self, mut given: PerSide<Option<Box<dyn Controller>>>) -> Stage {
        let strings = Arc::<Mutex<Strings>>::default();
        let controllers = PerSide::from_fn(|side| {
            given[side]
                .take()
                .unwrap_or_else(|| Box::new(Puppets { side, strings: strings.clone() }))
        });
        Stage { game: Match::with_controllers(&self.0, controllers), strings, events: Vec::new() }
    }
}

#[derive(Default)]
struct Strings {
    actions: PerPost<Action>,
    percepts: PerPost<Percept>,
}

#[derive(Clone)]
struct Puppets {
    side: Side,
    strings: Arc<Mutex<Strings>>,
}

impl Controller for Puppets {
    fn brief(&mut self, _: &Briefing) {}

    /// They all ask to stand on the ball, so that only the referee keeps them legal.
    fn line_up(&mut self, restart: Restart) -> Placement {
        Placement { spots: [restart.at; ON_PITCH], taker: 1 }
    }

    fn act(&mut self, _: Moment, percepts: &[Percept; ON_PITCH], actions: &mut [Action; ON_PITCH]) {
        let mut strings = self.strings.lock().unwrap();
        strings.percepts[self.side] = *percepts;
        *actions = std::mem::take(&mut strings.actions[self.side]);
    }
}

pub struct Stage {
    pub game: Match,
    strings: Arc<Mutex<Strings>>,
    pub events: Vec<EventKind>,
}

impl Stage {
    pub fn tick(&mut self) -> &mut Stage {
        self.game.tick();
        self.events.extend(self.game.drain_events().map(|event| event.kind));
        self
    }

    /// Gives an action in the next tick.
    pub fn cue(&mut self, post: Post, action: Action) -> &mut Stage {
        self.strings.lock().unwrap().actions[post] = action;
        self
    }

    /// Plays one tick in which these commands are given.
    pub fn together(&mut self, commands: &[(Post, Command)]) -> &mut Stage {
        for &(post, command) in commands {
            self.cue(post, Action { command: Some(command), call: None });
        }
        self.tick()
    }

    pub fn command(&mut self, post: Post, command: Command) -> &mut Stage {
        self.together(&[(post, command)])
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Stage {
        for _ in 0..ticks(seconds) {
            self.tick();
        }
        self
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Stage) -> bool) -> &mut Stage {
        for _ in 0..ticks(60.0) {
            if done(self) {
                return self;
            }
            self.tick();
        }
        panic!("it never happened; the events were {:#?}", self.events);
    }

    #[track_caller]
    pub fn until_whistle(&mut self) -> &mut Stage {
        self.events.retain(|event| !matches!(event, EventKind::Whistle(_)));
        self.until(|stage| stage.saw(|event| matches!(event, EventKind::Whistle(_))))
    }

    pub fn saw(&self, wanted: impl Fn(&EventKind) -> bool) -> bool {
        self.events.iter().any(wanted)
    }

    /// The latest restart to have been given.
    pub fn awarded(&self) -> Option<Restart> {
        self.events.iter().rev().find_map(|event| {
            if let EventKind::Awarded(restart) = event { Some(*restart) } else { None }
        })
    }

    pub fn ball(&self) -> Ball {
        self.game.frame().ball
    }

    pub fn figure(&self, post: Post) -> Figure {
        self.game.frame().players[post]
    }

    pub fn at(&self, post: Post) -> Vec2 {
        self.figure(post).body.at
    }

    pub fn speed(&self, post: Post) -> f32 {
        self.figure(post).body.velocity.length()
    }

    pub fn state(&self) -> &State {
        self.game.state()
    }

    pub fn score(&self) -> [u16; 2] {
        Side::BOTH.map(|side| self.state().score[side])
    }

    /// What a puppet sensed in the last tick.
    pub fn percept(&self, post: Post) -> Percept {
        self.strings.lock().unwrap().percepts[post]
    }

    pub fn next_look(&mut self, post: Post) -> Look {
        self.tick().until(|stage| stage.percept(post).look.is_some()).percept(post).look.unwrap()
    }
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}
