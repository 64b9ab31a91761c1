//! Taking over a recorded match at any moment, to play on differently.
//!
//! A recording has only frames and events, so what the dugouts knew is worked out from those.

use super::suspended::{is_playable, recount};
use super::{Coach, Leg, Matchday, holds, looks_at_plans};
use crate::assistant::Assistant;
use crate::engine::Match;
use crate::model::{Event, EventKind, Experience, Order, PerSide, Phase, Scene, Side, State};
use crate::replay::{Recorder, Replay};

/// How a recorded match is to go on.
pub struct WhatIf {
    pub tick: u32,
    pub coaches: PerSide<Coach>,
    /// A recording does not hold what its players knew.
    pub experience: PerSide<Experience>,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoWayOn {
    #[error("the match is over by now: go back to an earlier moment")]
    Over,
    #[error("no match could stand as this recording says")]
    Impossible,
}

impl WhatIf {
    /// The match and a recording of its own, both ready for the next step.
    pub fn take_over(self, replay: &Replay) -> Result<(Matchday, Recorder), NoWayOn> {
        let past = replay.branch(self.tick);
        let mut benches = PerSide::from_fn(Bench::new);
        let mut scene = past.retrace(past.last_tick(), |scene, events| {
            if let EventKind::Order { side, .. } = events[0].kind {
                benches[side].note_order(side, scene, events);
            }
        });
        if scene.state.phase == Phase::FullTime {
            return Err(NoWayOn::Over);
        } else if !is_playable(&scene) {
            return Err(NoWayOn::Impossible);
        }
        scene.plans_fired = PerSide::from_fn(|side| plans_fired(&past, side));
        (scene.experience, scene.seed) = (self.experience, self.seed);

        let mut matchday = Matchday::new(scene, self.coaches);
        matchday.game.catch_up(&past.frame(u32::MAX), past.events());
        (matchday.statistics, matchday.is_what_if) = (recount(&past), true);
        matchday.leg = replay.report().filter(|report| report.is_short).map(|_| Leg::after(&past));
        for side in Side::BOTH {
            let (dugout, bench) = (&mut matchday.dugouts[side], &benches[side]);
            let plans = past.teams()[side].plans.iter().zip(&dugout.plans_fired);
            let fired = plans.filter(|(_, has_fired)| **has_fired);
            let planned: Vec<Order> = fired.flat_map(|(plan, _)| plan.orders.clone()).collect();
            dugout.own_orders = bench.others.clone();
            dugout.own_orders.retain(|order| !planned.contains(order));
            dugout.assistant.iter_mut().for_each(|own| *own = bench.assistant.clone());
        }
        Ok((matchday, Recorder::continuing(past)))
    }
}

/// Tells the assistant's late shifts from a side's other orders, so that he makes none twice.
struct Bench {
    assistant: Assistant,
    /// How many of the orders still to come belong to his latest shift.
    his_to_come: usize,
    others: Vec<Order>,
}

impl Bench {
    fn new(side: Side) -> Bench {
        Bench { assistant: Assistant::new(side), his_to_come: 0, others: Vec::new() }
    }

    /// `events` start with the order.
    fn note_order(&mut self, side: Side, scene: &Scene, events: &[Event]) {
        let at_once = events.iter().take_while(|event| event.tick == events[0].tick);
        let orders = at_once.map_while(|event| match event.kind {
            EventKind::Order { side: whose, order } if whose == side => Some(order),
            _ => None,
        });
        let Some(order) = orders.clone().next() else { return };
        if self.his_to_come == 0 && matches!(order, Order::Slider { .. }) && is_playable(scene) {
            let mut assistant = self.assistant.clone();
            let shift = assistant.adjustments(&Match::new(scene));
            if !shift.is_empty() && orders.take(shift.len()).eq(shift.iter().copied()) {
                (self.assistant, self.his_to_come) = (assistant, shift.len());
            }
        }
        match self.his_to_come.checked_sub(1) {
            Some(left) => self.his_to_come = left,
            None if self.others.contains(&order) => {}
            None => self.others.push(order),
        }
    }
}

/// A plan that the laws forbade left no event, so each one's moment is looked for again.
fn plans_fired(past: &Replay, side: Side) -> Vec<bool> {
    let (plans, opening) = (&past.teams()[side].plans, past.opening_scene().state);
    let mut fired = vec![false; plans.len()];
    let ticks = (past.first_tick()..past.last_tick()).take_while(|_| !plans.is_empty());
    for frame in ticks.map(|tick| past.frame(tick)) {
        if frame.tick == 0 || looks_at_plans(frame.phase, frame.clock) {
            let state = State { clock: frame.clock, score: frame.score, ..opening.clone() };
            for (plan, has_fired) in plans.iter().zip(&mut fired) {
                *has_fired |= holds(plan.when, &state, side);
            }
        }
    }
    fired
}
