//! Something true about the match, not yet put into words.

use serde::Deserialize;

use crate::model::{PlayerId, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// Fills a quiet spell.
    Routine,
    /// Said unless the commentary is already crowded.
    Notable,
    /// Always said.
    Major,
    Goal,
}

/// A claim. `assets/commentary.yaml` says when each is made, and lists ways to make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Pass,
    ThroughBall,
    WallPass,
    Lob,
    StrayPass,
    OneTwo,
    PassingMove,
    Feint,
    Clearance,
    Tackle,
    MissedTackle,
    Interception,
    Recovery,
    Catch,

    Shot,
    CloseShot,
    LongShot,
    FirstTimeShot,
    OffTarget,
    HitsPost,
    HitsBar,
    Woodwork,
    SaveHeld,
    SaveParried,
    Block,

    Opener,
    Equaliser,
    TakesLead,
    ExtendsLead,
    PullsOneBack,
    GoldenGoal,
    OwnGoal,
    Assist,
    FromTheSpot,
    SubstituteScores,
    Brace,
    HatTrick,

    Foul,
    Pushing,
    Holding,
    Crowding,
    KeeperDelay,
    AttackerInGoalArea,
    ChargingTheKeeper,
    BlockingTheKeeper,
    FreeKick,
    Penalty,
    GoalKick,
    FreeBall,
    Restart,

    Substitution,
    NewFormation,
    NewRole,
    NewKeeper,
    TimeOut,
    ManMarking,
    ZonalMarking,
    PressMore,
    PressLess,
    HigherLine,
    DeeperLine,
    Wider,
    Narrower,
    Quicker,
    Slower,
    MoreDirect,
    LessDirect,
    ShootMore,
    ShootLess,

    KickOff,
    SecondHalf,
    GoldenGoalStarts,
    TimeCheck,
    LastMinute,
    HalfTime,
    ToGoldenGoal,
    ToShootOut,
    ShootOutScored,
    ShootOutMissed,
    Win,
    ShootOutWin,
    WinByToss,
    Draw,

    Score,
    Leading,
    Level,
}

#[derive(Clone)]
pub(super) struct Remark {
    pub topics: Vec<Topic>,
    pub importance: Importance,
    pub side: Option<Side>,
    pub player: Option<PlayerId>,
    pub other: Option<PlayerId>,
    /// A count, a distance, a formation or a role, as the topic needs.
    pub detail: String,
}

impl Remark {
    pub fn new(importance: Importance, topic: Topic) -> Remark {
        let (side, player, other) = (None, None, None);
        Remark { topics: vec![topic], importance, side, player, other, detail: String::new() }
    }

    pub fn about(self, side: Side) -> Remark {
        Remark { side: Some(side), ..self }
    }

    /// It is about his side too, until `about` says otherwise.
    pub fn by(self, player: PlayerId) -> Remark {
        Remark { player: Some(player), ..self.about(player.side) }
    }

    pub fn with(self, other: impl Into<Option<PlayerId>>) -> Remark {
        Remark { other: other.into(), ..self }
    }

    pub fn detail(self, detail: impl ToString) -> Remark {
        Remark { detail: detail.to_string(), ..self }
    }

    /// Adds a sentence.
    pub fn and(mut self, topic: impl Into<Option<Topic>>) -> Remark {
        self.topics.extend(topic.into());
        self
    }
}
