//! Berkeley layouts and pacai boards.

#![no_main]

use mazechase_maze::{Format, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Lay, Format::Board] {
        mazechase_fuzz::try_maze(read(bytes, format));
    }
});
