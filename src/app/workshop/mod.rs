//! The workshop: editing a team, and finding out whether that helped.

mod board;
mod club;
mod compare;
mod editor;
mod fields;
mod findings;
mod founding;
mod list;
mod plans;
mod squad;
mod terms;
mod tune;

use std::cell::RefCell;
use std::rc::Rc;

pub use list::Workshop;

use crate::tuning::Setting;

/// Where a screen that is open over the editor leaves the settings that the coach has accepted.
type Accepted = Rc<RefCell<Vec<Setting>>>;

/// Of a page that has two halves where there is room.
const WIDEST: f32 = 980.0;
