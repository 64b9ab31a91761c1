//! A squad's or a player's experience, as text or JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::text;
use crate::formats::printable;
use crate::model::{Experience, Lesson, Player, Team};
use crate::training::{Profile, profiles};

pub(super) fn print(
    team: &Team,
    experience: &Experience,
    only: Option<&Player>,
    as_json: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut profiles = profiles(team, experience);
    profiles.retain(|profile| only.is_none_or(|player| *player == profile.player));
    match (as_json, only) {
        (true, None) => {
            let players = Value::from_iter(profiles.iter().map(describe));
            writeln!(out, "{}", json!({"id": team.id, "name": team.name, "players": players}))
        }
        (true, Some(_)) => writeln!(out, "{}", describe(&profiles[0])),
        (false, None) => print_squad(&profiles, out),
        (false, Some(_)) => print_player(&profiles[0], out),
    }
}

fn describe(profile: &Profile) -> Value {
    let lesson = |&Lesson { situation, tactic, worked, tried, habit }: &Lesson| {
        let habit = (f64::from(habit) * 100.0).round() / 100.0;
        json!({"situation": situation, "tactic": tactic, "worked": worked, "tried": tried, "habit": habit})
    };
    json!({
        "id": profile.player.id,
        "number": profile.player.number,
        "name": profile.player.name,
        "matches": profile.matches,
        "form": profile.rating().map(|rating| (f64::from(rating) * 100.0).round() / 100.0),
        "prospect": profile.prospect.to_string(),
        "lessons": Value::from_iter(profile.lessons.iter().map(lesson)),
    })
}

fn form(profile: &Profile) -> String {
    profile.rating().map_or("-".to_owned(), |rating| format!("{rating:.1}"))
}

fn print_squad(profiles: &[Profile], out: &mut dyn Write) -> io::Result<()> {
    let mut rows =
        vec![["", "Player", "Matches", "Form", "Prospect", "Has taken up"].map(String::from)];
    rows.extend(profiles.iter().map(|profile| {
        [
            profile.player.number.to_string(),
            profile.player.name.clone(),
            profile.matches.to_string(),
            form(profile),
            profile.prospect.to_string(),
            profile.taken_up().first().map(Lesson::to_string).unwrap_or_default(),
        ]
    }));
    text::table(out, "><>><<", &rows)
}

fn print_player(profile: &Profile, out: &mut dyn Write) -> io::Result<()> {
    let Profile { player, matches, prospect, lessons, .. } = profile;
    writeln!(out, "{} {}, {}", player.number, printable(&player.name), player.role)?;
    writeln!(out, "matches {matches}, form {}, {prospect}", form(profile))?;
    for row in lessons.chunk_by(|a, b| a.situation == b.situation) {
        writeln!(out)?;
        for lesson in row {
            let mark = match lesson {
                _ if lesson.is_taken_up() => "+",
                _ if lesson.is_dropped() => "-",
                _ => " ",
            };
            writeln!(out, "{mark} {lesson}")?;
        }
    }
    if !lessons.is_empty() {
        writeln!(out, "\n+ taken up, - dropped")?;
    }
    Ok(())
}
