//! Seats, modes and the change of maze.

use std::sync::Arc;

use mazechase_core::Dir::*;
use mazechase_core::*;

use crate::fixture::{Rig, classic, draw, setup};

fn coop(rules: &str, seats: usize) -> Rig {
    Rig::new(classic(), Setup { mode: Mode::Coop, seats, ..setup(rules, 4) })
}

#[test]
fn each_seat_steers_its_own_player_and_has_its_own_share_of_the_score() {
    for rules in ["arcade", "casual", "grid"] {
        let mut rig = coop(rules, 3);
        rig.game.place_player(2, Tile::new(1, 29));
        let input = Input::from(Left).with_stick(1, Some(Right)).with_stick(2, Some(Right));
        let mut shares = [0; 3];
        for _ in 0..if rules == "grid" { 5 } else { 50 } {
            rig.game.tick(input, &mut rig.scratch);
            for event in rig.game.events().filter(|event| event.points > 0) {
                shares[event.player.unwrap()] += u64::from(event.points);
            }
        }
        let tiles: Vec<_> = rig.game.players().map(|player| player.position.tile()).collect();
        assert!(tiles[0].col < 11 && tiles[1].col > 16 && tiles[2].row == 29, "{rules}: {tiles:?}");
        assert!(!shares.contains(&0) && rig.game.scores().eq(shares), "{rules}: {shares:?}");
        assert_eq!(rig.game.score(), shares.iter().sum());

        let checksum = rig.game.checksum();
        rig.game.view_from(2);
        assert_eq!((rig.game.seat(), rig.game.player().position.tile()), (2, tiles[2]));
        assert_eq!(rig.game.checksum(), checksum);
    }
}

#[test]
fn ghosts_share_out_those_in_play_and_a_life_goes_with_the_last_of_them() {
    for rules in ["arcade", "casual", "grid"] {
        let mut rig = coop(rules, 2);
        let prey = |game: &Game| game.ghosts().map(|ghost| ghost.prey).collect::<Vec<_>>();
        assert_eq!(prey(&rig.game), [0, 1, 0, 1]);
        rig.game.place_player(0, Tile::new(1, 1));
        rig.place_ghost(0, [1, 2]);
        rig.until(Event::PlayerHit, Some(Down));
        assert_eq!(rig.event(Event::PlayerHit).player, Some(0), "{rules}");
        assert_eq!((rig.game.phase(), rig.game.lives()), (Phase::Playing, 3), "{rules}");
        assert_eq!(prey(&rig.game), [1; 4]);

        let fallen = rig.game.player().position;
        rig.until(Event::PlayerHit, Some(Right));
        assert_eq!((rig.game.player().position, rig.game.lives()), (fallen, 2), "{rules}");
        rig.until(Event::RoundStarted, None);
        assert!(rig.game.players().all(|player| player.in_play && player.deaths == 1), "{rules}");
    }
}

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

#[test]
fn a_rival_steers_one_ghost_by_ghost_rules_and_switches_to_the_next() {
    let mut rig = Rig::new(classic(), Setup { mode: Mode::Versus, seats: 2, ..setup("arcade", 4) });
    let mut hold = |dir, ticks| {
        for _ in 0..ticks {
            rig.game.tick(Input::default().with_stick(1, Some(dir)), &mut rig.scratch);
        }
        rig.game.ghost(0).position.tile()
    };
    assert_eq!(hold(Right, 5), Tile::new(13, 11), "it may not turn back");
    assert_eq!(hold(Up, 18), Tile::new(11, 11), "nor go up from a no-up tile");
    assert_eq!(hold(Down, 60), Tile::new(9, 16), "it follows the stick past the tunnel row");
    let switch = Input::default().with_button(1, true);
    assert!(rig.game.tick(switch, &mut rig.scratch).contains(Event::GhostSwitched));
    assert_eq!(rig.game.ghosts().position(|ghost| ghost.steered), Some(1));
    assert_eq!(rig.game.actor(1), Some(Actor::Ghost(1)));
    rig.until(Event::PlayerHit, None);
    let rival = rig.game.rival().unwrap();
    let worth = if rig.event(Event::PlayerHit).ghost == Some(1) { 20 } else { 10 };
    assert_eq!((rival.catches, rival.score), (1, worth * u64::from(rig.game.dots_left())));
    assert!(rig.game.scores().eq([rig.game.score(), rival.score]) && rig.game.winners().eq([1]));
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
