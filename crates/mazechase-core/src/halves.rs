//! The mazes of Rush: two halves, each made from a seed, round a middle that never changes.
//!
//! Corridors run between the nodes of a lattice, three tiles apart, and every node is always floor.
//! A half's trail of dots is drawn first. Then other corridors are closed, the same above as below,
//! which joins the blocks between them into shapes.
//!
//! A replay holds only the seed, so the same seed must give the same halves in every release.

use std::ops::RangeInclusive;

use tinyvec::ArrayVec;

use crate::{
    Blueprint, Dir, Exits, GhostStart, MAX_SLEEPERS, Pixel, Rng, RushRules, Shift, Spot, Square,
    TILE, Tile,
};

const WIDTH: i32 = 42;
const HEIGHT: i32 = 21;
/// The tiles from one node to the next.
const PITCH: i32 = 3;
/// The column of nodes along the edge of the middle. A half has those before it.
const SEAM: i32 = 5;
const LAST_ROW: i32 = 6;
const MIDDLE_ROW: i32 = LAST_ROW / 2;
/// A tunnel opens from this row of nodes, and from its mirror image.
const TUNNEL_ROW: i32 = 1;
/// The most blocks in one shape.
const LARGEST_SHAPE: usize = 4;

const MIDDLE: [&str; HEIGHT as usize] = [
    "##########",
    "          ",
    " ######## ",
    " ######## ",
    "    ##    ",
    "### ## ###",
    "### ## ###",
    "          ",
    " ###--### ",
    " #      # ",
    " #      # ",
    " #      # ",
    " ######## ",
    "          ",
    "### ## ###",
    "### ## ###",
    "    ##    ",
    " ######## ",
    " ######## ",
    "          ",
    "##########",
];

/// A column and a row of the lattice.
type Node = Tile;
pub(crate) type Beds = ArrayVec<[Pixel; MAX_SLEEPERS]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Whether a tile is in this side's half, or on the seam that leads into it.
    pub fn touches(self, tile: Tile) -> bool {
        self.place(tile).col <= tile_of(Node::new(SEAM, 0)).col
    }

    pub fn centre(self) -> Pixel {
        self.place(Tile::new(SEAM * PITCH / 2, HEIGHT / 2)).centre()
    }

    /// Where a tile of the left half is on this side.
    fn place(self, tile: Tile) -> Tile {
        match self {
            Self::Left => tile,
            Self::Right => Tile::new(WIDTH - 1 - tile.col, tile.row),
        }
    }
}

/// The tile of the node nearest this one, which is floor in every maze if this is in a half.
pub(crate) fn nearest_node(tile: Tile) -> Tile {
    let lattice = |at: i32| at / PITCH * PITCH + 1;
    Tile::new(lattice(tile.col), lattice(tile.row))
}

/// The maze with these halves, left and right. Its fruit spots are the ends of their trails.
pub(crate) fn blueprint(halves: [&Half; 2]) -> Blueprint {
    let mut maze = Blueprint::filled(WIDTH, HEIGHT, Square::WALL);
    let left_edge = tile_of(Node::new(SEAM, 0)).col;
    for (row, line) in (0..).zip(MIDDLE) {
        for (col, symbol) in (left_edge..).zip(line.chars()).filter(|&(_, symbol)| symbol != '#') {
            let square = if symbol == '-' { Square::DOOR } else { Square::FLOOR };
            maze.squares[(row * WIDTH + col) as usize] = square;
        }
    }
    for (side, half) in Side::BOTH.into_iter().zip(halves) {
        half.draw(&mut maze, side);
    }
    let between = |col, row| Spot { tile: Tile::new(col, row), shift: Shift::Right };
    let in_house = |col| GhostStart { spot: between(col, 10), ..GhostStart::default() };
    let on_doorstep = GhostStart { spot: between(20, 7), ..GhostStart::default() };
    maze.player = Some(between(20, 13));
    maze.ghosts = vec![on_doorstep, in_house(20), in_house(18), in_house(22)];
    maze
}

/// A half as it stands on the left. On the right it is mirrored.
pub(crate) struct Half {
    walls: Walls,
    /// From a way in to a way out: each is the seam or a tunnel.
    trail: Vec<Node>,
    has_energizer: bool,
    /// Each sleeper lies halfway along a corridor off the trail.
    beds: Vec<(Node, Dir)>,
}

impl Half {
    /// The half that a side has after this many rebuilds.
    pub fn new(rules: &RushRules, seed: u64, number: u32) -> Self {
        let rng = &mut Rng::new(Rng::mix(Rng::mix(0, seed), number.into()));
        let trail = draw_trail(rng, number);
        let walls = Walls::round(&trail, rng);
        let mut beds = side_ways(&walls, &trail, rng);
        beds.truncate(rules.sleepers.at(number + 1).get() as usize);
        let has_energizer = (number + 1).is_multiple_of(rules.energizer_every.get());
        Self { walls, trail, has_energizer, beds }
    }

    pub fn beds(&self, side: Side) -> Beds {
        let halfway = |&(node, dir): &(Node, Dir)| {
            let [a, b] = [node, node.toward(dir, 1)].map(|it| side.place(tile_of(it)).centre());
            Pixel::new(a.x.midpoint(b.x), a.y.midpoint(b.y))
        };
        self.beds.iter().map(halfway).collect()
    }

    fn draw(&self, maze: &mut Blueprint, side: Side) {
        let mut paint = |tile: Tile, square: Square| {
            if let Some(own) = maze.square_mut(side.place(tile)) {
                *own = square;
            }
        };
        for node in nodes(0..=LAST_ROW) {
            for dir in self.walls.exits(node).iter() {
                (0..PITCH).for_each(|tiles| paint(tile_of(node).toward(dir, tiles), Square::FLOOR));
            }
        }
        for (from, dir) in steps(&self.trail) {
            let tiles = (0..=PITCH).map(|tiles| tile_of(from).toward(dir, tiles));
            tiles.filter(|tile| tile.col <= SEAM * PITCH).for_each(|tile| paint(tile, Square::DOT));
        }
        let inside: Vec<Node> = self.trail.iter().copied().filter(|it| it.col < SEAM).collect();
        let crossing: Vec<Node> =
            inside.iter().copied().filter(|it| it.row == MIDDLE_ROW).collect();
        if self.has_energizer {
            paint(tile_of(crossing[crossing.len() / 2]), Square::ENERGIZER);
        }
        let ends = [inside[0], inside[inside.len() - 1]];
        maze.fruit.extend(ends.map(|end| Spot::from(side.place(tile_of(end)))));
    }
}

/// How near a tile's centre has to be to a sleeper to wake it: as near as the nodes on either side.
pub(crate) const WAKING_PIXELS: i32 = PITCH * TILE / 2;

fn tile_of(node: Node) -> Tile {
    Tile::new(1 + PITCH * node.col, 1 + PITCH * node.row)
}

fn nodes(rows: RangeInclusive<i32>) -> impl Iterator<Item = Node> {
    rows.flat_map(|row| (0..SEAM).map(move |col| Node::new(col, row)))
}

fn flipped(node: Node) -> Node {
    Node::new(node.col, LAST_ROW - node.row)
}

/// The same corridor in the mirror image, top for bottom.
fn flipped_way((node, dir): (Node, Dir)) -> (Node, Dir) {
    (flipped(node), if dir.is_horizontal() { dir } else { dir.opposite() })
}

/// Each node of a trail but the last, with the way to the next.
fn steps(trail: &[Node]) -> impl Iterator<Item = (Node, Dir)> {
    let way = |pair: &[Node]| Some((pair[0], Exits::ALL.nearest(pair[0], pair[1])?));
    trail.windows(2).filter_map(way)
}

fn follows(trail: &[Node], (node, dir): (Node, Dir)) -> bool {
    let next = node.toward(dir, 1);
    trail.windows(2).any(|pair| pair == [node, next] || pair == [next, node])
}

fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.below(last as u32 + 1) as usize);
    }
}

/// A trail comes in above, winds down to the middle row, and goes out below, most often as its own
/// mirror image. Later ones are longer.
fn draw_trail(rng: &mut Rng, number: u32) -> Vec<Node> {
    let length = 5 + (number / 2).min(2) as usize;
    let mut trail = draw_descent(rng, length);
    let lower =
        if number > 1 && rng.percent(35) { draw_descent(rng, length) } else { trail.clone() };
    let (mut node, end) = (trail[trail.len() - 1], lower[lower.len() - 1]);
    while node != end {
        node.col += (end.col - node.col).signum();
        trail.push(node);
    }
    trail.extend(lower.into_iter().rev().skip(1).map(flipped));
    trail
}

/// A walk of this many nodes or a few more, from a way in to the middle row, that never meets itself.
fn draw_descent(rng: &mut Rng, length: usize) -> Vec<Node> {
    loop {
        let (mut node, mut dir) = match rng.below(MIDDLE_ROW as u32 + 1) as i32 {
            MIDDLE_ROW => (Node::new(0, TUNNEL_ROW), Dir::Right),
            row => (Node::new(SEAM, row), Dir::Left),
        };
        let mut walk = vec![node];
        while walk.len() <= length + 2 {
            node = node.toward(dir, 1);
            walk.push(node);
            if node.row == MIDDLE_ROW - 1 && walk.len() >= length {
                walk.push(node.toward(Dir::Down, 1));
                return walk;
            }
            let is_free = |&dir: &Dir| {
                let next = node.toward(dir, 1);
                let inside = (0..SEAM).contains(&next.col) && (0..MIDDLE_ROW).contains(&next.row);
                inside && !walk.contains(&next)
            };
            // Long straights make a trail fast.
            let free: Exits = Dir::ALL.into_iter().filter(is_free).collect();
            if !(free.contains(dir) && rng.percent(55)) {
                let Some(turn) = rng.exit(free) else { break };
                dir = turn;
            }
        }
    }
}

/// The corridors that branch off a trail, in a random order, with mirror images together.
fn side_ways(walls: &Walls, trail: &[Node], rng: &mut Rng) -> Vec<(Node, Dir)> {
    let mut upper: Vec<_> = corridors().collect();
    shuffle(&mut upper, rng);
    let branches_off = |&(node, dir): &(Node, Dir)| {
        let on_trail = |end: Node| end.col < SEAM && trail.contains(&end);
        let touches = on_trail(node) || on_trail(node.toward(dir, 1));
        touches && walls.exits(node).contains(dir) && !follows(trail, (node, dir))
    };
    let mut ways: Vec<_> = upper.into_iter().flat_map(|way| [way, flipped_way(way)]).collect();
    ways.dedup();
    ways.retain(branches_off);
    ways
}

/// Every corridor that a half may have, down to the middle row.
fn corridors() -> impl Iterator<Item = (Node, Dir)> {
    let across = nodes(0..=MIDDLE_ROW).map(|node| (node, Dir::Right));
    across.chain(nodes(0..=MIDDLE_ROW - 1).map(|node| (node, Dir::Down)))
}

#[derive(Clone, Copy)]
struct Walls {
    exits: [[Exits; SEAM as usize + 1]; LAST_ROW as usize + 1],
    /// For the block below and to the right of each node, the number of its shape.
    shapes: [[u8; SEAM as usize]; LAST_ROW as usize],
}

impl Walls {
    /// The shape of the outer wall.
    const BORDER: u8 = u8::MAX;

    /// Closes as many corridors as leave good shapes, and none of the trail's.
    fn round(trail: &[Node], rng: &mut Rng) -> Self {
        let mut ways: Vec<_> = corridors().collect();
        shuffle(&mut ways, rng);
        ways.retain(|&way| !follows(trail, way) && !follows(trail, flipped_way(way)));
        ways.into_iter().fold(Self::open(), |walls, way| {
            let mirror = flipped_way(way);
            let closed = walls.closing(way);
            closed
                .and_then(|it| if mirror == way { closed } else { it.closing(mirror) })
                .unwrap_or(walls)
        })
    }

    fn open() -> Self {
        let exits = |row: i32, col: i32| {
            let has_tunnel = [TUNNEL_ROW, LAST_ROW - TUNNEL_ROW].contains(&row);
            // The middle gives each node of the seam at least one way on.
            let open = [row > 0, col > 0 || has_tunnel, row < LAST_ROW, true];
            Dir::ALL.into_iter().filter(|&dir| open[dir as usize]).collect()
        };
        Self {
            exits: std::array::from_fn(|row| {
                std::array::from_fn(|col| exits(row as i32, col as i32))
            }),
            shapes: std::array::from_fn(|row| std::array::from_fn(|col| (row * 8 + col) as u8)),
        }
    }

    fn exits(&self, node: Node) -> Exits {
        self.exits[node.row as usize][node.col as usize]
    }

    fn shape(&self, block: Node) -> u8 {
        let row = self.shapes.get(block.row as usize);
        row.and_then(|row| row.get(block.col as usize)).copied().unwrap_or(Self::BORDER)
    }

    /// The walls with this corridor closed, unless that would make a dead end or a poor shape.
    fn closing(mut self, (from, dir): (Node, Dir)) -> Option<Self> {
        let to = from.toward(dir, 1);
        let aside = if dir.is_horizontal() { Dir::Up } else { Dir::Left };
        let (a, b) = (self.shape(from.min(to)), self.shape(from.min(to).toward(aside, 1)));
        let size = |shape| self.shapes.as_flattened().iter().filter(|&&it| it == shape).count();
        let (kept, joined) = (a.max(b), a.min(b));
        let fits = match kept {
            Self::BORDER => size(joined) == 1 && from.col < SEAM - 1,
            _ => size(a) + size(b) <= LARGEST_SHAPE,
        };
        // These blocks are parts of the middle's shapes already.
        let is_taken =
            [1, 4].iter().any(|&row| [a, b].contains(&self.shape(Node::new(SEAM - 1, row))));
        // A shape that met itself would cut off what it surrounds.
        if a == b || !fits || is_taken {
            return None;
        }
        self.shapes
            .as_flattened_mut()
            .iter_mut()
            .filter(|it| **it == joined)
            .for_each(|it| *it = kept);
        for (node, dir) in [(from, dir), (to, dir.opposite())] {
            let exits = &mut self.exits[node.row as usize][node.col as usize];
            *exits = Some(exits.without(dir)).filter(|left| left.is_fork())?;
        }
        Some(self)
    }
}
