//! Process groups, and pipes that are polled.

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

pub const NOWHERE: &std::ffi::CStr = c"/dev/null";

/// It is told the group, and its input ends when this process does, however that comes about.
const WARDEN: &str =
    r#"read -r group && { read -r _; kill -s KILL -- "-$group"; }; [ -z "$1" ] || rm -rf -- "$1""#;

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(line);
    command
}

/// A process group. A killed process cannot clear up, so a warden outside both stands by to do it.
pub struct Family {
    pub child: Box<dyn ChildWrapper>,
    warden: Warden,
    has_ended: bool,
}

struct Warden(Child);

impl Family {
    pub fn start(command: Command, folder: Option<&Path>) -> io::Result<Family> {
        let mut warden = shell(WARDEN);
        warden.arg("touchline-warden").args(folder).process_group(0);
        warden.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let warden = Warden(warden.spawn()?);
        let child = CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()?;
        let family = Family { child, warden, has_ended: false };
        let mut orders = family.warden.0.stdin.as_ref().expect("it is piped");
        orders.write_all(format!("{}\n", family.child.id()).as_bytes())?;
        Ok(family)
    }

    /// Of the process that was started, whatever its children are doing.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn end(&mut self) {
        // Once the group is empty, its number may be given to another.
        if !std::mem::replace(&mut self.has_ended, true) {
            self.child.start_kill().ok();
            // In case it has left its own group.
            self.child.inner_mut().start_kill().ok();
            self.child.wait().ok();
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Input(ChildStdin);

impl Input {
    pub fn new(pipe: ChildStdin) -> io::Result<Input> {
        rustix::io::ioctl_fionbio(&pipe, true)?;
        Ok(Input(pipe))
    }

    /// Fails with `WouldBlock` if the pipe is full.
    pub fn write_within(&mut self, bytes: &[u8], limit: Duration) -> io::Result<usize> {
        self.0.write(bytes).inspect_err(|_| drop(wait_for(&self.0, PollFlags::OUT, limit)))
    }
}

pub struct Output(ChildStdout);

impl Output {
    pub fn new(pipe: ChildStdout) -> io::Result<Output> {
        Ok(Output(pipe))
    }

    /// Adds to `bytes`, or fails with `WouldBlock` if nothing comes.
    pub fn read_within(&mut self, bytes: &mut Vec<u8>, limit: Duration) -> io::Result<usize> {
        wait_for(&self.0, PollFlags::IN, limit)?;
        bytes.reserve(8192);
        Ok(rustix::io::read(&self.0, spare_capacity(bytes))?)
    }
}

fn wait_for(pipe: &impl AsFd, readiness: PollFlags, limit: Duration) -> io::Result<()> {
    let limit = Timespec::try_from(limit).map_err(io::Error::other)?;
    match poll(&mut [PollFd::new(pipe, readiness)], Some(&limit))? {
        0 => Err(io::ErrorKind::WouldBlock.into()),
        _ => Ok(()),
    }
}
