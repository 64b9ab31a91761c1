//! Words over the pitch: what the referee has given, and what the coaches have done.

use std::sync::Arc;

use super::scoreboard::score_text;
use crate::app::egui::{Align, Rect, Ui, pos2, vec2};
use crate::app::theme::{self, GOLD, NIGHT, ROUNDING, TEXT, bold};
use crate::app::widgets;
use crate::model::{
    Event, EventKind, Offence, Order, PerSide, Period, PlayerId, Restart, RestartKind, Side, Team,
};
use crate::view::{ink_on, strips};

const FADE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Goal,
    Foul,
    Restart,
    Other,
}

#[derive(Clone, Debug)]
pub struct Banner {
    kind: Kind,
    headline: String,
    detail: String,
    /// Whose colours it wears.
    side: Option<Side>,
    tick: u32,
    age: f32,
}

impl Banner {
    /// The banner after `event`. `showing` is the one that is up, which may stay.
    pub fn after(
        event: &Event,
        teams: &PerSide<Arc<Team>>,
        showing: Option<Banner>,
    ) -> Option<Banner> {
        let (showing, next) = match (showing, Banner::of(event, teams)) {
            (Some(showing), Some(next)) => (showing, next),
            (showing, next) => return showing.or(next),
        };
        let is_its_cause = showing.tick == next.tick;
        Some(match (showing.kind, next.kind) {
            (Kind::Goal, Kind::Goal) => next,
            // A goal has its moment, whatever the coaches do about it.
            (Kind::Goal, _) => showing,
            (Kind::Foul, Kind::Restart) if is_its_cause => {
                Banner { detail: showing.detail, ..next }
            }
            (_, Kind::Restart) if is_its_cause => showing,
            _ => next,
        })
    }

    fn of(event: &Event, teams: &PerSide<Arc<Team>>) -> Option<Banner> {
        let name = |player: PlayerId| &teams[player.side].players[player.slot].name;
        let club = |side: Side| teams[side].name.clone();
        let banner = |kind, headline: &str, detail: String, side| {
            let headline = headline.to_uppercase();
            Some(Banner { kind, headline, detail, side, tick: event.tick, age: 0.0 })
        };
        match event.kind {
            EventKind::Goal { side, scorer, score, .. } => {
                let own = if scorer.side == side { "" } else { " (own goal)" };
                let detail = format!("{} · {}{own}", score_text(score), name(scorer));
                banner(Kind::Goal, "Goal!", detail, Some(side))
            }
            EventKind::ShootOutKick { taker, scored, tally } => {
                let (kind, headline) =
                    if scored { (Kind::Goal, "Goal!") } else { (Kind::Other, "No goal") };
                banner(
                    kind,
                    headline,
                    format!("{} · {}", score_text(tally), name(taker)),
                    Some(taker.side),
                )
            }
            EventKind::Offence { player, offence, .. } => {
                banner(Kind::Foul, "Foul", format!("{}: {}", name(player), describe(offence)), None)
            }
            EventKind::Awarded(Restart { kind, side, .. }) => {
                let side = (kind != RestartKind::FreeBall).then_some(side);
                banner(
                    Kind::Restart,
                    &kind.to_string(),
                    side.map_or("Stalemate".to_owned(), club),
                    side,
                )
            }
            EventKind::Order { side, order: Order::Substitute { off, on } } => {
                let [on, off] = [on, off].map(|slot| name(PlayerId { side, slot }));
                banner(Kind::Other, "Substitution", format!("{on} for {off}"), Some(side))
            }
            EventKind::Order { side, order: Order::TimeOut } => {
                banner(Kind::Other, "Time-out", club(side), Some(side))
            }
            EventKind::Interval if event.period == Period::FirstHalf => {
                banner(Kind::Other, "Half-time", "The teams change ends".to_owned(), None)
            }
            EventKind::FullTime { winner } => {
                let verdict =
                    winner.map_or("A draw".to_owned(), |side| format!("{} win", club(side)));
                banner(Kind::Other, "Full time", verdict, winner)
            }
            _ => None,
        }
    }

    /// The banner some seconds on, unless its time is up.
    pub fn aged(self, seconds: f32) -> Option<Banner> {
        Some(Banner { age: self.age + seconds, ..self }).filter(|banner| banner.age < banner.life())
    }

    fn is_goal(&self) -> bool {
        self.kind == Kind::Goal
    }

    fn life(&self) -> f32 {
        if self.is_goal() { 3.5 } else { 2.2 }
    }

    pub fn show(&self, ui: &mut Ui, stage: Rect, teams: &PerSide<Arc<Team>>) {
        let presence = (self.age.min(self.life() - self.age) / FADE).min(1.0);
        let (width, height, size) = match self.is_goal() {
            true if stage.height() > 400.0 => (320.0, 66.0, 64.0),
            true => (220.0, 40.0, 32.0),
            false => (340.0, 28.0, 20.0),
        };
        // The camera has the scorer in the middle.
        let top =
            if self.is_goal() { stage.top() + stage.height() * 0.12 } else { stage.top() + 10.0 };
        let width = f32::min(width, stage.width() - 20.0);
        let corner = pos2(stage.center().x - width * 0.5, top - 14.0 * (1.0 - presence));
        let whole = Rect::from_min_size(corner, vec2(width, height + 28.0));
        let (headline, detail) = whole.split_top_bottom_at_y(whole.top() + height);
        let shirt = self
            .side
            .map_or([GOLD.r(), GOLD.g(), GOLD.b()], |side| strips(teams)[side].outfield.shirt);

        ui.scope(|ui| {
            ui.set_opacity(presence);
            ui.painter().rect_filled(whole.expand(3.0), ROUNDING + 2.0, NIGHT.gamma_multiply(0.92));
            ui.painter().rect_filled(headline, ROUNDING, theme::colour(shirt));
            let ink = theme::colour(ink_on(shirt));
            widgets::text(ui, headline, Align::Center, &self.headline, bold(size), ink);
            widgets::fitted(ui, detail.shrink(4.0), Align::Center, &self.detail, 17.0, TEXT);
        });
    }
}

fn describe(offence: Offence) -> &'static str {
    match offence {
        Offence::Pushing => "pushing",
        Offence::Holding => "holding the ball",
        Offence::SecondDefenderInGoalArea | Offence::SecondAttackerInGoalArea => "in the goal area",
        Offence::CrowdedPenaltyArea => "crowding the area",
        Offence::KeeperDelay => "wasting time",
        Offence::ChargingTheKeeper => "charging the keeper",
        Offence::BlockingTheKeeper => "blocking the keeper",
    }
}
