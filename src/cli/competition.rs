//! What `league` and `cup` have in common: their entry, their results and their scorers.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::teams::{find_all, labels};
use super::{Common, Failure, batch, tell, text};
use crate::competition::{Competition, Field, Ledger, Played, Scorer, attribute_points};
use crate::formats::printable;
use crate::jobs::{Entrant, Format, Progress};
use crate::model::Side::{Away, Home};
use crate::store::Catalogue;

const MAX_TEAMS: usize = 256;
const SCORERS_SHOWN: usize = 5;

#[derive(clap::Args)]
pub(super) struct Entry {
    /// Team files, or ids from `touchline teams` [default: the bundled clubs]
    #[arg(value_name = "TEAM")]
    teams: Vec<PathBuf>,
    /// Play a leg at each end, to a three-goal lead or 2 minutes, then penalties if level
    #[arg(long)]
    short: bool,
    /// Refuse a team whose best five players have more attribute points; a plain team has 2750
    #[arg(long, value_name = "POINTS")]
    cap: Option<u32>,
}

/// A competition's field, with a name for each team that no other has.
pub(super) struct Board {
    pub field: Field,
    pub names: Vec<String>,
}

impl Entry {
    pub fn board(&self, common: &Common) -> Result<Board, Failure> {
        if self.teams.len() == 1 || self.teams.len() > MAX_TEAMS {
            return Err(Failure::BadInput(format!("name from 2 to {MAX_TEAMS} teams")));
        }
        let teams = find_all(&self.teams, &Catalogue::scan(), common)?;
        let names = labels(&teams, &self.teams);
        if let Some(cap) = self.cap {
            let points = names.iter().zip(teams.iter().map(attribute_points));
            let over = points.filter(|&(_, points)| points > cap);
            let over: Vec<_> = over.map(|(name, points)| format!("{name} has {points}")).collect();
            if !over.is_empty() {
                return Err(Failure::BadInput(format!(
                    "the cap is {cap} attribute points for a team's best five players, but {}",
                    over.join(", ")
                )));
            }
        }
        let field = Field {
            rules: common.rules()?,
            format: if self.short { Format::Short } else { common.format() },
            entrants: teams.into_iter().map(Entrant::fresh).collect(),
            seed: common.seed.unwrap_or(1),
        };
        Ok(Board { field, names })
    }
}

impl Board {
    /// Prints each result as it comes, unless JSON is wanted.
    pub fn play(
        &self,
        competition: &mut impl Competition,
        common: &Common,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let widest = self.names.iter().map(|name| name.width()).max().unwrap_or_default();
        batch::run_job(competition, common.threads(), |competition| {
            if common.json { Ok(()) } else { self.print_latest(competition.ledger(), widest, out) }
        })?;
        if !competition.is_over() {
            let Progress { played, most } = competition.progress();
            tell(format_args!("Stopped after {played} of {most} matches."));
        }
        Ok(())
    }

    fn print_latest(&self, ledger: &Ledger, widest: usize, out: &mut dyn Write) -> io::Result<()> {
        let Some((played, earlier)) = ledger.results.split_last() else { return Ok(()) };
        if earlier.last().is_none_or(|last| last.stage != played.stage) {
            writeln!(out, "{}", played.stage)?;
        }
        let Played { teams, goals, shoot_out, .. } = *played;
        let (home, away) = (&self.names[teams[Home]], &self.names[teams[Away]]);
        let padding = " ".repeat(widest - home.width());
        write!(out, "  {padding}{home} {:>2}-{:<2} {away}", goals[Home], goals[Away])?;
        if played.forfeit.is_some() {
            write!(out, ", by forfeit")?;
        } else if let Some(kicks) = shoot_out {
            write!(out, ", {}-{} on penalties", kicks[Home], kicks[Away])?;
        }
        writeln!(out)?;
        out.flush()
    }

    pub fn print_scorers(&self, ledger: &Ledger, out: &mut dyn Write) -> io::Result<()> {
        let row = |scorer: Scorer| {
            [self.name_of(scorer), &self.names[scorer.team], &scorer.goals.to_string()]
                .map(printable)
        };
        let mut rows = vec![["Top scorers", "", "Goals"].map(String::from)];
        rows.extend(ledger.scorers().into_iter().take(SCORERS_SHOWN).map(row));
        writeln!(out)?;
        text::table(out, "<<>", &rows)
    }

    /// `own` holds the keys that only this kind of competition has.
    pub fn print_json(
        &self,
        competition: &impl Competition,
        mut own: Value,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let result = |played: &Played| {
            let side =
                |side| json!({"name": self.names[played.teams[side]], "goals": played.goals[side]});
            json!({
                "stage": played.stage.to_string(), "seed": played.seed, "home": side(Home),
                "away": side(Away), "shoot_out": played.shoot_out, "winner": played.winner,
                "forfeit": played.forfeit,
            })
        };
        let scorer = |scorer: Scorer| {
            let team = &self.names[scorer.team];
            json!({"name": self.name_of(scorer), "team": team, "goals": scorer.goals})
        };
        let ledger = competition.ledger();
        own["seed"] = json!(self.field.seed);
        own["rules"] = json!(self.field.rules.name);
        own["matches"] = json!(ledger.results.len());
        own["stopped"] = json!(!competition.is_over());
        own["scorers"] = ledger.scorers().into_iter().map(scorer).collect();
        own["results"] = ledger.results.iter().map(result).collect();
        writeln!(out, "{own}")
    }

    fn name_of(&self, scorer: Scorer) -> &str {
        &self.field.entrants[scorer.team].team.players[scorer.slot].name
    }
}
