//! The assistant coach, who reacts to energy, form, the score and the clock.

mod advice;

use serde::{Deserialize, Serialize};

pub use advice::{Advice, advise};

use crate::engine::Match;
use crate::model::{
    Attribute, KEEPER, LEVELS, ON_PITCH, Order, Period, Phase, PlayerId, Role, Side, Slider,
    Standing, seconds,
};
use crate::report::Statistics;

/// By how many points of [`Assistant::worth`] a substitute must be better, in play and in
/// an interval.
const CLEAR_GAIN: f32 = 14.0;
const FREE_GAIN: f32 = 3.0;
/// The points that a full tank of energy is worth, and each point of rating above 6.
const ENERGY_WORTH: f32 = 50.0;
const FORM_WORTH: f32 = 1.5;
/// The share of normal time after which he chases a game, or shuts one down.
const LATE: f32 = 0.7;
const CHASING: [(Slider, i16); 3] =
    [(Slider::Pressing, 20), (Slider::Line, 15), (Slider::Tempo, 15)];
const SHUTTING_DOWN: [(Slider, i16); 2] = [(Slider::Line, -15), (Slider::Tempo, -15)];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assistant {
    side: Side,
    /// The score to which he last suited the tactics.
    playing_as_if: Standing,
    /// The sliders that he has moved: each one's level before, and after.
    moved: Vec<(Slider, u8, u8)>,
}

impl Assistant {
    pub fn new(side: Side) -> Assistant {
        Assistant { side, playing_as_if: Standing::Level, moved: Vec::new() }
    }

    /// The best substitution, if one is clearly worth making.
    ///
    /// He leaves room for the `planned` orders still to come. Their players he leaves alone, as he
    /// does those whom he has `just_moved`.
    pub fn substitution(
        &self,
        game: &Match,
        statistics: &Statistics,
        planned: &[Order],
        just_moved: &[usize],
    ) -> Option<Order> {
        let (squad, laws, state) = (game.squad(self.side), &game.rules().laws, game.state());
        let changes = || {
            planned.iter().filter_map(|order| match order {
                Order::Substitute { off, on } => Some([*off, *on]),
                _ => None,
            })
        };
        let spare = usize::from(laws.substitutions).saturating_sub(changes().count());
        // He spreads his changes over the match, so as to have some left when legs are heaviest.
        let due = (spare as f32 * progress(game) + 1.5) as usize;
        let needed = match state.phase {
            Phase::Interval => FREE_GAIN,
            _ if usize::from(squad.substitutions_used) < due.min(spare) && state.clock > 0 => {
                CLEAR_GAIN
            }
            _ => return None,
        };
        let free = |slot: &usize| {
            !just_moved.contains(slot) && !changes().flatten().any(|named| named == *slot)
        };
        let swaps = (0..ON_PITCH).flat_map(|post| squad.bench().map(move |on| (post, on)));
        swaps
            .filter(|&(post, on)| (squad.members[on].role == Role::Keeper) == (post == KEEPER))
            .filter(|&(post, on)| free(&on) && free(&squad.line_up[post]))
            .map(|(post, on)| {
                let (off, role) = (squad.line_up[post], squad.role_at(post));
                let gain = self.worth(game, statistics, on, role)
                    - self.worth(game, statistics, off, role);
                (gain, Order::Substitute { off, on })
            })
            .filter(|&(gain, order)| gain > needed && game.check(self.side, order).is_ok())
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, order)| order)
    }

    /// What a player would give in a role now, in attribute points.
    fn worth(&self, game: &Match, statistics: &Statistics, slot: usize, role: Role) -> f32 {
        use Attribute::{Dribbling, Keeping, Pace, Passing, Reaction, Shooting, Tackling, Vision};
        let squad = game.squad(self.side);
        let (member, attributes) = (squad.members[slot], squad.team.players[slot].attributes);
        let needs = match role {
            Role::Keeper => [Keeping, Keeping, Keeping, Reaction],
            Role::Defender => [Tackling, Tackling, Pace, Passing],
            Role::Midfielder => [Passing, Vision, Dribbling, Tackling],
            Role::Forward => [Shooting, Shooting, Pace, Dribbling],
        };
        let ability = needs.into_iter().map(|need| f32::from(attributes[need])).sum::<f32>() / 4.0;
        let form = statistics.rating(PlayerId { side: self.side, slot }) - 6.0;
        let out_of_position = if member.role == role { 0.0 } else { 3.0 };
        0.5 * ability + ENERGY_WORTH * member.energy + FORM_WORTH * form - out_of_position
    }

    /// The slider changes that the score and the clock call for.
    pub fn adjustments(&mut self, game: &Match) -> Vec<Order> {
        let standing =
            if is_late(game) { game.state().standing(self.side) } else { Standing::Level };
        if std::mem::replace(&mut self.playing_as_if, standing) == standing {
            return Vec::new();
        }
        let current = game.squad(self.side).tactics;
        let mut wanted = current;
        // A slider that a plan has moved since is no longer his to put back.
        for (slider, before, _) in
            self.moved.drain(..).filter(|&(slider, _, after)| current[slider] == after)
        {
            wanted[slider] = before;
        }
        let shifts: &[_] = match standing {
            Standing::Behind => &CHASING,
            Standing::Level => &[],
            Standing::Ahead => &SHUTTING_DOWN,
        };
        for &(slider, shift) in shifts {
            let level = shifted(wanted[slider], shift);
            self.moved.push((slider, wanted[slider], level));
            wanted[slider] = level;
        }
        let changed = <Slider as strum::VariantArray>::VARIANTS
            .iter()
            .filter(|&&slider| wanted[slider] != current[slider]);
        changed.map(|&slider| Order::Slider { slider, level: wanted[slider] }).collect()
    }
}

fn shifted(level: u8, shift: i16) -> u8 {
    (i16::from(level) + shift).clamp((*LEVELS.start()).into(), (*LEVELS.end()).into()) as u8
}

fn is_late(game: &Match) -> bool {
    progress(game) > LATE && game.state().period == Period::SecondHalf
}

/// The share of normal time that has been played.
fn progress(game: &Match) -> f32 {
    seconds(game.state().clock) / (2.0 * game.rules().laws.half)
}
