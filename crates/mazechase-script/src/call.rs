//! What one call of a script has spent, and what it has asked for besides its answer.

use std::cell::Cell;
use std::sync::Arc;

use mazechase_core::{Choice, Memory, Note, Pace, View};
use rhai::{Dynamic, Position, Scope};
use scoped_tls_hkt::scoped_thread_local;

/// A search of the maze costs an operation for this many tiles.
const TILES_AN_OPERATION: usize = 32;
/// The first few searches of a call cost no more than on the classic maze, so that a script with
/// one goal works on a maze of any size.
const CHEAP_SEARCHES: u32 = 2;
const CHEAP_SEARCH: u32 = 32;
/// Any more lines, circles and marks are not drawn.
const MOST_DRAWINGS: u32 = 32;

scoped_thread_local!(pub static CALL: Call);

pub struct Call {
    /// The script's own, from the statements outside its functions.
    pub constants: Arc<Scope<'static>>,
    pub allowance: u32,
    pub spent: Cell<u32>,
    pub memory: Cell<Memory>,
    pub pace: Cell<Pace>,
    /// The last choice that the view has worked out, whose target and reason go with its exit.
    pub advice: Cell<Option<Choice>>,
    /// Of the last step, if the call is traced.
    pub place: Cell<Position>,
    searches: Cell<u32>,
    drawings: Cell<u32>,
}

impl Call {
    pub fn new(constants: Arc<Scope<'static>>, allowance: u32, memory: Memory) -> Self {
        let (spent, pace, advice, place, searches, drawings) = Default::default();
        Self {
            constants,
            allowance,
            spent,
            memory: memory.into(),
            pace,
            advice,
            place,
            searches,
            drawings,
        }
    }

    /// The script is stopped at its next operation if this takes it past its allowance.
    pub fn spend(&self, operations: u32) {
        self.spent.update(|spent| spent.saturating_add(operations));
    }

    pub fn is_overdrawn(&self) -> bool {
        self.spent.get() > self.allowance
    }

    /// The price takes no account of caches, so that it is the same with and without them.
    pub fn pay_for_search(&self, view: &View<'_>) {
        let price = (view.maze().id_count() / TILES_AN_OPERATION) as u32;
        let is_cheap = self.searches.replace(self.searches.get() + 1) < CHEAP_SEARCHES;
        self.spend(if is_cheap { price.min(CHEAP_SEARCH) } else { price });
    }

    pub fn draw(&self, view: &View<'_>, note: Note) -> Dynamic {
        if self.drawings.replace(self.drawings.get() + 1) < MOST_DRAWINGS {
            view.note(|| note);
        }
        Dynamic::UNIT
    }
}
