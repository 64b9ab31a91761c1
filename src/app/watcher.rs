//! Notices when a team file is saved, without a frame being drawn to look.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, SystemTime};

use crate::store::Clubhouse;

/// A change counts once the files are the same at two looks running, so that an editor which empties
/// a file or moves it away before it writes has time to finish.
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

/// Dropping it ends its thread.
pub struct Watcher(Arc<AtomicBool>);

impl Watcher {
    /// `wake` is called from another thread, again and again until the news is taken.
    pub fn start(clubhouse: Clubhouse, wake: fn()) -> Watcher {
        // A save may have come between the reading of the files and now.
        let has_news = Arc::new(AtomicBool::new(true));
        let (news, mut told) = (Arc::downgrade(&has_news), stamps(&clubhouse));
        thread::spawn(move || {
            let mut last = told.clone();
            while let Some(news) = news.upgrade() {
                let now = stamps(&clubhouse);
                if now == last && now != told {
                    told = now.clone();
                    news.store(true, Ordering::Relaxed);
                }
                if news.load(Ordering::Relaxed) {
                    wake();
                }
                last = now;
                drop(news);
                thread::sleep(BETWEEN_LOOKS);
            }
        });
        Watcher(has_news)
    }

    pub fn take_news(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

fn stamps(clubhouse: &Clubhouse) -> Vec<(PathBuf, Option<(u64, SystemTime)>)> {
    let paths = clubhouse.listings().into_iter().filter_map(|own| Some(own.source.path()?.into()));
    let stamp = |path: PathBuf| {
        let stamp = path.metadata().and_then(|file| Ok((file.len(), file.modified()?)));
        (path, stamp.ok())
    };
    paths.map(stamp).collect()
}
