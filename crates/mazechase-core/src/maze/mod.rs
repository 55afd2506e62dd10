//! The compiled maze: each tile's exits, and all that can be looked up instead of searched for.

mod cells;
mod edges;
mod homeward;
mod house;
mod junction;
mod routes;
mod starts;
mod tours;
mod walk;

use std::sync::OnceLock;

pub(crate) use cells::{Cell, Flags};
pub(crate) use edges::Edge;
pub(crate) use house::{Gate, HouseSlot};
pub use junction::Junction;
pub(crate) use routes::Edges;
use serde::{Deserialize, Serialize};

use self::routes::Routes;
use crate::{
    Blueprint, Dir, Exits, Food, FruitRoutes, GhostStart, MAX_CORNER_OVERHANG, MAX_GHOSTS,
    MAX_HIDDEN_TUNNEL, MAX_PLAYERS, MAX_SIDE, Pixel, Shift, Spot, TILE, Tile, UNREACHABLE,
};

/// A tile of one maze, unseen tunnel tiles included. Ids count from 0 with no gaps.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct TileId(u32);

impl TileId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn plus(self, offset: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MazeError {
    #[error("a maze is from 1x1 to {MAX_SIDE}x{MAX_SIDE} tiles, with one square for each")]
    Size,
    #[error("a tunnel has at most {MAX_HIDDEN_TUNNEL} unseen tiles at each end")]
    HiddenTunnel,
    #[error("a maze has at most {MAX_GHOSTS} ghosts")]
    TooManyGhosts,
    #[error("a maze has at most {MAX_PLAYERS} players' starts")]
    TooManyPlayers,
    #[error("the maze has no player")]
    NoPlayer,
    #[error("column {}, row {} is not floor, so nothing can be placed there", .0.col, .0.row)]
    NotFloor(Tile),
    #[error("a scatter corner lies at most {MAX_CORNER_OVERHANG} tiles outside the maze")]
    FarCorner(Tile),
}

/// Immutable, and shared by every game played on it. Compiling takes time and memory linear in
/// its tiles. It need not be winnable: judging that is the checker's job.
#[derive(Debug)]
pub struct Maze {
    blueprint: Blueprint,
    cells: Vec<Cell>,
    /// What a step in each direction adds to an id: within the maze, and wrapping round.
    strides: [[i32; 4]; 2],
    /// The tile of each dot and energizer, in reading order.
    dots: Vec<TileId>,
    player: Spot,
    /// Never empty, so that a setup can put ghosts in a maze drawn without any.
    starts: Vec<GhostStart>,
    fruit: Vec<Spot>,
    gates: Vec<Gate>,
    slots: Vec<HouseSlot>,
    /// For each start that is in a house, its place in `slots`.
    start_slots: Vec<Option<u32>>,
    routes: Routes,
    tours: OnceLock<FruitRoutes>,
}

impl Maze {
    pub fn new(blueprint: Blueprint) -> Result<Self, MazeError> {
        let player = validate(&blueprint)?;
        let mut maze = Self {
            blueprint,
            cells: Vec::new(),
            strides: Default::default(),
            dots: Vec::new(),
            player,
            starts: Vec::new(),
            fruit: Vec::new(),
            gates: Vec::new(),
            slots: Vec::new(),
            start_slots: Vec::new(),
            routes: Routes::default(),
            tours: OnceLock::new(),
        };
        maze.lay_cells();
        maze.place_spots();
        maze.find_houses();
        Ok(maze)
    }

    fn place_spots(&mut self) {
        let farthest = self.mark_outside();
        self.player = self.settled(self.player);
        self.fruit = self.blueprint.fruit.iter().map(|&spot| self.settled(spot)).collect();
        if self.fruit.is_empty() {
            self.fruit.push(self.player);
        }
        let settled =
            |start: &GhostStart| GhostStart { spot: self.settled(start.spot), ..start.clone() };
        self.starts = self.blueprint.ghosts.iter().map(settled).collect();
        if self.starts.is_empty() {
            self.starts.push(GhostStart { spot: farthest.into(), ..GhostStart::default() });
        }
    }

    /// A spot stays between two tiles only if one can walk both ways between them.
    fn settled(&self, spot: Spot) -> Spot {
        match spot.shift.dir() {
            Some(dir) if self.joined_both_ways(spot.tile, dir) => spot,
            _ => Spot { shift: Shift::None, ..spot },
        }
    }

    fn joined_both_ways(&self, tile: Tile, dir: Dir) -> bool {
        let leads = |from: Tile, dir: Dir| {
            self.blueprint.is_floor(from) && self.exits(self.id_within(from)).contains(dir)
        };
        leads(tile, dir) && leads(tile.toward(dir, 1), dir.opposite())
    }

    /// The same maze, in which a dot can be put on any floor that the players can reach. What is
    /// there at the start is then for the blueprint to say.
    pub(crate) fn with_room_for_dots(&self) -> Self {
        let mut maze = Self::new(self.blueprint.clone()).expect("it has been compiled before");
        maze.dots = maze.floor().collect();
        maze.number_dots();
        maze
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    #[inline]
    pub fn width(&self) -> i32 {
        self.blueprint.width
    }

    #[inline]
    pub fn height(&self) -> i32 {
        self.blueprint.height
    }

    /// The columns and rows after which tunnels wrap, unseen ones included.
    #[inline]
    pub fn span(&self) -> (i32, i32) {
        let unseen = 2 * self.blueprint.hidden_tunnel;
        (self.width() + unseen, self.height() + unseen)
    }

    /// Brings a pixel that has run off one end of a tunnel in at the other.
    #[inline]
    pub fn wrap(&self, pixel: Pixel) -> Pixel {
        let seen = |at: i32, tiles: i32| at.cast_unsigned() < (tiles * TILE).cast_unsigned();
        if seen(pixel.x - 1, self.width()) && seen(pixel.y, self.height()) {
            return pixel;
        }
        std::hint::cold_path();
        let (cols, rows) = self.span();
        let first = -TILE * self.blueprint.hidden_tunnel;
        let wrap = |at: i32, first: i32, tiles: i32| (at - first).rem_euclid(tiles * TILE) + first;
        Pixel::new(wrap(pixel.x, first + 1, cols), wrap(pixel.y, first, rows))
    }

    /// How many ids there are, for sizing a table.
    #[inline]
    pub fn id_count(&self) -> usize {
        self.cells.len()
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = TileId> + Clone + use<> {
        (0..self.cells.len() as u32).map(TileId)
    }

    /// `None` past the unseen ends of the tunnels.
    #[inline]
    pub fn id(&self, tile: Tile) -> Option<TileId> {
        let (cols, rows) = self.span();
        let unseen = self.blueprint.hidden_tunnel;
        let within = (-unseen..cols - unseen).contains(&tile.col)
            && (-unseen..rows - unseen).contains(&tile.row);
        within.then(|| self.id_within(tile))
    }

    #[inline]
    pub(crate) fn id_within(&self, tile: Tile) -> TileId {
        let unseen = self.blueprint.hidden_tunnel;
        TileId(((tile.row + unseen) * self.span().0 + tile.col + unseen) as u32)
    }

    #[inline]
    pub(crate) fn cell(&self, id: TileId) -> &Cell {
        &self.cells[id.index()]
    }

    #[inline]
    pub fn tile(&self, id: TileId) -> Tile {
        self.cell(id).tile()
    }

    #[inline]
    pub fn exits(&self, id: TileId) -> Exits {
        self.cell(id).exits
    }

    /// The exits that a hunting ghost has on arriving with this heading.
    #[inline]
    pub fn ghost_exits(&self, id: TileId, heading: Dir, obey_no_up: bool) -> Exits {
        let cell = self.cell(id);
        let onward = cell.exits.onward(heading);
        let allowed = onward.without(Dir::Up).or_else(onward);
        std::hint::select_unpredictable(obey_no_up & cell.is(Flags::NO_UP), allowed, onward)
    }

    /// The next tile that way, wrapping round, whether or not an exit leads to it.
    #[inline]
    pub fn neighbour(&self, id: TileId, dir: Dir) -> TileId {
        let wraps = self.cell(id).wraps.contains(dir);
        id.plus(self.strides[usize::from(wraps)][dir as usize])
    }

    /// The tile this far off in a straight line that does not wrap round.
    #[inline]
    pub(crate) fn offset(&self, id: TileId, dir: Dir, tiles: i32) -> TileId {
        id.plus(self.strides[0][dir as usize] * tiles)
    }

    /// The tiles from which one step leads here, each with the direction of that step.
    #[inline]
    pub fn entrances(&self, id: TileId) -> impl Iterator<Item = (TileId, Dir)> {
        let beside = Dir::ALL.map(|dir| (self.neighbour(id, dir.opposite()), dir));
        beside.into_iter().filter(|&(from, dir)| self.exits(from).contains(dir))
    }

    /// Floor, or the unseen part of a tunnel.
    #[inline]
    pub fn is_open(&self, id: TileId) -> bool {
        self.cell(id).is(Flags::OPEN)
    }

    /// Floor that is joined to the player's start, if one-way arrows are ignored.
    #[inline]
    pub fn is_outside(&self, id: TileId) -> bool {
        self.cell(id).is(Flags::OUTSIDE)
    }

    /// The floor that can be seen and is joined to the player's start, in reading order.
    pub fn floor(&self) -> impl DoubleEndedIterator<Item = TileId> + Clone {
        self.ids().filter(|&id| self.is_outside(id) && self.blueprint.is_floor(self.tile(id)))
    }

    /// Each tile's steps from the nearest of these, or [`UNREACHABLE`].
    pub fn steps_from(&self, sources: impl IntoIterator<Item = TileId>) -> Vec<u32> {
        let (mut steps, mut found) = (vec![UNREACHABLE; self.id_count()], Vec::from_iter(sources));
        found.iter().for_each(|id| steps[id.index()] = 0);
        let mut visited = 0;
        while let Some(&id) = found.get(visited) {
            visited += 1;
            for next in self.exits(id).iter().map(|dir| self.neighbour(id, dir)) {
                if steps[next.index()] == UNREACHABLE {
                    steps[next.index()] = steps[id.index()] + 1;
                    found.push(next);
                }
            }
        }
        steps
    }

    /// The floor and doors of a house: what the player cannot reach but for a door.
    #[inline]
    pub fn is_house(&self, id: TileId) -> bool {
        self.cell(id).is(Flags::HOUSE)
    }

    /// Where ghosts come out of houses and go back in.
    pub fn doorsteps(&self) -> impl Iterator<Item = Spot> {
        self.gates.iter().map(|gate| gate.doorstep)
    }

    /// The tiles of the dots and energizers, in the order of [`Game::dot_bits`].
    ///
    /// [`Game::dot_bits`]: crate::Game::dot_bits
    #[inline]
    pub fn dots(&self) -> &[TileId] {
        &self.dots
    }

    /// The place in [`Self::dots`] of a tile that starts with food.
    #[inline]
    pub fn dot_number(&self, id: TileId) -> Option<usize> {
        Some(self.cell(id).dot as usize).filter(|&dot| dot < self.dots.len())
    }

    /// Whether an energizer is drawn on a tile.
    #[inline]
    pub fn is_energizer(&self, id: TileId) -> bool {
        self.cell(id).is(Flags::ENERGIZER)
    }

    /// The places of the energizers in [`Self::dots`].
    pub(crate) fn energizers(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.dots).filter(|&(_, &id)| self.is_energizer(id)).map(|(dot, _)| dot)
    }

    /// What lies on a tile at the start of a level.
    #[inline]
    pub fn food(&self, id: TileId) -> Option<Food> {
        let food = if self.is_energizer(id) { Food::Energizer } else { Food::Dot };
        self.dot_number(id).and(Some(food))
    }

    pub fn player_start(&self) -> Spot {
        self.player
    }

    pub fn fruit_spots(&self) -> &[Spot] {
        &self.fruit
    }

    /// Ghosts take the starting places in turn. A maze with none has one far from the player.
    #[inline]
    pub fn ghost_start(&self, ghost: usize) -> &GhostStart {
        &self.starts[ghost % self.starts.len()]
    }

    /// The tile on which a ghost first roams: its doorstep, or its start if that is in no house.
    pub fn ghost_entry(&self, ghost: usize) -> Tile {
        match self.start_slot(ghost) {
            Some(slot) => self.gate(self.slot(slot).gate).doorstep.tile,
            None => self.ghost_start(ghost).spot.tile,
        }
    }

    /// Where a ghost aims in scatter.
    pub fn corner(&self, ghost: usize) -> Tile {
        let (right, bottom) = (self.width() - 1, self.height() - 1);
        let own = [[right, 0], [0, 0], [right, bottom], [0, bottom]][ghost % 4];
        self.ghost_start(ghost).corner.unwrap_or(own.into())
    }

    /// What a ghost that scatters at random draws from.
    pub fn scatter_targets(&self) -> Vec<Tile> {
        match &self.blueprint.scatter_targets[..] {
            [] => (0..4).map(|ghost| self.corner(ghost)).collect(),
            marked => marked.to_vec(),
        }
    }

    /// Whether a tile is in the first or the last column, or past them in a tunnel.
    #[inline]
    pub(crate) fn is_at_side(&self, id: TileId) -> bool {
        !(1..self.width() - 1).contains(&self.tile(id).col)
    }
}

/// Checks what compiling relies on, and gives the player's start.
fn validate(blueprint: &Blueprint) -> Result<Spot, MazeError> {
    let Blueprint { width, height, .. } = *blueprint;
    let sides = 1..=MAX_SIDE;
    let fits = sides.contains(&width) && sides.contains(&height);
    if !fits || blueprint.squares.len() != (width * height) as usize {
        return Err(MazeError::Size);
    }
    if !(0..=MAX_HIDDEN_TUNNEL).contains(&blueprint.hidden_tunnel) {
        return Err(MazeError::HiddenTunnel);
    }
    if blueprint.ghosts.len() > MAX_GHOSTS {
        return Err(MazeError::TooManyGhosts);
    }
    if blueprint.other_players.len() >= MAX_PLAYERS {
        return Err(MazeError::TooManyPlayers);
    }
    let player = blueprint.player.ok_or(MazeError::NoPlayer)?;
    let players = blueprint.other_players.iter().chain([&player]);
    let ghosts = blueprint.ghosts.iter();
    let spots = ghosts.clone().map(|ghost| &ghost.spot).chain(&blueprint.fruit).chain(players);
    let waypoints = ghosts.clone().flat_map(|ghost| ghost.waypoints.iter().copied());
    let mut placed = spots.map(|spot| spot.tile).chain(waypoints).chain(blueprint.fruit_stops());
    if let Some(tile) = placed.find(|&tile| !blueprint.is_floor(tile)) {
        return Err(MazeError::NotFloor(tile));
    }
    let near =
        |at: i32, side: i32| (-MAX_CORNER_OVERHANG..side + MAX_CORNER_OVERHANG).contains(&at);
    let mut corners =
        ghosts.filter_map(|ghost| ghost.corner).chain(blueprint.scatter_targets.iter().copied());
    match corners.find(|corner| !near(corner.col, width) || !near(corner.row, height)) {
        Some(corner) => Err(MazeError::FarCorner(corner)),
        None => Ok(player),
    }
}
