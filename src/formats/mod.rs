//! Team files and rulesets: text in, the model's types out.

use crate::model::Rules;

/// The default ruleset.
pub fn arena() -> Rules {
    serde_yaml::from_str(include_str!("../../assets/rules/arena.yaml")).expect("a valid ruleset")
}
