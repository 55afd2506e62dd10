//! The built-in tunes, and which of them goes with a game.

use mazechase_core::Game;

use crate::Song;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    Game,
    Intermission,
    Rush,
}

impl Tune {
    pub const ALL: [Self; 4] = [Self::Title, Self::Game, Self::Intermission, Self::Rush];

    /// The tune that goes with a game, whether it is played or watched.
    pub fn of(game: &Game) -> Self {
        if game.rush().is_some() { Self::Rush } else { Self::Game }
    }

    /// The name under which a skin replaces it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Game => "game",
            Self::Intermission => "intermission",
            Self::Rush => "rush",
        }
    }

    /// The tempo of the built-in tune.
    pub const fn beats_per_minute(self) -> f64 {
        match self {
            Self::Title => 132.0,
            Self::Game => 144.0,
            Self::Intermission => 152.0,
            Self::Rush => 128.0,
        }
    }

    /// The built-in tune.
    pub fn song(self) -> Song {
        let midi: &[u8] = match self {
            Self::Title => include_bytes!("../assets/music/title.mid"),
            Self::Game => include_bytes!("../assets/music/game.mid"),
            Self::Intermission => include_bytes!("../assets/music/intermission.mid"),
            Self::Rush => include_bytes!("../assets/music/rush.mid"),
        };
        Song::read(midi).expect("the built-in tunes are valid")
    }
}
