//! Actors, fruits and markings, drawn anywhere and at any size.

use mazechase_core::{Dir, Rgb};

use super::{Scene, drawn_size};
use crate::atlas::{Key, Slot};
use crate::colour::{BLACK, WHITE};
use crate::skin::{Item, MAX_CELL, Strip};
use crate::{Camera, Point, Rect, Rgba, hex, mix, seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Hunting,
    OnScent,
    Blue,
    /// The white part of the flashing as blue time runs out.
    Flashing,
    /// Eaten, and on its way home.
    Eyes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sprite {
    /// `mouth` runs from 0, shut, to 1, wide. `colour` is in place of the picture's own.
    Player {
        facing: Dir,
        mouth: f32,
        colour: Option<Rgb>,
    },
    /// The death animation, from 0 to 1.
    Dying {
        part: f32,
        colour: Option<Rgb>,
    },
    /// `index` is its place in the order; `colour` is in place of the skin's for that. The skirt goes through
    /// its frames once for each 1 of `stride`.
    Ghost {
        index: usize,
        colour: Option<Rgb>,
        mood: Mood,
        facing: Dir,
        stride: f32,
    },
    /// A ghost of a train. The skin's colour for it is multiplied by `tint`.
    Follower {
        tint: Rgb,
        facing: Dir,
        stride: f32,
    },
    Sleeper,
    /// The Z over a sleeper.
    Snore,
    /// By its place in [`FruitKind::ALL`](mazechase_core::FruitKind::ALL).
    Fruit(usize),
    Dot,
    Energizer,
    Arrow(Dir),
    /// The mark over the ghost that the rival steers.
    Pointer,
    /// What crosses out a caught player.
    Cross,
    /// The shape of this seat, in its colour. It is as large as an actor.
    Badge(usize),
}

impl Sprite {
    pub const fn player(facing: Dir) -> Self {
        Self::gaping(facing, 0.7)
    }

    pub const fn gaping(facing: Dir, mouth: f32) -> Self {
        Self::Player { facing, mouth, colour: None }
    }

    pub const fn dying(part: f32) -> Self {
        Self::Dying { part, colour: None }
    }

    /// The same player or ghost, in this colour or else the skin's.
    pub fn in_colour(mut self, new: Option<Rgb>) -> Self {
        if let Self::Player { colour, .. }
        | Self::Dying { colour, .. }
        | Self::Ghost { colour, .. } = &mut self
        {
            *colour = new;
        }
        self
    }

    /// The same sprite, facing as it does through a camera that may be turned.
    pub(super) fn seen_by(mut self, camera: Camera) -> Self {
        if let Self::Player { facing, .. }
        | Self::Ghost { facing, .. }
        | Self::Follower { facing, .. } = &mut self
        {
            *facing = camera.dir(*facing);
        }
        self
    }

    /// The player, having bitten this many times.
    pub fn chomping(facing: Dir, bites: f32) -> Self {
        Self::gaping(facing, (bites * std::f32::consts::PI).cos().abs())
    }

    pub const fn ghost(index: usize, colour: Option<Rgb>, facing: Dir) -> Self {
        Self::Ghost { index, colour, mood: Mood::Hunting, facing, stride: 0.0 }
    }
}

impl Scene<'_> {
    /// Draws a sprite as it would be on tiles `tile` pixels wide. It covers at most two of them.
    pub fn sprite(&mut self, sprite: Sprite, centre: Point, tile: f32) {
        let (skin, side) = (self.skin, cell_side(tile));
        if Rect::around(centre, side, side).intersection(self.clip).is_empty() {
            return;
        }
        let palette = skin.palette();
        let frame_at = |strip, part: f32| {
            ((part * skin.frames(strip) as f32) as usize).min(skin.frames(strip) - 1)
        };
        let mut draw = |strip, frame, facing, dye| {
            let cell = self.cell(strip, frame, facing, dye, tile);
            self.stamp(cell, centre, side, Rgba::WHITE);
        };
        let mut item = |item: Item, facing, dye| draw(Strip::Items, item as usize, facing, dye);
        match sprite {
            Sprite::Dot => item(Item::Dot, Dir::Right, palette.dot),
            Sprite::Energizer => item(Item::Energizer, Dir::Right, palette.dot),
            Sprite::Arrow(dir) => item(Item::Arrow, dir, palette.door),
            Sprite::Pointer => item(Item::Pointer, Dir::Right, palette.rival),
            Sprite::Cross => item(Item::Cross, Dir::Right, hex(0xff3b52)),
            Sprite::Badge(seat) => {
                draw(Strip::Badges, seat, Dir::Right, seats::badge(seat).colour);
            }
            Sprite::Follower { tint, facing, stride } => {
                let frame = frame_at(Strip::Follower, stride.rem_euclid(1.0));
                let body = self.cell(Strip::Follower, frame, Dir::Right, palette.train, tile);
                // A dark edge parts it from the one that it overlaps.
                self.stamp(body, centre, side + 2.0 * (0.16 * tile).ceil(), BLACK.into());
                self.stamp(body, centre, side, tint.into());
                let eyes = self.cell(Strip::Eyes, facing as usize, Dir::Right, WHITE, tile);
                self.stamp(eyes, centre, side, Rgba::WHITE);
            }
            Sprite::Sleeper => {
                // Where ghosts glow, a sleeper's lack of light already tells it from one awake.
                let brightness = 0.68 - 0.12 * skin.manifest().glow;
                draw(Strip::Follower, 0, Dir::Right, mix(palette.floor, palette.train, brightness));
                draw(Strip::ShutEyes, 0, Dir::Right, WHITE);
            }
            Sprite::Snore => draw(Strip::Snore, 0, Dir::Right, mix(palette.train, WHITE, 0.6)),
            Sprite::Fruit(kind) => {
                draw(Strip::Fruits, kind % skin.frames(Strip::Fruits), Dir::Right, WHITE);
            }
            Sprite::Player { facing, mouth, colour } => {
                draw(Strip::Chomp, frame_at(Strip::Chomp, mouth), facing, colour.unwrap_or(WHITE));
            }
            Sprite::Dying { part, colour } => draw(
                Strip::Death,
                frame_at(Strip::Death, part),
                Dir::Right,
                colour.unwrap_or(WHITE),
            ),
            Sprite::Ghost { index, colour, mood, facing, stride } => {
                let own =
                    (skin.body(index), colour.unwrap_or_else(|| skin.ghost_colour(index, None)));
                let (body, face) = match mood {
                    Mood::Hunting => (Some(own), Some(Strip::Eyes)),
                    Mood::OnScent => (Some(own), Some(Strip::ScentEyes)),
                    Mood::Blue => (Some((Strip::Blue, WHITE)), None),
                    Mood::Flashing => (Some((Strip::Flash, WHITE)), None),
                    Mood::Eyes => (None, Some(Strip::Eyes)),
                };
                if let Some((strip, dye)) = body {
                    draw(strip, frame_at(strip, stride.rem_euclid(1.0)), Dir::Right, dye);
                }
                if let Some(strip) = face {
                    draw(strip, facing as usize, Dir::Right, WHITE);
                }
            }
        }
    }

    /// A sprite on the pool of light that it casts.
    pub fn actor(&mut self, sprite: Sprite, centre: Point, tile: f32) {
        let player = self.skin.palette().player;
        let light = match sprite {
            Sprite::Player { colour, .. } => Some((colour.unwrap_or(player), 0.3)),
            Sprite::Dying { part, colour } => Some((colour.unwrap_or(player), 0.3 * (1.0 - part))),
            Sprite::Ghost { index, colour, mood, .. } => match mood {
                Mood::Hunting => {
                    Some((colour.unwrap_or_else(|| self.skin.ghost_colour(index, None)), 0.34))
                }
                Mood::OnScent => Some((hex(0xff2020), 0.9)),
                Mood::Blue => Some((hex(0x3050ff), 0.5)),
                Mood::Flashing => Some((WHITE, 0.3)),
                Mood::Eyes => None,
            },
            Sprite::Fruit(_) => Some((WHITE, 0.14)),
            _ => None,
        };
        if let Some((colour, strength)) = light {
            self.glow(Rect::around(centre, tile * 3.6, tile * 3.6), colour, strength);
        }
        self.sprite(sprite, centre, tile);
    }

    pub(super) fn item(&mut self, item: Item, facing: Dir, dye: Rgb, tile: f32) -> Option<Slot> {
        self.cell(Strip::Items, item as usize, facing, dye, tile)
    }

    fn cell(
        &mut self,
        strip: Strip,
        frame: usize,
        facing: Dir,
        dye: Rgb,
        tile: f32,
    ) -> Option<Slot> {
        let (skin, size) = (self.skin, drawn_size(cell_side(tile), MAX_CELL));
        let key = Key::Cell { skin: skin.id(), strip, frame, facing, dye, size };
        self.atlas.slot(key, || skin.cell(strip, frame, dye, size).facing(facing))
    }
}

/// Two tiles, but as odd or even as one, so that a cell and a tile can share their middle.
pub(super) fn cell_side(tile: f32) -> f32 {
    let tile = tile.round().max(1.0);
    2.0 * tile - tile % 2.0
}
