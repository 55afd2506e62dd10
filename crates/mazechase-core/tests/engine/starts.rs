//! The starts that are found for a maze.

use mazechase_core::*;

use crate::fixture::{classic, draw};

fn tiles(mode: Mode, maze: &Maze, players: usize) -> Vec<Tile> {
    mode.starts(maze, players).iter().map(|spot| spot.tile).collect()
}

#[test]
fn friends_start_side_by_side_and_rivals_far_apart() {
    let maze = classic();
    let gaps = |mode| {
        let starts = tiles(mode, &maze, 4);
        let pairs = (0..4).flat_map(|a| (0..a).map(move |b| (a, b)));
        let id = |start: usize| maze.id(starts[start]).unwrap();
        Vec::from_iter(pairs.map(|(a, b)| maze.steps_from([id(a)])[id(b).index()]))
    };
    assert!(gaps(Mode::Coop).iter().all(|gap| (2..=9).contains(gap)), "{:?}", gaps(Mode::Coop));
    assert!(gaps(Mode::Battle).iter().all(|&gap| gap >= 20), "{:?}", gaps(Mode::Battle));
}

#[test]
fn teams_start_as_mirror_images_in_their_own_halves() {
    let maze = classic();
    let starts = tiles(Mode::Capture, &maze, 4);
    for pair in starts.chunks(2) {
        assert_eq!(Team::at(&maze, pair[0]), Some(Team::Left));
        assert_eq!(pair[1], Tile::new(27 - pair[0].col, pair[0].row));
    }
    assert_ne!(starts[0], starts[2]);
}

#[test]
fn marked_starts_are_kept_unless_a_team_would_start_in_the_wrong_half() {
    let maze = Maze::new(draw(&["##########", "#2......P#", "##########"])).unwrap();
    let marked = [Tile::new(8, 1), Tile::new(1, 1)];
    assert_eq!(tiles(Mode::Coop, &maze, 2), marked);
    assert_eq!(tiles(Mode::Battle, &maze, 3)[..2], marked);
    assert_eq!(tiles(Mode::Capture, &maze, 2), [marked[1], marked[0]]);
}
