//! Ghosts' scripts.

#![no_main]

use std::sync::LazyLock;

use mazechase_core::{Rules, Scratch};
use mazechase_io::files;
use mazechase_maze::{Document, builtin};
use mazechase_sim::{GhostScript, Recipe, ghost_link};

static MAZE: LazyLock<Document> = LazyLock::new(builtin::classic);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(script) = GhostScript::new("it", &files::decode(bytes)) else { return };
    ghost_link::read(&ghost_link::write("", &script)).expect("its own link reads back");
    let (ghosts, scripts) = (Some(vec!["it".to_owned(); 2]), vec![script]);
    let recipe =
        Recipe { rules: Rules::named("grid").unwrap(), ghosts, scripts, ..Recipe::default() };
    let game = recipe.start(&MAZE).expect("any script can play");
    game.forecast(0, 48, &mut Scratch::default());
    mazechase_fuzz::play(game);
});
