//! What a side's players were told in the dressing room. It holds nothing that was seen in play.

use super::ground::{Ground, Viewpoint};
use super::instructions::Instructions;
use super::race::Checkpoints;
use crate::model::{
    Attribute, Attributes, Briefing, ON_PITCH, Role, Rules, Side, USUAL_LEVEL, Vec2,
    heading_from_degrees,
};

#[derive(Clone, Debug)]
pub struct Playbook {
    pub side: Side,
    pub rules: Rules,
    pub view: Viewpoint,
    pub ground: Ground,
    pub checkpoints: Checkpoints,
    pub instructions: Instructions,
    /// By post.
    pub players: [Profile; ON_PITCH],
    pub learning: bool,
}

/// A player as he and his team-mates know him.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub role: Role,
    pub skills: Attributes,
    /// In the formation, as shares of the half-pitch.
    pub spot: Vec2,
    /// How many outfield players' spots are deeper than his.
    pub rank: usize,
    pub top_power: f32,
    /// The rotation from his heading to just inside the edge of his sight.
    pub corner_of_eye: Vec2,
    /// Seconds between his decisions, and for which he trusts a sighting.
    pub reaction: f32,
    pub memory: f32,
}

impl Playbook {
    pub fn new(side: Side, briefing: &Briefing) -> Playbook {
        let Briefing { rules, squad, attack_sign } = *briefing;
        let (view, ground) = (Viewpoint::new(rules, attack_sign), Ground::new(rules));

        let spots = squad.spots();
        let profile = |post: usize| {
            let skills = squad.player_at(post).attributes;
            let depth = |post: usize| (spots[post].x, squad.role_at(post), post);
            Profile {
                role: squad.role_at(post),
                skills,
                spot: spots[post],
                rank: (1..ON_PITCH).filter(|&other| depth(other) < depth(post)).count(),
                top_power: rules.kick.top_power.at(skills[Attribute::Power])
                    * view.bodies_per_metre,
                corner_of_eye: heading_from_degrees(
                    0.85 * rules.sight.half_angle_at(skills[Attribute::Vision]),
                ),
                reaction: rules.sight.reaction.at(skills[Attribute::Reaction]),
                memory: rules.sight.memory.at(skills[Attribute::Memory]),
            }
        };
        Playbook {
            side,
            rules: rules.clone(),
            view,
            checkpoints: Checkpoints::new(&ground),
            ground,
            instructions: Instructions::new(&squad.tactics),
            players: std::array::from_fn(profile),
            learning: squad.team.learning,
        }
    }
}

/// A level as a number from -1 to 1.
pub fn leaning(level: u8) -> f32 {
    (f32::from(level) - f32::from(USUAL_LEVEL)) / f32::from(USUAL_LEVEL)
}
