//! What the events say that a footballer is doing, besides running.

use super::Moment;
use crate::model::{EventKind, Intent, Post, Turnover};

/// No deed lasts longer.
const JOY_SECONDS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Kick,
    Touch,
    Tackle,
    Stumble,
    Parry,
    Score,
    Cheer,
    Despair,
}

impl Deed {
    pub fn seconds(self) -> f32 {
        match self {
            Deed::Kick => 0.42,
            Deed::Touch => 0.22,
            Deed::Tackle => 0.6,
            Deed::Stumble => 0.7,
            Deed::Parry => 0.45,
            Deed::Score | Deed::Cheer | Deed::Despair => JOY_SECONDS,
        }
    }

    /// Those that are under way with their ages, the latest first.
    pub fn of(moment: &Moment, post: Post) -> Vec<(Deed, f32)> {
        let him = moment.frame().player_at(post);
        let glad = |side| if side == post.side { Deed::Cheer } else { Deed::Despair };
        let deed = |kind| match kind {
            EventKind::Kick { player, intent, .. } | EventKind::Miss { player, intent }
                if player == him =>
            {
                Some(match intent {
                    Intent::Tackle => Deed::Tackle,
                    Intent::Touch | Intent::Feint => Deed::Touch,
                    _ => Deed::Kick,
                })
            }
            EventKind::Turnover { from: victim, how: Turnover::Tackle, .. }
            | EventKind::Offence { victim: Some(victim), .. } => {
                (victim == him).then_some(Deed::Stumble)
            }
            EventKind::Parry { keeper } => (keeper == him).then_some(Deed::Parry),
            EventKind::Goal { side, scorer, .. } if scorer == him && side == post.side => {
                Some(Deed::Score)
            }
            EventKind::Goal { side, .. } | EventKind::FullTime { winner: Some(side) } => {
                Some(glad(side))
            }
            EventKind::ShootOutKick { taker, scored, .. } => {
                Some(glad(if scored { taker.side } else { taker.side.other() }))
            }
            _ => None,
        };
        // Whatever he was doing, he stops for the whistle.
        let since_the_whistle = moment
            .recent(JOY_SECONDS)
            .take_while(|(_, event)| !matches!(event.kind, EventKind::Whistle(_)));
        let deeds = since_the_whistle.filter_map(|(age, event)| Some((deed(event.kind)?, age)));
        deeds.filter(|(deed, age)| *age < deed.seconds()).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::Match;
    use crate::model::{Event, Frame, PerSide, Period, PlayerId, Scene, Side, Team, ticks};
    use crate::view::Snapshot;

    const HIM: PlayerId = PlayerId { side: Side::Home, slot: 2 };
    const MATE: PlayerId = PlayerId { side: Side::Home, slot: 3 };
    const RIVAL: PlayerId = PlayerId { side: Side::Away, slot: 2 };

    /// His deeds `after` so many seconds of an event that happens ten seconds in.
    fn deeds(kind: EventKind, after: f32) -> Vec<Deed> {
        let teams = PerSide::from_fn(|_| Arc::new(Team::plain("Club")));
        let game =
            Match::new(&Scene::kick_off(Arc::new(crate::formats::arena()), teams.clone(), 0));
        let snapshot = Snapshot::of(Frame { tick: ticks(10.0 + after), ..game.frame() });
        let events = &[Event { tick: ticks(10.0), clock: 0, period: Period::FirstHalf, kind }];
        let moment = Moment { rules: game.rules(), teams: &teams, snapshot, events };
        let deeds = Deed::of(&moment, Post { side: HIM.side, index: HIM.slot });
        deeds.into_iter().map(|(deed, _)| deed).collect()
    }

    #[test]
    fn he_acts_after_an_event_and_only_for_a_while() {
        let swing = |player, intent| EventKind::Miss { player, intent };
        let goal = |side, scorer| EventKind::Goal {
            side,
            scorer,
            assist: None,
            score: PerSide::default(),
        };
        for (kind, deed) in [
            (swing(HIM, Intent::Shot), Some(Deed::Kick)),
            (swing(HIM, Intent::Tackle), Some(Deed::Tackle)),
            (swing(RIVAL, Intent::Tackle), None),
            (goal(Side::Home, HIM), Some(Deed::Score)),
            (goal(Side::Home, MATE), Some(Deed::Cheer)),
            (goal(Side::Away, RIVAL), Some(Deed::Despair)),
            (goal(Side::Away, HIM), Some(Deed::Despair)),
            (EventKind::FullTime { winner: None }, None),
        ] {
            assert_eq!(deeds(kind, 0.1), Vec::from_iter(deed), "{kind:?}");
            assert_eq!([deeds(kind, -0.1), deeds(kind, 5.0)], [[], []], "{kind:?}");
        }
    }
}
