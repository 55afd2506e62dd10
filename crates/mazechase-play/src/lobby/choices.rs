//! Choosing the mode, the maze and the options, and remembering them in the settings.

use mazechase_core::{Mode, Registry};
use mazechase_maze::builtin;
use mazechase_net::lobby::{Choices, Edit, Library, LobbyMaze};
use mazechase_sim::campaign;

use super::Lobby;
use crate::game::NewGame;
use crate::saved::{GameChoices, MazeChoice, RULESETS, Settings, my_ghosts};

impl Lobby {
    /// The mode that is so many steps on, going round.
    pub fn mode_after(mode: Mode, steps: isize) -> Mode {
        let at = Self::MODES.iter().position(|&it| it == mode);
        at.map_or(mode, |at| {
            Self::MODES[(at as isize + steps).rem_euclid(Self::MODES.len() as isize) as usize]
        })
    }

    pub fn set_mode(&mut self, mode: Mode, settings: &mut Settings) {
        let maze = remembered_maze(mode, self.offers.of(mode), settings, &self.library);
        self.choose(Choices { mode, maze, level: 1, ..self.table.choices.clone() }, settings);
    }

    /// Those that suit the mode.
    pub fn mazes(&self) -> &[LobbyMaze] {
        self.offers.of(self.mode())
    }

    pub fn maze(&self) -> &LobbyMaze {
        &self.table.choices.maze
    }

    /// What a menu calls the choice of a maze.
    pub fn maze_label(&self) -> &'static str {
        if self.mode() == Mode::Rush { "Length" } else { "Maze" }
    }

    pub fn set_maze(&mut self, maze: LobbyMaze, settings: &mut Settings) {
        self.choose(Choices { maze, level: 1, ..self.table.choices.clone() }, settings);
    }

    /// The levels that the game may start at.
    pub fn levels(&self) -> Vec<u32> {
        let is_campaign = *self.maze() == LobbyMaze::Campaign;
        (1..=if is_campaign { campaign::levels().len() as u32 } else { 1 }).collect()
    }

    pub fn set_level(&mut self, level: u32, settings: &mut Settings) {
        self.choose(Choices { level, ..self.table.choices.clone() }, settings);
    }

    /// Whether the choice of rules and ghosts applies to the mode. The difficulty always does.
    pub fn takes_rules(&self) -> bool {
        self.mode() != Mode::Rush
    }

    /// The name of the ruleset that the host offers beside the built-in ones, if there is one.
    pub fn custom_rules(&self) -> Option<&str> {
        let chosen = self.table.choices.rules.as_str();
        let is_built_in = RULESETS.iter().any(|&(name, _)| name == chosen);
        if is_built_in { self.other_rules.as_deref() } else { Some(chosen) }
    }

    /// The difficulty, the rules, the ghosts and the seed, as other menus have them.
    pub fn options(&self, settings: &Settings) -> GameChoices {
        let Choices { seed, difficulty, rules, turn_back, ghosts, .. } = self.table.choices.clone();
        let (last, pick_ghosts) = (settings.friends.clone(), ghosts.is_some());
        let ghosts = ghosts.unwrap_or(last.ghosts);
        GameChoices { seed, difficulty, rules, turn_back, pick_ghosts, ghosts, ..last }
    }

    /// Those that can be picked for the ghosts. Another machine has not got My ghosts.
    pub fn minds(&self) -> Registry {
        my_ghosts::registry(if self.is_elsewhere() { &[] } else { self.library.scripts() })
    }

    fn is_elsewhere(&self) -> bool {
        self.room.as_ref().is_some_and(|room| !room.is_hosted_here())
    }

    pub fn set_options(&mut self, options: &GameChoices, settings: &mut Settings) {
        self.choose(with_options(self.table.choices.clone(), options), settings);
    }

    pub fn options_summary(&self, settings: &Settings) -> String {
        match self.takes_rules() {
            true => NewGame::options_summary(&self.options(settings)),
            false => self.table.choices.difficulty.to_string(),
        }
    }

    fn choose(&mut self, choices: Choices, settings: &mut Settings) {
        if choices != self.table.choices {
            self.other_rules = self.custom_rules().map(str::to_owned);
            self.edit(Edit::Choose(choices));
            self.remember(settings);
        }
    }

    /// Another host's mazes and rules may not be there next time.
    pub(super) fn remember(&self, settings: &mut Settings) {
        if self.is_elsewhere() {
            return;
        }
        settings.friends = self.options(settings);
        let (lobby, friends, mode) = (&mut settings.lobby, &mut settings.friends, self.mode());
        (lobby.mode, lobby.seats, lobby.bots) = (mode, self.table.wanted, self.table.bots);
        let name = self.library.name_of(self.maze()).unwrap_or_default().to_owned();
        match *self.maze() {
            LobbyMaze::Rush(minutes) => lobby.minutes = minutes,
            _ if has_arenas(mode) => _ = lobby.arenas.insert(mode.name().to_owned(), name),
            LobbyMaze::Campaign => friends.mazes = MazeChoice::Campaign,
            LobbyMaze::Endless => friends.mazes = MazeChoice::Endless,
            _ => (friends.mazes, friends.maze) = (MazeChoice::OneMaze, name),
        }
    }
}

pub(super) fn remembered(settings: &Settings, library: &Library) -> Choices {
    let mode = settings.lobby.mode;
    let maze = remembered_maze(mode, library.offers().of(mode), settings, library);
    with_options(Choices { mode, ..Choices::of(&Default::default(), maze) }, &settings.friends)
}

/// The one that was last chosen for a mode, or if that has gone, the first.
fn remembered_maze(
    mode: Mode,
    mazes: &[LobbyMaze],
    settings: &Settings,
    library: &Library,
) -> LobbyMaze {
    let (lobby, friends) = (&settings.lobby, &settings.friends);
    let chosen = match (lobby.arenas.get(mode.name()), friends.mazes) {
        _ if mode == Mode::Rush => Some(LobbyMaze::Rush(lobby.minutes)),
        (Some(name), _) if name.is_empty() => Some(LobbyMaze::Generated),
        (name, _) if has_arenas(mode) => name.and_then(|name| library.named(name)),
        (_, MazeChoice::OneMaze) => library.named(&friends.maze),
        (_, MazeChoice::Campaign) => Some(LobbyMaze::Campaign),
        (_, MazeChoice::Endless) => Some(LobbyMaze::Endless),
        (_, MazeChoice::Classic | MazeChoice::Sequel) => None,
    };
    let chosen = chosen.filter(|maze| mazes.contains(maze));
    chosen.or(mazes.first().cloned()).unwrap_or(LobbyMaze::Generated)
}

fn with_options(choices: Choices, options: &GameChoices) -> Choices {
    let GameChoices { seed, difficulty, rules, turn_back, pick_ghosts, ghosts, .. } =
        options.clone();
    Choices { seed, difficulty, rules, turn_back, ghosts: pick_ghosts.then_some(ghosts), ..choices }
}

fn has_arenas(mode: Mode) -> bool {
    builtin::arena_names(mode).next().is_some()
}
