//! The picture's one texture: a patch of turf, and each word that has been needed so far.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use glam::{Vec2, vec2};
use macroquad::color::Color;
use macroquad::math::Rect;
use macroquad::texture::Image;
use rand::{RngExt, SeedableRng};

use crate::model::Dice;

pub const SIZE: Vec2 = vec2(1024.0, 512.0);
pub const TURF: Rect = Rect { x: 9.0, y: 1.0, w: 94.0, h: 94.0 };
/// The middle of a white patch, for shapes that have no texture.
pub const PLAIN: Vec2 = vec2(3.0, 3.0);
/// Words are drawn at the nearest of these heights, as shrinking one much would make it sparkle.
const TYPE_SIZES: [f32; 4] = [14.0, 22.0, 34.0, 54.0];
const FIRST_SHELF: Vec2 = vec2(0.0, 98.0);
const SHELF: f32 = 56.0;

pub struct Atlas {
    pub image: Image,
    /// Whether the image is newer than the texture made from it.
    pub has_changed: bool,
    font: FontRef<'static>,
    words: Vec<(String, Rect)>,
    next: Vec2,
}

impl Atlas {
    pub fn new() -> Atlas {
        let clear = Color::new(1.0, 1.0, 1.0, 0.0);
        let mut image = Image::gen_image_color(SIZE.x as u16, SIZE.y as u16, clear);
        let mut dice = Dice::seed_from_u64(0);
        for x in 0..104 {
            // Each blade is a few texels long.
            let mut blade = 0.5;
            for y in 0..96 {
                blade += (dice.random::<f32>() - blade) * 0.6;
                let shade = if x < 8 { 1.0 } else { 0.87 + 0.13 * blade };
                image.set_pixel(x, y, Color::new(shade * shade, shade, shade, 1.0));
            }
        }
        let font = FontRef::try_from_slice(notosans::BOLD_TTF).expect("the font is built in");
        Atlas { image, has_changed: true, font, words: Vec::new(), next: FIRST_SHELF }
    }

    /// Starts afresh when nearly full. Call it between pictures.
    pub fn make_room(&mut self) {
        if self.next.y + SHELF * 2.0 > SIZE.y {
            *self = Atlas::new();
        }
    }

    pub fn can_write(&self, text: &str) -> bool {
        text.chars().all(|letter| self.font.glyph_id(letter).0 != 0)
    }

    /// Where a line of text is, in texels, for drawing it about `pixels` high.
    pub fn word(&mut self, text: &str, pixels: f32) -> Option<Rect> {
        let size = TYPE_SIZES.into_iter().find(|&size| size * 1.1 >= pixels).unwrap_or(54.0);
        let known = self.words.iter().find(|(word, place)| place.h == size && word == text);
        known.map(|(_, place)| *place).or_else(|| self.add(text, size))
    }

    fn add(&mut self, text: &str, size: f32) -> Option<Rect> {
        let font = self.font.as_scaled(size);
        let advance = |letter| font.h_advance(font.glyph_id(letter));
        let width = text.chars().map(advance).sum::<f32>().ceil() + 2.0;
        if self.next.x + width > SIZE.x {
            self.next = vec2(0.0, self.next.y + SHELF);
        }
        let place = Rect::new(self.next.x, self.next.y, width, size);
        if place.right() > SIZE.x || place.bottom() > SIZE.y {
            return None;
        }
        // With the baseline here, capitals and digits sit in the middle.
        let mut pen = point(place.x + 1.0, (place.y + size * 0.76).round());
        for letter in text.chars() {
            let glyph = font.glyph_id(letter).with_scale_and_position(size, pen);
            pen.x += advance(letter);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let at = vec2(corner.x + x as f32, corner.y + y as f32);
                if place.contains(at) && cover > 0.0 {
                    self.image.set_pixel(
                        at.x as u32,
                        at.y as u32,
                        Color::new(1.0, 1.0, 1.0, cover),
                    );
                }
            });
        }
        self.next.x += width + 2.0;
        self.has_changed = true;
        self.words.push((text.to_owned(), place));
        Some(place)
    }
}
