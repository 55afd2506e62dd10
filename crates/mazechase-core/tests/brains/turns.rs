//! Each brain's turns. `G` is choosing, and `*` marks the exits that its rule gives.


use mazechase_core::Dir::{Down, Left, Right, Up};
use mazechase_core::*;

use crate::fixture::classic;
use crate::{CHASE, Moment, endless, rig, track};

#[track_caller]
fn check(mind: &str, heading: Dir, rows: &[&str]) {
    Moment::new(mind, &[heading], rows).check();
}

#[test]
fn chaser_goes_as_the_crow_flies_even_into_a_pocket() {
    check("chaser", Up, &[
        "#######",
        "# G*#P#",
        "# ### #",
        "#     #",
        "#######",
    ]);
}

#[test]
fn ambusher_aims_ahead_of_the_player() {
    for (player_faces, top) in [(Left, "#   *G    #"), (Right, "#    G*   #")] {
        let rows = ["###########", top, "# ### ### #", "#    P    #", "###########"];
        Moment { player_faces, ..Moment::new("ambusher", &[Up], &rows) }.check();
    }
}

#[test]
fn flanker_aims_opposite_its_partner() {
    Moment { player_faces: Down, ..Moment::new("flanker", &[Left, Down], &[
        "###########",
        "# G   P   #",
        "# ##### # #",
        "#      G* #",
        "###########",
    ]) }.check();
}

#[test]
fn shy_chases_from_eight_tiles_and_makes_for_its_corner_from_seven() {
    check("shy", Up, &[
        "#############",
        "#P      *G  #",
        "######### ###",
        "#############",
    ]);
    check("shy", Up, &[
        "#############",
        "# P      G* #",
        "######### ###",
        "#############",
    ]);
}

#[test]
fn wanderer_takes_any_exit_but_the_one_behind() {
    check("wanderer", Right, &[
        "#######",
        "###*###",
        "#P G* #",
        "###*###",
        "#######",
    ]);
}

#[test]
fn greedy_goes_down_its_ranking() {
    check("greedy", Up, &[
        "#######",
        "#    P#",
        "# G*  #",
        "#     #",
        "#######",
    ]);
    check("greedy", Up, &[
        "#######",
        "# *  P#",
        "# G#  #",
        "#     #",
        "#######",
    ]);
    check("greedy", Down, &[
        "#######",
        "#    P#",
        "# G#  #",
        "# *   #",
        "#######",
    ]);
    check("greedy", Down, &[
        "#######",
        "#    P#",
        "#*G#  #",
        "# #   #",
        "#######",
    ]);
}

#[test]
fn greedy_breaks_ties_up_left_down_right() {
    check("greedy", Down, &[
        "#######",
        "#     #",
        "# *G  #",
        "#     #",
        "#P    #",
        "#######",
    ]);
    check("greedy", Right, &[
        "#######",
        "# *   #",
        "# G# P#",
        "#     #",
        "#######",
    ]);
}

#[test]
fn crasher_turns_right_when_blocked_even_away_from_the_player() {
    check("crasher", Right, &[
        "#######",
        "#    P#",
        "# G*  #",
        "#     #",
        "#######",
    ]);
    check("crasher", Right, &[
        "#######",
        "#    P#",
        "# G#  #",
        "# *   #",
        "#######",
    ]);
    check("crasher", Down, &[
        "#######",
        "#    P#",
        "#*G#  #",
        "# #   #",
        "#######",
    ]);
}

#[test]
fn crasher_turns_left_on_meeting_its_track_and_back_on_meeting_it_twice() {
    check("crasher", Up, &[
        "#######",
        "# *   #",
        "# G#  #",
        "#    P#",
        "#######",
    ]);
    check("crasher", Left, &[
        "#######",
        "# *   #",
        "# G   #",
        "#    P#",
        "#######",
    ]);
    check("crasher", Right, &[
        "#######",
        "# #   #",
        "#*G# P#",
        "# #   #",
        "#     #",
        "#######",
    ]);
}

#[test]
fn seeker_draws_among_the_exits_that_get_closer_or_else_among_all() {
    check("seeker", Up, &[
        "#######",
        "# *  P#",
        "# G*  #",
        "#     #",
        "#######",
    ]);
    check("seeker", Up, &[
        "#######",
        "#     #",
        "# G* P#",
        "#     #",
        "#######",
    ]);
    check("seeker", Left, &[
        "#######",
        "# *   #",
        "#*G  P#",
        "# *   #",
        "#######",
    ]);
}

#[test]
fn roadblocker_follows_bends_to_the_junction_ahead() {
    // The player is on the ghost's left, but will come round to the junction on its right.
    let rows = [
        "###########",
        "#P        #",
        "# ####### #",
        "#    G*   #",
        "##### ### #",
        "###########",
    ];
    Moment { player_faces: Right, ..Moment::new("roadblocker", &[Up], &rows) }.check();
    let moment = Moment { player_faces: Up, ..Moment::new("roadblocker", &[Up], &rows) };
    let mut rig = moment.rig(0);
    let forecast = rig.game.forecast(0, 1, &mut rig.scratch).unwrap();
    assert_eq!(forecast.now.choice.target, Some(Tile::new(9, 3)), "facing a wall, on a bend");
}

#[test]
fn interceptor_aims_a_junction_further_once_the_player_is_near_one() {
    for (top, middle) in [
        ("#P             #", "#    *G        #"),
        ("# P            #", "#     G*       #"),
    ] {
        let rows = [
            "################",
            top,
            "##### ###### ###",
            "############ ###",
            middle,
            "###### #########",
            "################",
        ];
        Moment { player_faces: Right, ..Moment::new("interceptor", &[Up], &rows) }.check();
    }
}

#[test]
fn interceptor_guesses_the_turn_where_the_player_cannot_go_straight_on() {
    Moment { player_faces: Down, ..Moment::new("interceptor", &[Up], &[
        "#########",
        "####P####",
        "#       #",
        "## ### ##",
        "## *G* ##",
        "#### ####",
        "#########",
    ]) }.check();
}

#[test]
fn hunter_goes_round_a_wall_through_a_tunnel_and_with_the_arrows() {
    check("hunter", Down, &[
        "#######",
        "## ####",
        "#*G #P#",
        "# ### #",
        "#     #",
        "#######",
    ]);
    check("hunter", Up, &[
        "###########",
        " *G      P ",
        "## ########",
        "###########",
    ]);
    check("hunter", Up, &[
        "#########",
        "#       #",
        "# ##### #",
        "#*G < P #",
        "## ######",
        "#########",
    ]);
}

#[test]
fn hunter_knows_that_it_cannot_turn_back_or_go_up_a_no_up_tile() {
    // Both exits are two steps from the tile behind it, but only one leads round quickly.
    check("hunter", Up, &[
        "############",
        "#      G*  #",
        "# ##### ## #",
        "#      P   #",
        "############",
    ]);
    check("hunter", Up, &[
        "###########",
        "###P      #",
        "### ##### #",
        "#  n G*   #",
        "##### #####",
        "###########",
    ]);
}

#[test]
fn a_pack_ghost_takes_the_route_that_its_packmate_leaves_open() {
    let ring = |third| [
        "#############",
        "#  G P      #",
        "# ######### #",
        third,
        "#### ########",
        "#############",
    ];
    Moment::new("hunter", &[Right, Up], &ring("#  *G       #")).check();
    Moment::new("pack", &[Right, Up], &ring("#   G*      #")).check();

    let rows = ring("#  *G       #");
    let mut alone = Moment::new("pack", &[Right, Up], &rows);
    alone.ghosts[0] = Registry::default().mind("hunter").unwrap();
    alone.check();
}

#[test]
fn all_scatter_but_a_patroller_and_a_bloodhound_on_the_scent() {
    let rows = |top| ["################", top, "############ ###", "################"];
    let (away, toward) = (rows("#P          G* #"), rows("#      P   *G  #"));
    for entry in Registry::default().entries().iter().filter(|entry| !entry.is_personality) {
        let name = &entry.mind.name;
        let mut rig = Moment { scatter: true, ..Moment::new(name, &[Up], &away) }.rig(0);
        let choice = rig.game.forecast(0, 1, &mut rig.scratch).unwrap().now.choice;
        let scatters = choice.target == Some(rig.game.maze().corner(0));
        assert_eq!(scatters, name != "patroller", "{name}");
    }
    Moment { scatter: true, ..Moment::new("bloodhound", &[Up], &away) }.check();
    Moment { scatter: true, ..Moment::new("bloodhound", &[Up], &toward) }.check();
}

#[test]
fn bloodhound_smells_along_corridors_and_not_through_walls() {
    check("bloodhound", Up, &[
        "############",
        "#P      *G #",
        "######### ##",
        "############",
    ]);
    check("bloodhound", Down, &[
        "########",
        "## #####",
        "#*G*   #",
        "###### #",
        "##P    #",
        "########",
    ]);
}

#[test]
fn bloodhound_covers_twice_the_ground_on_the_scent_until_it_loses_it() {
    let mut blueprint = endless(&[&"#".repeat(40), &format!("#P{}G#", " ".repeat(36)), &"#".repeat(40)]);
    blueprint.ghosts[0].facing = Some(Left);
    let maze = std::sync::Arc::new(Maze::new(blueprint).unwrap());
    for base in ["casual", "arcade"] {
        let mut rig = rig(maze.clone(), base, "waves = []", &["bloodhound"]);
        let mut ground_after = |column: i32, player: [i32; 2]| {
            rig.place_player(player);
            while rig.game.ghost(0).position.tile().col > column {
                rig.tick(Some(Left));
                rig.place_player(player);
            }
            let from = rig.game.ghost(0).position.x;
            (0..16).for_each(|_| _ = rig.tick(None));
            (from - rig.game.ghost(0).position.x, rig.game.ghost(0).pace)
        };
        let (strolling, pace) = ground_after(36, [1, 1]);
        assert_eq!(pace, Pace::Normal);
        assert_eq!(ground_after(29, [22, 1]), (2 * strolling, Pace::Double), "{base}");
        assert_eq!(ground_after(22, [1, 1]), (strolling, Pace::Normal), "{base}");
    }
}

#[test]
fn patroller_tours_its_waypoints_in_order_by_shortest_paths_in_any_wave() {
    let mut blueprint = endless(&[
        "#########",
        "#G      #",
        "# ## ## #",
        "#       #",
        "#########",
        "#P# #####",
        "#########",
    ]);
    blueprint.ghosts[0].facing = Some(Right);
    // The second is sealed off, and the last is in the middle of a corridor.
    blueprint.ghosts[0].waypoints = [[7, 1], [3, 5], [4, 2], [2, 1]].map(Tile::from).into();
    let maze = std::sync::Arc::new(Maze::new(blueprint).unwrap());
    for waves in ["waves = []", "waves = [1000]"] {
        let tiles = track(&mut rig(maze.clone(), "grid", waves, &["patroller"]), 0, 40);
        let lap = [[7, 1], [7, 3], [4, 3], [4, 2], [4, 1], [2, 1], [1, 1], [1, 3], [4, 3], [4, 1], [7, 1]];
        let steps = lap.windows(2).map(|leg| Tile::from(leg[0]).manhattan(leg[1].into()) as usize);
        let times = std::iter::once(0).chain(steps).scan(6, |time, steps| { *time += steps; Some(*time) });
        assert_eq!(times.map(|time| tiles[time].into()).collect::<Vec<[i32; 2]>>(), lap);
    }
}

#[test]
fn with_no_waypoints_a_patroller_tours_the_corners_clockwise() {
    let mut rig = rig(classic(), "grid", CHASE, &["patroller"]);
    rig.place_player([13, 17]);
    let corners = [[26, 1], [26, 29], [1, 29], [1, 1]].map(Tile::from);
    let tiles = track(&mut rig, 0, 230);
    let visits: Vec<_> = tiles.into_iter().filter(|tile| corners.contains(tile)).collect();
    assert_eq!(visits[..5], [&corners[..], &corners[..1]].concat());
}
