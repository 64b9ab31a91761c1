//! One player's mind: what he believes, and the round of looking, deciding and acting.

use super::ball_track::{BallGuess, BallTrack};
use super::crowd::Crowd;
use super::ground::ramp;
use super::learning::{Learner, Table};
use super::playbook::Playbook;
use super::reading::{Duty, Reading};

use super::set_piece::SetPiece;
use super::skill::Skill;
use super::support::Run;
use super::{defence, keeper, on_ball, support};
use crate::model::{
    Action, Ball, BallSigns, Belief, Body, Call, Dice, Insight, KEEPER, Look, Moment, ON_PITCH,
    PerPost, Percept, Phase, Restart, Tactic, Vec2, seconds,
};

#[derive(Clone, Debug)]
pub struct Player {
    pub post: usize,
    pub slot: usize,
    pub tick: u32,
    pub body: Body,
    pub top_speed: f32,
    pub energy: f32,

    pub ball: BallTrack,
    pub mates: Crowd,
    pub rivals: Crowd,
    last_look: u32,
    pub sees_ball: bool,
    /// The last pass that he heard called, or called himself.
    pub called: Option<CalledPass>,
    /// Whether, as keeper, he has held the ball since he last saw it outside his area.
    pub has_handled: bool,

    pub duty: Duty,
    /// The tick in which he took up that duty.
    pub duty_since: u32,
    pub tactic: Option<Tactic>,
    pub skill: Skill,
    pub run: Option<Run>,
    /// Whether he is at the end of a journey, standing to watch the ball.
    pub has_arrived: bool,
    pub learner: Learner,
    pub dice: Dice,
}

#[derive(Clone, Copy, Debug)]
pub struct CalledPass {
    pub to: usize,
    pub at: Vec2,
    pub tick: u32,
}

impl Player {
    pub fn new(post: usize, slot: usize, table: Table, mut dice: Dice) -> Player {
        Player {
            post,
            slot,
            tick: 0,
            body: Body::default(),
            top_speed: 0.0,
            energy: 1.0,
            ball: BallTrack::default(),
            mates: Crowd::default(),
            rivals: Crowd::default(),
            last_look: 0,
            sees_ball: false,
            called: None,
            has_handled: false,
            duty: Duty::Waiting,
            duty_since: 0,
            tactic: None,
            skill: Skill::Wait,
            run: None,
            has_arrived: false,
            learner: Learner::new(table, &mut dice),
            dice,
        }
    }

    /// Starts afresh from what the referee has announced and the side has planned.
    pub fn line_up(&mut self, restart: Restart, plan: &SetPiece) {
        self.ball.know(
            self.tick,
            BallGuess { at: restart.at, ..BallGuess::default() },
            BallSigns::default(),
        );
        (self.mates, self.rivals, self.called, self.has_handled) = Default::default();
        for post in 0..ON_PITCH {
            self.mates.know(post, plan.spots[post], Vec2::ZERO);
        }
        (self.duty, self.tactic, self.skill) = (Duty::Waiting, None, Skill::Wait);
        self.run = plan.runs[self.post];
        self.learner.abandon();
    }

    #[inline(always)]
    pub fn act(
        &mut self,
        book: &Playbook,
        moment: &Moment,
        percept: &Percept,
        action: &mut Action,
    ) {
        let inwards = book.view.inwards();
        if moment.tick > self.tick + 1 {
            self.wait_out(moment.tick - self.tick - 1);
        }
        self.tick = moment.tick;
        self.body.at = percept.body.at * inwards;
        self.body.velocity = percept.body.velocity * inwards;
        self.body.heading = percept.body.heading * book.view.sign;
        if let Some((ball, signs)) = &percept.felt {
            self.feel(book, ball, *signs);
        }
        if let Some(Call::Yours { to, at }) = percept.heard {
            self.called = Some(CalledPass { to, at: at * inwards, tick: self.tick - 1 });
        }
        if let Some(look) = &percept.look {
            (self.top_speed, self.energy) =
                (percept.top_speed * book.view.bodies_per_metre, percept.energy);
            self.take_in(book, look, percept.felt.is_some());
            self.decide(book, *moment);
        }
        self.perform(book, percept, action);
    }

    /// Nothing moves while play is stopped, so those ticks must not age what he believes.
    #[cold]
    fn wait_out(&mut self, ticks: u32) {
        self.last_look += ticks;
        self.ball.postpone(ticks);
    }

    fn feel(&mut self, book: &Playbook, ball: &Ball, signs: BallSigns) {
        let (inwards, up) = (book.view.inwards(), book.view.bodies_per_metre);
        let guess = BallGuess {
            at: ball.at * inwards,
            velocity: ball.velocity * inwards,
            height: ball.height * up,
            rise: ball.rise * up,
        };
        self.ball.know(self.tick, guess, signs);
        self.sees_ball = true;
    }

    #[inline(never)]
    fn take_in(&mut self, book: &Playbook, look: &Look, feels_ball: bool) {
        let (view, memory) = (book.view, book.players[self.post].memory);
        let elapsed = seconds(self.tick - self.last_look);
        let recall = 1.0 - 0.35 * ramp(elapsed / memory, 0.0, 1.0);
        self.last_look = self.tick;
        self.mates.see(&look.players[book.side], elapsed, memory, recall, view);
        self.rivals.see(&look.players[book.side.other()], elapsed, memory, recall, view);
        self.mates.know(self.post, self.body.at, self.body.velocity);
        self.sees_ball = feels_ball || look.ball.is_some();
        if let Some(seen) = look.ball.filter(|_| !feels_ball) {
            let guess = BallGuess {
                at: seen.at * view.inwards(),
                height: seen.height * view.bodies_per_metre,
                ..BallGuess::default()
            };
            let recall = if self.ball.age(self.tick) > memory + elapsed { 0.0 } else { recall };
            self.ball.see(
                self.tick,
                guess,
                seen.error * view.bodies_per_metre,
                seen.signs,
                recall,
                &book.ground,
            );
        }
    }

    #[inline(never)]
    fn decide(&mut self, book: &Playbook, moment: Moment) {
        let reading = Reading::new(self, book, moment);
        if self.is_keeper() {
            let in_his_area = book.ground.pitch.in_penalty_area(-1.0, reading.ball.at);
            self.has_handled =
                in_his_area && (self.has_handled || self.ball.signs.held_by == Some(book.side));
        }
        let duty = reading.duty(self, book, moment);
        // A pass or a shot is judged by what comes of it, not by the kicker's having let the ball go.
        let turned_over =
            self.learner.trial().is_some_and(|trial| (trial.promise > 0.0) != reading.ours);
        if self.learner.is_due(self.tick) || (turned_over && reading.is_settled()) {
            self.learner.conclude(reading.outlook(self, book), book.learning, &mut self.dice);
        }
        if duty != self.duty {
            (self.duty, self.duty_since, self.tactic) = (duty, self.tick, None);
        }
        let restart = match moment.phase {
            Phase::Ready(restart) => Some(restart.kind),
            _ => None,
        };
        self.skill = match duty {
            Duty::Waiting => Skill::Wait,
            Duty::Searching => Skill::Search,
            Duty::OnTheBall => on_ball::decide(self, book, &reading, restart),
            Duty::Supporting => support::decide(self, book, &reading),
            Duty::ClosingDown => defence::close_down(self, book, &reading),
            Duty::Marking => defence::mark(self, book, &reading),
            Duty::KeepingGoal => keeper::decide(self, book, &reading),
        };
    }

    pub fn is_keeper(&self) -> bool {
        self.post == KEEPER
    }

    pub fn insight(&self, book: &Playbook) -> Insight {
        let memory = book.players[self.post].memory;
        let belief =
            |at, age| Belief { at: book.view.to_world(at), confidence: ramp(age, memory, 0.0) };
        let since_look = seconds(self.tick - self.last_look);
        Insight {
            sees_ball: self.sees_ball,
            ball: belief(self.ball.at(self.tick, &book.ground).at, self.ball.age(self.tick)),
            players: PerPost::from_posts(|post| {
                let crowd = if post.side == book.side { &self.mates } else { &self.rivals };
                belief(
                    crowd.at.get(post.index) + crowd.velocity.get(post.index) * since_look,
                    crowd.age(post.index),
                )
            }),
            tactic: self.tactic,
            target: book.view.to_world(self.skill.target().unwrap_or(self.body.at)),
        }
    }
}
