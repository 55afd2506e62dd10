//! The credits, which roll past with the ghosts in them.

use mazechase_audio::Tune;
use mazechase_core::Dir;
use mazechase_render::{Align, Mood, Sprite};

use super::Animation;
use super::introduction::GHOSTS;
use super::painter::{REACH, ShowPainter, ghost, hop, player, ramp};

pub(super) const ANIMATION: Animation =
    Animation { title: "Credits", seconds: 36.0, tune: Tune::Title, draw };

/// The second at which the last line comes to rest in the middle.
const REST: f32 = 32.0;

#[derive(Clone, Copy)]
enum Line {
    Title(&'static str),
    Heading(&'static str),
    Words(&'static str),
    /// The ghost at this place in the order, and its job on the production.
    Ghost(usize, &'static str),
    Chase,
    Fruits,
}

const ROLL: &[Line] = &[
    Line::Title("MAZECHASE"),
    Line::Chase,
    Line::Heading("STARRING"),
    Line::Ghost(0, "Did all its own running"),
    Line::Ghost(1, "Arrived before the script"),
    Line::Ghost(2, "Insisted on another angle"),
    Line::Ghost(3, "Asked not to be mentioned"),
    Line::Heading("CATERING"),
    Line::Fruits,
    Line::Heading("MAZES, ART AND MUSIC"),
    Line::Words("Made for this game, and yours to change"),
    Line::Heading("LETTERING"),
    Line::Words("Bungee, Rubik and Press Start 2P,"),
    Line::Words("under the SIL Open Font License"),
    Line::Heading("BUILT WITH"),
    Line::Words("Rust, egui, tiny-skia and many more open libraries"),
    Line::Heading("WITH THANKS"),
    Line::Words("To the makers of the 1980 arcade game,"),
    Line::Words("and to the players who worked out how it ticks"),
    Line::Heading("SMALL PRINT"),
    Line::Words("Free software, under the MIT or Apache 2.0 licence"),
    Line::Words("No ghosts were harmed. The dots were less lucky."),
    Line::Title("THANKS FOR PLAYING"),
    Line::Chase,
];

impl Line {
    /// How far it is below the line before.
    fn gap(self) -> f32 {
        match self {
            Self::Title(_) => 7.0,
            Self::Heading(_) => 3.0,
            Self::Words(_) => 1.0,
            Self::Ghost(..) | Self::Fruits => 2.0,
            Self::Chase => 2.6,
        }
    }

    fn draw(self, pen: &mut ShowPainter, y: f32, now: f32) {
        let palette = pen.palette;
        let words = pen.lettering(0.42, palette.text).prose();
        match self {
            Self::Title(text) => _ = pen.write(text, 0.0, y, pen.lettering(1.4, palette.player)),
            Self::Heading(text) => _ = pen.write(text, 0.0, y, pen.lettering(0.55, palette.door)),
            Self::Words(text) => _ = pen.write(text, 0.0, y + 0.2, words),
            Self::Ghost(index, job) => {
                let facing = Dir::from_index((now * 0.9) as usize + index);
                pen.sprite(ghost(index, Mood::Hunting, facing, now), -4.0, y, 1.1);
                let name = pen.lettering(0.55, pen.ghost_colour(index)).aligned(Align::Left);
                pen.write(GHOSTS[index].0, -2.6, y - 0.35, name);
                pen.write(job, -2.6, y + 0.45, words.aligned(Align::Left));
            }
            Self::Fruits => {
                for kind in 0..8 {
                    let lift = hop((now - 0.12 * kind as f32).rem_euclid(1.8), 0.0..0.45);
                    pen.sprite(Sprite::Fruit(kind), 2.0 * kind as f32 - 7.0, y - 0.5 * lift, 1.0);
                }
            }
            Self::Chase => pen.corridor(y - 1.0..y + 1.0, |pen| {
                let x = (5.5 * now + 9.0) % (2.0 * REACH + 11.0) - REACH - 1.0;
                for dot in (-9_i8..10).map(f32::from).filter(|&dot| dot > x) {
                    pen.sprite(Sprite::Dot, dot, y, 1.0);
                }
                for index in 0..GHOSTS.len() {
                    let behind = 2.8 + 1.8 * index as f32;
                    pen.sprite(ghost(index, Mood::Hunting, Dir::Right, now), x - behind, y, 1.0);
                }
                pen.sprite(player(Dir::Right, true, now), x, y, 1.0);
            }),
        }
    }
}

fn draw(pen: &mut ShowPainter, now: f32) {
    let length: f32 = ROLL[1..].iter().map(|line| line.gap()).sum();
    // It opens and closes with a title and its corridor in the middle of the window.
    let mut y = -1.3 - ROLL[0].gap() - (length - Line::Chase.gap()) * ramp(now, 1.0..REST);
    for line in ROLL {
        y += line.gap();
        let inside = pen.depth() - y.abs();
        if inside > -1.0 {
            pen.faded(ramp(inside, 0.3..2.2), |pen| line.draw(pen, y, now));
        }
    }
}
