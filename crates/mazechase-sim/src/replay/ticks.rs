//! A block of a replay's ticks: how many ghost sticks are in use, a byte a tick for the player, a
//! byte a tick for each of those sticks, and a check bit a tick.

use std::ops::Range;

use mazechase_core::{Dir, Input, MAX_GHOSTS};

use crate::recording::Recording;

/// About twenty seconds. A multiple of eight, so that each block's check bits are whole bytes.
const BLOCK_TICKS: u64 = 1200;
pub const MAX_BLOCK_BYTES: usize = 1 + BLOCK_TICKS as usize * (MAX_GHOSTS + 2);

/// A stick's byte is its place in this list.
const STICKS: [Option<Dir>; 5] =
    [None, Some(Dir::Up), Some(Dir::Left), Some(Dir::Down), Some(Dir::Right)];
/// Added to the player's byte in a tick in which the ghost-switch button is pressed.
const SWITCH: u8 = 8;

/// The ticks of each block.
pub fn spans(ticks: u64) -> impl Iterator<Item = Range<u64>> {
    let span = move |first: u64| first..(first + BLOCK_TICKS).min(ticks + 1);
    (1..=ticks).step_by(BLOCK_TICKS as usize).map(span)
}

pub fn write(recording: &Recording, span: Range<u64>) -> Vec<u8> {
    let inputs: Vec<Input> = span.clone().map(|tick| recording.inputs.input_at(tick)).collect();
    let sticks_in =
        |same: &[Input]| (0..MAX_GHOSTS).rposition(|stick| same[0].ghost(stick).is_some());
    let sticks = inputs.chunk_by(Input::eq).filter_map(sticks_in).max().map_or(0, |last| last + 1);
    let code = |stick| STICKS.iter().position(|&known| known == stick).unwrap_or(0) as u8;

    let mut block = vec![sticks as u8];
    block.extend(
        inputs.iter().map(|input| code(input.player) + SWITCH * u8::from(input.switch_ghost)),
    );
    for stick in 0..sticks {
        block.extend(inputs.iter().map(|input| code(input.ghost(stick))));
    }
    block.extend(&recording.checks[(span.start / 8) as usize..][..inputs.len().div_ceil(8)]);
    block
}

/// Adds a block's ticks to the recording. `None` if it is damaged.
pub fn read(block: &[u8], span: Range<u64>, recording: &mut Recording) -> Option<()> {
    let ticks = span.clone().count();
    let (&sticks, rest) = block.split_first()?;
    let (players, rest) = rest.split_at_checked(ticks)?;
    let (ghosts, checks) = rest.split_at_checked(ticks * usize::from(sticks))?;
    if usize::from(sticks) > MAX_GHOSTS || checks.len() != ticks.div_ceil(8) {
        return None;
    }
    let stick = |code: u8| STICKS.get(usize::from(code)).copied();
    for (index, tick) in span.enumerate() {
        let mut input = Input::player(stick(players[index] & !SWITCH)?);
        input.switch_ghost = players[index] & SWITCH != 0;
        for (ghost, codes) in ghosts.chunks(ticks).enumerate() {
            input = input.with_ghost(ghost, stick(codes[index])?);
        }
        recording.inputs.hold(tick, input);
    }
    recording.checks.extend(checks);
    Some(())
}
