//! What a person steers with: a set of keys, a pad, or a side of a touch screen.

use serde::{Deserialize, Serialize};

use super::Bindings;

/// One person's share of the keyboard: four directions and a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeySet {
    #[default]
    One,
    Two,
    Three,
}

impl KeySet {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];
    /// The sets that have pad buttons too. Pads take these in turn.
    pub const WITH_PADS: [Self; 2] = [Self::One, Self::Two];

    pub fn name(self) -> &'static str {
        ["Player 1", "Player 2", "Player 3"][self as usize]
    }

    /// The set whose buttons a pad has, if the first pad has this set's.
    pub fn for_pad(self, pad: usize) -> Self {
        Self::WITH_PADS[(self as usize + pad) % Self::WITH_PADS.len()]
    }
}

/// The half of a touch screen on which a finger landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

/// What the people in front of a screen have, which decides how instructions are worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hardware {
    /// Keys, and maybe pads.
    Desktop,
    /// A touch screen, and maybe pads.
    Touch,
    /// Keys alone.
    Terminal,
}

impl Hardware {
    /// What a newcomer can press, if anything, such as `WASD, IJKL or a pad's button`.
    pub(crate) fn ways_in(self, free_keys: impl Iterator<Item = String>) -> Option<String> {
        let pad = (self != Self::Terminal).then(|| "a pad's button".to_owned());
        let ways = Vec::from_iter(free_keys.filter(|_| self != Self::Touch).chain(pad));
        Some(match ways.split_last()? {
            (last, []) => last.clone(),
            (last, rest) => format!("{} or {last}", rest.join(", ")),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keys(KeySet),
    /// By its [`PadEvent::pad`](crate::platform::PadEvent::pad).
    Pad(usize),
    Touch(Side),
}

impl Device {
    /// Such as `WASD` or `Pad 2`.
    pub fn name(self, keys: &Bindings) -> String {
        match self {
            Self::Keys(set) => keys.steering_keys(set),
            Self::Pad(pad) => format!("Pad {}", pad + 1),
            Self::Touch(Side::Left) => "Left side".to_owned(),
            Self::Touch(Side::Right) => "Right side".to_owned(),
        }
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    pub fn is_touch(self) -> bool {
        matches!(self, Self::Touch(_))
    }

    /// Its key in the settings file, such as `keys_2`.
    pub(crate) fn stored_name(self) -> String {
        match self {
            Self::Keys(set) => format!("keys_{}", set as usize + 1),
            Self::Pad(pad) => format!("pad_{}", pad + 1),
            Self::Touch(side) => format!("touch_{}", side as usize + 1),
        }
    }
}
