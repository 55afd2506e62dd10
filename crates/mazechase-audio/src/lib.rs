//! The synthesiser, effects and music of mazechase.
//!
//! A [`Sound`] watches the game and sends [`Command`]s. A [`Mixer`], wherever the sound device
//! runs, obeys them and produces samples. Neither knows of any device.
//!
//! ```
//! use mazechase_audio::{Effect, Mixer, Sound};
//!
//! let (sender, commands) = std::sync::mpsc::channel();
//! let mut sound = Sound::new(move |command| sender.send(command).unwrap());
//! sound.play(Effect::Fruit);
//!
//! let mut mixer = Mixer::default();
//! commands.try_iter().for_each(|command| mixer.obey(command));
//! let mut frames = [[0.0; 2]; 4_800];
//! mixer.render(&mut frames, 48_000);
//! assert!(frames.iter().any(|[left, _]| left.abs() > 0.1));
//! ```

mod clip;
mod drone;
mod effect;
mod instrument;
mod mixer;
mod oscillator;
mod overrides;
mod playhead;
mod sequencer;
mod song;
mod sound;
mod tempo;
mod tune;
mod voice;
mod wav;

pub use drone::Drone;
pub use effect::Effect;
pub use mixer::{CEILING, Command, Mixer};
pub use oscillator::Frame;
pub use overrides::{Clips, MAX_FILE_BYTES, Overrides, SoundError};
pub use song::{MAX_SONG_EVENTS, Song};
pub use sound::Sound;
pub use tempo::{Position, beat};
pub use tune::Tune;
