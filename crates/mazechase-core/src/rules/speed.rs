//! Speeds, as the arcade has them: 32 bits that say in which halves of a tick an actor steps.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The steps in 32 halves that the arcade's "100%" stands for.
const FULL_SPEED: u32 = 20;
const MAX_PERCENT: u32 = u32::BITS * 100 / FULL_SPEED;

/// Files give a percentage, or the bits as eight hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed(u32);

impl Speed {
    /// This many steps in 32 halves, spread evenly. At least one, so that nobody stalls.
    fn of_steps(steps: u32) -> Self {
        let steps = steps.clamp(1, u32::BITS);
        let steps_by = |half: u32| half * steps / u32::BITS;
        Self((0..u32::BITS).fold(0, |bits, half| bits << 1 | (steps_by(half + 1) - steps_by(half))))
    }

    /// The steps taken in 32 halves.
    pub const fn steps(self) -> u32 {
        self.0.count_ones()
    }

    /// Of the arcade's full speed.
    pub const fn percent(self) -> u32 {
        self.steps() * 100 / FULL_SPEED
    }

    /// The nearest speed to `percent` of this one.
    #[must_use]
    pub fn scaled(self, percent: u32) -> Self {
        let steps = self.steps().saturating_mul(percent).saturating_add(50) / 100;
        if steps == self.steps() { self } else { Self::of_steps(steps) }
    }
}

/// A speed in use: its bits, turned as far as its actor has got through them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StepPattern(pub u32);

impl StepPattern {
    /// Moves on by one half if `awake`, and says whether to step in it.
    #[inline]
    pub fn rotate_if(&mut self, awake: bool) -> bool {
        self.0 = self.0.rotate_left(awake.into());
        awake & (self.0 & 1 == 1)
    }
}

impl From<Speed> for StepPattern {
    fn from(speed: Speed) -> Self {
        Self(speed.0)
    }
}

impl Serialize for Speed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:08X}", self.0))
    }
}

impl<'de> Deserialize<'de> for Speed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpeedVisitor)
    }
}

struct SpeedVisitor;

impl Visitor<'_> for SpeedVisitor {
    type Value = Speed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a percentage from 5 to {MAX_PERCENT}, or a pattern such as \"6AD56AD5\"")
    }

    fn visit_i64<E: de::Error>(self, percent: i64) -> Result<Speed, E> {
        match u32::try_from(percent) {
            Ok(percent @ 5..=MAX_PERCENT) => Ok(Speed::of_steps(FULL_SPEED).scaled(percent)),
            _ => Err(E::invalid_value(de::Unexpected::Signed(percent), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Speed, E> {
        match u32::from_str_radix(text.trim(), 16) {
            Ok(bits @ 1..) if text.trim().len() == 8 => Ok(Speed(bits)),
            _ => Err(E::invalid_value(de::Unexpected::Str(text), &self)),
        }
    }
}
