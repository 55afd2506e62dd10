//! Ten times the tiles, ghosts or ticks take at most twelve times the memory. Unlike time, memory
//! is the same in every run, so it can be a test. `--nocapture` shows the figures.

use std::hint::black_box;
use std::io;
use std::sync::Arc;

use mazechase_audio::{Command, Mixer, Tune};
use mazechase_core::{Colours, Dir, Game, Input, Registry, Scratch, Tile};
use mazechase_maze::edit::{Draft, Edit, Ink, Mirror, Shape};
use mazechase_maze::{Document, Format, builtin, check, generate, read, read_link};
use mazechase_render::{Atlas, GifWriter, Painter, Rect, Scene, Skin, View, maze_png};
use mazechase_sim::{Bot, Course, Random, Recipe, Replay, Session};

/// Compares the most that `work` holds at once, for a small input and one ten times its size.
#[track_caller]
fn assert_linear<I, T>(name: &str, inputs: &[I; 2], work: impl Fn(&I) -> T) {
    // What is made once for the whole process would hide growth if the small input paid for it.
    work(&inputs[0]);
    let peak = |input| allocation_counter::measure(|| _ = black_box(work(input))).bytes_max;
    let [small, large] = inputs.each_ref().map(peak);
    println!("{name:<24} {small:>10} B {large:>10} B {:>5.1}x", large as f64 / small as f64);
    assert!(large <= 12 * small, "{name} takes {small} bytes, and then {large}");
}

fn mazes() -> [Document; 2] {
    [162, 512].map(|side| generate(side, side, 0).unwrap())
}

fn start(maze: &Document, brain: &str, ghosts: usize) -> Game {
    let ghosts = Some(vec![brain.to_owned(); ghosts]);
    Recipe { ghosts, ..Recipe::default() }.start(maze).unwrap()
}

/// Long enough for the ghosts to be out, and past their first scatter.
fn play(game: &Game) {
    let (mut game, mut scratch, mut bot) = (game.clone(), Scratch::default(), Random::new(0));
    for _ in 0..900 {
        game.tick(Input::player(bot.steer(&game)), &mut scratch);
    }
}

#[test]
fn with_the_tiles_of_a_document() {
    let mazes = mazes();
    assert_linear("generate", &[162, 512], |&side| generate(side, side, 0));
    assert_linear("write", &mazes, Document::to_text);
    let texts = mazes.each_ref().map(Document::to_text);
    assert_linear("read", &texts, |text| read(text.as_bytes(), Format::Maze));
    assert_linear("check", &mazes, check);
    assert_linear("link/write", &mazes, |maze| maze.to_link(""));
    let links = mazes.each_ref().map(|maze| maze.to_link(""));
    assert_linear("link/read", &links, |link| read_link(link).unwrap());
    assert_linear("edit", &mazes, |maze| {
        let (mut draft, shape) =
            (Draft::new(maze.clone()), Shape::Line(Tile::new(1, 1), Tile::new(4, 1)));
        draft.apply(&Edit::Paint { ink: Ink::Wall, shape }, Mirror::default()).unwrap();
        draft.end_stroke();
    });
}

#[test]
fn with_the_tiles_and_ghosts_of_a_game() {
    let mazes = mazes();
    assert_linear("start", &mazes, |maze| start(maze, "chaser", 4));
    let large = mazes.each_ref().map(|maze| start(maze, "chaser", 4).maze().clone());
    for entry in Registry::default().entries().iter().filter(|entry| !entry.is_personality) {
        let game = |maze: usize, ghosts| {
            let mut setup = start(&builtin::classic(), &entry.mind.name, ghosts).setup().clone();
            setup.lives = 100;
            Game::new(Arc::clone(&large[maze]), setup)
        };
        assert_linear(&format!("{}/tiles", entry.mind.name), &[game(0, 4), game(1, 4)], play);
        assert_linear(&format!("{}/ghosts", entry.mind.name), &[game(0, 3), game(0, 30)], play);
    }
}

#[test]
fn with_the_tiles_of_a_picture() {
    let (mazes, skin) = (mazes(), Skin::default());
    assert_linear("draw", &mazes, |maze| {
        maze_png(maze.blueprint(), Colours::default(), &[], &skin, 4)
    });
    let games = mazes.each_ref().map(|maze| start(maze, "chaser", 4));
    assert_linear("scene", &games, |game| {
        Scene::new(&mut Atlas::new(), &skin, Rect::of_size(1920.0, 1080.0)).game(&View::of(game))
    });
    assert_linear("gif", &games, |game| {
        let mut painter = Painter::new(skin.clone(), 448, 576);
        GifWriter::new(io::sink()).frame(painter.paint(&View::of(game)), 3).unwrap();
    });
}

#[test]
fn with_time() {
    let record = |&ticks: &u64| {
        let recipe = Recipe { lives: u32::MAX, ..Recipe::default() };
        let mut session = Session::new(Course::single(builtin::classic()), recipe).unwrap();
        let mut bot = Random::new(0);
        (0..ticks).for_each(|_| _ = session.tick(Input::player(bot.steer(session.game()))));
        session.seek(ticks / 2);
        session
    };
    let ticks = [36_000, 360_000];
    assert_linear("replay/record-and-seek", &ticks, record);
    let files = ticks.map(|ticks| record(&ticks).replay().to_bytes().unwrap());
    assert_linear("replay/verify", &files, |file| Replay::from_bytes(file).unwrap().verify());
    assert_linear("sound/mix", &[1, 10], |&seconds| {
        let (mut mixer, mut second) = (Mixer::default(), vec![[0.0; 2]; 48_000]);
        mixer.obey(Command::Music(Some(Arc::new(Tune::Game.song()))));
        (0..seconds).for_each(|_| mixer.render(&mut second, 48_000));
    });
}

#[test]
fn a_long_game_does_not_keep_every_level_s_maze() {
    // A level is one step long, on a maze that is mostly wall.
    let wall = format!("{}\n", "#".repeat(512));
    let text = wall.replacen("####", "#.P#", 1) + wall.repeat(511).as_str();
    let maze = read(text.as_bytes(), Format::Maze).playable().unwrap();
    let mut session = Session::new(Course::list(vec![maze; 2]), Recipe::default()).unwrap();
    let play = || {
        while session.game().levels_cleared() < 20 {
            session.tick(Dir::Left.into());
        }
        session.seek(1);
    };
    // Twenty such mazes would take 700 MB.
    let peak = allocation_counter::measure(play).bytes_max;
    assert!(peak < 256 << 20, "{peak} bytes");
    assert_eq!((session.game().ticks(), session.diverged_at()), (1, None));
}
