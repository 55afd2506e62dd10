//! A sequence: a file that says which maze each level is played on, and in what colours.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;
use std::sync::Arc;

use mazechase_core::{Colours, TextError, parse_toml};
use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

use crate::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sequence {
    /// A name for each level.
    pub mazes: Vec<String>,
    /// The level whose maze follows the last one. By default, the first.
    pub repeat_from: Option<u32>,
    /// Each holds from its level on, over the mazes' own.
    #[serde(alias = "colors", skip_serializing_if = "BTreeMap::is_empty")]
    pub colours: BTreeMap<u32, Colours>,
}

/// A sequence with its mazes opened.
#[derive(Clone, Debug, PartialEq)]
pub struct Levels {
    pub documents: Vec<Arc<Document>>,
    /// How many are played only once, before those that go round.
    pub lead_in: usize,
}

/// A typed file's keys, each with its place. Saved data has `format`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    version: Option<Spanned<Value>>,
    mazes: Option<Spanned<Value>>,
    repeat_from: Option<Spanned<Value>>,
    #[serde(default, alias = "colors")]
    colours: BTreeMap<Spanned<String>, Colours>,
    #[serde(rename = "format")]
    _format: Option<toml::Table>,
}

impl Sequence {
    pub const MAX_LEVELS: usize = 256;
    pub const MAX_FILE_BYTES: usize = 64 << 10;

    pub fn from_toml(text: &str) -> Result<Self, TextError> {
        let Keys { version, mazes, repeat_from, colours, .. } = parse_toml(text)?;
        let fault = |span: Range<usize>, why: &str| TextError::at(text, span.start, why);
        if let Some(version) = version.filter(|it| it.get_ref().as_integer() != Some(1)) {
            let why = "the latest version of this format is 1, with no quotes";
            return Err(fault(version.span(), why));
        }

        let span = mazes.as_ref().map_or(0..0, Spanned::span);
        let names = mazes.and_then(|it| it.into_inner().try_into::<Vec<String>>().ok());
        let usage = r#"a sequence needs a list of names, as in mazes = ["first-bite", "classic"]"#;
        let mazes = names.ok_or_else(|| fault(span.clone(), usage))?;
        let (count, most) = (mazes.len(), Self::MAX_LEVELS);
        if !(1..=most).contains(&count) {
            return Err(fault(span, &format!("a sequence has from 1 to {most} mazes")));
        }

        let level = |span, number: Option<i64>| match number {
            Some(level) if (1..=count as i64).contains(&level) => Ok(level as u32),
            Some(_) => Err(fault(span, &format!("the levels here are 1 to {count}"))),
            None => Err(fault(span, "a level is a whole number, with no quotes")),
        };
        let repeat_from = repeat_from.map(|it| level(it.span(), it.get_ref().as_integer()));
        let colours = colours
            .into_iter()
            .map(|(key, colours)| Ok((level(key.span(), key.get_ref().parse().ok())?, colours)))
            .collect::<Result<_, TextError>>()?;
        Ok(Self { mazes, repeat_from: repeat_from.transpose()?, colours })
    }

    /// Opens each maze once.
    pub fn levels<E>(
        &self,
        mut open: impl FnMut(&str) -> Result<Document, E>,
    ) -> Result<Levels, E> {
        let (mut opened, mut documents) = (BTreeMap::new(), Vec::new());
        for (level, name) in (1..).zip(&self.mazes) {
            let (since, colours) = self.colours.range(..=level).next_back().unzip();
            let document = match opened.entry((name, since)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Arc::new(recoloured(open(name)?, colours))),
            };
            documents.push(Arc::clone(document));
        }
        let lead_in = self.repeat_from.unwrap_or(1).saturating_sub(1) as usize;
        Ok(Levels { lead_in: lead_in.min(documents.len().saturating_sub(1)), documents })
    }
}

fn recoloured(mut document: Document, colours: Option<&Colours>) -> Document {
    let (own, Colours { wall, floor, dot, door }) =
        (&mut document.details.colours, colours.copied().unwrap_or_default());
    (own.wall, own.floor) = (wall.or(own.wall), floor.or(own.floor));
    (own.dot, own.door) = (dot.or(own.dot), door.or(own.door));
    document
}

impl Levels {
    /// The maze of a level, counted from 1.
    pub fn at(&self, level: u32) -> Option<&Arc<Document>> {
        let (place, round) =
            (level.saturating_sub(1) as usize, self.documents.get(self.lead_in..)?);
        match place.checked_sub(self.lead_in) {
            Some(place) => round.get(place.checked_rem(round.len())?),
            None => self.documents.get(place),
        }
    }
}

impl<D: Into<Arc<Document>>> FromIterator<D> for Levels {
    fn from_iter<I: IntoIterator<Item = D>>(documents: I) -> Self {
        Self { documents: documents.into_iter().map(Into::into).collect(), lead_in: 0 }
    }
}
