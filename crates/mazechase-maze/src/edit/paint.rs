//! Putting terrain, food and marks on tiles.

use mazechase_core::{Dir, Food, Spot, Square, Terrain, Tile};

use super::{Mirror, Shape};
use crate::Document;
use crate::region::players_floor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Wall,
    Floor,
    Dot,
    Energizer,
    Door,
    Arrow(Dir),
    Slow,
    NoUp,
    /// Leaves bare floor. It is the only ink that removes a player or a ghost.
    Eraser,
}

impl Ink {
    fn over(self, old: Square) -> Square {
        let floor = |food| Square { terrain: Terrain::Floor, food, ..old };
        match self {
            Self::Wall => Square::WALL,
            Self::Door => Square::DOOR,
            Self::Eraser => Square::FLOOR,
            Self::Floor => floor(None),
            Self::Dot => floor(Some(Food::Dot)),
            Self::Energizer => floor(Some(Food::Energizer)),
            _ if old.terrain != Terrain::Floor => old,
            Self::Arrow(dir) => Square { one_way: Some(dir), ..old },
            Self::Slow => Square { slow: true, ..old },
            Self::NoUp => Square { no_up: true, ..old },
        }
    }
}

/// Whether something that stands on this spot is seen on this tile.
pub(super) fn touches(spot: Spot, tile: Tile) -> bool {
    spot.tile == tile || spot.shift.dir().is_some_and(|dir| spot.tile.toward(dir, 1) == tile)
}

impl Document {
    pub(super) fn paint(&mut self, ink: Ink, shape: Shape, mirror: Mirror) {
        let tiles = shape.tiles(&self.blueprint);
        let kept: Vec<(Tile, Square)> = self
            .starts()
            .filter_map(|it| Some((it.tile, self.blueprint.square(it.tile)?)))
            .collect();
        let mut painted = vec![false; self.blueprint.squares.len()];
        // Where a shape crosses its own reflection, what was really drawn goes on top.
        for image in mirror.images(&self.blueprint).into_iter().rev() {
            let ink = if let Ink::Arrow(dir) = ink { Ink::Arrow(image.dir(dir)) } else { ink };
            for &tile in &tiles {
                if let Some(index) = self.blueprint.index(image.tile(tile)) {
                    self.blueprint.squares[index] = ink.over(self.blueprint.squares[index]);
                    painted[index] = true;
                }
            }
        }
        match ink {
            Ink::Wall | Ink::Door => {
                kept.into_iter().for_each(|(tile, square)| self.set(tile, square))
            }
            Ink::Eraser => {
                let maze = super::Area::of(&self.blueprint);
                let erased = |tile: Tile| {
                    maze.contains(tile) && painted[(tile.row * maze.width() + tile.col) as usize]
                };
                self.remove_where(|spot| {
                    erased(spot.tile)
                        || spot.shift.dir().is_some_and(|dir| erased(spot.tile.toward(dir, 1)))
                });
            }
            _ => {}
        }
    }

    pub(super) fn set(&mut self, tile: Tile, square: Square) {
        if let Some(old) = self.blueprint.square_mut(tile) {
            *old = square;
        }
    }

    /// Turns a wall into this square, and leaves anything else as it is.
    pub(super) fn dig(&mut self, tile: Tile, square: Square) {
        if self.blueprint.square(tile) == Some(Square::WALL) {
            self.set(tile, square);
        }
    }

    pub(super) fn fill_with_dots(&mut self) {
        let floor = players_floor(&self.blueprint);
        let starts: Vec<Spot> = self.starts().collect();
        for tile in
            floor.into_iter().filter(|&tile| !starts.iter().any(|&start| touches(start, tile)))
        {
            if let Some(square) = self.blueprint.square_mut(tile).filter(|square| !square.slow) {
                square.food.get_or_insert(Food::Dot);
            }
        }
    }
}
