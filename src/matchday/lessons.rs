//! Reading the experience in a suspended match, which an earlier release may have written.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::model::{Career, Experience, PerSide, Record, Situation, Tactic};

/// No career comes near it.
const MOST_TRIES: f32 = 1e9;

/// Leaves out the situations and tactics that players no longer have.
pub fn read<'de, D: Deserializer<'de>>(source: D) -> Result<PerSide<Experience>, D::Error> {
    let mut sides = <[Value; 2]>::deserialize(source)?;
    let careers = sides.iter_mut().filter_map(|side| side.get_mut("players")?.as_object_mut());
    for career in careers.flat_map(|careers| careers.values_mut()) {
        let Some(Value::Object(table)) = career.get_mut("table") else { continue };
        table.retain(|name, _| is_known::<Situation>(name));
        for row in table.values_mut().filter_map(Value::as_object_mut) {
            row.retain(|name, _| is_known::<Tactic>(name));
        }
    }
    let sides = PerSide::<Experience>::deserialize(Value::from(sides)).map_err(D::Error::custom)?;
    let records = sides.iter().flat_map(|side| side.players.values()).flat_map(Career::records);
    if records.map(|(_, _, record)| record).all(is_possible) {
        Ok(sides)
    } else {
        Err(D::Error::custom("a player's table has an impossible figure"))
    }
}

fn is_known<T: DeserializeOwned>(name: &str) -> bool {
    T::deserialize(Value::from(name)).is_ok()
}

fn is_possible(record: Record) -> bool {
    let sizes =
        [record.successes, record.failures, record.merit.abs(), record.scatter, record.slant.abs()];
    sizes.iter().all(|size| (0.0..MOST_TRIES).contains(size))
}
