//! The game's things as a script's values, and back.

use mazechase_core::{Dir, Junction, Maze, Tile};
use rhai::{Array, Dynamic, EvalAltResult, ImmutableString, Map};

use crate::engine::ENGINE;

/// Far enough for any target, and near enough for squared distances not to overflow.
const FARTHEST: i32 = 10_000;

pub type Answer<T = Dynamic> = Result<T, Box<EvalAltResult>>;

/// The type of `view`. What it sees is [lent](crate::lend).
#[derive(Clone)]
pub struct ViewHandle;

/// Something that a script can be given.
pub trait Value {
    fn value(self) -> Dynamic;
}

macro_rules! values {
    ($($kind:ty => $convert:expr),* $(,)?) => {
        $(impl Value for $kind {
            fn value(self) -> Dynamic {
                let convert: fn(Self) -> Dynamic = $convert;
                convert(self)
            }
        })*
    };
}

values! {
    Dynamic => |it| it,
    () => Dynamic::from,
    bool => Dynamic::from,
    i32 => Dynamic::from,
    u32 => |it| i32::try_from(it).unwrap_or(i32::MAX).into(),
    usize => |it| i32::try_from(it).unwrap_or(i32::MAX).into(),
    &'static str => Dynamic::from,
    Dir => |it| it.name().into(),
    Tile => |Tile { col, row }| Dynamic::from(near(col.into(), row.into())),
}

/// What is not there is `()`.
impl<T: Value> Value for Option<T> {
    fn value(self) -> Dynamic {
        self.map_or(Dynamic::UNIT, T::value)
    }
}

pub fn list(items: impl IntoIterator<Item: Value>) -> Dynamic {
    items.into_iter().map(Value::value).collect::<Array>().into()
}

pub fn junction(maze: &Maze, junction: Option<Junction>) -> Dynamic {
    let fields = junction.map(|Junction { tile, heading, distance }| {
        [
            ("tile", maze.tile(tile).value()),
            ("heading", heading.value()),
            ("distance", distance.value()),
        ]
    });
    fields.map(|it| Dynamic::from(Map::from(it.map(|(name, value)| (name.into(), value))))).value()
}

/// The tile, or the nearest to it that is not too far off the maze.
pub fn near(col: i64, row: i64) -> Tile {
    [col, row].map(|it| it.clamp((-FARTHEST).into(), FARTHEST.into()) as i32).into()
}

/// A tile, or a list of a column and a row.
pub fn as_tile(value: &Dynamic) -> Option<Tile> {
    let pair = || match &value.read_lock::<Array>()?[..] {
        [col, row] => Some(near(col.as_int().ok()?.into(), row.as_int().ok()?.into())),
        _ => None,
    };
    value.read_lock().map(|tile| *tile).or_else(pair)
}

pub fn tile(value: &Dynamic) -> Answer<Tile> {
    as_tile(value).ok_or_else(|| wrong("a tile", value))
}

pub fn dir(value: &Dynamic) -> Answer<Dir> {
    let name = value.read_lock::<ImmutableString>();
    name.and_then(|name| name.parse().ok())
        .ok_or_else(|| wrong(r#""up", "left", "down" or "right""#, value))
}

/// A whole number within a range.
pub fn number(value: &Dynamic, least: i32, most: i32) -> Answer<i32> {
    value.as_int().ok().filter(|it| (least..=most).contains(it)).ok_or_else(|| match most {
        i32::MAX if least == i32::MIN => wrong("a number", value),
        i32::MAX => wrong(&format!("a number from {least} up"), value),
        _ => wrong(&format!("a number from {least} to {most}"), value),
    })
}

pub fn any_number(value: &Dynamic) -> Answer<i32> {
    number(value, i32::MIN, i32::MAX)
}

pub fn steps(value: &Dynamic) -> Answer<u32> {
    number(value, 0, i32::MAX).map(i32::cast_unsigned)
}

/// A list, each of whose items `read` accepts.
pub fn list_of<T>(value: &Dynamic, read: impl Fn(&Dynamic) -> Answer<T>) -> Answer<Vec<T>> {
    value.read_lock::<Array>().ok_or_else(|| wrong("a list", value))?.iter().map(read).collect()
}

pub fn wrong(wanted: &str, found: &Dynamic) -> Box<EvalAltResult> {
    format!("this needs {wanted}, not {}", describe(found)).into()
}

/// A value in a message.
pub fn describe(value: &Dynamic) -> String {
    match ENGINE.map_type_name(value.type_name()) {
        "()" => "nothing".to_owned(),
        "string" => format!("the text {:?}", value.to_string()),
        "array" => "this list".to_owned(),
        "number" => format!("the number {value}"),
        "bool" => value.to_string(),
        kind => format!("a {kind}"),
    }
}

/// A value as `say` and `+` show it.
pub fn text(value: &Dynamic) -> String {
    if let Some(tile) = value.read_lock::<Tile>() {
        format!("({}, {})", tile.col, tile.row)
    } else if let Some(items) = value.read_lock::<Array>() {
        format!("[{}]", Vec::from_iter(items.iter().map(text)).join(", "))
    } else if value.is_variant() || value.is_map() {
        // Rhai would give the name of a Rust type, which may differ between compilers.
        describe(value)
    } else {
        value.to_string()
    }
}

/// How many items a copy of this value would copy.
pub fn weight(value: &Dynamic) -> u32 {
    if let Some(items) = value.read_lock::<Array>() {
        items.iter().map(|it| 1 + weight(it)).sum()
    } else {
        value.read_lock::<Map>().map_or(0, |map| map.values().map(|it| 1 + weight(it)).sum())
    }
}
