//! What the 1981 game adds: its mazes, its scatter targets and its fruit.

use super::{Manual, Xy, step};
use mazechase_core::Dir::{self, Down, Left, Right, Up};

const MAZES: [&str; 4] = [
    include_str!("../../../../mazechase-maze/assets/sequel-1.maze"),
    include_str!("../../../../mazechase-maze/assets/sequel-2.maze"),
    include_str!("../../../../mazechase-maze/assets/sequel-3.maze"),
    include_str!("../../../../mazechase-maze/assets/sequel-4.maze"),
];
const TARGETS: [[Xy; 4]; 4] = [
    [(25, -4), (2, -4), (27, 31), (0, 31)],
    [(25, -4), (2, -4), (27, 31), (0, 31)],
    [(14, 31), (25, -4), (2, -4), (27, 31)],
    [(25, -4), (27, 31), (2, -4), (0, 31)],
];
/// Four for each maze: a start, the way in from it, and a way out.
const ROUTES: [(Xy, &str, &str); 16] = [
    ((28, 17), "L4 D3 L9 U3", "L1 D3 R9 U3 R4"),
    ((-1, 17), "R4 D6 R15 U3 L3 U3", "L4 D3 L9 U3 L4"),
    ((-1, 8), "R4 U4 R3 D4 R3 D3 R9 D6 L3", "L7 U6 L6 U3 L4"),
    ((28, 8), "L4 D9 L3 U3 L3 D3 L3", "L1 D3 R9 U12 R4"),
    ((28, 23), "L4 U3 L8 U3 L1", "D3 R8 D3 R4"),
    ((-1, 23), "R4 U3 R8 D3 R5 U6 L1", "D6 L5 U3 L8 D3 L4"),
    ((-1, 1), "R7 D3 R3 D7 R9 D6 L3", "L7 U13 L3 U3 L7"),
    ((28, 1), "L7 D3 L3 D13 L3", "D3 R5 U10 R5 U6 L5 U3 R7"),
    ((28, 9), "L5 D2 L5 D6 L3", "L1 D3 R3 D3 R3 U3 R5 U11 R2"),
    ((-1, 9), "R5 D2 R14 D6 L3", "L4 D3 L3 D3 L3 U3 L5 U11 L2"),
    ((-1, 9), "R5 D2 R14 D6 L3", "L4 D3 L3 D3 L3 U3 L5 U11 L2"),
    ((28, 9), "L2 D5 L3 D3 L8", "L1 D3 R3 D3 R3 U6 L3 U6 R5 U2 R5"),
    ((28, 16), "L4 D2 L3 D2 L6 U3", "L1 D3 R6 U2 R3 U2 R4"),
    ((-1, 16), "R4 D2 R3 D2 R6 D3 R3 U6", "L4 D3 L6 U2 L3 U2 L4"),
    ((-1, 13), "R4 U5 R3 U3 R3 D3 R3 D3 R6 D6 L3", "L7 U3 L3 U3 L3 D2 L4"),
    ((28, 13), "L4 U2 L3 D3 L3 D3 L3", "L1 D3 R6 U9 R3 D2 R4"),
];
const LAP: &str = "L6 U6 R9 D6 L2";
const POINTS: [i64; 7] = [100, 200, 500, 700, 1000, 2000, 5000];

/// From a tile's centre, after each of the 16 moves to the next.
fn hop(dir: Dir) -> [[i32; 16]; 2] {
    match dir {
        Right => [
            [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8],
            [0, -1, -1, -1, -1, -2, -2, -2, -2, -2, -2, -2, -2, -1, 0, 0],
        ],
        Left => [
            [0, 0, -1, -1, -2, -2, -3, -3, -4, -4, -5, -5, -6, -6, -7, -8],
            [0, 0, -1, -1, -1, -1, -2, -2, -2, -2, -2, -2, -2, -2, -1, 0],
        ],
        Up => [[0; 16], [-1, -2, -3, -4, -5, -6, -7, -8, -9, -9, -10, -10, -10, -9, -9, -8]],
        Down => [[0; 16], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 10, 9, 9, 8]],
    }
}

/// Where the fruit is after each move of one part of its route, the last move first.
fn moves(mut at: Xy, route: &str) -> Vec<Xy> {
    let mut moves = vec![at];
    for (letter, tiles) in route.split(' ').map(|run| run.split_at(1)) {
        let dir = [Up, Left, Down, Right]["ULDR".find(letter).unwrap()];
        for _ in 0..tiles.parse().unwrap() {
            let [xs, ys] = hop(dir);
            moves.extend(xs.into_iter().zip(ys).map(|(x, y)| (at.0 + x, at.1 + y)));
            at = step(at, dir, 8);
        }
    }
    moves.reverse();
    moves
}

pub struct Fruit {
    pub at: Xy,
    pub points: i64,
    part: usize,
    moves: Vec<Xy>,
}

impl Manual {
    fn maze(&self) -> usize {
        match self.level {
            1..=2 => 0,
            3..=5 => 1,
            level => 2 + (level - 6) / 4 % 2,
        }
    }

    pub(super) fn sequel_grid(&self) -> Vec<&'static str> {
        MAZES[self.maze()].lines().skip_while(|&line| line != "---").skip(1).collect()
    }

    pub(super) fn slows_in_sequel(&self, tile: Xy) -> bool {
        let on_level = |levels: &[usize]| levels.contains(&self.level);
        on_level(&[1, 2]) && matches!(tile, (0..=2 | 25..=27, 8 | 17))
            || on_level(&[3]) && matches!(tile, (0..=6 | 21..=27, 1) | (0..=2 | 25..=27, 23))
    }

    fn draw(&mut self, bits: u32) -> usize {
        (self.second_rng.next_u64() >> (64 - bits)) as usize
    }

    pub(super) fn draw_target(&mut self) -> Xy {
        TARGETS[self.maze()][self.draw(2)]
    }

    fn draw_route(&mut self) -> (Xy, &'static str, &'static str) {
        ROUTES[4 * self.maze() + self.draw(2)]
    }

    pub(super) fn run_sequel_fruit(&mut self) {
        if self.round.freeze.is_some() {
            return;
        }
        if let Some(mut fruit) = self.round.touring.take() {
            fruit.at = fruit.moves.pop().unwrap();
            if fruit.moves.is_empty() {
                fruit.part += 1;
                match fruit.part {
                    1 => fruit.moves = moves(fruit.at, LAP),
                    2 => fruit.moves = moves(fruit.at, self.draw_route().2),
                    _ => return,
                }
            }
            self.round.touring = Some(fruit);
        } else if [64, 176].contains(&self.eaten) && !self.offered.contains(&self.eaten) {
            self.offered.push(self.eaten);
            let points = POINTS[if self.level < 8 { self.level - 1 } else { self.draw(5) % 7 }];
            let ((col, row), entry, _) = self.draw_route();
            let at = (8 * col + 4, 8 * row + 4);
            self.round.touring = Some(Fruit { at, points, part: 0, moves: moves(at, entry) });
        }
    }

    pub(super) fn eat_sequel_fruit(&mut self) {
        let (x, y) = self.round.player;
        let is_near =
            |it: &mut Fruit| (-2..=3).contains(&(x - it.at.0)) && (-3..=2).contains(&(y - it.at.1));
        if let Some(fruit) = self.round.touring.take_if(is_near) {
            self.round.score_count = 20;
            self.add(fruit.points);
        }
    }
}
