//! How a ghost picks its exit, a tile early: by its brain when it hunts, and by the engine's own
//! rules when it is blue or eyes.

use super::ghost_set::GhostSet;
use super::stage::Stage;
use super::state::State;
use super::view::View;
use crate::{BlueGhosts, Choice, Dir, Exits, Memory, Pace, Rng, Scratch, UNREACHABLE};

impl State {
    /// The exits open to a ghost from its `ahead`.
    #[inline]
    pub fn exits_of(&self, stage: &Stage, index: usize, blue: bool) -> Exits {
        let ghost = &self.ghosts[index];
        stage.maze.ghost_exits(ghost.ahead, ghost.dir, stage.no_up_tiles & !blue)
    }

    pub fn decide(&mut self, stage: &Stage, scratch: &mut Scratch) {
        let round = &mut self.round;
        let asking = std::mem::take(&mut round.asking);
        let blue = std::mem::replace(&mut round.asking_blue, GhostSet::NONE);
        let (eyes, hunting) = (round.eyes, round.outside - round.steered - blue);
        for ghost in asking.iter() {
            if hunting.has(ghost) {
                self.hunt(stage, ghost, scratch);
            } else if eyes.has(ghost) {
                self.head_home(stage, ghost, scratch);
            } else if (self.round.outside - self.round.steered).has(ghost) {
                let mut rng = self.tally.rng;
                self.ghosts[ghost].plan = self.blue_choice(stage, ghost, &mut rng).exit;
                self.tally.rng = rng;
            }
        }
    }

    #[inline]
    fn hunt(&mut self, stage: &Stage, index: usize, scratch: &mut Scratch) {
        let exits = self.exits_of(stage, index, false);
        let mut plan = exits.first();
        if exits.is_fork() || stage.watchers.has(index) {
            let (mut rng, mut memory) = (self.tally.rng, self.ghosts[index].memory);
            let choice = self.brain_choice(stage, index, exits, &mut rng, &mut memory, scratch);
            plan = Some(choice.exit).filter(|&exit| exits.contains(exit)).or(plan);
            let chance = stage.tier(self.level.tier).chance;
            if chance > 0 && exits.is_fork() && rng.percent(chance) {
                plan = rng.exit(exits);
            }
            (self.tally.rng, self.ghosts[index].memory) = (rng, memory);
            if self.round.rushing.has(index) != (choice.pace == Pace::Double) {
                self.round.rushing.0 ^= 1 << index;
                self.update_gait(stage, index);
            }
        }
        let ghost = &mut self.ghosts[index];
        ghost.plan = plan.unwrap_or(ghost.plan);
        if stage.turn_back && exits.is_fork() {
            self.round.gave_way.take(index);
        }
    }

    #[inline]
    pub fn brain_choice(
        &self,
        stage: &Stage,
        ghost: usize,
        exits: Exits,
        rng: &mut Rng,
        memory: &mut Memory,
        scratch: &mut Scratch,
    ) -> Choice {
        let mut view = View::new(stage, self, ghost, exits, rng, scratch);
        stage.setup.ghosts[ghost].brain.choose(&mut view, memory)
    }

    pub fn blue_choice(&self, stage: &Stage, index: usize, rng: &mut Rng) -> Choice {
        let (ghost, exits) = (&self.ghosts[index], self.exits_of(stage, index, true));
        let (exit, reason) = match stage.rules().blue_ghosts {
            _ if !exits.is_fork() => (exits.first(), "frightened"),
            BlueGhosts::Random => {
                let drawn = Dir::from_index(3 - (rng.next_u64() >> 62) as usize);
                let mut in_turn =
                    std::iter::successors(Some(drawn), |dir| Some(dir.turned_right()));
                (in_turn.find(|&dir| exits.contains(dir)), "frightened: turns at random")
            }
            BlueGhosts::Flee => {
                let [here, player] =
                    [ghost.ahead, self.round.player.tile].map(|id| stage.maze.tile(id));
                (exits.farthest(here, player), "frightened: runs from the player")
            }
        };
        Choice::new(exit.unwrap_or(ghost.plan), reason)
    }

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
        if maze.leads_to_a_house(ghost.ahead) {
            let exit = maze.way_home(ghost.ahead, ghost.dir).unwrap_or(ghost.plan);
            return Some(Choice::new(exit, "eaten: goes to the house"));
        }
        let start = maze.ghost_start(index).spot.tile;
        let distances = scratch.distances(maze, index, maze.id_within(start));
        let beyond = |&exit: &Dir| distances[maze.neighbour(ghost.ahead, exit).index()];
        let exit = maze.exits(ghost.ahead).iter().min_by_key(beyond).unwrap_or(ghost.plan);
        let choice = Choice::new(exit, "eaten: goes back to its start").aimed_at(start);
        (distances[ghost.ahead.index()] != UNREACHABLE).then_some(choice)
    }
}
