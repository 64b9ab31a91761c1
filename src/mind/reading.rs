//! Reading the game: whose ball is it, and what is this player's part?

use super::ball_track::BallGuess;
use super::crowd::{least_outfield, ramps};
use super::ground::{Ground, bearing, ramp};
use super::playbook::Playbook;
use super::player::{Called, Player};
use super::race::Race;

use crate::model::{KEEPER, Lanes, Moment, Phase, Vec2, by_post, lanes, lesser, mask_of};

/// The start, in seconds, that the side which played the ball last is given in the race for it.
const LAST_TOUCH_START: f32 = 0.75;
/// The start that a player gives himself once he is going for the ball, since all
/// disagree a little.
const CHASER_START: f32 = 0.25;
/// The start given to the player whose name was called.
const CALLED_START: f32 = 1.0;
/// The start given to a team-mate with the ball at his feet.
const OWNER_START: f32 = 0.4;
/// A defender who has been passed gives way to one who is still between ball and goal.
const BEATEN_HANDICAP: f32 = 1.1;
const KEEPER_HANDICAP: f32 = 0.15;
/// In sprints. A slower ball is taken for a pass.
const SHOT_SPEED: f32 = 1.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Waiting,
    Searching,
    /// He has the ball, or expects to be first to it.
    OnTheBall,
    Supporting,
    ClosingDown,
    Marking,
    KeepingGoal,
}

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub ball: BallGuess,
    pub race: Race,
    pub ours: bool,
    /// The team-mate, perhaps himself, who should go to the ball.
    pub chaser: usize,
    /// Where the ball will next be played, and in how many seconds.
    pub focus: Vec2,
    pub focus_time: f32,
    /// Whether all this rests on a call, and not yet on sight.
    pub by_hearsay: bool,
}

impl Reading {
    #[inline(always)]
    pub fn new(me: &Player, book: &Playbook, moment: Moment) -> Reading {
        let (ground, signs) = (&book.ground, me.ball.signs);
        let ball = me.ball.at(me.tick, ground);
        let race = Race::run(&ball, &me.mates, &me.rivals, book);
        let (our_time, their_time) = (race.first_mate(), race.first_rival().1);
        let start = me.last_touch(book);
        let ours = match (moment.phase, signs.held_by) {
            (Phase::Ready(restart), _) => restart.side == book.side,
            (_, Some(side)) => side == book.side,
            _ => our_time < their_time + start * LAST_TOUCH_START,
        };
        let focus_time = lesser(if ours { our_time } else { their_time }, 2.0);
        let focus =
            if signs.held_by.is_some() { ball.at } else { ball.after(focus_time, ground).at };
        let mut reading =
            Reading { ball, race, ours, chaser: KEEPER, focus, focus_time, by_hearsay: false };
        match me.standing_call() {
            // He has yet to see where a pass is going, and takes the passer's word for it.
            Some(Called { chaser, pass_to: Some(focus), tick })
                if signs.touched_at < tick || !me.ball.is_read() =>
            {
                reading = Reading {
                    ours: true,
                    chaser,
                    focus,
                    focus_time: 0.6,
                    by_hearsay: true,
                    ..reading
                };
            }
            _ if signs.held_by == Some(book.side) => {}
            _ => reading.chaser = reading.best_placed(me, book),
        }
        reading
    }

    /// The team-mate who is first to the ball, once each has been given his start.
    #[inline(always)]
    fn best_placed(&self, me: &Player, book: &Playbook) -> usize {
        let (ground, race) = (&book.ground, &self.race);
        let only = |post: usize, start: f32| mask_of(1 << post) & Lanes::splat(start);
        let mut times = lanes(|post| race.mates[post]);
        if !self.ours {
            let home = bearing(-ground.goal - self.focus).0;
            times += ramps((me.mates.at - self.focus).dot(home), 1.0, -3.0) * BEATEN_HANDICAP;
        } else if let Some(owner) =
            me.ball.signs.touched_by.filter(|by| by.side == book.side && !by.is_keeper())
        {
            times -= only(owner.index, OWNER_START * ramp(race.mates[owner.index], 0.5, 0.2));
        }
        let is_chasing = matches!(me.duty, Duty::OnTheBall | Duty::ClosingDown);
        times -= only(me.post, CHASER_START * f32::from(is_chasing));
        if let Some(call) = me.standing_call() {
            times -= only(call.chaser, CALLED_START);
        }
        let times = by_post(times);
        let (outfielder, time) = least_outfield(times);
        if !self.ours || times[KEEPER] + KEEPER_HANDICAP >= time {
            return outfielder;
        }
        // The keeper leaves his area only for a ball that a rival would reach before any team-mate.
        let there = self.ball.after(lesser(race.mates[KEEPER], 2.0), ground).at;
        let needed = race.first_rival().1 < time && there.x < -0.4 * ground.half.x;
        let all_but_his = race.mates[KEEPER] < 0.4;
        if ground.pitch.in_penalty_area(-1.0, there) || needed || all_but_his {
            KEEPER
        } else {
            outfielder
        }
    }

    #[inline(always)]
    pub fn duty(&self, me: &Player, book: &Playbook, moment: Moment) -> Duty {
        if let Phase::Ready(_) = moment.phase {
            return match (moment.taker == Some(me.post), self.ours && !me.is_keeper()) {
                (true, _) => Duty::OnTheBall,
                (_, true) => Duty::Supporting,
                _ => Duty::Waiting,
            };
        }
        if !(self.by_hearsay && self.chaser == me.post)
            && me.ball.age(me.tick) > book.players[me.post].memory
        {
            return Duty::Searching;
        }
        let holding = me.ball.signs.held_by == Some(book.side);
        match (me.is_keeper(), self.chaser == me.post, self.ours) {
            (true, true, true) if holding || !super::keeper::would_catch(me, book, self) => {
                Duty::OnTheBall
            }
            (true, ..) => Duty::KeepingGoal,
            (_, true, true) => Duty::OnTheBall,
            (_, true, false) if me.ball.signs.held_by.is_none() => Duty::ClosingDown,
            (_, false, true) => Duty::Supporting,
            _ => Duty::Marking,
        }
    }

    /// Whether someone has the ball, as against its being on its way to him.
    pub fn is_settled(&self) -> bool {
        self.focus_time < 0.2
    }

    /// Whether the ball is flying at either goal, or near it, as only a shot does.
    pub fn is_a_shot(&self, ground: &Ground) -> bool {
        let (at, velocity) = (self.ball.at, self.ball.velocity);
        if velocity.length() < SHOT_SPEED * ground.sprint {
            return false;
        }
        let to_goal = ground.goal * velocity.x.signum() - at;
        to_goal.length() < 0.8 * ground.half.x
            && velocity.perp_dot(to_goal).abs() < ground.pitch.goal.width * velocity.x.abs()
    }
}
