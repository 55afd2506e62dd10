//! The application's icon: the player, with a ghost at its heels.

use kurbo::{RoundedRect, Shape};
use mazechase_core::Dir;

use super::actors;
use super::pen::{Ink, Pen, TOLERANCE, circle};
use crate::colour::WHITE;
use crate::{Image, hex};

/// The icon, `size` pixels square, with clear corners.
pub fn icon(size: usize) -> Image {
    let mut pen = Pen::new(size);
    let plate =
        |half: f64| RoundedRect::new(-half, -half, half, half, half - 27.0).to_path(TOLERANCE);
    pen.fill(&plate(49.0), Ink::ball((0.0, 0.0), 70.0, &[hex(0x1b2166), hex(0x070818)]));
    pen.stroke(&plate(44.5), 8.0, Ink::sheer(hex(0x3d6bff), 0.3));
    pen.stroke(&plate(44.5), 3.2, hex(0x6f92ff));
    pen.placed((-14.0, -14.0), 0.0, 0.62, |pen| {
        actors::body(pen, hex(0xff3b52), 0.0);
        actors::eyes(pen, Dir::Right);
    });
    pen.placed((8.0, 11.0), 0.0, 0.72, |pen| actors::player(pen, WHITE, 0.65));
    pen.fill(&circle(30.0, 11.0, 4.5), hex(0xffe0c0));
    pen.finish()
}
