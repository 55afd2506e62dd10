//! What every arena has, built in or generated.

use std::collections::HashSet;

use mazechase_core::{Blueprint, Food, Mode, Tile};
use mazechase_maze::{Document, builtin, check, dead_ends, generate, generate_for, usual_size};

use crate::{grid, maze};

/// Left to right, top to bottom, and both.
fn images(blueprint: &Blueprint, Tile { col, row }: Tile) -> [Tile; 3] {
    let (across, down) = (blueprint.width - 1 - col, blueprint.height - 1 - row);
    [Tile::new(across, row), Tile::new(col, down), Tile::new(across, down)]
}

/// Whether that image of the maze is the maze, with these starts changing places.
fn is_symmetric(document: &Document, image: usize, pairs: [[usize; 2]; 2]) -> bool {
    let (blueprint, starts) = (document.blueprint(), document.players());
    let image = |tile| images(blueprint, tile)[image];
    blueprint.tiles().all(|tile| blueprint.square(tile) == blueprint.square(image(tile)))
        && pairs.iter().all(|&[a, b]| image(starts[a].tile) == starts[b].tile)
}

fn assert_fair(document: &Document, mode: Mode) {
    let (blueprint, text) = (document.blueprint(), document.to_text());
    assert_eq!((document.details.mode, document.players().len()), (Some(mode), 4), "{text}");
    assert_eq!(check(document), [], "{text}");
    assert!(document.count(Food::Energizer) >= 2, "{text}");
    let rivals = [[0, 1], [2, 3]];
    if mode == Mode::Battle {
        assert!(is_symmetric(document, 2, rivals), "{text}");
        assert!(is_symmetric(document, 1, [[0, 2], [1, 3]]), "{text}");
        assert!(dead_ends(document) == 0 && (2..=4).contains(&blueprint.ghosts.len()), "{text}");
    } else {
        assert!(is_symmetric(document, 0, rivals) || is_symmetric(document, 2, rivals), "{text}");
        let crosses = |&row: &i32| blueprint.is_floor(Tile::new(blueprint.width / 2, row));
        let crossings: Vec<i32> = (0..blueprint.height).filter(crosses).collect();
        assert!(crossings.len() >= 3 && crossings.is_sorted_by(|a, b| b - a > 1), "{text}");
        assert!(blueprint.ghosts.is_empty(), "{text}");
    }
    assert_eq!(&maze(&text), document);
}

#[test]
fn each_contest_has_three_fair_arenas_which_are_in_no_other_list() {
    for mode in [Mode::Battle, Mode::Capture] {
        let arenas = builtin::arenas(mode);
        assert!(arenas.len() >= 3 && arenas[0] == builtin::usual(mode));
        for (name, arena) in builtin::arena_names(mode).zip(arenas) {
            assert_fair(&arena, mode);
            assert_eq!(builtin::get(name), Some(arena));
            assert!(builtin::names().all(|other| other != name));
        }
    }
    assert_eq!(builtin::usual(Mode::Coop), builtin::classic());
}

#[test]
fn seeds_give_different_fair_arenas() {
    for mode in [Mode::Battle, Mode::Capture] {
        let (width, height) = usual_size(mode);
        let mut walls = HashSet::new();
        for seed in 0..200 {
            let arena = generate_for(mode, width, height, seed).unwrap();
            assert_fair(&arena, mode);
            let dots = arena.count(Food::Dot) / 2;
            assert!(mode == Mode::Battle || (25..=50).contains(&dots), "{}", arena.to_text());
            walls.insert(grid(&arena).replace(|symbol| symbol != '#', " "));
        }
        assert!(walls.len() >= 150, "{mode}: {}", walls.len());
    }
}

#[test]
fn every_size_gives_fair_arenas() {
    let small = (15..=36).flat_map(|width| (15..=30).map(move |height| (width, height)));
    for (seed, (width, height)) in (0..).zip(small.chain([(15, 512), (511, 16), (100, 101)])) {
        for mode in [Mode::Battle, Mode::Capture] {
            assert_fair(&generate_for(mode, width, height, seed).unwrap(), mode);
        }
    }
    assert_eq!(generate_for(Mode::Coop, 28, 31, 1), generate(28, 31, 1));
}
