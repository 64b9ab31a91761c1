//! The built-in players: memory, tactics, skills and learning.
//!
//! A look updates a player's beliefs (`ball_track`, `crowd`). From them he reads the game
//! (`reading`) and picks a skill: `on_ball`, `support`, `closing_down`, `marking` or `keeper`.
//! The skill then runs every tick and issues the commands (`skill`).
//!
//! Where the ball is only pushed, `wheels` has the skills instead.
//!
//! Each choice is judged in hindsight (`learning`), and becomes part of his table (`notebook`).
//! Nothing here can reach the true world.

mod ball_track;
mod carrying;
mod choosing;
mod closing_down;
mod crowd;
mod instructions;
mod marking;
mod runs;

mod ground;
mod keeper;
mod lane;
mod learning;
mod notebook;
mod on_ball;
mod outlook;
mod passing;
mod playbook;
mod player;
mod race;
mod reading;
mod running;
mod set_piece;
mod shape;
mod shooting;
mod skill;
mod station;
mod support;
mod threat;
mod trial;
mod weighing;
mod wheels;

use std::sync::Arc;

use rand::SeedableRng;

use crate::model::{
    Action, BallSigns, Briefing, Controller, Dice, Experience, Frame, Insight, Lore, Moment,
    ON_PITCH, Percept, Placement, Restart, Scene, Side, Situation, Tactic,
};
use learning::Learner;
use notebook::Notebook;
use playbook::Playbook;
use player::Player;
use wheels::Robots;

/// One side's five minds. They share a playbook and never read one another.
#[derive(Clone, Debug)]
pub struct Minds {
    playbook: Playbook,
    players: [Player; ON_PITCH],
    /// Only where the ball is pushed.
    robots: Option<Box<Robots>>,
    /// By slot. A player on the pitch has his own with him.
    notebooks: Vec<Option<Box<Notebook>>>,
    ids: Vec<String>,
    /// What the players brought to the match.
    experience: Arc<Experience>,
    practising: bool,
    dice: Dice,
}

impl Minds {
    pub fn new(scene: &Scene, side: Side) -> Minds {
        let squad = &scene.squads[side];
        let briefing =
            Briefing { rules: &scene.rules, squad, attack_sign: scene.state.attack_sign(side) };
        let playbook = Playbook::new(side, &briefing);
        let ids: Vec<String> = squad.team.players.iter().map(|player| player.id.clone()).collect();
        let (experience, practising) =
            (Arc::new(scene.experience[side].clone()), scene.practising[side]);
        let lore = Lore::new(&experience);
        let notebook = |id| Some(Box::new(Notebook::new(&lore, experience.players.get(id))));
        let mut notebooks: Vec<_> = ids.iter().map(notebook).collect();
        // The engine, the toss and the other side each draw from a stream of their own.
        let mut dice = Dice::seed_from_u64(scene.seed ^ (1 + side as u64) << 61);
        let players = std::array::from_fn(|post| {
            let slot = squad.line_up[post];
            come_on(post, slot, &mut notebooks, practising, &mut dice)
        });
        let robots = scene.rules.ball.pushed_only.then(|| Box::new(Robots::new(&playbook)));
        Minds { playbook, players, robots, notebooks, ids, experience, practising, dice }
    }
}

fn come_on(
    post: usize,
    slot: usize,
    notebooks: &mut [Option<Box<Notebook>>],
    practising: bool,
    dice: &mut Dice,
) -> Player {
    let notebook = notebooks[slot].take().expect("he is on the bench");
    Player::new(post, slot, Learner::new(notebook, practising), Dice::from_rng(dice))
}

impl Controller for Minds {
    fn brief(&mut self, briefing: &Briefing) {
        self.playbook = Playbook::new(self.playbook.side, briefing);
        let line_up = briefing.squad.line_up;
        let is_replaced = |player: &&mut Player| player.slot != line_up[player.post];
        for player in self.players.iter_mut().filter(is_replaced) {
            self.notebooks[player.slot] = Some(std::mem::take(&mut player.learner.notebook));
        }
        for player in self.players.iter_mut().filter(is_replaced) {
            let (post, notebooks) = (player.post, &mut self.notebooks);
            *player = come_on(post, line_up[post], notebooks, self.practising, &mut self.dice);
        }
    }

    fn line_up(&mut self, restart: Restart) -> Placement {
        let view = self.playbook.view;
        let restart = Restart { at: restart.at * view.inwards(), ..restart };
        let plan = set_piece::plan(restart, &self.playbook, &mut self.dice);
        for player in &mut self.players {
            player.line_up(restart, &plan);
        }
        Placement { spots: plan.spots.map(|spot| view.to_world(spot)), taker: plan.taker }
    }

    fn act(
        &mut self,
        moment: Moment,
        percepts: &[Percept; ON_PITCH],
        actions: &mut [Action; ON_PITCH],
    ) {
        if let Some(robots) = &mut self.robots {
            return robots.act(&mut self.players, &self.playbook, moment, &percepts[0], actions);
        }
        for ((player, percept), action) in self.players.iter_mut().zip(percepts).zip(actions) {
            player.act(&self.playbook, &moment, percept, action);
        }
    }

    fn pick_up(&mut self, moment: Moment, frame: &Frame, signs: BallSigns) {
        for player in &mut self.players {
            player.pick_up(&self.playbook, moment, frame, signs);
        }
    }

    fn hear_goal(&mut self, for_side: Side) {
        let goal = if for_side == self.playbook.side { 1.0 } else { -1.0 };
        for player in &mut self.players {
            player.learner.hear_goal(player.tick, goal);
        }
    }

    fn insight(&self, post: usize) -> Option<Insight> {
        let (me, book) = (&self.players[post], &self.playbook);
        Some(
            self.robots
                .as_ref()
                .map_or_else(|| me.insight(book), |robots| robots.insight(me, book)),
        )
    }

    fn discovery(&mut self, post: usize) -> Option<(Situation, Tactic)> {
        self.players[post].learner.discovery.take()
    }

    fn experience(&self) -> Experience {
        let mut experience = Experience::clone(&self.experience);
        experience.absorb(&self.evidence());
        experience
    }

    fn evidence(&self) -> Experience {
        let playing = self.players.iter().map(|player| (player.slot, &player.learner.notebook));
        let resting = self
            .notebooks
            .iter()
            .enumerate()
            .filter_map(|(slot, notebook)| Some((slot, notebook.as_ref()?)));
        let careers = playing
            .chain(resting)
            .map(|(slot, notebook)| (self.ids[slot].clone(), notebook.evidence()));
        Experience { players: careers.filter(|(_, career)| !career.table.is_empty()).collect() }
    }
}
