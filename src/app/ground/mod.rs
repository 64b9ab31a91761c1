//! The training ground: a tactics board on which a scene is set out, played and run many times.

mod bars;
mod chalk;
mod handles;
mod inspector;
mod panels;
mod runs;
mod saved;
mod situation;
mod take;

use super::broadcast::Broadcast;
use super::egui::Context;
use super::keys::{self, Command};
use super::playback::Showing;
use super::screen::{App, Goto, Screen};
use super::spotlight;
use crate::formats::write_scene;
use crate::model::{Side, Tableau};
use crate::replay::Mark;
use crate::staging::{self, Board, Edit};
use crate::store::Store;
use crate::view::{Angle, Renderer};
use handles::Hand;
use panels::Tab;
use runs::Runs;
use saved::Saved;
use take::Take;

pub struct TrainingGround {
    board: Board,
    /// The board's scene, as it is being played.
    take: Take,
    broadcast: Broadcast,
    hand: Hand,
    /// The open one, once the coach has chosen. Until then the first is open if there is room.
    tab: Option<Option<Tab>>,
    /// Whose restart is to be given, and whose tactics are shown.
    side: Side,
    is_choosing_a_club: bool,
    runs: Runs,
    saved: Saved,
}

/// What a panel, a button or a finger on the pitch asks for.
enum Wish {
    /// A change to the moment on the screen, from which the scene then starts.
    EditMoment(Edit),
    /// A change to the scene as it was set out, however far it has been played.
    EditScene(Edit),
    StartHere,
    Disallow(Mark),
    Load(Box<Tableau>),
    Undo,
    /// Back to the start, with new luck.
    Reset,
    /// Play the scene with this seed.
    Watch(u64),
    Toggle(Tab),
}

impl TrainingGround {
    /// The board as it was left, if that was under the rules now in force.
    pub fn open(app: &mut App) -> TrainingGround {
        let left = app.store.scene(&Store::board_key()).ok().filter(|left| left.rules == app.rules);
        let left = left.map(|left| Tableau { name: String::new(), ..left });
        TrainingGround::new(left.unwrap_or_else(|| blank(app)), app)
    }

    pub fn new(tableau: Tableau, app: &mut App) -> TrainingGround {
        let take = Take::new(&tableau, app.take_seed(), app);
        let mut broadcast = Broadcast::new(take.replay(), app);
        broadcast.special_angle = Some(Angle::Tactical);
        TrainingGround {
            side: tableau.set_play.map_or(Side::Home, |play| play.side),
            saved: Saved::named(&tableau.name),
            board: Board::new(tableau),
            take,
            broadcast,
            hand: Hand::default(),
            tab: None,
            is_choosing_a_club: false,
            runs: Runs::default(),
        }
    }

    /// The moment on the screen, as a scene.
    fn moment(&self) -> Tableau {
        let set_out = self.board.tableau();
        if !self.take.has_begun() {
            return set_out.clone();
        }
        let moment = staging::moment_of(self.take.replay(), self.take.tick());
        Tableau { name: set_out.name.clone(), length: set_out.length, ..moment }
    }

    fn grant(&mut self, wish: Wish, app: &mut App) {
        let mut seed = self.take.seed();
        match wish {
            Wish::EditMoment(edit) => {
                self.start_here(app);
                self.board.edit(edit);
            }
            Wish::EditScene(edit) => self.board.edit(edit),
            Wish::StartHere => self.start_here(app),
            Wish::Disallow(goal) => {
                let struck_off = staging::goal_disallowed(self.take.replay(), goal);
                self.side = struck_off.set_play.map_or(self.side, |play| play.side);
                self.board.set(Tableau { length: self.board.tableau().length, ..struck_off });
                app.notices.confirm("No goal. Play goes on with a goal kick.");
            }
            Wish::Load(tableau) => self.board.set(*tableau),
            Wish::Undo => self.board.undo(),
            Wish::Reset => seed = app.take_seed(),
            Wish::Watch(wanted) => {
                self.start_over(wanted, app);
                return self.take.director.obey(Command::PauseOrPlay);
            }
            Wish::Toggle(tab) => return self.toggle(tab, app),
        }
        self.start_over(seed, app);
    }

    fn start_here(&mut self, app: &mut App) {
        if self.take.has_begun() {
            self.board.set(self.moment());
            app.notices.confirm("The scene now starts here. Undo goes back.");
        }
    }

    fn start_over(&mut self, seed: u64, app: &App) {
        self.take.start_over(self.board.tableau(), seed, app);
        self.broadcast.start_over(self.take.replay(), app);
    }

    fn obey(&mut self, command: Command, app: &mut App) -> Option<Goto> {
        match command {
            Command::Back if self.hand.selected.is_some() => self.hand.selected = None,
            Command::Back | Command::Menu => return Some(Goto::Back),
            Command::PauseOrPlay if self.take.is_at_full_time() => {
                self.grant(Wish::Watch(app.take_seed()), app)
            }
            Command::NextPlayer => self.hand.select_next(),
            _ => {
                self.take.director.obey(command);
                self.broadcast.obey(command, self.take.director.moment().frame(), app);
            }
        }
        None
    }
}

/// The clubs of the next match, lined up for a kick-off.
fn blank(app: &App) -> Tableau {
    staging::fresh(app.rules.clone(), app.fixture.teams.clone())
}

impl Screen for TrainingGround {
    fn name(&self) -> &'static str {
        "ground"
    }

    fn come_up(&mut self, app: &mut App) {
        self.saved.refresh(app);
    }

    fn advance(&mut self, seconds: f32, app: &mut App) {
        let events = self.take.advance(seconds);
        let (replay, speed) = (self.take.replay(), self.take.director.pace().speed);
        if self.take.is_moving() {
            self.broadcast.sound(&events, self.take.director.moment().frame(), speed, replay, app);
        }
        self.broadcast.announce(seconds, &events, speed, replay);
        self.broadcast.banner.take_if(|_| *self.take.director.showing() != Showing::Play);
        self.broadcast.read(replay);
        self.runs.advance();
    }

    fn show(&mut self, ctx: &Context, app: &mut App) -> Option<Goto> {
        let (mut commands, mut wishes) = (keys::commands(ctx), Vec::new());
        self.show_panels(ctx, app, &mut commands, &mut wishes);
        wishes.into_iter().for_each(|wish| self.grant(wish, app));
        if !ctx.input(|input| input.pointer.any_down()) {
            self.board.let_go();
        }
        commands.into_iter().filter_map(|command| self.obey(command, app)).last()
    }

    fn draw(&mut self, renderer: &mut Renderer) {
        // Before play has begun everybody knows just how things stand.
        let watched =
            self.broadcast.selected.filter(|_| self.take.is_live() && self.take.has_begun());
        let vision = watched.and_then(|player| spotlight::vision_of(self.take.game(), player));
        self.broadcast.draw(renderer, self.take.replay(), vision);
    }

    fn is_moving(&self) -> bool {
        self.take.is_moving() || self.broadcast.banner.is_some() || self.runs.is_running()
    }

    fn interrupt(&mut self, app: &mut App) {
        self.take.director.playback.pause();
        self.put_away(app);
    }

    fn put_away(&mut self, app: &mut App) {
        let tableau = Tableau { name: "board".to_owned(), ..self.board.tableau().clone() };
        if self.board.can_undo()
            && let Err(problem) =
                app.store.write(&Store::board_key(), write_scene(&tableau).as_bytes())
        {
            app.notices.report(format_args!("The board could not be kept: {problem}"));
        }
    }
}
