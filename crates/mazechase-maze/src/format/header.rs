//! The TOML above the grid: everything that a symbol cannot say.

use std::collections::BTreeMap;
use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazechase_core::{
    Blueprint, Colours, Dir, GhostStart, MAX_CORNER_OVERHANG, MAX_HIDDEN_TUNNEL, MAX_SIDE, Mode,
    Personalities, Registry, Rgb, Spot, Square, Terrain, Tile,
};
use mazechase_io::files;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Comments, fruit_routes, notation};
use crate::document::{is_skin_name, name_fault, players, set_players};
use crate::{Document, GHOST_SPEEDS, MAX_BACKDROP_BYTES, MAX_LIST, Place, Problem, Role};

const VERSION: u32 = 1;
/// TOML takes a hundred times a token's size in memory, so their number has its own limit.
const MAX_TOKENS: usize = 50_000;
const MAX_MESSAGE_CHARS: usize = 4000;

type Text = Option<Spanned<String>>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Header {
    version: Option<u32>,
    name: Text,
    author: Text,
    mode: Option<Mode>,
    skin: Text,
    hidden_tunnel: Option<Spanned<i32>>,
    slow: Text,
    no_up: Text,
    fruit: Text,
    scatter_targets: Text,
    backdrop: Text,
    #[serde(alias = "colors")]
    colours: Option<Colours>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    one_way: BTreeMap<Dir, Spanned<String>>,
    fruit_routes: Option<fruit_routes::Table>,
    player: Option<Player>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ghost: Vec<Spanned<Ghost>>,
    #[serde(skip_serializing_if = "Personalities::is_empty")]
    personality: Personalities,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Player {
    at: Text,
    facing: Option<Dir>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ghost {
    at: Text,
    brain: Text,
    name: Text,
    #[serde(alias = "color")]
    colour: Option<Rgb>,
    speed: Option<Spanned<u32>>,
    facing: Option<Dir>,
    corner: Text,
    waypoints: Text,
}

/// Adds what the header, the bytes `span` of `file`, says to the maze that its grid gave.
pub fn read(file: &str, span: Range<usize>, document: &mut Document, problems: &mut Vec<Problem>) {
    let mut reader = Reader { file, start: span.start, problems };
    let text = &file[span];
    if let Some(header) = reader.parse(text) {
        document.details.comments = Comments::of(text);
        let registry = reader.personalities(&header, document);
        reader.details(&header, document);
        reader.tiles(&header, &mut document.blueprint);
        reader.ghosts(&header.ghost, &registry, document);
    }
}

struct Reader<'a> {
    file: &'a str,
    start: usize,
    problems: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    fn refuse(&mut self, offset: usize, message: impl AsRef<str>) {
        // A message may quote a key or a value, which can be megabytes of anything.
        let message: String = message.as_ref().chars().take(MAX_MESSAGE_CHARS).collect();
        let message = message.replace(char::is_control, " ");
        let place = Place::of_byte(self.file, self.start + offset);
        self.problems.push(Problem::error(message).at(place));
    }

    /// What `read` makes of a value, if there is one. A refusal is reported at the value.
    fn value<T, U>(
        &mut self,
        value: Option<&Spanned<T>>,
        read: impl FnOnce(&T) -> Result<U, String>,
    ) -> Option<U> {
        let value = value?;
        read(value.get_ref()).map_err(|message| self.refuse(value.span().start, message)).ok()
    }

    fn name(&mut self, text: &Text) -> Option<String> {
        self.value(text.as_ref(), |name| name_fault(name).map_or(Ok(name.clone()), Err))
    }

    fn parse(&mut self, text: &str) -> Option<Header> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Spanned<u32>,
        }
        if let Some(token) = toml_parser::Source::new(text).lex().nth(MAX_TOKENS) {
            let message = format!("the header is longer than the limit of {MAX_TOKENS} tokens");
            self.refuse(token.span().start(), message);
            return None;
        }
        let header = toml::from_str::<Header>(text);
        // A later version may have keys that are unknown here, so its number is the fault to report.
        if !header.as_ref().is_ok_and(|it| it.version.is_none_or(|it| it == VERSION))
            && let Ok(Versioned { version }) = toml::from_str(text)
            && *version.get_ref() != VERSION
        {
            let message = format!(
                "this is version {version} of the format; the latest that this mazechase reads is {VERSION}"
            );
            self.refuse(version.span().start, message);
            return None;
        }
        let refuse = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            self.refuse(offset, format!("in the header: {}", error.message()));
        };
        header.map_err(refuse).ok()
    }

    /// Gives every mind that the maze's ghosts can have.
    fn personalities(&mut self, header: &Header, document: &mut Document) -> Registry {
        let mut registry = Registry::default();
        match registry.add_personalities(&header.personality, super::compile_script) {
            Ok(_) => document.details.personalities = header.personality.clone(),
            Err(error) => self.refuse(error.byte, error.message),
        }
        registry
    }

    fn details(&mut self, header: &Header, document: &mut Document) {
        let details = &mut document.details;
        details.name = self.name(&header.name).unwrap_or_default();
        details.author = self.name(&header.author).unwrap_or_default();
        details.mode = header.mode;
        details.colours = header.colours.unwrap_or_default();
        details.skin = self.value(header.skin.as_ref(), |skin| match name_fault(skin) {
            None if is_skin_name(skin) => Ok(skin.clone()),
            _ => Err("a skin is a built-in name, or the name of a folder beside this file".into()),
        });
        details.backdrop =
            self.value(header.backdrop.as_ref(), |text| match STANDARD.decode(text) {
                Ok(png) if png.len() <= MAX_BACKDROP_BYTES => Ok(png.into()),
                Ok(_) => Err(files::too_large(MAX_BACKDROP_BYTES)),
                Err(_) => Err("a backdrop is a PNG file in base64; the editor adds one".into()),
            });
    }

    fn tiles(&mut self, header: &Header, blueprint: &mut Blueprint) {
        let hidden = self.value(header.hidden_tunnel.as_ref(), |&tiles| match tiles {
            0..=MAX_HIDDEN_TUNNEL => Ok(tiles),
            _ => Err(format!("a tunnel has from 0 to {MAX_HIDDEN_TUNNEL} hidden tiles")),
        });
        blueprint.hidden_tunnel = hidden.unwrap_or(0);
        self.value(header.slow.as_ref(), |text| mark(text, blueprint, |it| it.slow = true));
        self.value(header.no_up.as_ref(), |text| mark(text, blueprint, |it| it.no_up = true));
        for (&dir, text) in &header.one_way {
            self.value(Some(text), |text| {
                let mut clash = false;
                mark(text, blueprint, |it| {
                    clash |= it.one_way.replace(dir).is_some_and(|old| old != dir)
                })?;
                if clash {
                    Err("one of these tiles already has another arrow".into())
                } else {
                    Ok(())
                }
            });
        }
        let fruit = self.value(header.fruit.as_ref(), |text| list(text, blueprint, notation::spot));
        blueprint.fruit = fruit.unwrap_or_default();
        let targets = self.value(header.scatter_targets.as_ref(), |text| {
            listed(text, MAX_LIST, |pair| near(notation::tile(pair)?, blueprint))
        });
        blueprint.scatter_targets = targets.unwrap_or_default();
        for (leg, text) in header.fruit_routes.iter().flat_map(fruit_routes::Table::routes) {
            self.value(Some(text), |text| fruit_routes::add(leg, text, blueprint));
        }
        if let Some(player) = &header.player {
            blueprint.player_facing = player.facing;
            self.value(player.at.as_ref(), |text| shift_players(text, blueprint));
        }
    }

    /// The tables give the order. One with no `at` takes the first `G` that no other names, and
    /// the `G`s left over follow in reading order.
    fn ghosts(&mut self, tables: &[Spanned<Ghost>], registry: &Registry, document: &mut Document) {
        let blueprint = &mut document.blueprint;
        let mut unclaimed: Vec<Spot> = blueprint.ghosts.drain(..).map(|it| it.spot).collect();
        let (tables, extra) = tables.split_at(tables.len().min(unclaimed.len()));
        if let Some(table) = extra.first() {
            let message = format!("more `[[ghost]]` tables than the grid's {} `G`", tables.len());
            self.refuse(table.span().start, message);
        }
        let mut claim = |table: &Spanned<Ghost>| {
            self.value(table.get_ref().at.as_ref(), |text| {
                let spot = single(text, notation::spot)?;
                let index = unclaimed.iter().position(|drawn| drawn.tile == spot.tile);
                unclaimed.remove(index.ok_or_else(|| not_drawn('G', unclaimed.clone()))?);
                Ok(spot)
            })
        };
        let claimed: Vec<Option<Spot>> = tables.iter().map(&mut claim).collect();
        let mut unclaimed = unclaimed.into_iter();
        for ((table, spot), role) in tables.iter().zip(claimed).zip(&mut document.roles) {
            let table = table.get_ref();
            let waypoints =
                self.value(table.waypoints.as_ref(), |text| list(text, blueprint, notation::tile));
            blueprint.ghosts.push(GhostStart {
                spot: spot.or_else(|| unclaimed.next()).expect("there is a `G` for each table"),
                facing: table.facing,
                corner: self.value(table.corner.as_ref(), |text| {
                    near(single(text, notation::tile)?, blueprint)
                }),
                waypoints: waypoints.unwrap_or_default(),
            });
            *role = self.role(table, registry);
        }
        blueprint.ghosts.extend(unclaimed.map(|spot| GhostStart { spot, ..GhostStart::default() }));
    }

    fn role(&mut self, table: &Ghost, registry: &Registry) -> Role {
        let brain = self.value(table.brain.as_ref(), |name| {
            name_fault(name).map_or(Ok(()), Err)?;
            registry.mind(name).map(|mind| mind.name).map_err(|unknown| unknown.to_string())
        });
        let speed = self.value(table.speed.as_ref(), |speed| {
            let (least, most) = GHOST_SPEEDS.into_inner();
            let fault = || format!("a speed is a percentage from {least} to {most}");
            GHOST_SPEEDS.contains(speed).then_some(*speed).ok_or_else(fault)
        });
        Role { brain, name: self.name(&table.name), colour: table.colour, speed }
    }
}

type Notation<T> = fn((&str, &str)) -> Result<T, String>;

fn single<T>(text: &str, notation: Notation<T>) -> Result<T, String> {
    let mut pairs = notation::pairs(text);
    match (pairs.next(), pairs.next()) {
        (Some(pair), None) => notation(pair?),
        _ => Err("expected one column and row, like \"12,5\"".to_owned()),
    }
}

fn list<T: Copy + Into<Spot>>(
    text: &str,
    blueprint: &Blueprint,
    notation: Notation<T>,
) -> Result<Vec<T>, String> {
    listed(text, MAX_LIST, |pair| {
        let item = notation(pair)?;
        inside(item.into().tile, blueprint).map(|()| item)
    })
}

pub(super) fn listed<T>(
    text: &str,
    most: usize,
    item: impl Fn((&str, &str)) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    if notation::pairs(text).nth(most).is_some() {
        return Err(format!("this list is longer than the limit of {most}"));
    }
    notation::pairs(text).map(|pair| item(pair?)).collect()
}

/// Puts each start that a list of spots names on its spot.
fn shift_players(text: &str, blueprint: &mut Blueprint) -> Result<(), String> {
    let mut starts: Vec<Spot> = players(blueprint).collect();
    let spots = match starts.len() {
        ..=1 => vec![single(text, notation::spot)?],
        _ => list(text, blueprint, notation::spot)?,
    };
    for spot in spots {
        let start = starts.iter_mut().find(|start| start.tile == spot.tile);
        *start.ok_or_else(|| not_drawn('P', players(blueprint)))? = spot;
    }
    set_players(blueprint, starts);
    Ok(())
}

pub(super) fn inside(Tile { col, row }: Tile, blueprint: &Blueprint) -> Result<(), String> {
    let (right, bottom) = (blueprint.width - 1, blueprint.height - 1);
    let fault = || format!("{col},{row} is off the maze, which runs from 0,0 to {right},{bottom}");
    blueprint.index(Tile::new(col, row)).map(drop).ok_or_else(fault)
}

/// Checks a tile that a ghost aims at in scatter.
fn near(tile: Tile, blueprint: &Blueprint) -> Result<Tile, String> {
    let near = |at, size| (-MAX_CORNER_OVERHANG..size + MAX_CORNER_OVERHANG).contains(&at);
    (near(tile.col, blueprint.width) && near(tile.row, blueprint.height))
        .then_some(tile)
        .ok_or_else(|| format!("a corner lies at most {MAX_CORNER_OVERHANG} tiles off the maze"))
}

fn not_drawn(symbol: char, drawn: impl IntoIterator<Item = Spot>) -> String {
    match notation::write_spots(drawn).as_str() {
        "" => format!("the grid has no `{symbol}` here"),
        drawn => format!("the grid has no `{symbol}` to use here; it has one at {drawn}"),
    }
}

/// Changes the floor of each area in a list.
fn mark(
    text: &str,
    blueprint: &mut Blueprint,
    mut change: impl FnMut(&mut Square),
) -> Result<(), String> {
    let mut tiles_left = MAX_SIDE * MAX_SIDE;
    for pair in notation::pairs(text) {
        let pair = pair?;
        let [first, last] = notation::area(pair)?;
        inside(first, blueprint).and(inside(last, blueprint))?;
        tiles_left -= (last.col - first.col + 1) * (last.row - first.row + 1);
        if tiles_left < 0 {
            return Err("these areas name more tiles than any maze has".to_owned());
        }
        let mut floor = 0;
        for row in blueprint
            .squares
            .chunks_mut(blueprint.width as usize)
            .take(last.row as usize + 1)
            .skip(first.row as usize)
        {
            let squares = row[first.col as usize..=last.col as usize].iter_mut();
            floor += squares.filter(|it| it.terrain == Terrain::Floor).map(&mut change).count();
        }
        if floor == 0 {
            return Err(format!(
                "there is no floor at {},{}; columns and rows count from 0",
                pair.0, pair.1
            ));
        }
    }
    Ok(())
}

pub fn write(document: &Document) -> String {
    fn spanned<T>(value: T) -> Spanned<T> {
        Spanned::new(0..0, value)
    }
    let text = |text: String| (!text.is_empty()).then(|| spanned(text));
    let Document { details, blueprint, roles } = document;
    let between = players(blueprint).filter(|&spot| spot != spot.tile.into());
    let player =
        Player { at: text(notation::write_spots(between)), facing: blueprint.player_facing };
    let arrows =
        |dir| Some((dir, text(notation::write_areas(blueprint, |it| it.one_way == Some(dir)))?));
    let ghost = |(start, role): (&GhostStart, &Role)| Ghost {
        at: text(notation::write_spots([start.spot])),
        brain: role.brain.clone().map(spanned),
        name: role.name.clone().map(spanned),
        colour: role.colour,
        speed: role.speed.map(spanned),
        facing: start.facing,
        corner: text(notation::write_spots(start.corner)),
        waypoints: text(notation::write_spots(start.waypoints.iter().copied())),
    };
    let ghosts = blueprint.ghosts.iter().zip(roles);
    let grid_says_all = blueprint.ghosts.is_sorted_by_key(|it| blueprint.index(it.spot.tile))
        && ghosts.clone().all(|(start, role)| {
            let plain = GhostStart { spot: start.spot.tile.into(), ..GhostStart::default() };
            *start == plain && *role == Role::default()
        });
    let header = Header {
        version: Some(VERSION),
        name: text(details.name.clone()),
        author: text(details.author.clone()),
        mode: details.mode,
        skin: details.skin.clone().map(spanned),
        hidden_tunnel: (blueprint.hidden_tunnel != 0).then(|| spanned(blueprint.hidden_tunnel)),
        slow: text(notation::write_areas(blueprint, |it| it.slow)),
        no_up: text(notation::write_areas(blueprint, |it| it.no_up)),
        fruit: text(notation::write_spots(blueprint.fruit.iter().copied())),
        scatter_targets: text(notation::write_spots(blueprint.scatter_targets.iter().copied())),
        backdrop: details.backdrop.as_ref().map(|png| spanned(STANDARD.encode(png))),
        colours: (details.colours != Colours::default()).then_some(details.colours),
        one_way: Dir::ALL.into_iter().filter_map(arrows).collect(),
        fruit_routes: fruit_routes::Table::of(blueprint),
        player: (player != Player::default()).then_some(player),
        ghost: ghosts.filter(|_| !grid_says_all).map(ghost).map(spanned).collect(),
        personality: details.personalities.clone(),
    };
    toml::to_string(&header).expect("a header has only tables, strings and numbers")
}
