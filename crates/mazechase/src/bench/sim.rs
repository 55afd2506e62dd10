//! Ticks, copies of a game, observations, replays and the play-test.

use std::hint::black_box;

use anyhow::Result;
use mazechase_core::{Game, Input, Mode, Rules, Scratch};
use mazechase_maze::{Document, builtin, generate};
use mazechase_script::EXAMPLES;
use mazechase_sim::observe::{DotLayout, Features, Planes};
use mazechase_sim::{
    BotSeats, Bots, Course, GhostScript, Limits, PlayTest, Recipe, Replay, Script, Session,
};

use super::Bench;

/// A minute of play, ten minutes, and a hundred.
const REPLAY_TICKS: [u64; 3] = [3_600, 36_000, 360_000];

pub fn cases(bench: &mut Bench) -> Result<()> {
    let mazes = [("classic", builtin::classic()), ("512x512", generate(512, 512, 0)?)];
    for rules in Rules::built_in().iter().filter(|rules| rules.name != Mode::Rush.ruleset()) {
        for (size, maze) in &mazes {
            let game = Recipe { rules: rules.clone(), ..Recipe::default() }.start(maze)?;
            ticks(bench, &format!("tick/{}", rules.name), size, game)?;
        }
    }
    let mut rush = Recipe::rush(5).start_course(&Course::of_mode())?;
    let (careful, mut scratch) = (Bots::builtin().get("careful")?.clone(), Scratch::default());
    bench.count("tick/rush", "42x21, careful", "live tick", || {
        rush.restart(rush.seed() + 1);
        careful.spawn(rush.seed()).play(&mut rush, &mut scratch, Limits::default()).live_ticks
    })?;
    for mode in [Mode::Coop, Mode::Battle, Mode::Capture, Mode::Versus] {
        let mut game =
            Recipe { mode, seats: 4, ..Recipe::default() }.start(&builtin::usual(mode))?;
        let random = [Bots::builtin().get("random")?.clone()];
        bench.count(&format!("tick/{mode}"), "4 seats", "live tick", || {
            game.restart(game.seed() + 1);
            let mut bots = BotSeats::spawn(&random, &game);
            bots.play(&mut game, &mut scratch, Limits::default()).live_ticks
        })?;
    }
    for ghosts in [3, 30] {
        let recipe =
            Recipe { ghosts: Some(vec!["chaser".to_owned(); ghosts]), ..Recipe::default() };
        ticks(
            bench,
            "tick/ghosts",
            &format!("512x512, {ghosts} ghosts"),
            recipe.start(&mazes[1].1)?,
        )?;
    }
    for (name, text) in
        EXAMPLES.into_iter().filter(|(name, _)| ["chaser", "flanker", "pack"].contains(name))
    {
        let (ghosts, scripts) =
            (Some(vec!["it".to_owned(); 4]), vec![GhostScript::new("it", text)?]);
        for (size, maze) in &mazes {
            let recipe =
                Recipe { ghosts: ghosts.clone(), scripts: scripts.clone(), ..Recipe::default() };
            ticks(
                bench,
                &format!("tick/scripted {name}"),
                &format!("{size} x4 casual"),
                recipe.start(maze)?,
            )?;
        }
    }
    let tenth = ("162x162", generate(162, 162, 0)?);
    for (size, maze) in [&mazes[0], &tenth, &mazes[1]] {
        states(bench, size, maze)?;
    }
    for ticks in REPLAY_TICKS {
        scripts(bench, ticks)?;
        replays(bench, ticks)?;
    }
    bench.count("play-test", "classic", "rating", || {
        let mut test = PlayTest::new(&mazes[0].1).expect("the classic maze can be played");
        test.run(u64::MAX).into()
    })?;
    Ok(())
}

/// Whole games of the bot `random`, as `sim --games` plays them, counted in live ticks.
fn ticks(bench: &mut Bench, name: &str, size: &str, mut game: Game) -> Result<()> {
    let (bot, mut scratch) = (Bots::builtin().get("random")?.clone(), Scratch::default());
    Ok(bench.count(name, size, "live tick", || {
        game.restart(game.seed() + 1);
        bot.spawn(game.seed()).play(&mut game, &mut scratch, Limits::default()).live_ticks
    })?)
}

fn states(bench: &mut Bench, size: &str, maze: &Document) -> Result<()> {
    let recipe = Recipe::default();
    bench.time("game/start", size, "game", || recipe.start(maze))?;
    let game = recipe.start(maze)?;
    let mut copy = game.clone();
    bench.time("game/copy", size, "copy", || black_box(&mut copy).clone_from(black_box(&game)))?;

    let mut features = Features::new(DotLayout::Listed);
    let mut numbers = vec![0.0; Features::len(DotLayout::Listed, &game)];
    bench.time("observe/features", size, "look", || {
        features.update(black_box(&game), &mut numbers)
    })?;
    let mut planes = Planes::new(None);
    let mut bytes = vec![0; planes.shape(&game).iter().product()];
    Ok(bench
        .time("observe/planes", size, "look", || planes.update(black_box(&game), &mut bytes))?)
}

fn scripts(bench: &mut Bench, ticks: u64) -> Result<()> {
    let size = format!("{ticks} ticks");
    let text: String =
        (1..ticks).step_by(10).map(|tick| format!("{tick} left\n{} up\n", tick + 5)).collect();
    Ok(bench.time("script/read", &size, "script", || Script::parse(&text))?)
}

fn replays(bench: &mut Bench, ticks: u64) -> Result<()> {
    let names = ["replay/write", "replay/read", "replay/verify", "replay/seek"];
    if !names.iter().any(|name| bench.wants(name)) {
        return Ok(());
    }
    let (size, [write, read, verify, seek]) = (format!("{ticks} ticks"), names);
    let recipe = Recipe { lives: u32::MAX, ..Recipe::default() };
    let mut session = Session::new(Course::single(builtin::classic()), recipe)?;
    let mut bot = Bots::builtin().get("random")?.spawn(0);
    for _ in 0..ticks {
        session.tick(Input::player(bot.steer(session.game())));
    }
    let replay = session.replay();
    let file = replay.to_bytes()?;
    bench.time(write, &size, "replay", || replay.to_bytes())?;
    bench.time(read, &size, "replay", || Replay::from_bytes(&file))?;
    bench.time(verify, &size, "replay", || replay.verify())?;
    let mut rng = mazechase_core::Rng::new(0);
    Ok(bench.time(seek, &size, "seek", || session.seek(rng.next_u64() % ticks))?)
}
