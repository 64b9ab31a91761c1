//! One player: a jointed figure with a big head and a dark outline, in his kit.

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use macroquad::color::{Color, WHITE};

use super::canvas::{dimmed, paint, shadow, whim};
use super::pose::{Pose, SIDES};
use super::{Canvas, Set, ink_on};
use crate::model::{Ball, Kit, Post};

pub const SKINS: [Color; 5] = [
    Color::from_hex(0xf9d6b5),
    Color::from_hex(0xeeba90),
    Color::from_hex(0xd09765),
    Color::from_hex(0xa66c40),
    Color::from_hex(0x7d4e2d),
];
/// The first two go with any skin.
pub const HAIR: [Color; 5] = [
    Color::from_hex(0x1d1714),
    Color::from_hex(0x35221a),
    Color::from_hex(0x5f3a1d),
    Color::from_hex(0xa8501c),
    Color::from_hex(0xe0b552),
];
const BOOTS: [Color; 4] = [
    Color::from_hex(0x1a1d24),
    Color::from_hex(0xf2f2f2),
    Color::from_hex(0x1a1d24),
    Color::from_hex(0xff7a2e),
];
const OUTLINE: Color = Color::from_hex(0x0c1a16);
/// How much a length away from us is shortened while he stands. It is more than any camera would,
/// so that he has a face and a shirt even from above.
const FORESHORTENING: f32 = 0.45;
const HEAD: f32 = 0.135;

pub struct Footballer<'a> {
    set: &'a Set<'a>,
    post: Post,
    pose: Pose,
    kit: Kit,
    /// Where he stands on the screen, and his height there.
    origin: Vec2,
    size: f32,
    /// His heading on the screen.
    facing: Vec2,
    /// Settles his skin, hair and boots for good.
    looks: u32,
}

/// A rounded piece of him, on the screen.
#[derive(Clone, Copy)]
struct Part {
    ends: [Vec2; 2],
    breadth: f32,
    radius: f32,
    colour: Color,
}

/// Pieces that hide or are hidden together.
struct Member {
    nearness: f32,
    parts: ArrayVec<Part, 7>,
}

impl<'a> Footballer<'a> {
    pub fn new(set: &'a Set, post: Post) -> Footballer<'a> {
        let body = set.moment.frame().players[post].body;
        let id = set.moment.player(post).id.bytes();
        Footballer {
            set,
            post,
            pose: Pose::of(set.moment, post),
            kit: set.strips[post.side].worn_at(post),
            origin: set.camera.place(body.at),
            size: set.camera.figure_size(body.at, set.moment.rules),
            facing: set.camera.turn(body.heading),
            looks: id.fold(7, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        }
    }

    /// The ball, moved into his hands.
    pub fn holding(&self, ball: Ball) -> Ball {
        let (body, height) =
            (self.set.moment.frame().players[self.post].body, self.set.moment.rules.body.height);
        let grip = (self.pose.hips + self.pose.hands[0].midpoint(self.pose.hands[1])) * height;
        Ball {
            height: grip.z,
            ..Ball::rolling(body.at + body.heading.rotate(grip.xy()), ball.velocity)
        }
    }

    /// A dark patch under him, and a faint one away from each of two floodlights.
    pub fn draw_shadow(&self, canvas: &mut Canvas) {
        let under = self
            .place(self.pose.hips * vec3(1.0, 1.0, 0.0) + self.pose.spine * vec3(0.1, 0.1, 0.0));
        for cast in [vec2(0.4, 0.13), vec2(-0.34, 0.16)] {
            let axes = [cast * self.size, vec2(-cast.y, cast.x * 0.7) * self.size * 0.36];
            canvas.haze(under + axes[0] * 0.7, axes, 1.6, shadow(0.16));
        }
        canvas.haze(
            under,
            [Vec2::X * 0.29, Vec2::Y * 0.13].map(|axis| axis * self.size),
            2.0,
            shadow(0.4),
        );
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.set.camera.shows(self.origin, self.size * 1.5) {
            return;
        }
        let mut members =
            [self.leg(0), self.leg(1), self.torso(), self.arm(0), self.arm(1), self.head()];
        members.sort_by(|a, b| a.nearness.total_cmp(&b.nearness));
        let edge = (self.size * 0.016).max(0.8);
        for part in members.iter().flat_map(|member| &member.parts) {
            canvas.slab(part.ends, part.breadth, part.radius + edge, OUTLINE, 0.0);
        }
        for part in members.iter().flat_map(|member| &member.parts) {
            canvas.slab(part.ends, part.breadth, part.radius, part.colour, 0.13);
        }
        self.draw_number(canvas);
    }

    /// One of his own directions as x to the right, y towards us and z up.
    fn turn(&self, own: Vec3) -> Vec3 {
        self.facing.rotate(vec2(own.x, -own.y)).extend(own.z)
    }

    fn place(&self, own: Vec3) -> Vec2 {
        let seen = self.turn(own);
        // Lying down he is seen from above, or a dive towards us would be only a head.
        let depth = 1.0 + (FORESHORTENING - 1.0) * self.pose.spine.z;
        self.origin + vec2(seen.x, seen.y * depth - seen.z * 0.95) * self.size
    }

    fn part(&self, from: Vec3, to: Vec3, radius: f32, colour: Color) -> Part {
        Part {
            ends: [self.place(from), self.place(to)],
            breadth: 0.0,
            radius: radius * self.size,
            colour,
        }
    }

    fn member(&self, nearness: f32, parts: impl IntoIterator<Item = Part>) -> Member {
        Member { nearness, parts: parts.into_iter().collect() }
    }

    /// How much nearer to us a place is than his spine at the same height.
    fn nearness(&self, own: Vec3) -> f32 {
        self.turn((own - self.pose.hips).reject_from_normalized(self.pose.spine)).y
    }

    /// Towards his left shoulder.
    fn left(&self) -> Vec3 {
        (self.pose.spine.cross(Vec3::X) + Vec3::Y * 0.05).normalize()
    }

    fn pick<T: Copy>(&self, salt: u32, options: &[T]) -> T {
        options[(whim(self.looks, salt) * options.len() as f32) as usize]
    }

    fn skin(&self) -> Color {
        self.pick(1, &SKINS)
    }

    fn leg(&self, which: usize) -> Member {
        let (hip, foot) =
            (self.pose.hips + self.left() * SIDES[which] * 0.062, self.pose.feet[which]);
        let knee = joint(hip, foot, 0.185, vec3(1.0, 0.0, 0.4));
        let toe = foot + self.left().cross((knee - foot).normalize_or(Vec3::Z)) * 0.06;
        let parts = [
            self.part(hip, knee, 0.046, self.skin()),
            self.part(knee.lerp(foot, 0.3), foot, 0.043, paint(self.kit.shirt)),
            self.part(foot, toe, 0.04, self.pick(2, &BOOTS)),
            self.part(hip, hip.lerp(knee, 0.45), 0.068, paint(self.kit.shorts)),
        ];
        // The shirt hangs over the shorts, so both legs come before it.
        self.member(self.nearness(knee) - 10.0, parts)
    }

    fn arm(&self, which: usize) -> Member {
        let out = self.left() * SIDES[which];
        let shoulder = self.pose.hips + self.pose.spine * 0.255 + out * 0.145;
        let hand = self.pose.hips + self.pose.hands[which];
        let elbow = joint(shoulder, hand, 0.135, out * 0.6 - Vec3::X);
        let sleeve = dimmed(paint(self.kit.shirt), 0.9);
        let (forearm, glove, grip) = if self.post.is_keeper() {
            (sleeve, WHITE, 0.056)
        } else {
            (self.skin(), self.skin(), 0.04)
        };
        let parts = [
            self.part(elbow, hand, 0.034, forearm),
            self.part(shoulder, elbow, 0.045, sleeve),
            self.part(hand, hand, grip, glove),
        ];
        self.member(self.nearness(shoulder.midpoint(hand)), parts)
    }

    fn torso(&self) -> Member {
        let Pose { hips, spine, .. } = self.pose;
        let shirt =
            self.part(hips + spine * 0.085, hips + spine * 0.245, 0.07, paint(self.kit.shirt));
        let breadth = (0.052 + 0.025 * self.facing.y.abs()) * self.size;
        self.member(0.0, [Part { breadth, ..shirt }])
    }

    fn head(&self) -> Member {
        let up = self.pose.spine.midpoint(Vec3::Z).normalize();
        let centre = self.pose.hips + self.pose.spine * 0.31 + up * 0.125;
        let is_fair = SKINS[..2].contains(&self.skin());
        let hair = self.pick(3, if is_fair { &HAIR } else { &HAIR[..2] });
        let blob = |offset: Vec3, radius, colour| {
            let at = centre + vec3(offset.x, offset.y, 0.0) + up * offset.z;
            self.part(at, at, radius, colour)
        };
        let style = match self.pick(4, &[0, 0, 1, 2, 3]) {
            0 => blob(vec3(0.065, 0.02, 0.095), 0.055, hair),
            1 => blob(vec3(-0.02, 0.0, 0.04), HEAD * 1.08, hair),
            2 => blob(vec3(-0.11, 0.0, 0.1), 0.055, hair),
            _ => blob(vec3(-0.05, 0.0, -0.03), HEAD * 0.85, hair),
        };
        let (crown, face) = (
            blob(vec3(-0.014, 0.0, 0.018), HEAD, hair),
            blob(vec3(0.034, 0.0, -0.014), HEAD * 0.84, self.skin()),
        );
        let mut head = self.member(
            0.01,
            if self.facing.y < -0.45 { [face, crown, style] } else { [style, crown, face] },
        );
        let eyes = SIDES.map(|side| vec3(0.112, side * 0.052, 0.02));
        let in_sight = eyes.into_iter().filter(|&eye| self.turn(eye).y > 0.0);
        head.parts.extend(in_sight.map(|eye| blob(eye, 0.016, OUTLINE)));
        head
    }

    /// It faces us whichever way he turns, so that it can always be read.
    fn draw_number(&self, canvas: &mut Canvas) {
        let Pose { hips, spine, .. } = self.pose;
        let (low, high) = (self.place(hips), self.place(hips + spine * 0.3));
        let down = ((low - high) * 1.2).clamp_length_max(self.size * 0.34);
        let widest = 0.66 + 0.12 * self.facing.y.abs();
        let number = self.set.moment.player(self.post).number.to_string();
        canvas.write(
            &number,
            low.lerp(high, 0.56),
            [-down.perp(), down],
            widest,
            paint(ink_on(self.kit.shirt)),
        );
    }
}

/// The knee or elbow of a limb with two bones of one length, which bends towards `bend`.
fn joint(root: Vec3, tip: Vec3, bone: f32, bend: Vec3) -> Vec3 {
    let span = tip - root;
    let slack = (bone * bone - span.length_squared() * 0.25).max(0.0).sqrt();
    let out = bend.reject_from_normalized(span.normalize_or(Vec3::Z)).normalize_or_zero();
    root.midpoint(tip) + out * slack
}
