//! One match with its coaches, their plans and its statistics.

mod legs;
mod lessons;
mod revision;
mod staged;
mod suspended;
mod what_if;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::assistant::{self, Advice, Assistant};
use crate::engine::Match;
use crate::model::{
    Condition, Event, Experience, Order, Outing, PerSide, Phase, Refusal, Scene, Side, State,
    TICKS_PER_SECOND, Tableau, seconds, ticks,
};
use crate::report::{Report, Statistics, TICKS_BETWEEN_FRAMES};
use legs::Leg;
pub use revision::Revision;
pub use suspended::Suspended;
pub use what_if::{NoWayOn, WhatIf};

/// Ticks of play between the assistant's looks at his side.
const ASSISTANT_INTERVAL: u32 = ticks(10.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Coach {
    Human,
    /// He acts only for a team with `auto_subs`.
    Assistant,
}

/// A clone plays on as a clone of its [`Match`] does.
#[derive(Clone)]
pub struct Matchday {
    game: Match,
    dugouts: PerSide<Dugout>,
    statistics: Statistics,
    events: Vec<Event>,
    /// What it had taught each side when it was last suspended.
    learned_earlier: PerSide<Experience>,
    /// The one under way, in the short format.
    leg: Option<Leg>,
    /// The scene whose length ends it, if it is one of many runs.
    run_of: Option<Arc<Tableau>>,
    /// Tells this match from all others, even once resumed, so that it is learned from only once.
    pub id: Option<u64>,
    /// One that was taken over from a recording counts for nothing.
    pub is_what_if: bool,
}

/// Suspended matches hold it, so a new field, here or in the assistant, needs a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Dugout {
    coach: Coach,
    assistant: Option<Assistant>,
    plans_fired: Vec<bool>,
    /// What a human coach has ordered, which no plan may undo.
    own_orders: Vec<Order>,
}

impl Matchday {
    pub fn new(scene: Scene, coaches: PerSide<Coach>) -> Matchday {
        let dugouts = PerSide::from_fn(|side| {
            let assisted = coaches[side] == Coach::Assistant && scene.squads[side].team.auto_subs;
            Dugout {
                coach: coaches[side],
                assistant: assisted.then(|| Assistant::new(side)),
                plans_fired: scene.plans_fired[side].clone(),
                own_orders: Vec::new(),
            }
        });
        Matchday {
            game: Match::new(&scene),
            dugouts,
            statistics: Statistics::new(&scene),
            events: Vec::new(),
            learned_earlier: PerSide::default(),
            leg: None,
            run_of: None,
            id: None,
            is_what_if: false,
        }
    }

    /// A match with no human coach.
    pub fn unattended(scene: Scene) -> Matchday {
        Matchday::new(scene, PerSide::new(Coach::Assistant, Coach::Assistant))
    }

    /// A copy that is as likely a future of this match as its real one.
    pub fn with_other_luck(&self, seed: u64) -> Matchday {
        let mut copy = self.clone();
        copy.game.change_luck(seed);
        copy
    }

    /// Plays one tick. In an interval that starts the next period, so hold off while a
    /// coach thinks.
    #[inline]
    pub fn step(&mut self) {
        if self.run_of.as_ref().is_some_and(|tableau| tableau.has_run(self.game.state())) {
            return self.end_early();
        }
        if self.leg.as_mut().is_some_and(|leg| leg.is_up(self.game.state())) {
            self.game.end_period_early();
            return self.take_in_the_tick();
        }
        let State { phase, clock, tick, .. } = *self.game.state();
        if looks_at_plans(phase, clock) {
            for side in Side::BOTH {
                self.fire_plans(side);
                if phase == Phase::Interval || clock.is_multiple_of(ASSISTANT_INTERVAL) {
                    self.let_assistant_act(side);
                }
            }
        }
        if tick == 0 {
            Side::BOTH.into_iter().for_each(|side| self.fire_plans(side));
        }
        self.game.tick();
        self.take_in_the_tick();
    }

    /// A last step, which ends the match with the score as it stands. Record it like any other.
    pub fn end_early(&mut self) {
        self.game.end_early();
        self.take_in_the_tick();
    }

    #[inline]
    fn take_in_the_tick(&mut self) {
        self.events.clear();
        self.game.drain_events().for_each(|event| self.events.push(event));
        for event in &self.events {
            self.statistics.hear(event);
        }
        if self.game.state().tick.is_multiple_of(TICKS_BETWEEN_FRAMES) {
            self.statistics.watch(&self.game.frame());
        }
    }

    /// Plays on to full time.
    pub fn play_out(&mut self) -> Report {
        while !self.game.is_over() {
            self.step();
        }
        self.report()
    }

    /// Carries out a human coach's order. Its event comes with the next step's.
    pub fn order(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        self.game.order(side, order)?;
        let own_orders = &mut self.dugouts[side].own_orders;
        if !own_orders.contains(&order) {
            own_orders.push(order);
        }
        Ok(())
    }

    /// What the assistant would tell a human coach who has these substitutions in mind.
    pub fn advice(&self, side: Side, queued: &[Order]) -> Vec<Advice> {
        assistant::advise(&self.game, &self.statistics, side, queued)
    }

    /// Leaves a side to its assistant for the rest of the match, as if nobody had coached it.
    pub fn hand_over(&mut self, side: Side) {
        self.dugouts[side].coach = Coach::Assistant;
        if self.game.squad(side).team.auto_subs {
            self.dugouts[side].assistant.get_or_insert(Assistant::new(side));
        }
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn coaches(&self) -> PerSide<Coach> {
        PerSide::from_fn(|side| self.dugouts[side].coach)
    }

    /// The match so far.
    pub fn report(&self) -> Report {
        Report { is_short: self.leg.is_some(), ..self.statistics.report(&self.game) }
    }

    /// What this match adds to the careers of those who have played in it.
    ///
    /// A resumed match includes what was learned before it was suspended, so store this only once
    /// the match is over.
    pub fn evidence(&self, side: Side) -> Experience {
        let (team, mut evidence) = (&self.game.squad(side).team, self.learned(side));
        for (player, report) in team.players.iter().zip(&self.report().side(side).players) {
            if report.minutes > 0.0 {
                let career = evidence.players.entry(player.id.clone()).or_default();
                career.matches = team.learning.into();
                career.form = vec![Outing { minutes: report.minutes, rating: report.rating }];
            }
        }
        evidence
    }

    fn learned(&self, side: Side) -> Experience {
        let mut learned = self.learned_earlier[side].clone();
        learned.absorb(&self.game.evidence(side));
        learned
    }

    /// The match as it stands, to start another from. [`Suspended`] goes on with this one.
    pub fn scene(&self) -> Scene {
        Scene {
            plans_fired: PerSide::from_fn(|side| self.dugouts[side].plans_fired.clone()),
            ..self.game.scene()
        }
    }

    fn fire_plans(&mut self, side: Side) {
        for index in 0..self.dugouts[side].plans_fired.len() {
            let (dugout, plan) =
                (&mut self.dugouts[side], &self.game.squad(side).team.plans[index]);
            if dugout.plans_fired[index] || !holds(plan.when, self.game.state(), side) {
                continue;
            }
            dugout.plans_fired[index] = true;
            for order in plan.orders.clone() {
                if !dugout.own_orders.iter().any(|own| overrules(*own, order)) {
                    // A plan that the laws forbid when its moment comes is dropped.
                    self.game.order(side, order).ok();
                }
            }
        }
    }

    fn let_assistant_act(&mut self, side: Side) {
        let Dugout { assistant: Some(assistant), plans_fired, .. } = &mut self.dugouts[side] else {
            return;
        };
        let plans = self.game.squad(side).team.plans.iter().zip(plans_fired);
        let planned: Vec<Order> =
            plans.filter(|(_, fired)| !**fired).flat_map(|(plan, _)| plan.orders.clone()).collect();
        let mut moved = Vec::new();
        while let Some(order @ Order::Substitute { off, on }) =
            assistant.substitution(&self.game, &self.statistics, &planned, &moved)
        {
            self.game.order(side, order).expect("the assistant has checked it");
            moved.extend([off, on]);
        }
        for order in assistant.adjustments(&self.game) {
            self.game.order(side, order).ok();
        }
    }
}

fn looks_at_plans(phase: Phase, clock: u32) -> bool {
    phase == Phase::Interval || (phase == Phase::Play && clock.is_multiple_of(TICKS_PER_SECOND))
}

fn holds(condition: Condition, state: &State, side: Side) -> bool {
    // Half a tick of grace, as a whole number of minutes is not exact in ticks of a sixtieth.
    seconds(state.clock) + 0.01 >= condition.minute * 60.0
        && condition.score.is_none_or(|score| score == state.standing(side))
}

/// Whether a coach's own order has settled the matter that a planned one is about.
fn overrules(own: Order, planned: Order) -> bool {
    match (own, planned) {
        (Order::Slider { slider: a, .. }, Order::Slider { slider: b, .. }) => a == b,
        (Order::Role { slot: a, .. }, Order::Role { slot: b, .. }) => a == b,
        (Order::Substitute { off, on }, Order::Substitute { off: a, on: b }) => {
            [a, b].iter().any(|slot| [off, on].contains(slot))
        }
        (Order::Formation(_), Order::Formation(_)) | (Order::Marking(_), Order::Marking(_)) => true,
        _ => false,
    }
}
