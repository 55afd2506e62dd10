//! The mazes that the lobby offers for each mode.

use mazechase_core::Mode;
use mazechase_maze::{Document, builtin, generate_for, usual_size};
use mazechase_sim::{Course, campaign};

use super::Lobby;
use crate::game::{endless, seed_of, typed};
use crate::platform::Storage;
use crate::saved::my_mazes::{maze_named, maze_names};
use crate::saved::{MazeChoice, RushChoices, Settings};

const CLASSIC: &str = "classic";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbyMaze {
    /// A built-in maze or a saved one, by its name and its title.
    Named(String, String),
    Campaign,
    Endless,
    /// One arena from the seed.
    Generated,
    /// Rush makes its own mazes, for this many minutes.
    Rush(u32),
}

impl LobbyMaze {
    /// Those made for the mode come first.
    pub(super) fn all_for(mode: Mode, storage: &Storage) -> Vec<Self> {
        if mode == Mode::Rush {
            return RushChoices::LENGTHS.map(Self::Rush).into();
        }
        let read = |name: String| Some((maze_named(&name, storage)?, name));
        let suited = maze_names(storage).into_iter().filter_map(read);
        let suited = suited.filter(|(maze, _)| maze.suits(mode).is_ok());
        let (own, others): (Vec<_>, Vec<_>) = suited.partition(|(maze, name)| {
            if has_arenas(mode) { maze.details.mode == Some(mode) } else { name == CLASSIC }
        });
        let named = |(maze, name): (Document, String)| {
            let title =
                if builtin::all_names().any(|it| it == name) { maze.title() } else { &name };
            Self::Named(name.clone(), title.to_owned())
        };
        let made = if has_arenas(mode) {
            vec![Self::Generated]
        } else {
            vec![Self::Campaign, Self::Endless]
        };
        own.into_iter().map(named).chain(made).chain(others.into_iter().map(named)).collect()
    }

    /// What a menu calls it.
    pub fn label(&self) -> String {
        match self {
            Self::Named(_, title) => title.clone(),
            Self::Campaign => "Campaign".to_owned(),
            Self::Endless => "Endless".to_owned(),
            Self::Generated => "Generated".to_owned(),
            Self::Rush(minutes) => format!("{minutes} minutes"),
        }
    }

    /// Whether it is made from a seed, which may be typed in the friends' choices.
    pub fn has_seed(&self) -> bool {
        matches!(self, Self::Endless | Self::Generated | Self::Rush(_))
    }

    pub(super) fn course(
        &self,
        mode: Mode,
        seed: u64,
        storage: &Storage,
    ) -> Result<Course, String> {
        Ok(match self {
            Self::Named(name, _) => {
                let maze = maze_named(name, storage);
                Course::single(maze.ok_or_else(|| format!("The maze {name:?} is gone."))?)
            }
            Self::Campaign => Course::list(builtin::campaign()),
            Self::Endless => endless(seed),
            Self::Generated => {
                let (width, height) = usual_size(mode);
                Course::single(
                    generate_for(mode, width, height, seed).map_err(|it| it.to_string())?,
                )
            }
            Self::Rush(_) => Course::of_mode(),
        })
    }

    fn is_chosen(&self, settings: &Settings) -> bool {
        let (lobby, friends) = (&settings.lobby, &settings.friends);
        let arena = lobby.arenas.get(lobby.mode.name());
        match self {
            Self::Named(name, _) if has_arenas(lobby.mode) => arena == Some(name),
            Self::Named(name, _) => friends.mazes == MazeChoice::OneMaze && friends.maze == *name,
            Self::Campaign => friends.mazes == MazeChoice::Campaign,
            Self::Endless => friends.mazes == MazeChoice::Endless,
            Self::Generated => arena.is_some_and(String::is_empty),
            Self::Rush(minutes) => lobby.minutes == *minutes,
        }
    }

    /// Makes it the choice for the present mode.
    pub fn choose(&self, settings: &mut Settings) {
        let (lobby, friends) = (&mut settings.lobby, &mut settings.friends);
        let mode = lobby.mode.name().to_owned();
        match self {
            Self::Named(name, _) if has_arenas(lobby.mode) => {
                _ = lobby.arenas.insert(mode, name.clone())
            }
            Self::Named(name, _) => {
                (friends.mazes, friends.maze) = (MazeChoice::OneMaze, name.clone())
            }
            Self::Campaign => friends.mazes = MazeChoice::Campaign,
            Self::Endless => friends.mazes = MazeChoice::Endless,
            Self::Generated => _ = lobby.arenas.insert(mode, String::new()),
            Self::Rush(minutes) => lobby.minutes = *minutes,
        }
    }
}

fn has_arenas(mode: Mode) -> bool {
    matches!(mode, Mode::Battle | Mode::Capture)
}

impl Lobby {
    pub fn mazes(&self) -> &[LobbyMaze] {
        &self.mazes
    }

    /// The one that was chosen, or if that has gone, the first.
    pub fn maze(&self, settings: &Settings) -> &LobbyMaze {
        self.mazes.iter().find(|maze| maze.is_chosen(settings)).unwrap_or(&self.mazes[0])
    }

    /// The highest level that the game may start at.
    pub fn last_level(&self, settings: &Settings) -> u32 {
        if *self.maze(settings) == LobbyMaze::Campaign {
            campaign::levels().len() as u32
        } else {
            1
        }
    }

    /// The seed of mazes that are made from one.
    pub fn seed(&self, settings: &Settings) -> u64 {
        typed(&settings.friends.seed).map_or(self.fresh_seed, seed_of)
    }
}
