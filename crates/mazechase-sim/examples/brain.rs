//! A brain written outside the crate, and how deadly it is beside the built-in `chaser`.
//!
//! Run it with `cargo run -p mazechase-sim --example brain`.

use std::sync::Arc;

use mazechase_core::{Brain, Choice, Memory, Mind, Note, Registry, Tile, View};
use mazechase_maze::builtin;
use mazechase_sim::{Batch, Bots, Recipe};

/// Waits for the player on the other side of the maze, and pounces when they meet.
struct Mirror;

impl Brain for Mirror {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        if let Some(choice) = view.scatter() {
            return choice;
        }
        if view.senses_player(8) {
            return view.hunt("pounces");
        }
        let player = view.player_tile();
        let image = Tile::new(view.maze().width() - 1 - player.col, player.row);
        view.note(|| Note::Line(player, image));
        view.steer(image, "aims at the player's mirror image")
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut brains = Registry::default();
    brains.add(Mind::new("mirror", Mirror), "Aims at the player's mirror image");
    let brains = Arc::new(brains);
    for name in ["chaser", "mirror"] {
        let ghosts = Some(vec![name.to_owned(); 4]);
        let recipe = Recipe { ghosts, brains: Arc::clone(&brains), ..Recipe::default() };
        let careful = Bots::builtin().get("careful")?.clone();
        let score = Batch::new(recipe.start(&builtin::classic())?, careful, 50).summary().score;
        println!("{name:<8} {:>6.0} ± {:.0}", score.mean(), score.margin().unwrap_or_default());
    }
    Ok(())
}
