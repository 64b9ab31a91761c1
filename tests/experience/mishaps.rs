//! Nothing that has been saved is lost, whatever befalls the process or the file.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::folder::{Folder, STORED, TRAIN};

/// Matches so short that much of the time goes into saving. Returns once the first save is made.
fn start_saving(folder: &Folder, matches: u32) -> Child {
    folder.write("blink.yaml", "laws: {half: 1}");
    let arguments = format!("train lions.yaml --rules blink.yaml --json --matches {matches}");
    let mut command = folder.command(&arguments);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

fn wait_for_more_than(matches: u64, folder: &Folder, child: &mut Child) {
    while folder.matches() <= matches {
        assert!(child.try_wait().unwrap().is_none());
    }
}

#[test]
fn a_kill_at_any_moment_leaves_all_that_was_saved() {
    let folder = Folder::trained();
    for delay in 0..20 {
        let (before, mut child) = (folder.matches(), start_saving(&folder, 1_000_000));
        wait_for_more_than(before, &folder, &mut child);
        let saved = folder.matches();
        std::thread::sleep(Duration::from_micros(700 * delay));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(folder.matches() >= saved);
    }
}

#[test]
fn copies_that_run_at_once_all_count() {
    let folder = Folder::new();
    for mut child in [(); 3].map(|()| start_saving(&folder, 80)) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(folder.matches(), 240);
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_what_was_learned_and_says_how_much() {
    let folder = Folder::new();
    let mut child = start_saving(&folder, 1_000_000);
    wait_for_more_than(0, &folder, &mut child);
    folder.program("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && summary["stopped"] == true);
    assert_eq!(summary["matches"], folder.matches());
}

/// A limit on the size of files fails a write part of the way through, as a full disk does.
#[test]
#[cfg(unix)]
fn a_write_that_runs_out_of_room_changes_nothing_and_says_so() {
    let folder = Folder::trained();
    let stored = folder.read(STORED);
    let play = "play lions.yaml meridian --rules short.yaml";
    for (arguments, code) in [(TRAIN, 1), (play, 0), ("experience reset lions.yaml", 1)] {
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {arguments}");
        let binary = env!("CARGO_BIN_EXE_touchline");
        let output = folder.program("sh").args(["-c", &script, binary]).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains("cannot be written, and is as it was"), "{message}");
        assert_eq!(output.status.code(), Some(code));
        assert!(folder.read(STORED) == stored);
    }
}

#[test]
fn a_cut_garbled_or_newer_file_is_reported_and_kept_and_its_spare_restores_everything() {
    let folder = Folder::trained();
    let sound = String::from_utf8(folder.read(STORED)).unwrap();
    let cases = [
        (Vec::new(), "cut short"),
        (sound.as_bytes()[..sound.len() / 2].to_vec(), "is damaged"),
        (sound.bytes().map(|byte| byte ^ 0xa5).collect(), "is damaged"),
        (sound.replacen("\"table\"", "\"tabel\"", 1).into(), "unknown field"),
        (sound.replacen("\"form\":[[", "\"form\":[[-", 1).into(), "out of range"),
        (sound.replace("\"version\":1", "\"version\":2").into(), "newer Touchline"),
    ];
    for (bytes, cause) in cases {
        folder.write(STORED, &bytes);
        let [_, message] = folder.run(TRAIN, 2);
        assert!(message.contains(cause) && message.contains("fix: "), "{message}");
        let [_, message] = folder.run("play lions.yaml meridian --rules short.yaml", 0);
        assert!(message.contains(cause) && message.contains("is not saved"), "{message}");
        assert!(folder.read(STORED) == bytes);

        let [_, message] = folder.run("experience repair lions.yaml", 0);
        assert!(folder.read(message.trim_end().rsplit(' ').next().unwrap()) == bytes);
        assert!(folder.read(STORED) == sound.as_bytes());
    }
}

#[test]
fn names_from_another_release_are_reported_and_survive_a_save() {
    let folder = Folder::new();
    let sample = include_str!("../data/experience-1.json");
    folder.write("odd.json", sample.replace("lob", "rabona").replace("free_near", "upside_down"));
    let [_, message] = folder.run(&format!("{TRAIN} --matches 2 --out odd.json"), 0);
    assert!(message.contains("`rabona`, `upside_down_goal` is kept"), "{message}");
    let saved = String::from_utf8(folder.read("odd.json")).unwrap();
    assert!(saved.contains(r#""rabona":[2.0,6.0,-0.2,0.02,-0.05]"#));
    assert!(saved.contains(r#""upside_down_goal":{"far_post_shot":[9.5,7.25,0.3,0.4,0.0]}"#));
}

#[test]
fn the_spare_of_a_deleted_file_is_set_aside_and_can_be_imported() {
    let folder = Folder::trained();
    let saved = folder.read(STORED);
    std::fs::remove_file(folder.path(STORED)).unwrap();
    folder.run(&format!("{TRAIN} --matches 1"), 0);
    assert_eq!(folder.matches(), 1);
    let entries =
        |path| std::fs::read_dir(path).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files = entries(folder.path("data/experience")).flat_map(entries);
    let aside = files.find(|file| std::fs::read(file).is_ok_and(|bytes| bytes == saved)).unwrap();
    let relative = aside.strip_prefix(folder.path("")).unwrap();
    folder.run(&format!("experience import lions.yaml {}", relative.display()), 0);
    assert_eq!(folder.matches(), 4);
}
