//! The built-in players: memory, tactics, skills and learning.
//!
//! A look updates a player's beliefs (`ball_track`, `crowd`). From them he reads the game
//! (`reading`) and picks a skill: `on_ball`, `support`, `closing_down`, `marking` or `keeper`.
//! The skill then runs every tick and issues the commands (`skill`).
//!
//! Nothing here can reach the true world.

mod ball_track;
mod carrying;
mod closing_down;
mod crowd;
mod instructions;
mod marking;
mod runs;

mod ground;
mod keeper;
mod lane;
mod learning;
mod on_ball;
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
mod support;
mod threat;

use rand::SeedableRng;

use crate::model::{
    Action, Briefing, Controller, Dice, Experience, Insight, Moment, ON_PITCH, Percept, Placement,
    Restart, Scene, Side,
};
use learning::Table;
use playbook::Playbook;
use player::Player;

/// One side's five minds. They share a playbook and never read one another.
#[derive(Clone, Debug)]
pub struct Minds {
    playbook: Playbook,
    players: [Player; ON_PITCH],
    /// By slot. Those of the players on the pitch are as they were when they came on.
    tables: Vec<Table>,
    ids: Vec<String>,
    dice: Dice,
}

impl Minds {
    pub fn new(scene: &Scene, side: Side) -> Minds {
        let squad = &scene.squads[side];
        let briefing =
            Briefing { rules: &scene.rules, squad, attack_sign: scene.state.attack_sign(side) };
        let playbook = Playbook::new(side, &briefing);
        let ids: Vec<String> = squad.team.players.iter().map(|player| player.id.clone()).collect();
        let table_of = |id| {
            scene.experience[side].players.get(id).map(Table::from_lessons).unwrap_or_default()
        };
        let tables: Vec<Table> = ids.iter().map(table_of).collect();
        // The engine, the toss and the other side each draw from a stream of their own.
        let mut dice = Dice::seed_from_u64(scene.seed ^ (1 + side as u64) << 61);
        let players = std::array::from_fn(|post| {
            let slot = squad.line_up[post];
            Player::new(post, slot, tables[slot].clone(), Dice::from_rng(&mut dice))
        });
        Minds { playbook, players, tables, ids, dice }
    }
}

impl Controller for Minds {
    fn brief(&mut self, briefing: &Briefing) {
        self.playbook = Playbook::new(self.playbook.side, briefing);
        let line_up = briefing.squad.line_up;
        for player in self.players.iter().filter(|player| player.slot != line_up[player.post]) {
            self.tables[player.slot] = player.learner.table.clone();
        }
        for player in self.players.iter_mut().filter(|player| player.slot != line_up[player.post]) {
            let slot = line_up[player.post];
            *player = Player::new(
                player.post,
                slot,
                self.tables[slot].clone(),
                Dice::from_rng(&mut self.dice),
            );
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
        for ((player, percept), action) in self.players.iter_mut().zip(percepts).zip(actions) {
            player.act(&self.playbook, &moment, percept, action);
        }
    }

    fn hear_goal(&mut self, for_side: Side) {
        let outlook = if for_side == self.playbook.side { threat::GOAL } else { -threat::GOAL };
        for player in &mut self.players {
            player.learner.judge_all(outlook, self.playbook.learning, &mut player.dice);
        }
    }

    fn insight(&self, post: usize) -> Option<Insight> {
        Some(self.players[post].insight(&self.playbook))
    }

    fn experience(&self) -> Experience {
        let table = |slot: usize| {
            let playing = self.players.iter().find(|player| player.slot == slot);
            playing.map_or(&self.tables[slot], |player| &player.learner.table)
        };
        let lessons = |(slot, id): (usize, &String)| (id.clone(), table(slot).to_lessons());
        Experience { players: self.ids.iter().enumerate().map(lessons).collect() }
    }
}
