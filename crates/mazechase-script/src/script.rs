//! A script with its name and its text, as files, links and replays hold it.

use std::fmt;
use std::sync::Arc;

use mazechase_core::{Brain, Entry, Mind, TextError};

use crate::brain::ScriptBrain;
use crate::errors::one_line;

const MAX_NAME_CHARS: usize = 80;
const MAX_ABOUT_CHARS: usize = 200;

/// It is known to compile. Copies share their text and their brain.
#[derive(Clone)]
pub struct GhostScript {
    name: String,
    text: Arc<str>,
    brain: Arc<dyn Brain>,
    about: String,
}

impl GhostScript {
    pub const MAX_BYTES: usize = 16 << 10;
    pub const EXTENSION: &str = "rhai";

    pub fn new(name: &str, text: &str) -> Result<Self, TextError> {
        let (brain, about) = compile(text)?;
        Ok(Self { name: String::new(), text: text.into(), brain, about }.named(name))
    }

    /// The same script by another name, which is made one plain line.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: one_line(name, MAX_NAME_CHARS).trim().to_owned(), ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn mind(&self) -> Mind {
        let (name, brain) = (self.name.clone(), Arc::clone(&self.brain));
        Mind { name, colour: None, speed: 100, facing: None, brain }
    }

    /// For a [`Registry`](mazechase_core::Registry).
    pub fn entry(&self) -> Entry {
        Entry { mind: self.mind(), about: self.about.clone(), is_personality: true }
    }
}

impl PartialEq for GhostScript {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.text) == (&other.name, &other.text)
    }
}

impl Eq for GhostScript {}

impl fmt::Debug for GhostScript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GhostScript").field("name", &self.name).finish_non_exhaustive()
    }
}

/// The brain in a script, and a line about it: the comment at its top, if it has one.
pub fn compile(text: &str) -> Result<(Arc<dyn Brain>, String), TextError> {
    if text.len() > GhostScript::MAX_BYTES {
        let message =
            format!("the script is over the limit of {} KiB", GhostScript::MAX_BYTES >> 10);
        return Err(TextError::at(text, 0, message));
    }
    // Text that is copied from a web page, or typed on a phone, has these in place of the plain ones.
    let plain = text.replace('\u{a0}', " ");
    let brain = ScriptBrain::new(&plain)
        .or_else(|error| ScriptBrain::new(&plain.replace(['“', '”'], "\"")).map_err(|_| error))?;
    let comment = text.trim_start().lines().next().and_then(|line| line.strip_prefix("//"));
    let about =
        comment.map(|it| it.trim_start_matches(['/', '!']).trim()).filter(|it| !it.is_empty());
    Ok((Arc::new(brain), one_line(about.unwrap_or("A script"), MAX_ABOUT_CHARS)))
}
