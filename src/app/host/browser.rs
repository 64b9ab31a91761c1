//! A web page. Its services are listed in `web/src/main.js`.

use macroquad::window::screen_dpi_scale;
use serde::Serialize;

use super::{News, Outlet, Outlook};
use crate::app::egui::{Context, Id, Rect, Ui};
use crate::app::probe;
use crate::app::screen::App;
use crate::app::theme::{NIGHT, ROUNDING};
use crate::page;
use crate::store::Key;

/// A phone opens its keyboard only for a real input, so the page lays one over the game.
#[derive(Clone, Serialize)]
struct Field {
    name: String,
    text: String,
    /// Left, top, width and height, as the page measures.
    place: [f32; 4],
}

pub fn listen() -> Option<News> {
    let news: News = page::ask("news", ())?;
    Some(News { file: page::send("takeFile", (), &[]).unwrap_or_default(), ..news })
}

pub fn tell(ctx: &Context, outlook: &Outlook) {
    let fields: Vec<Field> = ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    page::send("outlook", (outlook, fields), &[]);
}

/// It arrives in the news of a later frame, unless the user thinks better of it.
pub fn choose_file() {
    page::send("chooseFile", (), &[]);
}

pub fn export(name: &Key, bytes: &[u8], app: &mut App) {
    page::send("download", name.file(), bytes);
    app.notices.confirm(format_args!("Downloading {}", name.file()));
}

/// Offers the game's address, followed by `ending`, to other apps or else to the clipboard.
pub fn share(title: &str, ending: &str, _: &mut App) {
    page::send("share", (title, ending), &[]);
}

/// One line of text. `name` shows while it is empty.
pub fn text_field(ui: &mut Ui, place: Rect, name: &str, text: &mut String) {
    if let Some(typed) = page::ask("takeTyped", name) {
        *text = typed;
    }
    probe::target(ui, name, place);
    ui.painter().rect_filled(place, ROUNDING, NIGHT);
    // The input lies over everything, so it must go while anything should hide it.
    let is_on_top = |at| ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
    if ui.clip_rect().contains(place.center()) && is_on_top(place.center()) {
        let place = place * (ui.pixels_per_point() / screen_dpi_scale());
        let place = [place.left(), place.top(), place.width(), place.height()];
        let field = Field { name: name.to_owned(), text: text.clone(), place };
        ui.data_mut(|data| data.get_temp_mut_or_default::<Vec<Field>>(Id::NULL).push(field));
    }
}

/// With `?probe` in the address, the page's `touchlineProbe`.
pub fn probe_outlet() -> Option<Outlet> {
    page::ask::<String>("option", "probe")?;
    Some(Box::new(|notes| drop(page::send("probe", (), notes.as_bytes()))))
}
