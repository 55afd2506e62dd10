//! The Check tab: what is wrong with the maze, and how hard a bot finds it.

use egui::{Frame, Label, ProgressBar, RichText, Sense, Stroke, Ui, vec2};
use mazechase_maze::edit::Edit;
use mazechase_maze::{Fix, Problem, counted};
use mazechase_play::notices::sentence_case;
use mazechase_sim::{Grade, PlayTest, Rating};
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{button, heading};

use super::pressed;
use crate::Editor;
use crate::marks::colour_of;
use crate::verdict::Findings;

const MOST_LISTED: usize = 30;

fn small(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).font(theme::text(13.0)).color(theme::DIM)).wrap());
}

impl Editor {
    pub(super) fn check_tab(&mut self, ui: &mut Ui, services: &mut Services) {
        let verdict = &self.work.verdict;
        let Findings { ref problems, dots, energizers, is_blank } = verdict.findings;
        if is_blank {
            return first_steps(ui);
        }
        let (summary, colour) = match (verdict.errors(), problems.len()) {
            (_, 0) => ("Ready to play".to_owned(), theme::GREEN),
            (0, warnings) => {
                (format!("Playable, with {}", counted(warnings, "warning")), theme::FOCUS)
            }
            (errors, _) => (format!("{} to mend", counted(errors, "problem")), theme::RED),
        };
        ui.label(RichText::new(summary).font(theme::display(16.0)).color(colour));
        let ghosts = self.document().roles().len();
        let counts = [(dots, "dot"), (energizers, "energizer"), (ghosts, "ghost")];
        small(ui, counts.map(|(count, noun)| counted(count, noun)).join(" · "));
        let (mut shown, mut mended) = (None, None);
        let pockets = problems.iter().filter(|problem| problem.fix == Some(Fix::RemoveFood));
        if pockets.clone().count() > 1 && pressed(ui, "Remove all lost dots") {
            let tiles = pockets.flat_map(|pocket| pocket.tiles.iter().copied()).collect();
            mended = Some(Edit::Mend { fix: Fix::RemoveFood, tiles });
        }
        for problem in problems.iter().take(MOST_LISTED) {
            let (show, mend) = problem_card(ui, problem);
            shown = problem.tiles.first().copied().filter(|_| show).or(shown);
            mended = problem
                .fix
                .filter(|_| mend)
                .map(|fix| Edit::Mend { fix, tiles: problem.tiles.clone() })
                .or(mended);
        }
        if let Some(unlisted @ 1..) = problems.len().checked_sub(MOST_LISTED) {
            small(ui, format!("And {unlisted} more."));
        }
        shown.into_iter().for_each(|tile| self.canvas.go_to(tile, ui.input(|input| input.time)));
        mended.into_iter().for_each(|edit| self.work.step(edit));
        self.play_test(ui, services);
    }

    fn play_test(&mut self, ui: &mut Ui, services: &mut Services) {
        heading(ui, "How hard is it?");
        if let Some(job) = &self.work.verdict.testing {
            let played = (job.fraction() * PlayTest::GAMES as f32).round();
            let text = format!("{played} of {} games", PlayTest::GAMES);
            ui.add(ProgressBar::new(job.fraction()).desired_height(24.0).text(text));
            self.work.verdict.testing.take_if(|_| button(ui, "Cancel").clicked());
            return;
        }
        match &self.work.verdict.rating {
            Some(rating) => report(ui, rating, self.work.verdict.rating_is_stale()),
            None => small(
                ui,
                format!(
                    "Bots play {} games, to show how hard the maze is and where lives are lost.",
                    PlayTest::GAMES
                ),
            ),
        }
        if button(ui, "Play-test").clicked()
            && self.is_playable(services)
            && let Err(error) = self.work.verdict.start_test(ui.ctx(), &self.work.draft)
        {
            services.notices.warn(error);
        }
    }
}

fn first_steps(ui: &mut Ui) {
    ui.label(RichText::new("Make a maze").font(theme::display(16.0)).color(theme::CYAN));
    for step in [
        "1. Drag across the wall to carve corridors. The mirror draws the other half.",
        "2. Stamp a house for the ghosts.",
        "3. Add energizers, and a tunnel.",
        "4. Press Play.",
    ] {
        ui.add(Label::new(step).wrap());
    }
    ui.add_space(4.0);
    small(ui, "Or start from a ready maze, under File and New.");
}

/// Says whether the user asked to be shown the place, and whether for the fix.
fn problem_card(ui: &mut Ui, problem: &Problem) -> (bool, bool) {
    let edge = Stroke::new(1.0, colour_of(problem).gamma_multiply(0.7));
    let card = Frame::NONE.fill(theme::BACKGROUND).stroke(edge).corner_radius(10).inner_margin(8);
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width().max(0.0));
        let message = RichText::new(sentence_case(&problem.message)).font(theme::text(14.0));
        let clicked = ui.add(Label::new(message).wrap().sense(Sense::CLICK)).clicked();
        let buttons = ui.horizontal_wrapped(|ui| {
            let show = !problem.tiles.is_empty() && pressed(ui, "Show");
            (show || clicked, problem.fix.is_some_and(|fix| pressed(ui, fix.label())))
        });
        buttons.inner
    };
    card.show(ui, contents).inner
}

fn report(ui: &mut Ui, rating: &Rating, stale: bool) {
    const GRADES: [Grade; 5] =
        [Grade::VeryEasy, Grade::Easy, Grade::Normal, Grade::Hard, Grade::VeryHard];
    let colours = [theme::CYAN, theme::GREEN, theme::FOCUS, theme::PINK, theme::RED];
    let colour = colours[rating.grade as usize];
    ui.label(RichText::new(rating.grade.to_string()).font(theme::display(20.0)).color(colour));
    let (scale, _) =
        ui.allocate_exact_size(vec2(ui.available_width().max(0.0), 8.0), Sense::hover());
    for (step, grade) in GRADES.into_iter().enumerate() {
        let [from, to] =
            [step, step + 1].map(|edge| scale.left() + scale.width() * edge as f32 / 5.0);
        let fill = if grade <= rating.grade { colour } else { theme::RAISED };
        ui.painter().rect_filled(scale.with_min_x(from).with_max_x(to - 3.0), 4.0, fill);
    }
    let time = rating
        .mean_clear_seconds
        .map_or(String::new(), |seconds| format!(", in {seconds:.0} s on average"));
    ui.label(format!("Cleared in {:.0}% of games{time}.", rating.clear_rate * 100.0));
    ui.label(format!(
        "It costs {:.1} times the lives that the classic maze does.",
        rating.difficulty
    ));
    small(
        ui,
        match (stale, rating.deaths.is_empty()) {
            (true, _) => "The maze has changed since this test.",
            (_, true) => "The bots never lost a life.",
            _ => "The glow on the maze is where lives were lost.",
        },
    );
}
