//! When the player and a ghost touch, and what comes of it.

use super::ghost::Ghost;
use super::ghost_set::GhostSet;
use super::stage::Stage;
use super::state::State;
use super::tick::{Flow, Freeze, FreezeStep};
use crate::{Collision, Maze, Pixel, TILE};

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
    /// Tests for a collision, unless every ghost was too far off to have arrived by now.
    #[inline(always)]
    pub fn collide_if_near(&mut self, stage: &Stage) -> Flow {
        if self.round.safe_halves > 0 {
            self.round.safe_halves -= 1;
            return Flow::GoOn;
        }
        self.collide_or_skip(stage)
    }

    fn collide_or_skip(&mut self, stage: &Stage) -> Flow {
        let maze = &*stage.maze;
        let player = self.round.player.position(maze);
        let gap = |ghost: usize| {
            let (x, y) = gaps(maze, player, self.unwrapped_position(maze, ghost));
            x.max(y)
        };
        let nearest = self.round.outside.iter().map(gap).fold(i32::MAX, i32::min);
        // Every kind of collision needs a gap of less than a tile, and a half closes it by two.
        if nearest >= TILE {
            self.round.safe_halves = ((nearest - TILE) / 2) as u32;
            return Flow::GoOn;
        }
        self.collide(stage)
    }

    #[inline(always)]
    pub fn collide_after_hop(&mut self, stage: &Stage) -> Flow {
        let player = &self.round.player;
        let near = |ghost: &Ghost| ghost.goal == player.tile || ghost.goal == player.came_from;
        let mut ghosts = self.ghosts.iter().take(stage.setup.ghosts.len());
        if ghosts.any(near) { self.collide(stage) } else { Flow::GoOn }
    }

    #[cold]
    fn collide(&mut self, stage: &Stage) -> Flow {
        let touching = self.touching(stage);
        // The arcade meets only the last in the order. Elsewhere a live ghost always wins.
        let met = match stage.rules().collision {
            Collision::Tile => touching.last().into_iter().collect(),
            _ => touching,
        };
        if let Some(catcher) = (met - self.round.blue).first() {
            self.round.catcher = Some(catcher as u8);
            return Flow::EndTick;
        }
        for ghost in met.iter() {
            self.eat_ghost(stage, ghost);
            if stage.rules().freezes {
                self.round.freeze = Some(Freeze { ghost: ghost as u8, step: FreezeStep::Begun });
                return Flow::EndHalf;
            }
            self.become_eyes(stage, ghost);
        }
        Flow::GoOn
    }

    fn touching(&self, stage: &Stage) -> GhostSet {
        let (maze, round) = (&*stage.maze, &self.round);
        let (player, at) = (&round.player, round.player.position(maze));
        let those = |among: GhostSet, test: &dyn Fn(usize) -> bool| -> GhostSet {
            among.iter().filter(|&ghost| test(ghost)).collect()
        };
        let position = |ghost: usize| maze.wrap(self.unwrapped_position(maze, ghost));
        let same_tile = those(round.outside - round.just_out, &|ghost| {
            self.ghost_tile(maze, ghost) == player.tile
        });
        match stage.rules().collision {
            Collision::Tile if same_tile.any() || round.blue_left == 0 => same_tile,
            Collision::Tile => those(round.outside, &|ghost| {
                let (x, y) = (at.x - position(ghost).x, position(ghost).y - at.y);
                let x = if stage.wraps_at_256 { x.rem_euclid(256) } else { x };
                (0..4).contains(&x) && (0..4).contains(&y)
            }),
            Collision::Distance if !stage.hops => those(round.outside, &|ghost| {
                let (x, y) = gaps(maze, at, position(ghost));
                x + y <= TOUCH
            }),
            Collision::Distance | Collision::Swap => {
                let swapped = |ghost: usize| {
                    self.ghost_tile(maze, ghost) == player.came_from
                        && maze.neighbour(player.tile, self.ghosts[ghost].dir) == player.came_from
                };
                same_tile | those(round.outside, &swapped)
            }
        }
    }

    fn eat_ghost(&mut self, stage: &Stage, ghost: usize) {
        self.records[ghost].eaten_as = self.round.ghosts_eaten;
        self.round.ghosts_eaten = LONGEST_CHAIN.min(self.round.ghosts_eaten + 1);
        self.score(self.ghost_prize(stage, ghost));
        self.tally.events.insert_ghost_eaten(ghost);
    }

    /// The points that a ghost gave when it was last eaten.
    pub fn ghost_prize(&self, stage: &Stage, ghost: usize) -> u32 {
        stage.rules().ghost_points.get() << self.records[ghost].eaten_as
    }
}
