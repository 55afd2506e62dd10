//! The ghost lab: a game that can be stopped, stepped and rearranged, with every ghost's thinking
//! drawn over it.

mod card;
mod experiment;
mod narrator;
mod overlay;
mod panel;
mod places;
mod table;
mod transport;

use egui::{
    Align, Align2, Layout, Pos2, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};
use mazechase_audio::Tune;
use mazechase_core::{Game, Tile};
use mazechase_maze::builtin;
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_mazes::maze_names;
use mazechase_ui::graphics::Board;
use mazechase_ui::platform::{File, FileKind, Pending, PickResult};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, Icon};

use self::experiment::{Conditions, Experiment};
use self::narrator::Narrator;
use self::overlay::waves;
use self::panel::Page;
use self::places::{BAR, Places, SHORT_TRANSPORT, TRANSPORT};
use self::table::{Gesture, Table};
use self::transport::SPEEDS;

pub use overlay::{Layers, Overlay};

const GAP: f32 = 10.0;

pub struct Lab {
    experiment: Experiment,
    overlay: Overlay,
    table: Table,
    /// The ghost that the user has singled out. With none, Next turn singles out the one that it
    /// stops for, until the game runs on.
    picked: Option<usize>,
    narrator: Narrator,
    page: Page,
    /// Whether the panel is to scroll to the card.
    reveal_card: bool,
    paused: bool,
    /// Its place in [`SPEEDS`].
    speed: usize,
    maze: String,
    mazes: Vec<String>,
    picking: Pending<PickResult>,
}

impl Lab {
    /// The classic maze with a bot at the stick, just as the first chase begins.
    pub fn new(storage: &Storage) -> Self {
        let experiment = Experiment::new(Conditions::new(builtin::classic()));
        let mut experiment = experiment.expect("the classic maze is playable");
        experiment.hand_over("careful");
        experiment.skip_scatter();
        let mazes = maze_names(storage);
        Self {
            experiment,
            overlay: Overlay::default(),
            table: Table::default(),
            picked: None,
            narrator: Narrator::default(),
            page: Page::default(),
            reveal_card: false,
            paused: false,
            speed: 0,
            maze: mazes[0].clone(),
            mazes,
            picking: Pending::default(),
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

    fn pick(&mut self, ghost: Option<usize>) {
        (self.picked, self.overlay.focus) = (ghost, ghost);
    }

    fn toggle_pick(&mut self, ghost: Option<usize>) {
        self.pick(ghost.filter(|_| self.picked != ghost));
    }

    /// Says whether it could.
    fn restart(&mut self, conditions: Conditions, services: &mut Services) -> bool {
        if let Err(error) = self.experiment.restart(conditions) {
            services.notices.warn(error);
            return false;
        }
        self.pick(self.picked.filter(|&ghost| ghost < self.game().ghost_count()));
        self.table = Table::with_camera(self.table.camera);
        services.sound.hush();
        true
    }

    fn hint(&self, touch: bool) -> &'static str {
        let (by_touch, otherwise) = match self.overlay.focus {
            _ if self.table.carried.is_some() => {
                ("Tap a tile to put it there.", "Click a tile, or use the arrows and Enter.")
            }
            _ if self.user_steers() => {
                ("Swipe to steer. Pause to move anyone.", "Steer with the arrows. Space pauses.")
            }
            Some(_) => return "Drag anyone, and watch the figures change.",
            None => ("Tap a ghost to see why it turns.", "Click a ghost to see why it turns."),
        };
        if touch { by_touch } else { otherwise }
    }

    fn show_hint(&mut self, ui: &Ui, place: Rect, touch: bool) {
        let (hint, font) = (self.hint(touch), theme::text(12.0));
        widgets::fitted_text(ui.painter(), place, Align2::CENTER_CENTER, hint, font, theme::DIM);
        let label = ui.interact(place, ui.scope_id().with("hint"), Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, hint));

        let mut lines = self.card().spoken(self.paused);
        if let Some(actor) = self.table.carried {
            let Tile { col, row } = actor.position(self.game()).tile();
            lines.extend([hint.to_owned(), format!("Column {col}, row {row}.")]);
        }
        self.narrator.follow(ui, place, lines);
    }

    fn show_head(&mut self, ui: &mut Ui, services: &mut Services) {
        if widgets::icon_button(ui, Icon::Back, "Back").clicked() || widgets::back_pressed(ui) {
            services.navigator.back();
        }
        if ui.available_width() > 600.0 {
            ui.label(RichText::new("Ghost lab").font(theme::display(20.0)).color(theme::FOCUS));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let scatters = self.game().wave().is_scatter();
            let skip = ui.add_enabled_ui(scatters, |ui| widgets::chip(ui, "Skip", false)).inner;
            if skip.on_hover_text("Run on to the end of this scatter wave").clicked() {
                services.sound.hush();
                if !self.experiment.skip_scatter() {
                    services
                        .notices
                        .warn("The chase never comes: every round ends before this wave does.");
                }
            }
            let room = ui.available_rect_before_wrap();
            let size = vec2(room.width().clamp(1.0, 640.0), waves::HEIGHT + 2.0);
            waves::show(ui, Rect::from_center_size(room.center(), size), self.game());
        });
    }

    fn show_controls(&mut self, ui: &mut Ui, places: &Places, services: &mut Services) {
        let row = |ui: &mut Ui, name: &str, rect: Rect| {
            let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(64.0, BAR)));
            let builder = UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(GAP, 0.0)));
            let mut row = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
            row.spacing_mut().item_spacing.x = 6.0;
            row
        };
        // With no room for it under the maze, Logic goes to the View page.
        let logic_fits = places.transport.width() >= TRANSPORT;
        let size = vec2(if logic_fits { TRANSPORT } else { SHORT_TRANSPORT }, BAR);
        let transport = Rect::from_center_size(places.transport.center(), size);
        self.show_transport(&mut row(ui, "transport", transport), logic_fits, services);
        let fill = theme::BACKGROUND.lerp_to_gamma(theme::PANEL, 0.55);
        ui.painter().rect_filled(places.panel, 0.0, fill);
        widgets::column(ui, places.panel, |ui| self.show_panel(ui, !logic_fits, services));
        self.show_head(&mut row(ui, "head", places.head), services);
    }
}

impl Screen for Lab {
    fn title(&self) -> String {
        if self.paused { "Ghost lab, paused" } else { "Ghost lab" }.to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        match self.picking.poll() {
            Some(Ok(files)) => files.iter().for_each(|file| self.add_personalities(file, services)),
            Some(Err(error)) => services.notices.warn(error),
            None => {}
        }
        let places = Places::new(ui.ctx());
        self.read_keys(ui, services);
        if self.takes_arrows() {
            self.show_controls(ui, &places, services);
        } else {
            widgets::menu(ui, |ui| self.show_controls(ui, &places, services));
        }
        let touch = ui.input(|input| input.has_touch_screen());
        let swipes_steer = touch && self.user_steers();
        match self.table.handle(ui, places.maze, &mut self.experiment, swipes_steer) {
            Some(Gesture::Tap(ghost)) => {
                self.toggle_pick(ghost);
                self.reveal_card = self.picked.is_some();
                ui.ctx().request_repaint();
            }
            Some(Gesture::Drag) => self.paused = true,
            None => {}
        }
        let stopped = self.paused || self.table.held.is_some();
        if stopped {
            self.experiment.stop();
        } else {
            self.overlay.focus = self.picked;
            ui.ctx().request_repaint();
            self.experiment.run(services.elapsed, SPEEDS[self.speed], &mut services.sound);
        }
        self.table.draw(ui, places.maze, &self.experiment, &mut self.overlay, stopped, services);
        self.show_hint(ui, places.hint, touch);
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

    fn suspend(&mut self, _services: &mut Services) {
        self.paused = true;
    }

    fn receive(&mut self, files: Vec<File>, services: &mut Services) -> Vec<File> {
        let is_own = |file: &File| file.kind() == FileKind::Personalities;
        let (own, others): (Vec<_>, _) = files.into_iter().partition(is_own);
        own.iter().for_each(|file| self.add_personalities(file, services));
        others
    }
}
