//! Seats, modes and the change of maze.

use std::sync::Arc;

use mazechase_core::Dir::*;
use mazechase_core::*;

use crate::fixture::{Rig, classic, draw, setup};

#[test]
fn a_brain_sees_the_player_that_it_hunts() {
    let chasers = vec![Registry::default().mind("hunter").unwrap(); 2];
    let maze = Maze::new(draw(&["#########", "#...G...#", "#.#####.#", "#...P...#", "#########"]));
    let setup = Setup {
        mode: Mode::Coop,
        seats: 2,
        ghosts: chasers,
        ..setup("base = 'grid'\nwaves = [1]", 2)
    };
    let mut rig = Rig::new(maze.unwrap().into(), setup);
    rig.tick(None);
    for (player, tile) in [[1, 3], [7, 3]].into_iter().enumerate() {
        rig.game.place_player(player, tile.into());
    }
    let mut target =
        |ghost| rig.game.forecast(ghost, 1, &mut rig.scratch).unwrap().now.choice.target;
    assert_eq!([target(0), target(1)], [Some(Tile::new(1, 3)), Some(Tile::new(7, 3))]);
}

#[test]
fn agents_follow_the_seats_after_the_modes_own_in_the_order_given() {
    let rig = Rig::new(classic(), Setup { ghost_agents: vec![3, 0, 9], ..setup("grid", 4) });
    let actors: Vec<_> = (0..rig.game.seat_count()).map(|seat| rig.game.actor(seat)).collect();
    assert_eq!(
        actors,
        [Some(Actor::Player(0)), Some(Actor::Ghost(3)), Some(Actor::Ghost(0)), None]
    );
}

#[test]
fn every_seat_has_a_stick_of_its_own() {
    let sticks = Dir::ALL.map(Some).into_iter().chain([None]);
    let full =
        (0..MAX_SEATS).fold(Input::default(), |input, seat| input.with_stick(seat, Some(Right)));
    for (seat, stick) in (0..MAX_SEATS).flat_map(|seat| sticks.clone().map(move |it| (seat, it))) {
        let input = full.with_stick(seat, stick);
        assert!(
            (0..MAX_SEATS)
                .all(|it| input.stick(it) == if it == seat { stick } else { Some(Right) })
        );
        assert!((0..MAX_SEATS).all(|it| !input.button(it)));
    }
}

#[derive(Debug)]
struct TinyThenClassic;

impl MazeSequence for TinyThenClassic {
    fn level(&self, level: u32) -> (Arc<Maze>, Vec<Mind>) {
        match level {
            1 => (Maze::new(draw(&["####", "#.P#", "####"])).unwrap().into(), Vec::new()),
            _ => (classic(), Registry::default().default_team(6)),
        }
    }

    fn identity(&self) -> u64 {
        1
    }
}

#[test]
fn a_copy_finds_the_next_maze_by_itself_and_a_restart_goes_back_to_the_first() {
    for rules in ["arcade", "grid"] {
        let setup = Setup { mazes: Some(Arc::new(TinyThenClassic)), ..setup(rules, 0) };
        let original = Game::new(TinyThenClassic.level(1).0, setup);
        let mut rig = Rig { game: original.clone(), scratch: Scratch::default() };
        rig.until(Event::LevelCleared, None);
        rig.until(Event::RoundStarted, Some(Up));
        let game = &rig.game;
        assert_eq!((game.level(), game.ghost_count(), game.maze().dots().len()), (2, 6, 244));
        assert_eq!(game.dots_eaten() + game.dots_left(), 244);
        rig.game.restart(0);
        assert_eq!(rig.game.checksum(), original.checksum());
    }
}
