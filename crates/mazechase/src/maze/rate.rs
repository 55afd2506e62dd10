//! `mazechase maze rate`: the editor's play-test, without the editor.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::value_parser;
use indicatif::ProgressStyle;
use mazechase_core::Mode;
use mazechase_sim::{Balance, PlayTest, Rating, TestReport};
use serde::Serialize;

use crate::output;

/// The ticks between two looks at the clock. They are few, since a tick can take 0.1 ms or more.
const SLICE: u64 = 1_000;
const DEADLIEST_SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in maze, a file or a share link
    maze: String,
    /// The mode to play [default: the maze's own, or solo]
    #[arg(long, ignore_case = true, value_parser = super::mode_parser())]
    mode: Option<Mode>,
    /// Stop after this long, and rate the games played so far
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u64).range(1..))]
    seconds: u64,
    /// Print one JSON object, with the deaths on every tile
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    report: TestReport,
    /// Whether time ran out before the last game.
    cut_short: bool,
}

pub fn run(Args { maze, mode, seconds, json }: Args) -> Result<()> {
    let mut maze = mazechase_maze::load(&maze)?;
    maze.details.mode = mode.or(maze.details.mode);
    let mut test = PlayTest::new(&maze)?;
    play(&mut test, seconds);
    if let Some(fault) = test.fault() {
        return Err(fault.clone().into());
    }
    let (games, all) = test.progress();
    ensure!(games > 0, "no game ended within {seconds} s: allow more with --seconds");
    let report = Report { report: test.report(), cut_short: games < all };
    if json {
        Ok(output::json_line(&mut io::stdout(), &report)?)
    } else {
        Ok(output::print(table(&report, games, seconds))?)
    }
}

/// Plays until the test is done or the time is up. The limit is on time, not on ticks, because
/// ghosts that search a large maze make a tick a thousand times slower.
fn play(test: &mut PlayTest, seconds: u64) {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} games, {{elapsed}} of at most {seconds}s");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    let progress = output::progress(PlayTest::GAMES.into()).with_style(style);
    let start = Instant::now();
    while !test.run(SLICE) && start.elapsed() < Duration::from_secs(seconds) {
        progress.set_position(test.progress().0.into());
    }
}

fn table(Report { report, cut_short }: &Report, games: u32, seconds: u64) -> String {
    let deadliest = report.deaths().iter().take(DEADLIEST_SHOWN);
    let deadliest: Vec<_> =
        deadliest.map(|(at, n)| format!("{},{} ({n})", at.col, at.row)).collect();
    let mut table = match report {
        TestReport::Rating(rating) => rating_lines(rating),
        TestReport::Balance(balance) => balance_lines(balance),
    };
    table += "\nDeadliest   ";
    table +=
        &if deadliest.is_empty() { "no life was lost".to_owned() } else { deadliest.join("  ") };
    if let TestReport::Rating(Rating { timeouts: timeouts @ 1.., .. }) = report {
        table += &format!(
            "\nTimed out   {timeouts} of {games} games were too long to finish: that lowers Cleared, but not the Rating"
        );
    }
    if *cut_short {
        table += &format!(
            "\nCut short   after {seconds} s, at {games} of {} games: allow more with --seconds",
            PlayTest::GAMES
        );
    }
    table
}

fn rating_lines(rating: &Rating) -> String {
    let Rating { games, grade, difficulty, .. } = rating;
    let (cleared, classic) = (rating.clear_rate * 100.0, rating.classic_clear_rate * 100.0);
    let time = rating.mean_clear_seconds.map_or("none cleared".to_owned(), |s| format!("{s:.0} s"));
    format!(
        "Rating      {grade}: it costs {difficulty:.2} times the lives that the classic maze does\n\
        Cleared     {cleared:.0}% of {games} games (the classic maze: {classic:.0}%)\n\
        Clear time  {time}"
    )
}

fn balance_lines(balance: &Balance) -> String {
    let Balance { mode, games, mean_seconds, .. } = balance;
    let share =
        |(side, share): (usize, &f64)| format!("{} {:.0}%", balance.side(side), share * 100.0);
    let wins: Vec<String> = balance.wins.iter().enumerate().map(share).collect();
    let (verdict, wins, noun) = (balance.verdict(), wins.join(", "), balance.noun());
    format!(
        "Balance     {verdict}, in {games} {noun}s of {mode}\n\
        Wins        {wins}\n\
        Drawn       {:.0}%\n\
        Length      {mean_seconds:.0} s a {noun}",
        balance.draws * 100.0
    )
}
