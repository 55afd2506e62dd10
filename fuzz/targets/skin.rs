//! Skin manifests.

#![no_main]

use std::sync::LazyLock;

use mazechase_core::Game;
use mazechase_maze::builtin;
use mazechase_render::{Painter, Skin, View};
use mazechase_sim::Recipe;

static GAME: LazyLock<Game> =
    LazyLock::new(|| Recipe::default().start(&builtin::classic()).unwrap());
const PLAYER: &[u8] =
    include_bytes!("../../crates/mazechase-render/tests/fixtures/skin-v1/player.pcx");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = [("skin.toml", bytes), ("player.pcx", PLAYER)];
    if let Ok(skin) = Skin::from_files(files.into_iter().take(1 + bytes.len() % 2)) {
        Painter::new(skin, 112, 140).paint(&View::of(&GAME));
    }
});
