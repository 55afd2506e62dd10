//! `mazechase maze link`: a whole maze in a line that can be sent in a message.

use anyhow::Result;

use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in maze, a file or a share link
    maze: String,
    /// The address of the site that is to open the link
    #[arg(long, value_name = "URL", default_value = mazechase_maze::link::DEFAULT_SITE)]
    site: String,
}

pub fn run(args: Args) -> Result<()> {
    let document = mazechase_maze::load(&args.maze)?;
    if document.details.backdrop.is_some() {
        output::note("warning: a link does not hold the maze's backdrop");
    }
    Ok(output::print(document.to_link(&args.site))?)
}
