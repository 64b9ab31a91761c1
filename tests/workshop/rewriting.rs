//! Changing a team's file in place.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use touchline::formats::{self, BUNDLED, edit_team, read_team};
use touchline::model::{
    Attribute, Condition, Dice, Formation, Marking, Order, Plan, Role, Slider, Standing, Team, vec2,
};
use touchline::tuning::Setup;
use touchline::tuning::squad::{add_player, remove_player, rename_player, swap_players};

use crate::folder::lions;

const PLAYERS: &str =
    "players:\n- name: A\n- name: B\n- name: C\n- name: D\n- name: E\n- name: F # sub";

fn read(text: &str) -> Team {
    read_team("t", text.as_bytes()).unwrap()
}

fn retuned(team: &Team, dice: &mut Dice) -> Team {
    let mut setup = Setup::of(team);
    for own in setup.settings() {
        if dice.random() {
            setup = setup.with(*own.alternatives(team).choose(dice).unwrap());
        }
    }
    setup.given_to(team)
}

/// A few of the things that the editor can do, at random.
fn reworked(saved: &Team, dice: &mut Dice) -> Team {
    const NAMES: [&str; 9] =
        ["A", "No", "1860", "7", "O'Neil, Jo", "a: b # c", "[x]", "東京 \"1\"", "- & *"];
    let mut team = saved.clone();
    for _ in 0..dice.random_range(1..5) {
        let [slot, other] = [(); 2].map(|()| dice.random_range(0..team.players.len()));
        let (name, role) = (*NAMES.choose(dice).unwrap(), *Role::VARIANTS.choose(dice).unwrap());
        let (level, plan) = (dice.random_range(1..=99), dice.random_range(0..3));
        let order = [
            Order::Slider { slider: *Slider::VARIANTS.choose(dice).unwrap(), level },
            Order::Marking(Marking::Man),
            Order::Formation(team.formation),
            Order::Role { slot, role },
            Order::Substitute { off: slot, on: (slot + 1) % team.players.len() },
        ][dice.random_range(0..5)];
        let score = [None, Some(Standing::Ahead)][dice.random_range(0..2)];
        let when = Condition { minute: dice.random_range(0..3) as f32 * 2.5, score };
        let is_free = team.players.iter().all(|player| player.number != level);
        match (dice.random_range(0..16), team.plans.get_mut(plan)) {
            (0, _) => team = retuned(&team, dice),
            (1, _) => team.name = name.into(),
            (2, _) => team.kit.shorts = dice.random(),
            (3, _) => team.formation.spots[plan] = vec2(f32::from(level) / 100.0, -0.5),
            (4, _) => _ = add_player(&mut team, saved),
            (5, _) => _ = remove_player(&mut team, slot),
            (6, _) => rename_player(&mut team, slot, name, saved),
            (7, _) => swap_players(&mut team, [slot, other]),
            (8, _) if is_free => team.players[slot].number = level,
            (9, _) => team.players[slot].role = role,
            (10, _) => team.players[slot].attributes[Attribute::Pace] = level,
            (11, Some(_)) => _ = team.plans.remove(plan),
            (12, Some(plan)) => plan.when = when,
            (13, Some(plan)) => plan.orders = vec![order],
            (14, Some(plan)) => plan.orders.push(order),
            _ => team.plans.push(Plan { when, orders: vec![order] }),
        }
        team = formats::as_saved(&team).unwrap();
    }
    team
}

#[test]
fn a_renaming_writes_the_old_id_and_a_leaver_takes_only_his_own_lines() {
    let text = lions().replace("Olek Marek, role: midfielder}", "Olek Marek}  # on loan");
    let (saved, mut team) = (read(&text), read(&text));
    team.name = "Quay Lions".into();
    rename_player(&mut team, 1, "Tom Berg", &saved);
    remove_player(&mut team, 3);
    let newcomer = add_player(&mut team, &saved).unwrap();
    rename_player(&mut team, newcomer, "Ada Lind", &saved);
    team.plans.remove(0);
    let expected = text
        .replace("name: Harbour Lions", "name: Quay Lions\nid: Harbour Lions")
        .replace("name: Tomas Berg", "name: Tom Berg, id: Tomas Berg")
        .replace("- {number: 8, name: Olek Marek}  # on loan", "# on loan")
        .replace("plans:", "  - {number: 2, name: Ada Lind, role: midfielder}\nplans:")
        .replace("  - when: {minute: 7, score: behind}\n    tactics: {pressing: 90}\n", "")
        + "starters: [1, 4, 7, 12, 9]\n";
    assert_eq!(edit_team(text.as_bytes(), &team).unwrap(), expected);
}

#[test]
fn only_the_changed_values_are_touched() {
    let text = lions().replace("pressing: 70", "Pressing: 70  # our way").replace('\n', "\r\n");
    let mut team = read(&text);
    (team.tactics[Slider::Pressing], team.tactics[Slider::Width]) = (35, 80);
    team.formation = Formation::named("1-1-2").unwrap();
    let expected = text
        .replace("Pressing: 70", "Pressing: 35")
        .replace("formation: 1-2-1", "formation: 1-1-2")
        .replace("# or zone\r\n", "# or zone\r\n  width: 80\r\n");
    assert_eq!(edit_team(text.as_bytes(), &team).unwrap(), expected);
}

#[test]
fn any_change_is_saved_in_any_layout_with_every_comment() {
    let starter = formats::starter_team("Kites");
    let files = [
        lions(),
        BUNDLED[3].1.to_owned(),
        formats::write_team(&starter),
        formats::team_json(&starter).to_string().replace("tactics", "Tactics"),
        format!("{:#}", formats::team_json(&read(&lions()))),
        format!(
            "name: X\n{PLAYERS}\nplans: # late\n- substitute: # one\n  - out: B # tired\n    in: F\n  \
             roles: {{F: forward}}\n  when:\n    score: level # only\n"
        ),
        "name: X\nplayers: [ # all\n  {name: A}, # a\n  {name: B},\n  {name: C}, {name: D},\n  \
         {name: E}, # e\n  {name: F}, # f\n  ]\nplans: [] # none"
            .into(),
        format!("name: X # bare\n{PLAYERS}"),
        format!("# head\n---\nname: X\n{PLAYERS}\n# foot\n---\n"),
        format!("name: X\nTACTICS: {{Shoot on sight: '60', line: 40.0}} # flow\n{PLAYERS}"),
        format!("name: X\ntactics: {{}} # none\n{PLAYERS}"),
        format!("name: X\ntactics: # later\n{PLAYERS}"),
        format!("name: X\ntactics:\n    # deep\n    line: 20\n\n# squad\n{PLAYERS}"),
        format!("name: X\nformation: # own\n- [0, 0]\n- [0, 1]\n- [1, 0]\n- [1, 1]\n{PLAYERS}"),
        format!(
            "name: X\nstarters: # five\n  - A\n  - B # captain\n  - C\n  - D\n  - E\n# next\n{PLAYERS}"
        ),
        "{name: X, players: [{name: A}, {name: B}, {name: C}, {name: D}, {name: E}]} # one".into(),
    ];
    let mut dice = Dice::seed_from_u64(1);
    let mut failures = Vec::new();
    for text in files {
        let keeps_everything = |_: u32| {
            let wanted = reworked(&read(&text), &mut dice);
            let edited = edit_team(text.as_bytes(), &wanted)
                .ok_or_else(|| format!("refused:\n{text}\nfor {}", formats::team_json(&wanted)))?;
            assert_eq!(read(&edited), wanted);
            let mut comments = text.lines().filter_map(|line| Some(&line[line.find("# ")?..]));
            if comments.all(|comment| edited.contains(comment)) { Ok(()) } else { Err(edited) }
        };
        failures.extend((0..60).try_for_each(keeps_everything).err());
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn a_value_that_a_plan_shares_is_not_changed_behind_its_back() {
    let text = format!(
        "name: X\ntactics: &usual {{line: 20}}\n{PLAYERS}\nplans: [{{when: {{minute: 5}}, tactics: *usual}}]"
    );
    let mut team = read(&text);
    team.tactics[Slider::Line] = 80;
    assert!(edit_team(text.as_bytes(), &team).is_none_or(|edited| read(&edited) == team));
}

#[test]
fn no_file_that_reads_panics_the_editor() {
    const SPLINTERS: &str = "\n|  |- |: |,|{|}|[|]|#|\"|'|&a |*a|!!str |? |>|---\n|...\n|é|\t";
    let splinters: Vec<&str> = SPLINTERS.split('|').collect();
    let (mut dice, mut edited) = (Dice::seed_from_u64(1), 0);
    for _ in 0..1500 {
        let mut text = lions();
        let at = text.floor_char_boundary(dice.random_range(0..=text.len()));
        text.insert_str(at, splinters.choose(&mut dice).unwrap());
        let Ok(team) = read_team("t", text.as_bytes()) else { continue };
        edited += u32::from(edit_team(text.as_bytes(), &reworked(&team, &mut dice)).is_some());
    }
    assert!(edited > 300, "{edited}");
}
