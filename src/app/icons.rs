//! Small pictures for buttons, drawn as lines on a grid that runs from -10 to 10.

use super::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    StepBack,
    StepOn,
    Rewind,
    Skip,
    Previous,
    Next,
    Up,
    Down,
    Close,
    Tick,
    Menu,
    Camera,
    Sound,
    Silence,
    Swap,
    Board,
    Chart,
    Speech,
    Star,
    Ball,
    Cone,
    Shirt,
    Film,
    Sliders,
    Question,
    Bin,
    Save,
    Import,
    Share,
    Clock,
    Pencil,
    Trophy,
    Flag,
    Plus,
    Minus,
    Scales,
    Fork,
    Undo,
}

enum Part {
    Line(&'static [(i8, i8)]),
    /// Convex, and clockwise.
    Solid(&'static [(i8, i8)]),
    Ring(i8, i8, f32),
    Dot(i8, i8, f32),
    /// Round the centre: a radius, and from and to which degree, clockwise from the right.
    Arc(f32, i16, i16),
}

impl Icon {
    pub fn draw(self, ui: &Ui, centre: Pos2, ink: Color32) {
        self.draw_in(ui, Rect::from_center_size(centre, Vec2::splat(20.0)), ink);
    }

    pub fn draw_in(self, ui: &Ui, place: Rect, ink: Color32) {
        let unit = place.size().min_elem() / 20.0;
        let at = |&(x, y): &(i8, i8)| place.center() + vec2(x.into(), y.into()) * unit;
        let pen = Stroke::new(2.0 * unit, ink);
        for part in self.parts() {
            ui.painter().add(match *part {
                Part::Line(points) => Shape::line(points.iter().map(at).collect(), pen),
                Part::Solid(points) => {
                    Shape::convex_polygon(points.iter().map(at).collect(), ink, Stroke::NONE)
                }
                Part::Ring(x, y, radius) => Shape::circle_stroke(at(&(x, y)), radius * unit, pen),
                Part::Dot(x, y, radius) => Shape::circle_filled(at(&(x, y)), radius * unit, ink),
                Part::Arc(radius, from, to) => {
                    let way = |degrees: i16| Vec2::angled(f32::from(degrees).to_radians());
                    let along = |degrees| place.center() + way(degrees) * radius * unit;
                    Shape::line((from..=to).step_by(15).map(along).collect(), pen)
                }
            });
        }
    }

    #[rustfmt::skip]
    fn parts(self) -> &'static [Part] {
        use Part::{Arc, Dot, Line, Ring, Solid};
        const MAGNET: Part = Solid(&[(-9, -3), (-4, -3), (-4, 3), (-9, 3)]);
        const HORN: Part = Solid(&[(-5, -3), (0, -8), (0, 8), (-5, 3)]);
        match self {
            Icon::Play => &[Solid(&[(-5, -8), (8, 0), (-5, 8)])],
            Icon::Pause => &[Solid(&[(-6, -7), (-2, -7), (-2, 7), (-6, 7)]), Solid(&[(2, -7), (6, -7), (6, 7), (2, 7)])],
            Icon::StepBack => &[Solid(&[(1, -6), (1, 6), (-8, 0)]), Line(&[(5, -6), (5, 6)])],
            Icon::StepOn => &[Solid(&[(-1, -6), (8, 0), (-1, 6)]), Line(&[(-5, -6), (-5, 6)])],
            Icon::Rewind => &[Arc(8.0, -135, 165), Solid(&[(-9, -10), (-2, -3), (-9, -3)])],
            Icon::Skip => &[Solid(&[(-9, -6), (0, 0), (-9, 6)]), Solid(&[(-1, -6), (8, 0), (-1, 6)]), Line(&[(8, -6), (8, 6)])],
            Icon::Previous => &[Line(&[(3, -7), (-4, 0), (3, 7)])],
            Icon::Next => &[Line(&[(-3, -7), (4, 0), (-3, 7)])],
            Icon::Up => &[Solid(&[(0, -6), (7, 5), (-7, 5)])],
            Icon::Down => &[Solid(&[(-7, -5), (7, -5), (0, 6)])],
            Icon::Close => &[Line(&[(-6, -6), (6, 6)]), Line(&[(6, -6), (-6, 6)])],
            Icon::Tick => &[Line(&[(-7, 0), (-2, 5), (7, -5)])],
            Icon::Menu => &[Line(&[(-8, -6), (8, -6)]), Line(&[(-8, 0), (8, 0)]), Line(&[(-8, 6), (8, 6)])],
            Icon::Camera => &[Solid(&[(-9, -6), (3, -6), (3, 6), (-9, 6)]), Solid(&[(4, -2), (10, -6), (10, 6), (4, 2)])],
            Icon::Sound => &[MAGNET, HORN, Arc(5.0, -45, 45), Arc(9.0, -45, 45)],
            Icon::Silence => &[MAGNET, HORN, Line(&[(3, -3), (9, 3)]), Line(&[(9, -3), (3, 3)])],
            Icon::Swap => &[Line(&[(-5, 9), (-5, -3)]), Solid(&[(-5, -9), (0, -2), (-10, -2)]), Line(&[(5, -9), (5, 3)]), Solid(&[(0, 2), (10, 2), (5, 9)])],
            Icon::Board => &[Ring(-6, 6, 2.8), Line(&[(3, 3), (9, 9)]), Line(&[(9, 3), (3, 9)]), Line(&[(-6, 1), (-4, -3), (0, -5), (4, -5)]), Solid(&[(3, -9), (9, -5), (3, -1)])],
            Icon::Chart => &[Solid(&[(-8, 0), (-4, 0), (-4, 8), (-8, 8)]), Solid(&[(-2, -8), (2, -8), (2, 8), (-2, 8)]), Solid(&[(4, -4), (8, -4), (8, 8), (4, 8)])],
            Icon::Speech => &[Solid(&[(-9, -6), (-7, -8), (7, -8), (9, -6), (9, 2), (7, 4), (-7, 4), (-9, 2)]), Solid(&[(-5, 3), (1, 3), (-5, 9)])],
            Icon::Star => &[Solid(&[(0, -10), (4, 2), (-6, 8)]), Solid(&[(0, -10), (6, 8), (-4, 2)]), Solid(&[(-10, -3), (10, -3), (0, 4)])],
            Icon::Ball => &[Ring(0, 0, 8.0), Solid(&[(0, -4), (4, -1), (2, 3), (-2, 3), (-4, -1)]), Dot(0, -7, 1.8), Dot(7, -2, 1.8), Dot(4, 6, 1.8), Dot(-4, 6, 1.8), Dot(-7, -2, 1.8)],
            Icon::Cone => &[Solid(&[(-1, -9), (1, -9), (3, -3), (-3, -3)]), Solid(&[(-4, 0), (4, 0), (6, 7), (-6, 7)]), Line(&[(-9, 8), (9, 8)])],
            Icon::Shirt => &[Solid(&[(-5, -6), (5, -6), (5, 9), (-5, 9)]), Solid(&[(-10, -4), (-4, -8), (-1, -5), (-7, 0)]), Solid(&[(4, -8), (10, -4), (7, 0), (1, -5)])],
            Icon::Film => &[Line(&[(0, -7), (9, -7), (9, 7), (-9, 7), (-9, -7), (0, -7)]), Solid(&[(-2, -4), (4, 0), (-2, 4)])],
            Icon::Sliders => &[Line(&[(-9, -6), (9, -6)]), Dot(-4, -6, 3.0), Line(&[(-9, 0), (9, 0)]), Dot(4, 0, 3.0), Line(&[(-9, 6), (9, 6)]), Dot(-2, 6, 3.0)],
            Icon::Question => &[Line(&[(-5, -4), (-4, -7), (0, -9), (4, -7), (5, -4), (3, -1), (0, 1), (0, 4)]), Dot(0, 8, 1.6)],
            Icon::Bin => &[Line(&[(-8, -6), (8, -6)]), Line(&[(-3, -8), (3, -8)]), Solid(&[(-6, -3), (6, -3), (5, 9), (-5, 9)])],
            Icon::Save => &[Line(&[(0, -9), (0, -1)]), Solid(&[(-5, -2), (5, -2), (0, 4)]), Line(&[(-8, 2), (-8, 8), (8, 8), (8, 2)])],
            Icon::Import => &[Line(&[(0, -3), (0, 4)]), Solid(&[(0, -9), (5, -3), (-5, -3)]), Line(&[(-8, 2), (-8, 8), (8, 8), (8, 2)])],
            Icon::Share => &[Line(&[(6, -6), (-6, 0), (6, 6)]), Dot(6, -6, 3.4), Dot(-6, 0, 3.4), Dot(6, 6, 3.4)],
            Icon::Fork => &[Line(&[(0, 9), (0, 2), (-6, -5)]), Line(&[(0, 2), (6, -5)]), Solid(&[(-9, -9), (-2, -8), (-9, -2)]), Solid(&[(9, -9), (9, -2), (2, -8)])],
            Icon::Undo => &[Line(&[(-4, -3), (4, -3), (7, -1), (8, 2), (7, 5), (4, 7), (-3, 7)]), Solid(&[(-10, -3), (-3, -8), (-3, 2)])],
            Icon::Clock => &[Ring(0, 1, 7.0), Line(&[(0, 1), (3, -3)]), Line(&[(-3, -9), (3, -9)])],
            Icon::Pencil => &[Solid(&[(2, -6), (6, -2), (-3, 7), (-7, 3)]), Solid(&[(5, -9), (9, -5), (7, -3), (3, -7)]), Solid(&[(-8, 4), (-4, 8), (-9, 9)])],
            Icon::Trophy => &[Solid(&[(-5, -9), (5, -9), (5, -2), (2, 2), (-2, 2), (-5, -2)]), Line(&[(5, -7), (9, -7), (8, -3), (4, -1)]), Line(&[(-5, -7), (-9, -7), (-8, -3), (-4, -1)]), Line(&[(0, 2), (0, 7)]), Line(&[(-5, 8), (5, 8)])],
            Icon::Flag => &[Line(&[(-5, -9), (-5, 9)]), Solid(&[(-4, -9), (8, -4), (-4, 1)])],
            Icon::Plus => &[Line(&[(-7, 0), (7, 0)]), Line(&[(0, -7), (0, 7)])],
            Icon::Minus => &[Line(&[(-7, 0), (7, 0)])],
            Icon::Scales => &[Line(&[(0, -9), (0, 8)]), Line(&[(-4, 8), (4, 8)]), Line(&[(-7, -6), (7, -6)]), Solid(&[(-6, -5), (-2, 3), (-10, 3)]), Solid(&[(6, -5), (10, 3), (2, 3)])],
        }
    }
}
