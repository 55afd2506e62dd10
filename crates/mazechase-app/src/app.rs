//! The frame loop: gathers input, runs the top screen, then carries out what it asked for.

use std::any::Any;
use std::time::Duration;

use eframe::egui::{
    Context, Event, FocusDirection, Key, Modifiers, Ui, UiBuilder, ViewportCommand, Visuals,
};
use mazechase_audio::Tune;

use crate::input::{self, Action, Gate};
use crate::launch::Launch;
use crate::menus::{Title, open};
use crate::platform::{self, Platform};
use crate::screen::{Move, Screen};
use crate::shared::Shared;
use crate::{theme, widgets};

struct Opened {
    screen: Box<dyn Screen>,
    /// Keeps its widgets' state apart from that of every other screen.
    serial: u64,
}

pub struct App {
    shared: Shared,
    /// Never empty: the title screen is at the bottom.
    stack: Vec<Opened>,
    screens_opened: u64,
    announced: String,
    attended: bool,
    /// Whether the user has been at the window and left it.
    deserted: bool,
    /// Whether the window was last seen to fill the screen.
    full_screen: bool,
    /// How many screens there were under the one that the page's link opened, while that is open.
    under_link: Option<usize>,
    closing: bool,
}

impl App {
    pub fn new(ctx: &Context, platform: Platform, launch: Launch) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Gate::default());
        let mut shared = Shared::new(ctx, platform);
        // A browser goes full screen only in answer to a press.
        shared.settings.full_screen &= !platform::IS_WEB;
        if shared.settings.full_screen {
            shared.ask_full_screen(ctx, true);
        }
        launch.open(&mut shared);
        let mut app = Self {
            shared,
            stack: vec![Opened { screen: Box::new(Title::default()), serial: 0 }],
            screens_opened: 0,
            announced: String::new(),
            attended: false,
            deserted: false,
            full_screen: false,
            under_link: None,
            closing: false,
        };
        app.make_moves(ctx);
        app
    }

    pub fn shared(&mut self) -> &mut Shared {
        &mut self.shared
    }

    /// The title of the screen on top.
    pub fn title(&self) -> &str {
        &self.announced
    }

    /// The screen on top, if it is a `T`.
    pub fn screen<T: Screen>(&mut self) -> Option<&mut T> {
        (self.top().0 as &mut dyn Any).downcast_mut()
    }

    /// The tune that is on, and whether it is held where it is.
    pub fn music(&self) -> (Option<Tune>, bool) {
        let mut screens = self.stack.iter().rev().map(|opened| &opened.screen);
        let heard = screens.find(|screen| !screen.leaves_music_alone());
        heard.map_or((None, false), |screen| (screen.music(), screen.is_paused()))
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Shared) {
        let top = self.stack.last_mut().expect("the title screen is never closed");
        (top.screen.as_mut(), &mut self.shared)
    }

    fn suspend_top(&mut self) {
        let (screen, shared) = self.top();
        screen.suspend(shared);
    }

    /// Saves all there is. The screens under the top one did so when they were covered.
    fn prepare_to_leave(&mut self) {
        self.suspend_top();
        self.shared.save();
    }

    fn read_input(&mut self, ctx: &Context) {
        let (screen, shared) = self.top();
        let (pads, settings) = (shared.platform.pads.poll(), &shared.settings);
        shared.controls.update(ctx, &pads, &settings.bindings, settings.first_pad);
        if shared.platform.pads.lost_one() {
            screen.suspend(shared);
            shared.notify("A pad was disconnected.");
        }
        if screen.steers() {
            shared.controls.stop_repeating();
            ctx.memory_mut(|memory| {
                memory.stop_text_input();
                memory.move_focus(FocusDirection::None);
            });
        } else {
            shared.controls.drive_widgets(ctx);
        }

        match shared.platform.files.dropped(ctx) {
            // The editor would trace one of its pictures, and the lab look for personalities.
            Some(Ok(files)) if files.iter().any(open::is_skin_manifest) => {
                open::files(files, shared)
            }
            Some(Ok(files)) => open::files(screen.receive(files, shared), shared),
            Some(Err(error)) => shared.warn(error),
            None => {}
        }
        if let Some(link) = platform::opened_link() {
            open::link(&link, shared);
            self.under_link = Some(self.stack.len());
        }
    }

    /// The keys that work on every screen, unless the screen used them up.
    fn global_keys(&mut self, ctx: &Context, alt_enter: bool) {
        let shared = &mut self.shared;
        if shared.controls.pressed(Action::Mute) {
            shared.settings.muted ^= true;
            shared.notify(if shared.settings.muted { "Sound off" } else { "Sound on" });
        }
        // The desktop or the browser can end full screen too.
        let seen = ctx.input(|input| input.viewport().fullscreen == Some(true));
        if std::mem::replace(&mut self.full_screen, seen) != seen {
            shared.settings.full_screen = seen;
        }
        if alt_enter || shared.controls.pressed(Action::FullScreen) {
            shared.ask_full_screen(ctx, !seen);
        }
    }

    fn make_moves(&mut self, ctx: &Context) {
        while !self.shared.moves.is_empty() {
            match self.shared.moves.remove(0) {
                Move::Open(screen) => {
                    self.suspend_top();
                    self.screens_opened += 1;
                    self.stack.push(Opened { screen, serial: self.screens_opened });
                }
                Move::Back => {
                    self.stack.truncate((self.stack.len() - 1).max(1));
                    // An intermission ends by itself, and must not uncover a game that runs unwatched.
                    if self.deserted {
                        self.suspend_top();
                    }
                }
                Move::Quit if self.all_agree_to_quit() => {
                    self.closing = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
                Move::Quit => {}
            }
            input::leave_view(ctx);
            self.shared.controls.stop_repeating();
            self.shared.platform.sound.hush();
            ctx.memory_mut(|memory| memory.stop_text_input());
            ctx.request_repaint();
        }
    }

    /// Closes screens from the top down, stopping at one that has a question for the user.
    fn all_agree_to_quit(&mut self) -> bool {
        while self.stack.len() > 1 {
            let (screen, shared) = self.top();
            screen.suspend(shared);
            if !screen.may_quit(shared) {
                return false;
            }
            self.stack.pop();
        }
        self.shared.save();
        true
    }

    fn update_sound(&mut self, ctx: &Context) {
        let (tune, held) = self.music();
        let shared = &mut self.shared;
        let (sound, settings) = (&mut shared.platform.sound, &shared.settings);
        let volume = |percent: u32| if settings.muted { 0.0 } else { percent as f32 / 100.0 };
        sound.set_volumes(volume(settings.music_volume), volume(settings.effects_volume));
        shared.skins.update_sound(sound, &mut shared.notices);
        sound.set_paused(held);
        sound.set_music(tune);
        if let Some(effect) = widgets::take_cue(ctx) {
            sound.play(effect);
        }
    }

    /// Pauses for a window that is hidden or in the background, and answers a request to close it.
    fn mind_window(&mut self, ctx: &Context) {
        let window = ctx.input(|input| input.viewport().clone());
        let hidden = window.minimized == Some(true) || window.occluded == Some(true);
        let attended = !hidden && ctx.input(|input| input.focused);
        if std::mem::replace(&mut self.attended, attended) && !attended {
            self.deserted = true;
            self.prepare_to_leave();
        }
        self.deserted &= !attended;
        self.shared.platform.pads.set_attended(attended);
        if hidden {
            self.shared.platform.sound.set_paused(true);
        }
        if window.close_requested() && !self.closing && !self.all_agree_to_quit() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    pub(crate) fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        theme::fit_zoom(ctx);
        let alt_enter = ctx.input_mut(|input| {
            let fresh = |event: &Event| matches!(event, Event::Key { repeat: false, .. });
            input.events.iter().any(fresh) && input.consume_key(Modifiers::ALT, Key::Enter)
        });
        self.read_input(ctx);

        let serial = self.stack.last().map(|top| top.serial);
        let (screen, shared) = self.top();
        shared.skins.choose(&shared.settings.skin, &mut shared.notices);
        shared.stage.begin_frame(shared.skins.chosen());
        screen.show(&mut ui.new_child(UiBuilder::new().id_salt(serial)), shared);
        shared.stage.end_frame(ctx);

        self.global_keys(ctx, alt_enter);
        self.make_moves(ctx);
        let link_left = self.under_link.take_if(|under| self.stack.len() <= *under).is_some();
        platform::follow_screens(self.stack.len() > 1, link_left);
        self.update_sound(ctx);
        // A slider that is being dragged is saved once, when it is let go.
        if !ctx.input(|input| input.pointer.any_down()) {
            self.shared.save();
        }
        let title = self.top().0.title();
        if title != self.announced {
            platform::announce(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(format!("{title} - mazechase")));
            self.announced = title;
        }
        self.shared.notices.show(ctx);
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            let front = ui.new_child(UiBuilder::new().layer_id(widgets::front_layer(ui)));
            widgets::banner(&front, ctx.content_rect(), "Drop it to open it");
        }
    }
}

impl eframe::App for App {
    /// Runs even while the window is hidden.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.mind_window(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.frame(ui);
    }

    /// A page calls this as it is hidden, reloaded or left, when no further frame may come.
    fn save(&mut self, _storage: &mut dyn eframe::Storage) {
        self.prepare_to_leave();
    }

    /// Never, since [`Self::save`] pauses the game.
    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }

    /// Cmd+Q and logging out end the program with no request to close.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.prepare_to_leave();
    }

    fn clear_color(&self, _visuals: &Visuals) -> [f32; 4] {
        theme::BACKGROUND.to_normalized_gamma_f32()
    }
}
