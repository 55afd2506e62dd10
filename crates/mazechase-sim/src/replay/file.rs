//! A replay's file: a signature, a version, and then blocks, each compressed and with a checksum of
//! its own, so that damage can be placed. The first is the header, and the rest hold the ticks.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::header::{Header, check_personality_bytes};
use super::{Replay, ReplayError, ticks, version_1};

const SIGNATURE: &[u8] = b"mazechase replay";
const VERSION: u8 = 2;

impl Replay {
    /// The replay as a file, unless it is past a limit, and so could not be read again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let header = Header::of(self);
        header.check_limits()?;
        let mazes = self.course.documents();
        check_personality_bytes(mazes.iter().map(|maze| maze.personality_bytes()).sum())?;
        let header = postcard::to_allocvec(&header).expect("every header can be written");
        check_size(header.len())?;
        let mut file = [SIGNATURE, &[VERSION]].concat();
        push_block(&mut file, &header);
        let tracks = ticks::tracks();
        for span in ticks::spans(self.ticks(), self.recording.checking) {
            push_block(&mut file, &ticks::write(&self.recording, span, &tracks));
        }
        check_size(file.len())?;
        Ok(file)
    }

    /// Whether a file starts as a replay does.
    pub fn has_signature(file: &[u8]) -> bool {
        file.starts_with(SIGNATURE)
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, ReplayError> {
        check_size(file.len())?;
        let (version, mut rest) = match file.strip_prefix(SIGNATURE) {
            Some(&[version @ 1..=VERSION, ref rest @ ..]) => (version, rest),
            Some(&[version, ..]) if version > VERSION => return Err(ReplayError::Later(version)),
            _ => return Err(ReplayError::NotAReplay),
        };
        let damaged = |tick| ReplayError::Damaged { tick };
        let header = take_block(&mut rest).and_then(|block| unpack(block, Self::MAX_BYTES));
        let header = header.ok_or(damaged(0))?;
        check_size(header.len())?;
        let read = match version {
            1 => postcard::from_bytes(&header).map(version_1::Header::upgrade),
            _ => postcard::from_bytes(&header).map(|header| (header, ticks::tracks())),
        };
        let (header, tracks) = read.map_err(|_| damaged(0))?;
        header.check_limits()?;
        let checking = header.checking();

        // Checksums cost little, so damage is found before any maze or tick is read.
        let blocks: Vec<_> = ticks::spans(header.ticks, checking)
            .map(|span| take_block(&mut rest).ok_or(damaged(span.start)))
            .collect::<Result<_, _>>()?;
        if !rest.is_empty() {
            return Err(damaged(header.ticks));
        }
        let mut replay = header.into_replay()?;
        for (block, span) in blocks.into_iter().zip(ticks::spans(replay.ticks(), checking)) {
            unpack(block, ticks::max_block_bytes(checking))
                .and_then(|block| ticks::read(&block, span.clone(), &tracks, &mut replay.recording))
                .ok_or(damaged(span.start))?;
        }
        Ok(replay)
    }
}

fn check_size(bytes: usize) -> Result<(), ReplayError> {
    match bytes <= Replay::MAX_BYTES {
        true => Ok(()),
        false => Err(ReplayError::TooLarge(format!("{} MiB", Replay::MAX_BYTES >> 20))),
    }
}

fn push_block(file: &mut Vec<u8>, contents: &[u8]) {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    let packed = encoder.write_all(contents).and_then(|()| encoder.finish());
    let packed = packed.expect("writing to memory cannot fail");
    file.extend((packed.len() as u32).to_le_bytes());
    file.extend(crc32fast::hash(&packed).to_le_bytes());
    file.extend(packed);
}

/// The next block, still packed. `None` if it is damaged.
fn take_block<'a>(file: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = file.split_first_chunk()?;
    let (sum, rest) = rest.split_first_chunk()?;
    let (packed, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *file = rest;
    (crc32fast::hash(packed) == u32::from_le_bytes(*sum)).then_some(packed)
}

/// A block's contents, cut one byte past `limit`.
fn unpack(block: &[u8], limit: usize) -> Option<Vec<u8>> {
    let mut contents = Vec::new();
    DeflateDecoder::new(block).take(limit as u64 + 1).read_to_end(&mut contents).ok()?;
    Some(contents)
}
