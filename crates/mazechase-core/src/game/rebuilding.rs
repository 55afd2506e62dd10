//! Changing part of the maze in mid-round, so that nobody is left in a wall.

use super::config::GameConfig;
use super::state::State;
use crate::Tile;

impl State {
    /// Moves to a maze of the same size and houses. The tiles that are `renewed` have their food
    /// again, and whoever is on one that has become wall goes to its `refuge`.
    pub fn change_maze(
        &mut self,
        old: &GameConfig,
        new: &GameConfig,
        renewed: impl Fn(Tile) -> bool,
        refuge: impl Fn(Tile) -> Tile,
    ) {
        let maze = &*new.maze;
        let mut dots = vec![0; maze.dots().len() / 64 + 1];
        for (dot, &id) in maze.dots().iter().enumerate() {
            let is_there = renewed(maze.tile(id)) || self.has_dot(old.maze.cell(id).dot);
            dots[dot / 64] |= u64::from(is_there) << (dot % 64);
        }
        self.level.dots_left = dots.iter().map(|word| word.count_ones()).sum();
        self.dots = dots;

        let floor_by = |tile| if maze.blueprint().is_floor(tile) { tile } else { refuge(tile) };
        for index in 0..new.players {
            // It may be past its tile's centre, on the way to an exit that has closed.
            let player = self.players[index];
            if player.exits() != maze.exits(player.tile) {
                self.teleport_player(new, index, floor_by(maze.tile(player.tile)).centre());
            }
        }
        self.ghosts.change_maze(&old.maze, new, floor_by);
    }
}
