//! A block of a replay's ticks: how many tracks are in use, each track at three ticks to a byte,
//! and a check bit a tick. The tracks are the player's stick, the ghost-switch button, and then the
//! ghost sticks.

use std::ops::Range;

use mazechase_core::{Dir, Input, MAX_GHOSTS};

use crate::recording::Recording;

/// About twenty seconds. A multiple of eight, so that each block's check bits are whole bytes.
const BLOCK_TICKS: usize = 1200;
const TRACKS: usize = 2 + MAX_GHOSTS;
pub const MAX_BLOCK_BYTES: usize = 1 + TRACKS * BLOCK_TICKS / PLACES.len() + BLOCK_TICKS / 8;

/// A stick is a digit in base five: its place in this list.
const STICKS: [Option<Dir>; 5] =
    [None, Some(Dir::Up), Some(Dir::Left), Some(Dir::Down), Some(Dir::Right)];
/// What the digit of each of a byte's ticks is worth.
const PLACES: [u8; 3] = [1, 5, 25];

/// The ticks of each block.
pub fn spans(ticks: u64) -> impl Iterator<Item = Range<u64>> {
    let span = move |first: u64| first..(first + BLOCK_TICKS as u64).min(ticks + 1);
    (1..=ticks).step_by(BLOCK_TICKS).map(span)
}

pub fn write(recording: &Recording, span: Range<u64>) -> Vec<u8> {
    let inputs: Vec<Input> = span.clone().map(|tick| recording.inputs.input_at(tick)).collect();
    let last_track = |run: &[Input]| (0..TRACKS).rposition(|track| digit(run[0], track) != 0);
    let tracks = inputs.chunk_by(Input::eq).filter_map(last_track).max().map_or(0, |last| last + 1);

    let mut block = vec![tracks as u8];
    for track in 0..tracks {
        let worth = |(&input, place): (&Input, u8)| digit(input, track) * place;
        let byte = |ticks: &[Input]| ticks.iter().zip(PLACES).map(worth).sum::<u8>();
        block.extend(inputs.chunks(PLACES.len()).map(byte));
    }
    block.extend(&recording.checks[(span.start / 8) as usize..][..inputs.len().div_ceil(8)]);
    block
}

/// Adds a block's ticks to the recording. `None` if it is damaged.
pub fn read(block: &[u8], span: Range<u64>, recording: &mut Recording) -> Option<()> {
    let ticks = span.clone().count();
    let track_bytes = ticks.div_ceil(PLACES.len());
    let (&count, rest) = block.split_first().filter(|&(&count, _)| usize::from(count) <= TRACKS)?;
    let (tracks, checks) = rest.split_at_checked(usize::from(count) * track_bytes)?;
    if checks.len() != ticks.div_ceil(8) {
        return None;
    }
    for (index, tick) in span.enumerate() {
        let (byte, place) = (index / PLACES.len(), PLACES[index % PLACES.len()]);
        let digits = tracks.chunks(track_bytes).map(|track| track[byte] / place % 5);
        recording.inputs.hold(tick, digits.enumerate().fold(Input::default(), with_digit));
    }
    recording.checks.extend(checks);
    Some(())
}

fn digit(input: Input, track: usize) -> u8 {
    let of_stick = |stick: Option<Dir>| stick.map_or(0, |dir| dir as u8 + 1);
    match track {
        0 => of_stick(input.player),
        1 => input.switch_ghost.into(),
        _ => of_stick(input.ghost(track - 2)),
    }
}

fn with_digit(mut input: Input, (track, digit): (usize, u8)) -> Input {
    let stick = STICKS[usize::from(digit)];
    match track {
        0 => input.player = stick,
        1 => input.switch_ghost = digit != 0,
        _ => input = input.with_ghost(track - 2, stick),
    }
    input
}
