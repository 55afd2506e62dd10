//! What a ghost says that it will do is what it does.

use mazechase_core::Dir::{Right, Up};
use mazechase_core::*;

use crate::fixture::classic;
use crate::{CHASE, Moment, rig, track};

#[test]
fn a_ghost_walks_its_forecast_while_the_player_stands_still() {
    for entry in Registry::default().entries().iter().filter(|it| it.mind.name != "flanker") {
        for base in ["arcade", "grid"] {
            let mut rig = rig(classic(), base, CHASE, &[&entry.mind.name]);
            // The player runs into a wall and stays there, and the ghost starts afresh far away.
            rig.place_player([1, 29]);
            (0..20).for_each(|_| _ = rig.tick(None));
            rig.place_ghost(0, [21, 5]);
            let before = rig.game.clone();
            let path = rig.game.forecast(0, 30, &mut rig.scratch).unwrap().path;
            assert!(rig.game.is_like(&before) && path.len() > 1);
            assert_eq!(track(&mut rig, 0, 500)[..path.len()], path, "{base} {}", entry.mind.name);
        }
    }
}

fn forecast(mind: &str, heading: Dir, rows: &[&str]) -> Forecast {
    let mut rig = Moment::new(mind, &[heading], rows).rig(0);
    rig.game.forecast(0, 30, &mut rig.scratch).unwrap()
}

const FORK: [&str; 5] = ["########", "#### ###", "#G    P#", "#### ###", "########"];

#[test]
fn a_turn_comes_with_a_figure_for_each_exit() {
    let rated = |mind| forecast(mind, Right, &FORK).turn.unwrap().notes;
    let notes = |ratings: [Rating; 3]| {
        [Up, Dir::Down, Right].into_iter().zip(ratings).map(|(dir, it)| Note::Exit(dir, it))
    };
    assert!(notes([5, 5, 1].map(Rating::CrowFlies)).eq(rated("chaser")));
    assert!(notes([4, 4, 2].map(Rating::Steps)).eq(rated("hunter")));
}

#[test]
#[rustfmt::skip]
fn a_pack_ghost_keeps_to_its_own_side_of_the_player() {
    let mut rig = Moment::new("pack", &[Right, Up], &[
        "#############",
        "#G       P  #",
        "# ######### #",
        "#      G    #",
        "####### #####",
        "#############",
    ]).rig(0);
    let ends = [0, 1].map(|ghost| {
        let path = rig.game.forecast(ghost, 40, &mut rig.scratch).unwrap().path;
        path[path.len() - 2]
    });
    assert_eq!(ends, [Tile::new(8, 1), Tile::new(10, 1)]);
}

#[test]
fn a_path_ends_where_chance_takes_over() {
    let forecast = forecast("wanderer", Right, &FORK);
    assert_eq!(forecast.path, [1, 2, 3, 4].map(|col| Tile::new(col, 2)));
    assert_eq!(forecast.turn.unwrap().possible, Exits::ALL.without(Dir::Left));
}

#[test]
fn scent_and_waypoints_are_told_even_through_a_personality() {
    let rows = ["############", "#G        P#", "############"];
    let notes = forecast("sentry", Right, &rows).now.notes;
    let scent = (4..=10).rev().map(|col| Tile::new(col, 1)).collect();
    let tour = [10, 10, 1, 1].map(|col| Tile::new(col, 1)).into();
    assert_eq!(
        notes[..3],
        [Note::Scent(scent), Note::Acting("patroller".into()), Note::Tour(tour)]
    );
}
