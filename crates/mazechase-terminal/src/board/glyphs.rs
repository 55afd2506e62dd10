//! The smallest figures, which are at most three characters wide.

use mazechase_core::{Dir, Rgb};
use mazechase_render::Mood;

use super::sprites::{Figure, LEAF};
use crate::colour::{WHITE, colour, ink};
use crate::painter::Painter;

/// `bulges` lets a figure reach a little into the rows above and below, which rounds it off.
pub fn draw(painter: &mut Painter, figure: Figure, body: Rgb, (x, y): (i32, i32), bulges: bool) {
    let [plain, cut_out, above, below] = layers(figure, bulges, painter.mono);
    let layers = [(0, plain, ink(body)), (0, cut_out, ink(body).reversed())].into_iter();
    let rims = [(-1, above, ink(body)), (1, below, ink(body))].into_iter().filter(|_| bulges);
    for (dy, glyphs, style) in layers.chain(rims) {
        for (dx, glyph) in (-1..).zip(glyphs.chars()).filter(|&(_, glyph)| glyph != '.') {
            let style = match figure {
                Figure::Ghost { mood: Mood::Eyes, .. } => style.fg(colour(WHITE)).bold(),
                Figure::Fruit if dx == 1 => style.fg(colour(LEAF)),
                _ => style,
            };
            painter.glyph(x + dx, y + dy, glyph, style);
        }
    }
}

/// A figure's plain characters, those that are cut out of filled cells, and its rims above and below.
/// A `.` leaves its cell alone.
fn layers(figure: Figure, bulges: bool, mono: bool) -> [&'static str; 4] {
    match figure {
        Figure::Player { mouth: 0.8.., .. } => [".*.", "", "", ""],
        Figure::Player { mouth: 0.5.., .. } => ["▗▄▖", "", "", ".▔."],
        Figure::Player { mouth: 0.0, .. } => ["▐.▌", ". .", ".▁.", ".▔."],
        Figure::Player { facing: Dir::Up, .. } => ["▐▄▌", "", "", ".▔."],
        Figure::Player { facing: Dir::Down, .. } => ["▐▀▌", "", ".▁.", ""],
        Figure::Player { facing: Dir::Left, .. } => ["..▌", ".▶.", "▁▁.", "▔▔."],
        Figure::Player { facing: Dir::Right, .. } => ["▐..", ".◀.", ".▁▁", ".▔▔"],
        Figure::Big { facing, mouth } => layers(Figure::Player { facing, mouth }, bulges, mono),
        Figure::Fallen => ["x_x", "", "", ""],
        Figure::Ghost { mood, facing, stride } => {
            let face = match (mood, facing) {
                (Mood::Eyes, _) => return ["o.o", "", "", ""],
                (Mood::Blue, _) if mono => return ["(~)", "", "", ""],
                (Mood::Flashing, _) if mono => return ["(!)", "", "", ""],
                (Mood::Blue | Mood::Flashing, _) => "°~°",
                _ if !bulges => return ["▟.▙", ".\".", "", ""],
                (_, Dir::Left) => "•• ",
                (_, Dir::Right) => " ••",
                _ => "• •",
            };
            ["", face, "▁▂▁", if stride { ".▔." } else { "▔.▔" }]
        }
        Figure::Follower { mood: Mood::Flashing, .. } if mono => [".!.", "", "", ""],
        Figure::Follower { mood: Mood::Blue, .. } if mono => [".~.", "", "", ""],
        Figure::Follower { mood: Mood::Blue | Mood::Flashing, .. } => ["", ".~.", "", ""],
        Figure::Follower { .. } => ["", ".\".", "", ""],
        Figure::Sleeper => ["zZ.", "", "", ""],
        Figure::Shadow { .. } => [".○.", "", "", ""],
        Figure::Fruit => ["●●´", "", "", ""],
        Figure::Energizer => [".●.", "", "", ""],
    }
}
