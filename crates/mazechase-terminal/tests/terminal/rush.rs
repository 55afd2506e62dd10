//! Rush: its way in, its wide maze, its scores and its result.

use KeyCode::{Down, End, Enter, Esc, Home, Left, Right, Up};
use mazechase_core::{Event, Terrain, Tile};
use mazechase_play::replay::ReplayPlayer;
use mazechase_sim::{BotSeats, Bots, Session};

use super::*;

/// A Rush that a bot has played until `done`, or else to its end.
fn played(done: impl Fn(&Session) -> bool) -> Session {
    let recipe = Recipe { seed: 7, ..Recipe::rush(2) };
    let mut session = Session::new(Course::of_mode(), recipe).unwrap();
    let bot = Bots::builtin().get("careful").unwrap().clone();
    let mut bots = BotSeats::spawn(&[bot], session.game());
    while !done(&session) && !session.game().is_over() {
        session.tick_with(&mut bots);
    }
    session
}

/// The viewer, at the last moment of a recording.
fn at_the_end_of(session: &Session) -> Screen {
    let mut screen = watching(session);
    screen.press([End]);
    screen
}

fn watching(session: &Session) -> Screen {
    Screen::new(Start::Watch(Box::new(ReplayPlayer::new(session.replay()).unwrap())))
}

/// The 21 lines of the maze, under the line of scores.
fn maze_lines(screen: &mut Screen) -> Vec<Vec<char>> {
    let text = screen.text();
    let lines = text.lines().skip_while(|line| !line.contains("SCORE")).skip(1);
    lines.take(21).map(|line| line.chars().collect()).collect()
}

#[test]
fn enter_starts_a_rush_with_its_scores_and_a_hint() {
    let mut screen = Screen::new(Start::Title);
    for kind in ["● Rush", "Daily", "Campaign", "0 of ", "Arcade", "Friends", "Quit"] {
        screen.shows(kind);
    }
    screen.press([Enter]).shows("5:00").shows("SPEED 80%").shows("TRAIN 0").shows("CHAIN 0");
    screen.wait(600).shows("to steer and start").shows("5:00").shows("zZ");
    screen.resize(120, 30).shows("TIME").shows("SPEED").shows("steer and start");
    screen.press([Left]).wait(5).resize(80, 24).shows("shield").wait_for("4:5");
}

#[test]
fn the_whole_maze_shows_in_80_columns() {
    for rows in [23, 24] {
        let mut screen = watching(&played(|session| session.game().ticks() == 1));
        let maze = maze_lines(screen.resize(80, rows));
        assert_eq!([maze[0][0], maze[0][79], maze[20][0], maze[20][79]], ['╭', '╮', '╰', '╯']);
        screen.shows("Esc back");
    }
}

#[test]
fn the_walls_follow_a_rebuild_and_a_seek_back_over_it() {
    let mut session =
        played(|session| session.game().rush().unwrap().halves.iter().all(|&n| n > 0));
    let mut screen = at_the_end_of(&session);
    // The halves are two cells to a tile, counted from either edge.
    let check = |screen: &mut Screen, session: &Session| {
        let (shown, maze) = (maze_lines(screen), session.game().maze().blueprint());
        let is_line = |glyph: char| ('─'..='╰').contains(&glyph);
        let mut walls = Vec::new();
        for (col, row) in (0..16).chain(26..42).flat_map(|col| (0..21).map(move |row| (col, row))) {
            let is_wall = maze.square(Tile::new(col, row)).unwrap().terrain == Terrain::Wall;
            let x = if col < 21 { 2 * col } else { 2 * col - 3 };
            let drawn = is_line(shown[row as usize][x as usize]);
            assert!(is_wall || !drawn, "a wall is drawn at {col}, {row}");
            walls.push(drawn);
        }
        walls
    };
    let after = check(&mut screen, &session);
    session.seek(0);
    assert_ne!(check(screen.press([Home]), &session), after);
}

#[test]
fn the_train_shows_and_turns_blue_even_with_no_colour() {
    let count = |session: &Session, glyph: char| {
        let cells = maze_lines(&mut at_the_end_of(session)).concat();
        cells.into_iter().filter(|&cell| cell == glyph).count()
    };
    let hunting = played(|it| it.game().train().filter(|it| !it.blue && !it.waking).count() >= 6);
    assert!(count(&hunting, '"') > hunting.game().ghost_count());
    let blue = played(|it| it.game().train().filter(|it| it.blue).count() >= 6);
    assert!(count(&blue, '~') > blue.game().ghost_count());
    let chain = played(|it| it.game().rush().unwrap().chain == 3);
    let eaten = chain.history().events().iter().rfind(|it| it.kind == Event::GhostEaten).unwrap();
    let lines = maze_lines(at_the_end_of(&chain).shows("CHAIN 3"));
    assert!(lines.iter().any(|line| String::from_iter(line).contains(&eaten.points.to_string())));
}

#[test]
fn the_result_has_a_chart_and_the_next_game_a_shadow() {
    let mut screen = Screen::new(Start::Title);
    screen.choose("Options for Rush").press([Right]).shows("2 minutes").press([Down]);
    screen.type_in("7").press([Enter]).choose("Start").shows("2:00").wait(60);
    for key in [Up, Left, Down, Right].repeat(3) {
        screen.press([key]).wait(15);
    }
    screen.wait(4000).shows("Longest chain").shows("Top speed").shows("─×─").shows("█");
    screen.choose("Same maze").wait(30).shows("+0").press([Right]).wait_for("○");
    screen.wait(4000).shows("• Your shadow").shows("your shadow");
    let best = saved(&screen.storage).scores.all().iter().map(|it| it.score).max().unwrap();
    screen.choose("Leave game").shows(&format!("2 minutes · seed 7 · best {best}"));
}

#[test]
fn a_replay_is_raced_from_the_viewer() {
    let mut screen = watching(&played(|it| it.game().ticks() == 900));
    screen.shows("B beat this").type_in("b").wait(30).shows("to steer and start").press([Left]);
    screen.wait(4000).shows("behind your rival");
}

#[test]
fn no_score_is_written_over_the_outer_wall() {
    let mut screen = watching(&played(|_| false));
    for _ in 0..360 {
        let maze = maze_lines(screen.wait(20));
        let sides = maze.iter().flat_map(|line| [line.first(), line.get(79)]).flatten();
        assert!(!sides.chain(&maze[0]).any(char::is_ascii_digit), "{}", screen.text());
    }
}

#[test]
fn the_daily_is_noted_on_the_title_once_it_is_played() {
    let mut screen = Screen::new(Start::Title);
    screen.shows("not played").choose("Daily").shows("2:00").wait(30).press([Left]).wait(4000);
    assert!(!screen.text().contains("New maze") && !screen.text().contains("CHAIN"));
    screen.shows("Daily, ").press([Esc]).shows("streak 1");
}

#[test]
fn a_rush_and_its_result_can_be_drawn_at_any_size() {
    let mut result = Screen::new(Start::Title);
    result.choose("Daily").wait(30).press([Left]).wait(4000).shows("Longest chain");
    for screen in [&mut result, &mut at_the_end_of(&played(|it| it.game().ticks() == 1500))] {
        for columns in [40, 57, 76, 79, 83, 106, 150, 190] {
            for rows in [14, 19, 22, 23, 31, 45] {
                screen.resize(columns, rows).cells();
            }
        }
    }
}
