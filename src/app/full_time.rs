//! The report at full time.

use std::sync::Arc;

use super::egui::panel::TopBottomSide;
use super::egui::{Align, CentralPanel, Context, Frame, Key, Margin, RichText, Ui, vec2};
use super::layout::{self, BAR, Shape, columns, take_left, take_right};
use super::roster::draw_rating;
use super::scoreboard::score_text;
use super::theme::{CARD, FAINT, GAP, GOLD, PANEL, ROUNDING, TEXT, bold, plain};
use super::widgets::{self, Tone};
use super::{controls, statistics};
use crate::model::{PerSide, Period, Side, State, Team, clock_text};
use crate::report::{PlayerReport, Report};
use crate::view::strips;

const WIDEST: f32 = 1160.0;

#[derive(Clone, Copy)]
pub enum Next {
    NewMatch,
    Rematch,
}

pub struct FullTime {
    pub teams: PerSide<Arc<Team>>,
    pub state: State,
    pub report: Report,
}

impl FullTime {
    pub fn show(&self, ctx: &Context) -> Option<Next> {
        let goto = layout::bar(ctx, TopBottomSide::Bottom, "again", BAR, |ui, room| {
            let room = room.shrink2(vec2((room.width() - 480.0).max(0.0) * 0.5, 0.0));
            let ways = [
                ("New match", Tone::Plain, Key::Escape, Next::NewMatch),
                ("Rematch", Tone::Primary, Key::Enter, Next::Rematch),
            ];
            columns(room, 2).zip(ways).fold(None, |asked, (place, (label, tone, key, goto))| {
                let chosen = widgets::button(ui, place, label, tone) || controls::pressed(ctx, key);
                chosen.then_some(goto).or(asked)
            })
        });

        let spare = ((ctx.screen_rect().width() - WIDEST) * 0.5).clamp(12.0, 120.0);
        let page = Frame::NONE.fill(PANEL).inner_margin(Margin::symmetric(spare as i8, 6));
        CentralPanel::default().frame(page).show(ctx, |ui| {
            layout::scrolling(ui, &self.report.hash, |ui| {
                self.show_result(ui);
                self.show_scorers(ui);
                self.show_tables(ui);
            });
        });
        goto
    }

    fn show_result(&self, ui: &mut Ui) {
        let caption = match self.state.period {
            Period::ShootOut => format!("{} ON PENALTIES", score_text(self.state.shoot_out.scored)),
            Period::GoldenGoal => "GOLDEN GOAL".to_owned(),
            _ => "FULL TIME".to_owned(),
        };
        let place = widgets::row(ui, 28.0);
        widgets::text(ui, place, Align::Center, &caption, bold(17.0), GOLD);
        let (marks, names) = (widgets::row(ui, 56.0), widgets::row(ui, 28.0));
        widgets::text(ui, marks, Align::Center, &score_text(self.state.score), bold(64.0), TEXT);
        let size = if Shape::of(ui.ctx()) == Shape::Tall { 20.0 } else { 28.0 };
        for (side, name) in Side::BOTH.into_iter().zip(columns(names, 2)) {
            let outwards = (name.center().x - names.center().x).signum()
                * (115.0 - name.width() * 0.5).max(0.0);
            let shirt = name
                .with_min_y(marks.top())
                .with_max_y(marks.bottom())
                .translate(vec2(outwards, 0.0));
            widgets::shirt(ui, shirt, strips(&self.teams)[side].outfield, None);
            let ink = if self.report.winner == Some(side.other()) { FAINT } else { TEXT };
            widgets::text(ui, name, Align::Center, &self.teams[side].name, bold(size), ink);
        }
    }

    /// One line for each scorer, with the times of all his goals.
    fn show_scorers(&self, ui: &mut Ui) {
        let lists = PerSide::from_fn(|side| {
            let mut scorers: Vec<(String, Vec<String>)> = Vec::new();
            for goal in self.report.goals.iter().filter(|goal| goal.side == side) {
                let name = format!("{}{}", goal.scorer, if goal.own_goal { " (o.g.)" } else { "" });
                match scorers.iter_mut().find(|(known, _)| *known == name) {
                    Some((_, times)) => times.push(clock_text(goal.clock)),
                    None => scorers.push((name, vec![clock_text(goal.clock)])),
                }
            }
            scorers
        });
        ui.columns(2, |halves| {
            for (ui, scorers) in halves.iter_mut().zip(lists.iter()) {
                for (name, times) in scorers {
                    let line = RichText::new(format!("⚽ {name} {}", times.join(", ")));
                    ui.vertical_centered(|ui| ui.label(line.font(plain(16.0)).color(FAINT)));
                }
            }
        });
    }

    fn show_tables(&self, ui: &mut Ui) {
        let show_statistics = |ui: &mut Ui| {
            widgets::heading(ui, "Statistics", "");
            statistics::show_all(ui, &self.report);
        };
        if ui.available_width() < 780.0 {
            show_statistics(ui);
            Side::BOTH.into_iter().for_each(|side| self.show_ratings(ui, side));
        } else {
            ui.spacing_mut().item_spacing.x = 24.0;
            ui.columns_const(|[home, middle, away]| {
                self.show_ratings(home, Side::Home);
                show_statistics(middle);
                self.show_ratings(away, Side::Away);
            });
        }
    }

    fn show_ratings(&self, ui: &mut Ui, side: Side) {
        let played =
            |side| self.report.side(side).players.iter().filter(|player| player.minutes > 0.0);
        let best =
            Side::BOTH.into_iter().flat_map(played).max_by(|a, b| a.rating.total_cmp(&b.rating));
        let mut players: Vec<_> = played(side).collect();
        players.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        widgets::heading(ui, "Ratings", &self.teams[side].name);
        for player in players {
            let whole = widgets::target_row(ui);
            ui.painter().rect_filled(whole, ROUNDING, CARD);
            let mut room = whole.shrink2(vec2(GAP, 3.0));
            let kit = strips(&self.teams)[side].outfield;
            widgets::shirt(ui, take_left(&mut room, 34.0), kit, Some(player.number));
            draw_rating(ui, take_right(&mut room, 36.0), player);
            let is_best = best.is_some_and(|best| std::ptr::eq(best, player));
            let (top, bottom) = room.split_top_bottom_at_fraction(0.55);
            let (star, ink) = if is_best { ("★ ", GOLD) } else { ("", TEXT) };
            widgets::text(ui, top, Align::Min, &format!("{star}{}", player.name), bold(17.0), ink);
            widgets::text(ui, bottom, Align::Min, &deeds(player), plain(14.0), FAINT);
        }
    }
}

fn deeds(player: &PlayerReport) -> String {
    let counts = [
        (player.goals, "goal"),
        (player.assists, "assist"),
        (player.saves, "save"),
        (player.tackles, "tackle"),
    ];
    let done = counts.into_iter().filter(|&(count, _)| count > 0).take(3);
    let words =
        done.map(|(count, deed)| format!(" · {count} {deed}{}", if count == 1 { "" } else { "s" }));
    format!("{:.0} min{}", player.minutes.ceil(), words.collect::<String>())
}
