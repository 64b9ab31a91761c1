//! Passes to feet, into space, off the wall and over the top, each a race along its lane.

use super::crowd::{Crowd, escape, ramps};
use super::ground::{Ground, bearing, ramp};
use super::on_ball::{Choice, Possession};
use super::playbook::Playbook;
use super::player::Player;
use super::skill::Stroke;
use super::threat;
use crate::model::{
    Intent, KEEPER, Lanes, ON_PITCH, PassStyle, Points, RestartKind, Tactic, Vec2, greater, lesser,
    vec2,
};

const SHORTEST_PASS: f32 = 4.5;
const SHORTEST_LOB: f32 = 13.0;
/// The speed at which a pass should reach its man's feet, as a share of a sprint.
const ARRIVAL_SPEED: f32 = 1.25;
/// With a lane this safe he looks for no other way to the same man.
const OPEN_LANE: f32 = 0.8;

/// A straight stretch of a pass.
#[derive(Clone, Copy, Debug)]
pub struct Lane {
    pub from: Vec2,
    pub direction: Vec2,
    pub length: f32,
    /// The ball's rolling speed at its start, and the seconds from now until it is there.
    pub speed: f32,
    pub starts: f32,
}

impl Lane {
    pub fn new(from: Vec2, to: Vec2, speed: f32, starts: f32) -> Lane {
        let (direction, length) = bearing(to - from);
        Lane { from, direction, length, speed, starts }
    }

    fn duration(&self, ground: &Ground) -> f32 {
        self.length / greater(self.speed - 0.55 * ground.drag * self.length, 1.0)
    }

    /// The chance that no rival cuts the ball out. They react `alert` seconds from now.
    #[inline]
    pub fn safety(&self, rivals: &Crowd, alert: f32, ground: &Ground) -> f32 {
        let ahead = (rivals.at + rivals.velocity * alert - self.from).dot(self.direction);
        let along = ahead.fast_max(Lanes::splat(0.8)).fast_min(Lanes::splat(self.length));
        let times = along
            / (Lanes::splat(self.speed) - along * (0.55 * ground.drag)).fast_max(Lanes::ONE)
            + self.starts;
        let points = Points::splat(self.from) + Points::splat(self.direction) * along;
        let short = rivals.shortfalls_each(points, times, alert, ground);
        // One who has had no time to react is only a body in the way.
        let unready = ramps(times - alert, 0.05, -0.05) * (0.55 * ground.reach);
        escape(ramps(short + unready, 1.0, -0.9) * 0.9)
    }
}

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
        self.ground.inside(self.me.mates.at.get(to) + self.me.mates.velocity.get(to) * lead)
    }

    fn firmly_over(&self, length: f32) -> f32 {
        let arrival = self.ground.sprint * (ARRIVAL_SPEED + 0.2 * self.book.style.tempo);
        lesser(arrival + self.ground.drag * length, self.fastest())
    }

    fn fastest(&self) -> f32 {
        self.book.players[self.me.post].top_power * self.ground.rolls_at
    }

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
        let own_goal_risk = if to == KEEPER { 0.85 } else { 1.0 };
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
        let (run, run_time) = (bearing(velocity + goalwards * 3.0).0, 1.1);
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
                self.safety(&lane) * (0.95 - 0.4 * overhit),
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
        let after = (speed - ground.drag * first.length) * 0.83;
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
            safety * 0.92,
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
        let safety = self.safety(&take_off) * escape(ramps(contest, 1.0, -4.0) * 0.6) * 0.85;
        let choice = self.choice(to, PassStyle::Lob, &lane, target, hang_time, safety);
        Some(Choice { stroke: Stroke { speed, lift, ..choice.stroke }, ..choice })
    }

    /// A pass that sets off along `lane` and meets its man at `meeting` after `time`.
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
        let error = self.book.aim_error(
            me.post,
            intent,
            lane.direction * speed,
            possession.ball_velocity,
            possession.arriving,
            self.heading(lane),
        );
        let stray = error * possession.at.distance(meeting) / (1.5 + 2.5 * time);
        let tactic = match style {
            PassStyle::ToFeet => Tactic::Pass,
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

    /// The way that he will be facing. With time to spare he turns before he kicks.
    fn heading(&self, lane: &Lane) -> Vec2 {
        if self.possession.arriving < 3.0 && self.possession.room > 4.0 {
            lane.direction
        } else {
            self.me.body.heading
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
        let chance = 0.3 * ramp(from.x, 0.0, -0.5 * ground.half.x);
        Choice {
            tactic: Tactic::Clear,
            stroke,
            chance,
            gain: threat::of_place(target, ground) * 0.7,
            loss: threat::of_loss(target, ground),
        }
    }
}
