//! Counting the moves that a viewer would put a name to, from what he could see of them.

use serde::{Deserialize, Serialize};

use super::TICKS_BETWEEN_FRAMES;
use crate::model::{
    Event, EventKind, Frame, Intent, KEEPER, ON_PITCH, Pass, PassStyle, PerPost, PerSide, Pitch,
    PlayerId, RestartKind, Side, Turnover, Vec2, ticks,
};

/// A run is judged against where the players were this many frames ago: two seconds.
const FRAMES_KEPT: usize = (ticks(2.0) / TICKS_BETWEEN_FRAMES) as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moves {
    /// A pass returned within 3 s to a passer who has run a tenth of the pitch forward.
    pub one_twos: u32,
    /// These three count only when completed.
    pub through_balls: u32,
    pub wall_passes: u32,
    pub lobs: u32,
    pub feints: u32,
    /// A pass to a man who has run from behind the passer to beyond him and outside him.
    pub overlaps: u32,
    /// A shot within 6 s of winning the ball in the side's own half.
    pub counter_attacks: u32,
    /// A tackle or an interception in the other side's half.
    pub presses_won: u32,
    /// Three seconds of defending with all four in the side's own third.
    pub low_blocks: u32,
    /// A shot faced with the keeper half a goal's width off his line and in its way.
    pub angles_narrowed: u32,
    /// A shot within 5 s of a free kick's whistle.
    pub set_piece_shots: u32,
}

#[derive(Clone, Debug)]
pub struct MoveSpotter {
    pub counts: PerSide<Moves>,
    pitch: Pitch,
    /// The last completed pass, and the clock when it was.
    last_pass: Option<(Pass, PlayerId, u32)>,
    /// The clock until which a side's shot would finish a counter-attack, or a set piece.
    counter_until: PerSide<u32>,
    set_piece_until: PerSide<u32>,
    frames_deep: PerSide<u32>,
    /// The latest frames' slots and positions, in a ring.
    recent: [PerPost<(usize, Vec2)>; FRAMES_KEPT],
    frames_seen: usize,
}

impl MoveSpotter {
    pub fn new(pitch: Pitch) -> MoveSpotter {
        MoveSpotter {
            counts: PerSide::default(),
            pitch,
            last_pass: None,
            counter_until: PerSide::default(),
            set_piece_until: PerSide::default(),
            frames_deep: PerSide::default(),
            recent: Default::default(),
            frames_seen: 0,
        }
    }

    pub fn hear(&mut self, event: &Event) {
        let forward = |side: Side, at: Vec2| at.x * event.period.attack_sign(side);
        match event.kind {
            EventKind::PassCompleted { pass, receiver, at } => {
                self.note_pass(event, pass, receiver, at)
            }
            EventKind::Kick { player, intent: Intent::Feint, .. } => {
                self.counts[player.side].feints += 1
            }
            EventKind::Turnover { player, how, at, .. } => {
                let upfield = forward(player.side, at) > 0.0;
                self.counts[player.side].presses_won +=
                    u32::from(upfield && how != Turnover::Recovery);
                (self.last_pass, self.counter_until, self.set_piece_until) = Default::default();
                self.counter_until[player.side] =
                    if upfield { 0 } else { event.clock + ticks(6.0) };
            }
            EventKind::Whistle(restart) => {
                (self.last_pass, self.counter_until, self.set_piece_until, self.frames_seen) =
                    Default::default();
                if restart.kind == RestartKind::FreeKick {
                    self.set_piece_until[restart.side] = event.clock + ticks(5.0);
                }
            }
            EventKind::Shot { player: PlayerId { side, .. }, chance } => {
                self.counts[side].counter_attacks +=
                    u32::from(event.clock < std::mem::take(&mut self.counter_until[side]));
                self.counts[side].set_piece_shots +=
                    u32::from(event.clock < std::mem::take(&mut self.set_piece_until[side]));
                let (_, keeper) = self.recent[(self.frames_seen + FRAMES_KEPT - 1) % FRAMES_KEPT]
                    [side.other()][KEEPER];
                let off_his_line =
                    self.pitch.half().x - forward(side, keeper) > 0.5 * self.pitch.goal.width;
                self.counts[side.other()].angles_narrowed +=
                    u32::from(self.frames_seen > 0 && off_his_line && chance.keeper_cover > 0.5);
            }
            _ => {}
        }
    }

    fn note_pass(&mut self, event: &Event, pass: Pass, receiver: PlayerId, at: Vec2) {
        let (side, sign) = (receiver.side, event.period.attack_sign(receiver.side));
        let counts = &mut self.counts[side];
        match pass.style {
            PassStyle::ToFeet => {}
            PassStyle::Through => counts.through_balls += 1,
            PassStyle::OffTheWall => counts.wall_passes += 1,
            PassStyle::Lob => counts.lobs += 1,
        }
        if let Some((first, wall, clock)) = self.last_pass.replace((pass, receiver, event.clock)) {
            let returned =
                first.from == receiver && wall == pass.from && event.clock - clock < ticks(3.0);
            counts.one_twos +=
                u32::from(returned && (at.x - first.origin.x) * sign > 0.1 * self.pitch.length);
        }
        let earlier = self.recent[self.frames_seen % FRAMES_KEPT][side];
        let was = |player: PlayerId| {
            earlier.iter().find(|(slot, _)| *slot == player.slot).map(|(_, at)| at.x * sign)
        };
        let came_from_behind = self.frames_seen >= FRAMES_KEPT && was(receiver) < was(pass.from);
        let outside = at.y * pass.origin.y > 0.0 && at.y.abs() > pass.origin.y.abs();
        counts.overlaps +=
            u32::from(came_from_behind && outside && (at.x - pass.origin.x) * sign > 0.0);
    }

    pub fn watch(&mut self, frame: &Frame, possession: Option<Side>) {
        self.recent[self.frames_seen % FRAMES_KEPT] =
            PerPost::from_posts(|post| (frame.players[post].slot, frame.players[post].body.at));
        self.frames_seen += 1;
        for side in Side::BOTH {
            let sign = frame.period.attack_sign(side);
            let deep = frame.players[side][1..ON_PITCH]
                .iter()
                .all(|player| player.body.at.x * sign < -self.pitch.length / 6.0);
            self.frames_deep[side] = if deep && possession == Some(side.other()) {
                self.frames_deep[side] + 1
            } else {
                0
            };
            self.counts[side].low_blocks +=
                u32::from(self.frames_deep[side] == ticks(3.0) / TICKS_BETWEEN_FRAMES);
        }
    }
}
