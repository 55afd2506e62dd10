//! Every maze that passes the checker plays correctly, in any mode, under any rules and with any ghosts.
//!
//! This is also the soak test: `MAZECHASE_SOAK_TICKS` sets how long it plays.

use std::collections::BTreeMap;
use std::sync::Arc;

use mazechase_core::{
    Amount, Difficulty, Dir, Event, Game, GhostMode, Input, MAX_GHOSTS, Maze, Mode, Phase, Pixel,
    Registry, Rng, Rules, Scratch, Setup, Tile,
};
use mazechase_maze::edit::{Draft, Edit, Ink, Mirror, Shape};
use mazechase_maze::{Document, builtin, check, generate_for};

use crate::{maze, pick};

const USUAL_TICKS: u64 = 1_500_000;
const TICKS_PER_GAME: u64 = 4000;
/// The longest that a ghost may stand, at a quarter of the slowest speed.
const LONGEST_REST: u32 = 40;
/// No freeze or round's ending lasts longer.
const LONGEST_FREEZE: u32 = 400;

/// Noise with doors, marks and open borders, mended by the checker's own fixes until it passes.
fn random_grid(rng: &mut Rng) -> Option<Document> {
    let [width, height] = [(); 2].map(|()| 2 + rng.below(18) as usize);
    let symbols = pick(rng, &["#...  o", "##....o -", "####...o --", "......... o#"]).as_bytes();
    let rows =
        (0..height).map(|_| (0..width).map(|_| char::from(pick(rng, symbols))).collect::<String>());
    let rows: Vec<String> = rows.map(|row| row.replace(' ', "_")).collect();
    let mut draft = Draft::new(maze(&format!("version = 1\n---\n{}", rows.join("\n"))));
    let mut edits = vec![Edit::HiddenTunnel(rng.below(3) as i32)];
    for _ in 0..rng.below(20) {
        let tile = Tile::new(rng.below(width as u32) as i32, rng.below(height as u32) as i32);
        let paint = |ink| Edit::Paint { ink, shape: Shape::Line(tile, tile) };
        let (arrow, waypoint) =
            (Ink::Arrow(pick(rng, &Dir::ALL)), Edit::Waypoint { ghost: 0, at: tile });
        let marks = [arrow, Ink::Slow, Ink::NoUp].map(paint);
        edits.push(pick(
            rng,
            &[&marks[..], &[Edit::Ghost(tile), Edit::Ghost(tile), Edit::Fruit(tile), waypoint]]
                .concat(),
        ));
    }
    for _ in 0..4 {
        for edit in edits {
            _ = draft.apply(&edit, Mirror { left_right: rng.percent(20), top_bottom: false });
        }
        let errors = check(draft.document()).into_iter().filter(|problem| problem.is_error());
        edits = errors.map(|it| Edit::Mend { fix: it.fix.unwrap(), tiles: it.tiles }).collect();
        if edits.is_empty() {
            return Some(draft.document().clone());
        }
    }
    None
}

fn random_game(rng: &mut Rng, built_in: &[Document]) -> Option<(Document, Game)> {
    let mode = if rng.percent(30) { Mode::Solo } else { pick(rng, &Mode::ALL) };
    let document = match rng.below(10) {
        0 => pick(rng, built_in),
        1..3 => {
            let [width, height] = [(); 2].map(|()| 15 + rng.below(30) as i32);
            generate_for(mode, width, height, rng.next_u64()).unwrap()
        }
        _ => random_grid(rng)?,
    };
    let registry: Registry = document.registry();
    let mut ghosts = document.minds(&registry).unwrap();
    if rng.percent(70) {
        let count = pick(rng, &[0, 1, 2, 4, 4, 4, 7, MAX_GHOSTS]);
        ghosts = (0..count).map(|_| pick(rng, registry.entries()).mind).collect();
    }
    let mut rules = pick(rng, Rules::built_in()).as_ref().clone();
    rules.ghosts_turn_back = rng.percent(25);
    rules.battle.calm_ticks = Amount::clamped(rng.below(1500));
    let setup = Setup {
        difficulty: pick(rng, &Difficulty::ALL),
        level: pick(rng, &[1, 1, 1, 2, 5, 21, 255]),
        lives: if mode == Mode::Versus { 3 } else { 1000 },
        mode,
        seats: pick(rng, mode.seats()),
        seed: rng.next_u64(),
        ..Setup::new(Arc::new(rules), ghosts)
    };
    let game = Game::new(Arc::new(Maze::new(document.blueprint().clone()).unwrap()), setup);
    Some((document, game))
}

/// Plays one game at random, and says how many ghosts came back to life or else what went wrong.
fn play(game: &mut Game, rng: &mut Rng) -> Result<u64, String> {
    let scratch = &mut Scratch::default();
    // Eyes may steer greedily, which at worst crosses each tile in each direction.
    let longest_way_home = 200 + 16 * game.maze().id_count() as u32;
    let mut last = [(Pixel::default(), 0, 0); MAX_GHOSTS];
    let (mut input, mut frozen, mut revived) = (Input::default(), 0, 0);
    for tick in 0..TICKS_PER_GAME {
        for seat in 0..game.seat_count() {
            game.view_from(seat);
            if game.player().blocked || rng.percent(10) {
                let stick = rng.exit(game.player_exits().onward(game.player_dir()));
                input = input.with_stick(seat, stick);
            }
        }
        let presser = rng.below(game.seat_count() as u32) as usize;
        let events = game.tick(input.with_button(presser, rng.percent(1)), scratch);
        let maze = game.maze();
        let id = |at: Pixel| maze.id(at.tile());
        revived += u64::from(events.contains(Event::GhostRevived));
        // A player who is caught at once, round after round, gives a slow ghost no time to move.
        if events.contains(Event::RoundStarted) {
            last.fill(Default::default());
        }
        let playing = game.phase() == Phase::Playing;
        frozen = if playing
            || events.contains(Event::GhostEaten)
            || events.contains(Event::RoundStarted)
        {
            0
        } else {
            frozen + 1
        };
        let fault = |what: &str| Err(format!("tick {tick}: {what}"));
        if game.is_over() {
            break;
        } else if frozen > LONGEST_FREEZE {
            return fault("the game is stuck");
        } else if !game.players().all(|it| id(it.position).is_some_and(|id| maze.is_open(id))) {
            return fault("a player is in a wall");
        }
        for (ghost, (at, resting, eyes)) in game.ghosts().zip(&mut last) {
            let housed = ghost.mode == GhostMode::House;
            let free = !housed && !maze.exits(ghost.ahead).is_empty();
            *resting =
                if free && *at == ghost.position { *resting + u32::from(playing) } else { 0 };
            *eyes = if ghost.mode == GhostMode::Eyes { *eyes + u32::from(playing) } else { 0 };
            *at = ghost.position;
            if !id(*at).is_some_and(|id| maze.is_open(id) || housed && maze.is_house(id)) {
                return fault("a ghost is in a wall");
            } else if *resting > LONGEST_REST {
                return fault(&format!("a ghost stalls: {ghost:?}"));
            } else if *eyes > longest_way_home.min(TICKS_PER_GAME as u32 / 2) {
                return fault(&format!("an eaten ghost never gets home: {ghost:?}"));
            }
        }
    }
    Ok(revived)
}

#[test]
fn every_maze_that_passes_plays_correctly() {
    let budget =
        std::env::var("MAZECHASE_SOAK_TICKS").map_or(USUAL_TICKS, |ticks| ticks.parse().unwrap());
    let built_in = Vec::from_iter(builtin::all_names().filter_map(builtin::get));
    let (mut ticks, mut mazes, mut revived) = (0, 0, 0);
    let no_ticks = |rules: &Arc<Rules>| (rules.name.clone(), [0; Mode::ALL.len()]);
    let mut played = BTreeMap::from_iter(Rules::built_in().iter().map(no_ticks));
    for seed in 0.. {
        let rng = &mut Rng::new(seed);
        let Some((document, mut game)) = random_game(rng, &built_in) else { continue };
        match play(&mut game, rng) {
            Ok(ghosts) => revived += ghosts,
            Err(fault) => {
                let Rules { name, ghosts_turn_back, .. } = game.rules();
                let (minds, text) = (game.minds(), document.to_text());
                let Setup { mode, seats, .. } = game.setup();
                panic!(
                    "seed {seed}, {fault}\n{mode} for {seats}, {name}, turning back: {ghosts_turn_back}\n{minds:?}\n{text}"
                )
            }
        }
        (ticks, mazes) = (ticks + game.ticks(), mazes + 1);
        played.get_mut(&game.rules().name).unwrap()[game.setup().mode as usize] += game.ticks();
        if ticks >= budget {
            break;
        }
    }
    println!("{ticks} ticks on {mazes} mazes; {revived} ghosts were eaten and got home");
    for (rules, by_mode) in played {
        let by_mode = Mode::ALL.map(|mode| (mode.name(), by_mode[mode as usize]));
        println!("{rules}: {by_mode:?}");
        assert!(by_mode.iter().all(|&(_, it)| it > ticks / 10_000), "{rules} was hardly played");
    }
    assert!(revived > ticks / 10_000, "too few ghosts were eaten for this to prove anything");
}
