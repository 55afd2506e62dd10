//! How a ghost picks its exit, a tile early: by its brain when it hunts, and by the engine's own
//! rules when it is blue or eyes.

use super::stage::Stage;
use super::state::State;
use super::view::View;
use crate::{BlueGhosts, Choice, Dir, Exits, Pace, Rng, Scratch, UNREACHABLE};

impl State {
    /// The exits open to a ghost from its `goal`.
    #[inline]
    pub fn exits_of(&self, stage: &Stage, index: usize, blue: bool) -> Exits {
        let ghost = &self.ghosts[index];
        stage.maze.ghost_exits(ghost.goal, ghost.dir, stage.no_up_tiles & !blue)
    }

    #[inline]
    pub fn decide(&mut self, stage: &Stage, scratch: &mut Scratch) {
        let round = &mut self.round;
        let asking = std::mem::take(&mut round.asking);
        let blue = std::mem::take(&mut round.asking_blue);
        let (eyes, unaided) = (round.eyes, round.outside - round.steered);
        for ghost in asking.iter() {
            if (unaided - blue).has(ghost) {
                self.hunt(stage, ghost, scratch);
            } else if unaided.has(ghost) {
                self.flee(stage, ghost);
            } else if eyes.has(ghost) {
                self.head_home(stage, ghost, scratch);
            }
        }
    }

    #[inline(always)]
    fn hunt(&mut self, stage: &Stage, index: usize, scratch: &mut Scratch) {
        let exits = self.exits_of(stage, index, false);
        let Some(first) = exits.first() else { return };
        if !exits.is_fork() && !stage.watchers.has(index) {
            self.ghosts[index].plan = first;
            return;
        }
        let (mut rng, mut memory) = (self.tally.rng, self.ghosts[index].memory);
        let mut view = View::new(stage, self, index, exits, &mut rng, scratch);
        let choice = stage.setup.ghosts[index].brain.choose(&mut view, &mut memory);
        let mut plan = if exits.contains(choice.exit) { choice.exit } else { first };
        if self.round.chance > 0 && exits.is_fork() && rng.percent(self.round.chance) {
            plan = rng.exit(exits).unwrap_or(plan);
        }
        (self.tally.rng, self.ghosts[index].memory, self.ghosts[index].plan) = (rng, memory, plan);
        let rushes = choice.pace == Pace::Double && !self.round.blue.has(index);
        if self.round.rushing.has(index) != rushes {
            self.round.rushing.0 ^= 1 << index;
            self.update_gait(stage, index);
        }
        if stage.turn_back && exits.is_fork() {
            self.round.gave_way.take(index);
        }
    }

    #[inline(never)]
    fn flee(&mut self, stage: &Stage, ghost: usize) {
        let mut rng = self.tally.rng;
        self.ghosts[ghost].plan = self.blue_choice(stage, ghost, &mut rng).exit;
        self.tally.rng = rng;
    }

    pub fn blue_choice(&self, stage: &Stage, index: usize, rng: &mut Rng) -> Choice {
        let (ghost, exits) = (&self.ghosts[index], self.exits_of(stage, index, true));
        let (exit, reason) = match stage.rules().blue_ghosts {
            _ if !exits.is_fork() => (exits.first(), "frightened"),
            BlueGhosts::Random => {
                let drawn = Dir::from_index(3 - (rng.next_u64() >> 62) as usize);
                (exits.first_clockwise_from(drawn), "frightened: turns at random")
            }
            BlueGhosts::Flee => {
                let [here, player] =
                    [ghost.goal, self.round.player.tile].map(|id| stage.maze.tile(id));
                (exits.farthest(here, player), "frightened: runs from the player")
            }
        };
        Choice::new(exit.unwrap_or(ghost.plan), reason)
    }

    #[inline(never)]
    fn head_home(&mut self, stage: &Stage, ghost: usize, scratch: &mut Scratch) {
        match self.eyes_choice(stage, ghost, scratch) {
            Some(choice) => self.ghosts[ghost].plan = choice.exit,
            // Only an unplayable maze strands a ghost, but even there it must not stay eyes.
            None => self.revive_outside(stage, ghost),
        }
    }

    /// The way to the nearest house or, with none in reach, to where the ghost was drawn.
    pub fn eyes_choice(
        &self,
        stage: &Stage,
        index: usize,
        scratch: &mut Scratch,
    ) -> Option<Choice> {
        let (maze, ghost) = (&stage.maze, &self.ghosts[index]);
        if let Some(exit) = stage.routes.way_home(ghost.goal, ghost.dir) {
            let exit = if maze.exits(ghost.goal).contains(exit) { exit } else { ghost.plan };
            return Some(Choice::new(exit, "eaten: goes to the house"));
        }
        let start = maze.ghost_start(index).spot.tile;
        let distances = scratch.distances(maze, index, maze.id_within(start));
        let beyond = |&exit: &Dir| distances[maze.neighbour(ghost.goal, exit).index()];
        let exit = maze.exits(ghost.goal).iter().min_by_key(beyond).unwrap_or(ghost.plan);
        let choice = Choice::new(exit, "eaten: goes back to its start").aimed_at(start);
        (distances[ghost.goal.index()] != UNREACHABLE).then_some(choice)
    }
}
