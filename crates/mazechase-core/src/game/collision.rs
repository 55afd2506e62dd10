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
/// The same between two players. It is less than the way round the end of a wall.
const PLAYERS_TOUCH: i32 = 7;
/// The doublings of an energizer's ghost score.
const LONGEST_CHAIN: u8 = 3;

/// The pixels between two places along x and along y, through a tunnel if that is shorter.
#[inline]
pub(super) fn gaps(maze: &Maze, a: Pixel, b: Pixel) -> (i32, i32) {
    let (cols, rows) = maze.span();
    let shorter = |gap: i32, tiles: i32| gap.abs().min((tiles * TILE - gap.abs()).abs());
    (shorter(a.x - b.x, cols), shorter(a.y - b.y, rows))
}

/// The Manhattan distance between two places, through a tunnel if that is shorter.
pub(super) fn distance(maze: &Maze, a: Pixel, b: Pixel) -> i32 {
    let (x, y) = gaps(maze, a, b);
    x + y
}

impl State {
    /// Puts each player's touches to the mode.
    #[cold]
    pub fn collide<M: Movement>(&mut self, config: &GameConfig) -> Flow {
        let mut flow = Flow::GoOn;
        for player in self.in_turn() {
            // A ghost that has just been eaten is still there, until the freeze ends.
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

    pub fn on_same_tile(&self, config: &GameConfig, player: usize) -> GhostSet {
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

    /// Whether two players touch. They never pass through each other, whatever the rules say of ghosts.
    pub fn players_touch(&self, config: &GameConfig, a: usize, b: usize) -> bool {
        let (maze, a, b) = (&*config.maze, &self.players[a], &self.players[b]);
        match config.motion.has_part_tiles() {
            true => distance(maze, a.position(maze), b.position(maze)) <= PLAYERS_TOUCH,
            false => a.tile == b.tile || (a.tile, b.tile) == (b.came_from, a.came_from),
        }
    }

    /// Each pair of players in play, in this tick's order.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let players = self.in_turn();
        let with_later = move |(at, a)| players.clone().skip(at + 1).map(move |b| (a, b));
        self.in_turn().enumerate().flat_map(with_later)
    }

    /// Eats these ghosts. If the game freezes for one, the others have to wait their turn.
    pub fn eat_ghosts(&mut self, config: &GameConfig, player: usize, ghosts: GhostSet) -> Flow {
        for ghost in ghosts.iter() {
            let chain = &mut self.round.blue.ghosts_eaten;
            let points = config.rules().ghost_points.get() << LONGEST_CHAIN.min(*chain);
            *chain = chain.saturating_add(1);
            let (at, _) = self.ghosts.pose(config, ghost);
            let entry = Entry::new(Event::GhostEaten).ghost(ghost).count((*chain).into());
            self.log.push(entry.player(player).at(at).points(points));
            self.score(player, points);
            // One player's meal does not stop the others.
            if config.rules().freezes && config.players == 1 && self.round.freeze.is_none() {
                self.round.freeze = Some(Freeze::new(ghost, points));
                return Flow::EndHalf;
            }
            self.ghosts.become_eyes(config, ghost);
        }
        Flow::GoOn
    }

    /// A mode asks this before it does anything about a catch.
    pub fn may_catch(&self) -> bool {
        !self.log.is_guess
    }

    /// Takes a player out of play. `hit` says who or what has caught it.
    pub fn catch(&mut self, config: &GameConfig, player: usize, hit: Entry) {
        self.round.in_play.take(player);
        self.players[player].came_from = self.players[player].tile;
        self.players[player].deaths = self.players[player].deaths.saturating_add(1);
        self.log.push(hit.player(player).at(self.players[player].position(&config.maze)));
    }

    pub fn report_revival(&mut self, config: &GameConfig, ghost: usize) {
        let (at, _) = self.ghosts.pose(config, ghost);
        self.log.push(Entry::new(Event::GhostRevived).ghost(ghost).at(at));
    }
}
