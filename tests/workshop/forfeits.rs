//! Programs on the command line, written for `sh`: those that play, and those that misbehave.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::folder::Folder;

pub const STANDS_STILL: &str = r#"
read -r start; echo '{"protocol": 1}'
while read -r line; do
  case $line in *'"type":"end"'*) echo "$line" > farewell; exit; esac
  tick=${line#*'"tick":'}; echo "{\"tick\": ${tick%%,*}}"
done"#;
const GREETS: &str = r#"read -r start; echo '{"protocol": 1}'; read -r line;"#;

fn start(folder: &Folder, arguments: &str, teams: &[&str]) -> Child {
    let mut command = folder.command(&format!("{arguments} --rules short.yaml"));
    command.args(teams).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The JSON and the standard error of a command that succeeds.
fn finish(child: Child) -> (Value, String) {
    let output = child.wait_with_output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(0), "{errors}");
    (serde_json::from_slice(&output.stdout).unwrap(), errors)
}

#[test]
fn a_program_that_misbehaves_is_named_with_the_cause_and_forfeits() {
    let after_greeting = |script: &str| format!("{GREETS} {script}");
    let deaf = r#"echo '{"protocol": 1}'; exec 0<&-; sleep 60"#;
    let cases = [
        ("no-such-program".to_owned(), "was not found"),
        ("echo oh dear >&2; exit 3".into(), "crashed (exit status: 3): oh dear"),
        (after_greeting("kill -s SEGV $$"), "crashed (signal: 11"),
        (after_greeting("sleep 60 & exit"), "exited before the match was over"),
        (after_greeting("exec >&-; sleep 60"), "closed its output"),
        (after_greeting("sleep 60"), "hung"),
        (deaf.into(), "hung"),
        ("yes".into(), "flooded its output"),
        ("cat /dev/zero".into(), "flooded its output"),
        ("yes >&2".into(), "flooded its standard error"),
        ("printf '\\033[2J\\377\\n'; sleep 60".into(), "sent nonsense, `\\u{1b}[2J\u{fffd}`"),
        ("cat".into(), "unknown field `type`"),
        (r#"echo '{"protocol": 2}'; sleep 60"#.into(), "speaks protocol 2"),
        (after_greeting(r#"echo '{"tick": 7}'; sleep 60"#), "answered for tick 7"),
        (after_greeting(r#"echo '{"tick": 0, "taker": 5}'; sleep 60"#), "named taker 5"),
    ];
    let folder = Folder::new();
    let running = cases.map(|(script, cause)| {
        let team = format!("bot:{script}");
        (start(&folder, "sim --json meridian", &[&team]), team, cause)
    });
    for (child, team, cause) in running {
        let (report, errors) = finish(child);
        let told = report["forfeit"]["cause"].as_str().unwrap_or_else(|| panic!("{team}"));
        assert!(told.starts_with(&format!("`{team}` ")) && told.contains(cause), "{told}");
        assert_eq!(
            (&report["winner"], &report["forfeit"]["side"]),
            (&json!("home"), &json!("away"))
        );
        assert!(errors.contains(told) && errors.lines().count() < 210 && !errors.contains('\x1b'));
    }
}

#[test]
fn competitions_go_on_without_a_program_that_forfeits() {
    let folder = Folder::new();
    folder.write("still.sh", STANDS_STILL);
    let teams = ["meridian", "bot:sh still.sh", "bot:no-such-program"];
    let (league, _) = finish(start(&folder, "league --json", &teams));
    let last = &league["table"][2];
    assert_eq!((&last["name"], &last["lost"]), (&json!("no-such-program"), &json!(4)));
    assert_eq!((&last["goals_for"], &last["goals_against"]), (&json!(0), &json!(12)));
    let results = league["results"].as_array().unwrap();
    assert_eq!(results.iter().filter(|result| result["forfeit"].is_null()).count(), 2);
    assert!(String::from_utf8(folder.read("farewell")).unwrap().contains(r#""score":["#));

    let (cup, _) = finish(start(&folder, "cup --json", &["bot:false", "bot:true", "meridian"]));
    assert_eq!(cup["winner"], "Meridian Athletic");
}

#[test]
fn a_program_is_an_opponent_anywhere_and_has_no_experience() {
    let folder = Folder::new();
    folder.write("short.yaml", "laws: {half: 2}");
    folder.write("still.sh", STANDS_STILL);
    let against = ["--against", "bot:sh still.sh"];
    for command in ["train lions.yaml --matches 2", "compare lions.yaml meridian --matches 2"] {
        let (json, errors) = finish(start(&folder, &format!("{command} --json"), &against));
        assert!(json["against"] == json!(["still.sh"]) && !errors.contains("forfeit"), "{errors}");
    }
    finish(start(&folder, "play --json lions.yaml", &against[1..]));
    let stored = std::fs::read_dir(folder.path("data/experience")).unwrap();
    assert!(stored.flatten().all(|file| !file.file_name().to_string_lossy().contains("still")));

    for (refused, why) in [
        ("train bot:true", "only after --against"),
        ("tune bot:true", "only after --against"),
        ("sim meridian bot:", "names no program"),
        ("sim meridian fira:blue:some.so", "add --rules fira"),
    ] {
        assert!(folder.run(refused, 2)[1].contains(why), "{refused}");
    }
}

#[test]
fn a_library_that_cannot_be_loaded_forfeits() {
    let folder = Folder::new();
    for (library, cause) in [("none.so", "was not found"), ("lions.yaml", "could not be loaded")] {
        let report = folder.json(&format!("sim fira:{library} meridian --rules fira"));
        assert!(report["forfeit"]["cause"].as_str().unwrap().contains(cause), "{report}");
    }
}

/// A grandchild holds a named pipe open, so reading that pipe ends only when it has died.
#[test]
fn no_process_outlives_a_forfeit_or_touchline_itself() {
    for signal in [None, Some("INT"), Some("KILL")] {
        let folder = Folder::new();
        assert!(folder.program("mkfifo").arg("pipe").status().unwrap().success());
        let ending = if signal.is_some() { "sleep 600" } else { "sleep 0.3; echo nonsense" };
        let team = format!(
            "bot:(trap '' INT TERM HUP; echo here; sleep 20; echo alive) > pipe & {ending}"
        );
        let mut touchline = start(&folder, "sim meridian", &[&team]);
        let mut pipe = BufReader::new(std::fs::File::open(folder.path("pipe")).unwrap());
        let mut heard = String::new();
        pipe.read_line(&mut heard).unwrap();
        if let Some(signal) = signal {
            let kill = format!("kill -s {signal} {}", touchline.id());
            assert!(folder.program("sh").args(["-c", &kill]).status().unwrap().success());
        }
        touchline.wait().unwrap();
        pipe.read_to_string(&mut heard).unwrap();
        assert_eq!(heard, "here\n", "{signal:?}");
    }
}
