//! The mazes of Rush: two halves, each made from a seed, round a middle that never changes.
//!
//! Corridors run between the nodes of a lattice, three tiles apart, and every node is always floor.
//! A half's trail of dots is drawn first. Then other corridors are closed, the same above as below,
//! which joins the blocks between them into shapes.
//!
//! A replay holds only the seed, so the same seed must give the same halves in every release.

mod trail;
mod walls;

use std::ops::RangeInclusive;

use tinyvec::ArrayVec;

use self::trail::draw_trail;
use self::walls::Walls;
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
pub(super) type Beds = ArrayVec<[Pixel; MAX_SLEEPERS]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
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
pub(super) fn nearest_node(tile: Tile) -> Tile {
    let lattice = |at: i32| at / PITCH * PITCH + 1;
    Tile::new(lattice(tile.col), lattice(tile.row))
}

/// The maze with these halves, left and right. Its fruit spots are the ends of their trails.
pub(super) fn blueprint(halves: [&Half; 2]) -> Blueprint {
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
    // It sets off away from the player, who goes left.
    let on_doorstep =
        GhostStart { spot: between(20, 7), facing: Some(Dir::Right), ..GhostStart::default() };
    maze.player = Some(between(20, 13));
    maze.ghosts = vec![on_doorstep, in_house(20), in_house(18), in_house(22)];
    maze
}

/// A half as it stands on the left. On the right it is mirrored.
pub(super) struct Half {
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
        let has_energizer = number.is_multiple_of(rules.energizer_every.get());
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
pub(super) const WAKING_PIXELS: i32 = PITCH * TILE / 2;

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

/// The corridors that branch off a trail, in a random order, with mirror images together.
fn side_ways(walls: &Walls, trail: &[Node], rng: &mut Rng) -> Vec<(Node, Dir)> {
    let upper = shuffled_corridors(rng);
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

/// Every corridor that a half may have, down to the middle row, in a random order.
fn shuffled_corridors(rng: &mut Rng) -> Vec<(Node, Dir)> {
    let across = nodes(0..=MIDDLE_ROW).map(|node| (node, Dir::Right));
    let mut ways =
        Vec::from_iter(across.chain(nodes(0..=MIDDLE_ROW - 1).map(|it| (it, Dir::Down))));
    rng.shuffle(&mut ways);
    ways
}
