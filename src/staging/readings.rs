//! A player's or the ball's live values, in words.

use super::Piece;
use crate::engine::Match;
use crate::model::{
    Command, EventKind, Frame, Insight, Intent, PlayerId, Post, Rules, Vec2, Wheels, degrees_of,
    ticks,
};
use crate::replay::Replay;

/// A kick or a catch takes one tick, and is shown for this many so that it can be read.
const DEED_SHOWN: u32 = ticks(0.3);

/// Labels and values, for a tick of a recording. Only a `game` that is at that tick knows what a
/// player intends and believes.
pub fn readings(
    replay: &Replay,
    tick: u32,
    game: Option<&Match>,
    piece: Piece,
) -> Vec<(&'static str, String)> {
    let frame = game.map_or_else(|| replay.frame(tick), Match::frame);
    let units = Units::of(replay.rules());
    let Piece::Player(post) = piece else {
        return vec![
            ("Position", units.place(frame.ball.at)),
            ("Speed", units.motion(frame.ball.velocity)),
            ("Height", units.length(frame.ball.height)),
        ];
    };
    let figure = frame.players[post];
    let Wheels { left, right } = figure.wheels;
    let mut readings = vec![
        (
            "Position",
            format!("{}, facing {}", units.place(figure.body.at), angle(figure.body.heading)),
        ),
        ("Speed", units.motion(figure.body.velocity)),
        ("Wheels", format!("left {}, right {}", whole(left), whole(right))),
        ("Energy", format!("{:.0}%", figure.energy * 100.0)),
    ];
    if let Some(game) = game {
        let in_force =
            game.commands_in_force(post).into_iter().map(|command| units.command(command));
        let deed = latest_deed(replay, tick, frame.player_at(post));
        readings.push(("Command", Vec::from_iter(deed.into_iter().chain(in_force)).join(", ")));
        readings.extend(
            game.insight(post)
                .into_iter()
                .flat_map(|insight| units.beliefs(&insight, &frame, post)),
        );
    }
    readings
}

fn latest_deed(replay: &Replay, tick: u32, doer: PlayerId) -> Option<String> {
    let recent = replay.events_in(tick.saturating_sub(DEED_SHOWN)..tick);
    let deed = recent.iter().rev().find_map(|event| match event.kind {
        EventKind::Kick { player, intent, .. } if player == doer => Some(match intent {
            Intent::Pass { .. } => "Pass",
            Intent::Shot => "Shot",
            Intent::Touch => "Touch",
            Intent::Feint => "Feint",
            Intent::Tackle => "Tackle",
            Intent::Clearance => "Clearance",
        }),
        EventKind::Miss { player, .. } if player == doer => Some("Missed kick"),
        EventKind::Dive { keeper } if keeper == doer => Some("Dive"),
        EventKind::Catch { keeper } | EventKind::Parry { keeper } if keeper == doer => {
            Some("Catch")
        }
        _ => None,
    });
    deed.map(str::to_owned)
}

/// A table needs more decimals than an arena.
struct Units {
    decimals: usize,
}

impl Units {
    fn of(rules: &Rules) -> Units {
        Units { decimals: if rules.pitch.length < 10.0 { 2 } else { 1 } }
    }

    fn figure(&self, value: f32) -> String {
        let scale = 10_u32.pow(self.decimals as u32) as f32;
        // Adding zero turns -0 into 0.
        format!("{:.*}", self.decimals, (value * scale).round() / scale + 0.0)
    }

    fn length(&self, metres: f32) -> String {
        self.figure(metres) + " m"
    }

    fn place(&self, at: Vec2) -> String {
        format!("{}, {}", self.figure(at.x), self.length(at.y))
    }

    fn motion(&self, velocity: Vec2) -> String {
        match velocity.try_normalize() {
            Some(way) => format!("{}/s towards {}", self.length(velocity.length()), angle(way)),
            None => "At rest".to_owned(),
        }
    }

    fn command(&self, command: Command) -> String {
        match command {
            Command::Stay => "Stay".to_owned(),
            Command::Turn(way) => format!("Turn {}", angle(way)),
            Command::Dash(speed) => format!("Dash {}/s", self.length(speed)),
            Command::Kick(_) => "Kick".to_owned(),
            Command::Catch(_) => "Catch".to_owned(),
            Command::Wheels(Wheels { left, right }) => {
                format!("Wheels {}, {}", whole(left), whole(right))
            }
        }
    }

    fn beliefs(&self, insight: &Insight, frame: &Frame, post: Post) -> [(&'static str, String); 3] {
        let known = |other: &Post| *other != post && insight.players[*other].confidence > 0.0;
        let error = |other: Post| insight.players[other].at.distance(frame.players[other].body.at);
        let errors: Vec<f32> = Post::all().filter(known).map(error).collect();
        let mean_error = errors.iter().sum::<f32>() / errors.len().max(1) as f32;
        let ball_error = self.length(insight.ball.at.distance(frame.ball.at));
        let ball = match insight.ball.confidence {
            _ if insight.sees_ball => format!("In sight, {ball_error} out"),
            ..=0.0 => "Has lost it".to_owned(),
            confidence => format!("{:.0}% sure, {ball_error} out", confidence * 100.0),
        };
        [
            ("Tactic", insight.tactic.map_or("None".to_owned(), |tactic| tactic.to_string())),
            ("The ball", ball),
            ("The others", format!("Tracks {}, {} out", errors.len(), self.length(mean_error))),
        ]
    }
}

fn whole(value: f32) -> i32 {
    value.round() as i32
}

fn angle(way: Vec2) -> String {
    format!("{}°", whole(degrees_of(way)))
}
