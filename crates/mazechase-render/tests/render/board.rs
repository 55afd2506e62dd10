//! Walls, cameras, sprites and the atlas.

use mazechase_core::{Blueprint, Colours, Dir, Square, Terrain, Tile};
use mazechase_render::{Atlas, Camera, Image, Mood, Point, Rect, Rgba, Scene, Skin, Sprite, hex};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{SAMPLER, assert_golden, blueprint, distance, hall, maze_picture, painted, picture};

fn any_walls() -> impl Strategy<Value = Blueprint> {
    prop::collection::vec(prop::sample::select(&[Square::WALL, Square::FLOOR]), 36)
        .prop_map(|squares| Blueprint { width: 6, height: 6, squares, ..Blueprint::default() })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..<_>::default() })]

    #[test]
    fn outlines_run_unbroken_from_tile_to_tile(maze in any_walls()) {
        const TILE: usize = 32;
        let image = maze_picture(&maze, Colours::default(), &Skin::default(), TILE);
        for seam in (TILE..image.width).step_by(TILE) {
            for along in 0..image.width {
                let across = [(seam - 1, along, seam, along), (along, seam - 1, along, seam)];
                for (x, y, next_x, next_y) in across {
                    let step = image.pixel(x, y).luma().abs_diff(image.pixel(next_x, next_y).luma());
                    prop_assert!(step <= 4, "a step of {step} at {x},{y}");
                }
            }
        }
    }

    #[test]
    fn a_tile_is_lit_in_the_middle_only_if_it_is_a_wall(maze in any_walls()) {
        let skin = Skin::default();
        let image = maze_picture(&maze, Colours::default(), &skin, 8);
        for tile in maze.tiles() {
            let middle = image.pixel(tile.centre().x as usize, tile.centre().y as usize);
            let is_wall = maze.square(tile).unwrap().terrain == Terrain::Wall;
            prop_assert_eq!(middle != skin.palette().floor.into(), is_wall);
        }
    }

    #[test]
    fn a_camera_finds_the_tile_that_it_placed(
        tile in 0.5_f32..200.0, x in -900.0_f32..900.0, col in -9..520, row in -9..520,
    ) {
        let camera = Camera::new(Point::new(x, -x), tile);
        let tile = Tile::new(col, row);
        let centre = camera.centre(tile);
        prop_assert_eq!(camera.tile_at(centre), tile);
        prop_assert_eq!(camera.zoomed(1.7, centre).tile_at(centre), tile);
        prop_assert_eq!(camera.tile_rect(tile).right, camera.tile_rect(Tile::new(col + 1, row)).left);
    }

    #[test]
    fn any_zoom_and_pan_stays_in_its_area(tile in 0.2_f32..400.0, x in -300.0_f32..90.0) {
        let (mut atlas, skin) = (Atlas::new(), Skin::default());
        let area = Rect::new(10.0, 20.0, 90.0, 70.0);
        let mut scene = Scene::new(&mut atlas, &skin, area);
        let camera = Camera::new(Point::new(x, x / 2.0), tile);
        scene.blueprint(&blueprint(SAMPLER), Colours::default(), camera);
        prop_assert!(scene.into_quads().iter().all(|quad| quad.rect.union(area) == area));
        let image = painted(&skin, 80, 50, |scene| {
            scene.blueprint(&blueprint(SAMPLER), Colours::default(), camera);
        });
        prop_assert_eq!(image.pixels.len(), 80 * 50);
    }
}

#[test]
fn each_skin_draws_a_maze_as_it_did() {
    for name in Skin::BUILT_IN {
        assert_golden(&format!("maze-{name}"), &picture(&Skin::built_in(name).unwrap()));
    }
}

fn cast() -> Vec<Sprite> {
    let ghost = |mood| Sprite::Ghost { index: 0, colour: None, mood, facing: Dir::Up, stride: 0.0 };
    let moods = [Mood::OnScent, Mood::Blue, Mood::Flashing, Mood::Eyes].map(ghost);
    let ghosts = (0..4).map(|index| Sprite::ghost(index, None, Dir::from_index(index)));
    let others = [Sprite::dying(0.3), Sprite::dying(0.8), Sprite::Pointer, Sprite::Cross];
    let players = Dir::ALL.map(Sprite::player);
    ghosts.chain(moods).chain((0..8).map(Sprite::Fruit)).chain(players).chain(others).collect()
}

fn portrait(skin: &Skin, sprite: Sprite) -> Image {
    painted(skin, 32, 32, |scene| scene.sprite(sprite, Point::new(16.0, 16.0), 16.0))
}

#[test]
fn sprites_look_as_they_did_and_no_two_alike() {
    for name in Skin::BUILT_IN {
        let skin = Skin::built_in(name).unwrap();
        let portraits: Vec<_> = cast().into_iter().map(|sprite| portrait(&skin, sprite)).collect();
        for (at, one) in portraits.iter().enumerate() {
            assert!(portraits[..at].iter().all(|other| distance(one, other) > 60), "{name} {at}");
        }
        let sheet = Image::from_fn(8 * 32, 3 * 32, |x, y| {
            portraits[y / 32 * 8 + x / 32].pixel(x % 32, y % 32)
        });
        assert_golden(&format!("sprites-{name}"), &sheet);
    }
}

#[test]
fn contrast_tells_ghosts_apart_by_shape() {
    let skin = Skin::built_in("contrast").unwrap();
    let shapes = [0, 1, 2, 3].map(|index| portrait(&skin, Sprite::ghost(index, None, Dir::Left)));
    for (at, one) in shapes.iter().enumerate() {
        for other in &shapes[..at] {
            let pairs = one.pixels.iter().zip(&other.pixels);
            assert!(pairs.filter(|(a, b)| a.0[3].abs_diff(b.0[3]) > 128).count() > 30);
        }
    }
}

#[test]
fn a_maze_has_its_own_colours_unless_the_skin_overrules_them() {
    let colours = Colours { floor: Some(hex(0x204060)), ..Colours::default() };
    let floor = |name| {
        let skin = Skin::built_in(name).unwrap();
        maze_picture(&Blueprint::filled(1, 1, Square::FLOOR), colours, &skin, 8).pixel(0, 0)
    };
    assert_eq!(floor("neon"), hex(0x204060).into());
    assert_eq!(floor("contrast"), hex(0x000000).into());
}

#[test]
fn a_large_picture_is_in_full_detail_with_no_seams() {
    let maze = Blueprint { player: None, ..hall(210) };
    let image = maze_picture(&maze, Colours::default(), &Skin::default(), 4);
    assert!((24..image.height - 12).all(|y| image.row(y) == image.row(y - 12)));
    assert_ne!(image.row(0), image.row(1));
}

#[test]
fn from_afar_an_edit_shows_at_once() {
    let (mut atlas, skin, mut maze) = (Atlas::new(), Skin::default(), hall(512));
    let mut draw = |maze: &Blueprint| {
        atlas.begin_frame();
        let mut scene = Scene::new(&mut atlas, &skin, Rect::of_size(512.0, 512.0));
        scene.blueprint(maze, Colours::default(), Camera::fit(maze, scene.area()));
        scene.into_image()
    };
    let before = draw(&maze);
    *maze.square_mut(Tile::new(500, 400)).unwrap() = Square::WALL;
    assert_ne!(before.pixel(500, 400), before.pixel(0, 0));
    assert_eq!(draw(&maze).pixel(500, 400), before.pixel(0, 0));
}

#[test]
fn endless_resizing_never_runs_the_atlas_out_of_room() {
    let (mut atlas, skin, maze) =
        (Atlas::new(), Skin::built_in("pixel").unwrap(), blueprint(SAMPLER));
    let mut counts = (100..140_u8).map(|tile| {
        atlas.begin_frame();
        let mut scene = Scene::new(&mut atlas, &skin, Rect::of_size(4000.0, 4000.0));
        let camera = Camera::new(Point::default(), tile.into());
        scene.blueprint(&maze, Colours::default(), camera);
        scene.into_quads().len()
    });
    let first = counts.next().unwrap();
    assert!(counts.all(|count| count == first));
}

#[test]
fn patches_bring_a_copy_of_the_atlas_up_to_date() {
    let (mut atlas, skin) = (Atlas::new(), Skin::default());
    let mut copy = vec![[0; 4]; Atlas::SIDE * Atlas::SIDE];
    for sprite in cast() {
        let mut scene = Scene::new(&mut atlas, &skin, Rect::of_size(32.0, 32.0));
        scene.sprite(sprite, Point::new(16.0, 16.0), 16.0);
        let quad = *scene.into_quads().last().unwrap();
        if let Some(patch) = atlas.take_patch() {
            for (y, row) in (patch.y..).zip(patch.rgba.as_chunks().0.chunks(patch.width)) {
                copy[y * Atlas::SIDE + patch.x..][..patch.width].copy_from_slice(row);
            }
        }
        assert!(atlas.take_patch().is_none());
        let (left, top) = (quad.uv.left as usize, quad.uv.top as usize);
        let top_row = &copy[top * Atlas::SIDE + left..][..quad.uv.width() as usize];
        assert!(top_row.iter().any(|&texel| Rgba(texel) != Rgba::CLEAR), "{sprite:?}");
    }
}
