//! The sounds that last as long as their cause, each a small function from phase to tones.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::oscillator::{Chord, SQUARE, Tone, Wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drone {
    /// From stage 0, rising as the dots run out.
    Siren(u8),
    Blue,
    Eyes,
    /// A bloodhound is on the scent.
    Scent,
    /// Rush's `Blue`. It holds the tune's home chord, and has no rhythm to cross the beat.
    Shimmer,
    /// Battle's storm, which is louder while a player is in it.
    Wind {
        is_near: bool,
    },
}

impl Drone {
    pub const SIREN_STAGES: u8 = 5;
    pub const KINDS: [Self; 6] = [
        Self::Siren(0),
        Self::Blue,
        Self::Eyes,
        Self::Scent,
        Self::Shimmer,
        Self::Wind { is_near: false },
    ];

    /// The name under which a skin replaces it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Siren(_) => "siren",
            Self::Blue => "blue",
            Self::Eyes => "eyes",
            Self::Scent => "scent",
            Self::Shimmer => "shimmer",
            Self::Wind { .. } => "wind",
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
            Self::Shimmer => 0.937,
            Self::Wind { is_near } => {
                if is_near {
                    0.417
                } else {
                    3.333
                }
            }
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
            Self::Shimmer => [
                Tone::new(Wave::Saw, 69.0, 0.05).cutoff(700.0 + 2_000.0 * swell),
                Tone::new(Wave::Sine, 88.0, 0.03 - 0.02 * swell),
            ],
            Self::Wind { is_near } => {
                let (gust, alarm) = if is_near { (0.2, 0.07 * swell) } else { (0.13, 0.0) };
                [
                    Tone::new(Wave::Rumble, 0.0, gust).cutoff(400.0 + 900.0 * swell),
                    Tone::new(SQUARE, 69.0, alarm).cutoff(1_500.0),
                ]
            }
        }
    }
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
