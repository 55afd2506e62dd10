//! `mazechase join`: a seat in someone's room, for a person or a bot.

use std::io;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use mazechase_net::{BotClient, Client, Invitation, Socket};
use mazechase_sim::{BotKind, GameResult};
use serde::Serialize;

use crate::launch::{self, FrontEndArgs};
use crate::setup::bot_parser;
use crate::{host, output};

/// A bot's frame.
const FRAME: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
pub struct Args {
    /// The invitation, as in http://HOST:PORT/#join:CODE
    link: String,
    /// Take no seat
    #[arg(long)]
    watch: bool,
    /// Have a bot play one game, with no display, and print its result
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = bot_parser())]
    #[arg(conflicts_with_all = ["terminal", "skin"])]
    bot: Option<BotKind>,
    /// Print that as a JSON object
    #[arg(long, requires = "bot")]
    json: bool,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    result: GameResult,
    seat: Option<usize>,
    longest_stall_ms: u128,
}

pub fn run(args: Args) -> Result<()> {
    let invitation: Invitation = args.link.parse()?;
    let Some(kind) = args.bot else { return launch::join(invitation, args.watch, args.front_end) };
    let mut bot =
        BotClient::new(Client::new(invitation, Socket::dial), (!args.watch).then_some(kind));
    let (start, stop) = (Instant::now(), host::stop_signal()?);
    let result = loop {
        bot.update(start.elapsed());
        bot.client.take_notes().into_iter().for_each(output::note);
        match bot.outcome() {
            Some(outcome) => break outcome.map_err(Clone::clone)?.result().checked()?,
            None if stop.load(Ordering::Relaxed) => bail!("it was stopped before the game's end"),
            None => std::thread::sleep(FRAME),
        }
    };
    let report =
        Report { result, seat: bot.seat(), longest_stall_ms: bot.longest_stall().as_millis() };
    Ok(match (args.json, report.seat) {
        (true, _) => output::json_line(&mut io::stdout(), &report),
        (_, Some(seat)) => output::print(format_args!("{}, from seat {seat}", report.result)),
        (_, None) => output::print(report.result),
    }?)
}
