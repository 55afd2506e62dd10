//! The maze editor, used as a newcomer would use it.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, vec2};
use mazechase_app::Start;
use mazechase_app::game::GameScreen;
use mazechase_core::{Food, Leg, Square, Terrain, Tile};
use mazechase_editor::{Editor, has_unsaved_work};
use mazechase_maze::{Document, builtin, check};
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_mazes::{maze_named, maze_names, saved_mazes};
use mazechase_ui::platform::File;

use crate::driver::{Driver, game_on, maze};

pub const DESK: (f32, f32) = (1000.0, 720.0);
pub const PHONE: (f32, f32) = (320.0, 480.0);
pub const LOW: (f32, f32) = (640.0, 280.0);
pub const TINY: &str = "name = \"Tiny\"\n---\n#######\n#P...G#\n#######\n";

pub fn editor_on(maze: Option<&str>, storage: &Storage, size: (f32, f32)) -> Driver {
    Driver::with(Start::Edit { maze: maze.map(str::to_owned) }, storage.clone(), size)
}

pub fn editor(maze: Option<&str>) -> Driver {
    editor_on(maze, &Storage::in_memory(), DESK)
}

impl Driver {
    pub fn drawn(&mut self) -> Document {
        self.screen::<Editor>().document().clone()
    }

    pub fn square(&mut self, col: i32, row: i32) -> Square {
        self.drawn().blueprint().square(Tile::new(col, row)).unwrap()
    }

    pub fn on_tile(&mut self, [col, row]: [i32; 2]) -> Pos2 {
        self.screen::<Editor>().board().unwrap().centre(Tile::new(col, row))
    }

    /// A drag so fast that the whole of it arrives in one frame.
    pub fn stroke(&mut self, tiles: &[[i32; 2]]) {
        let path: Vec<Pos2> = tiles.iter().map(|&tile| self.on_tile(tile)).collect();
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let button = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let (press, release) = (button(path[0], true), button(path[path.len() - 1], false));
        self.frame(
            [press].into_iter().chain(path.into_iter().map(Event::PointerMoved)).chain([release]),
        );
        self.settle();
    }

    pub fn shortcut(&mut self, key: Key) {
        let modifiers = Modifiers::COMMAND;
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame([event(true), event(false)]);
        self.settle();
    }

    pub fn file_menu(&mut self, entry: &str) {
        self.click("File");
        self.click(entry);
    }

    /// Runs until a draft has been written, which happens in the background.
    pub fn await_draft(&mut self, storage: &Storage) {
        let written = (0..600).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.wait(0.1);
            has_unsaved_work(storage)
        });
        assert!(written);
    }

    /// Where the topmost text that starts like this is painted.
    pub fn painted(&self, start: &str) -> Option<Rect> {
        self.harness.output().shapes.iter().rev().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().starts_with(start) => {
                Some(text.visual_bounding_rect())
            }
            _ => None,
        })
    }

    pub fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.services().files.stage_pick(vec![File { name: name.to_owned(), path: None, bytes }]);
    }
}

#[test]
fn from_blank_to_a_maze_that_is_checked_tested_played_saved_and_reopened() {
    let storage = Storage::in_memory();
    let mut app = editor_on(None, &storage, DESK);
    app.stroke(&[[1, 5], [1, 1], [13, 1]]);
    app.stroke(&[[1, 5], [13, 5]]);
    assert_eq!(app.square(26, 3), Square::DOT, "the mirror draws the right half");
    app.click("House");
    app.stroke(&[[13, 12]]);
    assert!(app.sees("Ready to play"), "{:?}", app.texts());

    app.key(Key::D);
    app.stroke(&[[5, 25]]);
    assert!(app.sees("2 problems to mend") && app.sees("cannot reach 1 dot"));
    app.key(Key::F5);
    assert!(app.title().starts_with("Editor"), "a broken maze is not played");
    app.click("Remove all lost dots");
    assert!(app.sees("Ready to play"));

    app.click("Play-test");
    while app.sees("Cancel") {
        std::thread::sleep(std::time::Duration::from_millis(20));
        app.frame([]);
    }
    assert!(app.sees("Cleared in"));
    let drawn = app.drawn();
    app.key(Key::F5);
    app.screen::<GameScreen>();
    app.key(Key::F5);
    assert_eq!(app.drawn(), drawn);

    app.shortcut(Key::S);
    app.type_text("Mine");
    app.key(Key::Enter);
    let saved = app.drawn();
    assert_eq!(saved_mazes(&storage), [("Mine".to_owned(), saved.clone())]);

    let mut app = editor_on(None, &storage, DESK);
    app.file_menu("My mazes");
    app.click("Mine");
    assert_eq!(app.drawn(), saved);
}

#[test]
fn each_stroke_is_undone_by_itself_clear_and_resize_too() {
    let mut app = editor(Some("classic"));
    let mut states = vec![app.drawn()];
    let steps: [fn(&mut Driver); 4] = [
        |app| {
            app.key(Key::W);
            app.key(Key::Num3);
            app.stroke(&[[1, 1], [9, 9], [4, 4]]);
        },
        |app| {
            app.key(Key::V);
            app.stroke(&[[0, 0], [6, 6]]);
            app.stroke(&[[3, 3], [5, 20], [3, 12]]);
        },
        |app| {
            app.click("Maze");
            app.click("Left +6");
        },
        |app| app.click("Clear"),
    ];
    for step in steps {
        step(&mut app);
        assert_ne!(states.last(), Some(&app.drawn()));
        states.push(app.drawn());
    }
    assert_eq!(
        states[1].blueprint().square(Tile::new(6, 5)),
        Some(Square::DOT),
        "previews leave no trace"
    );
    for state in states.iter().rev().skip(1) {
        app.shortcut(Key::Z);
        assert_eq!(app.drawn(), *state);
    }
    app.click("Redo");
    assert_eq!(app.drawn(), states[1]);
}

#[test]
fn a_piece_is_dragged_from_the_palette() {
    let mut app = editor(None);
    let (from, to) = (app.widget("Piece: down, right").rect().center(), app.on_tile([5, 5]));
    app.pointer(from, true);
    app.frame([Event::PointerMoved(from.lerp(to, 0.5))]);
    app.frame([Event::PointerMoved(to)]);
    app.pointer(to, false);
    let floor = [(5, 5), (9, 5), (5, 9), (4, 5), (5, 4)]
        .map(|(col, row)| app.square(col, row).terrain == Terrain::Floor);
    assert_eq!(floor, [true, true, true, false, false]);
}

#[test]
fn a_route_for_fruit_is_drawn_stop_by_stop() {
    let mut app = editor(Some("classic"));
    app.key(Key::R);
    app.click("Way out");
    for col in [4, 2, 3, 2] {
        app.stroke(&[[col, 1]]);
    }
    let text = app.drawn().to_text();
    assert!(text.contains("[fruit_routes]\nout = [\"4,1 3,1\"]"), "{text}");
    app.key(Key::F5);
    assert_eq!(app.game().rules().fruit_motion, mazechase_core::FruitMotion::Tour);
}

#[test]
fn a_stop_a_waypoint_and_a_fruit_spot_are_dragged_and_keep_their_order() {
    let tiles = |cols: [i32; 3]| cols.map(|col| Tile::new(col, 5)).to_vec();
    type Stops = fn(&Document) -> Vec<Tile>;
    let kinds: [(&[&str], Stops); 2] = [
        (&["Fruit", "Lap"], |maze| maze.blueprint().fruit_routes[Leg::Lap as usize].concat()),
        (&["Waypoint"], |maze| maze.blueprint().ghosts[0].waypoints.clone()),
    ];
    for (labels, stops) in kinds {
        let mut app = editor(Some("classic"));
        labels.iter().for_each(|label| app.click(label));
        for col in [2, 4, 6] {
            app.stroke(&[[col, 5]]);
        }
        app.stroke(&[[2, 5], [9, 5]]);
        app.stroke(&[[4, 5], [1, 5]]);
        assert_eq!(stops(&app.drawn()), tiles([9, 1, 6]));
        // Onto a wall, and onto another stop.
        app.stroke(&[[6, 5], [4, 3]]);
        app.stroke(&[[6, 5], [9, 5]]);
        app.shortcut(Key::Z);
        assert_eq!(stops(&app.drawn()), tiles([9, 4, 6]));
    }

    let mut app = editor(Some("classic"));
    [Key::R, Key::X].into_iter().for_each(|key| app.key(key));
    app.stroke(&[[14, 17], [6, 5]]);
    assert_eq!(app.drawn().blueprint().fruit, [Tile::new(6, 5).into()]);
}

#[test]
fn text_goes_out_and_comes_in_by_the_clipboard() {
    let mut app = editor(Some("classic"));
    app.key(Key::V);
    app.stroke(&[[1, 2], [2, 4]]);
    app.click("Copy");
    let piece = app.clipboard.clone().unwrap();
    app.frame([Event::Paste(piece)]);
    app.stroke(&[[14, 27]]);
    assert_eq!(app.square(13, 27).food, Some(Food::Energizer));

    for words in ["Dear Sam,", "go", "...", "pop\npop\npop", "#"] {
        app.frame([Event::Paste(words.to_owned())]);
        assert_eq!(app.drawn().title(), "Classic");
    }
    app.frame([Event::Paste(TINY.to_owned())]);
    assert_eq!(app.drawn(), maze(TINY));
    assert_eq!(mazechase_maze::load(&app.copied_by("Share")).unwrap(), maze(TINY));
}

#[test]
fn a_generated_maze_gets_its_ghosts_minds_and_its_picture_traces_back() {
    let mut app = editor(None);
    app.file_menu("New");
    for label in ["Generated", "Another", "Start", "Ghosts", "Ghost 2", "Mind"] {
        app.click(label);
    }
    let generated = app.drawn();
    assert_eq!(
        (check(&generated), generated.roles()[1].brain.as_deref()),
        (vec![], Some("chaser"))
    );

    app.file_menu("Export a picture");
    let picture = app.services().files.take_saved().remove(0);
    app.offer_file(&picture.name, picture.bytes);
    app.file_menu("Trace a picture");
    app.click("Keep as backdrop");
    app.click("Use these walls");
    let walls = |maze: &Document| {
        Vec::from_iter(maze.blueprint().squares.iter().map(|it| it.terrain == Terrain::Wall))
    };
    assert!(walls(&app.drawn()) == walls(&generated), "{}", generated.title());
    assert!(app.drawn().details.backdrop.is_some());
}

#[test]
fn saved_mazes_are_put_in_order_and_played_as_a_campaign() {
    let storage = Storage::in_memory();
    for name in ["One", "Two"] {
        storage
            .write(&format!("mazes/{name}.maze"), TINY.replace("Tiny", name).as_bytes())
            .unwrap();
    }
    let mut app = editor_on(None, &storage, DESK);
    app.file_menu("My mazes");
    for label in ["+ Campaign", "+ Campaign", "Earlier: One"] {
        app.click(label);
    }
    let stored = storage.read("my-campaign.toml").unwrap().unwrap();
    assert_eq!(stored, include_bytes!("../fixtures/my-campaign.toml"));

    let mut app = editor_on(None, &storage, DESK);
    app.file_menu("My mazes");
    app.click("Play my campaign");
    assert_eq!(app.screen::<GameScreen>().session().document().title(), "One");
}

#[test]
fn escape_in_a_text_box_loses_nothing() {
    let mut app = editor(Some("classic"));
    app.click("Maze");
    app.click("Author");
    app.key(Key::Escape);
    assert_eq!(app.title(), "Editor: Classic");

    app.file_menu("As text");
    app.click("Maze text");
    app.shortcut(Key::A);
    app.frame([Event::Paste(TINY.to_owned())]);
    app.key(Key::Escape);
    app.click("Keep typing");
    app.click("Use this text");
    assert_eq!(app.drawn(), maze(TINY));
}

#[test]
fn a_large_maze_is_checked_after_its_last_stroke() {
    let large = mazechase_maze::generate(100, 100, 1).unwrap();
    let mut app = editor(Some(&large.to_link("")));
    app.key(Key::W);
    for row in [10, 30, 50] {
        app.stroke(&[[0, row], [99, row]]);
    }
    let dots = format!("{} dots", app.drawn().count(Food::Dot));
    let checked = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        app.frame([]);
        app.sees(&dots)
    });
    assert!(checked && app.sees("to mend"), "{:?}", app.texts());
}

#[test]
fn thumbnails_decode_no_backdrop() {
    let (storage, mut traced) = (Storage::in_memory(), maze(TINY));
    traced.details.backdrop = Some(b"\x89PNG\r\n\x1a\n cut short".as_slice().into());
    storage.write("mazes/Traced.maze", traced.to_text().as_bytes()).unwrap();
    let mut app = editor_on(None, &storage, DESK);
    app.file_menu("My mazes");
    assert!(!app.sees("backdrop cannot be shown"));
    app.click("Traced");
    assert!(app.sees("backdrop cannot be shown"));
}

#[test]
fn a_saved_maze_with_a_built_in_name_is_listed_once() {
    let storage = Storage::in_memory();
    storage.write("mazes/classic.maze", TINY.as_bytes()).unwrap();
    assert_eq!(maze_names(&storage), Vec::from_iter(builtin::all_names()));
    assert_eq!(maze_named("classic", &storage), Some(maze(TINY)));
}

#[test]
fn copying_is_announced_only_if_it_happened() {
    let mut app = editor(Some("classic"));
    app.frame([Event::Copy]);
    app.settle();
    assert!(app.sees("copied as text") && !app.sees("pasted"));
    assert_eq!(app.clipboard, Some(builtin::classic().to_text()));

    let mut app = editor(Some("classic"));
    app.clipboard = None;
    app.frame([Event::Copy]);
    app.wait(2.0);
    assert!(app.sees("could not be copied") && !app.sees("copied as text"));
}

#[test]
fn a_file_is_known_by_what_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name)
    };
    let mut app = editor(Some("classic"));
    app.file_menu("Export a picture");
    let picture = app.services().files.take_saved().remove(0).bytes;
    for name in ["shot.png", "shot.maze"] {
        assert_eq!(editor(file(name, &picture).to_str()).title(), "Trace a picture");
    }
    app.drop_file(&file("tiny.png", TINY.as_bytes()));
    assert_eq!(app.drawn(), maze(TINY));

    let link = builtin::classic().to_link("");
    assert_eq!(editor(file("link.txt", link.as_bytes()).to_str()).drawn(), builtin::classic());
    assert!(editor(file("rules.maze", b"base = \"arcade\"").to_str()).sees("neither a maze nor"));
}

#[test]
fn a_maze_with_warnings_is_not_called_ready() {
    let mut app = editor(Some("classic"));
    app.key(Key::F);
    app.stroke(&[[10, 14]]);
    assert!(app.sees("Playable, with") && app.sees("makes no house") && !app.sees("Ready to play"));
}

#[test]
fn the_rows_of_the_text_line_up() {
    let mut app = editor(Some("classic"));
    app.file_menu("As text");
    let text = app.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text().contains("---") => Some(text.galley.clone()),
        _ => None,
    });
    let widths =
        Vec::from_iter(text.unwrap().rows.iter().rev().skip(1).take(31).map(|row| row.size.x));
    assert!(widths.iter().all(|width| (width - widths[0]).abs() < 1.0), "{widths:?}");
}

#[test]
fn a_message_keeps_off_the_maze_and_goes_once_it_is_out_of_date() {
    for size in [DESK, PHONE, LOW] {
        let mut app = editor_on(Some("classic"), &Storage::in_memory(), size);
        app.frame([Event::Paste(TINY.to_owned())]);
        app.settle();
        let message = app.painted("The pasted maze").unwrap();
        assert!(!message.intersects(app.widget("Drawing").rect()), "{message} in {size:?}");
        app.shortcut(Key::Z);
        assert!(!app.sees("The pasted maze"));
    }
}

#[test]
fn a_message_keeps_off_a_page_s_text_and_a_show_s_hint() {
    let mut app = Driver::sized(900.0, 640.0);
    app.open_file("link.txt", builtin::classic().to_link(""));
    app.services().notices.notify("Some news");
    app.settle();
    let message = app.painted("Some news").unwrap().expand(9.0);
    for text in ["Classic", "28 × 31", "Play", "Edit"] {
        assert!(!message.intersects(app.painted(text).unwrap()), "{text}");
    }

    let mut app = Driver::with(game_on("######\n#. P #\n######", 3), Storage::in_memory(), DESK);
    app.wait_for("Intermission");
    app.services().notices.notify("Some news");
    app.settle();
    assert!(app.painted("Some news").unwrap().bottom() < 0.92 * DESK.1);
}

#[test]
fn a_screen_reader_hears_only_the_line_that_is_typed_in() {
    let mut app = editor(Some("classic"));
    app.file_menu("As text");
    app.click_at(app.widget("Maze text").rect().min + vec2(5.0, 8.0));
    for event in [Event::Text("zzz".to_owned()), Driver::key_event(Key::ArrowLeft, true)] {
        app.frame([event]);
        let event = app.harness.output().platform_output.events.last().unwrap();
        let heard = mazechase_ui::platform::describe(event.widget_info());
        assert!(heard.starts_with("zzz") && !heard.contains('\n'), "{heard}");
    }
}
