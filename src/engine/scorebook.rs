//! Follows the touches, to say which were passes, shots, saves, tackles, goals and assists.

mod hindsight;
mod pushes;

use serde::{Deserialize, Serialize};

use super::{Match, kicking, offences};
use crate::model::{
    Ball, Body, Chance, EventKind, Intent, ON_PITCH, Pass, PerPost, Period, PlayerId, Post, Scene,
    Side, Turnover, Vec2, ticks,
};
use crate::physics::heads_for_goal;
pub use pushes::{follow_push, note_contact};

/// The shortest kick that counts as a pass, as a share of the pitch: 3 m in the arena.
const SHORTEST_PASS: f32 = 3.0 / 39.0;
/// An opponent presses a shooter from up to this many body radii away.
const PRESSING_RANGE: f32 = 9.0;

/// The story of the ball since the last restart.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scorebook {
    last_touch: Option<Touch>,
    /// The last kick or catch. Deflections don't count.
    last_played: Option<Touch>,
    /// The last player to touch it, if he meant to keep it.
    dribbler: Option<Post>,
    /// A pass that nobody has touched yet.
    pass: Option<Pass>,
    /// Who made the last completed pass and who has had the ball since.
    supply: Option<(PlayerId, PlayerId)>,
    /// Who would be credited with a goal at the end that he attacks.
    threat: Option<Threat>,
    pushes: pushes::Pushes,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Touch {
    post: Post,
    player: PlayerId,
    tick: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Threat {
    player: PlayerId,
    from: Vec2,
    is_shot: bool,
}

impl Scorebook {
    pub fn fits(&self, scene: &Scene) -> bool {
        let touches = || self.last_touch.iter().chain(&self.last_played);
        let mut players = (touches().map(|touch| touch.player))
            .chain(self.pass.iter().flat_map(|pass| [pass.from, pass.to]))
            .chain(self.supply.iter().flat_map(|&(passer, receiver)| [passer, receiver]))
            .chain(self.threat.map(|threat| threat.player));
        players.all(|player| player.slot < scene.squads[player.side].members.len())
            && self.pushes.fits()
            && touches().all(|touch| touch.tick <= scene.state.now())
            && touches().map(|touch| touch.post).chain(self.dribbler).all(|at| at.index < ON_PITCH)
    }

    /// Who touched the ball last, and in which tick.
    pub fn last_touch(&self) -> (Option<Post>, u32) {
        self.last_touch.map_or((None, 0), |touch| (Some(touch.post), touch.tick))
    }

    pub fn dribbler(&self) -> Option<Post> {
        self.dribbler
    }
}

pub fn note_kick(
    game: &mut Match,
    post: Post,
    intent: Intent,
    bodies: &PerPost<Body>,
    before: &Ball,
    after: &Ball,
) {
    let tackled = kicking::opponent_on_the_ball(game, post, bodies, before).is_some();
    let first_time = game.scorebook.dribbler != Some(post);
    note_play(game, post, tackled, before, after);
    note_intent(game, post, intent, bodies, after.at, first_time);
}

fn note_intent(
    game: &mut Match,
    post: Post,
    intent: Intent,
    bodies: &PerPost<Body>,
    at: Vec2,
    first_time: bool,
) {
    let player = game.player_at(post);
    match intent {
        Intent::Pass { to, style } if to < ON_PITCH && to != post.index => {
            let mate = Post { index: to, ..post };
            if bodies[mate].at.distance(bodies[post].at) >= SHORTEST_PASS * game.rules.pitch.length
            {
                let pass = Pass { from: player, to: game.player_at(mate), style, origin: at };
                game.scorebook.pass = Some(pass);
                game.announce(EventKind::Pass(pass));
            }
        }
        Intent::Shot if game.state.period != Period::ShootOut => {
            let chance = Chance { first_time, ..chance_from(game, post.side, at, bodies) };
            game.announce(EventKind::Shot { player, chance });
            game.scorebook.threat = Some(Threat { player, from: at, is_shot: true });
        }
        Intent::Touch | Intent::Feint | Intent::Tackle => game.scorebook.dribbler = Some(post),
        _ => {}
    }
}

pub fn note_catch(game: &mut Match, keeper: Post, before: &Ball) {
    note_play(game, keeper, false, before, &Ball::resting(before.at));
}

/// The ball came off a body or a keeper's hands, under nobody's control.
pub fn note_deflection(game: &mut Match, post: Post, before: &Ball, after: &Ball) {
    // A player who treads on the ball that he has just played is still in control of it.
    let Scorebook { last_touch, last_played, .. } = game.scorebook;
    let own_doing =
        [last_touch, last_played].iter().all(|touch| touch.is_some_and(|touch| touch.post == post));
    if !own_doing {
        note_touch(game, post, before, after);
    }
}

fn note_play(game: &mut Match, post: Post, tackled: bool, before: &Ball, after: &Ball) {
    let player = game.player_at(post);
    let cut_out = game.scorebook.pass.is_some();
    let previous = game.scorebook.last_played;
    note_touch(game, post, before, after);
    game.scorebook.last_played = game.scorebook.last_touch;
    game.scorebook.supply.take_if(|(_, receiver)| *receiver != player);
    game.watch.note_ball_played(post, game.state.now() + ticks(offences::FOLLOW_THROUGH));
    if let Some(Touch { player: from, .. }) = previous.filter(|touch| touch.post.side != post.side)
    {
        let how = match (tackled, cut_out) {
            (true, _) => Turnover::Tackle,
            (_, true) => Turnover::Interception,
            _ => Turnover::Recovery,
        };
        game.announce(EventKind::Turnover { player, from, how, at: after.at });
    }
}

fn note_touch(game: &mut Match, post: Post, before: &Ball, after: &Ball) {
    let player = game.player_at(post);
    game.scorebook.last_touch = Some(Touch { post, player, tick: game.state.now() });
    game.scorebook.dribbler = None;
    offences::watch_touch(game, post);
    if let Some(pass) = game.scorebook.pass.take()
        && pass.from.side == post.side
        && pass.from != player
    {
        game.scorebook.supply = Some((pass.from, player));
        game.announce(EventKind::PassCompleted { pass, receiver: player, at: after.at });
    }
    if let Some(threat) = game.scorebook.threat.filter(|threat| threat.player.side != post.side) {
        let end = game.own_end(post.side);
        let was_going_in = heads_for_goal(*before, &game.rules, end);
        if was_going_in && heads_for_goal(*after, &game.rules, end) {
            // A touch that fails to keep it out leaves the goal to the attacker.
            return;
        }
        let (shooter, held) = (threat.player, game.state.held_by.is_some());
        if threat.is_shot && was_going_in && post.is_keeper() {
            game.announce(EventKind::Save { keeper: player, shooter, held });
        } else if threat.is_shot && !post.is_keeper() && before.velocity.x * end > 0.0 {
            game.announce(EventKind::Block { player, shooter });
        }
    }
    game.scorebook.threat = Some(Threat { player, from: after.at, is_shot: false });
}

/// Says who scored for `side` and who set it up, once the score has been changed.
pub fn note_goal(game: &mut Match, side: Side, bodies: &PerPost<Body>) {
    // Only a staged scene can have a goal that nobody touched. It is the beaten keeper's own.
    let threat = game.scorebook.threat;
    let scorer = threat.map_or(game.player_at(Post::keeper(side.other())), |threat| threat.player);
    if let Some(Threat { from, is_shot: false, .. }) = threat.filter(|_| scorer.side == side) {
        game.announce(EventKind::Shot {
            player: scorer,
            chance: chance_from(game, side, from, bodies),
        });
    }
    let supply =
        game.scorebook.supply.filter(|&(_, receiver)| receiver == scorer && scorer.side == side);
    let assist = supply.map(|(passer, _)| passer);
    game.announce(EventKind::Goal { side, scorer, assist, score: game.state.score });
}

fn chance_from(game: &Match, side: Side, at: Vec2, bodies: &PerPost<Body>) -> Chance {
    let (pitch, radius) = (&game.rules.pitch, game.rules.body.radius);
    let to_goal = pitch.goal_centre(game.state.attack_sign(side)) - at;
    let [near, far] = [-0.5, 0.5].map(|share| to_goal + Vec2::Y * pitch.goal.width * share);
    let opening = libm::atan2f(near.perp_dot(far).abs(), near.dot(far));
    let (distance, line) = (to_goal.length(), to_goal.normalize_or_zero());
    // 1 for a body on the line to the goal, falling to 0 for one who is clear of its whole width.
    let cover = |body: &Body| {
        let offset = body.at - at;
        let along = offset.dot(line);
        let clear = along * opening * 0.5 + 2.0 * radius;
        if along > 0.0 { (1.0 - line.perp_dot(offset).abs() / clear).max(0.0) } else { 0.0 }
    };
    let [keeper, outfield @ ..] = &bodies[side.other()];
    let nearest = outfield.iter().map(|body| body.at.distance(at)).fold(f32::INFINITY, f32::min);
    Chance {
        at,
        distance: distance / pitch.goal.width,
        opening,
        blockers: outfield.iter().filter(|body| cover(body) > 0.0).count() as u8,
        keeper_cover: cover(keeper),
        pressure: (1.0 - nearest / (PRESSING_RANGE * radius)).max(0.0),
        first_time: false,
    }
}
