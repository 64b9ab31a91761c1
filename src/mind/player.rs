//! One player's mind: what he believes, and the round of looking, deciding and acting.

use rand::Rng;

use super::ball_track::{BallGuess, BallTrack};
use super::crowd::Crowd;
use super::ground::ramp;
use super::learning::Learner;
use super::playbook::Playbook;
use super::reading::{Duty, Reading};

use super::runs::Run;
use super::set_piece::SetPiece;
use super::skill::Skill;
use super::station::{self, Station};
use super::weighing::{MOST_OPTIONS, Weighing};
use super::{closing_down, keeper, marking, on_ball, support};
use crate::model::{
    Action, Ball, BallSigns, Belief, Body, Call, Dice, Frame, Insight, KEEPER, Look, Moment,
    ON_PITCH, PerPost, Percept, Phase, Restart, Tactic, Vec2, lesser, seconds,
};

/// Seconds for which a call is heeded.
const CALL_LASTS: f32 = 1.8;
/// Seconds without sight of the ball after which he angles his run to see it.
const GLANCE_AFTER: f32 = 0.6;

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
    /// The last call that he heard or made.
    pub called: Option<Called>,
    /// Whether, as keeper, he has held the ball since he last saw it outside his area.
    pub has_handled: bool,

    pub duty: Duty,
    /// The tick in which he took up that duty.
    pub duty_since: u32,
    /// The tick of his first touch in this spell on the ball.
    pub first_touch: u32,
    pub tactic: Option<Tactic>,
    /// His latest choice between tactics, and the tick in which he last put one on trial.
    pub weighing: Weighing,
    pub on_trial: Option<(Tactic, u32)>,
    pub skill: Skill,
    pub run: Option<Run>,
    pub station: Station,
    /// Whether he is at the end of a journey, standing to watch the ball.
    pub has_arrived: bool,
    /// One draw for each tactic, which lasts for a whole spell on the ball.
    pub whims: [u8; MOST_OPTIONS],
    pub learner: Learner,
    pub dice: Dice,
}

#[derive(Clone, Copy, Debug)]
pub struct Called {
    /// Who is to go for the ball.
    pub chaser: usize,
    /// Where it should meet him, if it is a pass.
    pub pass_to: Option<Vec2>,
    pub tick: u32,
}

impl Player {
    pub fn new(post: usize, slot: usize, learner: Learner, dice: Dice) -> Player {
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
            first_touch: 0,
            tactic: None,
            weighing: Weighing::default(),
            on_trial: None,
            skill: Skill::Wait,
            run: None,
            station: Station::default(),
            has_arrived: false,
            whims: [0; MOST_OPTIONS],
            learner,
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
        self.station = Station::default();
        self.learner.hear_whistle();
    }

    /// Starts in the middle of play, as if he had been following it.
    pub fn pick_up(&mut self, book: &Playbook, moment: Moment, frame: &Frame, signs: BallSigns) {
        (self.tick, self.last_look) = (moment.tick, moment.tick);
        for (crowd, side) in [(&mut self.mates, book.side), (&mut self.rivals, book.side.other())] {
            for (post, figure) in frame.players[side].iter().enumerate() {
                let inwards = book.view.inwards();
                crowd.know(post, figure.body.at * inwards, figure.body.velocity * inwards);
            }
        }
        let own = frame.players[book.side][self.post];
        self.body.at = self.mates.at.get(self.post);
        self.body.velocity = self.mates.velocity.get(self.post);
        self.body.heading = own.body.heading * book.view.sign;
        (self.top_speed, self.energy) = (book.ground.sprint, own.energy);
        self.feel(book, &frame.ball, signs);
        self.decide(book, moment, 0);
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
        match percept.heard {
            Some(Call::Yours { to, at }) => {
                self.called =
                    Some(Called { chaser: to, pass_to: Some(at * inwards), tick: self.tick - 1 })
            }
            Some(Call::Mine { from }) => {
                self.called = Some(Called { chaser: from, pass_to: None, tick: self.tick - 1 })
            }
            None => {}
        }
        if let Some(look) = &percept.look {
            (self.top_speed, self.energy) =
                (percept.top_speed * book.view.bodies_per_metre, percept.energy);
            action.call = self.think(book, moment, look, percept.felt.is_some());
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
    fn think(
        &mut self,
        book: &Playbook,
        moment: &Moment,
        look: &Look,
        feels_ball: bool,
    ) -> Option<Call> {
        let elapsed = self.tick - self.last_look;
        self.take_in(book, look, feels_ball);
        self.decide(book, *moment, elapsed)
    }

    #[inline(always)]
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

    #[inline(always)]
    fn decide(&mut self, book: &Playbook, moment: Moment, elapsed: u32) -> Option<Call> {
        let reading = Reading::new(self, book, moment);
        if self.is_keeper() {
            let in_his_area = book.ground.pitch.in_penalty_area(-1.0, reading.ball.at);
            self.has_handled =
                in_his_area && (self.has_handled || self.ball.signs.held_by == Some(book.side));
        }
        let duty = reading.duty(self, book, moment);
        self.reflect(book, &reading, elapsed);
        if duty != self.duty {
            (self.duty, self.duty_since, self.tactic, self.on_trial) =
                (duty, self.tick, None, None);
            if duty == Duty::OnTheBall {
                self.dice.fill_bytes(&mut self.whims);
            }
        }
        if !matches!(duty, Duty::Supporting | Duty::Waiting | Duty::Searching) {
            self.run = None;
        }
        if matches!(duty, Duty::Supporting | Duty::Marking) {
            station::review(self, book);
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
            Duty::ClosingDown => closing_down::decide(self, book, &reading),
            Duty::Marking => marking::decide(self, book, &reading),
            Duty::KeepingGoal => keeper::decide(self, book, &reading),
        };
        let profile = &book.players[self.post];
        if self.ball.age(self.tick) > lesser(GLANCE_AFTER, 0.5 * profile.memory)
            && let Some(journey) = self.skill.journey()
        {
            journey.glance(self.body.at, reading.ball.at, profile.corner_of_eye);
        }
        let unclaimed = duty == Duty::OnTheBall && self.standing_call().is_none();
        (unclaimed && reading.race.is_close_among_mates(self.post))
            .then_some(Call::Mine { from: self.post })
    }

    /// The last call, unless the ball has been played since or it is too old to heed.
    pub fn standing_call(&self) -> Option<Called> {
        self.called.filter(|call| {
            self.ball.signs.touched_at <= call.tick && seconds(self.tick - call.tick) < CALL_LASTS
        })
    }

    /// 1 if he believes that his side played the ball last, -1 if the other did, else 0.
    pub fn last_touch(&self, book: &Playbook) -> f32 {
        self.ball.signs.touched_by.map_or(0.0, |by| if by.side == book.side { 1.0 } else { -1.0 })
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
                belief(crowd.after(post.index, since_look), crowd.age(post.index))
            }),
            tactic: self.tactic,
            target: book.view.to_world(self.skill.target().unwrap_or(self.body.at)),
            decision: (self.tactic.is_some() && self.tactic == self.weighing.tactic())
                .then(|| self.weighing.explain(book.view)),
        }
    }
}
