//! Job objects, and pipes that cannot be polled, so that each has a thread.

use std::io::{self, Read, Write};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

pub const NOWHERE: &std::ffi::CStr = c"NUL";

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

/// A job, which Windows itself ends when this process does.
pub struct Family {
    pub child: Box<dyn ChildWrapper>,
}

impl Family {
    pub fn start(command: Command, _folder: Option<&Path>) -> io::Result<Family> {
        Ok(Family { child: CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()? })
    }

    /// Of the process that was started, whatever its children are doing.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }

    pub fn end(&mut self) {
        self.child.kill().ok();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

pub struct Input(SyncSender<Vec<u8>>);

impl Input {
    pub fn new(mut pipe: ChildStdin) -> io::Result<Input> {
        let (sender, lines) = mpsc::sync_channel::<Vec<u8>>(2);
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| pipe.write_all(&line)))?;
        Ok(Input(sender))
    }

    /// Fails with `WouldBlock` if the pipe is full.
    pub fn write_within(&mut self, bytes: &[u8], limit: Duration) -> io::Result<usize> {
        match self.0.try_send(bytes.to_vec()) {
            Ok(()) => Ok(bytes.len()),
            Err(TrySendError::Disconnected(_)) => Err(io::ErrorKind::BrokenPipe.into()),
            Err(TrySendError::Full(_)) => {
                thread::sleep(limit);
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
    }
}

pub struct Output(Receiver<Vec<u8>>);

impl Output {
    pub fn new(mut pipe: ChildStdout) -> io::Result<Output> {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = pipe.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        })?;
        Ok(Output(chunks))
    }

    /// Adds to `bytes`, or fails with `WouldBlock` if nothing comes.
    pub fn read_within(&mut self, bytes: &mut Vec<u8>, limit: Duration) -> io::Result<usize> {
        match self.0.recv_timeout(limit) {
            Ok(chunk) => bytes.write(&chunk),
            Err(RecvTimeoutError::Timeout) => Err(io::ErrorKind::WouldBlock.into()),
            Err(RecvTimeoutError::Disconnected) => Ok(0),
        }
    }
}
