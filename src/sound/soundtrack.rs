//! Which sound each event makes, and how each side's supporters feel about the play.

use std::cell::{Cell, RefCell};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::crowd::Mood;
use super::mix::{Cue, Desk, Mix, Volumes};
use super::reaction::Reaction::{self, Applause, Boo, Cheer, Gasp, Groan, Roar, Stunned};
use super::strike::{Sound, Strike};
use crate::model::{
    Event, EventKind, Frame, Intent, Order, PerSide, Phase, RestartKind, Rules, Side, Surface, Vec2,
};

/// Faster than this only shots and the referee are heard: the rest would be a rattle.
const FASTEST_IN_FULL: f32 = 2.0;
/// Faster than this only goals and the ends of periods are.
const FASTEST_FOR_SHOTS: f32 = 4.0;
/// While nothing plays the mix, cues beyond this many are dropped.
const MOST_CUES: usize = 32;

pub struct Soundtrack {
    rules: RefCell<Arc<Rules>>,
    desk: Arc<Mutex<Desk>>,
    cues: SyncSender<Cue>,
    speed: Cell<f32>,
    /// The way across the pitch that is the listener's right.
    right: Cell<Vec2>,
    /// Where the ball was in the latest frame, for the events that do not say.
    ball: Cell<Vec2>,
    /// The side whose shot has met nothing yet.
    shooting: Cell<Option<Side>>,
}

impl Soundtrack {
    pub fn new(rules: Arc<Rules>) -> (Soundtrack, Mix) {
        let (desk, (cues, heard)) = (Arc::<Mutex<Desk>>::default(), sync_channel(MOST_CUES));
        let mix = Mix::new(desk.clone(), heard);
        let (speed, right) = (Cell::new(1.0), Cell::new(Vec2::X));
        let (ball, shooting) = Default::default();
        (Soundtrack { rules: rules.into(), desk, cues, speed, right, ball, shooting }, mix)
    }

    /// For a match that is played by other rules, as a replay may be.
    pub fn set_rules(&self, rules: &Arc<Rules>) {
        self.rules.replace(rules.clone());
    }

    /// Seconds of the match in each of ours. Slow motion lowers the ball's sounds.
    pub fn set_speed(&self, speed: f32) {
        self.speed.set(speed);
    }

    /// The direction on the pitch that is to the right on the screen.
    pub fn set_right(&self, right: Vec2) {
        self.right.set(right);
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.desk().volumes = volumes;
    }

    pub fn is_muted(&self) -> bool {
        self.desk().is_muted
    }

    pub fn toggle_mute(&self) {
        self.desk().is_muted ^= true;
    }

    /// Each side's supporters rise as it nears a goal. With no frame they only murmur.
    pub fn follow(&self, frame: Option<&Frame>) {
        self.desk().mood = frame.map_or_else(Mood::default, |frame| {
            self.ball.set(frame.ball.at);
            // In fast-forward they would heave up and down with every attack.
            let steadiness = (self.speed.get() / FASTEST_IN_FULL).max(1.0);
            let danger = |side| 0.1 + 0.9 * self.danger(frame, side) / steadiness;
            Mood {
                is_playing: true,
                danger: PerSide::from_fn(danger),
                leader: frame.score.leader(),
            }
        });
    }

    pub fn hear(&self, event: &Event) {
        self.hear_result(event.kind);
        if self.speed.get() <= FASTEST_FOR_SHOTS {
            self.hear_shot(event.kind);
            self.hear_referee(event.kind);
        }
        if self.speed.get() <= FASTEST_IN_FULL {
            self.hear_play(event.kind);
        }
    }

    fn hear_result(&self, kind: EventKind) {
        match kind {
            EventKind::Goal { side, .. } => self.take_sides(side, Roar, Stunned),
            EventKind::ShootOutKick { taker, scored, .. } => {
                self.take_sides(if scored { taker.side } else { taker.side.other() }, Roar, Stunned)
            }
            EventKind::Interval | EventKind::FullTime { .. } => {
                self.blow(Sound::FinalWhistle);
                match kind {
                    EventKind::FullTime { winner: Some(side) } => {
                        self.take_sides(side, Roar, Groan)
                    }
                    _ => self.take_sides(Side::Home, Applause, Applause),
                }
            }
            _ => {}
        }
    }

    fn hear_shot(&self, kind: EventKind) {
        match kind {
            EventKind::Kick { player, intent, at, speed } => {
                self.shooting.set((intent == Intent::Shot).then_some(player.side));
                if intent == Intent::Shot {
                    self.strike(Sound::Kick, speed, at);
                }
            }
            EventKind::Rebound { surface: Surface::Post | Surface::Bar, at, speed } => {
                self.strike(Sound::Post, speed, at);
                self.shooting.set(None);
                self.take_sides(Side::Home, Gasp, Gasp);
            }
            EventKind::Rebound { surface: Surface::Net, at, speed } => {
                self.strike(Sound::Net, speed, at)
            }
            EventKind::Rebound { surface: Surface::Wall, .. } => {
                self.shooting.take().into_iter().for_each(|side| self.react(side, Groan))
            }
            EventKind::Save { keeper, held, .. } => {
                self.shooting.set(None);
                let [relief, dismay] = if held { [Applause, Groan] } else { [Cheer, Gasp] };
                self.take_sides(keeper.side, relief, dismay);
            }
            EventKind::Block { player, .. } => {
                self.shooting.set(None);
                self.react(player.side, Applause);
            }
            EventKind::Catch { .. } | EventKind::Awarded(_) => self.shooting.set(None),
            _ => {}
        }
    }

    fn hear_referee(&self, kind: EventKind) {
        match kind {
            EventKind::Whistle(_) => self.blow(Sound::Whistle),
            EventKind::Offence { player, .. } => {
                self.blow(Sound::LongWhistle);
                self.react(player.side.other(), Boo);
            }
            EventKind::Awarded(restart) => match restart.kind {
                RestartKind::Penalty => self.take_sides(restart.side, Cheer, Boo),
                RestartKind::FreeBall => self.blow(Sound::LongWhistle),
                _ => {}
            },
            _ => {}
        }
    }

    fn hear_play(&self, kind: EventKind) {
        let ball = self.ball.get();
        match kind {
            // A push has been heard already, as its contact.
            EventKind::Kick { .. } if self.rules.borrow().ball.pushed_only => {}
            EventKind::Kick { intent, at, speed, .. } if intent != Intent::Shot => {
                self.strike(Sound::Kick, speed, at)
            }
            EventKind::Deflection { speed, .. } => self.strike(Sound::Thud, speed, ball),
            EventKind::Catch { .. } | EventKind::Parry { .. } => {
                let firmly = 0.4 * self.rules.borrow().ball.top_speed;
                self.strike(Sound::Thud, firmly, ball)
            }
            EventKind::Rebound { surface: Surface::Ground, at, speed } => {
                self.strike(Sound::Thud, speed * 0.5, at)
            }
            EventKind::Rebound { surface: Surface::Wall, at, speed } => {
                self.strike(Sound::Boards, speed, at)
            }
            EventKind::Order { side, order: Order::Substitute { .. } } => {
                self.react(side, Applause)
            }
            _ => {}
        }
    }

    /// From 0 to 1: how near a side is to scoring.
    fn danger(&self, frame: &Frame, side: Side) -> f32 {
        let pitch = self.rules.borrow().pitch;
        match frame.phase {
            Phase::Play if frame.held_by.is_none() => {
                // A little ahead of the ball, so that a break lifts them and a clearance
                // calms them.
                let soon = pitch.confine(frame.ball.at + frame.ball.velocity * 0.4, 0.0);
                let to_goal = soon.distance(pitch.goal_centre(frame.period.attack_sign(side)));
                let nearest = |side: Side| {
                    let gaps = frame.players[side].iter().map(|man| man.body.at.distance(soon));
                    gaps.fold(f32::INFINITY, f32::min)
                };
                let is_theirs = nearest(side) <= nearest(side.other()) + 0.03 * pitch.length;
                let closeness = (1.0 - to_goal / pitch.half().x).max(0.0).powf(1.5);
                closeness * if is_theirs { 1.0 } else { 0.4 }
            }
            Phase::LiningUp(restart) | Phase::Ready(restart) if restart.side == side => {
                let from_the_spot = [RestartKind::Penalty, RestartKind::ShootOutKick];
                if from_the_spot.contains(&restart.kind) { 0.7 } else { 0.0 }
            }
            _ => 0.0,
        }
    }

    /// A sound of the ball, as loud as it was fast and from where it was.
    fn strike(&self, sound: Sound, speed: f32, at: Vec2) {
        let rules = self.rules.borrow();
        let force = (speed / rules.ball.top_speed).clamp(0.0, 1.0);
        let pan = 1.4 * at.dot(self.right.get()) / rules.pitch.length;
        let rate = (0.9 + 0.2 * force) * self.speed.get().clamp(0.25, 1.0).sqrt();
        if pan.is_finite() {
            self.cue(Cue::Strike(Strike { sound, loudness: 0.85 * force.powf(0.8), pan, rate }));
        }
    }

    fn blow(&self, sound: Sound) {
        self.cue(Cue::Strike(Strike { sound, loudness: 0.2, pan: 0.0, rate: 1.0 }));
    }

    fn take_sides(&self, side: Side, theirs: Reaction, the_others: Reaction) {
        self.react(side, theirs);
        self.react(side.other(), the_others);
    }

    fn react(&self, side: Side, reaction: Reaction) {
        self.cue(Cue::Reaction(side, reaction));
    }

    fn cue(&self, cue: Cue) {
        self.cues.try_send(cue).ok();
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
