//! Where a player likes to be for a whole spell of play: on his spot, ahead of it or behind it.

use super::playbook::Playbook;
use super::player::Player;
use super::trial::Horizon;
use super::weighing::Weighing;
use crate::model::{Situation, Tactic, ticks};

/// How far he pushes on or sits deep, in half-pitches.
const IN_ATTACK: f32 = 0.25;
const IN_DEFENCE: f32 = 0.13;
/// The appeal that leaving the coach's spot lacks. Only a firm habit makes up for it.
const RELUCTANCE: f32 = 0.42;
/// Seconds for which he keeps to a choice. It is judged once the last break from it has run out.
const SPELL: f32 = 16.0;
const VERDICT: Horizon = Horizon { seconds: SPELL + 4.0, counted: 3.0 };

#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub in_attack: Tactic,
    pub in_defence: Tactic,
    until: u32,
}

impl Default for Station {
    fn default() -> Station {
        Station { in_attack: Tactic::KeepStation, in_defence: Tactic::HoldPosition, until: 0 }
    }
}

impl Station {
    /// How far up the pitch from his spot he plays, in half-pitches.
    pub fn attacking_shift(&self) -> f32 {
        IN_ATTACK * direction(self.in_attack)
    }

    pub fn defending_shift(&self) -> f32 {
        IN_DEFENCE * direction(self.in_defence)
    }
}

fn direction(tactic: Tactic) -> f32 {
    match tactic {
        Tactic::PushOn | Tactic::StepUp => 1.0,
        Tactic::SitDeep | Tactic::DropOff => -1.0,
        _ => 0.0,
    }
}

/// Chooses afresh once he has kept to one choice for long enough to tell how it went.
pub fn review(me: &mut Player, book: &Playbook) {
    if me.tick < me.station.until {
        return;
    }
    let profile = &book.players[me.post];
    let (attacking, defending) = if profile.spot.x > 0.0 {
        (Situation::LeadingTheLine, Situation::DefendingFromTheFront)
    } else {
        (Situation::BackingUpAnAttack, Situation::HoldingTheLine)
    };
    let mut pick = |situation, [stay, forwards, back]: [Tactic; 3]| {
        let appeals = [(stay, 0.0), (forwards, -RELUCTANCE), (back, -RELUCTANCE)];
        let weighing = Weighing::of(situation, &appeals, &me.learner, &mut me.dice);
        if book.learning {
            me.learner.begin(&weighing, VERDICT);
        }
        weighing.tactic().expect("there are three")
    };
    me.station = Station {
        in_attack: pick(attacking, [Tactic::KeepStation, Tactic::PushOn, Tactic::SitDeep]),
        in_defence: pick(defending, [Tactic::HoldPosition, Tactic::StepUp, Tactic::DropOff]),
        until: me.tick + ticks(SPELL),
    };
}
