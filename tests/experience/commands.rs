//! `train`, `experience`, and what `sim` and `play` do with experience.

use crate::folder::{Folder, STORED, TRAIN, lions};

#[test]
fn training_depends_on_the_seed_and_not_on_the_threads() {
    let folder = Folder::new();
    let train = |options: &str, file: &str| {
        let summary = folder.json(&format!("{TRAIN} --matches 10 {options} --out {file}"));
        assert_eq!((&summary["matches"], &summary["curve"][0]["until"]), (&10.into(), &10.into()));
        (summary["curve"].clone(), folder.read(file))
    };
    let alone = train("--seed 5 --threads 1", "a.json");
    assert!(alone == train("--seed 5 --threads 3", "b.json"));
    assert!(alone.1 != train("--seed 6 --threads 1", "c.json").1);
    assert!(!folder.path("data").exists());
}

#[test]
fn sim_uses_only_the_experience_that_it_is_given() {
    let sim = "sim lions.yaml lions.yaml --rules short.yaml";
    let folder = Folder::trained();
    let (stored, fresh) = (folder.read(STORED), Folder::new().json(sim));
    assert_eq!(folder.json(sim), fresh);
    for side in ["home", "away"] {
        assert_ne!(
            folder.json(&format!("{sim} --{side}-experience {STORED}"))["hash"],
            fresh["hash"]
        );
    }
    assert!(folder.run(&format!("{sim} --home-experience no.json"), 2)[1].contains("not exist"));
    folder.run(&format!("{sim} --home-experience {STORED} --trace {STORED}"), 2);
    assert!(folder.read(STORED) == stored);
}

#[test]
fn a_match_in_the_game_counts_once_for_each_club() {
    let folder = Folder::new();
    folder.run("play lions.yaml meridian --rules short.yaml", 0);
    folder.run("play lions.yaml lions.yaml --rules short.yaml", 0);
    assert_eq!(folder.matches(), 2);
    assert_eq!(folder.json("experience show meridian")["players"][0]["matches"], 1);
}

#[test]
fn a_club_that_does_not_learn_keeps_its_tables_as_they_are() {
    let folder = Folder::trained();
    let lessons = || folder.json("experience show lions.yaml 7")["lessons"].clone();
    let before = lessons();
    assert!(!before.as_array().unwrap().is_empty());
    folder.write("lions.yaml", lions() + "learning: false\n");
    folder.run("play lions.yaml meridian --rules short.yaml", 0);
    assert!(folder.run(TRAIN, 2)[1].contains("learning: false"));
    assert_eq!(lessons(), before);
}

#[test]
fn no_slip_in_a_reset_an_export_or_an_import_loses_anything() {
    let folder = Folder::trained();
    let stored = folder.read(STORED);
    folder.run("train meridian --matches 1 --rules short.yaml --out other.json", 0);
    for slip in [
        "experience export lions.yaml lions.yaml",
        "experience import lions.yaml lions.yaml",
        "experience import lions.yaml other.json",
        "experience import lions.yaml missing.json",
        "experience reset lions.yaml nobody",
        "experience repair lions.yaml",
        "train lions.yaml --out lions.yaml",
        "train lions.yaml --out data",
    ] {
        folder.run(slip, 2);
        assert!(folder.read(STORED) == stored && folder.read("lions.yaml") == lions().as_bytes());
    }

    folder.run("experience export lions.yaml copy.json", 0);
    let [_, message] = folder.run("experience reset lions.yaml", 0);
    assert_eq!(folder.matches(), 0);
    assert!(folder.read(message.trim_end().rsplit(' ').next().unwrap()) == stored);
    folder.run("experience import lions.yaml copy.json", 0);
    assert!(folder.read(STORED) == stored);

    folder.run("experience reset lions.yaml 1", 0);
    assert_eq!(folder.matches(), 0);
    assert_eq!(folder.json("experience show lions.yaml 7")["matches"], 4);
}

#[test]
fn a_file_of_the_first_version_opens_whole() {
    let folder = Folder::new();
    folder.write("old.json", include_str!("../data/experience-1.json"));
    let [table, notes] = folder.run("experience show lions.yaml 9 --from old.json", 0);
    assert_eq!(notes, "");
    assert!(table.contains("matches 12, form 7.0"), "{table}");
    assert!(table.contains("pressed on the wing: wall pass, worked 14 of 19"), "{table}");
}
