//! `mazechase maze check`: each maze's figures and problems, for people or as JSON.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::Result;
use mazechase_core::{Food, Mode};
use mazechase_maze::{Document, Place, Problem, Reading, counted, dead_ends, maze_names};
use serde::Serialize;

use crate::failure::Reported;
use crate::output;

/// The most problems shown to a person, for one maze.
const MOST_SHOWN: usize = 20;
/// Lines are clipped to about this many characters.
const LINE_WIDTH: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// Files, built-in mazes, share links or sequences of mazes
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    /// Check that each maze suits this mode, and is fair in it [default: the maze's own, if any]
    #[arg(long, ignore_case = true, value_parser = super::mode_parser())]
    mode: Option<Mode>,
    /// Print one JSON object a line per file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    playable: bool,
    #[serde(flatten)]
    figures: Figures,
    problems: &'a [Problem],
}

#[derive(Default, Serialize)]
struct Figures {
    width: i32,
    height: i32,
    dots: usize,
    energizers: usize,
    ghosts: usize,
    dead_ends: usize,
    starts: usize,
    /// What it is made for.
    mode: Option<Mode>,
    /// The modes that it suits, and why it does not suit the others.
    modes: Vec<Mode>,
    unsuited: BTreeMap<Mode, String>,
}

impl Figures {
    fn of(document: &Document) -> Self {
        let (blueprint, modes) = (document.blueprint(), document.modes());
        Self {
            width: blueprint.width,
            height: blueprint.height,
            dots: document.count(Food::Dot),
            energizers: document.count(Food::Energizer),
            ghosts: blueprint.ghosts.len(),
            dead_ends: dead_ends(document),
            starts: document.players().len(),
            mode: document.details.mode,
            modes: modes.iter().filter(|(_, suits)| suits.is_ok()).map(|&(mode, _)| mode).collect(),
            unsuited: modes.into_iter().filter_map(|(mode, it)| Some((mode, it.err()?))).collect(),
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    let mut out = output::stdout();
    let mut all_playable = true;
    for file in &Vec::from_iter(args.files.iter().flat_map(|name| maze_names(name))) {
        let mut reading = mazechase_maze::open(file).unwrap_or_else(|error| {
            if args.json {
                output::note(format_args!("error: {error}"));
            }
            Reading::refused(error)
        });
        args.mode.into_iter().for_each(|mode| reading.check_for(mode));
        let report = Report {
            file,
            playable: reading.is_playable(),
            figures: reading.document.as_ref().map(Figures::of).unwrap_or_default(),
            problems: &reading.problems,
        };
        all_playable &= report.playable;
        if args.json {
            output::json_line(&mut out, &report)?;
        } else {
            show_problems(file, &reading);
            writeln!(out, "{}: {}", label(file), verdict(&report))?;
        }
        out.flush()?;
    }
    if all_playable { Ok(()) } else { Err(Reported.into()) }
}

fn verdict(Report { playable, figures, problems, .. }: &Report) -> String {
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let tallies = [(errors, "error"), (problems.len() - errors, "warning")];
    let mut parts = vec![if *playable { "playable" } else { "cannot be played" }.to_owned()];
    parts.extend(tallies.iter().filter(|(n, _)| *n > 0).map(|&(n, what)| counted(n, what)));
    if figures.width > 0 {
        parts.extend([
            format!("{}x{}", figures.width, figures.height),
            counted(figures.dots, "dot"),
            counted(figures.energizers, "energizer"),
            counted(figures.ghosts, "ghost"),
            counted(figures.dead_ends, "dead end"),
        ]);
    }
    parts.extend((figures.starts > 1).then(|| counted(figures.starts, "start")));
    parts.extend(figures.mode.map(|mode| format!("made for {mode}")));
    let mut verdict = parts.join(", ");
    if *playable && !figures.unsuited.is_empty() {
        let modes: Vec<&str> = figures.modes.iter().map(|mode| mode.name()).collect();
        verdict += &format!("; suits only {}", modes.join(", "));
        verdict
            .extend(figures.unsuited.iter().map(|(mode, why)| format!("; not {mode}, as {why}")));
    }
    verdict
}

/// A maze's argument as it can be shown. A link is too long to show whole.
pub fn label(maze: &str) -> String {
    if mazechase_maze::link::kind(maze).is_some() { "link".to_owned() } else { output::plain(maze) }
}

/// Shows each problem on standard error, under its line of the file.
pub fn show_problems(maze: &str, reading: &Reading) {
    let coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if coloured { Renderer::styled() } else { Renderer::plain() };
    let renderer = renderer.term_width(LINE_WIDTH);
    for problem in reading.problems.iter().take(MOST_SHOWN) {
        let Place { line, column } = problem.place.unwrap_or(Place::START);
        let source = reading.text.split('\n').nth(line - 1).unwrap_or_default();
        let byte = |chars| source.char_indices().nth(chars).map_or(source.len(), |(byte, _)| byte);
        let source = &source[..byte(column + LINE_WIDTH)];
        let caret = AnnotationKind::Primary.span(byte(column - 1)..byte(column));
        let snippet = Snippet::source(source).path(label(maze)).line_start(line).annotation(caret);
        let level = if problem.is_error() { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(&problem.message);
        let group = title.elements((!reading.text.is_empty()).then_some(snippet));
        // With standard error gone, the exit status still tells.
        let _ = writeln!(io::stderr(), "{}\n", renderer.render(&[group]));
    }
    if let Some(unshown @ 1..) = reading.problems.len().checked_sub(MOST_SHOWN) {
        output::note(format_args!("...and {unshown} more, which `maze check --json` lists"));
    }
}
