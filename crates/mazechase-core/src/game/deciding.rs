//! How a ghost picks its exit, a tile early: by its brain when it hunts, and by the engine's own
//! rules when it is blue or eyes.

use super::config::GameConfig;
use super::log::Entry;
use super::set::GhostSet;
use super::state::State;
use super::view::View;
use crate::brains::Wanderer;
use crate::{
    BlueGhosts, Brain, BrainFault, Choice, Dir, Event, Memories, Pace, Scratch, UNREACHABLE,
};

impl State {
    #[inline]
    pub fn decide(&mut self, config: &GameConfig, scratch: &mut Scratch) {
        let (asking, blue) = self.ghosts.take_asking();
        let (places, steered) = (self.ghosts.places(), self.ghosts.moods().steered);
        let (eyes, unaided) = (places.eyes, places.outside - steered);
        for ghost in asking.iter() {
            if (unaided - blue).has(ghost) {
                self.hunt(config, ghost, scratch);
            } else if unaided.has(ghost) {
                self.flee(config, ghost);
            } else if eyes.has(ghost) {
                self.head_home(config, ghost, scratch);
            }
        }
    }

    /// Has a ghost decide for the tile ahead of it, whether or not it already has.
    #[inline(never)]
    pub fn decide_now(&mut self, config: &GameConfig, ghost: usize, scratch: &mut Scratch) {
        self.ghosts.ask(GhostSet::only(ghost));
        self.decide(config, scratch);
    }

    #[inline(always)]
    fn hunt(&mut self, config: &GameConfig, index: usize, scratch: &mut Scratch) {
        let exits = self.ghosts.exits(config, index, false);
        let Some(first) = exits.first() else { return };
        if !exits.is_fork() && !config.watchers.has(index) {
            return self.ghosts.set_plan(index, first);
        }
        if self.scatters_at_random(config, index) && exits.is_fork() {
            self.draw_corner(config, index);
        }
        let (mut rng, mut memories) = (self.totals.rng, self.ghosts.memories[index]);
        let Memories { own, built_in } = &mut memories;
        let mut view = View::new(config, self, index, exits, &mut rng, built_in, scratch);
        let choice = self.brain(config, index).choose(&mut view, own);
        if scratch.failure.is_some() {
            self.stop_brain(config, index, scratch);
        }
        let mut plan = if exits.contains(choice.exit) { choice.exit } else { first };
        if self.round.chance > 0 && exits.is_fork() && rng.percent(self.round.chance) {
            plan = rng.exit(exits).unwrap_or(plan);
        }
        self.totals.rng = rng;
        self.ghosts.memories[index] = memories;
        self.ghosts.set_plan(index, plan);
        let moods = self.ghosts.moods();
        if moods.rushing.has(index) != (choice.pace == Pace::Double && !moods.blue.has(index)) {
            std::hint::cold_path();
            self.ghosts.set_mood(config, GhostSet::only(index), |it| it.rushing.0 ^= 1 << index);
        }
        if config.turn_back && exits.is_fork() {
            self.ghosts.pass_junction(index);
        }
    }

    #[inline(always)]
    pub fn brain<'a>(&self, config: &'a GameConfig, ghost: usize) -> &'a dyn Brain {
        if self.totals.stopped.has(ghost) { &Wanderer } else { &*config.setup.ghosts[ghost].brain }
    }

    #[cold]
    fn stop_brain(&mut self, config: &GameConfig, ghost: usize, scratch: &mut Scratch) {
        let mind = config.setup.ghosts[ghost].name.clone();
        self.faults.extend(scratch.failure.take().map(|error| BrainFault { ghost, mind, error }));
        self.totals.stopped.add_if(ghost, true);
        self.log.push(Entry::new(Event::BrainStopped).ghost(ghost));
    }

    /// Lets the ghosts think again whose faults no longer hold.
    pub fn retain_faults(&mut self, holds: impl Fn(&BrainFault) -> bool) {
        self.faults.retain(holds);
        self.totals.stopped = self.faults.iter().map(|fault| fault.ghost).collect();
    }

    #[inline(never)]
    fn flee(&mut self, config: &GameConfig, ghost: usize) {
        let mut rng = self.totals.rng;
        let choice = self.blue_choice(config, ghost, |faces| rng.below(faces));
        self.ghosts.set_plan(ghost, choice.exit);
        self.totals.rng = rng;
    }

    /// `roll` gives a random number below the one that it is given.
    pub fn blue_choice(
        &self,
        config: &GameConfig,
        index: usize,
        roll: impl FnOnce(u32) -> u32,
    ) -> Choice {
        let (ghost, exits) = (self.ghosts.mover(index), self.ghosts.exits(config, index, true));
        let (exit, reason) = match config.rules().blue_ghosts {
            _ if !exits.is_fork() => (exits.first(), "frightened"),
            BlueGhosts::Random => {
                let drawn = Dir::from_index(3 - roll(4) as usize);
                (exits.first_clockwise_from(drawn), "frightened: turns at random")
            }
            BlueGhosts::Wander => {
                (exits.iter().nth(roll(exits.len() as u32) as usize), "frightened: turns at random")
            }
            BlueGhosts::Flee => {
                let [here, player] =
                    [ghost.goal, self.prey_of(index).tile].map(|id| config.maze.tile(id));
                (exits.farthest(here, player), "frightened: runs from the player")
            }
        };
        Choice::new(exit.unwrap_or(ghost.plan), reason)
    }

    #[inline(never)]
    fn head_home(&mut self, config: &GameConfig, ghost: usize, scratch: &mut Scratch) {
        match self.eyes_choice(config, ghost, scratch) {
            Some(choice) => self.ghosts.set_plan(ghost, choice.exit),
            // Only an unplayable maze strands a ghost, but even there it must not stay eyes.
            None => {
                self.ghosts.revive_outside(config, ghost);
                self.report_revival(config, ghost);
            }
        }
    }

    /// The way to the nearest house or, with none in reach, to where the ghost was drawn.
    pub fn eyes_choice(
        &self,
        config: &GameConfig,
        index: usize,
        scratch: &mut Scratch,
    ) -> Option<Choice> {
        let (maze, ghost) = (&config.maze, self.ghosts.mover(index));
        if let Some(exit) = maze.way_home(ghost.goal, ghost.dir) {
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
