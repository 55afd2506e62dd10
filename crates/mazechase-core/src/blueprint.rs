//! A maze as plain data, before it is compiled. It may be unfinished or unplayable.

use serde::{Deserialize, Serialize};

use crate::{Dir, Spot, Tile};

/// The most tiles along either side of a maze.
pub const MAX_SIDE: i32 = 512;
/// The most ghosts in a game.
pub const MAX_GHOSTS: usize = 32;
/// The most unseen tiles past each end of a tunnel.
pub const MAX_HIDDEN_TUNNEL: i32 = 8;
/// How far outside the maze a scatter corner may lie, in tiles.
pub const MAX_CORNER_OVERHANG: i32 = 512;
/// The most ways in for fruit, and the most ways out.
pub const MAX_FRUIT_ROUTES: usize = 4;
/// The most stops on one of fruit's routes.
pub const MAX_FRUIT_STOPS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub enum Terrain {
    Wall,
    #[default]
    Floor,
    Door,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Food {
    Dot,
    Energizer,
}

impl Food {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dot => "dot",
            Self::Energizer => "energizer",
        }
    }
}

/// What is drawn on one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Square {
    pub terrain: Terrain,
    pub food: Option<Food>,
    /// Ghosts crawl here.
    pub slow: bool,
    /// Hunting ghosts may not turn up here.
    pub no_up: bool,
    /// Nobody enters or leaves this tile against the arrow.
    pub one_way: Option<Dir>,
}

impl Square {
    pub const FLOOR: Self =
        Self { terrain: Terrain::Floor, food: None, slow: false, no_up: false, one_way: None };
    pub const WALL: Self = Self { terrain: Terrain::Wall, ..Self::FLOOR };
    pub const DOOR: Self = Self { terrain: Terrain::Door, ..Self::FLOOR };
    pub const DOT: Self = Self { food: Some(Food::Dot), ..Self::FLOOR };
    pub const ENERGIZER: Self = Self { food: Some(Food::Energizer), ..Self::FLOOR };
}

/// A ghost's place in the maze, whatever its mind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct GhostStart {
    pub spot: Spot,
    /// By default left, or up in a house.
    pub facing: Option<Dir>,
    /// Where it aims in scatter. By default a corner of the maze, by its place in the order.
    pub corner: Option<Tile>,
    pub waypoints: Vec<Tile>,
}

/// The three parts of a fruit's tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Leg {
    #[default]
    In,
    Lap,
    Out,
}

impl Leg {
    pub const ALL: [Self; 3] = [Self::In, Self::Lap, Self::Out];

    /// How many routes a maze may have for it.
    pub const fn most_routes(self) -> usize {
        if matches!(self, Self::Lap) { 1 } else { MAX_FRUIT_ROUTES }
    }
}

/// For each [`Leg`], the routes that fruit chooses among. A route is a list of tiles.
pub type FruitRoutes = [Vec<Vec<Tile>>; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Blueprint {
    pub width: i32,
    pub height: i32,
    /// Row by row, from the top.
    pub squares: Vec<Square>,
    pub player: Option<Spot>,
    /// By default left.
    pub player_facing: Option<Dir>,
    /// The starts of the second, third and fourth player, as far as they are marked.
    pub other_players: Vec<Spot>,
    /// In ghost order.
    pub ghosts: Vec<GhostStart>,
    /// Used in turn. With none, fruit appears where the player starts.
    pub fruit: Vec<Spot>,
    /// The stops that fruit on a tour makes. A leg with no route has some found for it.
    pub fruit_routes: FruitRoutes,
    /// What ghosts that scatter at random draw from. By default, the first four ghosts' corners.
    pub scatter_targets: Vec<Tile>,
    /// How many unseen tiles each tunnel runs on for, past each edge.
    pub hidden_tunnel: i32,
}

impl Blueprint {
    /// A maze with the same square everywhere, and nobody in it.
    pub fn filled(width: i32, height: i32, square: Square) -> Self {
        let squares = vec![square; (width * height) as usize];
        Self { width, height, squares, ..Self::default() }
    }

    /// The tile's place in `squares`, unless it is off the maze.
    #[inline]
    pub fn index(&self, tile: Tile) -> Option<usize> {
        let inside = (0..self.width).contains(&tile.col) && (0..self.height).contains(&tile.row);
        inside.then(|| (tile.row * self.width + tile.col) as usize)
    }

    #[inline]
    pub fn square(&self, tile: Tile) -> Option<Square> {
        self.index(tile).map(|index| self.squares[index])
    }

    pub fn square_mut(&mut self, tile: Tile) -> Option<&mut Square> {
        self.index(tile).map(|index| &mut self.squares[index])
    }

    #[inline]
    pub fn is_floor(&self, tile: Tile) -> bool {
        self.square(tile).is_some_and(|square| square.terrain == Terrain::Floor)
    }

    #[inline]
    pub fn is_wall(&self, tile: Tile) -> bool {
        self.square(tile).is_some_and(|square| square.terrain == Terrain::Wall)
    }

    #[inline]
    pub fn is_door(&self, tile: Tile) -> bool {
        self.square(tile).is_some_and(|square| square.terrain == Terrain::Door)
    }

    /// The tiles whose squares pass a test, in reading order.
    pub fn tiles_where(&self, test: impl Fn(&Square) -> bool) -> impl Iterator<Item = Tile> {
        let found = (0..).zip(&self.squares).filter(move |(_, square)| test(square));
        found.map(|(index, _)| Tile::new(index % self.width, index / self.width))
    }

    /// Those of all fruit's routes.
    pub fn fruit_stops(&self) -> impl Iterator<Item = Tile> + Clone {
        self.fruit_routes.iter().flatten().flatten().copied()
    }

    /// A route that is left with no stop goes too.
    pub fn retain_fruit_stops(&mut self, keep: impl Fn(Tile) -> bool) {
        for routes in &mut self.fruit_routes {
            routes.iter_mut().for_each(|stops| stops.retain(|&stop| keep(stop)));
            routes.retain(|stops| !stops.is_empty());
        }
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Tile::new(col, row)))
    }
}
