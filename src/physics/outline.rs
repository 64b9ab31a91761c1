//! The shape of a body or of the ball, and how deep it lies in a wall, a point or another.

use crate::model::{Body, BodyRules, Pitch, Shape, Vec2, vec2};

/// A square grown by a disc. One of the two has no size.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub at: Vec2,
    heading: Vec2,
    half_side: f32,
    radius: f32,
}

/// The shortest way out of something.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    /// A unit vector.
    pub out: Vec2,
    pub depth: f32,
}

impl Outline {
    pub fn disc(at: Vec2, radius: f32) -> Outline {
        Outline { at, heading: Vec2::X, half_side: 0.0, radius }
    }

    pub fn of(body: &Body, rules: &BodyRules) -> Outline {
        let (half_side, radius) = match rules.shape {
            Shape::Round => (0.0, rules.radius),
            Shape::Square => (rules.radius, 0.0),
        };
        Outline { at: body.at, heading: body.heading, half_side, radius }
    }

    /// How far it reaches from its centre along a unit vector.
    pub fn extent(&self, along: Vec2) -> f32 {
        self.half_side * self.to_local(along).abs().element_sum() + self.radius
    }

    /// The way out for a disc. Its depth is negative while there is a gap.
    pub fn against_disc(&self, centre: Vec2, radius: f32) -> Overlap {
        let local = self.to_local(centre - self.at);
        let past = local.abs() - self.half_side;
        let outside = past.max(Vec2::ZERO);
        let (out, gap) = match outside.length() {
            gap if gap > 0.0 => (outside / gap, gap),
            _ if past.x >= past.y => (Vec2::X, past.x),
            _ => (Vec2::Y, past.y),
        };
        Overlap { out: self.heading.rotate(out.copysign(local)), depth: radius + self.radius - gap }
    }

    /// The way out for another square. Its depth is negative while there is a gap.
    pub fn against_square(&self, other: &Outline) -> Overlap {
        let apart = other.at - self.at;
        let axes = [self.heading, self.heading.perp(), other.heading, other.heading.perp()];
        shallowest(axes.map(|axis| self.along(other, axis * axis.dot(apart).signum())))
    }

    /// How far `other` must move along `out` to be clear.
    pub fn along(&self, other: &Outline, out: Vec2) -> Overlap {
        Overlap { out, depth: self.extent(out) + other.extent(out) - (other.at - self.at).dot(out) }
    }

    /// The way out of the wall that it is deepest in, if any. The goals are open.
    pub fn against_walls(&self, pitch: &Pitch) -> Option<Overlap> {
        let (half, mirror) = (pitch.half(), self.at.signum());
        let beyond = |outwards: Vec2, point: Vec2| {
            let outwards = outwards * mirror;
            let depth = (self.at - point * mirror).dot(outwards) + self.extent(outwards);
            Overlap { out: -outwards, depth }
        };
        // The end wall is a block with its corner at the post, which a face or an arc can rest on.
        let post = vec2(half.x, pitch.goal.width * 0.5);
        let to_post = if self.half_side > 0.0 {
            let face = self.heading * mirror;
            if face.x * face.y >= 0.0 { face.abs() } else { face.perp().abs() }
        } else {
            (post - self.at.abs()).max(Vec2::ZERO).try_normalize().unwrap_or(Vec2::X)
        };
        let diagonal = Vec2::splat(std::f32::consts::FRAC_1_SQRT_2);
        [
            beyond(Vec2::Y, half),
            beyond(diagonal, half - Vec2::X * pitch.corner_cut),
            beyond(Vec2::X, half + pitch.goal.depth),
            shallowest([Vec2::X, Vec2::Y, to_post].map(|outwards| beyond(outwards, post))),
        ]
        .into_iter()
        .filter(|overlap| overlap.depth > 0.0)
        .max_by(|a, b| a.depth.total_cmp(&b.depth))
    }

    fn to_local(self, vector: Vec2) -> Vec2 {
        vec2(self.heading.dot(vector), self.heading.perp_dot(vector))
    }
}

fn shallowest<const N: usize>(overlaps: [Overlap; N]) -> Overlap {
    let pick = |best: Overlap, next: Overlap| if next.depth < best.depth { next } else { best };
    overlaps.into_iter().reduce(pick).expect("at least one way out")
}

/// Moves a body out of the walls, and takes away its speed into them.
pub fn keep_within_walls(body: &mut Body, rules: &BodyRules, pitch: &Pitch) {
    if pitch.confine(body.at, rules.bound()) == body.at {
        return;
    }
    // A corner has three walls.
    for _ in 0..3 {
        let Some(Overlap { out, depth }) = Outline::of(body, rules).against_walls(pitch) else {
            return;
        };
        body.at += out * depth;
        body.velocity -= out * body.velocity.dot(out).min(0.0);
    }
}
