//! Obeys commands and produces samples. It lives wherever the sound device runs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::sequencer::Sequencer;
use crate::voice::{Source, Voice};
use crate::{Clips, Drone, Effect, Frame, Position, Song};

/// Pitches and envelopes move once in this many frames.
const BLOCK: usize = 32;
/// No sample is ever larger.
pub const CEILING: f32 = 0.9;
/// How long a pause or a change of volume takes, in seconds.
const FADE: f32 = 0.008;
/// How long the limiter takes to let go, in seconds.
const LIMITER_RELEASE: f32 = 0.3;

/// What a [`Sound`](crate::Sound) tells a [`Mixer`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Play(Effect),
    Drone(Option<Drone>),
    /// Stops the game's effects and its drone, and frees the music from the game's time.
    Hush,
    Music(Option<Arc<Song>>),
    /// Where a game's music should be now.
    Follow(Position),
    Pause(bool),
    /// Each from 0 to 1.
    Volumes {
        music: f32,
        effects: f32,
    },
    Clips(Clips),
}

pub struct Mixer {
    music: Option<Sequencer>,
    /// The tune before, while it fades.
    old_music: Option<(Sequencer, Fader)>,
    game_voices: Vec<Voice>,
    menu_voices: Vec<Voice>,
    clips: Clips,
    paused: bool,
    music_gain: f32,
    effects_gain: f32,
    music_fader: Fader,
    game_fader: Fader,
    menu_fader: Fader,
    limiter_gain: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            music: None,
            old_music: None,
            game_voices: Vec::new(),
            menu_voices: Vec::new(),
            clips: Clips::default(),
            paused: false,
            music_gain: 1.0,
            effects_gain: 1.0,
            music_fader: Fader::default(),
            game_fader: Fader::default(),
            menu_fader: Fader::default(),
            limiter_gain: 1.0,
        }
    }
}

impl Mixer {
    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Play(effect) => self.play(effect),
            Command::Drone(drone) => self.change_drone(drone),
            Command::Hush => self.hush(),
            Command::Music(song) => {
                let old = std::mem::replace(&mut self.music, song.map(Sequencer::new));
                self.old_music = old.map(|old| (old, self.music_fader));
            }
            Command::Follow(position) => self.follow(position),
            Command::Pause(paused) => self.paused = paused,
            // The ear hears a square law as even steps.
            Command::Volumes { music, effects } => {
                (self.music_gain, self.effects_gain) = (music * music, effects * effects);
            }
            Command::Clips(clips) => self.clips = clips,
        }
    }

    /// Whether nothing moves until the next command, so that the device may sleep.
    pub fn is_idle(&self) -> bool {
        let held = |fader: Fader| self.paused && fader.is_shut();
        self.menu_voices.is_empty()
            && self.old_music.is_none()
            && (self.game_voices.is_empty() || held(self.game_fader))
            && (self.music.is_none() || held(self.music_fader))
    }

    /// Fills `out` with the next frames, at `rate` frames a second.
    pub fn render(&mut self, out: &mut [Frame], rate: u32) {
        out.fill([0.0; 2]);
        let rate = rate as f32;
        for block in out.chunks_mut(BLOCK) {
            self.add_music(block, rate);
            let gain = Some(self.effects_gain);
            self.game_fader.add_to(block, rate, gain.filter(|_| !self.paused), |bus| {
                self.game_voices.retain_mut(|voice| voice.add_to(bus, rate));
            });
            self.menu_fader.add_to(block, rate, gain, |bus| {
                self.menu_voices.retain_mut(|voice| voice.add_to(bus, rate));
            });
            self.limit(block, rate);
        }
    }

    fn play(&mut self, effect: Effect) {
        let voices =
            if effect.outlasts_game() { &mut self.menu_voices } else { &mut self.game_voices };
        // An effect cuts itself off, which bounds the voices however fast commands come.
        stop(voices, |source| matches!(source, Source::Effect(it) if it.name() == effect.name()));
        voices.push(Voice::new(Source::Effect(effect), &self.clips));
    }

    fn change_drone(&mut self, drone: Option<Drone>) {
        stop(&mut self.game_voices, |source| matches!(source, Source::Drone(_)));
        self.game_voices.extend(drone.map(|drone| Voice::new(Source::Drone(drone), &self.clips)));
    }

    fn hush(&mut self) {
        if self.game_fader.is_shut() {
            self.game_voices.clear();
        }
        stop(&mut self.game_voices, |_| true);
        self.music.iter_mut().for_each(Sequencer::let_go);
    }

    /// Music that waits for a fanfare does not follow, and joins the game again afterwards.
    fn follow(&mut self, position: Position) {
        let waits = self.has_fanfare();
        match &mut self.music {
            Some(music) if waits => music.let_go(),
            Some(music) => music.follow(position),
            None => {}
        }
    }

    fn has_fanfare(&self) -> bool {
        let is_fanfare =
            |voice: &Voice| matches!(voice.source, Source::Effect(it) if it.is_fanfare());
        self.effects_gain > 0.0 && self.game_voices.iter().any(is_fanfare)
    }

    fn add_music(&mut self, block: &mut [Frame], rate: f32) {
        if let Some((old, fader)) = &mut self.old_music {
            fader.add_to(block, rate, None, |bus| old.add_to(bus, rate));
            self.old_music.take_if(|(_, fader)| fader.is_shut());
        }
        let waiting = self.paused || self.has_fanfare();
        if let Some(music) = &mut self.music {
            let gain = (!waiting).then_some(self.music_gain);
            self.music_fader.add_to(block, rate, gain, |bus| music.add_to(bus, rate));
        }
    }

    /// Turns everything down at once when a peak would pass the ceiling, and back up slowly.
    fn limit(&mut self, block: &mut [Frame], rate: f32) {
        for frame in block {
            let peak = frame[0].abs().max(frame[1].abs());
            let released = (self.limiter_gain + 1.0 / (LIMITER_RELEASE * rate)).min(1.0);
            self.limiter_gain = released.min(CEILING / peak);
            *frame = frame.map(|sample| sample * self.limiter_gain);
        }
    }
}

/// Fades voices out. One that has not yet been heard is dropped.
fn stop(voices: &mut Vec<Voice>, which: impl Fn(Source) -> bool) {
    voices.retain_mut(|voice| {
        voice.stopped |= which(voice.source);
        !voice.stopped || voice.has_sounded()
    });
}

/// A gain that moves without a click.
#[derive(Clone, Copy, Default)]
struct Fader(f32);

impl Fader {
    fn is_shut(self) -> bool {
        self.0 == 0.0
    }

    /// Adds what `source` plays. With no `gain` it fades out and then holds the source in place.
    fn add_to(
        &mut self,
        block: &mut [Frame],
        rate: f32,
        gain: Option<f32>,
        source: impl FnOnce(&mut [Frame]),
    ) {
        if gain.is_none() && self.is_shut() {
            return;
        }
        let bus = &mut [[0.0; 2]; BLOCK][..block.len()];
        source(bus);
        let step = 1.0 / (FADE * rate);
        for (out, frame) in block.iter_mut().zip(bus) {
            self.0 = gain.unwrap_or(0.0).clamp(self.0 - step, self.0 + step);
            out[0] += frame[0] * self.0;
            out[1] += frame[1] * self.0;
        }
    }
}
