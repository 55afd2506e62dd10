use std::collections::BTreeMap;

use mazechase_core::{Dir, Input, Scratch};
use mazechase_maze::builtin;
use mazechase_sim::{Batch, BotSeats, GameResult, Limits, Outcome, Recipe};

use crate::{bot, maze, recipe};

fn results(batch: &Batch) -> Vec<GameResult> {
    let mut results = Vec::new();
    let Ok(()) = batch.run(|result| {
        results.push(result);
        Ok::<_, std::convert::Infallible>(())
    });
    results
}

#[test]
fn any_thread_count_gives_the_games_that_each_seed_gives_alone() {
    for rules in ["arcade", "casual", "grid"] {
        let start = |seed| Recipe { seed, ..recipe(rules) }.start(&builtin::classic()).unwrap();
        let seeds = (0..40).map(|index| (u64::MAX - 9).wrapping_add(index));
        let alone: Vec<_> =
            seeds.flat_map(|seed| results(&Batch::new(start(seed), bot("random"), 1))).collect();
        for threads in [1, 2, 7, 64] {
            let batch = Batch::new(start(u64::MAX - 9), bot("random"), 40);
            assert_eq!(results(&Batch { threads: threads.try_into().unwrap(), ..batch }), alone);
        }
    }
}

#[test]
fn skipping_pauses_changes_no_result() {
    for (rules, name) in [("arcade", "random"), ("casual", "idle"), ("sequel", "random")] {
        for seed in 0..60 {
            let game = Recipe { seed, ..recipe(rules) }.start(&builtin::classic()).unwrap();
            let limits = Limits { levels: None, ticks: 100 + 71 * seed };
            let mut seats = BotSeats::spawn(&[bot(name)], &game);
            let tick_by_tick = seats.play(&mut game.clone(), &mut Scratch::default(), limits);
            assert_eq!(
                results(&Batch { limits, ..Batch::new(game, bot(name), 1) }),
                [tick_by_tick]
            );
        }
    }
}

#[test]
fn an_error_stops_a_batch_that_would_never_end() {
    let game = recipe("grid").start(&builtin::classic()).unwrap();
    let batch =
        Batch { threads: 3.try_into().unwrap(), ..Batch::new(game, bot("random"), u64::MAX) };
    assert_eq!(
        batch.run(|result| if result.seed < 100 { Ok(()) } else { Err(result.seed) }),
        Err(100)
    );
}

#[test]
fn a_game_ends_in_the_very_tick_of_its_limit() {
    let game = recipe("grid").start(&maze("######\n#...P#\n######")).unwrap();
    let play = |levels, ticks| {
        let limits = Limits { levels, ticks };
        let result = bot("idle").spawn(0).play(&mut game.clone(), &mut Scratch::default(), limits);
        (result.outcome, result.ticks, result.levels_cleared)
    };
    assert_eq!(play(Some(1), 100), (Outcome::Cleared, 3, 1));
    assert_eq!(play(Some(2), 6), (Outcome::Cleared, 6, 2));
    assert_eq!(play(Some(2), 3), (Outcome::Timeout, 3, 1));
    assert_eq!(play(None, 10), (Outcome::Timeout, 10, 3));
    assert_eq!(play(None, 0), (Outcome::Timeout, 0, 0));
}

#[test]
fn random_takes_each_exit_but_the_way_back_with_equal_chance() {
    let crossroads = maze("#####\n##.##\n#.P.#\n##.##\n#####");
    let game = recipe("grid").start(&crossroads).unwrap();
    let mut counts = BTreeMap::new();
    for seed in 0..3000 {
        *counts.entry(bot("random").spawn(seed).steer(&game).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(counts.keys().copied().collect::<Vec<_>>(), [Dir::Up, Dir::Left, Dir::Down]);
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn random_turns_back_only_in_a_dead_end() {
    let corridor = maze("#######\n#  P  #\n#####.#\n#######");
    for rules in ["arcade", "grid"] {
        let (mut game, mut bot) = (recipe(rules).start(&corridor).unwrap(), bot("random").spawn(0));
        let mut columns = vec![3];
        while game.levels_cleared() == 0 {
            game.tick(Input::player(bot.steer(&game)), &mut Scratch::default());
            columns.push(game.maze().tile(game.player_tile()).col);
        }
        columns.dedup();
        assert_eq!(columns, [3, 2, 1, 2, 3, 4, 5]);
    }
}
