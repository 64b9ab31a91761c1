//! How the engine talks to whoever moves a side's players: percepts in, commands out.

use std::fmt;
use std::sync::Arc;

use glam::Vec2;

use super::{
    Action, BallSigns, Experience, Frame, Insight, ON_PITCH, Percept, Phase, Restart, Rules, Scene,
    Side, Situation, Squad, State, Tactic,
};

pub trait Controller: Send + dyn_clone::DynClone {
    /// Given before anything else, and again after each order and before each restart.
    fn brief(&mut self, briefing: &Briefing);

    /// Where the players would like to stand for a restart. The referee has the last word.
    fn line_up(&mut self, restart: Restart) -> Placement;

    /// One tick of play, by post. The actions start out empty.
    fn act(
        &mut self,
        moment: Moment,
        percepts: &[Percept; ON_PITCH],
        actions: &mut [Action; ON_PITCH],
    );

    /// The match starts in the middle of play, and this once everybody is shown how things stand.
    fn pick_up(&mut self, _moment: Moment, _frame: &Frame, _signs: BallSigns) {}

    /// The whistle has gone for a goal, which everybody knows of at once.
    fn hear_goal(&mut self, _for_side: Side) {}

    fn hear_full_time(&mut self, _state: &State) {}

    /// Comes before each tick of a match in which a [`Program`] plays.
    fn read_scoreboard(&mut self, _state: &State) {}

    /// Why it cannot play on, if it is a [`Program`] that has failed. Its side then forfeits.
    fn fault(&self) -> Option<String> {
        None
    }

    fn insight(&self, _post: usize) -> Option<Insight> {
        None
    }

    /// A tactic that the player at a post has taken up since this was last asked.
    fn discovery(&mut self, _post: usize) -> Option<(Situation, Tactic)> {
        None
    }

    /// What the players brought to the match, with what it has taught them so far.
    fn experience(&self) -> Experience {
        Experience::default()
    }

    /// Only what this match has taught them.
    fn evidence(&self) -> Experience {
        Experience::default()
    }
}

dyn_clone::clone_trait_object!(Controller);

/// What plays a team in place of the built-in minds. No file can hold one.
#[derive(Clone)]
pub struct Program(Arc<Maker>);

type Maker = dyn Fn(&Scene, Side) -> Box<dyn Controller> + Send + Sync;

impl Program {
    pub fn new(
        make: impl Fn(&Scene, Side) -> Box<dyn Controller> + Send + Sync + 'static,
    ) -> Program {
        Program(Arc::new(make))
    }

    pub fn controller(&self, scene: &Scene, side: Side) -> Box<dyn Controller> {
        self.0(scene, side)
    }
}

impl PartialEq for Program {
    fn eq(&self, other: &Program) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Program")
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Briefing<'a> {
    pub rules: &'a Rules,
    pub squad: &'a Squad,
    /// 1 if the side attacks towards +x, else -1.
    pub attack_sign: f32,
}

/// What is announced to everyone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// It stands still during a pause.
    pub tick: u32,
    /// `Play` or `Ready`.
    pub phase: Phase,
    /// The post of this side's player who is to take the restart.
    pub taker: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// By post.
    pub spots: [Vec2; ON_PITCH],
    /// Who takes the kick, or contests a free ball, if this side has to name someone.
    pub taker: usize,
}
