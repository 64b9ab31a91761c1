//! The table that robots play on, in place of the stadium: its top, its rim and its open goals.

use glam::{Vec2, vec2};
use macroquad::color::Color;

use super::canvas::{dimmed, light, rectangle, shadow};
use super::pitch::{self, stain};
use super::{Canvas, Set, boards, goal, stands};

const FLOOR: Color = Color::from_hex(0x121a27);
const RIM: Color = Color::from_hex(0x9a7248);
const TOP: Color = Color::from_hex(0x262c31);
/// How far the table's edge drops, in pitch lengths.
const THICKNESS: f32 = 0.035;

pub fn draw(canvas: &mut Canvas, set: &Set) {
    let (camera, rules) = (set.camera, set.moment.rules);
    let (pitch, area) = (&rules.pitch, camera.area);
    let (half, edge) = (pitch.half(), stands::front(pitch));
    let on_screen = |from: Vec2, to: Vec2| rectangle(from, to).map(|at| camera.place(at));
    canvas.fill(rectangle(area.point(), area.point() + area.size()), FLOOR);
    let (top, corners) = (on_screen(-edge, edge), rectangle(-edge, edge));
    let underside = corners.map(|at| camera.place_above(at, -THICKNESS * pitch.length));
    for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        canvas.fill([top[a], top[b], underside[b], underside[a]], dimmed(RIM, 0.45));
    }
    canvas.fill(top, RIM);
    canvas.path(&[0, 1, 2, 3, 0].map(|corner| top[corner]), 2.0, dimmed(RIM, 1.25));

    let cut = pitch.corner_cut;
    let side = [
        (half.x, cut - half.y),
        (half.x, half.y - cut),
        (half.x - cut, half.y),
        (cut - half.x, half.y),
    ];
    let outline = [1.0, -1.0].map(|sign| side.map(|at| camera.place(Vec2::from(at) * sign)));
    let outline = [outline.as_flattened(), &outline[0][..1]].concat();
    canvas.fan(camera.place(Vec2::ZERO), &outline, dimmed(TOP, 1.35), TOP);
    for end in [-1.0, 1.0] {
        let post = goal::post(pitch, end, 1.0);
        canvas.fill(
            on_screen(post, vec2(post.x + end * pitch.goal.depth, -post.y)),
            dimmed(TOP, 0.7),
        );
        if let Some((side, age)) = set.moment.goal(1.5)
            && set.moment.frame().period.attack_sign(side) == end
        {
            let glow = light(0.6 * (1.0 - age / 1.5));
            stain(
                canvas,
                camera,
                pitch.goal_centre(end),
                Vec2::splat(pitch.goal.width * 0.8),
                glow,
            );
        }
    }
    pitch::draw_markings(canvas, camera, pitch);
    draw_free_ball_marks(canvas, set);
    stands::draw_tunnel(canvas, set);
}

/// A cross for the ball, and a dot for the robot on either side of it.
fn draw_free_ball_marks(canvas: &mut Canvas, set: &Set) {
    let (camera, rules) = (set.camera, set.moment.rules);
    let arm = rules.pitch.length * 0.009;
    for quarter in rectangle(Vec2::NEG_ONE, Vec2::ONE) {
        let mark = rules.pitch.free_ball_mark * quarter;
        let width = (0.2 * arm * camera.scale_at(mark.extend(0.0))).max(1.0);
        for along in [Vec2::X, Vec2::Y].map(|axis| axis * arm) {
            canvas.path(
                &[mark - along, mark + along].map(|at| camera.place(at)),
                width,
                light(0.7),
            );
        }
        for side in [-1.0, 1.0] {
            let spot = mark + Vec2::X * side * rules.laws.free_ball_distance;
            canvas.disc(camera.place(spot), width * 1.2, light(0.5));
        }
    }
}

/// A goal is three glass walls with no roof. It is drawn in halves, so a robot can stand between.
pub fn draw_half_of_goal(canvas: &mut Canvas, set: &Set, end: f32, flank: f32) {
    let (camera, pitch) = (set.camera, &set.moment.rules.pitch);
    let (post, height) = (goal::post(pitch, end, flank), boards::height(pitch));
    let back = post + Vec2::X * end * pitch.goal.depth;
    let wall = [post, back, vec2(back.x, 0.0)];
    let (foot, rail) =
        (wall.map(|at| camera.place(at)), wall.map(|at| camera.place_above(at, height)));
    let width = (0.1 * height * camera.scale_at(post.extend(0.0))).max(1.5);
    for part in 0..2 {
        canvas.fill([rail[part], rail[part + 1], foot[part + 1], foot[part]], light(0.22));
    }
    canvas.path(&foot, width * 0.6, shadow(0.8));
    canvas.path(&[foot[0], rail[0], rail[1], rail[2]], width, light(1.0));
}
