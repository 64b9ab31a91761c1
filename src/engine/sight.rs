//! Percepts: what each player feels, hears and sees.

use rand::Rng;

use super::Match;
use super::world::{Eyes, Voice};
use crate::model::{
    Action, Ball, BallSighting, BallSigns, Body, Call, Dice, Lanes, Look, ON_PITCH, PerPost,
    PerSide, Points, Post, Rules, Side, Sightings, Vec2, by_post, greater, lanes, mask_of,
    on_pitch, posts_in, posts_where, ticks,
};

/// The ball is looked for in a spare lane beside the home side's players.
const BALL_LANE: usize = ON_PITCH;
/// A body hides what lies within this share of its radius from the line through its centre.
const HIDING_SHARE: f32 = 0.6;

/// Fills in every percept, but for what changes only as a player tires.
#[inline]
pub fn perceive(game: &mut Match, ball: &Ball) {
    let (touched_by, touched_at) = game.scorebook.last_touch();
    let signs = BallSigns { touched_by, touched_at, held_by: game.state.held_by };

    for side in Side::BOTH {
        feel(game, side, ball, signs);
    }
    if game.rules.sight.exact {
        return show_everything(game, &game.world.bodies(), ball, signs);
    }
    for side in Side::BOTH {
        let tick = game.state.now();
        for index in posts_in(posts_where(|index| tick >= game.next_looks[side][index])) {
            look(game, Post { side, index }, ball, signs);
        }
    }
}

/// All that a side's players sense without their eyes.
#[inline]
fn feel(game: &mut Match, side: Side, ball: &Ball, signs: BallSigns) {
    let (runners, percepts) = (&game.world.runners[side], &mut game.percepts[side]);
    let (heard, busy) = (game.calls[side].take(), game.world.hindered.busy[side]);
    for (index, percept) in percepts.iter_mut().enumerate() {
        percept.body = runners.pack.get(index);
        percept.on_his_feet = busy & 1 << index == 0;
        percept.heard = heard;
        percept.felt = None;
        percept.look = None;
    }
    let reach = greater(game.rules.kick.reach, game.rules.catch.reach);
    let in_reach =
        (runners.pack.at - ball.at).length_squared().simd_le(Lanes::splat(reach * reach));
    for index in posts_in(on_pitch(in_reach)) {
        percepts[index].felt = Some((*ball, signs));
    }
}

#[inline(never)]
fn look(game: &mut Match, post: Post, ball: &Ball, signs: BallSigns) {
    let eyes = *game.world.get_mut::<Eyes>(post);
    game.next_looks[post] = game.state.now() + eyes.ticks_between_looks;
    let viewer = Viewer { rules: &game.rules, eyes, body: &game.world.body(post) };
    let mut things = PerSide::from_fn(|side| game.world.runners[side].pack.at);
    things[Side::Home] =
        Points::splat(ball.at).or_else(mask_of(1 << BALL_LANE), things[Side::Home]);
    viewer.look(&things, ball, signs, &mut game.dice, &mut game.percepts[post].look);
}

#[inline(never)]
fn show_everything(game: &mut Match, bodies: &PerPost<Body>, ball: &Ball, signs: BallSigns) {
    let look = Look {
        ball: Some(BallSighting { at: ball.at, height: ball.height, error: 0.0, signs }),
        players: PerSide::from_fn(|side| Sightings {
            seen: lanes(|_| 1.0),
            at: Points::from_fn(|index| bodies[side][index].at),
            error: Lanes::ZERO,
        }),
        headings: Some(PerPost::from_posts(|post| bodies[post].heading)),
    };
    Post::all().for_each(|post| game.percepts[post].look = Some(look));
}

/// Lets each side hear one of its calls in the next tick: a passer's before any other.
#[inline]
pub fn carry_calls(game: &mut Match, actions: &PerPost<Action>) {
    if actions.flat().iter().all(|action| action.call.is_none()) {
        return;
    }
    let (now, gap) = (game.state.now(), ticks(game.rules.sight.call_gap));
    for post in Post::all().filter(|&post| actions[post].call.is_some()) {
        let voice = game.world.get_mut::<Voice>(post);
        if now >= voice.next_call {
            voice.next_call = now + gap;
            if !matches!(game.calls[post.side], Some(Call::Yours { .. })) {
                game.calls[post.side] = actions[post].call;
            }
        }
    }
}

struct Viewer<'a> {
    rules: &'a Rules,
    eyes: Eyes,
    body: &'a Body,
}

impl Viewer<'_> {
    fn look(
        &self,
        things: &PerSide<Points>,
        ball: &Ball,
        signs: BallSigns,
        dice: &mut Dice,
        look: &mut Option<Look>,
    ) {
        let offsets = things.map(|points| points - self.body.at);
        let distances = offsets.map(Points::length);
        let mut visible = PerSide::from_fn(|side| {
            offsets[side].dot(self.body.heading).simd_ge(distances[side] * self.eyes.cone)
        });
        let over_their_heads =
            mask_of(u32::from(ball.height > self.rules.body.height) << BALL_LANE);
        let high_ball = visible[Side::Home] & over_their_heads;
        if self.rules.sight.bodies_hide {
            self.hide_the_hidden(&mut visible, &offsets, &distances);
        }
        visible[Side::Home] |= high_ball;
        let mut players = PerSide::from_fn(|side| {
            let error = self.error_at(distances[side]);
            let noise = Points { x: jitter(dice), y: jitter(dice) };
            let seen = visible[side] & Lanes::ONE;
            Sightings { seen, at: (things[side] + noise * error) * seen, error: error * seen }
        });
        let home = &mut players[Side::Home];
        let ball = (home.seen.as_array()[BALL_LANE] > 0.0).then(|| BallSighting {
            at: home.at.get(BALL_LANE),
            height: ball.height,
            error: home.error.as_array()[BALL_LANE],
            signs,
        });
        *look = Some(Look { ball, players, headings: None });
    }

    fn hide_the_hidden(
        &self,
        visible: &mut PerSide<Lanes>,
        offsets: &PerSide<Points>,
        distances: &PerSide<Lanes>,
    ) {
        let width = self.rules.body.radius * HIDING_SHARE;
        let widths = distances.map(|distance| distance * width);
        for blocking in Side::BOTH {
            for (index, distance) in by_post(distances[blocking]).into_iter().enumerate() {
                let blocker: Vec2 = offsets[blocking].get(index);
                // The viewer is at no distance from himself, and nothing lies beyond that test.
                let beyond = Lanes::splat(distance * (distance + width));
                for side in Side::BOTH {
                    let in_line = offsets[side].dot(blocker.perp()).abs().simd_lt(widths[side]);
                    visible[side] &= !(in_line & offsets[side].dot(blocker).simd_gt(beyond));
                }
            }
        }
    }

    fn error_at(&self, distance: Lanes) -> Lanes {
        let bands = self.rules.sight.bands.iter();
        let error = bands.fold(Lanes::ZERO, |nearer, band| {
            distance.simd_ge(Lanes::splat(band.from)).select(Lanes::splat(band.error), nearer)
        });
        error * self.eyes.error_scale
    }
}

/// Eight numbers spread evenly between -1 and 1, from one draw.
fn jitter(dice: &mut Dice) -> Lanes {
    Lanes::from_array(dice.next_u64().to_le_bytes().map(f32::from)) * (2.0 / 255.0) - 1.0
}
