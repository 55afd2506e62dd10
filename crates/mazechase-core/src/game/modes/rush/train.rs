//! A train of ghosts that follows a player's own path, tile for tile.
//!
//! The path is kept as far back as the train's tail. A follower is only a distance along it, so it
//! needs no brain and cannot stray into a wall.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::game::player::Player;
use crate::{Dir, MAX_TRAIN, Maze, Pixel, TILE, Tile, TileId};

/// Distances are in parts of a pixel, as many as a speed has bits.
const PIXEL: i32 = 32;
const STEP: i32 = TILE * PIXEL;
/// How far the head settles behind a player who keeps going, and each follower behind the last.
const LEAD: i32 = 4 * STEP;
const SPACING: i32 = 6 * PIXEL;
const LONGEST_PATH: usize = 128;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Train {
    /// Never empty. The last is the player's own tile.
    path: ArrayVec<[Footstep; LONGEST_PATH]>,
    /// Head first.
    cars: ArrayVec<[Car; MAX_TRAIN]>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Footstep {
    tile: TileId,
    /// The way in which the tile was entered.
    dir: Dir,
}

/// One ghost of a train. Distances count from the centre of the path's first tile.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Car {
    along: i32,
    /// Short of this it is still on its way from its bed, with this heading.
    joins_at: i32,
    heading: Dir,
}

/// Where a ghost of a train is.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub position: Pixel,
    pub dir: Dir,
    pub waking: bool,
}

impl Train {
    /// An empty train.
    pub fn behind(player: &Player) -> Self {
        let mut train = Self::default();
        train.path.push(Footstep { tile: player.tile, dir: player.dir });
        train
    }

    pub fn len(&self) -> usize {
        self.cars.len()
    }

    /// Head first.
    pub fn poses(&self, maze: &Maze) -> impl Iterator<Item = Pose> {
        self.cars.iter().map(|car| {
            let waking = car.along < car.joins_at;
            let next = (car.along.max(car.joins_at) + STEP - 1) / STEP;
            let Footstep { tile, dir } = self.path[next as usize];
            let dir = if waking { car.heading } else { dir };
            let position = maze.tile(tile).centre().toward(dir, (car.along - next * STEP) / PIXEL);
            Pose { position: maze.wrap(position), dir, waking }
        })
    }

    /// The tiles that it is on or has yet to pass, short of the player's own.
    pub fn track(&self) -> impl Iterator<Item = TileId> {
        let (last, tail) = (self.path.len() - 1, self.tail());
        self.path[tail..last].iter().map(|step| step.tile)
    }

    /// The place in the path of the tile that its tail has last passed.
    fn tail(&self) -> usize {
        let tail = self.cars.iter().map(|car| car.along.max(car.joins_at)).min();
        tail.map_or(self.path.len() - 1, |tail| (tail / STEP) as usize)
    }

    pub fn remove(&mut self, index: usize) {
        self.cars.remove(index);
    }

    /// Extends the path to the player's tile, and says whether that is a new one.
    pub fn follow(&mut self, maze: &Maze, player: &Player) -> bool {
        let last = self.path[self.path.len() - 1].tile;
        if last == player.tile {
            return false;
        }
        self.trim();
        let way = maze.exits(last).iter().find(|&dir| maze.neighbour(last, dir) == player.tile);
        self.path.push(Footstep { tile: player.tile, dir: way.unwrap_or(player.dir) });
        if way.is_none() {
            self.reroute(maze, player, |_| true);
        }
        true
    }

    /// Forgets the path that the train has passed, and enough to make room for a step.
    fn trim(&mut self) {
        let dropped = self.tail().max(usize::from(self.path.len() == LONGEST_PATH));
        self.path.drain(..dropped);
        let shift = dropped as i32 * STEP;
        for car in &mut self.cars {
            (car.along, car.joins_at) = (car.along - shift, car.joins_at - shift);
            if car.joins_at < 0 {
                (car.along, car.joins_at) = (car.along.max(0), 0);
            }
        }
    }

    /// Adds a ghost whose bed is in a straight line from the player's tile. It waits there until
    /// the tail comes by.
    pub fn join(&mut self, bed: Pixel, tile: Tile) {
        let (x, y) = (tile.centre().x - bed.x, tile.centre().y - bed.y);
        let heading = Dir::ALL.into_iter().find(|dir| dir.delta() == (x.signum(), y.signum()));
        let (joins_at, heading) = (self.end(), heading.unwrap_or_default());
        self.cars.push(Car { along: joins_at - (x + y).abs() * PIXEL, joins_at, heading });
    }

    fn end(&self) -> i32 {
        (self.path.len() as i32 - 1) * STEP
    }

    /// Moves the train for a tick. `pace` is the player's, and `blue_pace` the most that the train
    /// may make while it is blue, both in 32nds of a pixel.
    pub fn advance(&mut self, maze: &Maze, player: &Player, pace: i32, blue_pace: Option<i32>) {
        // A train that has been left far behind hurries even so, or the path would not hold it.
        let dawdles = blue_pace.filter(|_| self.path.len() < LONGEST_PATH / 2);
        let (most, end) = (dawdles.unwrap_or(pace * 3 / 2).min(STEP), self.end());
        let Footstep { tile, dir } = self.path[self.path.len() - 1];
        let Some((head, rest)) = self.cars.split_first_mut() else { return };

        // The head slows as it closes in, so a player who stops has a moment to move on.
        let (at, centre, (dx, dy)) = (player.position(maze), maze.tile(tile).centre(), dir.delta());
        let gap = end + ((at.x - centre.x) * dx + (at.y - centre.y) * dy) * PIXEL - head.along;
        // One that has just woken keeps clear until the player has gone by.
        let waits = head.along < head.joins_at && gap < LEAD / 2;
        let speed = if waits { 0 } else { pace * gap / LEAD * gap.abs() / LEAD };
        head.along = end.min(head.along + speed.clamp(0, most));
        let mut ahead = head.along;
        for car in rest {
            car.along += (ahead - SPACING - car.along).clamp(0, most);
            ahead = car.along;
        }
    }

    /// Lays the path again, back from the player, along the corridors nearest to where it lay.
    /// `has_changed` says on which tiles the walls may be new.
    pub fn reroute(&mut self, maze: &Maze, player: &Player, has_changed: impl Fn(Tile) -> bool) {
        let (mut tile, mut back) = (player.tile, player.dir.opposite());
        let mut newest_change = None;
        for index in (0..self.path.len()).rev() {
            let (old, exits) = (self.path[index], maze.exits(tile));
            let holds = old.tile == tile && exits.contains(old.dir.opposite());
            let earlier = maze.tile(self.path[index.saturating_sub(1)].tile);
            back = match holds {
                true => old.dir.opposite(),
                false => exits.onward(back).nearest(maze.tile(tile), earlier).unwrap_or(back),
            };
            if !holds || has_changed(maze.tile(tile)) {
                newest_change.get_or_insert(index as i32 * STEP);
            }
            self.path[index] = Footstep { tile, dir: back.opposite() };
            tile = maze.neighbour(tile, back);
        }
        // Their beds may be walls now.
        for car in self.cars.iter_mut().filter(|car| Some(car.joins_at) <= newest_change) {
            car.along = car.along.max(car.joins_at);
        }
    }
}
