//! Plans and the assistant, and that instructions reach the pitch.

use touchline::matchday::{Coach, Matchday};

use crate::stage::*;

const PRESS: Order = Order::Slider { slider: Slider::Pressing, level: 90 };

fn with_plans(plans: &[(f32, Option<Standing>, Order)]) -> Scene {
    let plans = plans.iter().map(|&(minute, score, order)| Plan {
        when: Condition { minute, score },
        orders: vec![order],
    });
    fixture(Team { plans: plans.collect(), ..Team::plain("Home") }, Team::plain("Away"), 2)
}

/// The home side's orders, each with the second in which it was given.
fn orders_within(matchday: &mut Matchday, seconds: f32) -> Vec<(u32, Order)> {
    let (mut orders, end) = (Vec::new(), matchday.game().state().clock + ticks(seconds));
    while matchday.game().state().clock < end && !matchday.game().is_over() {
        matchday.step();
        for event in matchday.events() {
            if let EventKind::Order { side: Side::Home, order } = event.kind {
                orders.push((event.clock / 60, order));
            }
        }
    }
    orders
}

fn coached(scene: Scene) -> Matchday {
    Matchday::new(scene, PerSide::new(Coach::Human, Coach::Assistant))
}

#[test]
fn a_plan_fires_once_when_its_minute_and_score_hold() {
    let swap = Order::Substitute { off: 4, on: 5 };
    let mut scene = with_plans(&[
        (0.5, Some(Standing::Behind), PRESS),
        (0.25, Some(Standing::Ahead), Order::TimeOut),
        (1.0, None, swap),
    ]);
    scene.state.score[AWAY] = 9;
    let mut matchday = coached(scene);
    assert_eq!(orders_within(&mut matchday, 90.0), [(30, PRESS), (60, swap)]);
    assert_eq!(matchday.scene().plans_fired[HOME], [true, false, true]);
    assert_eq!(orders_within(&mut coached(matchday.scene()), 10.0), []);
}

#[test]
fn a_live_coachs_own_orders_win_over_plans() {
    let line = Order::Slider { slider: Slider::Line, level: 20 };
    let own = Order::Slider { slider: Slider::Pressing, level: 10 };
    let mut matchday = coached(with_plans(&[(0.1, None, PRESS), (0.1, None, line)]));
    matchday.order(HOME, own).unwrap();
    assert_eq!(orders_within(&mut matchday, 10.0), [(0, own), (6, line)]);
}

fn with_a_spent_player(team: Team) -> Scene {
    let mut scene = fixture(team, Team::plain("Away"), 2);
    scene.squads[HOME].members[3].energy = 0.2;
    scene
}

#[test]
fn the_assistant_replaces_a_spent_player_but_only_when_he_is_in_charge() {
    let orders =
        orders_within(&mut Matchday::unattended(with_a_spent_player(Team::plain("Home"))), 15.0);
    assert!(matches!(orders[..], [(10, Order::Substitute { off: 3, on: 5 | 6 })]), "{orders:?}");
    assert_eq!(orders_within(&mut coached(with_a_spent_player(Team::plain("Home"))), 15.0), []);
    let hands_off = Team { auto_subs: false, ..Team::plain("Home") };
    assert_eq!(orders_within(&mut Matchday::unattended(with_a_spent_player(hands_off)), 600.0), []);
}

#[test]
fn the_assistant_chases_a_game_late_on_and_shuts_down_a_lead() {
    for (leader, line_rises) in [(AWAY, true), (HOME, false)] {
        let mut scene = plain_fixture(2);
        (scene.state.period, scene.state.clock, scene.state.score[leader]) =
            (Period::SecondHalf, ticks(400.0), 9);
        let mut matchday = Matchday::unattended(scene);
        orders_within(&mut matchday, 15.0);
        assert_eq!(matchday.game().squad(HOME).tactics, Tactics::default());
        orders_within(&mut matchday, 30.0);
        assert_eq!(
            matchday.game().squad(HOME).tactics[Slider::Line].cmp(&50),
            line_rises.cmp(&!line_rises)
        );
    }
}

#[test]
fn the_assistant_moves_nobody_twice_in_one_interval() {
    for seed in 0..300 {
        let mut scene =
            fixture(touchline::quality::any_legal_team(seed), Team::plain("Away"), seed);
        std::sync::Arc::make_mut(&mut scene.squads[HOME].team).plans.clear();
        (scene.state.phase, scene.state.clock, scene.plans_fired[HOME]) =
            (Phase::Interval, ticks(300.0), vec![]);
        let mut matchday = Matchday::unattended(scene);
        matchday.step();
        let mut moved = std::collections::BTreeSet::new();
        for event in matchday.events() {
            if let EventKind::Order { side: Side::Home, order: Order::Substitute { off, on } } =
                event.kind
            {
                assert!(moved.insert(off) && moved.insert(on));
            }
        }
    }
}

#[test]
fn a_role_and_a_formation_move_where_a_player_plays() {
    let mean_x = |orders: &[Order]| {
        let mut matchday = coached(plain_fixture(4));
        orders.iter().for_each(|&order| matchday.order(HOME, order).unwrap());
        let mut sum = 0.0;
        for _ in 0..ticks(280.0) {
            matchday.step();
            sum += matchday.game().frame().players[home(3)].body.at.x
                - matchday.game().frame().ball.at.x;
        }
        sum / ticks(280.0) as f32
    };
    let usual = mean_x(&[]);
    assert!(mean_x(&[Order::Role { slot: 3, role: Role::Defender }]) < usual - 3.0);
    assert!(mean_x(&[Order::Formation(Formation::named("3-1").unwrap())]) < usual - 2.0);
}

#[test]
fn a_plan_for_minute_nought_fires_before_kick_off_and_costs_no_substitution() {
    let mut matchday = coached(with_plans(&[(0.0, None, Order::Substitute { off: 4, on: 5 })]));
    matchday.step();
    let squad = matchday.game().squad(HOME);
    assert_eq!((squad.line_up[4], squad.substitutions_used), (5, 0));
}
