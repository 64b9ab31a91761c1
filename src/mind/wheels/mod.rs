//! Playing on wheels alone, where the ball is only pushed.
//!
//! Robots see everything exactly and know the physics, so they plan by rehearsal: `search` makes
//! up plans, `rehearsal` drives each to the ball, and `prospect` says what would come of it. Where
//! a rival leaves no time for that, `shoving` takes over. `chase` says who goes for the ball, and
//! `teamwork` places the others.
//!
//! All five see the same and would reckon the same, so the reckoning is done once for the side.
//! Lengths are bodies, as in the rest of the mind, but times are ticks.

mod approach;
mod chase;
mod chassis;
mod deadlock;
mod driving;
mod keeping;
mod manners;
mod prospect;
mod rehearsal;
mod search;
mod shoving;
mod table;
mod teamwork;

use super::ground::bearing;
use super::playbook::Playbook;
use super::player::Player;
use super::reading::Reading;
use crate::model::{
    Action, Belief, Command, Insight, KEEPER, Moment, ON_PITCH, PerPost, Percept, Phase,
    RestartKind, Vec2, bell,
};
use chassis::{Chassis, Effort};
use deadlock::Remedy;
use search::{Bid, Search, Shortlist};
use table::Table;

/// Ticks between one robot's reviews of his place and his habits.
const REVIEW: u32 = 10;
/// The ticks before a strike from which he thinks in every one.
const CLOSE_WORK: f32 = 16.0;
/// One who would be this many ticks later at the ball than the chaser makes no plans.
const NO_CONTEST: f32 = 14.0;
/// A touch is not worth making if it is this much worse than losing the ball.
const HARMFUL: f32 = 0.25;
/// How far goal-side of the ball a chaser goes when he is to leave it alone.
const GOAL_SIDE: f32 = 2.5;
/// A shot with this chance is left to go in.
const LEAVE_IT: f32 = 0.6;

#[derive(Clone, Debug)]
pub struct Robots {
    chassis: Chassis,
    table: Table,
    shortlists: [Shortlist; ON_PITCH],
    /// The outfield robot who goes for the ball.
    chaser: usize,
    /// The next best placed, who backs him up.
    second: usize,
    /// The first tick in which each could be at it.
    soonest: [usize; ON_PITCH],
    /// Each post's place in the shape, and whose place each robot is filling.
    places: [Vec2; ON_PITCH],
    filling: [usize; ON_PITCH],
    targets: [Vec2; ON_PITCH],
    /// Until the ball is live.
    is_restart: bool,
}

impl Robots {
    pub fn new(book: &Playbook) -> Robots {
        Robots {
            chassis: Chassis::new(&book.rules),
            table: Table::default(),
            shortlists: Default::default(),
            chaser: 1,
            second: 2,
            soonest: [0; ON_PITCH],
            places: Default::default(),
            filling: [0, 1, 2, 3, 4],
            targets: Default::default(),
            is_restart: true,
        }
    }

    #[inline(never)]
    pub fn act(
        &mut self,
        players: &mut [Player; ON_PITCH],
        book: &Playbook,
        moment: Moment,
        percept: &Percept,
        actions: &mut [Action; ON_PITCH],
    ) {
        let Some(look) = &percept.look else { return };
        let is_fresh = self.table.tick + 1 != moment.tick || self.table.tick == 0;
        if is_fresh {
            *self = Robots::new(book);
            self.table.whim = bell(&mut players[KEEPER].dice);
        }
        self.table.see(moment.tick, look, book, &self.chassis);
        if moment.phase == Phase::Play && std::mem::take(&mut self.is_restart) {
            self.table.still_for = 0;
        }
        match moment.taker {
            Some(taker) => {
                self.plan(&mut players[taker], book, moment, if is_fresh { 12 } else { 1 })
            }
            None if moment.phase == Phase::Play => self.plan_play(players, book, moment),
            None => {}
        }
        for me in players.iter_mut() {
            if is_fresh || (moment.tick + 2 * me.post as u32).is_multiple_of(REVIEW) {
                self.review(me, book, moment);
            }
        }
        if is_fresh || moment.tick.is_multiple_of(4) {
            self.filling = teamwork::share_places(&self.places, self.chaser, &self.table, book);
        }
        for (post, action) in actions.iter_mut().enumerate() {
            let effort = self.effort(post, book, moment);
            let effort = manners::restrain(post, effort, &self.table, book, &self.chassis);
            action.command = Some(Command::Wheels(effort.wheels()));
        }
    }

    fn search<'a>(&'a self, post: usize, book: &'a Playbook) -> Search<'a> {
        Search { post, table: &self.table, book, chassis: &self.chassis, restart: None }
    }

    fn plan(&mut self, me: &mut Player, book: &Playbook, moment: Moment, rounds: u32) {
        let restart = match moment.phase {
            Phase::Ready(restart) => Some(restart.kind),
            _ => None,
        };
        if restart.is_some() && !me.is_keeper() {
            self.chaser = me.post;
        }
        let (table, chassis) = (&self.table, &self.chassis);
        for _ in 0..rounds {
            Search { post: me.post, table, book, chassis, restart }
                .improve(&mut self.shortlists[me.post], &mut me.dice);
        }
    }

    /// The chaser thinks hardest as he nears the ball, and the others take turns.
    fn plan_play(&mut self, players: &mut [Player; ON_PITCH], book: &Playbook, moment: Moment) {
        let (tick, is_others_turn) = (moment.tick, moment.tick.is_multiple_of(2));
        self.soonest = std::array::from_fn(|post| self.search(post, book).soonest());
        let is_close = self
            .bid(self.chaser, book, moment)
            .is_some_and(|bid| self.table.is_deflected || bid.strike.wait < CLOSE_WORK);
        if is_others_turn || is_close {
            self.plan(&mut players[self.chaser], book, moment, 1);
        }
        if is_others_turn {
            let other = 1 + (self.chaser + tick as usize / 2 % 3) % 4;
            if (self.soonest[other] as f32) < self.soonest[self.chaser] as f32 + NO_CONTEST {
                self.plan(&mut players[other], book, moment, 1);
            } else {
                self.shortlists[other].best = None;
            }
            (self.chaser, self.second) = self.best_chasers(book);
        }
        let (ground, near) = (&book.ground, &self.table.path[..25]);
        if self.soonest[KEEPER] < self.table.rival_time as usize
            && near
                .iter()
                .step_by(6)
                .any(|&at| Table::is_by_own_goal(at, ground.pitch.goal_area, 1.0, ground.half))
        {
            self.plan(&mut players[KEEPER], book, moment, 1);
        } else {
            self.shortlists[KEEPER].best = None;
        }
    }

    fn review(&mut self, me: &mut Player, book: &Playbook, moment: Moment) {
        let reading = teamwork::take_stock(me, &self.table, book, moment);
        let focus = teamwork::focus(&self.table, self.shortlists[self.chaser].best.as_ref());
        if self.bid(me.post, book, moment).is_some() {
            teamwork::weigh(me, &mut self.shortlists[me.post], book, moment);
        } else {
            teamwork::stand_by(me, focus, book);
        }
        if !me.is_keeper() {
            let reading = Reading { focus, chaser: self.chaser, ..reading };
            self.places[me.post] = teamwork::place(me, book, &reading);
        }
    }

    /// The plan that he is to follow now, if any.
    fn bid(&self, post: usize, book: &Playbook, moment: Moment) -> Option<&Bid> {
        let (bid, table) = (self.shortlists[post].best.as_ref()?, &self.table);
        if moment.phase != Phase::Play {
            return (moment.taker == Some(post)).then_some(bid);
        }
        let is_his = match post {
            KEEPER => self.keeper_may_come_for(bid),
            _ => post == self.chaser && self.has_time_for(bid, book),
        };
        if !is_his {
            return None;
        }
        let least = if table.is_going_in() {
            LEAVE_IT
        } else {
            self.search(post, book).worth_if_beaten() - HARMFUL
        };
        (bid.prospect.worth > least).then_some(bid)
    }

    fn effort(&mut self, post: usize, book: &Playbook, moment: Moment) -> Effort {
        let (table, chassis) = (&self.table, &self.chassis);
        if moment.phase == Phase::Play && post != KEEPER {
            if let Some(way_out) = manners::way_out(post, table, book) {
                return driving::steer(&table.robots[post], way_out, chassis.top_speed, chassis);
            }
            match deadlock::remedy(post, table) {
                Some(Remedy::Spin(spin)) => return spin,
                Some(Remedy::StandOff(spot)) if post == self.chaser => {
                    return driving::go_to(post, spot, table.path[0], table, chassis);
                }
                Some(Remedy::StandOff(_)) => return self.take_his_place(post, book, moment),
                None => {}
            }
        }
        if let Some(bid) = self.bid(post, book, moment).copied() {
            self.targets[post] = bid.prospect.target;
            return bid.plan.effort(post, table, chassis);
        }
        if post == KEEPER {
            self.targets[post] = keeping::spot(table, book);
            return keeping::shut_the_post(table, book, chassis)
                .unwrap_or_else(|| keeping::patrol(post, self.targets[post], table, chassis));
        }
        if let (Phase::Ready(restart), Some(_)) = (moment.phase, moment.taker)
            && restart.kind == RestartKind::GoalKick
        {
            // Their places are in the keeper's way.
            return Effort::BRAKE;
        }
        if moment.phase == Phase::Play && self.is_to_shove(post, book) {
            self.targets[post] = table.path[self.soonest[post]];
            return shoving::shove(post, self.soonest[post], table, book, chassis);
        }
        self.take_his_place(post, book, moment)
    }

    fn take_his_place(&mut self, post: usize, book: &Playbook, moment: Moment) -> Effort {
        let (table, chassis) = (&self.table, &self.chassis);
        let is_last_man = book.players[self.filling[post]].rank == 0;
        self.targets[post] = if post == self.chaser && moment.phase == Phase::Play {
            let ball = table.path[self.soonest[post].min(30)];
            book.ground.pitch.confine(ball - bearing(ball + book.ground.goal).0 * GOAL_SIDE, 0.8)
        } else if is_last_man && let Some(spot) = keeping::screen(table, book) {
            if keeping::is_on_his_beat(table.robots[post].at, spot) {
                self.targets[post] = spot;
                return keeping::patrol(post, spot, table, chassis);
            }
            spot
        } else {
            self.places[self.filling[post]]
        };
        let to = manners::waypoint(post, self.targets[post], table, book);
        driving::go_to(post, to, table.path[8], table, chassis)
    }

    pub fn insight(&self, me: &Player, book: &Playbook) -> Insight {
        let sure = |at| Belief { at: book.view.to_world(at), confidence: 1.0 };
        Insight {
            sees_ball: true,
            ball: sure(self.table.path[0]),
            players: PerPost::from_posts(|post| {
                let fleet =
                    if post.side == book.side { &self.table.mates } else { &self.table.rivals };
                sure(fleet.at.get(post.index))
            }),
            target: book.view.to_world(self.targets[me.post]),
            ..me.insight(book)
        }
    }
}
