//! The three small scenes that teach a mode. They are the window's, drawn in cells.

use mazechase_core::Dir::Right;
use mazechase_core::{Mode, Rgb, Storm, Team};
use mazechase_render::explainer::{Prop, panels};
use mazechase_render::{Mood, Skin, dot_colour, mix, seats, team_colour};

use crate::board::sprites::{Figure, SpriteLayer, SpriteSize};
use crate::board::{ground, tags};
use crate::colour::{WHITE, ink};
use crate::painter::{Painter, width_of};

/// A row of tags, two of corridor, its wall, and two of words.
pub const HEIGHT: i32 = 6;
const CORRIDOR: [i32; 2] = [1, 2];
const PANEL_WIDTH: i32 = 23;
pub const WIDTH: i32 = 3 * PANEL_WIDTH + 2 * GAP;
const GAP: i32 = 3;
const CELLS_TO_A_TILE: f32 = 3.6;

pub fn draw(painter: &mut Painter, mode: Mode, skin: &Skin) {
    for (place, (words, props)) in (0..).zip(panels(mode)) {
        let mut panel = painter.part(place * (PANEL_WIDTH + GAP), 0, PANEL_WIDTH, HEIGHT);
        draw_corridor(&mut panel, mode);
        for &(across, prop) in props {
            let x = PANEL_WIDTH / 2 + (across * CELLS_TO_A_TILE).round() as i32;
            draw_prop(&mut panel, prop, x, mode, skin);
        }
        for (y, line) in (HEIGHT - 2..).zip(words) {
            panel.centred(y, line, ink(panel.palette.text));
        }
    }
}

fn draw_corridor(painter: &mut Painter, mode: Mode) {
    for x in 0..PANEL_WIDTH {
        let team = Team::ALL[usize::from(x > PANEL_WIDTH / 2)];
        let colour = if mode == Mode::Capture { team_colour(team) } else { painter.palette.wall };
        painter.glyph(x, CORRIDOR[1] + 1, '─', ink(colour));
    }
    if mode == Mode::Capture {
        (0..=CORRIDOR[1]).for_each(|y| ground::draw_line(painter, PANEL_WIDTH / 2, y));
    }
}

fn draw_prop(painter: &mut Painter, prop: Prop, x: i32, mode: Mode, skin: &Skin) {
    let palette = painter.palette;
    let dot = if mode == Mode::Capture { dot_colour(Team::Right) } else { palette.dot };
    let (own, team) = (|seat| seats::badge(seat).colour, |seat| team_colour(Team::of(seat)));
    let player = |facing| Figure::Player { facing, mouth: 0.25 };
    let ghost = |mood, facing| Figure::Ghost { mood, facing, stride: false };
    let (figure, colour): (_, Rgb) = match prop {
        Prop::Dot => return painter.glyph(x, CORRIDOR[1], '˙', ink(dot).bold()),
        Prop::Points(words) => return painter.text(x, CORRIDOR[0], words, ink(WHITE).bold()),
        Prop::Storm => {
            let cells = (0..=x).flat_map(|x| CORRIDOR.map(|y| (x, y)));
            return cells.for_each(|(x, y)| ground::draw_storm(painter, x, y, Storm::Here));
        }
        Prop::Energizer => (Figure::Energizer, dot),
        Prop::Player(seat, facing) => (player(facing), own(seat)),
        Prop::Shielded(seat) => (player(Right), own(seat)),
        Prop::Big(seat) => (Figure::Big { facing: Right, mouth: 0.25 }, own(seat)),
        Prop::Fallen(seat) => (Figure::Fallen, own(seat)),
        Prop::Thief(seat, facing, _) => (player(facing), team(seat)),
        Prop::Guard(seat) => (ghost(Mood::Hunting, Right), team(seat)),
        Prop::Steered(seat) => (ghost(Mood::Hunting, Right), own(seat)),
        Prop::Ghost(facing) => (ghost(Mood::Hunting, facing), skin.ghost_colour(0, None)),
        Prop::Blue => (ghost(Mood::Blue, Right), WHITE),
        Prop::Follower => (Figure::Follower { mood: Mood::Hunting, facing: Right }, palette.train),
        Prop::Sleeper => (Figure::Sleeper, mix(palette.train, palette.floor, 0.4)),
    };
    // A big player stands on the wall too, and so reaches into the row of tags.
    let y = if matches!(prop, Prop::Big(_)) { 1.5 } else { 2.0 };
    SpriteLayer::new(painter, SpriteSize::Medium).draw(figure, colour, (x as f32 + 0.5, y));
    if let Some((seat, text)) = tag(prop) {
        painter.text(x - (width_of(&text) - 1) / 2, 0, &text, ink(own(seat)).bold());
    }
}

fn tag(prop: Prop) -> Option<(usize, String)> {
    let symbol = |seat| seats::badge(seat).shape.symbol();
    Some(match prop {
        Prop::Fallen(seat) => (seat, tags::calling(symbol(seat))),
        Prop::Shielded(seat) => (seat, tags::shielding(symbol(seat))),
        Prop::Thief(seat, _, dots @ 1..) => (seat, tags::carrying(symbol(seat), dots)),
        Prop::Player(seat, _) | Prop::Thief(seat, ..) | Prop::Guard(seat) | Prop::Steered(seat) => {
            (seat, symbol(seat).to_string())
        }
        _ => return None,
    })
}
