//! The driver of a game: its state, and the commands that its menus give.

use std::sync::Arc;
use std::time::Duration;

use mazechase_audio::Tune;
use mazechase_core::Game;
use mazechase_net::protocol::Request;
use mazechase_render::View;
use mazechase_sim::{Course, Recipe, Session};

use super::attempt::Attempt;
use super::online::Online;
use super::scoreboard::is_cooperative;
use super::slow_motion::SlowMotion;
use super::standing::Standing;
use super::{Outcome, PlayOptions, PlayPhase, Purpose, RushResults, Shadow, ShadowKind};
use crate::cue::SoundCue;
use crate::day::Day;
use crate::live::LiveSession;
use crate::party::Party;
use crate::platform;
use crate::saved::{GameRecord, Match, ScoreList, UserData};

/// Runs a game from READY to its results. It takes time and commands, and returns [`Outcome`]s.
pub struct GameDriver {
    pub(super) options: PlayOptions,
    pub(super) attempt: Attempt,
    /// In the order of this game's seats.
    pub(super) party: Party,
    /// Whether the party has the usual devices, and has yet to learn whose the first pad is.
    pub(super) awaits_devices: bool,
    pub(super) versus: Option<Match>,
    /// The moment to which playing again returns.
    pub(super) start: Session,
    pub(super) shadow: Option<Shadow>,
    pub(super) online: Option<Online>,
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
    /// Goes on from the results to a new game on the same mazes.
    PlayAgain,
    /// Starts a game on a fresh seed, if the mazes are made from one.
    NewMaze,
    /// As `PlayAgain`, with the two seats of a match in each other's roles.
    SwapSides,
    /// Goes on from the score between rounds, if [`GameDriver::may_go_on`].
    NextRound,
    /// Goes back from the results of a practice game to just before the last death.
    UndoLastDeath,
    /// Ends a game online for everyone.
    Stop,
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

    /// Tells this game from the one before it and the next.
    pub fn id(&self) -> u32 {
        self.attempt.id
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

    /// The recording that the player is racing or following, if there is one.
    pub fn shadow(&self) -> Option<&Shadow> {
        self.shadow.as_ref()
    }

    /// The replay that the player has set out to beat, if there is one.
    pub(super) fn challenged(&self) -> Option<&Shadow> {
        self.shadow().filter(|shadow| shadow.kind() == ShadowKind::Challenge)
    }

    /// The day whose Daily this is, if it is one.
    pub fn daily_day(&self) -> Option<Day> {
        self.attempt.standing.daily
    }

    pub fn is_rush(&self) -> bool {
        self.game().rush().is_some()
    }

    /// Whether [`Command::NewMaze`] does anything.
    pub fn has_new_mazes(&self) -> bool {
        self.live().seed().is_some() && self.daily_day().is_none() && !self.is_online()
    }

    /// Once a Rush for one has come to its results.
    pub fn rush_results(&self) -> Option<&RushResults> {
        self.attempt.results.as_ref().filter(|_| self.phase() == PlayPhase::Results)
    }

    pub fn is_paused(&self) -> bool {
        self.attempt.paused
    }

    /// Whether time is passing. If it is not, a menu is open: for the pause, or for the results.
    pub fn is_active(&self) -> bool {
        !self.is_paused() && self.phase() != PlayPhase::Results
    }

    pub fn music(&self) -> Option<Tune> {
        self.is_under_way().then(|| Tune::of(self.game()))
    }

    /// Whether the music and the game's sounds wait where they are.
    pub fn holds_sound(&self) -> bool {
        self.is_paused() || matches!(self.phase(), PlayPhase::Resuming(_))
    }

    /// Whether the opening lasts until a player steers, since danger is near from the first tick.
    pub fn waits_for_steering(&self) -> bool {
        self.is_rush() || self.game().takes_turns() && !self.is_online()
    }

    /// Whether the game is past its opening and not yet over. It may be paused.
    pub fn is_under_way(&self) -> bool {
        matches!(self.phase(), PlayPhase::Running | PlayPhase::Resuming(_))
    }

    /// The game as it looks at this moment, with the score to beat if it is for one.
    pub fn view(&self, data: &UserData) -> View<'_> {
        let Attempt { live, standing, phase, slow_motion, .. } = &self.attempt;
        let Standing { table, marks, daily, .. } = standing;
        // A route is of no use without its pace-maker.
        let shadow = self.shadow().filter(|it| data.settings.shadow || it.route().is_some());
        let best = table.as_ref().map(|table| data.scores.best(table, ScoreList::of(marks)));
        let best = daily.map(|day| data.daily.on(day).best.unwrap_or(0)).or(best);
        self.predicted(View {
            score_label: if daily.is_some() { "DAILY" } else { "SCORE" },
            high_score: best.map(|best| best.max(self.game().score())),
            opening: match *phase {
                PlayPhase::Opening(ticks) | PlayPhase::Resuming(ticks) => Some(ticks),
                _ => None,
            },
            shadow: shadow.map(Shadow::view),
            slow_motion: slow_motion.as_ref().map_or(0.0, SlowMotion::depth),
            ..live.view(&data.settings)
        })
    }

    #[must_use]
    pub fn command(&mut self, command: Command) -> Vec<Outcome> {
        match command {
            Command::Resume => self.resume(),
            Command::TogglePause if self.is_paused() => self.resume(),
            Command::Pause | Command::TogglePause => {
                self.attempt.paused |= self.is_active();
                self.suspend();
            }
            Command::Suspend => self.suspend(),
            Command::Stop => self.ask_host(&Request::Stop),
            Command::Restart | Command::PlayAgain if self.is_online() => {
                self.ask_host(&Request::Start);
            }
            Command::Restart => self.restart(),
            Command::PlayAgain => self.next_game(false),
            Command::NewMaze => self.new_maze(),
            Command::SwapSides => self.next_game(true),
            Command::NextRound if self.may_go_on() => self.start_round(),
            Command::NextRound => {}
            Command::UndoLastDeath => self.undo_last_death(),
        }
        std::mem::take(&mut self.outcomes)
    }

    fn resume(&mut self) {
        let needs_warning = self.is_rush() || self.has_friends() && self.versus.is_none();
        if std::mem::take(&mut self.attempt.paused) && needs_warning && self.is_under_way() {
            self.attempt.phase = PlayPhase::Resuming(0);
        }
    }

    fn suspend(&mut self) {
        self.attempt.live.stop();
        self.attempt.clock.stop();
        self.save();
    }

    fn restart(&mut self) {
        self.save();
        let (course, mut recipe) = (self.start.course().clone(), self.start.recipe().clone());
        if let Some(today) = self.next_daily() {
            recipe.seed = today.seed();
        } else if self.options.fixed_seed || self.is_rush() {
            return self.start_again();
        } else {
            recipe.seed = platform::fresh_seed();
            if self.options.campaign {
                recipe.level = self.game().level();
            }
        }
        self.start_anew(course, recipe);
    }

    /// Today, if this is a Daily that midnight has passed. A challenge stays on its own maze.
    pub(super) fn next_daily(&self) -> Option<Day> {
        let played = self.daily_day().filter(|_| self.challenged().is_none())?;
        Some(Day::today()).filter(|&today| today != played)
    }

    fn new_maze(&mut self) {
        if self.has_new_mazes() {
            self.save();
            let seed = platform::short_seed();
            let course =
                if self.is_rush() { Course::of_mode() } else { Course::usual_endless(seed) };
            (self.shadow, self.options.seed_word) = (None, None);
            self.start_anew(course, Recipe { seed, ..self.start.recipe().clone() });
        }
    }

    fn start_anew(&mut self, course: Course, recipe: Recipe) {
        match Session::new(course, recipe) {
            Ok(session) => {
                self.start = session;
                self.start_again();
            }
            Err(error) => self.outcomes.push(Outcome::RestartFailed(error)),
        }
    }

    fn start_again(&mut self) {
        // The game that has just ended may be the best now.
        self.shadow.take_if(|shadow| shadow.kind() == ShadowKind::Best);
        self.attempt = Attempt::new(self.start.clone(), &self.options);
        self.outcomes.push(Outcome::Restarted);
    }

    fn next_game(&mut self, swap_sides: bool) {
        self.save();
        if let Some(versus) = self.versus {
            self.versus = Some(versus.next(swap_sides, self.game()));
            // A game that was taken over began with points, which belong to the old sides.
            self.start.seek(0);
        }
        if swap_sides && self.versus.is_some() {
            self.party.swap(0, 1);
            let mut recipe = self.start.recipe().clone();
            Arc::make_mut(&mut recipe.rules).seat_speed.swap(0, 1);
            let swapped = Session::new(self.start.course().clone(), recipe);
            self.start = swapped.expect("the same game has been played");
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
            let learnt = self.attempt.coach.as_ref().map(|coach| coach.learnt.clone());
            self.outcomes.extend(learnt.map(Outcome::Learnt));
        }
    }

    pub(super) fn record(&self) -> Box<GameRecord> {
        // During a rewind the recording runs on past the present, and the score must be the replay's.
        let mut ended = self.session().clone();
        ended.seek(ended.recorded_ticks());
        let (standing, board) = (&self.attempt.standing, self.scoreboard());
        let names = self.party.seats().iter().map(|seat| seat.name.clone());
        let is_contest = |_: &_| !is_cooperative(self.game()) && self.versus.is_none();
        let result =
            |heading| if self.game().is_over() { heading } else { "Unfinished".to_owned() };
        Box::new(GameRecord {
            id: self.attempt.id,
            title: self.description(),
            table: standing.table.clone(),
            marks: standing.marks.clone(),
            track: standing.track.clone(),
            daily: standing.daily,
            score: ended.game().score(),
            level: ended.game().level(),
            top_speed: ended.game().rush().map(|rush| rush.top_speed),
            versus: self.versus,
            names: if self.has_friends() { names.collect() } else { Vec::new() },
            result: board.filter(is_contest).map(|board| result(board.heading)),
            replay: self.session().replay(),
        })
    }
}
