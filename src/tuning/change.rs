//! One thing that a search recommends.

use super::Setting;
use crate::model::{Marking, Slider};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub from: Setting,
    pub to: Setting,
    /// Goals a match that would be lost by undoing it alone. The search chose it for this estimate,
    /// which therefore flatters it.
    pub worth: f64,
}

impl Change {
    /// What it asks of the players.
    pub fn meaning(&self) -> &'static str {
        let (less, more, is_more) = match (self.from, self.to) {
            (Setting::Slider(_, from), Setting::Slider(slider, to)) => {
                let (less, more) = match slider {
                    Slider::Pressing => ("stand off, and save energy", "hunt the ball harder"),
                    Slider::Line => ("defend deeper", "defend further up"),
                    Slider::Width => ("pack the middle", "spread out"),
                    Slider::Tempo => ("settle the ball", "pass sooner, and run more"),
                    Slider::Directness => ("pass shorter", "pass longer and earlier"),
                    Slider::ShootOnSight => ("wait for clearer chances", "shoot from further out"),
                };
                (less, more, to > from)
            }
            (_, Setting::Marking(to)) => {
                ("hold their places", "follow their men", to == Marking::Man)
            }
            (_, Setting::Formation(_)) => return "change shape",
            _ => return "start him instead",
        };
        if is_more { more } else { less }
    }
}
