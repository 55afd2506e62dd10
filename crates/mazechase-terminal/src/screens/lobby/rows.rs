//! The rows of the lobby's three pages.

use mazechase_play::game::{NewGame, mode_about, mode_title};
use mazechase_play::input::{Action, Device, KeySet};
use mazechase_play::lobby::{Lobby, LobbyMaze};
use mazechase_play::party::Seat;
use mazechase_play::saved::Settings;
use mazechase_render::seats::{TEAM_NAMES, badge};
use mazechase_render::team_colour;

use crate::board::party::badged;
use crate::menu::Row;
use crate::screens::field::TextField;
use crate::screens::options::GameOption;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Main,
    Seat(usize),
    Options,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Open(Page),
    Start,
    Mode,
    Maze,
    AddBot,
    Occupant(usize),
    Name,
    Speed(usize),
    Team(usize),
    Colour(usize),
    Remove(usize),
    Seed,
    Level,
    Option(GameOption),
}

pub fn of(page: Page, lobby: &Lobby, field: &TextField, settings: &Settings) -> Vec<Row<Entry>> {
    let mut rows = match page {
        Page::Main => return main(lobby, settings),
        Page::Seat(seat) => seat_page(seat, lobby, field, settings),
        Page::Options => options(lobby, field, settings),
    };
    rows.push(Row::new(Entry::Open(Page::Main), "Done").after_gap());
    rows
}

fn main(lobby: &Lobby, settings: &Settings) -> Vec<Row<Entry>> {
    let (mode, maze, party) = (settings.lobby.mode, lobby.maze(settings), lobby.party(settings));
    let label = if matches!(maze, LobbyMaze::Rush(_)) { "Length" } else { "Maze" };
    let mut rows = vec![
        Row::new(Entry::Start, "Start").note(mode_about(mode)),
        Row::new(Entry::Mode, "Mode").choice(mode_title(mode)).note(mode_about(mode)),
        Row::new(Entry::Maze, label).choice(maze.label()),
        Row::new(Entry::Open(Page::Options), "Options")
            .note(NewGame::options_summary(&settings.friends)),
    ];
    for (index, seat) in party.seats().iter().enumerate() {
        let row = seat_row(index, seat, lobby, settings);
        rows.push(if index == 0 { row.after_gap() } else { row });
    }
    let has_room = lobby.seat_count() < Lobby::most_seats(settings);
    rows.extend(has_room.then(|| Row::new(Entry::AddBot, "+ Add a bot").quiet()));
    rows
}

fn seat_row(index: usize, seat: &Seat, lobby: &Lobby, settings: &Settings) -> Row<Entry> {
    let (speed, team) = (lobby.speed(index, settings), Lobby::team(index, settings));
    let facts = [
        Some(seat.occupant.name(&settings.bindings)),
        (speed != 100).then(|| format!("{speed}%")),
        team.map(|team| TEAM_NAMES[team as usize].to_owned()),
    ];
    let leaving = match seat.devices() {
        &[Device::Keys(set)] if set != KeySet::One => {
            format!(" {} leaves it.", settings.bindings.key_name(Action::NextGhost(set)))
        }
        _ => String::new(),
    };
    Row::new(Entry::Open(Page::Seat(index)), badged(index, &seat.name))
        .value(Vec::from_iter(facts.into_iter().flatten()).join(" · "))
        .tinted(team.map_or(badge(index).colour, team_colour))
        .note(format!("Enter changes this seat.{leaving}"))
}

fn seat_page(
    index: usize,
    lobby: &Lobby,
    field: &TextField,
    settings: &Settings,
) -> Vec<Row<Entry>> {
    let party = lobby.party(settings);
    let Some(seat) = party.seats().get(index) else { return Vec::new() };
    let occupant = seat.occupant.name(&settings.bindings);
    let mut rows = vec![Row::new(Entry::Occupant(index), "Played by").choice(occupant)];
    if seat.is_person() {
        let name = lobby.person(index, settings).map_or("", |person| &person.name);
        let speed = format!("{}%", lobby.speed(index, settings));
        rows.push(
            field.row(Entry::Name, "Name", name, &seat.name).note("Type it, and press Enter."),
        );
        rows.push(
            Row::new(Entry::Speed(index), "Speed").choice(speed).note("A handicap, or a help."),
        );
    }
    let team = Lobby::team(index, settings).map(|team| TEAM_NAMES[team as usize]);
    rows.extend(team.map(|team| Row::new(Entry::Team(index), "Team").choice(team)));
    let colour = badged(index, badge(index).name);
    rows.push(Row::new(Entry::Colour(index), "Colour").choice(colour));
    let can_go = if seat.is_person() { !seat.is_open() } else { lobby.seat_count() > 2 };
    let label = if seat.is_person() { "Leave seat" } else { "Remove bot" };
    rows.extend(can_go.then(|| Row::new(Entry::Remove(index), label)));
    rows
}

fn options(lobby: &Lobby, field: &TextField, settings: &Settings) -> Vec<Row<Entry>> {
    let choices = &settings.friends;
    let applies = |&option: &_| option == GameOption::Difficulty || Lobby::takes_rules(settings);
    let options = GameOption::all(choices).filter(applies);
    let mut rows = Vec::from_iter(options.map(|option| option.row(Entry::Option(option), choices)));
    rows.extend(
        lobby.maze(settings).has_seed().then(|| field.seed_row(Entry::Seed, &choices.seed)),
    );
    let level = Row::new(Entry::Level, "Start at level").choice(lobby.level);
    rows.extend((lobby.last_level(settings) > 1).then_some(level));
    rows
}
