//! Is a player becoming a star, or should he make way?

use crate::model::{Experience, Outing, Player, Role, Team};

/// Minutes of form without which there is no telling.
const FEWEST_MINUTES: f32 = 25.0;
/// Imagined minutes at the squad's level, which keep a short run of form in its place.
const DOUBT: f32 = 30.0;
/// Rating points, over a whole match, by which a player stands out from his squad.
const STAR: f32 = 0.5;
const NOTICED: f32 = 0.25;
const PASSENGER: f32 = -0.5;
const WHOLE_MATCH: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Prospect {
    #[strum(to_string = "too early to tell")]
    Unknown,
    #[strum(to_string = "should make way")]
    MakeWay,
    #[strum(to_string = "out of form")]
    OutOfForm,
    #[strum(to_string = "holding his place")]
    Steady,
    #[strum(to_string = "becoming a star")]
    Rising,
    #[strum(to_string = "a star")]
    Star,
}

/// The rating that an ordinary player in a role adds to his 6 in a whole match.
fn par(role: Role) -> f32 {
    match role {
        Role::Keeper => 0.2,
        Role::Defender => 0.7,
        Role::Midfielder => 0.95,
        Role::Forward => 1.15,
    }
}

/// Judges each player's latest matches against his team-mates', allowing for role. By slot.
pub fn prospects(team: &Team, experience: &Experience) -> Vec<Prospect> {
    let sum = |(points, minutes), (more_points, more_minutes)| {
        (points + more_points, minutes + more_minutes)
    };
    let form_of = |player: &Player| -> (f32, f32) {
        let over_par = |&Outing { minutes, rating }: &Outing| {
            (rating - 6.0 - par(player.role) * minutes / WHOLE_MATCH, minutes)
        };
        let form = experience.players.get(&player.id).into_iter().flat_map(|career| &career.form);
        form.map(over_par).fold((0.0, 0.0), sum)
    };
    let forms: Vec<(f32, f32)> = team.players.iter().map(form_of).collect();
    let (squad_points, squad_minutes) = forms.iter().copied().fold((0.0, 0.0), sum);
    let prospect = |(points, minutes): (f32, f32)| {
        if minutes < FEWEST_MINUTES {
            return Prospect::Unknown;
        }
        let mates = (squad_points - points) / (squad_minutes - minutes).max(FEWEST_MINUTES);
        match WHOLE_MATCH * (points - minutes * mates) / (minutes + DOUBT) {
            lead if lead >= STAR => Prospect::Star,
            lead if lead >= NOTICED => Prospect::Rising,
            lead if lead <= PASSENGER => Prospect::MakeWay,
            lead if lead <= -NOTICED => Prospect::OutOfForm,
            _ => Prospect::Steady,
        }
    };
    forms.into_iter().map(prospect).collect()
}
