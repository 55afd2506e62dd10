//! The lab's three pages of settings: the ghosts' minds, the game's setup, and what is drawn.

use egui::{Align2, Color32, Label, RichText, Role, Ui, vec2};
use mazechase_core::{Difficulty, Dir, MAX_GHOSTS, MAX_PERSONALITY_FILE_BYTES, Registry};
use mazechase_io::files;
use mazechase_play::game::LAST_PRACTICE_LEVEL;
use mazechase_play::input::Action;
use mazechase_play::saved::my_mazes::maze_named;
use mazechase_render::Sprite;
use mazechase_sim::Bots;
use mazechase_ui::platform::File;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, chip, choice, choose_rules, slider, toggle};

use crate::Lab;
use crate::experiment::{Conditions, YOU};
use crate::overlay::key;
use crate::table::Actor;

const ZOOM_STEP: f32 = 1.4;
const GESTURES: [&str; 3] = [
    "Tap a ghost to single it out.",
    "Drag anyone to another tile.",
    "A pinch or the wheel zooms, and a drag on the floor pans.",
];
const KEYS: [&str; 4] = [
    "Comma and full stop step back and on.",
    "N stops just before the next turn.",
    "L switches the logic view.",
    "1 to 9 single out a ghost.",
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Minds,
    Setup,
    View,
}

impl Lab {
    pub(super) fn show_panel(&mut self, ui: &mut Ui, with_logic: bool, services: &mut Services) {
        let pages = [(Page::Minds, "Minds"), (Page::Setup, "Setup"), (Page::View, "View")];
        widgets::tabs(ui, &mut self.page, &pages);
        let reveal_card = std::mem::take(&mut self.reveal_card);
        match self.page {
            Page::Minds => {
                for ghost in 0..self.experiment.game().ghost_count() {
                    ui.push_id(ghost, |ui| self.show_ghost(ui, ghost, services));
                }
                self.show_player(ui, services);
                // Under all the rows, so that none of them moves when it changes.
                self.show_card(ui, reveal_card);
                widgets::heading(ui, "Reading the picture");
                key::show(ui, self.experiment.game());
            }
            Page::Setup => self.show_setup(ui, services),
            Page::View => self.show_view(ui, with_logic, services),
        }
    }

    fn show_ghost(&mut self, ui: &mut Ui, ghost: usize, services: &mut Services) {
        let mind = self.experiment.game().minds()[ghost].clone();
        let skin = services.graphics.skins.for_maze(self.experiment.live.session().document());
        let sprite = Sprite::ghost(ghost, Some(skin.ghost_colour(ghost, mind.colour)), Dir::Right);
        let names: Vec<_> =
            self.experiment.minds.entries().iter().map(|it| it.mind.name.clone()).collect();
        let (label, mut name) = (format!("Ghost {}", ghost + 1), mind.name);
        let is_focus = self.overlay.focus == Some(ghost);
        ui.horizontal(|ui| {
            if portrait(ui, services, sprite, &format!("Explain ghost {}", ghost + 1), is_focus) {
                self.toggle_pick(Some(ghost));
            }
            if choice(ui, &label, &mut name, &names, String::clone) {
                self.experiment
                    .set_mind(ghost, &name)
                    .unwrap_or_else(|error| services.notices.warn(error));
                self.pick(Some(ghost));
            }
        });
    }

    fn show_player(&mut self, ui: &mut Ui, services: &mut Services) {
        let bots = Bots::builtin();
        let names: Vec<_> =
            bots.iter().map(|kind| kind.name.clone()).chain([YOU.to_owned()]).collect();
        let mut name = self.experiment.steerer().to_owned();
        ui.horizontal(|ui| {
            let carried = self.table.carried == Some(Actor::Player);
            if portrait(ui, services, Sprite::player(Dir::Right), "Move the player", carried) {
                self.carry(Actor::Player);
            }
            if choice(ui, "Player", &mut name, &names, String::clone) {
                self.experiment.hand_over(&name);
                self.pick(None);
                // Or the arrows would turn from stepping through the choices to steering.
                self.paused |= name == YOU;
            }
        });
    }

    fn show_setup(&mut self, ui: &mut Ui, services: &mut Services) {
        let mut maze = self.maze.clone();
        if choice(ui, "Maze", &mut maze, &self.mazes, String::clone) {
            self.change_maze(maze, services);
        }
        let mut next = self.experiment.conditions();
        let (rules, mut ghosts) = (next.rules.clone(), self.game().ghost_count() as u32);
        let levels = 1..=LAST_PRACTICE_LEVEL.max(next.recipe.level);
        choose_rules(ui, &mut next.rules);
        let changed = (next.rules != rules)
            | choice(
                ui,
                "Difficulty",
                &mut next.difficulty,
                &Difficulty::ALL,
                Difficulty::to_string,
            )
            | slider(ui, "Level", &mut next.recipe.level, levels, 1, |it| it.to_string())
            | toggle(ui, "Some turns by chance", &mut next.chance);
        let recounted =
            slider(ui, "Ghosts", &mut ghosts, 0..=MAX_GHOSTS as u32, 1, |it| it.to_string());
        if recounted {
            let (team, ghosts) = (next.team(), ghosts as usize);
            team.extend((team.len()..ghosts).map(|it| Registry::default_name(it).to_owned()));
            team.truncate(ghosts);
        }
        if widgets::button(ui, "Start again").clicked() || changed || recounted {
            self.restart(next, services);
        }
        if widgets::button(ui, "Add personalities").clicked() {
            self.picking = services.files.pick(ui.ctx(), "Personalities", &["toml"]);
        }
    }

    /// A maze that cannot be played leaves the list, so that the row can get past it.
    fn change_maze(&mut self, name: String, services: &mut Services) {
        let Some(maze) = maze_named(&name, &services.data.storage) else {
            services.notices.warn(format!("The maze {name:?} is gone."));
            return self.mazes.retain(|other| *other != name);
        };
        let mut next = Conditions { maze, ..self.experiment.conditions() };
        // The user's pick of minds comes along, unless one of them belongs to the old maze.
        let known = next.recipe.registry(&next.maze).unwrap_or_default();
        next.recipe.ghosts.take_if(|team| team.iter().any(|name| known.mind(name).is_err()));
        match self.restart(next, services) {
            true => (self.maze, self.table.camera) = (name, None),
            false => self.mazes.retain(|other| *other != name),
        }
    }

    /// Adds a file's personalities to the choices, and gives them to the first ghosts.
    pub(super) fn add_personalities(&mut self, file: &File, services: &mut Services) {
        let mut next = self.experiment.conditions();
        // Four bytes to a character is the most that any encoding takes.
        let text =
            files::decode(&file.bytes[..file.bytes.len().min(4 * MAX_PERSONALITY_FILE_BYTES + 8)]);
        match next.recipe.add_personalities(text) {
            Ok(names) => {
                next.team().iter_mut().zip(&names).for_each(|(ghost, name)| ghost.clone_from(name));
                if self.restart(next, services) {
                    services.notices.notify(format!("Added {}.", names.join(", ")));
                    self.page = Page::Minds;
                }
            }
            Err(error) => services.notices.warn(format!("{}: {error}", file.name)),
        }
    }

    fn show_view(&mut self, ui: &mut Ui, with_logic: bool, services: &mut Services) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            if with_logic {
                self.show_logic(ui, services);
            }
            for (label, factor) in [("Zoom in", ZOOM_STEP), ("Zoom out", ZOOM_STEP.recip())] {
                if chip(ui, label, false).clicked() {
                    let (game, focus) = (self.experiment.game(), self.overlay.focus);
                    self.table.zoom(factor, game, focus, ui.pixels_per_point());
                }
            }
            if chip(ui, "Fit", self.table.camera.is_none()).clicked() {
                self.table.camera = None;
            }
        });
        let layers = &mut self.overlay.layers;
        toggle(ui, "Paths and targets", &mut layers.paths);
        toggle(ui, "Figures at the next turn", &mut layers.turns);
        toggle(ui, "Names and reasons", &mut layers.words);
        toggle(ui, "Ranges and waypoints", &mut layers.ranges);
        toggle(ui, "Junctions", &mut layers.junctions);
        widgets::heading(ui, "Finger or mouse");
        GESTURES.iter().for_each(|line| paragraph(ui, line, theme::DIM));
        widgets::heading(ui, "Keys");
        paragraph(
            ui,
            &format!(
                "Space or {} pauses.",
                services.data.settings.bindings.key_name(Action::Pause)
            ),
            theme::DIM,
        );
        KEYS.iter().for_each(|line| paragraph(ui, line, theme::DIM));
    }
}

/// A button with an actor on it. Says whether it was pressed.
fn portrait(ui: &mut Ui, services: &mut Services, sprite: Sprite, label: &str, lit: bool) -> bool {
    let side = widgets::row_height(ui);
    let control = widgets::control(ui, vec2(side, side), Role::Button, label);
    control.plate_of(ui.painter(), if lit { theme::EDGE } else { theme::PANEL });
    if lit {
        let mark =
            Align2::CENTER_BOTTOM.align_size_within_rect(vec2(side / 2.0, 3.0), control.rect);
        ui.painter().rect_filled(mark, 2.0, theme::CYAN);
    }
    services.graphics.sprite(ui.painter(), sprite, control.rect.center(), 0.4 * side);
    control.response.on_hover_text(label).clicked()
}

pub(super) fn paragraph(ui: &mut Ui, text: &str, colour: Color32) {
    ui.add(Label::new(RichText::new(text).font(theme::text(13.0)).color(colour)).wrap());
}
