//! `mazechase maze`: commands for those who make mazes.

mod check;
mod convert;
mod draw;
mod link;
mod new;
mod rate;

use anyhow::Result;
use clap::builder::TypedValueParser;
use mazechase_core::Mode;

#[derive(clap::Subcommand)]
pub enum Args {
    /// Say what is wrong with mazes, and where
    Check(check::Args),
    /// Generate mazes in the arcade's manner, or arenas
    New(new::Args),
    /// Convert between .maze, Berkeley's .lay and pacai's .board
    Convert(convert::Args),
    /// Draw a maze as a PNG picture
    Draw(draw::Args),
    /// Have bots play a maze 200 times, and say how hard or how fair it is
    Rate(rate::Args),
    /// Print a link that holds a whole maze
    Link(link::Args),
}

pub fn run(args: Args) -> Result<()> {
    match args {
        Args::Check(args) => check::run(args),
        Args::New(args) => new::run(args),
        Args::Convert(args) => convert::run(args),
        Args::Draw(args) => draw::run(args),
        Args::Rate(args) => rate::run(args),
        Args::Link(args) => link::run(args),
    }
}

/// The modes that a maze can be made for.
fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    crate::setup::mode_parser(|mode| !mode.makes_mazes())
}
