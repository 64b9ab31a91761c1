//! All that a coach is shown of one player's career.

use super::{Prospect, prospects};
use crate::model::{Experience, Lesson, Outing, Player, Team};

#[derive(Clone, Debug)]
pub struct Profile {
    pub player: Player,
    pub matches: u32,
    /// The newest last.
    pub form: Vec<Outing>,
    pub prospect: Prospect,
    /// In the table's order.
    pub lessons: Vec<Lesson>,
}

/// By slot.
pub fn profiles(team: &Team, experience: &Experience) -> Vec<Profile> {
    let profile = |(player, prospect): (&Player, Prospect)| {
        let career = experience.players.get(&player.id);
        Profile {
            player: player.clone(),
            matches: career.map_or(0, |career| career.matches),
            form: career.map(|career| career.form.clone()).unwrap_or_default(),
            prospect,
            lessons: experience.lessons(&player.id),
        }
    };
    team.players.iter().zip(prospects(team, experience)).map(profile).collect()
}

impl Profile {
    /// His average over his latest matches, each counting by its minutes.
    pub fn rating(&self) -> Option<f32> {
        let minutes: f32 = self.form.iter().map(|outing| outing.minutes).sum();
        let points: f32 = self.form.iter().map(|outing| outing.rating * outing.minutes).sum();
        (minutes > 0.0).then(|| points / minutes)
    }

    pub fn taken_up(&self) -> Vec<Lesson> {
        self.most_telling_first(Lesson::is_taken_up)
    }

    pub fn dropped(&self) -> Vec<Lesson> {
        self.most_telling_first(Lesson::is_dropped)
    }

    /// A strong habit says little about him if he is seldom in that situation.
    fn most_telling_first(&self, wanted: fn(&Lesson) -> bool) -> Vec<Lesson> {
        let weight = |lesson: &Lesson| lesson.habit.abs() * (lesson.tried as f32).sqrt();
        let mut lessons: Vec<Lesson> = self.lessons.iter().copied().filter(wanted).collect();
        lessons.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        lessons
    }
}
