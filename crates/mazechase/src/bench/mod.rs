//! `mazechase bench`: the time that each feature takes, at a small and a large size.

mod app;
mod audio;
mod brains;
mod harness;
mod maze;
mod net;
mod render;
mod sim;
mod terminal;

use std::time::Duration;

use anyhow::{Result, ensure};
use harness::Bench;

/// Each area's cases, in the order in which they run.
const AREAS: &[fn(&mut Bench) -> Result<()>] = &[
    sim::cases,
    maze::cases,
    brains::cases,
    net::cases,
    render::cases,
    audio::cases,
    app::cases,
    terminal::cases,
];

#[derive(clap::Args)]
pub struct Args {
    /// Run only the cases with one of these in their name
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Print one JSON object a line per case
    #[arg(long)]
    json: bool,
    /// CPU time for each of a case's three tries
    #[arg(long, value_name = "N", default_value_t = 50)]
    milliseconds: u16,
}

pub fn run(args: Args) -> Result<()> {
    let try_time = Duration::from_millis(args.milliseconds.into());
    let mut bench =
        Bench { filters: args.filters, json: args.json, try_time, has_run_a_case: false };
    AREAS.iter().try_for_each(|cases| cases(&mut bench))?;
    ensure!(bench.has_run_a_case, "no case has that in its name; with no filter, all are run");
    Ok(())
}
