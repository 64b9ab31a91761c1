//! A look inside one player's head, for overlays and traces. Nothing in a match reads it.

use glam::Vec2;

use super::{PerPost, Situation, Tactic};

#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    /// Whether the ball was in his latest look, or is at his feet.
    pub sees_ball: bool,
    pub ball: Belief,
    /// Everyone, himself included.
    pub players: PerPost<Belief>,
    /// What he has chosen to do.
    pub tactic: Option<Tactic>,
    /// Where he is going, or sending the ball.
    pub target: Vec2,
    /// How he came to that tactic.
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Belief {
    pub at: Vec2,
    /// From 1 for something just seen down to 0 for something forgotten.
    pub confidence: f32,
}

/// The options that a player weighed, and the one that he took.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub situation: Situation,
    /// The best of each tactic. The one that he took comes first, and the rest follow in order.
    pub options: Vec<Weighed>,
}

/// `appeal`, `habit` and `whim` add up to an option's score. A gap of 1 is a very clear choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed {
    pub tactic: Tactic,
    /// On the ball: where it would go, and the chance that he gives it of coming off.
    pub target: Option<Vec2>,
    pub chance: Option<f32>,
    /// How it looks on his reading of the game and the coach's instructions, next to the best.
    pub appeal: f32,
    /// What his table adds.
    pub habit: f32,
    /// What his urge to try things adds.
    pub whim: f32,
}

/// What tipped a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Reason {
    #[strum(to_string = "nothing else was on")]
    OnlyOption,
    #[strum(to_string = "it looked best, given his instructions")]
    LookedBest,
    #[strum(to_string = "it has worked better than what looked best")]
    Habit,
    #[strum(to_string = "it was a close call, and he wanted to try it")]
    Whim,
}

impl Weighed {
    pub fn score(&self) -> f32 {
        self.appeal + self.habit + self.whim
    }
}

impl Decision {
    pub fn reason(&self) -> Reason {
        let [taken, others @ ..] = &self.options[..] else { return Reason::OnlyOption };
        let leads =
            |worth: fn(&Weighed) -> f32| others.iter().all(|other| worth(other) <= worth(taken));
        if others.is_empty() {
            Reason::OnlyOption
        } else if leads(|option| option.appeal) {
            Reason::LookedBest
        } else if leads(|option| option.appeal + option.habit) {
            Reason::Habit
        } else {
            Reason::Whim
        }
    }
}
