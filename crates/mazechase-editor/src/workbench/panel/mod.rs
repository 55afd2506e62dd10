//! The panel beside the maze, or the sheet below it.

mod check;
mod colour;
mod ghosts;
mod maze;
mod play_test;

use egui::{Align2, Label, RichText, ScrollArea, Ui, Vec2};
use mazechase_core::{Dir, Shift};
use mazechase_sim::GhostScript;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, chip};

use super::palette;
use crate::command::Command;
use crate::diagnostics::colour_of;
use crate::files::WorkingCopy;
use crate::tools::Toolbox;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    /// The palette, where it has no panel of its own.
    Draw,
    Check,
    Maze,
    Ghosts,
}

const TABS: [(Tab, &str); 4] =
    [(Tab::Draw, "Draw"), (Tab::Check, "Check"), (Tab::Maze, "Maze"), (Tab::Ghosts, "Ghosts")];

pub fn show(
    ui: &mut Ui,
    chosen: &mut Tab,
    with_palette: bool,
    work: &WorkingCopy,
    toolbox: &mut Toolbox,
    library: &[GhostScript],
    graphics: &mut Graphics,
) -> Vec<Command> {
    let tabs = &TABS[usize::from(!with_palette)..];
    let before = if *chosen == Tab::Draw && !with_palette { Tab::Check } else { *chosen };
    let mut tab = before;
    let row = ui.available_rect_before_wrap();
    widgets::tabs(ui, &mut tab, tabs);
    if tab != before {
        *chosen = tab;
    }
    let findings = &work.diagnostics.findings;
    if let Some(problem) = findings.problems.first().filter(|_| !findings.is_blank) {
        let check = 1.0 + f32::from(with_palette);
        let badge =
            row.lerp_inside(Vec2::new(check / tabs.len() as f32, 0.0)) + Vec2::new(-9.0, 4.0);
        ui.painter().circle_filled(badge, 8.0, colour_of(problem));
        let count = findings.problems.len().min(99);
        ui.painter().text(
            badge,
            Align2::CENTER_CENTER,
            count,
            theme::text(11.0),
            theme::BACKGROUND,
        );
    }
    toolbox.shows_ghost = *chosen == Tab::Ghosts;
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(5.0);
        match tab {
            Tab::Draw => palette::show(ui, toolbox, work.document(), graphics),
            Tab::Check => check::show(ui, work),
            Tab::Maze => maze::show(ui, work.document(), &mut graphics.skins),
            Tab::Ghosts => ghosts::show(ui, work, toolbox, library, graphics),
        }
    };
    ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, contents).inner
}

/// Which way someone faces at the start, and whether that is between two tiles.
fn stance_rows(ui: &mut Ui, facing: &mut Option<Dir>, shift: &mut Shift) {
    let facings: Vec<_> = [None].into_iter().chain(Dir::ALL.map(Some)).collect();
    widgets::choice(ui, "Faces", facing, &facings, |dir| dir.map_or("usual", Dir::name).to_owned());
    widgets::choice(ui, "Stands", shift, &Shift::ALL, |shift| {
        shift.dir().map_or("centred".to_owned(), |dir| format!("half {dir}"))
    });
}

fn small(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).font(theme::text(13.0)).color(theme::DIM)).wrap());
}

fn pressed(ui: &mut Ui, label: &str) -> bool {
    chip(ui, label, false).clicked()
}
