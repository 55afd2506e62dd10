//! The rows for a game's difficulty, rules and ghosts, which several menus share.

use mazechase_core::Difficulty;
use mazechase_play::saved::{GameChoices, RULESETS};

use crate::menu::{Row, cycle};

#[derive(Clone, Copy, PartialEq)]
pub enum GameOption {
    Difficulty,
    Rules,
    TurnBack,
    Ghosts,
}

impl GameOption {
    /// Those that apply under the rules that are chosen.
    pub fn all(choices: &GameChoices) -> impl Iterator<Item = Self> {
        let all = [Self::Difficulty, Self::Rules, Self::TurnBack, Self::Ghosts].into_iter();
        all.filter(|&option| match option {
            Self::Rules => !choices.has_own_rules(),
            Self::TurnBack => choices.ruleset() == "casual",
            _ => true,
        })
    }

    pub fn row<T>(self, id: T, choices: &GameChoices) -> Row<T> {
        match self {
            Self::Difficulty => Row::new(id, "Difficulty").choice(choices.difficulty),
            Self::Rules => {
                let about = RULESETS.iter().find(|(name, _)| *name == choices.rules);
                Row::new(id, "Rules").choice(&choices.rules).note(about.map_or("", |it| it.1))
            }
            Self::TurnBack => Row::new(id, "Ghosts turn back")
                .switch(choices.turn_back)
                .note("Ghosts that meet turn back."),
            Self::Ghosts if choices.pick_ghosts => {
                Row::new(id, "Ghosts").choice("my own pick").note(choices.ghosts.join(", "))
            }
            Self::Ghosts => Row::new(id, "Ghosts").choice("the maze's own"),
        }
    }

    pub fn change(self, choices: &mut GameChoices, step: isize) {
        match self {
            Self::Difficulty => cycle(&mut choices.difficulty, &Difficulty::ALL, step),
            Self::Rules => cycle(&mut choices.rules, &RULESETS.map(|it| it.0.to_owned()), step),
            Self::TurnBack => choices.turn_back ^= true,
            Self::Ghosts => choices.pick_ghosts ^= true,
        }
    }
}
