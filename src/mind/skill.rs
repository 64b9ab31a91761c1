//! Skills: what a player does, tick by tick, between one decision and the next.

use super::ball_track::BallGuess;
use super::ground::bearing;

use super::playbook::Playbook;
use super::player::{Called, Player};
use super::running::Journey;
use super::{closing_down, runs};
use crate::model::{
    Action, BallSigns, Call, Command, Intent, Kick, Percept, Post, TICK, Vec2, greater, lesser,
    seconds,
};

/// He follows a ball that he has caught up with by running at where it will be this much later.
const FOLLOW_TIME: f32 = 0.25;
/// A dribbler touches the ball again once its velocity is this far from what he wants.
const TOUCH_WHEN_OFF_BY: f32 = 1.8;
/// How much faster than he is running that way a dribbler pushes the ball.
const PUSH: f32 = 3.4;
/// A ball coming at him faster than this, straight off another player, is on him before he can act.
const STARTLING_SPEED: f32 = 9.0;

#[derive(Clone, Copy, Debug)]
pub enum Skill {
    Wait,
    /// Turn until the ball is in sight.
    Search,
    Go(Journey),
    /// Go somewhere, and take the ball if it comes within reach on the way.
    Defend(Journey),
    /// Get to the ball, which he expects to meet in the tick `meet`, and play it.
    Play {
        stroke: Stroke,
        meet: u32,
        /// Whether the stroke is one that he has weighed up, and so can learn from.
        chosen: bool,
    },
    /// A keeper's: go somewhere, and catch whatever comes within reach.
    Guard(Journey),
    /// A keeper's: get to the ball and catch it.
    Gather {
        meet: u32,
    },
    /// A keeper's: throw himself this way when the tick `at` comes.
    Dive {
        direction: Vec2,
        at: u32,
    },
}

/// A way of playing the ball.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub intent: Intent,
    pub target: Vec2,
    /// Of the ball as it leaves. For a touch it is the most, and he pushes it less until
    /// he is running.
    pub speed: f32,
    pub lift: f32,
    /// Where a pass should meet its man, which for one off the wall is not where it is aimed.
    pub meeting: Vec2,
}

impl Stroke {
    pub fn along_the_ground(intent: Intent, target: Vec2, speed: f32) -> Stroke {
        Stroke { intent, target, speed, lift: 0.0, meeting: target }
    }

    fn keeps_the_ball(&self) -> bool {
        matches!(self.intent, Intent::Touch | Intent::Feint | Intent::Tackle)
    }
}

impl Skill {
    pub fn journey(&mut self) -> Option<&mut Journey> {
        match self {
            Skill::Go(journey) | Skill::Defend(journey) | Skill::Guard(journey) => Some(journey),
            _ => None,
        }
    }

    /// Where he is going, or sending the ball.
    pub fn target(mut self) -> Option<Vec2> {
        match self {
            Skill::Play { stroke, .. } => Some(stroke.meeting),
            _ => self.journey().map(|journey| journey.to),
        }
    }
}

impl Player {
    #[inline(always)]
    pub fn perform(&mut self, book: &Playbook, percept: &Percept, action: &mut Action) {
        // Five times in six he is only on his way somewhere.
        match self.skill.journey() {
            Some(&mut journey) if percept.felt.is_none() => {
                action.command = Some(self.travel(book, &journey))
            }
            _ => self.perform_any(book, percept, action),
        }
    }

    #[inline(never)]
    fn perform_any(&mut self, book: &Playbook, percept: &Percept, action: &mut Action) {
        action.command = Some(match self.skill {
            Skill::Defend(_) if percept.felt.is_some() => {
                self.skill =
                    closing_down::tackle(self, book, self.ball.at(self.tick, &book.ground).at, 0.0);
                return self.play(book, percept, action);
            }
            Skill::Go(journey) | Skill::Defend(journey) => self.travel(book, &journey),
            Skill::Play { .. } => return self.play(book, percept, action),
            Skill::Guard(_) | Skill::Gather { .. } if self.can_catch(book, percept) => {
                Command::Catch(None)
            }
            Skill::Guard(journey) => self.travel(book, &journey),
            Skill::Gather { meet } => self.chase(book, meet),
            Skill::Dive { direction, at } if self.tick >= at && percept.on_his_feet => {
                self.skill = Skill::Wait;
                Command::Catch(Some(direction * book.view.sign))
            }
            Skill::Search => self.search(book),
            Skill::Wait | Skill::Dive { .. } => Command::Stay,
        });
    }

    fn search(&mut self, book: &Playbook) -> Command {
        let expected = self.ball.at(self.tick, &book.ground).at - self.body.at;
        let forgotten = self.ball.age(self.tick) > book.players[self.post].memory + 0.5;
        self.steer(book, if forgotten { self.body.heading.perp() } else { expected }, |_| 0.0)
    }

    fn can_catch(&self, book: &Playbook, percept: &Percept) -> bool {
        percept.felt.as_ref().is_some_and(|(ball, signs)| {
            let in_reach = ball.at.distance(percept.body.at) <= book.rules.catch.reach;
            in_reach && percept.on_his_feet && !self.is_startled(book, signs, 0.6)
        })
    }

    /// Whether another player sent the ball at him too lately, by this share of his reaction time.
    fn is_startled(&self, book: &Playbook, signs: &BallSigns, share: f32) -> bool {
        let by_another =
            signs.touched_by.is_some_and(|by| by != Post { side: book.side, index: self.post });
        let arriving = self.ball.at(self.tick, &book.ground).velocity - self.body.velocity;
        by_another
            && seconds(self.tick - signs.touched_at) < share * book.players[self.post].reaction
            && arriving.length_squared() > STARTLING_SPEED * STARTLING_SPEED
    }

    #[inline(always)]
    fn play(&mut self, book: &Playbook, percept: &Percept, action: &mut Action) {
        let Skill::Play { stroke, meet, chosen } = self.skill else { return };
        let playable = percept.felt.as_ref().is_some_and(|(ball, signs)| {
            percept.on_his_feet
                && ball.height <= book.rules.kick.height
                && !self.is_startled(book, signs, 1.0)
        });
        let strike =
            if playable { self.strike(book, &stroke, chosen, &mut action.call) } else { None };
        action.command = Some(strike.unwrap_or_else(|| self.chase(book, meet)));
    }

    /// With the ball in reach: the kick or a turn to make it, unless the ball is best left to run.
    #[inline(never)]
    fn strike(
        &mut self,
        book: &Playbook,
        stroke: &Stroke,
        chosen: bool,
        call: &mut Option<Call>,
    ) -> Option<Command> {
        let ball = self.ball.at(self.tick, &book.ground);
        let direction = bearing(stroke.target - ball.at).0;
        let velocity = if stroke.keeps_the_ball() {
            direction * lesser(stroke.speed, greater(self.body.velocity.dot(direction), 0.0) + PUSH)
        } else {
            direction * stroke.speed
        };
        if stroke.intent == Intent::Touch
            && self.has_touched_last(book)
            && velocity.distance(ball.velocity) < TOUCH_WHEN_OFF_BY
        {
            return None;
        }
        if !stroke.keeps_the_ball()
            && direction.dot(self.body.heading) < 0.6
            && self.has_time_to_turn(book, &ball)
        {
            return Some(
                self.steer(book, direction, |_| greater(ball.velocity.dot(direction), 0.0)),
            );
        }
        if !self.has_touched_last(book) {
            self.first_touch = self.tick;
        }
        if chosen {
            self.commit_to_stroke(book);
        }
        let kick = self.kick(book, &ball, velocity, stroke);
        *call = self.follow_through(book, stroke);
        Some(kick)
    }

    pub fn has_touched_last(&self, book: &Playbook) -> bool {
        self.ball.signs.touched_by == Some(Post { side: book.side, index: self.post })
    }

    /// Whether the ball will stay in his reach for a moment, and nobody is about to take it.
    fn has_time_to_turn(&self, book: &Playbook, ball: &BallGuess) -> bool {
        let soon = ball.at - self.body.at + (ball.velocity - self.body.velocity) * (3.0 * TICK);
        let arriving = ball.velocity.distance(self.body.velocity);
        self.ball.signs.held_by.is_some()
            || (soon.length() < book.ground.reach
                && arriving < 5.0
                && self.rivals.nearest_outfielder(ball.at).1 > 2.5)
    }

    /// The kick that gives the ball `velocity`, or as much of it in that direction as he can.
    fn kick(
        &mut self,
        book: &Playbook,
        ball: &BallGuess,
        velocity: Vec2,
        stroke: &Stroke,
    ) -> Command {
        let (direction, speed) = bearing(velocity);
        let (power, across) =
            (book.players[self.post].top_power, ball.velocity.perp_dot(direction));
        let fastest =
            ball.velocity.dot(direction) + greater(power * power - across * across, 0.0).sqrt();
        let velocity = direction * lesser(speed, fastest);
        // He knows where he meant it to go, and corrects that by feel and by sight.
        let signs = BallSigns {
            touched_by: Some(Post { side: book.side, index: self.post }),
            touched_at: self.tick,
            held_by: None,
        };
        let height = if stroke.lift > 0.0 { ball.height + 0.01 } else { ball.height };
        self.ball.know(
            self.tick,
            BallGuess { at: ball.at, velocity, height, rise: stroke.lift },
            signs,
        );
        let (direction, power) = bearing(velocity - ball.velocity);
        let metres = book.view.body_length;
        Command::Kick(Kick {
            power: power * metres,
            direction: direction * book.view.sign,
            lift: stroke.lift * metres,
            intent: stroke.intent,
        })
    }

    fn follow_through(&mut self, book: &Playbook, stroke: &Stroke) -> Option<Call> {
        if stroke.keeps_the_ball() {
            let stroke = Stroke { intent: Intent::Touch, ..*stroke };
            self.skill = Skill::Play { stroke, meet: self.tick, chosen: false };
            return None;
        }
        let ahead = self.body.at + self.body.velocity * 0.4;
        self.skill = Skill::Go(Journey::plan(self, ahead, 0.6, stroke.meeting, 1.0));
        let Intent::Pass { to, .. } = stroke.intent else { return None };
        self.called = Some(Called { chaser: to, pass_to: Some(stroke.meeting), tick: self.tick });
        self.run = runs::give_and_go(self, book, stroke.meeting);
        Some(Call::Yours { to, at: book.view.to_world(stroke.meeting) })
    }

    /// Runs to where he can play the ball: onto its line if it is coming his way, else after it.
    #[inline(always)]
    fn chase(&mut self, book: &Playbook, meet: u32) -> Command {
        let ground = &book.ground;
        let ball = self.ball.at(self.tick, ground);
        let time_left = seconds(meet.saturating_sub(self.tick));

        let pace_squared = ball.velocity.length_squared();
        let until_abreast =
            (self.body.at - ball.at).dot(ball.velocity) / greater(pace_squared, 1.0);
        let coming =
            pace_squared > 36.0 && until_abreast > 0.0 && time_left < until_abreast * 1.3 + 0.1;
        let (time, stand_off) = if coming {
            (lesser(time_left, until_abreast), 0.0)
        } else {
            (greater(time_left, FOLLOW_TIME), 0.7 * ground.reach)
        };
        let way = ball.after(time, ground).at - self.body.at;
        let near_enough = if coming { 0.6 } else { stand_off };
        if way.length_squared() < near_enough * near_enough {
            return self.steer(book, ball.at - self.body.at, |_| 0.0);
        }
        let hurry = if time > FOLLOW_TIME { 1.8 } else { 1.0 };
        self.steer(book, way, |distance| hurry * (distance - stand_off) / greater(time, 0.15))
    }
}
