//! What a strike is worth: the ball's run from it, and who would get to it where.

use super::chassis::Chassis;
use super::rehearsal::Strike;
use super::search::Search;
use super::table::TOUCHING;
use crate::mind::crowd::{escape, ramps};
use crate::mind::ground::{mix, ramp};
use crate::mind::playbook::Playbook;
use crate::mind::threat;
use crate::model::{KEEPER, Lanes, Points, Tactic, Vec2, by_post, greater, lesser, vec2};

/// The ball is followed in legs of this many ticks, or to a wall if that comes first.
const LEGS: [f32; 5] = [4.0, 7.0, 10.0, 15.0, 22.0];
/// Nobody holds a pushed ball: this share of the threat is left to the side that is second to it.
const SECOND_BALL: f32 = 0.35;
/// What a footballer's threat is multiplied by, at the end attacked and at the one defended.
const HOPE: f32 = 0.79;
const FEAR: f32 = 1.0;
/// What an own goal costs, where a goal is worth 1.
pub const OWN_GOAL: f32 = 1.5;
/// The share of the wait for a strike that rivals use to get set for it, and the most ticks.
const FOREWARNING: f32 = 0.42;
const MOST_FOREWARNING: f32 = 5.0;
/// Ticks before a rival, and a team-mate, moves for a ball that has been struck.
const RIVAL_DELAY: f32 = 2.2;
const MATE_DELAY: f32 = 4.0;
/// The chance that a rival stops a ball that comes straight at him.
const SURE_BLOCK: f32 = 0.95;
/// What that is multiplied by at close quarters, where the striker can follow through.
const CLOSE_BLOCK: f32 = 0.61;
/// The share of his reach within which it counts as coming straight at him.
const SURE_REACH: f32 = 0.1;
/// A ball that passes this far outside a rival's reach is safe from him.
const SAFE_MARGIN: f32 = 0.35;
/// The chance that a team-mate who can reach the ball makes use of it.
const RECEPTION: f32 = 0.66;
/// How much more a rival's chance counts than a team-mate's, where both can reach the ball.
const RIVALS_SHARE: f32 = 1.5;
/// A shot that is less than this inside the post may not go in.
const POST_MARGIN: f32 = 0.35;
/// The threat that the coach's liking for progress and the wings is scaled to.
const LIKING: f32 = 0.5;
/// Threat imagined in moving the ball up the whole pitch.
const TERRITORY: f32 = 0.1;
/// What a ball at a side wall is marked down by, since it leads to a scrum.
const WALL_DOUBT: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    /// In goals, for his side.
    pub worth: f32,
    /// That it scores, or that his side is next to the ball.
    pub chance: f32,
    pub tactic: Tactic,
    /// Where the ball is meant to get to.
    pub target: Vec2,
}

/// The worth of a ball that his side, and that the other side, is first to.
pub fn worth_at(at: Vec2, book: &Playbook) -> (f32, f32) {
    let (ground, told) = (&book.ground, &book.instructions);
    let ours = threat::of_place(at, ground) * HOPE;
    let theirs = threat::of_place(-at, ground) * FEAR * told.caution;
    let place = vec2(at.x, at.y.abs()) / ground.half;
    let liking = (LIKING * told.love_of_progress + 0.5 * TERRITORY) * place.x
        + LIKING * told.love_of_the_wings * place.y
        - WALL_DOUBT * ramp(place.y, 0.6, 1.0);
    (ours - SECOND_BALL * theirs + liking, SECOND_BALL * ours - theirs + liking)
}

/// The chance that the ball has got this far, and what the ways in which it did not are worth.
#[derive(Clone, Copy)]
struct Odds {
    alive: f32,
    banked: f32,
}

impl Odds {
    fn stop(&mut self, chance: f32, worth: f32) {
        self.banked += self.alive * chance * worth;
        self.alive *= 1.0 - chance;
    }
}

pub fn foresee(
    strike: &Strike,
    &Search { post, table, book, chassis, restart }: &Search,
) -> Prospect {
    // Nobody else may move before a restart is taken.
    let wait = if restart.is_some() { 0.0 } else { strike.wait };
    let forewarning = lesser(wait * FOREWARNING, MOST_FOREWARNING);
    let mut run = Run::new(strike, book);
    // His team-mates leave a shot alone, and go for anything else.
    let [mut left, mut met] = [Odds { alive: 1.0, banked: 0.0 }; 2];
    let (mut rivals_had, mut mates_had) = (Lanes::ZERO, Lanes::ZERO);
    let (mut kept, mut likeliest) = (0.0, (0.0, None, strike.ball, false));
    let mut worths = (0.0, 0.0);
    for (index, length) in LEGS.into_iter().enumerate() {
        let (from, began) = if index == 0 { (strike.origin, 0.0) } else { (run.at, run.ticks) };
        let has_rebounded = run.has_rebounded;
        let goal = run.advance(length, book, chassis);
        let (leg, now) = (run.at - from, wait + 1.0 + began.midpoint(run.ticks));

        let (share, gap) = nearest_on(table.rivals.after(now), from, leg);
        let running = (share * (run.ticks - began) + (began + forewarning - RIVAL_DELAY))
            .fast_max(Lanes::ZERO);
        let reach = chassis.ranges(running) + SAFE_MARGIN;
        // One whom the ball is leaving behind has to catch it up.
        let ahead = if index == 0 {
            share.simd_gt(Lanes::ZERO) & Lanes::splat(CLOSE_BLOCK)
        } else {
            Lanes::ONE
        };
        let blocks = ramps((gap - TOUCHING) / reach, 1.0, SURE_REACH) * ahead * SURE_BLOCK;
        let lost = newly(blocks, &mut rivals_had);

        let mut mates = table.mates.after(now);
        mates.set(
            post,
            strike.robot + strike.robot_velocity * lesser(run.ticks - strike.followed, 10.0),
        );
        let behind = run.at - (book.ground.goal - run.at).normalize_or_zero();
        let range = chassis.range(greater(run.ticks + forewarning - MATE_DELAY, 0.0));
        let mut receptions = ramps((mates - behind).length() - range, 1.5, -1.0) * RECEPTION;
        receptions.as_mut_array()[KEEPER] = 0.0;
        let won = newly(receptions, &mut mates_had);

        worths = worth_at(from + leg * 0.7, book);
        if index < 2 {
            let (share, gap) = nearest_on(mates, from, leg);
            let mut blocks =
                ramps(gap, TOUCHING + 0.2, TOUCHING - 0.2) & share.simd_gt(Lanes::ZERO);
            blocks.as_mut_array()[post] = 0.0;
            let blocked = SURE_BLOCK * (1.0 - escape(blocks));
            left.stop(blocked, worths.0.midpoint(worths.1));
            met.stop(blocked, worths.0.midpoint(worths.1));
        }
        left.stop(lost, worths.1);
        // Where both sides can reach it, they share it.
        let (either, ours) = (won + lost - won * lost, won / (won + RIVALS_SHARE * lost + 1e-6));
        kept += met.alive * either * ours;
        if met.alive * won > likeliest.0 {
            let by_himself =
                by_post(receptions).iter().all(|&it| it <= receptions.as_array()[post]);
            likeliest = (met.alive * won, Some(by_himself), run.at, has_rebounded);
        }
        met.stop(either, mix(worths.1, worths.0, ours));
        if let Some(end) = goal {
            return at_goal(end, strike, run.at, (left, met), worths, book, chassis);
        }
    }
    let (_, by_himself, target, has_rebounded) = likeliest;
    let target = if by_himself.is_some() { target } else { run.at };
    let tactic = name(target - strike.ball, by_himself.filter(|_| kept > 0.3), has_rebounded);
    Prospect {
        worth: met.banked + met.alive * worths.0.midpoint(worths.1),
        chance: kept,
        tactic,
        target,
    }
}

fn at_goal(
    end: f32,
    strike: &Strike,
    target: Vec2,
    (left, met): (Odds, Odds),
    worths: (f32, f32),
    book: &Playbook,
    chassis: &Chassis,
) -> Prospect {
    let (ground, told) = (&book.ground, &book.instructions);
    if end < 0.0 {
        let worth = left.banked.min(worths.1) * 0.3 - 0.7 * OWN_GOAL;
        return Prospect { worth, chance: 0.0, tactic: Tactic::BackPass, target };
    }
    let inside = ground.pitch.goal.width * 0.5 - chassis.ball_radius - target.y.abs();
    let range = strike.ball.distance(target) / ground.half.x;
    let on_target = mix(0.3, 1.0, ramp(inside, 0.0, POST_MARGIN * (0.3 + range)));
    let keenness = mix(told.close_shots, told.long_shots, ramp(range, 0.4, 1.2));
    let goal = mix(worths.1, mix(1.0, lesser(keenness / 0.78, 1.5), 0.5), on_target);
    let worth = greater(left.banked + left.alive * goal, met.banked + met.alive * goal);
    let is_near = target.y * strike.ball.y > 0.0;
    let tactic = if is_near { Tactic::NearPostShot } else { Tactic::FarPostShot };
    Prospect { worth, chance: left.alive * on_target, tactic, target }
}

/// `by_himself` is whether the striker is next to the ball, if anyone on his side is.
fn name(way: Vec2, by_himself: Option<bool>, has_rebounded: bool) -> Tactic {
    let forwards = way.normalize_or_zero().x;
    match by_himself {
        None => Tactic::Clear,
        Some(_) if has_rebounded => Tactic::WallPass,
        Some(true) if forwards > 0.5 => Tactic::RunAtGoal,
        Some(true) if forwards > -0.5 => Tactic::CarryAcross,
        Some(true) => Tactic::TurnBack,
        Some(false) if forwards > 0.5 => Tactic::ForwardPass,
        Some(false) if forwards > -0.5 => Tactic::SquarePass,
        Some(false) => Tactic::BackPass,
    }
}

/// For each robot, the share of a leg at which the ball is nearest to him, and how near.
fn nearest_on(robots: Points, from: Vec2, leg: Vec2) -> (Lanes, Lanes) {
    let apart = robots - from;
    let share = ramps(apart.dot(leg), 0.0, leg.length_squared() + 1e-6);
    (share, (apart - Points::splat(leg) * share).length())
}

/// The chance that anyone stops the ball on this leg, given the chances that each has `had`.
fn newly(chances: Lanes, had: &mut Lanes) -> f32 {
    let fresh = (chances - *had).fast_max(Lanes::ZERO) / (Lanes::ONE - *had);
    *had = had.fast_max(chances);
    1.0 - escape(fresh)
}

/// The ball after a strike.
struct Run {
    at: Vec2,
    direction: Vec2,
    speed: f32,
    rolling_speed: f32,
    ticks: f32,
    has_rebounded: bool,
}

impl Run {
    fn new(strike: &Strike, book: &Playbook) -> Run {
        let (direction, speed) = crate::mind::ground::bearing(strike.ball_velocity);
        let rolling_speed = speed * book.ground.rolls_at;
        Run {
            at: strike.ball,
            direction,
            speed,
            rolling_speed,
            ticks: strike.followed,
            has_rebounded: false,
        }
    }

    /// Goes on for this many ticks, or to a wall. Returns the end of a goal that it goes into.
    fn advance(&mut self, ticks: f32, book: &Playbook, chassis: &Chassis) -> Option<f32> {
        let (pitch, radius) = (&book.ground.pitch, chassis.ball_radius);
        let slower = greater(self.speed - chassis.sliding_loss * ticks, self.rolling_speed);
        let velocity = self.direction * self.speed.midpoint(slower);
        let (mirror, rate) = (velocity.signum(), velocity.abs() + 1e-6);
        let until = (book.ground.half - radius - self.at * mirror) / rate;
        let corner = (self.at + velocity * lesser(until.min_element(), ticks)).signum();
        let until_corner = (pitch.corner_limit(radius) - self.at.dot(corner))
            / greater(velocity.dot(corner), 1e-6);
        let time = greater(lesser(lesser(until.min_element(), until_corner), ticks), 0.0);
        (self.at, self.ticks, self.speed) = (self.at + velocity * time, self.ticks + time, slower);
        if time >= ticks {
            return None;
        }
        let wall = if until_corner < until.min_element() {
            corner * std::f32::consts::FRAC_1_SQRT_2
        } else if until.y < until.x {
            Vec2::Y * mirror.y
        } else if self.at.y.abs() < pitch.goal.width * 0.5 - 0.6 * radius {
            return Some(mirror.x);
        } else {
            Vec2::X * mirror.x
        };
        let into = wall * velocity.dot(wall);
        let onwards =
            (velocity - into) * (1.0 - book.rules.ball.wall_grip) - into * book.ground.wall_rebound;
        (self.direction, self.speed) = crate::mind::ground::bearing(onwards);
        (self.rolling_speed, self.has_rebounded) = (self.speed, true);
        None
    }
}
