//! When a player and a ghost touch, and what a mode can make of that.

use super::config::GameConfig;
use super::log::Entry;
use super::motion::Movement;
use super::pauses::Freeze;
use super::set::GhostSet;
use super::state::State;
use super::tick::Flow;
use crate::{Collision, Event, Maze, Pixel, TILE};

/// The Manhattan distance within which two things touch, in pixels. It is more than they can
/// close in a half, so that they never pass through each other.
pub(super) const TOUCH: i32 = 6;
/// The doublings of an energizer's ghost score.
const LONGEST_CHAIN: u8 = 3;

/// The pixels between two places along x and along y, through a tunnel if that is shorter.
#[inline]
pub(super) fn gaps(maze: &Maze, a: Pixel, b: Pixel) -> (i32, i32) {
    let (cols, rows) = maze.span();
    let shorter = |gap: i32, tiles: i32| gap.abs().min((tiles * TILE - gap.abs()).abs());
    (shorter(a.x - b.x, cols), shorter(a.y - b.y, rows))
}

impl State {
    /// Puts each player's touches to the mode.
    #[cold]
    pub fn collide<M: Movement>(&mut self, config: &GameConfig) -> Flow {
        let mut flow = Flow::GoOn;
        for player in self.round.in_play.iter() {
            // A ghost that another player has just eaten is still there, until the freeze ends.
            let eaten = self.round.freeze.iter().map(|freeze| usize::from(freeze.ghost)).collect();
            let ghosts = self.touching::<M>(config, player) - eaten;
            if ghosts.any() {
                flow = flow.max(config.mode.touch(self, config, player, ghosts));
            }
        }
        flow
    }

    fn touching<M: Movement>(&self, config: &GameConfig, player: usize) -> GhostSet {
        match config.rules().collision {
            // The arcade meets only the last in the order.
            Collision::Tile => self.touching_by_tile(config, player).last().into_iter().collect(),
            Collision::Distance => M::within_reach(self, config, player),
            Collision::Swap => self.on_same_or_swapped_tile(config, player),
        }
    }

    fn on_same_tile(&self, config: &GameConfig, player: usize) -> GhostSet {
        let (ghosts, tile) = (&self.ghosts, self.players[player].tile);
        ghosts.roaming().iter().filter(|&ghost| ghosts.tile(&config.maze, ghost) == tile).collect()
    }

    /// In blue time the arcade has a second test, of a few pixels on one side.
    fn touching_by_tile(&self, config: &GameConfig, player: usize) -> GhostSet {
        let same_tile = self.on_same_tile(config, player);
        if same_tile.any() || self.round.blue.halves_left == 0 {
            return same_tile;
        }
        let (maze, at) = (&*config.maze, self.players[player].position(&config.maze));
        let near = |&ghost: &usize| {
            let ghost = maze.wrap(self.ghosts.unwrapped_position(maze, ghost));
            let (x, y) = (at.x - ghost.x, ghost.y - at.y);
            let x = if config.wraps_at_256 { x.rem_euclid(256) } else { x };
            (0..4).contains(&x) && (0..4).contains(&y)
        };
        self.ghosts.places().outside.iter().filter(near).collect()
    }

    pub fn on_same_or_swapped_tile(&self, config: &GameConfig, index: usize) -> GhostSet {
        let (maze, ghosts, player) = (&*config.maze, &self.ghosts, &self.players[index]);
        let meets = |ghost: usize| {
            let (tile, dir) = (ghosts.tile(maze, ghost), ghosts.mover(ghost).dir);
            let swapped = (tile == player.came_from) & (maze.neighbour(player.tile, dir) == tile);
            swapped | (tile == player.tile) & ghosts.roaming().has(ghost)
        };
        let mut met = GhostSet::NONE;
        ghosts.places().outside.iter().for_each(|ghost| met.add_if(ghost, meets(ghost)));
        met
    }

    /// Eats these ghosts. If the rules freeze for one, the others have to wait their turn.
    pub fn eat_ghosts(&mut self, config: &GameConfig, player: usize, ghosts: GhostSet) -> Flow {
        for ghost in ghosts.iter() {
            let chain = &mut self.round.blue.ghosts_eaten;
            let points = config.rules().ghost_points.get() << LONGEST_CHAIN.min(*chain);
            *chain = chain.saturating_add(1);
            let (at, _) = self.ghosts.pose(config, ghost);
            let entry = Entry::new(Event::GhostEaten).ghost(ghost).count((*chain).into());
            self.log.push(entry.player(player).at(at).points(points));
            self.score(player, points);
            if config.rules().freezes && self.round.freeze.is_none() {
                self.round.freeze = Some(Freeze::new(ghost, points));
                return Flow::EndHalf;
            }
            self.ghosts.become_eyes(config, ghost);
        }
        Flow::GoOn
    }

    /// Takes a player out of play for the rest of the round. A ghost of a train has no number.
    pub fn catch(&mut self, config: &GameConfig, player: usize, ghost: Option<usize>) {
        self.round.in_play.take(player);
        self.players[player].deaths = self.players[player].deaths.saturating_add(1);
        let at = self.players[player].position(&config.maze);
        let hit = Entry::new(Event::PlayerHit).player(player).at(at);
        self.log.push(ghost.map_or(hit, |ghost| hit.ghost(ghost)));
    }

    pub fn report_revival(&mut self, config: &GameConfig, ghost: usize) {
        let (at, _) = self.ghosts.pose(config, ghost);
        self.log.push(Entry::new(Event::GhostRevived).ghost(ghost).at(at));
    }
}
