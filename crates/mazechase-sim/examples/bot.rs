//! A bot written outside the crate, and how it fares against the built-in `random`.
//!
//! Run it with `cargo run -p mazechase-sim --example bot`.

use mazechase_core::{Dir, Game, GhostMode};
use mazechase_maze::builtin;
use mazechase_sim::{Batch, Bot, BotKind, Bots, Recipe};

/// A hunting ghost this many tiles away, or fewer, is worth running from.
const TOO_CLOSE: i32 = 5;

/// Heads for the nearest dot as the crow flies, unless a ghost is close.
struct Glutton;

impl Bot for Glutton {
    fn steer(&mut self, game: &Game) -> Option<Dir> {
        let maze = game.maze();
        let here = maze.tile(game.player_tile());
        let hunters = game.ghosts().filter(|ghost| ghost.mode == GhostMode::Roaming);
        let threats = hunters.map(|ghost| ghost.position.tile());
        if let Some(threat) = threats.min_by_key(|&tile| tile.manhattan(here))
            && threat.manhattan(here) <= TOO_CLOSE
        {
            return game.player_exits().farthest(here, threat);
        }
        let dots = maze.dots().iter().filter(|&&id| game.food(id).is_some());
        let nearest = dots.map(|&id| maze.tile(id)).min_by_key(|&tile| tile.manhattan(here))?;
        game.player_exits().onward(game.player_dir()).nearest(here, nearest)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Recipe::default().start(&builtin::classic())?;
    let glutton = BotKind::new("glutton", "Heads for the nearest dot", |_seed| Glutton);
    for bot in [Bots::builtin().get("random")?.clone(), glutton] {
        let name = bot.name.clone();
        let score = Batch::new(game.clone(), bot, 100).summary().score;
        println!("{name:<8} {:>6.0} ± {:.0}", score.mean(), score.margin().unwrap_or_default());
    }
    Ok(())
}
