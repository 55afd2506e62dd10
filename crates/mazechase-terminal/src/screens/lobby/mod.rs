//! The lobby, where friends take their seats and choose a game. Its rules are play's `Lobby`.

mod explainer;
mod rows;

use mazechase_audio::Effect;
use mazechase_maze::Document;
use mazechase_play::game::GameKind;
use mazechase_play::input::{Controls, Hardware};
use mazechase_play::lobby::Lobby;
use mazechase_play::party::SEAT_SPEEDS;
use mazechase_play::saved::{MAX_NAME_CHARS, Settings, UserData};
use ratatui::crossterm::event::KeyCode;

use self::rows::{Entry, Page};
use super::field::TextField;
use super::{GameScreen, preview};
use crate::board::party::badged;
use crate::colour::{RED, ink};
use crate::keys;
use crate::menu::{Menu, MenuEvent, Row, cycle, cycled};
use crate::painter::{Painter, wrap};
use crate::screen::{Screen, Services, Transition};

const WIDTH: i32 = 80;
const HEIGHT: i32 = 24;
const MENU_WIDTH: i32 = 41;
/// The first page's rows, with every seat taken.
const MENU_ROWS: i32 = 10;

pub struct LobbyScreen {
    lobby: Lobby,
    page: Page,
    menu: Menu,
    field: TextField,
    preview: Option<Document>,
}

impl LobbyScreen {
    pub fn new(data: &mut UserData) -> Self {
        let (lobby, menu, field) = (Lobby::new(data), Menu::default(), TextField::default());
        Self { preview: lobby.first_maze(data), lobby, page: Page::Main, menu, field }
    }

    fn rows(&self, settings: &Settings) -> Vec<Row<Entry>> {
        rows::of(self.page, &self.lobby, &self.field, settings)
    }

    /// The first page opens on the row that led away from it.
    fn open(&mut self, page: Page, settings: &Settings) {
        let left = Entry::Open(std::mem::replace(&mut self.page, page));
        let row = self.rows(settings).iter().position(|row| row.id == left);
        self.menu.select(row.filter(|_| page == Page::Main).unwrap_or(0));
    }

    /// Whether a key took a seat or left one.
    fn seats_key(&mut self, key: KeyCode, services: &mut Services) -> bool {
        let (mut controls, settings) = (Controls::presses_only(), &mut *services.data.settings);
        keys::tap(key, &mut controls, &settings.bindings);
        let moved = self.lobby.listen(&controls, settings);
        for &device in &moved {
            let joined = self.lobby.seat_of(device).is_some();
            services.sound.play(if joined { Effect::MenuSelect } else { Effect::MenuBack });
        }
        !moved.is_empty()
    }

    /// Whether the page has a use of its own for a key, before the menu gets it.
    fn takes(&mut self, key: KeyCode, services: &mut Services) -> bool {
        let on_field = self.takes_text(services);
        let settings = &mut *services.data.settings;
        match self.page {
            Page::Main => self.seats_key(key, services),
            Page::Options => self.field.take_seed(key, on_field, &mut settings.friends.seed),
            Page::Seat(seat) => self.lobby.person_mut(seat, settings).is_some_and(|person| {
                self.field.take(key, on_field, &mut person.name, MAX_NAME_CHARS)
            }),
        }
    }

    fn choose(&mut self, entry: Entry, step: isize, services: &mut Services) -> Transition {
        let (lobby, data) = (&mut self.lobby, &mut services.data);
        let settings = &mut *data.settings;
        match entry {
            Entry::Open(page) => self.open(page, settings),
            Entry::Start => {
                let game = lobby.start(data);
                return services.try_open(game.map(GameScreen::new));
            }
            Entry::Mode => lobby.set_mode(cycled(&settings.lobby.mode, &Lobby::MODES, step), data),
            Entry::Maze => cycled(lobby.maze(settings), lobby.mazes(), step).choose(settings),
            Entry::AddBot => lobby.set_seat_count(lobby.seat_count() + 1, settings),
            Entry::Occupant(seat) => {
                let present = lobby.party(settings).seats()[seat].occupant.clone();
                let next = cycled(&present, &lobby.candidates(seat, false), step);
                lobby.set_occupant(seat, next, settings);
            }
            Entry::Name | Entry::Seed => self.field.is_open = true,
            Entry::Speed(seat) => {
                let person = lobby.person_mut(seat, settings).into_iter();
                person.for_each(|person| cycle(&mut person.speed, &SEAT_SPEEDS, step));
            }
            Entry::Team(seat) => self.page = Page::Seat(lobby.change_team(seat, settings)),
            Entry::Colour(seat) => {
                let other = cycled(&seat, &Vec::from_iter(0..lobby.seat_count()), step);
                lobby.swap(seat, other, settings);
                self.page = Page::Seat(other);
            }
            Entry::Remove(seat) => {
                lobby.remove(seat, settings);
                self.open(Page::Main, settings);
            }
            Entry::Level => {
                let levels = Vec::from_iter(1..=lobby.last_level(settings));
                cycle(&mut lobby.level, &levels, step);
            }
            Entry::Option(option) => option.change(&mut settings.friends, step),
        }
        Transition::Stay
    }

    fn title(&self, settings: &Settings) -> String {
        let (party, title) = (self.lobby.party(settings), GameKind::Friends.name());
        match self.page {
            Page::Main => title.to_owned(),
            Page::Options => format!("{title} · Options"),
            Page::Seat(seat) => format!("{title} · {}", badged(seat, &party.seats()[seat].name)),
        }
    }

    /// The rows, and under them the selected row's note and how to join.
    fn draw_menu(&self, painter: &mut Painter, settings: &Settings) {
        let (palette, width, height) = (painter.palette, painter.width(), painter.height());
        let (rows, is_main) = (self.rows(settings), self.page == Page::Main);
        let invitation = wrap(&self.lobby.invitation(settings, Hardware::Terminal), width - 4);
        let foot = height - if is_main { invitation.len() as i32 } else { 0 };
        let list = MENU_ROWS.min(foot);
        self.menu.draw_rows(&mut painter.part(0, 0, width, list), &rows);
        let note = wrap(self.menu.note(&rows), width - 4);
        let top = list + i32::from(list + (note.len() as i32) < foot);
        for (y, line) in (top..).zip(&note).filter(|_| top + note.len() as i32 <= foot) {
            painter.text(3, y, line, ink(palette.label));
        }
        let colour = if self.lobby.problem(settings).is_some() { RED } else { palette.door };
        for (y, line) in (foot..).zip(&invitation) {
            painter.text(3, y, line, ink(colour).bold());
        }
    }
}

impl Screen for LobbyScreen {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        let mut transition = Transition::Stay;
        if !self.takes(key, services) {
            let settings = &services.data.settings;
            let key = keys::in_menu(key, &settings.bindings);
            match self.menu.key(key, self.rows(settings), &mut services.sound) {
                None => return Transition::Stay,
                Some(MenuEvent::Back) if self.page == Page::Main => return Transition::Back,
                Some(MenuEvent::Back) => self.open(Page::Main, settings),
                Some(MenuEvent::Chose(entry, step)) => {
                    transition = self.choose(entry, step, services);
                }
            }
        }
        self.preview = self.lobby.first_maze(&services.data);
        transition
    }

    fn draw(&mut self, painter: &mut Painter, Services { data, skin, .. }: &Services) {
        let is_wide = painter.width() >= WIDTH;
        let margin = i32::from(painter.height() >= HEIGHT + 3);
        let mut page =
            painter.middle(if is_wide { WIDTH } else { MENU_WIDTH + 4 }, HEIGHT + 3 * margin);
        let (width, height) = (page.width(), page.height() - margin);
        page.menu_frame(&self.title(&data.settings));
        let mut top = 1 + margin;
        if is_wide && height >= HEIGHT - 2 {
            let left = (width - explainer::WIDTH) / 2;
            let mut strip = page.part(left, top, explainer::WIDTH, explainer::HEIGHT);
            explainer::draw(&mut strip, data.settings.lobby.mode, skin);
            top += explainer::HEIGHT + margin;
        }
        let menu_width = MENU_WIDTH.min(width - 4);
        self.draw_menu(&mut page.part(2, top + 1, menu_width, height - top - 2), &data.settings);
        if let Some(maze) = self.preview.as_ref().filter(|_| is_wide) {
            let left = MENU_WIDTH + 3;
            preview::draw(
                &mut page.part(left, top, width - left - 2, height - top - 1),
                maze,
                skin,
            );
        }
    }

    fn takes_text(&self, services: &Services) -> bool {
        self.menu.is_on_field(&self.rows(&services.data.settings))
    }

    fn has_dialog(&self) -> bool {
        // A field opens from a page, and must count as a change too.
        self.page != Page::Main && !self.field.is_open
    }
}
