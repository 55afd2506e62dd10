//! The lobby: the seats, the mode with its picture, and Start.

mod cards;
mod dialogs;
mod invite;
mod pictures;

use std::time::Duration;

use egui::{Context, Event, FocusDirection, Rect, Sense, Ui, UiBuilder, vec2};
use mazechase_audio::Effect;
use mazechase_core::Dir;
use mazechase_play::game::{GameKind, mode_title};
use mazechase_play::input::{Action, Device, KeySet, Side};
use mazechase_play::lobby::{Lobby, LobbyMaze};
use mazechase_play::platform::IS_WEB;
use mazechase_play::saved::Settings;
use mazechase_ui::input::bindable_key;
use mazechase_ui::platform::link_site;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::widgets::{self, button, choice};

use self::cards::Chosen;
use self::dialogs::Dialog;
use self::pictures::Pictures;

const WIDEST_PAGE: f32 = 1180.0;
/// From this width on, the choices are beside the pictures.
const WIDE: f32 = 560.0;
const GAP: f32 = 12.0;
const LEAST_PICTURE_HEIGHT: f32 = 112.0;
/// A room is listened to this often, whatever moves on the screen.
const POLL: Duration = Duration::from_millis(20);

pub struct LobbyScreen {
    lobby: Lobby,
    dialog: Option<Dialog>,
    pictures: Pictures,
}

impl LobbyScreen {
    pub fn new(lobby: Lobby) -> Self {
        Self { lobby, dialog: None, pictures: Pictures::default() }
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    fn heading(&self) -> &'static str {
        if self.lobby.is_online() { "Friends online" } else { GameKind::Friends.name() }
    }

    fn show_page(&mut self, ui: &mut Ui, services: &mut Services) {
        if is_compact(ui) {
            ui.spacing_mut().item_spacing.y = 3.0;
        }
        let Services { controls, graphics, data, .. } = services;
        let settings = &mut *data.settings;
        // In a scope of their own, so that the focus below stays put as their number changes.
        match ui.scope(|ui| cards::show(ui, &self.lobby, settings, controls, graphics)).inner {
            Some(Chosen::Seat(seat)) => self.dialog = Some(Dialog::Seat(seat)),
            Some(Chosen::Join(seat)) => self.lobby.join_at(seat, tapped_side(ui), settings),
            Some(Chosen::AddBot) => {
                self.lobby.set_seat_count(self.lobby.seat_count() + 1, settings)
            }
            None => {}
        }
        let (mut mode, tabs) =
            (self.lobby.mode(), Lobby::MODES.map(|mode| (mode, mode_title(mode))));
        ui.add_enabled_ui(self.lobby.leads(), |ui| widgets::tabs(ui, &mut mode, &tabs));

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
            let rows = if is_compact(ui) { 4.0 } else { 5.0 };
            let spare = height - rows * (widgets::row_height(ui) + ui.spacing().item_spacing.y);
            let size = vec2(width, spare.clamp(LEAST_PICTURE_HEIGHT, 240.0));
            if is_compact(ui) && spare < LEAST_PICTURE_HEIGHT {
                // Something has to go below the window's edge, and the choices matter more.
                let step = self.show_choices(ui, services);
                (ui.allocate_exact_size(size, Sense::hover()).0, step)
            } else {
                (ui.allocate_exact_size(size, Sense::hover()).0, self.show_choices(ui, services))
            }
        };
        self.pictures.show(ui, pictures, &self.lobby, services);

        let mode = Lobby::mode_after(mode, step);
        if mode != self.lobby.mode() {
            self.lobby.set_mode(mode, &mut services.data.settings);
            self.pictures.prefers_maze = false;
            ui.ctx().request_repaint();
        }
    }

    /// Returns how far left or right on Start has stepped through the modes.
    fn show_choices(&mut self, ui: &mut Ui, services: &mut Services) -> isize {
        let (own, label) = (self.lobby.own_place(), self.lobby.start_label());
        let waiting = if own.is_some() { "Your name and seat" } else { "Take a seat" };
        let start = widgets::main_button(ui, label.unwrap_or(waiting));
        widgets::focus_first(&start);
        match (start.clicked(), label, own) {
            (false, ..) => {}
            (_, Some(_), _) => self
                .lobby
                .start(&services.data)
                .transpose()
                .into_iter()
                .for_each(|it| services.try_open(it)),
            (_, _, Some(seat)) => self.dialog = Some(Dialog::Seat(seat)),
            (_, _, None) => self.lobby.stop_watching(&services.data),
        }
        self.show_ways_online(ui, services);
        ui.add_enabled_ui(self.lobby.leads(), |ui| self.show_game(ui, &mut services.data.settings));
        if !is_compact(ui) && self.lobby.leads() {
            ui.add_space(4.0);
            widgets::note(ui, help(ui.input(|input| input.has_touch_screen())));
        }
        let pressed = widgets::direction_pressed(ui.ctx()).filter(|_| start.has_focus());
        let step = pressed.filter(|dir| dir.is_horizontal() && self.lobby.leads());
        step.inspect(|_| widgets::cue(ui.ctx(), Effect::MenuMove))
            .map_or(0, |dir| if dir == Dir::Left { -1 } else { 1 })
    }

    /// A browser joins by opening a link, and needs no button for that.
    fn show_ways_online(&mut self, ui: &mut Ui, services: &mut Services) {
        let is_online = self.lobby.is_online();
        ui.columns(if is_online || IS_WEB { 1 } else { 2 }, |columns| {
            if button(&mut columns[0], if is_online { "Invite friends" } else { "Host online" })
                .clicked()
            {
                let site = link_site(&services.data.settings);
                match if is_online { Ok(()) } else { self.lobby.host(&site, &services.data) } {
                    Ok(()) => self.dialog = Some(Dialog::Invite(Default::default())),
                    Err(problem) => services.notices.warn(problem),
                }
            }
            if columns.get_mut(1).is_some_and(|ui| button(ui, "Join").clicked()) {
                self.dialog = Some(Dialog::Join(String::new()));
            }
        });
    }

    fn show_game(&mut self, ui: &mut Ui, settings: &mut Settings) {
        let mut maze = self.lobby.maze().clone();
        if choice(ui, self.lobby.maze_label(), &mut maze, self.lobby.mazes(), LobbyMaze::label) {
            self.lobby.set_maze(maze, settings);
            self.pictures.prefers_maze = true;
        }
        let options = if is_compact(ui) {
            // Seats keeps left and right for itself, so it has to be the last in its row.
            ui.columns_const(|[left, right]| {
                let options = button(left, "Options").clicked();
                self.show_seat_count(right, settings, |count| format!("{count} seats"));
                options
            })
        } else {
            self.show_seat_count(ui, settings, usize::to_string);
            widgets::fold(ui, "Options", &self.lobby.options_summary(settings), &mut false)
        };
        if options {
            self.dialog = Some(Dialog::Options);
        }
    }

    fn show_seat_count(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        name: fn(&usize) -> String,
    ) {
        let mut seats = self.lobby.seat_count();
        if choice(ui, "Seats", &mut seats, &self.lobby.seat_choices(), name) {
            self.lobby.set_seat_count(seats, settings);
        }
    }
}

/// Whether the window is too low for each choice to have a row of its own.
fn is_compact(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < if theme::is_narrow(ui.ctx()) { 640.0 } else { 600.0 }
}

/// On a phone there is one toucher, wherever they tap.
fn tapped_side(ui: &Ui) -> Side {
    let at = ui.input(|input| input.pointer.interact_pos()).unwrap_or_default();
    let is_right = at.x > ui.ctx().content_rect().center().x && !theme::is_narrow(ui.ctx());
    Side::BOTH[usize::from(is_right && !theme::is_low(ui.ctx()))]
}

/// In place of the lobby, while it is not in its room.
fn show_obstacle(ui: &mut Ui, heading: &str, why: &str, services: &mut Services) {
    let mut leaves = false;
    let dismissed = widgets::dialog(ui, heading, |ui| {
        ui.vertical_centered(|ui| ui.add(egui::Label::new(why).wrap()));
        ui.add_space(6.0);
        leaves = button(ui, "Back").clicked();
    });
    if dismissed || leaves {
        services.navigator.back();
    }
}

fn help(touch: bool) -> &'static str {
    match touch {
        true => "Tap a seat to change its name or holder.",
        false => "Left and right on Start change the mode.",
    }
}

impl Screen for LobbyScreen {
    fn title(&self) -> String {
        match self.lobby.obstacle() {
            Some((heading, why)) => format!("{heading}. {why}"),
            None => self.heading().to_owned(),
        }
    }

    fn gives_way_to_link(&self) -> bool {
        self.lobby.is_online()
    }

    /// The press that takes or leaves a seat does nothing else. Only the first set of keys and the
    /// pads move the focus, so that a friend who tries their keys changes nothing.
    fn take_seats(&mut self, ctx: &Context, services: &mut Services) {
        if self.dialog.is_some() || self.lobby.obstacle().is_some() {
            return;
        }
        let Services { controls, data, .. } = services;
        let moved = self.lobby.listen(controls, &data.settings);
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
        if let Some(game) = self.lobby.update(&services.data, &mut services.notices) {
            self.dialog = None;
            services.navigator.request(game);
        }
        if self.lobby.is_online() {
            ui.ctx().request_repaint_after(POLL);
        }
        if let Some((heading, why)) = self.lobby.obstacle() {
            return show_obstacle(ui, heading, &why, services);
        }
        // The press that opens a dialog must not also work it.
        let was_open = self.dialog.is_some();
        if widgets::page(ui, self.heading(), WIDEST_PAGE, |ui| self.show_page(ui, services)) {
            match self.lobby.room_view().and_then(|room| room.leaving) {
                Some(warning) => self.dialog = Some(Dialog::Close(warning)),
                None => services.navigator.back(),
            }
        }
        self.dialog.take_if(|it| was_open && it.show(ui, &mut self.lobby, services));
        if self.dialog.is_some() != was_open {
            ui.ctx().request_repaint();
        }
    }
}
