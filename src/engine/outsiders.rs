//! What the engine does for teams that a `Program` plays, which may fail.

use super::{Match, referee};
use crate::model::{EventKind, Forfeit, Side};

/// Comes before a tick. Returns whether a side has forfeited, which takes the tick's place.
#[cold]
pub fn attend(game: &mut Match) -> bool {
    if game.is_over() {
        return false;
    }
    for side in Side::BOTH {
        if let Some(cause) = game.controllers[side].fault() {
            game.state.forfeit = Some(Forfeit { side, cause });
            game.announce(EventKind::Forfeited { side });
            referee::end_match(game);
            game.state.tick += 1;
            return true;
        }
        game.controllers[side].read_scoreboard(&game.state);
    }
    false
}
