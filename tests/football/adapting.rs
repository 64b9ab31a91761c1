//! A striker takes shot after shot in one match, at keepers who can each dive only one way.

use std::sync::{Arc, Mutex};

use touchline::mind::Minds;

use crate::stage::*;

const STRIKER: Post = home(4);
const BALL: Vec2 = vec2(11.5, 2.5);

/// The same minds, kept from one staging to the next.
#[derive(Clone)]
struct SameMinds(Arc<Mutex<Minds>>);

impl Controller for SameMinds {
    fn brief(&mut self, briefing: &Briefing) {
        self.0.lock().unwrap().brief(briefing);
    }

    fn line_up(&mut self, restart: Restart) -> Placement {
        self.0.lock().unwrap().line_up(restart)
    }

    fn act(
        &mut self,
        moment: Moment,
        percepts: &[Percept; ON_PITCH],
        actions: &mut [Action; ON_PITCH],
    ) {
        self.0.lock().unwrap().act(moment, percepts, actions);
    }

    fn hear_goal(&mut self, for_side: Side) {
        self.0.lock().unwrap().hear_goal(for_side);
    }
}

struct Drill {
    setting: Setting,
    minds: SameMinds,
    shots: u32,
}

impl Drill {
    fn new(seed: u64, learning: bool) -> Drill {
        let mut setting = setting()
            .seed(seed)
            .player(STRIKER, BALL.x - 1.2, BALL.y + 0.3)
            .ball(BALL.x, BALL.y)
            .facing(away(0), 18.5, 0.33, 180.0)
            .attribute(away(0), Attribute::Keeping, 100)
            .rules(|rules| {
                rules.kick.shot_error = ByLevel([0.05; 3]);
                rules.catch.reach = 0.4;
                // On his good side nothing beats him, which the striker has no way of knowing.
                (rules.catch.dive_reach.0[2], rules.catch.safe_speed.0[2]) = (4.0, 99.0);
            });
        let squad = &mut setting.0.squads[HOME];
        squad.tactics[Slider::ShootOnSight] = 100;
        Arc::make_mut(&mut squad.team).learning = learning;
        let minds = SameMinds(Arc::new(Mutex::new(Minds::new(&setting.0, HOME))));
        Drill { setting, minds, shots: 0 }
    }

    /// Whether he went for the near post. `good_side` is 1 for a keeper who guards that one.
    fn shoot(&mut self, good_side: f32) -> bool {
        self.shots += 1;
        self.minds.line_up(Restart { kind: RestartKind::FreeKick, side: HOME, at: BALL });
        let setting = self.setting.clone().state(|state| state.tick = self.shots * ticks(20.0));
        let mut stage = setting.seed(self.shots.into()).stage_against(Box::new(self.minds.clone()));
        stage.until(|stage| stage.saw(|event| matches!(event, EventKind::Shot { .. })));
        let Ball { at, velocity, .. } = stage.ball();
        stage.command(away(0), Command::Catch(Some(Vec2::Y * good_side))).wait(1.0);
        at.y + velocity.y / velocity.x * (19.5 - at.x) > 0.0
    }

    /// How many of the last 20 of 80 shots go to the near post.
    fn face_keeper(&mut self, good_side: f32) -> usize {
        let shots: Vec<bool> = (0..80).map(|_| self.shoot(good_side)).collect();
        shots[60..].iter().filter(|&&near| near).count()
    }
}

#[test]
fn a_striker_finds_a_keepers_weak_side_and_changes_again_when_he_is_replaced() {
    let mut at_the_weak_side = Vec::new();
    for (seed, first_keeper) in [(1, 1.0), (2, -1.0), (3, 1.0), (4, -1.0)] {
        let mut drill = Drill::new(seed, true);
        for good_side in [first_keeper, -first_keeper] {
            let near = drill.face_keeper(good_side);
            at_the_weak_side.push(if good_side > 0.0 { 20 - near } else { near });
        }
    }
    assert!(at_the_weak_side.iter().all(|&shots| shots >= 13), "{at_the_weak_side:?} of 20");
    assert!(at_the_weak_side.iter().sum::<usize>() >= 8 * 16, "{at_the_weak_side:?} of 20");
}

#[test]
fn a_striker_who_does_not_learn_shoots_the_same_way_at_both_keepers() {
    let near = [1.0, -1.0].map(|good_side| Drill::new(1, false).face_keeper(good_side));
    assert!(near[0].abs_diff(near[1]) <= 5 && (3..=17).contains(&near[0]), "{near:?}");
}
