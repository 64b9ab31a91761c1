//! Watching live play for offences and stalemates.

use serde::{Deserialize, Serialize};

use super::Match;
use super::world::Footing;
use crate::model::{
    Ball, Body, ON_PITCH, Offence, PerPost, Period, Phase, Post, Restart, RestartKind, Side, Vec2,
    ticks,
};
use crate::physics::{Bump, Outline};

/// For this many seconds after playing the ball, running into an opponent is no offence.
pub const FOLLOW_THROUGH: f32 = 0.5;
/// The share of the usual speed at which a bump is an offence for one who has just missed the ball.
const AFTER_A_MISS: f32 = 0.4;
/// An opponent within this many reaches of the ball is challenging for it.
const CHALLENGE_RANGE: f32 = 2.5;
/// Seconds for which a shove explains where a keeper is.
const SHOVE_LASTS: f32 = 0.3;
/// A ball that is slower than this many of its radii a second can be trapped.
const LYING_STILL: f32 = 2.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Watch {
    /// The first offence in this tick, which is still to be whistled.
    #[serde(skip)]
    spotted: Option<Foul>,
    /// The tick until which each player counts as having played the ball.
    excused_until: PerPost<u32>,
    /// Where the ball has been lingering, and for how many ticks.
    stalled_at: Vec2,
    stalled_for: u32,
    /// How many of those ticks an outfield player has kept it from a challenger.
    shielded_for: u32,
    /// How long a keeper has had the ball in his goal area.
    kept_for: u32,
    /// How long it has lain still against him there.
    trapped_for: u32,
    /// The last opponent to shove a keeper, by himself or through the ball, and until when it counts.
    shove: Option<(Post, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Foul {
    pub offence: Offence,
    pub offender: Post,
    pub victim: Option<Post>,
}

impl Watch {
    pub fn fits(&self, clock: u32) -> bool {
        let counts = [self.stalled_for, self.shielded_for, self.kept_for, self.trapped_for];
        counts.iter().all(|&count| count <= clock)
            && self.shove.is_none_or(|(post, _)| post.index < ON_PITCH)
    }

    pub fn note_ball_played(&mut self, post: Post, excused_until: u32) {
        self.excused_until[post] = excused_until;
    }

    fn spot(&mut self, offence: Offence, offender: Post, victim: Option<Post>) {
        self.spotted.get_or_insert(Foul { offence, offender, victim });
    }
}

fn laws_apply(game: &Match) -> bool {
    game.state.phase == Phase::Play && game.state.period != Period::ShootOut
}

/// A bump between opponents.
pub fn watch_bump(game: &mut Match, bump: Bump) {
    let Bump { pusher, pushed, speed } = bump;
    let keeper_at_home = |post: Post| {
        post.is_keeper()
            && game.rules.pitch.in_goal_area(game.own_end(post.side), game.world.body(post).at)
    };
    if keeper_at_home(pusher)
        && game.percepts[pushed].felt.is_none()
        && game.state.now() >= game.watch.excused_until[pushed]
    {
        if laws_apply(game)
            && game.rules.laws.blocking_keeper_speed.is_some_and(|limit| speed >= limit)
        {
            game.watch.spot(Offence::BlockingTheKeeper, pushed, Some(pusher));
        }
        return;
    }
    let (offence, limit) = if keeper_at_home(pushed) {
        game.watch.shove = Some((pusher, game.state.now() + ticks(SHOVE_LASTS)));
        (Offence::ChargingTheKeeper, game.rules.laws.charging_keeper_speed)
    } else {
        (Offence::Pushing, game.rules.laws.pushing_speed)
    };
    let on_the_ball = game.percepts[pusher].felt.is_some() && game.percepts[pusher].on_his_feet;
    let lunged =
        matches!(*game.world.get_mut(pusher), Footing::Recovering { connected: false, .. });
    let leniency = if lunged { AFTER_A_MISS } else { 1.0 };
    let excused = (on_the_ball || game.state.now() < game.watch.excused_until[pusher])
        && game.state.held_by != Some(pushed.side);
    if laws_apply(game) && !excused && limit.is_some_and(|limit| speed >= limit * leniency) {
        game.watch.spot(offence, pusher, Some(pushed));
    }
}

/// Each tick in which a body is in contact with a ball that is only pushed.
pub fn watch_contact(game: &mut Match, post: Post, bodies: &PerPost<Body>) {
    let now = game.state.now();
    game.watch.note_ball_played(post, now + ticks(FOLLOW_THROUGH));
    watch_touch(game, post);
    let keeper = bodies[Post::keeper(post.side.other())];
    let through_the_ball = 2.0 * (game.rules.body.bound() + game.rules.ball.radius);
    let to_keeper = keeper.at - bodies[post].at;
    if to_keeper.length() < through_the_ball && keeper.velocity.dot(to_keeper) > 0.0 {
        game.watch.shove = Some((post, now + ticks(SHOVE_LASTS)));
    }
}

/// Whether the goal at `end` stands. It does not if the keeper was pushed in with the ball.
pub fn allow_goal(game: &mut Match, end: f32) -> bool {
    let keeper = Post::keeper(game.defending(end));
    let is_in = game.world.body(keeper).at.x * end > game.rules.pitch.half().x;
    let shover = game.watch.shove.filter(|&(post, until)| {
        game.rules.laws.pushing_keeper_in
            && is_in
            && post.side != keeper.side
            && game.state.now() < until
    });
    if let Some((post, _)) = shover {
        game.watch.spot(Offence::ChargingTheKeeper, post, Some(keeper));
    }
    shover.is_none()
}

/// Counts the ticks for which a keeper has trapped the ball, and tells whether they are enough.
pub fn is_trapped(game: &mut Match, ball: &Ball) -> bool {
    let Some(limit) = game.rules.laws.keeper_trap_time else { return false };
    let (rules, end) = (&game.rules, ball.at.x.signum());
    let keeper = game.percepts[Post::keeper(game.defending(end))].body;
    let radius = rules.ball.radius;
    let trapping = rules.pitch.in_goal_area(end, ball.at)
        && ball.velocity.length() < LYING_STILL * radius
        && Outline::of(&keeper, &rules.body).against_disc(ball.at, radius).depth > -0.5 * radius;
    game.watch.trapped_for = if trapping { game.watch.trapped_for + 1 } else { 0 };
    game.watch.trapped_for >= ticks(limit)
}

/// A defender affects play by touching the ball.
pub fn watch_touch(game: &mut Match, post: Post) {
    let Some(most) = game.rules.laws.defenders_in_goal_area else { return };
    let end = game.own_end(post.side);
    let inside = |post: &Post| game.rules.pitch.in_goal_area(end, game.percepts[*post].body.at);
    let crowded = inside(&post) && Post::of(post.side).filter(inside).count() > most.into();
    if laws_apply(game) && crowded && !post.is_keeper() {
        game.watch.spot(Offence::SecondDefenderInGoalArea, post, None);
    }
}

/// The offence to be whistled in this tick, if any.
#[inline]
pub fn find_foul(game: &mut Match, ball: &Ball) -> Option<Foul> {
    let (pitch, watch) = (&game.rules.pitch, &mut game.watch);
    let span = game.rules.laws.stalemate_distance;
    if ball.at.distance_squared(watch.stalled_at) > span * span {
        (watch.stalled_at, watch.stalled_for, watch.shielded_for) = (ball.at, 0, 0);
    }
    watch.stalled_for += 1;
    // Crowding matters only at the end where the ball is.
    let end = ball.at.x.signum();
    if pitch.in_penalty_area(end, ball.at) {
        let defending = game.defending(end);
        watch_crowding(game, defending, ball);
        watch_keeper(game, defending, ball);
    } else {
        watch.kept_for = 0;
    }
    if game.watch.stalled_for > ticks(1.0) {
        watch_holding(game, ball);
    }
    game.watch.spotted.take()
}

fn watch_crowding(game: &mut Match, defending: Side, ball: &Ball) {
    let (pitch, laws, end) = (&game.rules.pitch, &game.rules.laws, game.own_end(defending));
    // The offender is the one too many who has least business there: the furthest from the ball.
    let one_too_many = |side: Side, most: Option<u8>, inside: &dyn Fn(Vec2) -> bool| {
        let there = || Post::of(side).filter(|&post| inside(game.world.body(post).at));
        let from_ball = |post: &Post| game.world.body(*post).at.distance_squared(ball.at);
        most.filter(|&most| there().count() > most.into())?;
        there()
            .filter(|post| !post.is_keeper())
            .max_by(|a, b| from_ball(a).total_cmp(&from_ball(b)))
    };
    if let Some(offender) = one_too_many(defending, laws.defenders_in_penalty_area, &|at| {
        pitch.in_penalty_area(end, at)
    }) {
        game.watch.spot(Offence::CrowdedPenaltyArea, offender, None);
    }
    if let Some(offender) = one_too_many(defending.other(), laws.attackers_in_goal_area, &|at| {
        pitch.in_goal_area(end, at)
    }) {
        game.watch.spot(Offence::SecondAttackerInGoalArea, offender, None);
    }
}

fn watch_keeper(game: &mut Match, side: Side, ball: &Ball) {
    let keeper = Post::keeper(side);
    let at_his_feet =
        game.scorebook.dribbler() == Some(keeper) && game.percepts[keeper].felt.is_some();
    let keeping = (game.state.held_by == Some(side) || at_his_feet)
        && game.rules.pitch.in_goal_area(game.own_end(side), ball.at);
    game.watch.kept_for = if keeping { game.watch.kept_for + 1 } else { 0 };
    if let Some(limit) = game.rules.laws.keeper_time.filter(|_| keeping) {
        // It is his offence, and must not pass as a stalemate first.
        game.watch.stalled_for = 0;
        if game.watch.kept_for >= ticks(limit) {
            game.watch.spot(Offence::KeeperDelay, keeper, None);
        }
    }
}

fn watch_holding(game: &mut Match, ball: &Ball) {
    let Some(limit) = game.rules.laws.holding_time else { return };
    let reach = game.rules.kick.reach;
    let from_ball = |post: Post| game.world.body(post).at.distance(ball.at);
    let nearest_of = |side: Side| Post::of(side).map(from_ball).fold(f32::INFINITY, f32::min);
    let holder = Post::all().find(|&post| {
        !post.is_keeper()
            && from_ball(post) <= reach
            && (reach..reach * CHALLENGE_RANGE).contains(&nearest_of(post.side.other()))
    });
    if let Some(holder) = holder.filter(|_| game.state.held_by.is_none()) {
        game.watch.shielded_for += 1;
        if game.watch.shielded_for >= ticks(limit) {
            game.watch.spot(Offence::Holding, holder, None);
        }
    }
}

/// The restart that an offence earns the other side.
pub fn punishment(game: &Match, foul: Foul) -> Restart {
    let (pitch, side) = (&game.rules.pitch, foul.offender.side.other());
    let mark = pitch.penalty_mark_at(game.state.attack_sign(side));
    match foul.offence {
        Offence::Pushing | Offence::Holding if game.rules.laws.free_kick_on_the_mark => {
            Restart { kind: RestartKind::FreeKick, side, at: mark }
        }
        Offence::Pushing | Offence::Holding => {
            // Far enough from the walls for the taker to stand behind it.
            let at = pitch.confine(
                game.world.body(foul.victim.unwrap_or(foul.offender)).at,
                4.0 * game.rules.body.radius,
            );
            Restart { kind: RestartKind::FreeKick, side, at }
        }
        Offence::SecondDefenderInGoalArea | Offence::CrowdedPenaltyArea | Offence::KeeperDelay => {
            Restart { kind: RestartKind::Penalty, side, at: mark }
        }
        Offence::SecondAttackerInGoalArea
        | Offence::ChargingTheKeeper
        | Offence::BlockingTheKeeper => goal_kick(game, side),
    }
}

/// The restart that ends a stalemate, once there is one.
pub fn find_stalemate(game: &mut Match, ball: &Ball) -> Option<Restart> {
    if !is_trapped(game, ball) && game.watch.stalled_for < ticks(game.rules.laws.stalemate_time?) {
        return None;
    }
    let (pitch, end) = (&game.rules.pitch, ball.at.x.signum());
    let side = game.defending(end);
    Some(if pitch.in_goal_area(end, ball.at) {
        goal_kick(game, side)
    } else {
        Restart { kind: RestartKind::FreeBall, side, at: pitch.free_ball_mark.copysign(ball.at) }
    })
}

pub fn goal_kick(game: &Match, side: Side) -> Restart {
    let pitch = &game.rules.pitch;
    let at = Vec2::X * game.own_end(side) * (pitch.half().x - pitch.goal_area.depth);
    Restart { kind: RestartKind::GoalKick, side, at }
}
