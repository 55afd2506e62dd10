//! How ghosts move through the maze.
//!
//! A ghost counts down the steps to its next *stop*: the next step at which anything about it
//! changes. Mostly that is the step off the centre of a bend, of a fork or of the tile before a fork.
//! Between stops it coasts, at the cost of a subtraction. Whatever needs it to stop sooner must
//! first `brake` it.

use super::ghost::{Gait, Gaits, Ghost, Lanes, Record};
use super::ghost_set::GhostSet;
use super::stage::Stage;
use super::state::State;
use crate::maze::Flags;
use crate::{Dir, Input, Maze, Pixel, Steering, TILE, TileId};

/// How many pixels before a tile's centre one enters it, for each direction.
const ENTRY: [i32; 4] = [3, 4, 4, 3];

impl State {
    pub fn start_ghost(&mut self, stage: &Stage, ghost: usize, gaits: Gaits) {
        let dot_counter = self.records[ghost].dot_counter;
        self.records[ghost] = Record { dot_counter, ..Record::default() };
        (self.ghosts[ghost], self.gaits[ghost]) = (Ghost::default(), gaits);
        let start = stage.maze.ghost_start(ghost);
        let facing = stage.setup.ghosts[ghost].facing.or(start.facing);
        match stage.maze.start_berth(ghost) {
            Some(berth) => self.start_in_house(stage, ghost, berth, facing == Some(Dir::Down)),
            None => self.put_outside(stage, ghost, start.spot.pixel(), facing.unwrap_or(Dir::Left)),
        }
    }

    /// Sets a ghost roaming from a tile's centre, or from between two tiles.
    pub fn put_outside(&mut self, stage: &Stage, index: usize, at: Pixel, facing: Dir) {
        let at = stage.snap(at);
        let centre = at.tile().centre();
        let (dir, to_go) = match (at.x != centre.x, at.y != centre.y) {
            (true, _) => (if facing == Dir::Right { facing } else { Dir::Left }, TILE / 2),
            (_, true) => (if facing == Dir::Down { facing } else { Dir::Up }, TILE / 2),
            _ => (facing, 0),
        };
        let ghost = &mut self.ghosts[index];
        ghost.goal = stage.maze.id_within(at.toward(dir, to_go).tile());
        ghost.dir = dir;
        let exits = stage.maze.exits(ghost.goal).onward(dir);
        ghost.plan = if exits.contains(dir) { dir } else { exits.first().unwrap_or(dir) };
        self.round.outside.add(index);
        self.round.safe_halves = 0;
        self.set_next_stop(stage, index, to_go);
    }

    #[inline(always)]
    fn steps_left(&mut self, ghost: usize) -> &mut i32 {
        &mut self.lanes[ghost / Lanes::WIDTH].steps_left[ghost % Lanes::WIDTH]
    }

    /// The pixels from a ghost in the maze to the centre of its `goal`.
    #[inline]
    fn to_goal(&self, ghost: usize) -> i32 {
        let steps = self.lanes[ghost / Lanes::WIDTH].steps_left[ghost % Lanes::WIDTH];
        steps + i32::from(self.ghosts[ghost].past_stop)
    }

    /// Where a ghost in the maze is. In a tunnel that may be past the end: see [`Maze::wrap`].
    #[inline]
    pub fn unwrapped_position(&self, maze: &Maze, index: usize) -> Pixel {
        let ghost = &self.ghosts[index];
        maze.tile(ghost.goal).centre().toward(ghost.dir, -self.to_goal(index))
    }

    /// The tile whose centre a ghost reaches next, and the exit that it will take there.
    #[inline]
    pub fn ahead(&self, maze: &Maze, index: usize) -> (TileId, Dir) {
        let ghost = &self.ghosts[index];
        let tiles_short = self.to_goal(index) / TILE;
        let ahead = maze.offset(ghost.goal, ghost.dir, -tiles_short);
        (ahead, if tiles_short > 0 { ghost.dir } else { ghost.plan })
    }

    /// The tile that a ghost in the maze is on.
    #[inline]
    pub fn ghost_tile(&self, maze: &Maze, index: usize) -> TileId {
        let (dir, (ahead, _)) = (self.ghosts[index].dir, self.ahead(maze, index));
        let entered = self.to_goal(index) % TILE <= ENTRY[dir as usize];
        if entered { ahead } else { maze.neighbour(ahead, dir.opposite()) }
    }

    /// Makes these ghosts stop at their next tile centre, if they were coasting past it.
    pub fn brake(&mut self, maze: &Maze, ghosts: GhostSet) {
        for index in (ghosts & self.round.outside).iter() {
            let cut = self.to_goal(index) / TILE * TILE;
            (self.ghosts[index].goal, self.ghosts[index].plan) = self.ahead(maze, index);
            *self.steps_left(index) -= cut;
        }
    }

    /// Has these ghosts turn back at their next tile centre.
    pub fn reverse(&mut self, maze: &Maze, ghosts: GhostSet) {
        self.brake(maze, ghosts);
        self.round.reverse = self.round.reverse | ghosts;
    }

    #[inline(always)]
    pub fn move_ghosts<const HOPS: bool>(&mut self, stage: &Stage, input: &Input) {
        let mut stopped = GhostSet(self.lanes[0].advance());
        if stage.all.has(Lanes::WIDTH) {
            stopped = stopped | self.advance_further_lanes(stage);
        }
        if !stopped.any() {
            return;
        }
        // The usual stop is the step off a tile's centre, with nothing else going on.
        let round = &self.round;
        let special = round.reverse | round.steered | round.off_centre | stage.tile_by_tile;
        let (mut unusual, mut at_forks) = (stopped & special, GhostSet::NONE);
        for index in (stopped - special).iter() {
            let (routes, ghost) = (&stage.routes, &mut self.ghosts[index]);
            let edge = if HOPS {
                routes.edge(ghost.goal, ghost.plan)
            } else {
                routes.run(ghost.goal, ghost.plan)
            };
            if edge.tiles == 0 {
                unusual.add(index);
                continue;
            }
            ghost.take(edge);
            at_forks.add_if(index, edge.forks);
            if !HOPS {
                *self.steps_left(index) = i32::from(edge.tiles) * TILE;
            }
        }
        self.round.ask(at_forks);
        for index in unusual.iter() {
            self.stop(stage, index, input);
        }
    }

    #[inline(never)]
    fn advance_further_lanes(&mut self, stage: &Stage) -> GhostSet {
        let groups = 1..stage.setup.ghosts.len().div_ceil(Lanes::WIDTH);
        GhostSet(groups.map(|group| self.lanes[group].advance() << (group * Lanes::WIDTH)).sum())
    }

    /// One step for a ghost that has no speed to wait for.
    pub fn step_ghost(&mut self, stage: &Stage, ghost: usize, input: &Input) {
        *self.steps_left(ghost) -= 1;
        if *self.steps_left(ghost) == 0 {
            self.stop(stage, ghost, input);
        }
    }

    /// Any stop, with all that may happen there.
    #[inline(never)]
    fn stop(&mut self, stage: &Stage, index: usize, input: &Input) {
        self.round.just_out.take(index);
        let Ghost { goal, past_stop, dir, .. } = self.ghosts[index];
        let exits = stage.maze.exits(goal);
        if past_stop >= 0 || exits.is_empty() {
            return self.set_next_stop(stage, index, past_stop.max(0).into());
        }
        if self.round.reverse.take(index) && exits.contains(dir.opposite()) {
            self.ghosts[index].plan = dir.opposite();
        } else if (self.round.steered - self.round.eyes).has(index) {
            self.follow_stick(stage, index, input);
        }
        let edge = stage.routes.edge(goal, self.ghosts[index].plan);
        self.ghosts[index].take(edge);
        if edge.forks || (stage.watchers | self.round.eyes).has(index) {
            self.round.ask(GhostSet::only(index));
        }
        self.set_next_stop(stage, index, TILE - stage.stride());
    }

    fn follow_stick(&mut self, stage: &Stage, index: usize, input: &Input) {
        let stick = input.ghost(if stage.setup.steering == Steering::Versus { 0 } else { index });
        let exits = self.exits_of(stage, index, self.round.blue.has(index));
        let ghost = &mut self.ghosts[index];
        let mut wishes = stick.into_iter().chain([ghost.dir]).chain(exits.first());
        ghost.plan = wishes.find(|&dir| exits.contains(dir)).unwrap_or(ghost.plan);
    }

    /// Finds the next stop of a ghost that is `to_go` pixels from the centre of its next tile.
    pub fn set_next_stop(&mut self, stage: &Stage, index: usize, to_go: i32) {
        let ghost = &mut self.ghosts[index];
        let slow = |id: TileId| stage.maze.cell(id).is(Flags::SLOW);
        let behind = stage.maze.neighbour(ghost.goal, ghost.dir.opposite());
        let entry = ENTRY[ghost.dir as usize];
        let past_stop = if self.round.just_out.has(index) {
            to_go - 1
        } else if to_go > entry && slow(behind) != slow(ghost.goal) {
            entry
        } else {
            -1
        };
        ghost.past_stop = past_stop as i8;
        self.round.off_centre.take(index);
        self.round.off_centre.add_if(index, past_stop >= 0 || self.round.just_out.has(index));
        *self.steps_left(index) = to_go - past_stop;
        self.update_gait(stage, index);
    }

    /// Call whenever something that picks a ghost's speed has changed.
    #[inline(never)]
    pub fn update_gait(&mut self, stage: &Stage, index: usize) {
        let round = &self.round;
        let on_slow_tile = || stage.maze.cell(self.ghost_tile(&stage.maze, index)).is(Flags::SLOW);
        let gait = if !round.outside.has(index) {
            Gait::Still
        } else if !round.just_out.has(index) && on_slow_tile() {
            Gait::Slow
        } else if round.blue.has(index) {
            Gait::Blue
        } else if round.rushing.has(index) {
            Gait::Rush
        } else if index == 0 {
            [Gait::Plain, Gait::Elroy1, Gait::Elroy2][usize::from(round.elroy)]
        } else {
            Gait::Plain
        };
        self.set_gait(index, gait);
    }

    pub fn set_gait(&mut self, index: usize, gait: Gait) {
        let ghost = &mut self.ghosts[index];
        if gait != ghost.gait {
            let lanes = &mut self.lanes[index / Lanes::WIDTH];
            let Gaits(speeds) = &mut self.gaits[index];
            speeds[ghost.gait as usize] =
                lanes.swap_speed(index % Lanes::WIDTH, speeds[gait as usize]);
            ghost.gait = gait;
        }
    }

    /// Turns back ghosts that are about to meet head-on. Each gives way only once between two
    /// junctions, so that no number of them can lock a corridor up.
    pub fn give_way(&mut self, stage: &Stage) {
        let ghosts = &self.ghosts;
        let next = |ghost: &Ghost| stage.maze.neighbour(ghost.goal, ghost.plan);
        let heads_for = |a: &Ghost, b: &Ghost| match a.goal == b.goal {
            true => a.plan == b.dir.opposite() && a.dir != b.dir,
            false => next(a) == b.goal,
        };
        let round = &mut self.round;
        let movers = round.outside - round.reverse;
        let meets = |a: usize| {
            let head_on =
                |b: usize| heads_for(&ghosts[a], &ghosts[b]) && heads_for(&ghosts[b], &ghosts[a]);
            movers.iter().any(head_on)
        };
        let turning =
            (movers - round.gave_way - round.steered).iter().filter(|&a| meets(a)).collect();
        round.gave_way = round.gave_way | turning;
        self.reverse(&stage.maze, turning);
    }
}
