//! Whether a maze favours a start or a team. The starts that the game finds are its own concern.

use mazechase_core::{Food, Maze, Mode, Team, Tile, TileId};

use crate::document::players;
use crate::region::steps_to;
use crate::{Fix, Problem, counted};

/// A head start of this many steps is within a player's reaction time.
const TOLERANCE: usize = 2;

/// A marked start, and its number from 1.
type Start = (usize, Tile);

fn starts(maze: &Maze) -> Vec<Start> {
    (1..).zip(players(maze.blueprint()).map(|spot| spot.tile)).collect()
}

pub fn battle(maze: &Maze) -> Vec<Problem> {
    if !maze.dots().iter().any(|&id| maze.is_energizer(id)) {
        return vec![Problem::warning(
            "with no energizer, nobody can grow big enough to eat a rival",
        )];
    }
    // A lone start races the one that the game finds for its rival.
    let starts =
        Mode::Battle.starts(maze, starts(maze).len().max(2)).into_iter().map(|spot| spot.tile);
    Vec::from_iter(race(maze, &Vec::from_iter((1..).zip(starts)), "an energizer", |_, id| {
        maze.is_energizer(id)
    }))
}

pub fn capture(maze: &Maze) -> Vec<Problem> {
    let foods = [(Food::Dot, "dot"), (Food::Energizer, "energizer")];
    let mut problems = Vec::from_iter(foods.into_iter().filter_map(|it| unequal_halves(maze, it)));
    let starts = starts(maze);
    // A lone start is a maze for one, on which the game places both teams.
    let astray = |&&(number, tile): &&Start| {
        starts.len() > 1 && Team::at(maze, tile) != Some(Team::of(number - 1))
    };
    let strays: Vec<Problem> = starts.iter().filter(astray).map(|&start| stray(start)).collect();
    if !strays.is_empty() {
        problems.extend(strays);
        return problems;
    }
    let is_abroad = |start, id| {
        Team::at(maze, maze.tile(id)).is_some_and(|team| Some(team) != Team::at(maze, start))
    };
    for rivals in starts.chunks(2) {
        let to_energizer = || {
            let is_goal = |start, id| is_abroad(start, id) && maze.is_energizer(id);
            race(maze, rivals, "the other team's energizer", is_goal)
        };
        problems.extend(race(maze, rivals, "the line", is_abroad).or_else(to_energizer));
    }
    problems
}

fn unequal_halves(maze: &Maze, (food, noun): (Food, &str)) -> Option<Problem> {
    let [left, right] = [Team::Left, Team::Right].map(|team| {
        let tiles = maze.blueprint().tiles_where(|square| square.food == Some(food));
        tiles.filter(|&tile| Team::at(maze, tile) == Some(team)).count()
    });
    let message = format!("the left half has {} and the right has {right}", counted(left, noun));
    (left != right).then(|| Problem::warning(message))
}

fn stray((number, tile): Start) -> Problem {
    let side = if Team::of(number - 1) == Team::Left { "left" } else { "right" };
    let message = format!("start {number} is the {side} team's, but is not on the {side} half");
    Problem::warning(message).on([tile]).fixed_by(Fix::RenumberStarts)
}

/// A warning if one of these starts is much nearer its goal than another.
fn race(
    maze: &Maze,
    starts: &[Start],
    goal: &str,
    is_goal: impl Fn(Tile, TileId) -> bool,
) -> Option<Problem> {
    let run = |&(number, tile): &Start| {
        Some((steps_to(maze, maze.id(tile)?, |id| is_goal(tile, id))?, number, tile))
    };
    let runs: Vec<_> = starts.iter().filter_map(run).collect();
    let &(least, first, near) = runs.iter().min_by_key(|run| run.0)?;
    let &(most, last, far) = runs.iter().max_by_key(|run| run.0)?;
    let message = format!(
        "start {first} is {} from {goal}, but start {last} is {most}",
        counted(least, "step")
    );
    (most - least > TOLERANCE).then(|| Problem::warning(message).on([near, far]))
}
