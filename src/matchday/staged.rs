//! Playing a scene that a coach has set out.

use std::sync::Arc;

use super::Matchday;
use crate::model::{Scene, Tableau};

impl Matchday {
    /// From a kick-off's `scene`, with everyone put where the tableau has him. Nobody coaches it.
    pub fn staged(mut scene: Scene, tableau: &Tableau) -> Matchday {
        tableau.lay_out(&mut scene);
        let mut matchday = Matchday::unattended(scene);
        matchday.game.start_as_placed(tableau.taker());
        matchday
    }

    /// The same, but it ends once it has been played for the tableau's length.
    pub fn run_of(scene: Scene, tableau: &Arc<Tableau>) -> Matchday {
        Matchday { run_of: Some(tableau.clone()), ..Matchday::staged(scene, tableau) }
    }
}
