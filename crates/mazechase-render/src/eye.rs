//! Small grey pictures of a game, for learning agents: quick to make, and with nothing that blinks.

use std::ops::Range;
use std::sync::Arc;

use mazechase_core::{Food, Game, Maze, Pixel, TILE, Terrain, Tile};

use crate::scene::blue_is_ending;

/// Draws the whole maze, stretched to fill the picture. Each kind of thing has a grey of its own.
#[derive(Clone, Debug)]
pub struct GreyEye {
    width: usize,
    height: usize,
    scenery: Option<Scenery>,
}

/// What stays the same for as long as the maze does.
#[derive(Clone, Debug)]
struct Scenery {
    maze: Arc<Maze>,
    walls: Vec<u8>,
    /// For each of the maze's dots, its pixels' range in `crumbs`, and its grey.
    dots: Vec<(Range<usize>, u8)>,
    crumbs: Vec<u32>,
}

impl GreyEye {
    pub const FLOOR: u8 = 0;
    pub const DOOR: u8 = 32;
    pub const WALL: u8 = 56;
    pub const SLEEPER: u8 = 68;
    pub const EYES: u8 = 80;
    pub const BLUE_GHOST: u8 = 104;
    /// A blue ghost that would be flashing.
    pub const FADING_GHOST: u8 = 124;
    pub const DOT: u8 = 144;
    pub const ENERGIZER: u8 = 164;
    pub const FRUIT: u8 = 184;
    pub const GHOST: u8 = 212;
    /// Any player but the one whose seat looks.
    pub const OTHER_PLAYER: u8 = 234;
    pub const PLAYER: u8 = 255;

    /// # Panics
    /// If the picture would have no pixels.
    pub fn new(width: usize, height: usize) -> Self {
        assert!(width > 0 && height > 0, "a picture needs pixels");
        Self { width, height, scenery: None }
    }

    /// # Panics
    /// Unless `picture` has one byte for each pixel.
    pub fn look(&mut self, game: &Game, picture: &mut [u8]) {
        let canvas = Canvas { width: self.width, height: self.height, maze: game.maze() };
        self.scenery.take_if(|scenery| !Arc::ptr_eq(&scenery.maze, game.maze()));
        let scenery = self.scenery.get_or_insert_with(|| Scenery::new(canvas));
        picture.copy_from_slice(&scenery.walls);
        for (&word, dots) in game.dot_bits().iter().zip(scenery.dots.chunks(64)) {
            let mut left = word;
            while let Some((crumbs, grey)) = dots.get(left.trailing_zeros() as usize) {
                scenery.crumbs[crumbs.clone()].iter().for_each(|&at| picture[at as usize] = *grey);
                left &= left - 1;
            }
        }
        let mut draw = |centre, side, grey| {
            canvas.square(centre, side).for_each(|row| picture[row].fill(grey))
        };
        if let Some(fruit) = game.fruit() {
            draw(fruit.position, TILE, Self::FRUIT);
        }
        let blue = if blue_is_ending(game) { Self::FADING_GHOST } else { Self::BLUE_GHOST };
        // The harmless go first, so that they never hide the deadly.
        game.sleepers().for_each(|bed| draw(bed, TILE + 3, Self::SLEEPER));
        for follower in game.train() {
            draw(follower.position, TILE + 3, if follower.blue { blue } else { Self::GHOST });
        }
        for deadly in [false, true] {
            for ghost in game.ghosts().filter(|ghost| deadly != (ghost.blue || ghost.eaten)) {
                let harmless = if ghost.eaten { Self::EYES } else { blue };
                draw(ghost.position, TILE + 3, if deadly { Self::GHOST } else { harmless });
            }
        }
        for player in game.players().filter(|player| player.in_play && game.player_count() > 1) {
            draw(player.position, TILE, Self::OTHER_PLAYER);
        }
        // Smaller than a ghost, which therefore shows round it.
        draw(game.player().position, TILE, Self::PLAYER);
    }
}

impl Scenery {
    fn new(canvas: Canvas) -> Self {
        let (maze, Canvas { width, height, .. }) = (canvas.maze, canvas);
        let under = |pixel: usize, pixels: usize, tiles: i32| {
            ((2 * pixel + 1) * tiles as usize / (2 * pixels)) as i32
        };
        let walls = (0..width * height).map(|at| {
            let tile = Tile::new(
                under(at % width, width, maze.width()),
                under(at / width, height, maze.height()),
            );
            match maze.blueprint().square(tile).map(|square| square.terrain) {
                Some(Terrain::Wall) => GreyEye::WALL,
                Some(Terrain::Door) => GreyEye::DOOR,
                _ => GreyEye::FLOOR,
            }
        });
        let mut crumbs = Vec::new();
        let dots = maze.dots().iter().map(|&id| {
            let (side, grey) = match maze.food(id) {
                Some(Food::Energizer) => (TILE, GreyEye::ENERGIZER),
                _ => (TILE / 3, GreyEye::DOT),
            };
            let first = crumbs.len();
            crumbs
                .extend(canvas.square(maze.tile(id).centre(), side).flatten().map(|at| at as u32));
            (first..crumbs.len(), grey)
        });
        Self { maze: Arc::clone(maze), walls: walls.collect(), dots: dots.collect(), crumbs }
    }
}

#[derive(Clone, Copy)]
struct Canvas<'a> {
    width: usize,
    height: usize,
    maze: &'a Arc<Maze>,
}

impl Canvas<'_> {
    /// The rows of the picture that a square of the maze covers: at least one pixel, unless it is
    /// out of sight in a tunnel.
    fn square(self, centre: Pixel, side: i32) -> impl Iterator<Item = Range<usize>> {
        let span = |centre: i32, pixels: usize, tiles: i32| {
            let scale = pixels as f32 / (tiles * TILE) as f32;
            let length = (side as f32 * scale + 0.5).max(1.0) as i32;
            // A cast rounds toward zero, so the sum is kept positive for it.
            let start = (centre as f32 * scale + length as f32 / 2.0 + 0.5) as i32 - length;
            let clip = |edge: i32| edge.clamp(0, pixels as i32) as usize;
            clip(start)..clip(start + length)
        };
        let columns = span(centre.x, self.width, self.maze.width());
        let width = self.width;
        span(centre.y, self.height, self.maze.height())
            .map(move |y| y * width + columns.start..y * width + columns.end)
    }
}
