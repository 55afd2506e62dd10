//! The replay viewer: pause, seek, speed, the ghost overlay, and ways to race, take over or share.

use std::ops::RangeInclusive;

use egui::{Align2, Context, Frame, Key, Modifiers, Panel, Rect, Response, Role, Ui, vec2};
use mazechase_audio::Tune;
use mazechase_lab::Overlay;
use mazechase_play::game::{GameDriver, Shadow, grouped};
use mazechase_play::input::Action;
use mazechase_play::notices::Notices;
use mazechase_play::replay::{ReplayPlayer, SEEK_SECONDS, minutes_and_seconds};
use mazechase_render::View;
use mazechase_sim::{Replay, Session};
use mazechase_ui::platform::{Pending, SaveResult, announce, link_site, report_saved};
use mazechase_ui::screen::{Request, Screen};
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, Icon, chip, icon_button};

use super::picture::paint_game;

/// Enough for the transport in one row.
const SIDE_WIDTH: f32 = 310.0;
const CHALLENGE_WIDTH: RangeInclusive<f32> = 165.0..=400.0;

pub struct ReplayScreen {
    player: ReplayPlayer,
    overlay: Option<Overlay>,
    saving: Pending<SaveResult>,
    /// Where the game was last drawn.
    stage: Rect,
}

impl ReplayScreen {
    pub fn new(player: ReplayPlayer) -> Self {
        Self { player, overlay: None, saving: Pending::default(), stage: Rect::ZERO }
    }

    pub fn session(&self) -> &Session {
        self.player.session()
    }

    fn poll_background(&mut self, ctx: &Context, notices: &mut Notices) {
        poll_verification(ctx, &mut self.player, notices);
        if let Some(saved) = self.saving.poll() {
            report_saved(saved, notices);
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, pause_key: bool, services: &mut Services) {
        if icon_button(ui, Icon::Back, "Back").clicked() || widgets::back_pressed(ui) {
            services.navigator.back();
        }
        show_transport(ui, &mut self.player, pause_key);
        if chip(ui, "Overlay", self.overlay.is_some()).clicked()
            || services.controls.pressed(Action::Overlay)
        {
            self.overlay = self.overlay.take().xor(Some(Overlay::default()));
        }
        let (session, versus) = (self.player.session(), self.player.versus());
        if chip(ui, "Take over", false).clicked() {
            services.navigator.request(GameDriver::take_over(session.clone(), versus));
        }
        let has_route = session.recipe().seats == 1 || session.game().rival().is_some();
        if has_route && chip(ui, "Follow route", false).clicked() {
            services.navigator.request(GameDriver::follow(session.clone(), versus));
        }
        if chip(ui, "Share", false).clicked() {
            share(&self.player.to_send(&services.data.settings), services);
        }
        if chip(ui, "Save", false).clicked() {
            match self.player.to_send(&services.data.settings).to_bytes() {
                Ok(bytes) => self.saving = services.files.save(ui.ctx(), "game.replay", bytes),
                Err(error) => services.notices.warn(error),
            }
        }
        if Shadow::can_race(session.recipe())
            && show_challenge(ui, self.player.final_score()).clicked()
        {
            services.try_open(GameDriver::challenge(session.clone()));
        }
    }
}

/// Tells the user whether a replay is sound, once that is known.
pub(super) fn poll_verification(ctx: &Context, player: &mut ReplayPlayer, notices: &mut Notices) {
    if player.is_verifying() {
        ctx.request_repaint();
    }
    match player.poll_verification() {
        Some(Ok(())) => announce("Replay verified"),
        Some(Err(diverged)) => notices.warn(diverged),
        None => {}
    }
}

/// Copies a game's link, and shows it.
pub(super) fn share(replay: &Replay, services: &mut Services) {
    let link = replay.to_link(&link_site(&services.data.settings));
    services.try_open(link.map(Request::Share));
}

/// The invitation to race the replay, which stands out from the viewer's other buttons.
fn show_challenge(ui: &mut Ui, score: Option<i64>) -> Response {
    const LABEL: &str = "Beat this";
    // It takes the rest of its row, or else the next.
    let rest = ui.available_size_before_wrap().x;
    let width = if rest >= *CHALLENGE_WIDTH.start() { rest } else { ui.max_rect().width() };
    let size = vec2(width.min(*CHALLENGE_WIDTH.end()), 34.0);
    let control = widgets::control(ui, size, Role::Button, LABEL);
    control.plate_of(ui.painter(), theme::PINK);
    let text = score.map_or(LABEL.to_owned(), |score| format!("{LABEL}: {}", grouped(score)));
    let (centre, font) =
        (Align2::CENTER_CENTER, theme::display(if width < 220.0 { 14.0 } else { 17.0 }));
    widgets::fitted_text(ui.painter(), control.rect, centre, &text, font, theme::BACKGROUND);
    control.response
}

/// Under the maze, or beside it in a window that has no height to spare.
fn controls_panel(ctx: &Context) -> Panel {
    let window = ctx.content_rect();
    if theme::is_low(ctx) && window.aspect_ratio() > 1.5 {
        Panel::right("side controls").exact_size(SIDE_WIDTH.min(window.width() / 2.0))
    } else {
        Panel::bottom("controls")
    }
}

/// Says whether Enter was pressed on it.
fn show_timeline(ui: &mut Ui, player: &mut ReplayPlayer) -> bool {
    let (mut now, end) = (player.position(), player.length());
    let time = |now| format!("{} / {}", minutes_and_seconds(now), minutes_and_seconds(end));
    let id = ui.next_auto_id();
    if widgets::timeline(ui, "Time", &mut now, end, SEEK_SECONDS, time) {
        player.set_position(now);
    }
    ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.has_focus(id))
}

fn show_transport(ui: &mut Ui, player: &mut ReplayPlayer, pause_key: bool) {
    let [comma, period] =
        [Key::Comma, Key::Period].map(|key| ui.input(|input| input.key_pressed(key)));
    if icon_button(ui, Icon::StepBack, "Step back").clicked() || comma {
        player.step_by(-1);
    }
    let (icon, label) =
        if player.is_paused() { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
    if icon_button(ui, icon, label).clicked() || pause_key {
        player.toggle_pause();
    }
    if icon_button(ui, Icon::StepOn, "Step on").clicked() || period {
        player.step_by(1);
    }
    if chip(ui, &format!("Speed {}%", player.speed()), player.speed() != 100).clicked() {
        player.next_speed();
    }
}

impl Screen for ReplayScreen {
    fn title(&self) -> String {
        "Replay".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        self.poll_background(ui.ctx(), &mut services.notices);
        let space = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space));
        // A pad's pause button also confirms, and the focused widget deals with that.
        let bound =
            services.controls.pressed(Action::Pause) && services.controls.pad_pressed().is_none();
        let frame = Frame::NONE.fill(theme::BACKGROUND).inner_margin(10);
        controls_panel(ui.ctx()).frame(frame).resizable(false).show(ui, |ui| {
            widgets::menu(ui, |ui| {
                let pause_key = show_timeline(ui, &mut self.player) || space || bound;
                ui.spacing_mut().item_spacing.x = 5.0;
                ui.horizontal_wrapped(|ui| self.show_buttons(ui, pause_key, services));
            });
        });

        for cue in self.player.update(services.elapsed) {
            cue.play(&mut services.sound);
        }
        let (rect, live) = (ui.available_rect_before_wrap(), self.player.live());
        // The panel is placed by its size in the frame before, so a new window needs one more frame.
        if std::mem::replace(&mut self.stage, rect) != rect || !self.player.is_paused() {
            ui.ctx().request_repaint();
        }
        let view = View { caption: &live.caption(), ..live.view(&services.data.settings) };
        paint_game(
            ui,
            rect,
            live.session().document(),
            &view,
            self.overlay.as_mut(),
            &mut services.graphics,
        );
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::of(self.player.live().game()))
    }

    fn is_paused(&self) -> bool {
        self.player.is_paused()
    }

    fn suspend(&mut self, _services: &mut Services) {
        self.player.pause();
    }
}
