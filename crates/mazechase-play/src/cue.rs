//! Sounds as plain values, so that a game can ask for them without holding the device.

use mazechase_audio::{Effect, Sound};
use mazechase_core::{Game, GameEvent};

use crate::live::LiveSession;

pub enum SoundCue {
    Effect(Effect),
    /// The sounds of a tick: the game as the tick left it, its events, and the part of the next that has gone by.
    Tick(Box<Game>, Vec<GameEvent>, f32),
    /// Stops the game's effects. The music plays on.
    Hush,
}

impl SoundCue {
    pub(crate) fn tick(live: &LiveSession) -> Self {
        Self::Tick(Box::new(live.game().clone()), live.game().events().collect(), live.blend())
    }

    pub fn play(self, sound: &mut Sound) {
        match self {
            Self::Effect(effect) => sound.play(effect),
            Self::Tick(game, events, blend) => {
                sound.follow_with(&game, events.into_iter());
                sound.keep_time(&game, blend);
            }
            Self::Hush => sound.hush(),
        }
    }
}
