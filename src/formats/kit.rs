//! A team file's colours.

use std::ops::Range;

use serde_json::{Value, json};

use super::mistake::{Faults, Place, Reading, nearest};
use super::node::{Node, fold};
use crate::model::{Colour, Kit};

pub(super) fn read_kit(node: Node) -> Reading<Kit> {
    let mut fields = node.fields(&["shirt", "shorts"])?;
    let plain = Kit::default();
    Ok(Kit {
        shirt: fields.optional("shirt", read_colour).unwrap_or(plain.shirt),
        shorts: fields.optional("shorts", read_colour).unwrap_or(plain.shorts),
    })
}

pub(super) fn kit_json(kit: Kit) -> Value {
    json!({"shirt": hex(kit.shirt), "shorts": hex(kit.shorts)})
}

pub fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// From a CSS name, or from hex.
pub fn colour_named(text: &str) -> Option<Colour> {
    let named = csscolorparser::NAMED_COLORS.get(&fold(text)).copied();
    // Without its #, `255` is more likely a slip than a colour.
    named.or_else(|| from_hex(text.strip_prefix('#').or((text.len() == 6).then_some(text))?))
}

fn read_colour(node: Node) -> Reading<Colour> {
    let text = node.as_text().unwrap_or_default();
    colour_named(text).ok_or_else(|| {
        let names: Vec<&str> = csscolorparser::NAMED_COLORS.keys().copied().collect();
        let fix = match nearest(text, &names) {
            Some(name) => format!("did you mean `{name}`?"),
            None => "write a CSS name such as navy, or quoted hex such as \"#1a2b3c\"".to_owned(),
        };
        node.fault("not a colour", fix)
    })
}

fn from_hex(digits: &str) -> Option<Colour> {
    let digits: Vec<u8> =
        digits.chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    match digits[..] {
        [r, g, b] => Some([r * 17, g * 17, b * 17]),
        [r, rr, g, gg, b, bb] => Some([r * 16 + rr, g * 16 + gg, b * 16 + bb]),
        _ => None,
    }
}

/// To YAML, `shirt: #fff` is a key and a comment. By the time the parser stumbles over what is
/// left, if it does at all, it is lines further on, so this looks at the text itself.
pub(super) fn quote_swallowed_colours(text: &str, faults: &Faults) -> String {
    let mend = |(number, line): (usize, &str)| {
        let mut line = line.to_owned();
        // A line has room for a shirt and for shorts.
        for _ in 0..2 {
            let Some(colour) = swallowed_colour(&line) else { break };
            let quoted = format!("\"{}\"", &line[colour.clone()]);
            let cause = format!("the colour {} is read as a comment", &line[colour.clone()]);
            faults.note(Place::Line(number).fault(cause, format!("put it in quotes: {quoted}")));
            line.replace_range(colour, &quoted);
        }
        line
    };
    (1..).zip(text.lines()).map(mend).collect::<Vec<_>>().join("\n")
}

fn swallowed_colour(line: &str) -> Option<Range<usize>> {
    let mut comments = line.match_indices('#').map(|(hash, _)| line.split_at(hash));
    let (code, comment) =
        comments.find(|(code, _)| code.is_empty() || code.ends_with([' ', '\t']))?;
    let digits = comment[1..].split(|c: char| !c.is_alphanumeric()).next()?;
    let key = code.trim_end().to_lowercase();
    let wants_colour = ["kit:", "shirt:", "shorts:"].iter().any(|ending| key.ends_with(ending));
    let is_in_quotes = code.replace("\\\\", "").replace("\\\"", "").matches('"').count() % 2 == 1;
    (wants_colour && !is_in_quotes && from_hex(digits).is_some())
        .then(|| code.len()..code.len() + 1 + digits.len())
}
