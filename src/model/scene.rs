//! Everything that a match starts from.

use std::sync::Arc;

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{
    Ball, Body, Dice, Experience, PerPost, PerSide, Period, Phase, Restart, RestartKind, Rules,
    Side, Squad, Standing, Team,
};

/// Kick-off, a staged test and a match resumed half-way are all scenes. Going on with the same
/// match takes more than its scene: see `matchday::Suspended`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub seed: u64,
    pub rules: Arc<Rules>,
    pub squads: PerSide<Squad>,
    pub experience: PerSide<Experience>,
    /// Whether a side is at practice, where its players try more things than they would in earnest.
    pub practising: PerSide<bool>,
    /// For each side, whether each of its team's plans has fired.
    pub plans_fired: PerSide<Vec<bool>>,
    pub bodies: PerPost<Body>,
    pub ball: Ball,
    pub state: State,
}

/// The referee's notebook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// Whether a draw leads to golden goal and a shoot-out.
    pub knockout: bool,
    pub tick: u32,
    /// How many of those ticks were spent in a `Pause`.
    pub paused: u32,
    /// Ticks of live play since the first kick-off.
    pub clock: u32,
    pub period: Period,
    pub phase: Phase,
    pub score: PerSide<u16>,
    /// Who won the toss.
    pub first_kick_off: Side,
    /// The side whose keeper has the ball in his hands.
    pub held_by: Option<Side>,
    /// Whether each keeper has caught the ball since it last left his area.
    pub catch_locked: PerSide<bool>,
    pub shoot_out: ShootOut,
    /// It ends the match, so no stored one has it.
    #[serde(skip)]
    pub forfeit: Option<Forfeit>,
}

/// A side's program has failed, so it loses whatever the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub side: Side,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShootOut {
    pub taken: PerSide<u16>,
    pub scored: PerSide<u16>,
}

impl Scene {
    /// Two fresh teams, about to take their places for the first kick-off.
    pub fn kick_off(rules: Arc<Rules>, teams: PerSide<Arc<Team>>, seed: u64) -> Scene {
        // The match itself draws from `seed`, so the toss must not.
        let home_won_toss = Dice::seed_from_u64(!seed).random();
        let side = if home_won_toss { Side::Home } else { Side::Away };
        let squads = teams.map(Squad::new);
        let bodies = PerPost::from_posts(|post| {
            let sign = Period::FirstHalf.attack_sign(post.side);
            let spot = squads[post.side].spots()[post.index];
            let in_own_half = vec2(spot.x * 0.45 - 0.45, spot.y * 0.9) * rules.pitch.half();
            Body::standing(in_own_half * sign, Vec2::X * sign)
        });
        Scene {
            seed,
            experience: PerSide::default(),
            practising: PerSide::default(),
            plans_fired: PerSide::from_fn(|side| vec![false; squads[side].team.plans.len()]),
            rules,
            squads,
            bodies,
            ball: Ball::default(),
            state: State {
                knockout: false,
                tick: 0,
                paused: 0,
                clock: 0,
                period: Period::FirstHalf,
                phase: Phase::Stoppage(Restart {
                    kind: RestartKind::KickOff,
                    side,
                    at: Vec2::ZERO,
                }),
                score: PerSide::default(),
                first_kick_off: side,
                held_by: None,
                catch_locked: PerSide::default(),
                shoot_out: ShootOut::default(),
                forfeit: None,
            },
        }
    }
}

impl State {
    /// The tick as the players feel it. A pause takes no time, so nothing wears off during one.
    pub fn now(&self) -> u32 {
        self.tick - self.paused
    }

    /// In an interval, and before the first kick-off.
    pub fn changes_are_free(&self) -> bool {
        self.phase == Phase::Interval || (self.clock == 0 && self.phase != Phase::Play)
    }

    /// Who is ahead, by a forfeit, then on goals, and then in the shoot-out.
    pub fn leader(&self) -> Option<Side> {
        let by_forfeit = self.forfeit.as_ref().map(|forfeit| forfeit.side.other());
        by_forfeit.or(self.score.leader()).or(self.shoot_out.scored.leader())
    }

    pub fn standing(&self, side: Side) -> Standing {
        match self.score.leader() {
            None => Standing::Level,
            Some(leader) if leader == side => Standing::Ahead,
            Some(_) => Standing::Behind,
        }
    }

    /// 1 if the side attacks towards +x, else -1.
    pub fn attack_sign(&self, side: Side) -> f32 {
        match (self.period, self.shoot_out_taker()) {
            (Period::ShootOut, taker) if taker != side => -1.0,
            (period, _) => period.attack_sign(side),
        }
    }

    /// The side whose turn it is in a shoot-out.
    pub fn shoot_out_taker(&self) -> Side {
        self.shoot_out.taken.leader().map_or(self.first_kick_off, Side::other)
    }
}
