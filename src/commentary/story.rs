//! The course of the match: goals, whistles, the score and the clock.

use super::Importance::{Goal, Major, Notable, Routine};
use super::dugout::Dugout;
use super::names::Names;
use super::open_play::OpenPlay;
use super::remark::{Remark, Topic};
use crate::model::{
    Event, EventKind, Offence, PerSide, Period, Phase, PlayerId, Restart, RestartKind, Scene, Side,
    ticks,
};

const MINUTE: u32 = ticks(60.0);

#[derive(Clone)]
pub(super) struct Story {
    pub names: Names,
    pub score: PerSide<u16>,
    /// Of the shoot-out.
    pub tally: PerSide<u16>,
    /// `None` while the ball is dead.
    play: Option<OpenPlay>,
    dugout: Dugout,
    /// One entry a goal. `None` if some were scored before he arrived, so that he cannot count.
    scorers: Option<Vec<PlayerId>>,
    /// Held back to be told with the restart that it brings.
    offence: Option<Remark>,
    /// The last period whose start has been told, or was missed.
    begun: Option<Period>,
    minutes_told: u32,
    normal_time: u32,
    has_golden_goal: bool,
    goal_width: f32,
}

impl Story {
    pub fn new(scene: &Scene) -> Story {
        let (state, laws) = (&scene.state, &scene.rules.laws);
        let goal_width = scene.rules.pitch.goal.width;
        Story {
            names: Names::new(&scene.squads),
            score: state.score,
            tally: state.shoot_out.scored,
            play: (state.phase == Phase::Play).then(|| OpenPlay::new(None, goal_width)),
            dugout: Dugout::new(&scene.squads),
            scorers: (state.score == PerSide::default()).then(Vec::new),
            offence: None,
            begun: (state.clock > 0 || state.phase == Phase::Play).then_some(state.period),
            minutes_told: state.clock / MINUTE,
            normal_time: 2 * ticks(laws.half),
            has_golden_goal: ticks(laws.golden_goal) > 0,
            goal_width,
        }
    }

    pub fn follow(&mut self, event: &Event) -> Option<Remark> {
        match event.kind {
            EventKind::Goal { side, scorer, assist, score } => {
                self.score = score;
                Some(self.goal(event.period, side, scorer, assist))
            }
            EventKind::Offence { player, offence, victim } => {
                self.offence = Some(offence_remark(player, offence, victim));
                None
            }
            EventKind::Awarded(restart) => self.award(restart),
            EventKind::Whistle(restart) => self.whistle(event.period, restart),
            EventKind::Interval => Some(self.interval(event.period)),
            EventKind::FullTime { winner } => Some(self.full_time(winner)),
            EventKind::ShootOutKick { taker, scored, tally } => {
                self.tally = tally;
                let topic = if scored { Topic::ShootOutScored } else { Topic::ShootOutMissed };
                Some(Remark::new(if scored { Goal } else { Major }, topic).by(taker))
            }
            EventKind::Order { side, order } => self.dugout.follow(event.tick, side, order),
            _ if event.period == Period::ShootOut => None,
            EventKind::Save { keeper, shooter, held } => {
                let topic = if held { Topic::SaveHeld } else { Topic::SaveParried };
                Some(Remark::new(Major, topic).by(keeper).with(shooter))
            }
            _ => match self.play.as_mut()?.follow(event)? {
                remark if remark.importance == Routine => self.time_check(event).or(Some(remark)),
                remark => Some(remark),
            },
        }
    }

    fn goal(
        &mut self,
        period: Period,
        side: Side,
        scorer: PlayerId,
        assist: Option<PlayerId>,
    ) -> Remark {
        let from_the_spot = self.play.take().is_some_and(|play| play.is_penalty_by(scorer));
        if scorer.side != side {
            return Remark::new(Goal, Topic::OwnGoal).by(scorer).about(side).and(Topic::Score);
        }
        let topic = match (self.score[side], self.score[side.other()]) {
            _ if period == Period::GoldenGoal => Topic::GoldenGoal,
            (1, 0) => Topic::Opener,
            (ours, theirs) if ours < theirs => Topic::PullsOneBack,
            (ours, theirs) if ours == theirs => Topic::Equaliser,
            (ours, theirs) if ours == theirs + 1 => Topic::TakesLead,
            _ => Topic::ExtendsLead,
        };
        let his_goals = self.scorers.as_mut().map(|scorers| {
            scorers.push(scorer);
            scorers.iter().filter(|&&other| other == scorer).count()
        });
        let feat = match his_goals {
            Some(3) => Some(Topic::HatTrick),
            Some(2) => Some(Topic::Brace),
            _ => self.dugout.came_on(scorer).then_some(Topic::SubstituteScores),
        };
        let source =
            if from_the_spot { Some(Topic::FromTheSpot) } else { assist.and(Some(Topic::Assist)) };
        Remark::new(Goal, topic).by(scorer).with(assist).and(source).and(feat).and(Topic::Score)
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
        Some(remark.about(restart.side))
    }

    fn whistle(&mut self, period: Period, restart: Restart) -> Option<Remark> {
        self.play = Some(OpenPlay::new(Some(restart.kind), self.goal_width));
        if restart.kind != RestartKind::KickOff {
            return None;
        }
        let (importance, topic) = match period {
            _ if self.begun.replace(period) == Some(period) => (Routine, Topic::Restart),
            Period::FirstHalf => (Major, Topic::KickOff),
            Period::SecondHalf => (Major, Topic::SecondHalf),
            Period::GoldenGoal | Period::ShootOut => (Major, Topic::GoldenGoalStarts),
        };
        Some(Remark::new(importance, topic).about(restart.side))
    }

    fn interval(&mut self, ended: Period) -> Remark {
        self.play = None;
        let topic = match ended {
            Period::FirstHalf => return Remark::new(Major, Topic::HalfTime).and(self.standing()),
            Period::SecondHalf if self.has_golden_goal => Topic::ToGoldenGoal,
            _ => Topic::ToShootOut,
        };
        Remark::new(Major, topic)
    }

    fn full_time(&mut self, winner: Option<Side>) -> Remark {
        self.play = None;
        match (winner, self.score.leader()) {
            (Some(side), Some(_)) => Remark::new(Major, Topic::Win).about(side),
            (Some(side), None) if self.tally.leader().is_none() => {
                Remark::new(Major, Topic::WinByToss).about(side)
            }
            (Some(side), None) => Remark::new(Major, Topic::ShootOutWin).about(side),
            (None, _) => Remark::new(Major, Topic::Draw),
        }
    }

    /// Due every other minute and in the last, in place of something routine.
    fn time_check(&mut self, event: &Event) -> Option<Remark> {
        let minutes = event.clock / MINUTE;
        if std::mem::replace(&mut self.minutes_told, minutes) == minutes {
            return None;
        }
        let in_last_minute =
            event.period == Period::SecondHalf && event.clock + MINUTE >= self.normal_time;
        let just_turned = minutes.is_multiple_of(2) && event.clock % MINUTE < ticks(15.0);
        let topic = if in_last_minute { Topic::LastMinute } else { Topic::TimeCheck };
        (in_last_minute || just_turned)
            .then(|| Remark::new(Notable, topic).detail(minutes).and(self.standing()))
    }

    fn standing(&self) -> Topic {
        if self.score.leader().is_some() { Topic::Leading } else { Topic::Level }
    }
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
