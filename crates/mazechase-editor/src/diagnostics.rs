//! The checker's and the play-test's results, kept up to date as the maze is drawn.

use std::cell::OnceCell;

use egui::{Color32, Context};
use mazechase_core::{BrainFault, Food, FruitRoutes, Mode, Rgb, Spot, Square};
use mazechase_maze::edit::Draft;
use mazechase_maze::{Document, Problem, check};
use mazechase_play::notices::Notices;
use mazechase_play::platform::{Job, JobStatus};
use mazechase_sim::{PlayTest, SetupError, TestReport};
use mazechase_ui::platform::announce;
use mazechase_ui::theme;

/// A maze with more tiles than this is checked between strokes, in the background.
const CHECKED_AT_ONCE: usize = 80 * 80;
/// About two milliseconds of the play-test.
const TICKS_PER_SLICE: u64 = 4000;

/// The results that take a pass over every tile.
pub struct Findings {
    pub problems: Vec<Problem>,
    pub dots: usize,
    pub energizers: usize,
    /// The modes that cannot be played here, and why.
    pub unsuited: Vec<(Mode, String)>,
    pub found_starts: Vec<(usize, Spot)>,
    /// Whether nothing has been carved yet, so that advice is more use than a list of problems.
    pub is_blank: bool,
}

impl Findings {
    fn of(maze: &Document) -> Self {
        let modes = maze.modes().into_iter();
        Self {
            problems: check(maze),
            unsuited: modes.filter_map(|(mode, suits)| Some((mode, suits.err()?))).collect(),
            found_starts: maze.found_starts(),
            dots: maze.count(Food::Dot),
            energizers: maze.count(Food::Energizer),
            is_blank: maze.blueprint().squares.iter().all(|&square| square == Square::WALL),
        }
    }
}

pub struct Diagnostics {
    pub findings: Findings,
    /// Found only when they are shown.
    pub fruit_tours: OnceCell<FruitRoutes>,
    pub ghost_colours: Vec<Option<Rgb>>,
    pub testing: Option<Job<Result<TestReport, BrainFault>>>,
    pub report: Option<TestReport>,
    /// The revisions that were last seen, checked and play-tested.
    seen: u64,
    checked: u64,
    tested: u64,
    checking: Option<Job<Findings>>,
}

impl Diagnostics {
    pub fn of(draft: &Draft) -> Self {
        let (document, revision) = (draft.document(), draft.revision());
        Self {
            findings: Findings::of(document),
            fruit_tours: OnceCell::new(),
            ghost_colours: document.ghost_colours(),
            testing: None,
            report: None,
            seen: revision,
            checked: revision,
            tested: revision,
            checking: None,
        }
    }

    pub fn update(&mut self, ctx: &Context, draft: &Draft, drawing: bool, notices: &mut Notices) {
        let (document, revision) = (draft.document(), draft.revision());
        if self.seen != revision {
            self.seen = revision;
            self.fruit_tours.take();
            self.ghost_colours = document.ghost_colours();
            ctx.request_repaint();
        }
        if let Some(findings) = self.checking.as_mut().and_then(Job::poll) {
            (self.findings, self.checking) = (findings, None);
        }
        // One at a time, or a held key would start checks faster than they end.
        if self.checked != revision && self.checking.is_none() {
            if document.blueprint().squares.len() <= CHECKED_AT_ONCE {
                (self.findings, self.checked) = (Findings::of(document), revision);
            } else if !drawing {
                let document = document.clone();
                let job = Job::spawn(move || JobStatus::Done(Findings::of(&document)));
                (self.checking, self.checked) = (Some(job), revision);
            }
        }
        if self.checking.is_some() || self.testing.is_some() {
            ctx.request_repaint();
        }
        if let Some(result) = self.testing.as_mut().and_then(Job::poll) {
            match &result {
                Ok(report) => announce(&format!("Play-test finished: {}", report.verdict())),
                Err(fault) => notices.warn(fault),
            }
            (self.report, self.testing) = (result.ok(), None);
        }
    }

    pub fn errors(&self) -> usize {
        self.findings.problems.iter().filter(|problem| problem.is_error()).count()
    }

    /// Whether the maze has been edited since the play-test began.
    pub fn report_is_stale(&self) -> bool {
        self.seen != self.tested
    }

    pub fn start_test(&mut self, ctx: &Context, draft: &Draft) -> Result<(), SetupError> {
        let mut test = PlayTest::new(draft.document())?;
        let slice = move || {
            if test.run(TICKS_PER_SLICE) {
                return JobStatus::Done(
                    test.fault().cloned().map_or_else(|| Ok(test.report()), Err),
                );
            }
            let (played, games) = test.progress();
            JobStatus::Working(played as f32 / games as f32)
        };
        (self.testing, self.report) = (Some(Job::spawn(slice)), None);
        self.tested = draft.revision();
        ctx.request_repaint();
        Ok(())
    }
}

pub fn colour_of(problem: &Problem) -> Color32 {
    if problem.is_error() { theme::RED } else { theme::FOCUS }
}
