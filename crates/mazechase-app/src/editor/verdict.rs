//! What the checker and the play-test make of the maze, kept up with the drawing.

use eframe::egui::Context;
use mazechase_core::Rgb;
use mazechase_maze::edit::Draft;
use mazechase_maze::{Problem, check};
use mazechase_sim::{PlayTest, Rating, SetupError};

use crate::platform::{self, Job, Progress};

/// A maze with more tiles than this is checked between strokes, in the background.
const CHECKED_AT_ONCE: usize = 80 * 80;
/// About two milliseconds of the play-test.
const TICKS_PER_SLICE: u64 = 4000;

#[derive(Default)]
pub struct Verdict {
    pub problems: Vec<Problem>,
    pub ghost_colours: Vec<Option<Rgb>>,
    pub testing: Option<Job<Rating>>,
    pub rating: Option<Rating>,
    /// The revisions that were last seen, checked and play-tested.
    seen: Option<u64>,
    checked: Option<u64>,
    tested: u64,
    checking: Option<Job<Vec<Problem>>>,
}

impl Verdict {
    pub fn update(&mut self, ctx: &Context, draft: &Draft, drawing: bool) {
        let (document, revision) = (draft.document(), Some(draft.revision()));
        if self.seen != revision {
            self.seen = revision;
            self.ghost_colours = document.ghost_colours();
            ctx.request_repaint();
        }
        if self.checked != revision {
            self.checking = None;
            if document.blueprint().squares.len() <= CHECKED_AT_ONCE {
                (self.problems, self.checked) = (check(document), revision);
            } else if !drawing {
                let document = document.clone();
                self.checking = Some(Job::spawn(ctx, move || Progress::Done(check(&document))));
                self.checked = revision;
            }
        }
        if let Some(problems) = self.checking.as_mut().and_then(Job::poll) {
            (self.problems, self.checking) = (problems, None);
        }
        if let Some(rating) = self.testing.as_mut().and_then(Job::poll) {
            platform::announce(&format!("Play-test finished: {}", rating.grade));
            (self.rating, self.testing) = (Some(rating), None);
        }
    }

    pub fn errors(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_error()).count()
    }

    /// Whether the maze has been edited since the play-test began.
    pub fn rating_is_stale(&self) -> bool {
        self.seen != Some(self.tested)
    }

    pub fn start_test(&mut self, ctx: &Context, draft: &Draft) -> Result<(), SetupError> {
        let mut test = PlayTest::new(draft.document())?;
        let slice = move || {
            if test.run(TICKS_PER_SLICE) {
                return Progress::Done(test.report());
            }
            let (played, games) = test.progress();
            Progress::Working(played as f32 / games as f32)
        };
        (self.testing, self.rating) = (Some(Job::spawn(ctx, slice)), None);
        self.tested = draft.revision();
        Ok(())
    }
}
