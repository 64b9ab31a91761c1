//! What a side's players were told in the dressing room. It holds nothing that was seen in play.

use super::ground::{Ground, Viewpoint};
use crate::model::{
    Attribute, Attributes, Briefing, Intent, Marking, ON_PITCH, Role, Rules, Side, Slider,
    USUAL_LEVEL, Vec2,
};

#[derive(Clone, Debug)]
pub struct Playbook {
    pub side: Side,
    pub rules: Rules,
    pub view: Viewpoint,
    pub ground: Ground,
    pub style: Style,
    /// By post.
    pub players: [Profile; ON_PITCH],
    pub learning: bool,
}

/// The sliders, each from -1 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub pressing: f32,
    pub line: f32,
    pub width: f32,
    pub tempo: f32,
    pub directness: f32,
    pub shoot_on_sight: f32,
    pub man_marking: bool,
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
    /// Seconds between his decisions, and for which he trusts a sighting.
    pub reaction: f32,
    pub memory: f32,
}

impl Playbook {
    pub fn new(side: Side, briefing: &Briefing) -> Playbook {
        let Briefing { rules, squad, attack_sign } = *briefing;
        let view = Viewpoint::new(rules, attack_sign);
        let slider = |slider| leaning(squad.tactics[slider]);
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
                reaction: rules.sight.reaction.at(skills[Attribute::Reaction]),
                memory: rules.sight.memory.at(skills[Attribute::Memory]),
            }
        };
        Playbook {
            side,
            rules: rules.clone(),
            view,
            ground: Ground::new(rules),
            style: Style {
                pressing: slider(Slider::Pressing),
                line: slider(Slider::Line),
                width: slider(Slider::Width),
                tempo: slider(Slider::Tempo),
                directness: slider(Slider::Directness),
                shoot_on_sight: slider(Slider::ShootOnSight),
                man_marking: squad.tactics.marking == Marking::Man,
            },
            players: std::array::from_fn(profile),
            learning: squad.team.learning,
        }
    }

    /// The typical error, in radians, with which a player would send the ball off at `velocity`.
    pub fn aim_error(
        &self,
        post: usize,
        intent: Intent,
        velocity: Vec2,
        ball: Vec2,
        arriving: f32,
        heading: Vec2,
    ) -> f32 {
        let (metres, speed) = (self.view.body_length, velocity.length());
        let power = velocity.distance(ball) * metres;
        let facing = velocity.dot(heading) / speed;
        let error = self.rules.kick.error(
            &self.players[post].skills,
            intent,
            power,
            arriving * metres,
            facing,
        );
        error / (speed * metres)
    }
}

/// A level as a number from -1 to 1.
pub fn leaning(level: u8) -> f32 {
    (f32::from(level) - f32::from(USUAL_LEVEL)) / f32::from(USUAL_LEVEL)
}
