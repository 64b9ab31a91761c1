//! `fira:LIBRARY`: a SimuroSot strategy. This side turns ticks into its cycles, and [`host`] runs
//! it in a process of its own.

mod environment;
pub mod host;

use std::path::{Path, PathBuf};
use std::process::Command as Invocation;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::process::{Dossier, Process, Trouble};
use super::{Bot, End, Fault, LineUp, Seen, SeenPlayer, Start, Tick};
use crate::model::{Command, KEEPER, ON_PITCH, Period, Placement, RestartKind, Vec2, Wheels, vec2};
use crate::replay::rlg::Colour;

/// The subcommand of `touchline` that calls [`host::serve`].
pub const HOST_COMMAND: &str = "host-strategy";

/// From the centre spot to a corner, and that corner as a strategy knows it, in inches.
const HALF_TABLE: Vec2 = vec2(110.0 / 2.54, 90.0 / 2.54);
const CORNER: Vec2 = vec2(6.8118, 6.3730);
/// The robots that the stock strategy, from which most others grew, sends to the ball.
const KICKS_OFF: usize = 2;
const STRIKER: usize = 4;

/// One cycle, in a strategy's own terms. A pose is x, y and rotation.
#[derive(Serialize, Deserialize)]
struct Cycle {
    home: [[f32; 3]; ON_PITCH],
    opponents: [[f32; 3]; ON_PITCH],
    ball: Vec2,
    game_state: u8,
    whose_ball: u8,
    /// Whether everything has just been put in place.
    is_restart: bool,
}

/// Left and right wheel values, or why the library cannot be played.
type Reply = Result<[[f32; 2]; ON_PITCH], String>;

pub(super) struct Strategy {
    host: PathBuf,
    library: PathBuf,
    only_colour: Option<Colour>,
    dossier: Arc<Dossier>,
    half_pitch: Vec2,
    running: Option<(Colour, Process)>,
    restart: Option<LineUp>,
    is_restart: bool,
}

impl Strategy {
    pub fn new(
        host: &Path,
        library: &Path,
        only_colour: Option<Colour>,
        dossier: Arc<Dossier>,
    ) -> Strategy {
        Strategy {
            host: host.to_owned(),
            library: library.to_owned(),
            only_colour,
            dossier,
            half_pitch: Vec2::ONE,
            running: None,
            restart: None,
            is_restart: true,
        }
    }

    /// Ends change at every kick of a shoot-out, but colours do not.
    fn colour(&self, tick: &Tick) -> Colour {
        let of_its_end = if tick.turned { Colour::Blue } else { Colour::Yellow };
        let kept = self.running.as_ref().filter(|_| tick.period == Period::ShootOut.number());
        self.only_colour.or(kept.map(|(colour, _)| *colour)).unwrap_or(of_its_end)
    }

    fn launch(&self) -> Result<Process, Fault> {
        let unstartable = |error| self.dossier.blame(Trouble::Unstartable(error));
        let folder = tempfile::tempdir().map_err(unstartable)?;
        let mut invocation = Invocation::new(&self.host);
        invocation.arg(HOST_COMMAND).arg(std::path::absolute(&self.library).map_err(unstartable)?);
        Process::start(invocation, Some(folder), self.dossier.clone())
    }

    /// `None` unless everything is in sight.
    fn cycle(&self, seen: Seen, colour: Colour) -> Option<Cycle> {
        // Turned, and not mirrored, so that a left wheel stays on the left.
        let (sign, turn) = if colour == Colour::Blue { (-1.0, 180.0_f32) } else { (1.0, 0.0) };
        let inches = |at: Vec2| (at * sign / self.half_pitch + 1.0) * HALF_TABLE + CORNER;
        let poses = |players: [Option<SeenPlayer>; ON_PITCH]| {
            let mut poses = [[0.0; 3]; ON_PITCH];
            for (pose, player) in poses.iter_mut().zip(players) {
                let (at, heading) = (inches(player?.at), player?.heading?);
                *pose = [at.x, at.y, heading - turn.copysign(heading)];
            }
            Some(poses)
        };
        let (game_state, whose_ball) = self.restart.map_or((0, 0), |restart| {
            let whose = if restart.ours { colour } else { colour.other() } as u8;
            match restart.kind {
                RestartKind::FreeBall => (1, 0),
                RestartKind::KickOff => (2, whose),
                RestartKind::Penalty | RestartKind::ShootOutKick => (3, whose),
                RestartKind::FreeKick => (4, whose),
                RestartKind::GoalKick => (5, whose),
            }
        });
        Some(Cycle {
            home: poses(seen.mates)?,
            opponents: poses(seen.opponents)?,
            ball: inches(seen.ball?.at),
            game_state,
            whose_ball,
            is_restart: self.is_restart,
        })
    }

    fn dismiss(&mut self) {
        if let Some((_, process)) = self.running.take() {
            process.dismiss();
        }
    }
}

impl Bot for Strategy {
    fn start(&mut self, start: &Start) -> Result<(), Fault> {
        self.half_pitch = start.rules.pitch.half();
        Ok(())
    }

    fn line_up(&mut self, restart: &LineUp) -> Result<Placement, Fault> {
        (self.restart, self.is_restart) = (Some(*restart), true);
        let taker = if restart.kind == RestartKind::KickOff { KICKS_OFF } else { STRIKER };
        let mut spots = restart.spots;
        if restart.taker != KEEPER && (restart.ours || restart.kind == RestartKind::FreeBall) {
            spots.swap(restart.taker, taker);
        }
        Ok(Placement { spots, taker })
    }

    fn act(&mut self, tick: &Tick) -> Result<[Option<Command>; ON_PITCH], Fault> {
        let colour = self.colour(tick);
        let cycle = tick.players[0].look.and_then(|seen| self.cycle(seen, colour));
        let blind = || Trouble::Refused("needs rules in which robots see everything".to_owned());
        let cycle = cycle.ok_or_else(|| self.dossier.blame(blind()))?;
        // It may have worked out its colour once and for all, so a new colour needs a new process.
        let process = match &mut self.running {
            Some((playing, process)) if *playing == colour => process,
            _ => {
                self.dismiss();
                &mut self.running.insert((colour, self.launch()?)).1
            }
        };
        self.is_restart = false;
        let reply: Reply = process.ask(&cycle)?;
        let wheels = reply.map_err(|why| self.dossier.blame(Trouble::Refused(why)))?;
        Ok(wheels.map(|[left, right]| Some(Command::Wheels(Wheels { left, right }))))
    }

    fn finish(&mut self, _: &End) {
        self.dismiss();
    }
}
