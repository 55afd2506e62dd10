//! Battle: growing, bouncing, the storm, and the match.

use mazechase_core::Dir::*;
use mazechase_core::*;

use crate::fixture::{Rig, classic, setup};

const RULES: [&str; 3] = ["arcade", "casual", "grid"];

fn corridor(rules: &str, seed: u64, row: &str) -> Rig {
    let wall = "#".repeat(row.len());
    Rig::party(Mode::Battle, rules, seed, &[&wall, row, &wall])
}

fn on_classic(rules: &str, seats: usize, ghosts: usize, seed: u64) -> Rig {
    Rig::new(classic(), Setup { mode: Mode::Battle, seats, seed, ..setup(rules, ghosts) })
}

#[test]
fn equals_bounce_apart_and_never_pass_through_each_other() {
    for (rules, gap) in RULES.into_iter().flat_map(|rules| [(rules, 5), (rules, 6)]) {
        let mut rig = corridor(rules, 0, "#P              2.#");
        rig.place_all(&[[5, 1], [5 + gap, 1]]);
        rig.all_until(Event::Bounced, &[Right, Left]);
        let mut widest = 0;
        for _ in 0..100 {
            rig.all(&[Right, Left]);
            let [[a, _], [b, _]] = rig.tiles()[..] else { unreachable!() };
            assert!(a <= b, "{rules}");
            widest = widest.max(b - a);
        }
        assert!(widest >= 4, "{rules}: {widest}");
    }
}

#[test]
fn a_shove_can_send_a_rival_into_a_ghost() {
    let slow = "base = 'casual'\nghost_speed = 5";
    let mut rig = corridor(slow, 0, "#P         2    G.#");
    rig.place_ghost(0, [9, 1]);
    rig.place_all(&[[5, 1], [7, 1]]);
    rig.all_until(Event::Bounced, &[Right, Left]);
    let (bounced, hit) = (rig.game.ticks(), rig.all_until(Event::PlayerHit, &[Right, Left]));
    assert_eq!((hit.player, hit.ghost), (Some(1), Some(0)));
    assert!(hit.tick - bounced <= 24);
}

#[test]
fn the_big_eat_rivals_and_ghosts_until_they_shrink() {
    for rules in RULES {
        let mut rig = corridor(rules, 0, "#Po      G      2.#");
        rig.place_all(&[[1, 1], [17, 1]]);
        rig.all_until(Event::EnergizerEaten, &[Right, Right]);
        assert!(rig.game.ghosts().all(|ghost| !ghost.blue && ghost.prey == 1), "{rules}");
        rig.place_ghost(0, [3, 1]);
        assert_eq!(rig.all_until(Event::GhostEaten, &[Right, Right]).player, Some(0), "{rules}");
        rig.place_all(&[[14, 1], [17, 1]]);
        let hit = rig.all_until(Event::PlayerHit, &[Right, Right]);
        assert_eq!((hit.player, hit.other), (Some(1), Some(0)), "{rules}");
        assert_eq!(rig.game.battle().unwrap().round_winner, Some(0));
    }
    let mut rig =
        corridor("base = 'casual'\ndot_pauses = false", 0, &format!("#Po{}2.#", " ".repeat(60)));
    rig.place_all(&[[1, 1], [63, 1]]);
    let from = rig.all_until(Event::EnergizerEaten, &[Right, Right]);
    let until = rig.all_until(Event::BlueEnded, &[Right, Right]);
    assert_eq!(until.tick - from.tick, 299);
    assert!(until.at.unwrap().x - from.at.unwrap().x > 345, "at its plain speed it would go 300");
}

#[test]
fn food_is_laid_again_when_it_runs_out() {
    let mut rig = corridor("grid", 0, "#P.. o       2#");
    rig.place_all(&[[1, 1], [13, 1]]);
    rig.all_until(Event::Refilled, &[Right, Right]);
    assert_eq!((rig.game.ticks(), rig.game.dots_left()), (2, 3));
    rig.all_until(Event::EnergizerEaten, &[Right, Right]);
    rig.game.place_player(0, Tile::new(1, 1));
    let refill = rig.all_until(Event::Refilled, &[Left, Right]);
    assert_eq!(refill.tick, rig.event(Event::BlueEnded).tick);
    assert_eq!(rig.game.food_at(Tile::new(5, 1)), Some(Food::Energizer));
}

#[test]
fn whoever_is_out_steers_a_ghost_until_the_next_round() {
    let mut rig = on_classic("casual", 4, 1, 0);
    for (out, ghost) in [(2, 0), (0, 1)] {
        rig.place_ghost(ghost, rig.tiles()[out]);
        rig.all_until(Event::PlayerHit, &[]);
        assert_eq!(rig.game.actor(out), Some(Actor::Ghost(ghost)));
    }
    rig.place_ghost(0, [6, 5]);
    (0..30).for_each(|_| _ = rig.all(&[Up, Up, Down]));
    assert_eq!((rig.game.ghost(0).position.tile().col, rig.game.ghost(0).dir), (6, Down));
    rig.place_ghost(0, rig.tiles()[1]);
    assert_eq!(rig.all_until(Event::RoundEnded, &[]).player, Some(3));
    rig.all_until(Event::RoundStarted, &[]);
    assert!((0..4).all(|seat| rig.game.actor(seat) == Some(Actor::Player(seat))));
}

#[test]
fn two_who_are_caught_at_once_draw_the_round() {
    for (rules, seed) in RULES.into_iter().flat_map(|rules| (0..4).map(move |it| (rules, it))) {
        let mut rig = corridor(rules, seed, "#GP   .   2G#");
        rig.place_all(&[[2, 1], [10, 1]]);
        rig.place_ghost(0, [1, 1]);
        rig.place_ghost(1, [11, 1]);
        rig.place_all(&[[1, 1], [11, 1]]);
        assert_eq!(rig.all_until(Event::RoundEnded, &[Right, Left]).player, None, "{rules}");
        assert!(rig.game.scores().eq([0, 0]));
    }
}

#[test]
fn the_storm_ends_every_round_within_ninety_seconds_and_three_rounds_take_the_match() {
    for (rules, seed) in RULES.into_iter().zip(0..) {
        let mut rig = on_classic(rules, 3, 0, seed);
        let (limit, eye) = (rig.game.rules().ticks_in(90), Tile::new(14, 17));
        while !rig.game.is_over() {
            let start = rig.game.ticks();
            // All keep to the last tile that the storm takes, but the first holds out the longest.
            while rig.game.battle().unwrap().round_winner.is_none() {
                rig.game.place_player(0, eye);
                rig.place_all(&[eye.into(), [18, 17], [9, 17]]);
                rig.all(&[]);
            }
            assert!((limit / 2..limit).contains(&(rig.game.ticks() - start)), "{rules}");
            if !rig.game.is_over() {
                rig.all_until(Event::RoundStarted, &[]);
            }
        }
        assert!(
            rig.game.is_finished() && rig.game.scores().eq([3, 0, 0]) && rig.game.winners().eq([0])
        );
    }
}

#[test]
fn a_match_of_drawn_rounds_ends_too() {
    let mut rig = corridor("grid", 0, "#P  .  2#");
    while !rig.game.is_over() {
        rig.place_all(&[[1, 1], [7, 1]]);
        rig.all(&[Left, Right]);
    }
    assert_eq!((rig.game.battle().unwrap().round, rig.game.winners().count()), (8, 0));
}

#[test]
fn each_seat_gets_each_start_as_often() {
    let mut counts = [[0; 4]; 4];
    let starts = Mode::Battle.starts(&classic(), 4);
    let mut rig = on_classic("grid", 4, 4, 0);
    for seed in 0..2000 {
        rig.game.restart(seed);
        for (seat, tile) in rig.tiles().into_iter().enumerate() {
            counts[seat][starts.iter().position(|it| it.tile == tile.into()).unwrap()] += 1;
        }
    }
    assert!(counts.as_flattened().iter().all(|count| (440..560).contains(count)), "{counts:?}");
}
