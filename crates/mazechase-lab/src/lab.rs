//! The lab as a screen: what it holds, and what it shows in a frame.

use egui::{Align, Align2, Layout, Pos2, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use mazechase_audio::Tune;
use mazechase_core::{Game, Tile};
use mazechase_maze::builtin;
use mazechase_play::input::Action;
use mazechase_play::input::Device;
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_mazes::maze_names;
use mazechase_play::saved::{UserData, my_ghosts};
use mazechase_ui::graphics::{Board, Graphics};
use mazechase_ui::platform::{File, FileKind, Pending, PickResult};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::{theme, widgets};

use crate::card::Card;
use crate::command::Command;
use crate::experiment::{Experiment, LabSetup};
use crate::layout::{BAR, LabLayout, SHORT_TRANSPORT, TRANSPORT};
use crate::maze_view::{Gesture, MazeView};
use crate::narrator::Narrator;
use crate::overlay::LEAST_AREA_FOR_REASONS;
use crate::panel::{SidePanel, Tab};
use crate::transport::{show_head, show_transport};
use crate::writer::{self, Sheet, Writer, WriterCommand};
use crate::{Overlay, keys};

const GAP: f32 = 10.0;
/// In percent, in the order in which the button goes through them.
pub(crate) const SPEEDS: [u32; 7] = [100, 50, 25, 10, 800, 400, 200];

pub struct Lab {
    pub(crate) experiment: Experiment,
    pub(crate) overlay: Overlay,
    pub(crate) view: MazeView,
    /// The ghost that the user has singled out. With none, Next turn singles out the one that it
    /// stops for, until the game runs on.
    pub(crate) picked: Option<usize>,
    narrator: Narrator,
    pub(crate) tab: Tab,
    /// Whether the panel is to scroll to the card.
    pub(crate) reveal_card: bool,
    pub(crate) paused: bool,
    /// Its place in [`SPEEDS`].
    pub(crate) speed: usize,
    pub(crate) maze: String,
    pub(crate) mazes: Vec<String>,
    pub(crate) picking: Pending<PickResult>,
    /// Made when it is first opened, and shown in place of the panel while `writing`.
    pub(crate) writer: Option<Writer>,
    pub(crate) writing: bool,
    /// Commands that wait for the frame.
    queued: Vec<Command>,
}

impl Lab {
    /// The classic maze with a bot playing, just as the first chase begins.
    pub fn new(storage: &Storage) -> Self {
        let experiment =
            Experiment::new(LabSetup::new(builtin::classic(), my_ghosts::scripts(storage)));
        let mut experiment = experiment.expect("the classic maze is playable");
        experiment.set_player("careful");
        experiment.skip_scatter();
        let mazes = maze_names(storage);
        Self {
            experiment,
            overlay: Overlay::default(),
            view: MazeView::default(),
            picked: None,
            narrator: Narrator::default(),
            tab: Tab::default(),
            reveal_card: false,
            paused: false,
            speed: 0,
            maze: mazes[0].clone(),
            mazes,
            picking: Pending::default(),
            writer: None,
            writing: false,
            queued: Vec::new(),
        }
    }

    /// With a script from a file or a link open, and at work in the first ghost.
    pub fn with_script(name: &str, text: &str, storage: &Storage) -> Self {
        let open = WriterCommand::Open(Sheet::received(name, text, storage).into());
        Self { queued: vec![Command::Write(open)], ..Self::new(storage) }
    }

    /// Whether a ghost, other than a lesson's, was left unsaved.
    pub fn has_unsaved_work(storage: &Storage) -> bool {
        writer::drafts(storage).any(|draft| draft.lesson.is_none())
    }

    pub fn game(&self) -> &Game {
        self.experiment.game()
    }

    /// Where a tile was last drawn.
    pub fn place_of(&self, tile: Tile, pixels_per_point: f32) -> Option<Pos2> {
        Some(Board::new(self.view.drawn?, pixels_per_point).centre(tile))
    }

    fn user_steers(&self) -> bool {
        !self.paused && self.experiment.bot.is_none()
    }

    fn takes_arrows(&self) -> bool {
        self.user_steers() || self.view.carried.is_some()
    }

    fn hint(&self, touch: bool) -> &'static str {
        let (by_touch, otherwise) = match self.overlay.focus {
            _ if self.view.carried.is_some() => {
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

        let mut lines =
            Card::new(&self.experiment, &mut self.overlay, self.paused).spoken(self.paused);
        if let Some(actor) = self.view.carried {
            let Tile { col, row } = actor.position(self.game()).tile();
            lines.extend([hint.to_owned(), format!("Column {col}, row {row}.")]);
        }
        self.narrator.follow(ui, place, lines);
    }

    fn show_controls(
        &mut self,
        ui: &mut Ui,
        layout: &LabLayout,
        data: &UserData,
        graphics: &mut Graphics,
    ) -> Vec<Command> {
        let row = |ui: &mut Ui, name: &str, rect: Rect| {
            let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(64.0, BAR)));
            let builder = UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(GAP, 0.0)));
            let mut row = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
            row.spacing_mut().item_spacing.x = 6.0;
            row
        };
        // With no room for it under the maze, Logic goes to the View tab.
        let logic_fits = layout.transport.width() >= TRANSPORT;
        let mut commands = Vec::new();
        if layout.transport.is_positive() {
            let size = vec2(if logic_fits { TRANSPORT } else { SHORT_TRANSPORT }, BAR);
            let mut transport =
                row(ui, "transport", Rect::from_center_size(layout.transport.center(), size));
            let logic = logic_fits.then_some(self.experiment.logic);
            commands = show_transport(&mut transport, self.paused, SPEEDS[self.speed], logic);
        }
        // A small maze shows no reasons, so the card must come into sight from any tab.
        if self.reveal_card && layout.maze.area() < LEAST_AREA_FOR_REASONS {
            self.tab = Tab::Minds;
        }
        let fill = theme::BACKGROUND.lerp_to_gamma(theme::PANEL, 0.55);
        ui.painter().rect_filled(layout.panel, 0.0, fill);
        match self.writer.as_mut().filter(|_| self.writing) {
            Some(writer) => {
                let asked = writer.show(ui, layout.panel, &self.experiment, &data.learnt);
                commands.extend(asked.into_iter().map(Command::Write));
            }
            None => commands.extend(self.show_panel(ui, layout.panel, !logic_fits, data, graphics)),
        }
        commands.extend(show_head(&mut row(ui, "head", layout.head), self.game()));
        commands
    }

    fn show_panel(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        with_logic: bool,
        data: &UserData,
        graphics: &mut Graphics,
    ) -> Vec<Command> {
        let panel = SidePanel {
            card: Card::new(&self.experiment, &mut self.overlay, self.paused),
            reveal_card: std::mem::take(&mut self.reveal_card),
            experiment: &self.experiment,
            view: &self.view,
            focus: self.overlay.focus,
            layers: &mut self.overlay.layers,
            maze: &self.maze,
            mazes: &self.mazes,
            with_logic,
            pause_key: data.settings.bindings.key_name(Action::Pause),
            commands: Vec::new(),
        };
        widgets::column(ui, rect, |ui| panel.show(ui, &mut self.tab, graphics))
    }
}

impl Screen for Lab {
    fn title(&self) -> String {
        let place = if self.writing { "Write your own" } else { "Ghost lab" };
        format!("{place}{}", if self.paused { ", paused" } else { "" })
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        services.controls.ignore(&[Device::Keys(keys::IDLE_KEYS)]);
        let mut commands = std::mem::take(&mut self.queued);
        match self.picking.poll() {
            Some(Ok(files)) => commands.extend(files.into_iter().map(Command::AddPersonalities)),
            Some(Err(error)) => services.notices.warn(error),
            None => {}
        }
        if !self.writer.as_mut().is_some_and(|writer| writer.takes_keys(ui)) {
            let Services { controls, data, .. } = services;
            let (takes_arrows, ghosts) = (self.takes_arrows(), self.game().ghost_count());
            commands.extend(keys::read_pause_and_carry(
                ui,
                controls,
                takes_arrows,
                self.view.carried,
            ));
            commands.extend(keys::read_shortcuts(ui, &data.settings.bindings, ghosts));
        }
        self.carry_out_all(commands, ui.ctx(), services);
        if self.user_steers() {
            self.experiment.listen(&services.controls, services.data.settings.steer_ahead);
        }

        let lay_out = if self.writing { LabLayout::for_writing } else { LabLayout::new };
        let (layout, takes_arrows) = (lay_out(ui.ctx()), self.takes_arrows());
        let Services { data, graphics, .. } = services;
        let mut controls = |ui: &mut Ui| self.show_controls(ui, &layout, data, graphics);
        let commands = if takes_arrows { controls(ui) } else { widgets::menu(ui, controls) };
        self.carry_out_all(commands, ui.ctx(), services);

        let touch = ui.input(|input| input.has_touch_screen());
        let swipes_steer = touch && self.user_steers();
        match self.view.handle(ui, layout.maze, &mut self.experiment, swipes_steer) {
            Some(Gesture::Tap(ghost)) => {
                self.toggle_pick(ghost);
                ui.ctx().request_repaint();
            }
            Some(Gesture::Drag) => self.paused = true,
            None => {}
        }
        // A small window has no Play button beside the writer.
        self.paused &= !self.writing || layout.transport.is_positive();
        if self.paused || self.view.held.is_some() {
            self.experiment.stop();
        } else {
            self.overlay.focus = self.picked;
            self.experiment.run(services.elapsed, SPEEDS[self.speed], &mut services.sound);
            ui.ctx().request_repaint();
        }
        let Services { data, graphics, .. } = services;
        self.view.draw(
            ui,
            layout.maze,
            &self.experiment,
            &mut self.overlay,
            &data.settings,
            graphics,
        );
        if layout.hint.is_positive() {
            self.show_hint(ui, layout.hint, touch);
        }
        let asked = self.writer.as_mut().and_then(|writer| writer.end_frame(ui, services));
        self.carry_out_all(Vec::from_iter(asked.map(Command::Write)), ui.ctx(), services);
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

    fn gives_way_to_link(&self) -> bool {
        self.writing
    }

    fn suspend(&mut self, services: &mut Services) {
        self.paused |= !self.writing;
        if let Some(writer) = &mut self.writer {
            writer.sheet.store_draft(&services.data.storage, &mut services.notices);
        }
    }

    fn receive(&mut self, mut files: Vec<File>, _services: &mut Services) -> Vec<File> {
        files.retain(|file| {
            self.queued.push(match file.kind() {
                FileKind::Personalities => Command::AddPersonalities(file.clone()),
                FileKind::Ghost => Command::Write(WriterCommand::OpenFile(file.clone())),
                _ => return true,
            });
            false
        });
        files
    }
}
