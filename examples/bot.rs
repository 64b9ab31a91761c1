//! A team written in Rust, which plays a match against a plain one: `cargo run --example bot`.

use std::sync::Arc;

use touchline::bots::{self, Bot, Fault, Senses, Start, Tick};
use touchline::formats;
use touchline::matchday::Matchday;
use touchline::model::{
    Command, Intent, KEEPER, Kick, ON_PITCH, PerSide, RestartKind, Scene, Team, Vec2,
    heading_from_degrees, vec2,
};
use touchline::report::Report;

/// The forwards chase the ball, the rest stay between it and their goal, and everyone shoots.
#[derive(Default)]
struct Chasers {
    /// The one to attack, which is always at +x.
    goal: Vec2,
    /// Where each player last saw the ball.
    balls: [Vec2; ON_PITCH],
}

impl Bot for Chasers {
    fn start(&mut self, start: &Start) -> Result<(), Fault> {
        self.goal = start.rules.pitch.goal_centre(1.0);
        Ok(())
    }

    fn act(&mut self, tick: &Tick) -> Result<[Option<Command>; ON_PITCH], Fault> {
        Ok(std::array::from_fn(|post| Some(self.play(post, &tick.players[post], tick))))
    }
}

impl Chasers {
    fn play(&mut self, post: usize, me: &Senses, tick: &Tick) -> Command {
        if let Some(seen) = me.look.and_then(|look| look.ball) {
            self.balls[post] = seen.at;
        }
        if let Some(ball) = me.felt.filter(|_| me.on_his_feet) {
            let to_goal = self.goal - ball.at;
            let (wanted, intent) = match tick.restart {
                Some(it) if it.kind == RestartKind::KickOff => (vec2(-4.0, 0.0), Intent::Touch),
                _ if to_goal.length() < 10.0 => (to_goal.normalize_or_zero() * 24.0, Intent::Shot),
                _ => (to_goal.normalize_or_zero() * 9.0, Intent::Touch),
            };
            // A kick adds to the velocity that the ball has.
            let direction = wanted - ball.velocity;
            return Command::Kick(Kick { power: direction.length(), direction, lift: 0.0, intent });
        }
        let share = match post {
            KEEPER => 0.05,
            1 | 2 => 0.3 * post as f32,
            _ => 1.0,
        };
        let way = (-self.goal).lerp(self.balls[post], share) - me.at;
        // A turn and a dash each hold until changed, so he gives whichever is more needed.
        match heading_from_degrees(me.heading).dot(way.normalize_or_zero()) {
            ..0.95 => Command::Turn(way),
            _ => Command::Dash(3.0 * way.length()),
        }
    }
}

pub fn play_against(opponent: Team) -> Report {
    let teams = PerSide::new(bots::team("Chasers", Chasers::default), opponent).map(Arc::new);
    Matchday::unattended(Scene::kick_off(Arc::new(formats::arena()), teams, 1)).play_out()
}

fn main() {
    let Report { home, away, .. } = play_against(Team::plain("Plain Town"));
    println!("{} {}-{} {}", home.name, home.goals, away.goals, away.name);
}
