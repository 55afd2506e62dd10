//! Personalities: ghosts made out of brains in a file or a maze's header, with no code.
//!
//! Only brains can be mixed, not other personalities, so none can come to contain itself.

mod brain;
mod form;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use self::brain::{Blend, Mix, Switch, Weight};
use self::form::{Brains, File, Name, Personality};
use crate::{Entry, Mind, Registry, TomlError, Within, parse_toml};

pub const MAX_PERSONALITY_FILE_BYTES: usize = 64 << 10;
const MAX_PERSONALITIES: usize = 64;
const MAX_MIXED: usize = 16;
const MAX_NAME_CHARS: usize = 40;
const MAX_ABOUT_CHARS: usize = 200;

/// The `[personality.NAME]` tables of one TOML text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Personalities(BTreeMap<Name, Personality>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PersonalityError {
    /// Its place in the text that the personalities were read from.
    pub byte: usize,
    pub message: String,
}

fn fault<T>(value: &Spanned<T>, message: impl ToString) -> PersonalityError {
    PersonalityError { byte: value.span().start, message: message.to_string() }
}

impl Personalities {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In the order in which they were written.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.in_order().map(|(name, _)| name.get_ref().trim())
    }

    fn in_order(&self) -> impl Iterator<Item = (&Name, &Personality)> {
        let mut tables: Vec<_> = self.0.iter().collect();
        tables.sort_by_key(|(name, _)| name.span().start);
        tables.into_iter()
    }
}

impl Registry {
    /// Adds the personalities in a file, and gives their names in its order.
    pub fn read_personalities(&mut self, text: &str) -> Result<Vec<String>, TomlError> {
        if text.len() > MAX_PERSONALITY_FILE_BYTES {
            let limit = MAX_PERSONALITY_FILE_BYTES >> 10;
            return Err(TomlError::at(
                text,
                0,
                format!("the file is over the limit of {limit} KiB"),
            ));
        }
        let file: File = parse_toml(text)?;
        let added = self.add_personalities(&file.personality);
        added.map_err(|error| TomlError::at(text, error.byte, error.message))
    }

    /// Adds them all, each in place of any personality of its name, or else none of them.
    pub fn add_personalities(
        &mut self,
        personalities: &Personalities,
    ) -> Result<Vec<String>, PersonalityError> {
        let mut entries: Vec<Entry> = Vec::new();
        for (name, personality) in personalities.in_order() {
            self.check_name(name, &entries)?;
            entries.push(self.compile(name.get_ref().trim(), personality)?);
        }
        entries.into_iter().for_each(|entry| self.insert(entry));
        Ok(personalities.names().map(str::to_owned).collect())
    }

    fn check_name(&self, spanned: &Name, earlier: &[Entry]) -> Result<(), PersonalityError> {
        let name = spanned.get_ref().trim();
        let plain = |c: char| c.is_alphanumeric() || " -_'".contains(c);
        let message = if earlier.len() == MAX_PERSONALITIES {
            format!("there may be at most {MAX_PERSONALITIES} personalities")
        } else if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) || !name.chars().all(plain)
        {
            format!("a name is from 1 to {MAX_NAME_CHARS} letters, digits, spaces, -, _ or '")
        } else if name.eq_ignore_ascii_case("none") {
            "the name \"none\" stands for no ghosts; choose another".to_owned()
        } else if self.brain(name).is_ok() {
            format!("{name:?} is the name of a brain; choose another")
        } else if earlier.iter().any(|entry| entry.mind.name.eq_ignore_ascii_case(name)) {
            format!("there is already a personality named {name:?}")
        } else {
            return Ok(());
        };
        Err(fault(spanned, message))
    }

    fn compile(&self, name: &str, personality: &Personality) -> Result<Entry, PersonalityError> {
        let Personality { about, colour, speed, facing, brain, near } = personality;
        let mut blend = Blend { usual: self.mix(brain)?, near: None };
        if let Some(near) = near {
            let within = near.within.get();
            let until = match &near.until {
                Some(until) if until.get_ref().get() < within => {
                    return Err(fault(until, format!("this must be at least `within`, {within}")));
                }
                until => until.as_ref().map_or(within, |until| until.get_ref().get()),
            };
            blend.near = Some(Switch { within, until, mix: self.mix(&near.brain)? });
        }
        let unfit =
            |text: &str| text.chars().count() > MAX_ABOUT_CHARS || text.contains(char::is_control);
        let about = match about {
            Some(about) if unfit(about.get_ref()) => {
                let message =
                    format!("this must be one line of at most {MAX_ABOUT_CHARS} characters");
                return Err(fault(about, message));
            }
            Some(about) => about.get_ref().clone(),
            None => "A personality".to_owned(),
        };
        let speed = speed.map_or(100, Within::get);
        let mind = Mind { colour: *colour, speed, facing: *facing, ..Mind::new(name, blend) };
        Ok(Entry { mind, about, is_personality: true })
    }

    fn mix(&self, brains: &Spanned<Brains>) -> Result<Mix, PersonalityError> {
        let weights = match brains.get_ref() {
            Brains::One(name) => {
                let mind = self.brain(name).map_err(|unknown| fault(brains, unknown))?;
                return Ok(Mix(vec![(mind, Within::clamped(1).into())]));
            }
            Brains::Weighted(weights) => weights,
        };
        if !(1..=MAX_MIXED).contains(&weights.len()) {
            return Err(fault(brains, format!("a mix has from 1 to {MAX_MIXED} brains")));
        }
        let weightless = |&level: &u32| weights.values().all(|weight| weight.at(level).get() == 0);
        if let Some(level) = weights.values().flat_map(Weight::changes).filter(weightless).min() {
            return Err(fault(brains, format!("every weight is 0 on level {level}")));
        }
        let part = |(name, weight): (&Name, &Weight)| {
            let mind = self.brain(name.get_ref()).map_err(|unknown| fault(name, unknown))?;
            Ok((mind, weight.clone()))
        };
        let mut parts: Vec<_> = weights.iter().map(part).collect::<Result<_, _>>()?;
        // A draw must not depend on the order or the letter case in which the file has them.
        parts.sort_by(|(a, _), (b, _)| a.name.cmp(&b.name));
        Ok(Mix(parts))
    }
}
