//! The built-in brains, and the registry from which menus, help texts and files name them.

mod ambusher;
mod chaser;
mod flanker;
mod shy;

use crate::{Mind, UnknownName};

/// The arcade's four, in ghost order.
const ARCADE: [&str; 4] = ["chaser", "ambusher", "flanker", "shy"];

#[derive(Clone, Debug)]
pub struct Entry {
    pub mind: Mind,
    /// One line, for menus and help.
    pub about: String,
}

/// Minds by name. The default holds the built-in ones.
#[derive(Clone, Debug)]
pub struct Registry {
    entries: Vec<Entry>,
}

impl Default for Registry {
    fn default() -> Self {
        let mut registry = Self { entries: Vec::new() };
        registry.add(Mind::new("chaser", chaser::Chaser), "Aims straight at the player");
        registry
            .add(Mind::new("ambusher", ambusher::Ambusher), "Aims four tiles ahead of the player");
        registry.add(Mind::new("flanker", flanker::Flanker), "Closes in opposite another ghost");
        registry.add(Mind::new("shy", shy::Shy), "Chases from afar, and backs off up close");
        registry
    }
}

impl Registry {
    /// Adds a mind, in place of any of the same name.
    pub fn add(&mut self, mind: Mind, about: impl Into<String>) {
        self.entries.retain(|entry| !entry.mind.name.eq_ignore_ascii_case(&mind.name));
        self.entries.push(Entry { mind, about: about.into() });
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn mind(&self, name: &str) -> Result<Mind, UnknownName> {
        let minds = self.entries.iter().map(|entry| &entry.mind);
        let found = minds.clone().find(|mind| mind.name.eq_ignore_ascii_case(name.trim()));
        found.cloned().ok_or_else(|| UnknownName::new(name, minds.map(|mind| &mind.name)))
    }

    /// The brain of a ghost for which none is named: the arcade's four, in turn.
    pub fn default_name(ghost: usize) -> &'static str {
        ARCADE[ghost % ARCADE.len()]
    }

    /// That many ghosts with their default brains.
    pub fn default_team(&self, ghosts: usize) -> Vec<Mind> {
        let mind = |ghost| self.mind(Self::default_name(ghost)).expect("these are built in");
        (0..ghosts).map(mind).collect()
    }
}
