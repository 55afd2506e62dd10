//! What stays the same while a game is played: the maze, the setup, and figures worked out from
//! them. Copies of a game share it.

use std::collections::BTreeSet;
use std::iter;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use super::ghosts::SpeedTable;
use super::modes::ModeRules;
use super::set::GhostSet;
use super::tick::Tick;
use crate::maze::Edges;
use crate::{
    Amount, Blueprint, ByLevel, Dir, Duration, Exits, FruitMotion, MAX_GHOSTS, MAX_MODE_SEATS,
    MAX_SEATS, Maze, Mode, Motion, Release, Rules, Scatter, Setup, Spot, StepPattern, Tile, TileId,
};

/// Rulesets count dots for a maze of this many.
const CLASSIC_DOTS: u64 = 244;
/// Blue ghosts flash once less than this many halves are left.
const FLASH_HALVES: u32 = 256;
const FLASH_TICKS: u32 = 14;
const DOT_PAUSE: u8 = 2;
/// How many ghosts, from the first, scatter at random if the rules say so.
pub(super) const RANDOM_SCATTERERS: usize = 2;
/// The most operations that a script may spend on one choice, and that all may spend in one tick.
pub const CHOICE_OPERATIONS: u32 = 10_000;
pub const TICK_OPERATIONS: u32 = 64_000;

#[derive(Debug)]
pub(super) struct GameConfig {
    pub maze: Arc<Maze>,
    /// The maze's own, a pointer nearer.
    pub edges: Edges,
    pub runs: Edges,
    pub setup: Setup,
    pub mode: &'static dyn ModeRules,
    pub players: usize,
    /// One for each player.
    pub starts: Vec<Spot>,
    /// The tick of a round at which the storm comes to each tile, if the mode has one.
    pub storm: Vec<u32>,
    /// Whether `maze` is that of the setup's first level.
    pub is_first_maze: bool,
    /// This part of the checksum, once it has been asked for.
    pub digest: OnceLock<u64>,
    /// A cache of the configurations that a mode has made from this one, while any game has them.
    successors: Mutex<[Weak<GameConfig>; 2]>,
    // The rules that the tick reads most, a pointer nearer than `setup.rules`.
    pub motion: Motion,
    pub tick: Tick,
    pub takes_turns: bool,
    /// In a game in turns, the numbers of the energizers among the dots.
    pub energizers: Vec<u32>,
    pub releases_by_dots: bool,
    /// The halves for which a player stops at a dot.
    pub dot_pause: u8,
    pub wraps_at_256: bool,
    pub no_up_tiles: bool,
    pub blind_edges: bool,
    pub turn_back: bool,

    pub all: GhostSet,
    /// The ghosts that wait in a house: all who start in one, but for the first ghost.
    pub residents: GhostSet,
    /// The ghosts whose brains are asked on every tile.
    pub watchers: GhostSet,
    /// The ghosts that may not coast, because something may happen to them on any tile.
    pub tile_by_tile: GhostSet,
    pub corners: Vec<Tile>,
    /// The ghosts that scatter at random, and what they draw from.
    pub random_scatterers: GhostSet,
    pub scatter_targets: Vec<Tile>,
    pub fruit_dots: [u32; 2],
    pub fruit_motion: FruitMotion,
    pub fruit_ticks: u32,
    pub house_dots_after_death: [u32; 3],
    pub flash_halves: u32,
    pub flash_ticks: u32,
    levels: Vec<LevelConfig>,
}

/// The figures of a run of levels that play alike, scaled for the maze and the difficulty.
#[derive(Debug)]
pub(super) struct LevelConfig {
    first_level: u32,
    /// For each seat: plain, then energized.
    pub players: [[StepPattern; 2]; MAX_MODE_SEATS],
    pub ghosts: Vec<SpeedTable>,
    /// With fewer dots left than these, each stage of Elroy is due.
    pub elroy_below: [u32; 2],
    pub slow_tiles: bool,
    pub blue_halves: u32,
    pub chance: u32,
    pub house_dots: [u32; 3],
    pub idle_ticks: u32,
    pub least_house_ticks: u32,
    pub most_house_ticks: u32,
}

impl GameConfig {
    pub fn new(maze: Arc<Maze>, mut setup: Setup, is_first_maze: bool) -> Self {
        let (mode, seats) = (setup.mode, setup.seats);
        assert!(mode.seats().contains(&seats), "{mode} is not a game for {seats}");
        let maze = mode.rules().fit(maze, &mut setup);
        let ghosts = setup.ghosts.len();
        assert!(ghosts <= MAX_GHOSTS, "a game has at most {MAX_GHOSTS} ghosts");
        assert!(seats + setup.ghost_agents.len() <= MAX_SEATS, "there are too many seats");
        let rules = &*setup.rules;
        let scale = Scale { rules, dots: maze.dots().len() as u64 };
        let levels = changing_levels(&setup).into_iter().map(|level| scale.level(&setup, level));
        let all = (0..ghosts).collect();
        let watchers =
            (0..ghosts).filter(|&ghost| setup.ghosts[ghost].brain.watches_corridors()).collect();
        let takes_turns = rules.take_turns && mode == Mode::Solo && !rules.motion.has_part_tiles();
        Self {
            mode: mode.rules(),
            players: mode.players(seats),
            starts: mode.starts(&maze, mode.players(seats)),
            storm: mode.rules().storm(&maze, rules),
            is_first_maze,
            digest: OnceLock::new(),
            successors: Mutex::default(),
            motion: rules.motion,
            tick: match seats == 1 && !mode.makes_mazes() && !takes_turns {
                true => Tick::of_usual_game(rules),
                false => Tick::AnyMode,
            },
            takes_turns,
            energizers: if takes_turns { maze.energizers().collect() } else { Vec::new() },
            releases_by_dots: rules.release == Release::Dots,
            dot_pause: if rules.dot_pauses { DOT_PAUSE } else { 0 },
            wraps_at_256: rules.wrap_at_256 && maze.width() <= 28,
            no_up_tiles: rules.no_up_tiles,
            blind_edges: rules.blind_edges,
            turn_back: rules.ghosts_turn_back,
            all,
            residents: (1..ghosts).filter(|&ghost| maze.start_slot(ghost).is_some()).collect(),
            watchers,
            tile_by_tile: if rules.ghosts_turn_back || !setup.short_cuts { all } else { watchers },
            corners: (0..ghosts).map(|ghost| maze.corner(ghost)).collect(),
            random_scatterers: (0..RANDOM_SCATTERERS)
                .filter(|_| rules.scatter == Scatter::Random)
                .collect(),
            scatter_targets: maze.scatter_targets(),
            // Fruit has to be earned, so a maze too small for that offers none.
            fruit_dots: rules.fruit_dots.map(|dots| match scale.dots(dots) {
                dots @ 1.. if mode.rules().offers_fruit() => dots,
                _ => u32::MAX,
            }),
            fruit_motion: if mode.makes_mazes() { FruitMotion::Fixed } else { rules.fruit_motion },
            fruit_ticks: scale.ticks(rules.fruit_ticks.get()),
            house_dots_after_death: rules.house_dots_after_death.map(|dots| scale.dots(dots)),
            flash_halves: scale.halves(FLASH_HALVES),
            flash_ticks: scale.ticks(FLASH_TICKS),
            levels: levels.collect(),
            edges: maze.edges().clone(),
            runs: maze.runs(rules.motion).clone(),
            maze,
            setup,
        }
    }

    /// The same for a game in real time, in which no tick should stop to work out a table.
    pub fn finished(maze: Arc<Maze>, setup: Setup, is_first_maze: bool) -> Arc<Self> {
        let config = Self::new(maze, setup, is_first_maze);
        config.maze.finish_routes();
        Arc::new(config)
    }

    /// The same setup on a maze that its mode has made.
    pub fn on_own_maze(&self, blueprint: Blueprint) -> Arc<Self> {
        let maze = Maze::new(blueprint).expect("a mode makes sound mazes");
        Self::finished(Arc::new(maze), self.setup.clone(), false)
    }

    /// As [`Self::on_own_maze`], for one of the two mazes that can follow this one. A search's
    /// copies of a game all come to the same ones, and share them.
    pub fn successor(&self, which: usize, blueprint: impl FnOnce() -> Blueprint) -> Arc<Self> {
        let known = &mut self.successors.lock().unwrap_or_else(PoisonError::into_inner)[which];
        let shared = known.upgrade().filter(|_| self.setup.short_cuts);
        let next = shared.unwrap_or_else(|| self.on_own_maze(blueprint()));
        *known = Arc::downgrade(&next);
        next
    }

    /// The tick's operations are shared out evenly, so that no script is stopped for another's greed.
    pub fn operations_each(&self) -> u32 {
        CHOICE_OPERATIONS.min(TICK_OPERATIONS / self.setup.ghosts.len().max(1) as u32)
    }

    /// One of the ruleset's lengths of time, in this game's ticks.
    pub fn ticks(&self, ticks: u32) -> u32 {
        ticks.div_ceil(self.rules().timer_divisor.get())
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// The exits of a ghost that arrives on a tile with this heading. A blue one may go up anywhere.
    #[inline(always)]
    pub fn ghost_exits(&self, tile: TileId, heading: Dir, blue: bool) -> Exits {
        let exits = self.maze.ghost_exits(tile, heading, self.no_up_tiles & !blue);
        let from_side = || self.maze.is_at_side(self.maze.neighbour(tile, heading.opposite()));
        if self.blind_edges && from_side() && heading.is_horizontal() && exits.contains(heading) {
            return Exits::only(heading);
        }
        exits
    }

    /// The place of a level's figures, for [`Self::level`].
    pub fn level_index(&self, level: u32) -> u32 {
        self.levels.partition_point(|figures| figures.first_level <= level) as u32 - 1
    }

    #[inline]
    pub fn level(&self, index: u32) -> &LevelConfig {
        &self.levels[index as usize]
    }

    /// The ticks of a scatter or chase wave, or `None` for the one that lasts for ever.
    pub fn wave_ticks(&self, level: u32, wave: usize) -> Option<u32> {
        let waves = self.rules().waves.at(level);
        let repeated = || {
            let pair = waves.last_chunk::<2>().filter(|_| self.rules().waves_repeat)?;
            pair.iter().any(|ticks| ticks.get() > 0).then(|| &pair[(wave - waves.len()) % 2])
        };
        Some(self.ticks(waves.get(wave).or_else(repeated)?.get()))
    }
}

/// The levels at which any figure of a [`LevelConfig`] changes.
fn changing_levels(setup: &Setup) -> BTreeSet<u32> {
    let rules = &*setup.rules;
    let handicap = rules.handicap(setup.difficulty);
    let speeds = [
        &rules.player_speed,
        &rules.energized_speed,
        &rules.ghost_speed,
        &rules.blue_speed,
        &rules.slow_speed,
        &rules.elroy_1_speed,
        &rules.elroy_2_speed,
    ];
    let times =
        [&rules.blue_halves, &rules.idle_ticks, &rules.least_house_ticks, &rules.most_house_ticks];
    (speeds.into_iter().flat_map(ByLevel::changes))
        .chain(times.into_iter().flat_map(ByLevel::changes))
        .chain([&handicap.ghost_speed, &handicap.blue_time].into_iter().flat_map(ByLevel::changes))
        .chain(handicap.chance.changes())
        .chain(rules.elroy_dots.changes())
        .chain(rules.slow_tiles.changes())
        .chain(rules.house_dots.changes())
        .collect()
}

/// Fits a ruleset's figures to its timers and to a maze's dots.
struct Scale<'a> {
    rules: &'a Rules,
    dots: u64,
}

impl Scale<'_> {
    fn dots(&self, of_classic: Amount) -> u32 {
        (u64::from(of_classic.get()) * self.reckoned() / CLASSIC_DOTS) as u32
    }

    /// Unscaled, dots are counted as if the maze had held the classic one's.
    fn reckoned(&self) -> u64 {
        if self.rules.scale_dots { self.dots } else { CLASSIC_DOTS }
    }

    fn elroy_below(&self, level: u32) -> [u32; 2] {
        let figure = u64::from(self.dots(*self.rules.elroy_dots.at(level)));
        [figure, figure / 2]
            .map(|left| (left + 1 + self.dots).saturating_sub(self.reckoned()) as u32)
    }

    fn ticks(&self, ticks: u32) -> u32 {
        ticks.div_ceil(self.rules.timer_divisor.get())
    }

    /// Rulesets count two halves to a tick, whatever their motion.
    fn halves(&self, halves: u32) -> u32 {
        self.ticks((halves * self.rules.motion.halves_per_tick()).div_ceil(2))
    }

    fn level(&self, setup: &Setup, level: u32) -> LevelConfig {
        let rules = self.rules;
        let handicap = rules.handicap(setup.difficulty);
        let ticks = |figure: &ByLevel<Duration>| self.ticks(figure.at(level).get());
        let speeds = |own: u32| {
            let percent = own.saturating_mul(handicap.ghost_speed.at(level).get()) / 100;
            SpeedTable::new(rules, level, percent)
        };
        let blue = rules.blue_halves.at(level).get() * handicap.blue_time.at(level).get() / 100;
        let player = [*rules.player_speed.at(level), setup.mode.rules().fast_speed(rules, level)];
        LevelConfig {
            first_level: level,
            players: rules.seat_speed.map(|seat| player.map(|it| it.scaled(seat.get()).into())),
            ghosts: (setup.ghosts.chunk_by(|a, b| a.speed == b.speed))
                .flat_map(|alike| iter::repeat_n(speeds(alike[0].speed), alike.len()))
                .collect(),
            elroy_below: self.elroy_below(level),
            slow_tiles: *rules.slow_tiles.at(level),
            blue_halves: self.halves(blue.max(1)),
            chance: handicap.chance.at(level).get(),
            house_dots: rules.house_dots.at(level).map(|dots| self.dots(dots)),
            idle_ticks: ticks(&rules.idle_ticks),
            least_house_ticks: ticks(&rules.least_house_ticks),
            most_house_ticks: ticks(&rules.most_house_ticks),
        }
    }
}
