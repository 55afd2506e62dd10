//! Digging tunnels.

use std::collections::HashSet;

use mazechase_core::{Dir, Square, Tile};

use super::house::house_tiles;
use super::{Area, Outcome, refuse};
use crate::region::Pockets;
use crate::{Document, border};

const TUNNEL: Square = Square { slow: true, ..Square::FLOOR };

impl Document {
    pub(super) fn open_tunnel(&mut self, at: Tile) -> Outcome {
        let maze = Area::of(&self.blueprint);
        let at = maze.nearest(at);
        let to_side = at.col.min(maze.last.col - at.col);
        let to_end = at.row.min(maze.last.row - at.row);
        self.open_both_ends(at, if to_side <= to_end { Dir::Right } else { Dir::Down })
    }

    /// Digs in from both borders, in line with a tile, as far as the first corridor.
    pub(super) fn open_both_ends(&mut self, through: Tile, along: Dir) -> Outcome {
        let maze = Area::of(&self.blueprint);
        let length = if along.is_horizontal() { maze.width() } else { maze.height() };
        let corridors = self.corridors();
        let meets_corridor = |tile: Tile| {
            let beside = Dir::ALL.map(|dir| tile.toward(dir, 1)).into_iter().chain([tile]);
            beside.filter_map(|tile| self.blueprint.index(tile)).any(|index| corridors[index])
        };
        let mut tunnel = HashSet::new();
        for inward in [along, along.opposite()] {
            let mouth = maze.nearest(through.toward(inward, -length));
            let tiles = (0..length).map(|tiles| mouth.toward(inward, tiles));
            let Some(depth) = tiles.clone().position(meets_corridor) else {
                return refuse(
                    "A tunnel must lead to a corridor. Carve one in line with it first.",
                );
            };
            tunnel.extend(tiles.take(depth + 1));
        }
        if house_tiles(&self.blueprint).iter().any(|tile| tunnel.contains(tile)) {
            return refuse("A house is in the way of that tunnel.");
        }
        tunnel.into_iter().for_each(|tile| self.dig(tile, TUNNEL));
        Ok(())
    }

    /// For each tile, whether it is floor that is joined to the player or to food, and no scenery.
    fn corridors(&self) -> Vec<bool> {
        let blueprint = &self.blueprint;
        let in_play = |tile: &Tile| {
            blueprint.player.is_none_or(|player| player.tile == *tile)
                || blueprint.square(*tile).is_some_and(|square| square.food.is_some())
        };
        let mut corridors = vec![false; blueprint.squares.len()];
        let pockets = Pockets::new(blueprint).all(|tile| blueprint.is_floor(tile));
        let tiles = pockets.filter(|pocket| pocket.iter().any(in_play)).flatten();
        tiles.filter_map(|tile| blueprint.index(tile)).for_each(|index| corridors[index] = true);
        corridors
    }

    /// The tunnels' mouths on one side, each with the floor that would make it longer.
    pub(super) fn tunnels_on(&self, side: Dir) -> Vec<(Tile, Square)> {
        let blueprint = &self.blueprint;
        let mouths = border::openings(blueprint).filter(|&(mouth, dir)| {
            let far_end = border::next(blueprint, mouth, dir);
            dir == side && far_end != mouth && blueprint.is_floor(far_end)
        });
        let is_slow = |mouth| blueprint.square(mouth).is_some_and(|square| square.slow);
        mouths.map(|(mouth, _)| (mouth, Square { slow: is_slow(mouth), ..Square::FLOOR })).collect()
    }
}
