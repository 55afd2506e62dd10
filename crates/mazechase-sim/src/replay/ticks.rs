//! A block of a replay's ticks: how many tracks are in use, each track at three ticks to a byte, and
//! the check bits.

use std::ops::Range;

use mazechase_core::{Dir, Input, MAX_MODE_SEATS, MAX_SEATS};

use crate::recording::{Checking, Recording};

/// What a track holds, and for which seat.
#[derive(Clone, Copy)]
pub enum Track {
    Stick(usize),
    Button(usize),
    /// Something that the game paid no heed to.
    Unused,
}

/// A stick is a digit in base five: its place in this list.
const STICKS: [Option<Dir>; 5] =
    [None, Some(Dir::Up), Some(Dir::Left), Some(Dir::Down), Some(Dir::Right)];
/// What the digit of each of a byte's ticks is worth.
const PLACES: [u8; 3] = [1, 5, 25];

/// Each seat's stick, followed by its button if it has one.
pub fn tracks() -> Vec<Track> {
    let button = |seat| (seat < MAX_MODE_SEATS).then_some(Track::Button(seat));
    (0..MAX_SEATS).flat_map(|seat| [Track::Stick(seat)].into_iter().chain(button(seat))).collect()
}

/// A block's check bits are whole bytes. Long blocks pack smaller, and short ones place damage.
fn block_ticks(checking: Checking) -> usize {
    match checking {
        Checking::EveryTick => 1200,
        Checking::Sparse => 24_000,
    }
}

pub fn max_block_bytes(checking: Checking) -> usize {
    1 + (MAX_SEATS + MAX_MODE_SEATS + 1) * block_ticks(checking) / PLACES.len()
}

/// The ticks of each block.
pub fn spans(ticks: u64, checking: Checking) -> impl Iterator<Item = Range<u64>> {
    let length = block_ticks(checking);
    (1..=ticks).step_by(length).map(move |first| first..(first + length as u64).min(ticks + 1))
}

/// The bytes of a recording's checks that belong to a block.
fn check_bytes(span: &Range<u64>, checking: Checking) -> Range<usize> {
    let bytes_before = |tick: u64| ((tick - 1) / checking.ticks_per_bit()).div_ceil(8) as usize;
    bytes_before(span.start)..bytes_before(span.end)
}

pub fn write(recording: &Recording, span: Range<u64>, tracks: &[Track]) -> Vec<u8> {
    let inputs: Vec<Input> = span.clone().map(|tick| recording.inputs.input_at(tick)).collect();
    let last_used = |run: &[Input]| tracks.iter().rposition(|&track| digit(run[0], track) != 0);
    let count = inputs.chunk_by(Input::eq).filter_map(last_used).max().map_or(0, |last| last + 1);

    let mut block = vec![count as u8];
    for &track in &tracks[..count] {
        let worth = |(&input, place): (&Input, u8)| digit(input, track) * place;
        let byte = |ticks: &[Input]| ticks.iter().zip(PLACES).map(worth).sum::<u8>();
        block.extend(inputs.chunks(PLACES.len()).map(byte));
    }
    block.extend(&recording.checks[check_bytes(&span, recording.checking)]);
    block
}

/// Adds a block's ticks to the recording. `None` if it is damaged.
pub fn read(
    block: &[u8],
    span: Range<u64>,
    tracks: &[Track],
    recording: &mut Recording,
) -> Option<()> {
    let track_bytes = span.clone().count().div_ceil(PLACES.len());
    let (&count, rest) = block.split_first()?;
    let tracks = tracks.get(..count.into())?;
    let (packed, checks) = rest.split_at_checked(tracks.len() * track_bytes)?;
    if checks.len() != check_bytes(&span, recording.checking).len() {
        return None;
    }
    for (index, tick) in span.enumerate() {
        let (byte, place) = (index / PLACES.len(), PLACES[index % PLACES.len()]);
        let digits = packed.chunks(track_bytes).map(|track| track[byte] / place % 5);
        recording.inputs.hold(tick, tracks.iter().zip(digits).fold(Input::default(), with_digit));
    }
    recording.checks.extend(checks);
    Some(())
}

fn digit(input: Input, track: Track) -> u8 {
    match track {
        Track::Stick(seat) => input.stick(seat).map_or(0, |dir| dir as u8 + 1),
        Track::Button(seat) => input.button(seat).into(),
        Track::Unused => 0,
    }
}

fn with_digit(input: Input, (&track, digit): (&Track, u8)) -> Input {
    match track {
        Track::Stick(seat) => input.with_stick(seat, STICKS[usize::from(digit)]),
        Track::Button(seat) => input.with_button(seat, digit != 0),
        Track::Unused => input,
    }
}
