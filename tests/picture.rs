//! The cameras and the picture, on a real match and with no window.
#![cfg(feature = "window")]

mod recorded;

use macroquad::math::Rect;
use recorded::recorded;
use strum::VariantArray;
use touchline::model::{EventKind, Phase, Post, TICKS_PER_SECOND, Vec2, ticks, vec2};
use touchline::view::{
    Angle, Camera, Cameraman, Canvas, Moment, Overlay, Picture, WALK_OUT_SECONDS, ZOOMS,
};

const DESKTOP: Rect = Rect { x: 0.0, y: 56.0, w: 930.0, h: 586.0 };
const AREAS: [Rect; 3] = [
    DESKTOP,
    Rect { x: 0.0, y: 56.0, w: 390.0, h: 660.0 },
    Rect { x: 40.0, y: 56.0, w: 764.0, h: 300.0 },
];

/// Where each corner of each shape is, and its colour.
fn painted(canvas: &mut Canvas, camera: Camera, moment: Moment) -> Vec<([f32; 3], [u8; 4])> {
    let overlays = Overlay::VARIANTS.to_vec().into();
    canvas.clear(1.0);
    Picture { overlays, selected: Post::all().nth(3), ..Picture::plain(camera, moment) }
        .paint(canvas);
    canvas
        .quads()
        .as_flattened()
        .iter()
        .map(|vertex| (vertex.position.into(), vertex.color))
        .collect()
}

#[test]
fn every_camera_keeps_the_ball_in_the_picture_and_pans_without_a_jolt() {
    let replay = recorded(1);
    for (area, &angle) in
        AREAS.into_iter().flat_map(|area| Angle::VARIANTS.iter().map(move |angle| (area, angle)))
    {
        let mut cameraman = Cameraman::new(angle);
        let (mut live, mut seen, mut spots) = (0, 0, Vec::new());
        for tick in 0..ticks(150.0) {
            let moment = Moment::of(&replay, tick.into());
            let (camera, frame) = (cameraman.follow(area, &moment, 1.0 / 60.0), moment.frame());
            live += u32::from(frame.phase == Phase::Play);
            seen += u32::from(
                frame.phase == Phase::Play && camera.shows(camera.place(frame.ball.at), 0.0),
            );
            spots.push(camera.place(Vec2::ZERO));
        }
        assert!(seen * 100 >= live * 99, "{angle} in {area:?}: {seen} of {live}");
        let jolt =
            spots.windows(3).map(|at| (at[2] - 2.0 * at[1] + at[0]).length()).fold(0.0, f32::max);
        assert!(jolt < 0.03 * area.w.max(area.h), "{angle} in {area:?}: {jolt} points");
    }
}

#[test]
fn the_camera_takes_the_same_path_at_any_refresh_rate() {
    let replay = recorded(2);
    let path_at = |rate: u32| -> Vec<Vec2> {
        let mut cameraman = Cameraman::default();
        let spots = (0..40 * rate).map(|frame| {
            let moment = Moment::of(&replay, f64::from(frame * TICKS_PER_SECOND) / f64::from(rate));
            cameraman.follow(DESKTOP, &moment, 1.0 / rate as f32).place(Vec2::ZERO)
        });
        spots.collect::<Vec<_>>().into_iter().step_by(rate as usize).collect()
    };
    let usual = path_at(60);
    for rate in [30, 75, 144] {
        let gap = path_at(rate).iter().zip(&usual).map(|(a, b)| a.distance(*b)).fold(0.0, f32::max);
        // A slower screen sees the ball later, by at most what a hard shot covers in one tick.
        assert!(gap < 25.0, "{gap} points apart at {rate} Hz");
    }
}

#[test]
fn the_camera_stops_at_the_edge_on_a_pitch_of_any_size() {
    let arena = touchline::formats::arena().pitch;
    let mut table = arena;
    (table.length, table.width, table.corner_cut) = (2.2, 1.8, 0.07);
    (table.goal.width, table.goal.depth) = (0.4, 0.15);
    for (pitch, area) in
        [arena, table].into_iter().flat_map(|pitch| AREAS.map(|area| (pitch, area)))
    {
        let whole = Camera::fit(area, &pitch);
        for sign in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            let corner = pitch.confine(pitch.half() * sign, 0.0);
            assert!(whole.shows(whole.place(corner), 0.0));
            let camera = Camera::aimed(area, &pitch, Angle::Broadcast, corner, 1.0);
            assert!(camera.shows(camera.place(corner), 0.0), "{corner} in {area:?}");
            let beyond = [Vec2::X, Vec2::Y]
                .map(|axis| camera.place(corner + axis * sign * pitch.length * 0.5));
            assert!(beyond.iter().all(|&at| !camera.shows(at, 0.0)), "{corner} in {area:?}");
        }
    }
}

#[test]
fn a_tap_picks_the_player_under_it_from_any_angle() {
    let replay = recorded(1);
    let moment = Moment::walking_out(&replay, WALK_OUT_SECONDS);
    for (&angle, post) in
        Angle::VARIANTS.iter().flat_map(|angle| Post::all().map(move |post| (angle, post)))
    {
        let at = moment.frame().players[post].body.at;
        let camera = Camera::aimed(DESKTOP, &moment.rules.pitch, angle, at, 1.0);
        let chest = camera.place(at) - Vec2::Y * camera.figure_size(at, moment.rules) * 0.45;
        assert_eq!(camera.player_at(chest, moment.frame(), moment.rules), Some(post));
        assert_eq!(camera.player_at(chest + 5000.0, moment.frame(), moment.rules), None);
    }
}

#[test]
fn the_walk_out_starts_off_the_pitch_and_ends_where_the_match_begins() {
    let replay = recorded(1);
    let (start, end) =
        (Moment::walking_out(&replay, 0.0), Moment::walking_out(&replay, WALK_OUT_SECONDS));
    for post in Post::all() {
        assert!(start.frame().players[post].body.at.y > start.rules.pitch.half().y);
        let (walked, first) = (end.frame().players[post].body, replay.frame(0).players[post].body);
        assert!(walked.at.distance(first.at) < 0.01 && walked.heading.dot(first.heading) > 0.99);
    }
}

#[test]
fn a_picture_shows_the_events_behind_it_and_none_to_come() {
    let (replay, canvas) = (recorded(3), &mut Canvas::default());
    let camera = Camera::fit(DESKTOP, &replay.rules().pitch);
    let kicks = replay.events().iter().filter(|event| matches!(event.kind, EventKind::Kick { .. }));
    for kick in kicks.take(40).collect::<Vec<_>>().into_iter().rev() {
        let replayed = Moment::of(&replay, f64::from(kick.tick) + 4.5);
        let so_far = replay.events_in(0..kick.tick + 5);
        let picture = painted(canvas, camera, replayed);
        assert!(picture == painted(canvas, camera, Moment { events: so_far, ..replayed }));
        assert!(
            picture
                != painted(
                    canvas,
                    camera,
                    Moment { events: replay.events_in(0..kick.tick), ..replayed }
                )
        );
    }
}

#[test]
fn every_picture_of_a_match_is_finite_and_of_a_modest_size() {
    let (replay, canvas) = (recorded(4), &mut Canvas::default());
    let walk_out = (0..16).map(|step| Moment::walking_out(&replay, step as f32 * 0.5));
    let play = (0..replay.last_tick() + 200)
        .step_by(37)
        .map(|tick| Moment::of(&replay, f64::from(tick) + 0.5));
    for (index, moment) in walk_out.chain(play).enumerate() {
        let mut cameraman = Cameraman::new(Angle::VARIANTS[index % Angle::VARIANTS.len()]);
        cameraman.zoom = [*ZOOMS.start(), 1.0, 1.0, *ZOOMS.end()][index % 4];
        let corners =
            painted(canvas, cameraman.follow(AREAS[index % AREAS.len()], &moment, 0.0), moment);
        assert!(corners.iter().flat_map(|(at, _)| at).all(|value| value.is_finite()), "{moment:?}");
        assert!((500..20_000).contains(&(corners.len() / 4)), "{} quads", corners.len() / 4);
    }
}
