//! The lobby: the seats, the mode with its picture, and Start.

mod cards;
mod dialogs;
mod pictures;

use egui::{Context, Event, FocusDirection, Rect, Sense, Ui, UiBuilder, vec2};
use mazechase_audio::Effect;
use mazechase_core::{Dir, Registry};
use mazechase_play::game::{GameKind, NewGame, mode_title};
use mazechase_play::input::{Action, Device, KeySet};
use mazechase_play::lobby::{Lobby, LobbyMaze};
use mazechase_play::saved::UserData;
use mazechase_ui::input::bindable_key;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::widgets::{self, choice};

use self::cards::Chosen;
use self::dialogs::Dialog;
use self::pictures::Pictures;

const WIDEST_PAGE: f32 = 1180.0;
/// From this width on, the choices are beside the pictures.
const WIDE: f32 = 560.0;
const GAP: f32 = 12.0;

pub struct LobbyScreen {
    lobby: Lobby,
    dialog: Option<Dialog>,
    pictures: Pictures,
    minds: Registry,
}

impl LobbyScreen {
    pub fn new(data: &mut UserData) -> Self {
        let (pictures, minds) = Default::default();
        Self { lobby: Lobby::new(data), dialog: None, pictures, minds }
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    fn show_page(&mut self, ui: &mut Ui, services: &mut Services) {
        let touch = ui.input(|input| input.has_touch_screen());
        let Services { controls, graphics, data, .. } = services;
        let settings = &data.settings;
        // In a scope of their own, so that the focus below stays put as their number changes.
        match ui.scope(|ui| cards::show(ui, &self.lobby, settings, controls, graphics)).inner {
            Some(Chosen::Seat(seat)) => self.dialog = Some(Dialog::Seat(seat)),
            Some(Chosen::Empty) => match self.lobby.free_side().filter(|_| touch) {
                Some(side) => _ = self.lobby.join(side, settings),
                None => self
                    .lobby
                    .set_seat_count(self.lobby.seat_count() + 1, &mut services.data.settings),
            },
            None => {}
        }
        let mut mode = services.data.settings.lobby.mode;
        widgets::tabs(ui, &mut mode, &Lobby::MODES.map(|mode| (mode, mode_title(mode))));

        let left = ui.ctx().content_rect().height() - (ui.cursor().top() - ui.min_rect().top());
        let height = left - ui.clip_rect().top() - 2.0 * GAP;
        let width = ui.available_width().max(1.0);
        let (pictures, step) = if width >= WIDE {
            let room = Rect::from_min_size(ui.cursor().min, vec2(width, height.clamp(90.0, 340.0)));
            let (pictures, choices) =
                room.split_left_right_at_x(room.right() - (0.3 * width).max(290.0));
            let step = ui.scope_builder(UiBuilder::new().max_rect(choices), |ui| {
                self.show_choices(ui, services)
            });
            (pictures.with_max_x(pictures.right() - GAP), step.inner)
        } else {
            let rows = 4.0 * (widgets::row_height(ui) + ui.spacing().item_spacing.y);
            let size = vec2(width, (height - rows).clamp(112.0, 240.0));
            (ui.allocate_exact_size(size, Sense::hover()).0, self.show_choices(ui, services))
        };
        self.pictures.show(ui, pictures, &self.lobby, services);

        let index = Lobby::MODES.iter().position(|&it| it == mode).unwrap_or(0) as isize;
        let mode = Lobby::MODES[(index + step).rem_euclid(Lobby::MODES.len() as isize) as usize];
        if mode != services.data.settings.lobby.mode {
            self.lobby.set_mode(mode, &mut services.data);
            self.pictures.prefers_maze = false;
            ui.ctx().request_repaint();
        }
    }

    /// Returns how far left or right on Start has stepped through the modes.
    fn show_choices(&mut self, ui: &mut Ui, services: &mut Services) -> isize {
        let start = widgets::main_button(ui, "Start");
        widgets::focus_first(&start);
        if start.clicked() {
            let game = self.lobby.start(&services.data);
            services.try_open(game);
        }
        let settings = &mut *services.data.settings;
        let mut maze = self.lobby.maze(settings).clone();
        let label = if matches!(maze, LobbyMaze::Rush(_)) { "Length" } else { "Maze" };
        if choice(ui, label, &mut maze, self.lobby.mazes(), LobbyMaze::label) {
            maze.choose(settings);
            self.pictures.prefers_maze = true;
        }
        let mut seats = self.lobby.seat_count();
        if choice(ui, "Seats", &mut seats, &self.lobby.seat_choices(settings), usize::to_string) {
            self.lobby.set_seat_count(seats, settings);
        }
        let summary = match Lobby::takes_rules(settings) {
            true => NewGame::options_summary(&settings.friends),
            false => settings.friends.difficulty.to_string(),
        };
        let mut open = false;
        if widgets::fold(ui, "Options", &summary, &mut open) {
            self.dialog = Some(Dialog::Options);
        }
        if !theme::is_low(ui.ctx()) {
            ui.add_space(4.0);
            widgets::note(ui, help(ui.input(|input| input.has_touch_screen())));
        }
        let pressed = widgets::direction_pressed(ui.ctx()).filter(|_| start.has_focus());
        let step = pressed.filter(|dir| dir.is_horizontal());
        step.inspect(|_| widgets::cue(ui.ctx(), Effect::MenuMove))
            .map_or(0, |dir| if dir == Dir::Left { -1 } else { 1 })
    }
}

fn help(touch: bool) -> &'static str {
    match touch {
        true => "Tap a seat for its name, colour and speed, or to give it to a bot.",
        false => {
            "Left and right on Start change the mode. Choose a seat for its name, colour and speed."
        }
    }
}

impl Screen for LobbyScreen {
    fn title(&self) -> String {
        GameKind::Friends.name().to_owned()
    }

    /// The press that takes or leaves a seat does nothing else. Only the first set of keys and the
    /// pads move the focus, so that a friend who tries their keys changes nothing.
    fn take_seats(&mut self, ctx: &Context, services: &mut Services) {
        if self.dialog.is_some() {
            return;
        }
        let Services { controls, data, .. } = services;
        let moved = self.lobby.listen(controls, &mut data.settings);
        if !moved.is_empty() {
            widgets::cue(ctx, Effect::MenuSelect);
            controls.ignore(&moved);
        }
        let is_used = |action: Action| {
            action.key_set().is_some_and(|set| {
                moved.contains(&Device::Keys(set)) || set != KeySet::One && action.steers()
            })
        };
        let is_taken = |event: &Event| {
            let &Event::Key { key, physical_key, .. } = event else { return false };
            let keys = bindable_key(key).zip(bindable_key(physical_key.unwrap_or(key)));
            keys.is_some_and(|(letter, place)| {
                data.settings.bindings.of_key(letter, place).any(is_used)
            })
        };
        if ctx.input_mut(|input| input.events.extract_if(.., |it| is_taken(it)).count()) > 0 {
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        paint_wallpaper(ui, &mut services.graphics);
        // The press that opens a dialog must not also work it.
        let open = self.dialog;
        if widgets::page(ui, &self.title(), WIDEST_PAGE, |ui| self.show_page(ui, services)) {
            services.navigator.back();
        }
        if let Some(dialog) = open {
            self.dialog =
                dialog.show(ui, &mut self.lobby, &mut services.data.settings, &self.minds);
        }
        if self.dialog != open {
            ui.ctx().request_repaint();
        }
    }
}
