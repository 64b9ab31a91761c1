//! What the assistant would say to a human coach. Saying it changes nothing in the match.

use super::{Assistant, CHASING, SHUTTING_DOWN, is_late, shifted};
use crate::engine::Match;
use crate::model::{KEEPER, Order, PlayerId, Side, Slider, Standing, USUAL_LEVEL, seconds, ticks};
use crate::report::{Report, Statistics};

/// Energy and ratings under these are worth a word.
const TIRED: f32 = 0.7;
const POOR_RATING: f32 = 5.6;
/// He draws nothing from the figures before this much play.
const FIRST_IMPRESSION: u32 = ticks(90.0);
/// Each side usually has one in about this many seconds.
const SECONDS_A_SHOT: f32 = 35.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// It stays the same for as long as the advice does.
    pub headline: String,
    /// What he has seen.
    pub reason: String,
    /// The laws allow each of them now.
    pub orders: Vec<Order>,
}

/// The most pressing first. He takes the substitutions that are `queued` as made.
pub fn advise(game: &Match, statistics: &Statistics, side: Side, queued: &[Order]) -> Vec<Advice> {
    let (report, mut planned) = (statistics.report(game), queued.to_vec());
    let mut advice = Vec::from_iter(on_the_score(game, side));
    while let Some(order @ Order::Substitute { off, on }) =
        Assistant::new(side).substitution(game, statistics, &planned, &[])
    {
        planned.push(order);
        advice.push(on_a_player(game, statistics, PlayerId { side, slot: off }, on));
    }
    if game.state().clock >= FIRST_IMPRESSION && !is_late(game) {
        advice.extend(on_the_play(game, &report, side));
    }
    advice.retain(|advice| advice.orders.iter().all(|&order| game.check(side, order).is_ok()));
    advice
}

fn on_a_player(game: &Match, statistics: &Statistics, off: PlayerId, on: usize) -> Advice {
    let squad = game.squad(off.side);
    let [leaving, coming] = [off.slot, on].map(|slot| &squad.team.players[slot].name);
    let reason = match (squad.members[off.slot].energy, statistics.rating(off)) {
        (energy @ ..TIRED, _) => format!("{leaving} is down to {:.0}% energy.", energy * 100.0),
        (_, rating @ ..POOR_RATING) => format!("{leaving} is rated only {rating:.1}."),
        _ => format!("{coming} would give more in that role now."),
    };
    let orders = vec![Order::Substitute { off: off.slot, on }];
    Advice { headline: format!("{coming} for {leaving}"), reason, orders }
}

fn on_the_score(game: &Match, side: Side) -> Option<Advice> {
    let (headline, standing, shifts): (_, _, &[_]) = match game.state().standing(side) {
        _ if !is_late(game) => return None,
        Standing::Level => return None,
        Standing::Behind => ("Chase the game", "behind", &CHASING),
        Standing::Ahead => ("Protect the lead", "ahead", &SHUTTING_DOWN),
    };
    let left = 2.0 * game.rules().laws.half - seconds(game.state().clock);
    let minutes = (left / 60.0).ceil();
    let time = if minutes > 1.0 { format!("{minutes} minutes") } else { "a minute".to_owned() };
    let reason = format!("We are {standing} with no more than {time} left.");
    about_sliders(game, side, headline, reason, shifts)
}

/// Rules of thumb, each set off by something that the figures show.
fn on_the_play(game: &Match, report: &Report, side: Side) -> impl Iterator<Item = Advice> {
    let (squad, ours, theirs) = (game.squad(side), report.side(side), report.side(side.other()));
    let outfield = &squad.line_up[KEEPER + 1..];
    let energy = outfield.iter().map(|&slot| squad.members[slot].energy).sum::<f32>()
        / outfield.len() as f32;
    let usual_shots = seconds(game.state().clock) / SECONDS_A_SHOT;
    let rules_of_thumb = [
        (
            energy < TIRED - 0.1 && squad.tactics[Slider::Pressing] > USUAL_LEVEL,
            "Ease the press",
            format!("Our outfield players are down to {:.0}% energy.", energy * 100.0),
            (Slider::Pressing, -20),
        ),
        (
            theirs.expected_goals > ours.expected_goals + 1.5
                && squad.tactics[Slider::Line] > USUAL_LEVEL,
            "Drop the line",
            format!(
                "Their chances are worth {:.1} goals, and ours {:.1}.",
                theirs.expected_goals, ours.expected_goals
            ),
            (Slider::Line, -20),
        ),
        (
            theirs.style.defensive_line > game.rules().pitch.length * 0.3,
            "Play over their line",
            format!("Their last defender stands {:.0} m from goal.", theirs.style.defensive_line),
            (Slider::Directness, 20),
        ),
        (
            ours.possession > 0.5 && (ours.shots as f32) < usual_shots * 0.5,
            "Shoot sooner",
            format!("We have {:.0}% of the ball, and few shots.", ours.possession * 100.0),
            (Slider::ShootOnSight, 20),
        ),
    ];
    rules_of_thumb.into_iter().filter(|rule| rule.0).filter_map(
        move |(_, headline, reason, shift)| about_sliders(game, side, headline, reason, &[shift]),
    )
}

/// Shifts count from the levels at kick-off, so that advice which was taken is not given again.
fn about_sliders(
    game: &Match,
    side: Side,
    headline: &str,
    reason: String,
    shifts: &[(Slider, i16)],
) -> Option<Advice> {
    let squad = game.squad(side);
    let still_to_do = |&(slider, shift): &(Slider, i16)| {
        let level = shifted(squad.team.tactics[slider], shift);
        let way_to_go = i16::from(level) - i16::from(squad.tactics[slider]);
        (way_to_go * shift > 0).then_some(Order::Slider { slider, level })
    };
    let orders: Vec<_> = shifts.iter().filter_map(still_to_do).collect();
    (!orders.is_empty()).then(|| Advice { headline: headline.to_owned(), reason, orders })
}
