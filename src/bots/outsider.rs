//! The controller that plays a side by asking a [`Bot`].

use std::io::{self, Write};
use std::sync::Arc;

use super::{
    Bot, End, Fault, FeltBall, LineUp, Seen, SeenBall, SeenPlayer, Senses, Start, Tick, Waiting,
};
use crate::mind::Minds;
use crate::model::{
    Action, Briefing, Command, Controller, Kick, Look, Moment, ON_PITCH, Percept, Phase, Placement,
    Restart, RestartKind, Rules, Scene, Side, State, by_post, degrees_of, seconds,
};

pub type Maker = Arc<dyn Fn() -> Box<dyn Bot> + Send + Sync>;

#[derive(Clone)]
pub struct Outsider {
    make: Maker,
    bot: Started,
    fault: Option<String>,
    /// Asked only where to stand, so that a bot lines up as well as its opponents do.
    minds: Minds,
    seed: u64,
    side: Side,
    rules: Arc<Rules>,
    /// What turns the pitch into the bot's, and back again.
    sign: f32,
    state: State,
}

/// A bot cannot be copied, so a clone makes its own if it is ever played.
struct Started(Option<Box<dyn Bot>>);

impl Clone for Started {
    fn clone(&self) -> Started {
        Started(None)
    }
}

impl Outsider {
    pub fn new(make: Maker, scene: &Scene, side: Side) -> Outsider {
        Outsider {
            make,
            bot: Started(None),
            fault: None,
            minds: Minds::new(scene, side),
            seed: scene.seed,
            side,
            rules: scene.rules.clone(),
            sign: scene.state.attack_sign(side),
            state: scene.state.clone(),
        }
    }

    /// A bot that fails is dropped, and never asked again.
    fn ask<T>(&mut self, question: impl FnOnce(&mut dyn Bot) -> Result<T, Fault>) -> Option<T> {
        if self.fault.is_some() {
            return None;
        }
        let attempt = || {
            let mut bot = self.bot.0.take().map_or_else(|| self.start(), Ok)?;
            let answer = question(&mut *bot)?;
            self.bot.0 = Some(bot);
            Ok(answer)
        };
        attempt().map_err(|fault| self.fail(fault)).ok()
    }

    /// Told here, because the report may wait minutes for its turn behind other matches.
    fn fail(&mut self, fault: Fault) {
        let (side, seed, cause) = (self.side, self.seed, fault.to_string());
        writeln!(io::stderr(), "warning: the {side} side forfeits seed {seed}: {cause}").ok();
        self.fault = Some(cause);
    }

    fn start(&self) -> Result<Box<dyn Bot>, Fault> {
        let mut bot = (self.make)();
        bot.start(&Start { seed: self.seed, side: self.side, rules: &self.rules })?;
        Ok(bot)
    }

    fn score(&self, state: &State) -> [u16; 2] {
        [state.score[self.side], state.score[self.side.other()]]
    }

    fn senses(&self, percept: &Percept) -> Senses {
        let (body, sign) = (percept.body, self.sign);
        Senses {
            at: body.at * sign,
            velocity: body.velocity * sign,
            heading: degrees_of(body.heading * sign),
            spin: body.spin.to_degrees(),
            top_speed: percept.top_speed,
            energy: percept.energy,
            on_his_feet: percept.on_his_feet,
            felt: percept.felt.map(|(ball, signs)| FeltBall {
                at: ball.at * sign,
                velocity: ball.velocity * sign,
                height: ball.height,
                held: signs.held_by.is_some(),
            }),
            look: percept.look.as_ref().map(|look| self.seen(look)),
        }
    }

    fn seen(&self, look: &Look) -> Seen {
        let players = |side: Side| {
            let sightings = &look.players[side];
            let (seen, errors) = (by_post(sightings.seen), by_post(sightings.error));
            std::array::from_fn(|post| {
                let at = sightings.at.get(post) * self.sign;
                let heading = look.headings.map(|all| degrees_of(all[side][post] * self.sign));
                (seen[post] > 0.0).then_some(SeenPlayer { at, error: errors[post], heading })
            })
        };
        let ball = look.ball.map(|ball| SeenBall {
            at: ball.at * self.sign,
            height: ball.height,
            error: ball.error,
            held: ball.signs.held_by.is_some(),
        });
        Seen { ball, mates: players(self.side), opponents: players(self.side.other()) }
    }

    fn on_the_pitch(&self, command: Command) -> Command {
        match command {
            Command::Turn(heading) => Command::Turn(heading * self.sign),
            Command::Kick(kick) => {
                Command::Kick(Kick { direction: kick.direction * self.sign, ..kick })
            }
            Command::Catch(dive) => Command::Catch(dive.map(|dive| dive * self.sign)),
            Command::Stay | Command::Dash(_) | Command::Wheels(_) => command,
        }
    }
}

impl Controller for Outsider {
    fn brief(&mut self, briefing: &Briefing) {
        self.sign = briefing.attack_sign;
        self.minds.brief(briefing);
    }

    fn line_up(&mut self, restart: Restart) -> Placement {
        let (usual, sign) = (self.minds.line_up(restart), self.sign);
        let question = LineUp {
            tick: self.state.now(),
            kind: restart.kind,
            ours: restart.side == self.side && restart.kind != RestartKind::FreeBall,
            at: restart.at * sign,
            spots: usual.spots.map(|spot| spot * sign),
            taker: usual.taker,
        };
        match self.ask(|bot| bot.line_up(&question)) {
            Some(wish) => Placement { spots: wish.spots.map(|spot| spot * sign), ..wish },
            None => usual,
        }
    }

    fn act(
        &mut self,
        moment: Moment,
        percepts: &[Percept; ON_PITCH],
        actions: &mut [Action; ON_PITCH],
    ) {
        let restart = match moment.phase {
            Phase::Ready(Restart { kind, at, .. }) => {
                Some(Waiting { kind, at: at * self.sign, taker: moment.taker })
            }
            _ => None,
        };
        let tick = Tick {
            tick: moment.tick,
            clock: seconds(self.state.clock),
            period: self.state.period.number(),
            score: self.score(&self.state),
            turned: self.sign < 0.0,
            restart,
            players: percepts.each_ref().map(|percept| self.senses(percept)),
        };
        let commands = self.ask(|bot| bot.act(&tick)).unwrap_or_default();
        for (action, command) in actions.iter_mut().zip(commands) {
            action.command = command.map(|command| self.on_the_pitch(command));
        }
    }

    fn read_scoreboard(&mut self, state: &State) {
        self.state = state.clone();
    }

    fn fault(&self) -> Option<String> {
        self.fault.clone()
    }

    fn hear_full_time(&mut self, state: &State) {
        if let Some(mut bot) = self.bot.0.take() {
            let won = state.leader().map(|winner| winner == self.side);
            bot.finish(&End { score: self.score(state), won });
        }
    }
}
