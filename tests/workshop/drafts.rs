//! Editing a team in the game, and saving it to its file.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;
use touchline::formats::{self, BUNDLED};
use touchline::model::{Slider, Team};
use touchline::store::{Clubhouse, Draft, Key, Obstacle, Source, Store};
use touchline::tuning::squad::remove_player;

use crate::folder::lions;

pub struct Desk {
    _folder: TempDir,
    /// The Lions', in the first of two folders of teams.
    pub file: PathBuf,
    pub clubhouse: Clubhouse,
}

impl Desk {
    pub fn new() -> Desk {
        let folder = TempDir::new().unwrap();
        let folders = ["here", "own"].map(|name| folder.path().join(name));
        let file = folders[0].join("lions.yaml");
        fs::create_dir(&folders[0]).unwrap();
        fs::write(&file, lions()).unwrap();
        Desk { _folder: folder, file, clubhouse: Clubhouse::open(folders.into()) }
    }

    pub fn team(&self, id: &str) -> Arc<Team> {
        self.clubhouse.file(id).unwrap().team().unwrap().clone()
    }

    /// With its pressing at 33.
    fn draft(&self, id: &str) -> Draft {
        let mut draft = Draft::new(id, self.team(id));
        let mut team = Team::clone(draft.team());
        team.tactics[Slider::Pressing] = 33;
        draft.change(&team).unwrap();
        draft
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }
}

#[test]
fn a_save_goes_to_the_file_that_the_team_came_from() {
    let mut desk = Desk::new();
    let (mut draft, before) = (desk.draft("lions"), desk.team("lions"));
    draft.save(&mut desk.clubhouse).unwrap();
    assert_eq!(desk.text(), lions().replace("pressing: 70", "pressing: 33"));
    assert_eq!((draft.has_changes(), draft.baseline()), (false, Some(&before)));
    draft.undo();
    draft.save(&mut desk.clubhouse).unwrap();
    assert_eq!(desk.text(), lions());
}

#[test]
fn a_bundled_club_is_saved_as_a_copy_that_hides_it_until_that_is_removed() {
    let mut desk = Desk::new();
    desk.draft("meridian").save(&mut desk.clubhouse).unwrap();
    let file = desk.clubhouse.file("meridian").unwrap().clone();
    let own = desk.clubhouse.own_folder().join("meridian.yaml");
    assert_eq!(file.listing.hides, [Source::Bundled(3)]);
    assert_eq!(
        fs::read_to_string(own).unwrap(),
        BUNDLED[3].1.replace("pressing: 65", "pressing: 33")
    );
    desk.clubhouse.remove(&file).unwrap();
    assert_eq!(*desk.team("meridian"), formats::bundled_teams()[3]);
}

#[test]
fn an_edit_made_elsewhere_is_taken_in_or_else_stops_the_save() {
    let mut desk = Desk::new();
    let theirs = lions().replace("line: 55", "line: 20  # deeper");
    let mut draft = desk.draft("lions");
    fs::write(&desk.file, &theirs).unwrap();
    draft.save(&mut desk.clubhouse).unwrap();
    assert_eq!(desk.text(), theirs.replace("pressing: 70", "pressing: 33"));
    draft.undo();
    assert_eq!([Slider::Pressing, Slider::Line].map(|own| draft.team().tactics[own]), [70, 20]);

    for theirs in [theirs.replace("pressing: 70", "pressing: 99"), "name: [".to_owned()] {
        fs::write(&desk.file, &theirs).unwrap();
        let refusal = draft.save(&mut desk.clubhouse).unwrap_err();
        assert!(matches!(refusal, Obstacle::Clash | Obstacle::Broken(_)), "{refusal}");
        assert_eq!((desk.text(), draft.team().tactics[Slider::Pressing]), (theirs, 70));
    }
    fs::remove_file(&desk.file).unwrap();
    assert!(matches!(draft.save(&mut desk.clubhouse), Err(Obstacle::Gone)));
}

#[test]
fn changes_to_different_players_merge_unless_the_squad_has_shifted_under_them() {
    let read = |text: String| formats::read_team("", text.as_bytes()).unwrap();
    let [faster, surer] = [("pace: 80", "pace: 90"), ("keeping: 72", "keeping: 80")];
    let (base, mine) = (read(lions()), lions().replace(faster.0, faster.1));
    let (theirs, both) = (lions().replace(surer.0, surer.1), mine.replace(surer.0, surer.1));
    assert_eq!(formats::merge_teams(&base, &read(mine.clone()), &read(theirs)), Some(read(both)));
    let mut shorter = base.clone();
    remove_player(&mut shorter, 1);
    assert_eq!(formats::merge_teams(&base, &read(mine), &shorter), None);
}

#[test]
fn a_file_that_changes_in_the_last_instant_is_not_overwritten() {
    let mut desk = Desk::new();
    let (stale, draft) = (desk.clubhouse.file("lions").unwrap().clone(), desk.draft("lions"));
    fs::write(&desk.file, lions() + "# late").unwrap();
    assert!(desk.clubhouse.save(&stale, draft.team()).is_err());
    assert_eq!(desk.text(), lions() + "# late");
}

#[test]
fn a_file_that_cannot_be_edited_in_place_is_set_aside() {
    let mut desk = Desk::new();
    let shared =
        lions().replace("tactics:  ", "tactics: &usual").replace("{pressing: 90}", "*usual");
    fs::write(&desk.file, &shared).unwrap();
    desk.clubhouse.refresh();
    let mut draft = desk.draft("lions");
    let aside = draft.save(&mut desk.clubhouse).unwrap().unwrap();
    assert_eq!((fs::read_to_string(aside).unwrap(), &desk.team("lions")), (shared, draft.team()));
}

#[test]
fn changes_that_cannot_be_saved_outlast_the_game() {
    let (mut desk, store) = (Desk::new(), Store::in_memory());
    fs::write(desk.clubhouse.own_folder(), "a file is in the folder's way").unwrap();
    let mut draft = desk.draft("meridian");
    assert!(matches!(draft.save(&mut desk.clubhouse), Err(Obstacle::Store(_))));
    draft.keep(&store).unwrap();

    let mut later = Draft::new("meridian", desk.team("meridian"));
    later.resume(&store).unwrap();
    assert_eq!(later.team(), draft.team());
    later.discard();
    later.keep(&store).unwrap();
    assert!(!Draft::exists("meridian", &store));
}

#[test]
fn a_draft_of_the_first_version_opens() {
    let (desk, store) = (Desk::new(), Store::in_memory());
    store
        .write(&Key::new("drafts", "lions", "json"), include_bytes!("../data/draft-1.json"))
        .unwrap();
    let mut draft = Draft::new("lions", desk.team("lions"));
    draft.resume(&store).unwrap();
    assert_eq!([draft.saved(), draft.team()].map(|team| team.tactics[Slider::Line]), [50, 80]);
}

#[test]
fn a_kept_club_sets_its_namesake_aside_and_a_new_one_hides_nobody() {
    let (mut desk, edited) = (Desk::new(), lions().replace("navy", "red"));
    let team = formats::read_team("", edited.as_bytes()).unwrap().into();
    desk.clubhouse.keep(&team, edited.as_bytes()).unwrap();
    let aside = desk.file.with_file_name("set-aside/lions.1.yaml");
    assert_eq!([desk.text(), fs::read_to_string(aside).unwrap()], [edited, lions()]);
    assert_eq!(desk.clubhouse.add("Meridian", lions().as_bytes()).unwrap(), "meridian-2");
    assert_eq!(desk.clubhouse.teams().len(), BUNDLED.len() + 2);
}
