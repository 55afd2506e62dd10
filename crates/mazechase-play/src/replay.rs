//! Watching a replay in real time: pause, seek and speed.

use std::error::Error;
use std::time::Duration;

use mazechase_sim::{Replay, Session, SetupError};

use crate::clock::tick_rate;
use crate::cue::SoundCue;
use crate::live::LiveSession;
use crate::platform::{Job, JobStatus, Storage};
use crate::saved::{Match, RecentGame, Settings, UserData};
use crate::share::signed;

/// In percent, in the order in which [`ReplayPlayer::next_speed`] goes through them.
const SPEEDS: [u32; 6] = [100, 200, 400, 800, 25, 50];
const FASTEST_WITH_SOUND: u32 = 200;
const TICKS_PER_SLICE: u32 = 2000;

/// How far one press of a key seeks.
pub const SEEK_SECONDS: u32 = 5;

#[derive(Debug, thiserror::Error)]
#[error("This replay no longer matches its game: they part at tick {0}.")]
pub struct Diverged(pub u64);

pub struct ReplayPlayer {
    live: LiveSession,
    /// The match that the game was part of, if that is known.
    versus: Option<Match>,
    /// Whether it was played here, and did not come in a file or a link.
    is_own: bool,
    paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    verification: Option<Job<Result<i64, Diverged>>>,
    final_score: Option<i64>,
    /// The sounds that the next update will return.
    cues: Vec<SoundCue>,
}

impl ReplayPlayer {
    /// Starts to play it, and to verify it in the background.
    pub fn new(replay: Replay) -> Result<Self, SetupError> {
        let session = Session::watch(replay)?;
        Ok(Self {
            verification: Some(Job::spawn(verifier(session.clone()))),
            live: LiveSession::new(session),
            final_score: None,
            versus: None,
            is_own: false,
            paused: false,
            speed: 0,
            cues: Vec::new(),
        })
    }

    /// Plays a game that was played here.
    pub fn own(replay: Replay) -> Result<Self, SetupError> {
        Ok(Self { is_own: true, ..Self::new(replay)? })
    }

    /// Plays the replay file of a high score or of a recent game.
    pub fn stored(file: &str, storage: &Storage) -> Result<Self, Box<dyn Error>> {
        let bytes = storage.read(file)?.ok_or("No replay of that game has been saved.")?;
        Ok(Self::own(Replay::from_bytes(&bytes)?)?)
    }

    pub fn of_recent(game: &RecentGame, storage: &Storage) -> Result<Self, Box<dyn Error>> {
        Ok(Self::stored(&game.replay_file(), storage)?.in_match(game.versus))
    }

    pub fn of_last_game(data: &UserData) -> Result<Self, Box<dyn Error>> {
        let last = data.recent.all().first().ok_or("No game has been played yet.")?;
        Self::of_recent(last, &data.storage)
    }

    pub fn in_match(self, versus: Option<Match>) -> Self {
        Self { versus, ..self }
    }

    pub fn live(&self) -> &LiveSession {
        &self.live
    }

    pub fn session(&self) -> &Session {
        self.live.session()
    }

    /// The replay as it is shared or saved. Another player's keeps their name.
    pub fn to_send(&self, settings: &Settings) -> Replay {
        let replay = self.session().replay();
        if self.is_own { signed(replay, settings) } else { replay }
    }

    pub fn versus(&self) -> Option<Match> {
        self.versus
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// At the end, playing starts again from the beginning.
    pub fn toggle_pause(&mut self) {
        self.paused ^= true;
        if !self.paused && self.is_at_end() {
            self.seek(0);
        }
    }

    /// Pauses, and moves this many ticks on or back.
    pub fn step_by(&mut self, ticks: i64) {
        self.paused = true;
        self.seek(self.live.game().ticks().saturating_add_signed(ticks));
    }

    /// The present moment, in whole seconds.
    pub fn position(&self) -> u32 {
        self.seconds(self.live.game().ticks())
    }

    /// In whole seconds.
    pub fn length(&self) -> u32 {
        self.seconds(self.session().recorded_ticks())
    }

    pub fn set_position(&mut self, seconds: u32) {
        // The length is rounded, so its own tick could fall short of the end.
        let tick = (f64::from(seconds) * self.rate()) as u64;
        self.seek(if seconds >= self.length() { u64::MAX } else { tick });
    }

    /// In percent.
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
        // At the silent speeds nothing else would end the siren.
        self.cues.push(SoundCue::Hush);
    }

    /// Plays one frame's share of the replay, and returns what should be heard.
    #[must_use]
    pub fn update(&mut self, elapsed: Duration) -> Vec<SoundCue> {
        self.paused |= self.is_at_end();
        if self.paused {
            self.live.stop();
        } else {
            for _ in 0..self.live.ticks_due(elapsed, self.speed()) {
                let events = self.live.advance().filter(|_| self.speed() <= FASTEST_WITH_SOUND);
                self.cues.extend(events.map(|_| SoundCue::tick(&self.live)));
            }
        }
        std::mem::take(&mut self.cues)
    }

    /// While this holds, call [`Self::poll_verification`] on every frame.
    pub fn is_verifying(&self) -> bool {
        self.verification.is_some()
    }

    /// Whether the replay still gives the game that it recorded. The answer comes once.
    pub fn poll_verification(&mut self) -> Option<Result<(), Diverged>> {
        let result = self.verification.as_mut()?.poll()?;
        self.verification = None;
        Some(result.map(|score| self.final_score = Some(score)))
    }

    /// The score at the end, once the replay has been verified.
    pub fn final_score(&self) -> Option<i64> {
        self.final_score
    }

    fn is_at_end(&self) -> bool {
        self.live.game().ticks() >= self.session().recorded_ticks()
    }

    fn rate(&self) -> f64 {
        tick_rate(self.live.game().rules())
    }

    fn seconds(&self, ticks: u64) -> u32 {
        (ticks as f64 / self.rate()).round() as u32
    }

    fn seek(&mut self, tick: u64) {
        self.live.seek(tick);
        self.cues.push(SoundCue::Hush);
    }
}

/// Such as `1:05`.
pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn verifier(mut session: Session) -> impl FnMut() -> JobStatus<Result<i64, Diverged>> {
    move || {
        let ended = (0..TICKS_PER_SLICE).any(|_| session.advance().is_none());
        match session.diverged_at() {
            Some(tick) => JobStatus::Done(Err(Diverged(tick))),
            None if ended => JobStatus::Done(Ok(session.game().score())),
            None => {
                JobStatus::Working(session.game().ticks() as f32 / session.recorded_ticks() as f32)
            }
        }
    }
}
