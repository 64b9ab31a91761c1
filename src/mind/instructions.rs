//! What the sliders ask of the players. Each figure is given for levels 1, 50 and 100.
//!
//! Places up the pitch run from -1 at the own goal line to 1 at the other. An effort is a share of
//! top speed. An appeal is what a tactic has going for it before habit and whim are added.

use crate::model::{ByLevel, Marking, Slider, Tactics};

#[derive(Clone, Copy, Debug)]
pub struct Instructions {
    /// Beyond this place a rival on the ball is only shown away from the middle.
    pub engage_line: f32,
    pub closing_effort: f32,
    /// How far off he stands to jockey.
    pub stand_off: f32,
    pub tackle_appeal: f32,
    /// Of going after a man beyond the `engage_line` all the same.
    pub harrying_appeal: f32,
    /// How far the next nearest player leaves his man to be second at the ball, from 0 to 1.
    pub doubling_up: f32,

    pub marking_effort: f32,
    /// How far a marker is drawn from his zone to his man, from 0 to 1.
    pub grip: f32,
    /// How far upfield of his zone he will follow that man.
    pub leash: f32,
    pub tight_marking_appeal: f32,
    pub lane_cutting_appeal: f32,
    pub covering_appeal: f32,

    /// The furthest up that the back and the front of the block go.
    pub back_line: f32,
    pub front_line: f32,
    /// How far behind the ball the back of the block stays.
    pub cushion: f32,
    /// How firmly defenders stay up when a man runs beyond them, from 0 to 1.
    pub line_holding: f32,
    /// How far off his line the keeper stands while the ball is at the other end.
    pub sweeping: f32,
    /// What the formation's width is multiplied by.
    pub defending_width: f32,
    pub attacking_width: f32,
    /// How much further up than usual the back and the front players go in attack.
    pub backs_push_up: f32,
    pub forwards_push_up: f32,

    pub support_effort: f32,
    pub run_appeal: f32,
    pub run_in_behind_appeal: f32,
    pub overlap_appeal: f32,
    pub come_short_appeal: f32,
    pub give_and_go_appeal: f32,
    /// How far ahead of the ball a run may end, in half-pitches.
    pub longest_run: f32,

    /// Seconds for which a dead or a held ball is kept before it is played.
    pub breather: f32,
    pub carrying_effort: f32,
    /// The speed at which a pass should reach its man's feet, as a share of a sprint.
    pub pass_weight: f32,
    /// The share of its worth that carrying the ball loses.
    pub impatience: f32,
    /// The share of its worth that a pass loses until he has had the ball for `settling_time`.
    pub patience: f32,
    pub settling_time: f32,
    /// The share of its worth that a long pass loses.
    pub shyness_of_long_balls: f32,
    /// Threat imagined in a pass that gains half the pitch, and in moving the ball out to the wall.
    pub love_of_progress: f32,
    pub love_of_the_wings: f32,
    /// What the cost of losing the ball is multiplied by.
    pub caution: f32,
    /// What the worth of a shot is multiplied by. Shooters flatter themselves, so under 1 is usual.
    pub close_shots: f32,
    pub long_shots: f32,
}

impl Instructions {
    pub fn new(tactics: &Tactics) -> Instructions {
        let by = |slider: Slider| move |figures: [f32; 3]| ByLevel(figures).at(tactics[slider]);
        let (pressing, line, width) = (by(Slider::Pressing), by(Slider::Line), by(Slider::Width));
        let (tempo, directness) = (by(Slider::Tempo), by(Slider::Directness));
        let eagerness = overdone(tactics[Slider::ShootOnSight]);
        let shoot_on_sight = |figures: [f32; 3]| ByLevel(figures).at(eagerness);
        let marking =
            |man: f32, zone: f32| if tactics.marking == Marking::Man { man } else { zone };
        Instructions {
            engage_line: pressing([-0.1, 0.65, 1.1]) + line([-0.3, 0.0, 0.3]),
            closing_effort: pressing([0.68, 0.84, 1.0]),
            stand_off: pressing([3.6, 2.8, 2.0]),
            tackle_appeal: pressing([-0.15, 0.1, 0.35]),
            harrying_appeal: pressing([-2.5, -0.4, -0.2]),
            doubling_up: pressing([0.0, 0.0, 0.9]),

            marking_effort: pressing([0.47, 0.62, 1.0]),
            grip: marking(0.8, 0.43) + pressing([0.0, 0.0, 0.2]),
            leash: pressing([6.0, 14.0, 22.0]),
            tight_marking_appeal: marking(0.2, 0.0),
            lane_cutting_appeal: pressing([-0.45, -0.2, 0.05]),
            covering_appeal: pressing([0.25, 0.0, -0.25]),

            back_line: line([-0.85, -0.42, 0.03]),
            front_line: line([0.05, 0.6, 1.15]) + pressing([-0.25, 0.0, 0.25]),
            cushion: line([0.55, 0.47, 0.25]),
            line_holding: line([0.0, 0.0, 1.0]),
            sweeping: line([2.0, 4.3, 6.8]),
            defending_width: width([0.2, 0.73, 1.28]),
            attacking_width: width([0.45, 1.4, 2.35]),
            backs_push_up: line([-0.12, 0.0, 0.12]),
            forwards_push_up: directness([-0.2, 0.0, 0.2]),

            support_effort: tempo([0.4, 0.5, 0.6]),
            run_appeal: tempo([0.17, 0.25, 0.33]),
            run_in_behind_appeal: directness([-0.45, 0.0, 0.45]),
            overlap_appeal: width([-0.25, 0.05, 0.35]),
            come_short_appeal: directness([0.1, -0.25, -0.6]),
            give_and_go_appeal: tempo([-0.07, 0.14, 0.35]),
            longest_run: directness([0.55, 1.05, 1.55]),

            breather: tempo([1.7, 1.1, 0.5]),
            carrying_effort: tempo([0.5, 0.74, 0.8]),
            pass_weight: tempo([1.22, 1.3, 1.38]),
            impatience: tempo([0.06, 0.15, 0.24]),
            patience: tempo([0.75, 0.15, -0.05]),
            settling_time: tempo([2.0, 0.8, 0.8]),
            shyness_of_long_balls: directness([0.7, 0.0, 0.0]),
            love_of_progress: directness([-0.035, 0.0, 0.1]),
            love_of_the_wings: width([-0.03, 0.0, 0.03]),
            caution: directness([1.4, 1.0, 0.6]),
            close_shots: shoot_on_sight([0.26, 0.78, 1.0]),
            long_shots: shoot_on_sight([0.02, 0.78, 3.8]),
        }
    }
}

/// Stretches the top of a slider out to 150, so that there is such a thing as too much.
fn overdone(level: u8) -> u8 {
    level.min(85) + level.saturating_sub(85) * 13 / 3
}
