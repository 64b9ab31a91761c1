//! Editing a team in the game, and in a file while it plays.

use std::fs;

use super::{DESKTOP, PHONE, Window, with_short_rules};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_team_is_edited_through_a_kill_judged_and_saved() {
    let mut window = with_short_rules("editor", PHONE, &[]);
    window.click("Workshop");
    window.click("Edit meridian");
    window.drag("Spot 3", "Spot 1");
    window.expect("formation", "Own");
    window.click("Undo");
    window.expect("formation", "1-2-1");
    window.click("3-1");
    window.expect("asleep", "true");

    window.start(&["--rules", "short.yaml"]);
    window.click("Workshop");
    window.expect("drafts", "1");
    window.click("Edit meridian");
    window.click("Did it help?");
    window.wait_for("played", |played| played.parse::<u32>().unwrap() >= 2);
    window.click("Stop");
    window.expect("verdict", "No clear difference");
    window.click("Done");
    window.click("Save");
    window.expect("unsaved", "false");
    let bundled = include_str!("../../teams/meridian.yaml");
    let saved = fs::read_to_string(window.folder.join("teams/meridian.yaml")).unwrap();
    assert_eq!(saved, bundled.replace("formation: 1-2-1", "formation: 3-1"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_paused_match_follows_its_teams_file_however_that_is_saved() {
    let mut window = Window::new("reload", DESKTOP);
    let (file, spare) = (window.folder.join("lions.yaml"), window.folder.join("lions.new"));
    let lions = include_str!("../data/harbour-lions.yaml");
    fs::write(&file, lions).unwrap();
    window.start(&["play", "lions.yaml", "meridian"]);
    window.play_a_little();
    window.click("Tactics");
    window.expect("Pressing level", "70");
    window.expect("asleep", "true");
    window.keeps_hands_off = true;

    fs::write(&spare, lions.replace("pressing: 70", "pressing: 15").replace("navy", "red"))
        .unwrap();
    fs::rename(&spare, &file).unwrap();
    window.expect("Pressing level", "15");
    let news =
        "Harbour Lions has been edited. Now in force: pressing 15. From the next match: kit.";
    window.expect("notice 0", news);

    fs::write(&file, lions.replace("pressing: 70", "presing: 25")).unwrap();
    window.wait_for("notice 0", |news| news.contains("lions.yaml:5: unknown key `presing`"));
    window.expect("asleep", "true");
    window.expect("Pressing level", "15");

    fs::write(&file, "").unwrap();
    fs::write(&file, lions.replace("pressing: 70", "pressing: 25")).unwrap();
    window.expect("Pressing level", "25");
    window.wait_until("no notice", |lines| !lines.contains_key("notice 0"));
    window.expect("asleep", "true");
}
