//! Where a ball's path first meets a wall, a post, the bar or the net.

use glam::{Vec3, Vec3Swizzles, vec3};

use crate::model::{Pitch, Surface, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    /// The share of the step that is made before it.
    pub when: f32,
    /// Points back at the ball.
    pub normal: Vec3,
    pub surface: Surface,
}

/// Whether a ball here is too far from everything to reach it within `step`.
#[inline]
pub fn is_clear(pitch: &Pitch, radius: f32, at: Vec2, step: Vec2) -> bool {
    let margin = radius + pitch.goal.post_radius;
    let furthest = at.abs() + step.abs();
    furthest.cmplt(pitch.half() - margin).all()
        & (furthest.element_sum() < pitch.corner_limit(margin))
}

/// The first thing met by a ball whose centre moves from `from` by `step`.
pub fn first_meeting(pitch: &Pitch, radius: f32, from: Vec3, step: Vec3) -> Option<Meeting> {
    // The pitch is symmetric, so the work is done in the quarter where x and y are positive.
    let mirror = (from + step).xy().signum().extend(1.0);
    let (from, step) = (from * mirror, step * mirror);
    let (half, goal) = (pitch.half(), pitch.goal);
    // Where the axes of the post and the bar stand.
    let (post_y, bar_z) = (goal.width * 0.5 + goal.post_radius, goal.height + goal.post_radius);
    let landing = |meeting: &Meeting| from + step * meeting.when;
    let in_mouth = |at: Vec3| at.y.abs() < post_y && at.z < bar_z;
    let plane = |outwards: Vec3, limit: f32, surface| {
        let (gap, closing) = (limit - radius - from.dot(outwards), step.dot(outwards));
        (closing > 0.0 && gap < closing).then(|| Meeting {
            when: (gap / closing).max(0.0),
            normal: -outwards,
            surface,
        })
    };
    let net =
        |outwards, limit| plane(outwards, limit, Surface::Net).filter(|m| landing(m).x > half.x);
    let diagonal = std::f32::consts::FRAC_1_SQRT_2;
    let frame_reach = radius + goal.post_radius;
    let post = meet_circle(from.xy() - vec2(half.x, post_y), step.xy(), frame_reach)
        .map(|(when, normal)| Meeting { when, normal: normal.extend(0.0), surface: Surface::Post });
    let bar = meet_circle(from.xz() - vec2(half.x, bar_z), step.xz(), frame_reach)
        .map(|(when, n)| Meeting { when, normal: vec3(n.x, 0.0, n.y), surface: Surface::Bar });
    [
        plane(Vec3::Y, half.y, Surface::Wall),
        plane(vec3(diagonal, diagonal, 0.0), pitch.corner_limit(0.0) * diagonal, Surface::Wall)
            .filter(|meeting| !in_mouth(landing(meeting))),
        plane(Vec3::X, half.x, Surface::Wall).filter(|meeting| !in_mouth(landing(meeting))),
        post.filter(|meeting| landing(meeting).z < bar_z + frame_reach),
        bar.filter(|meeting| landing(meeting).y.abs() < post_y),
        net(Vec3::X, half.x + goal.depth),
        net(Vec3::Y, post_y),
        net(Vec3::Z, bar_z),
    ]
    .into_iter()
    .flatten()
    .min_by(|a, b| a.when.total_cmp(&b.when))
    .map(|meeting| Meeting { normal: meeting.normal * mirror, ..meeting })
}

/// When a point that starts at `offset` from a circle's centre runs into it, and the normal there.
pub fn meet_circle(offset: Vec2, step: Vec2, radius: f32) -> Option<(f32, Vec2)> {
    let closing = -offset.dot(step);
    let discriminant =
        closing * closing - step.length_squared() * (offset.length_squared() - radius * radius);
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let when = ((closing - discriminant.sqrt()) / step.length_squared()).max(0.0);
    (when <= 1.0).then(|| (when, (offset + step * when).normalize_or_zero()))
}

/// The nearest place that a ball can be: on the pitch, or in a goal if it is in front of one.
pub fn confine(pitch: &Pitch, radius: f32, at: Vec2, height: f32) -> Vec2 {
    let goal = pitch.goal;
    if at.y.abs() < goal.width * 0.5 + goal.post_radius && height < goal.height {
        let back = pitch.half().x + goal.depth - radius;
        vec2(at.x.clamp(-back, back), at.y)
    } else {
        pitch.confine(at, radius)
    }
}
