//! Rush on the screen: rebuilds, trains, the turned maze, hints and the shadow.

use mazechase_core::{Dir, Event, History, Pixel, Terrain, Tile};
use mazechase_render::{
    Atlas, Camera, Effects, GreyEye, Hint, Image, Point, Quad, Rect, Scene, Shadow, Skin, View,
};

use crate::{distance, in_tests, painted};
use crate::{film::Film, grey};

const DESKTOP: (u16, u16) = (1280, 720);
const PHONE: (u16, u16) = (390, 796);

fn shot(skin: &Skin, view: &View, (width, height): (u16, u16)) -> (Image, Camera) {
    let mut camera = None;
    (painted(skin, width, height, |scene| camera = Some(scene.game(view))), camera.unwrap())
}

fn frame(atlas: &mut Atlas, view: &View, (width, height): (u16, u16)) -> (Vec<Quad>, Camera) {
    atlas.begin_frame();
    let skin = Skin::default();
    let mut scene = Scene::new(atlas, &skin, Rect::of_size(width.into(), height.into()));
    let camera = scene.game(view);
    (scene.into_quads(), camera)
}

/// The tiles, away from all actors, that look like wall and are not, or the other way about.
fn misleading_tiles(view: &View, size: (u16, u16)) -> usize {
    let (image, camera) = shot(&Skin::built_in("contrast").unwrap(), view, size);
    let (game, maze) = (view.game, view.game.maze().blueprint());
    let actors = game.ghosts().map(|it| it.position).chain(game.train().map(|it| it.position));
    let actors = Vec::from_iter(actors.chain(game.sleepers()).chain([game.player().position]));
    let is_clear = |tile: &Tile| actors.iter().all(|actor| actor.tile().manhattan(*tile) > 3);
    let is_wrong = |tile: &Tile| {
        let (at, square) = (camera.centre(*tile), maze.square(*tile).unwrap());
        let is_lit = image.pixel(at.x as usize, at.y as usize).luma() > 50;
        is_lit != (square.terrain != Terrain::Floor || game.food_at(*tile).is_some())
    };
    maze.tiles().filter(is_clear).filter(is_wrong).count()
}

#[test]
fn a_rebuild_wipes_the_old_walls_away_in_a_quarter_of_a_second() {
    let mut film = Film::rush();
    let rebuild = film.first(Event::HalfRebuilt);
    let mut wrong =
        |ticks, effects| misleading_tiles(&View { effects, ..film.at(rebuild + ticks) }, DESKTOP);
    let [start, end] = [0, 15].map(|ticks| wrong(ticks, Effects::Gentle));
    // What is left is sparks, and dots that are still growing.
    assert!(start > 30 && end < start / 3, "{start}, {end}");
    assert!(wrong(0, Effects::Off) <= 4, "with no effects it is done at once");
}

#[test]
fn after_the_first_frame_no_picture_is_made() {
    let mut film = Film::rush();
    for size in [DESKTOP, (2560, 1440), (1170, 2388)] {
        let mut atlas = Atlas::new();
        frame(&mut atlas, &film.at(1), size);
        assert!(atlas.take_patch().is_some());
        for tick in film.highlights().into_iter().flatten() {
            frame(&mut atlas, &film.at(tick), size);
            assert!(atlas.take_patch().is_none(), "tick {tick} at {size:?}");
        }
    }
}

#[test]
fn the_atlas_has_room_for_rush_on_a_4k_screen() {
    let (mut film, mut atlas) = (Film::rush(), Atlas::new());
    let mut restarts = 0;
    for tick in film.highlights().into_iter().flatten().step_by(2) {
        frame(&mut atlas, &film.at(tick), (3840, 2160));
        restarts += usize::from(atlas.take_patch().is_some_and(|it| (it.x, it.y) == (0, 0)));
    }
    assert!(restarts <= 2, "{restarts}");
}

#[test]
fn an_upright_screen_turns_the_maze_and_the_stick() {
    let mut film = Film::rush();
    let view = View { effects: Effects::Off, ..film.at(300) };
    let area = Rect::of_size(PHONE.0.into(), PHONE.1.into());
    let camera_of = |view: &View| frame(&mut Atlas::new(), view, PHONE).1;
    let (turned, flat) = (camera_of(&view), camera_of(&View { may_turn: false, ..view }));
    assert!(view.is_turned(area) && turned.tile > 1.7 * flat.tile);
    assert!(!view.is_turned(Rect::of_size(796.0, 390.0)));
    assert!(!Film::classic().at(1).is_turned(area));
    assert!(misleading_tiles(&view, PHONE) <= 4);

    let tile = Tile::new(7, 4);
    assert_eq!(turned.tile_at(turned.centre(tile)), tile);
    for dir in Dir::ALL {
        let step = turned.centre(tile.toward(view.maze_dir(area, dir), 1)) - turned.centre(tile);
        assert_eq!(step, Point::from(dir) * turned.tile);
    }
}

#[test]
fn every_skin_shows_sleepers_and_the_train_apart_from_the_hunters() {
    let mut film = Film::rush();
    let has_both = |view: View| {
        let train = Vec::from_iter(view.game.train());
        train.len() > 5
            && train.iter().all(|it| !it.blue && !it.waking)
            && view.game.sleepers().count() > 0
    };
    let tick = (100..).step_by(50).find(|&tick| has_both(film.at(tick))).unwrap();
    let view = View { effects: Effects::Off, ..film.at(tick) };
    let old = Skin::open(in_tests("fixtures/skin-v1")).unwrap();
    for skin in Skin::BUILT_IN.map(|name| Skin::built_in(name).unwrap()).into_iter().chain([old]) {
        let (image, camera) = shot(&skin, &view, DESKTOP);
        let green = |at: Pixel| {
            let at = camera.point(at);
            let pixels =
                (-12..12).flat_map(|x| (-12..12).map(move |y| Point::new(x as f32, y as f32)));
            let pixels = pixels.map(|by| image.pixel((at + by).x as usize, (at + by).y as usize).0);
            let greens =
                pixels.filter(|&[red, green, blue, _]| green > red.max(blue).saturating_add(20));
            let mut greens = Vec::from_iter(greens.map(|[_, green, ..]| u32::from(green)));
            greens.sort_unstable();
            assert!(greens.len() > 100, "{skin:?}");
            greens[greens.len() * 3 / 4]
        };
        let awake = green(view.game.train().next().unwrap().position);
        let asleep = green(view.game.sleepers().next().unwrap());
        assert!(awake > asleep + 40 && asleep > 120, "{skin:?}: {awake}, {asleep}");
    }

    let mut grey = vec![0; 168 * 84];
    GreyEye::new(168, 84).look(view.game, &mut grey);
    let under = |at: Pixel| grey[(at.y / 2 * 168 + at.x / 2) as usize];
    assert_eq!(under(view.game.train().last().unwrap().position), grey::GHOST);
    assert_eq!(under(view.game.sleepers().next().unwrap()), grey::SLEEPER);
}

#[test]
fn a_hint_covers_no_corridor_no_score_and_no_button() {
    let mut film = Film::rush();
    let hint =
        Some(Hint { text: "Pass a sleeping ghost to wake it, and it follows you", tile: None });
    for size in [DESKTOP, PHONE, (320, 432), (640, 280)] {
        let (width, height) = (f32::from(size.0), f32::from(size.1));
        let button = [Rect::new(width - 54.0, height - 48.0, width - 6.0, height - 6.0)];
        let (view, mut atlas) = (View { keep_clear: &button, ..film.at(100) }, Atlas::new());
        let (plain, camera) = frame(&mut atlas, &view, size);
        let mut added = frame(&mut atlas, &View { hint, ..view }, size).0;
        assert!(plain.iter().all(|quad| added.contains(quad)), "something went at {size:?}");

        added.retain(|quad| !plain.contains(quad));
        let corridors = camera.maze_rect(view.game.maze().blueprint()).grown(-0.7 * camera.tile);
        let is_clear_of = |rect| added.iter().all(|quad| quad.rect.intersection(rect).is_empty());
        assert!(added.len() > 40 && is_clear_of(corridors) && is_clear_of(button[0]), "{size:?}");
        let maze = camera.maze_rect(view.game.maze().blueprint());
        let scores = plain.iter().filter(|it| it.rect.intersection(maze).is_empty());
        assert!(scores.into_iter().all(|it| is_clear_of(it.rect.grown(-1.0))), "{size:?}");
    }
}

#[test]
fn the_maze_keeps_off_a_pad_and_a_button() {
    let mut film = Film::rush();
    let cases = [((844, 390), 170.0, 14.0), ((640, 360), 170.0, 11.0), ((320, 480), 125.0, 9.0)];
    for (size, pad, tile) in cases {
        let (width, height) = (f32::from(size.0), f32::from(size.1));
        let pad = Rect::new(0.0, height - pad, pad, height);
        let button = Rect::new(width - 54.0, height - 48.0, width - 6.0, height - 6.0);
        for thing in [pad, button] {
            let view = View { keep_clear: &[thing], ..film.at(100) };
            let camera = frame(&mut Atlas::new(), &view, size).1;
            let maze = camera.maze_rect(view.game.maze().blueprint());
            assert!(
                maze.intersection(thing).is_empty() && camera.tile >= tile,
                "{size:?} {camera:?}"
            );
            assert!(
                view.is_turned(Rect::of_size(width, height))
                    || view.headroom(Rect::of_size(width, height)).bottom <= maze.top
            );
        }
    }
}

#[test]
fn a_chain_is_counted_outside_the_maze_and_its_scores_hide_no_corridor() {
    let mut film = Film::rush();
    let skin = Skin::built_in("contrast").unwrap();
    for (tick, size) in film.feast().step_by(16).zip([DESKTOP, PHONE].into_iter().cycle()) {
        let view = View { effects: Effects::Off, ..film.at(tick) };
        let (image, camera) = shot(&skin, &view, size);
        let plain = shot(&skin, &View { history: History::EMPTY, ..view }, size).0;
        let maze = view.game.maze().blueprint();
        let pixels = (0..image.height).flat_map(|y| (0..image.width).map(move |x| (x, y)));
        let changed = pixels.filter(|&(x, y)| image.pixel(x, y) != plain.pixel(x, y));
        let tiles =
            Vec::from_iter(changed.map(|(x, y)| camera.tile_at(Point::new(x as f32, y as f32))));
        assert!(!tiles.is_empty() && !tiles.iter().any(|&tile| maze.is_floor(tile)), "{tick}");
    }
    let view = View { effects: Effects::Off, ..film.at(film.feast().end) };
    let (quads, camera) = frame(&mut Atlas::new(), &view, DESKTOP);
    let floor = camera.maze_rect(view.game.maze().blueprint()).bottom;
    let is_digit =
        |it: &&Quad| it.rect.top > floor && it.rect.height() > 48.0 && it.colour.0[3] == 255;
    assert_eq!(quads.iter().filter(is_digit).count(), 2);
}

#[test]
fn the_shadow_is_see_through_and_fades_in_a_wall() {
    let (mut film, mut other) = (Film::rush(), Film::classic());
    let view = View { effects: Effects::Off, hud: false, ..film.at(400) };
    let (skin, maze) = (Skin::built_in("pixel").unwrap(), view.game.maze().blueprint());
    let plain = shot(&skin, &view, (420, 210)).0;
    let mut strength = |terrain| {
        let is_there = |view: View| {
            let at = view.game.player().position;
            at == at.tile().centre()
                && maze.square(at.tile()).is_some_and(|it| it.terrain == terrain)
        };
        let tick = (60..).find(|&tick| is_there(other.at(tick))).unwrap();
        let game = other.at(tick).game;
        let shadow = Some(Shadow { game, before: game });
        distance(&shot(&skin, &View { shadow, ..view }, (420, 210)).0, &plain)
    };
    let (floor, wall) = (strength(Terrain::Floor), strength(Terrain::Wall));
    assert!((90..160).contains(&floor) && wall < floor / 2, "{floor}, {wall}");
}
