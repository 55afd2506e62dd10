//! The Check tab: what is wrong with the maze, and how hard a bot finds it.

use egui::{Frame, Label, ProgressBar, RichText, Sense, Stroke, Ui, vec2};
use mazechase_maze::edit::Edit;
use mazechase_maze::{Fix, Problem, counted};
use mazechase_play::notices::sentence_case;
use mazechase_sim::{Grade, PlayTest, Rating};
use mazechase_ui::theme;
use mazechase_ui::widgets::{button, heading};

use super::pressed;
use crate::command::{BenchCommand, Command};
use crate::diagnostics::{Diagnostics, Findings, colour_of};
use crate::files::WorkingCopy;

const MOST_LISTED: usize = 30;

fn small(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).font(theme::text(13.0)).color(theme::DIM)).wrap());
}

pub fn show(ui: &mut Ui, work: &WorkingCopy) -> Vec<Command> {
    let diagnostics = &work.diagnostics;
    let Findings { ref problems, dots, energizers, is_blank } = diagnostics.findings;
    if is_blank {
        first_steps(ui);
        return Vec::new();
    }
    let (summary, colour) = match (diagnostics.errors(), problems.len()) {
        (_, 0) => ("Ready to play".to_owned(), theme::GREEN),
        (0, warnings) => (format!("Playable, with {}", counted(warnings, "warning")), theme::FOCUS),
        (errors, _) => (format!("{} to mend", counted(errors, "problem")), theme::RED),
    };
    ui.label(RichText::new(summary).font(theme::display(16.0)).color(colour));
    let ghosts = work.document().roles().len();
    let counts = [(dots, "dot"), (energizers, "energizer"), (ghosts, "ghost")];
    small(ui, counts.map(|(count, noun)| counted(count, noun)).join(" · "));
    let mut commands = Vec::new();
    let pockets = problems.iter().filter(|problem| problem.fix == Some(Fix::RemoveFood));
    if pockets.clone().count() > 1 && pressed(ui, "Remove all lost dots") {
        let tiles = pockets.flat_map(|pocket| pocket.tiles.iter().copied()).collect();
        commands.push(Edit::Mend { fix: Fix::RemoveFood, tiles }.into());
    }
    for problem in problems.iter().take(MOST_LISTED) {
        let (show, mend) = problem_card(ui, problem);
        if let Some(&tile) = problem.tiles.first().filter(|_| show) {
            commands.push(BenchCommand::GoTo(tile).into());
        }
        if let Some(fix) = problem.fix.filter(|_| mend) {
            commands.push(Edit::Mend { fix, tiles: problem.tiles.clone() }.into());
        }
    }
    if let Some(unlisted @ 1..) = problems.len().checked_sub(MOST_LISTED) {
        small(ui, format!("And {unlisted} more."));
    }
    commands.extend(play_test(ui, diagnostics));
    commands
}

fn play_test(ui: &mut Ui, diagnostics: &Diagnostics) -> Option<Command> {
    let games = PlayTest::GAMES;
    heading(ui, "How hard is it?");
    if let Some(job) = &diagnostics.testing {
        let text = format!("{} of {games} games", (job.fraction() * games as f32).round());
        ui.add(ProgressBar::new(job.fraction()).desired_height(24.0).text(text));
        return button(ui, "Cancel").clicked().then_some(BenchCommand::CancelPlayTest.into());
    }
    match &diagnostics.rating {
        Some(rating) => report(ui, rating, diagnostics.rating_is_stale()),
        None => small(
            ui,
            format!(
                "Bots play {games} games, to show how hard the maze is and where lives are lost."
            ),
        ),
    }
    button(ui, "Play-test").clicked().then_some(Command::PlayTest)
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
