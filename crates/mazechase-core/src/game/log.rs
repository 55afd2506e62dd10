//! The events of the last tick. They are no part of the game's state: no later tick reads them.

use super::Game;
use super::config::GameConfig;
use super::set::PlayerSet;
use super::state::State;
use crate::{Event, Events, GameEvent, MAX_GHOSTS, Pixel};

/// In one tick each ghost can be eaten once and revive once. All else comes to far fewer.
const MOST_EVENTS: usize = 3 * MAX_GHOSTS;

/// A [`GameEvent`] as the tick builds it. [`Game::events`] adds which tick that was.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    kind: Event,
    player: Option<u8>,
    other: Option<u8>,
    ghost: Option<u8>,
    at: Option<[i16; 2]>,
    points: u32,
    count: u16,
}

impl Entry {
    pub fn new(kind: Event) -> Self {
        Self { kind, player: None, other: None, ghost: None, at: None, points: 0, count: 0 }
    }

    pub fn hit() -> Self {
        Self::new(Event::PlayerHit)
    }

    pub fn player(self, player: impl Into<Option<usize>>) -> Self {
        Self { player: player.into().map(|it| it as u8), ..self }
    }

    pub fn other(self, player: impl Into<Option<usize>>) -> Self {
        Self { other: player.into().map(|it| it as u8), ..self }
    }

    pub fn ghost(self, ghost: impl Into<Option<usize>>) -> Self {
        Self { ghost: ghost.into().map(|it| it as u8), ..self }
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
    /// Set only during [`Game::guess`].
    pub is_guess: bool,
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

impl State {
    /// An event that befalls a player, where it is.
    pub fn entry(&self, config: &GameConfig, kind: Event, player: usize) -> Entry {
        Entry::new(kind).player(player).at(self.players[player].position(&config.maze))
    }

    /// The dot that a player has just eaten. No tick is long enough to walk off its tile again.
    fn dot_entry(&self, config: &GameConfig, player: usize) -> Entry {
        let at = config.maze.tile(self.players[player].tile).centre();
        Entry::new(Event::DotEaten).player(player).at(at).points(self.round.dot_points)
    }

    /// Lists any dot that a player has eaten in this tick, before it is moved from the place.
    pub fn report_dot(&mut self, config: &GameConfig, player: usize) {
        if self.log.dot_eaters.take(player) {
            self.log.push(self.dot_entry(config, player));
        }
    }
}

impl Game {
    /// What happened in the tick that this game has just played: dots first, then the rest in order.
    pub fn events(&self) -> impl Iterator<Item = GameEvent> {
        let (state, config) = (&self.state, &*self.config);
        let dots = state.log.dot_eaters.iter().map(|player| state.dot_entry(config, player));
        let others = state.log.entries.iter().filter(|_| !state.log.kinds.is_empty());
        dots.chain(others.copied()).map(|entry| GameEvent {
            kind: entry.kind,
            tick: self.ticks(),
            player: entry.player.map(usize::from),
            other: entry.other.map(usize::from),
            ghost: entry.ghost.map(usize::from),
            at: entry.at.map(|[x, y]| Pixel::new(x.into(), y.into())),
            points: entry.points,
            count: entry.count.into(),
        })
    }
}
