//! How ghosts move through the maze.
//!
//! A ghost counts down the steps to its next *stop*: the next step at which anything about it
//! changes. Mostly that is the step off the centre of a bend, of a fork or of the tile before a fork.
//! Between stops it *coasts*, at the cost of a subtraction.

use serde::{Deserialize, Serialize};

use super::speeds::{Lanes, SpeedKind, SpeedTable};
use super::{Ghosts, Place};
use crate::game::config::GameConfig;
use crate::game::motion::Movement;
use crate::game::set::{BitSet, GhostSet};
use crate::maze::{Edge, Flags};
use crate::{Dir, Exits, Input, Maze, Pixel, TILE, Tile, TileId};

/// How many pixels before a tile's centre one enters it, for each direction.
const ENTRY: [i32; 4] = [3, 4, 4, 3];

/// In the maze a ghost has no pixel of its own: it is some way short of the centre of `goal`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Mover {
    /// The tile at the end of its straight run. When it decides, that is the very next one.
    pub goal: TileId,
    /// The pixels from its next stop to that centre: -1 if the stop is the step that leaves it.
    pub(super) past_stop: i8,
    pub dir: Dir,
    /// The exit that it will take from `goal`.
    pub plan: Dir,
    pub(super) speed: SpeedKind,
}

impl Mover {
    /// Leaves the centre of `goal` by the planned exit, whose edge this is.
    #[inline(always)]
    fn take(&mut self, edge: &Edge) {
        (self.dir, self.goal, self.plan) = (self.plan, edge.to, edge.onward);
    }
}

impl Ghosts {
    #[inline]
    pub fn mover(&self, ghost: usize) -> &Mover {
        &self.movers[ghost]
    }

    /// False if no ghost is making for either tile. It always tests the first four, to spare a loop, so a
    /// place that no ghost uses may make it true.
    #[inline(always)]
    pub fn may_aim_at(&self, config: &GameConfig, [a, b]: [TileId; 2]) -> bool {
        let aims = |mover: &Mover| mover.goal == a || mover.goal == b;
        let (first, rest) = self.movers.split_at(Lanes::WIDTH);
        first.iter().any(aims)
            || config.all.has(Lanes::WIDTH)
                && rest[..config.setup.ghosts.len() - Lanes::WIDTH].iter().any(aims)
    }

    /// The exits open to a ghost from its `goal`. A blue one may go up anywhere.
    #[inline]
    pub fn exits(&self, config: &GameConfig, ghost: usize, blue: bool) -> Exits {
        self.exits_at(config, ghost, self.movers[ghost].goal, blue)
    }

    /// The same from any tile of its straight run.
    #[inline(always)]
    pub fn exits_at(&self, config: &GameConfig, ghost: usize, tile: TileId, blue: bool) -> Exits {
        if self.is_adrift(ghost) {
            std::hint::cold_path();
            return config.maze.exits(tile);
        }
        config.ghost_exits(tile, self.movers[ghost].dir, blue)
    }

    #[inline]
    pub fn is_adrift(&self, ghost: usize) -> bool {
        self.team.adrift.has(ghost)
    }

    /// Sets the exit that a ghost will take from its `goal`.
    #[inline]
    pub fn set_plan(&mut self, ghost: usize, exit: Dir) {
        debug_assert!(!self.is_coasting(ghost), "a ghost decides only for its next tile");
        self.movers[ghost].plan = exit;
    }

    /// Sets a ghost roaming from a tile's centre, or from between two tiles.
    pub(super) fn put_outside(
        &mut self,
        config: &GameConfig,
        ghost: usize,
        at: Pixel,
        facing: Dir,
    ) {
        let at = config.motion.snap(at);
        let centre = at.tile().centre();
        let (dir, to_go) = match (at.x != centre.x, at.y != centre.y) {
            (true, _) => (if facing == Dir::Right { facing } else { Dir::Left }, TILE / 2),
            (_, true) => (if facing == Dir::Down { facing } else { Dir::Up }, TILE / 2),
            _ => (facing, 0),
        };
        let mover = &mut self.movers[ghost];
        mover.goal = config.maze.id_within(at.toward(dir, to_go).tile());
        mover.dir = dir;
        let exits = config.maze.exits(mover.goal).onward(dir);
        mover.plan = if exits.contains(dir) { dir } else { exits.first().unwrap_or(dir) };
        self.set_next_stop(config, ghost, to_go);
        self.set_place(config, ghost, Place::Outside);
    }

    #[inline(always)]
    fn steps_left(&mut self, ghost: usize) -> &mut i32 {
        &mut self.lanes[ghost / Lanes::WIDTH].steps_left[ghost % Lanes::WIDTH]
    }

    /// The pixels from a ghost in the maze to the centre of its `goal`.
    #[inline]
    fn to_goal(&self, ghost: usize) -> i32 {
        let steps = self.lanes[ghost / Lanes::WIDTH].steps_left[ghost % Lanes::WIDTH];
        steps + i32::from(self.movers[ghost].past_stop)
    }

    /// Where a ghost in the maze is. In a tunnel that may be past the end: see [`Maze::wrap`].
    #[inline]
    pub fn unwrapped_position(&self, maze: &Maze, ghost: usize) -> Pixel {
        let mover = &self.movers[ghost];
        maze.tile(mover.goal).centre().toward(mover.dir, -self.to_goal(ghost))
    }

    /// The tile whose centre a ghost reaches next, and the exit that it will take there.
    #[inline]
    pub fn ahead(&self, maze: &Maze, ghost: usize) -> (TileId, Dir) {
        let mover = &self.movers[ghost];
        let tiles_short = self.to_goal(ghost) / TILE;
        let ahead = maze.offset(mover.goal, mover.dir, -tiles_short);
        (ahead, if tiles_short > 0 { mover.dir } else { mover.plan })
    }

    /// The tile that a ghost in the maze is on.
    #[inline]
    pub fn tile(&self, maze: &Maze, ghost: usize) -> TileId {
        let (dir, (ahead, _)) = (self.movers[ghost].dir, self.ahead(maze, ghost));
        let entered = self.to_goal(ghost) % TILE <= ENTRY[dir as usize];
        if entered { ahead } else { maze.neighbour(ahead, dir.opposite()) }
    }

    pub(super) fn is_coasting(&self, ghost: usize) -> bool {
        self.to_goal(ghost) >= TILE
    }

    /// A ghost as it would be if it stopped on every tile, and its steps to the next stop.
    pub(super) fn without_coasting(&self, maze: &Maze, ghost: usize) -> (Mover, i32) {
        let (mover, (goal, plan)) = (self.movers[ghost], self.ahead(maze, ghost));
        (Mover { goal, plan, ..mover }, self.to_goal(ghost) % TILE - i32::from(mover.past_stop))
    }

    /// Makes a ghost stop at its next tile centre, if it was coasting past it.
    pub fn stop_coasting(&mut self, maze: &Maze, ghost: usize) {
        (self.movers[ghost], *self.steps_left(ghost)) = self.without_coasting(maze, ghost);
    }

    /// Fits the ghosts to new walls. One that is in a wall goes to the centre of the tile that
    /// `floor_by` gives, and one whose way is closed chooses again.
    pub fn change_maze(
        &mut self,
        old: &Maze,
        config: &GameConfig,
        floor_by: impl Fn(Tile) -> Tile,
    ) {
        let maze = &*config.maze;
        for ghost in self.places().in_maze().iter() {
            self.stop_coasting(old, ghost);
            let Mover { goal, dir, plan, .. } = self.movers[ghost];
            let is_walled_in = !maze.exits(goal).contains(dir.opposite());
            if is_walled_in {
                self.movers[ghost].goal = maze.id_within(floor_by(maze.tile(goal)));
                self.team.just_out.take(ghost);
                self.set_next_stop(config, ghost, 0);
            }
            let exits = self.exits(config, ghost, true);
            if is_walled_in || !exits.contains(plan) {
                self.movers[ghost].plan = exits.first().unwrap_or(plan);
                self.ask(GhostSet::only(ghost));
            }
        }
        self.forget_distances();
        self.team.cache.counters_tested = false;
    }

    /// Moves a ghost on by a whole tile with no time passing, for a forecast.
    pub fn skip_tile(&mut self, maze: &Maze, ghost: usize, exit: Dir) {
        let mover = &mut self.movers[ghost];
        (mover.goal, mover.dir) = (maze.neighbour(mover.goal, exit), exit);
        self.team.adrift.take(ghost);
    }

    /// Has these ghosts turn back at their next tile centre.
    pub fn reverse(&mut self, config: &GameConfig, ghosts: GhostSet) {
        self.set_mood(config, ghosts, |moods| moods.reversing = moods.reversing | ghosts);
    }

    /// Runs one half for the ghosts outside.
    #[inline(always)]
    pub fn roam<M: Movement>(&mut self, config: &GameConfig, input: Input) {
        let mut stopped = self.advance_lanes(0);
        if config.all.has(Lanes::WIDTH) {
            stopped = stopped | self.advance_further_lanes(config);
        }
        if !stopped.any() {
            return;
        }
        // The usual stop is the step off a tile's centre, with nothing else going on.
        let (moods, off_centre) = (self.moods(), self.team.cache.off_centre);
        let special = moods.reversing | moods.steered | off_centre | config.tile_by_tile;
        let (mut unusual, mut at_forks) = (stopped & special, GhostSet::NONE);
        for ghost in (stopped - special).iter() {
            let mover = &mut self.movers[ghost];
            let edge = config.runs.leaving(mover.goal, mover.plan);
            if edge.tiles == 0 {
                unusual.add(ghost);
                continue;
            }
            mover.take(edge);
            at_forks.add_if(ghost, edge.forks);
            if M::MOTION.has_part_tiles() {
                *self.steps_left(ghost) = i32::from(edge.tiles) * TILE;
            }
        }
        self.ask(at_forks);
        for ghost in unusual.iter() {
            self.stop(config, ghost, input);
        }
    }

    /// Runs one half for a group of ghosts, and gives those that have come to a stop.
    #[inline(always)]
    fn advance_lanes(&mut self, group: usize) -> GhostSet {
        BitSet(self.lanes[group].advance() << (group * Lanes::WIDTH))
    }

    #[inline(never)]
    fn advance_further_lanes(&mut self, config: &GameConfig) -> GhostSet {
        let groups = 1..config.setup.ghosts.len().div_ceil(Lanes::WIDTH);
        groups.fold(GhostSet::NONE, |stopped, group| stopped | self.advance_lanes(group))
    }

    /// One step for eyes, which have no speed to wait for and follow no stick.
    pub(super) fn step_eyes(&mut self, config: &GameConfig, ghost: usize) {
        *self.steps_left(ghost) -= 1;
        if *self.steps_left(ghost) == 0 {
            self.stop(config, ghost, Input::default());
        }
    }

    /// Any stop, with all that may happen there.
    #[inline(never)]
    pub(super) fn stop(&mut self, config: &GameConfig, ghost: usize, input: Input) {
        self.team.just_out.take(ghost);
        let Mover { goal, past_stop, dir, .. } = self.movers[ghost];
        let (exits, eyes) = (config.maze.exits(goal), self.places().eyes);
        if past_stop >= 0 || exits.is_empty() {
            return self.set_next_stop(config, ghost, past_stop.max(0).into());
        }
        if self.team.moods.reversing.take(ghost) && exits.contains(dir.opposite()) {
            self.movers[ghost].plan = dir.opposite();
        } else if let Some(seat) = self.seat(ghost).filter(|_| !eyes.has(ghost)) {
            self.follow_stick(config, ghost, input.stick(seat));
        }
        let edge = config.edges.leaving(goal, self.movers[ghost].plan);
        self.movers[ghost].take(edge);
        self.team.adrift.take(ghost);
        let mut asks = config.watchers | eyes;
        asks.add_if(ghost, edge.forks);
        self.ask(asks & GhostSet::only(ghost));
        self.set_next_stop(config, ghost, TILE - config.motion.step_pixels());
    }

    fn follow_stick(&mut self, config: &GameConfig, ghost: usize, stick: Option<Dir>) {
        let exits = self.exits(config, ghost, self.moods().blue.has(ghost));
        let mover = &mut self.movers[ghost];
        let mut wishes = stick.into_iter().chain([mover.dir]).chain(exits.first());
        mover.plan = wishes.find(|&dir| exits.contains(dir)).unwrap_or(mover.plan);
    }

    /// Finds the next stop of a ghost that is `to_go` pixels from the centre of its next tile.
    fn set_next_stop(&mut self, config: &GameConfig, ghost: usize, to_go: i32) {
        let (mover, just_out) = (&mut self.movers[ghost], self.team.just_out.has(ghost));
        let slow = |id: TileId| config.maze.cell(id).is(Flags::SLOW);
        let behind = config.maze.neighbour(mover.goal, mover.dir.opposite());
        let entry = ENTRY[mover.dir as usize];
        let past_stop = if just_out {
            to_go - 1
        } else if to_go > entry && slow(behind) != slow(mover.goal) {
            entry
        } else {
            -1
        };
        mover.past_stop = past_stop as i8;
        self.team.cache.off_centre.take(ghost);
        self.team.cache.off_centre.add_if(ghost, past_stop >= 0 || just_out);
        *self.steps_left(ghost) = to_go - past_stop;
        if self.places().outside.has(ghost) {
            self.choose_speed(config, ghost);
        }
    }

    #[inline(never)]
    pub(super) fn choose_speed(&mut self, config: &GameConfig, ghost: usize) {
        self.use_speed(ghost, self.due_speed(config, ghost));
    }

    /// The speed that a ghost's place, tile and mood call for.
    #[inline]
    pub(super) fn due_speed(&self, config: &GameConfig, ghost: usize) -> SpeedKind {
        let (maze, moods) = (&*config.maze, self.moods());
        if !self.places().outside.has(ghost) {
            SpeedKind::Still
        } else if self.roaming().has(ghost)
            && maze.cell(self.tile(maze, ghost)).is(Flags::SLOW)
            && config.level(self.team.level).slow_tiles
        {
            SpeedKind::Slow
        } else if moods.blue.has(ghost) {
            SpeedKind::Blue
        } else if moods.rushing.has(ghost) {
            SpeedKind::Rush
        } else if ghost == 0 {
            [SpeedKind::Plain, SpeedKind::Elroy1, SpeedKind::Elroy2][usize::from(moods.elroy)]
        } else {
            SpeedKind::Plain
        }
    }

    pub(super) fn use_speed(&mut self, ghost: usize, kind: SpeedKind) {
        let mover = &mut self.movers[ghost];
        if kind != mover.speed {
            let (lanes, lane) = (&mut self.lanes[ghost / Lanes::WIDTH], ghost % Lanes::WIDTH);
            let SpeedTable(patterns) = &mut self.speeds[ghost];
            patterns[mover.speed as usize] = lanes.pattern(lane);
            lanes.set_pattern(lane, patterns[kind as usize]);
            mover.speed = kind;
        }
    }

    /// Turns back ghosts that are about to meet head-on. Each gives way only once between two
    /// junctions, so that no number of them can lock a corridor up.
    pub fn give_way(&mut self, config: &GameConfig) {
        let next = |mover: &Mover| config.maze.neighbour(mover.goal, mover.plan);
        let heads_for = |a: &Mover, b: &Mover| match a.goal == b.goal {
            true => a.plan == b.dir.opposite() && a.dir != b.dir,
            false => next(a) == b.goal,
        };
        let (movers, team) = (&self.movers, &mut self.team);
        let onward = team.places.outside - team.moods.reversing;
        let meets = |&a: &usize| {
            let head_on =
                |b: usize| heads_for(&movers[a], &movers[b]) && heads_for(&movers[b], &movers[a]);
            onward.iter().any(head_on)
        };
        let turning = (onward - team.gave_way - team.moods.steered).iter().filter(meets).collect();
        team.gave_way = team.gave_way | turning;
        self.reverse(config, turning);
    }

    /// A ghost has chosen at a junction, and so may give way again.
    #[inline]
    pub fn pass_junction(&mut self, ghost: usize) {
        self.team.gave_way.take(ghost);
    }
}
