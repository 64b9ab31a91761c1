//! Borrows a font from the desktop for letters that our own lacks, such as Chinese, Japanese and
//! Korean. Nothing is looked for until such a letter is on the screen.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, Style, Weight};

use super::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use super::egui::{Context, FontData, Shape};
use super::theme::plain;

/// The most bytes of borrowed fonts. Each stays in memory whole.
const BUDGET: usize = 60 << 20;
/// Words in the names of fonts that look well beside ours.
const PLAIN_STYLES: [&str; 4] = ["Sans", "Gothic", "Hei", "UI"];

#[derive(Default)]
struct Borrower {
    /// Letters that have been dealt with, whether or not a font was found.
    met: HashSet<char>,
    desktop: Option<Database>,
    spent: usize,
}

pub fn borrow_as_needed(ctx: &Context) {
    let borrower = Mutex::new(Borrower::default());
    let look = move |ctx: &Context| borrower.lock().expect("nothing panics here").look_over(ctx);
    ctx.on_end_pass("fonts", Arc::new(look));
}

impl Borrower {
    fn look_over(&mut self, ctx: &Context) {
        let mut fresh = Vec::new();
        let layers: Vec<_> = ctx.memory(|memory| memory.layer_ids().collect());
        ctx.graphics(|graphics| {
            for entry in layers
                .iter()
                .filter_map(|&layer| graphics.get(layer))
                .flat_map(|list| list.all_entries())
            {
                if let Shape::Text(text) = &entry.shape {
                    fresh.extend(
                        text.galley
                            .text()
                            .chars()
                            .filter(|letter| !letter.is_ascii() && !self.met.contains(letter)),
                    );
                }
            }
        });
        let is_lacking = |&letter: &char| {
            self.met.insert(letter)
                && letter.is_alphanumeric()
                && !ctx.fonts(|fonts| fonts.has_glyph(&plain(16.0), letter))
        };
        // One a frame: a search is slow, and the font that it finds may well serve the others.
        if let Some(letter) = fresh.into_iter().find(is_lacking) {
            self.borrow(ctx, letter);
            ctx.request_repaint();
        }
    }

    fn borrow(&mut self, ctx: &Context, letter: char) -> Option<()> {
        let desktop = self.desktop.get_or_insert_with(|| {
            let mut desktop = Database::new();
            desktop.load_system_fonts();
            desktop
        });
        let mut faces: Vec<&FaceInfo> =
            desktop.faces().filter(|face| face.style == Style::Normal).collect();
        faces.sort_by_key(|face| {
            let is_plain = PLAIN_STYLES.iter().any(|word| face.post_script_name.contains(word));
            (
                !is_plain,
                face.weight.0.abs_diff(Weight::NORMAL.0),
                face.monospaced,
                &face.post_script_name,
            )
        });
        let copy_if_it_serves = |bytes: &[u8], index| {
            let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
            let serves =
                font.outline(font.glyph_id(letter)).is_some() && font.glyph_id(letter).0 != 0;
            (serves && self.spent + bytes.len() <= BUDGET).then(|| bytes.to_vec())
        };
        let (face, bytes) = faces
            .into_iter()
            .find_map(|face| Some((face, desktop.with_face_data(face.id, copy_if_it_serves)??)))?;
        self.spent += bytes.len();
        // egui keeps a second copy of any font that is not static.
        let data = FontData { index: face.index, ..FontData::from_static(bytes.leak()) };
        let families = ctx.fonts(|fonts| fonts.families()).into_iter();
        let behind_ours =
            families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        ctx.add_font(FontInsert::new(&face.post_script_name, data, behind_ours.collect()));
        Some(())
    }
}
