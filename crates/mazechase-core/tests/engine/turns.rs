//! The ruleset `course`, and positions for a search.

use std::collections::HashSet;
use std::sync::Arc;

use mazechase_core::Dir::{Down, Left, Right, Up};
use mazechase_core::*;

use crate::fixture::{Forager, Rig, classic, draw, setup};

fn with_minds(rules: &str, names: &[&str]) -> Setup {
    let ghosts = names.iter().map(|name| Registry::default().mind(name).unwrap()).collect();
    Setup { ghosts, ..setup(rules, 0) }
}

fn position(rules: &str, names: &[&str], rows: &[&str]) -> Position {
    let maze = Maze::new(draw(rows)).unwrap().into();
    Position::new(&Game::new(maze, with_minds(rules, names))).unwrap()
}

#[track_caller]
fn after(position: &Position, moves: &[Option<Dir>]) -> Position {
    let mut next = position.clone();
    moves.iter().for_each(|&way| assert!(next.play(way, &mut Scratch::default()), "{way:?}"));
    next
}

fn odds(position: &Position) -> [u128; 4] {
    let chances = position.chances(&mut Scratch::default()).unwrap();
    Dir::ALL.map(|dir| chances.weight(dir))
}

#[test]
fn each_step_costs_a_point_and_the_last_dot_wins_with_an_energizer_left() {
    let mut rig = Rig::drawn("course", &["#######", "#oP.. #", "#######"]);
    let scores = [None, Some(Up), Some(Right), None, Some(Right)].map(|stick| {
        rig.tick(stick);
        rig.game.score()
    });
    assert_eq!(scores, [-1, -2, 7, 6, 515]);
    assert!(rig.game.is_over() && rig.game.levels_cleared() == 1 && rig.game.dots_left() == 1);
}

#[test]
fn stepping_on_a_ghost_ends_the_game_before_it_can_leave() {
    let mut rig = Rig::drawn("course", &["######", "#.PG #", "######"]);
    assert!(rig.tick(Some(Right)).contains(Event::GameOver));
    assert_eq!((rig.game.score(), rig.game.ghost(0).position.tile()), (-501, Tile::new(3, 1)));
}

#[test]
fn a_ghost_has_no_heading_at_first_and_then_turns_back_only_in_a_dead_end() {
    let start = position("course", &["chaser"], &["########", "#P.  G #", "########"]);
    let legal = |moves: &[_]| Vec::from_iter(after(&start, moves).legal_moves().0.iter());
    assert_eq!(legal(&[None]), [Left, Right]);
    assert_eq!(legal(&[None, Some(Left), None]), [Left]);
    assert_eq!(legal(&[None, Some(Right), None]), [Left]);
    assert!(!after(&start, &[None]).play(None, &mut Scratch::default()));
}

#[test]
fn a_blue_ghost_takes_twenty_steps_in_forty_moves() {
    let row = format!("#.Po#G{}#", " ".repeat(30));
    let mut rig = Rig::drawn("course", &[&"#".repeat(37), &row, &"#".repeat(37)]);
    for tick in 1..=41 {
        rig.tick(Some(Right));
        let ghost = rig.game.ghost(0);
        assert_eq!((ghost.position.tile().col, ghost.blue), (5 + (tick + 1) / 2, tick < 40));
    }
}

#[test]
fn an_eaten_ghost_is_worth_200_each_time_and_is_at_once_live_at_its_start() {
    let start = position("course", &["chaser"; 2], &["#########", "#.Po GG #", "#########"]);
    let met = after(&start, &[Some(Right), Some(Left), Some(Left), Some(Right)]);
    let ghost = met.game().ghost(0);
    assert_eq!((met.game().score(), ghost.position.tile().col, ghost.blue), (198, 5, false));
    assert_eq!(met.legal_moves().0.len(), 2);
    let both = after(&met, &[Some(Right), None, Some(Right)]);
    assert_eq!((both.game().score(), both.game().ghost(1).position.tile().col), (397, 6));
}

#[test]
fn positions_are_equal_however_they_were_reached() {
    let start = position("course", &["wanderer"], &["########", "# P.. G#", "########"]);
    let early = after(&start, &[Some(Right), Some(Left), None, Some(Left)]);
    let late = after(&start, &[None, Some(Left), Some(Right), Some(Left)]);
    let other = after(&start, &[None, Some(Left), None, Some(Left)]);
    assert_eq!(HashSet::from([early.clone(), late, other]).len(), 2);
    assert_ne!(start, position("course", &["chaser"], &["########", "# P.. G#", "########"]));
}

const CROSS: [&str; 5] = ["#######", "### ###", "#P.G  #", "### ###", "#######"];

#[test]
fn chances_are_exact() {
    let turn = |rules, name| after(&position(rules, &[name], &CROSS), &[None]);
    assert_eq!(odds(&turn("course", "wanderer")), [1, 1, 1, 1]);
    assert_eq!(odds(&turn("course", "chaser")), [0, 1, 0, 0]);
    // Of its six parts, the ambusher's, the flanker's and the interceptor's lead left.
    assert_eq!(odds(&turn("course", "trickster")), [1, 21, 1, 1]);
    assert_eq!(odds(&turn("base = 'course'\nnormal.chance = 20", "chaser")), [1, 17, 1, 1]);
}

/// Draws until it is let go down, or else goes up at once.
struct Stubborn;

impl Brain for Stubborn {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        let is_patient = view.random(4) > 0;
        while is_patient && view.random_exit(view.exits()) != Some(Down) {}
        Choice::new(if is_patient { Down } else { Up }, "")
    }
}

#[test]
fn the_chances_of_a_brain_that_draws_without_limit_are_estimated() {
    let setup = Setup { ghosts: vec![Mind::new("stubborn", Stubborn)], ..setup("course", 0) };
    let start = Position::new(&Game::new(Maze::new(draw(&CROSS)).unwrap().into(), setup)).unwrap();
    let [up, left, down, right] = odds(&after(&start, &[None]));
    assert!(left + right == 0 && (22..28).contains(&(100 * up / (up + down))), "{up} {down}");
}

#[test]
fn a_position_whose_ghosts_do_as_they_would_is_the_game() {
    let (mut deaths, mut meals) = (0, 0);
    for (seed, base) in (0..60).zip(["course", "grid"].into_iter().cycle()) {
        let rules = format!(
            "base = '{base}'\nblue_ghosts = 'flee'\nleast_house_ticks = 80\nmost_house_ticks = 80"
        );
        let mut rig = Rig::new(classic(), with_minds(&rules, &["chaser", "shy", "greedy"]));
        let (mut position, mut forager) = (Position::new(&rig.game).unwrap(), Forager::new(seed));
        // The two ask a ghost that rests, or that others have moved before, at different moments.
        while rig.game.blue_ticks_left() == 0 || base == "course" {
            let stick =
                forager.steer(&rig.game).filter(|&it| position.legal_moves().0.contains(it));
            let stick = stick.or(position.legal_moves().0.first());
            assert!(position.play(stick, &mut rig.scratch));
            while position.to_move() > 0 && !position.game().is_over() {
                let chances = position.chances(&mut rig.scratch);
                let likely = |it: Chances| Dir::ALL.into_iter().find(|&dir| it.weight(dir) > 0);
                assert!(position.play(chances.and_then(likely), &mut rig.scratch));
            }
            let events = rig.tick(stick);
            meals += u32::from(events.contains(Event::GhostEaten));
            let (game, seen) = (&rig.game, position.game());
            assert_eq!((seen.score(), seen.lives()), (game.score(), game.lives()), "seed {seed}");
            if events.contains(Event::PlayerHit) || game.is_over() {
                deaths += 1;
                break;
            }
            let places = |game: &Game| Vec::from_iter(game.ghosts().map(|it| it.position));
            assert_eq!(places(seen), places(game), "seed {seed}, tick {}", game.ticks());
        }
    }
    assert!(deaths > 10 && meals > 5, "{deaths} deaths, {meals} meals");
}

#[test]
fn food_and_agents_can_be_put_anywhere_on_the_floor() {
    for rules in ["course", "grid"] {
        let mut position = position(rules, &[], &["#######", "#P   o#", "#######"]);
        position.set_food(Food::Energizer, &[]).unwrap();
        assert_eq!(after(&position, &[Some(Right)]).game().levels_cleared(), 0);
        position.set_food(Food::Dot, &[Tile::new(2, 1)]).unwrap();
        position.place(0, Tile::new(3, 1)).unwrap();
        assert_eq!(position.game().dots_left(), 1);
        assert_eq!(after(&position, &[Some(Left)]).game().levels_cleared(), 1);
        let wall = Tile::new(0, 0);
        assert_eq!(position.place(0, wall), Err(PositionError::NoRoom(wall)));
        assert_eq!(position.set_food(Food::Dot, &[wall]), Err(PositionError::NoRoom(wall)));
    }
}

#[test]
fn a_new_seed_draws_even_the_next_turn_again_and_spares_ghosts_that_need_no_luck() {
    for rules in ["course", "grid", "casual"] {
        let rules = format!("base = '{rules}'\nwaves = [1]\nnormal.chance = 0");
        for (brain, is_random) in [("wanderer", true), ("ambusher", false)] {
            let (mut rig, mut parted) = (Rig::new(classic(), with_minds(&rules, &[brain])), false);
            for seed in 0..200 {
                rig.tick(None);
                let (mut same, mut other) = (rig.game.clone(), rig.game.clone());
                other.reseed(seed, &mut rig.scratch);
                for game in [&mut same, &mut other] {
                    (0..game.rules().motion.steps_per_tile())
                        .for_each(|_| _ = game.tick(Input::default(), &mut rig.scratch));
                }
                parted |= same.ghost(0).position != other.ghost(0).position;
            }
            assert_eq!(parted, is_random, "{brain} under {rules}");
        }
    }
}

#[test]
fn a_seat_learns_nothing_of_where_a_hidden_opponent_is_but_a_noisy_distance() {
    let rows = ["#################", "#P.           .2#", "#################"];
    let mut errors = HashSet::new();
    for seed in 0..200 {
        let views = [9, 12, 6].map(|col| {
            let mut rig = Rig::party(Mode::Capture, "grid", seed, &rows);
            rig.place_all(&[[1, 1], [col, 1]]);
            let (seen, heard) = rig.game.seen_from(0, rig.game.sight(), &mut rig.scratch);
            errors.insert(heard[0] - i64::from(col - 1));
            seen
        });
        assert_eq!(views[0].snapshot(), views[1].snapshot());
        assert_eq!(views.map(|it| it.players().nth(1).unwrap().hidden), [true, true, false]);
    }
    assert_eq!(errors, (-6..=6).collect());

    let blind = Sight { tiles: 0, noise: 0 };
    let views = [([1, 1], 34), ([26, 29], 19)].map(|(tile, distance)| {
        let mut rig = Rig::new(classic(), with_minds("course", &["patroller"]));
        rig.place_ghost(0, tile);
        let (mut seen, heard) = rig.game.seen_from(0, blind, &mut rig.scratch);
        assert!(heard == [distance] && seen.ghost(0).hidden);
        (0..20).for_each(|_| _ = seen.tick(Input::default(), &mut rig.scratch));
        seen.snapshot()
    });
    assert_eq!(views[0], views[1]);
    let pixels = Game::new(Arc::clone(&classic()), setup("casual", 1));
    assert_eq!(Position::new(&pixels), Err(PositionError::Unsuited));
}
