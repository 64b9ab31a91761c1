//! `bot:COMMAND`: a program in any language, which reads and writes a line of JSON at a time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::process::{Dossier, Process, Trouble, shell};
use super::{Bot, End, Fault, LineUp, Start, Tick};
use crate::model::{
    Command, Intent, Kick, ON_PITCH, PassStyle, Placement, Vec2, Wheels, heading_from_degrees,
};

/// It goes up only with a change that would break a program. New keys and messages do not.
const PROTOCOL: u32 = 1;

pub struct JsonLines {
    command: String,
    dossier: Arc<Dossier>,
    process: Option<Process>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message<'a> {
    Start {
        protocol: u32,
        #[serde(flatten)]
        start: &'a Start<'a>,
    },
    LineUp(&'a LineUp),
    Tick(&'a Tick),
    End(&'a End),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `protocol`")]
struct Greeting {
    protocol: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `tick`")]
struct Wishes {
    tick: u32,
    spots: Option<[Vec2; ON_PITCH]>,
    taker: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `tick` and `commands`")]
struct Commands {
    tick: u32,
    #[serde(default)]
    commands: [Option<Written>; ON_PITCH],
}

/// A command as a program writes it, with its angles in degrees.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum Written {
    Stay,
    Turn(f64),
    Dash(f32),
    Kick {
        power: f32,
        angle: f64,
        #[serde(default)]
        lift: f32,
        #[serde(default)]
        intent: Purpose,
    },
    Catch(Option<f64>),
    Wheels([f32; 2]),
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Purpose {
    #[default]
    Touch,
    Shot,
    Tackle,
    Clearance,
    Pass(usize),
}

impl From<Written> for Command {
    fn from(written: Written) -> Command {
        let towards = |degrees: f64| heading_from_degrees((degrees % 360.0) as f32);
        match written {
            Written::Stay => Command::Stay,
            Written::Turn(angle) => Command::Turn(towards(angle)),
            Written::Dash(speed) => Command::Dash(speed),
            Written::Kick { power, angle, lift, intent } => {
                let intent = match intent {
                    Purpose::Touch => Intent::Touch,
                    Purpose::Shot => Intent::Shot,
                    Purpose::Tackle => Intent::Tackle,
                    Purpose::Clearance => Intent::Clearance,
                    Purpose::Pass(to) if lift > 0.0 => Intent::Pass { to, style: PassStyle::Lob },
                    Purpose::Pass(to) => Intent::Pass { to, style: PassStyle::ToFeet },
                };
                Command::Kick(Kick { power, direction: towards(angle), lift, intent })
            }
            Written::Catch(dive) => Command::Catch(dive.map(towards)),
            Written::Wheels([left, right]) => Command::Wheels(Wheels { left, right }),
        }
    }
}

impl JsonLines {
    pub fn new(command: &str, dossier: Arc<Dossier>) -> JsonLines {
        JsonLines { command: command.to_owned(), dossier, process: None }
    }

    fn process(&mut self) -> &mut Process {
        self.process.as_mut().expect("a bot is started first")
    }

    fn refuse(&self, why: String) -> Fault {
        self.dossier.blame(Trouble::Refused(why))
    }

    /// Output that runs ahead of the questions would otherwise pass for answers.
    fn check_tick(&self, answered: u32, asked: u32) -> Result<(), Fault> {
        if answered == asked {
            return Ok(());
        }
        Err(self.refuse(format!("answered for tick {answered} when asked about tick {asked}")))
    }
}

impl Bot for JsonLines {
    fn start(&mut self, start: &Start) -> Result<(), Fault> {
        self.process = Some(Process::start(shell(&self.command), None, self.dossier.clone())?);
        match self.process().ask(&Message::Start { protocol: PROTOCOL, start })? {
            Greeting { protocol: PROTOCOL } => Ok(()),
            Greeting { protocol } => Err(self
                .refuse(format!("speaks protocol {protocol}, and this release speaks {PROTOCOL}"))),
        }
    }

    fn line_up(&mut self, restart: &LineUp) -> Result<Placement, Fault> {
        let Wishes { tick, spots, taker } = self.process().ask(&Message::LineUp(restart))?;
        self.check_tick(tick, restart.tick)?;
        match taker.unwrap_or(restart.taker) {
            taker @ 0..ON_PITCH => Ok(Placement { spots: spots.unwrap_or(restart.spots), taker }),
            taker => Err(self.refuse(format!("named taker {taker}, but posts run from 0 to 4"))),
        }
    }

    fn act(&mut self, tick: &Tick) -> Result<[Option<Command>; ON_PITCH], Fault> {
        let answer: Commands = self.process().ask(&Message::Tick(tick))?;
        self.check_tick(answer.tick, tick.tick)?;
        Ok(answer.commands.map(|command| command.map(Command::from)))
    }

    fn finish(&mut self, end: &End) {
        if let Some(mut process) = self.process.take() {
            process.tell(&Message::End(end));
            process.dismiss();
        }
    }
}
