//! The flow of a match: the clock, goals, stoppages, restarts and periods.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::world::{Eyes, Footing};
use super::{Match, fatigue, motion, offences, placement, scorebook, shoot_out};
use crate::model::{
    Ball, Body, EventKind, Lanes, ON_PITCH, PerPost, PerSide, Period, Phase, Post, Restart,
    RestartKind, Side, TICK, Vec2, ticks,
};
use crate::physics::{self, Steering};

/// Seconds between a goal, or any other whistle, and the walk to the restart.
const CELEBRATION: f32 = 2.0;
const AFTER_WHISTLE: f32 = 0.8;
/// Seconds that a taker has before the ball is live anyway.
const TIME_TO_TAKE: f32 = 5.0;
/// Seconds for which everything stands still for a substitution or a time-out.
const PAUSE: f32 = 1.0;
/// The share of the way to his new heading that a walking player turns each tick.
const WALKING_TURN: f32 = 0.2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Referee {
    /// Who is to take the restart that is ready.
    pub taker: Option<Post>,
    /// Those who may not move yet, or, in a shoot-out, at all.
    pub held_still: PerPost<bool>,
    pub shoot_out_kick: shoot_out::Attempt,
    /// Whether there has been a time-out since the ball was last in play.
    pub in_time_out: bool,
    /// Whether this kick-off was the other side's, until they pushed the ball forwards.
    is_handed_over: bool,
    /// Where everyone is walking to.
    #[serde(skip)]
    places: PerPost<Body>,
    /// The tick in which the present phase ends, if it ends by itself.
    phase_ends: u32,
    pause_left: u32,
}

impl Referee {
    pub fn fits(&self, now: u32) -> bool {
        self.taker.is_none_or(|taker| taker.index < ON_PITCH)
            && self.phase_ends <= now + ticks(60.0)
            && self.pause_left <= ticks(60.0)
            && self.shoot_out_kick.ticks_played <= now
    }
}

/// Picks up a scene. A restart that was being set up, or a shoot-out kick, starts afresh.
pub fn take_charge(game: &mut Match) {
    line_up_afresh(game);
    if game.state.period == Period::ShootOut
        && matches!(game.state.phase, Phase::Play | Phase::Pause)
    {
        game.state.phase = Phase::Stoppage(shoot_out::next_kick(game));
    }
}

/// Starts again on a restart that was being set up.
pub fn line_up_afresh(game: &mut Match) {
    if let Phase::LiningUp(restart) | Phase::Ready(restart) = game.state.phase {
        enter(game, Phase::Stoppage(restart), 0.0);
    }
}

/// Ends a tick of play.
#[inline]
pub fn judge(game: &mut Match, ball: &Ball, goal_at: Option<f32>) {
    if game.state.phase != Phase::Play {
        if game.state.now() >= game.referee.phase_ends {
            ball_is_live(game);
        }
        return;
    }
    if game.state.period == Period::ShootOut {
        return shoot_out::judge(game, ball, goal_at);
    }
    game.state.clock += 1;
    game.referee.in_time_out = false;
    let goal_at = goal_at.filter(|&end| offences::allow_goal(game, end));
    let restart = if let Some(end) = goal_at {
        Some(give_goal(game, game.defending(end).other(), &game.world.bodies()))
    } else if let Some(foul) = offences::find_foul(game, ball) {
        let (player, victim) =
            (game.player_at(foul.offender), foul.victim.map(|post| game.player_at(post)));
        game.announce(EventKind::Offence { player, offence: foul.offence, victim });
        Some(offences::punishment(game, foul))
    } else {
        offences::find_stalemate(game, ball)
    };
    let golden_goal = goal_at.is_some() && game.state.period == Period::GoldenGoal;
    if golden_goal || game.state.clock >= game.rules.laws.clock_at_end_of(game.state.period) {
        end_period(game);
    } else if let Some(restart) = restart {
        award(game, restart, if goal_at.is_some() { CELEBRATION } else { AFTER_WHISTLE });
    }
}

pub fn give_goal(game: &mut Match, side: Side, bodies: &PerPost<Body>) -> Restart {
    game.state.score[side] = game.state.score[side].saturating_add(1);
    scorebook::note_goal(game, side, bodies);
    for listening in Side::BOTH {
        game.controllers[listening].hear_goal(side);
    }
    kick_off(side.other())
}

fn kick_off(side: Side) -> Restart {
    Restart { kind: RestartKind::KickOff, side, at: Vec2::ZERO }
}

pub fn award(game: &mut Match, restart: Restart, after_seconds: f32) {
    game.state.held_by = None;
    enter(game, Phase::Stoppage(restart), after_seconds);
    game.announce(EventKind::Awarded(restart));
}

fn enter(game: &mut Match, phase: Phase, for_seconds: f32) {
    game.state.phase = phase;
    game.referee.phase_ends = game.state.now() + ticks(for_seconds);
}

pub fn end_period(game: &mut Match) {
    let undecided = game.state.knockout && game.state.leader().is_none();
    if game.state.period == Period::FirstHalf || undecided {
        game.state.phase = Phase::Interval;
        fatigue::rest_everyone(game, game.rules.energy.interval_recovery);
        game.announce(EventKind::Interval);
    } else {
        end_match(game);
    }
}

pub fn end_match(game: &mut Match) {
    game.state.phase = Phase::FullTime;
    game.announce(EventKind::FullTime { winner: game.state.leader() });
    for side in Side::BOTH {
        game.controllers[side].hear_full_time(&game.state);
    }
}

pub fn start_next_period(game: &mut Match) {
    let first = game.state.first_kick_off;
    let (period, side) = match game.state.period {
        Period::FirstHalf => (Period::SecondHalf, first.other()),
        Period::SecondHalf if game.rules.laws.golden_goal > 0.0 => (Period::GoldenGoal, first),
        _ => (Period::ShootOut, first),
    };
    game.state.period = period;
    let restart =
        if period == Period::ShootOut { shoot_out::next_kick(game) } else { kick_off(side) };
    award(game, restart, 0.0);
}

/// Stops live play for a moment. At any other time the game is stopped already.
pub fn pause(game: &mut Match) {
    if matches!(game.state.phase, Phase::Play | Phase::Pause) {
        (game.state.phase, game.referee.pause_left) = (Phase::Pause, ticks(PAUSE));
    }
}

pub fn wait_out_pause(game: &mut Match) {
    game.state.paused += 1;
    game.referee.pause_left = game.referee.pause_left.saturating_sub(1);
    if game.referee.pause_left == 0 {
        game.state.phase = Phase::Play;
    }
}

/// The players pull up and the ball runs out, into the net if that is where it was going.
pub fn let_play_die(game: &mut Match, restart: Restart) {
    if game.state.now() >= game.referee.phase_ends {
        game.brief_controllers();
        (game.referee.places, game.referee.taker) = placement::arrange(game, restart);
        game.state.phase = Phase::LiningUp(restart);
        return;
    }
    for side in Side::BOTH {
        let runners = &mut game.world.runners[side];
        runners.steering = Steering::default();
        game.drive.advance(&mut runners.pack, &runners.steering, Lanes::ZERO);
    }
    motion::part_bodies(game);
    if game.rules.ball.pushed_only {
        game.with_bodies(|game, bodies| {
            physics::push_ball(game.world.ball_mut(), &game.rules, bodies)
        });
    } else {
        physics::advance_ball(game.world.ball_mut(), &game.rules, &[]);
    }
}

/// Nobody plays while the teams line up, so they are simply moved along straight lines.
pub fn walk_to_places(game: &mut Match, restart: Restart) {
    let stride = game.rules.drive.top_speed.usual() * TICK;
    let ball = game.world.ball_mut();
    let mut carried = ball.at + (restart.at - ball.at).clamp_length_max(2.0 * stride);
    // From the net it comes out by the mouth, and not through the side.
    let is_in_the_net = ball.at.x.abs() > game.rules.pitch.half().x - game.rules.ball.radius * 0.5;
    if is_in_the_net && carried.y.abs() > ball.at.y.abs() {
        carried = ball.at - Vec2::X * (2.0 * stride).copysign(ball.at.x);
    }
    *ball = Ball::resting(carried);
    let mut all_placed = ball.at.distance(restart.at) < stride * 0.1;
    if game.world.hindered.busy != PerSide::default() {
        Post::all().for_each(|post| game.world.set_footing(post, Footing::Ready));
    }
    for post in Post::all() {
        let (body, place) = (game.world.body(post), game.referee.places[post]);
        let step = (place.at - body.at).clamp_length_max(stride);
        let arrived = step.length_squared() < stride * stride * 0.01;
        let facing = if arrived { place.heading } else { step.normalize_or_zero() };
        // From exactly the wrong way round, turning towards the heading would never get started.
        let via = if facing.dot(body.heading) < 0.0 {
            body.heading.perp() * body.heading.perp_dot(facing).signum()
        } else {
            facing
        };
        let heading = body.heading.lerp(via, WALKING_TURN).normalize();
        let moved = Body { at: body.at + step, velocity: step / TICK, heading, spin: 0.0 };
        game.world.set_body(post, &moved);
        all_placed &= arrived && heading.dot(place.heading) > 0.99;
    }
    if all_placed {
        blow_for_restart(game, restart);
    }
}

/// Blows for a restart with everyone left where he is.
pub fn start_from_here(game: &mut Match, restart: Restart, taker: Option<Post>) {
    (game.referee.places, game.referee.taker) = (game.world.bodies(), taker);
    blow_for_restart(game, restart);
}

fn blow_for_restart(game: &mut Match, restart: Restart) {
    *game.world.ball_mut() = Ball::resting(restart.at);
    let places = game.referee.places;
    game.world.set_bodies(&places);
    for side in Side::BOTH {
        let runners = &mut game.world.runners[side];
        (runners.steering, runners.work) = Default::default();
    }
    Post::all().for_each(|post| stagger_looks(game, post));
    game.state.catch_locked = Default::default();
    (game.scorebook, game.watch, game.referee.shoot_out_kick) = Default::default();
    // At a free kick or a goal kick the taker's team-mates may move to get free.
    let open = matches!(restart.kind, RestartKind::FreeKick | RestartKind::GoalKick);
    let taker = game.referee.taker;
    game.referee.held_still =
        PerPost::from_posts(|post| Some(post) != taker && !(open && post.side == restart.side));
    enter(game, Phase::Ready(restart), TIME_TO_TAKE);
    game.announce(EventKind::Whistle(restart));
    if taker.is_none() {
        ball_is_live(game);
    }
}

/// Players look at different moments, so that none is always the first to react.
pub fn stagger_looks(game: &mut Match, post: Post) {
    let wait = game.dice.random_range(0..game.world.get::<Eyes>(post).ticks_between_looks);
    game.next_looks[post] = game.state.now() + wait;
}

pub fn may_kick(game: &Match, post: Post, direction: Vec2) -> bool {
    match game.state.phase {
        Phase::Ready(restart) => {
            let forwards = direction.x * game.state.attack_sign(post.side) > 0.0;
            game.referee.taker == Some(post) && !(restart.kind == RestartKind::KickOff && forwards)
        }
        _ => !game.referee.held_still[post],
    }
}

/// A push takes the restart that is waiting, if one is. Returns whether play goes on.
///
/// A push cannot be refused as a kick can, so a kick-off that goes forwards passes to the other
/// side. That happens only once, or two sides might hand it back and forth for ever.
pub fn take_by_pushing(game: &mut Match, direction: Vec2) -> bool {
    if let (Phase::Ready(restart), Some(taker)) = (game.state.phase, game.referee.taker)
        && !may_kick(game, taker, direction)
        && !std::mem::replace(&mut game.referee.is_handed_over, true)
    {
        award(game, kick_off(restart.side.other()), AFTER_WHISTLE);
        return false;
    }
    ball_is_live(game);
    true
}

/// The restart has been taken, if one was waiting.
pub fn ball_is_live(game: &mut Match) {
    if let Phase::Ready(restart) = game.state.phase {
        let (taker, keeper) = (game.referee.taker.take(), Post::keeper(restart.side.other()));
        game.referee.is_handed_over = false;
        let duel = restart.kind == RestartKind::ShootOutKick;
        game.referee.held_still =
            PerPost::from_posts(|post| duel && Some(post) != taker && post != keeper);
        game.state.phase = Phase::Play;
    }
}
