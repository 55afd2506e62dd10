//! All that a script can call, each with its line in the reference. The docs and the lab show this table.

use mazechase_core::{Choice, Dir, Food, Note, Pace, Tile, View};
use rhai::{Dynamic, Engine};

use crate::call::{CALL, Call};
use crate::errors::one_line;
use crate::values::{
    self, Answer, Value, ViewHandle, any_number, dir, junction, list, list_of, near, number, steps,
    tile,
};
use crate::with_view;

/// The most tiles that a path, or any other list from the view, has.
pub const MAX_LISTED: usize = 256;
const MAX_REASON_CHARS: usize = 120;
/// How far off the maze a drawing may reach, in tiles.
const MARGIN: i32 = 40;

/// One line of the reference.
pub struct Item {
    /// As it is written in a script.
    pub usage: &'static str,
    pub about: &'static str,
    action: Action,
}

enum Action {
    /// A property of the view.
    Read(fn(&mut View<'_>, &Call) -> Dynamic),
    /// A method of the view.
    Ask(fn(&mut View<'_>, &Call, &[Dynamic]) -> Answer),
    /// Anything else.
    Define(fn(&mut Engine)),
}

const fn read(
    usage: &'static str,
    about: &'static str,
    read: fn(&mut View<'_>, &Call) -> Dynamic,
) -> Item {
    Item { usage, about, action: Action::Read(read) }
}

const fn ask(
    usage: &'static str,
    about: &'static str,
    ask: fn(&mut View<'_>, &Call, &[Dynamic]) -> Answer,
) -> Item {
    Item { usage, about, action: Action::Ask(ask) }
}

const fn define(usage: &'static str, about: &'static str, define: fn(&mut Engine)) -> Item {
    Item { usage, about, action: Action::Define(define) }
}

/// Headings, each with its items.
pub const REFERENCE: [(&str, &[Item]); 7] = [
    ("This ghost", GHOST),
    ("Players and other ghosts", ACTORS),
    ("The maze", MAZE),
    ("Ways through the maze", WAYS),
    ("Chance and memory", CHANCE),
    ("Showing why", SHOWING),
    ("Tiles and directions", TILES),
];

#[rustfmt::skip]
const GHOST: &[Item] = &[
    read("view.tile", "The tile that it is about to reach, and must choose an exit from",
        |view, _| view.tile().value()),
    read("view.exits", "The list of directions that are open there. The way back is in it only in a dead end",
        |view, _| list(view.exits().iter())),
    read("view.heading", r#"The direction in which it arrives: "up", "left", "down" or "right""#,
        |view, _| view.heading().value()),
    read("view.corner", "The tile of its own corner", |view, _| view.corner().value()),
    read("view.scatters", "Whether the built-in brains would now make for their corners",
        |view, _| view.scatters().value()),
    read("view.ghost", "Its place in the order of ghosts, from 0", |view, _| view.ghost().value()),
    read("view.waypoints", "The list of tiles that the maze's maker drew for it",
        |view, _| list(view.waypoints().iter().copied().take(MAX_LISTED))),
    ask("view.hurry()", "Doubles its speed until it is next asked, but to no faster than eyes",
        |_, call, _| {
            call.pace.set(Pace::Double);
            Ok(Dynamic::UNIT)
        }),
];

#[rustfmt::skip]
const ACTORS: &[Item] = &[
    read("view.player_tile", "The tile of the player that it hunts", |view, _| view.player_tile().value()),
    read("view.player_heading", "The direction in which that player faces",
        |view, _| view.player_heading().value()),
    ask("view.front(tiles)", "The tile that far ahead of the player, with the arcade's overflow if the rules have it",
        |view, _, args| Ok(view.front(number(&args[0], -1000, 1000)?).value())),
    read("view.player_tiles", "The tile of each player who is in play",
        |view, _| list(view.players().map(|(tile, _)| tile))),
    read("view.player_headings", "The direction of each", |view, _| list(view.players().map(|(_, dir)| dir))),
    read("view.ghost_tiles", "The tile that each ghost reaches next, in their order",
        |view, _| list((0..view.ghost_count()).map(|it| view.ghost_ahead(it)))),
    read("view.ghost_headings", "The direction of each",
        |view, _| list((0..view.ghost_count()).map(|it| view.ghost_heading(it)))),
    read("view.ghost_modes", r#"For each: "roaming", "blue", "eyes" or "house""#,
        |view, _| list((0..view.ghost_count()).map(|it| view.ghost_mode(it).name()))),
];

#[rustfmt::skip]
const MAZE: &[Item] = &[
    read("view.level", "The level, from 1", |view, _| view.level().value()),
    read("view.width", "The number of columns", |view, _| view.maze().width().value()),
    read("view.height", "The number of rows", |view, _| view.maze().height().value()),
    read("view.maze_corners", "The floor nearest each corner, clockwise from the top left",
        |view, _| list(view.maze_corners())),
    ask("view.exits_at(tile)", "The list of ways out of any tile. A wall has none",
        |view, _, args| Ok(list(view.exits_at(tile(&args[0])?).iter()))),
    ask("view.food_at(tile)", r#""dot", "energizer" or ()"#,
        |view, _, args| Ok(view.food_at(tile(&args[0])?).map(Food::name).value())),
    read("view.dots_left", "How many dots and energizers are left", |view, _| view.dots_left().value()),
    read("view.energizers", "The tiles of those that are left", |view, call| {
        call.pay_for_search(view);
        list(view.energizers().take(MAX_LISTED))
    }),
    read("view.fruit", "The fruit's tile, or ()", |view, _| view.fruit().value()),
    read("view.wraps_at_256", "Whether the rules count columns in eight bits, as the arcade does",
        |view, _| view.wraps_at_256().value()),
];

#[rustfmt::skip]
const WAYS: &[Item] = &[
    ask("view.hunt()", "The exit that starts the shortest path to the player", |view, call, _| {
        call.pay_for_search(view);
        advise(call, Some(view.hunt("follows the shortest path")))
    }),
    ask("view.follow(tile)", "The exit that starts the shortest path to a tile, or () if there is no way",
        |view, call, args| {
            call.pay_for_search(view);
            let target = view.maze().id(tile(&args[0])?);
            advise(call, target.and_then(|it| view.follow(it, "follows the shortest path")))
        }),
    ask("view.distance(from, to)", "The steps between two tiles along the corridors, or () if there is no way",
        |view, call, args| {
            call.pay_for_search(view);
            Ok(view.distance(tile(&args[0])?, tile(&args[1])?).value())
        }),
    ask("view.path(from, to)", "The list of tiles on that way, after the first", |view, call, args| {
        call.pay_for_search(view);
        Ok(list(view.path(tile(&args[0])?, tile(&args[1])?, MAX_LISTED)))
    }),
    ask("view.senses_player(steps)", "Whether the player is at most that many steps away", |view, call, args| {
        call.pay_for_search(view);
        Ok(view.senses_player(steps(&args[0])?).value())
    }),
    ask("view.nearest_food(tile)", "The dot or energizer that is fewest steps from a tile, or ()",
        |view, call, args| {
            call.pay_for_search(view);
            Ok(view.nearest_food(tile(&args[0])?).value())
        }),
    read("view.player_junction",
        "The junction that the player comes to next, or (). It has a tile, a heading on arrival and a distance",
        |view, _| junction(view.maze(), view.player_junction())),
    ask("view.next_junction(tile, direction)", "The first junction after leaving a tile that way, or ()",
        |view, _, args| {
            let (maze, from, exit) = (view.maze(), tile(&args[0])?, dir(&args[1])?);
            Ok(junction(maze, maze.id(from).and_then(|id| maze.next_junction(id, exit))))
        }),
    ask("view.pack(steps)",
        "The list of ghosts within that many steps of the player, nearest first, of those with `const JOINS_PACK = true;`",
        |view, call, args| {
            call.pay_for_search(view);
            call.spend(8 * view.ghost_count() as u32);
            Ok(list(view.pack_within(steps(&args[0])?)))
        }),
    ask("view.cut_off(ghosts, tolls)",
        "As hunt, once each of a list of ghosts has put these extra steps on the last tiles of its own path, or ()",
        |view, call, args| {
            let last = view.ghost_count() as i32 - 1;
            let others = list_of(&args[0], |it| Ok(number(it, 0, last)? as usize))?;
            let tolls = list_of(&args[1], |it| Ok(number(it, 0, 255)? as u8))?;
            call.pay_for_search(view);
            call.spend(100 * others.len() as u32);
            let others = &others[..others.len().min(view.ghost_count())];
            advise(call, view.cut_off(others, &tolls, "cuts off another escape route"))
        }),
];

#[rustfmt::skip]
const CHANCE: &[Item] = &[
    ask("view.random(n)", "A number from 0 up to n - 1, from the game's own random state",
        |view, _, args| Ok(view.random(number(&args[0], 1, i32::MAX)?.cast_unsigned()).value())),
    ask("view.pick(list)", "One item of a list at random, or () if it is empty", |view, _, args| {
        let items = list_of(&args[0], |it| Ok(it.clone()))?;
        let drawn = if items.len() > 1 { view.random(items.len() as u32) } else { 0 };
        Ok(items.into_iter().nth(drawn as usize).value())
    }),
    define("view.memory",
        "Four numbers from -32768 to 32767 that last between calls, and start each round at 0: `view.memory[0] += 1;`",
        |engine| _ = engine.register_get("memory", recall).register_set("memory", remember)),
];

#[rustfmt::skip]
const SHOWING: &[Item] = &[
    define("view.say(text)", "Gives its reason, which the lab shows. So does print",
        |engine| _ = engine.register_fn("say", |_: &mut ViewHandle, it: Dynamic| say(&values::text(&it)))),
    ask("view.line(from, to)", "Draws a line between two tiles", |view, call, args| {
        let line = Note::Line(in_sight(view, &args[0])?, in_sight(view, &args[1])?);
        Ok(call.draw(view, line))
    }),
    ask("view.circle(tile, radius)", "Draws a circle", |view, call, args| {
        let (centre, radius) = (in_sight(view, &args[0])?, any_number(&args[1])?.clamp(0, MARGIN));
        Ok(call.draw(view, Note::Circle { centre, radius }))
    }),
    ask("view.mark(tiles)", "Tints a tile, or a list of tiles", |view, call, args| {
        let tiles = values::as_tile(&args[0]).map_or_else(|| list_of(&args[0], tile), |it| Ok(vec![it]))?;
        Ok(call.draw(view, Note::Tiles(tiles)))
    }),
];

#[rustfmt::skip]
const TILES: &[Item] = &[
    define("tile(col, row)", "A tile, counted from 0 at the top left. It may be a wall, or off the maze. [col, row] does as well",
        |engine| _ = engine.register_fn("tile", |col: i32, row: i32| near(col.into(), row.into()))),
    define("a.col, a.row", "Its column and row, which are also a[0] and a[1]", |engine| {
        let part = |it: &mut Tile, at: Dynamic| -> Answer<i32> { Ok([it.col, it.row][number(&at, 0, 1)? as usize]) };
        engine.register_get("col", |it: &mut Tile| it.col).register_get("row", |it: &mut Tile| it.row);
        engine.register_indexer_get(move |it: &mut Tile, at: i32| part(it, at.into()));
    }),
    define("a + b, a - b, a * 2, a / 2, a == b", "Sums and comparisons of tiles", arithmetic),
    define("a.toward(direction, tiles)", "The tile that far off in a straight line", |engine| {
        engine.register_fn("toward", |it: Tile, way: Dynamic, tiles: Dynamic| -> Answer {
            Ok(it.toward(dir(&way)?, number(&tiles, -1000, 1000)?).value())
        });
    }),
    define("a.distance_squared(b)", "The square of the straight line between two tiles", |engine| {
        engine.register_fn("distance_squared", |a: Tile, b: Dynamic| tile(&b).map(|b| a.distance_squared(b)));
    }),
    define("a.manhattan(b)", "The columns plus the rows between them", |engine| {
        engine.register_fn("manhattan", |a: Tile, b: Dynamic| tile(&b).map(|b| a.manhattan(b)));
    }),
    define("d.opposite(), d.turned_left(), d.turned_right()", "Other directions", |engine| {
        type Turn = fn(Dir) -> Dir;
        let turns: [(_, Turn); 3] =
            [("opposite", Dir::opposite), ("turned_left", Dir::turned_left), ("turned_right", Dir::turned_right)];
        for (name, turn) in turns {
            engine.register_fn(name, move |it: Dynamic| dir(&it).map(|it| turn(it).value()));
        }
    }),
];

pub(crate) fn register(engine: &mut Engine) {
    for &Item { usage, ref action, .. } in REFERENCE.iter().flat_map(|(_, items)| *items) {
        let (name, parameters) = usage.split_once('(').unwrap_or((usage, ")"));
        let name = name.trim_start_matches("view.");
        type Handle = ViewHandle;
        match *action {
            Action::Define(define) => define(engine),
            Action::Read(read) => {
                engine.register_get(name, move |_: &mut Handle| {
                    seen(|view, call| Ok(read(view, call)))
                });
            }
            Action::Ask(ask) => {
                let ask = move |args: &[Dynamic]| seen(|view, call| ask(view, call, args));
                match (parameters, parameters.contains(',')) {
                    (")", _) => engine.register_fn(name, move |_: &mut Handle| ask(&[])),
                    (_, false) => {
                        engine.register_fn(name, move |_: &mut Handle, a: Dynamic| ask(&[a]))
                    }
                    _ => engine.register_fn(name, move |_: &mut Handle, a: Dynamic, b: Dynamic| {
                        ask(&[a, b])
                    }),
                };
            }
        }
    }
}

/// Asks the view, and charges for the size of the answer.
fn seen(ask: impl FnOnce(&mut View<'_>, &Call) -> Answer) -> Answer {
    CALL.with(|call| {
        let answer = with_view(|view| ask(view, call))
            .ok_or("the view is only for use inside a function")??;
        call.spend(values::weight(&answer) / 2);
        Ok(answer)
    })
}

fn advise(call: &Call, choice: Option<Choice>) -> Answer {
    call.advice.set(choice);
    Ok(choice.map(|choice| choice.exit).value())
}

pub(crate) fn say(reason: &str) {
    with_view(|view| view.note(|| Note::Reason(one_line(reason, MAX_REASON_CHARS))));
}

fn in_sight(view: &View<'_>, value: &Dynamic) -> Answer<Tile> {
    let (Tile { col, row }, maze) = (tile(value)?, view.maze());
    Ok(Tile::new(
        col.clamp(-MARGIN, maze.width() + MARGIN),
        row.clamp(-MARGIN, maze.height() + MARGIN),
    ))
}

fn recall(_: &mut ViewHandle) -> Dynamic {
    let bytes = CALL.with(|call| call.memory.get());
    list(bytes.as_chunks().0.iter().map(|&pair| i32::from(i16::from_le_bytes(pair))))
}

fn remember(_: &mut ViewHandle, numbers: Dynamic) -> Answer<()> {
    const USAGE: &str = "view.memory is four numbers; set one of them, as in view.memory[0] = 1";
    let bytes =
        |it: &Dynamic| Ok((number(it, i16::MIN.into(), i16::MAX.into())? as i16).to_le_bytes());
    let pairs = if numbers.is_array() { list_of(&numbers, bytes)? } else { Vec::new() };
    let memory = pairs.as_flattened().try_into().map_err(|_| USAGE)?;
    CALL.with(|call| call.memory.set(memory));
    Ok(())
}

fn arithmetic(engine: &mut Engine) {
    let each = |a: Tile, b: Tile, sum: fn(i64, i64) -> i64| {
        near(sum(a.col.into(), b.col.into()), sum(a.row.into(), b.row.into()))
    };
    let times = move |a: Tile, by: i32| each(a, Tile::new(by, by), |a, b| a * b);
    engine
        .register_fn("+", move |a: Tile, b: Dynamic| tile(&b).map(|b| each(a, b, |a, b| a + b)))
        .register_fn("-", move |a: Tile, b: Dynamic| tile(&b).map(|b| each(a, b, |a, b| a - b)))
        .register_fn("*", times)
        .register_fn("*", move |by: i32, a: Tile| times(a, by))
        .register_fn("/", move |a: Tile, by: i32| -> Answer<Tile> {
            (by != 0)
                .then(|| each(a, Tile::new(by, by), |a, b| a / b))
                .ok_or("division by zero".into())
        })
        .register_fn("==", |a: Tile, b: Dynamic| values::as_tile(&b) == Some(a))
        .register_fn("!=", |a: Tile, b: Dynamic| values::as_tile(&b) != Some(a));
    for name in ["to_string", "to_debug"] {
        engine.register_fn(name, |it: Tile| values::text(&it.value()));
    }
}
