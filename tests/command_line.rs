//! The real binary, run as a user runs it, in an empty folder with no display.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const LIONS: &str = include_str!("data/harbour-lions.yaml");
const SIM: &str = "sim lions.yaml meridian --rules short.yaml";

struct Folder(TempDir);

struct Outcome {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        folder.write("lions.yaml", LIONS);
        folder.write("short.yaml", "laws: {half: 30}");
        folder
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env("TOUCHLINE_HOME", "data").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run(&self, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Outcome { code: output.status.code(), out, err }
    }

    fn output_of(&self, arguments: &str) -> String {
        let Outcome { code, out, err } = self.run(arguments);
        assert_eq!((code, &*err), (Some(0), ""), "{arguments}");
        out
    }

    fn json_of(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.output_of(&format!("{arguments} --json"))).unwrap()
    }
}

#[test]
fn bad_input_is_explained_and_exits_with_2() {
    let folder = Folder::new();
    folder.write("bad.yaml", &LIONS.replace("pressing: 70", "pressing: 170"));
    folder.write("odd.yaml", "name: Odd\nlaws: {half: -1}");
    let cases = [
        ("check bad.yaml", "bad.yaml:5: `pressing` is `170`, which is out of range"),
        ("sim meridian bad.yaml", "bad.yaml:5:"),
        ("play bad.yaml meridian", "bad.yaml:5:"),
        ("check --rules odd.yaml", "odd.yaml:2:"),
        ("sim meridian meridian --rules nothing", "nothing: cannot be read"),
        ("sim meridian meridien", "did you mean `meridian`?"),
        ("check no/such.yaml", "no/such.yaml: cannot be read"),
        ("check", "name a TEAM"),
        ("sim meridian meridian --matches 0", "--matches"),
        ("sim meridian meridian --matches 2 --seed 18446744073709551615", "last seed"),
        ("sim meridian meridian --matches 2 --trace t.jsonl", "one match"),
    ];
    for (arguments, words) in cases {
        let Outcome { code, out, err } = folder.run(arguments);
        assert_eq!((code, &*out), (Some(2), ""), "{arguments}");
        assert!(err.contains(words), "{arguments}: {err}");
    }
}

#[test]
fn check_goes_on_past_a_bad_team() {
    let Outcome { code, out, err } = Folder::new().run("check first lions.yaml second");
    assert_eq!((code, &*out), (Some(2), "lions.yaml: ok, Harbour Lions with 6 players\n"));
    assert!(err.contains("error: first:") && err.contains("error: second:"), "{err}");
}

#[test]
fn a_checked_team_plays_as_its_file_does() {
    let folder = Folder::new();
    folder.write("copy.json", &folder.json_of("check lions.yaml").to_string());
    assert_eq!(folder.json_of(&SIM.replace("lions.yaml", "copy.json")), folder.json_of(SIM));
}

#[test]
fn an_id_is_looked_up_here_then_in_the_data_folder_then_in_the_binary() {
    let folder = Folder::new();
    let name = || folder.json_of("check meridian")["name"].clone();
    assert_eq!(name(), "Meridian Athletic");
    folder.write("data/teams/meridian.yaml", &LIONS.replace("Harbour", "Data"));
    assert_eq!(name(), "Data Lions");
    folder.write("teams/Meridian.YML", LIONS);
    assert_eq!(name(), "Harbour Lions");

    let teams = folder.json_of("teams");
    let teams = teams.as_array().unwrap();
    let ours = teams.iter().find(|team| team["id"] == "Meridian").unwrap();
    assert_eq!((teams.len(), &ours["hides"][1]), (6, &json!("bundled")));
}

#[test]
fn a_batch_is_its_seeds_played_alone_on_any_number_of_threads() {
    let folder = Folder::new();
    let alone: String =
        (7..12).map(|seed| folder.output_of(&format!("{SIM} --json --seed {seed}"))).collect();
    for threads in [1, 3, 8] {
        let batch = format!("{SIM} --json --seed 7 --matches 5 --threads {threads}");
        assert_eq!(folder.output_of(&batch), alone);
    }
    let wins = alone.matches(r#""winner":"home""#).count();
    let summary = folder.output_of(&format!("{SIM} --seed 7 --matches 5"));
    let row = summary.lines().find(|row| row.starts_with("Matches won")).unwrap();
    assert_eq!(row.split_whitespace().nth(2), Some(&*format!("{}.0%", wins * 20)), "{summary}");
}

#[test]
fn a_knockout_match_has_a_winner() {
    let reports = Folder::new().output_of(&format!("{SIM} --json --knockout --matches 6"));
    assert_eq!(reports.matches(r#""winner":""#).count(), 6);
}

#[test]
fn a_trace_has_every_tick_and_agrees_with_the_report() {
    let folder = Folder::new();
    let report = folder.json_of("sim lions.yaml meridian --trace match.jsonl");
    assert_eq!(report, folder.json_of("sim lions.yaml meridian"));

    let keys =
        |object: &Value| Vec::from_iter(object.as_object().unwrap().keys().cloned()).join(" ");
    let (mut ticks, mut goals) = (0, 0);
    for line in folder.read("match.jsonl").lines() {
        ticks += 1;
        goals += line.matches(r#"{"type":"goal","side":"home","player":"#).count();
        if ticks % 1000 == 0 {
            let tick: Value = serde_json::from_str(line).unwrap();
            assert_eq!(keys(&tick), "tick period phase ball home away events");
            assert_eq!(
                keys(&tick["away"][4]),
                "number at heading wheels energy sees_ball ball_belief"
            );
            assert_eq!((&tick["tick"], &tick["home"][0]["number"]), (&json!(ticks), &json!(1)));
        }
    }
    assert_eq!((&report["ticks"], &report["home"]["goals"]), (&json!(ticks), &json!(goals)));
}

#[test]
fn a_failed_command_leaves_files_as_they_were() {
    let folder = Folder::new();
    folder.write("old.jsonl", "precious");
    assert_eq!(folder.run("sim meridian nobody --trace old.jsonl").code, Some(2));
    assert_eq!(folder.run(&format!("{SIM} --trace ./lions.yaml")).code, Some(2));
    assert_eq!((&*folder.read("old.jsonl"), &*folder.read("lions.yaml")), ("precious", LIONS));

    let Outcome { code, err, .. } = folder.run(&format!("{SIM} --trace no/such/folder.jsonl"));
    assert!(code == Some(1) && err.contains("cannot write no/such/folder.jsonl"), "{err}");
}

// Other systems always have a display.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_match_is_played_in_the_terminal() {
    let Outcome { code, out, err } = Folder::new().run("--rules short.yaml --seed 3");
    assert!(code == Some(0) && err.contains("no display"), "{err}");
    let (commentary, report) = out.split_once("\n\n").unwrap();
    assert!(commentary.starts_with("00:00 ") && commentary.contains("\n01:00 "), "{commentary}");
    assert!(report.contains("Possession"), "{report}");
}

#[test]
fn a_closed_pipe_ends_a_batch_quietly() {
    let folder = Folder::new();
    let mut command = folder.command(&format!("{SIM} --json --matches 100000000"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(first.starts_with(r#"{"seed":1,"#), "{first}");
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn quality_prints_its_rows_and_fails_when_a_figure_is_outside_its_band() {
    let folder = Folder::new();
    // A match of one minute has far too few passes.
    let outcome = folder.run("quality football --rules short.yaml --matches 4 --json");
    let rows: Vec<Value> =
        outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let passes = rows.iter().find(|row| row["name"] == "Plain: completed passes").unwrap();
    assert_eq!(
        (&passes["holds"], &passes["matches"], outcome.code),
        (&json!(false), &json!(4), Some(1))
    );

    let outcome = folder.run("quality goals");
    assert!(
        outcome.code == Some(2) && outcome.err.contains("football, fairness"),
        "{}",
        outcome.err
    );
}

#[test]
fn a_recorded_match_gives_its_own_report_and_commentary() {
    let folder = Folder::new();
    let told = folder.output_of(&format!("{SIM} --commentary --record final.replay"));
    assert_eq!(folder.json_of("replay final.replay"), folder.json_of(SIM));
    assert_eq!(folder.output_of("replay final.replay --commentary"), told);
    let with_no_display = folder.run("replay final.replay");
    assert_eq!((with_no_display.code, with_no_display.out), (Some(0), told));

    let whole = fs::read(folder.0.path().join("final.replay")).unwrap();
    fs::write(folder.0.path().join("cut.replay"), &whole[..whole.len() / 2]).unwrap();
    let refusals = [
        ("replay cut.replay --json", "cut.replay is cut short"),
        ("replay lions.yaml", "lions.yaml is not a Touchline replay"),
        ("replay missing.replay", "missing.replay cannot be read"),
        ("sim lions.yaml meridian --record lions.yaml", "which the match reads"),
        ("sim meridian meridian --record a --wav ./a", "which --record writes"),
        ("sim meridian meridian --wav a --matches 2", "--wav follows one match"),
    ];
    for (arguments, expected) in refusals {
        let Outcome { code, err, .. } = folder.run(arguments);
        assert!(code == Some(2) && err.contains(expected), "{arguments}: {err}");
    }
}

#[cfg(feature = "window")]
#[test]
fn a_wav_file_lasts_as_long_as_its_match() {
    let folder = Folder::new();
    let ticks = folder.json_of(&format!("{SIM} --wav match.wav"))["ticks"].as_u64().unwrap();
    let wav = fs::read(folder.0.path().join("match.wav")).unwrap();
    let number_at = |at: usize| u32::from_le_bytes(*wav[at..].first_chunk().unwrap()) as usize;
    assert_eq!(
        (&wav[..4], number_at(4) + 8, number_at(40) + 44),
        (&b"RIFF"[..], wav.len(), wav.len())
    );
    assert_eq!(number_at(40) / number_at(28), ticks as usize / 60 + 6);
}

#[test]
fn phrases_come_from_the_option_or_else_the_data_folder() {
    let folder = Folder::new();
    let first_line = |more: &str| {
        let told = folder.output_of(&format!("{SIM} --commentary {more}"));
        told.lines().next().unwrap().to_owned()
    };
    folder.write("data/commentary.yaml", "replace: true\nkick_off: ['Anstoß: {home}!']");
    folder.write("mine.yaml", "replace: true\nkick_off: ['Allez, {away}!']");
    assert_eq!(first_line(""), "00:00 Anstoß: Harbour Lions!");
    assert!(first_line("--phrases mine.yaml").starts_with("00:00 Allez, Meridian"));

    folder.write("copy.yaml", &folder.output_of("phrases"));
    assert_eq!(folder.output_of("phrases copy.yaml"), "copy.yaml: ok\n");
    assert!(folder.run("phrases mine.yaml").err.contains("built-in phrases: pass, "));
    folder.write("data/commentary.yaml", "kickof: [a]");
    let Outcome { code, err, .. } = folder.run(&format!("{SIM} --commentary"));
    assert!(code == Some(2) && err.contains("commentary.yaml:1") && err.contains("`kick_off`"));
}

#[test]
fn a_scene_is_listed_tallied_and_played_alone_to_the_same_end() {
    let (folder, sample) = (Folder::new(), include_str!("data/scene-1.yaml"));
    folder.write("data/scenes/late-free-kick.yaml", sample);
    assert_eq!(folder.json_of("scenes")[0]["starts_with"], "Free kick at 09:00");

    let tally = folder.json_of("sim --scene late-free-kick --matches 60 --threads 2");
    assert_eq!(tally, folder.json_of("sim --scene late-free-kick --matches 60 --threads 1"));
    let runs = ["home", "neither", "away"].map(|end| tally["outcomes"][end]["runs"].as_u64());
    assert_eq!(runs.into_iter().sum::<Option<u64>>(), Some(60));
    let seed = &tally["outcomes"]["home"]["example_seed"];
    let run =
        folder.json_of(&format!("sim --scene late-free-kick --seed {seed} --record a.replay"));
    assert_eq!(
        (&run["goals"][0]["side"], &run),
        (&json!("home"), &folder.json_of("replay a.replay"))
    );
    let table = folder.output_of("sim lions.yaml meridian --scene late-free-kick --matches 2");
    assert!(table.contains("Goal for Harbour Lions"), "{table}");

    let manual = include_str!("../docs/training-ground.md");
    folder.write(
        "manual.yaml",
        manual.split("```").find_map(|part| part.strip_prefix("yaml")).unwrap(),
    );
    assert_eq!(folder.json_of("sim --scene manual.yaml --matches 2 --rules fira")["runs"], 2);
    folder.write("cut.yaml", &sample[..900]);
    let refusal = folder.run("sim --scene cut.yaml");
    assert!(refusal.code == Some(2) && refusal.err.contains("cut.yaml:"), "{}", refusal.err);
}
