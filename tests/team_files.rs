//! The team-file reader: what it makes of good files, and what it says of bad ones.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use touchline::formats::{
    BUNDLED, MAX_FILE_BYTES, Mistakes, arena, bundled_teams, doubts, read_rules, read_team,
    team_json, write_team,
};
use touchline::model::{
    Attribute, Condition, Dice, Formation, Marking, Order, Plan, Role, Slider, Standing, Team, vec2,
};

const LIONS: &str = include_str!("data/harbour-lions.yaml");

fn read(text: impl AsRef<[u8]>) -> Result<Team, Mistakes> {
    read_team("lions.yaml", text.as_ref())
}

fn edited(old: &str, new: &str) -> String {
    assert!(LIONS.contains(old), "the sample has no {old:?}");
    LIONS.replacen(old, new, 1)
}

/// A team whose players A, B, C... each have these further keys.
fn squad(players: &[&str], more: &str) -> Team {
    let entry = |(name, keys)| format!("- {{name: {name}, {keys}}}\n");
    let players: String = ('A'..).zip(players).map(entry).collect();
    read(format!("name: X\nplayers:\n{players}{more}")).unwrap()
}

fn assert_reads_back(team: &Team) {
    assert_eq!(&read(team_json(team).to_string()).unwrap(), team);
    let written = write_team(team);
    assert_eq!(read(&written).as_ref(), Ok(team), "{written}");
}

#[test]
fn the_sample_means_what_it_says() {
    let team = read(LIONS).unwrap();
    assert_eq!((&*team.name, &*team.id), ("Harbour Lions", "Harbour Lions"));
    assert_eq!((team.kit.shirt, team.kit.shorts), ([0, 0, 128], [255, 255, 255]));
    assert_eq!(team.formation.name(), Some("1-2-1"));
    assert_eq!((team.tactics[Slider::Pressing], team.tactics[Slider::Width]), (70, 50));
    assert_eq!((team.tactics.marking, team.auto_subs, team.learning), (Marking::Man, true, false));
    assert_eq!(team.starters, [0, 1, 2, 3, 4]);
    let kofi = &team.players[4];
    assert_eq!((kofi.number, kofi.role, &*kofi.id), (9, Role::Forward, "Kofi Mensah"));
    assert_eq!((kofi.attributes[Attribute::Pace], kofi.attributes[Attribute::Memory]), (80, 50));
    let plan =
        |minute, score, order| Plan { when: Condition { minute, score }, orders: vec![order] };
    let press = Order::Slider { slider: Slider::Pressing, level: 90 };
    let change = Order::Substitute { off: 4, on: 5 };
    assert_eq!(team.plans, [plan(7.0, Some(Standing::Behind), press), plan(5.0, None, change)]);
    assert_reads_back(&team);
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{LIONS}").encode_utf16().flat_map(bytes).collect()
    };
    let retyped = [
        format!("\u{feff}{LIONS}"),
        LIONS.replace('\n', "\r\n"),
        LIONS.replace('\n', "\r"),
        LIONS.replace('\n', " \t\n\t\n"),
        LIONS.replace("  ", "\u{a0} "),
        format!("---\n{LIONS}---\n"),
        edited("pressing: 70", "PRESSING: 70.0"),
        edited("pressing: 70", "Pressing: \" 70\""),
        edited("pressing: 70", "pressing:\t070"),
        edited("shoot_on_sight", "Shoot on sight"),
        edited("shoot_on_sight", "shootOnSight"),
        edited("role: keeper", "Role: KEEPER"),
        edited("learning: false", "learning: No"),
        edited("marking: man", "marking: Ｍａｎ"),
        edited("pressing: 70", "pressing: ７０"),
        edited("1-2-1 ", "１－２－１ "),
        edited("navy", "NAVY"),
        edited("navy", "000080"),
        edited("\"#ffffff\"", "'#FFF'"),
        edited("1-2-1 ", "1 \u{2013} 2 \u{2013} 1 "),
        edited("out: 9, in: 12", "out: kofi mensah, in: \"12\""),
    ];
    let encoded = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for file in retyped.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(read(&file), read(LIONS), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_name_stays_as_it_was_spelt() {
    for name in
        ["1860", "No", "1.10", "007", "1e3", "0x10", "True", "Null", "Зенит", "東京", "النصر"]
    {
        let team = read(edited("Harbour Lions", name)).unwrap();
        assert_eq!(team.name, name);
        assert_reads_back(&team);
    }
}

#[test]
fn json_may_spell_an_emoji_in_two_escapes() {
    let json = team_json(&read(LIONS).unwrap()).to_string();
    let name =
        read(json.replacen("Harbour Lions", r"\ud83e\udd81 \\ud83e \u00e9", 1)).unwrap().name;
    assert_eq!(name, r"🦁 \ud83e é");
}

#[test]
fn a_mistake_gets_its_line_cause_and_fix() {
    #[rustfmt::skip]
    let cases = [
        // From, to, line, and words of the cause and of the fix.
        ("pressing: 70", "presing: 70", 5, "unknown key `presing`", "`pressing`"),
        ("pressing: 70", "pressing: 101", 5, "out of range", "1 to 100"),
        ("pressing: 70", "pressing: 0", 5, "out of range", "1 to 100"),
        ("pressing: 70", "pressing: high", 5, "not a number", "1 to 100"),
        ("pressing: 70", "pressing: .nan", 5, "not a number", "1 to 100"),
        ("pressing: 70", "pressing: NaN", 5, "not a number", "1 to 100"),
        ("pressing: 70", "pressing: 70.5", 5, "not a whole number", "70 or 71"),
        ("pressing: 70", "pressing:", 5, "is empty", "1 to 100"),
        ("line: 55", "Pressing: 55", 6, "`pressing` is repeated", "only one"),
        ("learning: false", "name: Other", 10, "`name` is repeated", "only one"),
        ("learning: false", "learning: maybe", 10, "neither true nor false", "`true`"),
        ("  line", "\tline", 6, "tab", "spaces"),
        ("  - {number: 4", "\t- {number: 4", 13, "tab", "spaces"),
        ("  line", "  // line", 6, "`//` does not start a comment", "#"),
        ("  line", "     line", 6, "cannot be read", "indentation"),
        ("\"#ffffff\"", "#fff", 2, "read as a comment", "\"#fff\""),
        (" {shirt: navy, shorts: \"#ffffff\"}", "\n  shirt: #a1b2c3", 3, "comment", "quotes"),
        ("navy", "nevy", 2, "not a colour", "`navy`"),
        ("navy", "\"#ffffff80\"", 2, "not a colour", "hex"),
        ("1-2-1 ", "4-4-2 ", 3, "unknown", "2-2, 1-2-1"),
        ("1-2-1 ", "[[0, 0], [0, 1], [1, 0]] ", 3, "a list of 3", "list 4"),
        ("1-2-1 ", "[[0, 0], [0, 1], [1, 0], [2, 0]] ", 3, "out of range", "-1 to 1"),
        ("role: keeper", "role: goalkeeper", 12, "unknown", "`keeper`"),
        ("number: 8", "number: 7", 15, "Mina Sato already wears", "own number"),
        ("Olek Marek", "Mina Sato", 15, "earlier player", "`id`"),
        ("name: Olek Marek, ", "", 15, "item 4 of `players` has no `name`", "name:"),
        ("Olek Marek", "Marek, Olek", 15, "unknown key `Olek`", "comma"),
        ("Olek Marek", "\"\\e[2JOlek\"", 15, "control character", "plain text"),
        ("Olek Marek", "\u{1b}[2J", 15, "control character", "delete"),
        ("pace: 80", "\"pace:80\"", 16, "unknown key", "space after the colon"),
        ("in: 12", "in: 21", 22, "names nobody", "1, 4, 7, 8, 9, 12"),
        ("in: 12", "in: Lea Rous", 22, "names nobody", "`Lea Roux`"),
        ("in: 12", "in: 9", 22, "same player", "substitute"),
        ("    tactics: {pressing: 90}\n", "", 19, "no order", "`tactics`"),
        ("{minute: 5}", "{}", 21, "`when` is empty", "`minute`"),
        ("plans:", "starters: [1, 4, 7, 8, 8]\nplans:", 18, "twice", "different"),
        ("plans:", "---\nplans:", 19, "second document", "one team"),
        ("name: Harbour Lions\n", "", 1, "has no `name`", "name:"),
    ];
    for (old, new, line, cause, fix) in cases {
        let mistake = read(edited(old, new)).expect_err(new);
        let said = mistake.in_full();
        assert!(said.starts_with(&format!("lions.yaml:{line}: ")), "{new}: {said}");
        let [only] = &mistake.found[..] else { panic!("{new}: {said}") };
        assert!(only.cause.contains(cause) && only.fix.contains(fix), "{new}: {said}");
        assert!(!said.contains('\u{1b}'), "{said:?}");
    }
}

#[test]
fn what_is_no_team_file_is_refused_with_the_reason() {
    let laughs: String =
        (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let long_echo = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(10_000));
    let cases: [(Vec<u8>, &str); _] = [
        (vec![], "is empty"),
        ("# to do".into(), "is empty"),
        ("name: null".into(), "not a name"),
        (format!("```yaml\n{LIONS}```").into(), "delete the ```"),
        ("name: X\nplayers: [{name: A}]".into(), "5 to 16"),
        (b"name: X\nid: In\xeas".into(), ":2: this is not UTF-8"),
        (format!("{LIONS}{}", "#".repeat(MAX_FILE_BYTES)).into(), "256 KB"),
        (format!("a0: &a0 [x]\n{laughs}").into(), "limit"),
        (long_echo.into(), "limit"),
        ("a: &a [*a]".into(), "limit"),
        ("[".repeat(200_000).into(), "brackets"),
        ("- ".repeat(100_000).into(), "limit"),
    ];
    for (file, reason) in cases {
        let said = read(file).unwrap_err().in_full();
        assert!(said.contains(reason), "{reason}: {said}");
    }
}

#[test]
fn the_right_player_keeps_goal() {
    const KEEPER: &str = "role: keeper";
    let cases: [(&[&str], _, _, _); _] = [
        (&["", "", "", "", ""], "", [0, 1, 2, 3, 4], None),
        (&["", "", KEEPER, "", ""], "", [2, 0, 1, 3, 4], None),
        (&["", KEEPER, "", KEEPER, ""], "", [1, 0, 2, 3, 4], Some("D plays in defence")),
        (&["role: forward", "", "", "", "", KEEPER], "", [0, 1, 2, 3, 4], Some("A goes in goal")),
        (&["", "", "", "", "", KEEPER], "", [0, 1, 2, 3, 4], Some("A goes in goal")),
        (&["", "", "", "", "", KEEPER], "starters: [2, 3, 6, 4, 5]", [5, 1, 2, 3, 4], None),
        (&["", "", "", "", "", ""], "starters: [6, 5, 1, 3, 2]", [0, 5, 4, 2, 1], None),
    ];
    for (players, more, starters, doubt) in cases {
        let team = squad(players, more);
        assert_eq!(team.starters, starters, "{players:?} {more}");
        let doubts = doubts(&team, &arena());
        assert_eq!(doubts.len(), doubt.iter().count(), "{players:?}: {doubts:?}");
        assert!(doubts.iter().zip(doubt).all(|(said, words)| said.contains(words)), "{doubts:?}");
        assert_reads_back(&team);
    }
}

#[test]
fn missing_numbers_are_the_lowest_that_are_free() {
    let team = squad(&["", "number: 3", "", "", "number: 1"], "");
    assert_eq!(
        team.players.iter().map(|player| player.number).collect::<Vec<_>>(),
        [2, 3, 4, 5, 1]
    );
}

#[test]
fn players_with_ids_may_share_a_name() {
    let team = read(edited("Olek Marek", "Mina Sato, id: sato-2")).unwrap();
    assert_eq!((&*team.players[2].id, &*team.players[3].id), ("Mina Sato", "sato-2"));
}

#[test]
fn a_plan_can_give_every_kind_of_order() {
    let plan = "plans:
      - when: {score: level}
        tactics: {marking: man, line: 20}
        formation: [[-0.4, 0], [0.1, 0.7], [0.1, -0.7], [1, 0]]
        roles: {6: forward, B: defender}
        substitute: [{out: 5, in: 6}, {out: 4, in: 7}]";
    let team = squad(&[""; 7], plan);
    let spots = [vec2(-0.4, 0.0), vec2(0.1, 0.7), vec2(0.1, -0.7), vec2(1.0, 0.0)];
    let orders = [
        Order::Substitute { off: 4, on: 5 },
        Order::Substitute { off: 3, on: 6 },
        Order::Role { slot: 5, role: Role::Forward },
        Order::Role { slot: 1, role: Role::Defender },
        Order::Formation(Formation { spots }),
        Order::Slider { slider: Slider::Line, level: 20 },
        Order::Marking(Marking::Man),
    ];
    assert_eq!(team.plans[0].orders, orders);
    assert_reads_back(&team);
}

#[test]
fn plans_that_cannot_work_raise_doubts() {
    let doubts_about = |old, new| doubts(&read(edited(old, new)).unwrap(), &arena()).join("; ");
    assert!(doubts_about("minute: 7", "minute: 70").contains("plan 1 never fires"));
    assert_eq!(
        doubts_about("out: 9, in: 12", "out: 12, in: 9"),
        "plan 2 takes off Lea Roux, who is on the bench; plan 2 brings on Kofi Mensah, who starts"
    );
}

#[test]
fn the_bundled_clubs_are_sound_and_distinct() {
    let clubs = bundled_teams();
    for (index, club) in clubs.iter().enumerate() {
        assert!(club.players.len() >= 8 && !club.plans.is_empty(), "{}", club.name);
        assert_eq!(club.players.iter().filter(|player| player.role == Role::Keeper).count(), 2);
        assert_eq!(doubts(club, &arena()), [""; 0]);
        for other in &clubs[..index] {
            assert!(club.kit.shirt != other.kit.shirt && club.tactics != other.tactics);
        }
        assert_reads_back(club);
    }
}

#[test]
fn no_damage_panics_the_reader_and_whatever_it_accepts_reads_back() {
    const SPLINTERS: &str = "\n|\t|  |- |: |,|{|}|[|]|#|\"|'|&a |*a|!x |!!int |? |~|>|---\n|...\n|%|\
        .nan|-1|1e99|0|9|é|\u{2028}|\u{feff}|\0|\\|<<: |name: |id: |starters: |roles: ";
    let splinters: Vec<&str> = SPLINTERS.split('|').collect();
    let samples = [LIONS, LIONS, BUNDLED[0].1, include_str!("../assets/rules/arena.yaml")];
    let mut dice = Dice::seed_from_u64(1);
    let mut accepted = 0;
    for _ in 0..4000 {
        let mut file = samples.choose(&mut dice).unwrap().as_bytes().to_vec();
        for _ in 0..dice.random_range(1..4) {
            let start = dice.random_range(0..=file.len());
            let end = file.len().min(start + [0, 0, 1, 5, 40, 9999].choose(&mut dice).unwrap());
            file.splice(start..end, splinters.choose(&mut dice).unwrap().bytes());
        }
        let team = read(&file).inspect(assert_reads_back);
        accepted += usize::from(team.is_ok());
        for mistake in [team.err(), read_rules("rules.yaml", &file).err()].into_iter().flatten() {
            let is_placed = mistake.found.iter().all(|found| found.line.is_some());
            assert!(is_placed, "{mistake}\n{}", String::from_utf8_lossy(&file));
        }
    }
    assert!(accepted > 100, "only {accepted} files were still teams");
}
