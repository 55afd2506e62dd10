//! A game with its course and its recording: the one way to play, rewind, watch and take over.

use std::sync::Arc;

use mazechase_core::{Event, Events, Game, History, Input, Phase, Registry, Scratch};
use mazechase_maze::Document;

use crate::recipe::Roster;
use crate::recording::Recording;
use crate::snapshots::Snapshots;
use crate::{
    BotSeats, Change, Course, GameResult, Holder, Limits, Recipe, Replay, Script, SetupError,
};

/// How long a route goes on after its script's last line, unless its level ends sooner.
const ROUTE_TAIL_TICKS: u64 = 1800;

#[derive(Debug)]
pub struct Session {
    /// Everything that a replay holds, up to the last tick recorded.
    replay: Replay,
    roster: Arc<Roster>,
    game: Game,
    /// At tick 0, before any change.
    start: Game,
    snapshots: Snapshots,
    history: History,
    /// The first tick of each level after the first, as far as the game has been.
    level_starts: Vec<u64>,
    diverged_at: Option<u64>,
    pub(crate) scratch: Scratch,
}

/// A copy leaves the snapshots behind, which makes it cheap. Seeking makes them again.
impl Clone for Session {
    fn clone(&self) -> Self {
        Self {
            replay: self.replay.clone(),
            roster: Arc::clone(&self.roster),
            game: self.game.clone(),
            start: self.start.clone(),
            snapshots: Snapshots::default(),
            history: self.history.clone(),
            level_starts: self.level_starts.clone(),
            diverged_at: self.diverged_at,
            scratch: Scratch::default(),
        }
    }
}

impl Session {
    pub fn new(course: Course, recipe: Recipe) -> Result<Self, SetupError> {
        let recording = Recording::default();
        let mut session = Self::watch(Replay { course, recipe, goal: None, recording })?;
        session.replay.recording = Recording::starting(&session.game);
        session.diverged_at = None;
        Ok(session)
    }

    /// A session at the start of a replay. [`advance`](Self::advance) plays it.
    pub fn watch(mut replay: Replay) -> Result<Self, SetupError> {
        if let Some(maze) = replay.recipe.own_maze() {
            replay.course = Course::single(maze);
        }
        replay.course.reach(replay.recipe.level)?;
        let roster = Arc::new(replay.recipe.roster()?);
        let start = replay.recipe.start_with(&roster, &replay.course)?;
        replay.check_changes(&roster)?;
        let mut session = Self {
            replay,
            roster,
            game: start.clone(),
            history: History::new(&start),
            start,
            snapshots: Snapshots::default(),
            level_starts: Vec::new(),
            diverged_at: None,
            scratch: Scratch::default(),
        };
        session.repeat_changes();
        Ok(session)
    }

    /// A script as a recording, ready to be watched from its start.
    pub fn route(course: Course, recipe: Recipe, script: &Script) -> Result<Self, SetupError> {
        let mut session = Self::new(course, recipe)?;
        let last_tick =
            script.last_change().saturating_add(ROUTE_TAIL_TICKS).min(Replay::MAX_TICKS);
        for tick in 1..=last_tick {
            let events = session.tick(script.input_at(tick));
            let round_over =
                events.contains(Event::LevelCleared) || events.contains(Event::PlayerHit);
            if session.game.is_over() || round_over && tick >= script.last_change() {
                break;
            }
        }
        session.seek(0);
        Ok(session)
    }

    /// Saves the memory that makes seeking quick, for a game that only goes forward.
    #[must_use]
    pub fn without_snapshots(mut self) -> Self {
        self.snapshots.is_off = true;
        self
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recipe(&self) -> &Recipe {
        &self.replay.recipe
    }

    pub fn course(&self) -> &Course {
        &self.replay.course
    }

    /// The maze that is being played.
    pub fn document(&self) -> &Arc<Document> {
        self.course().reached(self.game.level()).expect("a level's maze is made before it starts")
    }

    /// Every mind that [`Change::Mind`] can name.
    pub fn registry(&self) -> Result<Registry, SetupError> {
        self.roster.registry(self.document())
    }

    pub fn recorded_ticks(&self) -> u64 {
        self.replay.ticks()
    }

    pub fn change_count(&self) -> usize {
        self.replay.recording.changes.len()
    }

    /// The recorded input of a tick.
    pub fn input_at(&self, tick: u64) -> Input {
        self.replay.recording.inputs.input_at(tick)
    }

    /// What pop-ups and effects are made from. It is the same after any seek.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Who has a seat at present, if the recording says.
    pub fn holder(&self, seat: usize) -> Option<&Holder> {
        let changes = self.replay.recording.changes.iter().rev();
        changes.filter(|&&(made, _)| made <= self.game.ticks()).find_map(|(_, change)| match change
        {
            Change::Seat { seat: changed, holder } if *changed == seat => Some(holder),
            _ => None,
        })
    }

    /// The tick at which the present level began.
    pub fn level_start(&self) -> u64 {
        let begun = self.level_starts.partition_point(|&start| start <= self.game.ticks());
        self.level_starts[..begun].last().copied().unwrap_or(0)
    }

    /// The first tick at which the game has been seen to differ from its recording.
    pub fn diverged_at(&self) -> Option<u64> {
        self.diverged_at
    }

    /// The whole recording, wherever the game now is in it.
    pub fn replay(&self) -> Replay {
        self.replay.clone()
    }

    /// Says that the game is won with this many levels, so that its result is `cleared`.
    pub fn set_goal(&mut self, levels: Option<u32>) {
        self.replay.goal = levels;
    }

    /// Goes to the end of the recording, and settles whether the game was won there. With no goal
    /// still ahead, it was if it stops between one maze's last dot and the next one's first.
    pub fn finish(&mut self) {
        self.seek(self.recorded_ticks());
        let (game, cleared) = (&self.game, self.game.levels_cleared());
        let between_mazes = game.dots_left() == 0 || game.dots_eaten() == 0;
        let won = cleared > 0 && between_mazes && !game.is_over();
        let ahead = self.replay.goal.filter(|&goal| goal > cleared);
        self.replay.goal = ahead.or(won.then_some(cleared));
    }

    pub fn result(&self) -> GameResult {
        Limits { levels: self.replay.goal, ..Limits::default() }.result(&self.game)
    }

    /// Plays and records a tick. Anything recorded after the present is dropped.
    pub fn tick(&mut self, input: Input) -> Events {
        if self.game.phase() == Phase::Over {
            return Events::default();
        }
        let now = self.game.ticks();
        self.forget_from(now + 1);
        let events = self.step(input);
        if self.game.ticks() > now {
            self.replay.recording.record_tick(input, &self.game);
            self.snapshots.offer(&self.game, &self.history);
        }
        events
    }

    /// As [`tick`](Self::tick), with the input that these bots give.
    pub fn tick_with(&mut self, bots: &mut BotSeats) -> Events {
        let input = bots.input(&mut self.game);
        self.tick(input)
    }

    /// Makes and records a change. Anything recorded after the present is dropped.
    pub fn change(&mut self, change: Change) -> Result<(), SetupError> {
        self.apply(&change)?;
        self.forget_from(self.game.ticks() + 1);
        self.snapshots.forget_from(self.game.ticks());
        self.replay.recording.record_change(change, &self.game);
        Ok(())
    }

    /// Plays the next recorded tick, unless there are no more.
    pub fn advance(&mut self) -> Option<Events> {
        let tick = self.game.ticks() + 1;
        if tick > self.recorded_ticks() {
            return None;
        }
        let events = self.step(self.input_at(tick));
        if self.game.ticks() < tick {
            self.note_divergence(tick);
            return None;
        }
        if !self.replay.recording.matches(&self.game) {
            self.note_divergence(tick);
        }
        self.repeat_changes();
        self.snapshots.offer(&self.game, &self.history);
        Some(events)
    }

    /// Goes to the end of any recorded tick, back or forward. The recording stays whole.
    pub fn seek(&mut self, tick: u64) {
        let now = self.game.ticks();
        match self.snapshots.latest_up_to(tick) {
            Some(snapshot) if tick < now || snapshot.game.ticks() > now => {
                self.game.clone_from(&snapshot.game);
                self.history.clone_from(&snapshot.history);
            }
            None if tick < now => self.rewind(),
            _ => {}
        }
        while self.game.ticks() < tick && self.advance().is_some() {}
    }

    pub(crate) fn rewind(&mut self) {
        self.game.clone_from(&self.start);
        self.history = History::new(&self.start);
        self.repeat_changes();
    }

    fn step(&mut self, input: Input) -> Events {
        let level = self.game.level();
        let events = self.game.tick(input, &mut self.scratch);
        let is_new_level = self.game.level() != level && self.game.levels_cleared() > 0;
        if is_new_level && self.level_starts.last() < Some(&self.game.ticks()) {
            self.level_starts.push(self.game.ticks());
        }
        self.history.note(&self.game);
        if events.contains(Event::LevelCleared) {
            let next = self.game.level().saturating_add(1);
            self.replay.course.reach(next).expect("the course was checked at the start");
        }
        events
    }

    fn apply(&mut self, change: &Change) -> Result<(), SetupError> {
        match *change {
            Change::Mind { ghost, .. }
            | Change::Script { ghost, .. }
            | Change::Ghost { ghost, .. }
                if ghost >= self.game.ghost_count() =>
            {
                Err(SetupError::NoSuchGhost(ghost))
            }
            Change::Mind { ghost, ref name } => {
                self.game.set_mind(ghost, self.registry()?.mind(name)?);
                Ok(())
            }
            Change::Script { ghost, ref script } => {
                self.game.set_mind(ghost, script.mind());
                Ok(())
            }
            Change::Player { player: seat, .. } if seat >= self.game.player_count() => {
                Err(SetupError::NoSuchSeat(seat))
            }
            Change::Seat { seat, .. } if seat >= self.game.seat_count() => {
                Err(SetupError::NoSuchSeat(seat))
            }
            Change::Seat { .. } => Ok(()),
            Change::Seed(seed) => {
                self.game.reseed(seed, &mut self.scratch);
                Ok(())
            }
            Change::Player { player, tile } => {
                self.game.place_player(player, tile).then_some(()).ok_or(SetupError::NoRoom(tile))
            }
            Change::Ghost { ghost, tile } => {
                let placed = self.game.place_ghost(ghost, tile, &mut self.scratch);
                placed.then_some(()).ok_or(SetupError::NoRoom(tile))
            }
        }
    }

    /// Makes the changes that were recorded after the present tick.
    fn repeat_changes(&mut self) {
        let tick = self.game.ticks();
        for (_, change) in self.replay.recording.changes_after(tick).to_vec() {
            if self.apply(&change).is_err() {
                self.note_divergence(tick);
            }
        }
        let recording = &self.replay.recording;
        if tick == recording.ticks && !recording.ends_as(&self.game) {
            self.note_divergence(tick);
        }
    }

    fn note_divergence(&mut self, tick: u64) {
        self.diverged_at = Some(self.diverged_at.map_or(tick, |earlier| earlier.min(tick)));
    }

    fn forget_from(&mut self, tick: u64) {
        self.snapshots.forget_from(tick);
        while self.level_starts.pop_if(|start| *start >= tick).is_some() {}
        self.diverged_at = self.diverged_at.filter(|&diverged| diverged < tick);
    }
}
