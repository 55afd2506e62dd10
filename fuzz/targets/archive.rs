//! Saved data as a ZIP file. Blind changes to a file in it would fail at a checksum, so the input is
//! also packed soundly, as each kind of file in turn.

#![no_main]

use mazechase_maze::Sequence;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::archive::{export, import};
use mazechase_play::saved::{
    BestRuns, Daily, Learnt, Progress, Recent, SaveFile, Scores, Settings, UserData,
};

const FILES: [&str; 9] = [
    Settings::FILE,
    Scores::FILE,
    Progress::FILE,
    Recent::FILE,
    Sequence::FILE,
    BestRuns::FILE,
    Daily::FILE,
    Learnt::FILE,
    "mazes/mine.maze",
];

fn empty() -> UserData {
    UserData::load(Storage::in_memory(), &mut Notices::default())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut data, mut notices) = (empty(), Notices::default());
    _ = import(bytes, &mut data, &mut notices);
    for name in FILES {
        let other = empty();
        other.storage.write(name, bytes).expect("memory has room");
        _ = import(&export(&other).expect("it is small"), &mut data, &mut notices);
    }
});
