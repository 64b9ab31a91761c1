//! A season's own screen: its pages, and the ways to play it on.

mod steps;

use super::bracket::Bracket;
use super::fixtures::Fixtures;
use super::honours::{self, SECONDS_OF_JOY};
use super::team::TeamSheet;
use super::tie::ResultSheet;
use super::{Wish, amend, overview, pass_on_warnings, standings};
use crate::app::career::SquadPage;
use crate::app::egui::panel::TopBottomSide;
use crate::app::egui::{Context, Rect, Ui};
use crate::app::layout::{self, BAR, Shape, take_right};
use crate::app::runner::Runner;
use crate::app::screen::{App, Goto, Screen};
use crate::app::{probe, widgets};
use crate::competition::season::Kind;
use crate::store::StoreError;
use crate::store::season::{SeasonFile, Simulation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
enum Tab {
    Club,
    Table,
    Bracket,
    Matches,
    Scorers,
    Team,
}

pub struct Hub {
    file: SeasonFile,
    /// It saves through a copy of its own, which `file` follows.
    runner: Option<Runner<Simulation>>,
    /// The fixture that the coach takes charge of once the runner has come to it.
    coached: Option<usize>,
    /// The fixture whose match is on top of this screen.
    gone_to: Option<usize>,
    is_under_way: bool,
    /// Why the match that is under way cannot be resumed.
    trouble: Option<StoreError>,
    /// Seconds since the season was seen to be over.
    since_the_end: f32,
    tab: Tab,
    bracket: Bracket,
    fixtures: Fixtures,
    team: TeamSheet,
    result: Option<ResultSheet>,
}

impl Hub {
    pub fn new(file: SeasonFile) -> Hub {
        let (runner, coached, gone_to, is_under_way, trouble, since_the_end) = Default::default();
        let (tab, (bracket, fixtures, team, result)) = (Tab::Club, Default::default());
        Hub {
            file,
            runner,
            coached,
            gone_to,
            is_under_way,
            trouble,
            since_the_end,
            tab,
            bracket,
            fixtures,
            team,
            result,
        }
    }

    /// Takes up what another copy has saved, and what has been edited in the clubs' files.
    fn catch_up(&mut self, app: &mut App) {
        if let Err(why) = self.file.refresh() {
            return app.notices.report(format_args!("The file {why}."));
        }
        pass_on_warnings(&mut self.file, app);
        self.is_under_way = self.file.is_under_way(self.file.season().results().len());
        if self.file.season().is_over() {
            return;
        }
        let known = app.clubs.clone();
        for club in amend(&mut self.file, app, |season| season.follow(&known)).unwrap_or_default() {
            let (season, name) = (self.file.season(), &self.file.season().team(club).name);
            if season.terms().allow(&season.clubs()[club].filed) {
                app.notices.confirm(format_args!("{name} now play as their file says"));
            } else {
                app.notices.report(format_args!(
                    "The file of {name} is over the cap. Its formation and tactics count, but the club keeps the players that it had."
                ));
            }
        }
    }

    /// Returns whether the user asked to go back.
    fn show_tabs(&mut self, ctx: &Context) -> bool {
        let season = self.file.season();
        let standings = if season.terms().kind == Kind::Cup { Tab::Bracket } else { Tab::Table };
        let tabs = [Tab::Club, standings, Tab::Matches, Tab::Scorers, Tab::Team];
        let tabs = &tabs[..tabs.len() - usize::from(season.is_over())];
        let mut tab = Some(self.tab).filter(|tab| tabs.contains(tab)).unwrap_or(Tab::Club);
        let mut show = |ui: &Ui, room: Rect| {
            tab = widgets::choices(ui, room, tabs, Some(tab), widgets::title).unwrap_or(tab);
        };
        let is_tall = Shape::of(ctx) == Shape::Tall;
        let back = layout::header(ctx, &season.name, |ui, room| {
            if !is_tall {
                show(ui, take_right(room, (room.width() * 0.6).clamp(370.0, 560.0)));
            }
        });
        if is_tall {
            layout::bar(ctx, TopBottomSide::Top, "season tabs", BAR, |ui, room| show(ui, room));
        }
        self.tab = tab;
        back
    }

    fn show_page(&mut self, ctx: &Context, app: &mut App) -> Option<Wish> {
        let season = self.file.season().clone();
        let widest = match self.tab {
            Tab::Bracket => return self.bracket.show(ctx, &season),
            Tab::Scorers => 640.0,
            Tab::Table | Tab::Matches => 820.0,
            Tab::Club | Tab::Team => 1060.0,
        };
        // The ending starts at the top of a page of its own.
        layout::page(ctx, &format!("{} {}", self.tab, season.is_over()), widest, |ui| {
            match self.tab {
                Tab::Club => {
                    self.show_trouble(ui, app);
                    let wish = overview::show(ui, &mut self.file, app);
                    self.show_skip(ui, app);
                    return wish;
                }
                Tab::Table | Tab::Bracket => {
                    return standings::show_table(ui, &season, &season.table()?);
                }
                Tab::Matches => return self.fixtures.show(ui, &season),
                Tab::Scorers => standings::show_scorers(ui, &season),
                Tab::Team => self.team.show(ui, &mut self.file, app),
            }
            None
        })
    }

    fn is_celebrating(&self) -> bool {
        self.file.season().is_over() && self.since_the_end < SECONDS_OF_JOY
    }
}

impl Screen for Hub {
    fn name(&self) -> &'static str {
        "season"
    }

    fn come_up(&mut self, app: &mut App) {
        self.catch_up(app);
        self.finish_the_coached_week();
    }

    fn advance(&mut self, seconds: f32, app: &mut App) {
        self.simulate(app);
        if self.is_celebrating() {
            if self.since_the_end == 0.0 {
                self.tab = Tab::Club;
            }
            self.since_the_end += seconds.clamp(0.001, 0.1);
        }
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let (back, has_sheet) = (self.show_tabs(ctx), self.result.is_some());
        let mut goto = self.show_steps(ctx, app);
        match self.show_page(ctx, app) {
            Some(Wish::Result(number)) => self.result = Some(ResultSheet::new(&self.file, number)),
            Some(Wish::Squad(club)) => {
                let files =
                    (0..self.file.season().clubs().len()).map(|club| self.file.club_file(club));
                goto = Some(Goto::open(SquadPage::in_season(files.collect(), club)));
            }
            None => {}
        }
        if let Some(sheet) = self.result.as_ref().filter(|_| has_sheet) {
            let (is_shut, watch) = sheet.show(ctx, &self.file, app);
            self.result.take_if(|_| is_shut);
            goto = watch.or(goto);
        }
        let season = self.file.season();
        if let Some(&champion) = season.champions().first().filter(|_| self.is_celebrating()) {
            honours::draw_confetti(ctx, season.team(champion).kit, self.since_the_end);
        }
        probe::note(ctx, "results", || season.results().len().to_string());
        goto.or((back && !has_sheet).then_some(Goto::Back))
    }

    fn is_moving(&self) -> bool {
        self.runner.is_some() || self.is_celebrating()
    }
}
