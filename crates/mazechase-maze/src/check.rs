//! Whether a maze can be played and won, and if not, why not.

use std::collections::{HashSet, VecDeque};

use mazechase_core::{Blueprint, Dir, Maze, Mode, Shift, Spot, Terrain, Tile, TileId};

use crate::document::players;
use crate::problem::counted;
use crate::region::{Pockets, Reach, players_floor};
use crate::{Document, Fix, MAX_PROBLEMS, Problem, border};

/// Everything that is wrong with a maze, errors first, in time linear in its tiles.
pub fn check(document: &Document) -> Vec<Problem> {
    let blueprint = document.blueprint();
    let mut problems = Vec::new();
    if blueprint.player.is_none() {
        let message = "there is no player: a maze needs one `P`";
        problems.push(Problem::error(message).fixed_by(Fix::PlacePlayer));
    }
    if blueprint.squares.iter().all(|square| square.food.is_none()) {
        let message = "there is nothing to eat: a maze needs a dot or an energizer";
        problems.push(Problem::error(message).fixed_by(Fix::FillWithDots));
    }
    if let Some(maze) = compile(blueprint) {
        let mut survey = Survey::new(&maze, &mut problems);
        survey.unreachable_food();
        survey.other_players();
        survey.traps();
        survey.ghosts();
        survey.spots(blueprint);
        survey.openings();
        survey.sealed_tunnels();
        survey.open_houses();
        if let Some(mode) = document.details.mode {
            problems.extend(crate::modes::problems(&maze, mode));
        }
    }
    problems.extend(crate::starts::crowding(blueprint));
    problems.sort_by_key(|problem| problem.severity);
    problems.truncate(MAX_PROBLEMS);
    problems
}

/// How many tiles of the player's part of the maze have floor on only one side.
pub fn dead_ends(document: &Document) -> usize {
    let blueprint = document.blueprint();
    let is_floor = |tile| blueprint.is_floor(tile);
    let sides = |tile| {
        Dir::ALL.into_iter().filter(move |&dir| is_floor(border::next(blueprint, tile, dir)))
    };
    players_floor(blueprint).into_iter().filter(|&tile| sides(tile).count() == 1).count()
}

/// The maze as the game would see it, leaving out what stands in a wall. It needs a player.
pub(crate) fn compile(blueprint: &Blueprint) -> Option<Maze> {
    blueprint.player?;
    let mut sound = blueprint.clone();
    sound.fruit.retain(|spot| blueprint.is_floor(spot.tile));
    sound.retain_fruit_stops(|stop| blueprint.is_floor(stop));
    for ghost in &mut sound.ghosts {
        ghost.waypoints.retain(|&tile| blueprint.is_floor(tile));
    }
    Some(Maze::new(sound).expect("a document keeps within the limits"))
}

struct Survey<'a> {
    maze: &'a Maze,
    blueprint: &'a Blueprint,
    from_player: Reach,
    to_player: Reach,
    problems: &'a mut Vec<Problem>,
}

fn id(maze: &Maze, tile: Tile) -> TileId {
    maze.id(tile).expect("the tile is on the maze")
}

impl<'a> Survey<'a> {
    fn new(maze: &'a Maze, problems: &'a mut Vec<Problem>) -> Self {
        let start = id(maze, maze.player_start().tile);
        let (from_player, to_player) = (Reach::from(maze, [start]), Reach::to(maze, start));
        Self { maze, blueprint: maze.blueprint(), from_player, to_player, problems }
    }

    fn reachable(&self, tile: Tile) -> bool {
        self.from_player.has(id(self.maze, tile))
    }

    fn leads_to_player(&self, tile: Tile) -> bool {
        self.to_player.has(id(self.maze, tile))
    }

    fn unreachable_food(&mut self) {
        let blueprint = self.blueprint;
        let cut_off = |tile| blueprint.is_floor(tile) && !self.reachable(tile);
        let has_food = |tile: &Tile| blueprint.square(*tile).is_some_and(|it| it.food.is_some());
        let problem = |mut tiles: Vec<Tile>| {
            tiles.retain(has_food);
            tiles.sort_unstable_by_key(|&tile| blueprint.index(tile));
            let message = format!("the player cannot reach {} here", counted(tiles.len(), "dot"));
            (!tiles.is_empty()).then(|| Problem::error(message).on(tiles).fixed_by(Fix::RemoveFood))
        };
        let pockets = Pockets::new(blueprint).all(cut_off);
        let found: Vec<Problem> = pockets.filter_map(problem).take(MAX_PROBLEMS).collect();
        self.problems.extend(found);
    }

    fn other_players(&mut self) {
        for (number, spot) in (2..).zip(&self.blueprint.other_players) {
            if !self.reachable(spot.tile) {
                let message = format!("there is no way from start 1 to start {number}");
                self.problems
                    .push(Problem::error(message).on([spot.tile]).fixed_by(Fix::RemoveStart));
            }
        }
    }

    /// The pockets of `reach` from which there is no way to the player, each with the arrows that
    /// shut it in front.
    fn one_way_pockets(&self, reach: &Reach) -> Vec<Vec<Tile>> {
        let blueprint = self.blueprint;
        let is_arrow = |tile: &Tile| blueprint.square(*tile).is_some_and(|it| it.one_way.is_some());
        let trapped = |tile| reach.has(id(self.maze, tile)) && !self.leads_to_player(tile);
        let with_arrows = |pocket: Vec<Tile>| {
            let mut tiles = self.arrows_that_shut(&pocket);
            tiles.extend(pocket.iter().filter(|tile| !is_arrow(tile)));
            if tiles.is_empty() { pocket } else { tiles }
        };
        Pockets::new(blueprint).all(trapped).take(MAX_PROBLEMS).map(with_arrows).collect()
    }

    /// The arrows that must go before all of a pocket leads to the player. The search works inward
    /// from the ways out, and takes a step against an arrow only when no other step is left.
    fn arrows_that_shut(&self, pocket: &[Tile]) -> Vec<Tile> {
        let blueprint = self.blueprint;
        let next = |tile, dir| border::next(blueprint, tile, dir);
        let against = |tile: Tile, dir: Dir| {
            let points_back = move |end: &Tile| {
                blueprint.square(*end).is_some_and(|it| it.one_way == Some(dir.opposite()))
            };
            [next(tile, dir), tile].into_iter().filter(points_back)
        };
        let steps = pocket.iter().flat_map(|&tile| Dir::ALL.map(|dir| (tile, dir)));
        let mut steps: VecDeque<_> =
            steps.filter(|&(tile, dir)| self.leads_to_player(next(tile, dir))).collect();
        let mut shut: HashSet<Tile> = pocket.iter().copied().collect();
        let mut arrows = Vec::new();
        while let Some((tile, dir)) = steps.pop_front() {
            if shut.remove(&tile) {
                arrows.extend(against(tile, dir));
                for (from, dir) in Dir::ALL.map(|dir| (next(tile, dir.opposite()), dir)) {
                    match against(from, dir).next() {
                        None => steps.push_front((from, dir)),
                        Some(_) => steps.push_back((from, dir)),
                    }
                }
            }
        }
        arrows.dedup();
        arrows
    }

    fn traps(&mut self) {
        for tiles in self.one_way_pockets(&self.from_player) {
            let message = "a one-way trap: past this arrow, the player cannot get back";
            self.problems.push(Problem::error(message).on(tiles).fixed_by(Fix::RemoveArrows));
        }
    }

    fn ghosts(&mut self) {
        let (maze, blueprint) = (self.maze, self.blueprint);
        let has_house = maze.doorsteps().any(|step| self.reachable(step.tile));
        let mut pockets = Pockets::new(blueprint);
        let terrain = |tile| blueprint.square(tile).map(|square| square.terrain);
        let mut upstream = Vec::new();
        for (ghost, start) in blueprint.ghosts.iter().enumerate() {
            let (tile, entry) = (start.spot.tile, maze.ghost_entry(ghost));
            let problem = if !self.leads_to_player(entry) && !self.reachable(entry) {
                // The ghosts of one room are one problem.
                let apart = |tile| !self.leads_to_player(tile) && !self.reachable(tile);
                let mut room = pockets
                    .around(tile, |tile| terrain(tile) != Some(Terrain::Wall) && apart(tile));
                let has_door = room.iter().any(|&tile| terrain(tile) == Some(Terrain::Door));
                room.retain(|&tile| blueprint.ghosts.iter().any(|ghost| ghost.spot.tile == tile));
                let who = match room.len() {
                    0 => continue,
                    1 => "this ghost".to_owned(),
                    count => format!("these {count} ghosts"),
                };
                match has_door {
                    true => Problem::error(format!("there is no way out of the house for {who}: no corridor joins its door to the player")),
                    false => Problem::warning(format!("{who} can never meet the player")),
                }
                .on(room)
            } else if !has_house && !self.reachable(tile) {
                Problem::error("once eaten, this ghost has no way back home against the arrows")
                    .on([tile])
            } else {
                upstream.extend((!self.reachable(entry)).then(|| id(maze, entry)));
                continue;
            };
            self.problems.push(problem.fixed_by(Fix::RemoveGhost));
        }
        if !upstream.is_empty() {
            let pockets = self.one_way_pockets(&Reach::from(maze, upstream));
            for tiles in pockets {
                let message = "past this arrow, a ghost can never meet the player";
                self.problems.push(Problem::warning(message).on(tiles).fixed_by(Fix::RemoveArrows));
            }
        }
    }

    /// Fruit, waypoints and starts, as they were drawn.
    fn spots(&mut self, drawn: &Blueprint) {
        let fruit = drawn.fruit.iter().map(|spot| (spot.tile, "fruit spot", Fix::RemoveFruit));
        let fruit =
            fruit.chain(drawn.fruit_stops().map(|it| (it, "stop for fruit", Fix::RemoveFruit)));
        let waypoints = drawn.ghosts.iter().flat_map(|ghost| &ghost.waypoints);
        for (tile, what, fix) in
            fruit.chain(waypoints.map(|&it| (it, "waypoint", Fix::RemoveWaypoint)))
        {
            let problem = if !drawn.is_floor(tile) {
                Problem::error(format!("this {what} is not on the floor"))
            } else if !self.reachable(tile) {
                Problem::warning(format!("this {what} cannot be reached"))
            } else {
                continue;
            };
            self.problems.push(problem.on([tile]).fixed_by(fix));
        }
        let maze = self.maze;
        let ghosts = (0..drawn.ghosts.len()).map(|ghost| maze.ghost_start(ghost).spot);
        let marked = Mode::Coop.starts(maze, players(drawn).count());
        let settled: Vec<Spot> =
            ghosts.chain(marked).chain(maze.fruit_spots().iter().copied()).collect();
        let starts = drawn.ghosts.iter().map(|ghost| ghost.spot).chain(players(drawn));
        let fruit = self.blueprint.fruit.iter().copied();
        let is_moved = |spot: &Spot| spot.shift != Shift::None && !settled.contains(spot);
        for spot in starts.chain(fruit).filter(is_moved) {
            let message = "there is no room to start between these two tiles, so this one is used";
            self.problems.push(Problem::warning(message).on([spot.tile]).fixed_by(Fix::Centre));
        }
    }

    fn openings(&mut self) {
        let blueprint = self.blueprint;
        let mut blind = vec![false; blueprint.squares.len()];
        for (tile, dir) in border::openings(blueprint) {
            if self.reachable(tile) && !blueprint.is_floor(border::next(blueprint, tile, dir)) {
                blind[blueprint.index(tile).expect("the tile is on the maze")] = true;
            }
        }
        let is_blind = |tile| blueprint.index(tile).is_some_and(|index| blind[index]);
        for tiles in Pockets::without_tunnels(blueprint).all(is_blind) {
            let message = "this opening in the border has no opening opposite, so it is no tunnel";
            self.problems.push(Problem::warning(message).on(tiles).fixed_by(Fix::OpenTunnel));
        }
    }

    /// Other sealed floor is scenery, but slow floor on the border was meant for a tunnel.
    fn sealed_tunnels(&mut self) {
        let blueprint = self.blueprint;
        let is_slow = |tile| blueprint.square(tile).is_some_and(|square| square.slow);
        let mut pockets = Pockets::new(blueprint);
        for (mouth, _) in border::openings(blueprint) {
            if is_slow(mouth) && !self.maze.is_outside(id(self.maze, mouth)) {
                let tiles = pockets.around(mouth, is_slow);
                let message = "the player cannot reach this tunnel: join a corridor to it";
                self.problems
                    .extend((!tiles.is_empty()).then(|| Problem::warning(message).on(tiles)));
            }
        }
    }

    fn open_houses(&mut self) {
        let (maze, blueprint) = (self.maze, self.blueprint);
        let outside = |tile| blueprint.is_floor(tile) && maze.is_outside(id(maze, tile));
        let is_idle_door = |tile: Tile| {
            let both_sides = |dir| outside(tile.toward(dir, 1)) && outside(tile.toward(dir, -1));
            blueprint.square(tile).is_some_and(|square| square.terrain == Terrain::Door)
                && !maze.is_house(id(maze, tile))
                && (both_sides(Dir::Up) || both_sides(Dir::Left))
        };
        let doors = Pockets::without_tunnels(blueprint).all(is_idle_door).take(MAX_PROBLEMS);
        let message = "the player can get behind this door, so it makes no house: wall up the gap";
        let found: Vec<Problem> = doors.map(|door| Problem::warning(message).on(door)).collect();
        self.problems.extend(found);
    }
}
