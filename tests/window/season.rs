//! A short season, from the draw to its champions.

use std::fs;

use crate::{PHONE, with_short_rules};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_season_outlives_a_kill_in_mid_match_and_ends_with_champions() {
    let mut window = with_short_rules("season", PHONE, &[]);
    window.click("Seasons");
    window.click("New season");
    window.expect("kind", "cup");
    (1..=4).for_each(|club| window.click(&format!("Club {club}")));
    window.expect("kind", "league");
    window.click("Make the draw");
    window.click("Coach it");
    window.play_a_little();
    let tick = window.tick();

    window.start(&[]);
    window.click("Seasons");
    window.click("Open 0");
    window.click("Resume");
    assert_eq!(window.tick(), tick);
    window.click("Menu");
    let menu = window.wait_until("the menu", |lines| lines.contains_key("Skip to result"));
    assert!(!menu.contains_key("End the match"));
    window.click("Skip to result");
    window.click("Skip");
    window.click("Continue");
    window.expect("results", "1");

    window.click("Simulate");
    window.read("champions");
    window.expect("results", "2");
    window.click("Matches");
    window.click("Result 1");
    window.click("Watch");
    window.expect("screen", "replay");
    window.press("Escape");
    window.click("Close");
    window.click("Ladder");
    window.expect("rungs", "2");
    assert!(!window.folder.join("experience").exists());

    window.click("Back");
    window.click("Back");
    window.click("Delete 0");
    window.click("Delete 0");
    window.expect("saved", "0");
    assert_eq!(fs::read_dir(window.folder.join("seasons/recordings")).unwrap().count(), 0);
}
