//! The process in which a strategy runs, and which its bugs take down with it.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use libloading::Library;

use super::environment::Environment;
use super::{Cycle, Reply};
use crate::bots::process::NOWHERE;

type Entry = unsafe extern "C-unwind" fn(*mut Environment);

/// Answers the cycles on standard input until it ends. It takes over both standard streams.
pub fn serve(library: &Path) -> io::Result<()> {
    let (input, mut output) = take_standard_streams()?;
    let mut cycles = BufReader::new(input)
        .lines()
        .map(|line| -> io::Result<Cycle> { Ok(serde_json::from_str(&line?)?) });
    let mut reply =
        |reply: Reply| output.write_all((serde_json::to_string(&reply)? + "\n").as_bytes());
    let Some(mut previous) = cycles.next().transpose()? else { return Ok(()) };
    let [create, strategy, destroy] = match load(library) {
        Ok(entries) => entries,
        Err(why) => return reply(Err(why)),
    };

    // A strategy may keep this pointer, so it is never freed, and every access goes through it.
    let environment: *mut Environment = Box::into_raw(Box::default());
    // SAFETY: the pointer is valid, and no reference from it outlives a statement. The library's
    // code is the user's to vouch for, and can harm the memory of no process but this.
    unsafe {
        (*environment).show(&previous, &previous);
        create(environment);
        let mut play = |cycle: &Cycle, previous: &Cycle| {
            (*environment).show(cycle, previous);
            strategy(environment);
            reply(Ok((*environment).wheels()))
        };
        play(&previous, &previous)?;
        for cycle in cycles {
            let cycle = cycle?;
            play(&cycle, &previous)?;
            previous = cycle;
        }
        destroy(environment);
    }
    Ok(())
}

fn load(path: &Path) -> Result<[Entry; 3], String> {
    if !path.exists() {
        return Err(format!("was not found: there is no {}", path.display()));
    }
    let unloadable = |error: libloading::Error| {
        format!("could not be loaded as a library: {}", error.source().unwrap_or(&error))
    };
    // SAFETY: as in `serve`. It is never unloaded, so its functions stay valid.
    let library: &Library = Box::leak(Box::new(unsafe { Library::new(path) }.map_err(unloadable)?));
    let entry = |name: &str| {
        // SAFETY: this is the type that the league gives all three.
        let found = unsafe { library.get::<Entry>(name.as_bytes()) };
        found.map(|entry| *entry).map_err(|_| format!("does not export `{name}` with C linkage"))
    };
    let entries = [entry("Create")?, entry("Strategy")?, entry("Destroy")?];
    #[cfg(unix)]
    attach(library);
    Ok(entries)
}

/// Calls `DllMain`, as Windows does on loading a library.
#[cfg(unix)]
fn attach(library: &Library) {
    use std::ffi::{c_int, c_void};

    type DllMain = unsafe extern "C-unwind" fn(*mut c_void, u32, *mut c_void) -> c_int;
    const DLL_PROCESS_ATTACH: u32 = 1;
    // SAFETY: this is its type in the stand-in for `windows.h`, which gives it this plain name.
    unsafe {
        if let Ok(dll_main) = library.get::<DllMain>(b"DllMain") {
            dll_main(std::ptr::null_mut(), DLL_PROCESS_ATTACH, std::ptr::null_mut());
        }
    }
}

/// Leaves the null device in their place, so that a strategy's prints cannot pass for replies.
fn take_standard_streams() -> io::Result<(File, File)> {
    #[cfg(unix)]
    let copies = {
        use std::os::fd::AsFd;
        (io::stdin().as_fd().try_clone_to_owned()?, io::stdout().as_fd().try_clone_to_owned()?)
    };
    #[cfg(windows)]
    let copies = {
        use std::os::windows::io::AsHandle;
        let input = io::stdin().as_handle().try_clone_to_owned()?;
        (input, io::stdout().as_handle().try_clone_to_owned()?)
    };
    // SAFETY: the path is a C string, and both descriptors stay open for whoever else uses them.
    let is_done = unsafe {
        let nowhere = libc::open(NOWHERE.as_ptr(), libc::O_RDWR);
        nowhere >= 0 && libc::dup2(nowhere, 0) >= 0 && libc::dup2(nowhere, 1) >= 0
    };
    if is_done { Ok((copies.0.into(), copies.1.into())) } else { Err(io::Error::last_os_error()) }
}
