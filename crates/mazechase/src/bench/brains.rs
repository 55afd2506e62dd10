//! A tick under each brain, a forecast, and the bots that think.

use anyhow::Result;
use mazechase_core::{
    Game, Input, MAX_GHOSTS, MAX_SIDE, Registry, Rules, Scratch, TILE, TileId, Within,
};
use mazechase_maze::{Document, builtin, generate};
use mazechase_sim::{Bot, Bots, Limits, Random, Recipe};

use super::harness::Bench;

/// The pixels after which a game starts again: too few for far ghosts to close in.
const STINT: i32 = 150;

pub fn cases(bench: &mut Bench) -> Result<()> {
    let registry = Registry::default();
    let brains = registry.entries().iter().filter(|entry| !entry.is_personality);
    let names: Vec<_> = brains.map(|entry| entry.mind.name.as_str()).collect();
    let wanted = |name: &&str| bench.wants(&format!("brain/{name}"));
    let names: Vec<_> = names.into_iter().filter(wanted).collect();
    if names.is_empty()
        && !["brain/forecast", "bot/careful", "bot/search"].iter().any(|it| bench.wants(it))
    {
        return Ok(());
    }
    let (classic, largest) = (builtin::classic(), generate(MAX_SIDE, MAX_SIDE, 0)?);
    let sizes = [(&classic, 4), (&largest, MAX_GHOSTS)];
    let tenth = generate(162, 162, 0)?;
    let tenths = [(&largest, MAX_GHOSTS / 10), (&tenth, MAX_GHOSTS)];

    for brain in names {
        // Under the grid's rules the player changes tile in every tick, so searches are most frequent.
        let searches = ["hunter", "pack"].contains(&brain);
        for rules in ["casual"].into_iter().chain(searches.then_some("grid")) {
            for (maze, ghosts) in [sizes[0], tenths[0], tenths[1], sizes[1]] {
                let start = chase(maze, rules, brain, ghosts)?;
                let size = format!("{} {rules}", size_of(&start));
                let (mut game, mut scratch, mut bot) =
                    (start.clone(), Scratch::default(), Random::new(0));
                let ticks = if rules == "grid" { STINT / TILE } else { STINT };
                let mut stint = || {
                    game.clone_from(&start);
                    let mut tick = || game.tick(Input::player(bot.steer(&game)), &mut scratch);
                    (0..ticks).for_each(|_| _ = tick());
                    game.live_ticks()
                };
                stint();
                bench.count(&format!("brain/{brain}"), &size, "tick", stint)?;
            }
        }
    }
    for (maze, ghosts) in sizes {
        let (game, mut scratch) = (chase(maze, "casual", "pack", ghosts)?, Scratch::default());
        bench.time("brain/forecast", &size_of(&game), "ghost", || {
            game.forecast(1, 48, &mut scratch)
        })?;
        let start = Recipe { lives: 100, ..Recipe::default() }.start(maze)?;
        for (name, ticks) in [("careful", 5_000), ("search", 300)] {
            let kind = Bots::builtin().get(name)?.clone();
            bench.count(&format!("bot/{name}"), &size_of(&start), "tick", || {
                let limits = Limits { levels: None, ticks };
                kind.spawn(0).play(&mut start.clone(), &mut scratch, limits).ticks
            })?;
        }
    }
    Ok(())
}

fn size_of(game: &Game) -> String {
    format!("{}x{} x{}", game.maze().width(), game.maze().height(), game.ghost_count())
}

/// The hardest case for a search: no scatter, and the ghosts spread over the whole maze.
fn chase(maze: &Document, rules: &str, brain: &str, ghosts: usize) -> Result<Game> {
    let rules =
        Rules { waves: vec![Within::clamped(1)].into(), ..Rules::clone(&*Rules::named(rules)?) };
    let team = Some(vec![brain.to_owned(); ghosts]);
    let recipe = Recipe { rules: rules.into(), ghosts: team, lives: 100, ..Recipe::default() };
    let mut game = recipe.start(maze)?;
    let dots: Vec<TileId> = game.maze().dots().to_vec();
    let mut scratch = Scratch::default();
    for ghost in 0..ghosts {
        let tile = game.maze().tile(dots[ghost * (dots.len() - 1) / (ghosts - 1)]);
        game.place_ghost(ghost, tile, &mut scratch);
    }
    Ok(game)
}
