//! The panel beside the maze, or the sheet below it.

mod check;
mod ghosts;
mod maze;

use egui::{Align, Align2, Color32, Layout, Role, ScrollArea, Ui, Vec2, color_picker};
use mazechase_core::{Dir, Rgb, Shift};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, chip, control};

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
            Tab::Ghosts => ghosts::show(ui, work, toolbox, graphics),
        }
    };
    ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, contents).inner
}

/// A row of ready colours, a picker for any other, and a way back to the `usual` one.
fn colour_row(ui: &mut Ui, label: &str, colour: &mut Option<Rgb>, usual: Rgb) {
    const READY: [Color32; 6] =
        [theme::LINE, theme::CYAN, theme::GREEN, theme::FOCUS, theme::RED, theme::PINK];
    ui.horizontal(|ui| {
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().interact_size.x = 30.0;
            let mut picked = colour.unwrap_or(usual).0;
            if color_picker::color_edit_button_srgb(ui, &mut picked)
                .accessible_name(label)
                .changed()
            {
                *colour = Some(Rgb(picked));
            }
            ui.add_space(4.0);
            // Floors are dark, so theirs are dark too.
            let dim = if usual.0.iter().all(|&channel| channel < 64) { 8 } else { 1 };
            let ready = READY.map(|ready| {
                Some(Rgb([ready.r(), ready.g(), ready.b()].map(|channel| channel / dim)))
            });
            for choice in ready.into_iter().rev().chain([None]) {
                let name =
                    choice.map_or(format!("{label}: usual"), |rgb| format!("{label}: {rgb}"));
                let swatch = control(ui, Vec2::new(20.0, 28.0), Role::Button, &name);
                let ring = if *colour == choice || swatch.focused {
                    (2.0, theme::TEXT)
                } else {
                    (1.0, theme::EDGE)
                };
                ui.painter().circle(
                    swatch.rect.center(),
                    8.5,
                    theme::colour(choice.unwrap_or(usual)),
                    ring,
                );
                if swatch.response.clicked() {
                    *colour = choice;
                }
            }
        });
    });
}

/// Which way someone faces at the start, and whether that is between two tiles.
fn stance_rows(ui: &mut Ui, facing: &mut Option<Dir>, shift: &mut Shift) {
    let facings: Vec<_> = [None].into_iter().chain(Dir::ALL.map(Some)).collect();
    widgets::choice(ui, "Faces", facing, &facings, |dir| dir.map_or("usual", Dir::name).to_owned());
    widgets::choice(ui, "Stands", shift, &Shift::ALL, |shift| {
        shift.dir().map_or("centred".to_owned(), |dir| format!("half {dir}"))
    });
}

fn pressed(ui: &mut Ui, label: &str) -> bool {
    chip(ui, label, false).clicked()
}
