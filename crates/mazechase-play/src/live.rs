//! A session in real time: its clock, and its picture between two ticks.

use std::time::Duration;

use mazechase_core::{Event, Events, Game, Input, Phase};
use mazechase_render::View;
use mazechase_sim::{Change, Holder, Session, SetupError};

use crate::clock::{Clock, tick_rate};
use crate::party::plain_name;
use crate::saved::Settings;

/// Time enough to turn another way.
const SECONDS_BEFORE_DEATH: f64 = 3.0;

pub struct LiveSession {
    session: Session,
    /// The game one tick ago.
    before: Game,
    clock: Clock,
    seed_word: Option<String>,
    /// By seat, as the recording has them at present.
    names: Vec<String>,
}

impl LiveSession {
    pub fn new(session: Session) -> Self {
        let (before, names) = (session.game().clone(), names_of(&session));
        Self { before, session, clock: Clock::default(), seed_word: None, names }
    }

    /// Shows the endless mazes' seed as the word that was typed for it.
    pub fn with_seed_word(self, seed_word: Option<String>) -> Self {
        Self { seed_word, ..self }
    }

    /// What to type to get these mazes again, if they are made from a seed.
    pub fn seed(&self) -> Option<String> {
        let number = maze_seed(&self.session)?;
        Some(self.seed_word.clone().unwrap_or_else(|| number.to_string()))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// For a game whose ticks come from a host, and whose picture is not this one's.
    pub(crate) fn with_session<T>(&mut self, play: impl FnOnce(&mut Session) -> T) -> T {
        play(&mut self.session)
    }

    /// The game one tick ago.
    pub(crate) fn before(&self) -> &Game {
        &self.before
    }

    /// How many ticks this frame is worth, at a speed in percent.
    pub fn ticks_due(&mut self, elapsed: Duration, speed: u32) -> u32 {
        self.clock.ticks_due(elapsed, tick_rate(self.game().rules()) * f64::from(speed) / 100.0)
    }

    /// The part of the next tick that has gone by.
    pub(crate) fn blend(&self) -> f32 {
        self.clock.blend()
    }

    pub fn stop(&mut self) {
        self.clock.stop();
    }

    /// Plays and records a tick.
    pub fn tick(&mut self, input: Input) -> Events {
        self.before.clone_from(self.session.game());
        self.session.tick(input)
    }

    /// Plays the next recorded tick, unless there are no more.
    pub fn advance(&mut self) -> Option<Events> {
        self.before.clone_from(self.session.game());
        let events = self.session.advance();
        self.names = names_of(&self.session);
        events
    }

    pub fn seek(&mut self, tick: u64) {
        self.session.seek(tick.min(self.session.recorded_ticks()));
        self.before.clone_from(self.session.game());
        self.names = names_of(&self.session);
    }

    /// If a life has just been lost, goes back to shortly before that, but not into an earlier round.
    pub(crate) fn seek_before_death(&mut self) {
        if !self.game().is_over() && !matches!(self.game().phase(), Phase::Dying { .. }) {
            return;
        }
        let events = self.session.history().events();
        let round = events.iter().rfind(|it| it.kind == Event::RoundStarted);
        let round_start = round.map_or(0, |event| event.tick);
        while self.game().ticks() > round_start && (self.game().is_over() || self.game().frozen()) {
            self.seek_back(0.1);
        }
        self.seek_back(SECONDS_BEFORE_DEATH);
        self.seek(self.game().ticks().max(round_start));
    }

    fn seek_back(&mut self, seconds: f64) {
        let ticks = (seconds * tick_rate(self.game().rules())).ceil() as u64;
        self.seek(self.game().ticks().saturating_sub(ticks));
    }

    /// Makes a change in mid-game, and records it.
    pub fn change(&mut self, change: Change) -> Result<(), SetupError> {
        self.session.change(change)?;
        self.before.clone_from(self.session.game());
        self.names = names_of(&self.session);
        Ok(())
    }

    /// The maze's name, or the seed that it comes from.
    pub fn caption(&self) -> String {
        match self.seed() {
            Some(seed) => seed_caption(seed),
            None => self.session.document().title().to_owned(),
        }
    }

    /// The game as it looks at this moment.
    pub fn view(&self, settings: &Settings) -> View<'_> {
        View {
            before: Some(&self.before),
            blend: self.clock.blend(),
            colours: self.session.document().details.colours,
            history: self.session.history(),
            effects: settings.effects(),
            beat: Some(mazechase_audio::beat(self.game())),
            reduced_flashing: settings.reduced_flashing,
            names: &self.names,
            bots: std::array::from_fn(|seat| {
                matches!(self.session.holder(seat), Some(Holder::Bot(_)))
            }),
            ..View::of(self.game())
        }
    }
}

/// A game for one shows no name.
fn names_of(session: &Session) -> Vec<String> {
    let name = |seat| match session.holder(seat) {
        Some(Holder::Person(name) | Holder::Bot(name)) => plain_name(name),
        None => String::new(),
    };
    let seats = session.recipe().seats;
    if seats > 1 { (0..seats).map(name).collect() } else { Vec::new() }
}

/// The seed that a game's mazes are made from, if they are.
pub(crate) fn maze_seed(session: &Session) -> Option<u64> {
    let recipe = session.recipe();
    recipe.mode.makes_mazes().then_some(recipe.seed).or(session.course().endless_seed())
}

pub(crate) fn seed_caption(seed: impl std::fmt::Display) -> String {
    format!("Seed {seed}")
}
