//! `mazechase tournament`: every bot against every team of ghosts on every maze.

use std::io::{self, Write};

use anyhow::Result;
use clap::value_parser;
use mazechase_sim::{Batch, BotKind, Standing, Summary};
use serde::Serialize;

use crate::output;
use crate::setup::{LimitArgs, SetupArgs, ThreadArgs, bot_parser};

/// Stands for whatever ghosts a maze has.
const OWN_GHOSTS: &str = "own";

#[derive(clap::Args)]
pub struct Args {
    /// Built-in names, files or share links [default: classic]
    #[arg(value_name = "MAZE")]
    mazes: Vec<String>,
    /// The bots that take part
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', default_value = "random,careful")]
    #[arg(ignore_case = true, value_parser = bot_parser())]
    bots: Vec<BotKind>,
    /// A team of ghosts, as for `sim`, or `own` for the maze's own. Give it once for each team
    #[arg(long = "ghosts", value_name = "BRAIN,...")]
    #[arg(default_values = [OWN_GHOSTS, "wanderer,wanderer,wanderer,wanderer", "pack,pack,pack,pack"])]
    teams: Vec<String>,
    /// The games in each match. Every match has the same seeds
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print one JSON object a line per match, in place of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(Serialize)]
struct Row<'a> {
    maze: &'a str,
    ghosts: &'a str,
    bot: &'a str,
    #[serde(flatten)]
    standing: Standing,
}

struct Match<'a> {
    maze: String,
    ghosts: &'a str,
    batch: Batch,
}

pub fn run(args: Args) -> Result<()> {
    let matches = fixtures(&args)?;
    let progress = output::progress(u64::from(args.games) * matches.len() as u64);
    let summary = |m: &Match<'_>| m.batch.summary_with(|| progress.inc(1));
    let rows: Vec<_> = matches.iter().map(|m| m.row(&summary(m))).collect();
    drop(progress);
    let mut out = output::stdout();
    match args.json {
        true => rows.iter().try_for_each(|row| output::json_line(&mut out, row))?,
        false => write_table(&mut out, &rows, args.bots.len())?,
    }
    Ok(out.flush()?)
}

/// Every match, so that any fault is found before the first is played.
fn fixtures(args: &Args) -> Result<Vec<Match<'_>>> {
    let mut matches = Vec::new();
    args.setup.check_maze(args.mazes.first().map(String::as_str))?;
    let usual = args.mazes.is_empty().then_some("classic");
    for name in args.mazes.iter().map(String::as_str).chain(usual) {
        let maze = mazechase_maze::load(name)?;
        let name = match mazechase_maze::link::kind(name) {
            _ if args.setup.mode.makes_mazes() => args.setup.mode.name(),
            Some(_) => maze.title(),
            None => name,
        };
        for team in &args.teams {
            let ghosts = Some(team.as_str()).filter(|team| !team.eq_ignore_ascii_case(OWN_GHOSTS));
            let game = args.setup.recipe(ghosts, 1, &maze)?.start(&maze)?;
            for bot in &args.bots {
                let (games, limits) = (args.games.into(), args.limits.limits());
                let batch =
                    args.threads.batch(game.clone(), std::slice::from_ref(bot), games, limits);
                matches.push(Match { maze: name.to_owned(), ghosts: team, batch });
            }
        }
    }
    Ok(matches)
}

impl Match<'_> {
    fn row(&self, summary: &Summary) -> Row<'_> {
        let (bot, standing) = (&self.batch.bots[0].name, summary.standing());
        Row { maze: &self.maze, ghosts: self.ghosts, bot, standing }
    }
}

/// A line for each maze and team, and a column for each bot.
fn write_table(out: &mut impl Write, rows: &[Row<'_>], bots: usize) -> io::Result<()> {
    let cell = |Row { standing, .. }: &Row<'_>| match standing.score_margin {
        Some(margin) => format!("{:.0} ± {margin:.0}", standing.mean_score),
        None => format!("{:.0}", standing.mean_score),
    };
    let heading = ["maze", "ghosts"].into_iter().chain(rows[..bots].iter().map(|row| row.bot));
    let mut table = output::table(heading, 2);
    for line in rows.chunks(bots) {
        let names = [line[0].maze, line[0].ghosts].map(output::plain);
        table.add_row(names.into_iter().chain(line.iter().map(cell)));
    }
    let games = rows[0].standing.games;
    writeln!(out, "Mean score of {games} games, ± its 95% confidence interval\n")?;
    writeln!(out, "{}", table.trim_fmt())
}
