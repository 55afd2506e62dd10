//! Sounds as plain values, so that a game can ask for them without holding the device.

use mazechase_audio::{Effect, Sound};
use mazechase_core::{Events, Game};

pub enum SoundCue {
    Effect(Effect),
    /// The sounds of a tick: the game as the tick left it, and what happened in it.
    Tick(Box<Game>, Events),
    /// Stops the game's effects. The music plays on.
    Hush,
}

impl SoundCue {
    pub(crate) fn tick(game: &Game, events: Events) -> Self {
        Self::Tick(Box::new(game.clone()), events)
    }

    pub fn play(self, sound: &mut Sound) {
        match self {
            Self::Effect(effect) => sound.play(effect),
            Self::Tick(game, events) => sound.follow(&game, events),
            Self::Hush => sound.hush(),
        }
    }
}
