//! The two arcade games' rules on their own mazes, written down as plainly as can be: pixel by pixel,
//! with every test run every time. It shares nothing with the engine, whose short cuts it checks.

mod sequel;

use mazechase_core::Dir::{self, Down, Left, Right, Up};
use mazechase_core::Rng;

use crate::fixture::CLASSIC;

type Xy = (i32, i32);

const DOORSTEP: Xy = (112, 92);
const HOMES: [(i32, Xy); 4] = [(112, (13, 14)), (112, (13, 14)), (96, (11, 14)), (128, (15, 14))];
const CORNERS: [Xy; 4] = [(25, -4), (2, -4), (27, 31), (0, 31)];
const ELROY_DOTS: [i32; 19] =
    [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
const BLUE_HALVES: [i32; 19] =
    [720, 600, 480, 360, 240, 600, 240, 240, 120, 600, 240, 120, 120, 360, 120, 120, 1, 120, 1];
const FRUIT_POINTS: [i64; 13] =
    [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000];
/// Player, energized, ghost, blue, slow, Elroy 1 and Elroy 2, for each band of levels.
const PATTERNS: [[u32; 7]; 4] = [
    [0x55555555, 0x6AD56AD5, 0x2AAA5555, 0x24922492, 0x22222222, 0x55555555, 0x6AAAD555],
    [0x6AD56AD5, 0x5AD6B5AD, 0x6AAAD555, 0x24924925, 0x24489122, 0x6AD56AD5, 0x5AD6B5AD],
    [0x6D6D6D6D, 0x6D6D6D6D, 0x5AD6B5AD, 0x25252525, 0x24922492, 0x6D6D6D6D, 0x6DB6DB6D],
    [0x6AD56AD5, 0x6AD56AD5, 0x5AD6B5AD, 0x24489122, 0x24922492, 0x6D6D6D6D, 0x6DB6DB6D],
];

fn step((x, y): Xy, dir: Dir, n: i32) -> Xy {
    (x + dir.delta().0 * n, y + dir.delta().1 * n)
}

fn step_pixel(at: Xy, dir: Dir) -> Xy {
    let (x, y) = step(at, dir, 1);
    ((x + 15).rem_euclid(256) - 15, y)
}

fn tile_of((x, y): Xy) -> Xy {
    ((x - 1).div_euclid(8), y.div_euclid(8))
}

fn centred((x, y): Xy, dir: Dir) -> bool {
    (if dir.is_horizontal() { x } else { y }).rem_euclid(8) == 4
}

fn open(grid: &[&str], (col, row): Xy) -> bool {
    !b"#-".contains(&grid[row as usize].as_bytes()[col.clamp(0, 27) as usize])
}

fn at_edge((col, _): Xy) -> bool {
    !(1..27).contains(&col)
}

fn distance(a: Xy, b: Xy) -> i32 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

fn rotate(pattern: &mut u32) -> bool {
    *pattern = pattern.rotate_left(1);
    *pattern & 1 == 1
}

fn of_level<T: Copy>(table: &[T], level: usize) -> T {
    table[level.min(table.len()) - 1]
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    #[default]
    Waiting,
    Leaving,
    Outside,
    Eyes,
    Entering,
}

#[derive(Clone, Copy, Default)]
pub struct Ghost {
    pub at: Xy,
    pub dir: Dir,
    pub place: Place,
    pub blue: bool,
    tile: Xy,
    ahead: Xy,
    plan: Dir,
    /// Whether the request is a blue one.
    request: Option<bool>,
    reverse: bool,
    patterns: [u32; 7],
}

#[derive(Default)]
pub struct Round {
    pub player: Xy,
    pub ghosts: [Ghost; 4],
    pub white: bool,
    pub fruit: i32,
    pub touring: Option<sequel::Fruit>,
    score_count: i32,
    dir: Dir,
    pause: i32,
    patterns: [u32; 7],
    rng: Rng,
    mode: usize,
    mode_ticks: i32,
    elroy: usize,
    blue_left: i32,
    blue_age: i32,
    chain: u32,
    idle: i32,
    dots_at_last_step: i32,
    shared: i32,
    clock: i32,
    house_ticks: i32,
    freeze: Option<(usize, Option<i32>)>,
    thawed: Option<usize>,
}

#[derive(Default)]
pub struct Manual {
    pub round: Round,
    pub score: i64,
    pub lives: u32,
    pub level: usize,
    pub eaten: i32,
    pub frozen: bool,
    sequel: bool,
    seed: u64,
    second_rng: Rng,
    grid: Vec<&'static str>,
    all_dots: i32,
    dots: Vec<Vec<u8>>,
    counters: [i32; 4],
    shared_on: bool,
    offered: Vec<i32>,
    /// The ticks left between rounds.
    between: i32,
}

impl Manual {
    pub fn new(sequel: bool, level: usize, lives: u32, seed: u64) -> Self {
        let mut manual =
            Self { sequel, level, lives, seed, second_rng: Rng::new(!seed), ..Self::default() };
        manual.new_level();
        manual.new_round();
        manual.round.clock = -i32::from(level == 1);
        manual
    }

    fn band(&self) -> usize {
        [2, 5, 21].iter().filter(|&&from| self.level >= from).count()
    }

    fn new_level(&mut self) {
        self.grid = if self.sequel { self.sequel_grid() } else { CLASSIC.into() };
        self.all_dots = self.grid.concat().matches(['.', 'o']).count() as i32;
        self.dots = self.grid.iter().map(|row| row.bytes().collect()).collect();
        (self.eaten, self.counters, self.shared_on) = (0, [0; 4], false);
        self.offered.clear();
    }

    fn new_round(&mut self) {
        let patterns = PATTERNS[self.band()];
        let ghost = |at: Xy, dir, place| {
            let tile = tile_of(at);
            Ghost { at, dir, place, tile, ahead: tile, plan: dir, patterns, ..Ghost::default() }
        };
        let ghosts = [
            ghost(DOORSTEP, Left, Place::Outside),
            ghost((112, 116), Down, Place::Waiting),
            ghost((96, 116), Up, Place::Waiting),
            ghost((128, 116), Up, Place::Waiting),
        ];
        let (player, rng) = ((112, 188), Rng::new(self.seed));
        self.round =
            Round { player, dir: Left, pause: 1, ghosts, patterns, rng, ..Round::default() };
    }

    pub fn tick(&mut self, stick: Option<Dir>) {
        if self.between > 0 {
            if self.between == 120 {
                if self.eaten == self.all_dots {
                    self.level += 1;
                    self.new_level();
                }
                self.new_round();
            }
            if self.sequel && self.between > 120 && self.eaten < self.all_dots {
                self.run_sequel_fruit();
            }
            (self.between, self.frozen) = (self.between - 1, true);
            return;
        }
        let round = &mut self.round;
        round.clock += 1;
        if let Some((_, Some(count))) = &mut round.freeze {
            *count -= i32::from(round.clock % 6 == 0);
        }
        round.fruit = (round.fruit - 1).max(0);
        if round.score_count > 0 && round.clock % 6 == 0 {
            round.score_count -= 1;
            round.touring.take_if(|_| round.score_count == 0);
        }
        let hit = self.half(stick) || self.half(stick);
        if !hit {
            self.after_halves();
        } else if self.sequel {
            self.run_sequel_fruit();
        }
        self.frozen = self.round.freeze.is_some();
        if self.eaten == self.all_dots {
            self.between = 234 + 120;
        } else if hit {
            (self.between, self.lives, self.shared_on) = (220 + 120, self.lives - 1, true);
        }
    }

    /// True on a hit.
    fn half(&mut self, stick: Option<Dir>) -> bool {
        if let Some(ghost) = self.round.thawed.take() {
            self.round.ghosts[ghost].place = Place::Eyes;
        }
        (0..4).for_each(|ghost| self.go_home(ghost));
        let round = &mut self.round;
        match round.freeze {
            Some((ghost, None)) => round.freeze = Some((ghost, Some(10))),
            Some((ghost, Some(0))) => (round.freeze, round.thawed) = (None, Some(ghost)),
            Some(_) => {}
            None => match self.collider() {
                Some(ghost) if self.round.ghosts[ghost].blue => {
                    self.add(200 << self.round.chain);
                    self.round.chain += 1;
                    self.round.freeze = Some((ghost, None));
                }
                Some(_) => return true,
                None => {
                    self.move_player(stick);
                    (0..4).for_each(|ghost| self.move_ghost(ghost));
                    self.blue_timer();
                    self.release_by_dots();
                }
            },
        }
        false
    }

    fn after_halves(&mut self) {
        let band = self.band();
        let round = &mut self.round;
        round.idle = if self.eaten == round.dots_at_last_step { round.idle + 1 } else { 0 };
        if round.idle == if self.level < 5 { 240 } else { 180 } {
            round.idle = 0;
            if let Some(ghost) = round.ghosts.iter_mut().find(|it| it.place == Place::Waiting) {
                ghost.place = Place::Leaving;
            }
        }
        if round.freeze.is_none() {
            round.house_ticks += 1;
            if round.house_ticks % 2 == 0 {
                round.ghosts.iter_mut().for_each(Ghost::move_in_house);
            }
            round.white ^= round.blue_age % 14 == 0 && round.blue_left < 256;
            round.blue_age += 1;
        }
        if round.blue_left == 0 && self.sequel {
            round.mode_ticks = (round.mode_ticks + 1) % 65_536;
            if round.mode_ticks == if band < 2 { [420, 1620] } else { [300, 1500] }[round.mode] {
                round.mode = 1;
                round.ghosts.iter_mut().for_each(|ghost| ghost.reverse = true);
            }
        } else if round.blue_left == 0 && round.mode < 7 {
            round.mode_ticks += 1;
            let figures = [
                [420, 1620, 2040, 3240, 3540, 4740, 5040],
                [420, 1620, 2040, 3240, 3540, 65534, 65535],
                [300, 1500, 1800, 3000, 3300, 65534, 65535],
            ];
            if round.mode_ticks == figures[band.min(2)][round.mode] {
                round.mode += 1;
                round.ghosts.iter_mut().for_each(|ghost| ghost.reverse = true);
            }
        }
        if self.sequel {
            self.run_sequel_fruit();
        } else if round.fruit == 0
            && [70, 170].contains(&self.eaten)
            && !self.offered.contains(&self.eaten)
        {
            self.offered.push(self.eaten);
            round.fruit = 600;
        }
        (0..4).for_each(|ghost| self.decide(ghost));
    }

    fn add(&mut self, points: i64) {
        self.lives += u32::from(self.score < 10_000 && self.score + points >= 10_000);
        self.score += points;
    }

    fn collider(&self) -> Option<usize> {
        let Round { player, ghosts, blue_left, .. } = &self.round;
        let outside = (0..4).rev().filter(|&ghost| ghosts[ghost].place == Place::Outside);
        let near =
            |(x, y): Xy| (player.0 - x).rem_euclid(256) < 4 && (0..4).contains(&(y - player.1));
        (outside.clone().find(|&ghost| ghosts[ghost].tile == tile_of(*player)))
            .or_else(|| outside.clone().find(|&ghost| *blue_left > 0 && near(ghosts[ghost].at)))
    }

    fn move_player(&mut self, stick: Option<Dir>) {
        let round = &mut self.round;
        if round.pause > 0 {
            round.pause -= 1;
            return;
        }
        if !rotate(&mut round.patterns[usize::from(round.blue_left > 0)]) {
            return;
        }
        round.dots_at_last_step = self.eaten;
        let tile = tile_of(round.player);
        match stick {
            Some(dir) if open(&self.grid, step(tile, dir, 1)) => round.dir = dir,
            _ if !open(&self.grid, step(tile, round.dir, 1))
                && centred(round.player, round.dir) =>
            {
                return;
            }
            _ => {}
        }
        round.player = step_pixel(round.player, round.dir);
        match round.dir.is_horizontal() {
            true => round.player.1 += (tile.1 * 8 + 4 - round.player.1).signum(),
            false => round.player.0 += (tile.0 * 8 + 4 - round.player.0).signum(),
        }
        if at_edge(tile) {
            return;
        }
        if round.fruit > 0 && round.player == (112, 140) {
            round.fruit = 0;
            self.add(of_level(&FRUIT_POINTS, self.level));
        }
        self.eat_sequel_fruit();
        self.eat();
    }

    fn eat(&mut self) {
        let round = &mut self.round;
        let (col, row) = tile_of(round.player);
        let Some(food @ (b'.' | b'o')) = self.dots[row as usize].get_mut(col as usize) else {
            return;
        };
        let energizer = std::mem::replace(food, b' ') == b'o';
        self.eaten += 1;
        let waits = round.ghosts.map(|ghost| ghost.place == Place::Waiting);
        match waits {
            _ if self.shared_on => round.shared += 1,
            [.., false] => {}
            [.., false, true] => self.counters[3] += 1,
            [_, false, ..] => self.counters[2] += 1,
            _ => self.counters[1] += 1,
        }
        round.pause = if energizer { 7 } else { 2 };
        if energizer {
            round.blue_left = of_level(&BLUE_HALVES, self.level);
            (round.chain, round.blue_age, round.white) = (0, 0, false);
            round.ghosts.iter_mut().for_each(|ghost| (ghost.blue, ghost.reverse) = (true, true));
        }
        self.add(if energizer { 50 } else { 10 });
    }

    fn move_ghost(&mut self, index: usize) {
        let is_slow = match self.round.ghosts[index].tile {
            tile if self.sequel => self.slows_in_sequel(tile),
            tile => matches!(tile, (0..=4 | 23..=27, 14)),
        };
        let round = &mut self.round;
        if round.ghosts[index].place != Place::Outside {
            return;
        }
        if index == 0 && round.ghosts[3].place != Place::Waiting {
            let (left, figure) = (244 - self.eaten, of_level(&ELROY_DOTS, self.level));
            round.elroy = usize::from(left <= figure) + usize::from(left <= figure / 2);
        }
        let ghost = &mut round.ghosts[index];
        let pattern = match index {
            _ if is_slow => 4,
            _ if ghost.blue => 3,
            0 if round.elroy > 0 => 4 + round.elroy,
            _ => 2,
        };
        if rotate(&mut ghost.patterns[pattern]) {
            ghost.step();
        }
    }

    fn go_home(&mut self, index: usize) {
        let ghost = &mut self.round.ghosts[index];
        let (home_x, home) = HOMES[index];
        if ghost.place == Place::Eyes {
            ghost.step();
            if ghost.at == DOORSTEP {
                ghost.place = Place::Entering;
            }
        } else if ghost.place == Place::Entering {
            ghost.dir = match ghost.at {
                (_, ..120) => Down,
                (x, _) if x > home_x => Left,
                _ => Right,
            };
            ghost.at = step(ghost.at, ghost.dir, 1);
            if ghost.at == (home_x, 120) {
                (ghost.blue, ghost.dir, ghost.tile, ghost.ahead) = (false, Down, home, home);
                ghost.place = if index == 0 { Place::Leaving } else { Place::Waiting };
            }
        }
    }

    fn blue_timer(&mut self) {
        let round = &mut self.round;
        if round.blue_left > 0 {
            let any = round.ghosts.iter().any(|ghost| ghost.blue);
            round.blue_left = if any { round.blue_left - 1 } else { 0 };
            for ghost in &mut round.ghosts {
                ghost.blue &=
                    round.blue_left > 0 || matches!(ghost.place, Place::Eyes | Place::Entering);
            }
        }
    }

    fn release_by_dots(&mut self) {
        let limits = of_level(&[[0, 0, 30, 60], [0, 0, 0, 50], [0; 4]], self.level);
        let (round, shared_on) = (&mut self.round, self.shared_on);
        for (index, ghost) in round.ghosts.iter_mut().enumerate() {
            match (ghost.place, shared_on, index, round.shared) {
                (Place::Waiting, true, 3, 32) => self.shared_on = false,
                (Place::Waiting, true, 1, 7) | (Place::Waiting, true, 2, 17) => {
                    ghost.place = Place::Leaving
                }
                (Place::Waiting, false, ..) if self.counters[index] >= limits[index] => {
                    ghost.place = Place::Leaving;
                }
                _ => {}
            }
        }
    }
}

impl Ghost {
    fn step(&mut self) {
        if centred(self.at, self.dir) {
            if !at_edge(tile_of(self.at)) {
                self.request = Some(self.blue);
            }
            if std::mem::take(&mut self.reverse) {
                self.plan = self.dir.opposite();
            }
            self.dir = self.plan;
            self.ahead = step(tile_of(self.at), self.dir, 1);
        }
        self.at = step_pixel(self.at, self.dir);
        self.tile = tile_of(self.at);
    }

    fn move_in_house(&mut self) {
        self.dir = match (self.place, self.at) {
            (Place::Waiting, (_, 112 | 120)) => self.dir.opposite(),
            (Place::Waiting, _) => self.dir,
            (Place::Leaving, (..112, _)) => Right,
            (Place::Leaving, (112, _)) => Up,
            (Place::Leaving, _) => Left,
            _ => return,
        };
        self.at = step(self.at, self.dir, 1);
        if self.at == DOORSTEP {
            (self.place, self.dir, self.plan, self.ahead) = (Place::Outside, Left, Left, (13, 11));
        }
    }
}

impl Manual {
    fn decide(&mut self, index: usize) {
        let round = &mut self.round;
        let Some(blue) = round.ghosts[index].request.take() else { return };
        let Ghost { ahead, dir, place, .. } = round.ghosts[index];
        let no_up = !self.sequel && !blue && matches!(ahead, (12 | 15, 11 | 23));
        let is_exit = |&exit: &Dir| {
            open(&self.grid, step(ahead, exit, 1))
                && exit != dir.opposite()
                && !(no_up && exit == Up)
        };
        let exits: Vec<Dir> = [Up, Left, Down, Right].into_iter().filter(is_exit).collect();
        let decides = exits.len() > 1 && place != Place::Eyes;
        let plan = if decides && blue {
            let draw = (round.rng.next_u64() >> 62) as usize;
            [Right, Down, Left, Up].into_iter().cycle().skip(draw).find(is_exit)
        } else {
            let scatters = round.mode == 0 && (index == 1 || index == 0 && round.elroy == 0);
            let draws = self.sequel && decides && scatters;
            let target = if draws { self.draw_target() } else { round.target(index) };
            exits.into_iter().min_by_key(|&exit| distance(step(ahead, exit, 1), target))
        };
        self.round.ghosts[index].plan = plan.unwrap();
    }
}

impl Round {
    fn target(&self, index: usize) -> Xy {
        let player = tile_of(self.player);
        let front = |n| step(step(player, self.dir, n), Left, if self.dir == Up { n } else { 0 });
        match index {
            _ if self.ghosts[index].place == Place::Eyes => (13, 11),
            0 if self.elroy > 0 => player,
            _ if self.mode.is_multiple_of(2) => CORNERS[index],
            1 => front(4),
            2 => {
                let (front, pivot) = (front(2), self.ghosts[0].ahead);
                let col = 2 * front.0 - pivot.0;
                (if col >= 60 { col - 256 } else { col }, 2 * front.1 - pivot.1)
            }
            3 if distance(self.ghosts[3].ahead, player) < 64 => CORNERS[3],
            _ => player,
        }
    }
}
