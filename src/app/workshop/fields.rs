//! Text fields for values that not all text is.

use std::collections::BTreeMap;

use crate::app::egui::Ui;
use crate::app::theme::GOLD;
use crate::app::{host, widgets};
use crate::formats;
use crate::model::Team;

/// What has been typed, which may be on its way to a value.
#[derive(Default)]
pub struct Fields {
    /// By name: the value that it last stood for, and its text.
    texts: BTreeMap<&'static str, (String, String)>,
    /// The one that gave a new value in this frame.
    pub typed: Option<&'static str>,
}

impl Fields {
    /// `read` gives the value that a text means, or why it means none. Returns a new value.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &'static str,
        value: &str,
        read: impl Fn(&str) -> Result<String, String>,
    ) -> Option<String> {
        let (meant, text) = self.texts.entry(name).or_default();
        if meant != value {
            (*meant, *text) = (value.to_owned(), value.to_owned());
        }
        let place = widgets::target_row(ui);
        host::text_field(ui, place, name, text);
        let reading = if text == value { Ok(text.clone()) } else { read(text) };
        let new = reading.inspect_err(|why| widgets::paragraph(ui, why, GOLD)).ok();
        let new = new.filter(|new| new != value)?;
        (*meant, self.typed) = (new.clone(), Some(name));
        Some(new)
    }
}

pub fn read_name(text: &str) -> Result<String, String> {
    if text.trim().is_empty() {
        return Err("A name is needed.".to_owned());
    }
    let team = formats::as_saved(&Team { name: text.to_owned(), ..Team::plain("Club") });
    team.map(|team| team.name).map_err(|why| format!("The {}.", why.first().cause.replace('`', "")))
}
