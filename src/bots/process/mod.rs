//! Another process, which is asked a line of JSON and answers with one, and is trusted in nothing.
//!
//! A platform's module has the pipes that never block for long, and the `Family` that dies together.

mod dossier;
mod mutterings;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod trouble;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::Fault;
pub use dossier::Dossier;
use mutterings::Mutterings;
use platform::{Family, Input, Output};
pub use platform::{NOWHERE, shell};
pub use trouble::Trouble;

/// A program has time in hand. Waiting for it uses that up, and each answer earns some back.
const TO_START: Duration = Duration::from_secs(8);
const MOST_IN_HAND: Duration = Duration::from_secs(5);
const EARNED: Duration = Duration::from_millis(100);
const TO_EXIT: Duration = Duration::from_secs(1);
/// No wait counts for more, so that stopping the game, or the computer, costs a program nothing.
const SLICE: Duration = Duration::from_millis(50);

const LONGEST_ANSWER: usize = 64 * 1024;
/// More than this behind an answer is a flood, and not a stray print.
const MOST_UNASKED: usize = 2048;
/// Bytes of standard error at first, and for each answer.
const MUTTERING: (u64, u64) = (1 << 20, 4096);

/// Dropping it ends the process and all that it has started.
pub struct Process {
    family: Family,
    input: Option<Input>,
    output: Output,
    mutterings: Mutterings,
    dossier: Arc<Dossier>,
    unread: Vec<u8>,
    in_hand: Duration,
    answers: u64,
    /// After `family`, so that it is removed once nobody writes to it.
    _folder: Option<TempDir>,
}

impl Process {
    /// It runs in `folder`, if there is one.
    pub fn start(
        mut command: Command,
        folder: Option<TempDir>,
        dossier: Arc<Dossier>,
    ) -> Result<Process, Fault> {
        dossier.check()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let attempt = || {
            let mut family = Family::start(command, folder.as_ref().map(TempDir::path))?;
            let child = &mut family.child;
            let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
            let (Some(input), Some(output), Some(errors)) = pipes else {
                unreachable!("all three are piped")
            };
            Ok(Process {
                family,
                input: Some(Input::new(input)?),
                output: Output::new(output)?,
                mutterings: Mutterings::follow(errors, dossier.clone())?,
                dossier: dossier.clone(),
                unread: Vec::new(),
                in_hand: TO_START,
                answers: 0,
                _folder: folder,
            })
        };
        attempt().map_err(|error| dossier.blame(Trouble::Unstartable(error)))
    }

    pub fn ask<A: DeserializeOwned>(&mut self, question: &impl Serialize) -> Result<A, Fault> {
        let answer = self.send(question).and_then(|()| self.receive());
        answer.map_err(|trouble| self.dossier.blame(trouble))
    }

    /// For a message that needs no answer, nor even to arrive.
    pub fn tell(&mut self, message: &impl Serialize) {
        self.in_hand = TO_EXIT;
        self.send(message).ok();
    }

    /// Closes its input, and gives it a moment to save its work.
    pub fn dismiss(mut self) {
        self.input = None;
        self.dossier.commend();
        self.await_exit();
    }

    fn send(&mut self, message: &impl Serialize) -> Result<(), Trouble> {
        let mut line = serde_json::to_vec(message).expect("messages serialise");
        line.push(b'\n');
        let mut unsent = &line[..];
        while let (Some(input), [_, ..]) = (&mut self.input, unsent) {
            let began = Instant::now();
            match input.write_within(unsent, SLICE) {
                Ok(sent) => unsent = &unsent[sent..],
                Err(error) if is_a_wait(&error) => {}
                // What it wrote before it stopped reading, or how it ended, will say more.
                Err(_) => self.input = None,
            }
            self.charge(began, Trouble::Deaf)?;
        }
        Ok(())
    }

    fn receive<A: DeserializeOwned>(&mut self) -> Result<A, Trouble> {
        let had_plenty = self.in_hand > MOST_IN_HAND / 2;
        let end = loop {
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                break end;
            } else if self.unread.len() > LONGEST_ANSWER {
                return Err(Trouble::flood(&self.unread));
            }
            let began = Instant::now();
            match self.output.read_within(&mut self.unread, SLICE) {
                Ok(1..) => {}
                // One of its children may be keeping the pipe open.
                Err(error) if is_a_wait(&error) && self.exit_status().is_none() => {}
                _ => return Err(self.how_it_ended()),
            }
            self.charge(began, if had_plenty { Trouble::Hung } else { Trouble::Slow })?;
        };
        if self.unread.len() > end + MOST_UNASKED {
            return Err(Trouble::flood(&self.unread));
        }
        let line = &self.unread[..end];
        let answer = serde_json::from_slice(line).map_err(|why| Trouble::nonsense(line, &why))?;
        self.unread.drain(..=end);
        self.in_hand = (self.in_hand + EARNED).min(MOST_IN_HAND);
        self.answers += 1;
        Ok(answer)
    }

    fn charge(&mut self, began: Instant, if_out_of_time: Trouble) -> Result<(), Trouble> {
        if self.mutterings.bytes() > MUTTERING.0 + MUTTERING.1 * self.answers {
            return Err(Trouble::FloodOfErrors);
        }
        self.in_hand =
            self.in_hand.checked_sub(began.elapsed().min(SLICE)).ok_or(if_out_of_time)?;
        Ok(())
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.family.exit_status()
    }

    fn await_exit(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        while self.exit_status().is_none() && began.elapsed() < TO_EXIT {
            std::thread::sleep(Duration::from_millis(1));
        }
        let status = self.exit_status();
        self.family.end();
        self.mutterings.hear_out();
        status
    }

    fn how_it_ended(&mut self) -> Trouble {
        match self.await_exit() {
            Some(status) => Trouble::ended(status, &self.mutterings.last_line()),
            None => Trouble::Mute,
        }
    }
}

fn is_a_wait(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)
}
