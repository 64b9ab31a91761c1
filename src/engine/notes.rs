//! What the officials know in mid-match beyond the scene, so that a match can be put away and
//! taken up again with the same shot in flight and the same count running.

use serde::{Deserialize, Serialize};

use super::Match;
use super::digest::Digest;
use super::offences::Watch;
use super::referee::{self, Referee};
use super::scorebook::Scorebook;
use super::world::Footing;
use crate::model::{Event, PerPost, Post, Scene};

/// Suspended matches hold it, so a new field, here or in its parts, needs a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    referee: Referee,
    watch: Watch,
    scorebook: Scorebook,
    footings: PerPost<Footing>,
    digest: Digest,
    /// Those of orders given since the last tick.
    pub unheard: Vec<Event>,
}

impl Notes {
    /// Whether they could have been taken at this scene. Those from a file must be asked.
    pub fn fit(&self, scene: &Scene) -> bool {
        let now = scene.state.now();
        let is_possible = |footing: &Footing| match *footing {
            Footing::Diving { since, direction, hands } => {
                since <= now
                    && direction.is_normalized()
                    && hands.length() < scene.rules.pitch.length
            }
            _ => true,
        };
        self.referee.fits(now)
            && self.watch.fits(scene.state.clock)
            && self.scorebook.fits(scene)
            && self.footings.flat().iter().all(is_possible)
    }
}

impl Match {
    pub fn notes(&self) -> Notes {
        Notes {
            referee: self.referee.clone(),
            watch: self.watch.clone(),
            scorebook: self.scorebook.clone(),
            footings: PerPost::from_posts(|post| self.world.get(post)),
            digest: self.digest,
            unheard: self.events.clone(),
        }
    }

    /// Goes on from a scene and the notes that were taken with it. The players have forgotten
    /// their set piece, so a restart that was being set up starts afresh.
    pub fn resume(scene: &Scene, notes: Notes) -> Match {
        let Notes { referee, watch, scorebook, footings, digest, unheard: events } = notes;
        let state = scene.state.clone();
        let mut game =
            Match { state, referee, watch, scorebook, digest, events, ..Match::new(scene) };
        for post in Post::all() {
            game.world.set_footing(post, footings[post]);
        }
        referee::line_up_afresh(&mut game);
        game
    }
}
