//! `mazechase tournament`: every bot against every team of ghosts on every maze, and in a contest
//! against every bot too.

use std::io::{self, Write};

use anyhow::Result;
use clap::value_parser;
use mazechase_core::{Mode, Setup, Team};
use mazechase_sim::{Batch, BotKind, Course, Standing, Summary};
use serde::Serialize;

use crate::output;
use crate::setup::{LimitArgs, SetupArgs, ThreadArgs, bot_parser};

/// Stands for whatever ghosts a maze has.
const OWN_GHOSTS: &str = "own";
const USUAL_TEAMS: [&str; 3] =
    [OWN_GHOSTS, "wanderer,wanderer,wanderer,wanderer", "pack,pack,pack,pack"];

#[derive(clap::Args)]
pub struct Args {
    /// Built-in names, files or share links [default: classic, or the mode's first arena]
    #[arg(value_name = "MAZE")]
    mazes: Vec<String>,
    /// The bots that take part
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', default_value = "random,careful")]
    #[arg(ignore_case = true, value_parser = bot_parser())]
    bots: Vec<BotKind>,
    /// A team of ghosts, as for `sim`, or `own` for the maze's own. Give it once for each team
    /// [default: own; and but for a contest, four wanderers and a pack of four]
    #[arg(long = "ghosts", value_name = "BRAIN,...")]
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
    #[serde(flatten)]
    contest: Option<Contest<'a>>,
}

/// What a mode in which seats play against each other adds to a row.
#[derive(Serialize)]
struct Contest<'a> {
    opponent: &'a str,
    win_rate: f64,
    draw_rate: f64,
}

struct Match<'a> {
    maze: String,
    ghosts: &'a str,
    batch: Batch,
}

pub fn run(args: Args) -> Result<()> {
    let matches = fixtures(&args)?;
    let progress = output::progress(u64::from(args.games) * matches.len() as u64);
    let summary = |m: &Match<'_>| m.batch.checked_summary(|| progress.inc(1));
    let rows = matches.iter().map(|m| Ok(m.row(&summary(m)?))).collect::<Result<Vec<_>>>()?;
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
    let first = args.setup.maze_or_usual(args.mazes.first().map(String::as_str))?;
    let teams = match Vec::from_iter(args.teams.iter().map(String::as_str)) {
        named if !named.is_empty() => named,
        _ if args.setup.mode.is_contest() => vec![OWN_GHOSTS],
        _ => USUAL_TEAMS.to_vec(),
    };
    for name in [first].into_iter().chain(args.mazes.iter().skip(1).map(String::as_str)) {
        let course = Course::from(mazechase_maze::load_levels(name)?);
        let name = match mazechase_maze::link::kind(name) {
            _ if args.setup.mode.makes_mazes() => args.setup.mode.name(),
            Some(_) => course.documents()[0].title(),
            None => name,
        };
        for &team in &teams {
            let ghosts = Some(team).filter(|team| !team.eq_ignore_ascii_case(OWN_GHOSTS));
            let game = args.setup.recipe(ghosts, 1, &course)?.start_course(&course)?;
            for bots in line_ups(&args.bots, game.setup()) {
                let (games, limits) = (args.games.into(), args.limits.limits());
                let batch = args.threads.batch(game.clone(), &bots, games, limits);
                matches.push(Match { maze: name.to_owned(), ghosts: team, batch });
            }
        }
    }
    Ok(matches)
}

/// Each bot in every seat or, in a contest, on the first seat's side against each bot on the others.
fn line_ups(bots: &[BotKind], &Setup { mode, seats, .. }: &Setup) -> Vec<Vec<BotKind>> {
    if !mode.is_contest() {
        return bots.iter().map(|bot| vec![bot.clone()]).collect();
    }
    let is_ours = |seat| seat == 0 || mode == Mode::Capture && Team::of(seat) == Team::of(0);
    let pairs = bots.iter().flat_map(|opponent| bots.iter().map(move |bot| [opponent, bot]));
    pairs
        .map(|pair| (0..seats).map(|seat| pair[usize::from(is_ours(seat))].clone()).collect())
        .collect()
}

impl Match<'_> {
    fn row(&self, summary: &Summary) -> Row<'_> {
        let (bot, mut standing) = (&self.batch.bots[0].name, summary.standing());
        let contest = self.batch.bots.get(1).map(|opponent| Contest {
            opponent: &opponent.name,
            win_rate: summary.win_rate(0).value,
            draw_rate: summary.draw_rate().value,
        });
        if contest.is_some() {
            let own = summary.seat_scores[0];
            (standing.mean_score, standing.score_margin) = (own.mean(), own.margin());
        }
        Row { maze: &self.maze, ghosts: self.ghosts, bot, standing, contest }
    }
}

/// A line for each maze, team and opponent, and a column for each bot.
fn write_table(out: &mut impl Write, rows: &[Row<'_>], bots: usize) -> io::Result<()> {
    let cell = |Row { standing, contest, .. }: &Row<'_>| match (contest, standing.score_margin) {
        (Some(it), _) => format!("{:.0}% ({:.0}%)", 100.0 * it.win_rate, 100.0 * it.draw_rate),
        (_, Some(margin)) => format!("{:.0} ± {margin:.0}", standing.mean_score),
        (_, None) => format!("{:.0}", standing.mean_score),
    };
    let (games, is_contest) = (rows[0].standing.games, rows[0].contest.is_some());
    let labels = &["maze", "ghosts", "against"][..2 + usize::from(is_contest)];
    let heading = labels.iter().copied().chain(rows[..bots].iter().map(|row| row.bot));
    let mut table = output::table(heading, labels.len());
    for line in rows.chunks(bots) {
        let opponent = line[0].contest.as_ref().map(|contest| contest.opponent);
        let names = [line[0].maze, line[0].ghosts].into_iter().chain(opponent).map(output::plain);
        table.add_row(names.chain(line.iter().map(cell)));
    }
    match is_contest {
        true => writeln!(out, "Share of {games} games won from the first seat (and drawn)\n")?,
        false => writeln!(out, "Mean score of {games} games, ± its 95% confidence interval\n")?,
    }
    writeln!(out, "{}", table.trim_fmt())
}
