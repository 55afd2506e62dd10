//! All that changes in a game, grouped by how long it lasts, and how each group starts afresh.

use serde::{Deserialize, Serialize};

use super::config::{GameConfig, RANDOM_SCATTERERS};
use super::fruit::Fruit;
use super::ghosts::Ghosts;
use super::log::{Entry, EventLog};
use super::modes::{ModeState, RushState};
use super::pauses::{Freeze, Interlude};
use super::player::{Player, Players};
use super::set::{GhostSet, PlayerSet};
use super::waves::{BlueTime, Waves};
use crate::{BrainFault, Event, Food, Maze, Pixel, Rng, Tile, TileId};

/// The order of the fields keeps what every tick reads in a few cache lines.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[repr(C, align(64))]
pub(super) struct State {
    pub ghosts: Ghosts,
    /// A bit for each dot still there, and at least one more that is never set.
    pub dots: Vec<u64>,
    pub totals: Totals,
    pub level: Level,
    pub round: Round,
    #[serde(skip)]
    pub log: EventLog,
    pub players: Players,
    pub mode: ModeState,
    /// Kept apart, since it is many times the size of the rest.
    pub rush: Option<Box<RushState>>,
    /// One for each of `totals.stopped`. No tick reads them.
    #[serde(skip)]
    pub faults: Vec<BrainFault>,
}

/// Lasts the whole game.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Totals {
    pub ticks: u64,
    pub frozen_ticks: u64,
    /// Of all players together.
    pub score: i64,
    pub extra_life_at: i64,
    pub seed: u64,
    pub rng: Rng,
    /// For scatter targets and fruit. No round sets it back, so that openings and fruit vary.
    pub lasting_rng: Rng,
    pub lives: u32,
    pub levels_cleared: u32,
    /// The ghosts whose brains have failed.
    pub stopped: GhostSet,
    /// The game has come to its mode's own end.
    pub finished: bool,
}

impl Totals {
    pub fn seed_chance(&mut self, seed: u64) {
        (self.rng, self.lasting_rng) = (Rng::new(seed), Rng::new(!seed));
    }
}

/// Lasts through deaths, until the maze is cleared.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Level {
    pub number: u32,
    /// The place of its figures in the configuration.
    pub index: u32,
    pub dots_eaten: u32,
    pub dots_left: u32,
    pub fruit_offered: [bool; 2],
}

/// Lasts for one life on one level.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Round {
    /// The players who have not been caught.
    pub in_play: PlayerSet,
    /// Those whom the mode gives their second speed, as blue time does.
    pub fast: PlayerSet,
    /// Those whom the seat that has this copy cannot see. They are out of play.
    pub hidden: PlayerSet,
    /// Those who have come in from a blind edge, and have yet to eat what is on their tile.
    pub biting_late: PlayerSet,
    /// Each one's place among the scatter targets.
    pub drawn_corners: [u8; RANDOM_SCATTERERS],
    pub fruit: Fruit,
    /// The tick at which the last fruit's score goes, and takes any touring fruit with it.
    pub fruit_score_ends: u64,
    pub interlude: Option<Interlude>,
    pub freeze: Option<Freeze>,
    /// The value of `Totals::ticks` at which the round's clock reads 0.
    pub clock_zero: u64,
    pub waves: Waves,
    pub blue: BlueTime,
    /// With fewer dots left than this, the next stage of Elroy is due.
    pub elroy_below: u32,
    /// How many in a hundred of a hunting ghost's turns are left to chance.
    pub chance: u32,
    pub dot_points: u32,
}

impl State {
    /// Copies only the ghosts and players in use, and no events. `is_usual` says that both games are
    /// of one seat and have no mode's state.
    #[inline]
    pub fn copy_from(&mut self, source: &Self, config: &GameConfig, is_usual: bool) {
        if (self.totals.stopped | source.totals.stopped).any() {
            self.faults.clone_from(&source.faults);
        }
        (self.round, self.level, self.totals) = (source.round, source.level, source.totals);
        self.players[0] = source.players[0];
        if !is_usual {
            (self.players, self.mode) = (source.players, source.mode);
            self.rush.clone_from(&source.rush);
        }
        self.ghosts.copy_from(&source.ghosts, config.setup.ghosts.len());
        self.dots.clone_from(&source.dots);
        self.log.clear();
    }

    pub fn start_game(&mut self, config: &GameConfig, seed: u64) {
        let setup = &config.setup;
        self.totals = Totals {
            seed,
            lives: setup.lives.max(1),
            extra_life_at: match config.rules().extra_life.get() {
                0 => i64::MAX,
                // A life that all have earned together has no place in a match.
                _ if setup.mode.is_contest() && setup.mode.ends_by_itself(setup.seats) => i64::MAX,
                score => score.into(),
            },
            ..Totals::default()
        };
        self.totals.seed_chance(seed);
        self.players[..config.players].fill(Player::default());
        self.mode = ModeState::default();
        self.faults.clear();
        self.log.clear();
        self.start_level(config, setup.level.max(1));
        config.mode.start_game(self, config);
        self.start_round(config);
        if self.level.number == 1 && config.rules().late_first_beat {
            self.round.clock_zero += 1;
        }
    }

    pub fn start_level(&mut self, config: &GameConfig, number: u32) {
        self.level = Level { number, index: config.level_index(number), ..Level::default() };
        self.lay_food(config);
        self.ghosts.start_level(config, self.level.index);
    }

    pub fn lay_food(&mut self, config: &GameConfig) {
        let dots = config.maze.dots().len();
        self.level.dots_left = dots as u32;
        self.dots.clear();
        self.dots.resize(dots / 64, u64::MAX);
        self.dots.push((1 << (dots % 64)) - 1);
    }

    /// Puts one dot or energizer in its place, or takes it away.
    pub fn set_dot(&mut self, dot: u32, is_there: bool) {
        if self.has_dot(dot) != is_there {
            self.dots[dot as usize / 64] ^= 1 << (dot % 64);
            self.level.dots_left = self.level.dots_left + 2 * u32::from(is_there) - 1;
        }
    }

    pub fn start_round(&mut self, config: &GameConfig) {
        let figures = config.level(self.level.index);
        if config.rules().reseed_each_round {
            self.totals.rng = Rng::new(self.totals.seed);
        }
        self.round = Round {
            in_play: (0..config.players).collect(),
            clock_zero: self.totals.ticks,
            waves: Waves::start(config, self.level.number, 0),
            elroy_below: figures.elroy_below[0],
            chance: figures.chance,
            dot_points: config.rules().dot_points.get(),
            ..Round::default()
        };
        for (index, start) in config.starts.iter().enumerate() {
            let at = config.motion.snap(start.pixel());
            self.players[index].start_round(&config.maze, at, figures.players[index]);
        }
        self.ghosts.start_round(config, self.level.dots_eaten, &mut self.totals.rng);
        config.mode.start_round(self, config);
        if config.takes_turns {
            self.start_turns(config);
        }
    }

    /// Plays on by another level's figures, with everyone and everything where it is.
    pub fn change_level(&mut self, config: &GameConfig, number: u32) {
        (self.level.number, self.level.index) = (number, config.level_index(number));
        let figures = config.level(self.level.index);
        self.round.chance = figures.chance;
        (0..config.players).for_each(|it| self.players[it].set_speeds(figures.players[it]));
        self.ghosts.change_level(config, self.level.index);
    }

    /// The one way to move a player other than by walking.
    pub fn teleport_player(&mut self, config: &GameConfig, player: usize, to: Pixel) {
        self.report_dot(config, player);
        let player = &mut self.players[player];
        player.put(&config.maze, to, player.dir);
        self.ghosts.forget_distances();
        self.round.fruit.forget_distance();
    }

    /// With a `SINGLE` player this is a constant, so loops over it compile to nothing.
    #[inline(always)]
    pub fn in_play<const SINGLE: bool>(&self) -> PlayerSet {
        if SINGLE { PlayerSet::only(0) } else { self.round.in_play }
    }

    /// Puts a player on one of the starts, facing the way that leads most toward the middle.
    pub fn put_on_start(&mut self, config: &GameConfig, player: usize, start: usize) {
        let (maze, at) = (&config.maze, config.motion.snap(config.starts[start].pixel()));
        self.teleport_player(config, player, at);
        let middle = Tile::new(maze.width() - 1, maze.height() - 1);
        let doubled = Tile::new(2 * at.tile().col, 2 * at.tile().row);
        let player = &mut self.players[player];
        player.dir = player.exits().nearest(doubled, middle).unwrap_or(player.dir);
    }

    /// The players in play, in an order that is drawn afresh for each tick, so that nothing goes
    /// by seat.
    pub fn in_turn(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.round.in_play.shuffled(Rng::mix(self.totals.seed, self.totals.ticks.rotate_left(32)))
    }

    /// The player that a ghost hunts.
    #[inline]
    pub fn prey_of(&self, ghost: usize) -> &Player {
        &self.players[self.ghosts.prey(ghost)]
    }

    #[inline]
    pub fn has_dot(&self, dot: u32) -> bool {
        self.dots[dot as usize / 64] >> (dot % 64) & 1 == 1
    }

    /// What is still there to be eaten on a tile.
    #[inline]
    pub fn food(&self, maze: &Maze, id: TileId) -> Option<Food> {
        maze.food(id).filter(|_| self.has_dot(maze.cell(id).dot))
    }

    #[inline]
    pub fn score(&mut self, player: usize, points: u32) {
        self.players[player].score += i64::from(points);
        self.totals.score += i64::from(points);
        if self.totals.score >= self.totals.extra_life_at {
            self.award_life(player);
        }
    }

    #[cold]
    fn award_life(&mut self, player: usize) {
        self.totals.extra_life_at = i64::MAX;
        self.add_life(Some(player));
    }

    /// Adds a life, which this player has earned, or all together.
    pub fn add_life(&mut self, player: Option<usize>) {
        self.totals.lives = self.totals.lives.saturating_add(1);
        self.log.push(Entry::new(Event::ExtraLife).player(player));
    }
}
