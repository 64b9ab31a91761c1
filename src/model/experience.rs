//! What players have learned: for each situation and tactic, how often it worked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A club's tables, by player id. Situations and tactics are stored by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Experience {
    pub players: BTreeMap<String, Lessons>,
}

/// One player's table, without the cells that he has never tried.
pub type Lessons = BTreeMap<Situation, BTreeMap<Tactic, Record>>;

/// A try succeeds when it leaves more threat than the player expected of it. The bigger the
/// surprise the more it counts, and old tries fade, so these are not whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub successes: f32,
    pub failures: f32,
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
    strum::Display,
    strum::EnumCount,
    strum::VariantArray,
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
    FreeNearGoal,
    PressedNearGoal,

    SupportingTheBuildUp,
    SupportingAnAttack,

    ClosingDownUpfield,
    ClosingDownNearGoal,
    MarkingUpfield,
    MarkingNearGoal,

    FacingAnAttack,
    FacingAWideAttack,
    OneOnOne,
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
    strum::Display,
    strum::EnumCount,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Tactic {
    NearPostShot,
    FarPostShot,
    Pass,
    ThroughBall,
    WallPass,
    Lob,
    Carry,
    Feint,
    Shield,
    Clear,

    FindSpace,
    ComeShort,
    RunInBehind,
    Overlap,
    GiveAndGo,
    AttackTheFarPost,

    Tackle,
    Jockey,
    MarkTight,
    CutTheLane,
    Cover,

    StayOnTheLine,
    NarrowTheAngle,
    RushOut,
}
