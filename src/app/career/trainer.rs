//! Runs a training session without ever holding up a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use crate::store::StoreError;
use crate::store::experience::Session;
use crate::training::Training;

/// The training as far as it has been saved, or why it could not be.
type Progress = Result<Training, StoreError>;

/// Dropping it stops the session.
pub struct Trainer {
    progress: Receiver<Progress>,
    stop: Arc<AtomicBool>,
    #[cfg(target_arch = "wasm32")]
    worker: Option<Worker>,
}

struct Worker {
    session: Session,
    progress: Sender<Progress>,
    stop: Arc<AtomicBool>,
}

impl Worker {
    /// Does one piece of the work, and returns whether there is more.
    fn work(&mut self, piece: impl FnOnce(&mut Session) -> Result<(), StoreError>) -> bool {
        let before = self.session.training().played();
        let outcome = piece(&mut self.session);
        let (training, is_saved) = (self.session.training(), outcome.is_ok());
        if !is_saved || training.played() > before {
            self.progress.send(outcome.map(|()| training.clone())).ok();
        }
        is_saved && !training.is_over() && !self.stop.load(Ordering::Relaxed)
    }
}

impl Trainer {
    pub fn start(session: Session) -> Trainer {
        let ((sender, progress), stop) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let worker = Worker { session, progress: sender, stop: stop.clone() };
        #[cfg(target_arch = "wasm32")]
        return Trainer { progress, stop, worker: Some(worker) };
        #[cfg(not(target_arch = "wasm32"))]
        {
            rayon::spawn(move || {
                let mut worker = worker;
                while worker.work(Session::play_round) {}
            });
            Trainer { progress, stop }
        }
    }

    /// Call it every frame. Returns what is new, and whether the session goes on.
    pub fn advance(&mut self) -> (Vec<Progress>, bool) {
        #[cfg(target_arch = "wasm32")]
        self.work_between_frames();
        let mut news = Vec::new();
        loop {
            match self.progress.try_recv() {
                Ok(progress) => news.push(progress),
                Err(error) => return (news, error == TryRecvError::Empty),
            }
        }
    }

    /// It ends once the round under way is saved.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn is_stopping(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    #[cfg(target_arch = "wasm32")]
    fn work_between_frames(&mut self) {
        self.worker.take_if(|worker| {
            !crate::app::runner::between_frames(|ticks| worker.work(|own| own.play_ticks(ticks)))
        });
    }
}

impl Drop for Trainer {
    fn drop(&mut self) {
        self.stop();
    }
}
