//! The stack of screens, of which only the top one runs.

use egui::{Context, Ui, UiBuilder, ViewportCommand};
use mazechase_audio::Tune;

use crate::input;
use crate::screen::{Move, Request, Screen};
use crate::services::Services;

/// Makes the screen that answers a request.
pub type Router = fn(Request, &Context) -> Box<dyn Screen>;

pub struct ScreenStack {
    /// Never empty. Each has a serial number, which keeps its widgets' state apart from the others'.
    screens: Vec<(Box<dyn Screen>, u64)>,
    last_serial: u64,
    router: Router,
    quitting: bool,
    /// Whether the user has been at the window and left it.
    pub user_away: bool,
}

impl ScreenStack {
    /// The first screen stays at the bottom, and is never closed.
    pub fn new(first: impl Screen, router: Router) -> Self {
        Self {
            screens: vec![(Box::new(first), 0)],
            last_serial: 0,
            router,
            quitting: false,
            user_away: false,
        }
    }

    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        self.screens.last_mut().expect("the first screen is never closed").0.as_mut()
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let covered = self.depth() - 1;
        let mut screens = self.screens[..covered].iter_mut().rev();
        if let Some(over) = screens.position(|(it, _)| it.needs_the_window(ui.ctx(), services)) {
            self.top().suspend(services);
            return (0..=over).for_each(|_| services.navigator.back());
        }
        let serial = self.screens.last().map(|(_, serial)| *serial);
        self.top().show(&mut ui.new_child(UiBuilder::new().id_salt(serial)), services);
    }

    /// The tune that is on, and whether it is paused.
    pub fn music(&self) -> (Option<Tune>, bool) {
        let mut screens = self.screens.iter().rev().map(|(screen, _)| screen);
        let heard = screens.find(|screen| !screen.leaves_music_alone());
        heard.map_or((None, false), |screen| (screen.music(), screen.is_paused()))
    }

    /// Makes the moves that screens have queued, and says whether there were any.
    pub fn make_moves(&mut self, ctx: &Context, services: &mut Services) -> bool {
        let mut moved = false;
        while let Some(next) = services.navigator.next_move() {
            match next {
                Move::Open(screen) => self.push(screen, services),
                Move::Request(request) => self.push((self.router)(request, ctx), services),
                Move::Back => self.pop(services),
                Move::Quit if self.may_quit(services) => {
                    self.quitting = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
                Move::Quit => {}
            }
            input::leave_view(ctx);
            services.sound.hush();
            ctx.memory_mut(|memory| memory.stop_text_input());
            ctx.request_repaint();
            moved = true;
        }
        moved
    }

    /// Closes the screens on top that a new link makes stale.
    pub fn make_way_for_link(&mut self, services: &mut Services) {
        while self.top().gives_way_to_link() {
            self.top().suspend(services);
            self.screens.pop();
        }
    }

    /// Closes screens from the top down, stopping at one that has a question for the user.
    pub fn may_quit(&mut self, services: &mut Services) -> bool {
        while self.depth() > 1 && !self.quitting {
            self.top().suspend(services);
            if !self.top().may_quit(services) {
                return false;
            }
            self.screens.pop();
        }
        services.data.save(&mut services.notices);
        true
    }

    fn push(&mut self, screen: Box<dyn Screen>, services: &mut Services) {
        self.top().suspend(services);
        self.last_serial += 1;
        self.screens.push((screen, self.last_serial));
    }

    fn pop(&mut self, services: &mut Services) {
        self.screens.truncate((self.depth() - 1).max(1));
        // An intermission ends by itself, and the game under it must not run while nobody watches.
        if self.user_away {
            self.top().suspend(services);
        }
    }
}
