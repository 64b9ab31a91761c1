//! What the commentator can claim, and the blanks that each claim can fill.
//!
//! Users' phrase files spell both, so neither is ever renamed.

use strum::{Display, VariantArray};

/// `assets/commentary.yaml` says when each comes up, and lists ways to put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    Pass,
    ThroughBall,
    WallPass,
    Lob,
    StrayPass,
    OneTwo,
    PassingMove,
    Dribble,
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
    BusyKeeper,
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
    FromRange,
    SubstituteScores,
    InstantImpact,
    Brace,
    HatTrick,
    Haul,
    Comeback,
    LateGoal,
    QuickReply,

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

    Tiring,
    Exhausted,
    Learned,
    MoreShots,

    LineUpChange,
    Substitution,
    Substitutions,
    NewFormation,
    OwnFormation,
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
    EndedEarly,
    Forfeit,
    CleanSheet,

    Score,
    Leading,
    Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Blank {
    Home,
    Away,
    Score,
    Lead,
    Time,
    Minutes,
    Team,
    Opponents,
    Player,
    Other,
    Leaders,
    Tally,
    Kicks,
    Count,
    Against,
    Deficit,
    Metres,
    Formation,
    Role,
    Tactic,
    Situation,
}

impl Topic {
    pub fn blanks(self) -> Vec<Blank> {
        use {Blank as B, Topic::*};
        let of_a_side: Option<&[Blank]> = match self {
            Woodwork | FreeBall | TimeCheck | LastMinute | HalfTime | ToGoldenGoal | ToShootOut
            | Draw | EndedEarly | Score | Leading | Level => None,

            Pass | ThroughBall | WallPass | Lob | StrayPass | OneTwo | Tackle | Interception
            | Recovery | SaveHeld | SaveParried | Block | Assist | Pushing | LineUpChange
            | Substitution => Some(&[B::Player, B::Other]),
            PassingMove | Substitutions => Some(&[B::Player, B::Other, B::Count]),
            Dribble | Feint | Clearance | MissedTackle | Catch | OffTarget | HitsPost | HitsBar
            | Opener | Equaliser | TakesLead | ExtendsLead | PullsOneBack | GoldenGoal
            | OwnGoal | FromTheSpot | SubstituteScores | InstantImpact | Brace | HatTrick
            | LateGoal | QuickReply | Foul | Holding | Crowding | KeeperDelay
            | AttackerInGoalArea | ChargingTheKeeper | BlockingTheKeeper | Tiring | Exhausted
            | NewKeeper => Some(&[B::Player]),
            Shot | CloseShot | LongShot | FirstTimeShot | FromRange => {
                Some(&[B::Player, B::Metres])
            }
            BusyKeeper | Haul => Some(&[B::Player, B::Count]),
            Comeback => Some(&[B::Player, B::Deficit]),
            Learned => Some(&[B::Player, B::Tactic, B::Situation]),
            NewRole => Some(&[B::Player, B::Role]),
            ShootOutScored | ShootOutMissed => Some(&[B::Player, B::Tally, B::Kicks]),

            MoreShots => Some(&[B::Count, B::Against]),
            NewFormation => Some(&[B::Formation]),
            ShootOutWin => Some(&[B::Tally, B::Kicks]),
            FreeKick | Penalty | GoalKick | Restart | OwnFormation | TimeOut | ManMarking
            | ZonalMarking | PressMore | PressLess | HigherLine | DeeperLine | Wider | Narrower
            | Quicker | Slower | MoreDirect | LessDirect | ShootMore | ShootLess | KickOff
            | SecondHalf | GoldenGoalStarts | Win | WinByToss | Forfeit | CleanSheet => Some(&[]),
        };
        let mut blanks = vec![B::Home, B::Away, B::Score, B::Lead, B::Time, B::Minutes];
        if let Some(more) = of_a_side {
            blanks.extend([B::Team, B::Opponents].iter().chain(more));
        }
        blanks.extend((self == Leading).then_some(B::Leaders));
        blanks
    }
}
