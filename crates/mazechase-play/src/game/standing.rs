//! What a game counts toward: its high scores, its best run and the Daily.

use std::collections::BTreeSet;

use mazechase_core::{Mode, Rules};
use mazechase_sim::{Recipe, Session};

use super::{PlayOptions, Purpose};
use crate::day::Day;
use crate::live::maze_seed;
use crate::saved::{DAILY_KEY, ScoreMark, ScoreTable, Track, rules_key};

const DAILY_MINUTES: u32 = 2;

pub(super) struct Standing {
    /// Where the score is entered, if anywhere.
    pub table: Option<ScoreTable>,
    pub marks: BTreeSet<ScoreMark>,
    /// Where it may be the best run, if anywhere.
    pub track: Option<Track>,
    /// The day whose Daily it is. It keeps that day if it runs past midnight.
    pub daily: Option<Day>,
}

impl Standing {
    pub fn new(session: &Session, options: &PlayOptions, today: Day) -> Self {
        let recipe = session.recipe();
        let (marks, difficulty) = (initial_marks(recipe, options), recipe.difficulty);
        let rules = rules_key(&recipe.rules);
        let track = options.scored_as.clone().filter(|_| marks.is_empty()).map(|mazes| Track {
            mazes,
            rules: rules.clone(),
            difficulty,
            level: recipe.level,
            seed: maze_seed(session).map(|seed| seed.to_string()),
        });
        // However it was started, as by a friend's link, today's game is today's Daily.
        let daily = (track.is_some() && is_daily(recipe, today)).then_some(today);
        let mazes = daily.map(|_| DAILY_KEY.to_owned()).or_else(|| options.scored_as.clone());
        let table = mazes.map(|mazes| ScoreTable { mazes, rules, difficulty });
        Self { table, marks, track, daily }
    }
}

pub(crate) fn daily_recipe(day: Day) -> Recipe {
    Recipe { seed: day.seed(), ..Recipe::rush(DAILY_MINUTES) }
}

fn is_daily(recipe: &Recipe, day: Day) -> bool {
    let key = |it: &Recipe| (it.mode, it.seed, it.difficulty, it.rules.clone());
    key(recipe) == key(&daily_recipe(day))
}

fn initial_marks(recipe: &Recipe, options: &PlayOptions) -> BTreeSet<ScoreMark> {
    let is_rush = recipe.mode == Mode::Rush;
    let usual =
        if is_rush { Recipe::rush(recipe.rules.rush.minutes.get()) } else { Recipe::default() };
    let is_changed = |built_in| built_in != recipe.rules && usual.rules != recipe.rules;
    let custom = recipe.ghosts.is_some()
        || recipe.lives != usual.lives
        || (recipe.level != usual.level && !options.campaign)
        || Rules::named(&recipe.rules.name).is_ok_and(is_changed);
    let practice = options.purpose == Purpose::Practice;
    custom
        .then_some(ScoreMark::Custom)
        .into_iter()
        .chain(practice.then_some(ScoreMark::Rewind))
        .collect()
}
