//! Input scripts.

#![no_main]

use std::sync::LazyLock;

use mazechase_core::{Game, Scratch};
use mazechase_io::files;
use mazechase_maze::builtin;
use mazechase_sim::{Recipe, Script};

static GAME: LazyLock<Game> =
    LazyLock::new(|| Recipe::default().start(&builtin::classic()).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(script) = Script::parse(&files::decode(bytes)) {
        let (mut game, mut scratch) = (GAME.clone(), Scratch::default());
        for tick in 1..=mazechase_fuzz::TICKS {
            game.tick(script.input_at(tick), &mut scratch);
        }
    }
});
