//! The Ghosts tab: each ghost's mind, look, speed and start.

use egui::{Label, RichText, Role as Widget, Ui, Vec2};
use mazechase_core::{Dir, Registry, Tile};
use mazechase_maze::edit::Edit;
use mazechase_maze::{Fix, GHOST_SPEEDS, MAX_NAME_CHARS};
use mazechase_render::Sprite;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, control, field, note};

use super::{colour_row, pressed, stance_rows};
use crate::Editor;
use crate::buttons::pressed_if;
use crate::tools::Tool;

impl Editor {
    pub(super) fn ghosts_tab(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(last) = self.document().roles().len().checked_sub(1) else {
            return note(
                ui,
                "There are no ghosts yet. Stamp a house, or place them with the ghost tool.",
            );
        };
        self.hand.ghost = self.hand.ghost.min(last);
        ui.horizontal_wrapped(|ui| self.ghost_buttons(ui, services));
        self.ghost_rows(ui, services);
        let ghost = self.hand.ghost;
        ui.horizontal_wrapped(|ui| {
            if pressed(ui, "Waypoints") {
                self.hand.take(Tool::Waypoint);
            }
            if pressed_if(ui, ghost > 0, "Earlier") {
                self.work.step(Edit::Promote(ghost));
                self.hand.ghost -= 1;
            }
            if pressed(ui, "Remove") {
                let tiles = vec![self.document().blueprint().ghosts[ghost].spot.tile];
                self.work.step(Edit::Mend { fix: Fix::RemoveGhost, tiles });
            }
        });
    }

    fn ghost_buttons(&mut self, ui: &mut Ui, services: &mut Services) {
        let skin = services.graphics.skins.for_maze(self.document());
        for ghost in 0..self.document().roles().len() {
            let button =
                control(ui, Vec2::splat(37.0), Widget::Button, &format!("Ghost {}", ghost + 1));
            button.plate_of(
                ui.painter(),
                if ghost == self.hand.ghost { theme::LINE } else { theme::RAISED },
            );
            let colour = skin
                .ghost_colour(ghost, self.work.verdict.ghost_colours.get(ghost).copied().flatten());
            let sprite = Sprite::ghost(ghost, Some(colour), Dir::Right);
            services.graphics.sprite(ui.painter(), sprite, button.rect.center(), 16.0);
            if button.response.clicked() {
                self.hand.ghost = ghost;
            }
        }
    }

    fn ghost_rows(&mut self, ui: &mut Ui, services: &mut Services) {
        let (document, ghost) = (self.document(), self.hand.ghost);
        let (blueprint, registry) = (document.blueprint(), document.registry());
        let before = (&blueprint.ghosts[ghost], &document.roles()[ghost]);
        let (mut start, mut role) = (before.0.clone(), before.1.clone());

        let minds: Vec<String> =
            registry.entries().iter().map(|entry| entry.mind.name.clone()).collect();
        let mut mind =
            role.brain.clone().unwrap_or_else(|| Registry::default_name(ghost).to_owned());
        if widgets::choice(ui, "Mind", &mut mind, &minds, String::clone) {
            role.brain = Some(mind.clone());
        }
        let Some(entry) = registry.entries().iter().find(|entry| entry.mind.name == mind) else {
            return;
        };
        let about =
            Label::new(RichText::new(&entry.about).font(theme::text(13.0)).color(theme::DIM));
        // Room for two lines keeps the rows below from jumping as the mind changes.
        ui.scope(|ui| {
            ui.set_min_height(32.0);
            ui.add(about.wrap());
        });

        let mut speed = role.speed.unwrap_or(entry.mind.speed);
        if widgets::slider(ui, "Speed", &mut speed, GHOST_SPEEDS, 5, |speed| format!("{speed}%")) {
            role.speed = Some(speed).filter(|&speed| speed != entry.mind.speed);
        }
        stance_rows(ui, &mut start.facing, &mut start.spot.shift);
        let (right, bottom) = (blueprint.width - 1, blueprint.height - 1);
        let corners = [[0, 0], [right, 0], [right, bottom], [0, bottom]]
            .map(|corner| Some(Tile::from(corner)));
        let corners: Vec<_> = [None].into_iter().chain(corners).collect();
        widgets::choice(ui, "Corner", &mut start.corner, &corners, |corner| {
            corner.map_or("usual".to_owned(), |tile| format!("{},{}", tile.col, tile.row))
        });
        let mut name = role.name.take().unwrap_or_default();
        field(ui, "Name", &mut name, MAX_NAME_CHARS);
        role.name = Some(name).filter(|name| !name.is_empty());
        let usual =
            services.graphics.skins.for_maze(document).ghost_colour(ghost, entry.mind.colour);
        colour_row(ui, "Colour", &mut role.colour, usual);
        if (&start, &role) != before {
            self.work.adjust(Edit::Recast { ghost, start, role });
        }
    }
}
