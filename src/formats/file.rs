//! What reading any file has in common: its bytes, and the lines of its mistakes.

use serde::de::IgnoredAny;

use super::mistake::{
    Fault, Faults, Line, MAX_MISTAKES, Mistake, Mistakes, Place, Reading, is_unprintable,
};
use super::node::Node;
use super::{MAX_FILE_BYTES, yaml};

/// Hands a file's tree to `interpret`, and fails if any fault is noted on the way.
pub(super) fn read<T>(
    file: &str,
    bytes: &[u8],
    interpret: impl FnOnce(Node) -> Reading<T>,
) -> Result<T, Mistakes> {
    read_mended(file, bytes, |text, _| text.to_owned(), interpret)
}

/// `mend` notes faults that would stop the parser, and patches them within their lines.
pub(super) fn read_mended<T>(
    file: &str,
    bytes: &[u8],
    mend: impl FnOnce(&str, &Faults) -> String,
    interpret: impl FnOnce(Node) -> Reading<T>,
) -> Result<T, Mistakes> {
    if bytes.len() > MAX_FILE_BYTES {
        let cause = format!("the file is too large: the limit is {} KB", MAX_FILE_BYTES / 1024);
        return Err(Mistakes::of_file(file, cause, "check that this is the file you meant"));
    }
    let faults = Faults::default();
    let text = decode(bytes, &faults);
    if faults.count() > 0 {
        return Err(locate(file, faults.take(), &text, &text));
    }
    let mended = mend(&text, &faults);
    match faults.pass(yaml::parse(&mended, &faults).and_then(interpret)) {
        Some(value) if faults.count() == 0 => Ok(value),
        _ => Err(locate(file, faults.take(), &text, &mended)),
    }
}

pub(super) fn decode(bytes: &[u8], faults: &Faults) -> String {
    let (text, garbled) = super::decode_text(bytes);
    // Text pasted from a web page is spaced with no-break spaces.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    for (number, line) in (1..).zip(&lines) {
        let here = Place::Line(number);
        if garbled && line.contains(char::REPLACEMENT_CHARACTER) || line.contains('\0') {
            faults.note(here.fault("this is not UTF-8 text", "save the file as UTF-8"));
            break;
        }
        if line.trim_start().starts_with("//") {
            faults
                .note(here.fault("`//` does not start a comment", "start it with #, or delete it"));
        }
        if let Some(odd) = line.chars().find(|&c| c != '\t' && is_unprintable(c)) {
            faults.note(here.fault(format!("there is a control character, {odd}"), "delete it"));
        }
    }
    let text = lines.join("\n");
    if serde_json::from_str::<IgnoredAny>(&text).is_ok() { join_surrogates(&text) } else { text }
}

/// JSON may spell an emoji as two `\u` escapes, which is the one thing in it that is not YAML.
fn join_surrogates(json: &str) -> String {
    const PAIR: usize = r"\ud83e\udd81".len();
    let (mut joined, mut rest) = (String::new(), json);
    while let Some(at) = rest.find('\\') {
        let pair = rest.get(at..at + PAIR);
        let whole = pair.and_then(|pair| serde_json::from_str::<char>(&format!("\"{pair}\"")).ok());
        let (kept, taken) = if whole.is_some() { (at, at + PAIR) } else { (at + 2, at + 2) };
        joined.extend(rest[..kept].chars().chain(whole));
        rest = &rest[taken..];
    }
    joined + rest
}

fn locate(file: &str, mut faults: Vec<Fault>, shown: &str, parsed: &str) -> Mistakes {
    faults.sort_by_key(|fault| fault.place);
    let has_more = faults.len() > MAX_MISTAKES;
    let mistake = |Fault { place, cause, fix }| {
        let position = match place {
            Place::File => None,
            Place::Line(line) => Some((line, 0)),
            Place::Node(number) => yaml::position_of_node(parsed, number),
        };
        Mistake { line: position.map(|(line, column)| Line::of(shown, line, column)), cause, fix }
    };
    let mut found: Vec<Mistake> = faults.into_iter().take(MAX_MISTAKES).map(mistake).collect();
    found.sort_by_key(|mistake| mistake.line.as_ref().map(|line| line.number));
    Mistakes { file: file.to_owned(), found, has_more }
}
