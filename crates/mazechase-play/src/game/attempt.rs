//! Everything that belongs to one game. Playing again makes a new one, so nothing is left over.

use std::time::Duration;

use mazechase_sim::Session;
use mazechase_sim::campaign::Tally;

use super::coach::Coach;
use super::slow_motion::SlowMotion;
use super::standing::Standing;
use super::steering::Steering;
use super::{Intermission, PlayOptions, RushResults};
use crate::clock::Clock;
use crate::day::Day;
use crate::input::Taps;
use crate::live::LiveSession;
use crate::platform;
use crate::saved::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayPhase {
    /// The opening READY, with the ticks of it that have gone by. It may last until a player steers.
    Opening(u32),
    /// A moment of READY after a pause in Rush or among friends, with the ticks of it that have gone by.
    Resuming(u32),
    Running,
    /// The score between two rounds, with the ticks counted toward the time when a press goes on.
    Scores(u32),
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
    pub steering: Steering,
    pub taps: Taps,
    /// Whether a round has ended whose score is still to be shown.
    pub round_ended: bool,
    /// The time since play last stopped, for a score or for the end.
    pub waited: Duration,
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
        Self {
            begun: false,
            tally: Tally::new(session.game()),
            progress_before: Progress::default(),
            standing: Standing::new(&session, options, Day::today()),
            live: LiveSession::new(session).with_seed_word(options.seed_word.clone()),
            phase: PlayPhase::Opening(0),
            paused: false,
            clock: Clock::default(),
            steering: Steering::default(),
            taps: Taps::default(),
            round_ended: false,
            waited: Duration::ZERO,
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
