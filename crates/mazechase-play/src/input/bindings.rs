//! Which key and which pad button stand for each action.

use std::collections::BTreeMap;

use mazechase_core::Dir;
use serde::{Deserialize, Serialize};

use super::{Key, KeySet};
use crate::platform::PadButton;

/// The third set's keys. Settings from before there was one may have taken some of them, and it
/// then gets the first of these rows that is free.
const THIRD_SETS: [[&str; 5]; 3] =
    [["I", "J", "K", "L", "U"], ["T", "F", "G", "H", "Y"], ["8", "4", "5", "6", "7"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(KeySet, Dir),
    NextGhost(KeySet),
    Pause,
    Overlay,
    Rewind,
    Mute,
    FullScreen,
}

impl Action {
    pub fn key_set(self) -> Option<KeySet> {
        match self {
            Self::Steer(set, _) | Self::NextGhost(set) => Some(set),
            _ => None,
        }
    }

    pub fn steers(self) -> bool {
        matches!(self, Self::Steer(..))
    }

    /// The action's name, without its set.
    pub fn label(self) -> &'static str {
        match self {
            Self::Steer(_, dir) => ["Up", "Left", "Down", "Right"][dir as usize],
            Self::NextGhost(_) => "Next ghost",
            Self::Pause => "Pause",
            Self::Overlay => "Ghost overlay",
            Self::Rewind => "Rewind",
            Self::Mute => "Mute",
            Self::FullScreen => "Full screen",
        }
    }

    pub fn full_label(self) -> String {
        match self.key_set() {
            Some(set) => format!("{} {}", set.name(), self.label().to_lowercase()),
            None => self.label().to_owned(),
        }
    }

    /// Its key in the settings file, such as `player_1_up`.
    fn stored_name(self) -> String {
        self.full_label().to_lowercase().replace(' ', "_")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub action: Action,
    pub key: Key,
    pub button: Option<PadButton>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Bindings(Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        use PadButton::{Down, Left, LeftShoulder, North, Right, South, Start, Up};
        let set = |set, keys: [&'static str; 5]| {
            let steering = Dir::ALL.map(|dir| Action::Steer(set, dir));
            let actions = steering.into_iter().chain([Action::NextGhost(set)]);
            let has_pad = KeySet::WITH_PADS.contains(&set);
            let buttons = [Up, Left, Down, Right, South].map(|button| has_pad.then_some(button));
            actions.zip(keys).zip(buttons).map(|((action, key), button)| (action, key, button))
        };
        let all = set(KeySet::One, ["Up", "Left", "Down", "Right", "Enter"])
            .chain(set(KeySet::Two, ["W", "A", "S", "D", "Tab"]))
            .chain(set(KeySet::Three, THIRD_SETS[0]))
            .chain([
                (Action::Pause, "P", Some(Start)),
                (Action::Overlay, "O", Some(North)),
                (Action::Rewind, "R", Some(LeftShoulder)),
                (Action::Mute, "M", None),
                (Action::FullScreen, "F11", None),
            ]);
        let key = |name| Key::from_name(name).expect("the default keys exist");
        Self(all.map(|(action, name, button)| Binding { action, key: key(name), button }).collect())
    }
}

impl Bindings {
    pub fn iter(&self) -> impl Iterator<Item = Binding> {
        self.0.iter().copied()
    }

    fn index(&self, action: Action) -> usize {
        self.iter().position(|binding| binding.action == action).expect("every action is bound")
    }

    pub fn get(&self, action: Action) -> Binding {
        self.0[self.index(action)]
    }

    pub fn get_mut(&mut self, action: Action) -> &mut Binding {
        let index = self.index(action);
        &mut self.0[index]
    }

    /// The actions of a key. Steering goes by its place, named as on a US keyboard, so that WASD
    /// keeps its shape in any layout. All else goes by the letter on it, so that M is always mute.
    pub fn of_key(&self, letter: Key, place: Key) -> impl Iterator<Item = Action> {
        let steers = self.iter().any(|binding| binding.action.steers() && binding.key == place);
        let key = if steers { place } else { letter };
        let bound = self.iter().filter(move |it| it.key == key && it.action.steers() == steers);
        bound.map(|binding| binding.action)
    }

    /// The actions of a button, on a pad that has this set's buttons.
    pub fn of_button(&self, button: PadButton, set: KeySet) -> impl Iterator<Item = Action> {
        let bound = self.iter().filter(move |binding| binding.button == Some(button));
        bound
            .map(|binding| binding.action)
            .filter(move |action| action.key_set().is_none_or(|its| its == set))
    }

    pub fn key_name(&self, action: Action) -> &'static str {
        self.get(action).key.name()
    }

    /// A set's four steering keys in a word or a few, such as "WASD".
    pub fn steering_keys(&self, set: KeySet) -> String {
        let names = Dir::ALL.map(|dir| self.key_name(Action::Steer(set, dir)));
        match names {
            ["Up", "Left", "Down", "Right"] => "Arrows".to_owned(),
            _ if names.iter().all(|name| name.len() == 1) => names.concat(),
            _ => names.join("/"),
        }
    }

    /// Another action on the same key.
    pub fn key_conflict(&self, action: Action) -> Option<Action> {
        let key = self.get(action).key;
        self.iter().find(|other| other.action != action && other.key == key).map(|it| it.action)
    }

    /// Another action on the same button of the same pad. The sets have a pad each.
    pub fn button_conflict(&self, action: Action) -> Option<Action> {
        let button = self.get(action).button?;
        let same_pad =
            |other: Action| action.key_set().zip(other.key_set()).is_none_or(|(a, b)| a == b);
        let sharing = self.iter().filter(|other| other.button == Some(button));
        sharing.map(|other| other.action).find(|&other| other != action && same_pad(other))
    }

    /// Gives the third set keys that nothing else has.
    fn move_third_set_aside(&mut self) {
        let is_third = |binding: &Binding| binding.action.key_set() == Some(KeySet::Three);
        let taken = Vec::from_iter(self.iter().filter(|it| !is_third(it)).map(|it| it.key));
        let is_free = |key: &Key| !taken.contains(key);
        let rows = THIRD_SETS.map(|row| row.into_iter().filter_map(Key::from_name));
        let row = rows.into_iter().find(|row| row.clone().all(|key| is_free(&key)));
        let letters = Key::all().filter(|key| key.name().len() == 1).filter(is_free);
        let keys = row.into_iter().flatten().chain(letters);
        self.0.iter_mut().filter(|it| is_third(it)).zip(keys).for_each(|(it, key)| it.key = key);
    }
}

type Stored = BTreeMap<String, StoredBinding>;

#[derive(Serialize, Deserialize)]
struct StoredBinding {
    key: String,
    button: Option<PadButton>,
}

impl From<Bindings> for Stored {
    fn from(bindings: Bindings) -> Self {
        let store = |Binding { action, key, button }| {
            (action.stored_name(), StoredBinding { key: key.name().to_owned(), button })
        };
        bindings.iter().map(store).collect()
    }
}

impl TryFrom<Stored> for Bindings {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let mut bindings = Self::default();
        for binding in &mut bindings.0 {
            if let Some(StoredBinding { key, button }) = stored.get(&binding.action.stored_name()) {
                let named = Key::from_name(key.trim());
                binding.key = named.ok_or_else(|| format!("there is no key called {key:?}"))?;
                binding.button = *button;
            }
        }
        if !stored.contains_key(&Action::Steer(KeySet::Three, Dir::Up).stored_name()) {
            bindings.move_third_set_aside();
        }
        Ok(bindings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_have_no_conflict() {
        let bindings = Bindings::default();
        for Binding { action, .. } in bindings.iter() {
            assert_eq!(bindings.key_conflict(action).or(bindings.button_conflict(action)), None);
        }
    }

    #[test]
    fn both_sides_of_a_conflict_name_the_other() {
        let mut bindings = Bindings::default();
        let up = Action::Steer(KeySet::Two, Dir::Up);
        *bindings.get_mut(up) = Binding {
            action: up,
            key: Key::from_name("P").unwrap(),
            button: Some(PadButton::Start),
        };
        assert_eq!(bindings.key_conflict(up), Some(Action::Pause));
        assert_eq!(bindings.key_conflict(Action::Pause), Some(up));
        assert_eq!(bindings.button_conflict(up), Some(Action::Pause));
    }

    #[test]
    fn keys_that_were_bound_before_there_was_a_third_set_keep_their_meaning() {
        let moved = [("rewind", "K"), ("mute", "G"), ("pause", "8")];
        for (count, third) in ["IJKL", "TFGH", "8456", "0123"].into_iter().enumerate() {
            let stored = moved[..count].iter().map(|&(action, key)| {
                (action.to_owned(), StoredBinding { key: key.to_owned(), button: None })
            });
            let bindings = Bindings::try_from(Stored::from_iter(stored)).unwrap();
            assert_eq!(bindings.steering_keys(KeySet::Three), third);
            assert_eq!(bindings.key_name(Action::Rewind), if count > 0 { "K" } else { "R" });
            assert!(bindings.iter().all(|it| bindings.key_conflict(it.action).is_none()));
        }
    }

    #[test]
    fn every_key_survives_being_stored() {
        for key in Key::all() {
            let mut bindings = Bindings::default();
            bindings.get_mut(Action::Mute).key = key;
            assert_eq!(Bindings::try_from(Stored::from(bindings.clone())), Ok(bindings));
        }
    }
}
