//! How ghosts move in a house, and how eaten ones get there and revive.

use super::ghost::{Record, Walk};
use super::ghost_set::GhostSet;
use super::stage::Stage;
use super::state::State;
use crate::maze::Gate;
use crate::{Dir, Event, Input, Pixel, Shift, TILE};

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

impl State {
    pub fn start_in_house(&mut self, stage: &Stage, ghost: usize, berth: u32, facing_down: bool) {
        self.records[ghost].berth = berth;
        self.lodge(stage, ghost, if facing_down { BOB * 3 / 4 } else { BOB / 4 });
    }

    /// Settles a ghost in its berth, at this point of its bob.
    fn lodge(&mut self, stage: &Stage, index: usize, bob: u32) {
        let record = &mut self.records[index];
        let at = stage.snap(stage.maze.berth(record.berth).at);
        (self.ghosts[index].goal, record.walk) =
            (stage.maze.id_within(at.tile()), Walk::starting_at(at));
        record.bob = (bob.wrapping_sub(self.round.house_ticks / 2) % BOB) as u8;
        self.round.waiting.add(index);
        self.round.unsettled = true;
        if stage.residents.has(index) {
            self.start_house_timer(stage, index);
        } else {
            self.release(stage, index);
        }
    }

    /// Where a waiting ghost is and which way it faces, worked out from the time.
    pub fn bobbing(&self, stage: &Stage, ghost: usize) -> (Pixel, Dir) {
        let Record { berth, bob, .. } = self.records[ghost];
        let berth = stage.maze.berth(berth);
        if stage.hops || !berth.bobs {
            return (stage.snap(berth.at), Dir::Up);
        }
        let moves = ((self.round.house_ticks / 2 + u32::from(bob)) % BOB) as i32;
        let dir = if (1..=TILE).contains(&moves) { Dir::Up } else { Dir::Down };
        (berth.at.toward(Dir::Down, (moves - TILE).abs() - TILE / 2), dir)
    }

    pub fn release(&mut self, stage: &Stage, index: usize) {
        let (at, dir) = self.bobbing(stage, index);
        (self.records[index].walk, self.ghosts[index].dir) = (Walk::starting_at(at), dir);
        let round = &mut self.round;
        round.waiting.take(index);
        round.timed.take(index);
        round.leaving.add(index);
    }

    #[inline]
    pub fn run_house(&mut self, stage: &Stage) {
        let round = &mut self.round;
        round.house_ticks = round.house_ticks.wrapping_add(1);
        if round.leaving.any() {
            self.move_leaving_ghosts(stage);
        }
        if self.round.house_ticks == self.round.next_release {
            self.release_by_timer(stage);
        }
    }

    #[inline(never)]
    fn move_leaving_ghosts(&mut self, stage: &Stage) {
        if !stage.hops && !self.round.house_ticks.is_multiple_of(2) {
            return;
        }
        for index in self.round.leaving.iter() {
            let berth = stage.maze.berth(self.records[index].berth);
            let waypoint = |leg: usize| berth.route.get(leg).copied();
            if self.walk(stage, index, waypoint, |[x, y]| x.or(y)) {
                self.step_out(stage, index, stage.maze.gate(berth.gate));
            }
        }
    }

    /// Moves a ghost one step along a route, and says whether it is now at the end.
    #[inline]
    fn walk(
        &mut self,
        stage: &Stage,
        index: usize,
        waypoint: impl Fn(usize) -> Option<Pixel>,
        pick_axis: impl Fn([Option<(Dir, i32)>; 2]) -> Option<(Dir, i32)>,
    ) -> bool {
        let ghost = &mut self.ghosts[index];
        let Walk { at, leg, line_left } = &mut self.records[index].walk;
        let mut next_line = |at: Pixel| loop {
            match pick_axis(lines(at, stage.snap(waypoint(*leg as usize)?))) {
                None => *leg += 1,
                line => return line,
            }
        };
        if *line_left == 0 {
            let Some(line) = next_line(*at) else { return true };
            (ghost.dir, *line_left) = line;
        }
        *at = at.toward(ghost.dir, stage.stride());
        *line_left -= stage.stride();
        *line_left == 0 && next_line(*at).is_none()
    }

    fn step_out(&mut self, stage: &Stage, ghost: usize, gate: &Gate) {
        let round = &mut self.round;
        round.leaving.take(ghost);
        round.just_out.add_if(ghost, !stage.hops);
        // From the middle of a wide door it heads along the wall, as the arcade's ghosts do.
        let on_centre = stage.hops || gate.doorstep.shift == Shift::None;
        if on_centre {
            round.ask(GhostSet::only(ghost));
        }
        let facing = if on_centre { gate.inward.opposite() } else { Dir::Left };
        self.put_outside(stage, ghost, gate.doorstep.pixel(), facing);
    }

    pub fn become_eyes(&mut self, stage: &Stage, ghost: usize) {
        self.brake(&stage.maze, GhostSet::only(ghost));
        self.round.outside.take(ghost);
        self.round.eyes.add(ghost);
        self.records[ghost].strayed = 0;
        self.update_gait(stage, ghost);
    }

    /// Moves each ghost that is eyes or entering.
    #[inline(never)]
    pub fn send_ghosts_home(&mut self, stage: &Stage, input: &Input) {
        for ghost in self.round.entering.iter() {
            self.move_entering_ghost(stage, ghost);
        }
        for ghost in self.round.eyes.iter() {
            self.step_ghost(stage, ghost, input);
            self.arrive(stage, ghost);
        }
    }

    /// Takes eyes in if they have landed on a doorstep or, with no house, on their start.
    fn arrive(&mut self, stage: &Stage, index: usize) {
        let (maze, ghost) = (&*stage.maze, self.ghosts[index]);
        let at = self.unwrapped_position(maze, index);
        let behind = maze.neighbour(ghost.goal, ghost.dir.opposite());
        let mut gates = [ghost.goal, behind].into_iter().filter_map(|id| maze.gate_on(id));
        if let Some((number, gate)) =
            gates.find(|(_, gate)| stage.snap(gate.doorstep.pixel()) == at)
        {
            let own = maze.start_berth(index).filter(|&own| maze.berth(own).gate == number);
            let record = &mut self.records[index];
            (record.berth, record.walk) = (own.unwrap_or(gate.lobby), Walk::starting_at(at));
            self.round.eyes.take(index);
            self.round.entering.add(index);
        } else if stage.routes.way_home(ghost.goal, ghost.dir).is_none() {
            let start = maze.ghost_start(index).spot.tile;
            let gone = &mut self.records[index].strayed;
            *gone = GRACE_PIXELS.min(*gone + stage.stride() as u8);
            let player_near = maze.tile(self.round.player.tile).manhattan(start) <= GRACE_TILES;
            let home = at == start.centre() && !(player_near && *gone < GRACE_PIXELS);
            let stuck = maze.exits(ghost.goal).is_empty();
            if home || stuck {
                self.revive_outside(stage, index);
            }
        }
    }

    fn move_entering_ghost(&mut self, stage: &Stage, index: usize) {
        let berth = stage.maze.berth(self.records[index].berth);
        let end = if stage.hops { berth.at } else { berth.revival() };
        let waypoint = |leg: usize| berth.route.iter().rev().chain([&end]).nth(leg).copied();
        if self.walk(stage, index, waypoint, |[x, y]| y.or(x)) {
            self.round.entering.take(index);
            self.revive(index);
            self.lodge(stage, index, 0);
        }
    }

    pub fn revive_outside(&mut self, stage: &Stage, ghost: usize) {
        let round = &mut self.round;
        round.eyes.take(ghost);
        round.outside.add(ghost);
        round.safe_halves = 0;
        self.revive(ghost);
        self.update_gait(stage, ghost);
    }

    fn revive(&mut self, ghost: usize) {
        self.round.blue.take(ghost);
        self.report(Event::GhostRevived);
    }
}
