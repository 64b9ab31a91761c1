//! The running totals of a match.

use super::moves::MoveSpotter;
use super::rating::rating;
use super::style::StyleMeter;
use super::{GoalReport, PlayerReport, Report, SideReport, expected_goals};
use crate::engine::Match;
use crate::model::{
    Event, EventKind, Frame, KEEPER, ON_PITCH, PerSide, Period, Phase, PlayerId, Post, RestartKind,
    Scene, Side, Turnover, seconds,
};

/// How often [`Statistics::watch`] expects a frame.
pub const TICKS_BETWEEN_FRAMES: u32 = 20;

#[derive(Clone, Debug)]
pub struct Statistics {
    players: PerSide<Vec<PlayerReport>>,
    line_ups: PerSide<[usize; ON_PITCH]>,
    /// The clock up to which minutes and possession have been counted.
    counted_to: u32,
    ticks_played: PerSide<Vec<u32>>,
    /// The side that played the ball last, and each side's ticks of having done so.
    possession: Option<Side>,
    ticks_in_possession: PerSide<u32>,
    penalties: PerSide<u32>,
    free_balls: u32,
    ended_early: bool,
    goals: Vec<GoalReport>,
    moves: MoveSpotter,
    style: StyleMeter,
}

impl Statistics {
    pub fn new(scene: &Scene) -> Statistics {
        let players = PerSide::from_fn(|side| {
            let blank = |player: &crate::model::Player| PlayerReport {
                number: player.number,
                name: player.name.clone(),
                ..PlayerReport::default()
            };
            scene.squads[side].team.players.iter().map(blank).collect::<Vec<_>>()
        });
        Statistics {
            ticks_played: PerSide::from_fn(|side| vec![0; players[side].len()]),
            players,
            line_ups: PerSide::from_fn(|side| scene.squads[side].line_up),
            counted_to: scene.state.clock,
            possession: None,
            ticks_in_possession: PerSide::default(),
            penalties: PerSide::default(),
            free_balls: 0,
            ended_early: false,
            goals: Vec::new(),
            moves: MoveSpotter::new(scene.rules.pitch),
            style: StyleMeter::new(scene.rules.pitch),
        }
    }

    pub fn hear(&mut self, event: &Event) {
        self.ended_early |= event.kind == EventKind::EndedEarly;
        if event.period == Period::ShootOut {
            return;
        }
        self.moves.hear(event);
        self.style.hear(event);
        match event.kind {
            EventKind::Kick { player, .. } | EventKind::Catch { keeper: player }
                if self.possession != Some(player.side) =>
            {
                self.count_time(event.clock);
                self.possession = Some(player.side);
            }
            EventKind::Pass(pass) => self.of(pass.from).passes += 1,
            EventKind::PassCompleted { pass, .. } => self.of(pass.from).passes_completed += 1,
            EventKind::Shot { player, chance } => {
                self.of(player).shots += 1;
                self.of(player).expected_goals += expected_goals(&chance);
            }
            EventKind::Save { keeper, shooter, .. } => {
                self.of(keeper).saves += 1;
                self.of(shooter).shots_on_target += 1;
            }
            EventKind::Block { player, .. } => self.of(player).blocks += 1,
            EventKind::Turnover { player, from, how: Turnover::Tackle, .. } => {
                self.of(player).tackles += 1;
                self.of(from).times_tackled += 1;
            }
            EventKind::Turnover { player, how: Turnover::Interception, .. } => {
                self.of(player).interceptions += 1
            }
            EventKind::Goal { side, scorer, assist, .. } => {
                self.count_goal(event.clock, side, scorer, assist)
            }
            EventKind::Offence { player, .. } => self.of(player).fouls += 1,
            EventKind::Awarded(restart) => {
                self.penalties[restart.side] += u32::from(restart.kind == RestartKind::Penalty);
                self.free_balls += u32::from(restart.kind == RestartKind::FreeBall);
            }
            EventKind::Order { side, order } => {
                self.count_time(event.clock);
                order.rearrange(&mut self.line_ups[side]);
            }
            _ => {}
        }
    }

    /// Takes in one of the frames that come every [`TICKS_BETWEEN_FRAMES`].
    pub fn watch(&mut self, frame: &Frame) {
        if frame.phase != Phase::Play || frame.period == Period::ShootOut {
            return;
        }
        for post in Post::all() {
            let speed = frame.players[post].body.velocity.length();
            self.of(frame.player_at(post)).distance += speed * seconds(TICKS_BETWEEN_FRAMES);
        }
        self.moves.watch(frame, self.possession);
        self.style.watch(frame, self.possession);
    }

    pub fn rating(&self, player: PlayerId) -> f32 {
        rating(&self.players[player.side][player.slot])
    }

    pub fn report(&self, game: &Match) -> Report {
        let (mut totals, state) = (self.clone(), game.state());
        totals.count_time(state.clock);
        Report {
            seed: game.seed(),
            rules: game.rules().name.clone(),
            ticks: state.tick,
            hash: format!("{:016x}", game.hash()),
            winner: state.leader(),
            ended_early: totals.ended_early,
            forfeit: state.forfeit.clone(),
            is_short: false,
            free_balls: totals.free_balls,
            shoot_out: (state.period == Period::ShootOut).then_some(state.shoot_out.scored),
            home: totals.side_report(game, Side::Home),
            away: totals.side_report(game, Side::Away),
            goals: totals.goals,
        }
    }

    fn side_report(&self, game: &Match, side: Side) -> SideReport {
        let finish = |(player, &ticks): (&PlayerReport, &u32)| PlayerReport {
            minutes: rounded(seconds(ticks) / 60.0, 2),
            expected_goals: rounded(player.expected_goals, 2),
            distance: player.distance.round(),
            rating: rounded(rating(player), 1),
            ..player.clone()
        };
        let players: Vec<_> =
            self.players[side].iter().zip(&self.ticks_played[side]).map(finish).collect();
        let total = |count: fn(&PlayerReport) -> u32| players.iter().map(count).sum();
        let contested = self.ticks_in_possession.iter().sum::<u32>() as f32;
        let with_the_ball = self.ticks_in_possession[side];
        SideReport {
            name: game.squad(side).team.name.clone(),
            goals: game.state().score[side].into(),
            assists: total(|player| player.assists),
            own_goals: total(|player| player.own_goals),
            shots: total(|player| player.shots),
            shots_on_target: total(|player| player.shots_on_target),
            expected_goals: rounded(players.iter().map(|player| player.expected_goals).sum(), 2),
            passes: total(|player| player.passes),
            passes_completed: total(|player| player.passes_completed),
            possession: if contested > 0.0 {
                rounded(with_the_ball as f32 / contested, 3)
            } else {
                0.5
            },
            tackles: total(|player| player.tackles),
            interceptions: total(|player| player.interceptions),
            saves: total(|player| player.saves),
            distance: players.iter().map(|player| player.distance).sum(),
            fouls: total(|player| player.fouls),
            penalties: self.penalties[side],
            moves: self.moves.counts[side],
            style: self.style.style(side, seconds(with_the_ball)),
            players,
        }
    }

    fn of(&mut self, player: PlayerId) -> &mut PlayerReport {
        &mut self.players[player.side][player.slot]
    }

    fn count_goal(&mut self, clock: u32, side: Side, scorer: PlayerId, assist: Option<PlayerId>) {
        let own_goal = scorer.side != side;
        if own_goal {
            self.of(scorer).own_goals += 1;
        } else {
            self.of(scorer).goals += 1;
            self.of(scorer).shots_on_target += 1;
        }
        self.of(PlayerId { side: side.other(), slot: self.line_ups[side.other()][KEEPER] })
            .conceded += 1;
        let assist = assist.map(|player| {
            self.of(player).assists += 1;
            self.of(player).name.clone()
        });
        let scorer = self.of(scorer).name.clone();
        self.goals.push(GoalReport { side, clock, scorer, assist, own_goal });
    }

    fn count_time(&mut self, clock: u32) {
        let passed = clock - std::mem::replace(&mut self.counted_to, clock);
        for post in Post::all() {
            self.ticks_played[post.side][self.line_ups[post]] += passed;
        }
        if let Some(side) = self.possession {
            self.ticks_in_possession[side] += passed;
        }
    }
}

pub fn rounded(value: f32, places: u32) -> f32 {
    let scale = 10_u32.pow(places) as f32;
    (value * scale).round() / scale
}
