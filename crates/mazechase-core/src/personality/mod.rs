//! Personalities: ghosts made out of brains, or from a script, in a file or a maze's header.
//!
//! Only brains can be mixed, not other personalities, so none can come to contain itself.

mod brain;
mod form;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use self::brain::{Blend, Mix, Switch, Weight};
use self::form::{Brains, File, Name, Personality};
use crate::{Brain, Entry, Mind, Registry, TextError, Within, parse_toml};

pub const MAX_PERSONALITY_FILE_BYTES: usize = 64 << 10;
const MAX_PERSONALITIES: usize = 64;
const MAX_MIXED: usize = 16;
pub const MAX_MIND_NAME_CHARS: usize = 40;
const MAX_ABOUT_CHARS: usize = 200;
/// What a personality calls its own script among its brains.
const SCRIPT: &str = "script";

/// Makes a brain of a script, whose language this crate does not know, and gives a line about it.
pub type CompileScript = fn(&str) -> Result<(Arc<dyn Brain>, String), TextError>;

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

    /// Adds a personality that is only this script, in place of any of its name.
    pub fn set_script(&mut self, name: &str, script: &str) {
        self.remove(name);
        let end = self.0.keys().map(|name| name.span().end).max().unwrap_or(0);
        let script = Some(Spanned::new(end..end, script.to_owned()));
        let personality = Personality { script, ..Personality::default() };
        self.0.insert(Spanned::new(end..end + 1, name.to_owned()), personality);
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|known, _| !known.get_ref().trim().eq_ignore_ascii_case(name));
    }

    /// The script of a personality that is nothing more.
    pub fn bare_script(&self, name: &str) -> Option<&str> {
        let (_, it) = self.0.iter().find(|(known, _)| known.get_ref().trim() == name)?;
        let is_bare = *it == Personality { script: it.script.clone(), ..Personality::default() };
        it.script.as_ref().filter(|_| is_bare).map(|script| script.get_ref().as_str())
    }

    fn in_order(&self) -> impl Iterator<Item = (&Name, &Personality)> {
        let mut tables: Vec<_> = self.0.iter().collect();
        tables.sort_by_key(|(name, _)| name.span().start);
        tables.into_iter()
    }
}

impl Registry {
    /// Adds the personalities in a file, and gives their names in its order.
    pub fn read_personalities(
        &mut self,
        text: &str,
        compile: CompileScript,
    ) -> Result<Vec<String>, TextError> {
        if text.len() > MAX_PERSONALITY_FILE_BYTES {
            let limit = MAX_PERSONALITY_FILE_BYTES >> 10;
            return Err(TextError::at(
                text,
                0,
                format!("the file is over the limit of {limit} KiB"),
            ));
        }
        let file: File = parse_toml(text)?;
        let added = self.add_personalities(&file.personality, compile);
        added.map_err(|error| TextError::at(text, error.byte, error.message))
    }

    /// Adds them all, each in place of any personality of its name, or else none of them.
    pub fn add_personalities(
        &mut self,
        personalities: &Personalities,
        compile: CompileScript,
    ) -> Result<Vec<String>, PersonalityError> {
        let mut entries: Vec<Entry> = Vec::new();
        for (name, personality) in personalities.in_order() {
            let plain = name.get_ref().trim();
            if entries.len() == MAX_PERSONALITIES {
                return Err(fault(
                    name,
                    format!("there may be at most {MAX_PERSONALITIES} personalities"),
                ));
            }
            self.check_name(plain).map_err(|message| fault(name, message))?;
            if entries.iter().any(|entry| entry.mind.name.eq_ignore_ascii_case(plain)) {
                return Err(fault(name, format!("there is already a personality named {plain:?}")));
            }
            entries.push(self.compile(name, personality, compile)?);
        }
        entries.into_iter().for_each(|entry| self.insert(entry));
        Ok(personalities.names().map(str::to_owned).collect())
    }

    /// Says why a personality cannot have this name, if it cannot.
    pub fn check_name(&self, name: &str) -> Result<(), String> {
        let plain = |c: char| c.is_alphanumeric() || " -_'".contains(c);
        if !(1..=MAX_MIND_NAME_CHARS).contains(&name.chars().count()) || !name.chars().all(plain) {
            Err(format!(
                "a name is from 1 to {MAX_MIND_NAME_CHARS} letters, digits, spaces, -, _ or '"
            ))
        } else if name.eq_ignore_ascii_case("none") {
            Err("the name \"none\" stands for no ghosts; choose another".to_owned())
        } else if self.brain(name).is_ok() {
            Err(format!("{name:?} is the name of a brain; choose another"))
        } else {
            Ok(())
        }
    }

    fn compile(
        &self,
        name: &Name,
        personality: &Personality,
        compile: CompileScript,
    ) -> Result<Entry, PersonalityError> {
        let Personality { about, colour, speed, facing, brain, script, near } = personality;
        let (mut brains, mut usual_about) = (Cow::Borrowed(self), "A personality".to_owned());
        if let Some(script) = script {
            let compiled = compile(script.get_ref());
            let (brain, about) =
                compiled.map_err(|it| fault(script, format!("in this script, {it}")))?;
            let mind =
                Mind { name: SCRIPT.to_owned(), colour: None, speed: 100, facing: None, brain };
            brains.to_mut().add(mind, "");
            usual_about = about;
        }
        let own = script.as_ref().map(|it| Spanned::new(it.span(), Brains::One(SCRIPT.to_owned())));
        let usual = brain.as_ref().or(own.as_ref());
        let usual =
            usual.ok_or_else(|| fault(name, "this personality needs a `brain` or a `script`"))?;
        let mut blend = Blend { usual: brains.mix(usual)?, near: None };
        if let Some(near) = near {
            let within = near.within.get();
            let until = match &near.until {
                Some(until) if until.get_ref().get() < within => {
                    return Err(fault(until, format!("this must be at least `within`, {within}")));
                }
                until => until.as_ref().map_or(within, |until| until.get_ref().get()),
            };
            blend.near = Some(Switch { within, until, mix: brains.mix(&near.brain)? });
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
            None => usual_about,
        };
        let speed = speed.map_or(100, Within::get);
        let mind = Mind {
            colour: *colour,
            speed,
            facing: *facing,
            ..Mind::new(name.get_ref().trim(), blend)
        };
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
