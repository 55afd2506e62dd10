//! The colours of the players after the first, who all share its pictures.

use mazechase_core::{MAX_PLAYERS, Rgb};

use crate::{Image, hex};

/// The first is the default player's. None is like one of the usual four ghosts, or the train.
const COLOURS: [Rgb; MAX_PLAYERS] = [hex(0xffd52e), hex(0xb98aff), hex(0xf4f6ff), hex(0xff2ee6)];

/// Every colour but the one most like the first player, whose picture this is if it is the skin's own.
pub(super) fn colours(player: Option<&Image>) -> Vec<Rgb> {
    let taken = player.map_or(COLOURS[0], nearest);
    COLOURS.into_iter().filter(|&colour| colour != taken).collect()
}

fn nearest(picture: &Image) -> Rgb {
    let sums = [0, 1, 2].map(|at| picture.pixels.iter().map(|it| u64::from(it.0[at])).sum::<u64>());
    // At full brightness, since the others keep the picture's shading.
    let most = sums.into_iter().fold(1, u64::max);
    let gap = |colour: &Rgb| -> u64 {
        (0..3).map(|at| (255 * sums[at] / most).abs_diff(colour.0[at].into())).sum()
    };
    COLOURS.into_iter().min_by_key(gap).unwrap_or(COLOURS[0])
}
