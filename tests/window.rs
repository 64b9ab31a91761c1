//! The real binary in a real window, worked by clicks. Needs `Xvfb` and `xdotool`:
//!
//!     cargo test --test window -- --ignored
#![cfg(all(feature = "window", target_os = "linux"))]

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use touchline::formats;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(300);

/// Ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The game on a display of its own. `src/app/probe.rs` says how it tells what is on the screen.
struct Window {
    game: Process,
    _server: Process,
    display: String,
    folder: PathBuf,
}

impl Window {
    fn open() -> Window {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("window");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();

        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]);
        let mut server =
            Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb must be installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        let mut game = Command::new(env!("CARGO_BIN_EXE_touchline"));
        game.current_dir(&folder).env("DISPLAY", &display).env("TOUCHLINE_HOME", &folder);
        game.env("TOUCHLINE_PROBE", folder.join("probe"));
        game.stderr(fs::File::create(folder.join("stderr")).unwrap());
        Window { game: Process(game.spawn().unwrap()), _server: server, display, folder }
    }

    /// Waits until the probe has a line called `name` whose value passes, and returns the value.
    fn wait_for(&mut self, name: &str, passes: impl Fn(&str) -> bool) -> String {
        let began = Instant::now();
        loop {
            let probe = fs::read_to_string(self.folder.join("probe")).unwrap_or_default();
            let lines: BTreeMap<_, _> =
                probe.lines().filter_map(|line| line.split_once('\t')).collect();
            if let Some(value) = lines.get(name).filter(|value| passes(value)) {
                return (*value).to_owned();
            }
            assert!(self.game.0.try_wait().unwrap().is_none(), "the game ended: {}", self.stderr());
            assert!(began.elapsed() < PATIENCE, "gave up on {name:?}. The window shows:\n{probe}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    fn expect(&mut self, name: &str, value: &str) {
        self.wait_for(name, |found| found == value);
    }

    /// Returns once the game has drawn a frame after the click, so that no two share a frame.
    fn click(&mut self, target: &str) {
        let place = self.wait_for(target, |_| true);
        let clicks = self.wait_for("clicks", |_| true);
        let mut xdotool = Command::new("xdotool");
        xdotool
            .env("DISPLAY", &self.display)
            .arg("mousemove")
            .args(place.split(' '))
            .args(["click", "1"]);
        assert!(xdotool.status().expect("xdotool must be installed").success());
        self.wait_for("clicks", |now| now != clicks);
    }

    fn stderr(&self) -> String {
        fs::read_to_string(self.folder.join("stderr")).unwrap()
    }

    /// The numbers of the players in the engine's latest frame.
    fn on_pitch(&mut self) -> Vec<u8> {
        self.wait_for("on-pitch", |_| true)
            .split(' ')
            .map(|number| number.parse().unwrap())
            .collect()
    }

    fn ask_to_substitute(&mut self, off: u8, on: u8) {
        self.click(&format!("Player {off}"));
        self.click(&format!("Bring on {on}"));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_coach_kicks_off_makes_substitutions_and_reads_the_report() {
    let mut window = Window::open();
    let club = window.wait_for("club", |_| true);
    let team = formats::bundled_teams().into_iter().find(|team| team.name == club).unwrap();
    window.click("Kick off");
    window.wait_for("clock", |clock| clock != "0");

    let mut line_up = window.on_pitch();
    let mut numbers = team.players.iter().map(|player| player.number);
    let mut spare = numbers.find(|number| !line_up.contains(number)).unwrap();
    let allowed = formats::arena().laws.substitutions;
    for used in 1..=allowed {
        window.ask_to_substitute(line_up[4], spare);
        window.expect("substitutions", &used.to_string());
        std::mem::swap(&mut line_up[4], &mut spare);
        assert_eq!(window.on_pitch(), line_up);
        if used == 1 {
            window.click("Pause");
        }
    }

    window.ask_to_substitute(line_up[4], spare);
    window.wait_for("notice 0", |reason| reason.contains("substitutions have been used"));
    assert_eq!(window.on_pitch(), line_up);

    window.click("Play");
    window.click("16×");
    window.click("Second half");
    window.expect("screen", "report");
    window.click("New match");
    window.expect("screen", "setup");
    assert!(!window.stderr().contains("ALSA"), "{}", window.stderr());
}
