//! Who goes for the ball, and whether by plan or by reflex.

use super::search::Bid;
use super::table::Table;
use super::{Robots, shoving};
use crate::mind::ground::{bearing, mix, ramp};
use crate::mind::playbook::Playbook;
use crate::model::{KEEPER, Tactic, Vec2};

/// In ticks of driving: what it costs to be on the ball's wrong side, and to be the last man;
const WRONG_SIDE: f32 = 28.0;
const LAST_MAN: f32 = 5.8;
/// and what it is worth to be the chaser already, and to have a sure goal planned.
const CHASER_START: f32 = 5.1;
const SURE_GOAL: f32 = 35.0;
/// He follows a plan that has him at the ball this many ticks before a rival, in the open and at a wall.
const PLAN_LEAD: f32 = 10.0;
const WALL_PLAN_LEAD: f32 = 21.0;
/// The same at the other end, where losing the ball costs less.
const PLAN_LEAD_UP_FRONT: f32 = 0.7;
const WALL_PLAN_LEAD_UP_FRONT: f32 = 6.2;
/// He follows a shot with this chance even if a rival could be this many ticks before him.
const SHOT_CHANCE: f32 = 0.41;
const SHOT_LAG: f32 = 11.0;
/// The keeper leaves his line only for a ball that he reaches this many ticks before any rival.
const KEEPER_LEAD: f32 = 15.0;
/// Another robot adds his weight from this near behind the ball. The chaser's second comes from
/// further, and further still to a wall or a scrum.
const JOINING: f32 = 5.2;
const JOINING_AS_SECOND: f32 = 9.9;
const JOINING_AT_A_WALL: f32 = 15.0;
const JOINING_A_SCRUM: f32 = 14.0;
/// What those are multiplied by at the other end.
const JOINING_UP_FRONT: f32 = 0.69;
/// The ticks after which it is stuck, and the least `alignment` with which he joins in.
const STUCK: f32 = 16.0;
const BEHIND: f32 = -0.43;

/// A ball that is this far inside the goal area is left to the keeper.
const KEEPERS_BALL: f32 = 0.1;

/// Where his own end gives way to the other, and over what distance, in half-tables.
const BACK_UNTIL: f32 = -0.48;
const FRONT_SPAN: f32 = 0.5;

impl Robots {
    /// The chaser, and his second.
    pub(super) fn best_chasers(&self, book: &Playbook) -> (usize, usize) {
        let cost = |post: usize| {
            let shot = self.shortlists[post].best.map_or(0.0, |bid| self.shot_chance(&bid));
            let is_last_man = book.players[self.filling[post]].rank == 0;
            self.soonest[post] as f32
                + WRONG_SIDE * ramp(self.alignment(post, book), 1.0, -1.0)
                + LAST_MAN * f32::from(is_last_man)
                - CHASER_START * f32::from(post == self.chaser)
                - SURE_GOAL * shot
        };
        let mut costs = [1, 2, 3, 4].map(|post| (cost(post), post));
        costs.sort_by(|a, b| a.0.total_cmp(&b.0));
        (costs[0].1, costs[1].1)
    }

    pub(super) fn has_time_for(&self, bid: &Bid, book: &Playbook) -> bool {
        let is_on_a_wall = shoving::is_on_a_wall(bid.strike.origin, book);
        let (back, front) = match is_on_a_wall {
            true => (WALL_PLAN_LEAD, WALL_PLAN_LEAD_UP_FRONT),
            false => (PLAN_LEAD, PLAN_LEAD_UP_FRONT),
        };
        let lead = mix(back, front, upfield(bid.strike.origin, book));
        bid.strike.wait + lead < self.table.rival_time || self.shot_chance(bid) > SHOT_CHANCE
    }

    pub(super) fn keeper_may_come_for(&self, bid: &Bid) -> bool {
        let chasers = self.shortlists[self.chaser].best.map_or(f32::MIN, |bid| bid.worth);
        // A run-up that is timed to strike a shot leaves the goal open if it is a tick out.
        let is_under_fire = self.table.goal_bound.is_some_and(|(end, _)| end < 0.0);
        !is_under_fire
            && bid.strike.wait + KEEPER_LEAD < self.table.rival_time
            && bid.worth > chasers
    }

    pub(super) fn is_to_shove(&self, post: usize, book: &Playbook) -> bool {
        let table = &self.table;
        let ball = table.path[0];
        let range = if post != self.second {
            JOINING
        } else if table.still_for as f32 > STUCK {
            JOINING_A_SCRUM
        } else if shoving::is_on_a_wall(ball, book) {
            JOINING_AT_A_WALL
        } else {
            JOINING_AS_SECOND
        };
        let range = range * mix(1.0, JOINING_UP_FRONT, upfield(ball, book));
        let joins =
            || table.robots[post].at.distance(ball) < range && self.alignment(post, book) > BEHIND;
        let (ground, meeting) = (&book.ground, table.path[self.soonest[post]]);
        let is_keepers =
            |at| Table::is_by_own_goal(at, ground.pitch.goal_area, -KEEPERS_BALL, ground.half);
        let is_left = table.is_going_in() || (is_keepers(ball) && is_keepers(meeting));
        post != KEEPER && !is_left && (post == self.chaser || joins())
    }

    fn shot_chance(&self, bid: &Bid) -> f32 {
        let is_shot = matches!(bid.prospect.tactic, Tactic::NearPostShot | Tactic::FarPostShot);
        let is_in_time = bid.strike.wait < self.table.rival_time + SHOT_LAG;
        bid.prospect.chance * (1.0 - bid.strike.obstruction) * f32::from(is_shot && is_in_time)
    }

    /// From 1 if he would meet the ball from behind, to -1 if from the front.
    fn alignment(&self, post: usize, book: &Playbook) -> f32 {
        let ball = self.table.path[self.soonest[post]];
        bearing(ball - self.table.robots[post].at).0.dot(shoving::line(ball, &self.table, book))
    }
}

/// From 0 at the end that is defended to 1 at the other.
fn upfield(ball: Vec2, book: &Playbook) -> f32 {
    ramp(ball.x / book.ground.half.x - BACK_UNTIL, 0.0, FRONT_SPAN)
}
