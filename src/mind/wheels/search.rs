//! Finding a good plan: each round rehearses the one he has, a few like it, and a few new ones.

use rand::RngExt;

use super::approach::{BATCH, Plan};
use super::chassis::Chassis;
use super::prospect::{self, OWN_GOAL, Prospect};
use super::rehearsal::{self, Strike};
use super::table::{HORIZON, TOUCHING, Table};
use crate::mind::ground::{bearing, mix, ramp};
use crate::mind::playbook::Playbook;
use crate::mind::weighing::MOST_OPTIONS;
use crate::model::{Dice, KEEPER, RestartKind, Vec2, bell, vec2};

/// How many of a round's plans are variations on the one that he has.
const VARIATIONS: usize = 4;
/// The threat that each tick of waiting costs, in play and with a dead ball.
const HASTE: f32 = 0.0017;
const DEAD_BALL_HASTE: f32 = 0.0002;
/// After this many ticks he gets on with a restart.
const DAWDLING: u32 = 100;
/// The most ticks that he plans to take beyond the least, in play and with a dead ball.
const SLACK: f32 = 22.0;
const DEAD_BALL_SLACK: f32 = 60.0;
/// The chance of getting the strike in after a rival could have been there first.
const LATE_CHANCE: f32 = 0.39;
/// The lead over that rival, in ticks, that makes it certain, and the lag that leaves only that.
const CLEAR_LEAD: f32 = 2.0;
const CLEAR_LAG: f32 = 12.0;
/// The share of his chance that running into something takes.
const OBSTRUCTION: f32 = 0.8;
/// What a strike that comes off is marked down by for being a spin, which is hard to aim.
const SPIN_DOUBT: f32 = 0.02;
/// What the keeper reckons that each body's length between him and his goal costs.
const KEEPER_STRAYING: f32 = 0.08;
/// A new plan must be this much better to be taken up.
const LOYALTY: f32 = 0.002;

/// A plan that has been rehearsed.
#[derive(Clone, Copy, Debug)]
pub struct Bid {
    pub plan: Plan,
    pub strike: Strike,
    pub prospect: Prospect,
    /// The prospect's worth, allowing for the time that it takes and for not getting there.
    pub worth: f32,
}

/// The bid that he would take, and the best that he has seen of each tactic.
#[derive(Clone, Debug, Default)]
pub struct Shortlist {
    pub best: Option<Bid>,
    pub by_tactic: [Option<Bid>; MOST_OPTIONS],
    /// The threat that habit and whim add to each tactic.
    pub leanings: [f32; MOST_OPTIONS],
}

pub struct Search<'a> {
    pub post: usize,
    pub table: &'a Table,
    pub book: &'a Playbook,
    pub chassis: &'a Chassis,
    /// The restart that he is taking.
    pub restart: Option<RestartKind>,
}

impl Search<'_> {
    pub fn improve(&self, shortlist: &mut Shortlist, dice: &mut Dice) {
        let kept = shortlist.best.take().map(|bid| bid.plan);
        let soonest = self.soonest();
        let plans: [Plan; BATCH] = std::array::from_fn(|lane| match kept {
            Some(plan) if lane == 0 => plan,
            Some(plan) if lane <= VARIATIONS => self.vary(plan, lane as f32 / 2.0, dice),
            _ => self.invent(soonest, dice),
        });
        let strikes = rehearsal::rehearse(&plans, self.post, self.table, self.book, self.chassis);
        let if_beaten = self.worth_if_beaten();
        let mut best_score = f32::MIN;
        for (lane, (plan, strike)) in plans.into_iter().zip(strikes).enumerate() {
            let Some(bid) = strike.and_then(|strike| self.appraise(plan, strike, if_beaten)) else {
                continue;
            };
            let tactic = bid.prospect.tactic as usize;
            let score = bid.worth + shortlist.leanings[tactic] + LOYALTY * f32::from(lane == 0);
            if score > best_score {
                (best_score, shortlist.best) = (score, Some(bid));
            }
            let listed = &mut shortlist.by_tactic[tactic];
            if listed.is_none_or(|listed| listed.worth < bid.worth) {
                *listed = Some(bid);
            }
        }
    }

    /// What it is worth if a rival gets to the ball first, or nobody does.
    pub fn worth_if_beaten(&self) -> f32 {
        let table = self.table;
        match table.goal_bound {
            Some((end, tick)) if end < 0.0 && tick < 40 => -0.6 * OWN_GOAL,
            _ => {
                let when = (table.rival_time as usize).min(HORIZON - 1);
                prospect::worth_at(table.path[when], self.book).1
            }
        }
    }

    fn appraise(&self, plan: Plan, strike: Strike, if_beaten: f32) -> Option<Bid> {
        let (table, ground) = (self.table, &self.book.ground);
        let is_second_defender = self.post != KEEPER
            && self.book.rules.laws.defenders_in_goal_area.is_some()
            && [strike.from, strike.robot]
                .into_iter()
                .any(|at| Table::is_by_own_goal(at, ground.pitch.goal_area, 0.1, ground.half));
        let is_wrong_way = self.restart == Some(RestartKind::KickOff)
            && strike.ball_velocity.x > -0.3 * strike.ball_velocity.length();
        if is_second_defender || is_wrong_way {
            return None;
        }
        let prospect = prospect::foresee(&strike, self);
        let (in_time, haste) = match self.restart {
            Some(_) if table.still_for < DAWDLING => (1.0, DEAD_BALL_HASTE),
            Some(_) => (1.0, HASTE),
            None => {
                let lead = ramp(table.rival_time - strike.wait, -CLEAR_LAG, CLEAR_LEAD);
                (mix(LATE_CHANCE, 1.0, lead), HASTE)
            }
        };
        let chance = in_time * (1.0 - OBSTRUCTION * strike.obstruction);
        // Being late does not excuse a plan that would do harm.
        let gain = prospect.worth - if_beaten;
        let mut worth = if_beaten + if gain > 0.0 { gain * chance } else { gain };
        worth -= haste * strike.wait + SPIN_DOUBT * f32::from(plan.spin_within != 0.0);
        if self.post == KEEPER && self.restart.is_none() {
            let from_goal =
                (strike.robot + ground.goal).abs() - vec2(1.0, ground.pitch.goal.width * 0.5);
            worth -= KEEPER_STRAYING * from_goal.max(Vec2::ZERO).length();
        }
        Some(Bid { plan, strike, prospect, worth })
    }

    /// The first tick from now in which he could be at the ball, or else when he is nearest to it.
    pub fn soonest(&self) -> usize {
        let (robot, chassis) = (&self.table.robots[self.post], self.chassis);
        let is_there = |&tick: &usize| {
            let (way, distance) = bearing(self.table.path[tick] - robot.at);
            let carried =
                robot.velocity.dot(way).max(0.0) * chassis.inertia * (1.0 - chassis.fades[tick]);
            distance - TOUCHING < carried + chassis.range(tick as f32)
        };
        (1..HORIZON).step_by(2).find(is_there).unwrap_or(HORIZON - 1)
    }

    fn invent(&self, soonest: usize, dice: &mut Dice) -> Plan {
        let (table, ground) = (self.table, &self.book.ground);
        let (draw, most) = (dice.random::<f32>(), self.restart.map_or(SLACK, |_| DEAD_BALL_SLACK));
        let wait = (soonest + (draw * draw * most) as usize).min(HORIZON - 1);
        let (ball, velocity) = (table.path[wait], table.ball_velocity(wait));
        let direct = bearing(ball - table.robots[self.post].at).0;
        let mut plan = Plan { meet: table.tick + wait as u32, line: direct, ..Plan::default() };
        match dice.random_range(0..8) {
            0..3 => {
                // A face keeps the ball's speed across it, so he aims off to allow for that.
                let aim = ground.goal
                    + Vec2::Y * ground.pitch.goal.width * dice.random_range(-0.45..0.45);
                let speed = self.chassis.top_speed * dice.random_range(0.45..0.9);
                plan.line = bearing(bearing(aim - ball).0 * speed - velocity).0;
                plan.curve = dice.random_range(0.3..0.8);
                plan.meet += (6.0 * (1.0 - plan.line.dot(direct))) as u32;
            }
            3..5 => {
                plan.line = bearing(direct + vec2(0.5 + bell(dice), bell(dice)) * 0.7).0;
                plan.curve = dice.random_range(0.1..0.7);
            }
            5 => plan.offset = dice.random_range(-0.7..0.7),
            _ => {
                plan.offset = dice.random_range(-0.9..0.9);
                plan.spin_within = dice.random_range(1.0..2.2_f32).copysign(bell(dice));
            }
        }
        plan
    }

    fn vary(&self, plan: Plan, size: f32, dice: &mut Dice) -> Plan {
        let size = size * size;
        let wait = plan.meet.saturating_sub(self.table.tick) as f32 + bell(dice) * size + 0.5;
        let mut nudge = |by: f32| bell(dice) * by * size;
        Plan {
            meet: self.table.tick + (wait as u32).min(HORIZON as u32 - 1),
            line: bearing(plan.line + plan.line.perp() * nudge(0.1)).0,
            curve: (plan.curve + nudge(0.04)).clamp(0.0, 1.0),
            offset: (plan.offset + nudge(0.06)).clamp(-1.2, 1.2),
            spin_within: plan.spin_within * (1.0 + nudge(0.05)),
        }
    }
}
