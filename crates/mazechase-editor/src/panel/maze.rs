//! The Maze tab: its name, look and size, and how the player starts.

use egui::{Align, Layout, Ui};
use mazechase_core::{Dir, MAX_HIDDEN_TUNNEL};
use mazechase_maze::MAX_NAME_CHARS;
use mazechase_maze::edit::Edit;
use mazechase_render::Skin;
use mazechase_ui::services::Services;
use mazechase_ui::widgets::{self, chip, field, heading};

use super::{colour_row, pressed, stance_rows};
use crate::Editor;

impl Editor {
    pub(super) fn maze_tab(&mut self, ui: &mut Ui, services: &mut Services) {
        self.details(ui, services);
        self.size(ui);
        let blueprint = self.document().blueprint();
        let (player, old_facing) = (blueprint.player, blueprint.player_facing);
        let mut hidden = blueprint.hidden_tunnel;
        if let Some(player) = player {
            heading(ui, "The player");
            let (mut facing, mut shift) = (old_facing, player.shift);
            stance_rows(ui, &mut facing, &mut shift);
            if (facing, shift) != (old_facing, player.shift) {
                self.work.step(Edit::Stance { shift, facing });
            }
        }
        heading(ui, "Tunnels");
        let lengths: Vec<i32> = (0..=MAX_HIDDEN_TUNNEL).collect();
        if widgets::choice(ui, "Unseen", &mut hidden, &lengths, |&tiles| {
            mazechase_maze::counted(tiles as usize, "tile")
        }) {
            self.work.step(Edit::HiddenTunnel(hidden));
        }
    }

    fn details(&mut self, ui: &mut Ui, services: &mut Services) {
        let mut details = self.document().details.clone();
        field(ui, "Name", &mut details.name, MAX_NAME_CHARS);
        field(ui, "Author", &mut details.author, MAX_NAME_CHARS);
        let skins: Vec<_> =
            [None].into_iter().chain(Skin::BUILT_IN.map(|name| Some(name.to_owned()))).collect();
        widgets::choice(ui, "Skin", &mut details.skin, &skins, |skin| {
            skin.clone().unwrap_or("any".to_owned())
        });
        let usual = services.graphics.skins.for_maze(self.document()).palette().clone();
        colour_row(ui, "Walls", &mut details.colours.wall, usual.wall);
        colour_row(ui, "Floor", &mut details.colours.floor, usual.floor);
        colour_row(ui, "Dots", &mut details.colours.dot, usual.dot);
        colour_row(ui, "Doors", &mut details.colours.door, usual.door);
        details.backdrop.take_if(|_| pressed(ui, "Remove the backdrop"));
        if details != self.document().details {
            self.work.adjust(Edit::Describe(details));
        }
    }

    fn size(&mut self, ui: &mut Ui) {
        let blueprint = self.document().blueprint();
        heading(ui, &format!("Size: {} × {}", blueprint.width, blueprint.height));
        for (side, name) in
            [(Dir::Left, "Left"), (Dir::Right, "Right"), (Dir::Up, "Top"), (Dir::Down, "Bottom")]
        {
            ui.horizontal(|ui| {
                ui.label(name);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    for by in [6, 1, -1, -6] {
                        let chip = chip(ui, &format!("{by:+}"), false);
                        if chip.accessible_name(format!("{name} {by:+}")).clicked() {
                            self.work.step(Edit::Resize { side, by });
                        }
                    }
                });
            });
        }
    }
}
