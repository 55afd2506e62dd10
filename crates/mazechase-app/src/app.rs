//! The frame loop: gathers input, runs the top screen, then carries out what it asked for.

use std::any::Any;
use std::time::Duration;

use egui::{
    Context, Event, FocusDirection, Key, Modifiers, Ui, UiBuilder, ViewportCommand, Visuals,
};
use mazechase_audio::Tune;
use mazechase_play::input::Action;
use mazechase_play::platform::IS_WEB;
use mazechase_play::saved::UserData;
use mazechase_ui::input::{Gate, InputReader};
use mazechase_ui::notice_area::{NoticeArea, dismiss_news};
use mazechase_ui::platform::{
    NoWindow, Platform, announce, ask_full_screen, follow_screens, opened_link,
};
use mazechase_ui::screen::{Request, Screen};
use mazechase_ui::services::Services;
use mazechase_ui::stack::ScreenStack;
use mazechase_ui::{theme, widgets};

use crate::Launch;
use crate::game::{GameScreen, ReplayScreen};
use crate::menus::{ShareLink, Title, open};

/// Opens the window, and on the desktop returns when it is closed.
pub fn run(launch: Launch) -> Result<(), NoWindow> {
    mazechase_ui::platform::run(move |ctx, platform| App::new(ctx, platform, launch))
}

fn screen_for(request: Request, ctx: &Context) -> Box<dyn Screen> {
    match request {
        Request::Play(driver) => Box::new(GameScreen::new(*driver)),
        Request::Watch(player) => Box::new(ReplayScreen::new(*player)),
        Request::Share(link) => Box::new(ShareLink::new(ctx, link)),
    }
}

pub struct App {
    services: Services,
    /// The title screen is at the bottom.
    stack: ScreenStack,
    input: InputReader,
    notice_area: NoticeArea,
    /// The title that was last announced.
    title: String,
    /// When the last frame began, in seconds.
    last_frame: f64,
    /// Whether the window was last seen to be visible and in front.
    focused: bool,
    /// Whether the window was last seen to fill the screen.
    full_screen: bool,
    /// How many screens there were under the one that the page's link opened, while that is open.
    under_link: Option<usize>,
}

impl App {
    pub fn new(ctx: &Context, platform: Platform, launch: Launch) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Gate::default());
        let mut services = Services::new(ctx, platform);
        // A browser goes full screen only in answer to a press.
        services.data.settings.full_screen &= !IS_WEB;
        if services.data.settings.full_screen {
            ask_full_screen(ctx, true, &mut services.notices);
        }
        // Whoever comes by a friend's link has had their introduction.
        let link = opened_link();
        services.data.settings.introduced |= link.is_some();
        launch.open(&mut services);
        let mut stack = ScreenStack::new(Title::default(), screen_for);
        stack.make_moves(ctx, &mut services);
        link.iter().for_each(|link| open::link(link, &mut services));
        Self {
            under_link: link.map(|_| stack.depth()),
            services,
            stack,
            input: InputReader::default(),
            notice_area: NoticeArea::default(),
            title: String::new(),
            last_frame: 0.0,
            focused: false,
            full_screen: false,
        }
    }

    pub fn services(&mut self) -> &mut Services {
        &mut self.services
    }

    /// The title of the screen on top.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The screen on top, if it is a `T`.
    pub fn screen<T: Screen>(&mut self) -> Option<&mut T> {
        (self.stack.top() as &mut dyn Any).downcast_mut()
    }

    /// The tune that is on, and whether it is paused.
    pub fn music(&self) -> (Option<Tune>, bool) {
        self.stack.music()
    }

    /// Saves all there is. The screens under the top one did so when they were covered.
    fn prepare_to_leave(&mut self) {
        self.stack.top().suspend(&mut self.services);
        self.services.data.retry_saves();
        self.services.data.save(&mut self.services.notices);
    }

    fn read_input(&mut self, ctx: &Context) {
        let (screen, services) = (self.stack.top(), &mut self.services);
        let events = services.pads.poll();
        self.input.read(ctx, &events, &services.data.settings, &mut services.controls);
        for pad in services.pads.take_lost() {
            services.controls.lose_pad(pad);
            screen.suspend(services);
            services.notices.notify("A pad was disconnected.");
        }
        screen.take_seats(ctx, services);
        if screen.steers() {
            self.input.stop_repeating();
            ctx.memory_mut(|memory| {
                memory.stop_text_input();
                memory.move_focus(FocusDirection::None);
            });
        } else {
            self.input.drive_widgets(ctx, &services.controls);
        }
    }

    fn open_drops_and_links(&mut self, ctx: &Context) {
        let services = &mut self.services;
        match services.files.dropped(ctx) {
            // A skin's files skip the screen, or the editor would trace one of its pictures.
            Some(Ok(files)) if files.iter().any(open::is_skin_manifest) => {
                open::files(files, services)
            }
            Some(Ok(files)) => open::files(self.stack.top().receive(files, services), services),
            Some(Err(error)) => services.notices.warn(error),
            None => {}
        }
        if let Some(link) = opened_link() {
            self.stack.make_way_for_link(services);
            open::link(&link, services);
            self.under_link = Some(self.stack.depth());
        }
    }

    /// The keys that work on every screen, unless the screen used them up.
    fn global_keys(&mut self, ctx: &Context, alt_enter: bool) {
        let Services { data: UserData { settings, .. }, controls, notices, .. } =
            &mut self.services;
        if controls.pressed(Action::Mute) {
            settings.muted ^= true;
            notices.notify(if settings.muted { "Sound off" } else { "Sound on" });
        }
        // The desktop or the browser can end full screen too.
        let seen = ctx.input(|input| input.viewport().fullscreen == Some(true));
        if std::mem::replace(&mut self.full_screen, seen) != seen {
            settings.full_screen = seen;
        }
        if alt_enter || controls.pressed(Action::FullScreen) {
            ask_full_screen(ctx, !seen, notices);
        }
    }

    fn update_sound(&mut self, ctx: &Context) {
        let (tune, paused) = self.music();
        let Services { data, sound, graphics, notices, .. } = &mut self.services;
        data.settings.apply_volumes(sound);
        graphics.skins.update_sound(sound, notices);
        sound.set_paused(paused);
        sound.set_music(tune);
        if let Some(effect) = widgets::take_cue(ctx) {
            sound.play(effect);
        }
    }

    /// Pauses for a window that is hidden or in the background, and answers a request to close it.
    fn follow_window(&mut self, ctx: &Context) {
        let window = ctx.input(|input| input.viewport().clone());
        let hidden = window.minimized == Some(true) || window.occluded == Some(true);
        let focused = !hidden && ctx.input(|input| input.focused);
        if std::mem::replace(&mut self.focused, focused) && !focused {
            self.stack.user_away = true;
            self.prepare_to_leave();
        }
        self.stack.user_away &= !focused;
        self.services.pads.set_focused(focused);
        if hidden {
            self.services.sound.set_paused(true);
        }
        if window.close_requested() && !self.stack.may_quit(&mut self.services) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    /// Tells a screen reader of new notices and of a new screen.
    fn announce_changes(&mut self, ctx: &Context) {
        self.services.notices.unseen().for_each(|notice| announce(&notice.text));
        let title = self.stack.top().title();
        if title != self.title {
            announce(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(format!("{title} - mazechase")));
            self.title = title;
        }
    }

    pub(crate) fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        theme::fit_zoom(ctx);
        let now = ctx.input(|input| input.time);
        let seconds = now - std::mem::replace(&mut self.last_frame, now);
        self.services.elapsed = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        let alt_enter = ctx.input_mut(|input| {
            let fresh = |event: &Event| matches!(event, Event::Key { repeat: false, .. });
            input.events.iter().any(fresh) && input.consume_key(Modifiers::ALT, Key::Enter)
        });
        self.read_input(ctx);
        self.open_drops_and_links(ctx);

        let services = &mut self.services;
        services.graphics.begin_frame(&services.data.settings, &mut services.notices);
        self.stack.show(ui, services);
        services.graphics.end_frame(ctx);

        self.global_keys(ctx, alt_enter);
        if self.stack.make_moves(ctx, &mut self.services) {
            self.input.stop_repeating();
            dismiss_news(ctx);
        }
        let link_left = self.under_link.take_if(|under| self.stack.depth() <= *under).is_some();
        follow_screens(self.stack.depth() > 1, link_left);
        self.update_sound(ctx);
        // A slider that is being dragged is saved once, when it is let go.
        if !ctx.input(|input| input.pointer.any_down()) {
            self.services.data.save(&mut self.services.notices);
        }
        self.announce_changes(ctx);
        self.notice_area.show(ctx, &mut self.services.notices);
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            let front = ui.new_child(UiBuilder::new().layer_id(widgets::front_layer(ui)));
            widgets::banner(&front, ctx.content_rect(), "Drop it to open it");
        }
    }
}

impl eframe::App for App {
    /// Runs even while the window is hidden.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.follow_window(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.frame(ui);
    }

    /// A page calls this as it is hidden, reloaded or left, when no further frame may come.
    fn save(&mut self, _storage: &mut dyn eframe::Storage) {
        self.prepare_to_leave();
    }

    /// Never, since `save` pauses the game.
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
