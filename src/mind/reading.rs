//! Reading the game: whose ball is it, and what is this player's part?

use super::ball_track::BallGuess;
use super::crowd::least_outfield;
use super::ground::{bearing, ramp};
use super::playbook::Playbook;
use super::player::Player;
use super::race::Race;
use super::threat;
use crate::model::{KEEPER, Moment, Phase, Vec2, lesser, seconds};

/// The start, in seconds, that the side which played the ball last is given in the race for it.
const LAST_TOUCH_START: f32 = 0.3;
/// The start that a player gives himself once he is going for the ball, since all disagree a little.
const CHASER_START: f32 = 0.2;
/// The start given to the player whose name was called with a pass, for this many seconds.
const CALLED_START: f32 = 1.0;
const CALL_LASTS: f32 = 2.0;
/// Seconds without sight of the ball after which he turns to find it, however good his memory.
const LONGEST_UNSIGHTED: f32 = 0.9;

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
}

impl Reading {
    pub fn new(me: &Player, book: &Playbook, moment: Moment) -> Reading {
        let (ground, signs) = (&book.ground, me.ball.signs);
        let ball = me.ball.at(me.tick, ground);
        let race = Race::run(&ball, &me.mates, &me.rivals, ground);
        let (our_time, their_time) = (race.first_mate(), race.first_rival().1);
        let start =
            signs.touched_by.map_or(0.0, |by| if by.side == book.side { 1.0 } else { -1.0 });
        let ours = match (moment.phase, signs.held_by) {
            (Phase::Ready(restart), _) => restart.side == book.side,
            (_, Some(side)) => side == book.side,
            _ => our_time < their_time + start * LAST_TOUCH_START,
        };
        let focus_time = lesser(if ours { our_time } else { their_time }, 2.0);
        let mut focus = ball.after(focus_time, ground).at;

        let mut times = race.mates;
        if !ours {
            // A defender who has been passed gives way to one who is still between ball and goal.
            let home = bearing(-ground.goal - focus).0;
            for (post, time) in times.iter_mut().enumerate() {
                *time += 0.5 * ramp((me.mates.at.get(post) - focus).dot(home), 1.0, -3.0);
            }
        }
        if matches!(me.duty, Duty::OnTheBall | Duty::ClosingDown) {
            times[me.post] -= CHASER_START;
        }
        if let Some(call) = me.called.filter(|call| {
            signs.touched_at <= call.tick && seconds(me.tick - call.tick) < CALL_LASTS
        }) {
            if signs.touched_at < call.tick || !me.ball.is_read() {
                // He has yet to see where it is going, and takes the passer's word for it.
                return Reading {
                    ball,
                    race,
                    ours: true,
                    chaser: call.to,
                    focus: call.at,
                    focus_time: 0.6,
                };
            }
            times[call.to] -= CALLED_START;
        }
        let (outfielder, time) = least_outfield(times);
        let keepers_ball = ours
            && times[KEEPER] + 0.15 < time
            && ball.after(race.mates[KEEPER], ground).at.x < -0.4 * ground.half.x;
        let chaser =
            if keepers_ball || signs.held_by == Some(book.side) { KEEPER } else { outfielder };
        if signs.held_by.is_some() {
            focus = ball.at;
        }
        Reading { ball, race, ours, chaser, focus, focus_time }
    }

    pub fn duty(&self, me: &Player, book: &Playbook, moment: Moment) -> Duty {
        if let Phase::Ready(_) = moment.phase {
            return match (moment.taker == Some(me.post), self.ours && !me.is_keeper()) {
                (true, _) => Duty::OnTheBall,
                (_, true) => Duty::Supporting,
                _ => Duty::Waiting,
            };
        }
        let (unsighted, memory) = (me.ball.age(me.tick), book.players[me.post].memory);
        // If he is looking the right way then somebody is hiding it, and turning would not help.
        let behind_him = (self.ball.at - me.body.at).dot(me.body.heading) < 0.0;
        let called_to_me = self.chaser == me.post
            && me.called.is_some_and(|call| call.tick > me.ball.signs.touched_at);
        if !called_to_me
            && (unsighted > memory + LONGEST_UNSIGHTED
                || (behind_him && unsighted > lesser(memory, LONGEST_UNSIGHTED)))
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

    /// The threat that his side holds, or less than zero for the threat against it.
    pub fn outlook(&self, me: &Player, book: &Playbook) -> f32 {
        if self.ours {
            threat::of_possession(self.focus, self.focus_time, &me.rivals, &book.ground)
        } else {
            -threat::of_loss(self.focus, &book.ground)
        }
    }
}
