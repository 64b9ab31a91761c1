//! The course of the match: goals, whistles, the score and the clock.

use super::Importance::{Goal, Major, Routine, Vital};
use super::dugout::{Dugout, gather_substitutions};
use super::goals::Goals;
use super::open_play::OpenPlay;
use super::voice::Board;
use super::{Blank, Remark, Topic};
use crate::model::{
    Event, EventKind, Offence, PerSide, Period, Phase, PlayerId, Restart, RestartKind, Scene, Side,
};

/// A keeper's saves are counted aloud at each multiple of this.
const SAVES_WORTH_COUNTING: usize = 4;

#[derive(Clone)]
pub(super) struct Story {
    score: PerSide<u16>,
    /// Of the shoot-out.
    tally: PerSide<u16>,
    /// `None` while the ball is dead.
    play: Option<OpenPlay>,
    dugout: Dugout,
    goals: Goals,
    /// The keeper of each. `None` if he arrived too late to count them.
    saves: Option<Vec<PlayerId>>,
    /// Held back to be told with the restart that it brings.
    offence: Option<Remark>,
    /// The last period whose start has been told, or was missed.
    begun: Option<Period>,
    ended_early: bool,
    has_golden_goal: bool,
    goal_width: f32,
}

impl Story {
    pub fn new(scene: &Scene) -> Story {
        let (state, goal_width) = (&scene.state, scene.rules.pitch.goal.width);
        Story {
            score: state.score,
            tally: state.shoot_out.scored,
            play: (state.phase == Phase::Play).then(|| OpenPlay::new(None, goal_width)),
            dugout: Dugout::new(&scene.squads),
            goals: Goals::new(scene),
            saves: (state.clock == 0).then(Vec::new),
            offence: None,
            begun: (state.clock > 0 || state.phase == Phase::Play).then_some(state.period),
            ended_early: false,
            has_golden_goal: scene.rules.laws.golden_goal > 0.0,
            goal_width,
        }
    }

    pub fn board(&self, clock: u32) -> Board {
        Board { clock, score: self.score, tally: self.tally }
    }

    /// What can be said of one tick: all its big moments, or else the best of the small ones.
    pub fn follow(&mut self, events: &[Event]) -> Vec<Remark> {
        let remarks = events.iter().filter_map(|event| self.follow_one(event));
        let (big, small): (Vec<_>, Vec<_>) = remarks.partition(|remark| remark.importance >= Major);
        if big.is_empty() {
            small.into_iter().max_by_key(|remark| remark.importance).into_iter().collect()
        } else {
            gather_substitutions(big)
        }
    }

    fn follow_one(&mut self, event: &Event) -> Option<Remark> {
        match event.kind {
            EventKind::Goal { score, .. } => {
                self.score = score;
                self.goals.tell(event, self.play.take(), &self.dugout)
            }
            EventKind::Offence { player, offence, victim } => {
                self.offence = Some(offence_remark(player, offence, victim));
                None
            }
            EventKind::Awarded(restart) => self.award(restart),
            EventKind::Whistle(restart) => self.whistle(event.period, restart),
            EventKind::Interval => Some(self.interval(event.period)),
            EventKind::EndedEarly => {
                self.ended_early = true;
                Some(Remark::new(Vital, Topic::EndedEarly).and(Topic::Score))
            }
            EventKind::Forfeited { side } => {
                self.ended_early = true;
                Some(Remark::new(Vital, Topic::Forfeit).about(side))
            }
            EventKind::FullTime { winner } => (!self.ended_early).then(|| self.full_time(winner)),
            EventKind::ShootOutKick { taker, scored, tally } => {
                self.tally = tally;
                let topic = if scored { Topic::ShootOutScored } else { Topic::ShootOutMissed };
                Some(Remark::new(if scored { Goal } else { Vital }, topic).by(taker))
            }
            EventKind::Order { side, order } => self.dugout.follow(event, side, order),
            _ if event.period == Period::ShootOut => None,
            EventKind::Save { keeper, shooter, held } => Some(self.save(keeper, shooter, held)),
            _ => self.play.as_mut()?.follow(event),
        }
    }

    fn save(&mut self, keeper: PlayerId, shooter: PlayerId, held: bool) -> Remark {
        let topic = if held { Topic::SaveHeld } else { Topic::SaveParried };
        let remark = Remark::new(Major, topic).by(keeper).with(shooter);
        let Some(saves) = &mut self.saves else { return remark };
        saves.push(keeper);
        let count = saves.iter().filter(|&&saver| saver == keeper).count();
        let is_busy = count.is_multiple_of(SAVES_WORTH_COUNTING);
        remark.giving(Blank::Count, count).and(is_busy.then_some(Topic::BusyKeeper))
    }

    fn award(&mut self, restart: Restart) -> Option<Remark> {
        self.play = None;
        let offence = self.offence.take();
        let topic = match restart.kind {
            RestartKind::KickOff | RestartKind::ShootOutKick => return None,
            RestartKind::FreeBall => return Some(Remark::new(Major, Topic::FreeBall)),
            RestartKind::FreeKick => Topic::FreeKick,
            RestartKind::GoalKick => Topic::GoalKick,
            RestartKind::Penalty => Topic::Penalty,
        };
        let remark = offence.map_or(Remark::new(Major, topic), |offence| offence.and(topic));
        let importance = if topic == Topic::Penalty { Vital } else { Major };
        Some(Remark { importance, ..remark.about(restart.side) })
    }

    fn whistle(&mut self, period: Period, restart: Restart) -> Option<Remark> {
        let play = OpenPlay::new(Some(restart.kind), self.goal_width);
        // A resumed match can have a second whistle for the same restart.
        if self.play.replace(play).is_some() || restart.kind != RestartKind::KickOff {
            return None;
        }
        let (importance, topic) = match period {
            _ if self.begun.replace(period) == Some(period) => (Routine, Topic::Restart),
            Period::FirstHalf => (Vital, Topic::KickOff),
            Period::SecondHalf => (Vital, Topic::SecondHalf),
            Period::GoldenGoal | Period::ShootOut => (Vital, Topic::GoldenGoalStarts),
        };
        Some(Remark::new(importance, topic).about(restart.side))
    }

    fn interval(&mut self, ended: Period) -> Remark {
        self.play = None;
        match ended {
            Period::FirstHalf => Remark::new(Vital, Topic::HalfTime).and(standing(self.score)),
            Period::SecondHalf if self.has_golden_goal => Remark::new(Vital, Topic::ToGoldenGoal),
            _ => Remark::new(Vital, Topic::ToShootOut),
        }
    }

    fn full_time(&self, winner: Option<Side>) -> Remark {
        let Some(side) = winner else { return Remark::new(Vital, Topic::Draw) };
        let say = |topic| Remark::new(Vital, topic).about(side);
        match (self.score.leader(), self.tally.leader()) {
            (None, None) => say(Topic::WinByToss),
            (None, _) => say(Topic::ShootOutWin),
            _ => say(Topic::Win).and((self.score[side.other()] == 0).then_some(Topic::CleanSheet)),
        }
    }
}

pub(super) fn standing(score: PerSide<u16>) -> Topic {
    if score.leader().is_some() { Topic::Leading } else { Topic::Level }
}

fn offence_remark(player: PlayerId, offence: Offence, victim: Option<PlayerId>) -> Remark {
    let topic = match offence {
        Offence::Pushing if victim.is_some() => Topic::Pushing,
        Offence::Pushing => Topic::Foul,
        Offence::Holding => Topic::Holding,
        Offence::SecondDefenderInGoalArea | Offence::CrowdedPenaltyArea => Topic::Crowding,
        Offence::KeeperDelay => Topic::KeeperDelay,
        Offence::SecondAttackerInGoalArea => Topic::AttackerInGoalArea,
        Offence::ChargingTheKeeper => Topic::ChargingTheKeeper,
        Offence::BlockingTheKeeper => Topic::BlockingTheKeeper,
    };
    Remark::new(Major, topic).by(player).with(victim)
}
