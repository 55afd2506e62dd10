//! The messages, one to a binary WebSocket frame, in Postcard's encoding.
//!
//! Two releases must understand each other just far enough to say that they differ. So the first
//! variant of [`Request`], [`Reply`] and [`Refusal`] never moves, and each starts with the version.

use mazechase_core::{Dir, Input, MAX_MODE_SEATS};
use mazechase_sim::Replay;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Secret;
use crate::lobby::{Edit, MemberId, Offers, Table};
pub use crate::pacing::Pacing;

/// Checksums may change with any release, so both sides must have the same one.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (protocol 1)");
pub const MAX_MEMBERS: usize = 64;
pub const MAX_REQUEST_BYTES: usize = 4096;
pub const MAX_REPLY_BYTES: usize = Replay::MAX_BYTES + 1024;
/// The most that may wait to be read by a client whose screen is hidden.
pub const MAX_UNREAD_BYTES: usize = 2 * MAX_REPLY_BYTES;

/// From a client. Times are in microseconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Hello(Hello),
    /// With `resting`, a bot should play this member's seats.
    Ping {
        sent: u64,
        delay_ms: u16,
        resting: bool,
    },
    /// The commands to hold from this beat on. Only those for the member's own seats count.
    Steer {
        game: u32,
        beat: u32,
        commands: Commands,
    },
    Edit(Edit),
    /// Asks for the game so far.
    Resend,
    Leave,
    /// These two are the leader's.
    Start,
    Stop,
    /// And these two the owner's.
    Lock(bool),
    Remove(MemberId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: String,
    pub code: Secret,
    /// Asks for a new room, whose code will have the same route as `code`.
    pub opens: bool,
    pub token: Option<Secret>,
    /// A bot never leads.
    pub is_bot: bool,
    /// The game that it has yet to see the end of.
    pub game: Option<u32>,
}

/// From the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Refused(Refusal),
    Welcome {
        member: MemberId,
        code: Secret,
        token: Secret,
        offers: Offers,
    },
    /// With how many of this connection's edits have been made.
    Room(Box<RoomState>, u32),
    Pong {
        sent: u64,
        received: u64,
    },
    /// Why the game could not start.
    Problem(String),
    Feed(Feed),
}

/// The course of a game, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Feed {
    Game(Box<GameSoFar>),
    Beat(Commands),
    Holder { seat: usize, name: String, is_bot: bool },
    Checksum(u64),
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSoFar {
    pub id: u32,
    /// The host's time at beat 0.
    pub start: u64,
    pub pacing: Pacing,
    pub checksum: u64,
    pub replay: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub table: Table,
    pub members: Vec<Presence>,
    /// Who chooses and starts the games. With nobody, a game starts when its seats are full.
    pub leader: Option<MemberId>,
    pub locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub member: MemberId,
    /// There and back. `None` while the member is away.
    pub delay_ms: Option<u16>,
}

/// Why a connection is closed for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error(
        "The host has mazechase {0}, and this is {VERSION}. Open or reload the link in a browser, \
         which then gets the host's version, or install that one."
    )]
    Version(String),
    #[error("No room has this code. The game may be over: ask for a new link.")]
    NoSuchRoom,
    #[error("This host does not let visitors open rooms.")]
    NotPublic,
    #[error("The host has too many rooms just now. Try again later.")]
    TooManyRooms,
    #[error("This room is full.")]
    Full,
    #[error("This room is locked. Ask whoever opened it to unlock it.")]
    Locked,
    #[error("You have been removed from the room.")]
    Removed,
    #[error("Your seat has been taken up in another window.")]
    Replaced,
    #[error("The host has refused this game's messages, as too many or damaged.")]
    Misbehaved,
    #[error("The host has closed the room.")]
    HostLeft,
}

/// Each seat's stick and button, in four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commands(u32);

impl Commands {
    const BUTTONS: u32 = 0x88888;

    /// These seats' commands from `other`, and the rest from this.
    #[must_use]
    pub fn with_seats(self, seats: impl IntoIterator<Item = usize>, other: Self) -> Self {
        let mask = seats.into_iter().fold(0, |mask, seat| mask | 15 << (4 * seat));
        Self(self.0 & !mask | other.0 & mask)
    }

    /// A button counts once, and only a stick is held.
    #[must_use]
    pub fn held(self) -> Self {
        Self(self.0 & !Self::BUTTONS)
    }
}

impl From<Input> for Commands {
    fn from(input: Input) -> Self {
        let stick = |seat| input.stick(seat).map_or(0, |dir| dir as u32 + 1);
        let bits = |seat| (stick(seat) | u32::from(input.button(seat)) << 3) << (4 * seat);
        Self((0..MAX_MODE_SEATS).map(bits).sum())
    }
}

impl From<Commands> for Input {
    fn from(commands: Commands) -> Self {
        (0..MAX_MODE_SEATS).fold(Self::default(), |input, seat| {
            let bits = (commands.0 >> (4 * seat)) as usize;
            let stick = (bits & 7).checked_sub(1).and_then(|index| Dir::ALL.get(index).copied());
            input.with_stick(seat, stick).with_button(seat, bits & 8 != 0)
        })
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

impl Hello {
    /// Reads a connection's first message.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        match (decode::<(u8, String)>(bytes), decode(bytes)) {
            (Some((0, version)), _) if version != VERSION => Err(Refusal::Version(VERSION.into())),
            (_, Some(Request::Hello(hello))) => Ok(hello),
            _ => Err(Refusal::Misbehaved),
        }
    }
}
