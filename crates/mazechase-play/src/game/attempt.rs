//! Everything that belongs to one game. Playing again makes a new one, so nothing is left over.

use std::time::Duration;

use mazechase_sim::campaign::Tally;
use mazechase_sim::{BotSeats, Bots, Session};

use super::coach::Coach;
use super::slow_motion::SlowMotion;
use super::standing::Standing;
use super::{Intermission, PlayOptions, RushResults};
use crate::clock::Clock;
use crate::day::Day;
use crate::input::{Taps, TurnBuffer};
use crate::live::LiveSession;
use crate::platform;
use crate::saved::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayPhase {
    /// The opening READY, with the ticks of it that have gone by. In Rush it lasts until a player steers.
    Opening(u32),
    /// A moment of READY after a pause in Rush, with the ticks of it that have gone by.
    Resuming(u32),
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
    /// Whether it has had its first frame, in which it reads what it needs from the saved data.
    pub begun: bool,
    pub standing: Standing,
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
    /// These two are for one player's Rush.
    pub slow_motion: Option<SlowMotion>,
    pub coach: Option<Coach>,
    /// The best Rush in its table as it began, which its results fall back on with no shadow.
    /// The Daily has none, since its table holds other days' mazes.
    pub best_in_table: Option<Session>,
    pub results: Option<RushResults>,
    /// What counts toward the present level's medals, and the medals held as the game began.
    pub tally: Tally,
    pub progress_before: Progress,
}

impl Attempt {
    pub fn new(session: Session, options: &PlayOptions) -> Self {
        let bot = Bots::builtin().get("careful").expect("it is built in").clone();
        Self {
            begun: false,
            tally: Tally::new(session.game()),
            progress_before: Progress::default(),
            bots: BotSeats::spawn(&[bot], session.game()),
            standing: Standing::new(&session, options, Day::today()),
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
            slow_motion: None,
            coach: None,
            best_in_table: None,
            results: None,
        }
    }
}
