//! What a maze starts from: blank, the generator, a built-in maze, a file or a link.

use eframe::egui::{Label, Rect, RichText, Sense, Ui, vec2};
use mazechase_core::MAX_SIDE;
use mazechase_maze::edit::MIN_SIDE;
use mazechase_maze::link::{self, MAX_LINK_CHARS};
use mazechase_maze::{Document, MIN_GENERATED_SIDE, builtin, generate};

use super::dialogs::Dialog;
use super::library::Library;
use super::saving::Intent;
use super::transfer::MAZE_FILES;
use super::work::Work;
use super::{Editor, Page};
use crate::menus::paint_maze;
use crate::platform::{self, IS_WEB, short_seed};
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, button, entered, field, note};

pub const USUAL_SIZE: (i32, i32) = (28, 31);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Blank,
    Generated,
    BuiltIn,
}

#[derive(Clone, PartialEq, Eq)]
struct Choices {
    source: Source,
    /// The columns and the rows, as typed.
    size: [String; 2],
    seed: u64,
    built_in: &'static str,
}

pub struct NewForm {
    choices: Choices,
    maze: Result<Document, String>,
}

impl Default for NewForm {
    fn default() -> Self {
        let size = [USUAL_SIZE.0, USUAL_SIZE.1].map(|side| side.to_string());
        let choices =
            Choices { source: Source::Blank, size, seed: short_seed(), built_in: "classic" };
        Self { maze: choices.maze(), choices }
    }
}

impl Choices {
    fn maze(&self) -> Result<Document, String> {
        let size = |least: i32| {
            let side = |text: &String| {
                text.trim().parse().ok().filter(|side| (least..=MAX_SIDE).contains(side))
            };
            let fault = || format!("Columns and rows are numbers from {least} to {MAX_SIDE}.");
            side(&self.size[0]).zip(side(&self.size[1])).ok_or_else(fault)
        };
        match self.source {
            Source::Blank => size(MIN_SIDE).map(|(width, height)| Document::blank(width, height)),
            Source::Generated => {
                let (width, height) = size(MIN_GENERATED_SIDE)?;
                generate(width, height, self.seed).map_err(|error| error.to_string())
            }
            Source::BuiltIn => builtin::get(self.built_in).ok_or_else(String::new),
        }
    }
}

fn thumbnail_room(ui: &mut Ui) -> Rect {
    let height = (ui.ctx().content_rect().height() - 420.0).clamp(80.0, 250.0);
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

pub fn thumbnail(ui: &mut Ui, maze: &Document, shared: &mut Shared) {
    let rect = thumbnail_room(ui);
    paint_maze(ui, rect, shared, maze);
}

impl Editor {
    pub(super) fn new_dialog(
        &mut self,
        ui: &mut Ui,
        mut form: Box<NewForm>,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        let before = form.choices.clone();
        let choices = &mut form.choices;
        let sources = [
            (Source::Blank, "Blank"),
            (Source::Generated, "Generated"),
            (Source::BuiltIn, "Built-in"),
        ];
        widgets::tabs(ui, &mut choices.source, &sources);
        match &form.maze {
            Ok(maze) => thumbnail(ui, maze, shared),
            Err(fault) => {
                let room = thumbnail_room(ui);
                ui.put(room, Label::new(RichText::new(fault).color(theme::RED)));
            }
        }
        if choices.source == Source::BuiltIn {
            let names: Vec<&str> = builtin::names().collect();
            widgets::choice(ui, "Maze", &mut choices.built_in, &names, |name| {
                name.replace('-', " ")
            });
        } else {
            ui.columns(2, |columns| {
                for ((ui, text), label) in
                    columns.iter_mut().zip(&mut choices.size).zip(["Columns", "Rows"])
                {
                    field(ui, label, text, 3);
                }
            });
        }
        if choices.source == Source::Generated && button(ui, "Another").clicked() {
            choices.seed = short_seed();
        }
        if *choices != before {
            form.maze = choices.maze();
            ui.ctx().request_repaint();
        }
        match &form.maze {
            Ok(maze) if button(ui, "Start").clicked() => {
                self.attempt(Intent::Begin(Box::new(Work::new(maze.clone()))), shared);
                None
            }
            _ => Some(Dialog::New(form)),
        }
    }

    pub(super) fn open_dialog(
        &mut self,
        ui: &mut Ui,
        mut typed: String,
        shared: &mut Shared,
    ) -> Option<Dialog> {
        let (library, file) =
            (button(ui, "My mazes").clicked(), button(ui, "A .maze or .lay file").clicked());
        let label = if IS_WEB { "Link" } else { "Link or path" };
        let open_typed = entered(ui, label, &mut typed, MAX_LINK_CHARS) && !typed.trim().is_empty();
        note(ui, "You can also drop a maze or a picture on the window.");
        if library {
            self.page = Some(Page::Library(Library::new(shared)));
        } else if file {
            self.picking = shared.platform.files.pick(ui.ctx(), "Mazes", &MAZE_FILES);
        } else if !open_typed {
            return Some(Dialog::Open { typed });
        } else if IS_WEB || link::is_link(&typed) {
            match mazechase_maze::read_link(&typed) {
                Ok(reading) => self.open_reading(reading, shared),
                Err(error) => shared.warn(error),
            }
        } else {
            self.take_picked(platform::read_path(&platform::typed_path(&typed)), shared);
        }
        None
    }
}
