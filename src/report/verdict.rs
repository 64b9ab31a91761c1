//! A few plain sentences on what won or lost a match. Each quotes the figures that it rests on.

use super::{Analysis, Origin, Outcome, PlayerReport, Report, SideReport};
use crate::model::{PerSide, Side, clock_text};

const MOST_REASONS: usize = 3;
/// In expected goals: a smaller gap between the sides is called even.
const BETTER_CHANCES: f32 = 0.6;
/// Goals more, or fewer, than expected, from which finishing is worth a word.
const FINISHING: f32 = 1.2;

/// A sentence, and about how many goals it explains.
type Reason = (f32, String);

/// The result, who had the chances, and then the weightiest of the other reasons.
pub fn verdict(report: &Report, analysis: &Analysis, is_over: bool) -> Vec<String> {
    let mut reasons: Vec<Reason> = Vec::new();
    for side in Side::BOTH {
        let (us, them) = (report.side(side), report.side(side.other()));
        let sloppy = passing(us, them).filter(|_| report.winner != Some(side));
        let found = [finishing(us, them), keeping(us), star(us), sloppy, own_goals(us)];
        // What went right for the losers explains less than the same would for the winners.
        let share = if report.winner == Some(side.other()) { 0.8 } else { 1.0 };
        let found = found.into_iter().chain([source(analysis, side, us)]).flatten();
        reasons.extend(found.map(|(weight, words)| (weight * share, words)));
    }
    reasons.sort_by(|a, b| b.0.total_cmp(&a.0));
    let reasons = reasons.into_iter().take(MOST_REASONS).map(|(_, words)| words);
    [result(report, is_over), chances(report)].into_iter().chain(reasons).collect()
}

fn result(report: &Report, is_over: bool) -> String {
    let Some(winner) = report.winner else {
        let score = format!("{0}–{0}", report.home.goals);
        return match last_goal(report) {
            Some(goal) => format!("{goal} made it {score}."),
            None if is_over => "Neither side could score.".to_owned(),
            None => "Neither side has scored yet.".to_owned(),
        };
    };
    let (us, them) = (report.side(winner), report.side(winner.other()));
    let (name, score) = (&us.name, format!("{}–{}", us.goals, them.goals));
    let lead = if is_over { "won" } else { "lead" };
    if report.forfeit.is_some() {
        return format!("{name} won by forfeit.");
    }
    if report.ended_early {
        return format!("{name} were ahead when the match was stopped.");
    }
    if let Some(kicks) = report.shoot_out {
        let kicks = format!("{}–{}", kicks[winner], kicks[winner.other()]);
        return format!("{name} {lead} {kicks} on penalties after a {score} draw.");
    }
    let decider = last_goal(report).filter(|_| {
        is_over
            && us.goals == them.goals + 1
            && report.goals.last().is_some_and(|goal| goal.side == winner)
    });
    let comeback = match worst_deficit(report, winner) {
        0 => String::new(),
        1 => " from a goal down".to_owned(),
        goals => format!(" from {goals} goals down"),
    };
    let settled = decider.map_or(String::new(), |goal| format!(" {goal} settled it."));
    format!("{name} {lead} {score}{comeback}.{settled}")
}

fn last_goal(report: &Report) -> Option<String> {
    let goal = report.goals.last()?;
    let kind = if goal.own_goal { "An own goal" } else { "A goal" };
    Some(format!("{kind} by {} at {}", goal.scorer, clock_text(goal.clock)))
}

fn worst_deficit(report: &Report, side: Side) -> u32 {
    let deficits = report.goals.iter().scan(PerSide::<u32>::default(), |score, goal| {
        score[goal.side] += 1;
        Some(score[side.other()].saturating_sub(score[side]))
    });
    deficits.max().unwrap_or(0)
}

fn chances(report: &Report) -> String {
    let side = if report.home.expected_goals >= report.away.expected_goals {
        Side::Home
    } else {
        Side::Away
    };
    let (us, them) = (report.side(side), report.side(side.other()));
    let (ours, theirs) = (us.expected_goals, them.expected_goals);
    if us.shots + them.shots == 0 {
        "Nobody had a shot.".to_owned()
    } else if ours - theirs < BETTER_CHANCES {
        format!(
            "There was little between the chances: {ours:.1} expected goals for {} and {theirs:.1} for {}.",
            us.name, them.name
        )
    } else {
        let yet = if report.winner == Some(side.other()) { "Yet " } else { "" };
        let shots = count(us.shots, "shot");
        format!(
            "{yet}{} made the better chances: {shots} worth {ours:.1} expected goals, against {} worth {theirs:.1}.",
            us.name, them.shots
        )
    }
}

fn finishing(us: &SideReport, them: &SideReport) -> Option<Reason> {
    let scored = us.goals.saturating_sub(them.own_goals);
    let (luck, worth) = (scored as f32 - us.expected_goals, us.expected_goals);
    let how = if luck > 0.0 { "were clinical" } else { "were wasteful" };
    let words =
        format!("{} {how}, with {} from chances worth {worth:.1}.", us.name, count(scored, "goal"));
    (luck.abs() >= FINISHING).then_some((luck.abs(), words))
}

fn keeping(us: &SideReport) -> Option<Reason> {
    let PlayerReport { name, saves, conceded, .. } =
        us.players.iter().max_by_key(|player| player.saves)?;
    let beaten = if *conceded == 0 {
        "was not beaten".to_owned()
    } else {
        format!("let in {}", count(*conceded, "goal"))
    };
    let words = format!("{name} stood firm for {}: he made {saves} saves and {beaten}.", us.name);
    (*saves >= 4 && *conceded <= 2 && *saves >= 3 * conceded)
        .then_some((*saves as f32 * 0.3 - *conceded as f32 * 0.5, words))
}

fn star(us: &SideReport) -> Option<Reason> {
    let best =
        us.players.iter().max_by_key(|player| (player.goals + player.assists, player.goals))?;
    let deeds = match (best.goals, best.assists) {
        (goals, 0) => format!("scored {}", count(goals, "goal")),
        (0, assists) => format!("set up {}", count(assists, "goal")),
        (goals, assists) => format!("scored {} and set up {assists} more", count(goals, "goal")),
    };
    let hand = best.goals + best.assists;
    (hand >= 2).then(|| (hand as f32 * 0.55, format!("{} {deeds} for {}.", best.name, us.name)))
}

fn passing(us: &SideReport, them: &SideReport) -> Option<Reason> {
    let [ours, theirs] = [us, them].map(SideReport::pass_accuracy);
    let words = format!(
        "{} gave the ball away: {:.0}% of their passes arrived, against {:.0}%.",
        us.name,
        ours * 100.0,
        theirs * 100.0
    );
    (us.passes.min(them.passes) >= 15 && theirs - ours >= 0.1)
        .then_some(((theirs - ours) * 7.0, words))
}

fn own_goals(us: &SideReport) -> Option<Reason> {
    let words = format!("{} put {} into their own net.", us.name, count(us.own_goals, "goal"));
    (us.own_goals > 0).then_some((us.own_goals as f32 * 0.9, words))
}

/// The way in which a side got two or more of its goals.
fn source(analysis: &Analysis, side: Side, us: &SideReport) -> Option<Reason> {
    let goals = |origin| {
        analysis
            .shots_of(side)
            .filter(|shot| shot.outcome == Outcome::Goal && shot.origin == origin)
            .count()
    };
    let ways = [
        (Origin::SetPiece, "Set pieces", "of a free kick or a penalty"),
        (Origin::Counter, "The counter-attack", "of winning the ball in their own half"),
        (Origin::Press, "Pressing", "of winning the ball in the other half"),
    ];
    let (origin, way, when) = ways.into_iter().max_by_key(|way| goals(way.0))?;
    let goals = goals(origin);
    let words =
        format!("{way} paid for {}: {goals} goals came within six seconds {when}.", us.name);
    (goals >= 2).then_some((goals as f32 * 0.7, words))
}

/// As in "no goals", "1 goal" and "2 goals".
pub fn count(number: u32, thing: &str) -> String {
    match number {
        0 => format!("no {thing}s"),
        1 => format!("1 {thing}"),
        _ => format!("{number} {thing}s"),
    }
}
