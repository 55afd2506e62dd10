//! Animated GIF files. Each frame holds only the pixels that changed, so files stay small.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::{Image, Rgba};

/// The palette's entry for a pixel that is as it was.
const UNCHANGED: u8 = 255;

/// Writes a GIF that loops. All of its frames must be of one size.
pub struct GifWriter<W: Write> {
    state: Option<State<W>>,
}

enum State<W: Write> {
    /// The first frame settles the size.
    Waiting(W),
    Started(Box<Film<W>>),
}

struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    palette: Palette,
    /// Whether the palette is no longer the file's own, and must go with each frame.
    is_local: bool,
    frames_since_palette: u32,
    shown: Image,
    /// Held back, since it lasts longer if the next frame is no different.
    last: gif::Frame<'static>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W) -> Self {
        Self { state: Some(State::Waiting(out)) }
    }

    pub fn frame(&mut self, image: &Image, centiseconds: u16) -> io::Result<()> {
        let film = match self.state.take() {
            Some(State::Waiting(out)) => Box::new(Film::start(out, image, centiseconds)?),
            Some(State::Started(mut film)) => film.add(image, centiseconds).map(|()| film)?,
            None => {
                return Err(io::Error::other("an earlier frame of the GIF could not be written"));
            }
        };
        self.state = Some(State::Started(film));
        Ok(())
    }

    pub fn finish(self) -> io::Result<W> {
        let Some(State::Started(mut film)) = self.state else {
            return Err(io::Error::other("the GIF has no frames"));
        };
        film.encoder.write_frame(&film.last).map_err(as_io)?;
        film.encoder.into_inner().map_err(as_io)
    }
}

impl<W: Write> Film<W> {
    fn start(out: W, image: &Image, delay: u16) -> io::Result<Self> {
        let side =
            |pixels| u16::try_from(pixels).map_err(|_| io::Error::other("too large for a GIF"));
        let (width, height) = (side(image.width)?, side(image.height)?);
        let mut palette = Palette::suiting(image);
        let mut encoder =
            gif::Encoder::new(out, width, height, palette.colours.as_flattened()).map_err(as_io)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(as_io)?;
        let buffer = image.pixels.iter().map(|&pixel| palette.nearest(pixel).index).collect();
        let last = gif::Frame { delay, width, height, buffer, ..<_>::default() };
        let shown = image.clone();
        Ok(Self { encoder, palette, is_local: false, frames_since_palette: 0, shown, last })
    }

    fn add(&mut self, image: &Image, delay: u16) -> io::Result<()> {
        if (image.width, image.height) != (self.shown.width, self.shown.height) {
            return Err(io::Error::other("a GIF's frames must all be of one size"));
        }
        let Some(bounds) = image.difference(&self.shown) else {
            self.last.delay = self.last.delay.saturating_add(delay);
            return Ok(());
        };
        self.encoder.write_frame(&self.last).map_err(as_io)?;
        let (mut indices, misfits) = self.changes(image, bounds);
        self.frames_since_palette += 1;
        // The more pixels the palette fails, as on a new maze, the sooner it is replaced.
        if misfits * self.frames_since_palette.min(40) as usize > image.pixels.len() / 8 {
            (self.palette, self.is_local) = (Palette::suiting(image), true);
            self.frames_since_palette = 0;
            indices = self.changes(image, bounds).0;
        }
        self.shown.pixels.copy_from_slice(&image.pixels);
        let [left, top, width, height] = bounds.map(|pixels| pixels as u16);
        let (transparent, buffer) = (Some(UNCHANGED), Cow::Owned(indices));
        let palette = self.is_local.then(|| self.palette.colours.concat());
        self.last = gif::Frame {
            delay,
            transparent,
            left,
            top,
            width,
            height,
            palette,
            buffer,
            ..<_>::default()
        };
        Ok(())
    }

    /// A frame for the pixels that differ from those shown, and how many the palette fits badly.
    fn changes(
        &mut self,
        image: &Image,
        [left, top, width, height]: [usize; 4],
    ) -> (Vec<u8>, usize) {
        let (mut indices, mut misfits) = (vec![UNCHANGED; width * height], 0);
        for (y, row) in (top..).zip(indices.chunks_mut(width)) {
            let pixels = image.row(y)[left..].iter().zip(&self.shown.row(y)[left..]);
            for (index, (&now, _)) in
                row.iter_mut().zip(pixels).filter(|(_, (now, old))| now != old)
            {
                let nearest = self.palette.nearest(now);
                *index = nearest.index;
                misfits += usize::from(!nearest.fits);
            }
        }
        (indices, misfits)
    }
}

fn as_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// One frame's commonest colours, and a coarse spread of all others for what comes later.
struct Palette {
    colours: Vec<[u8; 3]>,
    /// For each bucket of like colours, the nearest entry, once it has been asked for.
    matches: Vec<Option<Match>>,
}

#[derive(Clone, Copy)]
struct Match {
    index: u8,
    fits: bool,
}

impl Palette {
    const BUCKETS: usize = 1 << 18;
    /// The squared distance at which a colour is plainly not the one meant.
    const BAD_FIT: u32 = 500;

    fn bucket(Rgba([red, green, blue, _]): Rgba) -> usize {
        usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
    }

    fn suiting(image: &Image) -> Self {
        let mut counts = vec![(0_u32, Rgba::CLEAR); Self::BUCKETS];
        for &pixel in &image.pixels {
            let (count, sample) = &mut counts[Self::bucket(pixel)];
            (*count, *sample) = (*count + 1, pixel);
        }
        counts.retain(|&(count, _)| count > 0);
        counts.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        let level = |step: u32| (step % 5 * 255 / 4) as u8;
        let mut colours: Vec<_> = (0..125).map(|at| [at / 25, at / 5, at].map(level)).collect();
        for (_, Rgba([red, green, blue, _])) in counts {
            let colour = [red, green, blue];
            // The more have been picked, the further from them the next must be.
            let apart = (colours.len() as u32 - 125).pow(2) / 40;
            if colours.len() < UNCHANGED.into()
                && colours.iter().all(|&c| distance(c, colour) > apart)
            {
                colours.push(colour);
            }
        }
        colours.resize(256, [0; 3]);
        Self { colours, matches: vec![None; Self::BUCKETS] }
    }

    fn nearest(&mut self, pixel: Rgba) -> Match {
        let Rgba([red, green, blue, _]) = pixel;
        *self.matches[Self::bucket(pixel)].get_or_insert_with(|| {
            let gap = |&index: &u8| distance(self.colours[usize::from(index)], [red, green, blue]);
            let index = (0..UNCHANGED).min_by_key(gap).unwrap_or_default();
            Match { index, fits: gap(&index) < Self::BAD_FIT }
        })
    }
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
