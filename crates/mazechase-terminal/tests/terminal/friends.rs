//! How games for friends look, with no colour to help.

use mazechase_core::{Actor, Game, Mode, Phase};
use mazechase_play::replay::ReplayPlayer;
use mazechase_sim::{BotSeats, Bots, Change, Holder, Session};

use super::*;

const SHAPES: [char; 5] = ['★', '▲', '■', '◆', '♥'];
const NAMES: [&str; 5] = ["Ann", "漢字漢字漢字漢字漢字漢字", "C\u{1b}[2J\u{202e}y", "Dee", "Eve"];

fn recipe(mode: Mode, seats: usize) -> Recipe {
    match mode {
        Mode::Rush => Recipe { seats, ..Recipe::rush(3) },
        _ => Recipe { seats, ..Recipe::default().with_mode(mode) },
    }
}

/// The viewer, at the first moment of a game of bots that passes a test.
#[track_caller]
fn moment(mode: Mode, seats: usize, test: impl Fn(&Game) -> bool) -> Screen {
    let course =
        if mode.makes_mazes() { Course::of_mode() } else { Course::single(builtin::usual(mode)) };
    let mut session = Session::new(course, recipe(mode, seats)).unwrap();
    for (seat, name) in NAMES.into_iter().enumerate().take(seats) {
        session.change(Change::Seat { seat, holder: Holder::Bot(name.to_owned()) }).unwrap();
    }
    let bot = Bots::builtin().get("novice").unwrap().clone();
    let mut bots = BotSeats::spawn(&vec![bot; seats], session.game());
    while !test(session.game()) {
        assert!(!session.game().is_over(), "the moment never came");
        session.tick_with(&mut bots);
    }
    let player = ReplayPlayer::new(session.replay()).unwrap();
    let mut screen = Screen::new(Start::Watch(Box::new(player)));
    screen.press([KeyCode::End]);
    screen
}

fn under_way(game: &Game) -> bool {
    game.live_ticks() > 60
}

#[test]
fn every_mode_fits_80x24_with_each_seat_named_and_marked() {
    let modes = [Mode::Coop, Mode::Rush, Mode::Battle, Mode::Capture, Mode::Versus];
    for (mode, label) in modes.into_iter().zip(["LIVES", "SPEED", "STORM IN", "ORANGE", "RUNNING"])
    {
        let seats = *mode.seats().last().unwrap();
        let mut screen = moment(mode, seats, under_way);
        let text = screen.shows(label).shows("★ Ann").shows("▲ 漢").shows("◆ Dee").text();
        assert!(SHAPES[..seats].iter().all(|&shape| text.matches(shape).count() >= 2), "{text}");
        assert!(!text.contains(['\u{1b}', '\u{202e}', '↑', '↓']), "{text}");
        for (columns, rows) in [(40, 14), (57, 23), (111, 14), (40, 61), (160, 61)] {
            screen.resize(columns, rows).shows("★");
        }
    }
}

#[test]
fn a_wide_name_gives_way_to_its_score() {
    let mut screen = moment(Mode::Battle, 2, under_way);
    let cells = screen.cells();
    let last_pip = |y| (0..80).rfind(|&x| cells[(x, y)].symbol() == "○");
    assert_eq!(Vec::from_iter((0..24).filter_map(last_pip)), [76, 76]);
    screen.shows("…  ○ ○ ○");
}

#[test]
fn a_fallen_friend_calls_for_help_and_gets_up_shielded() {
    let is_down = |game: &Game| game.players().any(|it| !it.in_play) && !game.frozen();
    moment(Mode::Coop, 4, is_down).shows(" HELP!");
    let text = moment(Mode::Coop, 4, |game| game.players().any(|it| it.shielded)).text();
    assert!(SHAPES.iter().any(|shape| text.contains(&format!("({shape})"))), "{text}");
}

#[test]
fn a_battle_shows_its_storm_and_who_steers_a_ghost() {
    let recipe = Recipe { ghosts: Some(Vec::new()), ..recipe(Mode::Battle, 2) };
    let mut screen = Screen::new(game_on(builtin::usual(Mode::Battle), recipe));
    let mut wait_for = |glyph| (0..300).any(|_| screen.wait(15).text().contains(glyph));
    assert!(wait_for('~') && wait_for('≈'));

    let haunts = |game: &Game| (0..4).any(|seat| matches!(game.actor(seat), Some(Actor::Ghost(_))));
    let text =
        moment(Mode::Battle, 4, |game| haunts(game) && game.phase() == Phase::Playing).text();
    assert!(SHAPES[..4].iter().all(|&shape| text.matches(shape).count() == 2), "{text}");
}

#[test]
fn capture_shows_its_line_its_guards_and_what_a_thief_carries() {
    let text = moment(Mode::Capture, 4, under_way).shows("╏").text();
    assert_eq!(text.matches("▟\"▙").count(), 4, "{text}");
    let carries = |game: &Game| game.capture().is_some_and(|it| it.carrying[0] == 2);
    moment(Mode::Capture, 2, carries).shows("★+2");
}

#[test]
fn a_scrolling_maze_keeps_friends_in_sight_or_points_to_them() {
    let apart = |gap: usize| {
        let row = format!("#.{0}1{1}2{0}.#", " ".repeat(60), " ".repeat(gap));
        let wall = "#".repeat(row.len());
        let text = format!("version = 1\n---\n{wall}\n{row}\n{wall}\n");
        let maze = mazechase_maze::read(text.as_bytes(), mazechase_maze::Format::of("long.maze"));
        let recipe = Recipe { ghosts: Some(Vec::new()), ..recipe(Mode::Coop, 2) };
        Screen::new(game_on(maze.playable().unwrap(), recipe)).text()
    };
    let (near, far) = (apart(20), apart(40));
    // They set off back to back.
    assert!(near.contains("▶▌") && near.contains("▐◀") && !near.contains("→ ▲"), "{near}");
    assert!(far.contains("▶▌") && !far.contains("▐◀") && far.contains("→ ▲"), "{far}");
}

#[test]
fn at_ready_no_name_hides_another_or_lies_under_the_banner() {
    for mode in [Mode::Coop, Mode::Rush, Mode::Battle, Mode::Capture] {
        for seats in mode.seats().iter().copied().filter(|&seats| seats > 1) {
            let course = if mode.makes_mazes() {
                Course::of_mode()
            } else {
                Course::single(builtin::usual(mode))
            };
            let driver = GameDriver::new(course, recipe(mode, seats), PlayOptions::default());
            let mut screen = Screen::new(Start::Play(Box::new(driver.unwrap())));
            screen.wait(1);
            for (columns, rows) in [(80, 24), (80, 30), (120, 40), (200, 60)] {
                let text = screen.resize(columns, rows).text();
                for (seat, shape) in (1..=seats).zip(SHAPES) {
                    // Once on its card, and once in the maze.
                    assert_eq!(
                        text.matches(&format!("{shape} Player {seat}")).count(),
                        2,
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_long_hint_drops_whole_parts_and_still_says_how_to_join() {
    let driver = GameDriver::new(Course::of_mode(), recipe(Mode::Rush, 4), PlayOptions::default());
    Screen::new(Start::Play(Box::new(driver.unwrap()))).wait(1).shows("to take over");
}
