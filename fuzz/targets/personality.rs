//! Personality files.

#![no_main]

use std::sync::LazyLock;

use mazechase_core::{MAX_GHOSTS, Rules};
use mazechase_io::files;
use mazechase_maze::{Document, builtin};
use mazechase_sim::Recipe;

static MAZE: LazyLock<Document> = LazyLock::new(builtin::classic);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut recipe = Recipe { rules: Rules::named("grid").unwrap(), ..Recipe::default() };
    if let Ok(mut names) = recipe.add_personalities(files::decode(bytes)) {
        names.truncate(MAX_GHOSTS);
        recipe.ghosts = Some(names);
        mazechase_fuzz::play(recipe.start(&MAZE).expect("the names are the file's own"));
    }
});
