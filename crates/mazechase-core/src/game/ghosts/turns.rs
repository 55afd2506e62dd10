//! Ghosts that hop one at a time, for a game in turns and for a search.

use super::Ghosts;
use super::speeds::Lanes;
use crate::game::config::GameConfig;
use crate::game::set::GhostSet;
use crate::{Dir, Input, Tile};

impl Ghosts {
    /// Whether a ghost's speed lets it hop in its next turn.
    pub fn is_due(&self, ghost: usize) -> bool {
        self.lanes[ghost / Lanes::WIDTH].pattern(ghost % Lanes::WIDTH).rotate_if(true)
    }

    /// Moves a ghost's speed on by one turn, and says whether it hops in that turn.
    pub fn spend_turn(&mut self, ghost: usize) -> bool {
        let (lanes, lane) = (&mut self.lanes[ghost / Lanes::WIDTH], ghost % Lanes::WIDTH);
        let mut pattern = lanes.pattern(lane);
        let hops = pattern.rotate_if(true);
        lanes.set_pattern(lane, pattern);
        hops
    }

    /// Takes a ghost through this exit, or else the one that it has planned or its stick asks for.
    pub fn hop(&mut self, config: &GameConfig, ghost: usize, exit: Option<Dir>, input: Input) {
        exit.into_iter().for_each(|exit| self.set_plan(ghost, exit));
        self.stop(config, ghost, input);
        // It will decide when its turn comes.
        self.take_asking();
    }

    /// Puts a ghost on a tile with no heading, so that it may leave by any exit.
    pub fn set_down(&mut self, config: &GameConfig, ghost: usize, tile: Tile) {
        self.movers[ghost].dir = Dir::Left;
        self.teleport(config, ghost, tile);
        self.take_asking();
        self.team.adrift.add(ghost);
    }

    /// Has a ghost start afresh, outside any house.
    pub fn return_to_start(&mut self, config: &GameConfig, ghost: usize) {
        self.set_mood(config, GhostSet::only(ghost), |moods| _ = moods.blue.take(ghost));
        self.set_down(config, ghost, config.maze.ghost_entry(ghost));
        self.load_speeds(config, ghost);
    }

    /// Has the ghosts that have just turned blue go on as they were heading, from the start of
    /// their speeds.
    pub fn start_blue_in_step(&mut self, config: &GameConfig) {
        self.set_mood(config, config.all, |moods| moods.reversing = GhostSet::NONE);
        config.all.iter().for_each(|ghost| self.load_speeds(config, ghost));
    }
}
