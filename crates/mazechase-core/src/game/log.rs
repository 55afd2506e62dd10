//! The events of the last tick. They are no part of the game's state: nothing in play reads them.

use super::Game;
use super::set::PlayerSet;
use crate::{Event, Events, GameEvent, MAX_GHOSTS, Pixel};

/// In one tick each ghost can be eaten once and revive once. All else comes to far fewer.
const MOST_EVENTS: usize = 3 * MAX_GHOSTS;

/// A [`GameEvent`] as the tick builds it. [`Game::events`] adds which tick that was.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    kind: Event,
    player: Option<u8>,
    ghost: Option<u8>,
    at: Option<[i16; 2]>,
    points: u32,
    count: u16,
}

impl Entry {
    pub fn new(kind: Event) -> Self {
        Self { kind, player: None, ghost: None, at: None, points: 0, count: 0 }
    }

    pub fn player(self, player: usize) -> Self {
        Self { player: Some(player as u8), ..self }
    }

    pub fn ghost(self, ghost: usize) -> Self {
        Self { ghost: Some(ghost as u8), ..self }
    }

    pub fn at(self, Pixel { x, y }: Pixel) -> Self {
        Self { at: Some([x as i16, y as i16]), ..self }
    }

    pub fn points(self, points: u32) -> Self {
        Self { points, ..self }
    }

    pub fn count(self, count: u32) -> Self {
        Self { count: count.try_into().unwrap_or(u16::MAX), ..self }
    }
}

#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(super) struct EventLog {
    kinds: Events,
    /// Dots are too frequent and too unpredictable to branch on, so they are only here.
    dot_eaters: PlayerSet,
    /// Left over from an earlier tick while `kinds` is empty, which spares most ticks clearing it.
    entries: Vec<Entry>,
}

impl EventLog {
    /// Makes room for any tick's events. A copy of the game makes its own as it needs it.
    pub fn reserve(&mut self) {
        self.entries.reserve(MOST_EVENTS);
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.kinds, self.dot_eaters) = Default::default();
    }

    #[inline]
    pub fn kinds(&self) -> Events {
        let mut kinds = self.kinds;
        kinds.insert_if(Event::DotEaten, self.dot_eaters.any());
        kinds
    }

    pub fn push(&mut self, entry: Entry) {
        if self.kinds.is_empty() {
            self.entries.clear();
        }
        self.kinds.insert(entry.kind);
        self.entries.push(entry);
    }

    #[inline(always)]
    pub fn note_dot(&mut self, player: usize, ate: bool) {
        self.dot_eaters.add_if(player, ate);
    }
}

impl Game {
    /// What happened in the tick that this game has just played: dots first, then the rest in order.
    pub fn events(&self) -> impl Iterator<Item = GameEvent> {
        let (state, config) = (&self.state, &*self.config);
        // No tick is long enough for a player to enter a tile and leave it again.
        let dots = state.log.dot_eaters.iter().map(|player| {
            let at = config.maze.tile(state.players[player].tile).centre();
            Entry::new(Event::DotEaten).player(player).at(at).points(state.round.dot_points)
        });
        let others = state.log.entries.iter().filter(|_| !state.log.kinds.is_empty());
        dots.chain(others.copied()).map(|entry| GameEvent {
            kind: entry.kind,
            tick: self.ticks(),
            player: entry.player.map(usize::from),
            ghost: entry.ghost.map(usize::from),
            at: entry.at.map(|[x, y]| Pixel::new(x.into(), y.into())),
            points: entry.points,
            count: entry.count.into(),
        })
    }
}
