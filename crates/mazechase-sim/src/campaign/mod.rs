//! The campaign's levels, and the three medals that each one offers.
//!
//! A [`Tally`] follows a game. When a maze is cleared, [`Level::medals`] judges it.

mod feat;
mod tally;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use mazechase_core::parse_toml;
use serde::{Deserialize, Serialize};

pub use self::feat::Feat;
pub use self::tally::Tally;
use crate::Recipe;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Clear,
    Par,
    Feat,
}

pub type Medals = BTreeSet<Medal>;

impl Medal {
    pub const ALL: [Self; 3] = [Self::Clear, Self::Par, Self::Feat];

    /// Whether a game with this recipe can win it. Pars and feats are set for the default rules and
    /// the maze's own ghosts, and hold at every difficulty.
    pub fn is_offered(self, recipe: &Recipe) -> bool {
        let usual = Recipe::default();
        self == Self::Clear
            || (&recipe.rules, &recipe.ghosts, recipe.mode) == (&usual.rules, &None, usual.mode)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// Counted from 1.
    #[serde(skip)]
    pub number: u32,
    /// The name of a built-in maze.
    pub maze: String,
    /// What sets the maze apart, in a sentence.
    pub idea: String,
    /// The points to make on this maze alone.
    pub par: i64,
    pub feat: Feat,
}

impl Level {
    /// What a medal asks for, in one line.
    pub fn goal(&self, medal: Medal) -> String {
        match medal {
            Medal::Clear => "Clear the maze".to_owned(),
            Medal::Par => format!("Score {} on this maze", self.par),
            Medal::Feat => self.feat.to_string(),
        }
    }

    /// The medals that the play so far has earned. None is won until the maze is cleared.
    pub fn medals(&self, tally: &Tally) -> Medals {
        let is_met = |medal: &Medal| match medal {
            Medal::Clear => true,
            Medal::Par => tally.points() >= self.par,
            Medal::Feat => self.feat.is_met(tally),
        };
        Medal::ALL.into_iter().filter(|medal| tally.is_cleared() && is_met(medal)).collect()
    }
}

/// In the order of play.
pub fn levels() -> &'static [Level] {
    #[derive(Deserialize)]
    struct File {
        level: Vec<Level>,
    }
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let file: File = parse_toml(include_str!("../../assets/campaign.toml"))
            .expect("the campaign's file is valid");
        (1..).zip(file.level).map(|(number, level)| Level { number, ..level }).collect()
    });
    &LEVELS
}

/// The level with this number. The laps after the first have no medals, and so no levels.
pub fn level(number: u32) -> Option<&'static Level> {
    levels().iter().find(|level| level.number == number)
}
