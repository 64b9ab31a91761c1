//! Whole matches.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use touchline::commentary::{Commentator, Line, Phrasebook, Topic};
use touchline::formats::bundled_teams;
use touchline::matchday::{Matchday, Suspended};
use touchline::model::*;
use touchline::replay::{Recorder, Replay};

use crate::claims::Witness;
use crate::{reds_and_blues, scene};

/// Each bundled club and a plain team, against the next in turn.
fn fixtures(round: usize) -> impl Iterator<Item = Scene> {
    let clubs = [bundled_teams(), vec![Team::plain("Plain")]].concat();
    (0..7)
        .map(move |home| scene(&clubs[home], &clubs[(home + round) % 7], (7 * round + home) as u64))
}

/// `coach` has his turn before each step.
fn record(scene: Scene, mut coach: impl FnMut(&mut Matchday)) -> Replay {
    let mut matchday = Matchday::unattended(scene);
    let mut recorder = Recorder::new(matchday.game());
    while !matchday.game().is_over() {
        coach(&mut matchday);
        if !matchday.game().is_over() {
            matchday.step();
        }
        recorder.record(matchday.game(), matchday.events());
    }
    recorder.finish(matchday.report())
}

fn lines_of(replay: &Replay) -> Vec<Line> {
    Commentator::of(replay, Phrasebook::default()).lines().to_vec()
}

/// Gives an order at random every few seconds, and ends the match early.
fn meddler(seed: u64) -> impl FnMut(&mut Matchday) {
    let mut dice = Dice::seed_from_u64(seed);
    move |matchday| {
        let tick = matchday.game().state().tick;
        if tick == 30_000 {
            return matchday.end_early();
        }
        if tick % 200 != 0 {
            return;
        }
        let [slot, on] = [(); 2].map(|()| dice.random_range(0..8));
        let slider = *Slider::VARIANTS.choose(&mut dice).unwrap();
        let orders = [
            Order::Substitute { off: slot, on },
            Order::Role { slot, role: *Role::VARIANTS.choose(&mut dice).unwrap() },
            Order::Slider { slider, level: dice.random_range(LEVELS) },
            Order::Formation(Formation::NAMED.choose(&mut dice).unwrap().1),
            Order::Marking(*Marking::VARIANTS.choose(&mut dice).unwrap()),
            Order::TimeOut,
        ];
        let side = *Side::BOTH.choose(&mut dice).unwrap();
        matchday.order(side, *orders.choose(&mut dice).unwrap()).ok();
    }
}

#[test]
fn every_claim_is_borne_out_and_no_big_moment_is_missed() {
    let mut penalties = reds_and_blues();
    let laws = &mut Arc::make_mut(&mut penalties.rules).laws;
    (laws.half, laws.golden_goal, penalties.state.knockout) = (1.0, 1.0, true);
    let mut strict = reds_and_blues();
    let rules = Arc::make_mut(&mut strict.rules);
    (rules.laws.defenders_in_penalty_area, rules.laws.attackers_in_goal_area) = (Some(3), Some(1));
    rules.energy.sprint_drain = ByLevel([0.05; 3]);

    let watched = fixtures(1).chain(fixtures(2)).chain([penalties, strict]);
    let meddled_with =
        fixtures(3).take(2).zip(0..).map(|(scene, seed)| record(scene, meddler(seed)));
    let mut topics = BTreeSet::new();
    for replay in watched.map(|scene| record(scene, |_| {})).chain(meddled_with) {
        let lines = lines_of(&replay);
        for line in &lines {
            for &topic in &line.remark.topics {
                assert!(Witness::new(&replay, line).confirms(topic), "{topic}: {line:?}");
                topics.insert(topic);
            }
            let has_gap = ["  ", " .", " ,", " !", " :"].iter().any(|gap| line.text.contains(gap));
            assert!(!has_gap && !line.text.starts_with(' '), "a blank was left empty: {line:?}");
            let Frame { score, clock, .. } = replay.frame(line.tick);
            let score = format!(" {}-{} ", score[Side::Home], score[Side::Away]);
            assert!(!line.remark.topics.contains(&Topic::Score) || line.text.contains(&score));
            assert!(clock.abs_diff(line.clock) <= 1, "{line:?}");
        }
        for event in replay.events() {
            use EventKind::{FullTime, Goal, Interval, ShootOutKick};
            let is_big = matches!(
                event.kind,
                Goal { .. } | ShootOutKick { .. } | Interval | FullTime { .. }
            );
            assert!(!is_big || lines.iter().any(|line| line.tick == event.tick + 1), "{event:?}");
        }
    }
    let stories = [Topic::Equaliser, Topic::SubstituteScores, Topic::Tiring];
    let endings = [Topic::ShootOutWin, Topic::EndedEarly];
    assert!(stories.iter().chain(&endings).all(|topic| topics.contains(topic)), "{topics:?}");
    assert!(topics.len() > 60, "{topics:?}");
}

/// A line with its names and numbers taken out.
fn wording(line: &Line, replay: &Replay) -> String {
    let teams = replay.teams().iter();
    let names = teams.flat_map(|team| team.players.iter().map(|man| &man.name).chain([&team.name]));
    let names: Vec<&str> = names.flat_map(|name| name.split([' ', '-', '\''])).collect();
    let text = line.text.replace("(home", "").replace("(away", "");
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty() && !names.contains(word)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_match_has_80_to_160_varied_lines_and_no_long_silence() {
    let share_distinct =
        |lines: &[String]| BTreeSet::from_iter(lines).len() as f32 / lines.len() as f32;
    let mut matches = Vec::new();
    for replay in (0..4).flat_map(fixtures).map(|scene| record(scene, |_| {})) {
        let lines = lines_of(&replay);
        let wordings: Vec<_> = lines.iter().map(|line| wording(line, &replay)).collect();
        let silence = lines.windows(2).map(|pair| seconds(pair[1].clock - pair[0].clock));
        let (distinct, silence) = (share_distinct(&wordings), silence.fold(0.0, f32::max));
        println!("{} lines, {distinct:.2} distinct, longest silence {silence:.0} s", lines.len());
        assert!((80..=160).contains(&lines.len()) && distinct >= 0.8 && silence < 45.0);
        matches.push(wordings);
    }
    let least = matches.windows(5).map(|five| share_distinct(&five.concat())).fold(1.0, f32::min);
    println!("{least:.2} distinct across five");
    assert!(least >= 0.5);
}

#[test]
fn the_lines_are_the_same_live_resumed_and_replayed() {
    let mut matchday = Matchday::unattended(reds_and_blues());
    let mut recorder = Recorder::new(matchday.game());
    let mut live = Commentator::of(recorder.replay(), Phrasebook::default());
    let mut has_whistled = false;
    while !matchday.game().is_over() {
        matchday.step();
        recorder.record(matchday.game(), matchday.events());
        live.follow(recorder.replay());
        let State { tick, phase, .. } = *matchday.game().state();
        let is_first_whistle = matches!(phase, Phase::Ready(_)) && !has_whistled;
        if is_first_whistle || tick % 9000 == 0 {
            let bytes = Suspended::new(&matchday, &recorder).to_bytes();
            (matchday, recorder) = Suspended::from_bytes(&bytes).unwrap().resume();
            assert_eq!(lines_of(recorder.replay()), live.lines());
            has_whistled = true;
        }
    }
    let replay = Replay::from_bytes(&recorder.finish(matchday.report()).to_bytes()).unwrap();
    assert_eq!(lines_of(&replay), live.lines());
    let at_kick_off = live.lines().iter().filter(|line| line.clock == 0);
    assert_eq!(Vec::from_iter(at_kick_off.map(|line| line.remark.topics[0])), [Topic::KickOff]);
    assert_eq!(live.lines_at(live.lines()[9].tick).last(), Some(&live.lines()[9]));
}

#[test]
fn a_new_trick_is_told_while_it_is_new() {
    let (situation, tactic) = (Situation::VARIANTS[0], Tactic::VARIANTS[0]);
    let mut matchday = Matchday::unattended(reds_and_blues());
    let mut recorder = Recorder::new(matchday.game());
    while matchday.game().state().clock < ticks(200.0) {
        let State { tick, clock, period, .. } = *matchday.game().state();
        matchday.step();
        let player = matchday.game().frame().player_at(Post { side: Side::Away, index: 2 });
        let kind = EventKind::Learned { player, situation, tactic };
        let lesson = (tick % ticks(20.0) == 0).then_some(Event { tick, clock, period, kind });
        recorder.record(matchday.game(), &[matchday.events(), lesson.as_slice()].concat());
    }
    let mut lessons = lines_of(recorder.replay());
    lessons.retain(|line| line.remark.topics == [Topic::Learned]);
    assert!((1..=4).contains(&lessons.len()), "{lessons:?}");
    for line in &lessons {
        assert!(Witness::new(recorder.replay(), line).confirms(Topic::Learned), "{line:?}");
    }
}
