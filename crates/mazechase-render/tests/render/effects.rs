//! What effects promise: to survive a seek, to hide nothing, not to flash, and to keep away.

use std::ops::Range;

use mazechase_core::{Event, History, Mode, Phase};
use mazechase_render::{Camera, Effects, Image, Painter, Point, Rgba, Skin, View};

use crate::film::Film;
use crate::{distance, painted};

fn shot(skin: &str, view: &View) -> (Image, Camera) {
    let mut camera = None;
    let skin = Skin::built_in(skin).unwrap();
    (painted(&skin, 504, 300, |scene| camera = Some(scene.game(view))), camera.unwrap())
}

/// The same moment, as if nothing had led up to it.
fn calm<'a>(view: &View<'a>) -> View<'a> {
    View { history: History::EMPTY, beat: None, ..*view }
}

fn level_end(film: &Film) -> Range<u64> {
    film.first(Event::LevelCleared) - 5..film.first(Event::LevelCleared) + 240
}

#[test]
fn a_moment_looks_the_same_however_it_was_reached() {
    let mut film = Film::rush();
    let mut ticks = film.highlights().map(|ticks| ticks.start + 14).to_vec();
    ticks.push(film.feast().end);
    ticks.sort_unstable();
    film.session.seek(0);
    let mut played = |tick| {
        while film.session.game().ticks() < tick - 1 {
            film.session.advance();
        }
        let view = film.at(tick);
        assert!(distance(&shot("neon", &view).0, &shot("neon", &calm(&view)).0) > 50);
        shot("neon", &view).0
    };
    let played = Vec::from_iter(ticks.iter().map(|&tick| played(tick)));
    let mut painter = Painter::new(Skin::default(), 504, 300);
    for index in [2, 0, 3, 1] {
        assert!(distance(painter.paint(&film.at(ticks[index])), &played[index]) <= 1, "{index}");
    }
}

#[test]
fn no_effect_covers_a_ghost() {
    let (mut film, mut seen) = (Film::rush(), 0);
    for tick in film.highlights().into_iter().flatten().step_by(4) {
        let view = film.at(tick);
        // One that has just woken jumps, over whoever is near.
        if view.recent_events(16.0).any(|(event, _)| event.kind == Event::SleeperWoke) {
            continue;
        }
        let ((lit, camera), (plain, _)) = (shot("contrast", &view), shot("contrast", &calm(&view)));
        let hunters = view.shown_ghosts().filter(|(_, it)| !it.eaten).map(|(_, it)| it.position);
        let train = view.game.train().filter(|_| view.shows_train()).map(|it| it.position);
        let is_whole =
            |at: &Point| camera.maze_rect(view.game.maze().blueprint()).grown(-15.0).contains(*at);
        let ghosts =
            Vec::from_iter(hunters.chain(train).map(|at| camera.point(at)).filter(is_whole));
        let square =
            |reach: i32| (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |y| (x, y)));
        let pixel = |image: &Image, at: Point, x: i32, y: i32| {
            image.pixel((at.x as i32 + x) as usize, (at.y as i32 + y) as usize).luma()
        };
        let is_same = |(across, down)| {
            ghosts.iter().all(|&at| {
                square(1).all(|(x, y)| {
                    pixel(&lit, at, x + across, y + down).abs_diff(pixel(&plain, at, x, y)) <= 4
                })
            })
        };
        assert!(square(4).any(is_same), "at no shake are the ghosts the same, in tick {tick}");
        seen += ghosts.len();
    }
    assert!(seen > 200, "{seen}");
}

#[test]
fn no_effect_blots_out_a_corridor_for_more_than_a_moment() {
    let mut film = Film::rush();
    let [rebuild, feast, _] = film.highlights();
    for ticks in [rebuild, feast] {
        let mut glare = std::collections::HashMap::new();
        for tick in ticks.step_by(3) {
            let view = View { hud: false, ..film.at(tick) };
            let ((lit, camera), (plain, _)) = (shot("neon", &view), shot("neon", &calm(&view)));
            let maze = view.game.maze().blueprint();
            for tile in maze.tiles().filter(|&tile| maze.is_floor(tile)) {
                let rect = camera.tile_rect(tile);
                let samples = [0.2, 0.5, 0.8].map(|x| [0.2, 0.5, 0.8].map(|y| rect.point(x, y)));
                let is_lost = |at: &Point| {
                    let luma = |image: &Image| image.pixel(at.x as usize, at.y as usize).luma();
                    luma(&lit) > 230 && luma(&plain) < 128
                };
                if samples.as_flattened().iter().all(is_lost) {
                    *glare.entry((tile.col, tile.row)).or_insert(0) += 3;
                }
            }
        }
        assert!(glare.values().all(|&ticks| ticks <= 9), "{glare:?}");
    }
}

/// The most flashes in any second. A flash is a rise and a fall of this `depth` in luminance, over
/// a 36th of the screen. WCAG's is a tenth.
fn flashes_a_second(frames: impl Iterator<Item = Image>, depth: f32) -> usize {
    let luminance = |Rgba([red, green, blue, _]): Rgba| {
        let linear = |part: u8| (f32::from(part) / 255.0).powi(2);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    };
    let blocks = |image: Image| {
        let (width, height) = (image.width / 6, image.height / 6);
        // They overlap, so that no flash is split between them.
        Vec::from_iter((0..11 * 11).map(|block| {
            let (left, top) = (block % 11 * width / 2, block / 11 * height / 2);
            let rows = (top..top + height).map(|y| &image.row(y)[left..left + width]);
            let samples = Vec::from_iter(rows.flatten().map(|&pixel| luminance(pixel)));
            samples.iter().sum::<f32>() / samples.len() as f32
        }))
    };
    let frames = Vec::from_iter(frames.map(blocks));
    let worst = (0..11 * 11).map(|block| {
        let (mut turns, mut low, mut high, mut way) = (Vec::new(), f32::MAX, f32::MIN, 0);
        for (tick, now) in frames.iter().map(|frame| frame[block]).enumerate() {
            (low, high) = (low.min(now), high.max(now));
            if way != 1 && now - low >= depth || way != -1 && high - now >= depth {
                way = if way != 1 && now - low >= depth { 1 } else { -1 };
                (low, high) = (now, now);
                turns.push(tick);
            }
        }
        let within =
            |&start| turns.iter().filter(|&tick| (start..start + 61).contains(tick)).count();
        turns.iter().map(within).max().unwrap_or(0)
    });
    worst.max().unwrap().div_ceil(2)
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let strobe = (0..61).map(|tick| Image::filled(60, 60, Rgba([tick / 6 % 2 * 90; 4])));
    assert_eq!(flashes_a_second(strobe, 0.1), 5, "the measure itself");

    // At half of WCAG's depth, to leave a margin.
    let measure = |film: &mut Film, ticks: Range<u64>, skin| {
        let mut painter = Painter::new(Skin::built_in(skin).unwrap(), 336, 216);
        flashes_a_second(ticks.map(|tick| painter.paint(&film.at(tick)).clone()), 0.05)
    };
    let (mut rush, mut classic) = (Film::rush(), Film::classic());
    for skin in ["neon", "contrast"] {
        let mut rates = rush.highlights().map(|ticks| measure(&mut rush, ticks, skin)).to_vec();
        let ticks = level_end(&classic);
        rates.push(measure(&mut classic, ticks, skin));
        assert!(rates.iter().all(|rate| *rate <= 3), "{skin}: {rates:?}");
    }
}

#[test]
fn a_round_that_is_won_and_a_team_that_falls_do_not_flash_either() {
    for (mode, kind) in [(Mode::Battle, Event::RoundEnded), (Mode::Coop, Event::PlayerDying)] {
        let mut film = Film::until(mode, 4, kind);
        let (first, mut painter) = (film.first(kind), Painter::new(Skin::default(), 336, 216));
        let frames = (first - 10..first + 110).map(|tick| painter.paint(&film.at(tick)).clone());
        let rate = flashes_a_second(frames, 0.05);
        assert!(rate <= 3, "{rate} in {mode}");
    }
}

#[test]
fn the_pixel_skin_and_the_logic_view_have_no_effects() {
    let (mut rush, mut classic) = (Film::rush(), Film::classic());
    let check = |view: View| {
        let view = View { slow_motion: 1.0, ..view };
        for (skin, logic, has_effects) in
            [("pixel", false, false), ("neon", true, false), ("neon", false, true)]
        {
            let with = |effects| shot(skin, &View { effects, logic, ..view }).0;
            assert_eq!(distance(&with(Effects::Full), &with(Effects::Off)) > 0, has_effects);
        }
    };
    rush.highlights().into_iter().for_each(|ticks| check(rush.at(ticks.start + 35)));
    check(classic.at(level_end(&classic).start + 50));
}

#[test]
fn gentle_effects_and_reduced_flashing_neither_shake_nor_pulse() {
    let mut film = Film::rush();
    let view = film.at(film.first(Event::PlayerHit));
    let middle_of_house = |view: &View| {
        let (image, camera) = shot("contrast", view);
        let house = camera.project(Point::new(21.0, 12.5));
        let column = (-8..8).map(|y| image.pixel(house.x as usize, (house.y as i32 + y) as usize));
        let row = (30..70).map(|x| image.pixel(house.x as usize + x, house.y as usize - 20));
        Vec::from_iter(column.chain(row).map(|pixel| pixel.luma() > 200))
    };
    let gentle = View { effects: Effects::Gentle, ..view };
    assert_eq!(middle_of_house(&gentle), middle_of_house(&calm(&gentle)));
    assert_ne!(middle_of_house(&view), middle_of_house(&calm(&view)));

    let view = calm(&film.at(200));
    assert_eq!(view.game.phase(), Phase::Playing);
    let pulses = |view: View| {
        let on = |beat| shot("neon", &View { beat: Some(beat), ..view }).0;
        distance(&on(4.0), &on(5.5)) > 0
    };
    assert!(pulses(view));
    assert!(!pulses(View { effects: Effects::Gentle, ..view }));
    assert!(!pulses(View { reduced_flashing: true, ..view }));
}
