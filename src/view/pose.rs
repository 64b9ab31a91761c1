//! How a footballer holds himself, from his motion and from what he has just done.
//!
//! Lengths are shares of his height: x ahead of him, y to his left and z up.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec3};

use super::Moment;
use super::deed::Deed;
use crate::model::{EventKind, Phase, Post, Stance};

const STRIDES_A_SECOND: f32 = 2.3;
/// His left and his right.
pub const SIDES: [f32; 2] = [1.0, -1.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub hips: Vec3,
    /// The way from his hips to his head.
    pub spine: Vec3,
    pub feet: [Vec3; 2],
    /// From his hips.
    pub hands: [Vec3; 2],
}

impl Pose {
    pub fn of(moment: &Moment, post: Post) -> Pose {
        let (rules, frame) = (moment.rules, moment.frame());
        let figure = frame.players[post];
        let own = |direction: Vec2| (figure.body.heading * Vec2::new(1.0, -1.0)).rotate(direction);
        let pace = own(figure.body.velocity) / rules.drive.top_speed.usual();
        let beat = moment.snapshot.seconds + f32::from(moment.player(post).number) * 0.37;
        let mut pose = Pose::running(pace, beat);
        if post.is_keeper() && frame.phase == Phase::Play {
            let nearness =
                2.0 - figure.body.at.distance(frame.ball.at) / (rules.pitch.length * 0.2);
            pose = pose.towards(pose.set_for_a_shot(), nearness);
        }
        for (deed, age) in Deed::of(moment, post).into_iter().rev() {
            let (share, onset) =
                (age / deed.seconds(), if deed.seconds() < 1.0 { 0.05 } else { 0.35 });
            pose = pose.towards(
                pose.doing(deed, share, beat, pace.length()),
                (age / onset).min((1.0 - share) * 3.0),
            );
        }
        if frame.held_by == Some(post.side) && post.is_keeper() {
            pose.hands = pair(vec3(0.22, 0.08, 0.15));
        }

        let dive = moment
            .recent(rules.catch.dive_time * 2.0 + rules.catch.getting_up)
            .find(|(_, event)| event.kind == EventKind::Dive { keeper: frame.player_at(post) });
        let Some((age, _)) = dive else { return pose };
        let (progress, kneeling) = (age / rules.catch.dive_time, Pose::kneeling());
        match figure.stance {
            Stance::Diving { hands } => pose
                .towards(Pose::diving(own(hands) / rules.body.height, progress), progress * 2.5)
                .towards(kneeling, (progress - 1.6) / 0.4),
            Stance::GettingUp => {
                kneeling.towards(pose, (age - rules.catch.dive_time * 2.0) / rules.catch.getting_up)
            }
            _ => pose,
        }
    }

    /// `pace` is his velocity as a share of a sprint. At none he stands and breathes.
    fn running(pace: Vec2, beat: f32) -> Pose {
        let effort = pace.length().min(1.0).sqrt();
        let (way, cycle) = (pace.normalize_or_zero().extend(0.0), beat * STRIDES_A_SECOND * TAU);
        let (swing, lift) = cycle.sin_cos();
        let bounce = effort * (0.045 * swing.abs() - 0.03) + 0.005 * (beat * 2.5).sin();
        Pose {
            hips: vec3(0.0, 0.0, 0.385 + bounce),
            spine: (Vec3::Z + pace.extend(0.0) * 0.3).normalize(),
            feet: SIDES.map(|side| {
                let raised = (lift * side).max(0.0) * 0.14 + (-swing * side).max(0.0) * 0.1;
                vec3(0.0, side * 0.075, 0.03)
                    + (way * (swing * side * 0.25 - 0.03) + Vec3::Z * raised) * effort
            }),
            hands: SIDES.map(|side| {
                let pump = -swing * side;
                vec3(0.02, side * 0.2, 0.02)
                    + vec3(0.07 + 0.17 * pump, 0.0, 0.09 + 0.05 * pump) * effort
            }),
        }
    }

    fn set_for_a_shot(self) -> Pose {
        Pose {
            hips: self.hips - vec3(0.03, 0.0, 0.05),
            spine: vec3(0.3, 0.0, 0.95),
            feet: [0, 1].map(|leg| self.feet[leg] + Vec3::Y * SIDES[leg] * 0.06),
            hands: pair(vec3(0.18, 0.28, 0.1)),
        }
    }

    /// `share` is how much of the deed is over.
    fn doing(self, deed: Deed, share: f32, beat: f32, pace: f32) -> Pose {
        let arc = (share.sqrt() * PI).sin();
        let hop =
            |height: f32| Vec3::Z * (beat * 7.0).sin().abs() * height * (1.0 - pace * 2.0).max(0.0);
        let raised = |pose: Pose, by: Vec3| Pose {
            hips: pose.hips + by,
            feet: pose.feet.map(|foot| foot + by),
            ..pose
        };
        match deed {
            Deed::Kick => Pose {
                hips: vec3(0.0, 0.0, 0.38 + 0.03 * arc),
                spine: vec3(-0.3 * arc, 0.12, 1.0).normalize(),
                feet: [vec3(-0.04, 0.08, 0.03), vec3(0.24 + 0.13 * arc, -0.03, 0.06 + 0.3 * arc)],
                hands: [vec3(0.14, 0.36, 0.28), vec3(-0.2, -0.28, 0.14)],
            },
            Deed::Touch => Pose { feet: [self.feet[0], vec3(0.27, -0.05, 0.06)], ..self },
            Deed::Tackle => Pose {
                hips: vec3(0.02, 0.0, 0.13),
                spine: vec3(-0.72, 0.2, 0.66),
                feet: [vec3(0.12, 0.16, 0.03), vec3(0.43, -0.05, 0.06)],
                hands: [vec3(-0.3, 0.25, -0.08), vec3(-0.1, -0.27, 0.4)],
            },
            Deed::Stumble => Pose {
                hips: self.hips - Vec3::Z * 0.05,
                spine: vec3(0.62, 0.1, 0.78),
                hands: [vec3(0.36, 0.3, 0.2), vec3(0.1, -0.38, 0.3)],
                ..self
            },
            Deed::Parry => Pose { hands: pair(vec3(0.3, 0.13, 0.42)), ..self },
            // He leaps with a fist in the air, and then wheels away like an aeroplane.
            Deed::Score => {
                let leap = Pose { hands: [vec3(0.1, 0.24, 0.15), vec3(0.03, -0.2, 0.64)], ..self };
                let bank = (beat * 4.0).sin() * 0.14;
                let wings = Pose {
                    hands: SIDES.map(|side| vec3(0.0, side * 0.47, 0.3 + side * bank)),
                    ..self
                };
                raised(leap, hop(0.3)).towards(wings, pace * 2.0)
            }
            Deed::Cheer => raised(Pose { hands: pair(vec3(0.03, 0.3, 0.6)), ..self }, hop(0.12)),
            Deed::Despair => {
                Pose { spine: vec3(0.2, 0.0, 0.98), hands: pair(vec3(0.1, 0.14, 0.53)), ..self }
            }
        }
    }

    /// Flat out, with his hands `stretch` from where he stood. He lands at a `progress` of 1.2.
    fn diving(stretch: Vec2, progress: f32) -> Pose {
        let way = stretch.try_normalize().unwrap_or(Vec2::Y).extend(0.0);
        let flight = ((progress / 1.2).min(1.0) * PI).sin();
        let spine = (way + Vec3::Z * (0.05 + 0.15 * flight)).normalize();
        let hips = stretch.extend(0.12 + 0.2 * flight) - way * 0.25;
        let apart = spine.cross(Vec3::X).try_normalize().unwrap_or(Vec3::Y) * 0.09;
        Pose {
            hips,
            spine,
            feet: SIDES.map(|side| hips - spine * 0.36 + apart * side * 0.8),
            hands: SIDES.map(|side| spine * 0.68 + apart * side),
        }
    }

    fn kneeling() -> Pose {
        Pose {
            hips: vec3(-0.05, 0.0, 0.2),
            spine: vec3(0.66, 0.0, 0.75),
            feet: [vec3(0.06, 0.1, 0.03), vec3(-0.25, -0.08, 0.04)],
            hands: pair(vec3(0.28, 0.18, -0.1)),
        }
    }

    /// `share` of the way to another pose, eased, and never beyond either.
    fn towards(self, other: Pose, share: f32) -> Pose {
        let share = share.clamp(0.0, 1.0);
        let mix = |from: Vec3, to: Vec3| from.lerp(to, share * share * (3.0 - 2.0 * share));
        Pose {
            hips: mix(self.hips, other.hips),
            spine: mix(self.spine, other.spine).normalize_or(Vec3::Z),
            feet: [0, 1].map(|i| mix(self.feet[i], other.feet[i])),
            hands: [0, 1].map(|i| mix(self.hands[i], other.hands[i])),
        }
    }
}

/// A place on his left, and its mirror on his right.
fn pair(left: Vec3) -> [Vec3; 2] {
    SIDES.map(|side| left * vec3(1.0, side, 1.0))
}
