//! The built-in brains, and the registry from which menus, help texts and files name them.

mod ambusher;
mod bloodhound;
mod chaser;
mod crasher;
mod flanker;
mod greedy;
mod hunter;
mod interceptor;
mod pack;
mod patroller;
mod roadblocker;
mod seeker;
mod shy;
mod wanderer;

use std::sync::LazyLock;

pub(crate) use self::wanderer::Wanderer;
use crate::{Mind, UnknownName};

static BUILT_IN: LazyLock<Registry> = LazyLock::new(|| {
    let brains = [
        (Mind::new("chaser", chaser::Chaser), "Aims at the player, as the crow flies"),
        (Mind::new("ambusher", ambusher::Ambusher), "Aims four tiles ahead of the player"),
        (
            Mind::new("flanker", flanker::Flanker),
            "Doubles the line from its partner to two tiles ahead of the player",
        ),
        (Mind::new("shy", shy::Shy), "Chases from afar, and backs off up close"),
        (Mind::new("wanderer", Wanderer), "Turns at random"),
        (Mind::new("greedy", greedy::Greedy), "Closes the larger gap first, across or up and down"),
        (
            Mind::new("crasher", crasher::Crasher),
            "Heads for the player, and turns right when blocked",
        ),
        (Mind::new("seeker", seeker::Seeker), "Takes any exit that brings it closer"),
        (Mind::new("roadblocker", roadblocker::Roadblocker), "Aims at the player's next junction"),
        (
            Mind::new("interceptor", interceptor::Interceptor),
            "Aims at the player's next junction, and then at the one beyond",
        ),
        (
            Mind::new("patroller", patroller::Patroller),
            "Tours its waypoints, or the maze's corners",
        ),
        (
            Mind::new("bloodhound", bloodhound::Bloodhound),
            "Wanders, but runs the player down on the scent",
        ),
        (Mind::new("hunter", hunter::Hunter), "Follows the shortest path to the player"),
        (Mind::new("pack", pack::Pack), "Shares out the player's escape routes with its pack"),
    ];
    let mut registry = Registry { entries: Vec::new() };
    brains.into_iter().for_each(|(mind, about)| registry.add(mind, about));
    let shipped = include_str!("../../assets/personalities.toml");
    let no_scripts = |_: &str| unreachable!("no built-in personality has a script");
    registry.read_personalities(shipped, no_scripts).expect("the built-in personalities are valid");
    registry
});

/// The arcade's four, in ghost order.
const ARCADE: [&str; 4] = ["chaser", "ambusher", "flanker", "shy"];

#[derive(Clone, Debug)]
pub struct Entry {
    pub mind: Mind,
    /// One line, for menus and help.
    pub about: String,
    /// Whether it comes from a file, as a script or a mix of brains, and so cannot be mixed itself.
    pub is_personality: bool,
}

/// Minds by name. The default holds the built-in ones.
#[derive(Clone, Debug)]
pub struct Registry {
    entries: Vec<Entry>,
}

impl Default for Registry {
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl Registry {
    /// Adds a brain, in place of any mind of the same name.
    pub fn add(&mut self, mind: Mind, about: impl Into<String>) {
        self.insert(Entry { mind, about: about.into(), is_personality: false });
    }

    /// Adds an entry, in place of any of the same name.
    pub fn insert(&mut self, entry: Entry) {
        self.entries.retain(|old| !old.mind.name.eq_ignore_ascii_case(&entry.mind.name));
        self.entries.push(entry);
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn mind(&self, name: &str) -> Result<Mind, UnknownName> {
        find(self.entries.iter(), name)
    }

    /// As [`Self::mind`], but not a personality.
    pub(crate) fn brain(&self, name: &str) -> Result<Mind, UnknownName> {
        find(self.entries.iter().filter(|entry| !entry.is_personality), name)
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

fn find<'a>(
    entries: impl Iterator<Item = &'a Entry> + Clone,
    name: &str,
) -> Result<Mind, UnknownName> {
    let minds = entries.map(|entry| &entry.mind);
    let is_named = |known: &str| known.eq_ignore_ascii_case(name.trim());
    // A script has its file's name, which may be given without the extension.
    let is_stem = |mind: &&Mind| mind.name.rsplit_once('.').is_some_and(|(stem, _)| is_named(stem));
    let found = minds.clone().find(|mind| is_named(&mind.name));
    let found = found.or_else(|| minds.clone().find(is_stem));
    found.cloned().ok_or_else(|| UnknownName::new(name, minds.map(|mind| &mind.name)))
}
