//! Replays. Blind changes would fail at a checksum, so they are made inside a block, which is then
//! sealed again.

#![no_main]

use std::io::Read;

use flate2::read::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc};
use libfuzzer_sys::fuzzer_mutate;
use mazechase_sim::{Replay, Session};

/// The signature and the version.
const PREFIX: usize = 17;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(replay) = Replay::from_bytes(bytes)
        && let Ok(mut session) = Session::watch(replay)
    {
        session.seek(mazechase_fuzz::TICKS);
        session.seek(mazechase_fuzz::TICKS / 2);
        session.tick(Default::default());
        let _ = session.replay().to_bytes();
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    match mutate_block(&data[..size], seed as usize) {
        Some(file) if file.len() <= max_size && !seed.is_multiple_of(16) => {
            data[..file.len()].copy_from_slice(&file);
            file.len()
        }
        _ => fuzzer_mutate(data, size, max_size),
    }
});

fn mutate_block(file: &[u8], seed: usize) -> Option<Vec<u8>> {
    let (prefix, mut rest) = file.split_at_checked(PREFIX)?;
    let mut blocks = Vec::new();
    while let Some(length) = rest.first_chunk() {
        let (block, after) = rest.split_at_checked(8 + u32::from_le_bytes(*length) as usize)?;
        blocks.push(block.to_vec());
        rest = after;
    }
    let block = blocks.get_mut(seed / 16 % 2)?;
    let mut contents = Vec::new();
    DeflateDecoder::new(&block[8..]).take(1 << 20).read_to_end(&mut contents).ok()?;
    let (size, room) = (contents.len(), contents.len() + 64);
    contents.resize(room, 0);
    let size = fuzzer_mutate(&mut contents, size, room);

    let (mut packed, mut crc) = (Vec::new(), Crc::new());
    DeflateEncoder::new(&contents[..size], Compression::fast()).read_to_end(&mut packed).ok()?;
    crc.update(&packed);
    *block = [&(packed.len() as u32).to_le_bytes()[..], &crc.sum().to_le_bytes(), &packed].concat();
    Some([prefix, &blocks.concat()].concat())
}
