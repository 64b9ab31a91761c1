//! A folder in which the real binary runs, with a club, short matches and no display.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const TRAIN: &str = "train lions.yaml --rules short.yaml";
pub const STORED: &str = "data/experience/harbour-lions_9653c747e49ff921.json";

pub fn lions() -> String {
    include_str!("../data/harbour-lions.yaml").replace("learning: false", "")
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        folder.write("lions.yaml", lions());
        folder.write("short.yaml", "laws: {half: 10}");
        folder
    }

    /// The club has four matches behind it.
    pub fn trained() -> Folder {
        let folder = Folder::new();
        folder.run(&format!("{TRAIN} --matches 4"), 0);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("TOUCHLINE_HOME", "data");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_touchline"));
        command.args(arguments.split_whitespace());
        command
    }

    /// Checks the exit code, and returns standard output and standard error.
    pub fn run(&self, arguments: &str, code: i32) -> [String; 2] {
        let output = self.command(arguments).output().unwrap();
        let texts = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        assert_eq!(output.status.code(), Some(code), "{arguments}: {}", texts[1]);
        texts
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json"), 0)[0]).unwrap()
    }

    /// Those of the keeper, who plays in all of them.
    pub fn matches(&self) -> u64 {
        self.json("experience show lions.yaml 1")["matches"].as_u64().unwrap()
    }
}
