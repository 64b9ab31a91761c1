//! The rows and columns of a player's table. They are stored by name, so names must not change.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumCount,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Situation {
    FreeAtTheBack,
    PressedAtTheBack,
    FreeInMidfield,
    PressedInMidfield,
    FreeOnTheWing,
    PressedOnTheWing,
    FreeInRange,
    PressedInRange,
    FreeNearGoal,
    PressedNearGoal,
    TakingASetPiece,

    SupportingTheBuildUp,
    SupportingAnAttack,
    LeadingTheLine,
    BackingUpAnAttack,

    ClosingDownUpfield,
    ClosingDownInMidfield,
    ClosingDownNearGoal,
    MarkingUpfield,
    MarkingInMidfield,
    MarkingNearGoal,
    DefendingFromTheFront,
    HoldingTheLine,

    PlayingOutFromGoal,
    FacingAnAttack,
    FacingAWideAttack,
    OneOnOne,
}

/// The parts of the game, each with tactics of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumCount, VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum Craft {
    OnTheBall,
    Supporting,
    Defending,
    KeepingGoal,
}

impl Situation {
    pub fn craft(self) -> Craft {
        [
            (Situation::PlayingOutFromGoal, Craft::KeepingGoal),
            (Situation::ClosingDownUpfield, Craft::Defending),
            (Situation::SupportingTheBuildUp, Craft::Supporting),
        ]
        .into_iter()
        .find(|&(first, _)| self >= first)
        .map_or(Craft::OnTheBall, |(_, craft)| craft)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumCount,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Tactic {
    NearPostShot,
    FarPostShot,
    ForwardPass,
    SquarePass,
    BackPass,
    ThroughBall,
    WallPass,
    Lob,
    RunAtGoal,
    CarryAcross,
    TurnBack,
    Feint,
    Shield,
    Clear,

    FindSpace,
    ComeShort,
    RunInBehind,
    Overlap,
    GiveAndGo,
    AttackTheFarPost,
    GetInTheBox,

    KeepStation,
    PushOn,
    SitDeep,
    HoldPosition,
    StepUp,
    DropOff,

    Tackle,
    Jockey,
    Harry,
    StandOff,
    MarkTight,
    CutTheLane,
    Cover,

    StayOnTheLine,
    NarrowTheAngle,
    RushOut,
}
