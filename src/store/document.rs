//! JSON that says what it is and which version of it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Trouble;

/// A struct that is stored as a JSON object, with `format` and `version` beside its own fields.
pub trait Document: Serialize + DeserializeOwned {
    /// What kind of file it is, such as `settings`.
    const FORMAT: &str;
    /// Raise it when an older release would misread the file or drop part of it. Files of every
    /// lower version must still deserialise.
    const VERSION: u32;
    const MAX_BYTES: usize = 4 << 20;

    fn to_bytes(&self) -> Vec<u8> {
        #[derive(Serialize)]
        struct Labelled<'a, D> {
            format: String,
            version: u32,
            #[serde(flatten)]
            document: &'a D,
        }
        let labelled = Labelled { format: label::<Self>(), version: Self::VERSION, document: self };
        let mut bytes = serde_json::to_vec(&labelled).expect("a struct whose maps have text keys");
        bytes.push(b'\n');
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Trouble> {
        let (text, garbled) = crate::formats::decode_text(bytes);
        if garbled {
            return Err(Trouble::Damaged("it is not UTF-8 text".to_owned()));
        }
        let damaged = |error: serde_json::Error| {
            let cause = if error.is_eof() { "it is cut short".into() } else { error.to_string() };
            Trouble::Damaged(cause)
        };
        let labels: Value = serde_json::from_str(&text).map_err(damaged)?;
        if labels["format"] != label::<Self>() {
            return Err(Trouble::Foreign(Self::FORMAT));
        }
        match labels["version"].as_u64() {
            None | Some(0) => {
                Err(Trouble::Damaged("it has no version that is a whole number".to_owned()))
            }
            Some(found) if found > Self::VERSION.into() => {
                Err(Trouble::Newer { found, known: Self::VERSION })
            }
            // From the text again, so that a mistake has its line and column.
            Some(_) => serde_json::from_str(&text).map_err(damaged),
        }
    }
}

fn label<D: Document>() -> String {
    format!("touchline {}", D::FORMAT)
}
