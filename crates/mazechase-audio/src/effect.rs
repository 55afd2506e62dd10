//! The game's own sounds, each a small function from time to tones.
//!
//! All are in C major or A minor, as the game tune is.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::oscillator::{Tone, Wave};

/// A sound that plays once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// The jingle for the opening READY.
    Start,
    /// The jaws closing on a dot.
    Chomp,
    /// The jaws opening again, for every other dot.
    ChompBack,
    Energizer,
    GhostEaten,
    Fruit,
    ExtraLife,
    /// The moment of the hit, before the death plays out.
    Caught,
    Death,
    LevelCleared,
    GhostSwitched,
    HighScore,
    MenuMove,
    MenuSelect,
    MenuBack,
    Denied,
}

/// A sound that lasts as long as its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drone {
    /// From stage 0, rising as the dots run out.
    Siren(u8),
    Blue,
    Eyes,
    /// A bloodhound is on the scent.
    Scent,
}

/// Two tones sound at once: the lead, and what backs it.
pub(crate) type Chord = [Tone; 2];

const SQUARE: Wave = Wave::Pulse(0.5);
const REED: Wave = Wave::Pulse(0.25);
/// In a run of keys: let the note before ring on.
const HOLD: u8 = 0;

impl Effect {
    pub const ALL: [Self; 16] = [
        Self::Start,
        Self::Chomp,
        Self::ChompBack,
        Self::Energizer,
        Self::GhostEaten,
        Self::Fruit,
        Self::ExtraLife,
        Self::Caught,
        Self::Death,
        Self::LevelCleared,
        Self::GhostSwitched,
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
            Self::GhostEaten => "ghost_eaten",
            Self::Fruit => "fruit",
            Self::ExtraLife => "extra_life",
            Self::Caught => "caught",
            Self::Death => "death",
            Self::LevelCleared => "level_cleared",
            Self::GhostSwitched => "ghost_switched",
            Self::HighScore => "high_score",
            Self::MenuMove => "menu_move",
            Self::MenuSelect => "menu_select",
            Self::MenuBack => "menu_back",
            Self::Denied => "denied",
        }
    }

    /// Whether it belongs to the menus, and so sounds during a pause too.
    pub(crate) fn is_menu(self) -> bool {
        matches!(self, Self::MenuMove | Self::MenuSelect | Self::MenuBack | Self::Denied)
    }

    /// Whether it is a tune of its own, for which the music waits.
    pub(crate) fn is_fanfare(self) -> bool {
        matches!(
            self,
            Self::Start | Self::Caught | Self::Death | Self::LevelCleared | Self::HighScore
        )
    }

    /// The sound `t` seconds in, or `None` once it is over.
    pub(crate) fn at(self, t: f32) -> Option<Chord> {
        match self {
            Self::Start => start(t),
            Self::Chomp => chomp(t, 69.0, 52.0),
            Self::ChompBack => chomp(t, 52.0, 72.0),
            Self::Energizer => energizer(t),
            Self::GhostEaten => ghost_eaten(t),
            Self::Fruit => chime(t, 0.055, &[79, 84, 88, 91, HOLD, HOLD, HOLD], 0.26),
            Self::ExtraLife => {
                chime(t, 0.08, &[84, 88, 91, 96, HOLD, 91, 96, HOLD, 91, 96, HOLD, HOLD], 0.28)
            }
            Self::Caught => caught(t),
            Self::Death => death(t),
            Self::LevelCleared => duet(
                t,
                0.1,
                &[72, 76, 79, 84, HOLD, 81, 83, 86, HOLD, 84, 88, HOLD, HOLD, HOLD, HOLD, HOLD],
                &[48, 52, 53, 55, HOLD, 48, HOLD, HOLD],
            ),
            Self::HighScore => duet(
                t,
                0.11,
                &[79, 79, 79, HOLD, 80, HOLD, 82, HOLD, 84, HOLD, 79, 84, HOLD, HOLD, HOLD, HOLD],
                &[48, 55, 44, 46, 48, 36, HOLD, HOLD],
            ),
            Self::GhostSwitched => chime(t, 0.04, &[69, 76, HOLD], 0.18),
            Self::MenuMove => chime(t, 0.03, &[79, HOLD], 0.13),
            Self::MenuSelect => chime(t, 0.05, &[79, 84, HOLD, HOLD], 0.18),
            Self::MenuBack => chime(t, 0.05, &[76, 69, HOLD], 0.16),
            Self::Denied => {
                let (key, level) = run(t, 0.1, &[48, 45, HOLD])?;
                Some([Tone::new(REED, key, 0.16 * level).cutoff(1_200.0), Tone::default()])
            }
        }
    }
}

impl Drone {
    pub const SIREN_STAGES: u8 = 5;
    pub const KINDS: [Self; 4] = [Self::Siren(0), Self::Blue, Self::Eyes, Self::Scent];

    /// The name under which a skin replaces it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Siren(_) => "siren",
            Self::Blue => "blue",
            Self::Eyes => "eyes",
            Self::Scent => "scent",
        }
    }

    /// How many semitones it has risen.
    pub(crate) fn rise(self) -> f32 {
        match self {
            Self::Siren(stage) => 2.0 * f32::from(stage),
            _ => 0.0,
        }
    }

    /// The length of one cycle, in seconds.
    pub(crate) fn period(self) -> f32 {
        match self {
            Self::Siren(stage) => 2.5 / (3.0 + 0.5 * f32::from(stage)),
            Self::Blue => 0.208,
            Self::Eyes => 0.278,
            Self::Scent => 0.833,
        }
    }

    /// The sound at `phase`, which goes from 0 to 1 in a cycle.
    pub(crate) fn at(self, phase: f32) -> Chord {
        let swell = 0.5 - 0.5 * (TAU * phase).cos();
        match self {
            Self::Siren(_) => {
                let key = 64.0 + self.rise() + 5.0 * swell;
                [Tone::new(Wave::Triangle, key, 0.045), Tone::new(Wave::Sine, key - 12.0, 0.015)]
            }
            Self::Blue => {
                let key = 45.0 + 19.0 * phase;
                let bubble = Tone::new(SQUARE, key, 0.07).cutoff(500.0 + 1_500.0 * swell);
                [bubble, Tone::new(Wave::Sine, key + 12.0, 0.06 * swell)]
            }
            Self::Eyes => {
                let key = 91.0 - 15.0 * phase;
                [Tone::new(Wave::Sine, key, 0.08 * swell), Tone::new(Wave::Sine, key - 5.0, 0.03)]
            }
            Self::Scent => bay(phase),
        }
    }
}

/// How far `t` is through `length`, or `None` past it.
fn progress(t: f32, length: f32) -> Option<f32> {
    (t < length).then_some(t / length)
}

/// The key and level of plucked notes, one each `beat`.
fn run(t: f32, beat: f32, keys: &[u8]) -> Option<(f32, f32)> {
    let now = (t / beat) as usize;
    let struck = keys.get(..=now)?.iter().rposition(|&key| key != HOLD)?;
    let beats = 1 + keys[struck + 1..].iter().take_while(|&&key| key == HOLD).count();
    let through = (t / beat - struck as f32) / beats as f32;
    Some((f32::from(keys[struck]), 1.0 - through * through))
}

fn chime(t: f32, beat: f32, keys: &[u8], gain: f32) -> Option<Chord> {
    let (key, level) = run(t, beat, keys)?;
    let level = gain * level;
    Some([Tone::new(Wave::Triangle, key, level), Tone::new(SQUARE, key - 12.0, 0.2 * level)])
}

/// A melody over a bass that moves half as fast.
fn duet(t: f32, beat: f32, melody: &[u8], bass: &[u8]) -> Option<Chord> {
    let (high, high_level) = run(t, beat, melody)?;
    let (low, low_level) = run(t, 2.0 * beat, bass)?;
    Some([
        Tone::new(REED, high, 0.17 * high_level),
        Tone::new(Wave::Triangle, low, 0.3 * low_level),
    ])
}

/// The title tune's opening phrase, brought to a close.
fn start(t: f32) -> Option<Chord> {
    const MELODY: [u8; 32] = [
        67, 72, 76, 79, HOLD, 76, 79, 81, 80, HOLD, 76, 83, HOLD, 80, 76, 74, //
        72, 76, 81, 84, HOLD, 81, 77, 81, 79, 81, 83, 86, 84, HOLD, HOLD, HOLD,
    ];
    const BASS: [u8; 16] = [48, 55, 48, 51, 52, 59, 52, 44, 45, 52, 53, 54, 55, 43, 48, HOLD];
    duet(t, 0.132, &MELODY, &BASS)
}

/// A glide through a filter that opens and shuts like a mouth.
fn chomp(t: f32, from: f32, to: f32) -> Option<Chord> {
    let x = progress(t, 0.11)?;
    let (key, open) = (from + (to - from) * x, 4.0 * x * (1.0 - x));
    Some([
        Tone::new(REED, key, 0.13 * open.sqrt()).cutoff(500.0 + 2_200.0 * open),
        Tone::new(Wave::Sine, key, 0.1 * open),
    ])
}

fn energizer(t: f32) -> Option<Chord> {
    let x = progress(t, 0.45)?;
    let (key, _) = run(t, 0.045, &[57, 64, 69, 64, 72, 76, 72, 81, 84, 88])?;
    Some([
        Tone::new(SQUARE, key, 0.14 * (1.0 - x * x)),
        Tone::new(Wave::Sine, 52.0 - 24.0 * x, 0.35 * (1.0 - x)),
    ])
}

/// A gulp that spirals upward.
fn ghost_eaten(t: f32) -> Option<Chord> {
    let x = progress(t, 0.5)?;
    let key = 48.0 + 36.0 * x + 5.0 * (t * 18.0).fract();
    let level = 1.0 - x.powi(4);
    Some([Tone::new(REED, key, 0.15 * level), Tone::new(Wave::Sine, key + 7.0, 0.12 * level)])
}

/// A thump, and a hush that lasts until the death begins.
fn caught(t: f32) -> Option<Chord> {
    progress(t, 1.1)?;
    let fade = (-9.0 * t).exp();
    Some([
        Tone::new(Wave::Triangle, 33.0 + 27.0 * fade, 0.4 * fade),
        Tone::new(Wave::Rumble, 0.0, 0.4 * fade * fade).cutoff(1_500.0),
    ])
}

/// Four sagging sighs, each lower than the last, and a pop.
fn death(t: f32) -> Option<Chord> {
    const SIGHS: f32 = 1.2;
    if t < SIGHS {
        let sigh = 4.0 * t / SIGHS;
        let key = 81.0 - 5.0 * sigh.floor() - 4.0 * sigh.fract().powi(2) + 0.5 * (70.0 * t).sin();
        let level = 1.0 - sigh.fract().powi(4);
        let lead = Tone::new(SQUARE, key, 0.12 * level).cutoff(3_500.0 - 2_000.0 * t);
        return Some([lead, Tone::new(Wave::Triangle, key - 12.0, 0.16 * level)]);
    }
    let fade = (1.0 - progress(t - SIGHS, 0.45)?).powi(4);
    Some([
        Tone::new(Wave::Sine, 81.0 - 33.0 * fade, 0.35 * fade),
        Tone::new(Wave::Hiss, 0.0, 0.08 * fade),
    ])
}

/// Two sniffs and a howl.
fn bay(phase: f32) -> Chord {
    const SNIFFS: f32 = 0.35;
    if phase < SNIFFS {
        let sniff = (2.0 * phase / SNIFFS).fract();
        let breath = Tone::new(Wave::Rumble, 0.0, 0.3 * sniff * (1.0 - sniff));
        return [Tone::default(), breath.cutoff(2_000.0 + 4_000.0 * sniff)];
    }
    let x = (phase - SNIFFS) / (1.0 - SNIFFS);
    let arch = (4.0 * x * (1.0 - x)).max(0.0).sqrt();
    let howl = Tone::new(Wave::Saw, 52.0 + 12.0 * arch - 3.0 * x, 0.18 * arch);
    [howl.cutoff(400.0 + 1_200.0 * arch), Tone::default()]
}
