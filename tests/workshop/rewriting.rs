//! Changing a team's file in place.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use touchline::formats::{self, BUNDLED, edit_team, read_team};
use touchline::model::{Dice, Formation, Slider, Team};
use touchline::tuning::Setup;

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
fn any_setup_is_saved_in_any_layout_with_every_comment() {
    let starter = formats::starter_team("Kites");
    let files = [
        lions(),
        BUNDLED[3].1.to_owned(),
        formats::write_team(&starter),
        formats::team_json(&starter).to_string().replace("tactics", "Tactics"),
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
            let wanted = retuned(&read(&text), &mut dice);
            let edited = edit_team(text.as_bytes(), &wanted).ok_or(format!("refused:\n{text}"))?;
            assert_eq!(read(&edited), wanted);
            let mut comments = text.lines().filter_map(|line| Some(&line[line.find("# ")?..]));
            if comments.all(|comment| edited.contains(comment)) { Ok(()) } else { Err(edited) }
        };
        failures.extend((0..20).try_for_each(keeps_everything).err());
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
        edited += u32::from(edit_team(text.as_bytes(), &retuned(&team, &mut dice)).is_some());
    }
    assert!(edited > 300, "{edited}");
}
