//! What ties a match on the screen to its season.

use super::pass_on_warnings;
use crate::app::playback::Playback;
use crate::app::screen::App;
use crate::matchday::Matchday;
use crate::store::season::SeasonFile;

#[derive(Clone)]
pub struct Stake {
    file: SeasonFile,
    /// The match and its recording, from full time until they are saved.
    unsaved: Option<(Matchday, Vec<u8>)>,
}

impl Stake {
    pub(super) fn new(file: SeasonFile) -> Stake {
        Stake { file, unsaved: None }
    }

    /// Where the match is kept while it is unfinished.
    pub fn key(&self) -> crate::store::Key {
        self.file.unfinished_key(self.file.season().results().len())
    }

    /// Call it once, at full time.
    pub fn settle(&mut self, playback: &Playback, app: &mut App) {
        self.unsaved = Some((playback.matchday().clone(), playback.keepsake().to_sketch()));
        self.save(app);
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_none()
    }

    /// Does nothing if there is nothing to save.
    pub fn save(&mut self, app: &mut App) {
        let Some((matchday, recording)) = &self.unsaved else { return };
        match self.file.enter(matchday, recording) {
            Ok(true) => {}
            Ok(false) => app
                .notices
                .report("Another running copy has finished this fixture, and its result stands."),
            Err(why) => {
                return app.notices.report(format_args!("The result is not saved yet: {why}"));
            }
        }
        self.unsaved = None;
        pass_on_warnings(&mut self.file, app);
    }
}
