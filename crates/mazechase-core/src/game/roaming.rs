//! How ghosts move through the maze.
//!
//! A ghost counts down the steps to its next *stop*: the next step at which anything about it
//! changes. That is the one that leaves a tile's centre, or one that crosses into or out of a slow
//! tile. Between stops it costs a subtraction.

use super::ghost::{Gait, Gaits, Ghost, Lanes};
use super::ghost_set::GhostSet;
use super::stage::Stage;
use super::state::State;
use crate::maze::Flags;
use crate::{Dir, Input, Maze, Pixel, Steering, TILE, TileId};

/// How many pixels before a tile's centre one enters it, for each direction.
const ENTRY: [i32; 4] = [3, 4, 4, 3];

impl State {
    pub fn start_ghost(&mut self, stage: &Stage, ghost: usize, gaits: Gaits) {
        let dot_counter = self.ghosts[ghost].dot_counter;
        self.ghosts[ghost] = Ghost { gaits, dot_counter, ..Ghost::default() };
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
        ghost.ahead = stage.maze.id_within(at.toward(dir, to_go).tile());
        ghost.dir = dir;
        let exits = stage.maze.exits(ghost.ahead).onward(dir);
        ghost.plan = if exits.contains(dir) { dir } else { exits.first().unwrap_or(dir) };
        self.round.outside.add(index);
        self.round.safe_halves = 0;
        self.round.unsettled = true;
        self.set_next_stop(stage, index, to_go);
    }

    #[inline(always)]
    fn steps_left(&mut self, ghost: usize) -> &mut i32 {
        &mut self.lanes[ghost / Lanes::WIDTH].steps_left[ghost % Lanes::WIDTH]
    }

    /// The pixels from a ghost in the maze to the centre of its `ahead`.
    #[inline]
    pub fn to_go(&self, ghost: usize) -> i32 {
        let steps = self.lanes[ghost / Lanes::WIDTH].steps_left[ghost % Lanes::WIDTH];
        steps + i32::from(self.ghosts[ghost].past_stop)
    }

    /// Where a ghost in the maze is. In a tunnel that may be past the end: see [`Maze::wrap`].
    #[inline]
    pub fn unwrapped_position(&self, maze: &Maze, index: usize) -> Pixel {
        let ghost = &self.ghosts[index];
        maze.tile(ghost.ahead).centre().toward(ghost.dir, -self.to_go(index))
    }

    /// The tile that a ghost in the maze is on.
    #[inline]
    pub fn ghost_tile(&self, maze: &Maze, index: usize) -> TileId {
        let ghost = &self.ghosts[index];
        let behind = maze.neighbour(ghost.ahead, ghost.dir.opposite());
        if self.to_go(index) <= ENTRY[ghost.dir as usize] { ghost.ahead } else { behind }
    }

    #[inline(always)]
    pub fn move_ghosts<const HOPS: bool>(&mut self, stage: &Stage, input: &Input) {
        let mut stopped = self.lanes[0].advance();
        for group in 1..stage.setup.ghosts.len().div_ceil(Lanes::WIDTH) {
            stopped |= self.lanes[group].advance() << (group * Lanes::WIDTH);
        }
        let round = &self.round;
        let unusual = round.reverse | round.steered | round.just_out;
        for index in GhostSet(stopped).iter() {
            let ghost = &self.ghosts[index];
            let plain = stage.maze.cell(ghost.ahead).is(Flags::PLAIN);
            if plain & (ghost.past_stop < 0) & !unusual.has(index) {
                self.leave_centre(stage, index);
                *self.steps_left(index) = if HOPS { 1 } else { TILE };
            } else {
                self.stop(stage, index, input);
            }
        }
    }

    /// One step for a ghost that has no speed to wait for.
    pub fn step_ghost(&mut self, stage: &Stage, ghost: usize, input: &Input) {
        *self.steps_left(ghost) -= 1;
        if *self.steps_left(ghost) == 0 {
            self.stop(stage, ghost, input);
        }
    }

    /// Turns a ghost as it planned, and has it ask for a new plan if it will have a choice.
    #[inline(always)]
    fn leave_centre(&mut self, stage: &Stage, index: usize) {
        let ghost = &mut self.ghosts[index];
        ghost.dir = ghost.plan;
        ghost.ahead = stage.maze.neighbour(ghost.ahead, ghost.dir);
        let exits = stage.maze.exits(ghost.ahead).onward(ghost.dir);
        ghost.plan = exits.first().unwrap_or(ghost.dir);
        let round = &mut self.round;
        let asks = exits.is_fork() | (stage.watchers | round.eyes).has(index);
        round.asking.add_if(index, asks);
        round.asking_blue.add_if(index, asks & round.blue.has(index));
    }

    /// Any stop, with all that may happen there.
    fn stop(&mut self, stage: &Stage, index: usize, input: &Input) {
        self.round.just_out.take(index);
        let Ghost { ahead, past_stop, dir, .. } = self.ghosts[index];
        let exits = stage.maze.exits(ahead);
        if past_stop >= 0 || exits.is_empty() {
            return self.set_next_stop(stage, index, past_stop.max(0).into());
        }
        if self.round.reverse.take(index) && exits.contains(dir.opposite()) {
            self.ghosts[index].plan = dir.opposite();
        } else if (self.round.steered - self.round.eyes).has(index) {
            self.follow_stick(stage, index, input);
        }
        self.leave_centre(stage, index);
        self.set_next_stop(stage, index, TILE - stage.stride());
    }

    fn follow_stick(&mut self, stage: &Stage, index: usize, input: &Input) {
        let stick = input.ghost(if stage.setup.steering == Steering::Versus { 0 } else { index });
        let exits = self.exits_of(stage, index, self.round.blue.has(index));
        let ghost = &mut self.ghosts[index];
        let mut wishes = stick.into_iter().chain([ghost.dir]).chain(exits.first());
        ghost.plan = wishes.find(|&dir| exits.contains(dir)).unwrap_or(ghost.plan);
    }

    /// Finds the next stop of a ghost that is `to_go` pixels from the centre of its `ahead`.
    pub fn set_next_stop(&mut self, stage: &Stage, index: usize, to_go: i32) {
        let ghost = &mut self.ghosts[index];
        let slow = |id: TileId| stage.maze.cell(id).is(Flags::SLOW);
        let behind = stage.maze.neighbour(ghost.ahead, ghost.dir.opposite());
        let entry = ENTRY[ghost.dir as usize];
        let past_stop = if self.round.just_out.has(index) {
            to_go - 1
        } else if to_go > entry && slow(behind) != slow(ghost.ahead) {
            entry
        } else {
            -1
        };
        ghost.past_stop = past_stop as i8;
        *self.steps_left(index) = to_go - past_stop;
        self.update_gait(stage, index);
    }

    /// Call whenever something that picks a ghost's speed has changed.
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
        let in_use = &mut self.lanes[index / Lanes::WIDTH].speeds[index % Lanes::WIDTH];
        ghost.gaits.0[ghost.gait as usize] = *in_use;
        *in_use = ghost.gaits.0[gait as usize];
        ghost.gait = gait;
    }

    /// Turns back ghosts that are about to meet head-on. Each gives way only once between two
    /// junctions, so that no number of them can lock a corridor up.
    pub fn give_way(&mut self, stage: &Stage) {
        let ghosts = &self.ghosts;
        let next = |ghost: &Ghost| stage.maze.neighbour(ghost.ahead, ghost.plan);
        let heads_for = |a: &Ghost, b: &Ghost| match a.ahead == b.ahead {
            true => a.plan == b.dir.opposite() && a.dir != b.dir,
            false => next(a) == b.ahead,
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
        round.reverse = round.reverse | turning;
        round.gave_way = round.gave_way | turning;
    }
}
