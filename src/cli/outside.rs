//! Teams that are named `bot:COMMAND` or `fira:LIBRARY`. Nothing else starts a program.

use std::path::Path;

use super::{Common, Failure};
use crate::bots::Outside;
use crate::model::Team;

/// `None` for a team file or an id.
pub(super) fn find(named: &Path, common: &Common) -> Result<Option<Team>, Failure> {
    let label = named.to_string_lossy();
    let Some(outside) = Outside::parse(&label) else { return Ok(None) };
    let outside = outside.map_err(|unnamed| Failure::BadInput(unnamed.to_string()))?;
    if matches!(outside, Outside::Strategy { .. }) && !common.rules()?.sight.exact {
        return Err(Failure::BadInput(format!(
            "`{label}` drives robots that see the whole table: add --rules fira"
        )));
    }
    let host = std::env::current_exe()
        .map_err(|error| Failure::System("find Touchline's own binary".to_owned(), error))?;
    Ok(Some(outside.team(&label, host)))
}

/// For a command that changes a team's tactics or tables, which a program does not have.
pub(super) fn refuse(named: &Path, command: &str) -> Result<(), Failure> {
    let label = named.to_string_lossy();
    Outside::parse(&label).map_or(Ok(()), |_| {
        Err(Failure::BadInput(format!(
            "`{label}` is an outside program, which {command} takes only after --against"
        )))
    })
}
