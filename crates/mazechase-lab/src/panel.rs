//! The lab's three tabs of settings: the ghosts' minds, the game's setup, and what is drawn.

use egui::{Align2, Role, Ui, vec2};
use mazechase_core::{Difficulty, Dir, MAX_GHOSTS, Registry};
use mazechase_play::game::LAST_PRACTICE_LEVEL;
use mazechase_render::Sprite;
use mazechase_sim::Bots;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, chip, choice, choose_rules, slider, toggle};

use crate::Layers;
use crate::card::{Card, paragraph};
use crate::command::Command;
use crate::experiment::{Experiment, YOU};
use crate::maze_view::{Actor, MazeView};
use crate::overlay::legend;
use crate::transport::logic_button;
use crate::writer::WriterCommand;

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
pub(super) enum Tab {
    #[default]
    Minds,
    Setup,
    View,
}

/// What the panel shows in one frame.
pub(crate) struct SidePanel<'a> {
    pub experiment: &'a Experiment,
    pub view: &'a MazeView,
    /// The ghost that is singled out.
    pub focus: Option<usize>,
    pub layers: &'a mut Layers,
    pub card: Card,
    pub reveal_card: bool,
    pub maze: &'a str,
    pub mazes: &'a [String],
    /// Whether the Logic button is here, for lack of room under the maze.
    pub with_logic: bool,
    pub pause_key: &'static str,
    /// What the user has asked for so far.
    pub commands: Vec<Command>,
}

impl SidePanel<'_> {
    pub fn show(mut self, ui: &mut Ui, tab: &mut Tab, graphics: &mut Graphics) -> Vec<Command> {
        widgets::tabs(
            ui,
            tab,
            &[(Tab::Minds, "Minds"), (Tab::Setup, "Setup"), (Tab::View, "View")],
        );
        match tab {
            Tab::Minds => {
                if widgets::button(ui, "Write your own").clicked() {
                    self.commands.push(Command::Write(WriterCommand::Resume));
                }
                for ghost in 0..self.experiment.game().ghost_count() {
                    ui.push_id(ghost, |ui| self.show_ghost(ui, ghost, graphics));
                }
                self.show_player(ui, graphics);
                // Under all the rows, so that none of them moves when it changes.
                self.commands.extend(self.card.show(ui, self.view.carried, self.reveal_card));
                widgets::heading(ui, "Reading the picture");
                legend::show(ui, self.experiment.game());
            }
            Tab::Setup => self.show_setup(ui),
            Tab::View => self.show_view(ui),
        }
        self.commands
    }

    fn show_ghost(&mut self, ui: &mut Ui, ghost: usize, graphics: &mut Graphics) {
        let mind = self.experiment.game().minds()[ghost].clone();
        let skin = graphics.skins.for_maze(self.experiment.live.session().document());
        let sprite = Sprite::ghost(ghost, Some(skin.ghost_colour(ghost, mind.colour)), Dir::Right);
        let names: Vec<_> =
            self.experiment.minds.entries().iter().map(|it| it.mind.name.clone()).collect();
        let (label, mut name) = (format!("Ghost {}", ghost + 1), mind.name);
        let is_focus = self.focus == Some(ghost);
        ui.horizontal(|ui| {
            if portrait(ui, graphics, sprite, &format!("Explain ghost {}", ghost + 1), is_focus) {
                self.commands.push(Command::TogglePick(Some(ghost)));
            }
            if choice(ui, &label, &mut name, &names, String::clone) {
                self.commands.push(Command::SetMind(ghost, name));
            }
        });
    }

    fn show_player(&mut self, ui: &mut Ui, graphics: &mut Graphics) {
        let bots = Bots::builtin();
        let names: Vec<_> =
            bots.iter().map(|kind| kind.name.clone()).chain([YOU.to_owned()]).collect();
        let mut name = self.experiment.player_name().to_owned();
        ui.horizontal(|ui| {
            let carried = self.view.carried == Some(Actor::Player);
            if portrait(ui, graphics, Sprite::player(Dir::Right), "Move the player", carried) {
                self.commands.push(Command::ToggleCarry(Actor::Player));
            }
            if choice(ui, "Player", &mut name, &names, String::clone) {
                self.commands.push(Command::SetPlayer(name));
            }
        });
    }

    fn show_setup(&mut self, ui: &mut Ui) {
        let mut maze = self.maze.to_owned();
        if choice(ui, "Maze", &mut maze, self.mazes, String::clone) {
            self.commands.push(Command::ChangeMaze(maze));
        }
        let mut next = self.experiment.setup();
        let (rules, mut ghosts) = (next.rules.clone(), self.experiment.game().ghost_count() as u32);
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
            self.commands.push(Command::Restart(next.into()));
        }
        if widgets::button(ui, "Add personalities").clicked() {
            self.commands.push(Command::PickPersonalities);
        }
    }

    fn show_view(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            if self.with_logic && logic_button(ui, self.experiment.logic).clicked() {
                self.commands.push(Command::ToggleLogic);
            }
            for (label, factor) in [("Zoom in", ZOOM_STEP), ("Zoom out", ZOOM_STEP.recip())] {
                if chip(ui, label, false).clicked() {
                    self.commands.push(Command::Zoom(factor));
                }
            }
            if chip(ui, "Fit", self.view.camera.is_none()).clicked() {
                self.commands.push(Command::Fit);
            }
        });
        let layers = &mut *self.layers;
        toggle(ui, "Paths and targets", &mut layers.paths);
        toggle(ui, "Figures at the next turn", &mut layers.turns);
        toggle(ui, "Names and reasons", &mut layers.words);
        toggle(ui, "Ranges and waypoints", &mut layers.ranges);
        toggle(ui, "Junctions", &mut layers.junctions);
        widgets::heading(ui, "Finger or mouse");
        GESTURES.iter().for_each(|line| paragraph(ui, line, theme::DIM));
        widgets::heading(ui, "Keys");
        paragraph(ui, &format!("Space or {} pauses.", self.pause_key), theme::DIM);
        KEYS.iter().for_each(|line| paragraph(ui, line, theme::DIM));
    }
}

/// A button with an actor on it. Says whether it was pressed.
fn portrait(ui: &mut Ui, graphics: &mut Graphics, sprite: Sprite, label: &str, lit: bool) -> bool {
    let side = widgets::row_height(ui);
    let control = widgets::control(ui, vec2(side, side), Role::Button, label);
    control.plate_of(ui.painter(), if lit { theme::EDGE } else { theme::PANEL });
    if lit {
        let mark =
            Align2::CENTER_BOTTOM.align_size_within_rect(vec2(side / 2.0, 3.0), control.rect);
        ui.painter().rect_filled(mark, 2.0, theme::CYAN);
    }
    graphics.sprite(ui.painter(), sprite, control.rect.center(), 0.4 * side);
    control.response.on_hover_text(label).clicked()
}
