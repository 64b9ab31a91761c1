//! Teams that are programs: through the Rust trait, and as the Python example.

#[allow(dead_code, reason = "its `main`")]
#[path = "../../examples/bot.rs"]
mod example;

use std::sync::{Arc, Mutex};

use touchline::bots::{self, Bot, End, Fault, LineUp, Tick};
use touchline::formats;
use touchline::matchday::{Matchday, Suspended};
use touchline::model::*;
use touchline::replay::{Recorder, Replay};

/// Runs straight ahead, keeps what it is told, and fails when the clock reaches `fails_at`.
#[derive(Clone, Default)]
struct Spy {
    ticks: Arc<Mutex<Vec<Tick>>>,
    ends: Arc<Mutex<Vec<End>>>,
    fails_at: Option<f32>,
}

impl Bot for Spy {
    fn line_up(&mut self, restart: &LineUp) -> Result<Placement, Fault> {
        let mut spots = restart.spots;
        spots[KEEPER] = vec2(-0.9, 0.7);
        Ok(Placement { spots, taker: 2 })
    }

    fn act(&mut self, tick: &Tick) -> Result<[Option<Command>; ON_PITCH], Fault> {
        if self.fails_at.is_some_and(|clock| tick.clock >= clock) {
            return Err("it gave up".into());
        }
        self.ticks.lock().unwrap().push(*tick);
        let wild = Command::Wheels(Wheels { left: 514.0, right: f32::INFINITY });
        Ok([None, Some(wild), None, None, None])
    }

    fn finish(&mut self, end: &End) {
        self.ends.lock().unwrap().push(*end);
    }
}

impl Spy {
    fn against_a_plain_team(&self, mut rules: Rules) -> Matchday {
        rules.laws.half = 8.0;
        let spy = self.clone();
        let teams = PerSide::new(bots::team("Spy", move || spy.clone()), Team::plain("Plain"));
        Matchday::unattended(Scene::kick_off(Arc::new(rules), teams.map(Arc::new), 3))
    }
}

/// Every attribute is as low as it can be.
fn weak_team() -> Team {
    let mut team = Team::plain("Weak");
    team.players.iter_mut().for_each(|player| player.attributes = Attributes::all(1));
    team
}

#[test]
fn the_rust_example_scores() {
    let reports = [1, 2, 3, 4].map(|seed| example::play_against(weak_team(), seed));
    assert!(reports.iter().all(|report| report.forfeit.is_none()));
    let players = reports.iter().flat_map(|report| &report.home.players);
    let goals: u32 = players.map(|player| player.goals).sum();
    assert!(goals >= 4, "{goals} goals in four matches");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_python_example_scores_under_both_rulesets() {
    use serde_json::Value;

    let folder = crate::folder::Folder::new();
    folder.write("bot.py", include_str!("../../examples/bot.py"));
    folder.write("weak.yaml", formats::write_team(&weak_team()));
    folder.write("still.sh", crate::forfeits::STANDS_STILL);
    let mut table = formats::fira();
    table.laws.half = 20.0;
    folder.write("table.json", serde_json::to_string(&table).unwrap());
    for (rules, opponent) in [("arena", "weak.yaml"), ("table.json", "bot:sh still.sh")] {
        let mut sim = folder.command(&format!("sim --json --rules {rules}"));
        let output = sim.args(["bot:python3 bot.py", opponent]).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((&report["forfeit"], &report["home"]["name"]), (&Value::Null, &"bot.py".into()));
        assert!(report["home"]["goals"].as_u64() > report["away"]["own_goals"].as_u64(), "{rules}");
    }
}

#[test]
fn a_player_is_told_only_what_he_perceives() {
    let spy = Spy::default();
    spy.against_a_plain_team(formats::arena()).play_out();
    let ticks = spy.ticks.lock().unwrap();
    let senses = || ticks.iter().flat_map(|tick| tick.players);
    let looks: Vec<_> = senses().filter_map(|me| Some((me, me.look?))).collect();
    assert!(looks.len() * 2 < senses().count(), "he looks only now and then");
    assert!(looks.iter().any(|(_, look)| look.ball.is_none()));
    let mut opponents = looks.iter().flat_map(|(me, look)| look.opponents.map(|seen| (me, seen)));
    assert!(opponents.clone().any(|(_, seen)| seen.is_some_and(|seen| seen.error > 0.0)));
    assert!(opponents.all(|(me, seen)| seen.is_none_or(|seen| {
        let ahead = (seen.at - me.at).dot(heading_from_degrees(me.heading));
        seen.heading.is_none() && ahead > -0.71 * seen.at.distance(me.at) - 3.0 * seen.error
    })));
    assert!(senses().all(|me| me.felt.is_none_or(|ball| ball.at.distance(me.at) < 1.5)));
}

#[test]
fn a_bot_attacks_towards_plus_x_in_both_halves_and_its_wheels_are_clamped() {
    let spy = Spy::default();
    let mut matchday = spy.against_a_plain_team(formats::fira());
    let mut fastest = 0.0_f32;
    while !matchday.game().is_over() {
        matchday.step();
        let wheels = matchday.game().frame().players[Side::Home][1].wheels;
        fastest = fastest.max(wheels.left).max(wheels.right);
    }
    assert_eq!(fastest, Wheels::LIMIT);
    let ticks = spy.ticks.lock().unwrap();
    for (period, turned) in [(1, false), (2, true)] {
        let kick_off = ticks.iter().find(|tick| tick.period == period).unwrap();
        let seen = kick_off.players[3].look.unwrap();
        assert_eq!(kick_off.turned, turned);
        assert!(kick_off.players[KEEPER].at.distance(vec2(-0.9, 0.7)) < 0.01);
        assert!(seen.opponents[KEEPER].is_some_and(|it| it.at.x > 0.8 && it.heading.is_some()));
    }
    let (ends, score) = (spy.ends.lock().unwrap(), matchday.game().state().score);
    assert_eq!(Vec::from_iter(ends.iter().map(|end| end.score)), [Side::BOTH.map(|it| score[it])]);
}

#[test]
fn a_bot_that_fails_forfeits_and_the_replay_says_why() {
    let spy = Spy { fails_at: Some(2.0), ..Spy::default() };
    let mut matchday = spy.against_a_plain_team(formats::arena());
    let mut recorder = Recorder::new(matchday.game());
    while !matchday.game().is_over() {
        matchday.step();
        recorder.record(matchday.game(), matchday.events());
    }
    let replay = Replay::from_bytes(&recorder.finish(matchday.report()).to_bytes()).unwrap();
    let report = replay.report().unwrap();
    assert_eq!(report.forfeit, Some(Forfeit { side: Side::Home, cause: "it gave up".into() }));
    assert_eq!(report.winner, Some(Side::Away));
    assert!(matchday.game().state().clock <= ticks(2.0) + 2 && spy.ends.lock().unwrap().is_empty());
}

#[test]
fn a_clone_has_a_bot_of_its_own_and_no_file_has_any() {
    let spy = Spy::default();
    let mut matchday = spy.against_a_plain_team(formats::arena());
    let mut recorder = Recorder::new(matchday.game());
    assert_eq!(matchday.order(Side::Home, Order::TimeOut), Err(Refusal::Programmed));
    for _ in 0..400 {
        matchday.step();
        recorder.record(matchday.game(), matchday.events());
    }
    let stored = Suspended::from_bytes(&Suspended::new(&matchday, &recorder).to_bytes()).unwrap();
    assert!(!stored.resume().0.game().has_programs());
    let scene: Scene = serde_json::from_value(serde_json::json!(matchday.scene())).unwrap();
    assert_eq!(scene.squads[Side::Home].team.program, None);

    assert_eq!(matchday.clone().play_out(), matchday.play_out());
    assert_eq!(spy.ends.lock().unwrap().len(), 2);
}
