//! The grey and the colour of each kind of thing. Agents learn them, so they never change.

#[derive(Clone, Copy)]
pub struct Ink {
    grey: u8,
    colour: u32,
}

const fn ink(grey: u8, colour: u32) -> Ink {
    Ink { grey, colour }
}

pub const FLOOR: Ink = ink(0, 0x000000);
/// Floor in the storm, or in the other team's half.
pub const HOSTILE: Ink = ink(18, 0x481030);
pub const DOOR: Ink = ink(32, 0x804060);
pub const WALL: Ink = ink(56, 0x2038a0);
pub const SLEEPER: Ink = ink(68, 0x307848);
pub const EYES: Ink = ink(80, 0x808898);
pub const BLUE_GHOST: Ink = ink(104, 0x4080ff);
/// A blue ghost that would be flashing.
pub const FADING_GHOST: Ink = ink(124, 0xb0c8ff);
pub const PREY: Ink = ink(92, 0x8060ff);
pub const DOT: Ink = ink(144, 0xe0b890);
pub const ENERGIZER: Ink = ink(164, 0xfff0d8);
pub const FRUIT: Ink = ink(184, 0x30e030);
pub const THREAT: Ink = ink(198, 0xff00a0);
/// Ghosts take these in turn.
pub const GHOSTS: [Ink; 4] =
    [ink(212, 0xff3b52), ink(212, 0xff8ad8), ink(212, 0x2fdcf5), ink(212, 0xffa033)];
pub const FOLLOWER: Ink = ink(212, 0x86ffa0);
pub const RIVAL: Ink = ink(223, 0xc080c0);
pub const FRIEND: Ink = ink(234, 0xc0d040);
/// A spot on the ghost that the seat steers.
pub const OWN_GHOST: Ink = ink(244, 0xffffff);
pub const PLAYER: Ink = ink(255, 0xffd52e);

impl Ink {
    /// Its grey, or its red, green and blue.
    #[inline]
    pub fn bytes<const CHANNELS: usize>(self) -> [u8; CHANNELS] {
        std::array::from_fn(|it| {
            if CHANNELS == 1 { self.grey } else { self.colour.to_be_bytes()[it + 1] }
        })
    }
}
