//! The ghost lab: a game that can be stopped, stepped and rearranged, with every ghost's thinking
//! drawn over it.

mod experiment;
mod overlay;
mod panel;
mod table;
mod transport;

use eframe::egui::{Align, Align2, Layout, Pos2, Rect, RichText, Ui, UiBuilder, vec2};
use mazechase_audio::Tune;
use mazechase_core::{Game, Tile};
use mazechase_maze::builtin;

pub use overlay::{Layers, Overlay};

use self::experiment::{Conditions, Experiment};
use self::overlay::waves;
use self::panel::Page;
use self::table::Table;
use self::transport::SPEEDS;
use crate::platform::{File, Pending, Picked};
use crate::play::maze_names;
use crate::screen::Screen;
use crate::shared::Shared;
use crate::stage::Board;
use crate::theme;
use crate::widgets::{self, Icon};

const BAR: f32 = 46.0;
const HINT: f32 = 20.0;
const GAP: f32 = 10.0;

pub struct Lab {
    experiment: Experiment,
    overlay: Overlay,
    table: Table,
    page: Page,
    paused: bool,
    /// Its place in [`SPEEDS`].
    speed: usize,
    maze: String,
    mazes: Vec<String>,
    picking: Pending<Picked>,
}

/// Where everything goes: the panel beside the maze, or under it in an upright window.
struct Places {
    head: Rect,
    maze: Rect,
    hint: Rect,
    transport: Rect,
    panel: Rect,
}

impl Places {
    fn new(window: Rect) -> Self {
        let (stage, panel) = if window.height() > 1.15 * window.width() {
            let maze = (window.width() * 1.1).min(0.58 * window.height());
            window.split_top_bottom_at_y(window.top() + maze + 2.0 * BAR + HINT)
        } else {
            window.split_left_right_at_x(window.right() - (0.38 * window.width()).min(350.0))
        };
        let (head, rest) = stage.split_top_bottom_at_y(stage.top() + BAR);
        let (rest, transport) = rest.split_top_bottom_at_y(rest.bottom() - BAR);
        let (maze, hint) = rest.split_top_bottom_at_y((rest.bottom() - HINT).max(rest.top()));
        Self { head, maze, hint, transport, panel }
    }
}

impl Lab {
    /// The classic maze with a bot at the stick, just as the first chase begins.
    pub fn new(shared: &mut Shared) -> Self {
        let experiment = Experiment::new(Conditions::new(builtin::classic()));
        let mut experiment = experiment.expect("the classic maze is playable");
        experiment.hand_over("careful");
        experiment.skip_scatter();
        let mazes = maze_names(&shared.platform.storage);
        let (overlay, table, page, paused, speed, picking) = Default::default();
        Self {
            experiment,
            overlay,
            table,
            page,
            paused,
            speed,
            maze: mazes[0].clone(),
            mazes,
            picking,
        }
    }

    pub fn game(&self) -> &Game {
        self.experiment.game()
    }

    /// Where a tile was last drawn.
    pub fn place_of(&self, tile: Tile, pixels_per_point: f32) -> Option<Pos2> {
        Some(Board::new(self.table.drawn?, pixels_per_point).centre(tile))
    }

    fn user_steers(&self) -> bool {
        !self.paused && self.experiment.bot.is_none()
    }

    fn takes_arrows(&self) -> bool {
        self.user_steers() || self.table.carried.is_some()
    }

    fn restart(&mut self, conditions: Conditions, shared: &mut Shared) {
        self.experiment.restart(conditions).unwrap_or_else(|error| shared.warn(error));
        let ghosts = self.game().ghost_count();
        self.overlay.focus.take_if(|ghost| *ghost >= ghosts);
        self.table = Table::with_camera(self.table.camera);
        shared.platform.sound.hush();
    }

    fn hint(&self) -> &'static str {
        match (self.table.carried, self.paused, self.overlay.focus) {
            (Some(_), ..) => "The arrows move it. Enter puts it down.",
            _ if self.user_steers() => "Steer with the arrows or by swiping. Space pauses.",
            (_, true, None) => "Drag anyone to another tile, or pick a ghost to see why it turns.",
            (_, true, Some(_)) => "Drag anyone to another tile, and watch the figures change.",
            (_, false, _) => "Pick a ghost to see why it turns. Pause to move anyone.",
        }
    }

    fn show_head(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if widgets::icon_button(ui, Icon::Back, "Back").clicked() || widgets::back_pressed(ui) {
            shared.back();
        }
        if ui.available_width() > 600.0 {
            ui.label(RichText::new("Ghost lab").font(theme::display(20.0)).color(theme::FOCUS));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if self.game().wave().is_scatter()
                && widgets::chip(ui, "Skip", false)
                    .on_hover_text("Skip this scatter wave")
                    .clicked()
            {
                self.experiment.skip_scatter();
            }
            let room = ui.available_rect_before_wrap();
            let size = vec2(room.width().clamp(1.0, 640.0), waves::HEIGHT + 4.0);
            waves::paint(ui.painter(), Rect::from_center_size(room.center(), size), self.game());
        });
    }

    fn show_controls(&mut self, ui: &mut Ui, places: &Places, shared: &mut Shared) {
        let row = |ui: &mut Ui, name: &str, rect: Rect| {
            let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(64.0, BAR)));
            let builder = UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(GAP, 0.0)));
            ui.new_child(builder.layout(Layout::left_to_right(Align::Center)))
        };
        let width = places.transport.width().min(390.0);
        let mut transport = row(
            ui,
            "transport",
            Rect::from_center_size(places.transport.center(), vec2(width, BAR)),
        );
        transport.spacing_mut().item_spacing.x = 6.0;
        self.show_transport(&mut transport, shared);
        ui.painter().rect_filled(
            places.panel,
            0.0,
            theme::BACKGROUND.lerp_to_gamma(theme::PANEL, 0.55),
        );
        widgets::column(ui, places.panel, |ui| self.show_panel(ui, shared));
        self.show_head(&mut row(ui, "head", places.head), shared);
    }
}

impl Screen for Lab {
    fn title(&self) -> String {
        if self.paused { "Ghost lab, paused" } else { "Ghost lab" }.to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        match self.picking.poll() {
            Some(Ok(files)) => files.iter().for_each(|file| self.add_personalities(file, shared)),
            Some(Err(error)) => shared.warn(error),
            None => {}
        }
        let places = Places::new(ui.ctx().content_rect());
        self.read_keys(ui, shared);
        if self.takes_arrows() {
            self.show_controls(ui, &places, shared);
        } else {
            widgets::menu(ui, |ui| self.show_controls(ui, &places, shared));
        }
        let swipes_steer = self.user_steers() && ui.input(|input| input.has_touch_screen());
        self.paused |= self.table.handle(
            ui,
            places.maze,
            &mut self.experiment,
            &mut self.overlay,
            swipes_steer,
        );
        if self.paused {
            self.experiment.stop();
        } else {
            self.experiment.run(ui.ctx(), SPEEDS[self.speed], &mut shared.platform.sound);
        }
        self.table.draw(ui, places.maze, &self.experiment, &mut self.overlay, self.paused, shared);
        let (centre, font) = (Align2::CENTER_CENTER, theme::text(12.0));
        widgets::fitted_text(ui.painter(), places.hint, centre, self.hint(), font, theme::DIM);
    }

    fn music(&self) -> Option<Tune> {
        None
    }

    fn steers(&self) -> bool {
        self.takes_arrows()
    }

    fn is_paused(&self) -> bool {
        self.paused
    }

    fn suspend(&mut self, _shared: &mut Shared) {
        self.paused = true;
    }

    fn receive(&mut self, files: Vec<File>, shared: &mut Shared) -> Vec<File> {
        let is_toml = |file: &File| file.has_extension(&["toml"]);
        let (own, others): (Vec<_>, _) = files.into_iter().partition(is_toml);
        own.iter().for_each(|file| self.add_personalities(file, shared));
        others
    }
}
