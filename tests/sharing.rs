//! Teams as links, and files that come from outside.

use touchline::formats::{self, BUNDLED, MAX_FILE_BYTES};
use touchline::store::Key;
use touchline::store::link::{self, BadLink};

const LIONS: &[u8] = include_bytes!("data/harbour-lions.yaml");

#[test]
fn a_link_carries_the_file_as_it_was_written() {
    for (_, text) in BUNDLED {
        let ending = link::write(text.as_bytes());
        assert!(ending.len() < 1800, "{}", ending.len());
        assert_eq!(link::read(&ending).unwrap(), text.as_bytes());
    }
}

#[test]
fn a_link_of_the_first_version_opens() {
    let file = link::read(include_str!("data/team-link-1.txt")).unwrap();
    assert_eq!(formats::read_team("link", &file).unwrap().name, "Harbour Lions");
}

#[test]
fn a_link_survives_the_mail() {
    let ending = link::write(LIONS);
    let (start, end) = ending.split_at(70);
    let mailed = format!("Try this: <https://example.org/touchline/{start}\r\n  {end}>.");
    assert_eq!(link::read(&mailed).unwrap(), LIONS);
}

#[test]
fn a_damaged_link_never_gives_another_team() {
    let ending = link::write(LIONS);
    for at in "#team=".len()..ending.len() {
        assert_eq!(link::read(&ending[..at]), Err(BadLink::Damaged), "cut at {at}");
        let mut changed = ending.clone();
        changed.replace_range(at..=at, if &ending[at..=at] == "A" { "B" } else { "A" });
        assert!(link::read(&changed).ok().is_none_or(|file| file == LIONS), "changed at {at}");
    }
    assert_eq!(link::read("https://example.org/"), Err(BadLink::NotOurs));
    assert_eq!(link::read("#team=2.AAAA"), Err(BadLink::Newer));
    assert_eq!(link::read(&link::write(&vec![b' '; MAX_FILE_BYTES + 1])), Err(BadLink::TooLarge));
}

#[test]
fn a_name_for_a_download_is_safe_anywhere() {
    assert_eq!(Key::for_user("../Harbour <Lions>", "yaml").file(), "harbour-lions.yaml");
    assert!(Key::for_user("CON", "yaml").file().starts_with("con_"));
    assert!(Key::for_user("???", "yaml").file().starts_with('_'));
}

#[cfg(feature = "window")]
#[test]
fn a_file_is_known_by_what_it_holds() {
    use touchline::app::intake::Arrival;
    use touchline::app::shelf::Shelf;

    let of = |bytes: &[u8]| Arrival::of("download (1).txt", bytes);
    let (replay, experience) =
        (include_bytes!("data/v1.replay"), include_bytes!("data/experience-1.json"));
    assert!(matches!(of(LIONS), Ok(Arrival::Team(_))));
    assert!(matches!(of(replay), Ok(Arrival::Match(Shelf::Replays, _))));
    let suspended = include_bytes!("data/v1.suspended");
    assert!(matches!(of(suspended), Ok(Arrival::Match(Shelf::Unfinished, _))));
    assert!(matches!(of(experience), Ok(Arrival::Experience)));
    let phrases = include_bytes!("data/commentary-el.yaml");
    assert!(matches!(Arrival::of("Commentary-el.yaml", phrases), Ok(Arrival::Phrases)));

    assert_eq!(of(b"").unwrap_err(), "download (1).txt is empty.");
    assert_eq!(of(&replay[..500]).unwrap_err(), "download (1).txt is cut short.");
    assert!(of(&experience[..200]).unwrap_err().contains("it is cut short"));
}

#[test]
fn text_is_read_by_its_byte_order_mark() {
    let cases: [(&[u8], &str, bool); 7] = [
        (b"a\xc3\xa9", "aé", false),
        (b"\xef\xbb\xbfa", "a", false),
        (b"a\xe9", "a\u{fffd}", true),
        (b"\xff\xfea\0\x3d\xd8\x00\xde", "a😀", false),
        (b"\xfe\xff\0a", "a", false),
        (b"\xff\xfea\0b", "a\u{fffd}", true),
        (b"\xff\xfe\x00\xdea\0", "\u{fffd}a", true),
    ];
    for (bytes, text, is_garbled) in cases {
        assert_eq!(formats::decode_text(bytes), (text.to_owned(), is_garbled), "{bytes:?}");
    }
}
