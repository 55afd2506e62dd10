//! The kinds of game on the title screen, and what every front end says about them.

use mazechase_core::{Difficulty, Mode};
use mazechase_sim::typed_seed;

use crate::saved::{ScoreList, UserData};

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
            Self::Friends => "Team up, or fight it out",
        }
    }

    /// How the player stands in it, or else what it offers.
    pub fn status(self, data: &UserData) -> String {
        match self {
            Self::Rush => rush_status(data),
            Self::Daily => daily_status(data),
            Self::Campaign => data.progress.medals_summary(),
            Self::Arcade => "Classic · Sequel · Endless".to_owned(),
            Self::Friends => "On a sofa or online".to_owned(),
        }
    }
}

/// What menus call a mode.
pub fn mode_title(mode: Mode) -> &'static str {
    match mode {
        Mode::Solo => "Solo",
        Mode::Rush => "Rush",
        Mode::Coop => "Co-op",
        Mode::Battle => "Battle",
        Mode::Capture => "Capture",
        Mode::Versus => "Versus",
    }
}

/// A mode's rules for friends who are about to play it.
pub fn mode_about(mode: Mode) -> &'static str {
    match mode {
        Mode::Solo => mode.about(),
        Mode::Rush => {
            "Rush together against the clock, for one score. Touch a fallen friend to save them."
        }
        Mode::Coop => {
            "Clear the maze together. Touch a fallen friend, or eat an energizer, to save them."
        }
        Mode::Battle => {
            "An energizer makes you big enough to eat your rivals. The last one alive takes the round."
        }
        Mode::Capture => {
            "A ghost at home, a thief across the line. Steal their dots and carry them home."
        }
        Mode::Versus => {
            "One runs, and the others steer the ghosts. Everyone takes a turn at running."
        }
    }
}

fn rush_status(data: &UserData) -> String {
    let rush = &data.settings.rush;
    let best = data.scores.best(&rush.table(), ScoreList::Standard);
    let facts = [
        Some(format!("{} minutes", rush.minutes)),
        (rush.difficulty != Difficulty::Normal).then(|| rush.difficulty.to_string()),
        typed_seed(&rush.seed).map(|seed| format!("seed {seed}")),
        (best > 0).then(|| format!("best {best}")),
    ];
    join(facts)
}

fn daily_status(data: &UserData) -> String {
    let today = data.daily.today();
    if today.streak == 0 && today.best_streak > 1 {
        return format!("{} · best streak {}", today.day.short_name(), today.best_streak);
    }
    join([
        Some(today.day.short_name()),
        Some(today.best.map_or("not played".to_owned(), |best| format!("best {best}"))),
        (today.streak > 0).then(|| format!("streak {}", today.streak)),
    ])
}

fn join<const N: usize>(facts: [Option<String>; N]) -> String {
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}
