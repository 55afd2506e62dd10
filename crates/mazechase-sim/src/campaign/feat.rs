//! The kinds of feat. Each sets a least or a most for one count of a [`Tally`].

use std::fmt;

use serde::Deserialize;

use super::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// This many ghosts on one energizer.
    Chain(u32),
    /// This many ghosts in all.
    Ghosts(u32),
    /// This many different tunnels.
    Tunnels(u32),
    /// At most this long, without the pauses for READY, deaths and eaten ghosts.
    Seconds(u32),
    BothFruits,
    EnergizerLast,
    NoDeath,
    NoTunnel,
    NoTurningBack,
    NoStopping,
}

enum Bound {
    AtLeast(u32),
    AtMost(u32),
}

impl Feat {
    fn measure(self, tally: &Tally) -> (u32, Bound) {
        use Bound::{AtLeast, AtMost};
        match self {
            Self::Chain(ghosts) => (tally.longest_chain, AtLeast(ghosts)),
            Self::Ghosts(ghosts) => (tally.ghosts, AtLeast(ghosts)),
            Self::Tunnels(tunnels) => (tally.tunnels(), AtLeast(tunnels)),
            Self::Seconds(seconds) => (tally.seconds(), AtMost(seconds)),
            Self::BothFruits => (tally.fruits, AtLeast(2)),
            Self::EnergizerLast => (tally.ended_on_energizer.into(), AtLeast(1)),
            Self::NoDeath => (tally.deaths, AtMost(0)),
            Self::NoTunnel => (tally.tunnels(), AtMost(0)),
            Self::NoTurningBack => (tally.reversals, AtMost(0)),
            Self::NoStopping => (tally.stops, AtMost(0)),
        }
    }

    /// How many there have been of what it counts.
    pub fn count(self, tally: &Tally) -> u32 {
        self.measure(tally).0
    }

    pub fn is_met(self, tally: &Tally) -> bool {
        match self.measure(tally) {
            (count, Bound::AtLeast(least)) => count >= least,
            (count, Bound::AtMost(most)) => count <= most,
        }
    }

    /// Whether its limit has been passed, so that no further play on this maze can meet it.
    pub fn is_missed(self, tally: &Tally) -> bool {
        matches!(self.measure(tally), (count, Bound::AtMost(most)) if count > most)
    }

    /// How it stands in a word or three, such as `2 of 4`, if there is anything to say.
    pub fn progress(self, tally: &Tally) -> Option<String> {
        match self.measure(tally) {
            _ if self.is_missed(tally) => Some("missed".to_owned()),
            (count, Bound::AtLeast(least @ 2..)) => {
                Some(format!("{} of {least}", count.min(least)))
            }
            (count, Bound::AtMost(most @ 1..)) => Some(format!("{} left", most - count)),
            _ => None,
        }
    }
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chain(ghosts) => write!(f, "Eat {ghosts} ghosts on one energizer"),
            Self::Ghosts(ghosts) => write!(f, "Eat {ghosts} ghosts"),
            Self::Tunnels(tunnels) => write!(f, "Take {tunnels} different tunnels"),
            Self::Seconds(seconds) => write!(f, "Finish within {seconds} seconds"),
            Self::BothFruits => f.write_str("Eat both fruits"),
            Self::EnergizerLast => f.write_str("Save an energizer for last"),
            Self::NoDeath => f.write_str("Never get caught"),
            Self::NoTunnel => f.write_str("Never take a tunnel"),
            Self::NoTurningBack => f.write_str("Never turn back"),
            Self::NoStopping => f.write_str("Never stand still"),
        }
    }
}
