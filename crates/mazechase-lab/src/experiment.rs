//! The game in the lab: what it is set up with, who steers, and how time moves in it.

use std::sync::Arc;
use std::time::Duration;

use mazechase_audio::Sound;
use mazechase_core::{Difficulty, Game, GhostMode, Input, Phase, Registry, Rules};
use mazechase_maze::Document;
use mazechase_play::clock::Clock;
use mazechase_play::input::{Controls, TurnBuffer};
use mazechase_play::live::LiveSession;
use mazechase_sim::{Bot, Bots, Change, Course, GhostScript, Recipe, Session, SetupError};

/// Enough that no experiment ends.
const LIVES: u32 = 1_000_000;
const HOPS_A_SECOND: f64 = 3.0;
/// The most ticks that one press skips, in case what it waits for never comes.
const LONGEST_SKIP: u32 = 4_000;
/// In place of a bot's name.
pub(super) const YOU: &str = "you";
/// The bot that takes over while a scatter wave is skipped, if the player would not survive it.
const FALLBACK_BOT: &str = "search";
/// The deaths after which a skip gives up.
const MOST_DEATHS: u32 = 2;

/// The settings that can only change by starting again.
#[derive(Clone)]
pub(super) struct LabSetup {
    pub maze: Document,
    pub rules: String,
    pub difficulty: Difficulty,
    /// Whether the difficulty leaves some turns to chance, which no forecast can follow.
    pub chance: bool,
    /// Its level, ghosts, personalities and scripts.
    pub recipe: Recipe,
}

impl LabSetup {
    pub fn new(maze: Document, scripts: Vec<GhostScript>) -> Self {
        let recipe = Recipe { lives: LIVES, scripts, ..Recipe::default() };
        let rules = Rules::DEFAULT.to_owned();
        Self { maze, rules, difficulty: Difficulty::Normal, chance: false, recipe }
    }

    /// The names of the ghosts' minds, which from now on are the user's and not the maze's.
    pub fn team(&mut self) -> &mut Vec<String> {
        let roles = self.maze.roles().iter().enumerate();
        let own = roles
            .map(|(ghost, role)| role.brain.as_deref().unwrap_or(Registry::default_name(ghost)));
        self.recipe.ghosts.get_or_insert_with(|| own.map(str::to_owned).collect())
    }

    fn start(&self) -> Result<Session, SetupError> {
        let rules = Rules::named(&self.rules)?;
        let recipe = Recipe { rules, difficulty: self.difficulty, ..self.recipe.clone() };
        let recipe = if self.chance { recipe } else { recipe.without_chance() };
        Session::new(Course::single(self.maze.clone()), recipe)
    }
}

pub(super) struct Experiment {
    setup: LabSetup,
    pub live: LiveSession,
    /// Every mind that a ghost here can be given.
    pub minds: Registry,
    /// The bot that steers, with its name. With none, the user does.
    pub bot: Option<(String, Box<dyn Bot>)>,
    turns: TurnBuffer,
    /// No animation: everyone hops a tile at a time.
    pub logic: bool,
    hops: Clock,
    stopped: bool,
}

impl Experiment {
    pub fn new(setup: LabSetup) -> Result<Self, SetupError> {
        let session = setup.start()?;
        let (bot, turns, logic, hops, stopped) = Default::default();
        let minds = session.registry()?;
        Ok(Self { setup, minds, live: LiveSession::new(session), bot, turns, logic, hops, stopped })
    }

    pub fn game(&self) -> &Game {
        self.live.game()
    }

    /// The setup as it now stands, on the level that the game has reached.
    pub fn setup(&self) -> LabSetup {
        let mut setup = self.setup.clone();
        setup.recipe.level = self.game().level();
        setup
    }

    /// The bot's name, or [`YOU`].
    pub fn player_name(&self) -> &str {
        self.bot.as_ref().map_or(YOU, |(name, _)| name)
    }

    /// Starts afresh. If that fails, everything stays as it was.
    pub fn restart(&mut self, setup: LabSetup) -> Result<(), SetupError> {
        let fresh = Self::new(setup)?;
        *self = Self { bot: self.bot.take(), logic: self.logic, ..fresh };
        Ok(())
    }

    /// Lets the bot of this name steer or, if there is none, the user.
    pub fn set_player(&mut self, name: &str) {
        let bots = Bots::builtin();
        self.bot =
            bots.get(name).ok().map(|kind| (kind.name.clone(), kind.spawn(self.game().seed())));
    }

    pub fn set_mind(&mut self, ghost: usize, name: &str) -> Result<(), SetupError> {
        self.live.change(match self.script(name) {
            Some(script) => Change::Script { ghost, script: script.clone() },
            None => Change::Mind { ghost, name: name.to_owned() },
        })?;
        name.clone_into(&mut self.setup.team()[ghost]);
        Ok(())
    }

    fn script(&self, name: &str) -> Option<&GhostScript> {
        self.setup.recipe.scripts.iter().find(|script| script.name() == name)
    }

    /// Adds a script to the minds, in place of any of its name.
    pub fn add_script(&mut self, script: GhostScript) {
        self.minds.insert(script.entry());
        self.setup.recipe.set_script(script);
    }

    /// The ghosts that have the mind of this name.
    pub fn ghosts_with(&self, mind: &str) -> Vec<usize> {
        let minds = self.game().minds();
        (0..minds.len()).filter(|&ghost| minds[ghost].name == mind).collect()
    }

    /// Runs on to the first tick of play.
    pub fn skip_ready(&mut self) {
        while matches!(self.game().phase(), Phase::Ready { .. }) {
            self.tick(None);
        }
    }

    /// Takes in one frame of the user's steering.
    pub fn listen(&mut self, controls: &Controls, steer_ahead: bool) {
        self.turns.steer_ahead = steer_ahead || self.logic;
        self.turns.listen(controls, None);
    }

    /// Plays this frame's share of the game, at a speed in percent.
    pub fn run(&mut self, elapsed: Duration, speed: u32, sound: &mut Sound) {
        self.stopped = false;
        if self.logic {
            self.live.stop();
            for _ in 0..self.hops.ticks_due(elapsed, HOPS_A_SECOND * f64::from(speed) / 100.0) {
                self.step(|lab| lab.tick(None));
            }
        } else {
            self.hops.stop();
            for _ in 0..self.live.ticks_due(elapsed, speed) {
                self.tick((50..=200).contains(&speed).then_some(&mut *sound));
            }
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub fn stop(&mut self) {
        self.stopped = true;
        self.live.stop();
        self.hops.stop();
    }

    /// One step on, along the recording if there have been steps back.
    pub fn step_on(&mut self) {
        self.step(Self::replay_tick);
    }

    /// One step back in time. The ghosts keep the minds that they have now.
    pub fn step_back(&mut self) {
        let minds = self.game().minds().to_vec();
        let tick = self.game().ticks().saturating_sub(self.step_ticks().into());
        self.live.seek(tick);
        for (ghost, mind) in minds.iter().enumerate() {
            let earlier = &self.game().minds()[ghost];
            let is_rewritten =
                self.script(&mind.name).is_some() && !Arc::ptr_eq(&earlier.brain, &mind.brain);
            if earlier.name != mind.name || is_rewritten {
                self.set_mind(ghost, &mind.name).expect("the ghost had this mind a step later");
            }
        }
    }

    /// Runs on to the last tick before a ghost, this one or any, fixes a turn, and says which ghost.
    /// If none does, the game stays where it is.
    pub fn skip_to_turn(&mut self, ghost: Option<usize>) -> Option<usize> {
        let (start, mut before) = (self.game().ticks(), self.game().clone());
        let ghosts = ghost.map_or(0..before.ghost_count(), |ghost| ghost..ghost + 1);
        // A turn in the very next tick is the one that is already shown.
        self.replay_tick();
        let turning = (0..LONGEST_SKIP).find_map(|_| {
            before.clone_from(self.game());
            self.replay_tick();
            ghosts.clone().find(|&ghost| has_chosen(&before, self.game(), ghost))
        });
        self.live.seek(turning.map_or(start, |_| before.ticks()));
        turning
    }

    /// Runs on to the chase, and says whether it came. If not, the game stays where it is.
    pub fn skip_scatter(&mut self) -> bool {
        // Each death starts the waves again, so a player who cannot last gets help.
        self.run_to_chase() || {
            let own = self.bot.take();
            self.set_player(FALLBACK_BOT);
            let came = self.run_to_chase();
            self.bot = own;
            came
        }
    }

    fn run_to_chase(&mut self) -> bool {
        let (start, lives) = (self.game().ticks(), self.game().lives());
        let goes_on = |game: &Game| {
            let has_time = game.ticks() < start + u64::from(LONGEST_SKIP);
            game.wave().is_scatter() && has_time && game.lives() + MOST_DEATHS > lives
        };
        while goes_on(self.game()) {
            self.tick(None);
        }
        let came = !self.game().wave().is_scatter();
        self.live.seek(if came { self.game().ticks() } else { start });
        came
    }

    /// A tick or, in the logic view, about a tile's travel with the freezes left out.
    fn step(&mut self, mut tick: impl FnMut(&mut Self)) {
        (0..self.step_ticks()).for_each(|_| tick(self));
        while self.logic && self.game().frozen() && self.game().phase() != Phase::Over {
            tick(self);
        }
    }

    fn step_ticks(&self) -> u32 {
        if self.logic { self.game().rules().motion.steps_per_tile() } else { 1 }
    }

    fn replay_tick(&mut self) {
        if self.live.advance().is_none() {
            self.tick(None);
        }
    }

    fn tick(&mut self, sound: Option<&mut Sound>) {
        let game = self.live.game();
        let dir = match &mut self.bot {
            Some((_, bot)) => bot.steer(game),
            None => self.turns.steer_player(game),
        };
        self.live.tick(Input::player(dir));
        if let Some(sound) = sound {
            sound.follow(self.live.game());
        }
    }
}

/// Whether a ghost came to a choice of exits in the tick between these two moments.
fn has_chosen(before: &Game, after: &Game, ghost: usize) -> bool {
    let (was, is) = (before.ghost(ghost), after.ghost(ghost));
    let playing = [before, after].iter().all(|game| game.phase() == Phase::Playing);
    playing
        && was.mode != GhostMode::House
        && is.ahead != was.ahead
        && after.ghost_exits(ghost).is_fork()
}
