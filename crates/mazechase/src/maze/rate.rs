//! `mazechase maze rate`: the editor's play-test, without the editor.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::value_parser;
use indicatif::ProgressStyle;
use mazechase_sim::{PlayTest, Rating};
use serde::Serialize;

use crate::output;

/// The ticks between two looks at the clock. They are few, since a tick can take 0.1 ms or more.
const SLICE: u64 = 1_000;
const DEADLIEST_SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in maze, a file or a share link
    maze: String,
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
    rating: Rating,
    /// Whether time ran out before the last game.
    cut_short: bool,
}

pub fn run(Args { maze, seconds, json }: Args) -> Result<()> {
    let rating = play(PlayTest::new(&mazechase_maze::load(&maze)?)?, seconds);
    ensure!(rating.games > 0, "no game ended within {seconds} s: allow more with --seconds");
    let report = Report { cut_short: rating.games < PlayTest::GAMES, rating };
    if json {
        Ok(output::json_line(&mut io::stdout(), &report)?)
    } else {
        Ok(output::print(table(&report, seconds))?)
    }
}

/// Plays until the test is done or the time is up. The limit is on time, not on ticks, because
/// ghosts that search a large maze make a tick a thousand times slower.
fn play(mut test: PlayTest, seconds: u64) -> Rating {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} games, {{elapsed}} of at most {seconds}s");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    let progress = output::progress(PlayTest::GAMES.into()).with_style(style);
    let start = Instant::now();
    while !test.run(SLICE) && start.elapsed() < Duration::from_secs(seconds) {
        progress.set_position(test.progress().0.into());
    }
    test.report()
}

fn table(Report { rating, cut_short }: &Report, seconds: u64) -> String {
    let Rating { games, timeouts, grade, difficulty, .. } = rating;
    let (cleared, classic) = (rating.clear_rate * 100.0, rating.classic_clear_rate * 100.0);
    let time = rating.mean_clear_seconds.map_or("none cleared".to_owned(), |s| format!("{s:.0} s"));
    let deadliest = rating.deaths.iter().take(DEADLIEST_SHOWN);
    let deadliest: Vec<_> =
        deadliest.map(|(at, n)| format!("{},{} ({n})", at.col, at.row)).collect();
    let mut table = format!(
        "Rating      {grade}: it costs {difficulty:.2} times the lives that the classic maze does\n\
        Cleared     {cleared:.0}% of {games} games (the classic maze: {classic:.0}%)\n\
        Clear time  {time}\n\
        Deadliest   {}",
        if deadliest.is_empty() { "no life was lost".to_owned() } else { deadliest.join("  ") }
    );
    if *timeouts > 0 {
        table += &format!("\nTimed out   {timeouts} of {games} games, counted as not cleared");
    }
    if *cut_short {
        table += &format!(
            "\nCut short   after {seconds} s, at {games} of {} games: allow more with --seconds",
            PlayTest::GAMES
        );
    }
    table
}
