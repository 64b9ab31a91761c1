//! Keeps a running match in step with its teams' files.

use std::sync::Arc;

use crate::app::dugout::tactics::order_text;
use crate::app::notices::Notices;
use crate::app::playback::Playback;
use crate::matchday::Revision;
use crate::model::{PerSide, Side, Team};
use crate::store::Clubhouse;

/// For each side that has a file: its listing's id, and what it said when it was last looked at.
#[derive(Clone)]
pub struct Reload(PerSide<Option<(String, Arc<Team>)>>);

impl Reload {
    pub fn new(teams: &PerSide<Arc<Team>>, clubhouse: &Clubhouse) -> Reload {
        Reload(PerSide::from_fn(|side| {
            let file = clubhouse.file_of(&teams[side])?;
            Some((file.listing.id.clone(), file.team()?.clone()))
        }))
    }

    /// The sides whose files have changed since the last call, with what each said and now says.
    pub fn edits(&mut self, clubhouse: &Clubhouse) -> Vec<(Side, [Arc<Team>; 2])> {
        let edit = |side: Side| {
            let (id, seen) = self.0[side].as_mut()?;
            let now = clubhouse.file(id)?.team().filter(|now| !Arc::ptr_eq(now, seen))?;
            Some((side, [std::mem::replace(seen, now.clone()), now.clone()]))
        };
        Side::BOTH.into_iter().filter_map(edit).collect()
    }
}

/// Gives the orders that an edit amounts to, and says what came of it.
pub fn carry_out(
    [old, new]: &[Arc<Team>; 2],
    side: Side,
    playback: &mut Playback,
    notices: &mut Notices,
) {
    let revision = Revision::of(old, new, playback.game().squad(side));
    let team = playback.game().squad(side).team.clone();
    let (mut done, mut waiting) = (Vec::new(), Vec::new());
    for order in revision.orders {
        let list = if playback.order(side, order).is_ok() { &mut done } else { &mut waiting };
        list.push(order_text(order, &team));
    }
    waiting.extend(revision.waiting.into_iter().map(String::from));
    let parts = [("Now in force", done), ("From the next match", waiting)];
    let said = parts.iter().filter(|(_, list)| !list.is_empty());
    let said: String = said.map(|(when, list)| format!(" {when}: {}.", list.join(", "))).collect();
    if !said.is_empty() {
        notices.explain(format_args!("{} has been edited.{said}", team.name));
    }
}
