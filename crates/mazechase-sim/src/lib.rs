//! Games of mazechase without a screen: bots, input scripts, replays, batches, episodes and
//! observations.
//!
//! A [`Recipe`] starts a game on a maze. A [`Bot`] plays it, and a [`Batch`] plays many:
//!
//! ```
//! use mazechase_maze::builtin;
//! use mazechase_sim::{Batch, Bots, Recipe};
//!
//! let game = Recipe::default().start(&builtin::classic())?;
//! let bot = Bots::builtin().get("random")?.clone();
//! assert!(Batch::new(game, bot, 100).summary().score.mean() > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Session`] is a game that is recorded, and so can be rewound and saved as a [`Replay`].

mod batch;
mod bots;
mod branch;
pub mod campaign;
mod course;
mod deadliness;
pub mod episode;
pub mod ghost_link;
pub mod lessons;
mod loading;
pub mod observe;
mod playtest;
mod recipe;
mod recorded;
mod recording;
mod replay;
mod result;
mod script;
mod seats;
mod seed;
mod session;
mod snapshots;
mod summary;
mod trace;
mod trail;

pub use batch::Batch;
pub use bots::*;
pub use branch::Branch;
pub use course::Course;
pub use deadliness::Deadliness;
pub use loading::{LoadError, load_rules};
pub use mazechase_script::GhostScript;
pub use playtest::{Balance, Grade, PlayTest, Rating, TestReport};
pub use recipe::{Recipe, SetupError};
pub use recorded::RecordedBrains;
pub use recording::{Change, Holder};
pub use replay::{Replay, ReplayError};
pub use result::{GameResult, Limits, Outcome, RushResult};
pub use script::{Script, ScriptError, ScriptFault};
pub use seats::{BotSeats, steer_seat};
pub use seed::{seed_of, typed_seed};
pub use session::Session;
pub use summary::{Estimate, Sample, Standing, Summary};
pub use trace::{RushLine, TraceLine};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bots.md")]
struct BotsPage;
