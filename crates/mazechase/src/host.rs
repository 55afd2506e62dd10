//! `mazechase host`: a room, and the web page for it, with no window.

use std::io::{self, IsTerminal, Write};
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use mazechase_core::Mode;
use mazechase_maze::builtin;
use mazechase_net::host::{Host, Lifetime, OpenRoom, Options, Site};
use mazechase_net::lobby::{Choices, Library, Table};
use mazechase_net::{Invitation, USUAL_PORT};
use mazechase_sim::{Course, Limits, Session};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::output::{self, OutputFile};
use crate::setup::{GhostArgs, SetupArgs};
use crate::{failure, sim};

#[derive(clap::Args)]
pub struct Args {
    /// A built-in name, a file or a share link [default: classic, or the mode's first arena]
    maze: Option<String>,
    /// The address to listen at
    #[arg(long, value_name = "ADDRESS", default_value = "0.0.0.0", value_parser = address)]
    bind: IpAddr,
    /// The port to listen at; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    /// The web page's folder [default: the one that came with the game, or a checkout's dist]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Let visitors open rooms of their own from the page
    #[arg(long, conflicts_with = "once")]
    public: bool,
    /// The address that the invitation gives, behind a proxy or a forwarded port
    #[arg(long, value_name = "URL")]
    url: Option<String>,
    /// A proxy on another machine, whose word on its clients' addresses is taken
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// Start one game when the seats are full, print its result, and exit
    #[arg(long)]
    once: bool,
    /// End that game at this tick
    #[arg(long, value_name = "N", requires = "once")]
    ticks: Option<u64>,
    /// Print its result as a JSON object
    #[arg(long, requires = "once")]
    json: bool,
    /// Save it as a replay
    #[arg(long, value_name = "FILE", requires = "once")]
    record: Option<PathBuf>,
    #[command(flatten)]
    ghosts: GhostArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

fn address(text: &str) -> Result<IpAddr, std::net::AddrParseError> {
    if text == "localhost" { "127.0.0.1" } else { text.trim_matches(['[', ']']) }.parse()
}

pub fn run(args: Args) -> Result<()> {
    let (library, table) = room(&args)?;
    let record = args.record.as_deref().map(OutputFile::create).transpose()?;
    let read = |folder: &PathBuf| {
        Site::read(folder).with_context(|| format!("cannot serve {}", folder.display()))
    };
    let site = args.site.as_ref().map(read).transpose()?.or_else(Site::find);
    let options =
        Options { library: library.into(), site, public: args.public, proxies: args.proxy.clone() };
    let host = Host::start((args.bind, args.port).into(), options);
    let host = host.with_context(|| {
        format!("cannot listen at {}, port {}; see --bind and --port", args.bind, args.port)
    })?;
    let limits = Limits { levels: None, ticks: args.ticks.unwrap_or(Limits::DEFAULT_TICKS) };
    let room = host.open_room(
        Some(table),
        if args.once { Lifetime::Once(limits) } else { Lifetime::Standing },
    );
    let stop = stop_signal()?;
    invite(&args, &host, &room)?;

    let mut host = Some(host);
    let last_game = loop {
        host.take_if(|_| stop.load(Ordering::Relaxed));
        match room.closed.recv_timeout(Duration::from_millis(50)) {
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {}
            closed => break closed.ok().flatten(),
        }
    };
    match last_game.filter(|_| args.once) {
        Some(session) => report(&session, record, args.json),
        None if args.once => bail!("it was stopped before the seats were full"),
        None => Ok(()),
    }
}

/// Is set by Ctrl-C, so that the others can be told before the program ends.
pub fn stop_signal() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

fn room(args: &Args) -> Result<(Library, Table)> {
    let name = args.setup.maze_or_usual(args.maze.as_deref())?;
    let maze = mazechase_maze::load(name)?;
    let course = Course::single(maze.clone());
    let mut recipe = args.setup.recipe(args.ghosts.ghosts.as_deref(), 0, &course)?;
    if recipe.mode == Mode::Solo && !args.once {
        recipe = recipe.with_mode(Mode::Coop);
    }
    let is_built_in =
        builtin::get(name).as_ref() == Some(&maze) && builtin::all_names().any(|it| it == name);
    let name = if is_built_in { name } else { maze.title() }.to_owned();
    let mut library = Library::new(vec![(name.clone(), maze)], recipe.clone());
    library.seed = args.setup.seed;
    let choices = Choices::of(&recipe, library.named(&name).expect("it has just been added"));
    let table = match args.once {
        true => Table::fixed(choices, recipe.seats),
        false => Table::new(choices, recipe.seats, Default::default()),
    };
    Ok((library, table))
}

fn invite(args: &Args, host: &Host, room: &OpenRoom) -> Result<()> {
    let mut invitation = match &args.url {
        Some(url) => Invitation::new(url, room.code)
            .map_err(|it| failure::usage(format_args!("in --url: {it}")))?,
        None => Invitation::at(host.address(), room.code),
    };
    output::print(&invitation)?;
    if io::stderr().is_terminal() {
        // Its own colours, since a scanner needs dark on light.
        let lines =
            invitation.qr_lines(2).into_iter().map(|line| format!("\x1b[30;107m{line}\x1b[0m\n"));
        write!(io::stderr(), "\n{}\n", String::from_iter(lines))?;
    }
    if !host.has_site() {
        output::note(Site::ADVICE);
    }
    if !args.public && args.url.is_none() {
        output::note(host.reach());
    }
    invitation.token = Some(room.owners_token);
    output::note(format_args!(
        "Keep this one for yourself. It can also lock the room and remove people:\n{invitation}"
    ));
    Ok(())
}

fn report(session: &Session, record: Option<OutputFile>, json: bool) -> Result<()> {
    if let Some(file) = record {
        file.save(&session.replay().to_bytes()?)?;
    }
    sim::print_result(&session.result().checked()?, json)
}
