//! The lab's three pages of settings: the ghosts' minds, the game's setup, and what is drawn.

use eframe::egui::{Align2, Label, RichText, Role, Ui, vec2};
use mazechase_core::{Difficulty, Dir, MAX_GHOSTS, MAX_PERSONALITY_FILE_BYTES, Registry};
use mazechase_maze::files;
use mazechase_render::Sprite;
use mazechase_sim::Bots;

use super::Lab;
use super::experiment::Conditions;
use super::overlay::{key, words};
use super::table::Actor;
use crate::input::Action;
use crate::menus::{LAST_PRACTICE_LEVEL, choose_rules};
use crate::platform::File;
use crate::play::maze_named;
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, chip, choice, slider, toggle};

/// In place of a bot's name.
const YOU: &str = "you";
const ZOOM_STEP: f32 = 1.4;
const KEYS: [&str; 5] = [
    "Comma and full stop step back and on.",
    "N goes to the next turn.",
    "L switches the logic view.",
    "1 to 9 single out a ghost.",
    "The wheel or a pinch zooms, and a drag pans.",
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Minds,
    Setup,
    View,
}

impl Lab {
    pub(super) fn show_panel(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let pages = [(Page::Minds, "Minds"), (Page::Setup, "Setup"), (Page::View, "View")];
        widgets::tabs(ui, &mut self.page, &pages);
        match self.page {
            Page::Minds => {
                for ghost in 0..self.experiment.game().ghost_count() {
                    ui.push_id(ghost, |ui| self.show_ghost(ui, ghost, shared));
                }
                self.show_player(ui, shared);
                widgets::heading(ui, "Reading the picture");
                key::show(ui, self.experiment.game());
            }
            Page::Setup => self.show_setup(ui, shared),
            Page::View => self.show_view(ui, shared),
        }
    }

    fn show_ghost(&mut self, ui: &mut Ui, ghost: usize, shared: &mut Shared) {
        let mind = self.experiment.game().minds()[ghost].clone();
        let skin = shared.skins.for_maze(self.experiment.runner.session.document());
        let sprite = Sprite::ghost(ghost, Some(skin.ghost_colour(ghost, mind.colour)), Dir::Right);
        let names: Vec<_> =
            self.experiment.minds.entries().iter().map(|it| it.mind.name.clone()).collect();
        let (label, mut name) = (format!("Ghost {}", ghost + 1), mind.name);
        let mut is_focus = self.overlay.focus == Some(ghost);
        ui.horizontal(|ui| {
            if portrait(ui, shared, sprite, &format!("Explain ghost {}", ghost + 1), is_focus) {
                is_focus ^= true;
                self.overlay.focus = is_focus.then_some(ghost);
            }
            if choice(ui, &label, &mut name, &names, String::clone) {
                self.experiment.set_mind(ghost, &name).unwrap_or_else(|error| shared.warn(error));
                self.overlay.focus = Some(ghost);
            }
        });
        if !is_focus {
            return;
        }
        let game = self.experiment.game();
        let forecast = self.overlay.forecasts(game)[ghost].as_ref();
        let entry = self.experiment.minds.entries().iter().find(|entry| entry.mind.name == name);
        let now = format!("{} ({}).", words::reason(forecast), words::mode(game, ghost, forecast));
        let why = forecast.and_then(words::why).unwrap_or_default();
        let carry = widgets::card(ui, |ui| {
            if let Some(entry) = entry {
                paragraph(ui, &format!("{}.", entry.about.trim_end_matches('.')), theme::DIM);
            }
            // Room for the longest, so that the rows below stay still while the game runs.
            ui.allocate_ui(vec2(ui.available_width(), 76.0), |ui| {
                ui.set_min_height(76.0);
                paragraph(ui, &now, theme::TEXT);
                paragraph(ui, &why, theme::FOCUS);
            });
            chip(ui, "Move it", self.table.carried == Some(Actor::Ghost(ghost))).clicked()
        });
        if carry {
            self.carry(Actor::Ghost(ghost));
        }
    }

    fn show_player(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let bots = Bots::builtin();
        let names: Vec<_> =
            bots.iter().map(|kind| kind.name.clone()).chain([YOU.to_owned()]).collect();
        let mut name = self.experiment.bot.as_ref().map_or(YOU, |(name, _)| name).to_owned();
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let carried = self.table.carried == Some(Actor::Player);
            if portrait(ui, shared, Sprite::player(Dir::Right), "Move the player", carried) {
                self.carry(Actor::Player);
            }
            if choice(ui, "Player", &mut name, &names, String::clone) {
                self.experiment.hand_over(&name);
                // Or the arrows would turn from stepping through the choices to steering.
                self.paused |= name == YOU;
            }
        });
        let about =
            bots.get(&name).map_or("Steer with the arrows or by swiping", |kind| &kind.about);
        widgets::note(ui, about);
    }

    fn show_setup(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let now = &self.experiment.conditions;
        let (mut rules, mut difficulty, mut chance) =
            (now.rules.clone(), now.difficulty, now.chance);
        let (mut level, mut ghosts) =
            (now.recipe.level, self.experiment.game().ghost_count() as u32);
        if choice(ui, "Maze", &mut self.maze, &self.mazes, String::clone) {
            self.change_maze(shared);
        }
        choose_rules(ui, &mut rules);
        let changed = (rules != self.experiment.conditions.rules)
            | choice(ui, "Difficulty", &mut difficulty, &Difficulty::ALL, Difficulty::to_string)
            | slider(ui, "Level", &mut level, 1..=LAST_PRACTICE_LEVEL, 1, |level| {
                level.to_string()
            })
            | toggle(ui, "Some turns by chance", &mut chance);
        let recounted =
            slider(ui, "Ghosts", &mut ghosts, 0..=MAX_GHOSTS as u32, 1, |it| it.to_string());
        if widgets::button(ui, "Start again").clicked() || changed || recounted {
            let mut next =
                Conditions { rules, difficulty, chance, ..self.experiment.conditions.clone() };
            next.recipe.level = level;
            if recounted {
                let team = next.team();
                team.extend(
                    (team.len()..ghosts as usize).map(|it| Registry::default_name(it).to_owned()),
                );
                team.truncate(ghosts as usize);
            }
            self.restart(next, shared);
        }
        if widgets::button(ui, "Add personalities").clicked() {
            self.picking = shared.platform.files.pick(ui.ctx(), "Personalities", &["toml"]);
        }
    }

    fn change_maze(&mut self, shared: &mut Shared) {
        let Some(maze) = maze_named(&self.maze, &shared.platform.storage) else {
            return shared.warn(format!("The maze {:?} is gone.", self.maze));
        };
        let mut next = Conditions { maze, ..self.experiment.conditions.clone() };
        // The user's pick of minds comes along, unless one of them belongs to the old maze.
        let known = next.recipe.registry(&next.maze).unwrap_or_default();
        next.recipe.ghosts.take_if(|team| team.iter().any(|name| known.mind(name).is_err()));
        self.restart(next, shared);
        self.table.camera = None;
    }

    /// Adds a file's personalities to the choices, and gives them to the first ghosts.
    pub(super) fn add_personalities(&mut self, file: &File, shared: &mut Shared) {
        let mut next = self.experiment.conditions.clone();
        // Four bytes to a character is the most that any encoding takes.
        let text =
            files::decode(&file.bytes[..file.bytes.len().min(4 * MAX_PERSONALITY_FILE_BYTES + 8)]);
        match next.recipe.add_personalities(text) {
            Ok(names) => {
                next.team().iter_mut().zip(&names).for_each(|(ghost, name)| ghost.clone_from(name));
                shared.notify(format!("Added {}.", names.join(", ")));
                self.restart(next, shared);
                self.page = Page::Minds;
            }
            Err(error) => shared.warn(format!("{}: {error}", file.name)),
        }
    }

    fn show_view(&mut self, ui: &mut Ui, shared: &Shared) {
        let layers = &mut self.overlay.layers;
        toggle(ui, "Paths and targets", &mut layers.paths);
        toggle(ui, "Figures at the next turn", &mut layers.turns);
        toggle(ui, "Names and reasons", &mut layers.words);
        toggle(ui, "Ranges and waypoints", &mut layers.ranges);
        toggle(ui, "Junctions", &mut layers.junctions);
        ui.horizontal_wrapped(|ui| {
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
        widgets::heading(ui, "Shortcuts");
        paragraph(
            ui,
            &format!("Space or {} pauses.", shared.settings.bindings.key_name(Action::Pause)),
            theme::DIM,
        );
        KEYS.iter().for_each(|line| paragraph(ui, line, theme::DIM));
    }
}

/// A button with an actor on it. Says whether it was pressed.
fn portrait(ui: &mut Ui, shared: &mut Shared, sprite: Sprite, label: &str, lit: bool) -> bool {
    let side = widgets::row_height(ui);
    let control = widgets::control(ui, vec2(side, side), Role::Button, label);
    control.plate_of(ui.painter(), if lit { theme::EDGE } else { theme::PANEL });
    if lit {
        let mark =
            Align2::CENTER_BOTTOM.align_size_within_rect(vec2(side / 2.0, 3.0), control.rect);
        ui.painter().rect_filled(mark, 2.0, theme::CYAN);
    }
    shared.stage.sprite(ui.painter(), sprite, control.rect.center(), 0.4 * side);
    control.response.on_hover_text(label).clicked()
}

fn paragraph(ui: &mut Ui, text: &str, colour: eframe::egui::Color32) {
    ui.add(Label::new(RichText::new(text).font(theme::text(13.0)).color(colour)).wrap());
}
