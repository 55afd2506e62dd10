//! A game for a program to plan on. A copy costs the same however long the game has run, because
//! copies share their past, and it is made into a [`Session`] only when someone asks for that.

use std::sync::Arc;

use mazechase_core::{Answer, Events, Game, Input, Scratch};
use mazechase_maze::Document;

use crate::episode::{ActionLog, Episode, EpisodeConfig};
use crate::trail::Trail;
use crate::{Change, Course, Recipe, RecordedBrains, Session, SetupError};

pub struct Branch {
    game: Game,
    root: Root,
    /// What has been done since the root. A game that has lost its past has none.
    trail: Option<Trail<Step>>,
    scratch: Scratch,
}

#[derive(Clone)]
enum Root {
    Session(Arc<Session>),
    Episode { config: Arc<EpisodeConfig>, seed: u64, actions: ActionLog },
}

#[derive(Clone)]
enum Step {
    Hold {
        input: Input,
        ticks: u32,
    },
    Reseed(u64),
    /// A brain's, in the step before.
    Answer(Answer),
}

impl Clone for Branch {
    fn clone(&self) -> Self {
        Self::new(self.game.clone(), self.root.clone(), self.trail.clone())
    }
}

impl From<Session> for Branch {
    fn from(session: Session) -> Self {
        Self::new(session.game().clone(), Root::Session(Arc::new(session)), Some(Trail::EMPTY))
    }
}

impl Branch {
    fn new(game: Game, root: Root, trail: Option<Trail<Step>>) -> Self {
        Self { game, root, trail, scratch: Scratch::recording() }
    }

    pub fn of_episode(config: &Arc<EpisodeConfig>, episode: &Episode) -> Self {
        let (config, seed, actions) = (Arc::clone(config), episode.seed, episode.actions.clone());
        let mut game = episode.game.clone();
        game.view_from(config.agents[0]);
        Self::new(game, Root::Episode { config, seed, actions }, Some(Trail::EMPTY))
    }

    /// Another state of a game with this setup, such as what one seat sees. It has no past.
    pub fn cut_off(&self, game: Game) -> Self {
        Self::new(game, self.root.clone(), None)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recipe(&self) -> &Recipe {
        match &self.root {
            Root::Session(session) => session.recipe(),
            Root::Episode { config, .. } => &config.recipe,
        }
    }

    /// The maze that is being played.
    pub fn document(&self) -> Arc<Document> {
        self.course().document(self.game.level()).expect("the course was checked at the start")
    }

    /// A new game like this one.
    pub fn restarted(&self, seed: u64) -> Result<Self, SetupError> {
        Session::new(self.course(), Recipe { seed, ..self.recipe().clone() }).map(Self::from)
    }

    pub fn course(&self) -> Course {
        match &self.root {
            Root::Session(session) => session.course().clone(),
            Root::Episode { config, seed, .. } => config.mazes.course(*seed),
        }
    }

    pub fn tick(&mut self, input: Input) -> Events {
        let events = self.game.tick(input, &mut self.scratch);
        match self.trail.as_mut().and_then(Trail::last_mut) {
            Some(Step::Hold { input: held, ticks }) if *held == input && *ticks < u32::MAX => {
                *ticks += 1;
                self.record(None);
            }
            _ => self.record(Some(Step::Hold { input, ticks: 1 })),
        }
        events
    }

    /// See [`Game::reseed`].
    pub fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed, &mut self.scratch);
        self.record(Some(Step::Reseed(seed)));
    }

    fn record(&mut self, step: Option<Step>) {
        let answers = self.scratch.answers.iter_mut().flat_map(|answers| answers.drain(..));
        for step in step.into_iter().chain(answers.map(Step::Answer)) {
            self.trail.iter_mut().for_each(|trail| trail.push(step.clone()));
        }
    }

    /// Goes to the end of a tick that has been played, back or forward.
    pub fn seek(&mut self, tick: u64) -> Result<(), SetupError> {
        let trail = self.trail.as_ref().ok_or(SetupError::NoPast)?;
        self.root = Root::Session(self.root.session()?);
        let Root::Session(session) = &mut self.root else { unreachable!("it has just been set") };
        // A session that nothing else holds is not copied, and so keeps its snapshots.
        let session = Arc::make_mut(session);
        follow(trail, session);
        let last = session.recorded_ticks();
        self.trail = Some(Trail::EMPTY);
        if tick > last {
            return Err(SetupError::NotPlayed { tick, last });
        }
        session.seek(tick);
        // A session sees the game from the first seat, and an episode's agent may have another.
        let seat = self.game.seat();
        self.game.clone_from(session.game());
        self.game.view_from(seat);
        Ok(())
    }

    /// The game with its whole recording. It is played again to make that.
    pub fn session(&self) -> Result<Session, SetupError> {
        let mut session = Arc::unwrap_or_clone(self.root.session()?);
        follow(self.trail.as_ref().ok_or(SetupError::NoPast)?, &mut session);
        Ok(session)
    }

    /// The same with what these brains have answered in place of the brains, so that it can be
    /// played where they are not.
    pub fn session_without(&self, brains: &[String]) -> Result<Session, SetupError> {
        if brains.is_empty() {
            return self.session();
        }
        let (trail, root) = (self.trail.as_ref().ok_or(SetupError::NoPast)?, self.root.session()?);
        let parted = root.game().ticks();
        let mut replay = root.replay();
        let mut answers = replay.answers(if trail.is_empty() { u64::MAX } else { parted })?;
        answers.extend(trail.items().filter_map(|step| match step {
            Step::Answer(answer) => Some(answer),
            _ => None,
        }));
        let minds = brains.iter().map(|name| replay.recipe.brains.mind(name));
        let minds = minds.collect::<Result<Vec<_>, _>>()?;
        replay.recipe.recorded = Some(RecordedBrains::new(&minds, answers));
        let mut session = Session::watch(replay.with_brains(Arc::default()))?;
        session.seek(parted);
        follow(trail, &mut session);
        Ok(session)
    }
}

impl Root {
    fn session(&self) -> Result<Arc<Session>, SetupError> {
        match self {
            Self::Session(session) => Ok(Arc::clone(session)),
            Self::Episode { config, seed, actions } => {
                Episode::session(config, *seed, actions).map(Arc::new)
            }
        }
    }
}

fn follow(trail: &Trail<Step>, session: &mut Session) {
    for step in trail.items() {
        match *step {
            Step::Hold { input, ticks } => (0..ticks).for_each(|_| _ = session.tick(input)),
            Step::Reseed(seed) => session.change(Change::Seed(seed)).expect("any seed will do"),
            Step::Answer(_) => {}
        }
    }
}
