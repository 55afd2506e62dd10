//! Which players, ghosts and fruit show at a moment of a game, where, and in what pose.

use mazechase_core::{
    DYING_PAUSE_TICKS, Dir, FruitKind, Game, GhostState, Phase, Pixel, PlayerState, Rgb, TILE, Tile,
};
use mazechase_render::{Mood, Skin, View, hex};

use super::layout::{Layout, cell_at};
use super::sprites::{Figure, Stage};
use crate::colour::ink;
use crate::painter::Painter;

/// How long a caught player takes to fold away.
const FOLDING_TICKS: f32 = 110.0;
/// How wide the mouth is, from the middle of one tile to the next.
const BITE: [f32; 4] = [0.2, 0.0, 0.2, 0.28];
/// The ghosts' feet change every so many ticks.
const STRIDE_TICKS: u64 = 10;
/// Blue time is about to end when fewer ticks than this are left.
const WARNING_TICKS: u64 = 128;

pub fn draw(painter: &mut Painter, layout: &Layout, view: &View, skin: &Skin) {
    let (game, size) = (view.game, layout.scale.sprites);
    let bulges = layout.scale.has_solid_walls() && !painter.mono;
    let mut stage = Stage::new(painter, size);
    stage.bulges = bulges;
    let mut tags = Vec::new();
    if let Some(fruit) = game.fruit() {
        let at = layout.project(in_tiles(fruit.position));
        stage.draw(Figure::Fruit, fruit_colour(fruit.kind), at);
    }
    for (seat, player) in game.players().enumerate().rev() {
        let place = place(view, player.position, |game| Some(game.players().nth(seat)?.position));
        let Some(figure) = player_figure(game, &player, place) else { continue };
        let (colour, at) = (player_colour(skin, seat), layout.project(place));
        stage.draw(figure, colour, at);
        tags.extend((game.player_count() > 1).then(|| (char::from(b'1' + seat as u8), colour, at)));
    }
    for (index, ghost) in game.ghosts().enumerate().rev().filter(|it| shows_ghost(game, it.0)) {
        let place = place(view, ghost.position, |game| Some(game.ghosts().nth(index)?.position));
        let (colour, at) = (view.ghost_colour(skin, index), layout.project(place));
        let stride = super::arcade_ticks(view, game.ticks()) / STRIDE_TICKS % 2 == 1;
        stage.draw(
            Figure::Ghost { mood: mood(view, &ghost), facing: ghost.dir, stride },
            colour,
            at,
        );
        tags.extend(game.rival().filter(|rival| rival.ghost == index).map(|_| ('▼', colour, at)));
    }
    drop(stage);
    // A tag tells its actor from the others. If the actor has scrolled away, it waits at the edge.
    for (tag, colour, (x, y)) in tags {
        let (x, y) = cell_at((x, y - (size.rows() + 1) as f32 / 2.0));
        let (x, y) = (x.clamp(0, painter.width() - 1), y.clamp(0, painter.height() - 1));
        painter.glyph(x, y, tag, ink(colour).bold());
    }
}

/// Whole numbers are the middles of tiles.
pub fn in_tiles(pixel: Pixel) -> (f32, f32) {
    let origin = Tile::new(0, 0).centre();
    ((pixel.x - origin.x) as f32 / TILE as f32, (pixel.y - origin.y) as f32 / TILE as f32)
}

/// Where an actor is between two ticks. It does not slide through a tunnel or back to its start.
fn place(view: &View, now: Pixel, locate: impl Fn(&Game) -> Option<Pixel>) -> (f32, f32) {
    let walked = |from: &Pixel| (now.x - from.x).abs() + (now.y - from.y).abs() <= 2 * TILE;
    let (from, to) =
        (in_tiles(view.before.and_then(locate).filter(walked).unwrap_or(now)), in_tiles(now));
    (from.0 + (to.0 - from.0) * view.blend, from.1 + (to.1 - from.1) * view.blend)
}

pub fn player_colour(skin: &Skin, seat: usize) -> Rgb {
    skin.partner_colour(seat).unwrap_or(skin.palette().player)
}

fn fruit_colour(kind: FruitKind) -> Rgb {
    hex(match kind {
        FruitKind::Cherry | FruitKind::Apple => 0xf5333f,
        FruitKind::Strawberry => 0xff5577,
        FruitKind::Peach => 0xffa04d,
        FruitKind::Grapes => 0xa970ff,
        FruitKind::Flagship | FruitKind::Bell => 0xffe14d,
        FruitKind::Key => 0x8fe3ff,
    })
}

fn player_figure(game: &Game, player: &PlayerState, (col, row): (f32, f32)) -> Option<Figure> {
    let (facing, mouth) = match game.phase() {
        Phase::Playing | Phase::Cleared { .. } if !player.in_play => return None,
        Phase::GhostEaten { .. } | Phase::Over => return None,
        Phase::Dying { elapsed } if elapsed > DYING_PAUSE_TICKS => {
            (Dir::Up, 0.2 + (elapsed - DYING_PAUSE_TICKS) as f32 / FOLDING_TICKS)
        }
        Phase::Cleared { .. } => (player.dir, 0.0),
        // One bite a tile, so that the jaws stop when the player does.
        Phase::Playing if !player.blocked && game.ticks() > 0 => {
            (player.dir, BITE[((col + row + 0.125).rem_euclid(1.0) * 4.0) as usize % 4])
        }
        _ => (player.dir, 0.25),
    };
    (mouth < 1.0).then_some(Figure::Player { facing, mouth })
}

fn shows_ghost(game: &Game, index: usize) -> bool {
    match game.phase() {
        Phase::GhostEaten { ghost, .. } => ghost != index,
        Phase::Dying { elapsed } | Phase::Cleared { elapsed } => elapsed <= DYING_PAUSE_TICKS,
        Phase::Over => false,
        Phase::Ready { .. } | Phase::Playing => true,
    }
}

fn mood(view: &View, ghost: &GhostState) -> Mood {
    let ending = super::arcade_ticks(view, view.game.blue_ticks_left().into()) < WARNING_TICKS;
    let white = if view.reduced_flashing { ending } else { ghost.flashing };
    match ghost {
        GhostState { eaten: true, .. } => Mood::Eyes,
        GhostState { blue: true, .. } if white => Mood::Flashing,
        GhostState { blue: true, .. } => Mood::Blue,
        _ => Mood::Hunting,
    }
}
