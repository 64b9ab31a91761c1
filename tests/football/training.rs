//! What many matches do for a squad.

use std::sync::Arc;

use touchline::formats;
use touchline::matchday::Matchday;
use touchline::training::{Programme, Prospect, Training, prospects};

use crate::stage::*;

fn trained(team: &Team, opponents: Vec<Team>, matches: u64) -> Experience {
    let programme = Programme {
        rules: Arc::new(formats::arena()),
        team: Arc::new(team.clone()),
        opponents: opponents.into_iter().map(Arc::new).collect(),
        matches,
        seed: 500,
    };
    Training::new(programme, Experience::default()).finish()
}

#[test]
fn a_trained_team_makes_better_chances_than_its_untrained_twin() {
    let team = Team::plain("Twins");
    let experience = trained(&team, formats::bundled_teams(), 120);
    let edge = |seed| {
        let mut scene = fixture(team.clone(), team.clone(), seed);
        scene.experience[HOME] = experience.clone();
        let report = Matchday::unattended(scene).play_out();
        report.home.expected_goals - report.away.expected_goals
    };
    let edge = (0..80).map(edge).sum::<f32>() / 80.0;
    assert!(edge > 0.3, "{edge} expected goals a match");
}

#[test]
fn a_gifted_player_becomes_a_star_and_a_hopeless_one_should_make_way() {
    let mut team = Team::plain("Mixed");
    team.auto_subs = false;
    (team.players[3].attributes, team.players[4].attributes) =
        (Attributes::all(5), Attributes::all(95));
    // Form is the last 20 matches, so each of these spells is judged afresh.
    let spells = [20, 40, 60]
        .map(|matches| prospects(&team, &trained(&team, vec![Team::plain("Plain")], matches)));
    for verdicts in &spells {
        assert_eq!([verdicts[3], verdicts[5]], [Prospect::MakeWay, Prospect::Unknown]);
        assert!(verdicts[4] >= Prospect::Rising, "{verdicts:?}");
    }
    assert!(spells.iter().any(|verdicts| verdicts[4] == Prospect::Star), "{spells:?}");
}

#[test]
fn a_lesson_counts_most_against_the_kind_of_line_that_taught_it() {
    let habit_from = |line: u8| {
        let mut opponent = Team::plain("Opponent");
        opponent.tactics[Slider::Line] = line;
        let experience = trained(&Team::plain("Pupils"), vec![opponent], 2);
        let habits = Lore::new(&experience).habits(None);
        [-1.0, 1.0].map(|line| cells().map(|cell| habits[cell].against(line).abs()).sum::<f32>())
    };
    let [against_deep, against_high] = habit_from(95);
    assert!(against_high > 2.0 * against_deep, "{against_high} and {against_deep}");
    let [against_deep, against_high] = habit_from(5);
    assert!(against_deep > 2.0 * against_high, "{against_deep} and {against_high}");
}

#[test]
fn old_evidence_fades_only_for_those_who_play() {
    let record = Record { successes: 100.0, merit: 4.0, ..Record::default() };
    let table: Table = [(Situation::OneOnOne, [(Tactic::RushOut, record)].into())].into();
    let veteran = Career { table, ..Career::default() };
    let players = ["plays", "rests"].map(|id| (id.to_owned(), veteran.clone()));
    let mut experience = Experience { players: players.into() };
    let season = Career { matches: 230, ..Career::default() };
    experience.absorb(&Experience { players: [("plays".to_owned(), season)].into() });
    assert_eq!(["plays", "rests"].map(|id| experience.lessons(id)[0].worked), [50, 100]);
}
