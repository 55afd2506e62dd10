//! A game as planes with a byte for every tile.

use mazechase_core::{Food, Game, MazeWatch, Mode, Relation, Tile, TileId};

use super::window::Window;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// Walls and doors: where the player cannot go.
    Walls,
    Dots,
    Energizers,
    Fruit,
    /// 1 for the player, and [`Planes::OWN_GHOST`] more for a ghost that the seat steers.
    Player,
    /// The tile behind the player, which shows its heading.
    BehindPlayer,
    /// Ghosts that are neither blue nor eaten. This plane and the next three hold counts.
    Ghosts,
    BlueGhosts,
    Eyes,
    /// The tile behind each ghost.
    BehindGhosts,
    /// A count of the other players with each [`Relation`]. `solo` has no plane from here on.
    Friends,
    Rivals,
    Prey,
    Threats,
    Sleepers,
    /// The storm, or the other team's half.
    Hostile,
}

/// Keeps one buffer up to date: plane after plane, each row by row.
#[derive(Clone, Debug)]
pub struct Planes {
    view: Option<u16>,
    watch: Option<MazeWatch>,
    /// The bytes that were last written for things that move.
    marks: Vec<u32>,
}

impl Planes {
    pub const OWN_GHOST: u8 = 2;

    /// Of the whole maze, or of a square of `view` tiles round the agent.
    pub fn new(view: Option<u16>) -> Self {
        Self { view, watch: None, marks: Vec::new() }
    }

    /// The planes, rows and columns.
    pub fn shape(&self, game: &Game) -> [usize; 3] {
        let last =
            if game.setup().mode == Mode::Solo { Plane::BehindGhosts } else { Plane::Hostile };
        let [rows, cols] = Window::new(game, self.view).shape();
        [last as usize + 1, rows, cols]
    }

    /// # Panics
    /// If `out` is too short for the [shape](Self::shape).
    pub fn update(&mut self, game: &Game, out: &mut [u8]) {
        let (maze, window) = (game.maze(), Window::new(game, self.view));
        let at = |plane: Plane, place: usize| plane as usize * window.area() + place;
        let food = |id: TileId| match maze.food(id) {
            Some(Food::Energizer) => Plane::Energizers,
            _ => Plane::Dots,
        };
        match &mut self.watch {
            Some(watch) if watch.holds(game) => {
                self.marks.iter().for_each(|&mark| out[mark as usize] = 0);
                watch.catch_up(game, |dot, is_there| {
                    let id = maze.dots()[dot];
                    let place = window.place(maze.tile(id)).expect("the whole maze is shown");
                    out[at(food(id), place)] = is_there.into();
                });
            }
            stale => {
                *stale = self.view.is_none().then(|| MazeWatch::new(game));
                out.fill(0);
                out[..window.area()].fill(1);
                window.for_each_open(maze, |place, id| {
                    out[at(Plane::Walls, place)] = 0;
                    out[at(food(id), place)] = game.food(id).is_some().into();
                    if game.is_hostile(id) {
                        out[at(Plane::Hostile, place)] = 1;
                    }
                });
            }
        }
        self.marks.clear();
        mark_actors(game, |plane, tile, amount| {
            if let Some(mark) = window.place(tile).map(|place| at(plane, place)) {
                out[mark] = out[mark].saturating_add(amount);
                self.marks.push(mark as u32);
            }
        });
    }
}

#[inline(always)]
fn mark_actors(game: &Game, mut add: impl FnMut(Plane, Tile, u8)) {
    if let Some(fruit) = game.fruit() {
        add(Plane::Fruit, fruit.position.tile(), 1);
    }
    let player = game.maze().tile(game.player_tile());
    add(Plane::Player, player, 1);
    add(Plane::BehindPlayer, player.toward(game.player_dir(), -1), 1);
    if game.own_ghost().is_some() {
        add(Plane::Player, game.own_position().tile(), Planes::OWN_GHOST);
    }
    for index in 0..game.ghost_count() {
        let ghost = game.ghost(index);
        if ghost.hidden {
            continue;
        }
        let plane = match (ghost.eaten, game.is_edible(&ghost)) {
            (true, _) => Plane::Eyes,
            (_, true) => Plane::BlueGhosts,
            _ => Plane::Ghosts,
        };
        add(plane, ghost.position.tile(), 1);
        add(Plane::BehindGhosts, ghost.position.tile().toward(ghost.dir, -1), 1);
    }
    if game.setup().mode == Mode::Solo {
        return;
    }
    for ghost in game.train() {
        add(if ghost.blue { Plane::BlueGhosts } else { Plane::Ghosts }, ghost.position.tile(), 1);
        add(Plane::BehindGhosts, ghost.position.tile().toward(ghost.dir, -1), 1);
    }
    game.sleepers().for_each(|bed| add(Plane::Sleepers, bed.tile(), 1));
    for (index, player) in game.players().enumerate().filter(|(_, player)| player.in_play) {
        let plane = match game.relation(index) {
            Relation::Own => continue,
            Relation::Friend => Plane::Friends,
            Relation::Rival => Plane::Rivals,
            Relation::Prey => Plane::Prey,
            Relation::Threat => Plane::Threats,
        };
        add(plane, player.position.tile(), 1);
    }
}
