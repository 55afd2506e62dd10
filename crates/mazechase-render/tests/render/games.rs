//! Games on the screen: motion, phases, scrolling, and pictures for agents.

use std::sync::Arc;

use mazechase_core::{
    Blueprint, Colours, Dir, Event, Game, GameEvent, History, Input, Maze, Mode, Phase, Registry,
    Rules, Scratch, Setup, Tile,
};
use mazechase_maze::builtin;
use mazechase_render::{
    Atlas, Camera, GreyEye, Image, Painter, Quad, Rect, Rgba, Scene, Skin, View, hex,
};

use crate::{SAMPLER, assert_golden, blueprint, distance, grey, hall, painted};

fn start(maze: Blueprint, rules: &str, mode: Mode) -> Game {
    let ghosts = Registry::default().default_team(maze.ghosts.len());
    let setup =
        Setup { mode, seats: mode.seats()[0], ..Setup::new(Rules::named(rules).unwrap(), ghosts) };
    Game::new(Arc::new(Maze::new(maze).unwrap()), setup)
}

fn arcade(drawing: &str) -> Game {
    start(blueprint(drawing), "arcade", Mode::Solo)
}

/// The game after each tick with the stick held this way.
fn ticks(mut game: Game, dir: Dir) -> impl Iterator<Item = Game> {
    let mut scratch = Scratch::default();
    std::iter::repeat_with(move || {
        game.tick(Input::from(dir), &mut scratch);
        game.clone()
    })
}

fn shot(view: &View, width: u16, height: u16) -> Image {
    painted(&Skin::default(), width, height, |scene| _ = scene.game(view))
}

fn scene_of(view: &View, width: f32, height: f32) -> (Vec<Quad>, Camera) {
    let (mut atlas, skin) = (Atlas::new(), Skin::built_in("contrast").unwrap());
    let mut scene = Scene::new(&mut atlas, &skin, Rect::of_size(width, height));
    let camera = scene.game(view);
    (scene.into_quads(), camera)
}

/// The columns in which the player's yellow shows, on a maze with no scores round it.
fn player_columns(view: &View) -> Vec<usize> {
    let image = painted(&Skin::built_in("pixel").unwrap(), 288, 288, |scene| {
        scene.game(&View { hud: false, ..*view });
    });
    let is_player = |x, y| image.pixel(x, y) == Rgba([255, 232, 0, 255]);
    (0..image.width).filter(|&x| (0..image.height).any(|y| is_player(x, y))).collect()
}

fn tunnel() -> Game {
    arcade("#########\n~~~P~~~~~\n#.#######\n#########")
}

#[test]
fn wide_tall_and_versus_windows_look_as_they_did() {
    let game = arcade(SAMPLER);
    let view =
        View { high_score: Some(12_340), caption: "Sampler", opening: Some(0), ..View::of(&game) };
    assert_golden("game-wide", &shot(&view, 400, 240));
    assert_golden("game-tall", &shot(&view, 220, 300));
    let versus = start(blueprint(SAMPLER), "arcade", Mode::Versus);
    assert_golden("game-versus", &shot(&View::of(&versus), 400, 240));
}

#[test]
fn scores_are_never_set_on_a_pale_floor() {
    let game = arcade(SAMPLER);
    let corner = |floor| {
        let colours = Colours { floor: Some(hex(floor)), ..Colours::default() };
        shot(&View { colours, ..View::of(&game) }, 220, 300).pixel(0, 0)
    };
    assert_eq!(corner(0x201000), hex(0x201000).into());
    assert_eq!(corner(0xffffff), Skin::default().palette().floor.into());
}

#[test]
fn scores_make_way_for_a_button() {
    let game = start(hall(31), "arcade", Mode::Solo);
    for (width, height, reach) in [(800.0, 600.0, 70.0), (540.0, 600.0, 36.0)] {
        let button = [Rect::new(width - 70.0, height - reach, width, height)];
        let quads_under = |keep_clear| {
            let (quads, _) = scene_of(&View { keep_clear, ..View::of(&game) }, width, height);
            quads.iter().filter(|quad| !quad.rect.intersection(button[0]).is_empty()).count()
        };
        assert!(quads_under(&[]) > 1);
        assert_eq!(quads_under(&button), 1, "only the background, at {width}x{height}");
    }
}

#[test]
fn motion_is_smooth_between_ticks_and_steps_in_the_logic_view() {
    let before = start(blueprint("###########\n#P.......o#\n###########"), "grid", Mode::Solo);
    let game = ticks(before.clone(), Dir::Right).next().unwrap();
    let back = |blend, logic| {
        player_columns(&View { before: Some(&before), blend, logic, ..View::of(&game) })[0]
    };
    let [from, half, to] = [0.0, 0.5, 1.0].map(|blend| back(blend, false));
    assert_eq!((half - from, to - from), (13, 26), "a tile is 26 pixels");
    assert_eq!([0.0, 0.5].map(|blend| back(blend, true)), [to; 2]);
}

#[test]
fn a_tunnel_shows_the_player_at_both_ends_and_never_between() {
    let games: Vec<_> = ticks(tunnel(), Dir::Left).take(40).collect();
    let mut split = 0;
    for [before, game] in games.array_windows().skip(22).take(12) {
        let columns = player_columns(&View { before: Some(before), blend: 0.5, ..View::of(game) });
        assert!(
            !columns.is_empty() && columns.iter().all(|x| !(80..208).contains(x)),
            "{columns:?}"
        );
        split += usize::from(columns[0] == 0 && columns.last() == Some(&287));
    }
    assert!(split >= 3);
}

#[test]
fn walls_flash_four_times_or_swell_once() {
    let games = ticks(arcade("#####\n#.P~#\n#####"), Dir::Left).take(260);
    let cleared: Vec<_> =
        games.filter(|game| matches!(game.phase(), Phase::Cleared { .. })).collect();
    let jumps = |reduced_flashing| {
        let mut painter = Painter::new(Skin::default(), 90, 90);
        let wall = |game| {
            painter
                .paint(&View { reduced_flashing, hud: false, ..View::of(game) })
                .pixel(45, 36)
                .luma()
        };
        let brightness: Vec<_> = cleared.iter().map(wall).collect();
        assert!(brightness.iter().max() > Some(&(brightness[0] + 20)));
        brightness.array_windows().filter(|[a, b]| a.abs_diff(*b) > 20).count()
    };
    assert_eq!((jumps(false), jumps(true)), (8, 0));
}

#[test]
fn repainting_what_changed_gives_the_picture_painted_afresh() {
    let mut painter = Painter::new(Skin::default(), 200, 220);
    let games = ticks(start(blueprint(SAMPLER), "arcade", Mode::Versus), Dir::Left);
    let mut over = false;
    for (frame, game) in games.step_by(7).take(900).enumerate() {
        let image = painter.paint(&View::of(&game));
        over = game.phase() == Phase::Over;
        if frame % 10 == 0 || over {
            assert_eq!(*image, shot(&View::of(&game), 200, 220), "frame {frame}");
        }
        if over {
            break;
        }
    }
    assert!(over, "the game went through every phase to its end");
}

#[test]
fn like_ghosts_that_overlap_or_swap_places_are_repainted() {
    let mut maze = blueprint("###########\n#Po......G#\n###########");
    maze.ghosts = vec![maze.ghosts[0].clone(); 6];
    for rules in ["grid", "casual"] {
        let mut painter = Painter::new(Skin::default(), 120, 120);
        for game in ticks(start(maze.clone(), rules, Mode::Solo), Dir::Right).take(60) {
            let view = View::of(&game);
            // How a stretched picture is rounded depends on where it lies in the atlas.
            let error = distance(painter.paint(&view), &shot(&view, 120, 120));
            assert!(error <= 1, "{error} in tick {} of {rules}", game.ticks());
        }
    }
}

#[test]
fn a_large_maze_scrolls_and_costs_no_more_than_a_smaller_one() {
    let quads = [120, 510].map(|side| {
        let game = start(hall(side), "casual", Mode::Solo);
        let (quads, camera) = scene_of(&View::of(&game), 800.0, 600.0);
        let player = camera.point(game.player().position);
        assert!(Rect::new(380.0, 280.0, 420.0, 320.0).contains(player), "{player:?}");
        quads.len()
    });
    assert_eq!(quads[0], quads[1]);
}

#[test]
fn the_camera_stops_at_the_edge_of_the_maze() {
    let game =
        start(Blueprint { player: Some(Tile::new(1, 1).into()), ..hall(90) }, "casual", Mode::Solo);
    let (_, camera) = scene_of(&View { hud: false, ..View::of(&game) }, 800.0, 600.0);
    assert_eq!((camera.origin.x, camera.origin.y), (0.0, 0.0));
}

#[test]
fn any_window_shows_the_player_and_nothing_outside_itself() {
    let thin = blueprint(&format!("{0}\n#P{1}#\n{0}", "#".repeat(203), ".".repeat(200)));
    for maze in [blueprint(SAMPLER), hall(60), thin] {
        let game = start(maze, "arcade", Mode::Versus);
        let view = View {
            high_score: Some(i64::MAX),
            caption: "名前 \u{7}",
            opening: Some(9),
            ..View::of(&game)
        };
        for (width, height) in
            [(0, 0), (1, 1), (3, 900), (900, 3), (390, 844), (844, 390), (1280, 720)]
        {
            let area = Rect::of_size(width as f32, height as f32);
            let (quads, camera) = scene_of(&view, area.right, area.bottom);
            assert!(quads.iter().all(|quad| quad.rect.union(area) == area));
            assert!(width.min(height) < 9 || area.contains(camera.point(game.player().position)));
        }
        assert_eq!(shot(&view, 1, 1).pixels.len(), 1);
    }
}

fn look(eye: &mut GreyEye, game: &Game) -> Vec<u8> {
    let mut picture = vec![9; 84 * 84];
    eye.look(game, &mut picture);
    picture
}

#[test]
fn an_agent_sees_each_thing_where_it_is() {
    let mut eye = GreyEye::new(84, 84);
    look(&mut eye, &tunnel());
    let picture = look(&mut eye, &arcade(SAMPLER));
    let at =
        |col: usize, row: usize| picture[(2 * row + 1) * 42 / 11 * 84 + (2 * col + 1) * 42 / 13];
    let seen = [at(0, 0), at(1, 1), at(2, 1), at(6, 3), at(6, 7), at(0, 5)];
    let greys = [grey::WALL, grey::ENERGIZER, grey::DOT, grey::GHOST, grey::PLAYER, grey::FLOOR];
    assert_eq!(seen, greys);
}

#[test]
fn nothing_blinks_for_an_agent() {
    let maze = "
        ##############
        #oP~~~~~~~~~o#
        ##############
        #~~~~G~~~~~~~#
        ##############";
    let mut eye = GreyEye::new(84, 84);
    let mut moods = Vec::new();
    for game in ticks(arcade(maze), Dir::Left).take(420) {
        let picture = look(&mut eye, &game);
        assert!(picture.contains(&grey::ENERGIZER));
        let ghost = [grey::GHOST, grey::BLUE_GHOST, grey::FADING_GHOST];
        moods.push(ghost.into_iter().find(|grey| picture.contains(grey)).unwrap());
    }
    moods.dedup();
    assert_eq!(moods, [grey::GHOST, grey::BLUE_GHOST, grey::FADING_GHOST, grey::GHOST]);
}

fn built_in_games() -> impl Iterator<Item = (&'static str, Game)> {
    builtin::names().map(|name| {
        let maze = builtin::get(name).unwrap().blueprint().clone();
        (name, start(maze, "casual", Mode::Solo))
    })
}

const WINDOWS: [(f32, f32); 4] = [(320.0, 432.0), (640.0, 280.0), (390.0, 800.0), (1280.0, 720.0)];

#[test]
fn ready_hides_no_actor_and_no_house() {
    for (name, game) in built_in_games() {
        let maze = game.maze();
        let house = maze.ids().filter(|&id| maze.is_house(id)).map(|id| maze.tile(id).centre());
        let actors = game.ghosts().map(|ghost| ghost.position).chain([game.player().position]);
        let sights: Vec<_> = house.chain(actors).collect();
        for (width, height) in WINDOWS {
            let (plain, camera) = scene_of(&View::of(&game), width, height);
            let (ready, _) = scene_of(&View { opening: Some(0), ..View::of(&game) }, width, height);
            // The letters of READY! come last before the scores.
            let is_alike = |(ready, plain): &(&Quad, &Quad)| ready.rect == plain.rect;
            let scores = ready.iter().rev().zip(plain.iter().rev()).take_while(is_alike).count();
            let letters = ready.iter().rev().skip(scores).take(6).map(|quad| quad.rect);
            let word = letters.reduce(Rect::union).unwrap().grown(0.25 * camera.tile);
            let hidden = sights.iter().find(|&&sight| word.contains(camera.point(sight)));
            assert_eq!(hidden, None, "on {name} at {width}x{height}");
        }
    }
}

#[test]
fn the_headroom_holds_no_dot_and_no_score() {
    for (name, game) in built_in_games() {
        for (width, height) in WINDOWS {
            let view = View { high_score: Some(0), ..View::of(&game) };
            let room = view.headroom(Rect::of_size(width, height));
            let (quads, camera) = scene_of(&view, width, height);
            let top_corridor = camera.tile_rect(Tile::new(0, 1)).top;
            let scrolls = camera.origin.y < room.top;
            assert!(room.height() >= 5.0, "{room:?} on {name}");
            assert!(scrolls || room.bottom < top_corridor, "on {name} at {width}x{height}");
            let mut above = quads.iter().map(|quad| quad.rect).filter(|it| it.bottom < room.bottom);
            let score = above.find(|it| it.top < room.top && !it.intersection(room).is_empty());
            assert!(scrolls || score.is_none(), "{score:?} on {name} at {width}x{height}");
        }
    }
}

#[test]
fn a_fruits_score_pops_up_from_its_event_and_goes_with_time_or_with_the_round() {
    let mut game = start(blueprint(SAMPLER), "arcade", Mode::Solo);
    let at = Some(game.player().position);
    let eaten = GameEvent {
        kind: Event::FruitEaten,
        tick: 0,
        player: Some(0),
        other: None,
        ghost: None,
        at,
        points: 100,
        count: 0,
    };
    let quads = |game: &Game, events: &[GameEvent]| {
        let mut history = History::new(game);
        events.iter().for_each(|&event| history.add(event));
        scene_of(&View { history: &history, ..View::of(game) }, 400.0, 500.0).0.len()
    };
    assert!(quads(&game, &[eaten]) > quads(&game, &[]));
    let new_round = GameEvent { kind: Event::RoundStarted, ..eaten };
    assert_eq!(quads(&game, &[eaten, new_round]), quads(&game, &[]));
    for _ in 0..120 {
        game.tick(Input::default(), &mut Scratch::default());
    }
    assert_eq!(quads(&game, &[eaten]), quads(&game, &[]));
}

#[test]
fn a_panel_that_is_cut_short_hides_no_card() {
    let game = start(hall(31), "arcade", Mode::Solo);
    let pad = [Rect::new(12.0, 110.0, 170.0, 268.0)];
    let view = View { high_score: Some(1), caption: "Hall", keep_clear: &pad, ..View::of(&game) };
    let plain = shot(&view, 640, 280);
    assert!(distance(&plain, &shot(&View { high_score: Some(8), ..view }, 640, 280)) > 0);
    assert!(distance(&plain, &shot(&View { caption: "Room", ..view }, 640, 280)) > 0);
}

#[test]
fn the_scores_stand_clear_of_the_headroom() {
    let game = start(hall(31), "arcade", Mode::Solo);
    let view = View { high_score: Some(70), ..View::of(&game) };
    let top = view.headroom(Rect::of_size(360.0, 470.0)).top as usize;
    let image = painted(&Skin::built_in("contrast").unwrap(), 360, 470, |it| _ = it.game(&view));
    assert!((top - 2..=top).all(|y| (0..360).all(|x| image.pixel(x, y) == image.pixel(0, 0))));
}

#[test]
fn the_panel_tells_the_last_life_from_none() {
    let game = start(blueprint("#######\n#P  G.#\n#######"), "course", Mode::Solo);
    let lost = ticks(game.clone(), Dir::Left).take(100).find(Game::is_over).unwrap();
    // Each letter is one quad, and the card of lives is at the lower left.
    let [alive, lost] = [game, lost].map(|game| {
        let (quads, camera) = scene_of(&View::of(&game), 800.0, 300.0);
        quads.iter().filter(|it| it.rect.right < camera.origin.x && it.rect.top > 200.0).count()
    });
    assert_eq!(alive - lost, "LASTONE".len() - "NONE".len());
}
