//! How players, ghosts, fruit and energizers look at each size, with colour and without.

use std::f32::consts::PI;

use mazechase_core::{Dir, Rgb};
use mazechase_render::Mood;

use super::glyphs;
use super::layout::cell_at;
use crate::canvas::Canvas;
use crate::colour::{RED, WHITE};
use crate::painter::Painter;

pub const BLUE: Rgb = Rgb([72, 104, 255]);
const PALE: Rgb = Rgb([236, 238, 255]);
const PUPIL: Rgb = Rgb([20, 28, 130]);
pub const LEAF: Rgb = Rgb([80, 210, 100]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteSize {
    /// Three characters.
    Small,
    Medium,
    Large,
}

impl SpriteSize {
    pub fn columns(self) -> i32 {
        2 * self.rows() + 1
    }

    pub fn rows(self) -> i32 {
        self as i32 + 1
    }
}

#[derive(Clone, Copy)]
pub enum Figure {
    /// `mouth` is the part of the circle that is missing.
    Player {
        facing: Dir,
        mouth: f32,
    },
    /// A player that has grown in a battle. It is a size larger than all else.
    Big {
        facing: Dir,
        mouth: f32,
    },
    /// A player that lies where it was caught, and waits for a friend.
    Fallen,
    Ghost {
        mood: Mood,
        facing: Dir,
        stride: bool,
    },
    /// A ghost of a train. Where figures are characters it is slim, since a train is close packed.
    Follower {
        mood: Mood,
        facing: Dir,
    },
    Sleeper,
    /// The player of the run that is raced against.
    Shadow {
        facing: Dir,
    },
    Fruit,
    Energizer,
}

impl Figure {
    fn mood(self) -> Mood {
        match self {
            Self::Ghost { mood, .. } | Self::Follower { mood, .. } => mood,
            _ => Mood::Hunting,
        }
    }
}

/// Draws figures over each other. They reach the screen when it is dropped.
pub struct SpriteLayer<'a, 'b> {
    painter: &'a mut Painter<'b>,
    size: SpriteSize,
    canvas: Canvas,
    /// Whether small figures may overlap the walls. They would wipe out walls made of characters.
    pub bulges: bool,
}

impl<'a, 'b> SpriteLayer<'a, 'b> {
    pub fn new(painter: &'a mut Painter<'b>, size: SpriteSize) -> Self {
        Self { painter, size, canvas: Canvas::default(), bulges: false }
    }

    /// `centre` is in cells.
    pub fn draw(&mut self, figure: Figure, own: Rgb, centre: (f32, f32)) {
        let (body, face) = match figure.mood() {
            Mood::Blue => (BLUE, WHITE),
            Mood::Flashing => (PALE, RED),
            _ => (own, WHITE),
        };
        match self.size {
            SpriteSize::Small if !matches!(figure, Figure::Big { .. }) => {
                glyphs::draw(self.painter, figure, body, cell_at(centre), self.bulges)
            }
            _ => self.draw_pixels(figure, body, face, centre),
        }
    }

    fn draw_pixels(&mut self, figure: Figure, body: Rgb, face: Rgb, centre: (f32, f32)) {
        let (art, mono) = (art(figure, self.size), self.painter.mono);
        // Whole cells across keep the eyes from sharing a cell with two other colours.
        let left = 2 * cell_at(centre).0 + 1 - art[0].len() as i32 / 2;
        let top = (2.0 * centre.1 - art.len() as f32 / 2.0).round() as i32;
        let (mood, is_faint) = (figure.mood(), matches!(figure, Figure::Shadow { .. }));
        for (y, row) in (0..).zip(&art) {
            for (x, pixel) in (0..).zip(row.chars()) {
                let rgb = match (pixel, mood, mono) {
                    ('.', ..) | ('#', Mood::Eyes, _) => continue,
                    ('w', Mood::Eyes, _) => Some(face),
                    // With no colour, a face is cut out, and a blue ghost is a pattern.
                    ('#', _, true) if is_faint => (x % 2 == 0 && y % 2 == 0).then_some(body),
                    ('#', Mood::Blue, true) => ((x + y) % 2 == 0).then_some(body),
                    ('#', Mood::Flashing, true) => (x % 2 == 0).then_some(body),
                    ('p', Mood::Hunting | Mood::OnScent, true) => Some(body),
                    ('w' | 'p', _, true) => None,
                    ('w', ..) => Some(face),
                    ('p', ..) => Some(PUPIL),
                    ('g', _, false) => Some(LEAF),
                    _ => Some(body),
                };
                self.canvas.set(left + x, top + y, rgb);
            }
        }
    }
}

impl Drop for SpriteLayer<'_, '_> {
    fn drop(&mut self) {
        std::mem::take(&mut self.canvas).paint(self.painter);
    }
}

/// A figure's pixels: `#` body, `w` the white of an eye, `p` pupil, `g` leaf.
fn art(figure: Figure, size: SpriteSize) -> Vec<String> {
    let large = size == SpriteSize::Large;
    let rows: &[&str] = match figure {
        Figure::Player { facing, mouth } => return disc(size.rows(), facing, mouth),
        Figure::Big { facing, mouth } => return disc(size.rows() + 1, facing, mouth),
        Figure::Shadow { facing } => return disc(size.rows(), facing, 0.25),
        Figure::Fallen => return disc(size.rows(), Dir::Up, 0.45),
        Figure::Follower { mood, facing } => {
            return art(Figure::Ghost { mood, facing, stride: false }, size);
        }
        Figure::Sleeper => &["..######..", "##########", "#pp####pp#", "##########"],
        Figure::Ghost { mood, facing, stride } if large => &{
            let [upper, lower] = match (mood, facing) {
                (Mood::Blue | Mood::Flashing, _) => ["####ww##ww####", "##############"],
                (_, Dir::Up) => ["##wwpp##ppww##", "##wwww##wwww##"],
                (_, Dir::Left) => ["##wwww##wwww##", "##ppww##ppww##"],
                (_, Dir::Down) => ["##wwww##wwww##", "##wwpp##ppww##"],
                (_, Dir::Right) => ["##wwww##wwww##", "##wwpp##wwpp##"],
            };
            let scared = matches!(mood, Mood::Blue | Mood::Flashing);
            let belly = if scared { "####wwwwww####" } else { "##############" };
            let feet = if stride { "#..###..###..#" } else { "##..##..##..##" };
            ["...########...", ".############.", upper, lower, belly, feet]
        },
        Figure::Ghost { facing, stride, .. } => &[
            "..######..",
            ["##ww##ww##", "#ww##ww###", "##ww##ww##", "###ww##ww#"][facing as usize],
            "##########",
            if stride { "#..####..#" } else { "##..##..##" },
        ],
        Figure::Fruit if large => {
            &["......gggg", "....gg....", "..######..", "##########", "##########", "..######.."]
        }
        Figure::Fruit => &["....gg", ".####.", "######", ".####."],
        Figure::Energizer if large => &["..####..", "########", "########", "..####.."],
        Figure::Energizer => &[".####.", ".####."],
    };
    rows.iter().map(|&row| row.to_owned()).collect()
}

/// A circle that is so many cells high, less a wedge.
fn disc(rows: i32, facing: Dir, mouth: f32) -> Vec<String> {
    let (dx, dy) = facing.delta();
    // With only four rows, wide jaws would lose a whole one.
    let narrow = rows == 2 && !facing.is_horizontal() && mouth < 0.3;
    let angle = mouth * PI * if narrow { 0.55 } else { 0.9 };
    let across = |count: i32| (0..2 * count).map(move |at| (at as f32 + 0.5) / count as f32 - 1.0);
    let pixel = |x: f32, y: f32| {
        let (ahead, aside) = (x * dx as f32 + y * dy as f32, x * dy as f32 + y * dx as f32);
        // The jaws hinge a little behind the middle, as in the arcade.
        let in_mouth = aside.abs().atan2(ahead + 0.25) < angle;
        if x.hypot(y) <= 1.0 && !in_mouth { '#' } else { '.' }
    };
    across(rows).map(|y| across(2 * rows + 1).map(|x| pixel(x, y)).collect()).collect()
}
