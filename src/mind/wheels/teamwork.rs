//! The decisions that robots share with footballers: the shape, marking, and learning from both.

use rand::Rng;
use strum::VariantArray;

use super::search::{Bid, Shortlist};
use super::table::{HORIZON, Table};
use crate::mind::ball_track::BallGuess;
use crate::mind::ground::{bearing, ramp};
use crate::mind::playbook::Playbook;
use crate::mind::player::Player;
use crate::mind::reading::{Duty, Reading};
use crate::mind::weighing::MOST_OPTIONS;
use crate::mind::{marking, on_ball, shape, station};
use crate::model::{Moment, ON_PITCH, Phase, TICKS_PER_SECOND, Tactic, Vec2, Weighed, vec2};

/// The threat that counts as a clear gap between two ways to play the ball.
const CLEAR_GAP: f32 = 0.04;
/// They take their places for the ball as it will be in at most this many ticks.
const FORESIGHT: f32 = 16.0;
/// A robot can only push the ball on, so none stands further ahead of it than this,
const AHEAD_OF_THE_BALL: f32 = -2.6;
/// nor nearer than this to the goal line that he attacks.
const RUN_UP: f32 = 6.5;
/// How far the last man is drawn on to the line from the ball to his goal, from 0 to 1.
const SCREENING: f32 = 0.7;
/// The most of the way along that line that he goes.
const SCREEN_REACH: f32 = 0.6;
/// How far the next man is drawn to a spot behind the ball: this far behind, and this share of
/// its way out to the wall.
const BACKING_UP: f32 = 0.5;
const BACK_UP_GAP: f32 = 6.4;
const BACK_UP_FOLLOWS: f32 = 0.58;
/// The same for a front man, who waits in the middle for a cross or a rebound.
const POACHING: f32 = 0.6;
const POACHER_LEADS: f32 = -2.6;
const POACHER_FOLLOWS: f32 = 0.1;
const POACHER_GAP: f32 = 7.1;
/// How far from their own goal line the next man and the front men stay, to leave the area clear.
const BACK_UP_DEPTH: f32 = 5.3;
const POACHER_DEPTH: f32 = 8.6;
/// How far to either side of each other the two front men stand.
const POACHERS_APART: f32 = 2.3;
/// How far from its own end the ball is when the side begins, and ceases, to change its shape.
const ALL_BACK: f32 = -0.5;
const ALL_UP: f32 = 0.2;
/// In bodies of driving: what leaving the deepest place empty costs, and what his own is worth.
const COVER: f32 = 10.0;
const OWN_PLACE: f32 = 2.0;

/// Brings a player's beliefs up to date, lets him learn from them, and returns how he reads them.
pub fn take_stock(me: &mut Player, table: &Table, book: &Playbook, moment: Moment) -> Reading {
    let (per_second, elapsed) = (TICKS_PER_SECOND as f32, table.tick.saturating_sub(me.tick));
    let robot = &table.robots[me.post];
    (me.tick, me.top_speed, me.sees_ball) = (table.tick, book.ground.sprint, true);
    (me.body.at, me.body.velocity) = (robot.at, robot.velocity * per_second);
    me.body.heading = robot.heading;
    let velocity = table.ball_velocity(0) * per_second;
    me.ball.know(
        me.tick,
        BallGuess { at: table.path[0], velocity, ..BallGuess::default() },
        table.signs,
    );
    for (crowd, fleet) in [(&mut me.mates, &table.mates), (&mut me.rivals, &table.rivals)] {
        for post in 0..ON_PITCH {
            crowd.know(post, fleet.at.get(post), fleet.velocity.get(post) * per_second);
        }
    }
    let reading = Reading::new(me, book, moment);
    me.reflect(book, &reading, elapsed.min(TICKS_PER_SECOND));
    reading
}

/// Where the ball will next be played.
pub fn focus(table: &Table, chaser: Option<&Bid>) -> Vec2 {
    let wait = chaser.map_or(HORIZON as f32, |bid| bid.strike.wait).min(table.rival_time + 4.0);
    table.path[wait.min(FORESIGHT) as usize]
}

/// His part while he is not going for the ball.
pub fn stand_by(me: &mut Player, focus: Vec2, book: &Playbook) {
    let duty = match focus.x < ALL_UP * book.ground.half.x {
        _ if me.is_keeper() => Duty::KeepingGoal,
        true => Duty::Marking,
        false => Duty::Supporting,
    };
    if std::mem::replace(&mut me.duty, duty) != duty {
        (me.tactic, me.on_trial) = (None, None);
    }
}

/// The place in the side's shape that belongs to his post, whether or not he is there to fill it.
pub fn place(me: &mut Player, book: &Playbook, reading: &Reading) -> Vec2 {
    let (ground, ball) = (&book.ground, reading.focus);
    station::review(me, book);
    // The ball changes sides too often to go by who has it.
    let attack = ramp(ball.x / ground.half.x, ALL_BACK, ALL_UP);
    let marking = (me.duty == Duty::Marking).then(|| marking::decide(me, book, reading).target());
    let mut spot = marking
        .flatten()
        .unwrap_or_else(|| shape::defending(me.post, me.station.defending_shift(), ball, book))
        .lerp(shape::attacking(me.post, me.station.attacking_shift(), ball, book), attack);
    spot.x = spot.x.min(ball.x + AHEAD_OF_THE_BALL).min(ground.half.x - RUN_UP);
    let (outwards, from_goal) = bearing(ball + ground.goal);
    let rank = book.players[me.post].rank;
    spot = match rank {
        0 => {
            let out = spot.distance(-ground.goal).min(SCREEN_REACH * from_goal);
            spot.lerp(outwards * out - ground.goal, SCREENING)
        }
        1 => {
            let behind = vec2(ball.x - BACK_UP_GAP, ball.y * BACK_UP_FOLLOWS);
            spot.lerp(behind, BACKING_UP)
        }
        _ => {
            let x = (ball.x + POACHER_LEADS).min(ground.half.x - POACHER_GAP);
            let wing = POACHERS_APART * if rank == 2 { 1.0 } else { -1.0 };
            spot.lerp(vec2(x, ball.y * POACHER_FOLLOWS + wing), POACHING)
        }
    };
    let depth = [ground.pitch.goal_area.depth + 0.8, BACK_UP_DEPTH, POACHER_DEPTH][rank.min(2)];
    spot.x = spot.x.max(depth - ground.half.x);
    shape::lawful(me.post, ground.inside(spot), book)
}

/// Robots are all alike, so whoever is nearest covers the place that the chaser has left.
/// Returns the post whose place each is to fill.
pub fn share_places(
    places: &[Vec2; ON_PITCH],
    chaser: usize,
    table: &Table,
    book: &Playbook,
) -> [usize; ON_PITCH] {
    let cost = |post: usize, place: usize| {
        if post == chaser {
            COVER * (ON_PITCH - 2 - book.players[place].rank) as f32 / 3.0
        } else {
            let robot = &table.robots[post];
            (robot.at + robot.velocity * 5.0).distance(places[place])
                - OWN_PLACE * f32::from(post == place)
        }
    };
    let costs: [[f32; ON_PITCH]; ON_PITCH] =
        std::array::from_fn(|post| std::array::from_fn(|place| cost(post, place)));
    let mut best = (f32::MAX, [0, 1, 2, 3, 4]);
    for a in 1..ON_PITCH {
        for b in (1..ON_PITCH).filter(|&b| b != a) {
            for c in (1..ON_PITCH).filter(|&c| c != a && c != b) {
                let order = [0, a, b, c, 10 - a - b - c];
                let total: f32 = (1..ON_PITCH).map(|post| costs[post][order[post]]).sum();
                if total < best.0 {
                    best = (total, order);
                }
            }
        }
    }
    best.1
}

/// Lets habit and whim have their say on how he plays the ball, and notes what he chose.
pub fn weigh(me: &mut Player, shortlist: &mut Shortlist, book: &Playbook, moment: Moment) {
    if me.duty != Duty::OnTheBall {
        (me.duty, me.on_trial) = (Duty::OnTheBall, None);
        me.dice.fill_bytes(&mut me.whims);
    }
    let Some(best) = shortlist.best else { return };
    let (at, is_restart) = (best.strike.ball, moment.phase != Phase::Play);
    let situation =
        on_ball::situation(me, at, me.rivals.nearest_outfielder(at).1, is_restart, book);
    let options: [Weighed; MOST_OPTIONS] = std::array::from_fn(|index| {
        me.learner.weigh((situation, Tactic::VARIANTS[index]), 0.0, me.whims[index])
    });
    shortlist.leanings = options.map(|option| option.score() * CLEAR_GAP);
    let taken = best.prospect.tactic as usize;
    let score = best.worth / CLEAR_GAP + options[taken].score();
    shortlist.by_tactic[taken] = Some(best);
    me.weighing.start(situation);
    for (listed, option) in shortlist.by_tactic.iter_mut().zip(options) {
        let Some(Bid { prospect, worth, .. }) = listed.take() else { continue };
        // One that he has since passed over cannot be as good now as it once looked.
        let most =
            score - option.score() - if prospect.tactic as usize == taken { 0.0 } else { 0.01 };
        let (target, chance) = (Some(prospect.target), Some(prospect.chance));
        me.weighing.add(Weighed { target, chance, appeal: most.min(worth / CLEAR_GAP), ..option });
    }
    me.tactic = me.weighing.tactic();
    if best.strike.wait < super::REVIEW as f32 {
        me.commit_to_stroke(book);
    }
}
