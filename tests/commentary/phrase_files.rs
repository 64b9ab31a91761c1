//! Users' own phrases.

use strum::VariantArray;
use touchline::commentary::{BUILT_IN_PHRASES, Commentator, Phrasebook, Topic};
use touchline::model::{EventKind, Order, Role, Side};
use touchline::store::{Key, Store};

use crate::{hear, reds_and_blues};

fn read(text: &str) -> Phrasebook {
    Phrasebook::read("mine.yaml", text.as_bytes()).unwrap()
}

#[test]
fn every_topic_has_a_choice_of_built_in_phrases() {
    let (built_in, copy) = (Phrasebook::default(), read(BUILT_IN_PHRASES));
    assert_eq!(copy.untranslated(), []);
    for &topic in Topic::VARIANTS {
        assert!(built_in.phrases(topic).len() >= 2, "{topic}");
        assert_eq!(copy.phrases(topic), built_in.phrases(topic));
    }
}

#[test]
fn a_file_adds_to_the_built_in_phrases() {
    let extended = read("pass:\n  - '{player} {tickles|nudges} it to {other}.'\nlob: Up it goes.");
    let count = |book: &Phrasebook| {
        [Topic::Pass, Topic::Lob, Topic::Shot].map(|topic| book.phrases(topic).len())
    };
    let [passes, lobs, shots] = count(&Phrasebook::default());
    assert_eq!(count(&extended), [passes + 1, lobs + 1, shots]);
    assert_eq!(extended.untranslated(), []);
}

#[test]
fn a_translation_is_spoken_however_it_was_saved() {
    let clean = include_str!("../data/commentary-el.yaml");
    let utf_16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sloppy =
        clean.replace('\n', "\r\n").replace("new_role", "New Role").replace("{role}", "{ Role }");
    for bytes in [clean.as_bytes().to_vec(), utf_16, sloppy.into_bytes()] {
        let store = Store::in_memory();
        store.write(&Key::new("", "commentary", "yaml"), &bytes).unwrap();
        let phrasebook = store.phrasebook().unwrap();
        assert!(phrasebook.untranslated().contains(&Topic::Pass));
        let mut commentator = Commentator::new(&reds_and_blues(), phrasebook);
        let order = Order::Role { slot: 2, role: Role::Forward };
        let lines = hear(&mut commentator, 3660, &[EventKind::Order { side: Side::Away, order }]);
        assert_eq!(lines[0].text, "01:01, Blues: ο Blues 3 παίζει επιθετικός.");
    }
}

#[test]
fn a_mistake_gets_its_line_cause_and_fix() {
    let cases = [
        ("pass: [a]\nequalizer: [b]", 2, "did you mean `equaliser`?"),
        ("pass:\n  - a\n  - '{playr} passes'", 3, "did you mean `player`?"),
        ("draw:\n  - '{leaders} lead'", 2, "the blank `leaders`, which its topic lacks"),
        ("pass:\n  - '{player passes'", 2, "braces do not pair up"),
        ("pass:\n  - 'player} passes'", 2, "braces do not pair up"),
        ("pass:\n  - '{to {other}|on}'", 2, "braces do not pair up"),
        ("pass:\n  - {player} passes", 2, "quote text"),
        ("pass:\n  - Look: a pass", 2, "double quotes"),
        ("pass:\n  - \"\\e[2J\"", 2, "control character"),
        ("pass:\nlob: [a]", 1, "should be a list"),
        ("pass: [a]\npass: [b]", 2, "repeated"),
        ("words:\n  foward: x", 2, "did you mean `forward`?"),
        ("replace: maybe", 1, "`true` or `false`"),
    ];
    for (text, line, expected) in cases {
        let said = Phrasebook::read("mine.yaml", text.as_bytes()).unwrap_err().to_string();
        let is_helpful =
            said.starts_with(&format!("mine.yaml:{line}: ")) && said.contains(expected);
        assert!(is_helpful && !said.contains('\u{1b}'), "{text}\n{said}");
    }
}
