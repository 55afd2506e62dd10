//! What a maze starts from: blank, the generator, a built-in maze, a file or a link.

use egui::{Align, Label, Layout, RichText, Sense, Ui, UiBuilder, vec2};
use mazechase_core::MAX_SIDE;
use mazechase_maze::edit::MIN_SIDE;
use mazechase_maze::link::{self, MAX_LINK_CHARS};
use mazechase_maze::{Document, Format, MIN_GENERATED_SIDE, builtin, generate};
use mazechase_play::platform::{IS_WEB, short_seed};
use mazechase_ui::platform::{read_path, typed_path};
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, chip, entered, field, note};

use crate::buttons::{answers, buttons};
use crate::dialogs::Dialog;
use crate::library::Library;
use crate::origin::Origin;
use crate::saving::Intent;
use crate::work::Work;
use crate::{Editor, Page};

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

impl NewForm {
    fn preview(&mut self, ui: &mut Ui, height: f32, services: &mut Services) {
        let (mut room, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let corner = Layout::bottom_up(Align::Max);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(corner));
        if self.choices.source == Source::Generated {
            let another = chip(&mut ui, "Another", false);
            if another.clicked() {
                self.choices.seed = short_seed();
                self.maze = self.choices.maze();
            }
            room.max.x = another.rect.left() - 4.0;
        }
        match &self.maze {
            Ok(maze) => services.graphics.thumbnail(ui.painter(), room, maze),
            Err(fault) => {
                _ = ui.place(room, Label::new(RichText::new(fault).color(theme::RED)).wrap())
            }
        }
    }

    fn options(&mut self, ui: &mut Ui) {
        let before = self.choices.clone();
        let choices = &mut self.choices;
        let sources = [
            (Source::Blank, "Blank"),
            (Source::Generated, "Generated"),
            (Source::BuiltIn, "Built-in"),
        ];
        widgets::tabs(ui, &mut choices.source, &sources);
        let [columns, rows] = &mut choices.size;
        if choices.source == Source::BuiltIn {
            let names: Vec<&str> = builtin::names().collect();
            widgets::choice(ui, "Maze", &mut choices.built_in, &names, |name| {
                name.replace('-', " ")
            });
            // Every tab is as tall, so that the tabs stay under the pointer.
            ui.allocate_space(vec2(0.0, widgets::row_height(ui)));
        } else {
            field(ui, "Columns", columns, 3);
            field(ui, "Rows", rows, 3);
        }
        if *choices != before {
            self.maze = choices.maze();
            ui.ctx().request_repaint();
        }
    }

    fn work(&self) -> Option<Work> {
        let maze = self.maze.clone().ok()?;
        Some(match self.choices.source {
            Source::Blank => Work::new(maze, Origin::Blank),
            Source::Generated => Work::unsaved(maze, Origin::Generated),
            Source::BuiltIn => Work::new(maze, Origin::BuiltIn),
        })
    }
}

impl Editor {
    pub(super) fn new_dialog(
        &mut self,
        ui: &mut Ui,
        mut form: Box<NewForm>,
        services: &mut Services,
    ) -> Option<Dialog> {
        let height = ui.ctx().content_rect().height();
        if theme::is_low(ui.ctx()) && ui.available_width() > 480.0 {
            ui.columns_const(|[left, right]| {
                form.options(right);
                form.preview(left, right.min_rect().height(), services);
            });
        } else {
            form.preview(ui, (height - 350.0).clamp(64.0, 250.0), services);
            form.options(ui);
        }
        let [start, cancel] = buttons(ui, 2, ["Start", "Cancel"]);
        if start && let Some(work) = form.work() {
            self.attempt(Intent::Begin(Box::new(work)), services);
            return None;
        }
        (!cancel).then_some(Dialog::New(form))
    }

    pub(super) fn open_dialog(
        &mut self,
        ui: &mut Ui,
        mut typed: String,
        services: &mut Services,
    ) -> Option<Dialog> {
        let [library, file] = answers(ui, ["My mazes", "A file"]);
        let label = if IS_WEB { "Link" } else { "Link or path" };
        let open_typed = entered(ui, label, &mut typed, MAX_LINK_CHARS) && !typed.trim().is_empty();
        if services.files.invites_drops(ui.ctx()) {
            note(ui, "You can also drop a maze or a picture on the window.");
        }
        if answers(ui, ["Cancel"]) == [true] {
            return None;
        } else if library {
            self.page = Some(Page::Library(Library::new(services)));
        } else if file {
            let extensions = [&Format::EXTENSIONS[..], &["txt"]].concat();
            self.picking = services.files.pick(ui.ctx(), "Mazes", &extensions);
        } else if !open_typed {
            return Some(Dialog::Open { typed });
        } else if IS_WEB || link::is_link(&typed) {
            self.open_link(&typed, services);
        } else {
            self.take_picked(read_path(&typed_path(&typed)), services);
        }
        None
    }
}
