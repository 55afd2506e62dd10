//! Which players, ghosts and fruit show at a moment of a game, where, and in what pose.

use mazechase_core::{
    Actor, DYING_PAUSE_TICKS, Dir, Event, FruitKind, Game, Phase, Pixel, PlayerState, Rgb, TILE,
    Tile,
};
use mazechase_render::{Mood, PlayerLook, Point, Skin, View, hex, mix};

use super::layout::Layout;
use super::sprites::{Figure, LEAF, SpriteLayer};
use super::tags::{self, Tag};
use crate::painter::Painter;

/// How long a caught player takes to fold away.
const FOLDING_TICKS: f32 = 110.0;
/// The same, where play goes on meanwhile.
const VANISH_TICKS: f32 = 40.0;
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
    let player_colour = |index| view.player_colour(index).unwrap_or(skin.palette().player);
    for (event, age) in view.recent_events(VANISH_TICKS).filter(|_| !view.has_lives()) {
        if let (Event::PlayerHit, Some(index), Some(at)) = (event.kind, event.player, event.at) {
            let figure = Figure::Player { facing: Dir::Up, mouth: 0.3 + 0.7 * age };
            layer.draw(figure, player_colour(index), layout.project(in_tiles(at)));
        }
    }
    let beat = super::arcade_ticks(view, game.ticks()) / STRIDE_TICKS;
    let (stride, mut tags, mut places) = (beat % 2 == 1, Vec::new(), Vec::new());
    for (index, player) in game.players().enumerate().rev() {
        let (look, place) = (view.player_look(index), from_middles(view.player_at(index)));
        let Some((facing, mouth)) = pose(game, &player, place) else { continue };
        let figure = match look {
            PlayerLook::Gone => continue,
            PlayerLook::Down => Figure::Fallen,
            PlayerLook::Guard(mood) => Figure::Ghost { mood, facing, stride },
            // One who is about to shrink shows both its sizes in turn.
            PlayerLook::Big { ending }
                if !ending || view.reduced_flashing || !beat.is_multiple_of(3) =>
            {
                Figure::Big { facing, mouth }
            }
            PlayerLook::Big { .. } | PlayerLook::Plain => Figure::Player { facing, mouth },
        };
        let colour = match look {
            PlayerLook::Big { ending: true } => faded(player_colour(index)),
            _ if is_shielded(game) && !view.has_badges() => palette.text,
            _ => player_colour(index),
        };
        let (at, is_big) = (layout.project(place), matches!(look, PlayerLook::Big { .. }));
        layer.draw(figure, colour, at);
        tags.extend(Tag::of(view, Actor::Player(index), at, size.rows() + 2 * i32::from(is_big)));
        places.push(at);
    }
    for (index, ghost) in view.shown_ghosts().rev() {
        let place = from_middles(view.ghost(index));
        let (colour, at) = (view.ghost_colour(skin, index), layout.project(place));
        let figure = Figure::Ghost { mood: view.mood(&ghost), facing: ghost.dir, stride };
        layer.draw(figure, colour, at);
        tags.extend(match game.rival().is_some_and(|rival| rival.ghost == index) {
            true => Some(Tag { text: "▼".to_owned(), colour, at, rows: size.rows() }),
            false if ghost.stopped => {
                Some(Tag { text: "?!".to_owned(), colour, at, rows: size.rows() })
            }
            false => Tag::of(view, Actor::Ghost(index), at, size.rows()),
        });
        places.push(at);
    }
    drop(layer);
    tags::draw(painter, layout, view, tags, &places);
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

fn fruit_colour(kind: FruitKind) -> Rgb {
    hex(match kind {
        FruitKind::Cherry | FruitKind::Apple => 0xf5333f,
        FruitKind::Strawberry => 0xff5577,
        FruitKind::Peach | FruitKind::Orange => 0xffa04d,
        FruitKind::Grapes => 0xa970ff,
        FruitKind::Flagship | FruitKind::Bell | FruitKind::Banana => 0xffe14d,
        FruitKind::Pretzel => 0xc98d4a,
        FruitKind::Pear => 0xc8e03c,
        FruitKind::Key => 0x8fe3ff,
    })
}

/// Which way a player faces and how wide its mouth is, unless it is hidden.
fn pose(game: &Game, player: &PlayerState, (col, row): (f32, f32)) -> Option<(Dir, f32)> {
    let (facing, mouth) = match game.phase() {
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
    (mouth < 1.0).then_some((facing, mouth))
}
