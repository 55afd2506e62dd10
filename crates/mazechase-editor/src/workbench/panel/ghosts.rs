//! The Ghosts tab: each ghost's mind, look, speed and start.

use egui::{Role as Widget, Ui, Vec2};
use mazechase_core::{Dir, Registry, Tile};
use mazechase_maze::edit::Edit;
use mazechase_maze::{Document, Fix, GHOST_SPEEDS, MAX_NAME_CHARS};
use mazechase_render::Sprite;
use mazechase_sim::GhostScript;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::skins::Skins;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, control, field, note, pressed_if};

use super::colour::colour_row;
use super::{pressed, small, stance_rows};
use crate::command::{BenchCommand, Command};
use crate::files::WorkingCopy;
use crate::tools::{Tool, Toolbox};

pub fn show(
    ui: &mut Ui,
    work: &WorkingCopy,
    toolbox: &mut Toolbox,
    library: &[GhostScript],
    graphics: &mut Graphics,
) -> Vec<Command> {
    let maze = work.document();
    let Some(last) = maze.roles().len().checked_sub(1) else {
        note(ui, "There are no ghosts yet. Stamp a house, or place them with the ghost tool.");
        return Vec::new();
    };
    toolbox.ghost = toolbox.ghost.min(last);
    ui.horizontal_wrapped(|ui| ghost_buttons(ui, work, &mut toolbox.ghost, graphics));
    let ghost = toolbox.ghost;
    let mut commands = Vec::from_iter(ghost_rows(ui, maze, ghost, library, &mut graphics.skins));
    ui.horizontal_wrapped(|ui| {
        if pressed(ui, "Waypoints") {
            toolbox.select(Tool::Waypoint);
        }
        if pressed_if(ui, ghost > 0, "Earlier") {
            commands.push(Edit::Promote(ghost).into());
            toolbox.ghost -= 1;
        }
        if pressed(ui, "Remove") {
            let tiles = vec![maze.blueprint().ghosts[ghost].spot.tile];
            commands.push(Edit::Mend { fix: Fix::RemoveGhost, tiles }.into());
        }
    });
    commands
}

fn ghost_buttons(ui: &mut Ui, work: &WorkingCopy, chosen: &mut usize, graphics: &mut Graphics) {
    let skin = graphics.skins.for_maze(work.document());
    for ghost in 0..work.document().roles().len() {
        let button =
            control(ui, Vec2::splat(37.0), Widget::Button, &format!("Ghost {}", ghost + 1));
        button.plate_of(ui.painter(), if ghost == *chosen { theme::LINE } else { theme::RAISED });
        let colour =
            skin.ghost_colour(ghost, work.diagnostics.ghost_colours.get(ghost).copied().flatten());
        let sprite = Sprite::ghost(ghost, Some(colour), Dir::Right);
        graphics.sprite(ui.painter(), sprite, button.rect.center(), 16.0);
        if button.response.clicked() {
            *chosen = ghost;
        }
    }
}

fn ghost_rows(
    ui: &mut Ui,
    document: &Document,
    ghost: usize,
    library: &[GhostScript],
    skins: &mut Skins,
) -> Option<Command> {
    let (blueprint, registry) = (document.blueprint(), document.registry());
    let before = (&blueprint.ghosts[ghost], &document.roles()[ghost]);
    let (mut start, mut role) = (before.0.clone(), before.1.clone());

    // My ghosts come last, whether or not the maze has copies of them yet.
    let mine = library.iter().map(|script| script.name().to_owned());
    let own = registry.entries().iter().map(|entry| entry.mind.name.clone());
    let own = own.filter(|name| library.iter().all(|script| script.name() != name));
    let mind = role.brain.clone().unwrap_or_else(|| Registry::default_name(ghost).to_owned());
    let mut name = mind.clone();
    let recast =
        widgets::choice(ui, "Mind", &mut name, &Vec::from_iter(own.chain(mine)), String::clone)
            .then(|| Edit::Mind { ghost, name, library: library.to_vec() });
    let entry = registry.entries().iter().find(|entry| entry.mind.name == mind)?;

    // Room for two lines keeps the rows below from jumping as the mind changes.
    ui.scope(|ui| {
        ui.set_min_height(32.0);
        small(ui, &entry.about);
    });

    let mut speed = role.speed.unwrap_or(entry.mind.speed);
    if widgets::slider(ui, "Speed", &mut speed, GHOST_SPEEDS, 5, |speed| format!("{speed}%")) {
        role.speed = Some(speed).filter(|&speed| speed != entry.mind.speed);
    }
    stance_rows(ui, &mut start.facing, &mut start.spot.shift);
    let (right, bottom) = (blueprint.width - 1, blueprint.height - 1);
    let named = [
        ([0, 0], "top left"),
        ([right, 0], "top right"),
        ([right, bottom], "bottom right"),
        ([0, bottom], "bottom left"),
    ]
    .map(|(corner, name)| (Some(Tile::from(corner)), name));
    let corners: Vec<_> = [None].into_iter().chain(named.map(|(corner, _)| corner)).collect();
    widgets::choice(ui, "Corner", &mut start.corner, &corners, |corner| {
        match named.iter().find(|(its, _)| its == corner) {
            Some(&(_, name)) => name.to_owned(),
            None => corner.map_or("usual".to_owned(), |tile| format!("{},{}", tile.col, tile.row)),
        }
    });
    let mut name = role.name.take().unwrap_or_default();
    field(ui, "Name", &mut name, MAX_NAME_CHARS);
    role.name = Some(name).filter(|name| !name.is_empty());
    let usual = skins.for_maze(document).ghost_colour(ghost, entry.mind.colour);
    colour_row(ui, "Colour", &mut role.colour, usual);
    let edit =
        recast.or(((&start, &role) != before).then_some(Edit::Recast { ghost, start, role }));
    edit.map(|edit| BenchCommand::Adjust(edit).into())
}
