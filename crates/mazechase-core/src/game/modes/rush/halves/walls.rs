//! A half's walls: which of the lattice's corridors are closed.

use super::{LAST_ROW, Node, SEAM, TUNNEL_ROW, flipped_way, follows, shuffled_corridors};
use crate::{Dir, Exits, Rng};

/// The most blocks in one shape.
const LARGEST_SHAPE: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Walls {
    exits: [[Exits; SEAM as usize + 1]; LAST_ROW as usize + 1],
    /// For the block below and to the right of each node, the number of its shape.
    shapes: [[u8; SEAM as usize]; LAST_ROW as usize],
}

impl Walls {
    /// The shape of the outer wall.
    const BORDER: u8 = u8::MAX;

    /// Closes as many corridors as leave good shapes, and none of the trail's.
    pub fn round(trail: &[Node], rng: &mut Rng) -> Self {
        let mut ways = shuffled_corridors(rng);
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

    pub fn exits(&self, node: Node) -> Exits {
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
