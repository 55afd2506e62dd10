//! How ghosts move in a house, and how eaten ones get there and revive.

use std::hint::select_unpredictable as select;

use serde::{Deserialize, Serialize};

use super::{Ghosts, Place};
use crate::game::config::GameConfig;
use crate::game::player::Players;
use crate::game::set::GhostSet;
use crate::maze::Gate;
use crate::{Dir, Pixel, Rng, Shift, TILE};

/// The moves in one bob. At 0 a ghost is at the bottom, and halfway it is at the top.
const BOB: u32 = 2 * TILE as u32;
/// With no house, reviving beside the player who has just eaten it would be a trap. So eyes pass
/// their start by while the player is within this many tiles, until they have gone this many pixels.
const GRACE_TILES: i32 = 2;
const GRACE_PIXELS: u8 = 16 * TILE as u8;

/// The straight lines, along x and along y, that lead from one pixel to another.
fn lines(from: Pixel, to: Pixel) -> [Option<(Dir, i32)>; 2] {
    let line = |gap: i32, less: Dir| {
        (gap != 0).then(|| (if gap < 0 { less } else { less.opposite() }, gap.abs()))
    };
    [line(to.x - from.x, Dir::Left), line(to.y - from.y, Dir::Up)]
}

/// What few ticks need to know of a ghost. With this kept apart, four movers fit a cache line.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct HouseState {
    slot: u32,
    /// Its place in the bob when the house's clock read 0.
    bob: u8,
    pub dot_counter: u32,
    /// While it waits on a timer, the house's tick at which it leaves.
    pub leaves_at: u32,
    walk: Walk,
    /// The pixels that it has gone as eyes with no house to go to.
    strayed: u8,
    /// Who steers it, if it is steered.
    pub seat: u8,
}

impl HouseState {
    pub fn resting_at(at: Pixel) -> Self {
        Self { walk: Walk::starting_at(at), ..Self::default() }
    }

    pub fn for_new_round(self) -> Self {
        Self { dot_counter: self.dot_counter, ..Self::default() }
    }
}

/// How far a ghost has got in leaving or entering a house.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Walk {
    at: Pixel,
    /// The waypoint that it makes for.
    leg: u32,
    /// The pixels for which it keeps straight on.
    line_left: i32,
}

impl Walk {
    fn starting_at(at: Pixel) -> Self {
        Self { at, ..Self::default() }
    }
}

impl Ghosts {
    /// Where a ghost is and which way it faces, in a house or out.
    #[inline(always)]
    pub fn pose(&self, config: &GameConfig, ghost: usize) -> (Pixel, Dir) {
        let (maze, mover, walk) = (&*config.maze, &self.movers[ghost], &self.house[ghost].walk);
        let in_maze = self.places().in_maze().has(ghost);
        let waiting = self.places().waiting.has(ghost);
        if !config.motion.has_part_tiles() {
            // Across many games a ghost's place cannot be predicted, so this does not branch on it.
            let centre = maze.tile(mover.goal).centre();
            (select(in_maze, centre, walk.at), select(waiting, Dir::Up, mover.dir))
        } else if in_maze {
            (maze.wrap(self.unwrapped_position(maze, ghost)), mover.dir)
        } else if waiting {
            self.waiting_pose(config, ghost)
        } else {
            (walk.at, mover.dir)
        }
    }

    /// Where a waiting ghost is in its bob, worked out from the time.
    fn waiting_pose(&self, config: &GameConfig, ghost: usize) -> (Pixel, Dir) {
        let HouseState { slot, bob, .. } = self.house[ghost];
        let slot = config.maze.slot(slot);
        if !slot.bobs || !config.motion.has_part_tiles() {
            return (config.motion.snap(slot.at), Dir::Up);
        }
        let moves = ((self.team.timers.ticks / 2 + u32::from(bob)) % BOB) as i32;
        let dir = if (1..=TILE).contains(&moves) { Dir::Up } else { Dir::Down };
        (slot.at.toward(Dir::Down, (moves - TILE).abs() - TILE / 2), dir)
    }

    pub(super) fn start_in_house(
        &mut self,
        config: &GameConfig,
        ghost: usize,
        slot: u32,
        facing: Option<Dir>,
        rng: &mut Rng,
    ) {
        self.house[ghost].slot = slot;
        let bob = if facing == Some(Dir::Down) { BOB * 3 / 4 } else { BOB / 4 };
        self.start_waiting(config, ghost, bob, rng);
    }

    /// Has a ghost wait in its slot, from this point of its bob.
    fn start_waiting(&mut self, config: &GameConfig, ghost: usize, bob: u32, rng: &mut Rng) {
        let state = &mut self.house[ghost];
        let at = config.motion.snap(config.maze.slot(state.slot).at);
        self.movers[ghost].goal = config.maze.id_within(at.tile());
        state.walk = Walk::starting_at(at);
        state.bob = (bob.wrapping_sub(self.team.timers.ticks / 2) % BOB) as u8;
        self.set_place(config, ghost, Place::Waiting);
        if config.residents.has(ghost) {
            self.start_timer(config, ghost, rng);
        } else {
            self.release(config, ghost);
        }
    }

    pub(super) fn release(&mut self, config: &GameConfig, ghost: usize) {
        let (at, dir) = self.waiting_pose(config, ghost);
        (self.house[ghost].walk, self.movers[ghost].dir) = (Walk::starting_at(at), dir);
        self.set_place(config, ghost, Place::Leaving);
    }

    /// Runs one tick for the ghosts that wait or leave.
    #[inline]
    pub fn run_house(&mut self, config: &GameConfig) {
        self.team.timers.ticks = self.team.timers.ticks.wrapping_add(1);
        if self.places().leaving.any() {
            self.move_leaving_ghosts(config);
        }
        if self.team.timers.ticks == self.team.cache.next_release {
            self.release_by_timer(config);
        }
    }

    #[inline(never)]
    fn move_leaving_ghosts(&mut self, config: &GameConfig) {
        // By pixels they move in every second tick.
        if config.motion.has_part_tiles() && !self.team.timers.ticks.is_multiple_of(2) {
            return;
        }
        for ghost in self.places().leaving.iter() {
            let slot = config.maze.slot(self.house[ghost].slot);
            let waypoint = |leg: usize| slot.route.get(leg).copied();
            if self.walk(config, ghost, waypoint, |[x, y]| x.or(y)) {
                self.step_out(config, ghost, config.maze.gate(slot.gate));
            }
        }
    }

    /// Moves a ghost one step along a route, and says whether it is now at the end.
    #[inline]
    fn walk(
        &mut self,
        config: &GameConfig,
        ghost: usize,
        waypoint: impl Fn(usize) -> Option<Pixel>,
        pick_axis: impl Fn([Option<(Dir, i32)>; 2]) -> Option<(Dir, i32)>,
    ) -> bool {
        let (mover, motion) = (&mut self.movers[ghost], config.motion);
        let Walk { at, leg, line_left } = &mut self.house[ghost].walk;
        let mut next_line = |at: Pixel| loop {
            match pick_axis(lines(at, motion.snap(waypoint(*leg as usize)?))) {
                None => *leg += 1,
                line => return line,
            }
        };
        if *line_left == 0 {
            let Some(line) = next_line(*at) else { return true };
            (mover.dir, *line_left) = line;
        }
        *at = at.toward(mover.dir, motion.step_pixels());
        *line_left -= motion.step_pixels();
        *line_left == 0 && next_line(*at).is_none()
    }

    fn step_out(&mut self, config: &GameConfig, ghost: usize, gate: &Gate) {
        self.team.just_out.add_if(ghost, config.motion.has_part_tiles());
        // From the middle of a wide door it heads along the wall, as the arcade's ghosts do.
        let on_centre = gate.doorstep.shift == Shift::None || !config.motion.has_part_tiles();
        if on_centre {
            self.ask(GhostSet::only(ghost));
        }
        let facing = if on_centre { gate.inward.opposite() } else { Dir::Left };
        self.put_outside(config, ghost, gate.doorstep.pixel(), facing);
    }

    pub fn become_eyes(&mut self, config: &GameConfig, ghost: usize) {
        self.house[ghost].strayed = 0;
        self.set_place(config, ghost, Place::Eyes);
    }

    /// Moves each eaten ghost a step, and gives those that have revived.
    pub fn send_home(&mut self, config: &GameConfig, players: &Players, rng: &mut Rng) -> GhostSet {
        let eaten = self.places().eaten();
        for ghost in self.places().entering.iter() {
            self.move_entering_ghost(config, ghost, rng);
        }
        for ghost in self.places().eyes.iter() {
            self.step_eyes(config, ghost);
            self.arrive(config, ghost, players);
        }
        eaten - self.places().eaten()
    }

    /// Takes eyes in if they have landed on a doorstep or, with no house, on their start.
    fn arrive(&mut self, config: &GameConfig, ghost: usize, players: &Players) {
        let (maze, mover) = (&*config.maze, self.movers[ghost]);
        let at = self.unwrapped_position(maze, ghost);
        let behind = maze.neighbour(mover.goal, mover.dir.opposite());
        let mut gates = [mover.goal, behind].into_iter().filter_map(|id| maze.gate_on(id));
        if let Some((number, gate)) =
            gates.find(|(_, gate)| config.motion.snap(gate.doorstep.pixel()) == at)
        {
            let own = maze.start_slot(ghost).filter(|&own| maze.slot(own).gate == number);
            let state = &mut self.house[ghost];
            (state.slot, state.walk) = (own.unwrap_or(gate.guest_slot), Walk::starting_at(at));
            self.set_place(config, ghost, Place::Entering);
        } else if maze.way_home(mover.goal, mover.dir).is_none() {
            let start = maze.ghost_start(ghost).spot.tile;
            let gone = &mut self.house[ghost].strayed;
            *gone = GRACE_PIXELS.min(*gone + config.motion.step_pixels() as u8);
            let mut tiles = players[..config.players].iter().map(|player| maze.tile(player.tile));
            let player_near = tiles.any(|tile| tile.manhattan(start) <= GRACE_TILES);
            let home = at == start.centre() && !(player_near && *gone < GRACE_PIXELS);
            let stuck = maze.exits(mover.goal).is_empty();
            if home || stuck {
                self.revive_outside(config, ghost);
            }
        }
    }

    fn move_entering_ghost(&mut self, config: &GameConfig, ghost: usize, rng: &mut Rng) {
        let slot = config.maze.slot(self.house[ghost].slot);
        let end = if config.motion.has_part_tiles() { slot.revival() } else { slot.at };
        let waypoint = |leg: usize| slot.route.iter().rev().chain([&end]).nth(leg).copied();
        if self.walk(config, ghost, waypoint, |[x, y]| y.or(x)) {
            self.team.moods.blue.take(ghost);
            self.start_waiting(config, ghost, 0, rng);
        }
    }

    pub fn revive_outside(&mut self, config: &GameConfig, ghost: usize) {
        self.team.moods.blue.take(ghost);
        self.set_place(config, ghost, Place::Outside);
    }
}
