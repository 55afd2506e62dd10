//! Which players, ghosts and fruit show at a moment of a game, where, and in what pose.

use mazechase_core::{
    DYING_PAUSE_TICKS, Dir, FruitKind, Game, Phase, Pixel, PlayerState, Rgb, TILE, Tile,
};
use mazechase_render::{Mood, Point, Skin, View, hex, mix};

use super::layout::{Layout, cell_at};
use super::sprites::{Figure, LEAF, SpriteLayer};
use crate::colour::ink;
use crate::painter::Painter;

/// How long a caught player takes to fold away.
const FOLDING_TICKS: f32 = 110.0;
/// How wide the mouth is, from the middle of one tile to the next.
const BITE: [f32; 4] = [0.2, 0.0, 0.2, 0.28];
/// The ghosts' feet change every so many ticks.
const STRIDE_TICKS: u64 = 10;

pub fn draw(painter: &mut Painter, layout: &Layout, view: &View, skin: &Skin) {
    let (game, size) = (view.game, layout.scale.sprites);
    let bulges = layout.scale.has_solid_walls() && !painter.mono;
    let palette = painter.palette;
    let faded = |colour| mix(colour, palette.floor, 0.4);
    let drowsy = faded(palette.train);
    let mut layer = SpriteLayer::new(painter, size);
    layer.bulges = bulges;
    let mut tags = Vec::new();
    for sleeper in game.sleepers() {
        layer.draw(Figure::Sleeper, drowsy, layout.project(in_tiles(sleeper)));
    }
    if let Some(shadow) = view.shadow_in_sight().map(|it| it.game) {
        let player = shadow.player();
        let at = layout.project(in_tiles(player.position));
        layer.draw(Figure::Shadow { facing: player.dir }, faded(palette.text), at);
    }
    if let Some(fruit) = game.fruit() {
        let at = layout.project(in_tiles(fruit.position));
        layer.draw(Figure::Fruit, fruit_colour(fruit.kind), at);
    }
    // From the tail, so that the nearest is on top, and in two shades, so that they do not merge.
    let train = Vec::from_iter(game.train().filter(|_| view.shows_train()));
    for (place, ghost) in train.into_iter().enumerate().rev() {
        let mood = if ghost.blue { view.blue_mood(ghost.flashing) } else { Mood::Hunting };
        let colour =
            if ghost.waking { drowsy } else { mix(palette.train, LEAF, (place % 2) as f32) };
        let at = layout.project(in_tiles(ghost.position));
        layer.draw(Figure::Follower { mood, facing: ghost.dir }, colour, at);
    }
    for (seat, player) in game.players().enumerate().rev() {
        let place = from_middles(view.player_at(seat));
        let Some(figure) = player_figure(game, &player, place) else { continue };
        let colour = if is_shielded(game) { palette.text } else { player_colour(skin, seat) };
        let at = layout.project(place);
        layer.draw(figure, colour, at);
        tags.extend((game.player_count() > 1).then(|| (char::from(b'1' + seat as u8), colour, at)));
    }
    for (index, ghost) in view.shown_ghosts().rev() {
        let place = from_middles(view.ghost(index));
        let (colour, at) = (view.ghost_colour(skin, index), layout.project(place));
        let stride = super::arcade_ticks(view, game.ticks()) / STRIDE_TICKS % 2 == 1;
        layer.draw(
            Figure::Ghost { mood: view.mood(&ghost), facing: ghost.dir, stride },
            colour,
            at,
        );
        tags.extend(game.rival().filter(|rival| rival.ghost == index).map(|_| ('▼', colour, at)));
    }
    drop(layer);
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

/// A place that a [`View`] gives, measured as [`in_tiles`] does.
pub fn from_middles(place: Point) -> (f32, f32) {
    let (col, row) = in_tiles(Pixel::new(0, 0));
    (col + place.x, row + place.y)
}

pub fn is_shielded(game: &Game) -> bool {
    game.rush().is_some_and(|rush| rush.shielded)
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
