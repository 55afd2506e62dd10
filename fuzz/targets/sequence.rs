//! Sequences of mazes.

#![no_main]

use mazechase_io::files;
use mazechase_maze::{Sequence, builtin};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(sequence) = Sequence::from_toml(&files::decode(bytes)) else { return };
    if let Ok(levels) = sequence.levels(|name| builtin::get(name).ok_or(())) {
        assert!([1, 2, 257, u32::MAX].into_iter().all(|level| levels.at(level).is_some()));
    }
});
