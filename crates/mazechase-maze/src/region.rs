//! Sets of tiles found by flooding.

use std::collections::VecDeque;

use mazechase_core::{Blueprint, Dir, Maze, Terrain, Tile, TileId};

use crate::border;

/// The tiles of a compiled maze that one can walk to, or walk from.
pub struct Reach(Vec<bool>);

impl Reach {
    pub fn from(maze: &Maze, starts: impl IntoIterator<Item = TileId>) -> Self {
        Self::flood(maze, starts, |id, dir, _| maze.exits(id).contains(dir))
    }

    pub fn to(maze: &Maze, goal: TileId) -> Self {
        Self::flood(maze, [goal], |_, dir, next| maze.exits(next).contains(dir.opposite()))
    }

    fn flood(
        maze: &Maze,
        starts: impl IntoIterator<Item = TileId>,
        spreads: impl Fn(TileId, Dir, TileId) -> bool,
    ) -> Self {
        let mut found = vec![false; maze.id_count()];
        let mut frontier: Vec<TileId> = starts.into_iter().collect();
        frontier.iter().for_each(|id| found[id.index()] = true);
        while let Some(id) = frontier.pop() {
            for dir in Dir::ALL {
                let next = maze.neighbour(id, dir);
                if spreads(id, dir, next) && !std::mem::replace(&mut found[next.index()], true) {
                    frontier.push(next);
                }
            }
        }
        Self(found)
    }

    pub fn has(&self, id: TileId) -> bool {
        self.0[id.index()]
    }
}

/// How many steps it is from a tile to the nearest goal, if there is a way to any.
pub fn steps_to(maze: &Maze, start: TileId, is_goal: impl Fn(TileId) -> bool) -> Option<usize> {
    let mut found = vec![false; maze.id_count()];
    let mut frontier = VecDeque::from([(start, 0)]);
    while let Some((id, steps)) = frontier.pop_front() {
        if is_goal(id) {
            return Some(steps);
        }
        for next in maze.exits(id).iter().map(|dir| maze.neighbour(id, dir)) {
            if !std::mem::replace(&mut found[next.index()], true) {
                frontier.push_back((next, steps + 1));
            }
        }
    }
    None
}

/// The floor that is joined to the player's start or, with no player, all of it.
pub fn players_floor(blueprint: &Blueprint) -> Vec<Tile> {
    match blueprint.player {
        Some(player) => {
            Pockets::new(blueprint).around(player.tile, |tile| blueprint.is_floor(tile))
        }
        None => blueprint.tiles_where(|square| square.terrain == Terrain::Floor).collect(),
    }
}

/// Finds groups of tiles that lie side by side, or at the two ends of a tunnel. No tile is found
/// twice, so finding them all takes linear time.
pub struct Pockets<'a> {
    blueprint: &'a Blueprint,
    found: Vec<bool>,
    wraps: bool,
}

impl<'a> Pockets<'a> {
    pub fn new(blueprint: &'a Blueprint) -> Self {
        Self { blueprint, found: vec![false; blueprint.squares.len()], wraps: true }
    }

    /// Finds only what is seen to be joined, as a paint bucket does.
    pub fn without_tunnels(blueprint: &'a Blueprint) -> Self {
        Self { wraps: false, ..Self::new(blueprint) }
    }

    /// The tiles that `belong` and are joined to `start`, nearest first.
    pub fn around(&mut self, start: Tile, belongs: impl Fn(Tile) -> bool) -> Vec<Tile> {
        let Self { blueprint, found, wraps } = self;
        let mut is_new = |tile| {
            let index = blueprint.index(tile).filter(|_| belongs(tile));
            index.is_some_and(|index| !std::mem::replace(&mut found[index], true))
        };
        let mut pocket = Vec::from_iter(is_new(start).then_some(start));
        let mut visited = 0;
        while let Some(&tile) = pocket.get(visited) {
            visited += 1;
            let next =
                |dir| if *wraps { border::next(blueprint, tile, dir) } else { tile.toward(dir, 1) };
            pocket.extend(Dir::ALL.map(next).into_iter().filter(|&next| is_new(next)));
        }
        pocket
    }

    /// Every pocket of tiles that belong, in reading order.
    pub fn all(mut self, belongs: impl Fn(Tile) -> bool) -> impl Iterator<Item = Vec<Tile>> {
        let mut tiles = self.blueprint.tiles();
        let pockets = std::iter::from_fn(move || {
            let start = tiles.find(|&tile| belongs(tile))?;
            Some(self.around(start, &belongs))
        });
        pockets.filter(|pocket| !pocket.is_empty())
    }
}
