//! Share links, as text. What they hold is fuzzed by the `maze`, `replay` and `ghost` targets.

#![no_main]

use mazechase_maze::link::{self, Kind};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let packed = link::pack("", Kind::Maze, text.as_bytes());
    assert_eq!(link::unpack(&packed, Kind::Maze, text.len()).as_deref(), Ok(text.as_bytes()));
    if let Ok(reading) = mazechase_maze::read_link(text) {
        mazechase_fuzz::try_maze(reading);
    }
    let _ = mazechase_sim::Replay::from_link(text);
    let _ = mazechase_sim::ghost_link::read(text);
});
