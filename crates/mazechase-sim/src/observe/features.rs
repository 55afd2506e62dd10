//! A game as one vector of numbers from -1 to 1: the actors, and then the dots or the tiles.

use mazechase_core::{Food, Game, MazeWatch, Mode, TileId};

use super::actors::Actors;
use super::window::Window;

const WALL: f32 = -1.0;
const FOLLOWER: f32 = -0.75;
const SLEEPER: f32 = -0.5;
const HOSTILE: f32 = -0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DotLayout {
    /// A number for each of the maze's dots: 1 while it is there.
    Listed,
    /// A number for each tile, for when the maze changes: -1 wall, 0 floor, 0.5 dot, 1 energizer.
    ByTile,
    /// The same for a square of so many tiles round the agent.
    View(u16),
}

impl DotLayout {
    /// The usual one for a game whose maze is known.
    pub fn of(game: &Game) -> Self {
        if game.setup().mode == Mode::Solo { Self::Listed } else { Self::ByTile }
    }

    #[inline]
    fn window(self, game: &Game) -> Window {
        Window::new(game, if let Self::View(side) = self { Some(side) } else { None })
    }
}

/// Keeps one buffer up to date.
#[derive(Clone, Debug)]
pub struct Features {
    layout: DotLayout,
    actors: Actors,
    watch: Option<MazeWatch>,
    /// The tiles on which Rush's train and sleepers were last written.
    marks: Vec<TileId>,
}

impl Features {
    pub fn new(layout: DotLayout) -> Self {
        Self { layout, actors: Actors::default(), watch: None, marks: Vec::new() }
    }

    pub fn len(layout: DotLayout, game: &Game) -> usize {
        Actors::len(game)
            + match layout {
                DotLayout::Listed => game.maze().dots().len(),
                _ => layout.window(game).area(),
            }
    }

    /// # Panics
    /// If `out` is shorter than [`Self::len`].
    #[inline(always)]
    pub fn update(&mut self, game: &Game, out: &mut [f32]) {
        self.update_like(game, None, out);
    }

    /// The same, but quicker if it is given another seat's features of the game as it stands.
    #[inline(always)]
    pub fn update_like(&mut self, game: &Game, like: Option<&[f32]>, out: &mut [f32]) {
        let (actors, dots) = out.split_at_mut(Actors::len(game));
        match (&mut self.watch, self.layout) {
            (Some(watch), DotLayout::Listed) if watch.holds(game) => {
                watch.catch_up(game, |dot, is_there| dots[dot] = is_there.into());
            }
            (Some(watch), layout) if watch.holds(game) => {
                let (maze, window) = (game.maze(), layout.window(game));
                let mut write = |id| put(dots, window, game, id, worth(game, id));
                self.marks.drain(..).for_each(&mut write);
                watch.catch_up(game, |dot, _| write(maze.dots()[dot]));
            }
            _ => self.start_afresh(game, dots),
        }
        match like.filter(|_| game.setup().mode == Mode::Solo) {
            Some(like) => Actors::copy(game, like, actors),
            None => self.actors.write(game, actors),
        }
        if game.setup().mode == Mode::Rush && self.layout != DotLayout::Listed {
            self.mark_rush(game, dots);
        }
    }

    #[inline(never)]
    fn start_afresh(&mut self, game: &Game, out: &mut [f32]) {
        let (maze, scrolls) = (game.maze(), matches!(self.layout, DotLayout::View(_)));
        (self.actors, self.watch) = (Actors::new(game), (!scrolls).then(|| MazeWatch::new(game)));
        self.marks.clear();
        if self.layout == DotLayout::Listed {
            let dots = out.iter_mut().zip(maze.dots());
            dots.for_each(|(number, &id)| *number = game.food(id).is_some().into());
        } else {
            out.fill(WALL);
            self.layout.window(game).for_each_open(maze, |place, id| out[place] = worth(game, id));
        }
    }

    #[inline(never)]
    fn mark_rush(&mut self, game: &Game, out: &mut [f32]) {
        let (maze, window) = (game.maze(), self.layout.window(game));
        let sleepers = game.sleepers().map(|bed| (bed, SLEEPER));
        for (at, value) in sleepers.chain(game.train().map(|it| (it.position, FOLLOWER))) {
            let id = maze.id(at.tile()).filter(|_| maze.blueprint().is_floor(at.tile()));
            self.marks.extend(id.inspect(|&id| put(out, window, game, id, value)));
        }
    }
}

#[inline]
fn put(out: &mut [f32], window: Window, game: &Game, id: TileId, value: f32) {
    if let Some(place) = window.place(game.maze().tile(id)) {
        out[place] = value;
    }
}

/// The number for a tile that is open.
#[inline]
fn worth(game: &Game, id: TileId) -> f32 {
    match game.food(id) {
        Some(Food::Dot) => 0.5,
        Some(Food::Energizer) => 1.0,
        None if game.is_hostile(id) => HOSTILE,
        None => 0.0,
    }
}
