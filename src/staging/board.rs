//! A scene that is being worked on, with a way back from every change.

use super::Edit;
use crate::model::Tableau;

const MOST_UNDONE: usize = 200;

pub struct Board {
    tableau: Tableau,
    /// The latest is last.
    earlier: Vec<Tableau>,
    /// Whether a finger is still on whatever made the last change.
    is_in_hand: bool,
}

impl Board {
    pub fn new(tableau: Tableau) -> Board {
        Board { tableau, earlier: Vec::new(), is_in_hand: false }
    }

    pub fn tableau(&self) -> &Tableau {
        &self.tableau
    }

    pub fn edit(&mut self, edit: Edit) {
        let mut tableau = self.tableau.clone();
        edit.apply(&mut tableau);
        self.set(tableau);
    }

    /// All the changes up to the next [`let_go`](Board::let_go) are undone as one.
    pub fn set(&mut self, tableau: Tableau) {
        if tableau == self.tableau {
            return;
        }
        let before = std::mem::replace(&mut self.tableau, tableau);
        if !std::mem::replace(&mut self.is_in_hand, true) {
            self.earlier.push(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        }
    }

    pub fn let_go(&mut self) {
        self.is_in_hand = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        self.let_go();
        if let Some(before) = self.earlier.pop() {
            self.tableau = before;
        }
    }
}
