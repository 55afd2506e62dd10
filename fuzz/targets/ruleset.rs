//! Rulesets.

#![no_main]

use std::sync::LazyLock;

use mazechase_core::{Difficulty, Game, Mode, Rules, Setup};
use mazechase_io::files;
use mazechase_maze::builtin;
use mazechase_sim::Recipe;

static GAME: LazyLock<Game> =
    LazyLock::new(|| Recipe::default().start(&builtin::classic()).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(rules) = Rules::from_toml(&files::decode(bytes)) {
        assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Ok(&rules));
        let mode = [Mode::Solo, Mode::Rush][bytes.len() % 2];
        assert_eq!(Rules::from_stored_toml(&rules.to_stored_toml(mode), mode).as_ref(), Ok(&rules));
        let difficulty = Difficulty::ALL[bytes.len() % Difficulty::ALL.len()];
        let setup = Setup { rules: rules.into(), mode, difficulty, ..GAME.setup().clone() };
        mazechase_fuzz::play(Game::new(GAME.maze().clone(), setup));
    }
});
