//! The campaign is fair, and gets harder. Each maze is played at its own level, with three lives.

use std::sync::Arc;

use mazechase_core::{Difficulty, Rules};
use mazechase_maze::{Document, builtin};
use mazechase_sim::{Batch, Limits, Outcome, Recipe, Summary};

use crate::bot;

/// Three seconds, rounded up.
const GRACE_TICKS: u64 = 182;

/// Ghosts that leave the house as early as they may and take every turn by chance. In a few games
/// they find the short cuts that the real ones take once in a million.
const WORST_CASE: &str = r#"
base = "casual"
most_house_ticks = { 1 = 90, 3 = 60 }
easy.chance = 100
normal.chance = 100
hard.chance = 100
"#;

fn play(maze: &Document, recipe: &Recipe, name: &str, games: u64, limits: Limits) -> Summary {
    Batch { limits, ..Batch::new(recipe.start(maze).unwrap(), bot(name), games) }.summary()
}

/// Checks the share of games in which this bot clears each level.
fn check_curve(name: &str, difficulty: Difficulty) {
    let clear_rate = |(level, maze)| {
        let recipe = Recipe { level, difficulty, lives: 3, ..Recipe::default() };
        let limits = Limits { levels: Some(1), ..Limits::default() };
        play(&maze, &recipe, name, 200, limits).rate(Outcome::Cleared).value
    };
    let rates: Vec<_> = (1..).zip(builtin::campaign()).map(clear_rate).collect();
    let (finale, earlier) = rates.split_last().unwrap();
    assert!(*finale >= 0.4, "the finale is too hard: {rates:?}");
    assert!(earlier.iter().all(|rate| rate > finale), "the finale is not the hardest: {rates:?}");

    // Neighbouring levels are too close for 200 games to tell apart, so compare runs of three.
    let mean = |rates: &[f64]| rates.iter().sum::<f64>() / rates.len() as f64;
    let means: Vec<_> = rates.chunks(3).map(mean).collect();
    assert!(means.is_sorted_by(|a, b| a >= b), "the campaign gets easier: {rates:?}");
}

#[test]
fn on_easy_a_novice_can_clear_every_level_and_they_get_harder() {
    check_curve("novice", Difficulty::Easy);
}

#[test]
fn on_normal_a_careful_player_can_clear_every_level_and_they_get_harder() {
    check_curve("careful", Difficulty::Normal);
}

#[test]
fn no_maze_kills_an_idle_player_within_three_seconds() {
    let rulesets = [Recipe::default().rules, Arc::new(Rules::from_toml(WORST_CASE).unwrap())];
    let limits = Limits { levels: None, ticks: GRACE_TICKS };
    for (own_level, maze) in (1..).zip(builtin::campaign()) {
        for level in [1, own_level] {
            for difficulty in Difficulty::ALL {
                for rules in rulesets.clone() {
                    let recipe = Recipe { rules, level, difficulty, lives: 1, ..Recipe::default() };
                    let deaths = play(&maze, &recipe, "idle", 300, limits).count(Outcome::Died);
                    assert_eq!(deaths, 0, "{} at level {level} on {difficulty}", maze.title());
                }
            }
        }
    }
}
