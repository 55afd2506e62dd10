//! The replay viewer: pause, seek, speed, racing and taking over.

use std::time::Duration;

use mazechase_audio::Tune;
use mazechase_play::game::{GameDriver, Shadow};
use mazechase_play::input::Action;
use mazechase_play::replay::{ReplayPlayer, SEEK_SECONDS, minutes_and_seconds};
use mazechase_render::View;
use ratatui::crossterm::event::KeyCode;

use super::GameScreen;
use crate::board::{Board, Footer};
use crate::keys;
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

const KEYS: [(&str, &str); 4] =
    [("← →", "seek"), (", .", "step"), ("S", "speed"), ("T", "take over")];

pub struct ReplayScreen {
    player: ReplayPlayer,
    board: Board,
}

impl ReplayScreen {
    pub fn new(player: ReplayPlayer) -> Self {
        Self { player, board: Board::default() }
    }
}

impl Screen for ReplayScreen {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let (player, actions) =
            (&mut self.player, keys::actions(key, &services.data.settings.bindings));
        match key {
            KeyCode::Esc | KeyCode::Char('q' | 'Q') => return Transition::Back,
            KeyCode::Char(' ') | KeyCode::Enter => player.toggle_pause(),
            KeyCode::Left => player.set_position(player.position().saturating_sub(SEEK_SECONDS)),
            KeyCode::Right => player.set_position(player.position() + SEEK_SECONDS),
            KeyCode::Home => player.set_position(0),
            KeyCode::End => player.set_position(player.length()),
            KeyCode::Char(',') => player.step_by(-1),
            KeyCode::Char('.') => player.step_by(1),
            KeyCode::Char('s' | 'S') => player.next_speed(),
            KeyCode::Char('t' | 'T') => {
                let driver = GameDriver::take_over(player.session().clone(), player.versus());
                return Transition::Replace(Box::new(GameScreen::new(driver)));
            }
            KeyCode::Char('b' | 'B') if Shadow::can_race(player.session().recipe()) => {
                let driver = GameDriver::challenge(player.session().clone());
                return services.try_open(driver.map(GameScreen::new));
            }
            _ if actions.contains(&Action::Pause) => player.toggle_pause(),
            _ if actions.contains(&Action::Mute) => super::toggle_mute(services),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        if let Some(Err(diverged)) = self.player.poll_verification() {
            services.notices.warn(diverged);
        }
        self.player.update(elapsed).into_iter().for_each(|cue| cue.play(&mut services.sound));
        Transition::Stay
    }

    fn draw(&mut self, painter: &mut Painter, services: &Services) {
        let (player, live) = (&self.player, self.player.live());
        let [now, end] = [player.position(), player.length()].map(minutes_and_seconds);
        let state =
            if player.is_paused() { "paused".to_owned() } else { format!("{}%", player.speed()) };
        let part = live.game().ticks() as f32 / player.session().recorded_ticks().max(1) as f32;
        let timeline = Some((format!("{now} / {end}  {state}"), part));
        let space = ("Space", if player.is_paused() { "play" } else { "pause" });
        let beat = Shadow::can_race(player.session().recipe()).then_some(("B", "beat this"));
        let keys = [space].into_iter().chain(KEYS).chain(beat).chain([("Esc", "back")]).collect();
        let footer = Footer { timeline, keys, ..Footer::default() };
        let view = View { caption: &live.caption(), ..live.view(&services.data.settings) };
        self.board.draw(painter, &view, &services.skin, &footer);
    }

    fn is_moving(&self) -> bool {
        !self.player.is_paused() || self.player.is_verifying()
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
