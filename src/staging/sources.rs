//! Where scenes come from: a blank board, any moment of a recording, or a goal that is struck off.

use std::sync::Arc;

use super::Edit;
use super::edit::{tidy, turn_round};
use crate::model::{
    Marker, PerPost, PerSide, Period, Phase, Post, RestartKind, Rules, RunLength, Scene, SetPlay,
    Side, Tableau, Team, degrees_of, ticks,
};
use crate::replay::{Mark, Replay};

/// A moment from after normal time is put this many seconds before its end.
const TIME_LEFT: u32 = 60;

/// Two clubs, lined up for the home side's kick-off.
pub fn fresh(rules: Arc<Rules>, teams: PerSide<Arc<Team>>) -> Tableau {
    let mut tableau = of_scene(&Scene::kick_off(rules, teams, 0));
    Edit::Restart(RestartKind::KickOff, Side::Home).apply(&mut tableau);
    tableau
}

/// While the ball is dead, this is the restart that is to come.
pub fn moment_of(replay: &Replay, tick: u32) -> Tableau {
    let scene = replay.scene_at(tick);
    let mut tableau = of_scene(&scene);
    let as_in_play =
        |kind| if kind == RestartKind::ShootOutKick { RestartKind::Penalty } else { kind };
    match scene.state.phase {
        Phase::Ready(restart) => {
            let from_ball = |post: &Post| tableau.markers[*post].at.distance(tableau.ball.at);
            let nearest =
                Post::of(restart.side).min_by(|a, b| from_ball(a).total_cmp(&from_ball(b)));
            let taker =
                nearest.map(|post| post.index).filter(|_| restart.kind != RestartKind::FreeBall);
            tableau.set_play =
                Some(SetPlay { kind: as_in_play(restart.kind), side: restart.side, taker });
            tidy(&mut tableau);
        }
        Phase::Stoppage(restart) | Phase::LiningUp(restart) => {
            let turn =
                scene.state.attack_sign(Side::Home) * tableau.period().attack_sign(Side::Home);
            tableau.ball.at = restart.at * turn;
            Edit::Restart(as_in_play(restart.kind), restart.side).apply(&mut tableau);
        }
        Phase::Interval => {
            let side = scene.state.first_kick_off.other();
            Edit::Restart(RestartKind::KickOff, side).apply(&mut tableau);
        }
        Phase::Play | Phase::Pause | Phase::FullTime => {}
    }
    tableau
}

/// The score as it was before the goal, and a goal kick to the side that let it in.
pub fn goal_disallowed(replay: &Replay, goal: Mark) -> Tableau {
    let mut tableau = of_scene(&replay.scene_at(goal.tick));
    let scorers = goal.side.unwrap_or(Side::Home);
    Edit::Restart(RestartKind::GoalKick, scorers.other()).apply(&mut tableau);
    tableau
}

/// In open play, whatever the scene's phase.
fn of_scene(Scene { rules, squads, bodies, ball, state, .. }: &Scene) -> Tableau {
    let latest = Tableau::latest_clock(rules);
    let is_after_time = state.period > Period::SecondHalf || state.clock / ticks(1.0) > latest;
    let marker = |post: Post| {
        let (body, squad) = (bodies[post], &squads[post.side]);
        let energy = squad.members[squad.line_up[post.index]].energy;
        Marker { at: body.at, facing: degrees_of(body.heading), velocity: body.velocity, energy }
    };
    let mut tableau = Tableau {
        name: String::new(),
        rules: rules.clone(),
        teams: PerSide::from_fn(|side| squads[side].frozen().into()),
        clock: match is_after_time {
            true => (latest + 1).saturating_sub(TIME_LEFT),
            false => state.clock / ticks(1.0),
        },
        score: state.score,
        length: RunLength::default(),
        set_play: None,
        ball: *ball,
        held_by: state.held_by,
        markers: PerPost::from_posts(marker),
    };
    if tableau.period().attack_sign(Side::Home) != state.attack_sign(Side::Home) {
        turn_round(&mut tableau);
    }
    tidy(&mut tableau);
    tableau
}
