//! A desktop: folders, a clipboard and a keyboard.

use std::path::PathBuf;
use std::{env, fs};

use super::{News, Outlet, Outlook};
use crate::app::egui::{
    Align, Context, Margin, Rect, RichText, StrokeKind, TextEdit, Ui, UiBuilder,
};
use crate::app::probe;
use crate::app::screen::App;
use crate::app::theme::{FAINT, NIGHT, ROUNDING, SKY, TEXT, plain};
use crate::store::Key;

/// `TOUCHLINE_INSETS="TOP RIGHT BOTTOM LEFT"` stands in for a phone's notch.
pub fn listen() -> Option<News> {
    let given = env::var("TOUCHLINE_INSETS").unwrap_or_default();
    let mut points = given.split_whitespace().map(|word| word.parse().unwrap_or(0.0));
    let insets = std::array::from_fn(|_| points.next().unwrap_or(0.0));
    Some(News { insets, ..News::default() })
}

pub fn tell(_: &Context, _: &Outlook) {}

/// Here files are put in the data folder instead.
pub fn choose_file() {}

pub fn export(name: &Key, bytes: &[u8], app: &mut App) {
    match app.store.export(name, bytes) {
        Ok(place) => app.notices.confirm(format_args!("Exported to {place}")),
        Err(error) => app.notices.report(format_args!("Nothing was exported: {error}")),
    }
}

/// The game has no address here, so the link is only its ending, which any copy accepts.
pub fn share(_title: &str, ending: &str, app: &mut App) {
    macroquad::miniquad::window::clipboard_set(ending);
    app.notices.confirm("The link is copied. It can be pasted under Clubs in any Touchline.");
}

/// One line of text. `name` shows while it is empty.
pub fn text_field(ui: &mut Ui, place: Rect, name: &str, text: &mut String) {
    probe::target(ui, name, place);
    ui.painter().rect_filled(place, ROUNDING, NIGHT);
    let field = TextEdit::singleline(text).hint_text(RichText::new(name).color(FAINT));
    let field = field.font(plain(16.0)).text_color(TEXT).margin(Margin::symmetric(10, 0));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place));
    if ui.add_sized(place.size(), field.frame(false).vertical_align(Align::Center)).has_focus() {
        ui.painter().rect_stroke(place, ROUNDING, (1.5, SKY), StrokeKind::Inside);
    }
}

/// The file that `TOUCHLINE_PROBE` names.
pub fn probe_outlet() -> Option<Outlet> {
    let file = PathBuf::from(env::var_os("TOUCHLINE_PROBE")?);
    let mut has_failed = false;
    Some(Box::new(move |notes| {
        // Renamed into place, so that a reader never sees half of it.
        let draft = file.with_added_extension("new");
        if let Err(cause) = fs::write(&draft, notes).and_then(|()| fs::rename(draft, &file))
            && !std::mem::replace(&mut has_failed, true)
        {
            eprintln!("cannot write {}: {cause}", file.display());
        }
    }))
}
