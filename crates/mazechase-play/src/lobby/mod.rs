//! Where friends take their seats and choose a game, on one sofa or in a room.
//!
//! Its rules are net's [`Table`]. This adds the people's devices and what the settings remember. In
//! a room, each edit also goes to the host, whose table is the true one.

mod choices;
mod room;
mod seats;

use std::sync::Arc;

use mazechase_core::{MAX_MODE_SEATS, Mode, Team};
use mazechase_maze::Document;
pub use mazechase_net::lobby::{Choices, LobbyMaze, MemberId};
use mazechase_net::lobby::{Edit, Library, OWNER, Offers, Table};
use mazechase_net::protocol::Request;
use mazechase_sim::{Course, Recipe, Session, typed_seed};

pub use self::room::{Guest, LeavingWarning, RoomView};
use crate::game::{GameDriver, PlayOptions, mode_title};
use crate::input::Device;
use crate::online::Connection;
use crate::platform;
use crate::saved::my_mazes::saved_mazes;
use crate::saved::{UserData, my_ghosts};

/// The device of each of this machine's people, by their slot. One with none steers with any.
pub(crate) type Devices = [Option<Device>; MAX_MODE_SEATS];

pub struct Lobby {
    table: Table,
    member: MemberId,
    devices: Devices,
    /// Whether the keys that work the menus have left their seat, and so must not take one again.
    menu_keys_left: bool,
    library: Arc<Library>,
    /// The library's, or in a room the host's.
    offers: Offers,
    /// A ruleset from the host's own file, once another has been chosen in its place.
    other_rules: Option<String>,
    room: Option<Connection>,
    /// While a room is being opened, the table to go back to if that fails.
    sofa: Option<Table>,
}

impl Lobby {
    pub const MODES: [Mode; 5] =
        [Mode::Coop, Mode::Rush, Mode::Battle, Mode::Capture, Mode::Versus];

    pub fn new(data: &UserData) -> Self {
        let recipe = Recipe { scripts: my_ghosts::scripts(&data.storage), ..Recipe::default() };
        let library = Arc::new(Library::new(saved_mazes(&data.storage), recipe));
        let (settings, offers) = (&*data.settings, library.offers().clone());
        let mut table = Table::new(
            choices::remembered(settings, &library),
            settings.lobby.seats,
            settings.lobby.bots,
        );
        table.fresh_seed = platform::short_seed();
        let (devices, menu_keys_left, other_rules, room, sofa) = Default::default();
        let mut lobby = Self {
            table,
            member: OWNER,
            devices,
            menu_keys_left,
            library,
            offers,
            other_rules,
            room,
            sofa,
        };
        lobby.keep_a_seat_open(settings);
        lobby
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn mode(&self) -> Mode {
        self.table.choices.mode
    }

    /// Whether this machine chooses the game and starts it.
    pub fn leads(&self) -> bool {
        self.room.as_ref().is_none_or(|room| self.sofa.is_some() || room.client().leads())
    }

    fn edit(&mut self, edit: Edit) {
        if self.leads() || self.table.allows(self.member, &edit) {
            self.room.iter().for_each(|room| room.client().edit(edit.clone()));
            self.table.apply(self.member, edit);
        }
    }

    /// A seat's team, if the mode has teams.
    pub fn team(&self, seat: usize) -> Option<Team> {
        (self.mode() == Mode::Capture).then(|| Team::of(seat))
    }

    /// Why the game cannot start, if that is so. In a room, those with no seat watch.
    pub fn problem(&self) -> Option<String> {
        let (title, most) = (mode_title(self.mode()), self.table.most_seats());
        (self.room.is_none() && self.table.sitters().len() > most)
            .then(|| format!("{title} has {most} seats. Versus has room for all."))
    }

    /// The mazes and the recipe of the game that would start, unless only the host has them. They
    /// may be generated, so keep the result.
    pub fn setup(&self) -> Option<(Course, Recipe)> {
        self.library.setup(&self.table).ok()
    }

    /// The maze that the game would start on. Keep the result, as for [`Self::setup`].
    pub fn first_maze(&self) -> Option<Document> {
        let (course, recipe) = self.setup()?;
        Some(Document::clone(Session::new(course, recipe).ok()?.document()))
    }

    /// What the main button says, unless there is nothing for this machine to do but wait.
    pub fn start_label(&self) -> Option<&'static str> {
        match self.table.is_in_play() {
            true => Some("Back to the game"),
            false => self.leads().then_some("Start"),
        }
    }

    /// The error is a sentence for the user. The lobby keeps its seats for the next game. In a
    /// room this only asks the host, and the game comes from [`Self::update`].
    pub fn start(&mut self, data: &UserData) -> Result<Option<GameDriver>, String> {
        self.send_people(&data.settings);
        if let Some(room) = &self.room {
            room.client().send(if self.table.is_in_play() {
                &Request::Resend
            } else {
                &Request::Start
            });
            return Ok(None);
        }
        self.problem().map_or(Ok(()), Err)?;
        let (course, recipe) = self.library.setup(&self.table)?;
        let options = PlayOptions {
            party: Some(self.party(&data.settings)),
            // A Rush's mazes come from the game's own seed.
            fixed_seed: recipe.mode == Mode::Rush,
            seed_word: typed_seed(&self.table.choices.seed).map(str::to_owned),
            ..PlayOptions::default()
        };
        self.table.fresh_seed = platform::short_seed();
        GameDriver::new(course, recipe, options).map(Some).map_err(|error| error.to_string())
    }
}
