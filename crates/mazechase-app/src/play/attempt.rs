//! Everything that belongs to one game. Playing again makes a new one, so nothing is left over.

use std::collections::BTreeSet;

use mazechase_sim::Session;

use super::keeping::{self, Placing};
use super::{Runner, Terms};
use crate::clock::Clock;
use crate::input::Stick;
use crate::platform;
use crate::saved::Mark;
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
    pub(super) marks: BTreeSet<Mark>,
    pub(super) placing: Option<Placing>,
    /// Times the opening and the ending, which are outside the game's own ticks.
    pub(super) clock: Clock,
    /// The player's, then the rival's.
    pub(super) sticks: [Stick; 2],
    pub(super) switch_ghost: bool,
    /// The id of this game's high score.
    pub(super) id: u32,
    /// Whether a tick has been played since the game was last saved.
    pub(super) unsaved: bool,
    pub(super) intermission: Option<Show>,
    /// Whether an intermission is about to cover this screen.
    pub(super) resting: bool,
}

impl Attempt {
    pub(super) fn new(session: Session, terms: &Terms) -> Self {
        Self {
            marks: keeping::marks_of(session.recipe(), terms),
            unsaved: false,
            runner: Runner::new(session),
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
