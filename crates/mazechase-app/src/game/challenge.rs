//! A friend's game that came by link: the score to beat, over the game as it plays.

use egui::{Sense, Ui, vec2};
use mazechase_play::game::GameDriver;
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::share::sender;
use mazechase_render::{Effects, View};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, button};

use super::replay::poll_verification;
use super::results::show_score;

/// All that is under the picture, but for the buttons and the score.
const WORDS_HEIGHT: f32 = 84.0;

pub struct ChallengeCard {
    player: ReplayPlayer,
    sender: Option<String>,
}

impl ChallengeCard {
    pub fn new(player: ReplayPlayer) -> Self {
        Self { sender: sender(player.session()), player }
    }

    /// The game plays over and over, with no sound. With the effects off it stands still.
    fn show_picture(&mut self, ui: &mut Ui, height: f32, services: &mut Services) {
        if services.data.settings.effects() != Effects::Off {
            if self.player.is_paused() {
                self.player.toggle_pause();
            }
            _ = self.player.update(services.elapsed);
            ui.ctx().request_repaint();
        }
        let (live, width) = (self.player.live(), ui.available_width().max(1.0));
        let (rect, _) = ui.allocate_exact_size(vec2(width, height.max(48.0)), Sense::hover());
        let view = View { hud: false, may_turn: true, ..live.view(&services.data.settings) };
        services.graphics.game(ui.painter(), rect, live.session().document(), &view);
    }

    fn show_offer(&self, ui: &mut Ui, score_size: f32, services: &mut Services) {
        let who = self.sender.as_deref().unwrap_or("Your friend");
        match self.player.final_score() {
            Some(score) => {
                widgets::note(ui, &format!("{who} scored"));
                show_score(ui, score, score_size);
            }
            None => {
                widgets::note(ui, &format!("{who} sent you a game"));
                ui.add_space(1.1 * score_size + ui.spacing().item_spacing.y);
            }
        }
        widgets::note(ui, "The same game, against their shadow");
        ui.add_space(6.0);
        let recording = self.player.session();
        if button(ui, "Beat this").clicked() {
            services.try_open(GameDriver::challenge(recording.clone()));
        }
        if button(ui, "Watch").clicked() {
            services.try_open(ReplayPlayer::new(recording.replay()));
        }
    }
}

impl Screen for ChallengeCard {
    fn title(&self) -> String {
        self.sender
            .as_ref()
            .map_or("A challenge".to_owned(), |name| format!("{name} challenges you"))
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        poll_verification(ui.ctx(), &mut self.player, &mut services.notices);
        services.page(ui, &self.title(), |ui, services| {
            let window = ui.ctx().content_rect();
            let height = window.bottom() - ui.cursor().top() - 14.0;
            let score_size = (0.12 * height).round().clamp(40.0, 68.0);
            if theme::is_low(ui.ctx()) && window.aspect_ratio() > 1.4 {
                ui.columns_const(|[left, right]| {
                    self.show_picture(left, height, services);
                    self.show_offer(right, score_size, services);
                });
            } else {
                let offer = WORDS_HEIGHT + 1.1 * score_size + 2.0 * widgets::row_height(ui);
                self.show_picture(ui, height - offer, services);
                self.show_offer(ui, score_size, services);
            }
        });
    }
}
