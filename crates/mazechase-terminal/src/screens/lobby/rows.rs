//! The rows of the lobby's pages.

use mazechase_play::game::{mode_about, mode_title};
use mazechase_play::input::{Action, Device, KeySet};
use mazechase_play::lobby::{Lobby, MemberId};
use mazechase_play::party::{Occupant, Seat};
use mazechase_play::saved::Settings;
use mazechase_render::seats::{TEAM_NAMES, badge};
use mazechase_render::team_colour;

use crate::board::party::badged;
use crate::field::TextField;
use crate::menu::Row;
use crate::screens::options::GameOption;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Main,
    Seat(usize),
    Options,
    Invite,
    Join,
    Close,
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
    TakeSeat,
    Host,
    Link,
    Lock(bool),
    RemoveGuest(MemberId),
    Leave,
}

/// `link` is what has been typed on the page for joining.
pub fn of(
    page: Page,
    lobby: &Lobby,
    field: &TextField,
    link: &str,
    settings: &Settings,
) -> Vec<Row<Entry>> {
    let back = |label| Row::new(Entry::Open(Page::Main), label);
    let mut rows = match page {
        _ if lobby.obstacle().is_some() => return vec![Row::new(Entry::Leave, "Back")],
        Page::Main => return main(lobby, settings),
        Page::Invite => {
            return lobby.room_view().map_or(vec![back("Done")], |it| super::invite::rows(&it));
        }
        Page::Close => {
            let warning = lobby.room_view().and_then(|it| it.leaving);
            let leave = warning.map(|it| Row::new(Entry::Leave, it.deed).note(it.cost));
            let stay = back("Stay").note(warning.map_or("", |it| it.cost));
            return [stay].into_iter().chain(leave).collect();
        }
        Page::Join => {
            // Its end is what tells one link from another.
            let end = String::from_iter(link.chars().skip(link.chars().count().saturating_sub(24)));
            let row = field.row(Entry::Link, "Link", &end, "paste it here");
            return vec![
                row.note("Paste or type your friend's link, and press Enter."),
                back("Cancel"),
            ];
        }
        Page::Seat(seat) => seat_page(seat, lobby, field, settings),
        Page::Options => options(lobby, field, settings),
    };
    rows.push(back("Done").after_gap());
    rows
}

fn main(lobby: &Lobby, settings: &Settings) -> Vec<Row<Entry>> {
    let (mode, party, leads) = (lobby.mode(), lobby.party(settings), lobby.leads());
    let first = match (lobby.start_label(), lobby.own_place()) {
        (Some(label), _) => Row::new(Entry::Start, label),
        (_, Some(seat)) => Row::new(Entry::Open(Page::Seat(seat)), "Your name and seat"),
        (_, None) => Row::new(Entry::TakeSeat, "Take a seat"),
    };
    let choice = |row: Row<Entry>, value: &str| {
        if leads { row.choice(value) } else { row.value(value).quiet() }
    };
    let options =
        Row::new(Entry::Open(Page::Options), "Options").note(lobby.options_summary(settings));
    let mut rows = vec![
        first.note(mode_about(mode)),
        choice(Row::new(Entry::Mode, "Mode"), mode_title(mode)).note(mode_about(mode)),
        choice(Row::new(Entry::Maze, lobby.maze_label()), &lobby.maze().label()),
        if leads { options } else { options.quiet() },
    ];
    for (index, seat) in party.seats().iter().enumerate() {
        let row = seat_row(index, seat, lobby, settings);
        rows.push(if index == 0 { row.after_gap() } else { row });
    }
    let has_room = lobby.arranges() && lobby.seat_count() < lobby.table().most_seats();
    rows.extend(has_room.then(|| Row::new(Entry::AddBot, "+ Add a bot").quiet()));
    let online = match lobby.is_online() {
        true => vec![Row::new(Entry::Open(Page::Invite), "Invite friends")],
        false => vec![
            Row::new(Entry::Host, "Host online").note("Friends join by a link or a QR code."),
            Row::new(Entry::Open(Page::Join), "Join"),
        ],
    };
    rows.into_iter().chain(online).collect()
}

fn seat_row(index: usize, seat: &Seat, lobby: &Lobby, settings: &Settings) -> Row<Entry> {
    let (speed, team) = (lobby.speed(index, settings), lobby.team(index));
    let holder = match &seat.occupant {
        Occupant::Remote => None,
        _ if seat.is_open() && lobby.is_online() => Some("You".to_owned()),
        occupant => Some(occupant.name(&settings.bindings)),
    };
    let facts = [
        holder,
        lobby.delay(index),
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
    if seat.is_local() {
        let name = lobby.person(index, settings).map_or("", |person| &person.name);
        let speed = format!("{}%", lobby.speed(index, settings));
        rows.push(
            field.row(Entry::Name, "Name", name, &seat.name).note("Type it, and press Enter."),
        );
        rows.push(
            Row::new(Entry::Speed(index), "Speed").choice(speed).note("A handicap, or a help."),
        );
    }
    let team = lobby.team(index).map(|team| TEAM_NAMES[team as usize]);
    rows.extend(team.map(|team| Row::new(Entry::Team(index), "Team").choice(team)));
    let colour = badged(index, badge(index).name);
    rows.push(Row::new(Entry::Colour(index), "Colour").choice(colour));
    rows.extend(lobby.removal(index).map(|label| Row::new(Entry::Remove(index), label)));
    rows
}

fn options(lobby: &Lobby, field: &TextField, settings: &Settings) -> Vec<Row<Entry>> {
    let choices = &lobby.options(settings);
    let applies = |&option: &_| option == GameOption::Difficulty || lobby.takes_rules();
    let options = GameOption::all(choices).filter(applies);
    let mut rows = Vec::from_iter(options.map(|option| option.row(Entry::Option(option), choices)));
    rows.extend(lobby.maze().has_seed().then(|| field.seed_row(Entry::Seed, &choices.seed)));
    let level = Row::new(Entry::Level, "Start at level").choice(lobby.table().choices.level);
    rows.extend((lobby.levels().len() > 1).then_some(level));
    rows
}
