//! Following a team's file while the game runs.

use std::fs;
use std::sync::Arc;

use touchline::formats::read_team;
use touchline::matchday::Revision;
use touchline::model::{Order, Role, Slider, Squad};
use touchline::store::Source;

use crate::drafts::Desk;
use crate::folder::lions;

#[test]
fn tactics_become_orders_and_the_rest_waits() {
    let edits = [
        ("pressing: 70", "pressing: 20"),
        ("Olek Marek, role: midfielder", "Olek Marek, role: forward"),
        ("pace: 80", "pace: 99"),
        ("navy", "red"),
        ("minute: 5", "minute: 6"),
    ];
    let edited = edits.iter().fold(lions(), |text, (old, new)| text.replace(old, new));
    let [old, new] = [lions(), edited].map(|text| read_team("", text.as_bytes()).unwrap());
    let mut squad = Squad::new(old.clone().into());
    // The coach's own order stands, since the edit has not touched this slider.
    squad.tactics[Slider::Line] = 90;
    let revision = Revision::of(&old, &new, &squad);
    let pressing = Order::Slider { slider: Slider::Pressing, level: 20 };
    assert_eq!(revision.orders, [pressing, Order::Role { slot: 3, role: Role::Forward }]);
    assert_eq!(revision.waiting, ["kit", "attributes", "plans"]);
}

#[test]
fn a_broken_save_keeps_the_last_good_team() {
    let mut desk = Desk::new();
    let good = desk.team("lions");
    for (text, is_broken) in [(lions().replace("line", "lien"), true), (lions() + "# ok", false)] {
        fs::write(&desk.file, text).unwrap();
        desk.clubhouse.refresh();
        assert!(Arc::ptr_eq(&desk.team("lions"), &good));
        assert_eq!(desk.clubhouse.file("lions").unwrap().mistakes.is_some(), is_broken);
    }
}

#[test]
fn two_files_that_say_the_same_are_told_apart() {
    let mut desk = Desk::new();
    let twin = desk.file.parent().unwrap().with_file_name("twin.yaml");
    fs::write(&twin, lions()).unwrap();
    for source in [desk.file.clone(), twin].map(Source::File) {
        let team = desk.clubhouse.admit(&source).unwrap();
        assert_eq!(desk.clubhouse.file_of(&team).unwrap().listing.source, source);
    }
}
