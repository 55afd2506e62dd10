//! Colours with opacity, and how they combine.

use mazechase_core::Rgb;

pub(crate) const WHITE: Rgb = Rgb([255; 3]);
pub(crate) const BLACK: Rgb = Rgb([0; 3]);

/// Red, green, blue and alpha, premultiplied: colour with no alpha is light, and adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const CLEAR: Self = Self([0; 4]);
    pub const WHITE: Self = Self([255; 4]);

    /// From red, green and blue that are not yet multiplied by alpha, as files hold them.
    pub fn from_straight([red, green, blue, alpha]: [u8; 4]) -> Self {
        Self([red, green, blue, 255]).times(Self([alpha; 4]))
    }

    pub fn to_straight(self) -> [u8; 4] {
        let [red, green, blue, alpha] = self.0;
        let whole = u32::from(alpha.max(1));
        let undo = |part: u8| ((u32::from(part) * 255 + whole / 2) / whole).min(255) as u8;
        [undo(red), undo(green), undo(blue), alpha]
    }

    /// Light of this colour, which brightens what is under it and hides nothing.
    pub fn light(Rgb([red, green, blue]): Rgb, strength: f32) -> Self {
        Self([red, green, blue, 0]).faded(strength)
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.times(Self([(opacity * 255.0 + 0.5) as u8; 4]))
    }

    /// How bright it looks on black.
    pub fn luma(self) -> u8 {
        let [red, green, blue, _] = self.0.map(u32::from);
        ((77 * red + 150 * green + 29 * blue) >> 8) as u8
    }

    #[inline]
    pub(crate) fn times(self, other: Self) -> Self {
        let ([r, g, b, a], by) = (self.0, other.0);
        Self([product(r, by[0]), product(g, by[1]), product(b, by[2]), product(a, by[3])])
    }

    #[inline]
    pub(crate) fn over(self, under: Self) -> Self {
        let Self([r, g, b, a]) = under.times(Self([255 - self.0[3]; 4]));
        let add = |at: usize, part: u8| self.0[at].saturating_add(part);
        Self([add(0, r), add(1, g), add(2, b), add(3, a)])
    }

    /// Grey takes the colour; anything else stays as it was painted.
    pub(crate) fn dyed(self, colour: Rgb) -> Self {
        let [red, green, blue, _] = self.0;
        if red == green && green == blue { self.times(colour.into()) } else { self }
    }

    /// Anything takes the colour, and keeps only its shading.
    pub(crate) fn repainted(self, colour: Rgb) -> Self {
        let [red, green, blue, alpha] = self.0;
        let shade = red.max(green).max(blue);
        Self([shade, shade, shade, alpha]).dyed(colour)
    }
}

impl From<Rgb> for Rgba {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self([red, green, blue, 255])
    }
}

/// `a * b / 255`, rounded.
#[inline]
fn product(a: u8, b: u8) -> u8 {
    let wide = u16::from(a) * u16::from(b) + 128;
    ((wide + (wide >> 8)) >> 8) as u8
}

/// A colour written `0xrrggbb`.
pub const fn hex(value: u32) -> Rgb {
    let [_, red, green, blue] = value.to_be_bytes();
    Rgb([red, green, blue])
}

/// The colour that is this fraction of the way from one to the other.
pub fn mix(from: Rgb, to: Rgb, fraction: f32) -> Rgb {
    Rgb([0, 1, 2].map(|at| {
        let (from, to) = (f32::from(from.0[at]), f32::from(to.0[at]));
        (from + (to - from) * fraction + 0.5) as u8
    }))
}
