//! A half's trail of dots, as the nodes that it passes.

use super::{MIDDLE_ROW, Node, SEAM, TUNNEL_ROW, flipped};
use crate::{Dir, Exits, Rng};

/// A trail comes in above, winds down to the middle row, and goes out below, most often as its own
/// mirror image. Later ones are longer.
pub(super) fn draw_trail(rng: &mut Rng, number: u32) -> Vec<Node> {
    let length = 5 + (number / 2).min(2) as usize;
    // The first ends on the row where the player starts, who so runs straight into it.
    let suits = |walk: &Vec<Node>| number > 0 || walk[0] == Node::new(SEAM, MIDDLE_ROW - 1);
    let mut walks = std::iter::repeat_with(|| draw_descent(rng, length));
    let mut trail = walks.find(suits).expect("there is no end of walks");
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
