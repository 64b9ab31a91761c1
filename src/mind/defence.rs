//! Without the ball: one player closes it down, and the others mark and cover.

use super::ground::{bearing, mix, ramp};
use super::learning::Trial;
use super::playbook::{Playbook, leaning};
use super::player::Player;
use super::reading::Reading;
use super::running::Journey;
use super::skill::{Skill, Stroke};
use super::{shape, threat};
use crate::model::{Attribute, Intent, ON_PITCH, Situation, Tactic, Vec2, greater, lesser, ticks};

/// A ball that he can reach within this many seconds of its owner is there to be won.
const LOOSE_BALL: f32 = 0.12;

pub fn close_down(me: &mut Player, book: &Playbook, reading: &Reading) -> Skill {
    let (ground, style, ball) = (&book.ground, &book.style, reading.focus);
    me.run = None;
    let (home, from_goal) = bearing(-ground.goal - ball);
    let danger = ramp(from_goal, 0.85 * ground.half.x, 0.45 * ground.half.x);
    let (my_time, (rival, his_time)) = (reading.race.mates[me.post], reading.race.first_rival());
    // Beyond the line at which the coach wants them met, he only shows them away from the middle.
    let engaged = ball.x < ground.half.x * (0.3 + 0.6 * style.pressing + 0.15 * style.line);

    let situation =
        if danger > 0.5 { Situation::ClosingDownNearGoal } else { Situation::ClosingDownUpfield };
    let skill = leaning(book.players[me.post].skills[Attribute::Tackling]);
    let appeals = [
        (Tactic::Tackle, 0.25 * style.pressing + 0.1 * skill + 0.3 * danger),
        (Tactic::Jockey, 0.0),
    ];
    let tactic = me.pick(book, reading, situation, &appeals);

    let within_lunge = me.body.at.distance(ball) < 4.5;
    if my_time < his_time + LOOSE_BALL || (engaged && tactic == Tactic::Tackle && within_lunge) {
        let clear_of_him = bearing(ball - me.rivals.at.get(rival)).0;
        let target = ground
            .inside(ball + bearing(clear_of_him * 0.6 - home + me.body.heading * 0.5).0 * 8.0);
        let stroke = Stroke::along_the_ground(Intent::Tackle, target, 0.6 * me.top_speed);
        return Skill::Play { stroke, meet: me.tick + ticks(lesser(my_time, 2.0)), trial: None };
    }
    let coming = reading.ball.velocity * if reading.is_settled() { 0.35 } else { 0.0 };
    let stand_off =
        if tactic == Tactic::Tackle { 1.5 } else { mix(3.2 - 0.8 * style.pressing, 2.0, danger) };
    // From further away he heads deeper, so as to arrive in front of the man and not beside him.
    let cut_off = lesser(0.25 * me.body.at.distance(ball), 0.3 * from_goal);
    let spot = ball + coming + home * lesser(greater(stand_off, cut_off), 0.6 * from_goal);
    if engaged {
        let effort = greater(0.88 + 0.12 * style.pressing, danger);
        Skill::Go(Journey::plan(me, ground.pitch.confine(spot, 0.6), effort, reading.ball.at, 0.6))
    } else {
        let usual = shape::defending(me.post, ball, book);
        Skill::Go(Journey::plan(
            me,
            ball + home * greater((usual - ball).dot(home), 6.0),
            0.65,
            reading.ball.at,
            1.5,
        ))
    }
}

pub fn mark(me: &mut Player, book: &Playbook, reading: &Reading) -> Skill {
    let (ground, style, ball) = (&book.ground, &book.style, reading.focus);
    me.run = None;
    let zone = shape::defending(me.post, ball, book);
    let near_goal = ball.x < -0.3 * ground.half.x;
    let situation = if near_goal { Situation::MarkingNearGoal } else { Situation::MarkingUpfield };
    let appeals = [
        (Tactic::MarkTight, if style.man_marking { 0.2 } else { 0.0 }),
        (Tactic::CutTheLane, 0.25 * style.pressing - 0.05),
        (Tactic::Cover, -0.25 * style.pressing - 0.05),
    ];
    let tactic = me.pick(book, reading, situation, &appeals);

    let spot = man_to_mark(me, book, reading).map_or(zone, |post| {
        let man = me.rivals.at.get(post) + me.rivals.velocity.get(post) * 0.4;
        let (home, to_ball) = (bearing(-ground.goal - man).0, bearing(ball - man).0);
        let beside_him = match tactic {
            Tactic::MarkTight => man + home * 1.8 + to_ball * 0.6,
            Tactic::CutTheLane => man + home * 0.8 + to_ball * 2.2,
            _ => man + home * 3.5 + to_ball * 1.5,
        };
        let danger = ramp(threat::of_loss(man, ground), 0.06, 0.16);
        let grip = if style.man_marking { 0.8 } else { 0.4 } + 0.2 * style.pressing;
        // He lets a man go who wanders far upfield of his zone.
        let leash = ramp(man.x - zone.x, 14.0 + 8.0 * style.pressing, 4.0 + 4.0 * style.pressing);
        zone.lerp(beside_him, mix(grip * leash, 0.95, danger))
    });
    let spot = shape::lawful(me.post, ground.inside(spot), book);
    let caught_upfield =
        ramp(me.body.at.x - spot.x, 1.0, 6.0) * ramp(me.body.at.x - ball.x, -10.0, 0.0);
    let effort = mix(
        0.62 + 0.15 * style.pressing,
        1.0,
        greater(caught_upfield, ramp(threat::of_loss(spot, ground), 0.08, 0.2)),
    );
    Skill::Go(Journey::plan(me, spot, effort, reading.ball.at, 1.2))
}

/// Shares the rivals out as he supposes his team-mates will: the most dangerous first, each to the
/// free marker who is best placed for him.
fn man_to_mark(me: &Player, book: &Playbook, reading: &Reading) -> Option<usize> {
    let ground = &book.ground;
    let mut from_goal = crate::model::by_post(me.rivals.distances(-ground.goal));
    from_goal[reading.race.first_rival().0] = f32::INFINITY;
    let mut busy = [false; ON_PITCH];
    busy[reading.chaser] = reading.chaser != me.post;
    for _ in 1..ON_PITCH {
        let (man, distance) = super::crowd::least_outfield(from_goal);
        if distance > 2.0 * ground.pitch.length {
            return None;
        }
        from_goal[man] = f32::INFINITY;
        let mut costs =
            crate::model::by_post(me.mates.distances(me.rivals.at.get(man) + Vec2::NEG_X * 2.0));
        for (post, cost) in costs.iter_mut().enumerate() {
            *cost += if busy[post] { f32::INFINITY } else { book.players[post].rank as f32 };
        }
        let (marker, _) = super::crowd::least_outfield(costs);
        if marker == me.post {
            return Some(man);
        }
        busy[marker] = true;
    }
    None
}

impl Player {
    /// The most appealing tactic once experience has had its say. It is put on trial.
    pub fn pick(
        &mut self,
        book: &Playbook,
        reading: &Reading,
        situation: Situation,
        appeals: &[(Tactic, f32)],
    ) -> Tactic {
        let fancy = |&(tactic, appeal): &(Tactic, f32)| {
            (appeal + self.learner.leaning(situation, tactic), tactic)
        };
        let (_, tactic) = appeals
            .iter()
            .map(fancy)
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .expect("a tactic");
        if self.learner.trial().is_none_or(|trial| trial.promise < 0.0) && !reading.ours {
            let promise = reading.outlook(self, book);
            self.learner.begin(
                Trial { situation, tactic, promise, stake: 0.1, since: self.tick },
                book.learning,
            );
        }
        self.tactic = Some(tactic);
        tactic
    }
}
