//! What a goal means: to the score, to the scorer and to the match.

use super::dugout::Dugout;
use super::open_play::{Finish, OpenPlay};
use super::{Blank, Importance, Remark, Topic};
use crate::model::{Event, EventKind, PerSide, Period, PlayerId, Scene, Side, ticks};

/// Play between a goal and a quick reply, or between coming on and an instant impact.
const AT_ONCE: u32 = ticks(30.0);
const LATE: u32 = ticks(45.0);

#[derive(Clone)]
pub(super) struct Goals {
    normal_time: u32,
    /// One entry a goal. `None` if some were scored before he arrived, so that he cannot count.
    scorers: Option<Vec<PlayerId>>,
    /// The most that each side has trailed by since it last led.
    deficits: PerSide<u16>,
    /// Who the last goal counted for, and the clock.
    last: Option<(Side, u32)>,
}

impl Goals {
    pub fn new(scene: &Scene) -> Goals {
        Goals {
            normal_time: scene.rules.laws.clock_at_end_of(Period::SecondHalf),
            scorers: (scene.state.score == PerSide::default()).then(Vec::new),
            deficits: PerSide::default(),
            last: None,
        }
    }

    /// A headline, at most two of how it came, the scorer's feat and the twist, then the score.
    pub fn tell(
        &mut self,
        goal: &Event,
        play: Option<OpenPlay>,
        dugout: &Dugout,
    ) -> Option<Remark> {
        let EventKind::Goal { side, scorer, assist, score } = goal.kind else { return None };
        let headline = match (score[side], score[side.other()]) {
            _ if scorer.side != side => Topic::OwnGoal,
            _ if goal.period == Period::GoldenGoal => Topic::GoldenGoal,
            (1, 0) => Topic::Opener,
            (ours, theirs) if ours < theirs => Topic::PullsOneBack,
            (ours, theirs) if ours == theirs => Topic::Equaliser,
            (ours, theirs) if ours - theirs == 1 => Topic::TakesLead,
            _ => Topic::ExtendsLead,
        };
        let mut remark =
            Remark::new(Importance::Goal, headline).by(scorer).with(assist).about(side);
        remark = remark.giving(Blank::Deficit, self.deficits[side]);
        let twist = self.twist(goal, side, score);
        if scorer.side != side {
            return Some(remark.and(Topic::Score));
        }
        let his_goals = self.scorers.as_mut().map_or(0, |scorers| {
            scorers.push(scorer);
            scorers.iter().filter(|&&other| other == scorer).count()
        });
        let feat = match (his_goals, dugout.came_on(scorer)) {
            (4.., _) => Some(Topic::Haul),
            (3, _) => Some(Topic::HatTrick),
            (2, _) => Some(Topic::Brace),
            (_, Some(clock)) if goal.clock <= clock + AT_ONCE => Some(Topic::InstantImpact),
            (_, came_on) => came_on.and(Some(Topic::SubstituteScores)),
        };
        let how = match play.and_then(|play| play.finish_by(scorer)) {
            Some(Finish::Penalty) => Some(Topic::FromTheSpot),
            Some(Finish::FromRange { metres }) => {
                remark = remark.at_metres(metres);
                Some(Topic::FromRange)
            }
            None => assist.and(Some(Topic::Assist)),
        };
        let how = how.filter(|_| feat.is_none() || twist.is_none());
        Some(remark.giving(Blank::Count, his_goals).and(how).and(feat).and(twist).and(Topic::Score))
    }

    fn twist(&mut self, goal: &Event, side: Side, score: PerSide<u16>) -> Option<Topic> {
        let (lead, deficit) = (score[side].checked_sub(score[side.other()]), self.deficits[side]);
        if let Some(lead @ 1..) = lead {
            self.deficits[side] = 0;
            // A lead of one is a new lead, and whatever gap they had closed before is history.
            let before = if lead > 1 { self.deficits[side.other()] } else { 0 };
            self.deficits[side.other()] = before.max(lead);
        }
        let last = self.last.replace((side, goal.clock));
        let changes_the_result = matches!(lead, Some(0 | 1));
        let is_late = goal.period == Period::SecondHalf && goal.clock + LATE > self.normal_time;
        if changes_the_result && deficit >= 2 {
            Some(Topic::Comeback)
        } else if changes_the_result && is_late {
            Some(Topic::LateGoal)
        } else {
            let is_reply = |&(by, clock): &(Side, u32)| by != side && goal.clock <= clock + AT_ONCE;
            last.filter(is_reply).and(Some(Topic::QuickReply))
        }
    }
}
