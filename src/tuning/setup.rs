//! What a coach can change without changing his players.

use strum::VariantArray;

use crate::model::{
    Formation, KEEPER, Marking, ON_PITCH, Order, Role, Slider, Squad, Tactics, Team,
};

/// The search moves a slider in steps of this many levels.
const STEP: u8 = 5;
const LEVELS_OF_A_SWEEP: [u8; 5] = [10, 30, 50, 70, 90];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub formation: Formation,
    pub tactics: Tactics,
    pub starters: [usize; ON_PITCH],
}

/// One part of a [`Setup`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Formation(Formation),
    Slider(Slider, u8),
    Marking(Marking),
    /// A player's slot, at a post.
    Starter {
        post: usize,
        slot: usize,
    },
}

impl Setup {
    pub fn of(team: &Team) -> Setup {
        Setup { formation: team.formation, tactics: team.tactics, starters: team.starters }
    }

    pub fn on_the_pitch(squad: &Squad) -> Setup {
        Setup { formation: squad.formation, tactics: squad.tactics, starters: squad.line_up }
    }

    pub fn given_to(self, team: &Team) -> Team {
        let Setup { formation, tactics, starters } = self;
        Team { formation, tactics, starters, ..team.clone() }
    }

    /// A starter who is given another post changes places with whoever has it.
    pub fn with(mut self, setting: Setting) -> Setup {
        match setting {
            Setting::Formation(formation) => self.formation = formation,
            Setting::Slider(slider, level) => self.tactics[slider] = level,
            Setting::Marking(marking) => self.tactics.marking = marking,
            Setting::Starter { post, slot } => {
                match self.starters.iter().position(|&starter| starter == slot) {
                    Some(other) => self.starters.swap(post, other),
                    None => self.starters[post] = slot,
                }
            }
        }
        self
    }

    pub fn settings(self) -> impl Iterator<Item = Setting> {
        let sliders = Slider::VARIANTS.iter().map(move |&s| Setting::Slider(s, self.tactics[s]));
        let starters = self.starters.into_iter().enumerate();
        let starters = starters.map(|(post, slot)| Setting::Starter { post, slot });
        let marking = Setting::Marking(self.tactics.marking);
        [Setting::Formation(self.formation)]
            .into_iter()
            .chain(sliders)
            .chain([marking])
            .chain(starters)
    }

    /// All but the starters.
    pub fn tactical_settings(self) -> impl Iterator<Item = Setting> {
        self.settings().filter(|setting| !matches!(setting, Setting::Starter { .. }))
    }

    /// The same five, with each who starts in `other` too at the post that he has there.
    pub(super) fn lined_up_like(self, other: Setup) -> Setup {
        let kept = other.starters.into_iter().enumerate();
        kept.filter(|(_, slot)| self.starters.contains(slot))
            .fold(self, |setup, (post, slot)| setup.with(Setting::Starter { post, slot }))
    }
}

impl Setting {
    /// As a team file has it.
    pub fn key(self) -> String {
        match self {
            Setting::Formation(_) => "formation".to_owned(),
            Setting::Slider(slider, _) => slider.to_string(),
            Setting::Marking(_) => "marking".to_owned(),
            Setting::Starter { .. } => "starters".to_owned(),
        }
    }

    pub fn value(self, team: &Team) -> String {
        match self {
            Setting::Formation(formation) => formation.name().unwrap_or("own spots").to_owned(),
            Setting::Slider(_, level) => level.to_string(),
            Setting::Marking(marking) => marking.to_string(),
            Setting::Starter { slot, .. } => team.players[slot].name.clone(),
        }
    }

    /// The values that a sweep tries unless it is given others, itself first.
    pub fn sweep(self, team: &Team) -> Vec<Setting> {
        let Setting::Slider(slider, own) = self else { return self.alternatives(team) };
        let others = LEVELS_OF_A_SWEEP.into_iter().filter(|&level| level != own);
        [own].into_iter().chain(others).map(|level| Setting::Slider(slider, level)).collect()
    }

    /// The values that are worth trying in this one's place, itself first.
    pub fn alternatives(self, team: &Team) -> Vec<Setting> {
        let mut others: Vec<Setting> = match self {
            Setting::Formation(_) => {
                Formation::NAMED.map(|(_, shape)| Setting::Formation(shape)).into()
            }
            Setting::Slider(slider, _) => {
                (1..=100 / STEP).map(|step| Setting::Slider(slider, step * STEP)).collect()
            }
            Setting::Marking(_) => {
                Marking::VARIANTS.iter().copied().map(Setting::Marking).collect()
            }
            Setting::Starter { post, slot } if may_fill(team, post, slot) => {
                let able = (0..team.players.len()).filter(|&slot| may_fill(team, post, slot));
                able.map(|slot| Setting::Starter { post, slot }).collect()
            }
            Setting::Starter { .. } => Vec::new(),
        };
        others.retain(|other| *other != self);
        others.insert(0, self);
        others
    }
}

/// Keepers compete for the goal and the others for the rest. Nobody is moved whom a planned
/// substitution counts on, nor the player who would have to keep goal for want of a keeper.
fn may_fill(team: &Team, post: usize, slot: usize) -> bool {
    let is_keeper = |slot: usize| team.players[slot].role == Role::Keeper;
    let mut orders = team.plans.iter().flat_map(|plan| &plan.orders);
    let is_planned = orders
        .any(|order| matches!(*order, Order::Substitute { off, on } if slot == off || slot == on));
    let in_goal = team.starters[KEEPER];
    let is_stand_in = !is_keeper(in_goal) && (slot == in_goal || slot == 0);
    let is_free = slot == team.starters[post] || !is_keeper(slot) || !team.starters.contains(&slot);
    is_keeper(slot) == (post == KEEPER) && is_free && !is_planned && !is_stand_in
}
