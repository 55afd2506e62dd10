//! Everything that belongs to one game. Playing again makes a new one, so nothing is left over.

use std::collections::BTreeSet;
use std::time::Duration;

use mazechase_core::Rules;
use mazechase_sim::{BotSeats, Bots, Recipe, Session};

use super::{Intermission, PlayOptions, Purpose};
use crate::clock::Clock;
use crate::input::{Taps, TurnBuffer};
use crate::live::LiveSession;
use crate::platform;
use crate::saved::{ScoreMark, ScoreTable, rules_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayPhase {
    /// The opening READY, with the ticks of it that have gone by.
    Opening(u32),
    Running,
    /// The words GAME OVER, with the ticks counted toward the results. Steering holds these back.
    Ending(u32),
    /// The game waits for the user to play again or leave.
    Results,
}

pub(super) struct Attempt {
    pub live: LiveSession,
    pub phase: PlayPhase,
    pub paused: bool,
    /// Where the score is entered, if anywhere.
    pub table: Option<ScoreTable>,
    pub marks: BTreeSet<ScoreMark>,
    /// Times the opening and the ending, which are outside the game's own ticks.
    pub clock: Clock,
    /// The first two seats', which people steer.
    pub turns: [TurnBuffer; 2],
    pub taps: Taps,
    /// They play any further players.
    pub bots: BotSeats,
    pub switch_ghost: bool,
    /// Its id among the recent games and the high scores.
    pub id: u32,
    /// Whether a tick has been played since the game was last saved.
    pub unsaved: bool,
    /// The time played since the last save or checkpoint.
    pub since_checkpoint: Duration,
    /// What is to be shown before the next level starts.
    pub intermission: Option<Intermission>,
}

impl Attempt {
    pub fn new(session: Session, options: &PlayOptions) -> Self {
        let recipe = session.recipe();
        let table = options.scored_as.clone().map(|mazes| ScoreTable {
            mazes,
            rules: rules_key(&recipe.rules),
            difficulty: recipe.difficulty,
        });
        let bot = Bots::builtin().get("careful").expect("it is built in").clone();
        Self {
            table,
            bots: BotSeats::spawn(&[bot], session.game()),
            marks: initial_marks(recipe, options),
            live: LiveSession::new(session).with_seed_word(options.seed_word.clone()),
            phase: PlayPhase::Opening(0),
            paused: false,
            clock: Clock::default(),
            turns: Default::default(),
            taps: Taps::default(),
            switch_ghost: false,
            id: platform::fresh_seed() as u32,
            unsaved: false,
            since_checkpoint: Duration::ZERO,
            intermission: None,
        }
    }
}

fn initial_marks(recipe: &Recipe, options: &PlayOptions) -> BTreeSet<ScoreMark> {
    let usual = Recipe::default();
    let custom = recipe.ghosts.is_some()
        || recipe.lives != usual.lives
        || (recipe.level != usual.level && !options.campaign)
        || Rules::named(&recipe.rules.name).is_ok_and(|usual| usual != recipe.rules);
    let practice = options.purpose == Purpose::Practice;
    custom
        .then_some(ScoreMark::Custom)
        .into_iter()
        .chain(practice.then_some(ScoreMark::Rewind))
        .collect()
}
