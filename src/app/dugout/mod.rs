//! The panels from which a side is coached.

pub mod changes;
pub mod profile;
pub mod roster;
pub mod tactics;

mod advice;
mod chances;
mod lookout;
mod panels;

use strum::VariantArray;

use super::icons::Icon;
use super::keys::Command;
use super::notices::Notices;
use super::playback::{Hurry, Playback, Wait};
use crate::assistant::Advice;
use crate::model::{Order, PerSide, Side};
use crate::report::Report;
use chances::Chances;
use changes::Changes;
use lookout::Lookout;

/// Ratings and advice that changed every frame could not be read.
const SECONDS_BETWEEN_LOOKS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Tab {
    Bench,
    Tactics,
    Advice,
    Match,
}

impl Tab {
    fn icon(self) -> Icon {
        match self {
            Tab::Bench => Icon::Swap,
            Tab::Tactics => Icon::Board,
            Tab::Advice => Icon::Speech,
            Tab::Match => Icon::Chart,
        }
    }
}

pub struct Dugout {
    /// Whose bench and tactics are shown.
    side: Side,
    tab: Tab,
    /// Until the coach opens or shuts it, it is open if there is room.
    is_open: Option<bool>,
    pub has_room: bool,
    changes: PerSide<Changes>,
    report: Report,
    lookout: Lookout,
    chances: Chances,
    advice: Vec<Advice>,
    /// The headlines of the advice that was up when he last looked.
    read: Vec<String>,
    since_look: f32,
}

impl Dugout {
    pub fn new(playback: &Playback) -> Dugout {
        let coached = playback.coached().next();
        Dugout {
            side: coached.unwrap_or(Side::Home),
            tab: coached.map_or(Tab::Match, |_| Tab::Bench),
            is_open: None,
            has_room: false,
            changes: PerSide::default(),
            report: playback.matchday().report(),
            lookout: Lookout::default(),
            chances: Chances::default(),
            advice: Vec::new(),
            read: Vec::new(),
            since_look: f32::INFINITY,
        }
    }

    pub fn advance(&mut self, seconds: f32, playback: &Playback) {
        for side in Side::BOTH {
            self.changes[side].keep_up_with(playback.game().squad(side));
        }
        self.since_look += seconds;
        if self.since_look >= SECONDS_BETWEEN_LOOKS || !playback.is_running() {
            self.look(playback);
        }
    }

    /// The assistant rests in a pause, unless the coach is waiting for his word or has no chances
    /// to look at yet. Returns whether he is at work.
    pub fn look_ahead(&mut self, playback: &Playback, is_playing: bool) -> bool {
        let is_asked = self.open_tab() == Some(Tab::Advice)
            || (self.open_tab().is_some() && self.lookout.findings.rates.is_none());
        let is_a_break = matches!(playback.wait(), Some(Wait::Interval | Wait::TimeOut { .. }));
        let may_work = (is_playing || is_asked || is_a_break)
            && playback.hurry() != Some(Hurry::ToResult)
            && !playback.game().is_over();
        if may_work {
            self.lookout.advance(playback);
        }
        may_work && self.lookout.is_busy()
    }

    pub fn stop_looking_ahead(&mut self) {
        self.lookout = Lookout::default();
    }

    fn look(&mut self, playback: &Playback) {
        let findings = &self.lookout.findings;
        (self.report, self.since_look) = (playback.matchday().report(), 0.0);
        self.chances.follow(findings.rates, playback.matchday(), &self.report);
        self.advice =
            if playback.is_coached(self.side) { self.consult(playback) } else { Vec::new() };
    }

    /// Rules of thumb speak of tactics only until he has tried them out.
    fn consult(&self, playback: &Playback) -> Vec<Advice> {
        let (findings, lined_up) = (&self.lookout.findings, self.changes[self.side].orders());
        let tested = findings.advice(playback.matchday(), self.side);
        let tested = tested.filter(|advice| !advice.orders.iter().any(|it| lined_up.contains(it)));
        let planned = [lined_up, tested.as_ref().map_or(&[], |advice| &advice.orders)].concat();
        let by_thumb =
            playback.matchday().advice(self.side, &planned).into_iter().filter(|advice| {
                findings.verdicts[self.side].is_none()
                    || matches!(advice.orders[..], [Order::Substitute { .. }])
            });
        tested.into_iter().chain(by_thumb).collect()
    }

    pub fn open_tab(&self) -> Option<Tab> {
        self.is_open.unwrap_or(self.has_room).then_some(self.tab)
    }

    pub fn open(&mut self, tab: Tab) {
        (self.tab, self.is_open) = (tab, Some(true));
    }

    fn toggle(&mut self, tab: Tab) {
        (self.is_open, self.tab) = (Some(self.open_tab() != Some(tab)), tab);
    }

    pub fn has_changes(&self) -> bool {
        !self.changes[self.side].orders().is_empty()
    }

    pub fn obey(&mut self, command: Command, playback: &mut Playback, notices: &mut Notices) {
        match command {
            Command::Bench => self.toggle(Tab::Bench),
            Command::Tactics => self.toggle(Tab::Tactics),
            Command::Advice => self.toggle(Tab::Advice),
            Command::Statistics => self.toggle(Tab::Match),
            Command::OtherSide => self.side = self.side.other(),
            Command::TimeOut => self.give(Order::TimeOut, playback, notices),
            Command::TakeAdvice => self.take_advice(0, playback, notices),
            Command::Confirm => self.make_changes(self.side, playback, notices),
            _ => return,
        }
        self.look(playback);
    }

    fn give(&mut self, order: Order, playback: &mut Playback, notices: &mut Notices) {
        if !playback.is_coached(self.side) {
            let club = &playback.game().squad(self.side).team.name;
            notices.refuse(format_args!("you are not coaching {club}"));
        } else if let Err(why) = playback.order(self.side, order) {
            notices.refuse(why);
        }
        self.look(playback);
    }

    fn line_up(&mut self, pair: [usize; 2], playback: &Playback, notices: &mut Notices) {
        if let Err(why) = self.changes[self.side].add(playback.game(), self.side, pair) {
            notices.refuse(why);
        }
        self.look(playback);
    }

    /// Makes all that are lined up, or none.
    pub fn make_changes(&mut self, side: Side, playback: &mut Playback, notices: &mut Notices) {
        let changes = &self.changes[side];
        let outcome = changes.check(playback.game(), side).and_then(|()| {
            changes.orders().iter().try_for_each(|&order| playback.order(side, order))
        });
        match outcome {
            Ok(()) => self.changes[side] = Changes::default(),
            Err(why) => notices.refuse(why),
        }
    }

    /// A substitution is only lined up, so that the coach can add his own to it.
    fn take_advice(&mut self, index: usize, playback: &mut Playback, notices: &mut Notices) {
        for order in self.advice.get(index).map_or(Vec::new(), |advice| advice.orders.clone()) {
            match order {
                Order::Substitute { off, on } => {
                    self.line_up([off, on], playback, notices);
                    self.open(self.open_tab().unwrap_or(Tab::Bench));
                }
                _ => self.give(order, playback, notices),
            }
        }
    }
}
