//! Staged moments.

use touchline::commentary::{Commentator, Importance, Phrasebook, Topic};
use touchline::model::{EventKind, Order, PerSide, PlayerId, Side, Slider, Team, ticks};

use crate::{hear, reds_and_blues, scene};

fn commentator() -> Commentator {
    Commentator::new(&reds_and_blues(), Phrasebook::default())
}

fn change(side: Side, off: usize, on: usize) -> EventKind {
    EventKind::Order { side, order: Order::Substitute { off, on } }
}

#[test]
fn goals_tell_the_story_of_the_match() {
    use Topic::*;
    let ([home, away], mut commentator) = (Side::BOTH, commentator());
    hear(&mut commentator, 0, &[change(home, 3, 5)]);
    hear(&mut commentator, 9, &[change(away, 4, 6), change(away, 3, 5)]);
    let story: [(_, _, _, _, &[Topic], _); _] = [
        (10.0, home, (home, 5), None, &[Opener, Score], "Reds 1-0 Blues"),
        (20.0, away, (away, 5), None, &[Equaliser, InstantImpact, QuickReply, Score], "Blues 6"),
        (99.0, away, (away, 6), Some(2), &[TakesLead, Assist, SubstituteScores, Score], "Blues 3"),
        (200.0, away, (home, 5), None, &[OwnGoal, Score], "Reds 6"),
        (250.0, away, (away, 1), None, &[ExtendsLead, Score], "Blues 2"),
        (350.0, home, (home, 5), None, &[PullsOneBack, Brace, Score], "Reds 2-4 Blues"),
        (400.0, home, (home, 5), None, &[PullsOneBack, HatTrick, Score], "hat-trick"),
        (450.0, home, (home, 5), None, &[Equaliser, Haul, Comeback, Score], " 3 "),
        (590.0, away, (away, 2), None, &[TakesLead, LateGoal, Score], "Reds 4-5 Blues"),
    ];
    let mut score = PerSide::default();
    for (time, side, (plays_for, slot), assist, topics, words) in story {
        score[side] += 1;
        let scorer = PlayerId { side: plays_for, slot };
        let assist = assist.map(|slot| PlayerId { side, slot });
        let goal = EventKind::Goal { side, scorer, assist, score };
        let line = &hear(&mut commentator, ticks(time), &[goal])[0];
        assert_eq!(line.remark.topics, topics);
        assert_eq!((line.remark.side, line.remark.importance), (Some(side), Importance::Goal));
        assert!(line.text.contains(words), "{line:?}");
    }
}

#[test]
fn changes_made_together_get_one_line_for_each_side() {
    let changes = [change(Side::Home, 3, 5), change(Side::Home, 4, 6), change(Side::Away, 1, 5)];
    let lines = hear(&mut commentator(), 99, &changes);
    let told = |names| lines[0].text.contains(names);
    assert!(
        lines.len() == 2 && told("Reds 6 and Reds 7") && told("Reds 4 and Reds 5"),
        "{lines:?}"
    );
}

#[test]
fn a_change_of_tactics_is_told_once_and_the_right_way_round() {
    let mut commentator = commentator();
    let mut order = |tick, slider, level| {
        let kind = EventKind::Order { side: Side::Away, order: Order::Slider { slider, level } };
        hear(&mut commentator, tick, &[kind]).pop().map(|line| line.remark.topics[0])
    };
    assert_eq!(order(0, Slider::Pressing, 90), Some(Topic::PressMore));
    assert_eq!(order(0, Slider::Line, 80), None);
    assert_eq!(order(600, Slider::Line, 70), Some(Topic::DeeperLine));
    assert_eq!(order(1200, Slider::Line, 70), None);
}

#[test]
fn names_stay_as_written_and_tell_namesakes_apart() {
    let mut team = Team::plain("{score} FC");
    team.players[5].name = "Ana {team|x}".to_owned();
    let mut commentator = Commentator::new(&scene(&team, &team, 1), Phrasebook::default());
    let text = &hear(&mut commentator, 9, &[change(Side::Away, 4, 5)])[0].text;
    assert!(text.contains("{score} FC (away)") && text.contains("Ana {team|x} (away 6)"), "{text}");
}

#[test]
fn a_gap_that_was_closed_once_is_not_a_comeback_again() {
    let ([home, away], mut commentator) = (Side::BOTH, commentator());
    let mut score = PerSide::default();
    let is_a_comeback = |(minute, side): (u32, Side)| {
        score[side] += 1;
        let goal =
            EventKind::Goal { side, scorer: PlayerId { side, slot: 4 }, assist: None, score };
        let line = &hear(&mut commentator, minute * ticks(60.0), &[goal])[0];
        line.remark.topics.contains(&Topic::Comeback)
    };
    let told: Vec<bool> =
        (1..).zip([away, away, home, home, away, home]).map(is_a_comeback).collect();
    assert_eq!(told, [false, false, false, true, false, false]);
}
