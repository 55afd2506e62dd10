//! What every generated maze has, at any size.

use std::collections::HashSet;

use mazechase_core::{Blueprint, Dir, Food, Maze, Terrain, Tile};
use mazechase_maze::{Document, SizeError, check, dead_ends, generate};

use crate::{grid, maze};

/// How many of the wall blocks that stand free are not rectangles.
fn bent_blocks(blueprint: &Blueprint) -> usize {
    let is_wall = |tile| blueprint.square(tile).is_some_and(|it| it.terrain == Terrain::Wall);
    let mut seen = HashSet::new();
    let mut bent = 0;
    for start in blueprint.tiles() {
        let (mut block, mut frontier) = (Vec::new(), vec![start]);
        while let Some(tile) = frontier.pop() {
            if is_wall(tile) && seen.insert(tile) {
                block.push(tile);
                frontier.extend(Dir::ALL.map(|dir| tile.toward(dir, 1)));
            }
        }
        let lines = |line: fn(&Tile) -> i32| block.iter().map(line).collect::<HashSet<_>>().len();
        let free = block.iter().all(|tile| tile.col > 0 && tile.col < blueprint.width - 1);
        bent += usize::from(free && block.len() < lines(|it| it.col) * lines(|it| it.row));
    }
    // The house is bent too.
    bent - 1
}

fn assert_arcade_traits(document: &Document, what: &str) {
    let blueprint = document.blueprint();
    assert_eq!((check(document), dead_ends(document)), (vec![], 0), "{what}");
    assert!(document.count(Food::Energizer) >= 4, "{what}");
    let maze = Maze::new(blueprint.clone()).unwrap();
    let outside = |tile| blueprint.is_floor(tile) && maze.is_outside(maze.id(tile).unwrap());
    for tile in blueprint.tiles() {
        let mirrored = Tile { col: blueprint.width - 1 - tile.col, ..tile };
        assert_eq!(blueprint.square(tile), blueprint.square(mirrored), "{what}");
        let square =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Tile::new(tile.col + x, tile.row + y));
        assert!(!square.into_iter().all(outside), "{what}: a wide corridor at {tile:?}");
    }
    assert!((0..blueprint.height).any(|row| outside(Tile::new(0, row))), "{what}: no tunnel");
    let housed = blueprint.ghosts.iter().filter(|it| maze.is_house(maze.id(it.spot.tile).unwrap()));
    assert_eq!(housed.count(), 3, "{what}");
}

#[test]
fn a_thousand_seeds_give_different_arcade_mazes() {
    let mut walls = HashSet::new();
    for seed in 0..1000 {
        let document = generate(28, 31, seed).unwrap();
        assert_arcade_traits(&document, &format!("seed {seed}"));
        assert!(bent_blocks(document.blueprint()) >= 2, "seed {seed}");
        walls.insert(grid(&document).replace(|symbol| symbol != '#', " "));
    }
    assert!(walls.len() >= 990, "{}", walls.len());
}

#[test]
fn every_size_gives_arcade_mazes() {
    let small = (15..=42).flat_map(|width| (15..=42).map(move |height| (width, height)));
    for (seed, (width, height)) in (0..).zip(small.chain([(15, 512), (511, 16), (512, 512)])) {
        let document = generate(width, height, seed).unwrap();
        assert_eq!((document.blueprint().width, document.blueprint().height), (width, height));
        assert_arcade_traits(&document, &format!("{width}x{height}, seed {seed}"));
        assert_eq!(maze(&document.to_text()), document);
    }
    assert_eq!([generate(14, 15, 0), generate(15, 513, 0)], [Err(SizeError), Err(SizeError)]);
}

/// These have the fewest cells of their kind of lattice, and no spare tile to vary.
#[test]
fn even_the_tightest_sizes_have_thousands_of_mazes() {
    for (width, height) in [(15, 15), (16, 15), (15, 16), (18, 18), (21, 21), (26, 26), (27, 27)] {
        let mut walls = HashSet::new();
        for seed in 0..10_000 {
            let document = generate(width, height, seed).unwrap();
            if seed < 100 {
                assert_arcade_traits(&document, &format!("{width}x{height}, seed {seed}"));
            }
            let squares = document.blueprint().squares.iter();
            walls.insert(Vec::from_iter(squares.map(|it| it.terrain == Terrain::Wall)));
        }
        assert!(walls.len() >= 5000, "{width}x{height} has {}", walls.len());
    }
}

/// Endless games are shared by their seeds.
#[test]
fn a_seed_always_gives_the_same_maze() {
    assert_eq!(generate(28, 31, 1).unwrap(), maze(include_str!("../fixtures/seed-1.maze")));
}
