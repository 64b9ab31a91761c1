//! Leagues and cups.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use serde_json::json;
use touchline::competition::{Competition, Cup, Field, League, Points, Seeding, Stage, rating};
use touchline::jobs::{Entrant, Format, Job, Pairing, Stepper};
use touchline::model::Side::{Away, Home};
use touchline::model::{Attributes, Dice, PerSide, Period, Phase, Team, ticks};

use crate::folder::{Folder, lions};
use crate::made_up::{self, arena, report};

/// Each team is named by its place in the list.
fn field(teams: usize) -> Field {
    let entrants = (0..teams).map(|team| Entrant::fresh(Team::plain(&team.to_string()))).collect();
    Field { rules: arena(), format: Format::Full, entrants, seed: 1 }
}

fn home_is_earlier(pairing: &Pairing) -> bool {
    let place = |side| pairing.sides[side].team.name.parse::<usize>().unwrap();
    place(Home) < place(Away)
}

fn cup(teams: usize, ahead: usize, mut home_wins: impl FnMut(&Pairing) -> bool) -> Cup {
    let ratings = (0..teams).map(|team| -(team as f32)).collect();
    let mut cup = Cup::new(field(teams), Seeding::Ratings(ratings));
    made_up::run(&mut cup, ahead, |pairing| {
        assert_eq!(pairing.format, Format::Knockout);
        report(pairing.seed, if home_wins(pairing) { [1, 0] } else { [0, 1] })
    });
    cup
}

#[test]
fn cups_of_2_to_64_have_the_right_matches_and_nobody_out_before_two_defeats() {
    let mut second_finals = 0;
    for (teams, luck) in (2..=64).flat_map(|teams| (0..10).map(move |luck| (teams, luck))) {
        let toss = |pairing: &Pairing| Dice::seed_from_u64(pairing.seed + 1000 * luck).random();
        let played = cup(teams, 16, toss);
        let (results, places) = (&played.ledger().results, played.places());
        assert_eq!(results, &cup(teams, 1, toss).ledger().results);

        let mut defeats = vec![0; teams];
        for tie in results {
            let loser = tie.teams[tie.winner.unwrap().other()];
            if tie.stage == Stage::ThirdPlace {
                assert!(tie.teams.iter().all(|&team| defeats[team] == 2));
                assert_eq!(places[loser], Some(4));
            } else {
                assert!(tie.teams[Home] != tie.teams[Away]);
                assert!(tie.teams.iter().all(|&team| defeats[team] < 2), "{teams}: {tie:?}");
                defeats[loser] += 1;
            }
        }
        let standing: Vec<usize> = (0..teams).filter(|&team| defeats[team] < 2).collect();
        let [champion] = standing[..] else { panic!("{teams}: {defeats:?}") };
        assert!(played.is_over() && places[champion] == Some(1));
        assert_eq!(results.len(), 2 * teams - 2 + defeats[champion] + usize::from(teams >= 4));
        for place in places.iter().map(|place| place.unwrap()) {
            assert_eq!(places.iter().filter(|other| other.unwrap() < place).count() + 1, place);
        }
        second_finals += usize::from(results.last().unwrap().stage == Stage::SecondFinal);
    }
    assert!((200..430).contains(&second_finals), "{second_finals} of 630");
}

#[test]
fn byes_go_to_the_top_seeds_and_favourites_finish_in_order() {
    for teams in 2..=64_usize {
        let cup = cup(teams, 4, home_is_earlier);
        let opening = cup.ledger().results.iter().filter(|tie| tie.stage == Stage::Upper(1));
        let openers: BTreeSet<usize> = opening.flat_map(|tie| tie.teams.iter().copied()).collect();
        assert_eq!(openers, (teams.next_power_of_two() - teams..teams).collect());
        assert!((1..=4).zip(cup.places()).all(|(place, got)| got == Some(place)), "{teams}");
    }
}

#[test]
fn a_lot_follows_from_the_seed() {
    let seeds = |seed| Cup::new(Field { seed, ..field(16) }, Seeding::Lot).seeds().to_vec();
    assert!(seeds(1) == seeds(1) && seeds(1) != seeds(2));
    assert_eq!(BTreeSet::from_iter(seeds(1)), (0..16).collect());
    assert_eq!(rating(&Team::plain("plain")), 50.0);
}

#[test]
fn a_lot_still_gives_the_byes_to_the_strongest() {
    let mut field = field(5);
    for (entrant, level) in field.entrants.iter_mut().zip([40, 70, 30, 60, 50]) {
        let players = &mut std::sync::Arc::make_mut(&mut entrant.team).players;
        players.iter_mut().for_each(|player| player.attributes = Attributes::all(level));
    }
    let draw = |seed| Cup::new(Field { seed, ..field.clone() }, Seeding::Lot).seeds().to_vec();
    let draws: BTreeSet<Vec<usize>> = (0..100).map(draw).collect();
    assert!(draws.iter().all(|seeds| BTreeSet::from_iter(&seeds[3..]) == [&0, &2].into()));
    assert_eq!(draws.len(), 6 * 2);
}

#[test]
fn in_a_league_all_meet_home_and_away_and_nobody_twice_in_a_round() {
    for teams in 2..=21 {
        let mut league = League::new(field(teams), Points { win: 5, draw: 2 });
        // The earlier team wins at home and draws away.
        made_up::run(&mut league, 8, |p| report(p.seed, [1 + u32::from(home_is_earlier(p)), 1]));
        let results = &league.ledger().results;
        let pairs: BTreeSet<_> = results.iter().map(|r| (r.teams[Home], r.teams[Away])).collect();
        assert!(pairs.len() == teams * (teams - 1) && pairs.len() == results.len());
        let outings = results.iter().flat_map(|r| r.teams.iter().map(|t| (r.stage.to_string(), t)));
        assert_eq!(BTreeSet::from_iter(outings).len(), 2 * results.len());

        for (team, row) in league.table().into_iter().enumerate() {
            let (won, drawn) = ((teams - 1 - team) as u32, teams as u32 - 1);
            assert_eq!((row.team, row.place, row.lost), (team, team + 1, team as u32));
            assert_eq!((row.won, row.drawn, row.points), (won, drawn, 5 * won + 2 * drawn));
        }
        let best = league.ledger().scorers()[0];
        assert_eq!((best.team, best.goals), (0, 3 * (teams as u32 - 1)));
    }
}

#[test]
fn a_short_leg_stops_at_a_lead_of_three_or_after_two_minutes() {
    let side = |name, level| {
        let mut team = Team::plain(name);
        team.players.iter_mut().for_each(|player| player.attributes = Attributes::all(level));
        Entrant::fresh(team)
    };
    let mut cut_short = 0;
    for (seed, gap) in (0..8).zip([49, 0].into_iter().cycle()) {
        let sides = PerSide::new(side("strong", 50 + gap), side("weak", 50 - gap));
        let mut contest = Pairing { rules: arena(), format: Format::Short, sides, seed }.kick_off();
        let (mut legs, mut before) = (0, (0, 0));
        while !contest.is_over() {
            contest.step();
            let state = contest.matchday().game().state();
            assert_ne!(state.period, Period::GoldenGoal);
            if matches!(state.phase, Phase::Interval | Phase::FullTime) && legs < 2 {
                let now =
                    (state.clock, i32::from(state.score[Home]) - i32::from(state.score[Away]));
                let (length, lead) = (now.0 - before.0, (now.1 - before.1).abs());
                assert!(length <= ticks(120.0) && lead <= 3);
                assert!(length == ticks(120.0) || lead == 3);
                cut_short += u32::from(length < ticks(120.0));
                (legs, before) = (legs + 1, now);
            }
        }
        let report = contest.play_out();
        assert!(legs == 2 && report.winner.is_some());
        assert_eq!(report.shoot_out.is_some(), report.home.goals == report.away.goals);
    }
    assert!(cut_short > 0);
}

#[test]
fn a_job_stepped_by_ticks_ends_as_one_played_whole_does() {
    let league = || {
        let field = Field { format: Format::Short, ..field(2) };
        League::new(field, Points { win: 3, draw: 1 })
    };
    let (mut whole, mut stepped) = (league(), Stepper::new(league()));
    made_up::run(&mut whole, 2, |pairing| pairing.clone().kick_off().play_out());
    assert!(stepped.play_ticks(1000) && stepped.job().progress().played == 0);
    while stepped.play_ticks(1000) {}
    assert_eq!(stepped.job().ledger().results, whole.ledger().results);
}

#[test]
fn the_commands_play_what_sim_plays_on_any_number_of_threads() {
    let folder = Folder::new();
    let play = |command: &str| folder.json(&format!("{command} --rules short.yaml"));
    let league = play("league lions.yaml meridian --seed 7 --threads 3");
    assert_eq!(league, play("league lions.yaml meridian --seed 7 --threads 1"));
    let (first, alone) = (&league["results"][0], play("sim lions.yaml meridian --seed 7"));
    for side in ["home", "away"] {
        assert_eq!(
            first[side],
            json!({"name": alone[side]["name"], "goals": alone[side]["goals"]})
        );
    }

    let cup = play("cup lions.yaml lions.yaml meridian --short");
    let table = cup["table"].as_array().unwrap();
    assert!(cup["winner"] == table[0]["name"] && table[2]["lost"] == 2);
    let names: BTreeSet<&str> = table.iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Harbour Lions (1)", "Harbour Lions (2)", "Meridian Athletic"].into());
    assert!(!folder.path("data").exists());
}

#[test]
fn a_bad_entry_is_refused_before_any_match() {
    let folder = Folder::new();
    folder.write("broken.yaml", lions().replace("line: 55", "line: 0"));
    let cases = [
        // The best five have a plain team's 2750 points, and 22 + 18 + 45 + 54 more.
        ("league lions.yaml lions.yaml --cap 2888", "Harbour Lions (2) has 2889"),
        ("cup lions.yaml", "from 2 to 256 teams"),
        ("league --win 2 --draw 3", "more than a win's"),
        ("cup nobody lions.yaml broken.yaml", "nobody: there is no such file"),
        ("cup nobody lions.yaml broken.yaml", "broken.yaml:6:"),
    ];
    for (command, words) in cases {
        let [out, err] = folder.run(command, 2);
        assert!(out.is_empty() && err.contains(words), "{command}: {err}");
    }
    folder.run("league lions.yaml lions.yaml --cap 2889 --rules short.yaml", 0);
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_the_finished_matches() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let folder = Folder::new();
    let mut command = folder.command(&format!("league {}--threads 1", "meridian ".repeat(30)));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "Round 1");
    folder.program("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let results = lines.by_ref().take_while(|line| !line.is_empty());
    let finished = results.filter(|line| line.starts_with(' ')).count();
    let played = |row: String| row.split_whitespace().nth(4).unwrap().parse::<usize>().unwrap();
    let outings: usize = lines.by_ref().skip(1).take(30).map(played).sum();
    assert!(lines.count() > 0 && child.wait().unwrap().success());
    assert!(outings == 2 * finished && (1..870).contains(&finished));
}
