//! `mazechase sim`: games without a window.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use comfy_table::ColumnConstraint::LowerBoundary;
use comfy_table::Width::Fixed;
use mazechase_io::files;
use mazechase_sim::{
    Batch, BotKind, BotSeats, Change, Course, GameResult, Holder, Outcome, Recipe, Replay, Script,
    Session, TraceLine,
};

use crate::failure;
use crate::output::{self, OutputFile};
use crate::setup::{GhostArgs, LimitArgs, SetupArgs, ThreadArgs, bot_parser};

#[derive(clap::Args)]
pub struct Args {
    /// A maze or a sequence of them: a built-in name, a file or a share link [default: classic, or the mode's first arena]
    maze: Option<String>,
    /// Steer by a script: one `TICK DIRECTION` a line
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    inputs: Option<PathBuf>,
    /// Steer by a bot for each seat. One name fills them all
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', default_value = "idle")]
    #[arg(ignore_case = true, value_parser = bot_parser(), action = clap::ArgAction::Set)]
    bot: Vec<BotKind>,
    #[command(flatten)]
    limits: LimitArgs,
    /// How many games to play, with seeds counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Write one JSON object a line per tick
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Save the game as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one JSON object a line per game, in place of a summary
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    ghosts: GhostArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn run(args: Args) -> Result<()> {
    let is_watched = args.trace.is_some() || args.record.is_some();
    if is_watched && args.games > 1 {
        return Err(failure::usage("--trace and --record take one game; choose it with --seed"));
    }
    if is_watched && args.trace == args.record {
        return Err(failure::usage("--trace and --record need a file each"));
    }
    let name = args.setup.maze_or_usual(args.maze.as_deref())?;
    let course = Course::from(mazechase_maze::load_levels(name)?);
    let recipe = args.setup.recipe(args.ghosts.ghosts.as_deref(), args.bot.len(), &course)?;
    let bots = match &args.inputs {
        Some(path) => vec![load_script(path)?],
        None => args.bot.clone(),
    };
    if is_watched {
        return print_result(&play_watched(&args, course, recipe, &bots)?.checked()?, args.json);
    }
    let batch =
        args.threads.batch(recipe.start_course(&course)?, &bots, args.games, args.limits.limits());
    match (args.games, args.json) {
        (1, json) => batch.run(|result| print_result(&result.checked()?, json)),
        (_, true) => print_results(&batch),
        (_, false) => print_summary(&batch),
    }
}

fn load_script(path: &Path) -> Result<BotKind> {
    let text = files::read_text(path, Script::MAX_BYTES)?;
    let script = Arc::new(Script::parse(&text).with_context(|| path.display().to_string())?);
    Ok(BotKind::new("script", "Follows an input script", move |_| Arc::clone(&script)))
}

/// Plays one game tick by tick, to trace it, to record it, or both.
fn play_watched(
    args: &Args,
    course: Course,
    recipe: Recipe,
    bots: &[BotKind],
) -> Result<GameResult> {
    // A path that cannot be written is better found before a long game than after it.
    let create = |path: &Option<PathBuf>| path.as_deref().map(OutputFile::create).transpose();
    let (mut trace, record) = (create(&args.trace)?, create(&args.record)?);
    let limits = args.limits.limits();
    let mut session = Session::new(course, recipe)?;
    session.set_goal(limits.levels);
    for (seat, kind) in (0..session.game().seat_count()).zip(bots.iter().cycle()) {
        session.change(Change::Seat { seat, holder: Holder::Bot(kind.name.clone()) })?;
    }
    let mut bots = BotSeats::spawn(bots, session.game());
    while limits.outcome(session.game()).is_none() && session.game().faults().is_empty() {
        ensure!(
            record.is_none() || session.recorded_ticks() < Replay::MAX_TICKS,
            "a replay holds at most {} ticks; end the game sooner with --ticks",
            Replay::MAX_TICKS
        );
        session.tick_with(&mut bots);
        if let Some(trace) = &mut trace {
            output::json_line(trace, &TraceLine::of(session.game()))?;
        }
    }
    if let Some(file) = record {
        file.save(&session.replay().to_bytes()?)?;
    }
    trace.map(OutputFile::commit).transpose()?;
    Ok(session.result())
}

pub fn print_result(result: &GameResult, json: bool) -> Result<()> {
    Ok(if json { output::json_line(&mut io::stdout(), result) } else { output::print(result) }?)
}

fn print_results(batch: &Batch) -> Result<()> {
    let mut lines = output::Lines::new(batch.games);
    let played = batch.run(|result| Ok(lines.push(&result.checked()?)?));
    lines.finish()?;
    played
}

fn print_summary(batch: &Batch) -> Result<()> {
    let progress = output::progress(batch.games);
    let summary = batch.checked_summary(|| progress.inc(1))?;
    drop(progress);

    let mut out = output::stdout();
    let first_seed = batch.game.seed();
    let last_seed = first_seed.wrapping_add(batch.games - 1);
    writeln!(out, "{} games, seeds {first_seed} to {last_seed}\n", summary.games())?;
    let mut table = output::table(["", "mean", "95% confidence interval", "least", "most"], 1);
    table.set_constraints([15, 12, 28, 10, 10].map(|width| LowerBoundary(Fixed(width))));
    let (mode, seats) = (batch.game.setup().mode, batch.game.setup().seats);
    let by_seat = |what| {
        (0..seats).filter(move |_| seats > 1).map(move |it| (format!("seat {it} {what}"), it))
    };
    // A game goes either from level to level or to an end of its own.
    let has_levels = !mode.ends_by_itself(seats);
    let mut samples = vec![("score".to_owned(), summary.score, 1)];
    samples.extend(by_seat("score").map(|(name, seat)| (name, summary.seat_scores[seat], 1)));
    samples.extend(has_levels.then(|| ("levels cleared".to_owned(), summary.levels_cleared, 3)));
    samples.extend(
        [("ticks", summary.ticks), ("live ticks", summary.live_ticks)]
            .map(|(name, it)| (name.to_owned(), it, 1)),
    );
    for (name, sample, decimals) in samples {
        let (mean, margin) = (sample.mean(), sample.margin().unwrap_or_default());
        let (least, most) = sample.range().unwrap_or_default();
        // Only a sample that has gone below 0 is known to be able to.
        let low = if least < 0 { mean - margin } else { (mean - margin).max(0.0) };
        let interval = format!("{low:.decimals$} to {:.decimals$}", mean + margin);
        let [least, most] = [least, most].map(|n| n.to_string());
        table.add_row([name, format!("{mean:.decimals$}"), interval, least, most]);
    }
    let idle = if has_levels { Outcome::Finished } else { Outcome::Cleared };
    let outcomes = Outcome::ALL.into_iter().filter(|&it| it != idle);
    let mut rates = Vec::from_iter(outcomes.map(|it| (it.name().to_owned(), summary.rate(it))));
    if mode.is_contest() {
        rates.extend(by_seat("wins").map(|(name, seat)| (name, summary.win_rate(seat))));
        rates.push(("drawn".to_owned(), summary.draw_rate()));
    }
    for (name, rate) in rates {
        let [value, low, high] =
            [rate.value, rate.low, rate.high].map(|share| format!("{:.1}%", share * 100.0));
        table.add_row([name, value, format!("{low} to {high}")]);
    }
    writeln!(out, "{}", table.trim_fmt())?;
    Ok(out.flush()?)
}
