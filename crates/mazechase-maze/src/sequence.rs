//! A sequence: a file that says which maze each level is played on, and in what colours.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use mazechase_core::{Colours, TextError, parse_toml};
use serde::{Deserialize, Serialize};
use toml::Spanned;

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

/// A typed file's keys, for finding the place of a fault. Saved data has `format`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    version: Option<Spanned<u32>>,
    mazes: Spanned<Vec<String>>,
    repeat_from: Option<Spanned<usize>>,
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
        let refuse = |span: std::ops::Range<usize>, why| Err(TextError::at(text, span.start, why));
        let (count, most) = (mazes.get_ref().len(), Self::MAX_LEVELS);
        if let Some(version) = version.filter(|it| *it.get_ref() != 1) {
            return refuse(version.span(), "the latest version of this format is 1".to_owned());
        }
        if !(1..=most).contains(&count) {
            return refuse(mazes.span(), format!("a sequence has from 1 to {most} mazes"));
        }
        let coloured = colours.keys().map(|key| (key.span(), key.get_ref().parse().unwrap_or(0)));
        let mut levels = coloured.chain(repeat_from.map(|it| (it.span(), it.into_inner())));
        match levels.find(|(_, level)| !(1..=count).contains(level)) {
            Some((span, _)) => refuse(span, format!("the levels here are 1 to {count}")),
            None => parse_toml(text),
        }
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
