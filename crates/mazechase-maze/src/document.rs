//! A maze with everything that its file says about it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use mazechase_core::{
    Blueprint, Colours, Food, Mind, Mode, Personalities, PersonalityError, Registry, Rgb, Spot,
    Tile, UnknownName,
};

use crate::format::Comments;

/// The most characters in a name, an author, a skin or a brain.
pub const MAX_NAME_CHARS: usize = 80;
/// The most fruit spots in a maze, and the most waypoints of one ghost.
pub const MAX_LIST: usize = 64;
/// The most bytes in a backdrop's picture.
pub const MAX_BACKDROP_BYTES: usize = 2 << 20;
/// A ghost's own speed, in percent of what the rules give it.
pub const GHOST_SPEEDS: RangeInclusive<u32> = 25..=200;

/// A maze, playable or not. Whatever it holds can be written and read back: the players and the
/// ghosts each start on a bare floor tile of their own, and only floor has food or marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub details: Details,
    pub(crate) blueprint: Blueprint,
    /// One for each of the blueprint's ghosts.
    pub(crate) roles: Vec<Role>,
}

/// The part of a header that is not tied to any tile.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    pub name: String,
    pub author: String,
    /// What the maze is made for, and so is checked for. Other modes may suit it too.
    pub mode: Option<Mode>,
    pub colours: Colours,
    /// A built-in skin, or a folder beside the maze's file.
    pub skin: Option<String>,
    /// A PNG file that is shown in place of the walls.
    pub backdrop: Option<Arc<[u8]>>,
    pub(crate) personalities: Personalities,
    pub(crate) comments: Comments,
}

/// Who plays one of the maze's ghosts. What is left out comes from the ghost's place in the order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Role {
    /// The name of a brain or a personality.
    pub brain: Option<String>,
    pub name: Option<String>,
    pub colour: Option<Rgb>,
    /// In percent.
    pub speed: Option<u32>,
}

impl Document {
    /// An unnamed maze with the usual ghosts.
    pub fn new(blueprint: Blueprint) -> Self {
        let roles = vec![Role::default(); blueprint.ghosts.len()];
        Self { details: Details::default(), blueprint, roles }
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    /// In ghost order.
    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    /// The players' starts that are marked, in order.
    pub fn players(&self) -> Vec<Spot> {
        players(&self.blueprint).collect()
    }

    /// The name to show, which is never empty.
    pub fn title(&self) -> &str {
        match self.details.name.trim() {
            "" => "Untitled",
            name => name,
        }
    }

    pub fn count(&self, food: Food) -> usize {
        self.blueprint.squares.iter().filter(|square| square.food == Some(food)).count()
    }

    /// The same maze without what plays no part in a game and may be large: its backdrop and its
    /// comments. This is what a link holds.
    pub fn lean(&self) -> Self {
        let details =
            Details { backdrop: None, comments: Comments::default(), ..self.details.clone() };
        Self { details, ..self.clone() }
    }

    /// Adds the personalities that the header defines.
    pub fn add_personalities(&self, registry: &mut Registry) -> Result<(), PersonalityError> {
        registry
            .add_personalities(&self.details.personalities, crate::format::compile_script)
            .map(drop)
    }

    /// How much of the header they take, with their scripts.
    pub fn personality_bytes(&self) -> usize {
        toml::to_string(&self.details.personalities).expect("they are tables of TOML").len()
    }

    /// The maze's own ghosts, from a registry that has its personalities.
    pub fn minds(&self, registry: &Registry) -> Result<Vec<Mind>, UnknownName> {
        let mind = |(ghost, role): (usize, &Role)| {
            let mind =
                registry.mind(role.brain.as_deref().unwrap_or(Registry::default_name(ghost)))?;
            Ok(Mind {
                name: role.name.clone().unwrap_or(mind.name),
                colour: role.colour.or(mind.colour),
                speed: role.speed.unwrap_or(mind.speed),
                facing: self.blueprint.ghosts[ghost].facing.or(mind.facing),
                brain: mind.brain,
            })
        };
        self.roles.iter().enumerate().map(mind).collect()
    }

    /// The built-in minds and the header's own.
    pub fn registry(&self) -> Registry {
        let mut registry = Registry::default();
        self.add_personalities(&mut registry).expect("they were checked when they were read");
        registry
    }

    /// The colour of each ghost that has one of its own, for drawing the maze.
    pub fn ghost_colours(&self) -> Vec<Option<Rgb>> {
        let minds = self.minds(&self.registry()).unwrap_or_default();
        minds.iter().map(|mind| mind.colour).collect()
    }

    /// The place in the order of the ghost that starts on this tile.
    pub fn ghost_at(&self, tile: Tile) -> Option<usize> {
        self.blueprint.ghosts.iter().position(|ghost| ghost.spot.tile == tile)
    }
}

pub(crate) fn players(blueprint: &Blueprint) -> impl Iterator<Item = Spot> + Clone {
    blueprint.player.into_iter().chain(blueprint.other_players.iter().copied())
}

/// Marks these starts and no others. They have no gaps: whichever comes first is the first.
pub(crate) fn set_players(blueprint: &mut Blueprint, spots: impl IntoIterator<Item = Spot>) {
    let mut spots = spots.into_iter();
    blueprint.player = spots.next();
    blueprint.other_players = spots.collect();
}

/// Why this cannot be a name, if it cannot. Names are shown in terminals, among other places.
pub(crate) fn name_fault(name: &str) -> Option<String> {
    if name.chars().count() > MAX_NAME_CHARS {
        Some(format!("this is longer than the limit of {MAX_NAME_CHARS} characters"))
    } else if name.contains(char::is_control) {
        Some("this must be one line of plain text".to_owned())
    } else {
        None
    }
}

/// Whether a maze may name this skin. A path could lead out of the maze's own folder.
pub(crate) fn is_skin_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':'])
}
