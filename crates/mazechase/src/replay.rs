//! `mazechase replay`: watch a replay, verify it, or turn it into a GIF or a link.

use std::path::PathBuf;

use anyhow::{Context, Result};
use mazechase_io::files;
use mazechase_maze::link;
use mazechase_sim::Replay;

use crate::gif::{self, GifArgs};
use crate::{launch, output, sim};

#[derive(clap::Args)]
#[command(mut_arg("terminal", |arg| arg.conflicts_with_all(["verify", "json", "link", "gif"])))]
pub struct Args {
    /// A replay's file or share link
    file: String,
    /// Play it through with no window, and print its result if every tick is as recorded
    #[arg(long)]
    verify: bool,
    /// Verify it, and print its result as a JSON object
    #[arg(long)]
    json: bool,
    /// Print a share link that holds the whole replay
    #[arg(long, conflicts_with_all = ["verify", "json"])]
    link: bool,
    /// The web page that the link leads to
    #[arg(long, value_name = "URL", default_value = link::DEFAULT_SITE, requires = "link")]
    site: String,
    #[command(flatten)]
    front_end: launch::FrontEndArgs,
    /// Verify it, and draw it as an animated GIF
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    #[command(flatten)]
    gif_options: GifArgs,
}

pub fn run(args: Args) -> Result<()> {
    let replay = load(&args.file)?;
    let prints_result = args.verify || args.json;
    if !prints_result && !args.link && args.gif.is_none() {
        return launch::watch(replay, args.front_end);
    }
    let result = replay.verify()?;
    if let Some(fault) = &result.fault {
        output::note(format_args!("note: as recorded, {fault}"));
    }
    if let Some(path) = &args.gif {
        gif::save(replay.clone(), path, &args.gif_options, args.front_end.look.skin.as_deref())?;
    }
    if args.link {
        output::print(replay.to_link(&args.site)?)?;
    }
    if prints_result { sim::print_result(&result, args.json) } else { Ok(()) }
}

fn load(file_or_link: &str) -> Result<Replay> {
    if link::is_link(file_or_link) {
        return Ok(Replay::from_link(file_or_link)?);
    }
    let bytes = files::read_bytes(file_or_link, Replay::MAX_BYTES)?;
    Replay::from_bytes(&bytes).context(file_or_link.to_owned())
}
