//! Each side's chance of winning: now, and as a graph over the match so far.

use crate::app::egui::{Align, Color32, Mesh, Rect, Stroke, Ui, vec2};
use crate::app::layout::columns;
use crate::app::theme::{self, BUTTON, FAINT, NIGHT, TEXT, bold, plain};
use crate::app::{probe, widgets};
use crate::engine::Match;
use crate::foresight::{Odds, Rates};
use crate::matchday::Matchday;
use crate::model::{PerSide, Period, Side};
use crate::report::Report;
use crate::view::{chart_colours, strips};

/// Of the graph, over normal time.
const STEPS: u32 = 200;

#[derive(Default)]
pub struct Chances {
    now: Option<Odds>,
    /// One for each step that has been played.
    graph: Vec<Odds>,
}

impl Chances {
    /// Play that he missed, such as all before a match was resumed, is judged by today's rates.
    pub fn follow(&mut self, rates: Option<Rates>, matchday: &Matchday, report: &Report) {
        let (state, rules) = (matchday.game().state(), matchday.game().rules());
        let rates = rates.filter(|_| state.period != Period::ShootOut);
        self.now = rates.map(|rates| rates.odds_now(matchday));
        let Some(rates) = rates else { return };
        let length = rules.laws.clock_at_end_of(Period::SecondHalf);
        let clocks = (self.graph.len() as u32..=STEPS).map(|step| step * length / STEPS);
        for clock in clocks.take_while(|&clock| clock <= state.clock) {
            let goals = || report.goals.iter().filter(|goal| goal.clock <= clock);
            let score =
                PerSide::from_fn(|side| goals().filter(|it| it.side == side).count() as u16);
            self.graph.push(rates.odds(score, clock, matchday));
        }
    }

    pub fn show(&self, ui: &mut Ui, game: &Match, graph_height: f32) {
        let Some(odds) = self.now else { return };
        probe::note(ui.ctx(), "home-chance", || percent(odds.win[Side::Home]));
        let teams = PerSide::from_fn(|side| game.squad(side).team.clone());
        let inks = chart_colours(&strips(&teams)).map(theme::colour);
        let draw = (!game.state().knockout).then(|| format!("Draw {}", percent(odds.draw)));
        widgets::heading(ui, "Chance of winning", &draw.unwrap_or_default());
        let halves = columns(widgets::row(ui, 22.0), 2).zip([Align::Min, Align::Max]);
        for (side, (mut room, align)) in Side::BOTH.into_iter().zip(halves) {
            let figure = percent(odds.win[side]);
            let ink = inks[side].lerp_to_gamma(TEXT, 0.25);
            let figure = widgets::text(ui, room, align, &figure, bold(20.0), ink);
            match side {
                Side::Home => room.min.x = figure.right() + 6.0,
                Side::Away => room.max.x = figure.left() - 6.0,
            }
            widgets::text(ui, room, align, &teams[side].name, plain(15.0), FAINT);
        }
        let plot = widgets::row(ui, graph_height);
        self.draw_graph(ui, plot, inks);
        let axis = widgets::row(ui, 14.0);
        let marks =
            [(Align::Min, "Kick-off"), (Align::Center, "Half-time"), (Align::Max, "Full time")];
        for (align, mark) in marks {
            widgets::text(ui, axis, align, mark, plain(14.0), FAINT);
        }
    }

    /// The home side's chance rises from the foot, and the visitors' hangs from the top.
    fn draw_graph(&self, ui: &Ui, plot: Rect, inks: PerSide<Color32>) {
        let (painter, mut mesh) = (ui.painter(), Mesh::default());
        painter.rect_filled(plot, 0.0, NIGHT);
        let place = |step: usize, depth| plot.lerp_inside(vec2(step as f32 / STEPS as f32, depth));
        for (step, odds) in self.graph.iter().enumerate().take(STEPS as usize) {
            let (away, home) = (odds.win[Side::Away], 1.0 - odds.win[Side::Home]);
            let bands = [
                (0.0, away, inks[Side::Away]),
                (away, home, BUTTON),
                (home, 1.0, inks[Side::Home]),
            ];
            for (top, foot, ink) in bands {
                mesh.add_colored_rect(
                    Rect::from_two_pos(place(step, top), place(step + 1, foot)),
                    ink,
                );
            }
        }
        painter.add(mesh);
        let rule = Stroke::new(1.0_f32, TEXT.gamma_multiply(0.35));
        painter.line_segment([plot.left_center(), plot.right_center()], rule);
        painter.line_segment([plot.center_top(), plot.center_bottom()], rule);
    }
}

/// Nothing is shown as certain until it is.
fn percent(chance: f32) -> String {
    let rounded = (chance * 100.0).round();
    match chance {
        0.0 | 1.0 => format!("{rounded}%"),
        _ if rounded < 1.0 => "<1%".to_owned(),
        _ if rounded > 99.0 => ">99%".to_owned(),
        _ => format!("{rounded}%"),
    }
}
