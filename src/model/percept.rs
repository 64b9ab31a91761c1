//! What a player senses.
