//! Setting a scene out on the training ground, and running it.

use std::sync::Arc;

use touchline::formats::built_in_rules;
use touchline::jobs::Stepper;
use touchline::matchday::Matchday;
use touchline::model::*;
use touchline::replay::MarkKind;
use touchline::staging::{self, Board, Edit, Piece, Rehearsal, Tally};

use crate::{Taping, fixture, shoot_out, with_halves_of};

const STRIKER: Post = Post { side: Side::Home, index: 4 };

/// A kick-off under each built-in ruleset.
pub fn boards() -> impl Iterator<Item = Tableau> {
    let teams = fixture(0).squads.map(|squad| squad.team);
    built_in_rules().into_iter().map(move |rules| staging::fresh(Arc::new(rules), teams.clone()))
}

fn edited(mut tableau: Tableau, edits: impl IntoIterator<Item = Edit>) -> Tableau {
    edits.into_iter().for_each(|edit| edit.apply(&mut tableau));
    tableau
}

pub fn staged(tableau: &Tableau, seed: u64) -> Taping {
    Taping::new(Matchday::staged(tableau.kick_off(seed), tableau))
}

pub fn tally(tableau: &Tableau, seed: u64, runs: u64) -> Tally {
    let mut stepper = Stepper::new(Rehearsal::new(tableau, PerSide::default(), seed, runs));
    while stepper.play_ticks(1000) {}
    stepper.job().tally().clone()
}

/// A ball that is on its way in, with the keeper stranded by a wall.
fn open_goal(tableau: Tableau) -> Tableau {
    let (half, speed) = (tableau.rules.pitch.half(), tableau.rules.ball.top_speed);
    let keeper = Piece::Player(Post::keeper(Side::Away));
    edited(
        tableau,
        [
            Edit::Move(keeper, half * vec2(0.5, 0.9)),
            Edit::Move(Piece::Ball, half * vec2(0.85, 0.0)),
            Edit::Send(Vec2::X * speed * 0.5),
        ],
    )
}

#[test]
fn a_restart_is_taken_by_the_chosen_player_from_where_everyone_was_put() {
    for board in boards() {
        for (kind, side) in SetPlay::KINDS.into_iter().zip(Side::BOTH.into_iter().cycle()) {
            let corner = board.rules.pitch.half() * vec2(0.0, -0.8);
            let stray = Post { side: side.other(), index: 2 };
            let mut edits =
                vec![Edit::Restart(kind, side), Edit::Move(Piece::Player(stray), corner)];
            edits.extend((kind != RestartKind::GoalKick).then_some(Edit::Taker(1)));
            let tableau = edited(board.clone(), edits);
            let mut taping = staged(&tableau, 3);
            let frame = taping.matchday.game().frame();
            assert!(
                Post::all().all(|post| frame.players[post].body.at == tableau.markers[post].at)
            );
            assert!(frame.players[stray].body.at.distance(corner) <= 2.1 * board.rules.body.radius);

            taping.play_until(|matchday| matchday.game().state().clock >= 1);
            let events = taping.recorder.replay().events();
            assert!(matches!(events[0].kind, EventKind::Whistle(given) if given.kind == kind));
            let first_kick = events.iter().find_map(|event| match event.kind {
                EventKind::Kick { player, .. } | EventKind::Deflection { player, .. } => {
                    Some(player)
                }
                _ => None,
            });
            assert_eq!(first_kick, tableau.taker().map(|taker| frame.player_at(taker)), "{kind}");
        }
    }
}

#[test]
fn pieces_stay_on_the_pitch_and_off_each_other() {
    for board in boards() {
        let (pitch, radius) = (board.rules.pitch, board.rules.body.radius);
        let heap = Post::all().map(|post| Edit::Move(Piece::Player(post), Vec2::splat(1e6)));
        let tableau = edited(board, heap.chain([Edit::Move(Piece::Ball, Vec2::splat(-1e6))]));
        for post in Post::all() {
            let at = tableau.markers[post].at;
            assert!(pitch.confine(at, radius).distance(at) < 0.003);
            let near = |other: &Marker| other.at.distance(at) < 1.9 * radius;
            assert_eq!(tableau.markers.flat().iter().filter(|other| near(other)).count(), 1);
        }
        assert_eq!(pitch.confine(tableau.ball.at, 0.0), tableau.ball.at);
    }
}

#[test]
fn clock_and_score_carry_into_play_and_the_second_half_turns_the_scene_round() {
    for board in boards() {
        let edits = [Edit::Goals(Side::Away, 2), Edit::Clock(u32::MAX), Edit::Energy(STRIKER, 0.3)];
        let (early, late) = (open_goal(board.clone()), edited(open_goal(board), edits));
        assert_eq!((late.ball.at, late.headline()), (-early.ball.at, "Open play at 09:59".into()));
        let taping = staged(&late, 1);
        assert_eq!(taping.matchday.game().frame().players[STRIKER].energy, 0.3);
        let last = taping.play_out().frame(u32::MAX);
        assert_eq!((last.score, last.clock), (PerSide::new(1, 2), ticks(600.0)));
    }
}

#[test]
fn one_drag_is_one_undo() {
    let start = boards().next().unwrap();
    let mut board = Board::new(start.clone());
    (1..9).for_each(|x| board.edit(Edit::Move(Piece::Ball, vec2(x as f32, 3.0))));
    board.let_go();
    let dragged = board.tableau().clone();
    board.edit(Edit::Face(STRIKER, 270.0));
    assert_eq!(board.tableau().markers[STRIKER].facing, -90.0);
    board.undo();
    assert_eq!((board.tableau(), dragged.ball.at), (&dragged, vec2(8.0, 3.0)));
    board.undo();
    assert!(*board.tableau() == start && !board.can_undo());
}

#[test]
fn a_tally_counts_each_run_as_it_is_when_watched() {
    for board in boards() {
        let certain = tally(&open_goal(board.clone()), 1, 20);
        assert_eq!(Tally::OUTCOMES.map(|outcome| certain.count(outcome)), [20, 0, 0]);
        assert!((0.83..0.85).contains(&certain.share(Some(Side::Home)).interval[0]));

        let penalty = edited(board, [Edit::Restart(RestartKind::Penalty, Side::Away)]);
        let scores = |seed: &u64| {
            let mut taping = staged(&penalty, *seed);
            taping.play_until(|matchday| penalty.has_run(matchday.game().state()));
            taping.matchday.game().state().score[Side::Away] == 1
        };
        let (counted, scored) = (tally(&penalty, 7, 30), Vec::from_iter((7..37).filter(scores)));
        assert_eq!(counted.count(Some(Side::Away)) as usize, scored.len());
        assert_eq!(counted.example(Some(Side::Away)), scored.first().copied());
        assert!(!scored.is_empty());
    }
}

#[test]
fn a_run_to_full_time_goes_by_the_whole_score() {
    let edits = [Edit::Clock(595), Edit::Goals(Side::Away, 3), Edit::Length(RunLength::ToFullTime)];
    let lost_cause = edited(open_goal(boards().next().unwrap()), edits);
    assert_eq!(tally(&lost_cause, 1, 10).count(Some(Side::Away)), 10);
}

#[test]
fn a_goal_that_is_disallowed_gives_a_goal_kick_at_the_old_score() {
    for board in boards() {
        let mut taping = staged(&edited(open_goal(board), [Edit::Goals(Side::Home, 2)]), 1);
        taping.play_until(|matchday| matches!(matchday.game().state().phase, Phase::Ready(_)));
        taping.step();
        let replay = taping.recorder.replay();
        let marks = replay.marks();
        let goal = *marks.iter().find(|mark| mark.kind == MarkKind::Goal).unwrap();
        assert_eq!(replay.goal_at(&marks, goal.tick + 30), Some(goal));
        assert_eq!(replay.goal_at(&marks, replay.last_tick()), None);
        let after = staging::goal_disallowed(replay, goal);
        let goal_kick =
            SetPlay { kind: RestartKind::GoalKick, side: Side::Away, taker: Some(KEEPER) };
        assert_eq!((after.score, after.set_play), (PerSide::new(2, 0), Some(goal_kick)));
    }
}

#[test]
fn any_moment_of_a_match_becomes_a_scene_that_saves_and_plays() {
    for scene in [with_halves_of(45.0, fixture(4)), shoot_out(1)] {
        let replay = Taping::of(scene).play_out();
        for tick in (0..replay.last_tick()).step_by(83).chain([u32::MAX]) {
            let (frame, tableau) = (replay.frame(tick), staging::moment_of(&replay, tick));
            if frame.phase == Phase::Play && frame.period <= Period::SecondHalf {
                assert!(tableau.ball.at.distance(frame.ball.at) < 0.25);
                assert!(
                    tableau.markers[STRIKER].at.distance(frame.players[STRIKER].body.at) < 0.02
                );
                assert_eq!((tableau.score, tableau.held_by), (frame.score, frame.held_by));
            }
            crate::scene_files::assert_reads_back(&tableau);
            assert_eq!(tally(&Tableau { length: RunLength::Seconds(1), ..tableau }, 1, 1).runs, 1);
        }
    }
}

#[test]
fn readings_tell_what_a_player_does_and_believes() {
    let edits = [
        Edit::OpenPlay,
        Edit::Move(Piece::Player(STRIKER), vec2(3.0, -4.0)),
        Edit::Face(STRIKER, 90.0),
    ];
    let mut taping = staged(&edited(boards().next().unwrap(), edits), 1);
    let at_first = staging::readings(taping.recorder.replay(), 0, None, Piece::Player(STRIKER));
    assert_eq!(
        at_first[..2],
        [("Position", "3.0, -4.0 m, facing 90°".into()), ("Speed", "At rest".into())]
    );
    taping.play_until(|matchday| matchday.game().state().tick == 30);
    let (replay, game) = (taping.recorder.replay(), Some(taping.matchday.game()));
    let later = staging::readings(replay, 30, game, Piece::Player(STRIKER));
    let value = |label| &later.iter().find(|(own, _)| *own == label).unwrap().1;
    assert!(value("Command").contains("Dash") && value("Wheels") != "left 0, right 0", "{later:?}");
    assert!(value("The ball").ends_with("m out"), "{later:?}");
}
