//! Tests of the renderer, through the pixels that it paints.

mod animation;
mod board;
mod effects;
mod film;
mod games;
mod images;
mod party;
mod rush;
mod skins;

use std::path::{Path, PathBuf};

use mazechase_core::{Blueprint, Colours, Dir, GhostStart, Square, Tile};
use mazechase_render::{Atlas, Image, Rect, Scene, Skin, maze_png};

/// A `GreyEye`'s greys. Agents learn them, so they must never change.
mod grey {
    pub const FLOOR: u8 = 0;
    pub const WALL: u8 = 56;
    pub const SLEEPER: u8 = 68;
    pub const BLUE_GHOST: u8 = 104;
    pub const FADING_GHOST: u8 = 124;
    pub const DOT: u8 = 144;
    pub const ENERGIZER: u8 = 164;
    pub const GHOST: u8 = 212;
    pub const RIVAL: u8 = 223;
    pub const PLAYER: u8 = 255;
}

/// One of everything that a maze can have.
const SAMPLER: &str = "
    #############
    #o....#....o#
    #.###.#.##>##
    #.....G.....#
    ##.###-###.##
    ~~.#G G G#.~~
    ##.#######.##
    #.....P....F#
    #.##.###.#..#
    #....###....#
    #############";

fn blueprint(drawing: &str) -> Blueprint {
    let rows: Vec<_> = drawing.trim().lines().map(str::trim).collect();
    let mut maze = Blueprint::filled(rows[0].len() as i32, rows.len() as i32, Square::FLOOR);
    for (tile, symbol) in maze.tiles().zip(rows.concat().chars()) {
        match symbol {
            'P' => maze.player = Some(tile.into()),
            'G' => maze.ghosts.push(GhostStart { spot: tile.into(), ..GhostStart::default() }),
            'F' => maze.fruit.push(tile.into()),
            _ => {}
        }
        *maze.square_mut(tile).unwrap() = match symbol {
            '#' => Square::WALL,
            '-' => Square::DOOR,
            '.' => Square::DOT,
            'o' => Square::ENERGIZER,
            '~' => Square { slow: true, ..Square::FLOOR },
            '>' => Square { one_way: Some(Dir::Down), ..Square::FLOOR },
            _ => Square::FLOOR,
        };
    }
    maze
}

/// A hall of dots and pillars, `side` tiles square, with the player in the middle.
fn hall(side: i32) -> Blueprint {
    let mut maze = Blueprint::filled(side, side, Square::DOT);
    for tile in maze.tiles().filter(|tile| tile.col % 3 == 0 && tile.row % 3 == 0) {
        *maze.square_mut(tile).unwrap() = Square::WALL;
    }
    let middle = side / 6 * 3 + 1;
    maze.player = Some(Tile::new(middle, middle).into());
    maze
}

fn maze_picture(maze: &Blueprint, colours: Colours, skin: &Skin, tile: usize) -> Image {
    Image::decode(&maze_png(maze, colours, &[], skin, tile)).unwrap()
}

fn picture(skin: &Skin) -> Image {
    maze_picture(&blueprint(SAMPLER), Colours::default(), skin, 16)
}

fn painted(skin: &Skin, width: u16, height: u16, draw: impl FnOnce(&mut Scene)) -> Image {
    let mut atlas = Atlas::new();
    let mut scene = Scene::new(&mut atlas, skin, Rect::of_size(width.into(), height.into()));
    draw(&mut scene);
    scene.into_image()
}

fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// The largest difference in any part of any pixel.
fn distance(a: &Image, b: &Image) -> u8 {
    assert_eq!((a.width, a.height), (b.width, b.height));
    a.to_rgb().into_iter().zip(b.to_rgb()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

/// Compares with `tests/golden/NAME.png`, allowing for platforms that round differently. With
/// `BLESS` set, it replaces that file instead.
fn assert_golden(name: &str, image: &Image) {
    let path = in_tests(&format!("golden/{name}.png"));
    if std::env::var_os("BLESS").is_some() {
        return std::fs::write(path, image.to_png()).unwrap();
    }
    if distance(image, &Image::decode(&std::fs::read(&path).unwrap()).unwrap()) > 16 {
        let drawn = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        std::fs::write(&drawn, image.to_png()).unwrap();
        panic!("{drawn:?} differs from {path:?}; if it is right, run again with BLESS=1");
    }
}
