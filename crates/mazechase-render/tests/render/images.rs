//! Reading and writing picture files.

use mazechase_render::{Image, ImageError, MAX_IMAGE_BYTES, Rgba, icon};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{assert_golden, in_tests};

const FIXTURES: [&str; 3] = ["ramp-24bit.pcx", "ramp-paletted.pcx", "ramp-paletted.png"];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(in_tests("fixtures").join(name)).unwrap()
}

#[test]
fn every_kind_of_file_gives_the_same_pixels() {
    let ramp = Image::from_fn(5, 3, |x, y| Rgba([50 * x as u8, 100 * y as u8, 7, 255]));
    for name in FIXTURES {
        assert_eq!(Image::decode(&fixture(name)).unwrap(), ramp, "{name}");
    }
}

#[test]
fn a_pcx_of_two_colours_has_those_of_its_palette_or_else_black_and_white() {
    let colours = |version: u8, palette: [u8; 6]| {
        let mut file = fixture("two-colours.pcx");
        file[1] = version;
        file[16..22].copy_from_slice(&palette);
        let image = Image::decode(&file).unwrap();
        [0, 31].map(|x| image.pixel(x, 0).0)
    };
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    assert_eq!(colours(5, [255, 255, 255, 0, 0, 0]), [white, black]);
    assert_eq!(colours(5, [200, 0, 0, 0, 0, 90]), [[200, 0, 0, 255], [0, 0, 90, 255]]);
    assert_eq!(colours(2, [0; 6]), [black, white]);
    assert_eq!(colours(3, [1, 2, 3, 4, 5, 6]), [black, white]);
}

#[test]
fn a_png_keeps_see_through_pixels() {
    let image =
        Image::from_fn(16, 16, |x, y| Rgba::from_straight([x as u8 * 17, 9, 200, y as u8 * 17]));
    assert_eq!(Image::decode(&image.to_png()).unwrap(), image);
}

#[test]
fn what_is_past_a_limit_is_refused_unread() {
    let mut vast = fixture("ramp-24bit.pcx");
    vast[8..12].copy_from_slice(&[0x2f, 0x75, 0x2f, 0x75]);
    vast[66..68].copy_from_slice(&30_000_u16.to_le_bytes());
    assert!(matches!(Image::decode(&vast), Err(ImageError::BadSize(30_000, 30_000))));

    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 4097, 4096).write_header().unwrap());
    assert!(matches!(Image::decode(&header), Err(ImageError::BadSize(4097, 4096))));
    assert!(matches!(Image::decode(&vec![10; MAX_IMAGE_BYTES + 1]), Err(ImageError::TooLong)));
    assert!(matches!(Image::decode(b"GIF89a"), Err(ImageError::UnknownFormat)));
}

#[test]
fn a_file_cut_short_is_refused_if_any_pixel_is_lost() {
    for name in FIXTURES {
        let file = fixture(name);
        let whole = Image::decode(&file).unwrap();
        for length in 0..file.len() {
            let cut = Image::decode(&file[..length]).ok();
            assert!(cut.is_none_or(|cut| cut == whole), "{name} cut to {length}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..<_>::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_whole(
        name in prop::sample::select(&FIXTURES),
        damage in prop::collection::vec((prop_oneof![0..12_usize, 64..68_usize, 0..999_usize], 0..9_u8), 1..4),
    ) {
        let mut file = fixture(name);
        let length = file.len();
        damage.into_iter().for_each(|(at, byte)| file[at % length] = byte);
        if let Ok(image) = Image::decode(&file) {
            prop_assert_eq!(image.pixels.len(), image.width * image.height);
        }
    }
}

#[test]
fn resizing_keeps_blocks_or_blends_them() {
    let pair = Image::from_fn(2, 1, |x, _| Rgba([200 * x as u8; 4]));
    let row = |width, blocky| {
        Vec::from_iter(pair.resized(width, 1, blocky).pixels.iter().map(|p| p.0[0]))
    };
    assert_eq!(row(4, true), [0, 0, 200, 200]);
    assert_eq!(row(4, false), [0, 50, 150, 200]);
    assert_eq!(row(1, false), [100]);
}

#[test]
fn the_icon_looks_as_it_did() {
    assert_golden("icon", &icon(64));
}
