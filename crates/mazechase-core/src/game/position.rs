//! A game as a search sees it: one agent's move at a time, and no past.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::config::GameConfig;
use super::motion::ByHops;
use super::{Chances, Game};
use crate::{Dir, Event, Exits, Food, Input, Maze, Mode, Rng, Scratch, Tile};

/// Agent 0 is the player, and the ghosts follow. Two positions are equal if they have one future,
/// however they were reached.
#[derive(Clone, Debug)]
pub struct Position {
    game: Game,
    to_move: usize,
    /// Where everyone hops at once, each move is only shown until the last has been chosen. These
    /// are the game as it was before the first, and the moves so far.
    pending: Option<Arc<Game>>,
    moves: Input,
    /// In such a game, no brain is asked about a round's first hop.
    is_opening: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("it takes one player, and rules in which everyone hops, such as course or grid")]
    Unsuited,
    #[error("nobody can be at column {}, row {}", .0.col, .0.row)]
    NoRoom(Tile),
    #[error("there is no such agent")]
    NoSuchAgent,
    #[error("when everyone hops at once, only a position with the player to move can be changed")]
    MidTick,
}

impl Position {
    /// The start of a game like this one.
    pub fn new(game: &Game) -> Result<Self, PositionError> {
        let mut setup = game.setup().clone();
        if setup.mode != Mode::Solo || setup.rules.motion.has_part_tiles() {
            return Err(PositionError::Unsuited);
        }
        Arc::make_mut(&mut setup.rules).freezes = false;
        let game = Game::new(Arc::clone(game.maze()), setup);
        let is_opening = !game.takes_turns();
        let mut start =
            Self { game, to_move: 0, pending: None, moves: Input::default(), is_opening };
        start.forget_past();
        Ok(start)
    }

    /// Where everyone is. Its clock always reads 0.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn agents(&self) -> usize {
        1 + self.game.ghost_count()
    }

    pub fn to_move(&self) -> usize {
        self.to_move
    }

    /// The exits open to the agent to move, and whether it may stay. One that has no say only stays.
    pub fn legal_moves(&self) -> (Exits, bool) {
        let game = &self.game;
        match self.to_move.checked_sub(1) {
            _ if game.is_over() => (Exits::NONE, false),
            None => (game.player_exits(), game.takes_turns() || game.player().blocked),
            Some(ghost) if game.state.ghosts.is_due(ghost) => {
                let exits = game.ghost_exits(ghost);
                (exits, exits.is_empty())
            }
            Some(_) => (Exits::NONE, true),
        }
    }

    /// How the ghost to move would choose by itself. `None` for the player, and for one that stays.
    pub fn chances(&self, scratch: &mut Scratch) -> Option<Chances> {
        let (ghost, (exits, _)) = (self.to_move.checked_sub(1)?, self.legal_moves());
        let only = exits.first()?;
        let ghosts = &self.game.state.ghosts;
        Some(match &self.pending {
            _ if !exits.is_fork() => Chances::certain(only),
            Some(_) if self.is_opening && !ghosts.is_adrift(ghost) => {
                Chances::certain(ghosts.mover(ghost).plan)
            }
            before => before.as_deref().unwrap_or(&self.game).chances(ghost, scratch),
        })
    }

    /// Makes a move, where `None` is to stay. False, and nothing changes, if it is not legal.
    pub fn play(&mut self, way: Option<Dir>, scratch: &mut Scratch) -> bool {
        let (exits, may_stay) = self.legal_moves();
        if !way.map_or(may_stay, |exit| exits.contains(exit)) {
            return false;
        }
        self.game.state.log.clear();
        match self.game.takes_turns() {
            true => self.take_turn(way, scratch),
            false => self.choose(way, scratch),
        }
        self.to_move = if self.to_move + 1 < self.agents() { self.to_move + 1 } else { 0 };
        self.forget_past();
        true
    }

    fn take_turn(&mut self, way: Option<Dir>, scratch: &mut Scratch) {
        let (state, config) = (&mut self.game.state, &*self.game.config);
        match self.to_move.checked_sub(1) {
            None => state.player_turn(config, way),
            Some(ghost) => state.ghost_turn(config, ghost, way, Input::default(), scratch),
        }
        if self.to_move == config.setup.ghosts.len() {
            state.end_move(config);
        }
    }

    fn choose(&mut self, way: Option<Dir>, scratch: &mut Scratch) {
        self.moves = self.moves.with_stick(self.to_move, way);
        let before = self.pending.take().unwrap_or_else(|| Arc::new(self.game.clone()));
        if self.to_move + 1 == self.agents() {
            self.game.clone_from(&before);
            return self.tick(scratch);
        }
        self.pending = Some(before);
        let (state, config) = (&mut self.game.state, &*self.game.config);
        match self.to_move.checked_sub(1) {
            None => state.move_player::<ByHops, true>(config, 0, way),
            Some(ghost) if way.is_some() => state.ghosts.hop(config, ghost, way, Input::default()),
            Some(_) => {}
        }
    }

    /// Plays the moves that have been chosen, with each ghost steered by its own.
    fn tick(&mut self, scratch: &mut Scratch) {
        let (game, moves) = (&mut self.game, std::mem::take(&mut self.moves));
        for ghost in game.config.all.iter() {
            if moves.stick(1 + ghost).is_some() && !self.is_opening {
                game.state.decide_now(&game.config, ghost, scratch);
            }
            game.state.ghosts.set_seat(&game.config, ghost, Some(1 + ghost));
        }
        game.tick(moves, scratch);
        for ghost in game.config.all.iter() {
            game.state.ghosts.set_seat(&game.config, ghost, None);
        }
        if !game.is_over() {
            game.resume();
        }
        self.is_opening = game.state.log.kinds().contains(Event::RoundStarted);
    }

    fn forget_past(&mut self) {
        let state = &mut self.game.state;
        (state.totals.ticks, state.round.clock_zero) = (0, 0);
        state.totals.seed_chance(state.totals.seed);
        let player = &mut state.players[0];
        (player.came_from, player.pause) = (player.tile, 0);
    }

    /// Puts an agent on a tile, where nothing is eaten and nobody is caught. A ghost loses its
    /// heading, and so may leave by any exit.
    pub fn place(&mut self, agent: usize, tile: Tile) -> Result<(), PositionError> {
        self.check_changeable(agent)?;
        let maze = self.game.maze();
        if !maze.id(tile).is_some_and(|id| maze.is_open(id) && !maze.is_house(id)) {
            return Err(PositionError::NoRoom(tile));
        }
        let (state, config) = (&mut self.game.state, &*self.game.config);
        match agent.checked_sub(1) {
            None => state.teleport_player(config, 0, tile.centre()),
            Some(ghost) => state.ghosts.set_down(config, ghost, tile),
        }
        Ok(())
    }

    /// Gives an agent the turn. Where everyone hops at once, the agents before it go on as they are.
    pub fn give_turn(&mut self, agent: usize) -> Result<(), PositionError> {
        self.check_changeable(agent)?;
        if !self.game.takes_turns() && agent > 0 {
            self.pending = Some(Arc::new(self.game.clone()));
        }
        self.to_move = agent;
        Ok(())
    }

    /// Has food of one kind on these tiles, and on no others.
    pub fn set_food(&mut self, food: Food, tiles: &[Tile]) -> Result<(), PositionError> {
        self.check_changeable(0)?;
        if let Some(&tile) = tiles.iter().find(|&&tile| !self.has_room_for_food(tile)) {
            return Err(PositionError::NoRoom(tile));
        }
        let old = self.game.clone();
        let is_drawn = |&tile: &Tile| old.maze().id(tile).and_then(|it| old.maze().food(it));
        if tiles.iter().any(|tile| is_drawn(tile) != Some(food)) {
            self.draw_food(food, tiles);
        }
        let (state, maze) = (&mut self.game.state, &*self.game.config.maze);
        let wanted: HashSet<_> = tiles.iter().collect();
        for (dot, &id) in (0..).zip(maze.dots()) {
            let stays = old.food(id).is_some_and(|it| it != food);
            state.set_dot(dot, stays || wanted.contains(&maze.tile(id)));
        }
        // Or the next tick would take the maze for cleared.
        if state.level.dots_left == 0 {
            state.level.dots_eaten = 0;
        }
        Ok(())
    }

    fn has_room_for_food(&self, tile: Tile) -> bool {
        self.game.maze().blueprint().is_floor(tile)
    }

    /// Goes on in a maze that also has this food.
    fn draw_food(&mut self, food: Food, tiles: &[Tile]) {
        let mut blueprint = self.game.maze().blueprint().clone();
        for &tile in tiles {
            blueprint.square_mut(tile).expect("it is floor").food = Some(food);
        }
        let maze = Arc::new(Maze::new(blueprint).expect("it has been compiled before"));
        self.game.config = Arc::new(GameConfig::new(maze, self.game.setup().clone(), true));
        self.game.state.lay_food(&self.game.config);
    }

    fn check_changeable(&self, agent: usize) -> Result<(), PositionError> {
        match &self.pending {
            _ if agent >= self.agents() => Err(PositionError::NoSuchAgent),
            Some(_) => Err(PositionError::MidTick),
            None => Ok(()),
        }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        let turn = |it: &Self| (it.to_move, it.moves, it.is_opening, it.game.score());
        let past = |it: &Self| it.pending.as_ref().map(|game| game.checksum());
        let minds = self.game.minds().iter().zip(other.game.minds());
        turn(self) == turn(other)
            && self.game.dot_bits() == other.game.dot_bits()
            && self.game.checksum() == other.game.checksum()
            && past(self) == past(other)
            && { minds }.all(|(a, b)| a.name == b.name)
    }
}

impl Eq for Position {}

/// Only what nearly always tells positions apart, since a search hashes far more than it compares.
impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (game, ghosts) = (&self.game, &self.game.state.ghosts);
        let pose = |tile: usize, dir: Dir| (tile << 2 | dir as usize) as u64;
        let movers = game.config.all.iter().map(|ghost| ghosts.mover(ghost));
        let timers = [game.blue_ticks_left(), game.wave().ticks_left.unwrap_or(0)];
        let words = [self.to_move as u64, game.score().cast_unsigned()]
            .into_iter()
            .chain([pose(game.player_tile().index(), game.player_dir())])
            .chain(timers.map(u64::from))
            .chain(movers.map(|mover| pose(mover.goal.index(), mover.dir)))
            .chain(game.dot_bits().iter().copied());
        hasher.write_u64(words.fold(0, Rng::mix));
    }
}
