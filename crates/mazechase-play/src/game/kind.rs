//! The kinds of game on the title screen, and what every front end says about them.

use mazechase_core::{Difficulty, Mode};

use super::new_game::typed;
use crate::saved::{ScoreList, ScoreTable, UserData, rush_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Rush,
    Daily,
    Campaign,
    Arcade,
    Friends,
}

impl GameKind {
    pub const ALL: [Self; 5] =
        [Self::Rush, Self::Daily, Self::Campaign, Self::Arcade, Self::Friends];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rush => "Rush",
            Self::Daily => "Daily",
            Self::Campaign => "Campaign",
            Self::Arcade => "Arcade",
            Self::Friends => "Friends",
        }
    }

    /// What the game is, in a line.
    pub fn tagline(self) -> &'static str {
        match self {
            Self::Rush => "Wake the ghosts. Lead them on. Eat them all.",
            Self::Daily => "One Rush for everyone",
            Self::Campaign => "A new idea in every maze",
            Self::Arcade => "Every dot, level after level",
            Self::Friends => "One runs, the other haunts",
        }
    }

    /// How the player stands in it, or else what it offers.
    pub fn status(self, data: &UserData) -> String {
        match self {
            Self::Rush => rush_status(data),
            Self::Daily => daily_status(data),
            Self::Campaign => data.progress.medals_summary(),
            Self::Arcade => "Classic · Endless · Practice".to_owned(),
            Self::Friends => "Two players".to_owned(),
        }
    }
}

fn rush_status(data: &UserData) -> String {
    let (rush, difficulty) = (&data.settings.rush, data.settings.game.difficulty);
    let rules = Mode::Rush.ruleset().to_owned();
    let table = ScoreTable { mazes: rush_key(rush.minutes), rules, difficulty };
    let best = data.scores.best(&table, ScoreList::Standard);
    let facts = [
        Some(format!("{} minutes", rush.minutes)),
        (difficulty != Difficulty::Normal).then(|| difficulty.to_string()),
        typed(&rush.seed).map(|seed| format!("seed {seed}")),
        (best > 0).then(|| format!("best {best}")),
    ];
    join(facts)
}

fn daily_status(data: &UserData) -> String {
    let today = data.daily.today();
    join([
        Some(today.day.short_name()),
        Some(today.best.map_or("not played".to_owned(), |best| format!("best {best}"))),
        (today.streak > 0).then(|| format!("streak {}", today.streak)),
    ])
}

fn join<const N: usize>(facts: [Option<String>; N]) -> String {
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}
