//! How many colours a terminal has. Everything is drawn in true colour, and then reduced to those.

use std::sync::LazyLock;

use anstyle::RgbColor;
use mazechase_core::Rgb;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub const WHITE: Rgb = Rgb([255, 255, 255]);
pub const RED: Rgb = Rgb([255, 77, 94]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Ansi16,
    Ansi256,
    TrueColour,
}

impl ColourDepth {
    pub fn from_env() -> Self {
        Self::detect(|name| std::env::var_os(name).unwrap_or_default().to_string_lossy().into())
    }

    fn detect(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if cfg!(windows)
            || matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("direct")
        {
            Self::TrueColour
        } else if matches!(term.as_str(), "linux" | "ansi" | "screen" | "rxvt")
            || term.starts_with("vt")
            || ["-color", "-16color"].iter().any(|end| term.ends_with(end))
        {
            Self::Ansi16
        } else {
            // Containers say plain `xterm`, whatever the terminal really is.
            Self::Ansi256
        }
    }

    pub(crate) fn reduce(self, buffer: &mut Buffer) {
        // Neighbouring cells mostly share their colours, and the search for the nearest is slow.
        let mut last = [(Color::Reset, Color::Reset); 2];
        for cell in &mut buffer.content {
            for (colour, (from, to)) in [&mut cell.fg, &mut cell.bg].into_iter().zip(&mut last) {
                if colour != from {
                    (*from, *to) = (*colour, self.nearest(*colour));
                }
                *colour = *to;
            }
        }
    }

    fn nearest(self, colour: Color) -> Color {
        let Color::Rgb(red, green, blue) = colour else { return colour };
        match self {
            Self::None => Color::Reset,
            Self::Ansi16 => Color::Indexed(by_hue([red, green, blue])),
            Self::Ansi256 => Color::Indexed(of_256([red, green, blue])),
            Self::TrueColour => colour,
        }
    }
}

/// One of the 256 colours. Few are dark, so the nearest by distance is often grey or of another hue.
fn of_256(channels: [u8; 3]) -> u8 {
    /// A degree of hue counts as much as this many steps of a channel.
    const HUE_WEIGHT: i32 = 3;
    /// The colours that are not grey, with their channels and hues.
    static COLOURED: LazyLock<Vec<(u8, [u8; 3], i32)>> = LazyLock::new(|| {
        let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
        let cube = (0..216).map(|at| (16 + at, [at / 36, at / 6, at].map(level)));
        cube.filter_map(|(index, channels)| Some((index, channels, hue(channels)?))).collect()
    });
    let [red, green, blue] = channels;
    let Some(wanted) = hue(channels) else {
        return anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0;
    };
    let nearest = COLOURED.iter().min_by_key(|(_, other, hue)| {
        let turn = (hue - wanted).abs();
        let gap = |at: usize| i32::from(channels[at].abs_diff(other[at])).pow(2);
        gap(0) + gap(1) + gap(2) + (HUE_WEIGHT * turn.min(360 - turn)).pow(2)
    });
    nearest.map_or(0, |&(index, ..)| index)
}

/// In degrees. A colour that is nearly grey or nearly black has none worth keeping.
fn hue(channels: [u8; 3]) -> Option<i32> {
    let [red, green, blue] = channels.map(i32::from);
    let peak = red.max(green).max(blue);
    let chroma = peak - red.min(green).min(blue);
    let (primary, lean) = match peak {
        _ if peak == red => (0, green - blue),
        _ if peak == green => (120, blue - red),
        _ => (240, red - green),
    };
    (chroma >= 28 && peak > 48).then(|| (primary + 60 * lean / chroma).rem_euclid(360))
}

/// One of the first sixteen colours. The nearest by distance would make most of ours grey.
fn by_hue(channels: [u8; 3]) -> u8 {
    let peak = u32::from(channels.into_iter().max().unwrap_or(0));
    let [red, green, blue] = channels.map(|channel| u8::from(u32::from(channel) * 5 > peak * 3));
    let hue = red | green << 1 | blue << 2;
    match peak {
        ..80 => 0,
        // Orange takes the dark yellow, so that a ghost never looks like the player.
        _ if hue == 3 && u32::from(channels[1]) * 4 < peak * 3 => 3,
        80..210 => hue,
        _ => hue + 8,
    }
}

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// Text of this colour, on whatever is behind it.
pub fn ink(rgb: Rgb) -> Style {
    Style::new().fg(colour(rgb))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides_the_depth() {
        let detect = |variables: &[(&str, &str)]| {
            let value = |name: &str| variables.iter().find(|(key, _)| *key == name);
            ColourDepth::detect(|name| value(name).map_or("", |(_, value)| value).to_owned())
        };
        assert_eq!(detect(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]), ColourDepth::None);
        assert_eq!(detect(&[("NO_COLOR", ""), ("COLORTERM", "24bit")]), ColourDepth::TrueColour);
        if cfg!(unix) {
            assert_eq!(detect(&[("TERM", "tmux-256color")]), ColourDepth::Ansi256);
            assert_eq!(detect(&[("TERM", "linux")]), ColourDepth::Ansi16);
        }
    }

    #[test]
    fn sixteen_colours_keep_the_player_and_four_ghosts_apart() {
        let skin = mazechase_render::Skin::built_in("neon").unwrap();
        let palette = skin.palette();
        let all = palette.ghosts[..4].iter().chain([&palette.player, &palette.wall]);
        assert_eq!(std::collections::BTreeSet::from_iter(all.map(|rgb| by_hue(rgb.0))).len(), 6);
    }
}
