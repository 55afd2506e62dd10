//! Each problem, drawn as a little maze, and each fix.

use mazechase_core::Tile;
use mazechase_maze::edit::{Draft, Edit, Mirror};
use mazechase_maze::{check, dead_ends};

use crate::{assert_problems, maze, read};

/// Checks a maze's problems, and that their fixes leave none.
#[track_caller]
pub fn finds(text: &str, expected: &[&str]) {
    let reading = read(text);
    assert_problems(&reading, expected);
    let mut draft = Draft::new(reading.document.unwrap());
    for problem in reading.problems {
        if let Some(fix) = problem.fix {
            draft.apply(&Edit::Mend { fix, tiles: problem.tiles }, Mirror::NONE).unwrap();
        }
    }
    assert_eq!(check(draft.document()), []);
}

#[test]
fn a_maze_needs_one_player_and_something_to_eat() {
    finds("#####\n#...#\n#####", &["error 1:1 no player"]);
    finds("#####\n#P.P#\n#####", &["error 2:4 more than one player"]);
    finds("#####\n#P  #\n#####", &["error 1:1 nothing to eat"]);
    finds("####\n#Po#\n####", &[]);
}

#[test]
fn each_pocket_of_unreachable_dots_is_one_problem() {
    finds("##########\n#P.#. o#.#\n##########", &["error 2:5 2 dots", "error 2:9 1 dot"]);
    finds("######\n#P.-.#\n######", &["error 2:5 cannot reach"]);
    finds("[one_way]\nleft = \"3,0\"\n---\n#P. .#", &["error 4:5 cannot reach"]);
}

#[test]
fn sealed_floor_is_scenery_and_tunnels_join_both_axes() {
    finds("  #####\n  #P..#\n#######\n#  #   \n#######", &[]);
    finds("#.###\nP.#..\n#####\n#.###", &[]);
}

#[test]
fn a_one_way_trap_is_shown_at_its_arrow() {
    finds("[one_way]\nright = \"3,0\"\n---\n#P....#", &["error 4:4 one-way trap"]);
    finds("[one_way]\nright = \"2,1\"\n---\n#####\n#P..#\n#.#.#\n#...#\n#####", &[]);
}

#[test]
fn one_fix_opens_a_trap_however_many_arrows_shut_it() {
    finds("[one_way]\nright = \"2-4,0 7,0\"\n---\n#P........#", &["error 4:3 one-way trap"]);

    let with_roundabout =
        "[one_way]\nright = \"2,1 5,1\"\n---\n########\n#P.....#\n####.#.#\n####...#\n########";
    finds(with_roundabout, &["error 5:3 one-way trap"]);
    let trap = read(with_roundabout).problems.remove(0);
    assert!(!trap.tiles.contains(&Tile::new(5, 1)), "an arrow that shuts nothing stays");
}

#[test]
fn a_sealed_tunnel_and_an_open_house_are_pointed_out() {
    let sealed = "slow = \"0,1 6,1\"\n---\n#######\n_#P..#_\n#######";
    assert_problems(&read(sealed), &["warning 4:1 cannot reach this tunnel"]);
    let open = "#######\n#P....#\n#.#--##\n#.  G##\n#######";
    assert_problems(&read(open), &["warning 3:4 makes no house"]);
}

#[test]
fn ghosts_must_get_out_and_home() {
    finds("#########\n#P.##-GG#\n#########", &["error 2:7 no way out of the house for these 2"]);
    finds("#######\n#P.-G #\n#######", &[]);
    finds("######\n#P.#G#\n######", &["warning 2:5 never meet"]);
    finds("[one_way]\nleft = \"3,0\"\n---\n#P. G#", &["error 4:5 no way back home"]);
}

#[test]
fn an_opening_needs_one_opposite() {
    finds("#####\n P.##\n ..##\n#####", &["warning 2:1 no opening opposite"]);
    finds("## ##\n#P..#\n#####\n#####", &["warning 1:3 no opening opposite"]);
}

#[test]
fn fruit_waypoints_and_starts_need_floor() {
    finds(
        "fruit = \"0,0 4,0\"\n---\n#P.# #",
        &["error 3:1 not on the floor", "warning 3:5 cannot be reached"],
    );
    finds(
        "[[ghost]]\nwaypoints = \"0,0\"\n---\n#P.G#",
        &["error 4:1 waypoint is not on the floor"],
    );
    finds("[player]\nat = \"2.5,0\"\n---\n#.P#", &["warning 4:3 no room"]);
}

#[test]
fn dead_ends_are_counted_where_the_player_can_go() {
    assert_eq!(dead_ends(&maze("#########\n#P...#  #\n##.######\n#########")), 3);
}
