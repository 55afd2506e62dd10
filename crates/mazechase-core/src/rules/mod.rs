//! A ruleset: numbers and a few small choices, all read by the same tick.

mod by_level;
mod file;
mod motion;
mod speed;
mod within;

pub use by_level::ByLevel;
pub use motion::Motion;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
pub use speed::Speed;
pub(crate) use speed::StepPattern;
pub use within::Within;

use crate::MAX_MODE_SEATS;
use crate::choice::choices;

/// A length of time, or a count of dots or points.
pub type Amount = Within<0, 1_000_000>;
/// A length of time that cannot be skipped.
pub type Duration = Within<1, 1_000_000>;
pub type Percent = Within<1, 1000>;
pub type Chance = Within<0, 100>;
pub type Minutes = Within<1, 60>;

/// The most sleepers in one half of a Rush maze.
pub const MAX_SLEEPERS: usize = 12;
/// The most ghosts in a Rush game's trains.
pub const MAX_TRAIN: usize = 28;

choices! {
    pub enum Collision {
        /// The arcade's: on the same tile. Those who swap tiles pass through each other.
        Tile = "tile",
        /// Within a few pixels, by Manhattan distance.
        Distance = "distance",
        /// On the same tile, or swapping tiles.
        Swap = "swap",
    }
}

choices! {
    /// What lets ghosts out of the house.
    pub enum Release { Dots = "dots", Timer = "timer" }
}

choices! {
    pub enum BlueGhosts { Random = "random", Flee = "flee", Wander = "wander" }
}

choices! {
    pub enum FruitMotion {
        Fixed = "fixed",
        Wander = "wander",
        /// In from a tunnel, round the house and out, by the maze's routes.
        Tour = "tour",
    }
}

choices! {
    /// Where ghosts aim in a scatter wave.
    #[derive(Default)]
    pub enum Scatter {
        #[default]
        Corners = "corners",
        /// The first two draw one of the maze's scatter targets at each junction.
        Random = "random",
    }
}

choices! {
    pub enum FruitKind {
        Cherry = "cherry",
        Strawberry = "strawberry",
        Peach = "peach",
        Apple = "apple",
        Grapes = "grapes",
        Flagship = "flagship",
        Bell = "bell",
        Key = "key",
        Orange = "orange",
        Pretzel = "pretzel",
        Pear = "pear",
        Banana = "banana",
    }
}

choices! {
    #[derive(Default)]
    pub enum Difficulty { Easy = "easy", #[default] Normal = "normal", Hard = "hard" }
}

/// Defines a table of keys, and its twin in which each may be left out.
macro_rules! keys {
    (
        $(#[$attr:meta])*
        pub struct $name:ident { $($(#[$doc:meta])* $key:ident: $type:ty,)+ }
        tables { $($(#[$table_attr:meta])* $table:ident: $table_type:ty as $table_overrides:ty),* }
        struct $overrides:ident { $($extra:tt)* }
    ) => {
        $(#[$attr])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name {
            $($(#[$doc])* pub $key: $type,)+
            $($(#[$table_attr])* pub $table: $table_type,)*
        }

        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct $overrides { $($extra)* $($key: Option<$type>,)+ $($table: $table_overrides,)* }

        impl $overrides {
            fn apply(self, to: &mut $name) {
                $(if let Some(value) = self.$key { to.$key = value; })+
                $(self.$table.apply(&mut to.$table);)*
            }
        }
    };
}

keys! {
    /// What a difficulty changes.
    pub struct Handicap {
        ghost_speed: ByLevel<Percent>,
        blue_time: ByLevel<Percent>,
        /// How many in a hundred of a hunting ghost's turns are left to chance.
        chance: ByLevel<Chance>,
    }
    tables {}
    struct HandicapOverrides {}
}

keys! {
    /// The figures of the mode `rush`, in which a level is a step of speed.
    pub struct RushRules {
        minutes: Minutes,
        top_level: Within<1, 1000>,
        /// The points that lead on from a level to the next.
        level_points: ByLevel<Duration>,
        levels_lost: Amount,
        /// A dot's worth rises by `dot_points` each time that the player survives this long.
        dot_rise_ticks: Duration,
        top_dot_multiple: Within<1, 1000>,
        /// Each ghost of a chain is worth `ghost_points` more than the last, up to this multiple.
        top_ghost_multiple: Within<1, 1000>,
        /// The most in a half. In place of levels, this counts each side's halves.
        sleepers: ByLevel<Within<0, { MAX_SLEEPERS as u32 }>>,
        longest_train: Within<0, { MAX_TRAIN as u32 }>,
        /// Each side's halves have an energizer once in so many, from the first.
        energizer_every: Within<1, 1000>,
        /// The rebuilds that earn a life, or 0 for none.
        life_every: Amount,
        most_lives: Amount,
        /// How long nobody can be caught, at the start and after a death.
        shield_ticks: Amount,
    }
    tables {}
    struct RushOverrides {}
}

keys! {
    /// The figures of the mode `coop`, and of `rush` for several.
    pub struct CoopRules {
        /// How long a player who has been rescued cannot be caught.
        shield_ticks: Amount,
    }
    tables {}
    struct CoopOverrides {}
}

keys! {
    /// The figures of the mode `battle`.
    pub struct BattleRules {
        /// The rounds that take the match.
        rounds: Within<1, 9>,
        big_ticks: Duration,
        /// Of one who is big or knocked back, as a percentage of the player's speed.
        big_speed: Percent,
        /// How long a bounce carries a player away.
        knock_ticks: Duration,
        /// The ticks of a round before the storm, and those in which it then fills the maze.
        calm_ticks: Amount,
        storm_ticks: Duration,
        /// How long a player lasts in the storm.
        exposure_ticks: Duration,
    }
    tables {}
    struct BattleOverrides {}
}

keys! {
    /// The figures of the mode `capture`.
    pub struct CaptureRules {
        /// The length of a game in which everyone moves by pixels, and of one in which they hop.
        seconds: Within<1, 3600>,
        hops: Duration,
        /// An energizer lasts for about as long as this many tiles take.
        blue_steps: Within<1, 10_000>,
        /// A team wins with all but this many of the other's dots.
        dots_spared: Amount,
        /// Of a guard that is not blue, as a percentage of a thief's speed.
        guard_speed: Percent,
        /// How many tiles a bot sees, and the most by which the distances that it hears are off.
        sight: Amount,
        noise: Amount,
    }
    tables {}
    struct CaptureOverrides {}
}

keys! {
    /// What a game in turns adds to the score.
    pub struct TurnRules {
        step_cost: Amount,
        death_cost: Amount,
        clear_points: Amount,
    }
    tables {}
    struct TurnOverrides {}
}

keys! {
    /// `docs/rules.md` explains each key. Counts of dots are for a maze of 244.
    pub struct Rules {
        name: String,

        motion: Motion,
        collision: Collision,
        release: Release,
        blue_ghosts: BlueGhosts,
        #[serde(default)]
        scatter: Scatter,
        fruit_motion: FruitMotion,
        /// Ghosts that meet head-on turn back.
        ghosts_turn_back: bool,
        /// Play stops for an eaten ghost, a death, a cleared maze and READY.
        freezes: bool,
        /// In `solo`, those who hop do so one after another, by the rules of an AI course.
        #[serde(default)]
        take_turns: bool,
        /// A player who moves by pixels stops for a moment at each dot.
        #[serde(default = "yes")]
        dot_pauses: bool,
        /// Divides every length of time below.
        timer_divisor: Within<1, 64>,

        facing_up_overflow: bool,
        wrap_at_256: bool,
        no_up_tiles: bool,
        /// Fruit is eaten only on its very pixel or, on a tour, by the arcade's lopsided test.
        exact_fruit: bool,
        reseed_each_round: bool,
        /// The clock starts a tick behind in a game begun on level 1.
        late_first_beat: bool,
        /// Coming in from a side edge, a ghost cannot turn and a player bites a step late.
        #[serde(default)]
        blind_edges: bool,
        /// Counts of dots are fitted to the maze.
        #[serde(default = "yes")]
        scale_dots: bool,

        player_speed: ByLevel<Speed>,
        energized_speed: ByLevel<Speed>,
        /// Handicaps: a percentage of those two speeds for each seat.
        #[serde(default = "no_handicaps")]
        seat_speed: [Percent; MAX_MODE_SEATS],
        ghost_speed: ByLevel<Speed>,
        blue_speed: ByLevel<Speed>,
        slow_speed: ByLevel<Speed>,
        elroy_1_speed: ByLevel<Speed>,
        elroy_2_speed: ByLevel<Speed>,
        elroy_dots: ByLevel<Amount>,
        #[serde(default = "always")]
        slow_tiles: ByLevel<bool>,

        /// The ticks of scatter, chase, scatter and so on. A wave of 0 is left out.
        waves: ByLevel<Vec<Amount>>,
        /// The last two waves come round again. Otherwise whichever comes next lasts for ever.
        #[serde(default)]
        waves_repeat: bool,
        blue_halves: ByLevel<Duration>,

        /// The dots that release the second, third and fourth ghost.
        house_dots: ByLevel<[Amount; 3]>,
        house_dots_after_death: [Amount; 3],
        idle_ticks: ByLevel<Duration>,
        least_house_ticks: ByLevel<Duration>,
        most_house_ticks: ByLevel<Duration>,

        dot_points: Amount,
        energizer_points: Amount,
        /// For an energizer's first ghost. It doubles up to the fourth.
        ghost_points: Amount,
        /// The score that earns a life, or 0 for none.
        extra_life: Amount,

        fruit: ByLevel<FruitKind>,
        fruit_points: ByLevel<Amount>,
        /// Past this level each fruit is that of a level up to it, drawn at random. 0 is for never.
        #[serde(default = "never")]
        fruit_levels: Within<0, 32>,
        fruit_dots: [Amount; 2],
        fruit_ticks: Duration,
    }
    tables {
        easy: Handicap as HandicapOverrides,
        normal: Handicap as HandicapOverrides,
        hard: Handicap as HandicapOverrides,
        #[serde(default)]
        rush: RushRules as RushOverrides,
        #[serde(default)]
        coop: CoopRules as CoopOverrides,
        #[serde(default)]
        battle: BattleRules as BattleOverrides,
        #[serde(default)]
        capture: CaptureRules as CaptureOverrides,
        #[serde(default)]
        turns: TurnRules as TurnOverrides
    }
    struct Overrides {
        #[serde(rename = "version")]
        _version: Option<Within<1, 1>>,
        #[serde(rename = "base")]
        _base: IgnoredAny,
    }
}

fn yes() -> bool {
    true
}

fn always() -> ByLevel<bool> {
    true.into()
}

fn never() -> Within<0, 32> {
    Within::clamped(0)
}

fn no_handicaps() -> [Percent; MAX_MODE_SEATS] {
    [Percent::clamped(100); MAX_MODE_SEATS]
}

impl Rules {
    /// The rate at which to show a game: the arcade's, slowed by as much as the timers are shortened.
    pub fn ticks_per_1000_seconds(&self) -> u32 {
        crate::TICKS_PER_1000_SECONDS / self.timer_divisor.get()
    }

    /// The ticks that are shown in so many seconds, rounded up.
    pub fn ticks_in(&self, seconds: u32) -> u64 {
        (u64::from(seconds) * u64::from(self.ticks_per_1000_seconds())).div_ceil(1000)
    }

    /// The last level with a fruit of its own, if that comes before this level.
    pub fn last_fruit_before(&self, level: u32) -> Option<u32> {
        Some(self.fruit_levels.get()).filter(|last| (1..level).contains(last))
    }

    pub fn handicap(&self, difficulty: Difficulty) -> &Handicap {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}
