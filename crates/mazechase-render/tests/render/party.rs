//! Games for friends: who is who, what each mode shows, and keeping everyone in sight.

use std::sync::Arc;

use mazechase_core::{
    Blueprint, Dir, Event, Game, History, Input, Maze, Mode, Phase, Registry, Rules, Scratch,
    Setup, Storm, Tile,
};
use mazechase_maze::builtin;
use mazechase_render::{
    Atlas, Camera, Effects, GreyEye, Image, Painter, PlayerLook, Point, Quad, Rect, Rgba, Scene,
    Skin, Sprite, View, hex, seats,
};

use crate::{assert_golden, blueprint, distance, hall, painted};
use crate::{film::Film, grey};

const PARTIES: [(Mode, usize); 4] =
    [(Mode::Coop, 4), (Mode::Battle, 4), (Mode::Capture, 4), (Mode::Versus, 5)];

fn start(maze: Blueprint, mode: Mode, seats: usize) -> Game {
    let ghosts = Registry::default().default_team(maze.ghosts.len());
    let setup = Setup { mode, seats, ..Setup::new(Rules::named("arcade").unwrap(), ghosts) };
    Game::new(Arc::new(Maze::new(maze).unwrap()), setup)
}

fn shot(view: &View, skin: &str) -> (Image, Camera) {
    let mut camera = None;
    let skin = Skin::built_in(skin).unwrap();
    (painted(&skin, 400, 400, |scene| camera = Some(scene.game(view))), camera.unwrap())
}

fn scene_of(view: &View, area: Rect, atlas: &mut Atlas, skin: &Skin) -> (Vec<Quad>, Camera) {
    atlas.begin_frame();
    let mut scene = Scene::new(atlas, skin, area);
    let camera = scene.game(view);
    (scene.into_quads(), camera)
}

fn pixel(image: &Image, at: Point) -> Rgba {
    image.pixel(at.x as usize, at.y as usize)
}

#[test]
fn seats_differ_in_colour_and_in_shape_in_any_skin() {
    let from_file = |colour| {
        Skin::from_files([("player.png", Image::filled(4, 4, Rgba::from(hex(colour))).to_png())])
    };
    let own = [0xffffff, 0x70ff40, 0x800000].map(|colour| from_file(colour).unwrap());
    for skin in Skin::BUILT_IN.map(|name| Skin::built_in(name).unwrap()).into_iter().chain(own) {
        let draw = |sprite, tile| {
            painted(&skin, 32, 32, |it| it.sprite(sprite, Point::new(16.0, 16.0), tile))
        };
        let colours = [0, 1, 2, 3, 4].map(|seat| {
            let player = Sprite::player(Dir::Right).in_colour(Some(seats::badge(seat).colour));
            draw(player, 16.0).pixel(10, 18).0
        });
        // As worn on the classic maze, on the smallest phone.
        let shapes = [0, 1, 2, 3, 4].map(|seat| {
            let is_lit = |it: &[u8]| it.iter().any(|&part| part > 128);
            Vec::from_iter(draw(Sprite::Badge(seat), 7.0).to_rgb().chunks(3).map(is_lit))
        });
        for (a, b) in (0..5).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let is_like = (0..3).all(|at| colours[a][at].abs_diff(colours[b][at]) < 40);
            assert!(!is_like, "{colours:?} in {skin:?}");
            let differences = shapes[a].iter().zip(&shapes[b]).filter(|(a, b)| a != b).count();
            assert!(differences >= 12, "{differences} pixels part seats {a} and {b} in {skin:?}");
        }
    }
}

#[test]
fn each_seats_colour_is_worn_over_its_actor() {
    for (mode, count) in PARTIES {
        let game = start(builtin::usual(mode).blueprint().clone(), mode, count);
        let (image, camera) = shot(&View { hud: false, ..View::of(&game) }, "contrast");
        // The first seat's is drawn last, and friends may start side by side.
        for seat in 0..if mode == Mode::Coop { 1 } else { count } {
            let above =
                camera.point(game.seat_position(seat).unwrap()) - Point::new(0.0, camera.tile);
            assert_eq!(pixel(&image, above), seats::badge(seat).colour.into(), "{seat} of {mode}");
        }
    }
}

#[test]
fn the_modes_and_their_pictures_look_as_they_did() {
    let names = ["Ann", "Bartholomew Featherstonehaugh", "", "Zoë"].map(String::from);
    let arena = blueprint(
        "
        ################
        #o....#..#....o#
        #.###.#..#.###.#
        #P.....GG......#
        #.#.########.#.#
        #..............#
        #.#.########.#.#
        #......GG......#
        #.###.#..#.###.#
        #o....#..#....o#
        ################",
    );
    let skin = Skin::default();
    for (mode, seats) in PARTIES {
        let starts = [(14, 3), (1, 7), (14, 7)].map(|(col, row)| Tile::new(col, row).into());
        let game = start(Blueprint { other_players: starts.into(), ..arena.clone() }, mode, seats);
        let view = View { names: &names, opening: Some(0), halos: false, ..View::of(&game) };
        assert_golden(&format!("party-{mode}"), &painted(&skin, 320, 320, |it| _ = it.game(&view)));
    }
    for mode in Mode::ALL.into_iter().filter(|&mode| mode != Mode::Solo) {
        assert_golden(
            &format!("explainer-{mode}"),
            &painted(&skin, 280, 110, |it| it.explainer(mode)),
        );
    }
}

#[test]
fn any_name_fits_any_window_and_covers_nothing_else() {
    let hard = [
        "W".repeat(5000),
        "名前".repeat(40),
        "\u{7}\n".into(),
        "مرحبا 🙂".into(),
        "e\u{301}".repeat(30),
    ];
    let (skin, mut atlas) = (Skin::default(), Atlas::new());
    for (mode, seats) in PARTIES {
        let game = start(builtin::usual(mode).blueprint().clone(), mode, seats);
        for (width, height) in [(0, 0), (1, 1), (3, 900), (320, 480), (640, 280)] {
            let area = Rect::of_size(width as f32, height as f32);
            let mut quads = |view: View| scene_of(&view, area, &mut atlas, &skin);
            let ready = quads(View { names: &hard, opening: Some(0), ..View::of(&game) }).0;
            assert!(ready.iter().all(|quad| quad.rect.union(area) == area));

            let (plain, camera) = quads(View::of(&game));
            let field = camera.maze_rect(game.maze().blueprint());
            let on_maze = |quads: &[Quad]| {
                quads.iter().filter(|it| !it.rect.intersection(field).is_empty()).count()
            };
            let named = quads(View { names: &hard, ..View::of(&game) }).0;
            assert!(
                width < 320 || on_maze(&named) == on_maze(&plain),
                "{mode} at {width}x{height}"
            );
            Scene::new(&mut atlas, &skin, area).explainer(mode);
        }
    }
}

#[test]
fn a_name_that_the_fonts_lack_goes_to_the_caller_or_gives_way_to_the_badges() {
    let game = start(builtin::classic().blueprint().clone(), Mode::Coop, 2);
    let names = ["名前".to_owned()];
    let view = View { names: &names, ..View::of(&game) };
    assert_eq!(shot(&view, "neon").0, shot(&View::of(&game), "neon").0);
    painted(&Skin::default(), 400, 400, |scene| {
        let (_, lines) = scene.without_foreign_lines(|scene| scene.game(&view));
        assert_eq!(Vec::from_iter(lines.into_iter().map(|line| line.text)), names);
    });
}

#[test]
fn a_fallen_friend_stays_in_sight_and_the_walls_do_not_mourn() {
    let mut film = Film::until(Mode::Coop, 3, Event::PlayerHit);
    let hit = film.first(Event::PlayerHit);
    let view = film.at(hit + 8);
    let fallen = view.game.players().position(|player| !player.in_play).unwrap();
    assert_eq!((view.player_look(fallen), view.banner()), (PlayerLook::Down, None));
    let (lively, camera) = shot(&View { beat: None, effects: Effects::Gentle, ..view }, "contrast");
    let (plain, _) = shot(&View { effects: Effects::Off, ..view }, "contrast");
    let at = camera.project(view.player_at(fallen));
    assert!(pixel(&plain, at + Point::new(0.0, 0.35 * camera.tile)).luma() > 40);
    // A life's end sends a red ripple through the walls, which would be here by now.
    let maze = view.game.maze().blueprint();
    let is_clear = |tile: &Tile| {
        let gap = |player| (camera.project(view.player_at(player)) - camera.centre(*tile)).length();
        (0..3).all(|player| gap(player) > 4.5 * camera.tile) && !maze.is_floor(*tile)
    };
    for at in maze.tiles().filter(is_clear).map(|tile| camera.centre(tile)) {
        assert_eq!(pixel(&lively, at), pixel(&plain, at));
    }
}

#[test]
fn the_storm_and_its_warning_show_with_no_effects_and_hold_still() {
    let mut game = start(hall(19), Mode::Battle, 2);
    let tiles_in = |game: &Game, storm| {
        let maze = game.maze();
        let tiles = maze.floor().filter(move |&id| game.storm(id) == storm).map(|id| maze.tile(id));
        Vec::from_iter(tiles)
    };
    let (calm, mut scratch) = (game.clone(), Scratch::default());
    while tiles_in(&game, Storm::Here).is_empty() {
        game.tick(Input::default(), &mut scratch);
    }
    let mut later = game.clone();
    (0..7).for_each(|_| _ = later.tick(Input::default(), &mut scratch));
    for skin in Skin::BUILT_IN {
        let [calm, stormy, later] = [&calm, &game, &later]
            .map(|it| shot(&View { reduced_flashing: true, ..View::of(it) }, skin));
        let redness = |(image, camera): &(Image, Camera), tile| {
            let across =
                (0..8_u8).map(|step| camera.tile_rect(tile).point(f32::from(step) / 8.0, 0.25));
            across.map(|at| usize::from(pixel(image, at).0[0])).sum::<usize>() / 8
        };
        let [here, coming] = [Storm::Here, Storm::Coming].map(|storm| {
            let tiles = tiles_in(&game, storm);
            let gains =
                tiles.iter().map(|&it| redness(&stormy, it).saturating_sub(redness(&calm, it)));
            gains.sum::<usize>() / tiles.len()
        });
        assert!(coming > 25 && here > coming + 30, "{coming} and {here} in {skin}");
        let tile = tiles_in(&game, Storm::Here)[0];
        assert_eq!(redness(&stormy, tile), redness(&later, tile));
    }
}

#[test]
fn a_big_player_is_big_and_gives_warning_before_it_shrinks() {
    let maze = blueprint("###########\n#Po.....o~#\n###########");
    let maze = Blueprint { other_players: vec![Tile::new(9, 1).into()], ..maze };
    let (mut game, mut scratch) = (start(maze, Mode::Battle, 2), Scratch::default());
    let (mut looks, mut areas) = (Vec::new(), Vec::new());
    while looks.len() < 4 && game.ticks() < 1500 {
        let view = View { hud: false, ..View::of(&game) };
        if looks.last() != Some(&view.player_look(0)) {
            looks.push(view.player_look(0));
            let (image, gold) = (shot(&view, "pixel").0, seats::badge(0).colour.0);
            areas.push(image.to_rgb().chunks(3).filter(|it| *it == gold).count());
        }
        // Each takes the energizer beside it, and goes back.
        let stick = |seat| {
            let is_left = game.seat_position(seat).unwrap().tile().col < 5;
            Some(if is_left == (looks.len() == 1) { Dir::Right } else { Dir::Left })
        };
        game.tick(Input::player(stick(0)).with_stick(1, stick(1)), &mut scratch);
    }
    let big = |ending| PlayerLook::Big { ending };
    assert_eq!(looks, [PlayerLook::Plain, big(false), big(true), PlayerLook::Plain]);
    assert!(areas[1] > 2 * areas[0], "{areas:?}");
}

#[test]
fn dots_that_a_thief_drops_on_bare_floor_show_in_every_painter() {
    let maze =
        blueprint("########################\n#.......P   .....     .#\n########################");
    let maze = Blueprint { other_players: vec![Tile::new(21, 1).into()], ..maze };
    let (mut game, mut scratch) = (start(maze, Mode::Capture, 2), Scratch::default());
    let (mut painter, mut eye) =
        (Painter::new(Skin::built_in("contrast").unwrap(), 400, 400), GreyEye::new(72, 9));
    let (mut grey, input) =
        (vec![0; 72 * 9], Input::from(Dir::Right).with_stick(1, Some(Dir::Right)));
    assert!(matches!(View::of(&game).player_look(0), PlayerLook::Guard(_)));
    while !game.events().any(|event| event.kind == Event::PlayerHit) {
        if game.ticks() % 16 == 0 {
            painter.paint(&View::of(&game));
            eye.look(&game, &mut grey);
        }
        game.tick(input, &mut scratch);
        assert!(game.ticks() < 600);
    }
    let maze = game.maze().blueprint();
    let is_dropped =
        |&tile: &Tile| game.food_at(tile).is_some() && maze.square(tile).unwrap().food.is_none();
    let guard = game.seat_position(1).unwrap().tile();
    let dropped =
        maze.tiles().filter(is_dropped).find(|tile| (tile.col - guard.col).abs() > 1).unwrap();
    let (image, camera) = shot(&View::of(&game), "contrast");
    assert!(pixel(&image, camera.centre(dropped)).luma() > 150);
    assert!(distance(painter.paint(&View::of(&game)), &image) <= 1);
    eye.look(&game, &mut grey);
    assert_eq!(grey[4 * 72 + 3 * dropped.col as usize + 1], grey::DOT);
    assert!(grey.contains(&grey::RIVAL));
}

#[test]
fn banners_name_who_has_won_and_who_runs() {
    let names = ["Ann", "Bob", "Cy"].map(String::from);
    let words = |view: View| View { names: &names, ..view }.banner().unwrap().words;
    let mut battle = Film::until(Mode::Battle, 3, Event::GameOver);
    let (round, end) = (battle.first(Event::RoundEnded), battle.first(Event::GameOver));
    let winner = battle.at(round).game.battle().unwrap().round_winner.unwrap();
    assert_eq!(words(battle.at(round)), format!("{} WINS THE ROUND", names[winner]));
    assert_eq!(words(battle.at(battle.first(Event::RoundStarted) + 1)), "ROUND 2");
    let winner = battle.at(end).game.winners().next().unwrap();
    assert_eq!(words(battle.at(end)), format!("{} WINS!", names[winner]));

    let mut versus = Film::until(Mode::Versus, 3, Event::RoundEnded);
    let turn = versus.first(Event::RoundEnded);
    assert_eq!(words(versus.at(turn)), "Bob RUNS NEXT");
    let is_ready =
        |film: &mut Film, tick| matches!(film.at(tick).game.phase(), Phase::Ready { .. });
    let ready = (turn..).find(|&tick| is_ready(&mut versus, tick)).unwrap();
    assert_eq!(words(versus.at(ready)), "Bob RUNS");
}

#[test]
fn a_large_maze_zooms_out_smoothly_to_keep_the_people_in_sight() {
    let (area, skin) = (Rect::of_size(640.0, 400.0), Skin::built_in("contrast").unwrap());
    let maze = Blueprint {
        other_players: vec![Tile::new(62, 61).into(), Tile::new(61, 62).into()],
        ..hall(120)
    };
    let (mut game, mut scratch, mut atlas) =
        (start(maze, Mode::Coop, 3), Scratch::default(), Atlas::new());
    let input =
        Input::from(Dir::Left).with_stick(1, Some(Dir::Right)).with_stick(2, Some(Dir::Down));
    let (mut history, mut cameras) = (History::new(&game), Vec::new());
    for tick in 0..300 {
        game.tick(input, &mut scratch);
        history.note(&game);
        if tick % 6 == 0 {
            let (quads, camera) =
                scene_of(&View { history: &history, ..View::of(&game) }, area, &mut atlas, &skin);
            assert!(game.players().all(|it| area.grown(-20.0).contains(camera.point(it.position))));
            assert!(!atlas.overflowed() && quads.iter().all(|quad| quad.rect.union(area) == area));
            cameras.push(camera);
        }
    }
    assert!(cameras.array_windows().all(|[a, b]| (0.93..=1.0).contains(&(b.tile / a.tile))));
    assert!(cameras.last().unwrap().tile < 0.6 * cameras[0].tile);

    let alone =
        View { history: &history, bots: [false, true, true, false, false], ..View::of(&game) };
    let (_, camera) = scene_of(&alone, area, &mut atlas, &skin);
    assert_eq!(camera.tile, cameras[0].tile, "bots are left behind");
    assert!(area.contains(camera.point(game.player().position)));
}
