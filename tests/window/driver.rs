//! The real binary on a display of its own, worked by `xdotool`.
//!
//! `src/app/probe.rs` says how the game tells what is on the screen.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Window {
    game: Option<Process>,
    _server: Process,
    display: String,
    /// The game's data folder, and where it runs.
    pub folder: PathBuf,
    /// A sleeping game is then left to wake by itself.
    pub keeps_hands_off: bool,
}

impl Window {
    /// An empty display and an empty data folder.
    pub fn new(name: &str, (width, height): (u32, u32)) -> Window {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();

        let mut server = Command::new("Xvfb");
        let screen = format!("{width}x{height}x24");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", &screen]);
        let mut server =
            Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb must be installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Window {
            game: None,
            _server: server,
            display: format!(":{}", number.trim()),
            folder,
            keeps_hands_off: false,
        }
    }

    /// Kills the game if it is running, and starts it afresh. Returns its process id.
    pub fn start(&mut self, arguments: &[&str]) -> u32 {
        self.game = None;
        let _ = fs::remove_file(self.folder.join("probe"));
        let mut game = Command::new(env!("CARGO_BIN_EXE_touchline"));
        game.args(arguments).current_dir(&self.folder).env("DISPLAY", &self.display);
        game.env("TOUCHLINE_HOME", &self.folder).env("TOUCHLINE_PROBE", self.folder.join("probe"));
        game.stderr(fs::File::create(self.folder.join("stderr")).unwrap());
        let id = self.game.insert(Process(game.spawn().unwrap())).0.id();
        self.read("screen");
        let size = self.xdotool("getdisplaygeometry");
        self.xdotool(&format!(
            "search --name Touchline windowmove 0 0 windowsize {size} windowfocus"
        ));
        self.expect("size", size.trim());
        id
    }

    /// Everything that the probe said of one frame, once that passes.
    pub fn wait_until(
        &mut self,
        wanted: &str,
        passes: impl Fn(&BTreeMap<String, String>) -> bool,
    ) -> BTreeMap<String, String> {
        let began = Instant::now();
        loop {
            let probe = fs::read_to_string(self.folder.join("probe")).unwrap_or_default();
            let pairs = probe.lines().filter_map(|line| line.split_once('\t'));
            let lines: BTreeMap<_, _> =
                pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
            if passes(&lines) {
                return lines;
            }
            let has_ended = self.game.as_mut().unwrap().0.try_wait().unwrap().is_some();
            assert!(!has_ended, "the game ended: {}", self.stderr());
            assert!(
                began.elapsed() < PATIENCE,
                "gave up on {wanted:?}. The window shows:\n{probe}"
            );
            // A click that lands just as the game falls asleep waits for one more event.
            if !self.keeps_hands_off
                && lines.get("asleep").is_some_and(|is_asleep| is_asleep == "true")
            {
                self.xdotool("key shift");
            }
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    /// Waits until the probe has a line called `name` whose value passes, and returns the value.
    pub fn wait_for(&mut self, name: &str, passes: impl Fn(&str) -> bool) -> String {
        self.wait_until(name, |lines| lines.get(name).is_some_and(|value| passes(value)))[name]
            .clone()
    }

    pub fn read(&mut self, name: &str) -> String {
        self.wait_for(name, |_| true)
    }

    pub fn expect(&mut self, name: &str, value: &str) {
        self.wait_for(name, |found| found == value);
    }

    pub fn click(&mut self, target: &str) {
        let place = self.read(target);
        self.act(&format!("mousemove {place} click 1"));
    }

    pub fn press(&mut self, key: &str) {
        self.act(&format!("key {key}"));
    }

    /// Returns once the game has drawn a frame after it, so that no two actions share a frame.
    pub fn act(&mut self, action: &str) {
        let inputs = self.read("clicks");
        self.xdotool(action);
        self.wait_for("clicks", |now| now != inputs);
    }

    pub fn xdotool(&self, words: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.env("DISPLAY", &self.display).args(words.split_whitespace());
        let output = xdotool.output().expect("xdotool must be installed");
        assert!(output.status.success(), "xdotool {words}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.folder.join("stderr")).unwrap()
    }
}
