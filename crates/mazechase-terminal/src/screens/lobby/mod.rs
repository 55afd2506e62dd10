//! The lobby, where friends take their seats and choose a game. Its rules are play's `Lobby`.

mod explainer;
mod invite;
mod rows;

use std::time::Duration;

use mazechase_audio::Effect;
use mazechase_maze::Document;
use mazechase_play::Invitation;
use mazechase_play::game::GameKind;
use mazechase_play::input::{Controls, Hardware};
use mazechase_play::lobby::{Choices, Lobby};
use mazechase_play::party::SEAT_SPEEDS;
use mazechase_play::saved::{MAX_NAME_CHARS, Settings};
use ratatui::crossterm::event::KeyCode;

use self::rows::{Entry, Page};
use super::{GameScreen, preview};
use crate::board::party::badged;
use crate::colour::{RED, ink};
use crate::field::TextField;
use crate::keys;
use crate::menu::{Menu, MenuEvent, Row, cycle, cycled};
use crate::painter::{Painter, wrap};
use crate::screen::{Screen, Services, Transition};

const WIDTH: i32 = 80;
const HEIGHT: i32 = 24;
const MENU_WIDTH: i32 = 41;
/// The first page's rows, with every seat taken.
const MENU_ROWS: i32 = 12;

pub struct LobbyScreen {
    lobby: Lobby,
    page: Page,
    menu: Menu,
    field: TextField,
    link: String,
    /// The first maze, with the choices and the seed that it was made from.
    preview: Option<(Choices, u64, Option<Document>)>,
}

impl LobbyScreen {
    pub fn new(lobby: Lobby) -> Self {
        let (menu, field, link) = Default::default();
        Self { lobby, page: Page::Main, menu, field, link, preview: None }
    }

    fn rows(&self, settings: &Settings) -> Vec<Row<Entry>> {
        rows::of(self.page, &self.lobby, &self.field, &self.link, settings)
    }

    fn preview(&mut self) -> Option<&Document> {
        let table = self.lobby.table();
        self.preview
            .take_if(|(choices, seed, _)| (&*choices, *seed) != (&table.choices, table.seed()));
        let make = || (table.choices.clone(), table.seed(), self.lobby.first_maze());
        self.preview.get_or_insert_with(make).2.as_ref()
    }

    /// The first page opens on the row that led away from it.
    fn open(&mut self, page: Page, settings: &Settings) {
        let left = Entry::Open(std::mem::replace(&mut self.page, page));
        let row = self.rows(settings).iter().position(|row| row.id == left);
        self.menu.select(row.filter(|_| page == Page::Main).unwrap_or(0));
    }

    /// Whether a key took a seat or left one.
    fn seats_key(&mut self, key: KeyCode, services: &mut Services) -> bool {
        let (mut controls, settings) = (Controls::presses_only(), &*services.data.settings);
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
            _ if self.lobby.obstacle().is_some() => false,
            Page::Main => self.seats_key(key, services),
            Page::Invite | Page::Close => false,
            Page::Join => {
                key != KeyCode::Enter
                    && self.field.take(key, on_field, &mut self.link, Invitation::MAX_CHARS)
            }
            Page::Options => {
                let mut options = self.lobby.options(settings);
                let taken = self.field.take_seed(key, on_field, &mut options.seed);
                self.lobby.set_options(&options, settings);
                taken
            }
            Page::Seat(seat) => self.lobby.person_mut(seat, settings).is_some_and(|person| {
                self.field.take(key, on_field, &mut person.name, MAX_NAME_CHARS)
            }),
        }
    }

    fn choose(&mut self, entry: Entry, step: isize, services: &mut Services) -> Transition {
        let (lobby, data) = (&mut self.lobby, &mut services.data);
        let settings = &mut *data.settings;
        match entry {
            Entry::Mode | Entry::Maze | Entry::Open(Page::Options) if !lobby.leads() => {}
            Entry::Open(page) => self.open(page, settings),
            Entry::Start => {
                let game = lobby.start(data).transpose();
                return game
                    .map_or(Transition::Stay, |it| services.try_open(it.map(GameScreen::new)));
            }
            Entry::Mode => lobby.set_mode(Lobby::mode_after(lobby.mode(), step), settings),
            Entry::Maze if lobby.mazes().is_empty() => {}
            Entry::Maze => lobby.set_maze(cycled(lobby.maze(), lobby.mazes(), step), settings),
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
                let other = cycled(&seat, &lobby.swaps(seat), step);
                lobby.swap(seat, other, settings);
                self.page = Page::Seat(other);
            }
            Entry::Remove(seat) => {
                lobby.remove(seat, settings);
                self.open(Page::Main, settings);
            }
            Entry::Level => {
                let level = cycled(&lobby.table().choices.level, &lobby.levels(), step);
                lobby.set_level(level, settings);
            }
            Entry::Option(option) => {
                let mut options = lobby.options(settings);
                option.change(&mut options, step);
                lobby.set_options(&options, settings);
            }
            Entry::TakeSeat => lobby.stop_watching(data),
            Entry::Host => match lobby.host("", data) {
                Ok(()) => self.open(Page::Invite, &data.settings),
                Err(problem) => services.notices.warn(problem),
            },
            Entry::Link => {
                let room = self.link.parse().map(|it| Self::new(Lobby::joining(it, false, data)));
                self.field.is_open = false;
                if room.is_ok() {
                    self.link.clear();
                    self.open(Page::Main, &data.settings);
                }
                return services.try_open(room);
            }
            Entry::Lock(locked) => lobby.lock(locked),
            Entry::RemoveGuest(member) => lobby.remove_guest(member),
            Entry::Leave => return Transition::Back,
        }
        Transition::Stay
    }

    fn title(&self, settings: &Settings) -> String {
        let party = self.lobby.party(settings);
        let title =
            if self.lobby.is_online() { "Friends online" } else { GameKind::Friends.name() };
        match self.page {
            Page::Options => format!("{title} · Options"),
            Page::Invite => "Invite friends".to_owned(),
            Page::Join => "Join a room".to_owned(),
            Page::Close => "Are you sure?".to_owned(),
            Page::Seat(seat) if let Some(it) = party.seats().get(seat) => {
                format!("{title} · {}", badged(seat, &it.name))
            }
            _ => title.to_owned(),
        }
    }

    /// The rows, and under them the selected row's note and how to join.
    fn draw_menu(&self, painter: &mut Painter, settings: &Settings) {
        let (palette, width, height) = (painter.palette, painter.width(), painter.height());
        let (rows, is_main) = (self.rows(settings), self.page == Page::Main);
        let invitation = wrap(&self.lobby.advice(settings, Hardware::Terminal), width - 4);
        let foot = height - if is_main { invitation.len() as i32 } else { 0 };
        let list = MENU_ROWS.min(rows.len() as i32 + 1).min(foot);
        self.menu.draw_rows(&mut painter.part(0, 0, width, list), &rows);
        let note = wrap(self.menu.note(&rows), width - 4);
        let top = list + i32::from(list + (note.len() as i32) < foot);
        for (y, line) in (top..).zip(&note).filter(|_| top + note.len() as i32 <= foot) {
            painter.text(3, y, line, ink(palette.label));
        }
        let colour = if self.lobby.problem().is_some() { RED } else { palette.door };
        for (y, line) in (foot..).zip(&invitation) {
            painter.text(3, y, line, ink(colour).bold());
        }
    }
}

impl Screen for LobbyScreen {
    fn key(&mut self, key: KeyCode, services: &mut Services) -> Transition {
        if self.takes(key, services) {
            return Transition::Stay;
        }
        let settings = &services.data.settings;
        let (key, rows) = (keys::in_menu(key, &settings.bindings), self.rows(settings));
        let is_on_start = self.menu.row(&rows).is_some_and(|row| row.id == Entry::Start);
        if is_on_start && matches!(key, KeyCode::Left | KeyCode::Right) {
            return self.choose(Entry::Mode, if key == KeyCode::Left { -1 } else { 1 }, services);
        }
        let is_out = self.lobby.obstacle().is_some();
        match self.menu.key(key, rows, &mut services.sound) {
            None => {}
            Some(MenuEvent::Back) if self.page != Page::Main && !is_out => {
                self.open(Page::Main, settings)
            }
            Some(MenuEvent::Back)
                if self.lobby.room_view().is_some_and(|it| it.leaving.is_some()) =>
            {
                self.open(Page::Close, settings);
            }
            Some(MenuEvent::Back) => return Transition::Back,
            Some(MenuEvent::Chose(entry, step)) => return self.choose(entry, step, services),
        }
        Transition::Stay
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        let game = self.lobby.update(&services.data, &mut services.notices);
        if game.is_some() {
            (self.page, self.field.is_open) = (Page::Main, false);
            self.menu.select(0);
        }
        game.map_or(Transition::Stay, |game| Transition::open(GameScreen::new(game)))
    }

    fn is_moving(&self) -> bool {
        self.lobby.is_online()
    }

    fn draw(&mut self, painter: &mut Painter, Services { data, skin, .. }: &Services) {
        if let Some((heading, why)) = self.lobby.obstacle() {
            let text = wrap(&why, (painter.width() - 8).min(60));
            return self.menu.draw_dialog(
                painter,
                heading,
                &text,
                None,
                &self.rows(&data.settings),
            );
        }
        let is_wide = painter.width() >= WIDTH;
        let margin = i32::from(painter.height() >= HEIGHT + 3);
        let mut page =
            painter.middle(if is_wide { WIDTH } else { MENU_WIDTH + 4 }, HEIGHT + 3 * margin);
        let (width, height) = (page.width(), page.height() - margin);
        page.menu_frame(&self.title(&data.settings));
        let mut top = 1 + margin;
        if let Some(room) = self.lobby.room_view().filter(|_| self.page == Page::Invite) {
            return invite::draw(
                &mut page.part(2, top, width - 4, height - top - 1),
                &room,
                &self.menu,
            );
        }
        if is_wide && height >= HEIGHT - 2 {
            let left = (width - explainer::WIDTH) / 2;
            let mut strip = page.part(left, top, explainer::WIDTH, explainer::HEIGHT);
            explainer::draw(&mut strip, self.lobby.mode(), skin);
            top += explainer::HEIGHT + margin;
        }
        let menu_width = MENU_WIDTH.min(width - 4);
        self.draw_menu(&mut page.part(2, top + 1, menu_width, height - top - 2), &data.settings);
        if let Some(maze) = self.preview().filter(|_| is_wide) {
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
