//! The last moments of a game, from which pop-ups and effects are made.

use std::sync::Arc;

use crate::{Dir, Event, Game, GameEvent, Maze, Pixel, PlayerState};

/// Enough for a chain of every ghost, and all that can happen meanwhile.
const MOST_EVENTS: usize = 96;

/// Where a player was, and which way it faced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub position: Pixel,
    pub dir: Dir,
}

impl From<PlayerState> for Pose {
    fn from(PlayerState { position, dir, .. }: PlayerState) -> Self {
        Self { position, dir }
    }
}

/// It is kept beside a game, not in it. Copy the two together, and a seek changes no picture.
#[derive(Clone, Debug, Default)]
pub struct History {
    events: Vec<GameEvent>,
    /// A ring of [`Self::TICKS`] poses for each player.
    poses: Vec<[Pose; Self::TICKS]>,
    /// With several seats, a ring of the places of each one's actor, whichever that was.
    places: Vec<[Pixel; Self::TICKS]>,
    tick: u64,
    maze: Option<Arc<Maze>>,
    /// With the tick at which it was replaced.
    old_maze: Option<(Arc<Maze>, u64)>,
}

impl History {
    /// How long poses and a replaced maze are remembered.
    pub const TICKS: usize = 32;

    /// Of no game at all.
    pub const EMPTY: &Self = &Self {
        events: Vec::new(),
        poses: Vec::new(),
        places: Vec::new(),
        tick: 0,
        maze: None,
        old_maze: None,
    };

    /// Starts with the game as it is, as if everyone had been standing still.
    pub fn new(game: &Game) -> Self {
        let seats = (0..game.setup().seats).filter(|_| game.setup().seats > 1);
        Self {
            places: seats
                .map(|it| [game.seat_position(it).unwrap_or_default(); Self::TICKS])
                .collect(),
            poses: game.players().map(|player| [player.into(); Self::TICKS]).collect(),
            tick: game.ticks(),
            maze: Some(Arc::clone(game.maze())),
            ..Self::default()
        }
    }

    /// Call after each tick.
    #[inline]
    pub fn note(&mut self, game: &Game) {
        self.note_with(game, game.events());
    }

    /// As [`Self::note`], with these events in place of the tick's own.
    #[inline]
    pub fn note_with(&mut self, game: &Game, events: impl Iterator<Item = GameEvent>) {
        self.tick = game.ticks();
        for (ring, player) in self.poses.iter_mut().zip(game.players()) {
            ring[self.tick as usize % Self::TICKS] = player.into();
        }
        for (seat, ring) in self.places.iter_mut().enumerate() {
            let last = ring[(self.tick as usize).wrapping_sub(1) % Self::TICKS];
            ring[self.tick as usize % Self::TICKS] = game.seat_position(seat).unwrap_or(last);
        }
        events.filter(|event| event.kind != Event::DotEaten).for_each(|it| self.add(it));
        if !self.maze.as_ref().is_some_and(|maze| Arc::ptr_eq(maze, game.maze())) {
            self.old_maze = self.maze.replace(Arc::clone(game.maze())).zip(Some(self.tick));
        }
        // A maze can be large.
        self.old_maze.take_if(|(_, replaced)| self.tick >= *replaced + Self::TICKS as u64);
    }

    /// Goes to a later tick of the game, past some that were not noted. The events stay.
    pub fn jump_to(&mut self, game: &Game) {
        *self = Self { events: std::mem::take(&mut self.events), ..Self::new(game) };
    }

    /// Remembers an event, which must be the latest.
    pub fn add(&mut self, event: GameEvent) {
        if self.events.len() == MOST_EVENTS {
            self.events.remove(0);
        }
        self.events.push(event);
    }

    /// The latest events but the dots, oldest first.
    pub fn events(&self) -> &[GameEvent] {
        &self.events
    }

    /// A player's pose at each of the last [`Self::TICKS`] ticks, latest first.
    pub fn poses(&self, player: usize) -> impl Iterator<Item = Pose> {
        self.latest_first(self.poses.get(player))
    }

    /// As [`Self::poses`], for the place of whatever a seat steered. A lone seat has none.
    pub fn places(&self, seat: usize) -> impl Iterator<Item = Pixel> {
        self.latest_first(self.places.get(seat))
    }

    fn latest_first<T: Copy>(&self, ring: Option<&[T; Self::TICKS]>) -> impl Iterator<Item = T> {
        let after_latest = self.tick as usize % Self::TICKS + 1;
        ring.into_iter().flat_map(move |ring| {
            let (newer, older) = ring.split_at(after_latest);
            older.iter().chain(newer).rev().copied()
        })
    }

    /// The maze as it was before it changed, if that was in the last [`Self::TICKS`] ticks.
    pub fn old_maze(&self) -> Option<&Maze> {
        self.old_maze.as_ref().map(|(maze, _)| &**maze)
    }
}
