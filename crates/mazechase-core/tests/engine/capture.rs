//! Capture, with the contest's figures under `grid`.

use mazechase_core::Dir::*;
use mazechase_core::*;

use crate::fixture::Rig;

/// The line is between columns 9 and 10.
const FIELD: [&str; 5] = [
    "####################",
    "#P....o      o....2#",
    "# ######    ###### #",
    "#   ...      ...   #",
    "####################",
];

fn field(rules: &str) -> Rig {
    Rig::party(Mode::Capture, rules, 0, &FIELD)
}

fn status(rig: &Rig) -> CaptureStatus {
    rig.game.capture().unwrap()
}

/// The first player takes three dots from the bottom right, while the second stays on its start.
fn raid(rules: &str) -> Rig {
    let mut rig = field(rules);
    rig.place_all(&[[9, 3], [18, 1]]);
    while status(&rig).carrying[0] < 3 {
        rig.all(&[Right, Right]);
    }
    rig
}

#[test]
fn only_the_other_teams_dots_are_eaten_and_they_score_once_home() {
    for rules in ["arcade", "casual", "grid"] {
        let mut rig = field(rules);
        assert_eq!(
            (rig.game.ghost_count(), rig.game.dots_left(), status(&rig).goals),
            (0, 16, [5, 5])
        );
        while !status(&rig).thief[0] {
            rig.all(&[Right, Down]);
        }
        assert_eq!((rig.tiles()[0], rig.game.dots_left()), ([10, 1], 16), "{rules}");

        let mut rig = raid(rules);
        assert_eq!((rig.game.score(), rig.game.dots_left()), (0, 13), "{rules}");
        let banked = rig.all_until(Event::Banked, &[Left, Right]);
        assert_eq!((banked.player, banked.points, rig.tiles()[0]), (Some(0), 3, [9, 3]), "{rules}");
        assert!(rig.game.scores().eq([3, 0]) && rig.game.winners().eq([0]) && !rig.game.is_over());
    }
}

#[test]
fn a_caught_thief_goes_back_and_drops_its_dots_on_the_nearest_free_tiles_of_that_half() {
    for rules in ["casual", "grid"] {
        let mut rig = raid(rules);
        rig.place_all(&[[10, 2], [10, 1]]);
        let hit = rig.all_until(Event::PlayerHit, &[Up, Down]);
        assert_eq!((hit.player, hit.other, hit.count), (Some(0), Some(1), 3), "{rules}");
        assert_eq!((rig.tiles()[0], rig.game.score(), rig.game.dots_left()), ([1, 1], 0, 16));
        let drawn = |tile: Tile| FIELD[tile.row as usize].as_bytes()[tile.col as usize] != b' ';
        let tiles = rig.game.maze().blueprint().tiles();
        let dropped =
            Vec::from_iter(tiles.filter(|&it| !drawn(it) && rig.game.food_at(it).is_some()));
        let is_near = |tile: &Tile| tile.col >= 10 && tile.manhattan(hit.at.unwrap().tile()) <= 1;
        assert!(dropped.len() == 3 && dropped.iter().all(is_near), "{rules}: {dropped:?}");
    }
}

#[test]
fn an_energizer_makes_the_guards_blue_for_forty_steps() {
    for (wait, loser) in [(39, 1), (40, 0)] {
        let mut rig = field("grid");
        rig.place_all(&[[12, 1], [18, 3]]);
        rig.all_until(Event::EnergizerEaten, &[Right, Down]);
        assert_eq!((status(&rig).blue_ticks, rig.game.score()), ([0, 40, 0, 0], 0));
        for _ in 0..wait {
            rig.place_all(&[[10, 3], [18, 3]]);
            rig.all(&[Up, Down]);
        }
        rig.place_all(&[[10, 1], [10, 2]]);
        assert_eq!(rig.all_until(Event::PlayerHit, &[Down, Up]).player, Some(loser));
        assert_eq!(status(&rig).blue_ticks, [0; 4]);
    }
}

#[test]
fn two_who_swap_across_the_line_catch_neither() {
    let mut rig = field("grid");
    rig.place_all(&[[9, 2], [10, 2]]);
    assert!(rig.all(&[Right, Left]).is_empty());
    assert_eq!(status(&rig).thief[..2], [true, true]);
    assert!(rig.all(&[Left, Right]).is_empty());
}

#[test]
fn all_but_two_dots_win_at_once_and_otherwise_the_clock_decides() {
    let mut rig = raid("grid");
    rig.place_all(&[[13, 1], [18, 3]]);
    (0..2).for_each(|_| _ = rig.all(&[Right, Down]));
    rig.all_until(Event::Banked, &[Left, Down]);
    assert!(rig.game.is_finished() && rig.game.scores().eq([5, 0]) && rig.game.winners().eq([0]));

    for (rules, ticks) in [("grid", 300), ("casual", 7273)] {
        let mut rig = field(rules);
        assert_eq!(rig.all_until(Event::TimeUp, &[Down, Down]).tick, ticks);
        assert!(rig.game.is_finished() && rig.game.winners().count() == 0);
    }
}

#[test]
fn a_team_wins_together_and_the_middle_column_is_nobodys() {
    let mut rig =
        Rig::party(Mode::Capture, "grid", 0, &["###########", "#P3.....42#", "###########"]);
    assert_eq!((rig.game.dots_left(), status(&rig).goals), (4, [1, 1]));
    rig.place_all(&[[1, 1], [9, 1], [5, 1], [9, 1]]);
    rig.all(&[Left, Right, Right, Right]);
    rig.all(&[Left, Right, Left, Right]);
    assert!(status(&rig).thief[2], "it is not home yet");
    rig.all(&[Left, Right, Left, Right]);
    assert!(rig.game.scores().eq([0, 0, 1, 0]) && rig.game.winners().eq([0, 2]));
}
