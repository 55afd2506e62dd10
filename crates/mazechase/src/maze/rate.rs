//! `mazechase maze rate`: the editor's play-test, without the editor.

use std::io;

use anyhow::Result;
use mazechase_sim::{PlayTest, Rating};

use crate::output;

/// The progress bar is moved on after this many ticks.
const SLICE: u64 = 100_000;
const DEADLIEST_SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in maze, a file or a share link
    maze: String,
    /// Print one JSON object, with the deaths on every tile
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let mut test = PlayTest::new(&mazechase_maze::load(&args.maze)?)?;
    let progress = output::progress(PlayTest::GAMES.into());
    while !test.run(SLICE) {
        progress.set_position(test.progress().0.into());
    }
    drop(progress);
    let rating = test.report();
    if args.json {
        Ok(output::json_line(&mut io::stdout(), &rating)?)
    } else {
        Ok(output::print(table(&rating))?)
    }
}

fn table(rating: &Rating) -> String {
    let Rating { games, grade, difficulty, .. } = rating;
    let (cleared, classic) = (rating.clear_rate * 100.0, rating.classic_clear_rate * 100.0);
    let time = rating.mean_clear_seconds.map_or("none cleared".to_owned(), |s| format!("{s:.0} s"));
    let deadliest = rating.deaths.iter().take(DEADLIEST_SHOWN);
    let deadliest: Vec<_> =
        deadliest.map(|(at, n)| format!("{},{} ({n})", at.col, at.row)).collect();
    format!(
        "Rating      {grade}: it costs {difficulty:.2} times the lives that the classic maze does\n\
        Cleared     {cleared:.0}% of {games} games (the classic maze: {classic:.0}%)\n\
        Clear time  {time}\n\
        Deadliest   {}",
        if deadliest.is_empty() { "no life was lost".to_owned() } else { deadliest.join("  ") }
    )
}
