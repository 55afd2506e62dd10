//! Mazes drawn as text, and games on them.

use std::sync::Arc;

use mazechase_core::*;

/// `#` wall, `.` dot, `o` energizer, `-` door, `P` player, `2` to `4` the others, `G` ghost, `s` slow, `n` no-up, and
/// `^ < v >` one-way.
pub fn draw(rows: &[&str]) -> Blueprint {
    let mut blueprint = Blueprint::filled(rows[0].len() as i32, rows.len() as i32, Square::FLOOR);
    let mut others = Vec::new();
    for (tile, symbol) in blueprint.tiles().zip(rows.concat().chars()) {
        let one_way = "^<v>".find(symbol).map(Dir::from_index);
        *blueprint.square_mut(tile).unwrap() = match symbol {
            '#' => Square::WALL,
            '-' => Square::DOOR,
            '.' => Square::DOT,
            'o' => Square::ENERGIZER,
            _ => Square { slow: symbol == 's', no_up: symbol == 'n', one_way, ..Square::FLOOR },
        };
        match symbol {
            'P' => blueprint.player = Some(tile.into()),
            '2'..='4' => others.push((symbol, tile)),
            'G' => blueprint.ghosts.push(GhostStart { spot: tile.into(), ..Default::default() }),
            _ => {}
        }
    }
    others.sort();
    blueprint.other_players = others.into_iter().map(|(_, tile)| tile.into()).collect();
    blueprint
}

pub const CLASSIC: [&str; 31] = [
    "############################",
    "#............##............#",
    "#.####.#####.##.#####.####.#",
    "#o####.#####.##.#####.####o#",
    "#.####.#####.##.#####.####.#",
    "#..........................#",
    "#.####.##.########.##.####.#",
    "#.####.##.########.##.####.#",
    "#......##....##....##......#",
    "######.##### ## #####.######",
    "######.##### ## #####.######",
    "######.##    G     ##.######",
    "######.## ###--### ##.######",
    "######.## #      # ##.######",
    "      .   #G G G #   .      ",
    "######.## #      # ##.######",
    "######.## ######## ##.######",
    "######.##          ##.######",
    "######.## ######## ##.######",
    "######.## ######## ##.######",
    "#............##............#",
    "#.####.#####.##.#####.####.#",
    "#.####.#####.##.#####.####.#",
    "#o..##.......P .......##..o#",
    "###.##.##.########.##.##.###",
    "###.##.##.########.##.##.###",
    "#......##....##....##......#",
    "#.##########.##.##########.#",
    "#.##########.##.##########.#",
    "#..........................#",
    "############################",
];

pub fn classic() -> Arc<Maze> {
    let mut blueprint = draw(&CLASSIC);
    let between = |col, row| Spot { tile: Tile::new(col, row), shift: Shift::Right };
    let ghost = |spot, facing, corner: [i32; 2]| GhostStart {
        spot,
        facing,
        corner: Some(corner.into()),
        waypoints: Vec::new(),
    };
    blueprint.player = Some(between(13, 23));
    blueprint.ghosts = vec![
        ghost(between(13, 11), None, [25, -4]),
        ghost(between(13, 14), Some(Dir::Down), [2, -4]),
        ghost(between(11, 14), None, [27, 31]),
        ghost(between(15, 14), None, [0, 31]),
    ];
    blueprint.fruit = vec![between(13, 17)];
    blueprint.hidden_tunnel = 2;
    for tile in [[12, 11], [15, 11], [12, 23], [15, 23]] {
        blueprint.square_mut(tile.into()).unwrap().no_up = true;
    }
    for col in (0..=4).chain(23..=27) {
        blueprint.square_mut(Tile::new(col, 14)).unwrap().slow = true;
    }
    Arc::new(Maze::new(blueprint).unwrap())
}

/// A ruleset by name, or the text of one.
pub fn setup(rules: &str, ghosts: usize) -> Setup {
    let rules = Rules::named(rules).unwrap_or_else(|_| Rules::from_toml(rules).unwrap().into());
    Setup::new(rules, Registry::default().default_team(ghosts))
}

/// A game and what it takes to run one.
pub struct Rig {
    pub game: Game,
    pub scratch: Scratch,
}

impl Rig {
    pub fn new(maze: Arc<Maze>, setup: Setup) -> Self {
        Self { game: Game::new(maze, setup), scratch: Scratch::default() }
    }

    pub fn drawn(rules: &str, rows: &[&str]) -> Self {
        let blueprint = draw(rows);
        let setup = setup(rules, blueprint.ghosts.len());
        Self::new(Maze::new(blueprint).unwrap().into(), setup)
    }

    /// A seat for each start that is drawn.
    pub fn party(mode: Mode, rules: &str, seed: u64, rows: &[&str]) -> Self {
        let blueprint = draw(rows);
        let seats = 1 + blueprint.other_players.len();
        let setup = Setup { mode, seats, seed, ..setup(rules, blueprint.ghosts.len()) };
        Self::new(Maze::new(blueprint).unwrap().into(), setup)
    }

    /// Holds a stick for each seat until an event comes, and gives that event.
    #[track_caller]
    pub fn all_until(&mut self, event: Event, sticks: &[Dir]) -> GameEvent {
        let found = (0..20_000).any(|_| self.all(sticks).contains(event));
        assert!(found, "no {event} came");
        self.event(event)
    }

    pub fn all(&mut self, sticks: &[Dir]) -> Events {
        let hold = |input: Input, (seat, &dir)| input.with_stick(seat, Some(dir));
        self.game.tick(sticks.iter().enumerate().fold(Input::default(), hold), &mut self.scratch)
    }

    /// Puts each player on a tile, in the order of the seats.
    pub fn place_all(&mut self, tiles: &[[i32; 2]]) {
        tiles
            .iter()
            .enumerate()
            .for_each(|(it, &tile)| assert!(self.game.place_player(it, tile.into())));
    }

    pub fn tiles(&self) -> Vec<[i32; 2]> {
        self.game.players().map(|player| player.position.tile().into()).collect()
    }

    pub fn classic(rules: &str) -> Self {
        Self::new(classic(), setup(rules, 4))
    }

    pub fn tick(&mut self, stick: Option<Dir>) -> Events {
        self.game.tick(Input::player(stick), &mut self.scratch)
    }

    /// Holds the stick until an event comes, and gives that tick's events.
    #[track_caller]
    pub fn until(&mut self, event: Event, stick: Option<Dir>) -> Events {
        let found = (0..20_000).map(|_| self.tick(stick)).find(|events| events.contains(event));
        found.unwrap_or_else(|| panic!("no {event} came"))
    }

    /// The last tick's event of this kind.
    #[track_caller]
    pub fn event(&self, kind: Event) -> GameEvent {
        self.game.events().find(|event| event.kind == kind).unwrap_or_else(|| panic!("no {kind}"))
    }

    pub fn place_ghost(&mut self, ghost: usize, tile: [i32; 2]) {
        assert!(self.game.place_ghost(ghost, tile.into(), &mut self.scratch));
    }

    pub fn place_player(&mut self, tile: [i32; 2]) {
        assert!(self.game.place_player(0, tile.into()));
    }
}

/// A restless player who is drawn to food and to blue ghosts, so that every rule comes into play.
pub struct Forager {
    rng: Rng,
    tile: Option<TileId>,
    stick: Option<Dir>,
}

impl Forager {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(!seed), tile: None, stick: None }
    }

    pub fn steer(&mut self, game: &Game) -> Option<Dir> {
        let here = game.player_tile();
        if self.rng.below(60) == 0 {
            self.stick = Dir::ALL.get(self.rng.below(5) as usize).copied();
        } else if self.tile.replace(here) != Some(here) || game.player().blocked {
            let (maze, exits) = (game.maze(), game.player_exits().onward(game.player_dir()));
            let from = maze.tile(here);
            let prey = game.ghosts().filter(|ghost| ghost.mode == GhostMode::Blue);
            let prey = prey.map(|ghost| ghost.position).chain(game.fruit().map(|it| it.position));
            let food = maze.dots().iter().filter(|&&dot| game.food(dot).is_some());
            let nearness = |tile: &Tile| tile.manhattan(from);
            let goal = (prey.map(Pixel::tile).min_by_key(nearness))
                .or_else(|| food.map(|&dot| maze.tile(dot)).min_by_key(nearness));
            self.stick = match goal {
                Some(goal) if self.rng.percent(80) => exits.nearest(from, goal),
                _ => self.rng.exit(exits),
            };
        }
        self.stick
    }
}
