//! The sounds that play once, and how the mixer treats each.

mod tones;

use serde::{Deserialize, Serialize};

/// The minor scale, in semitones above its first note.
const SCALE: [u32; 7] = [0, 2, 3, 5, 7, 8, 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// The jingle for the opening READY.
    Start,
    /// The jaws closing on a dot.
    Chomp,
    /// The jaws opening again, for every other dot.
    ChompBack,
    Energizer,
    /// With its place in the chain, from 1.
    GhostEaten(u32),
    Fruit,
    /// Fruit on a tour lands on a tile.
    Thump,
    ExtraLife,
    /// The moment of the hit, before the death plays out.
    Caught,
    Death,
    LevelCleared,
    GhostSwitched,
    /// A dot in Rush, where they come too fast for a chomp. Its number picks its note.
    Nibble(u32),
    SleeperWoke,
    HalfCleared,
    Rebuild,
    SpeedRose,
    /// The hit and the death in one, which Rush's music plays through.
    QuickDeath,
    /// The last half minute begins.
    Hurry,
    /// With the seconds that are left.
    Countdown(u32),
    TimeUp,
    /// One of several players is caught, and play goes on.
    Down,
    Rescued,
    Bounce,
    /// A big player is small again.
    Shrink,
    Refill,
    /// The storm begins.
    Thunder,
    /// With the dots that a thief has brought home.
    Banked(u32),
    RoundOver,
    Victory,
    Medal,
    HighScore,
    MenuMove,
    MenuSelect,
    MenuBack,
    Denied,
}

impl Effect {
    pub const ALL: [Self; 36] = [
        Self::Start,
        Self::Chomp,
        Self::ChompBack,
        Self::Energizer,
        Self::GhostEaten(1),
        Self::Fruit,
        Self::Thump,
        Self::ExtraLife,
        Self::Caught,
        Self::Death,
        Self::LevelCleared,
        Self::GhostSwitched,
        Self::Nibble(0),
        Self::SleeperWoke,
        Self::HalfCleared,
        Self::Rebuild,
        Self::SpeedRose,
        Self::QuickDeath,
        Self::Hurry,
        Self::Countdown(10),
        Self::TimeUp,
        Self::Down,
        Self::Rescued,
        Self::Bounce,
        Self::Shrink,
        Self::Refill,
        Self::Thunder,
        Self::Banked(5),
        Self::RoundOver,
        Self::Victory,
        Self::Medal,
        Self::HighScore,
        Self::MenuMove,
        Self::MenuSelect,
        Self::MenuBack,
        Self::Denied,
    ];

    /// The name under which a skin replaces it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Chomp | Self::ChompBack => "chomp",
            Self::Energizer => "energizer",
            Self::GhostEaten(_) => "ghost_eaten",
            Self::Fruit => "fruit",
            Self::Thump => "thump",
            Self::ExtraLife => "extra_life",
            Self::Caught => "caught",
            Self::Death => "death",
            Self::LevelCleared => "level_cleared",
            Self::GhostSwitched => "ghost_switched",
            Self::Nibble(_) => "nibble",
            Self::SleeperWoke => "sleeper_woke",
            Self::HalfCleared => "half_cleared",
            Self::Rebuild => "rebuild",
            Self::SpeedRose => "speed_rose",
            Self::QuickDeath => "quick_death",
            Self::Hurry => "hurry",
            Self::Countdown(_) => "countdown",
            Self::TimeUp => "time_up",
            Self::Down => "down",
            Self::Rescued => "rescued",
            Self::Bounce => "bounce",
            Self::Shrink => "shrink",
            Self::Refill => "refill",
            Self::Thunder => "thunder",
            Self::Banked(_) => "banked",
            Self::RoundOver => "round_over",
            Self::Victory => "victory",
            Self::Medal => "medal",
            Self::HighScore => "high_score",
            Self::MenuMove => "menu_move",
            Self::MenuSelect => "menu_select",
            Self::MenuBack => "menu_back",
            Self::Denied => "denied",
        }
    }

    /// How many semitones it has risen: a step of the scale for each ghost of a chain.
    pub(crate) fn rise(self) -> f32 {
        let Self::GhostEaten(place) = self else { return 0.0 };
        let steps = place.saturating_sub(1) as usize;
        12.0 * (steps / SCALE.len()) as f32 + SCALE[steps % SCALE.len()] as f32
    }

    /// Whether it belongs to the menus or the results, so that no pause or hush stops it.
    pub(crate) fn outlasts_game(self) -> bool {
        matches!(
            self,
            Self::TimeUp
                | Self::Victory
                | Self::Medal
                | Self::MenuMove
                | Self::MenuSelect
                | Self::MenuBack
                | Self::Denied
        )
    }

    /// Whether it is a tune of its own, for which the music waits.
    pub(crate) fn is_fanfare(self) -> bool {
        matches!(
            self,
            Self::Start
                | Self::Caught
                | Self::Death
                | Self::LevelCleared
                | Self::RoundOver
                | Self::HighScore
        )
    }
}
