//! Berkeley layouts.

#![no_main]

use mazechase_maze::{Format, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mazechase_fuzz::try_maze(read(bytes, Format::Lay)));
