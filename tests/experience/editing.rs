//! Experience follows a player through edits to his team file, and its file stays small.

use std::sync::Arc;

use touchline::formats::{self, read_team};
use touchline::model::{
    Career, Experience, FORM_MATCHES, Outing, Player, Record, Situation, Table, Tactic, Team,
};
use touchline::store::experience::{ClubFile, Session};
use touchline::store::{Key, Store};
use touchline::training::{Programme, Training};

use crate::folder::lions;

fn edited(store: &Store, edits: &[(&str, &str)]) -> ClubFile {
    let text = edits.iter().fold(lions(), |text, (old, new)| text.replace(old, new));
    ClubFile::of(store, read_team("lions", text.as_bytes()).unwrap().into(), &[])
}

fn evidence(team: &Team, career: impl Fn(&Player) -> Career) -> Experience {
    Experience { players: team.players.iter().map(|p| (p.id.clone(), career(p))).collect() }
}

/// Each player has as many matches as his shirt number, to know his career by.
fn marked() -> Store {
    let store = Store::in_memory();
    let file = edited(&store, &[]);
    let career = |player: &Player| Career { matches: player.number.into(), ..Career::default() };
    file.add([&evidence(file.team(), career)]).unwrap();
    store
}

fn marks(file: &ClubFile) -> Vec<u32> {
    let careers = file.read().unwrap().experience.players;
    file.team().players.iter().map(|p| careers.get(&p.id).map_or(0, |c| c.matches)).collect()
}

#[test]
fn a_player_is_known_after_an_edit_unless_it_leaves_a_doubt() {
    let (all, without_7) = ([1, 4, 7, 8, 9, 12], [1, 4, 0, 8, 9, 12]);
    let (olek, lea) =
        ("8, name: Olek Marek, role: midfielder", "12, name: Lea Roux, role: forward");
    let cases: [(&[(&str, &str)], _); _] = [
        (&[(olek, "?!"), (lea, olek), ("?!", lea)], [1, 4, 7, 12, 9, 8]),
        (&[("number: 7", "number: 70"), ("passing: 75", "passing: 1")], all),
        (&[("Mina Sato", "Мина"), ("Olek Marek", "Zed"), ("Lea Roux", "Ann")], all),
        (&[("7, name: Mina Sato", "70, name: Jo")], all),
        (&[("Mina Sato", "Mina Satō"), ("passing: 75", "passing: 1")], all),
        (&[("Mina Sato", "Mina Sato, id: ms")], all),
        (&[("Mina Sato", "Jo, id: Mina Sato"), ("passing: 75", "passing: 1")], all),
        (&[("Harbour Lions", "Dock Cats"), ("Mina Sato", "Jo")], all),
        (&[("Mina Sato", "Jo, id: signing")], without_7),
        (&[("Mina Sato", "Jo"), ("passing: 75", "passing: 1")], without_7),
        (&[("8, name: Olek Marek", "80, name: Jo")], [1, 4, 7, 0, 9, 12]),
    ];
    for (edits, expected) in cases {
        let store = marked();
        let file = edited(&store, edits);
        assert_eq!(marks(&file), expected, "{edits:?}");
        let notes = file.read().unwrap().notes;
        let is_reported = notes.iter().any(|note| note.to_string().contains("matches nobody"));
        assert_eq!(is_reported, expected.contains(&0), "{edits:?}");
        file.add([]).unwrap();
        assert_eq!(marks(&file), expected, "{edits:?}");
        assert_eq!(marks(&edited(&store, &[])), all, "undoing {edits:?}");
    }
}

#[test]
fn a_copy_of_a_club_that_still_exists_is_a_club_of_its_own() {
    let store = marked();
    let copy = edited(&store, &[("Harbour Lions", "Dock Cats")]).team().clone();
    let original = edited(&store, &[]).team().clone();
    assert_eq!(marks(&ClubFile::of(&store, copy, &[original])), [0; 6]);
}

#[test]
fn the_game_lists_an_export_and_can_undo_a_reset() {
    let store = marked();
    let file = edited(&store, &[]);
    store.export(&Key::for_user("Harbour Lions", "json"), &file.export().unwrap()).unwrap();
    file.reset().unwrap();
    assert_eq!(marks(&file), [0; 6]);
    let backups = file.backups().unwrap();
    assert_eq!(Vec::from_iter(backups.iter().map(|backup| backup.was_set_aside)), [false, true]);
    file.import(&backups[1].file).unwrap();
    assert_eq!(marks(&file), [1, 4, 7, 8, 9, 12]);
}

fn programme(team: Arc<Team>, half: f32, matches: u64) -> Programme {
    let rules = formats::read_rules("short", format!("laws: {{half: {half}}}").as_bytes()).unwrap();
    let opponents = formats::bundled_teams().into_iter().map(Arc::new).collect();
    Programme { rules: rules.into(), team, opponents, matches, seed: 1 }
}

#[test]
fn training_between_frames_leaves_the_same_file_as_training_on_threads() {
    let train = |play: fn(&mut Session)| {
        let file = edited(&Store::in_memory(), &[]);
        let programme = programme(file.team().clone(), 10.0, 6);
        let (mut session, _) = Session::begin(programme, file.clone()).unwrap();
        while !session.training().is_over() {
            play(&mut session);
        }
        file.export().unwrap()
    };
    assert!(train(|all| all.play_round().unwrap()) == train(|bit| bit.play_ticks(99).unwrap()));
}

#[test]
fn sixteen_long_careers_with_full_tables_fit_in_200_kb() {
    // Everyone has every cell that anyone comes across, a keeper's too, with figures at full length.
    let mut team = formats::bundled_teams().remove(0);
    let seen = Training::new(programme(team.clone().into(), 300.0, 24), Experience::default());
    let form = vec![Outing { minutes: 9.876, rating: 6.7 }; FORM_MATCHES];
    let mut full = Career { matches: 1, form, ..Career::default() };
    let record = Record {
        successes: 1.2345,
        failures: 0.9876,
        merit: -0.0123,
        scatter: 0.0012,
        slant: -0.0123,
    };
    for (situation, tactic, _) in seen.finish().players.values().flat_map(Career::records) {
        full.table.entry(situation).or_default().insert(tactic, record);
    }
    let player = |number| {
        let name = format!("A Footballer Called Number {number}");
        Player { id: name.clone(), name, number, ..team.players[0].clone() }
    };
    team.players = (1..=16).map(player).collect();

    let each_match = evidence(&team, |_| full.clone());
    let file = ClubFile::of(&Store::in_memory(), team.into(), &[]);
    for matches in [1, 9, 90, 1900] {
        file.add(std::iter::repeat_n(&each_match, matches)).unwrap();
        let bytes = file.export().unwrap().len();
        println!(
            "{} cells a player, {matches} more matches: {bytes} bytes",
            full.records().count()
        );
        assert!(bytes < 200_000, "{bytes}");
    }
}

#[test]
fn a_match_that_is_finished_twice_counts_once() {
    let file = edited(&Store::in_memory(), &[]);
    let one_match = evidence(file.team(), |_| Career { matches: 1, ..Career::default() });
    for id in [Some(7), Some(8), Some(7), None, None] {
        file.add_match(id, &one_match).unwrap();
    }
    assert_eq!(marks(&file)[0], 4);
}

#[test]
fn small_figures_fade_in_the_file_but_not_while_a_table_is_frozen() {
    let file = edited(&Store::in_memory(), &[]);
    let record =
        Record { successes: 0.125, failures: 0.1, merit: 0.01, scatter: 0.0013, slant: -0.01 };
    let table: Table = [(Situation::OneOnOne, [(Tactic::RushOut, record)].into())].into();
    file.add([&evidence(file.team(), |_| Career { table: table.clone(), ..Career::default() })])
        .unwrap();
    let after = |matches| {
        let idle = evidence(file.team(), |_| Career { matches, ..Career::default() });
        file.add(std::iter::repeat_n(&idle, 230)).unwrap();
        let careers = file.read().unwrap().experience.players;
        careers.values().flat_map(Career::records).next().unwrap().2
    };
    assert_eq!(after(0), record);
    let faded = after(1);
    assert!(faded.merit < 0.0051 && faded.slant > -0.0051 && faded.scatter < 0.00066, "{faded:?}");
}
