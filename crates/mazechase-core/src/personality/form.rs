//! A personality as it is written in TOML.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use toml::Spanned;

use super::brain::Weight;
use crate::{Dir, Rgb, Within};

pub(super) type Name = Spanned<String>;
type Steps = Within<1, 100>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(rename = "version")]
    _version: Option<Within<1, 1>>,
    pub personality: super::Personalities,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Personality {
    pub about: Option<Spanned<String>>,
    #[serde(alias = "color")]
    pub colour: Option<Rgb>,
    pub speed: Option<Within<25, 200>>,
    pub facing: Option<Dir>,
    pub brain: Option<Spanned<Brains>>,
    pub script: Option<Spanned<String>>,
    pub near: Option<Near>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Near {
    pub within: Steps,
    pub until: Option<Spanned<Steps>>,
    pub brain: Spanned<Brains>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(super) enum Brains {
    One(String),
    Weighted(BTreeMap<Name, Weight>),
}

impl<'de> Deserialize<'de> for Brains {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(BrainsVisitor)
    }
}

struct BrainsVisitor;

impl<'de> Visitor<'de> for BrainsVisitor {
    type Value = Brains;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a brain's name, or weights such as { chaser = 3, wanderer = 1 }")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Brains, E> {
        Ok(Brains::One(name.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Brains, A::Error> {
        BTreeMap::deserialize(MapAccessDeserializer::new(table)).map(Brains::Weighted)
    }
}
