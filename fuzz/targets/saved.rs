//! Settings, high scores, recent games and campaign progress.

#![no_main]

use mazechase_play::saved::{Progress, Recent, Scores, Settings, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = (decode::<Settings>(bytes), decode::<Scores>(bytes), decode::<Progress>(bytes));
    let _ = decode::<Recent>(bytes);
});
