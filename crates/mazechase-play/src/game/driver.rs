//! The driver of a game: its state, and the commands that its menus give.

use std::time::Duration;

use mazechase_audio::Tune;
use mazechase_core::Game;
use mazechase_render::View;
use mazechase_sim::Session;

use super::attempt::Attempt;
use super::{Outcome, PlayOptions, PlayPhase, Purpose, Route};
use crate::cue::SoundCue;
use crate::live::LiveSession;
use crate::platform;
use crate::saved::{GameRecord, Match, ScoreList, UserData};

/// Runs a game from READY to its results. It takes time and commands, and returns [`Outcome`]s.
pub struct GameDriver {
    pub(super) options: PlayOptions,
    pub(super) attempt: Attempt,
    pub(super) versus: Option<Match>,
    /// The moment to which playing again returns.
    pub(super) start: Session,
    pub(super) route: Option<Route>,
    /// What the present call will return.
    pub(super) outcomes: Vec<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Also saves the game. Give it before leaving the game by any door.
    Pause,
    Resume,
    TogglePause,
    /// Saves the game and stops its clock until the next update, as an intermission needs.
    Suspend,
    /// Starts a new game where this one started, or in the campaign on the level that it reached.
    Restart,
    /// Goes on from the results to a new game.
    PlayAgain,
    /// As `PlayAgain`, with the two seats of a match in each other's roles.
    SwapSides,
    /// Goes back from the results of a practice game to just before the last death.
    UndoLastDeath,
}

impl GameDriver {
    pub fn live(&self) -> &LiveSession {
        &self.attempt.live
    }

    pub fn session(&self) -> &Session {
        self.live().session()
    }

    pub fn game(&self) -> &Game {
        self.live().game()
    }

    pub fn purpose(&self) -> Purpose {
        self.options.purpose
    }

    pub fn phase(&self) -> PlayPhase {
        self.attempt.phase
    }

    pub fn versus(&self) -> Option<Match> {
        self.versus
    }

    /// The recording that the player is following, if there is one.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.attempt.paused
    }

    /// Whether time is passing. If it is not, a menu is open: for the pause, or for the results.
    pub fn is_active(&self) -> bool {
        !self.is_paused() && self.phase() != PlayPhase::Results
    }

    pub fn music(&self) -> Option<Tune> {
        (self.phase() == PlayPhase::Running).then_some(Tune::Game)
    }

    /// The game as it looks at this moment, with the score to beat if it is for one.
    pub fn view(&self, data: &UserData) -> View<'_> {
        let Attempt { live, table, marks, phase, .. } = &self.attempt;
        let best = table.as_ref().map(|table| data.scores.best(table, ScoreList::of(marks)));
        View {
            high_score: best.map(|best| best.max(self.game().score())),
            opening: if let PlayPhase::Opening(ticks) = *phase { Some(ticks) } else { None },
            ..live.view(&data.settings)
        }
    }

    #[must_use]
    pub fn command(&mut self, command: Command) -> Vec<Outcome> {
        match command {
            Command::Resume => self.attempt.paused = false,
            Command::TogglePause if self.is_paused() => self.attempt.paused = false,
            Command::Pause | Command::TogglePause => {
                self.attempt.paused |= self.is_active();
                self.suspend();
            }
            Command::Suspend => self.suspend(),
            Command::Restart => self.restart(),
            Command::PlayAgain => self.next_game(false),
            Command::SwapSides => self.next_game(true),
            Command::UndoLastDeath => self.undo_last_death(),
        }
        std::mem::take(&mut self.outcomes)
    }

    fn suspend(&mut self) {
        self.attempt.live.stop();
        self.attempt.clock.stop();
        self.save();
    }

    fn restart(&mut self) {
        self.save();
        if !self.options.fixed_seed {
            let mut recipe = self.start.recipe().clone();
            recipe.seed = platform::fresh_seed();
            if self.options.campaign {
                recipe.level = self.game().level();
            }
            match Session::new(self.start.course().clone(), recipe) {
                Ok(session) => self.start = session,
                Err(error) => return self.outcomes.push(Outcome::RestartFailed(error)),
            }
        }
        self.attempt = Attempt::new(self.start.clone(), &self.options);
        self.outcomes.push(Outcome::Restarted);
    }

    fn next_game(&mut self, swap_sides: bool) {
        if let Some(versus) = self.versus {
            self.versus = Some(versus.next(swap_sides, self.game()));
            // A game that was taken over began with points, which belong to the old sides.
            self.start.seek(0);
        }
        self.restart();
    }

    fn undo_last_death(&mut self) {
        if self.purpose() == Purpose::Practice {
            self.attempt.live.seek_before_death();
            self.attempt.phase = PlayPhase::Opening(0);
            self.attempt.clock.stop();
            self.outcomes.push(Outcome::Sound(SoundCue::Hush));
        }
    }

    /// Asks for a save, unless nothing has happened since the last.
    pub(super) fn save(&mut self) {
        if std::mem::take(&mut self.attempt.unsaved) {
            self.attempt.since_checkpoint = Duration::ZERO;
            self.outcomes.push(Outcome::Save(self.record()));
        }
    }

    pub(super) fn record(&self) -> Box<GameRecord> {
        // During a rewind the recording runs on past the present, and the score must be the replay's.
        let mut ended = self.session().clone();
        ended.seek(ended.recorded_ticks());
        Box::new(GameRecord {
            id: self.attempt.id,
            title: self.description(),
            table: self.attempt.table.clone(),
            marks: self.attempt.marks.clone(),
            track: None,
            daily: None,
            top_speed: None,
            score: ended.game().score(),
            level: ended.game().level(),
            versus: self.versus,
            replay: self.session().replay(),
        })
    }
}
