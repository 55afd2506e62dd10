//! The replay viewer: pause, seek, speed, the ghost overlay, and ways to take over or share.

use eframe::egui::{Frame, Key, Modifiers, Panel, Ui};
use mazechase_audio::Tune;
use mazechase_render::View;
use mazechase_sim::{Replay, Session, SetupError};

use super::{Play, Runner};
use crate::clock::tick_rate;
use crate::input::Action;
use crate::lab::Overlay;
use crate::platform::{self, Job, Pending, Progress, Saved};
use crate::saved::Match;
use crate::screen::Screen;
use crate::shared::Shared;
use crate::theme;
use crate::widgets::{self, Icon, chip, icon_button};

/// In percent, in the order in which the button goes through them.
const SPEEDS: [u32; 6] = [100, 200, 400, 800, 25, 50];
const TICKS_A_SLICE: u32 = 2000;
const SEEK_SECONDS: u32 = 5;

enum Check {
    NotBegun,
    Running(Job<Option<u64>>),
    Done,
}

pub struct Watch {
    runner: Runner,
    /// The match that the game was part of, if that is known.
    versus: Option<Match>,
    paused: bool,
    speed: usize,
    overlay: Option<Overlay>,
    check: Check,
    saving: Pending<Saved>,
}

impl Watch {
    pub fn new(replay: Replay) -> Result<Self, SetupError> {
        Ok(Self {
            runner: Runner::new(Session::watch(replay)?),
            versus: None,
            paused: false,
            speed: 0,
            overlay: None,
            check: Check::NotBegun,
            saving: Pending::default(),
        })
    }

    pub fn of_match(self, versus: Option<Match>) -> Self {
        Self { versus, ..self }
    }

    pub fn session(&self) -> &Session {
        &self.runner.session
    }

    fn is_at_end(&self) -> bool {
        self.runner.game().ticks() >= self.session().recorded_ticks()
    }

    fn toggle_pause(&mut self, shared: &mut Shared) {
        self.paused ^= true;
        if !self.paused && self.is_at_end() {
            self.runner.seek(0, &mut shared.platform.sound);
        }
    }

    fn step_by(&mut self, ticks: i64, shared: &mut Shared) {
        self.paused = true;
        let tick = self.runner.game().ticks().saturating_add_signed(ticks);
        self.runner.seek(tick, &mut shared.platform.sound);
    }

    fn poll_background(&mut self, ui: &Ui, shared: &mut Shared) {
        match &mut self.check {
            Check::NotBegun => {
                self.check = Check::Running(Job::spawn(ui.ctx(), verifier(self.session().clone())));
            }
            Check::Running(job) => {
                if let Some(parted_at) = job.poll() {
                    match parted_at {
                        None => platform::announce("Replay verified"),
                        Some(tick) => shared.warn(format!(
                            "This replay no longer matches its game: they part at tick {tick}."
                        )),
                    }
                    self.check = Check::Done;
                }
            }
            Check::Done => {}
        }
        if let Some(saved) = self.saving.poll() {
            shared.report_saved(saved);
        }
    }

    /// Says whether Enter was pressed on it.
    fn show_timeline(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let rate = tick_rate(self.runner.game().rules());
        let seconds = |ticks: u64| (ticks as f64 / rate).round() as u32;
        let (mut now, end) =
            (seconds(self.runner.game().ticks()), seconds(self.session().recorded_ticks()));
        let clock = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
        let time = |now| format!("{} / {}", clock(now), clock(end));
        let id = ui.next_auto_id();
        if widgets::timeline(ui, "Time", &mut now, end, SEEK_SECONDS, time) {
            let tick = if now == end { u64::MAX } else { (f64::from(now) * rate) as u64 };
            self.runner.seek(tick, &mut shared.platform.sound);
        }
        ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.has_focus(id))
    }

    fn show_buttons(&mut self, ui: &mut Ui, pause_key: bool, shared: &mut Shared) {
        let key = |key| ui.input(|input| input.key_pressed(key));
        let (comma, period) = (key(Key::Comma), key(Key::Period));
        if icon_button(ui, Icon::Back, "Back").clicked() || widgets::back_pressed(ui) {
            shared.back();
        }
        if icon_button(ui, Icon::StepBack, "Step back").clicked() || comma {
            self.step_by(-1, shared);
        }
        let (icon, label) = if self.paused { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
        if icon_button(ui, icon, label).clicked() || pause_key {
            self.toggle_pause(shared);
        }
        if icon_button(ui, Icon::StepOn, "Step on").clicked() || period {
            self.step_by(1, shared);
        }
        if chip(ui, &format!("Speed {}%", SPEEDS[self.speed]), self.speed != 0).clicked() {
            self.speed = (self.speed + 1) % SPEEDS.len();
            // At the silent speeds nothing else would end the siren.
            shared.platform.sound.hush();
        }
        if chip(ui, "Overlay", self.overlay.is_some()).clicked()
            || shared.controls.pressed(Action::Overlay)
        {
            self.overlay = self.overlay.take().xor(Some(Overlay::default()));
        }
        if chip(ui, "Take over", false).clicked() {
            shared.open(Play::take_over(self.session().clone(), self.versus));
        }
        if chip(ui, "Follow route", false).clicked() {
            shared.open(Play::follow(self.session().clone(), self.versus));
        }
        if chip(ui, "Share", false).clicked() {
            match self.session().replay().to_link(&shared.site()) {
                Ok(link) => shared.share(ui.ctx(), link),
                Err(error) => shared.warn(error),
            }
        }
        if chip(ui, "Save", false).clicked() {
            match self.session().replay().to_bytes() {
                Ok(bytes) => {
                    self.saving = shared.platform.files.save(ui.ctx(), "game.replay", bytes)
                }
                Err(error) => shared.warn(error),
            }
        }
    }
}

/// Plays a recording through in slices, and gives the tick at which it parts from its checks.
fn verifier(mut session: Session) -> impl FnMut() -> Progress<Option<u64>> {
    move || {
        let ended = (0..TICKS_A_SLICE).any(|_| session.advance().is_none());
        match ended || session.parted_at().is_some() {
            true => Progress::Done(session.parted_at()),
            false => {
                Progress::Working(session.game().ticks() as f32 / session.recorded_ticks() as f32)
            }
        }
    }
}

impl Screen for Watch {
    fn title(&self) -> String {
        "Replay".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.poll_background(ui, shared);
        let space = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space));
        // A pad's pause button also confirms, and the focused widget deals with that.
        let bound =
            shared.controls.pressed(Action::Pause) && shared.controls.pad_pressed().is_none();
        let frame = Frame::NONE.fill(theme::BACKGROUND).inner_margin(10);
        Panel::bottom("controls").frame(frame).resizable(false).show(ui, |ui| {
            widgets::menu(ui, |ui| {
                let pause_key = self.show_timeline(ui, shared) || space || bound;
                ui.spacing_mut().item_spacing.x = 5.0;
                ui.horizontal_wrapped(|ui| self.show_buttons(ui, pause_key, shared));
            });
        });

        self.paused |= self.is_at_end();
        if self.paused {
            self.runner.stop();
        } else {
            for _ in 0..self.runner.ticks_due(ui.ctx(), SPEEDS[self.speed]) {
                let sound = (SPEEDS[self.speed] <= 200).then_some(&mut shared.platform.sound);
                self.runner.step(sound, Session::advance);
            }
        }
        let rect = ui.available_rect_before_wrap();
        let caption = self.runner.caption();
        let view = View { caption: &caption, ..self.runner.view(shared) };
        self.runner.draw(ui, rect, &view, self.overlay.as_mut(), shared);
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::Game)
    }

    fn is_paused(&self) -> bool {
        self.paused
    }

    fn suspend(&mut self, _shared: &mut Shared) {
        self.paused = true;
    }
}
