//! A figure that changes with the level.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most levels at which one figure may change.
const MAX_CHANGES: usize = 256;

/// Files give one value, or a table such as `{ 1 = 80, 5 = 90 }` in which each value holds from
/// its level on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByLevel<T>(BTreeMap<u32, T>);

impl<T> ByLevel<T> {
    pub fn at(&self, level: u32) -> &T {
        self.0.range(..=level.max(1)).next_back().expect("level 1 always has a value").1
    }

    /// The levels from which a new value holds.
    pub fn changes(&self) -> impl Iterator<Item = u32> {
        self.0.keys().copied()
    }
}

impl<T> From<T> for ByLevel<T> {
    fn from(value: T) -> Self {
        Self(BTreeMap::from([(1, value)]))
    }
}

impl<T: Serialize> Serialize for ByLevel<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.len() {
            1 => self.at(1).serialize(serializer),
            _ => serializer.collect_map(self.0.iter().map(|(at, value)| (at.to_string(), value))),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ByLevel<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ByLevelVisitor(PhantomData))
    }
}

struct ByLevelVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ByLevelVisitor<T> {
    type Value = ByLevel<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one value, or values by level such as { 1 = 80, 5 = 90 }")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Self::Value, E> {
        T::deserialize(value.into_deserializer()).map(ByLevel::from)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
        T::deserialize(value.into_deserializer()).map(ByLevel::from)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Self::Value, E> {
        T::deserialize(value.into_deserializer()).map(ByLevel::from)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(list)).map(ByLevel::from)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Self::Value, A::Error> {
        let mut values = BTreeMap::new();
        while let Some((key, value)) = table.next_entry::<String, T>()? {
            let Ok(level @ 1..) = key.trim().parse() else {
                return Err(de::Error::custom(format!(
                    "{key:?} is not a level: 1, 2, 3 and so on"
                )));
            };
            values.insert(level, value);
            if values.len() > MAX_CHANGES {
                return Err(de::Error::custom(format!(
                    "at most {MAX_CHANGES} levels may be given"
                )));
            }
        }
        if !values.contains_key(&1) {
            return Err(de::Error::custom("values by level must start with level 1"));
        }
        Ok(ByLevel(values))
    }
}
