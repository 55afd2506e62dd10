//! Which maze an episode gets, and the split of generated ones into training and test mazes.

use std::iter;
use std::num::NonZeroU64;

use mazechase_core::{Blueprint, Game, Rng, Terrain};
use mazechase_maze::{Document, generate_for, generate_thick};

use crate::recipe::compile;
use crate::{Course, Recipe, SetupError};

/// One set of walls in so many is held out.
const HELD_OUT_ONE_IN: u64 = 4;
/// With no maze of the wanted kind in so many draws, there is taken to be none.
const PATIENCE: usize = 1000;

/// Gives each episode a new maze, as large as the first one.
pub struct MazeSeeds {
    pub first: u64,
    pub count: NonZeroU64,
    /// Takes only the test mazes, or only the training mazes. `None` takes every seed.
    pub held_out: Option<bool>,
    /// See [`generate_thick`].
    pub is_thick: bool,
}

pub struct Mazes {
    /// A new game on each course that an episode may have.
    list: Vec<(Course, Game)>,
    seeds: Option<MazeSeeds>,
}

impl Mazes {
    /// # Panics
    /// If there are no courses.
    pub fn new(
        courses: Vec<Course>,
        seeds: Option<MazeSeeds>,
        recipe: &Recipe,
    ) -> Result<Self, SetupError> {
        let shape = |maze: &Document| {
            let ghosts = recipe.ghosts.as_ref().map_or(maze.roles().len(), Vec::len);
            (maze.blueprint().width, maze.blueprint().height, ghosts)
        };
        let start = |course: Course| {
            if course.documents().windows(2).any(|pair| shape(pair[0]) != shape(pair[1])) {
                return Err(SetupError::UnlikeMazes);
            }
            recipe.start_course(&course).map(|game| (course, game))
        };
        let mazes = Self { list: courses.into_iter().map(start).collect::<Result<_, _>>()?, seeds };
        match mazes.seeds.is_some() && mazes.draws(0).take(PATIENCE).flatten().next().is_none() {
            true => Err(SetupError::TooFewMazes),
            false => Ok(mazes),
        }
    }

    /// A new game on each maze of the list, or on the first of those that are generated.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.list.iter().map(|(_, game)| game)
    }

    pub fn first_game(&self) -> &Game {
        &self.list[0].1
    }

    /// Whether the maze is not always the same.
    pub fn vary(&self) -> bool {
        self.seeds.is_some() || self.list.len() > 1 || self.list[0].0.maze_count() != Some(1)
    }

    /// The place of an episode's maze in the list.
    pub fn index(&self, episode_seed: u64) -> usize {
        (chance(episode_seed).next_u64() % self.list.len() as u64) as usize
    }

    /// An episode's maze, if it is a generated one, with the seed that it is generated from.
    pub fn generated(&self, episode_seed: u64) -> Option<(u64, Document)> {
        self.draws(episode_seed).flatten().next()
    }

    pub fn course(&self, episode_seed: u64) -> Course {
        match self.generated(episode_seed) {
            Some((_, document)) => Course::single(document),
            None => self.list[self.index(episode_seed)].0.clone(),
        }
    }

    /// Starts `game`, which is one of these, again as the episode with this seed.
    pub fn restart(&self, game: &mut Game, episode_seed: u64) {
        if let Some((_, document)) = self.generated(episode_seed) {
            let maze = compile(&document).expect("a generated maze is sound");
            return game.restart_on(maze, episode_seed);
        }
        if self.list.len() > 1 {
            game.clone_from(&self.list[self.index(episode_seed)].1);
        }
        game.restart(episode_seed);
    }

    /// Generated mazes without end, and `None` in place of each that is of the other set.
    fn draws(&self, episode_seed: u64) -> impl Iterator<Item = Option<(u64, Document)>> {
        let (game, mut rng) = (self.first_game(), chance(episode_seed));
        iter::from_fn(move || {
            let MazeSeeds { first, count, held_out, is_thick } = *self.seeds.as_ref()?;
            let seed = first + rng.next_u64() % count;
            let (width, height) = (game.maze().width(), game.maze().height());
            let maze = match is_thick {
                true => generate_thick(width, height, seed),
                false => generate_for(game.setup().mode, width, height, seed),
            };
            let maze = maze.expect("the first had this size");
            let is_wanted = held_out.is_none_or(|it| it == is_held_out(maze.blueprint()));
            Some(is_wanted.then_some((seed, maze)))
        })
    }
}

fn chance(episode_seed: u64) -> Rng {
    Rng::new(episode_seed.rotate_left(32) ^ 1)
}

/// Many seeds give the same walls, so only a split by the walls keeps the two sets apart.
/// The hash must never change, or results on the test set could no longer be compared.
fn is_held_out(maze: &Blueprint) -> bool {
    let words = maze.squares.chunks(u64::BITS as usize).map(|squares| {
        squares.iter().fold(0, |word, it| word << 1 | u64::from(it.terrain != Terrain::Floor))
    });
    words.fold(0, Rng::mix).is_multiple_of(HELD_OUT_ONE_IN)
}
