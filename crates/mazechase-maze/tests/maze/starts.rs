//! Several starts and a maze's mode: in files, in the checker and under edits.

use std::sync::Arc;

use mazechase_core::{Dir, Mode, Shift, Tile};
use mazechase_maze::edit::{Area, Axis, Draft, Edit, Ink, Mirror, Shape};
use mazechase_maze::{Document, Format, Reading, builtin, read_link};

use crate::checking::finds;
use crate::editing::{edited, turns};
use crate::{assert_problems, grid, maze, read};

const CONTEST: &str = "%%%%%%%%%%\n%1......2%\n% %%%%%% %\n%3......4%\n%%%%%%%%%%\n";

fn lay(text: &str) -> Reading {
    mazechase_maze::read(text.as_bytes(), Format::Lay)
}

fn starts(document: &Document) -> Vec<[i32; 2]> {
    document.players().into_iter().map(|spot| spot.tile.into()).collect()
}

fn made_for(mode: &str, grid: &str) -> String {
    format!("mode = \"{mode}\"\n---\n{grid}")
}

#[test]
fn digits_are_starts_and_a_lone_one_is_written_as_before() {
    assert_eq!(starts(&maze("#3.1.2#")), [[3, 0], [5, 0], [1, 0]]);
    assert_eq!(grid(&maze("#P.2#")), "#1.2#\n");
    assert_eq!(maze("#1..#").to_text(), "version = 1\n---\n#P..#\n");
    assert_problems(&read("#1.2.2#"), &["error 1:6 start 2 is marked twice"]);
    assert_problems(&read("#P.1#"), &["error 1:4 ghosts only in a file named .lay"]);
    assert_problems(&read("#1.4#"), &["warning 1:4 there is no start 2"]);
    assert_problems(&read("#1.5#"), &["error 1:4 unknown symbol"]);
    assert_problems(&read(&made_for("tag", "#1.2#")), &["error 1:8 the choices are solo"]);
}

#[test]
fn a_header_that_is_only_a_comment_with_digits_is_still_a_header() {
    assert_problems(&read("# 2\n---\n#P.#"), &[]);
}

#[test]
fn text_and_links_keep_the_starts_and_the_mode() {
    let document = maze("mode = 'coop'\n[player]\nat = '4.5,0 1.5,0'\n---\n#1 .2 .3#");
    let shifts: Vec<Shift> = document.players().iter().map(|spot| spot.shift).collect();
    assert_eq!(shifts, [Shift::Right, Shift::Right, Shift::None]);
    assert_eq!(document.details.mode, Some(Mode::Coop));
    for document in [document, maze("P 2\n3_4")] {
        assert_eq!(maze(&document.to_text()), document);
        assert_eq!(read_link(&document.to_link("")).unwrap().document.unwrap(), document);
    }
}

#[test]
fn a_layout_with_no_p_is_the_contests_and_is_written_back_as_it_was() {
    let odd_pair = "%%%%%%%%%\n%1..%%%2%\n%%%.....%\n%%%%%%%%%\n";
    for (text, count) in [(CONTEST, 4), (odd_pair, 2)] {
        let reading = lay(&text.replace('\n', "\r\n"));
        assert!(reading.is_playable(), "{:?}", reading.problems);
        let document = reading.document.unwrap();
        assert_eq!((document.details.mode, starts(&document).len()), (Some(Mode::Capture), count));
        assert_eq!(maze(&document.to_text()).write(Format::Lay), (text.to_owned(), vec![]));
    }
    assert_problems(&lay(CONTEST), &[]);
    let classic = lay(&CONTEST.replace("1......2", "1..P...2")).document.unwrap();
    assert_eq!((starts(&classic).len(), classic.roles().len(), classic.details.mode), (1, 4, None));
}

#[test]
fn a_layout_keeps_an_arenas_starts_and_a_board_says_that_it_does_not() {
    let arena = builtin::usual(Mode::Battle);
    let (text, losses) = arena.write(Format::Lay);
    let back = lay(&text).document.unwrap();
    assert_eq!((back.players(), back.roles().len()), (arena.players(), arena.roles().len()));
    assert!(losses.contains(&"the mode"));
    let (board, losses) = arena.write(Format::Board);
    assert_eq!(maze(&board).roles().len(), arena.roles().len());
    assert!(losses.contains(&"the other players' starts"));
}

#[test]
fn every_start_needs_a_way_to_the_first_and_room_from_the_ghosts() {
    finds("#1.#2#", &["error 1:5 no way from start 1 to start 2"]);
    finds("[player]\nat = '3.5,0'\n---\n#1.2#", &["warning 4:4 no room"]);
    assert_problems(&read("#1...2G#"), &["warning 1:7 beside the player"]);
}

#[test]
fn a_maze_says_which_modes_it_suits() {
    let one_sided = "#P..     #";
    let document = maze(one_sided);
    let unsuited = document.modes().into_iter().filter(|(_, suits)| suits.is_err());
    assert_eq!(Vec::from_iter(unsuited.map(|(mode, _)| mode)), [Mode::Capture]);
    assert!(document.suits(Mode::Rush).is_err() && maze("#..#").suits(Mode::Solo).is_err());

    assert_problems(&read(&made_for("capture", one_sided)), &["error 3:1 does not suit capture"]);
    let mut reading = read(one_sided);
    reading.check_for(Mode::Capture);
    assert_problems(&reading, &["error 1:1 does not suit capture"]);
}

#[test]
fn an_unfair_arena_gets_warnings_and_a_maze_for_one_gets_none() {
    for (mode, grid, warning) in [
        ("capture", "#1... ..2#", "3:1 left half has 3 dots and the right has 2"),
        ("capture", "#1o..  ..2 #", "3:1 left half has 1 energizer and the right has 0"),
        ("capture", "#.   1 .    2#", "3:6 start 1 is 2 steps from the line, but start 2 is 6"),
        ("capture", "#1o   ..o   2#", "3:2 7 steps from the other team's energizer"),
        ("battle", "#1.o.....2#", "3:2 start 1 is 2 steps from an energizer, but start 2 is 6"),
        ("battle", "#1......2#", "3:1 no energizer"),
    ] {
        let reading = read(&made_for(mode, grid));
        assert_problems(&reading, &[&format!("warning {warning}")]);
        assert_problems(&read(grid), &[]);
    }
    let swapped = made_for("capture", "#2....1#");
    finds(&swapped, &["warning 3:7 start 1 is the left team's", "warning 3:2 start 2"]);
}

#[test]
fn the_game_finds_the_starts_that_a_mode_lacks() {
    let found = |text: &str| Vec::from_iter(maze(text).found_starts().into_iter().map(|it| it.0));
    assert_eq!(found(&made_for("battle", "#1...o...2#")), [2, 3]);
    assert!(found("#1...o...2#").is_empty() && found(&made_for("capture", CONTEST)).is_empty());
}

#[test]
fn starts_have_no_gaps() {
    let at = Tile::new(3, 0);
    turns("#P....#", Edit::Start { player: 3, at }, "#1.2..#");
    turns("#1...2#", Edit::Start { player: 1, at }, "#1.2. #");
    turns("#1.2.3#", Edit::RemoveStart(0), "# .1.2#");
    turns("#1.2.3#", Edit::Paint { ink: Ink::Eraser, shape: Shape::Line(at, at) }, "#1. .2#");
    let mut draft = Draft::new(maze("#1.2#"));
    assert!(draft.apply(&Edit::Start { player: 0, at }, Mirror::NONE).is_err());
    assert_eq!(draft.document(), &maze("#1.2#"));
}

#[test]
fn starts_go_with_their_tiles() {
    let area = |from, to| Area::between(Tile::new(from, 0), Tile::new(to, 0));
    turns("#1.2.#", Edit::Flip { area: area(0, 5), axis: Axis::LeftRight }, "#.2.1#");
    turns("#1.2.#", Edit::Move { area: area(3, 3), to: Tile::new(4, 0) }, "#1.#2#");
    turns("#1.2.#", Edit::Resize { side: Dir::Left, by: 2 }, "###1.2.#");
    turns("#1.2.3#", Edit::Resize { side: Dir::Left, by: -2 }, ".1.2#");
    turns("#1.2..#", Edit::Paint { ink: Ink::Wall, shape: Shape::Block(area(2, 4)) }, "#1#2#.#");
    let paste = |piece| Edit::Paste { piece: Arc::new(maze(piece)), at: Tile::new(4, 0) };
    turns("#1.2...#", paste("P."), "#1.23..#");
    turns("#P.....#", paste("P."), "#P.. ..#");
}

#[test]
fn in_an_arena_the_mirrors_place_the_rivals() {
    let both = Mirror { left_right: true, top_bottom: true };
    let place = |header: &str, mirror| {
        let room = maze(&format!("{header}\n---\n{}", "#.....#\n".repeat(3)));
        starts(&edited(room, mirror, [Edit::Start { player: 0, at: Tile::new(1, 0) }]))
    };
    assert_eq!(place("mode = 'battle'", both), [[1, 0], [5, 2], [1, 2], [5, 0]]);
    assert_eq!(place("mode = 'capture'", Mirror { top_bottom: false, ..both }), [[1, 0], [5, 0]]);
    assert_eq!(place("version = 1", both), [[1, 0]]);
}
