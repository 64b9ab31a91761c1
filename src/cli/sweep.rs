//! `touchline compare --sweep`.

use std::io::{self, Write};

use super::{Failure, text};
use crate::formats::{self, nearest};
use crate::model::Team;
use crate::tuning::{Comparison, Estimate, Setting, Setup, Verdict};

/// Characters across the plot.
const WIDTH: usize = 31;

/// The team as it is, and then with each other value of a setting, with a name for each.
pub(super) fn versions(
    team: &Team,
    key: &str,
    values: &[String],
) -> Result<(Vec<String>, Vec<Team>), Failure> {
    let setup = Setup::of(team);
    let own = find_setting(setup, key)?;
    let mut settings = vec![own];
    let wanted = match values {
        [] => own.sweep(team),
        _ => values.iter().map(|value| with_value(own, value, team)).collect::<Result<_, _>>()?,
    };
    for setting in wanted {
        if !settings.contains(&setting) {
            settings.push(setting);
        }
    }
    let name = |setting: Setting| format!("{} {}", setting.key(), setting.value(team));
    if settings.len() == 1 {
        return Err(Failure::BadInput(format!("the team has {} already: give others", name(own))));
    }
    Ok(settings.into_iter().map(|at| (name(at), setup.with(at).given_to(team))).unzip())
}

fn find_setting(setup: Setup, key: &str) -> Result<Setting, Failure> {
    let known = || setup.tactical_settings();
    known().find(|setting| formats::fold(&setting.key()) == formats::fold(key)).ok_or_else(|| {
        let keys: Vec<String> = known().map(Setting::key).collect();
        let fix = match nearest(key, &keys) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use one of {}", keys.join(", ")),
        };
        Failure::BadInput(format!("`{key}` cannot be swept: {fix}"))
    })
}

fn with_value(own: Setting, value: &str, team: &Team) -> Result<Setting, Failure> {
    let (all, wanted) = match own {
        Setting::Slider(slider, _) => {
            let all = crate::model::LEVELS.map(|level| Setting::Slider(slider, level));
            (all.collect(), "a whole number from 1 to 100".to_owned())
        }
        _ => {
            let all = own.alternatives(team);
            let names: Vec<String> = all.iter().map(|setting| setting.value(team)).collect();
            (all, format!("one of {}", names.join(", ")))
        }
    };
    let found = all.into_iter().find(|at| at.value(team).eq_ignore_ascii_case(value.trim()));
    found.ok_or_else(|| Failure::BadInput(format!("`{value}` is no {}: give {wanted}", own.key())))
}

pub(super) fn print(
    comparison: &Comparison,
    names: &[String],
    out: &mut dyn Write,
) -> io::Result<()> {
    let share = |version: usize| comparison.record(version).win_share();
    let mut versions: Vec<usize> = (0..names.len()).collect();
    // A slider's levels then run from low to high.
    versions.sort_by_key(|&version| (names[version].len(), &names[version]));
    let [least, most] = comparison.range_of_shares();

    let [left, right] = [least, most].map(|end| format!("{:.0}%", 100.0 * end));
    let axis = format!("{left}{right:>0$}", WIDTH - left.len());
    let mut rows = vec![["", "Win share", &axis, "Points", ""].map(String::from)];
    for &version in &versions {
        let difference = comparison.difference(version);
        let (points, verdict) =
            match (format!("{:+.1}", 100.0 * difference.value), difference.verdict()) {
                _ if version == 0 => (String::new(), "as it is"),
                (points, Verdict::Better) => (points, "better"),
                (points, Verdict::Worse) => (points, "worse"),
                (points, Verdict::NoClearDifference) => (points, "no clear difference"),
            };
        let percent = format!("{:.1}%", 100.0 * share(version).value);
        let bar = bar(share(version), least, most);
        rows.push([names[version].clone(), percent, bar, points, verdict.to_owned()]);
    }
    text::table(out, "<><><", &rows)?;
    writeln!(out, "\nEach line is a 95% interval, and each verdict is against the team as it is.")
}

fn bar(Estimate { value, interval: [low, high] }: Estimate, least: f64, most: f64) -> String {
    let column =
        |share: f64| ((share - least) / (most - least) * (WIDTH - 1) as f64).round() as usize;
    let mut cells = [' '; WIDTH];
    cells[column(low)..=column(high)].fill('─');
    (cells[column(low)], cells[column(high)]) = ('├', '┤');
    cells[column(value)] = '●';
    String::from_iter(cells)
}
