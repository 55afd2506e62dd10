//! The user's preferences, and the games last chosen in the menus.

use std::ops::RangeInclusive;

use mazechase_audio::Sound;
use mazechase_core::{Difficulty, MAX_GHOSTS, parse_toml};
use mazechase_render::Effects;
use serde::{Deserialize, Serialize};
use toml::Table;

use super::{LobbyChoices, MAX_NAME_CHARS, SaveFile};
use crate::input::{Bindings, KeySet};
use crate::platform::prefers_reduced_motion;

/// The game's speed, in percent.
pub const SPEEDS: RangeInclusive<u32> = 50..=200;

/// The rulesets, each with what a player needs to know of it.
pub const RULESETS: [(&str, &str); 5] = [
    ("casual", "Tuned for fun: fair collisions, ghosts that flee, fruit that wanders."),
    ("arcade", "The 1980 rules to the tick. Published patterns work on normal."),
    ("sequel", "The 1981 rules: ghosts that scatter at random, and fruit that hops."),
    ("grid", "Everyone hops a whole tile at a time, as learning agents do."),
    ("course", "As in AI courses: one life, one maze, and each step costs a point."),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub speed: u32,
    /// Whether the last direction is kept until it can be taken.
    pub steer_ahead: bool,
    pub music_volume: u32,
    pub effects_volume: u32,
    pub muted: bool,
    pub skin: String,
    pub full_screen: bool,
    pub reduced_flashing: bool,
    /// With none, the system decides: see [`Self::effects`].
    pub effects: Option<Effects>,
    pub touch_pad: bool,
    /// Whether the best run so far is seen playing alongside.
    pub shadow: bool,
    /// Whose buttons the first pad has, and with no lobby whose seat. The second is the other's.
    pub first_pad: KeySet,
    /// Where shared links lead, on the desktop.
    pub site: String,
    /// Where Host listens, on the desktop.
    pub host_address: String,
    /// The name last entered with a high score.
    pub name: String,
    /// Whether the introduction has been played, as it is on the first launch.
    pub introduced: bool,
    /// Arcade's choices, which a maze from a file or from the editor is played with too.
    pub game: GameChoices,
    pub friends: GameChoices,
    pub lobby: LobbyChoices,
    /// Its mazes are fixed, so only the difficulty, the rules and the ghosts are read.
    pub campaign: GameChoices,
    pub rush: RushChoices,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: 100,
            steer_ahead: false,
            music_volume: 60,
            effects_volume: 80,
            muted: false,
            skin: mazechase_render::Skin::BUILT_IN[0].to_owned(),
            full_screen: false,
            reduced_flashing: false,
            effects: None,
            touch_pad: false,
            shadow: true,
            first_pad: KeySet::One,
            site: mazechase_maze::link::DEFAULT_SITE.to_owned(),
            host_address: format!("0.0.0.0:{}", mazechase_net::USUAL_PORT),
            name: "Player".to_owned(),
            introduced: false,
            game: GameChoices::default(),
            friends: GameChoices::default(),
            lobby: LobbyChoices::default(),
            campaign: GameChoices::default(),
            rush: RushChoices::default(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// The user's choice, or until there is one, what the system asks for.
    pub fn effects(&self) -> Effects {
        let usual = || if prefers_reduced_motion() { Effects::Gentle } else { Effects::Full };
        self.effects.unwrap_or_else(usual)
    }

    pub fn apply_volumes(&self, sound: &mut Sound) {
        let volume = |percent: u32| if self.muted { 0.0 } else { percent as f32 / 100.0 };
        sound.set_volumes(volume(self.music_volume), volume(self.effects_volume));
    }
}

/// Which mazes a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MazeChoice {
    Classic,
    Sequel,
    Campaign,
    Endless,
    OneMaze,
}

impl MazeChoice {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Sequel, Self::Campaign, Self::Endless, Self::OneMaze];

    pub fn name(self) -> &'static str {
        ["Classic", "Sequel", "Campaign", "Endless", "One maze"][self as usize]
    }
}

/// The game last chosen in one menu.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameChoices {
    #[serde(rename = "mode")]
    pub mazes: MazeChoice,
    /// For [`MazeChoice::OneMaze`]: a built-in maze's name, or a saved maze's.
    pub maze: String,
    /// For [`MazeChoice::Endless`]: a number or a word as it was typed, or nothing for a new one each time.
    pub seed: String,
    pub difficulty: Difficulty,
    pub rules: String,
    /// Whether ghosts that meet head-on turn back, under the casual rules.
    pub turn_back: bool,
    /// Whether `ghosts` stand in for the maze's own.
    pub pick_ghosts: bool,
    pub ghosts: Vec<String>,
}

impl GameChoices {
    /// Whether the mazes come with rules of their own, so that `rules` has no say.
    pub fn has_own_rules(&self) -> bool {
        self.mazes == MazeChoice::Sequel
    }

    /// The name of the rules that are played by.
    pub fn ruleset(&self) -> &str {
        if self.has_own_rules() { "sequel" } else { &self.rules }
    }
}

impl Default for GameChoices {
    fn default() -> Self {
        Self {
            mazes: MazeChoice::Classic,
            maze: "classic".to_owned(),
            seed: String::new(),
            difficulty: Difficulty::Normal,
            rules: "casual".to_owned(),
            turn_back: false,
            pick_ghosts: false,
            ghosts: ["chaser", "ambusher", "flanker", "shy"].map(str::to_owned).into(),
        }
    }
}

/// The Rush that the title screen starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RushChoices {
    /// One of [`Self::LENGTHS`].
    pub minutes: u32,
    /// A number or a word as it was typed, or nothing for a new one each time.
    pub seed: String,
    pub difficulty: Difficulty,
}

impl RushChoices {
    pub const LENGTHS: [u32; 2] = mazechase_sim::Recipe::RUSH_MINUTES;
    pub const ABOUT_SEED: &str =
        "Type a number or a word to get the same mazes each time, and race your best run.";
}

impl Default for RushChoices {
    fn default() -> Self {
        Self { minutes: Self::LENGTHS[0], seed: String::new(), difficulty: Difficulty::Normal }
    }
}

impl SaveFile for Settings {
    const FILE: &'static str = "settings.toml";

    fn merge(&mut self, old: &Self, new: &Self) {
        let table = |settings: &Self| Table::try_from(settings).expect("settings are a table");
        let mut merged = table(self);
        copy_changes(&mut merged, &table(old), table(new));
        *self = merged.try_into().expect("each value comes from valid settings");
    }

    /// Version 0.2.0 had one set of choices for every kind of game, and always played the introduction.
    fn upgrade(&mut self, text: &str) {
        if parse_toml::<Table>(text).is_ok_and(|table| !table.contains_key("friends")) {
            self.introduced = true;
            self.friends.clone_from(&self.game);
            self.campaign.difficulty = self.game.difficulty;
            // Rules and ghosts that were meant for other mazes must not cost medals.
            if self.game.mazes == MazeChoice::Campaign {
                self.campaign.clone_from(&self.game);
            }
        }
    }

    fn tidy(&mut self) {
        self.speed = self.speed.clamp(*SPEEDS.start(), *SPEEDS.end());
        self.music_volume = self.music_volume.min(100);
        self.effects_volume = self.effects_volume.min(100);
        self.name = self.name.chars().take(MAX_NAME_CHARS).collect();
        if !RushChoices::LENGTHS.contains(&self.rush.minutes) {
            self.rush.minutes = RushChoices::LENGTHS[0];
        }
        self.lobby.tidy();
        self.skin = self.skin.trim().to_lowercase();
        for choices in [&mut self.game, &mut self.friends, &mut self.campaign] {
            choices.ghosts.truncate(MAX_GHOSTS);
            choices.rules = choices.rules.trim().to_lowercase();
        }
    }
}

/// Copies what differs between `old` and `new`, looking inside the tables of the top level.
fn copy_changes(into: &mut Table, old: &Table, new: Table) {
    for (key, value) in new {
        match (into.get_mut(&key).and_then(|inner| inner.as_table_mut()), old.get(&key), value) {
            (Some(inner), Some(was), toml::Value::Table(now)) => {
                inner.extend(now.into_iter().filter(|(key, value)| was.get(key) != Some(value)));
            }
            (_, was, value) if was != Some(&value) => _ = into.insert(key, value),
            _ => {}
        }
    }
}
