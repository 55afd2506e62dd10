//! One runs, and the others steer ghosts.

use mazechase_core::Dir::*;
use mazechase_core::*;

use crate::fixture::{Rig, classic, setup};

fn versus(seats: usize, ghosts: usize) -> Rig {
    Rig::new(classic(), Setup { mode: Mode::Versus, seats, lives: 2, ..setup("casual", ghosts) })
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
    assert_eq!((rival.catches, rival.score), (1, worth * i64::from(rig.game.dots_left())));
    assert!(rig.game.scores().eq([rig.game.score(), rival.score]) && rig.game.winners().eq([1]));
}

#[test]
fn everyone_runs_in_turn_on_a_fresh_maze_and_scores_for_running_and_haunting() {
    let (mut rig, mut due) = (versus(5, 4), [0; 5]);
    for runner in 0..5 {
        assert_eq!(rig.game.versus().map(|it| (it.runner, it.turns)), Some((runner, 5)));
        assert_eq!((rig.game.lives(), rig.game.dots_left()), (2, 244));
        let haunter = |ghost: usize| (runner + 1 + ghost) % 5;
        assert_eq!(rig.game.seat_of(Actor::Player(0)), Some(runner));
        assert!((0..4).all(|it| rig.game.actor(haunter(it)) == Some(Actor::Ghost(it))));
        for _life in 0..2 {
            let mut sticks = [Left; 5];
            sticks[runner] = Right;
            let before = rig.game.score();
            (0..150).for_each(|_| _ = rig.all(&sticks));
            assert!(rig.tiles()[0][0] > 14, "the runner follows its own seat's stick");
            due[runner] += rig.game.score() - before;
            rig.place_ghost(2, rig.tiles()[0]);
            rig.all_until(Event::PlayerHit, &sticks);
            let worth = 10 * i64::from(rig.game.dots_left());
            [0, 1, 2, 2, 3].into_iter().for_each(|ghost| due[haunter(ghost)] += worth);
            assert!(rig.game.scores().eq(due));
            if !rig.game.is_over() {
                rig.all_until(Event::RoundStarted, &[]);
                (0..READY_TICKS).for_each(|_| _ = rig.all(&[]));
            }
        }
    }
    assert!(rig.game.is_finished() && rig.game.phase() == Phase::Over);
    assert_eq!(rig.game.winners().count(), 0, "all have done the same");
}

#[test]
fn each_haunter_has_a_ghost_at_once_and_switches_only_to_free_ones() {
    let mut rig = versus(4, 1);
    assert_eq!(rig.game.ghost_count(), 3);
    (0..120).for_each(|_| _ = rig.all(&[]));
    assert!(rig.game.ghosts().all(|ghost| ghost.steered && ghost.mode == GhostMode::Roaming));

    let mut rig = versus(4, 4);
    let mut press = |seat| {
        rig.game.tick(Input::default().with_button(seat, true), &mut rig.scratch);
        [1, 2, 3].map(|seat| rig.game.actor(seat).unwrap())
    };
    assert_eq!(press(1), [3, 1, 2].map(Actor::Ghost));
    assert_eq!(press(2), [3, 0, 2].map(Actor::Ghost));
    assert_eq!(press(0), [3, 0, 2].map(Actor::Ghost));
}
