//! Which sound each event makes, and how the crowd feels about the play.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rodio::buffer::SamplesBuffer;
use rodio::mixer::Mixer;
use rodio::source::ChannelVolume;
use strum::VariantArray;

use super::clips::Clip;
use super::mix::{Faders, Mix};
use crate::model::{
    Event, EventKind, Frame, Order, Phase, RestartKind, Rules, Side, Surface, Vec2,
};

pub struct Soundtrack {
    rules: Arc<Rules>,
    faders: Arc<Faders>,
    mixer: Mixer,
    /// In the order of [`Clip`].
    clips: Vec<SamplesBuffer>,
}

impl Soundtrack {
    pub fn new(rules: Arc<Rules>) -> (Soundtrack, Mix) {
        let faders = Arc::new(Faders::default());
        let (mixer, mix) = Mix::new(faders.clone());
        let clips = Clip::VARIANTS.iter().map(|clip| clip.render()).collect();
        (Soundtrack { rules, faders, mixer, clips }, mix)
    }

    pub fn is_muted(&self) -> bool {
        self.faders.muted.load(Relaxed)
    }

    pub fn toggle_mute(&self) {
        self.faders.muted.fetch_not(Relaxed);
    }

    /// The crowd rises as the ball nears a goal. With no frame it only murmurs.
    pub fn follow(&self, frame: Option<&Frame>) {
        let excitement = frame.map_or(0.0, |frame| self.excitement(frame));
        self.faders.excitement.store((excitement * 255.0) as u8, Relaxed);
    }

    pub fn hear(&self, event: &Event) {
        match event.kind {
            EventKind::Kick { at, speed, .. } => self.strike(Clip::Kick, speed, at),
            EventKind::Deflection { speed, .. } => self.strike(Clip::Thud, speed, Vec2::ZERO),
            EventKind::Catch { .. } | EventKind::Parry { .. } => self.play(Clip::Thud, 0.4, 0.0),
            EventKind::Rebound { surface, at, speed } => match surface {
                Surface::Ground => self.strike(Clip::Thud, speed * 0.5, at),
                Surface::Wall => self.strike(Clip::Boards, speed, at),
                Surface::Net => self.strike(Clip::Net, speed, at),
                Surface::Post | Surface::Bar => {
                    self.strike(Clip::Post, speed, at);
                    self.play(Clip::Gasp, 0.9, 0.0);
                }
            },
            EventKind::Whistle(_) => self.play(Clip::Whistle, 0.16, 0.0),
            EventKind::Offence { .. } => self.play(Clip::LongWhistle, 0.2, 0.0),
            EventKind::Save { .. } | EventKind::ShootOutKick { scored: false, .. } => {
                self.play(Clip::Gasp, 0.65, 0.0);
            }
            EventKind::Order { order: Order::Substitute { .. }, .. } => {
                self.play(Clip::Applause, 0.25, 0.0);
            }
            _ => {}
        }
        self.hear_highlight(event);
    }

    /// Sounds only goals and the ends of periods: in fast-forward the rest would be a rattle.
    pub fn hear_highlight(&self, event: &Event) {
        let roar = |side| {
            let (volume, pan) = if side == Side::Home { (1.2, -0.2) } else { (0.95, 0.3) };
            self.play(Clip::Roar, volume, pan);
            self.play(Clip::Applause, 0.5, -pan);
        };
        match event.kind {
            EventKind::Goal { side, .. } => roar(side),
            EventKind::ShootOutKick { taker, scored: true, .. } => roar(taker.side),
            EventKind::Interval | EventKind::FullTime { .. } => {
                self.play(Clip::FinalWhistle, 0.2, 0.0);
                self.play(Clip::Applause, 0.7, 0.0);
            }
            _ => {}
        }
    }

    fn excitement(&self, frame: &Frame) -> f32 {
        let pitch = &self.rules.pitch;
        match frame.phase {
            Phase::Play if frame.held_by.is_none() => {
                // A little ahead of the ball, so that a break lifts them and a clearance
                // calms them.
                let soon = pitch.confine(frame.ball.at + frame.ball.velocity * 0.4, 0.0);
                let to_goal = soon.distance(pitch.goal_centre(soon.x.signum()));
                0.12 + 0.88 * (1.0 - to_goal / pitch.half().x).max(0.0).powi(2)
            }
            Phase::LiningUp(restart) | Phase::Ready(restart)
                if matches!(restart.kind, RestartKind::Penalty | RestartKind::ShootOutKick) =>
            {
                0.7
            }
            _ => 0.1,
        }
    }

    /// A sound of the ball, as loud as it was fast and from where it was.
    fn strike(&self, clip: Clip, speed: f32, at: Vec2) {
        let force = (speed / self.rules.ball.top_speed).min(1.0);
        self.play(clip, force.powf(0.8) * 0.8, at.x / self.rules.pitch.length);
    }

    /// `pan` runs from -1 on the left to 1 on the right.
    fn play(&self, clip: Clip, volume: f32, pan: f32) {
        let ears = vec![volume * (1.0 - pan).min(1.0), volume * (1.0 + pan).min(1.0)];
        self.mixer.add(ChannelVolume::new(self.clips[clip as usize].clone(), ears));
    }
}
