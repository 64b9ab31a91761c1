//! The changes that a coach can make to a scene. Each leaves one that can be played and saved.

use std::sync::Arc;

use crate::engine::Match;
use crate::model::{
    Attribute, Ball, Marker, Order, Phase, Post, RestartKind, Rules, RunLength, SetPlay, Side,
    Squad, Tableau, Team, Vec2, degrees_of, heading_from_degrees,
};

/// What can be picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Ball,
    Player(Post),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// As near to a spot as the walls and the others allow.
    Move(Piece, Vec2),
    /// In degrees. He keeps his speed.
    Face(Post, f32),
    /// At a speed, the way that he faces.
    Run(Post, f32),
    Energy(Post, f32),
    /// The ball's velocity along the ground. A ball that moves is live.
    Send(Vec2),
    /// Its upward speed.
    Lift(f32),
    /// The referee lines everyone up for it.
    Restart(RestartKind, Side),
    OpenPlay,
    /// He changes places with the taker.
    Taker(usize),
    /// In seconds. Going into the other half turns the whole scene round.
    Clock(u32),
    Goals(Side, u16),
    Length(RunLength),
    Club(Side, Arc<Team>),
    /// A change of tactics or of a player, which costs nothing here.
    Order(Side, Order),
    /// Everything keeps its place, in proportion.
    Rules(Arc<Rules>),
}

impl Edit {
    pub fn apply(self, tableau: &mut Tableau) {
        match self {
            Edit::Move(Piece::Ball, to) => move_ball(tableau, to),
            Edit::Move(Piece::Player(post), to) => move_player(tableau, post, to),
            Edit::Face(post, degrees) => {
                tableau.markers[post].facing = degrees;
                Edit::Run(post, tableau.markers[post].velocity.length()).apply(tableau);
            }
            Edit::Run(post, speed) => {
                let marker = &mut tableau.markers[post];
                marker.velocity = heading_from_degrees(marker.facing) * speed;
            }
            Edit::Energy(post, energy) => tableau.markers[post].energy = energy,
            Edit::Send(velocity) => (tableau.ball.velocity, tableau.held_by) = (velocity, None),
            Edit::Lift(rise) => (tableau.ball.rise, tableau.held_by) = (rise, None),
            Edit::Restart(kind, side) => line_up(tableau, kind, side),
            Edit::OpenPlay => tableau.set_play = None,
            Edit::Taker(index) => change_taker(tableau, index),
            Edit::Clock(seconds) => {
                let period = tableau.period();
                tableau.clock = seconds.min(Tableau::latest_clock(&tableau.rules));
                if tableau.period() != period {
                    turn_round(tableau);
                }
            }
            Edit::Goals(side, goals) => tableau.score[side] = goals,
            Edit::Length(length) => tableau.length = length,
            Edit::Club(side, club) => tableau.teams[side] = Squad::new(club).frozen().into(),
            Edit::Order(side, order) => give(tableau, side, order),
            Edit::Rules(rules) => change_rules(tableau, rules),
        }
        tidy(tableau);
    }
}

fn move_ball(tableau: &mut Tableau, to: Vec2) {
    let to = tableau.rules.pitch.confine(to, tableau.rules.ball.radius);
    let shift = to - std::mem::replace(&mut tableau.ball.at, to);
    (tableau.ball.height, tableau.held_by) = (0.0, None);
    // The other restarts have their marks.
    let can_move =
        |play: &SetPlay| matches!(play.kind, RestartKind::FreeKick | RestartKind::GoalKick);
    tableau.set_play = tableau.set_play.filter(can_move);
    if let Some(taker) = tableau.taker() {
        let goal = tableau.rules.pitch.goal_centre(tableau.period().attack_sign(taker.side));
        let stand_off = (tableau.markers[taker].at + shift).distance(to);
        move_player(tableau, taker, to - (goal - to).normalize_or_zero() * stand_off);
        tableau.markers[taker].facing = degrees_of(to - tableau.markers[taker].at);
    }
}

/// He slides round whoever is in the way, and stays where he was if there is no room.
fn move_player(tableau: &mut Tableau, post: Post, mut to: Vec2) {
    let (pitch, radius) = (tableau.rules.pitch, tableau.rules.body.bound());
    for _ in 0..4 {
        to = pitch.confine(to, radius);
        let mut others =
            Post::all().filter(|&other| other != post).map(|other| tableau.markers[other].at);
        let Some(other) = others.find(|other| other.distance(to) < 1.99 * radius) else {
            tableau.markers[post].at = to;
            return;
        };
        to = other + (to - other).normalize_or(Vec2::Y) * 2.0 * radius;
    }
}

fn line_up(tableau: &mut Tableau, kind: RestartKind, side: Side) {
    let mut scene = tableau.kick_off(0);
    tableau.lay_out(&mut scene);
    scene.state.phase = Phase::Play;
    let mut game = Match::new(&scene);
    let restart = game.restart_near(kind, side, tableau.ball.at);
    let (places, taker) = game.places_for(restart);
    for post in Post::all() {
        let (at, facing) = (places[post].at, degrees_of(places[post].heading));
        tableau.markers[post] =
            Marker { at, facing, velocity: Vec2::ZERO, ..tableau.markers[post] };
    }
    (tableau.ball, tableau.held_by) = (Ball::resting(restart.at), None);
    let taker = taker.map(|taker| taker.index);
    tableau.set_play = Some(SetPlay { kind, side: restart.side, taker });
}

fn change_taker(tableau: &mut Tableau, index: usize) {
    let Some((old, play)) = tableau.taker().zip(tableau.set_play.as_mut()) else { return };
    play.taker = Some(index);
    let markers = &mut tableau.markers[old.side];
    markers.swap(old.index, index);
    (markers[old.index].energy, markers[index].energy) =
        (markers[index].energy, markers[old.index].energy);
}

fn give(tableau: &mut Tableau, side: Side, order: Order) {
    let (mut squad, state) = (Squad::new(tableau.teams[side].clone()), tableau.kick_off(0).state);
    if let Order::Substitute { off, on } = order {
        let is_benched = squad.bench().any(|slot| slot == on);
        let Some(index) = squad.post_of(off).filter(|_| is_benched) else { return };
        tableau.markers[side][index].energy = 1.0;
    }
    squad.obey(order, &state);
    tableau.teams[side] = squad.frozen().into();
}

fn change_rules(tableau: &mut Tableau, rules: Arc<Rules>) {
    let attack_sign = tableau.period().attack_sign(Side::Home);
    let old = std::mem::replace(&mut tableau.rules, rules.clone());
    let stretch = rules.pitch.half() / old.pitch.half();
    for post in Post::all() {
        tableau.markers[post].at *= stretch;
        tableau.markers[post].velocity *=
            rules.drive.top_speed.usual() / old.drive.top_speed.usual();
    }
    let velocity = tableau.ball.velocity * rules.ball.top_speed / old.ball.top_speed;
    (tableau.ball, tableau.held_by) = (Ball::rolling(tableau.ball.at * stretch, velocity), None);
    tableau.clock = (tableau.clock as f32 * rules.laws.half / old.laws.half) as u32;
    if tableau.period().attack_sign(Side::Home) != attack_sign {
        turn_round(tableau);
    }
    match tableau.set_play {
        Some(SetPlay { kind, side, .. }) => line_up(tableau, kind, side),
        None => Post::all().for_each(|post| move_player(tableau, post, tableau.markers[post].at)),
    }
}

/// For a change of ends.
pub(super) fn turn_round(tableau: &mut Tableau) {
    (tableau.ball.at, tableau.ball.velocity) = (-tableau.ball.at, -tableau.ball.velocity);
    for post in Post::all() {
        let marker = &mut tableau.markers[post];
        (marker.at, marker.velocity) = (-marker.at, -marker.velocity);
        marker.facing += 180.0;
    }
}

/// Brings every figure within the rules and rounds it, so that the file plays as the board does.
pub(super) fn tidy(tableau: &mut Tableau) {
    // Adding zero turns -0 into 0.
    let round = |figure: f32| (figure * 1000.0).round() / 1000.0 + 0.0;
    let round_pair = |pair: Vec2| Vec2::from(pair.to_array().map(round));
    let slowed = |velocity: Vec2, top: f32| {
        let capped =
            if velocity.length() > top + 0.001 { velocity.clamp_length_max(top) } else { velocity };
        round_pair(capped).clamp(Vec2::splat(-top), Vec2::splat(top))
    };
    let (rules, ball) = (tableau.rules.clone(), tableau.ball);
    for post in Post::all() {
        let Marker { at, facing, velocity, energy } = tableau.markers[post];
        let top_speed = rules.drive.top_speed.at(tableau.player(post).attributes[Attribute::Pace]);
        tableau.markers[post] = Marker {
            at: round_pair(rules.pitch.confine(at, rules.body.radius - 0.001)),
            facing: 180.0 - (180.0 - facing.round()).rem_euclid(360.0),
            velocity: slowed(velocity, top_speed),
            energy: round(energy.clamp(0.0, 1.0)),
        };
    }
    let ball = if rules.ball.pushed_only { Ball::rolling(ball.at, ball.velocity) } else { ball };
    tableau.ball = Ball {
        at: round_pair(rules.pitch.confine(ball.at, rules.ball.radius - 0.001)),
        velocity: slowed(ball.velocity, rules.ball.top_speed),
        height: round(ball.height).clamp(0.0, rules.pitch.length),
        rise: round(ball.rise).clamp(-rules.ball.top_speed, rules.ball.top_speed),
        rolls_below: 0.0,
    };
    tableau.score = tableau.score.map(|goals| goals.min(Tableau::MOST_GOALS));
    tableau.clock = tableau.clock.min(Tableau::latest_clock(&rules));
    tableau.held_by = tableau.held_by.filter(|&side| tableau.can_hold(side));
    let is_dead = tableau.ball == Ball::resting(tableau.ball.at) && tableau.held_by.is_none();
    tableau.set_play = tableau.set_play.filter(|_| is_dead);
}
