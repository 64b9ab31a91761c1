//! The hecs world: ten players and a ball, and their components.
//!
//! What all the players do in every tick, which is run, is kept beside it in vector lanes.

use hecs::{Component, Entity, Query};
use serde::{Deserialize, Serialize};

use crate::model::{
    Attribute, Attributes, Ball, Body, Figure, Lanes, PerPost, PerSide, Post, Rules, Stance, Vec2,
    ticks,
};
use crate::physics::{Pack, Steering};

/// One side's five players as they run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Runners {
    pub pack: Pack,
    pub steering: Steering,
    pub top_speed: Lanes,
    /// Speed to the fourth, so that a sprint costs far more than a jog, since energy was
    /// last drained.
    pub work: Lanes,
}

/// From 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Energy(pub f32);

/// What a player is busy with. He can kick or catch only when `Ready`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Footing {
    #[default]
    Ready,
    /// After a kick. If it `connected` he is stepping over the ball, so it does not hit him.
    Recovering {
        until: u32,
        connected: bool,
    },
    Diving {
        since: u32,
        direction: Vec2,
        hands: Vec2,
    },
    GettingUp {
        until: u32,
    },
}

impl Footing {
    pub fn is_down(self) -> bool {
        matches!(self, Footing::Diving { .. } | Footing::GettingUp { .. })
    }

    /// The tick in which he is ready again, if that is known.
    fn ends(self) -> u32 {
        match self {
            Footing::Recovering { until, .. } | Footing::GettingUp { until } => until,
            Footing::Ready | Footing::Diving { .. } => u32::MAX,
        }
    }

    fn stance(self) -> Stance {
        match self {
            Footing::Ready => Stance::Upright,
            Footing::Recovering { .. } => Stance::Recovering,
            Footing::Diving { hands, .. } => Stance::Diving { hands },
            Footing::GettingUp { .. } => Stance::GettingUp,
        }
    }
}

/// A summary of the footings, so that most ticks need read none of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hindered {
    /// A bit for each post that is not `Ready`, and for each that is on the ground.
    pub busy: PerSide<u32>,
    pub down: PerSide<u32>,
    stepping_over: PerSide<u32>,
    /// Nobody is ready again before this tick.
    until: u32,
}

impl Hindered {
    fn note(&mut self, post: Post, footing: Footing) {
        let mark = |posts: &mut u32, is: bool| {
            *posts = *posts & !(1 << post.index) | u32::from(is) << post.index
        };
        mark(&mut self.busy[post.side], footing != Footing::Ready);
        mark(&mut self.down[post.side], footing.is_down());
        mark(
            &mut self.stepping_over[post.side],
            matches!(footing, Footing::Recovering { connected: true, .. }),
        );
        self.until = self.until.min(footing.ends());
    }

    pub fn steps_over_the_ball(&self, post: Post) -> bool {
        self.stepping_over[post.side] & 1 << post.index != 0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Eyes {
    /// The cosine of the cone's half-angle.
    pub cone: f32,
    pub error_scale: f32,
    pub ticks_between_looks: u32,
}

impl Eyes {
    pub fn new(rules: &Rules, attributes: &Attributes) -> Eyes {
        let (sight, vision) = (&rules.sight, attributes[Attribute::Vision]);
        Eyes {
            cone: libm::cosf(sight.half_angle_at(vision).to_radians()),
            error_scale: sight.error_scale.at(vision),
            ticks_between_looks: ticks(sight.reaction.at(attributes[Attribute::Reaction])).max(1),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Voice {
    pub next_call: u32,
}

type Footballer = (Post, Energy, Footing, Eyes, Voice);

pub struct World {
    entities: hecs::World,
    players: PerPost<Entity>,
    ball: Entity,
    pub runners: PerSide<Runners>,
    pub hindered: Hindered,
}

impl World {
    pub fn new(bodies: &PerPost<Body>, ball: Ball) -> World {
        let mut world = World::spawn(ball, PerSide::default(), |post| {
            (post, Energy::default(), Footing::Ready, Eyes::default(), Voice::default())
        });
        world.set_bodies(bodies);
        world
    }

    fn spawn(
        ball: Ball,
        runners: PerSide<Runners>,
        footballer: impl Fn(Post) -> Footballer,
    ) -> World {
        let mut entities = hecs::World::new();
        let players = PerPost::from_posts(|post| entities.spawn(footballer(post)));
        let ball = entities.spawn((ball,));
        World { entities, players, ball, runners, hindered: Hindered::default() }
    }

    /// Systems must not depend on the order in which this yields the players.
    #[inline]
    pub fn each<Q: Query>(&mut self) -> hecs::QueryMut<'_, Q> {
        self.entities.query_mut::<Q>()
    }

    pub fn get<T: Component + Copy>(&self, post: Post) -> T {
        *self.entities.get::<&T>(self.players[post]).expect("every player has every component")
    }

    /// A footing is changed by [`set_footing`](World::set_footing).
    #[inline(always)]
    pub fn get_mut<T: Component>(&mut self, post: Post) -> &mut T {
        self.entities.query_one_mut::<&mut T>(self.players[post]).expect("every player has it")
    }

    pub fn set_footing(&mut self, post: Post, footing: Footing) {
        *self.get_mut(post) = footing;
        self.hindered.note(post, footing);
    }

    /// Makes everybody ready whose time is up by this tick.
    #[inline]
    pub fn recover(&mut self, tick: u32) {
        if tick < self.hindered.until {
            return;
        }
        self.hindered.until = u32::MAX;
        for (&post, footing) in self.entities.query_mut::<(&Post, &mut Footing)>() {
            if tick >= footing.ends() {
                *footing = Footing::Ready;
            }
            self.hindered.note(post, *footing);
        }
    }

    pub fn ball(&self) -> Ball {
        *self.entities.get::<&Ball>(self.ball).expect("the ball is never despawned")
    }

    #[inline(always)]
    pub fn ball_mut(&mut self) -> &mut Ball {
        self.entities.query_one_mut::<&mut Ball>(self.ball).expect("the ball is never despawned")
    }

    #[inline]
    pub fn body(&self, post: Post) -> Body {
        self.runners[post.side].pack.get(post.index)
    }

    #[inline]
    pub fn set_body(&mut self, post: Post, body: &Body) {
        self.runners[post.side].pack.set(post.index, body);
    }

    pub fn bodies(&self) -> PerPost<Body> {
        PerPost::from_posts(|post| self.body(post))
    }

    pub fn set_bodies(&mut self, bodies: &PerPost<Body>) {
        Post::all().for_each(|post| self.set_body(post, &bodies[post]));
    }

    pub fn figures(&self, slot_at: impl Fn(Post) -> usize) -> PerPost<Figure> {
        let mut figures = PerPost::<Figure>::default();
        for (&post, &Energy(energy), footing) in
            &mut self.entities.query::<(&Post, &Energy, &Footing)>()
        {
            let (body, stance) = (self.body(post), footing.stance());
            let wheels = self.runners[post.side].steering.wheels(post.index);
            figures[post] = Figure { slot: slot_at(post), body, wheels, energy, stance };
        }
        figures
    }
}

impl Clone for World {
    fn clone(&self) -> World {
        let footballer = |at| (at, self.get(at), self.get(at), self.get(at), self.get(at));
        World { hindered: self.hindered, ..World::spawn(self.ball(), self.runners, footballer) }
    }
}
