//! The Maze tab: its name, mode, look and size, and how the player starts.

use egui::{Align, Layout, Ui, vec2};
use mazechase_core::{Blueprint, Dir, MAX_HIDDEN_TUNNEL};
use mazechase_maze::edit::Edit;
use mazechase_maze::{Document, MAX_NAME_CHARS};
use mazechase_render::Skin;
use mazechase_ui::skins::Skins;
use mazechase_ui::widgets::{self, chip, field, heading};

use super::colour::colour_row;
use super::{pressed, stance_rows};
use crate::command::{BenchCommand, Command};
use crate::modes::choose_mode;

pub fn show(ui: &mut Ui, maze: &Document, skins: &mut Skins) -> Vec<Command> {
    let mut commands = Vec::from_iter(details(ui, maze, skins));
    commands.extend(size(ui, maze.blueprint()));
    let blueprint = maze.blueprint();
    let (player, old_facing) = (blueprint.player, blueprint.player_facing);
    let mut hidden = blueprint.hidden_tunnel;
    if let Some(player) = player {
        heading(ui, if blueprint.other_players.is_empty() { "The player" } else { "Start 1" });
        let (mut facing, mut shift) = (old_facing, player.shift);
        stance_rows(ui, &mut facing, &mut shift);
        if (facing, shift) != (old_facing, player.shift) {
            commands.push(Edit::Stance { shift, facing }.into());
        }
    }
    heading(ui, "Tunnels");
    let lengths: Vec<i32> = (0..=MAX_HIDDEN_TUNNEL).collect();
    if widgets::choice(ui, "Unseen", &mut hidden, &lengths, |&tiles| {
        mazechase_maze::counted(tiles as usize, "tile")
    }) {
        commands.push(Edit::HiddenTunnel(hidden).into());
    }
    commands
}

fn details(ui: &mut Ui, maze: &Document, skins: &mut Skins) -> Option<Command> {
    let mut details = maze.details.clone();
    field(ui, "Name", &mut details.name, MAX_NAME_CHARS);
    field(ui, "Author", &mut details.author, MAX_NAME_CHARS);
    choose_mode(ui, &mut details.mode);
    let names: Vec<_> =
        [None].into_iter().chain(Skin::BUILT_IN.map(|name| Some(name.to_owned()))).collect();
    widgets::choice(ui, "Skin", &mut details.skin, &names, |skin| {
        skin.clone().unwrap_or("any".to_owned())
    });
    let usual = skins.for_maze(maze).palette().clone();
    colour_row(ui, "Walls", &mut details.colours.wall, usual.wall);
    colour_row(ui, "Floor", &mut details.colours.floor, usual.floor);
    colour_row(ui, "Dots", &mut details.colours.dot, usual.dot);
    colour_row(ui, "Doors", &mut details.colours.door, usual.door);
    details.backdrop.take_if(|_| pressed(ui, "Remove the backdrop"));
    (details != maze.details).then(|| BenchCommand::Adjust(Edit::Describe(details)).into())
}

fn size(ui: &mut Ui, blueprint: &Blueprint) -> Option<Command> {
    let mut command = None;
    heading(ui, &format!("Size: {} × {}", blueprint.width, blueprint.height));
    for (side, name) in
        [(Dir::Left, "Left"), (Dir::Right, "Right"), (Dir::Up, "Top"), (Dir::Down, "Bottom")]
    {
        // As high as its chips from the start, so that the name is level with them.
        let row = vec2(ui.available_width(), 34.0);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            ui.label(name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for by in [6, 1, -1, -6] {
                    let chip = chip(ui, &format!("{by:+}"), false);
                    if chip.accessible_name(format!("{name} {by:+}")).clicked() {
                        command = Some(Edit::Resize { side, by }.into());
                    }
                }
            });
        });
    }
    command
}
