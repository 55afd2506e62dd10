//! The Check tab: what is wrong with the maze, and then the play-test.

use egui::{Frame, Label, RichText, Sense, Stroke, Ui};
use mazechase_core::Mode;
use mazechase_maze::edit::Edit;
use mazechase_maze::{Fix, Problem, counted};
use mazechase_play::notices::sentence_case;
use mazechase_ui::theme;

use super::{play_test, pressed, small};
use crate::command::{BenchCommand, Command};
use crate::diagnostics::{Findings, colour_of};
use crate::files::WorkingCopy;

const MOST_LISTED: usize = 30;

pub fn show(ui: &mut Ui, work: &WorkingCopy) -> Vec<Command> {
    let (diagnostics, mode) = (&work.diagnostics, work.document().details.mode);
    let Findings { ref problems, ref unsuited, dots, energizers, is_blank, .. } =
        diagnostics.findings;
    if is_blank {
        first_steps(ui, mode);
        return Vec::new();
    }
    let (summary, colour) = match (diagnostics.errors(), problems.len()) {
        (_, 0) if let Some(mode) = mode => (format!("Ready for {mode}"), theme::GREEN),
        (_, 0) => ("Ready to play".to_owned(), theme::GREEN),
        (0, warnings) => (format!("Playable, with {}", counted(warnings, "warning")), theme::FOCUS),
        (errors, _) => (format!("{} to mend", counted(errors, "problem")), theme::RED),
    };
    ui.label(RichText::new(summary).font(theme::display(16.0)).color(colour));
    let ghosts = work.document().roles().len();
    let counts = [(dots, "dot"), (energizers, "energizer"), (ghosts, "ghost")];
    small(ui, counts.map(|(count, noun)| counted(count, noun)).join(" · "));
    for (other, why) in unsuited.iter().filter(|_| diagnostics.errors() == 0) {
        small(ui, format!("Not for {other}: {why}."));
    }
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
    commands.extend(play_test::show(ui, work));
    commands
}

fn first_steps(ui: &mut Ui, mode: Option<Mode>) {
    ui.label(RichText::new("Make a maze").font(theme::display(16.0)).color(theme::CYAN));
    for step in [
        "1. Drag across the wall to carve corridors. The mirror draws the other half.",
        match mode {
            Some(Mode::Battle) => "2. Stamp a house, and place the starts with the Player tool.",
            Some(Mode::Capture) => {
                "2. Join the halves in three places or more, and place the starts."
            }
            _ => "2. Stamp a house for the ghosts.",
        },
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
