//! A new season: its clubs, its terms, and the draw.

use std::sync::Arc;

use macroquad::miniquad::date;

use super::hub::Hub;
use super::ladder;
use super::terms::{Choices, SeedBy, stepper};
use crate::app::egui::{Context, Ui, vec2};
use crate::app::icons::Icon;
use crate::app::layout::{self, take_right};
use crate::app::screen::{App, Goto, Screen};
use crate::app::theme::{BAD, FAINT, GOLD, TEXT};
use crate::app::widgets::{self, Tone};
use crate::app::{clubs, host, knobs, probe, rulesets};
use crate::competition::season::{Kind, Plan, Season};
use crate::competition::{Seeding, attribute_points, guests, rating};
use crate::model::Team;
use crate::store::season::SeasonFile;

const LONGEST_NAME: usize = 40;
/// Sizes that one tap fills a season up to.
const ROUND_SIZES: [usize; 5] = [8, 16, 20, 32, 64];

pub struct NewSeason {
    name: String,
    /// Each club, and whether it takes part.
    clubs: Vec<(Arc<Team>, bool)>,
    own: usize,
    guests: u32,
    choices: Choices,
}

impl NewSeason {
    pub fn new(app: &App) -> NewSeason {
        let own = clubs::place_of(&app.own_club(), &app.clubs);
        let most = *Kind::Cup.sizes().end();
        let entry =
            |(index, club): (usize, &Arc<Team>)| (club.clone(), index == own || index + 1 < most);
        let clubs = app.clubs.iter().enumerate().map(entry).collect();
        NewSeason { name: String::new(), clubs, own, guests: 0, choices: Choices::default() }
    }

    /// With the clubs, the rules and the terms of an earlier one.
    pub fn like(season: &Season, app: &mut App) -> NewSeason {
        rulesets::take_up(season.rules().clone(), app);
        let mut new = NewSeason { choices: Choices::like(season.terms()), ..NewSeason::new(app) };
        new.own = clubs::place_of(season.team(season.own()), &app.clubs);
        for (index, (team, is_in)) in new.clubs.iter_mut().enumerate() {
            *is_in = index == new.own || season.clubs().iter().any(|club| club.team.id == team.id);
        }
        new.guests = season.clubs().len().saturating_sub(new.chosen().count()) as u32;
        new
    }

    fn chosen(&self) -> impl Iterator<Item = &Arc<Team>> {
        self.clubs.iter().filter(|(_, is_in)| *is_in).map(|(team, _)| team)
    }

    fn size(&self) -> usize {
        self.chosen().count() + self.guests as usize
    }

    fn show_clubs(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "Clubs", "Tap one to leave it out");
        for (index, (team, is_in)) in self.clubs.iter_mut().enumerate() {
            let mut room = widgets::row(ui, 50.0);
            let (face, tone) =
                if index == self.own { ("Yours", Tone::Chosen) } else { ("Coach", Tone::Quiet) };
            if widgets::named_button(
                ui,
                take_right(&mut room, 68.0),
                &format!("Coach {index}"),
                face,
                tone,
            ) {
                self.own = index;
            }
            let tone = if *is_in { Tone::Plain } else { Tone::Quiet };
            *is_in ^= widgets::blank_button(ui, room, &format!("Club {index}"), tone).0;
            *is_in |= index == self.own;

            let mut room = room.shrink2(vec2(8.0, 4.0));
            let (tick, points) = (take_right(&mut room, 22.0).center(), attribute_points(team));
            is_in.then(|| Icon::Tick.draw(ui, tick, GOLD));
            let (note, ink) = match self.choices.cap.filter(|&cap| points > cap) {
                Some(_) => (format!("Over the cap: {points} points"), BAD),
                None => (format!("Rating {:.0} · {points} points", rating(team)), TEXT),
            };
            clubs::draw_name(
                ui,
                room,
                (team.kit, &team.name, &note),
                if *is_in { ink } else { FAINT },
            );
        }

        let (chosen, mut size) = (self.chosen().count(), self.size());
        widgets::heading(ui, "Fill up with made-up clubs", "");
        if knobs::pick(ui, &ROUND_SIZES, ROUND_SIZES.len(), &mut size, |size| format!("To {size}"))
        {
            self.guests = size.saturating_sub(chosen) as u32;
        }
        let room = Kind::Cup.sizes().end().saturating_sub(chosen) as u32;
        stepper(ui, "Made-up clubs", &mut self.guests, 0..=room, 1);
    }

    fn start(&self, app: &mut App) -> Option<Goto> {
        let (terms, own) = (self.choices.terms(self.size()), &self.clubs[self.own].0);
        let mut teams: Vec<_> = self.chosen().cloned().collect();
        // One of the user's own would be taken for its team file.
        let is_unknown = |guest: &Team| app.clubs.iter().all(|club| club.id != guest.id);
        let guests = guests(usize::MAX, terms.cap).into_iter().filter(is_unknown);
        teams.extend(guests.take(self.guests as usize).map(Arc::new));

        let seeding = match self.choices.seed_by {
            SeedBy::Lot => Seeding::Lot,
            SeedBy::Rating => Seeding::Ratings(teams.iter().map(|team| rating(team)).collect()),
            SeedBy::Ladder => {
                let mut ladders =
                    ladder::read(app).inspect_err(|why| app.notices.report(why)).ok()?.ladders;
                let ladder = ladders.remove(&app.fixture.rules.name).unwrap_or_default();
                teams.sort_by(|a, b| rating(b).total_cmp(&rating(a)));
                Seeding::Ratings(teams.iter().map(|team| ladder.rating(&team.id) as f32).collect())
            }
        };
        let name = match crate::formats::printable(self.name.trim()) {
            name if name.is_empty() => {
                let game = if app.rules.ball.pushed_only { "FIRA " } else { "" };
                widgets::sentence(&format!("{game}{} of {}", terms.kind.name(), teams.len()))
            }
            name => name,
        };
        let own = teams.iter().position(|team| team == own)?;
        let plan =
            Plan { name, seed: app.seed, rules: app.fixture.rules.clone(), terms, teams, own };
        let season = Season::draw(plan, seeding).inspect_err(|why| app.notices.refuse(why)).ok()?;
        app.seed = app.seed.wrapping_add(season.fixtures().len() as u64 + 1);
        let file = SeasonFile::create(&app.store, season, (date::now() * 1000.0) as u64);
        let report = |why: &_| app.notices.report(format_args!("The season cannot start: {why}"));
        Some(Goto::replace(Hub::new(file.inspect_err(report).ok()?)))
    }
}

impl Screen for NewSeason {
    fn name(&self) -> &'static str {
        "new season"
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let back = layout::header(ctx, "New season", |_, _| {});
        let starts = layout::footer(ctx, &[(Icon::Trophy, "Make the draw", ())]);
        probe::note(ctx, "kind", || self.choices.terms(self.size()).kind.name().to_owned());
        layout::page(ctx, "new season", 960.0, |ui| {
            layout::side_by_side(ui, |ui, half| {
                if half == 0 {
                    return self.show_clubs(ui);
                }
                widgets::heading(ui, "Rules", "");
                rulesets::show(ui, app);
                let strongest = self.chosen().map(|team| attribute_points(team)).max();
                self.choices.show(ui, self.size(), strongest.unwrap_or_default());
                let place = widgets::target_row(ui);
                host::text_field(ui, place, "The season's name", &mut self.name);
                self.name.truncate(
                    self.name.char_indices().nth(LONGEST_NAME).map_or(usize::MAX, |(end, _)| end),
                );
            });
        });
        starts.and_then(|()| self.start(app)).or(back.then_some(Goto::Back))
    }
}
