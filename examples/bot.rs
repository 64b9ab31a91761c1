//! A team written in Rust, which plays a match against a plain one: `cargo run --example bot`.

use std::sync::Arc;

use touchline::bots::{self, Bot, Fault, Start, Tick};
use touchline::formats;
use touchline::matchday::Matchday;
use touchline::model::{
    Command, Intent, Kick, ON_PITCH, PerSide, RestartKind, Scene, Team, Vec2, heading_from_degrees,
    vec2,
};
use touchline::report::Report;

/// Whoever is nearest runs the ball at goal and shoots, and the rest keep their places behind it.
#[derive(Default)]
struct Chasers {
    /// The one to attack, which is always at +x.
    goal: Vec2,
    /// Where any of them last saw the ball. One bot plays all five, so they may share that.
    ball: Vec2,
}

impl Bot for Chasers {
    fn start(&mut self, start: &Start) -> Result<(), Fault> {
        self.goal = start.rules.pitch.goal_centre(1.0);
        Ok(())
    }

    fn act(&mut self, tick: &Tick) -> Result<[Option<Command>; ON_PITCH], Fault> {
        let felt = tick.players.iter().find_map(|me| Some(me.felt?.at));
        let seen = tick.players.iter().find_map(|me| Some(me.look?.ball?.at));
        self.ball = felt.or(tick.restart.map(|restart| restart.at)).or(seen).unwrap_or(self.ball);
        let gap = |post: &usize| tick.players[*post].at.distance(self.ball);
        let chaser = (1..ON_PITCH).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let chaser = tick.restart.map_or(chaser, |restart| restart.taker);
        Ok(std::array::from_fn(|post| {
            Some(
                self.kick(post, tick).unwrap_or_else(|| self.run(post, tick, chaser == Some(post))),
            )
        }))
    }
}

impl Chasers {
    fn kick(&self, post: usize, tick: &Tick) -> Option<Command> {
        let me = &tick.players[post];
        let ball = me.felt.filter(|_| me.on_his_feet)?;
        let to_corner = self.goal - vec2(0.0, ball.at.y.signum()) - ball.at;
        let (speed, way, intent) = match tick.restart {
            Some(it) if it.kind == RestartKind::KickOff => (5.0, Vec2::NEG_X, Intent::Touch),
            _ if ball.at.x < -10.0 => (16.0, vec2(2.0, ball.at.y.signum()), Intent::Clearance),
            _ if to_corner.length() < 12.0 => (24.0, to_corner, Intent::Shot),
            _ => (9.0, to_corner, Intent::Touch),
        };
        // A kick adds to the velocity that the ball has.
        let direction = way.normalize_or_zero() * speed - ball.velocity;
        Some(Command::Kick(Kick { power: direction.length(), direction, lift: 0.0, intent }))
    }

    fn run(&self, post: usize, tick: &Tick, chases: bool) -> Command {
        let me = &tick.players[post];
        // Each one's place is this share of the way from his own goal to the ball.
        let share = if chases { 1.0 } else { [0.05, 0.3, 0.55, 0.75, 0.9][post] };
        let way = (-self.goal).lerp(self.ball, share) - me.at;
        let has_arrived = !chases && way.length() < 0.5;
        let course = if has_arrived { self.ball - me.at } else { way };
        // A turn and a dash each hold until changed, so he gives whichever is more needed.
        match heading_from_degrees(me.heading).dot(course.normalize_or_zero()) {
            ..0.97 => Command::Turn(course),
            _ if has_arrived => Command::Dash(0.0),
            _ if chases => Command::Dash(me.top_speed),
            _ => Command::Dash(way.length().min(5.0)),
        }
    }
}

pub fn play_against(opponent: Team, seed: u64) -> Report {
    let teams = PerSide::new(bots::team("Chasers", Chasers::default), opponent).map(Arc::new);
    Matchday::unattended(Scene::kick_off(Arc::new(formats::arena()), teams, seed)).play_out()
}

fn main() {
    let Report { home, away, .. } = play_against(Team::plain("Plain Town"), 1);
    println!("{} {}-{} {}", home.name, home.goals, away.goals, away.name);
}
