//! The commentator says only what the events bear out, at a pace that can be read.

use std::collections::BTreeSet;
use std::sync::Arc;

use touchline::commentary::{Commentator, Importance, Line, Topic};
use touchline::formats::{arena, bundled_teams};
use touchline::matchday::{Coach, Matchday};
use touchline::model::{
    Event, EventKind, Intent, Order, PassStyle, PerSide, Period, PlayerId, RestartKind, Scene,
    Side, Slider, Surface, Team, Turnover,
};

fn scene(home: &Team, away: &Team, seed: u64) -> Scene {
    let teams = PerSide::new(home.clone(), away.clone()).map(Arc::new);
    Scene::kick_off(Arc::new(arena()), teams, seed)
}

/// Every event of a match between two bundled clubs, with the line that it got.
fn broadcast(seed: u64, adjust: impl Fn(&mut Scene)) -> (Scene, Vec<(Event, Option<Line>)>) {
    let clubs = bundled_teams();
    let mut scene = scene(&clubs[seed as usize % 6], &clubs[(seed as usize + 1) % 6], seed);
    adjust(&mut scene);
    let mut commentator = Commentator::new(&scene);
    let mut matchday = Matchday::new(scene.clone(), PerSide::from_fn(|_| Coach::Assistant));
    let mut heard = Vec::new();
    while !matchday.game().is_over() {
        matchday.step();
        heard.extend(matchday.events().iter().map(|event| (*event, commentator.hear(event))));
    }
    (scene, heard)
}

/// Whether a claim holds, given the events up to and including the one that prompted it.
fn holds(topic: Topic, events: &[Event]) -> bool {
    use {EventKind as E, Topic as T};
    let now = events[events.len() - 1];
    let past = || events.iter().rev().map(|event| event.kind);
    let goals = || past().filter(|kind| matches!(kind, E::Goal { .. }));
    let goals_for =
        |wanted| goals().filter(move |k| matches!(k, E::Goal { side, .. } if *side == wanted));
    let margin =
        |side: Side| goals_for(side).count() as i32 - goals_for(side.other()).count() as i32;
    let after_shot = matches!(
        past().find(|kind| matches!(kind, E::Kick { .. })),
        Some(E::Kick { intent: Intent::Shot, .. })
    );
    match (topic, now.kind) {
        (T::Score | T::TimeCheck, _) => true,
        (T::LastMinute, _) => now.clock >= 9 * 3600 && now.period == Period::SecondHalf,
        (T::Leading, _) => margin(Side::Home) != 0,
        (T::Level | T::ToGoldenGoal | T::ToShootOut | T::Draw, _) => margin(Side::Home) == 0,
        (_, E::Goal { side, scorer, assist, .. }) => {
            let his =
                goals_for(side).filter(|k| matches!(k, E::Goal { scorer: s, .. } if *s == scorer));
            match topic {
                T::OwnGoal => scorer.side != side,
                _ if scorer.side != side => false,
                T::Opener => goals().count() == 1,
                T::Equaliser => margin(side) == 0,
                T::TakesLead => margin(side) == 1,
                T::ExtendsLead => margin(side) > 1,
                T::PullsOneBack => margin(side) < 0,
                T::GoldenGoal => now.period == Period::GoldenGoal,
                T::Assist => assist.is_some(),
                T::Brace => his.count() == 2,
                T::HatTrick => his.count() == 3,
                T::SubstituteScores => scorer.slot >= 5,
                T::FromTheSpot => {
                    past().find_map(|kind| {
                        if let E::Whistle(given) = kind { Some(given.kind) } else { None }
                    }) == Some(RestartKind::Penalty)
                }
                _ => false,
            }
        }
        (_, E::PassCompleted { pass, receiver, .. }) => match topic {
            T::StrayPass => receiver != pass.to,
            _ if receiver != pass.to => false,
            T::Pass | T::PassingMove => true,
            T::Lob => pass.style == PassStyle::Lob,
            T::ThroughBall => pass.style == PassStyle::Through,
            T::WallPass => past()
                .take_while(|&kind| kind != E::Pass(pass))
                .any(|kind| matches!(kind, E::Rebound { surface: Surface::Wall, .. })),
            T::OneTwo => matches!(
                past().filter(|kind| matches!(kind, E::PassCompleted { .. })).nth(1),
                Some(E::PassCompleted { pass: first, .. }) if first.from == receiver
            ),
            _ => false,
        },
        (T::Shot | T::LongShot | T::CloseShot, E::Shot { .. }) => after_shot,
        (T::FirstTimeShot, E::Shot { chance, .. }) => chance.first_time,
        (T::OffTarget, E::Rebound { surface: Surface::Wall, .. })
        | (T::HitsPost, E::Rebound { surface: Surface::Post, .. })
        | (T::HitsBar, E::Rebound { surface: Surface::Bar, .. }) => after_shot,
        (T::Win, E::FullTime { winner }) => winner.is_some_and(|side| margin(side) > 0),
        (T::HalfTime, E::Interval) => now.period == Period::FirstHalf,
        (T::FreeKick, E::Awarded(given)) => given.kind == RestartKind::FreeKick,
        (T::Penalty, E::Awarded(given)) => given.kind == RestartKind::Penalty,
        (T::GoalKick, E::Awarded(given)) => given.kind == RestartKind::GoalKick,
        (T::FreeBall, E::Awarded(given)) => given.kind == RestartKind::FreeBall,
        (_, E::Awarded(_)) => matches!(past().nth(1), Some(E::Offence { .. })),
        (T::KickOff, E::Whistle(_)) => now.clock == 0,
        (T::SecondHalf, E::Whistle(_)) => now.period == Period::SecondHalf,
        (T::GoldenGoalStarts, E::Whistle(_)) => now.period == Period::GoldenGoal,
        (T::Substitution, E::Order { order, .. }) => matches!(order, Order::Substitute { .. }),
        (T::Restart, E::Whistle(_))
        | (T::Woodwork, E::Rebound { surface: Surface::Post | Surface::Bar, .. })
        | (T::SaveHeld, E::Save { held: true, .. })
        | (T::SaveParried, E::Save { held: false, .. })
        | (T::Block, E::Block { .. })
        | (T::Catch, E::Catch { .. })
        | (T::Feint, E::Kick { intent: Intent::Feint, .. })
        | (T::Clearance, E::Kick { intent: Intent::Clearance, .. })
        | (T::MissedTackle, E::Miss { intent: Intent::Tackle, .. })
        | (T::Tackle, E::Turnover { how: Turnover::Tackle, .. })
        | (T::Interception, E::Turnover { how: Turnover::Interception, .. })
        | (T::Recovery, E::Turnover { how: Turnover::Recovery, .. })
        | (T::ShootOutScored, E::ShootOutKick { scored: true, .. })
        | (T::ShootOutMissed, E::ShootOutKick { scored: false, .. })
        | (T::ShootOutWin, E::FullTime { winner: Some(_) })
        | (_, E::Order { .. }) => true,
        _ => false,
    }
}

#[test]
fn every_claim_is_borne_out_and_no_big_moment_is_missed() {
    let mut topics = BTreeSet::new();
    let straight_to_penalties = |scene: &mut Scene| {
        let laws = &mut Arc::make_mut(&mut scene.rules).laws;
        (laws.half, laws.golden_goal, scene.state.knockout) = (1.0, 1.0, true);
    };
    let matches = (0..6).map(|seed| broadcast(seed, |_| {}));
    for (_, heard) in matches.chain([broadcast(6, straight_to_penalties)]) {
        let events: Vec<Event> = heard.iter().map(|(event, _)| *event).collect();
        for (index, (event, line)) in heard.iter().enumerate() {
            use EventKind::{FullTime, Goal, Interval, ShootOutKick};
            let Some(line) = line else {
                let big = matches!(
                    event.kind,
                    Goal { .. } | ShootOutKick { .. } | Interval | FullTime { .. }
                );
                assert!(!big, "silent on {event:?}");
                continue;
            };
            for &topic in &line.topics {
                assert!(holds(topic, &events[..=index]), "{line:?} after {event:?}");
                topics.insert(topic);
            }
            let has_gap = ["  ", " .", " ,", " !"].iter().any(|gap| line.text.contains(gap));
            assert!(!has_gap && !line.text.starts_with(' '), "a blank was left empty: {line:?}");
            if let Goal { score, .. } = event.kind {
                let score = format!(" {}-{} ", score[Side::Home], score[Side::Away]);
                assert!(line.text.contains(&score), "{line:?}");
            }
        }
    }
    assert!(topics.len() > 25 && topics.contains(&Topic::ShootOutWin), "{topics:?}");
}

#[test]
fn a_match_has_a_readable_number_of_varied_lines() {
    for seed in 0..3 {
        let (scene, heard) = broadcast(seed, |_| {});
        let teams = scene.squads.iter().map(|squad| &squad.team);
        let names: String = teams
            .flat_map(|team| team.players.iter().map(|player| &*player.name).chain([&*team.name]))
            .collect();
        let wording = |line: &Line| -> Vec<String> {
            let words = line.text.split(|c: char| !c.is_alphabetic());
            let is_name = |word: &str| word.starts_with(char::is_uppercase) && names.contains(word);
            words.filter(|word| !word.is_empty() && !is_name(word)).map(String::from).collect()
        };
        let lines: Vec<_> =
            heard.iter().filter_map(|(_, line)| line.as_ref()).map(wording).collect();
        let distinct = BTreeSet::from_iter(&lines).len();
        assert!((80..=160).contains(&lines.len()), "seed {seed}: {} lines", lines.len());
        assert!(distinct * 4 >= lines.len() * 3, "seed {seed}: {distinct} of {}", lines.len());
    }
}

fn hear(commentator: &mut Commentator, tick: u32, kind: EventKind) -> Option<Line> {
    commentator.hear(&Event { tick, clock: tick, period: Period::FirstHalf, kind })
}

#[test]
fn goals_tell_the_story_of_the_match() {
    use Topic::*;
    let mut commentator = Commentator::new(&scene(&Team::plain("Reds"), &Team::plain("Blues"), 1));
    let [home, away] = Side::BOTH;
    let story: [(_, _, _, &[Topic], _); _] = [
        (home, (home, 4), None, &[Opener, Score], "Reds 1-0 Blues"),
        (away, (away, 6), Some(2), &[Equaliser, Assist, SubstituteScores, Score], "Blues 3"),
        (away, (home, 4), None, &[OwnGoal, Score], "Reds 5"),
        (away, (away, 1), None, &[ExtendsLead, Score], "Blues 2"),
        (home, (home, 4), None, &[PullsOneBack, Brace, Score], "Reds 2-3 Blues"),
        (home, (home, 4), None, &[Equaliser, HatTrick, Score], "hat-trick"),
        (home, (home, 4), None, &[TakesLead, Score], "Reds 4-3 Blues"),
    ];
    let mut score = PerSide::default();
    for (side, (plays_for, slot), assist, topics, words) in story {
        score[side] += 1;
        let scorer = PlayerId { side: plays_for, slot };
        let assist = assist.map(|slot| PlayerId { side, slot });
        let line =
            hear(&mut commentator, 9, EventKind::Goal { side, scorer, assist, score }).unwrap();
        assert_eq!(
            (&*line.topics, line.side, line.importance),
            (topics, Some(side), Importance::Goal)
        );
        assert!(line.text.contains(words), "{line:?}");
    }
}

#[test]
fn a_change_of_tactics_is_told_once_and_the_right_way_round() {
    let mut commentator = Commentator::new(&scene(&Team::plain("Reds"), &Team::plain("Blues"), 1));
    let mut order = |tick, slider, level| {
        let kind = EventKind::Order { side: Side::Away, order: Order::Slider { slider, level } };
        hear(&mut commentator, tick, kind).map(|line| line.topics[0])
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
    let mut commentator = Commentator::new(&scene(&team, &team, 1));
    let kind = EventKind::Order { side: Side::Away, order: Order::Substitute { off: 4, on: 5 } };
    let text = hear(&mut commentator, 0, kind).unwrap().text;
    assert!(text.contains("{score} FC (away)") && text.contains("Ana {team|x} (away 6)"), "{text}");
}
