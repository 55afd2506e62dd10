//! The latest games. Choosing one plays its replay.

use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::{RECENT_GAMES, Recent, RecentGame};
use ratatui::crossterm::event::KeyCode;

use super::ReplayScreen;
use crate::colour::ink;
use crate::menu::{Menu, MenuEvent, Row, page_height};
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

pub struct RecentGames(Menu);

impl RecentGames {
    pub fn new(services: &mut Services) -> Self {
        services.data.recent.refresh(&mut services.notices);
        Self(Menu::default())
    }
}

fn rows(recent: &Recent) -> Vec<Row<RecentGame>> {
    let row = |game: &RecentGame| {
        let row = Row::new(game.clone(), format!("{:>7}  {}", game.score, game.title));
        row.value(game.details()).note("Choose a game to watch it.")
    };
    recent.all().iter().map(row).collect()
}

impl Screen for RecentGames {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        match self.0.key(key, rows(&services.data.recent), &mut services.sound) {
            None => Transition::Stay,
            Some(MenuEvent::Back) => Transition::Back,
            Some(MenuEvent::Chose(game, _)) => {
                let player = ReplayPlayer::of_recent(&game, &services.data.storage);
                services.try_open(player.map(ReplayScreen::new))
            }
        }
    }

    fn draw(&mut self, painter: &mut Painter, services: &Services) {
        let mut page = painter.middle(76, page_height(RECENT_GAMES));
        let rows = rows(&services.data.recent);
        self.0.draw_page(&mut page, "Recent games", &rows);
        if rows.is_empty() {
            page.centred(
                page.height() / 2,
                "Your games will be kept here.",
                ink(page.palette.label),
            );
        }
    }
}
