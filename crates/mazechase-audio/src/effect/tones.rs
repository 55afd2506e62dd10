//! How each effect sounds: a small function from time to tones.
//!
//! All are in C major or A minor, as the tunes of play are.

use std::f32::consts::FRAC_PI_2;

use super::Effect;
use crate::oscillator::{Chord, SQUARE, Tone, Wave, hertz};

const REED: Wave = Wave::Pulse(0.25);
/// In a run of keys: let the note before ring on.
const HOLD: u8 = 0;

impl Effect {
    /// The sound `t` seconds in, or `None` once it is over.
    pub(crate) fn at(self, t: f32) -> Option<Chord> {
        match self {
            Self::Start => start(t),
            Self::Chomp => chomp(t, 69.0, 52.0),
            Self::ChompBack => chomp(t, 52.0, 72.0),
            Self::Energizer => energizer(t),
            Self::GhostEaten(_) => ghost_eaten(t, 57.0 + self.rise()),
            Self::Fruit => chime(t, 0.055, &[79, 84, 88, 91, HOLD, HOLD, HOLD], 0.26),
            Self::Thump => thump(t),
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
            Self::Nibble(dot) => nibble(t, [76.0, 69.0, 72.0, 69.0][dot as usize % 4]),
            Self::SleeperWoke => sleeper_woke(t),
            Self::HalfCleared => chime(t, 0.06, &[81, 88, 93, HOLD, 88, 93, HOLD, HOLD], 0.2),
            Self::Rebuild => rebuild(t),
            Self::SpeedRose => speed_rose(t),
            Self::QuickDeath => quick_death(t),
            Self::Hurry => chime(t, 0.094, &[88, 81, 88, 81, 88, 81, 93, HOLD, HOLD], 0.24),
            Self::Countdown(..=3) => chime(t, 0.1, &[93, HOLD, HOLD], 0.26),
            Self::Countdown(_) => chime(t, 0.06, &[88, HOLD], 0.24),
            Self::TimeUp => duet(
                t,
                0.094,
                &[81, 81, 81, HOLD, 79, HOLD, 81, HOLD, HOLD, HOLD, HOLD, HOLD],
                &[45, 45, 43, 45, HOLD, HOLD],
            ),
            Self::Down => down(t),
            Self::Rescued => chime(t, 0.05, &[64, 69, 72, 76, 81, 88, HOLD, HOLD], 0.27),
            Self::Bounce => bounce(t),
            Self::Shrink => chime(t, 0.045, &[81, 76, 72, 69, 64, 57, HOLD], 0.2),
            Self::Refill => chime(t, 0.035, &[84, 88, 86, 91, 88, 93, 96, HOLD, HOLD], 0.14),
            Self::Thunder => thunder(t),
            Self::Banked(dots) => banked(t, dots),
            Self::RoundOver => duet(
                t,
                0.1,
                &[76, 79, 84, HOLD, 83, 84, 88, HOLD, HOLD, HOLD],
                &[48, 52, 55, 48, HOLD],
            ),
            Self::Victory => duet(
                t,
                0.105,
                &[
                    67, 72, 76, 79, HOLD, 76, 81, HOLD, 77, 81, 83, HOLD, 86, HOLD, 84, HOLD, HOLD,
                    HOLD, HOLD, HOLD,
                ],
                &[48, 52, 48, 53, 50, 55, 43, 48, HOLD, HOLD],
            ),
            // A descant to `LevelCleared`, with which it is often heard.
            Self::Medal => {
                chime(t, 0.1, &[76, 79, 84, 88, HOLD, 84, 86, 91, HOLD, 91, 96, HOLD, HOLD], 0.26)
            }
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

/// A gulp that lands on `key`.
///
/// Past the top, the note fades into the same note an octave down. That is a Shepard scale: each
/// step is heard as higher than the last, however long the chain, and it never grows shrill.
fn ghost_eaten(t: f32, key: f32) -> Option<Chord> {
    const TOP: f32 = 86.0;
    let x = progress(t, 0.45)?;
    let past_top = (key - TOP).max(0.0) % 12.0;
    let key = key.min(TOP) + past_top - 7.0 * (-t * 120.0).exp();
    let (lower, upper) = (past_top / 12.0 * FRAC_PI_2).sin_cos();
    Some([(key, upper), (key - 12.0, lower)].map(|(key, share)| {
        let cutoff = (hertz(key) * (10.0 - 8.0 * x)).min(4_000.0);
        Tone::new(SQUARE, key, 0.22 * share * (1.0 - x).powi(2)).cutoff(cutoff)
    }))
}

/// A drop of water, with no harsh overtones, that is over before the next dot.
fn nibble(t: f32, key: f32) -> Option<Chord> {
    let fade = (1.0 - progress(t, 0.06)?).powi(2);
    let key = key - 5.0 * (-t * 150.0).exp();
    Some([Tone::new(Wave::Triangle, key, 0.15 * fade), Tone::default()])
}

/// A startled "ooh?"
fn sleeper_woke(t: f32) -> Option<Chord> {
    let x = progress(t, 0.16)?;
    let (key, arch) = (64.0 + 17.0 * x * x, 4.0 * x * (1.0 - x));
    Some([
        Tone::new(Wave::Sine, key, 0.12 * arch),
        Tone::new(REED, key + 7.0, 0.04 * arch).cutoff(2_000.0),
    ])
}

/// A rush of air, and a run up through the home chord.
fn rebuild(t: f32) -> Option<Chord> {
    let x = progress(t, 0.7)?;
    let (key, _) = run(t, 0.059, &[57, 60, 64, 69, 72, 76, 81, 84, 88, 93, HOLD, HOLD])?;
    let arch = 4.0 * x * (1.0 - x);
    Some([
        Tone::new(Wave::Saw, key, 0.12 * arch.sqrt()),
        Tone::new(Wave::Rumble, 0.0, 0.35 * arch).cutoff(300.0 * 30_f32.powf(x)),
    ])
}

/// An engine that changes up, through an octave in fifths.
fn speed_rose(t: f32) -> Option<Chord> {
    let x = progress(t, 0.35)?;
    let key = 69.0 - 12.0 * (1.0 - x).powi(3);
    let level = 0.11 * (1.0 - x.powi(3));
    Some([key, key + 7.0].map(|key| Tone::new(Wave::Saw, key, level).cutoff(800.0 + 3_000.0 * x)))
}

/// A crash and a dive, done by the time that the player is back.
fn quick_death(t: f32) -> Option<Chord> {
    let x = progress(t, 0.8)?;
    let key = 81.0 - 40.0 * x + 1.5 * (70.0 * t).sin();
    Some([
        Tone::new(SQUARE, key, 0.17 * (1.0 - x * x)).cutoff(3_500.0 - 2_500.0 * x),
        Tone::new(Wave::Rumble, 0.0, 0.6 * (1.0 - x).powi(6)).cutoff(2_000.0),
    ])
}

/// A short "uh-oh", with none of a death's weight.
fn down(t: f32) -> Option<Chord> {
    let (key, level) = run(t, 0.11, &[76, 69, HOLD])?;
    Some([
        Tone::new(REED, key - 3.0 * t, 0.2 * level).cutoff(2_400.0),
        Tone::new(Wave::Triangle, 57.0 - 40.0 * t, 0.3 * (-14.0 * t).exp()),
    ])
}

/// The twang of a spring.
fn bounce(t: f32) -> Option<Chord> {
    let x = progress(t, 0.22)?;
    let key = 52.0 + 15.0 * x.sqrt() + 3.0 * (1.0 - x) * (150.0 * t).sin();
    Some([
        Tone::new(Wave::Triangle, key, 0.32 * (1.0 - x)),
        Tone::new(SQUARE, key, 0.06 * (1.0 - x)).cutoff(1_500.0),
    ])
}

fn thump(t: f32) -> Option<Chord> {
    let x = progress(t, 0.09)?;
    let key = 55.0 - 12.0 * x;
    Some([
        Tone::new(Wave::Triangle, key, 0.24 * (1.0 - x)),
        Tone::new(SQUARE, key, 0.05 * (1.0 - x)).cutoff(900.0),
    ])
}

/// A crack that rolls away.
fn thunder(t: f32) -> Option<Chord> {
    let x = progress(t, 1.6)?;
    let roll = (1.0 - x).powi(2) * (0.8 + 0.2 * (23.0 * t).sin());
    Some([
        Tone::new(Wave::Rumble, 0.0, 0.6 * roll).cutoff(300.0 + 4_000.0 * (-7.0 * t).exp()),
        Tone::new(Wave::Saw, 33.0, 0.16 * roll).cutoff(400.0),
    ])
}

/// Coins in a till: the larger the haul, the longer the run.
fn banked(t: f32, dots: u32) -> Option<Chord> {
    const COINS: [u8; 11] = [67, 69, 72, 76, 79, 81, 84, 88, 91, HOLD, HOLD];
    chime(t, 0.05, &COINS[7 - (dots as usize / 2).min(7)..], 0.26)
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
