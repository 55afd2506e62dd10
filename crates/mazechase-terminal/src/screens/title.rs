//! The title screen. It stands still, so a terminal that is left on it is sent nothing.

use mazechase_core::Dir;
use mazechase_play::game::{GameDriver, GameKind, NewGame, latest_table};
use mazechase_play::input::Action;
use mazechase_play::lobby::Lobby;
use mazechase_play::saved::UserData;
use mazechase_render::{Mood, mix};
use ratatui::crossterm::event::KeyCode;

use super::GameScreen;
use super::campaign::CampaignList;
use super::lobby::LobbyScreen;
use super::new_game::NewGameMenu;
use super::recent::RecentGames;
use super::rush_options::RushMenu;
use super::scores::HighScores;
use super::settings::SettingsMenu;
use crate::board::sprites::{Figure, SpriteLayer, SpriteSize};
use crate::canvas::Canvas;
use crate::colour::ink;
use crate::keys;
use crate::menu::{Menu, MenuEvent, Row};
use crate::painter::Painter;
use crate::screen::{Screen, Services, Transition};

const LOGO: [&str; 6] = [
    "##   ##  ####  ###### ######  ##### ##  ##  ####   ##### ######",
    "### ### ##  ##    ### ##     ##     ##  ## ##  ## ##     ##    ",
    "####### ##  ##   ###  #####  ##     ###### ##  ##  ####  ##### ",
    "## # ## ######  ###   ##     ##     ##  ## ######     ## ##    ",
    "##   ## ##  ## ###    ##     ##     ##  ## ##  ##     ## ##    ",
    "##   ## ##  ## ###### ######  ##### ##  ## ##  ## #####  ######",
];
const LOGO_WIDTH: i32 = LOGO[0].len() as i32;
/// The column at which the second word of the name starts.
const SECOND_WORD: i32 = 29;
const MENU_WIDTH: i32 = 52;

#[derive(Clone, Copy)]
enum Entry {
    Game(GameKind),
    RushOptions,
    HighScores,
    Recent,
    Settings,
    Quit,
}

fn rows(data: &UserData) -> Vec<Row<Entry>> {
    let game = |kind: GameKind| {
        Row::new(Entry::Game(kind), kind.name()).value(kind.status(data)).note(kind.tagline())
    };
    let others = [
        Row::new(Entry::RushOptions, "Options for Rush").after_gap(),
        Row::new(Entry::HighScores, "High scores"),
        Row::new(Entry::Recent, "Recent games"),
        Row::new(Entry::Settings, "Settings and keys"),
        Row::new(Entry::Quit, "Quit"),
    ];
    GameKind::ALL.map(game).into_iter().chain(others.map(Row::quiet)).collect()
}

fn choose(kind: GameKind, services: &mut Services) -> Transition {
    let data = &mut services.data;
    match kind {
        GameKind::Rush => {
            let game = NewGame::rush(data);
            services.try_open(game.map(GameScreen::new))
        }
        GameKind::Daily => {
            let game = GameDriver::daily(data);
            services.try_open(game.map(GameScreen::new))
        }
        GameKind::Campaign => Transition::open(CampaignList::new(data)),
        GameKind::Arcade => Transition::open(NewGameMenu::new(NewGame::arcade(data), data)),
        GameKind::Friends => Transition::open(LobbyScreen::new(Lobby::new(data))),
    }
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
}

impl Screen for Title {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let entry = match self.menu.key(key, rows(&services.data), &mut services.sound) {
            Some(MenuEvent::Chose(entry, _)) => entry,
            // One Escape too many must not end the program.
            Some(MenuEvent::Back) if key != KeyCode::Esc => Entry::Quit,
            _ => {
                if keys::actions(key, &services.data.settings.bindings).contains(&Action::Mute) {
                    super::toggle_mute(services);
                }
                return Transition::Stay;
            }
        };
        let data = &services.data;
        match entry {
            Entry::Game(kind) => choose(kind, services),
            Entry::RushOptions => Transition::open(RushMenu::default()),
            Entry::HighScores => Transition::open(HighScores::new(latest_table(data), services)),
            Entry::Recent => Transition::open(RecentGames::new(services)),
            Entry::Settings => Transition::open(SettingsMenu::default()),
            Entry::Quit => Transition::Back,
        }
    }

    fn draw(&mut self, painter: &mut Painter, services: &Services) {
        let (palette, rows) = (painter.palette, rows(&services.data));
        let lines = rows.len() as i32 + 1;
        let zoom =
            if painter.width() >= 2 * LOGO_WIDTH + 16 && painter.height() >= 36 { 2 } else { 1 };
        let has_art = painter.width() >= LOGO_WIDTH + 4 && painter.height() >= 23;
        let header = if has_art { 5 * zoom + 4 } else { 1 };
        let gap = i32::from(painter.height() > header + lines + 3);
        let mut page = painter.middle(LOGO_WIDTH * zoom + 12, header + lines + 3 + gap);
        let (width, height) = (page.width(), page.height());
        page.frame(if has_art { "" } else { "MAZECHASE" }, palette.wall);
        page.centred(height - 1, " ↑↓ move · Enter choose · Q quit ", ink(palette.label));
        if has_art {
            draw_logo(
                &mut page.part((width - LOGO_WIDTH * zoom) / 2, 1 + zoom, width, height),
                zoom,
            );
            draw_chase(
                &mut page.part((width - LOGO_WIDTH) / 2, 5 * zoom + 1, LOGO_WIDTH, 3),
                services,
            );
        }
        let menu_width = MENU_WIDTH.min(width - 2);
        let mut list = page.part((width - menu_width) / 2, header + gap, menu_width, lines);
        self.menu.draw_rows(&mut list, &rows);
        let mut line = page.part(1, height - 2, width - 2, 1);
        line.centred(0, self.menu.note(&rows), ink(palette.door));
    }
}

fn draw_logo(painter: &mut Painter, zoom: i32) {
    let (mut canvas, palette) = (Canvas::default(), painter.palette);
    for y in 0..LOGO.len() as i32 * zoom {
        let row = LOGO[(y / zoom) as usize].as_bytes();
        for x in (0..LOGO_WIDTH * zoom).filter(|x| row[(x / zoom) as usize] == b'#') {
            let word = if x / zoom < SECOND_WORD { palette.player } else { palette.door };
            let shade = 0.06 * y as f32 / zoom as f32 * f32::from(!painter.mono);
            canvas.set_square(x, y, mix(word, crate::colour::RED, shade));
        }
    }
    canvas.paint(painter);
}

fn draw_chase(painter: &mut Painter, services: &Services) {
    let (palette, facing) = (painter.palette, Dir::Right);
    for x in [48, 52, 56] {
        painter.glyph(x, 1, '▪', ink(palette.dot));
    }
    let mut layer = SpriteLayer::new(painter, SpriteSize::Large);
    for index in 0..4 {
        let ghost = Figure::Ghost { mood: Mood::Hunting, facing, stride: false };
        let at = (30.5 - 9.0 * index as f32, 1.5);
        layer.draw(ghost, services.skin.ghost_colour(index, None), at);
    }
    layer.draw(Figure::Player { facing, mouth: 0.25 }, palette.player, (42.5, 1.5));
    layer.draw(Figure::Energizer, palette.dot, (61.5, 1.5));
}
