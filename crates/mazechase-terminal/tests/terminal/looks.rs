//! Sizes, colours, and what may be sent.

use mazechase_maze::generate;
use mazechase_play::replay::ReplayPlayer;
use mazechase_play::saved::{Person, my_mazes};
use mazechase_sim::{BotSeats, Bots, Session};
use mazechase_terminal::Offscreen;
use ratatui::style::Color;

use super::*;

/// A replay of a good player on the classic maze.
fn bots_game() -> Start {
    let mut session = Session::new(Course::single(builtin::classic()), Recipe::default()).unwrap();
    let bot = Bots::builtin().get("search").unwrap().clone();
    let mut bots = BotSeats::spawn(&[bot], session.game());
    (0..2500).for_each(|_| _ = session.tick_with(&mut bots));
    Start::Watch(Box::new(ReplayPlayer::new(session.replay()).unwrap()))
}

#[test]
fn the_classic_maze_fits_80x24_whole_with_its_scores() {
    let text = Screen::new(classic()).shows("SCORE").shows("BEST").shows("LIVES").text();
    let maze: Vec<String> = text.lines().map(|line| line.chars().take(57).collect()).collect();
    let border = "░".repeat(55);
    assert!(maze[0].contains(&border) && maze[22].contains(&border), "{text}");
    assert_eq!(maze.concat().matches('●').count(), 4);
}

#[test]
fn a_resize_is_followed_and_more_room_gives_a_larger_maze() {
    let mut screen = Screen::new(classic());
    for (columns, rows, door) in [(200, 60, 11), (80, 24, 5), (120, 40, 8), (56, 32, 5)] {
        let text = screen.resize(columns, rows).shows("SCORE").text();
        assert_eq!(text.matches('╌').count(), door, "{text}");
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size() {
    let entries = [
        "Rush",
        "Daily",
        "Arcade",
        "Friends",
        "Options",
        "High scores",
        "Recent games",
        "Settings",
    ];
    let mut screens = Vec::from(entries.map(|entry| {
        let mut screen = Screen::new(Start::Title);
        screen.choose(entry);
        screen
    }));
    screens.extend([Start::Title, bots_game()].map(Screen::new));
    screens.extend(
        builtin::campaign().into_iter().map(|it| Screen::new(game_on(it, Recipe::default()))),
    );
    for screen in &mut screens {
        for columns in [0, 1, 39, 40, 57, 70, 111, 160] {
            for rows in [0, 1, 13, 14, 23, 37, 61] {
                screen.resize(columns, rows).cells();
            }
        }
    }
}

#[test]
fn a_tiny_terminal_gets_a_message_and_pauses_the_game() {
    Screen::new(classic()).resize(20, 5).shows("Too small").resize(80, 24).shows("Paused");
}

#[test]
fn a_large_maze_scrolls_to_keep_the_player_in_sight() {
    let recipe = Recipe { ghosts: Some(Vec::new()), ..Recipe::default() };
    let mut screen = Screen::new(game_on(generate(200, 200, 1).unwrap(), recipe));
    screen.wait(140);
    for key in [KeyCode::Up, KeyCode::Right, KeyCode::Down, KeyCode::Right].repeat(4) {
        let text = screen.press([key]).wait(30).text();
        assert!(text.contains(['▐', '▌']) && text.lines().any(|line| line.contains("LIVES")));
    }
}

#[test]
fn each_depth_uses_only_its_own_colours() {
    type Test = fn(Color) -> bool;
    let allowed: [(_, Test); 3] = [
        (ColourDepth::None, |colour| colour == Color::Reset),
        (ColourDepth::Ansi16, |colour| matches!(colour, Color::Indexed(..16))),
        (ColourDepth::Ansi256, |colour| matches!(colour, Color::Indexed(16..))),
    ];
    for (depth, is_allowed) in allowed {
        for start in [Start::Title, classic()] {
            let mut screen = Screen::with(start, depth, Storage::in_memory());
            assert!(screen.cells().content.iter().all(|it| is_allowed(it.fg) && is_allowed(it.bg)));
        }
    }
}

#[test]
fn with_no_colour_each_kind_of_actor_has_its_own_shape() {
    let mut screen = Screen::new(bots_game());
    screen.wait_for("▟\"▙").wait_for("▐◀").wait_for("(~)");
    let has_eyes =
        |text: String| text.lines().any(|line| line.chars().take(56).any(|it| it == 'o'));
    assert!((0..1000).any(|_| has_eyes(screen.wait(2).text())));
}

#[test]
fn names_from_files_carry_no_escape_codes() {
    let name = "A\u{1b}]0;x\u{7}\u{9b}2J\u{202e}\r漢字";
    let mut maze = builtin::get("elevator").unwrap();
    maze.details.name = name.to_owned();
    let storage = Storage::in_memory();
    storage.write(&my_mazes::file(name), maze.to_text().as_bytes()).ok();
    let mut data = saved(&storage);
    (data.settings.name, data.settings.game.maze) = (name.to_owned(), name.to_owned());
    data.settings.game.mazes = mazechase_play::saved::MazeChoice::OneMaze;
    let person = Person { name: name.to_owned(), ..Person::default() };
    data.settings.lobby.people.insert("keys_1".to_owned(), person);
    data.save(&mut Notices::default());

    let start = game_on(maze, Recipe { lives: 1, ..Recipe::default() });
    let mut screen = Screen::with(start, ColourDepth::None, storage);
    let check = |screen: &mut Screen| {
        let text = screen.shows("A?]0;x?").text().replace('\n', "");
        assert!(!text.contains(|letter: char| letter.is_control() || letter == '\u{202e}'));
    };
    check(&mut screen);
    check(screen.wait_for("Game over"));
    screen.choose("Leave game");
    check(screen.choose("Arcade").choose("Options"));
    screen.press([KeyCode::Esc]);
    check(screen.choose("Recent games"));
    screen.press([KeyCode::Esc]).choose("Friends").shows("★ A]0;x2J漢");
}

#[test]
fn only_changes_are_sent() {
    let open =
        |start| Offscreen::new(Launch { start, skin: None }, ColourDepth::TrueColour, 80, 24);
    let (mut title, mut game) = (open(Start::Title), open(classic()));
    title.frame().unwrap();
    assert!((0..100).all(|_| title.frame().unwrap() == 0));
    let whole = game.frame().unwrap();
    assert!((0..400).all(|_| game.frame().unwrap() < whole / 4));
}

fn drawn(text: &str) -> Document {
    let format = mazechase_maze::Format::of("drawn.lay");
    mazechase_maze::read(text.as_bytes(), format).playable().unwrap()
}

#[test]
fn walls_keep_their_hue_in_256_colours() {
    type Test = fn([u8; 3]) -> bool;
    let hues: [(_, Test); 2] = [
        ("#3d6bff", |[red, green, blue]| blue > red && blue > green && 2 * green < blue + red),
        ("#ff5fa8", |[red, green, blue]| red > green && red >= blue),
    ];
    for (wall, has_hue) in hues {
        for (columns, rows) in [(80, 24), (120, 40)] {
            let mut maze = builtin::classic();
            maze.details.colours.wall = wall.parse().ok();
            let start = game_on(maze, Recipe::default());
            let mut screen = Screen::with(start, ColourDepth::Ansi256, Storage::in_memory());
            let cells = screen.resize(columns, rows).cells();
            let cell = &cells[(30, 0)];
            let shown = if cell.symbol() == " " { cell.bg } else { cell.fg };
            let Color::Indexed(index @ 16..232) = shown else { panic!("{wall} is grey: {cell:?}") };
            assert!(has_hue([36, 6, 1].map(|step| (index - 16) / step % 6)), "{wall}: {index}");
        }
    }
}

#[test]
fn a_scrolling_maze_points_to_ghosts_and_dots_out_of_sight() {
    let (wall, gap) = ("%".repeat(105), " ".repeat(50));
    let corridor = |row: String| {
        let maze = drawn(&format!("{wall}\n{row}\n{wall}\n"));
        Screen::new(game_on(maze, Recipe::default()))
    };
    corridor(format!("%G{gap}P{gap}.%")).shows("←").shows("dot →");
    assert!(!corridor(format!("%G{gap}P.{gap}%")).shows("←").text().contains("dot"));
    assert!(!Screen::new(classic()).text().contains(['←', '→', '↑', '↓']));
}

#[test]
fn ready_hides_no_actor() {
    let tiny = "%%%%%%%%%\n%..   ..%\n%%%%.%% %\n%   P   %\n%.%% %%.%\n%.%.   .%\n%%%%%%%%%\n";
    let minimax = "%%%%%%%%%\n%.P    G%\n% %.%G%%%\n%G    %%%\n%%%%%%%%%\n";
    for maze in [tiny, minimax] {
        let text = Screen::new(game_on(drawn(maze), Recipe::default())).shows("R E A D Y").text();
        let row = text.lines().position(|line| line.contains("R E A D Y")).unwrap();
        let has_actor = |row: usize| {
            let cells = text.lines().nth(row).unwrap().chars().skip(22).take(13);
            cells.into_iter().any(|it| ('▀'..='▟').contains(&it))
        };
        assert!(!(has_actor(row - 1) && has_actor(row + 1)), "{text}");
    }
}

#[test]
fn a_locale_that_is_not_utf_8_gets_advice_on_the_first_screen() {
    for (locale, advises) in
        [("C", true), ("de_DE@euro", true), ("C.UTF-8", false), ("a.utf8", false)]
    {
        let mut screen = Screen::new(Start::Title);
        screen.app.set_locale(locale);
        let text = screen.text();
        assert_eq!(text.lines().any(|line| line.is_ascii() && line.contains("UTF-8")), advises);
        assert!(!screen.choose("Settings").text().contains("UTF-8"));
    }
}

#[test]
fn a_narrow_menu_shows_its_choices_whole() {
    let mut screen = Screen::new(Start::Title);
    screen.resize(40, 14).choose("Arcade").choose("Options").select("Ghosts turn back ");
    screen.shows("◂ off ▸");
}

#[test]
fn the_panel_keeps_clear_of_the_right_edge() {
    let mut screen = Screen::new(game_on(builtin::get("metropolis").unwrap(), Recipe::default()));
    assert!(screen.shows("LIVES").text().lines().all(|line| line.ends_with(' ')));
}
