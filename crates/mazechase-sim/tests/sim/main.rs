//! Games without a screen, through the crate's public interface.

mod batch;
mod bots;
mod campaign;
mod contests;
mod lessons;
mod medals;
mod observe;
mod planner;
mod playtest;
mod replay;
mod result;
mod rush;
mod scripts;
mod seats;
mod sequel;
mod session;

use mazechase_core::{Input, Rules};
use mazechase_maze::{Document, Format};
use mazechase_sim::{BotKind, Bots, Recipe, Session};

fn maze(text: &str) -> Document {
    mazechase_maze::read(text.as_bytes(), Format::Maze).playable().unwrap()
}

fn recipe(rules: &str) -> Recipe {
    Recipe { rules: Rules::named(rules).unwrap(), ..Recipe::default() }
}

fn bot(name: &str) -> BotKind {
    Bots::builtin().get(name).unwrap().clone()
}

/// Lets `random` play on, and gives the fingerprint after each tick.
fn wander(session: &mut Session, ticks: u64, seed: u64) -> Vec<u64> {
    let mut bot = bot("random").spawn(seed);
    let mut tick = |_| {
        session.tick(Input::player(bot.steer(session.game())));
        session.game().fingerprint()
    };
    (0..ticks).map(&mut tick).collect()
}
