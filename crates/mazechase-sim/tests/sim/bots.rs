//! The bots that think, and the difficulties and brains as they measure them.

use mazechase_core::{Difficulty, Game, Input, Registry, Scratch, Tile};
use mazechase_maze::{builtin, generate};
use mazechase_sim::{Bot, GameResult, Limits, Outcome, Recipe, Search};

use crate::{bot, maze, recipe};

const ONE_LEVEL: Limits = Limits { levels: Some(1), ticks: 100_000 };

fn results(name: &str, recipe: &Recipe, games: u64, limits: Limits) -> Vec<GameResult> {
    let (mut game, mut scratch) = (recipe.start(&builtin::classic()).unwrap(), Scratch::default());
    let play = |seed| {
        game.restart(seed);
        bot(name).spawn(seed).play(&mut game, &mut scratch, limits)
    };
    (0..games).map(play).collect()
}

fn mean_score(recipe: &Recipe, games: u64, limits: Limits) -> i64 {
    results("careful", recipe, games, limits).iter().map(|it| it.score).sum::<i64>()
        / games.cast_signed()
}

#[test]
fn each_difficulty_takes_at_least_a_fifth_off_the_score() {
    let score =
        |difficulty| mean_score(&Recipe { difficulty, ..recipe("casual") }, 30, Limits::default());
    let [easy, normal, hard] = Difficulty::ALL.map(score);
    assert!(5 * normal <= 4 * easy && 5 * hard <= 4 * normal, "{easy} {normal} {hard}");
}

#[test]
fn a_first_timer_clears_level_1_on_easy() {
    let easy = Recipe { difficulty: Difficulty::Easy, ..recipe("casual") };
    let results = results("novice", &easy, 100, ONE_LEVEL);
    assert!(results.iter().filter(|result| result.outcome == Outcome::Cleared).count() >= 95);
}

#[test]
fn later_levels_are_harder_at_each_difficulty() {
    for difficulty in Difficulty::ALL {
        let lives_lost = [1, 5, 13].map(|level| {
            let recipe = Recipe { difficulty, level, lives: 100, ..recipe("casual") };
            let mut game = recipe.start(&builtin::classic()).unwrap();
            let play = |seed| {
                game.restart(seed);
                bot("novice").spawn(seed).play(&mut game, &mut Scratch::default(), ONE_LEVEL);
                100_u32.saturating_sub(game.lives())
            };
            (0..150).map(play).sum::<u32>()
        });
        assert!(lives_lost.is_sorted_by(|a, b| a < b), "{difficulty}: {lives_lost:?}");
    }
}

#[test]
fn the_pack_is_deadlier_than_any_brain_but_the_bloodhound() {
    // Stopping a long game early can only flatter the ghosts that it was played against.
    let score = |name: &str, ticks| {
        let recipe = Recipe { ghosts: Some(vec![name.to_owned(); 4]), ..recipe("casual") };
        mean_score(&recipe, 30, Limits { levels: None, ticks })
    };
    let pack = score("pack", Limits::DEFAULT_TICKS);
    for entry in Registry::default().entries().iter().filter(|entry| !entry.is_personality) {
        let name = entry.mind.name.as_str();
        assert!(["pack", "bloodhound"].contains(&name) || score(name, 30_000) > pack, "{name}");
    }
}

#[test]
fn with_no_ghosts_every_dot_is_found_however_far_off() {
    let far = format!("{0}\n#.{1}P{1}.#\n{0}", "#".repeat(305), " ".repeat(150));
    for document in [maze(&far), generate(41, 21, 3).unwrap()] {
        for rules in ["arcade", "casual", "grid"] {
            for mut bot in [bot("careful").spawn(0), Box::new(Search::with_budget(0, 60))] {
                let recipe = Recipe { ghosts: Some(Vec::new()), ..recipe(rules) };
                let result = bot.play(
                    &mut recipe.start(&document).unwrap(),
                    &mut Scratch::default(),
                    ONE_LEVEL,
                );
                assert_eq!(result.outcome, Outcome::Cleared, "{rules}");
            }
        }
    }
}

#[test]
fn search_leaves_off_herding_ghosts_to_finish_a_large_maze() {
    let mut game = recipe("grid").start(&generate(61, 41, 2).unwrap()).unwrap();
    let limits = Limits { ticks: 4 * u64::from(game.dots_left()), ..ONE_LEVEL };
    let result = Search::with_budget(0, 200).play(&mut game, &mut Scratch::default(), limits);
    assert_eq!(result.outcome, Outcome::Cleared, "{} dots are left", game.dots_left());
}

#[test]
fn careful_runs_from_a_ghost_and_after_a_blue_one() {
    let play = |text: &str| {
        let (mut game, mut bot) =
            (recipe("casual").start(&maze(text)).unwrap(), bot("careful").spawn(0));
        bot.play(&mut game, &mut Scratch::default(), Limits { levels: None, ticks: 90 });
        game
    };
    let ring = |top: &str| {
        format!("{0}\n{top}\n# ################ #\n#        .         #\n{0}", "#".repeat(20))
    };
    let fled = play(&ring("#         P...G    #"));
    assert!(fled.lives() == 3 && fled.dots_eaten() < 3);
    assert!(play(&ring("#         Po  G    #")).score() >= 250);
}

#[test]
fn search_clears_a_level_on_one_life_with_most_of_its_ghosts_under_any_rules() {
    for rules in ["arcade", "casual", "grid"] {
        let mut game =
            Recipe { lives: 1, seed: 7, ..recipe(rules) }.start(&builtin::classic()).unwrap();
        let result =
            Search::with_budget(1, 600).play(&mut game, &mut Scratch::default(), ONE_LEVEL);
        assert!(result.outcome == Outcome::Cleared && result.score > 8_000, "{rules}: {result}");
    }
}

#[test]
fn bots_repeat_themselves_and_cope_with_a_game_that_jumps() {
    let small = recipe("casual").start(&generate(21, 15, 1).unwrap()).unwrap();
    let play = |mut bot: Box<dyn Bot>| {
        let (mut game, scratch) =
            (recipe("casual").start(&builtin::classic()).unwrap(), &mut Scratch::default());
        let start = game.clone();
        let jumps: [&dyn Fn(&mut Game); 3] = [
            &|game| game.clone_from(&start),
            &|game| assert!(game.place_player(0, Tile::new(1, 29))),
            &|game| game.clone_from(&small),
        ];
        jumps.map(|jump| {
            (0..100).for_each(|_| _ = game.tick(Input::player(bot.steer(&game)), scratch));
            jump(&mut game);
            let before = game.dots_eaten();
            (0..100).for_each(|_| _ = game.tick(Input::player(bot.steer(&game)), scratch));
            assert!(game.dots_eaten() > before && game.lives() == 3);
            game.fingerprint()
        })
    };
    for name in ["careful", "search"] {
        assert_eq!(play(bot(name).spawn(5)), play(bot(name).spawn(5)), "{name}");
    }
}
