//! A game of the campaign: starting it, its goals as they stand, and the medals that it wins.

use mazechase_audio::{Effect, Sound};
use mazechase_maze::{builtin, counted};
use mazechase_sim::campaign::{self, Level, Medal, Medals};
use mazechase_sim::{Course, Recipe};

use super::attempt::Attempt;
use super::{GameDriver, PlayOptions, full_recipe_of};
use crate::notices::Notices;
use crate::saved::{MazeChoice, Progress, Saved, UserData};

/// How far into a level's play its goals are still shown.
const REMINDER_SECONDS: u32 = 2;

/// One of a level's three medals, as a front end shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub medal: Medal,
    pub text: String,
    pub won: bool,
    pub new: bool,
    /// How the game in progress stands toward it, such as `2 of 4`.
    pub standing: Option<String>,
}

impl Goal {
    pub const ABOUT_DIFFICULTY: &str = "Medals count at every difficulty.";
    pub const ABOUT_RULES: &str = "Pars and feats need the casual rules and the maze's own ghosts.";

    /// A medal is new if it is in `progress` and was not in `before`.
    pub fn of_level(level: &Level, progress: &Progress, before: &Progress) -> Vec<Self> {
        let (won, old) = (progress.medals(level), before.medals(level));
        let goal = |medal| Self {
            medal,
            text: level.goal(medal),
            won: won.contains(&medal),
            new: won.contains(&medal) && !old.contains(&medal),
            standing: None,
        };
        Medal::ALL.map(goal).into()
    }

    /// What to say over a level's goals once it is cleared.
    pub fn heading(goals: &[Self]) -> String {
        match goals.iter().filter(|goal| goal.new).count() {
            0 => "Maze cleared".to_owned(),
            1 => "New medal!".to_owned(),
            new => format!("{new} new medals!"),
        }
    }
}

/// What clearing a level has earned.
pub struct Award {
    level: &'static Level,
    medals: Medals,
    points: i64,
}

impl Award {
    /// Saves it at once, with a fanfare if a medal is new.
    pub(super) fn save(
        self,
        progress: &mut Saved<Progress>,
        sound: &mut Sound,
        notices: &mut Notices,
    ) {
        let before = progress.medals_won();
        progress.award(self.level, &self.medals, self.points);
        progress.save(notices);
        if progress.medals_won() > before {
            sound.play(Effect::Medal);
        }
    }
}

impl GameDriver {
    /// The campaign from this level on. The error is for the user.
    pub fn campaign(level: &Level, data: &UserData) -> Result<Self, String> {
        let recipe = full_recipe_of(&data.settings.campaign, &data.storage)
            .map_err(|error| error.to_string())?;
        let recipe = Recipe { level: level.number, ..recipe };
        let scored_as = Some(MazeChoice::Campaign.name().to_owned());
        let options = PlayOptions { scored_as, campaign: true, ..PlayOptions::default() };
        Self::new(Course::list(builtin::campaign()), recipe, options).map_err(|it| it.to_string())
    }

    /// The level being played, if it has medals to win.
    fn campaign_level(&self) -> Option<&'static Level> {
        campaign::level(self.game().level()).filter(|_| self.options.campaign)
    }

    /// The goals that this game can meet on the present maze. Outside the campaign there are none.
    pub fn goals(&self, progress: &Progress) -> Vec<Goal> {
        let Some(level) = self.campaign_level() else { return Vec::new() };
        let Attempt { tally, progress_before, .. } = &self.attempt;
        let mut goals = Goal::of_level(level, progress, progress_before);
        goals.retain(|goal| self.offers(goal.medal));
        for goal in &mut goals {
            goal.standing = match goal.medal {
                Medal::Clear => None,
                Medal::Par => Some(tally.points().to_string()),
                Medal::Feat => level.feat.progress(tally),
            };
        }
        goals
    }

    /// As a level begins, its name, par and feat, unless those medals are won.
    pub fn goal_reminder(&self, progress: &Progress) -> Option<String> {
        if self.attempt.tally.seconds() > REMINDER_SECONDS {
            return None;
        }
        let goals = self.goals(progress).into_iter();
        let open = goals.filter(|goal| !goal.won && goal.medal != Medal::Clear);
        let goals =
            open.map(|goal| goal.text).reduce(|first, second| format!("{first} · {second}"))?;
        Some(format!("{}\n{goals}", self.caption()))
    }

    /// For the results: the medals that this game has won for the first time.
    pub(super) fn medals_note(&self, progress: &Progress) -> Option<String> {
        let all = progress.medals_won();
        let new = all.saturating_sub(self.attempt.progress_before.medals_won());
        (self.options.campaign && new > 0)
            .then(|| format!("{}, {all} in all", counted(new, "new medal")))
    }

    /// What the level that has just been cleared has earned.
    pub(super) fn award(&self) -> Option<Award> {
        let (level, tally) = (self.campaign_level()?, &self.attempt.tally);
        let mut medals = level.medals(tally);
        medals.retain(|&medal| self.offers(medal));
        // Points made under other rules cannot be set beside the par.
        let points = if self.offers(Medal::Par) { tally.points() } else { 0 };
        Some(Award { level, medals, points })
    }

    fn offers(&self, medal: Medal) -> bool {
        medal.is_offered(self.session().recipe())
    }
}
