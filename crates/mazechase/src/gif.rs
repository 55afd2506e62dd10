//! A replay as an animated GIF.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use mazechase_render::{Effects, GifWriter, Painter, View};
use mazechase_sim::{Holder, Replay, Session};

use crate::output::{self, OutputFile};
use crate::{failure, skin};

/// Browsers slow down a GIF whose frames are much shorter than this.
const SHORTEST_FRAME_CENTISECONDS: u64 = 3;
/// The last picture stays for a moment before the GIF loops.
const LAST_FRAME_CENTISECONDS: u64 = 100;

#[derive(clap::Args)]
#[command(next_help_heading = "GIF")]
pub struct GifArgs {
    /// The first tick to draw
    #[arg(long, value_name = "TICK", default_value_t = 0, requires = "gif")]
    from: u64,
    /// The last tick to draw [default: the replay's last]
    #[arg(long, value_name = "TICK", requires = "gif")]
    to: Option<u64>,
    /// In pixels
    #[arg(long, default_value_t = 448, requires = "gif", value_parser = value_parser!(u16).range(64..=2048))]
    width: u16,
    /// In pixels
    #[arg(long, default_value_t = 576, requires = "gif", value_parser = value_parser!(u16).range(64..=2048))]
    height: u16,
    /// Sparks, ripples and shaking. With fewer, nothing blinks and the file is smaller
    #[arg(long, default_value = "full", requires = "gif", value_parser = effects_parser())]
    effects: Effects,
}

fn effects_parser() -> impl TypedValueParser<Value = Effects> {
    PossibleValuesParser::new(Effects::ALL.map(Effects::name))
        .try_map(|name| Effects::ALL.into_iter().find(|it| it.name() == name).ok_or("unknown"))
}

pub fn save(replay: Replay, path: &Path, args: &GifArgs, skin: Option<&Path>) -> Result<()> {
    let last = args.to.unwrap_or(u64::MAX).min(replay.ticks());
    if args.from > last {
        return Err(failure::usage(format_args!("--from is past the last tick to draw, {last}")));
    }
    let mut session = Session::watch(replay)?;
    session.seek(args.from);
    let rate = u64::from(session.game().rules().ticks_per_1000_seconds());
    let centiseconds = |tick: u64| tick * 100_000 / rate;
    let stride = (SHORTEST_FRAME_CENTISECONDS * rate).div_ceil(100_000);

    let mut maze = Arc::clone(session.document());
    let mut painter =
        Painter::new(skin::for_maze(&maze, None, skin)?, args.width.into(), args.height.into());
    let mut gif = GifWriter::new(OutputFile::create(path)?);
    let progress = output::progress(last - args.from);
    loop {
        if !Arc::ptr_eq(&maze, session.document()) {
            maze = Arc::clone(session.document());
            painter.skin = skin::for_maze(&maze, None, skin)?;
        }
        let (now, colours) = (session.game().ticks(), maze.details.colours);
        let names =
            Vec::from_iter((0..session.game().setup().seats).map(
                |seat| match session.holder(seat) {
                    Some(Holder::Person(name) | Holder::Bot(name)) => name.clone(),
                    None => String::new(),
                },
            ));
        let picture = painter.paint(&View {
            colours,
            history: session.history(),
            caption: maze.title(),
            names: &names,
            effects: args.effects,
            beat: Some(mazechase_audio::beat(session.game())),
            may_turn: true,
            reduced_flashing: args.effects != Effects::Full,
            halos: false,
            ..View::of(session.game())
        });
        if now == last {
            gif.frame(picture, LAST_FRAME_CENTISECONDS as u16)?;
            return gif.finish()?.commit();
        }
        gif.frame(picture, (centiseconds(now + stride) - centiseconds(now)) as u16)?;
        session.seek(last.min(now + stride));
        progress.inc(stride);
    }
}
