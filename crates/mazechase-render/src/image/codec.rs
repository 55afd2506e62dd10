//! Reading PNG and PCX files, and writing PNG.

use std::io::Cursor;

use pcx::low_level::header::{Header, Version};

use super::Image;
use crate::Rgba;

/// The longest picture file.
pub const MAX_IMAGE_BYTES: usize = 16 << 20;
/// The most pixels in a picture, whatever its shape.
pub const MAX_IMAGE_PIXELS: usize = 4096 * 4096;

#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    #[error("this is not a PNG or PCX picture; save it as one of those")]
    UnknownFormat,
    #[error("the picture's file is larger than {} MiB", MAX_IMAGE_BYTES >> 20)]
    TooLong,
    #[error("the picture is {0}x{1}; it needs at least one pixel, and at most those of 4096x4096")]
    BadSize(usize, usize),
    #[error("the PNG picture is damaged: {0}")]
    Png(#[from] png::DecodingError),
    #[error("the PCX picture is damaged, or of a kind that cannot be read ({0}); save it as PNG")]
    Pcx(#[from] std::io::Error),
}

impl Image {
    /// Reads a PNG or PCX file, going by what is in it and not by its name.
    pub fn decode(bytes: &[u8]) -> Result<Self, ImageError> {
        match open(bytes)? {
            Source::Png(reader) => decode_png(reader),
            Source::Pcx(reader) => decode_pcx(reader),
        }
    }

    /// Whether a file starts as a picture does, in any common format.
    pub fn has_signature(bytes: &[u8]) -> bool {
        is_pcx(bytes) || infer::is_image(bytes)
    }

    /// Finds any fault that shows in a file's header, without reading its pixels.
    pub(crate) fn check(bytes: &[u8]) -> Result<(), ImageError> {
        open(bytes).map(drop)
    }

    /// # Panics
    /// If the picture has no pixels.
    pub fn to_png(&self) -> Vec<u8> {
        let opaque = self.pixels.iter().all(|pixel| pixel.0[3] == 255);
        let (colour, samples) = match opaque {
            true => (png::ColorType::Rgb, self.to_rgb()),
            false => (png::ColorType::Rgba, self.to_rgba()),
        };
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(colour);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&samples))
            .expect("a picture with pixels can be written to memory");
        file
    }
}

type Png<'a> = Box<png::Reader<Cursor<&'a [u8]>>>;
type Pcx<'a> = pcx::Reader<Cursor<&'a [u8]>>;

/// A file that has been read up to its pixels, and is within the limits.
enum Source<'a> {
    Png(Png<'a>),
    Pcx(Pcx<'a>),
}

fn open(bytes: &[u8]) -> Result<Source<'_>, ImageError> {
    match bytes {
        _ if bytes.len() > MAX_IMAGE_BYTES => Err(ImageError::TooLong),
        [0x89, b'P', b'N', b'G', ..] => {
            let mut decoder = png::Decoder::new(Cursor::new(bytes));
            decoder.set_transformations(png::Transformations::normalize_to_color8());
            decoder.set_ignore_text_chunk(true);
            decoder.set_ignore_iccp_chunk(true);
            let header = decoder.read_header_info()?;
            check_size(header.width as usize, header.height as usize)?;
            Ok(Source::Png(Box::new(decoder.read_info()?)))
        }
        _ if is_pcx(bytes) => {
            let reader = pcx::Reader::from_mem(bytes)?;
            check_size(reader.width().into(), reader.height().into())?;
            Ok(Source::Pcx(reader))
        }
        _ => Err(ImageError::UnknownFormat),
    }
}

fn is_pcx(bytes: &[u8]) -> bool {
    matches!(bytes, [0x0a, 0..=5, 0..=1, ..])
}

fn check_size(width: usize, height: usize) -> Result<(), ImageError> {
    let fits = (1..=MAX_IMAGE_PIXELS).contains(&width.saturating_mul(height));
    if fits { Ok(()) } else { Err(ImageError::BadSize(width, height)) }
}

fn decode_png(mut reader: Png<'_>) -> Result<Image, ImageError> {
    let pixels = reader.info().width as usize * reader.info().height as usize;
    let mut samples = vec![0; pixels * reader.output_color_type().0.samples()];
    let frame = reader.next_frame(&mut samples)?;
    samples.truncate(frame.buffer_size());
    Ok(from_samples(frame.width as usize, frame.height as usize, &samples))
}

fn decode_pcx(mut reader: Pcx<'_>) -> Result<Image, ImageError> {
    let (width, height) = (usize::from(reader.width()), usize::from(reader.height()));
    let mut samples = vec![0; width * height * 3];
    if reader.is_paletted() {
        // Not `read_rgb_pixels`, which would take a file that is cut short for a whole one.
        let (mut palette, mut indices) = ([[0; 3]; 256], vec![0; width * height]);
        indices.chunks_mut(width).try_for_each(|row| reader.next_row_paletted(row))?;
        match two_colours(&reader.header) {
            Some(colours) => palette[..2].copy_from_slice(&colours),
            None => _ = reader.read_palette(palette.as_flattened_mut())?,
        }
        for (pixel, index) in samples.as_chunks_mut().0.iter_mut().zip(indices) {
            *pixel = palette[usize::from(index)];
        }
    } else {
        reader.read_rgb_pixels(&mut samples)?;
    }
    Ok(from_samples(width, height, &samples))
}

/// The colours of a picture with one bit to a pixel, which `read_palette` takes for black and
/// white. Programs that mean those leave the header's palette blank.
fn two_colours(header: &Header) -> Option<[[u8; 3]; 2]> {
    let [first, second, ..] = header.palette;
    let has_palette = !matches!(header.version, Version::V0 | Version::V3) && first != second;
    (header.palette_length() == Some(2) && has_palette).then_some([first, second])
}

fn from_samples(width: usize, height: usize, samples: &[u8]) -> Image {
    let pixels = samples.chunks_exact(samples.len() / (width * height)).map(|pixel| {
        Rgba::from_straight(match *pixel {
            [grey] => [grey, grey, grey, 255],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, 255],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        })
    });
    Image { width, height, pixels: pixels.collect() }
}
