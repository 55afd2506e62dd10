//! Everything that belongs to one game. Playing again makes a new one, so nothing is left over.

use std::collections::BTreeSet;

use mazechase_sim::Session;

use super::checkpoint::Checkpoint;
use super::keeping::{self, Placing};
use super::{Runner, Terms};
use crate::clock::Clock;
use crate::input::Stick;
use crate::platform;
use crate::saved::{Mark, Table};
use crate::shows::Show;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    /// The opening READY, with the ticks of it that have gone by.
    Opening(u32),
    Running,
    /// The words GAME OVER, with the ticks for which they have stood.
    Ending(u32),
    Results,
}

pub(super) struct Attempt {
    pub(super) runner: Runner,
    pub(super) act: Act,
    pub(super) paused: bool,
    /// Where the score is entered, if anywhere.
    pub(super) table: Option<Table>,
    pub(super) marks: BTreeSet<Mark>,
    pub(super) placing: Option<Placing>,
    /// Times the opening and the ending, which are outside the game's own ticks.
    pub(super) clock: Clock,
    /// The player's, then the rival's.
    pub(super) sticks: [Stick; 2],
    pub(super) switch_ghost: bool,
    /// Its id among the recent games and the high scores.
    pub(super) id: u32,
    /// Whether a tick has been played since the game was last saved.
    pub(super) unsaved: bool,
    pub(super) checkpoint: Checkpoint,
    pub(super) intermission: Option<Show>,
    /// Whether an intermission is about to cover this screen.
    pub(super) resting: bool,
}

impl Attempt {
    pub(super) fn new(session: Session, terms: &Terms) -> Self {
        Self {
            table: keeping::table_of(session.recipe(), terms),
            marks: keeping::marks_of(session.recipe(), terms),
            unsaved: false,
            checkpoint: Checkpoint::default(),
            runner: Runner::new(session).with_seed_word(terms.seed_word.clone()),
            act: Act::Opening(0),
            paused: false,
            placing: None,
            clock: Clock::default(),
            sticks: Default::default(),
            switch_ghost: false,
            id: platform::fresh_seed() as u32,
            intermission: None,
            resting: false,
        }
    }
}
