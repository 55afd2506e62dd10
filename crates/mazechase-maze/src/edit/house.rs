//! Finds the houses, so that the tools which dig by themselves can leave them whole.

use std::collections::BTreeSet;

use mazechase_core::{Blueprint, Dir, Square, Terrain, Tile};

use super::{Area, Outcome, refuse};
use crate::Document;
use crate::region::Pockets;

/// The rooms behind doors, with their walls. A house that no corridor joins yet is found too.
pub(super) fn house_tiles(blueprint: &Blueprint) -> Vec<Tile> {
    let doors: Vec<Tile> = blueprint.tiles_where(|it| it.terrain == Terrain::Door).collect();
    let mut pockets = Pockets::new(blueprint);
    let mut pocket_of = vec![None; blueprint.squares.len()];
    let (mut found, mut rooms) = (Vec::new(), BTreeSet::new());
    for door in doors {
        let mut sides = BTreeSet::new();
        for beside in Dir::ALL.map(|dir| door.toward(dir, 1)) {
            let pocket = pockets.around(beside, |tile| blueprint.is_floor(tile));
            if !pocket.is_empty() {
                let side = (extent(&pocket), found.len());
                let indices = pocket.iter().filter_map(|&tile| blueprint.index(tile));
                indices.for_each(|index| pocket_of[index] = Some(side));
                found.push(pocket);
            }
            sides.extend(blueprint.index(beside).and_then(|index| pocket_of[index]));
        }
        // The side that spreads farthest is the outside.
        sides.pop_last();
        rooms.extend(sides.into_iter().map(|(_, pocket)| pocket));
    }
    // A doorstep that has been walled in is the smaller side, so a bare one with a ghost counts too.
    let is_bare = |tile: &Tile| blueprint.square(*tile).is_some_and(|it| it.food.is_none());
    let haunted =
        blueprint.ghosts.iter().filter_map(|it| pocket_of[blueprint.index(it.spot.tile)?]);
    rooms.extend(haunted.map(|(_, pocket)| pocket).filter(|&it| found[it].iter().all(is_bare)));
    let has_player =
        |room: &[Tile]| blueprint.player.is_some_and(|player| room.contains(&player.tile));
    let floor = rooms.into_iter().map(|room| &found[room]).filter(|room| !has_player(room));
    let mut seen = vec![false; blueprint.squares.len()];
    let around = floor.flatten().flat_map(|&tile| Area::between(tile, tile).inset(-1).tiles());
    let mut is_new = |index: usize| !std::mem::replace(&mut seen[index], true);
    around.filter(|&tile| blueprint.index(tile).is_some_and(&mut is_new)).collect()
}

/// The width and the height of these tiles, added up.
fn extent(tiles: &[Tile]) -> i32 {
    let span = |along: fn(&Tile) -> i32| {
        let places = tiles.iter().map(along);
        places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
    };
    span(|tile| tile.col) + span(|tile| tile.row)
}

impl Document {
    /// Makes a change everywhere but on the tiles of `houses`.
    pub(super) fn around_houses(
        &mut self,
        houses: &[Tile],
        change: impl FnOnce(&mut Self),
    ) -> Outcome {
        let squares = |maze: &Self| -> Vec<Option<Square>> {
            houses.iter().map(|&tile| maze.blueprint.square(tile)).collect()
        };
        let before = squares(self);
        change(self);
        if squares(self) == before {
            return Ok(());
        }
        for (&tile, square) in houses.iter().zip(before) {
            square.into_iter().for_each(|square| self.set(tile, square));
        }
        refuse("Corridors stop at a house. To change one, use Floor or Wall.")
    }
}
