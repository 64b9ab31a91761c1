//! Passes to feet, into space, off the wall and over the top.

use super::crowd::{escape, ramps};
use super::ground::{Ground, bearing, ramp};
use super::lane::Lane;
use super::on_ball::{Choice, Possession};
use super::playbook::Playbook;
use super::player::Player;
use super::skill::Stroke;
use super::threat;
use crate::model::{
    Intent, KEEPER, ON_PITCH, PassStyle, RestartKind, Tactic, Vec2, greater, lesser, vec2,
};

const SHORTEST_PASS: f32 = 4.5;
const SHORTEST_LOB: f32 = 13.0;
/// How much of its worth each harder kind of pass keeps, even along a clear lane.
const THROUGH_BALL_TOUCH: f32 = 0.9;
const WALL_PASS_TOUCH: f32 = 0.92;
const LOB_TOUCH: f32 = 0.75;
const BACK_PASS_TOUCH: f32 = 0.85;
/// Seconds for which a through ball lets its man run.
const THROUGH_BALL_TIME: f32 = 1.1;
/// The share of its speed that a pass keeps off the wall, at the usual angles.
const OFF_THE_WALL: f32 = 0.83;
/// The chance that a clearance from deep finds a team-mate.
const CLEARANCE_LUCK: f32 = 0.3;
/// With a lane this safe he looks for no other way to the same man.
const OPEN_LANE: f32 = 0.8;

pub fn options(
    me: &Player,
    book: &Playbook,
    possession: &Possession,
    offer: &mut impl FnMut(Choice),
) {
    let passer = Passer { me, book, ground: &book.ground, possession };
    let kick_off = possession.restart == Some(RestartKind::KickOff);
    let mut offer = |choice: Option<Choice>| {
        let choice =
            choice.filter(|choice| !kick_off || choice.stroke.target.x < possession.at.x - 0.5)?;
        offer(choice);
        Some(choice.chance)
    };
    for to in (0..ON_PITCH).filter(|&to| to != me.post && me.mates.remembers(to)) {
        let to_feet = offer(passer.to_feet(to)).unwrap_or(0.0);
        if to == KEEPER {
            continue;
        }
        let through = offer(passer.through(to)).unwrap_or(0.0);
        if greater(to_feet, through) < OPEN_LANE {
            offer(passer.off_the_wall(to));
            offer(passer.lob(to));
        }
    }
    offer(Some(passer.clearance(kick_off)));
}

struct Passer<'a> {
    me: &'a Player,
    book: &'a Playbook,
    ground: &'a Ground,
    possession: &'a Possession,
}

impl Passer<'_> {
    /// Where a team-mate will be `time` after the kick, if he eases off to take the ball.
    fn mate_after(&self, to: usize, time: f32) -> Vec2 {
        let lead = self.possession.delay + lesser(time, 0.25 + 0.4 * time);
        self.ground.inside(self.me.mates.after(to, lead))
    }

    fn firmly_over(&self, length: f32) -> f32 {
        let arrival = self.ground.sprint * self.book.instructions.pass_weight;
        lesser(arrival + self.ground.drag * length, self.fastest())
    }

    fn fastest(&self) -> f32 {
        self.book.players[self.me.post].top_power * self.ground.rolls_at
    }

    #[inline(always)]
    fn safety(&self, lane: &Lane) -> f32 {
        lane.safety(&self.me.rivals, self.possession.delay + self.ground.reaction, self.ground)
    }

    fn to_feet(&self, to: usize) -> Option<Choice> {
        let from = self.possession.at;
        let roughly = from.distance(self.me.mates.at.get(to));
        let mut target = self.mate_after(to, roughly / self.firmly_over(roughly));
        if to == KEEPER {
            // Wide of the posts, in case he misses it.
            target.y = greater(target.y.abs(), 0.5).copysign(from.y);
        }
        let lane =
            Lane::new(from, target, self.firmly_over(from.distance(target)), self.possession.delay);
        let own_goal_risk = if to == KEEPER { BACK_PASS_TOUCH } else { 1.0 };
        (lane.length >= SHORTEST_PASS).then(|| {
            self.choice(
                to,
                PassStyle::ToFeet,
                &lane,
                target,
                lane.duration(self.ground),
                self.safety(&lane) * own_goal_risk,
            )
        })
    }

    fn through(&self, to: usize) -> Option<Choice> {
        let (ground, mates) = (self.ground, &self.me.mates);
        let (at, velocity) = (mates.at.get(to), mates.velocity.get(to));
        let goalwards = bearing(ground.goal - Vec2::X * 6.0 - at).0;
        if velocity.dot(goalwards) < 0.3 * ground.sprint {
            return None;
        }
        let (run, run_time) = (bearing(velocity + goalwards * 3.0).0, THROUGH_BALL_TIME);
        let pace = velocity.dot(run).midpoint(0.9 * ground.sprint);
        let target = ground.inside(at + run * pace * (run_time + self.possession.delay));
        let length = self.possession.at.distance(target);
        let speed = lesser(length / ground.ball_travel(run_time), self.fastest());
        let lane = Lane::new(self.possession.at, target, speed, self.possession.delay);
        let overhit = ramp(speed - ground.drag * length, 1.2 * ground.sprint, 2.4 * ground.sprint);
        (length >= 1.5 * SHORTEST_PASS).then(|| {
            self.choice(
                to,
                PassStyle::Through,
                &lane,
                target,
                lane.duration(ground),
                self.safety(&lane) * (THROUGH_BALL_TOUCH - 0.4 * overhit),
            )
        })
    }

    fn off_the_wall(&self, to: usize) -> Option<Choice> {
        let (ground, from) = (self.ground, self.possession.at);
        let target = self.mate_after(to, 1.2);
        let wall = ground.half.y.copysign(from.y + target.y);
        // The rebound is flatter than the approach, as if the man stood further from the wall.
        let (out, back) =
            ((wall - from.y).abs(), (wall - target.y).abs() * 0.9 / ground.wall_rebound);
        let bounce = vec2(from.x + (target.x - from.x) * out / (out + back), wall);
        if out < 1.5
            || out + back > 1.1 * ground.half.y
            || (target.x - from.x).abs() < SHORTEST_PASS
            || bounce.x.abs() > ground.half.x - ground.pitch.corner_cut
        {
            return None;
        }
        let speed = lesser(
            self.firmly_over(from.distance(bounce) + bounce.distance(target)) * 1.1,
            self.fastest(),
        );
        let first = Lane::new(from, bounce, speed, self.possession.delay);
        let after = (speed - ground.drag * first.length) * OFF_THE_WALL;
        let second = Lane::new(bounce, target, after, first.starts + first.duration(ground));
        // Nobody reads a rebound until he has seen it.
        let alert = second.starts.midpoint(first.starts) + ground.reaction;
        let safety = self.safety(&first) * second.safety(&self.me.rivals, alert, ground);
        Some(self.choice(
            to,
            PassStyle::OffTheWall,
            &first,
            target,
            first.duration(ground) + second.duration(ground),
            safety * WALL_PASS_TOUCH,
        ))
    }

    fn lob(&self, to: usize) -> Option<Choice> {
        let (ground, from) = (self.ground, self.possession.at);
        let lift =
            lesser(ground.top_lift, (2.0 * ground.gravity * ground.kick_height * 2.0).sqrt());
        let hang_time = 2.0 * lift / ground.gravity;
        let target = self.mate_after(to, 2.0 * hang_time);
        let length = from.distance(target);
        // It should drop just short, so that he takes it at the bounce.
        let speed = (length - 1.0) / ground.ball_travel(hang_time);
        if length < SHORTEST_LOB || speed > self.book.players[self.me.post].top_power {
            return None;
        }
        let lane = Lane::new(from, target, speed, self.possession.delay);
        let take_off = Lane { length: speed * 0.25, ..lane };
        let contest = self.me.rivals.shortfalls(
            target,
            self.possession.delay + hang_time - 2.0 * ground.reaction,
            ground,
        );
        let safety = self.safety(&take_off) * escape(ramps(contest, 1.0, -4.0) * 0.6) * LOB_TOUCH;
        let choice = self.choice(to, PassStyle::Lob, &lane, target, hang_time, safety);
        Some(Choice { stroke: Stroke { speed, lift, ..choice.stroke }, ..choice })
    }

    /// A pass that sets off along `lane` and meets its man at `meeting` after `time`.
    #[inline(always)]
    fn choice(
        &self,
        to: usize,
        style: PassStyle,
        lane: &Lane,
        meeting: Vec2,
        time: f32,
        safety: f32,
    ) -> Choice {
        let (me, ground, possession) = (self.me, self.ground, self.possession);
        let intent = Intent::Pass { to, style };
        let speed = lane.speed / ground.rolls_at;
        let error = possession.aim_error(me, self.book, intent, lane.direction * speed);
        let stray = error * possession.at.distance(meeting) / (1.0 + 2.5 * time);
        let tactic = match style {
            PassStyle::ToFeet => match lane.direction.x {
                ..-0.4 => Tactic::BackPass,
                ..0.4 => Tactic::SquarePass,
                _ => Tactic::ForwardPass,
            },
            PassStyle::Through => Tactic::ThroughBall,
            PassStyle::OffTheWall => Tactic::WallPass,
            PassStyle::Lob => Tactic::Lob,
        };
        let closing_time = possession.delay + greater(time - ground.reaction, 0.0);
        Choice {
            tactic,
            stroke: Stroke {
                intent,
                target: lane.from + lane.direction * lane.length,
                speed,
                lift: 0.0,
                meeting,
            },
            chance: safety / (1.0 + stray * stray + me.mates.age(to) * 0.3),
            gain: threat::of_possession(meeting, closing_time, &me.rivals, ground),
            loss: threat::of_loss(meeting.lerp(possession.at, 0.4), ground),
        }
    }

    /// Anywhere up the nearer wing. At a kick-off with nobody to pass to, the same way back.
    fn clearance(&self, backwards: bool) -> Choice {
        let (ground, from) = (self.ground, self.possession.at);
        let target = ground.inside(vec2(
            from.x + ground.half.x * if backwards { -0.3 } else { 1.0 },
            ground.half.y.copysign(from.y) * 0.7,
        ));
        let speed = lesser(from.distance(target) * 0.9, self.fastest());
        let stroke = Stroke {
            lift: 0.7 * ground.top_lift,
            ..Stroke::along_the_ground(Intent::Clearance, target, greater(speed, 1.0))
        };
        let chance = CLEARANCE_LUCK * ramp(from.x, 0.0, -0.5 * ground.half.x);
        Choice {
            tactic: Tactic::Clear,
            stroke,
            chance,
            gain: threat::of_place(target, ground) * 0.7,
            loss: threat::of_loss(target, ground),
        }
    }
}
