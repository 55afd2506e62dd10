//! Reading, exporting and painting over skins.

use std::fs;

use mazechase_core::Dir;
use mazechase_render::{Image, Point, Rgba, Skin, SkinError, Sprite, hex};

use crate::{in_tests, painted, picture};

fn refusal<Bytes: Into<Vec<u8>>>(files: impl IntoIterator<Item = (&'static str, Bytes)>) -> String {
    Skin::from_files(files).unwrap_err().to_string()
}

fn flat(width: usize, height: usize, colour: u32) -> Vec<u8> {
    Image::filled(width, height, hex(colour).into()).to_png()
}

#[test]
fn a_skin_of_the_first_version_opens() {
    let skin = Skin::open(in_tests("fixtures/skin-v1")).unwrap();
    let image = picture(&skin);
    assert_eq!(image.pixel(8, 8), hex(0xc83c00).into(), "the wall's texture");
    assert_eq!(image.pixel(6 * 16 + 8, 7 * 16 + 8), hex(0x00c800).into(), "the player");
    assert_eq!(image.pixel(5 * 16 + 12, 7 * 16 + 1), hex(0x102030).into(), "its clear margin");
    assert_eq!(skin.ghost_colour(5, None), hex(0xaabbcc));
}

#[test]
fn an_exported_skin_draws_as_its_original_until_any_picture_is_changed() {
    for name in ["pixel", "contrast"] {
        let original = Skin::built_in(name).unwrap();
        let files = original.export();
        assert_eq!(picture(&Skin::from_files(files.clone()).unwrap()), picture(&original));
        for at in (0..files.len()).filter(|&at| files[at].0.ends_with(".png")) {
            let mut changed = files.clone();
            let mut image = Image::decode(&files[at].1).unwrap();
            image.pixels.iter_mut().for_each(|pixel| pixel.0[2] = pixel.0[3] - pixel.0[2]);
            changed[at].1 = image.to_png();
            assert_ne!(picture(&Skin::from_files(changed).unwrap()), picture(&original));
        }
    }
}

#[test]
fn the_default_exports_every_picture_and_they_look_like_it() {
    let files = Skin::default().export();
    let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        names,
        ["skin.toml", "player.png", "ghosts.png", "fruits.png", "dots.png", "wall.png"]
    );
    let [copy, original] =
        [Skin::from_files(files).unwrap(), Skin::default()].map(|s| picture(&s).to_rgb());
    let error: usize = copy.iter().zip(&original).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(error < original.len(), "under one level in 255, on average");
}

#[test]
fn what_is_left_out_comes_from_the_default() {
    assert_eq!(picture(&Skin::from_files([("skin.toml", "")]).unwrap()), picture(&Skin::default()));
    assert_eq!(Skin::from_files([("skin.toml", "")]).unwrap().palette(), Skin::default().palette());

    let one_fruit = Skin::from_files([("FRUITS.PNG", flat(4, 4, 0x123456))]).unwrap();
    let draw = |skin: &Skin, sprite| {
        painted(skin, 32, 32, |scene| scene.sprite(sprite, Point::new(16.0, 16.0), 16.0))
    };
    assert_eq!(draw(&one_fruit, Sprite::Fruit(0)), Image::filled(32, 32, hex(0x123456).into()));
    for sprite in [Sprite::Fruit(1), Sprite::player(Dir::Up)] {
        assert_eq!(draw(&one_fruit, sprite), draw(&Skin::default(), sprite));
    }
}

#[test]
fn grey_takes_a_ghosts_colour_and_one_body_serves_for_all() {
    let body = Image::from_fn(2, 2, |x, _| [Rgba::WHITE, hex(0x0000c8).into()][x]).to_png();
    let manifest = b"pixelated = true".to_vec();
    let skin = Skin::from_files([("ghosts.png", body), ("skin.toml", manifest)]).unwrap();
    let ghost = Sprite::ghost(2, Some(hex(0x00ff00)), Dir::Up);
    let image = painted(&skin, 32, 32, |scene| scene.sprite(ghost, Point::new(16.0, 16.0), 16.0));
    assert_eq!(
        [image.pixel(0, 31), image.pixel(31, 31)],
        [0x00ff00, 0x0000c8].map(|c| hex(c).into())
    );
}

#[test]
fn a_backdrop_stands_for_the_walls() {
    let image = picture(&Skin::from_files([("backdrop.png", flat(3000, 20, 0x405060))]).unwrap());
    assert!(image.row(image.height - 5).iter().all(|&pixel| pixel == hex(0x405060).into()));
}

#[test]
fn sounds_are_handed_on_and_stray_pictures_named() {
    let files =
        [("Title.MID", "tune"), ("chomp.wav", "bite"), ("ghost.png", ""), ("._player.png", "")];
    let skin = Skin::from_files(files).unwrap();
    assert_eq!(Vec::from_iter(skin.sounds()), [("chomp", &b"bite"[..]), ("title", b"tune")]);
    let warnings: Vec<_> = skin.warnings().collect();
    assert!(matches!(&warnings[..], [only] if only.starts_with("\"ghost.png\" is not used")));
}

#[test]
fn a_file_in_another_format_gets_a_warning_that_names_the_right_ones() {
    for (name, advice) in [
        ("death.ogg", "an effect as WAV, and a tune as MIDI"),
        ("Title.MP3", "an effect as WAV, and a tune as MIDI"),
        ("backdrop.jpg", "as PNG or PCX"),
        ("player.kra", "as PNG or PCX"),
        ("skin.toml.txt", "name it skin.toml"),
    ] {
        let skin = Skin::from_files([("skin.toml", ""), ("README.txt", ""), (name, "")]).unwrap();
        let warnings: Vec<_> = skin.warnings().collect();
        assert!(matches!(&warnings[..], [only] if only.contains(name) && only.ends_with(advice)));
        assert!(refusal([(name, "")]).ends_with(advice), "{name} alone");
    }
}

#[test]
fn a_manifest_reads_the_same_however_it_was_saved() {
    let clean = "glow = 0\n[colours]\nwall = \"#f80\"\n";
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace("colours", "colors"),
    ];
    for bytes in others.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Skin::from_files([("skin.toml", bytes)]).unwrap().palette().wall, hex(0xff8800));
    }
}

#[test]
fn a_fault_is_reported_with_its_file_and_place() {
    let manifests = [
        ("\nglwo = 1", "line 2, column 1: unknown field `glwo`, expected one of"),
        ("[colours]\n\nwall = \"teal\"", "line 3, column 8: \"teal\" is not a colour"),
        ("version = 2\nshiny = true", "the skin is of version 2"),
        ("cell = 0", "`cell` must be at least 1"),
        ("line = nan", "`line` must be from 0 to 0.5"),
        ("colours.ghosts = []", "`ghosts` must have at least one colour"),
        (&"#".repeat(70_000), "the file is larger than 64 KiB"),
    ];
    for (text, message) in manifests {
        let refusal = refusal([("skin.toml", text)]);
        assert!(refusal.starts_with(&format!("skin.toml: {message}")), "{refusal}");
    }
    assert!(
        refusal([("player.png", flat(10, 4, 0))]).starts_with("player.png: the picture is 10x4")
    );
    assert!(refusal([("player.png", flat(33, 1, 0))]).contains("33 cells wide"));
    assert!(refusal([("dots.pcx", "words")]).starts_with("dots.pcx: this is not a PNG or PCX"));
    let misfit_then_junk = [("player.png", flat(10, 4, 0)), ("backdrop.png", b"words".to_vec())];
    assert!(refusal(misfit_then_junk).starts_with("backdrop.png"), "headers are read first");
    assert!(refusal([("wall.png", ""), ("Wall.pcx", "")]).contains("keep only one"));
    assert!(refusal([("notes.txt", "")]).starts_with("this is not a skin"));
    assert!(matches!(Skin::open("neno"), Err(SkinError::Unknown(_))));
}

#[test]
fn a_maze_can_name_only_a_built_in_skin_or_a_folder_beside_it() {
    let root = tempfile::tempdir().unwrap();
    for folder in ["mazes/brick", "outside"] {
        fs::create_dir_all(root.path().join(folder)).unwrap();
        fs::write(root.path().join(folder).join("skin.toml"), "colours.wall = '#123'").unwrap();
    }
    let maze = root.path().join("mazes/a.maze");
    assert_eq!(Skin::named_by_maze("brick", Some(&maze)).unwrap().palette().wall, hex(0x112233));
    assert!(Skin::named_by_maze("Pixel", None).is_ok());
    assert!(Skin::named_by_maze("brick", None).is_err());
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside", root.path().join("mazes/link")).unwrap();
    for name in ["../outside", "..", ".", "", "link", root.path().join("outside").to_str().unwrap()]
    {
        assert!(
            matches!(Skin::named_by_maze(name, Some(&maze)), Err(SkinError::Unknown(_))),
            "{name}"
        );
    }
}

#[cfg(unix)]
#[test]
fn links_in_a_skin_are_not_followed() {
    let root = tempfile::tempdir().unwrap();
    let skin = root.path().join("skin");
    fs::create_dir(&skin).unwrap();
    fs::write(root.path().join("outside.png"), flat(4, 4, 0)).unwrap();
    std::os::unix::fs::symlink("../outside.png", skin.join("wall.png")).unwrap();
    let refusal = Skin::open(skin).unwrap_err().to_string();
    assert_eq!(refusal, "wall.png: a skin may hold only plain files, not links or devices");
}

#[test]
fn a_vast_file_is_refused_without_being_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::File::create(folder.path().join("game.mid")).unwrap().set_len(1 << 30).unwrap();
    let refusal = Skin::open(folder.path()).unwrap_err().to_string();
    assert_eq!(refusal, "game.mid: the file is larger than 16 MiB");
}
