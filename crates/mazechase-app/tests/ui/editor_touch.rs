//! The editor under a thumb, on the smallest screens, and with no pointer at all.

use egui::os::OperatingSystem;
use egui::{Event, Key, Rect, Shape, TouchPhase, vec2};
use egui_kittest::kittest::NodeT;
use mazechase_core::{Food, Square, Terrain};
use mazechase_editor::Editor;
use mazechase_maze::{Document, builtin};
use mazechase_play::platform::{PadButton, Storage};

use crate::driver::Driver;
use crate::editor::{LOW, PHONE, TINY, editor, editor_on};

fn walls(maze: &Document) -> Vec<bool> {
    maze.blueprint().squares.iter().map(|square| square.terrain == Terrain::Wall).collect()
}

#[track_caller]
fn assert_in_sight_and_apart(app: &Driver, labels: &[&str]) {
    let window = app.harness.ctx.content_rect();
    let rects: Vec<Rect> = labels.iter().map(|label| app.widget(label).rect()).collect();
    for (index, (rect, label)) in rects.iter().zip(labels).enumerate() {
        assert!(window.contains_rect(*rect), "{label} is at {rect} in {window}");
        assert!(!rects[..index].iter().any(|other| other.intersects(*rect)), "{label} is covered");
    }
}

#[test]
fn the_toolbar_and_each_dialog_fit_the_smallest_screens() {
    for size in [PHONE, LOW] {
        let storage = Storage::in_memory();
        storage.write("unsaved/2027-01-01-1.maze", TINY.as_bytes()).unwrap();
        let mut app = editor_on(Some("classic"), &storage, size);
        assert_in_sight_and_apart(&app, &["Bring it back", "Discard", "Not now"]);
        app.tap("Not now");
        let tools = ["Back", "File", "Share", "Undo", "Redo", "Play", "Fit", "+", "−", "Drawing"];
        assert_in_sight_and_apart(&app, &tools);
        for (entry, labels) in [
            ("New", &["Blank", "Columns", "Rows", "Start", "Cancel"][..]),
            ("Open", &["My mazes", "A file", "Link or path", "Cancel"]),
            ("Save as", &["Name", "Save to My mazes", "Save a .lay file", "Cancel"]),
            ("As text", &["Use this text", "Copy", "Cancel"]),
        ] {
            app.tap("File");
            assert_in_sight_and_apart(&app, &["New", "Drafts", "Export a picture", "Cancel"]);
            app.tap(entry);
            assert_in_sight_and_apart(&app, labels);
            app.tap("Cancel");
        }
        app.file_menu("Export a picture");
        let picture = app.services().files.take_saved().remove(0);
        app.offer_file(&picture.name, picture.bytes);
        app.file_menu("Trace a picture");
        assert_in_sight_and_apart(&app, &["Columns", "Use these walls", "Cancel"]);
    }
}

#[test]
fn a_size_is_typed_digit_by_digit() {
    let mut app = editor_on(None, &Storage::in_memory(), PHONE);
    app.file_menu("New");
    for (label, digits) in [("Columns", ["2", "0"]), ("Rows", ["1", "7"])] {
        app.tap(label);
        let place = app.widget(label).rect();
        for digit in digits {
            app.type_text(digit);
            app.settle();
            assert_eq!(app.widget(label).rect(), place);
        }
    }
    let tab = app.widget("Blank").rect();
    for source in ["Generated", "Built-in", "Blank"] {
        app.tap(source);
        assert_eq!(app.widget("Blank").rect(), tab);
    }
    app.tap("Start");
    assert_eq!(app.drawn(), Document::blank(20, 17));
}

#[test]
fn what_a_finger_puts_down_snaps_to_the_corridor() {
    let tools = ["Energizer", "Dot", "Eraser", "Player", "Ghost", "Fruit", "Slow"];
    for (tool, in_browser) in tools.into_iter().flat_map(|tool| [(tool, true), (tool, false)]) {
        let mut app = editor_on(Some("classic"), &Storage::in_memory(), (390.0, 844.0));
        app.in_browser = in_browser;
        app.tap(tool);
        let beside = app.on_tile([1, 21]) - vec2(11.0, 0.0);
        app.tap_at(beside);
        assert_eq!(walls(&app.drawn()), walls(&builtin::classic()), "{tool}");
        assert!(tool == "Dot" || app.drawn() != builtin::classic(), "{tool}");
        assert!(tool != "Energizer" || app.square(1, 21).food == Some(Food::Energizer));
        assert!(!app.sees("Click") && app.sees("Two fingers"), "{:?}", app.texts());
    }
}

#[test]
fn a_finger_that_lays_dots_keeps_off_the_walls_but_one_that_lays_floor_digs() {
    let mut app = editor_on(Some("classic"), &Storage::in_memory(), PHONE);
    let (from, to) = (app.on_tile([1, 1]), app.on_tile([12, 8]));
    app.tap("Dot");
    app.swipe(from, to);
    assert_eq!(walls(&app.drawn()), walls(&builtin::classic()));
    app.tap("Floor");
    app.swipe(from, to);
    assert_ne!(walls(&app.drawn()), walls(&builtin::classic()));
}

#[test]
fn a_finger_on_the_pieces_scrolls_unless_it_sets_off_sideways() {
    let mut app = editor_on(None, &Storage::in_memory(), (700.0, 400.0));
    app.tap("Corridor");
    let (piece, blank) = (app.place_of("Piece: down, right"), app.drawn());
    app.swipe(piece, piece - vec2(0.0, 60.0));
    let scrolled = app.widget("Piece: down, right").rect().center();
    assert!(scrolled.y < piece.y - 10.0, "from {piece} to {scrolled}");
    assert!(app.sees("to carve a corridor") && app.drawn() == blank);

    let ring = app.on_tile([5, 15]);
    app.swipe(scrolled, ring);
    assert_eq!(app.square(9, 15).terrain, Terrain::Floor);
}

#[test]
fn a_maze_is_drawn_by_keys_and_by_pad() {
    let mut app = editor(None);
    for key in [Key::Enter, Key::ArrowUp, Key::Enter, Key::ArrowUp, Key::ArrowUp, Key::Enter] {
        app.key(key);
    }
    let drawn = app.drawn();
    assert!(drawn.count(Food::Dot) > 10);
    for button in [PadButton::South, PadButton::Left, PadButton::East] {
        app.button(button);
    }
    assert_eq!(app.drawn(), drawn, "Back drops the stroke");
    for button in [PadButton::South, PadButton::Left, PadButton::South] {
        app.button(button);
    }
    assert_ne!(app.drawn(), drawn);
    app.key(Key::Escape);
    assert!(!app.sees("Save your changes?"), "the first Escape only puts the cursor away");

    app.key(Key::Enter);
    (0..12).for_each(|_| app.button(PadButton::Left));
    assert!(!app.widget("Drawing").is_focused(), "past the edge are the tools");
    app.shortcut(Key::Z);
    app.shortcut(Key::Z);
    assert!(
        app.screen::<Editor>().document().blueprint().squares.iter().all(|it| *it == Square::WALL)
    );
}

#[test]
fn tooltips_name_the_keys_of_this_system() {
    for (system, keys) in
        [(OperatingSystem::Mac, ["Cmd+S", "⌘S"]), (OperatingSystem::Windows, ["Ctrl+S"; 2])]
    {
        let mut app = editor(None);
        app.harness.ctx.set_os(system);
        let save = app.place_of("Save");
        app.frame([Event::PointerMoved(save)]);
        app.wait(1.0);
        assert!(keys.iter().any(|keys| app.sees(keys)), "{:?}", app.texts());
    }
}

#[test]
fn two_fingers_only_zoom() {
    for (in_browser, seconds) in [(true, 0.0), (true, 0.1), (false, 0.0), (false, 0.1)] {
        for (maze, tool) in [(Some("classic"), "Wall"), (None, "Corridor")] {
            let mut app = editor_on(maze, &Storage::in_memory(), (360.0, 640.0));
            app.in_browser = in_browser;
            app.tap(tool);
            let (drawn, first) = (app.drawn(), app.on_tile([6, 14]));
            let before = app.screen::<Editor>().board().unwrap().tile();
            app.pinch(first, [40.0, 90.0].map(|x| first + vec2(x, 0.0)), seconds);
            assert!(app.drawn() == drawn, "{tool}");
            assert!(app.screen::<Editor>().board().unwrap().tile() > 1.5 * before);
        }
    }
}

#[test]
fn a_finger_drags_a_selection() {
    let mut app = editor_on(Some("classic"), &Storage::in_memory(), (390.0, 844.0));
    app.tap("Select");
    for path in [[[1, 1], [6, 5]], [[3, 3], [3, 9]]] {
        let [from, to] = path.map(|tile| app.on_tile(tile));
        app.swipe(from, to);
    }
    assert_eq!(app.square(1, 1), Square::WALL);
}

#[test]
fn a_colour_is_mixed_on_the_smallest_screens_and_back_closes_only_the_mixer() {
    for size in [PHONE, LOW] {
        let mut app = editor_on(Some("classic"), &Storage::in_memory(), size);
        app.tap("Maze");
        app.tap("Walls: any colour");
        assert_in_sight_and_apart(&app, &["Hue", "Saturation", "Brightness", "Done"]);
        app.key(Key::ArrowLeft);
        assert!(app.drawn().details.colours.wall.is_some());
        app.key(Key::W);
        app.key(Key::Escape);
        assert!(!app.sees("Hue") && !app.sees("Save your changes?"), "{:?}", app.texts());
        assert!(app.sees("to carve a corridor"), "a key in the mixer chooses no tool");
    }
}

#[test]
fn the_first_tap_on_the_text_puts_the_caret_under_the_finger() {
    let mut app = editor_on(Some("classic"), &Storage::in_memory(), (360.0, 640.0));
    app.tap("File");
    app.tap("As text");
    app.tap_at(app.widget("Maze text").rect().min + vec2(5.0, 8.0));
    app.type_text("zzz");
    assert!(app.widget("Maze text").value().unwrap().starts_with("zzz"));
}

#[test]
fn the_hint_speaks_of_rings_only_while_they_are_drawn() {
    let rings = |app: &Driver| {
        let canvas = app.widget("Drawing").rect();
        let is_ring =
            |shape: &Shape| matches!(shape, Shape::Circle(it) if canvas.contains(it.center));
        app.harness.output().shapes.iter().filter(|it| is_ring(&it.shape)).count()
    };
    for size in [PHONE, LOW] {
        let mut app = editor_on(None, &Storage::in_memory(), size);
        assert!(app.sees("ring to ring") && rings(&app) > 40);
        (0..4).for_each(|_| app.key(Key::Minus));
        assert!(app.sees("Zoom in to see the rings") && rings(&app) == 0);
    }
}

#[test]
fn a_long_press_names_a_tool_above_the_finger() {
    let mut app = editor_on(None, &Storage::in_memory(), (360.0, 640.0));
    app.tap("Wall");
    app.wait(1.0);
    let button = app.widget("Tunnel").rect();
    app.finger(TouchPhase::Start, button.center());
    app.wait(1.0);
    let name = app.painted("Tunnel").expect("the name is shown");
    assert!(name.bottom() < button.top(), "{name} for {button}");
}

#[test]
fn a_tools_first_options_are_in_sight_on_a_phone() {
    for size in [(360.0, 640.0), (640.0, 360.0)] {
        let mut app = editor_on(Some("classic"), &Storage::in_memory(), size);
        for (tool, options) in [
            ("Wall", &["Pencil", "Fill"][..]),
            ("Player", &["Start 1", "Start 4", "Remove"]),
            ("Select", &["Copy", "Paste", "Cut", "Delete"]),
            ("Fruit", &["Way in", "Lap", "Way out"]),
            ("Way out", &["Way out 1"]),
        ] {
            app.tap(tool);
            assert_in_sight_and_apart(&app, options);
        }
    }
}

#[test]
fn a_picture_is_traced_by_pad() {
    let mut app = editor(Some("classic"));
    app.file_menu("Export a picture");
    let picture = app.services().files.take_saved().remove(0);
    app.offer_file(&picture.name, picture.bytes);
    app.file_menu("Trace a picture");
    app.focus("Left");
    (0..3).for_each(|_| app.button(PadButton::Right));
    assert_eq!(app.widget("Left").accesskit_node().numeric_value(), Some(3.0));
    (0..3).for_each(|_| app.button(PadButton::Left));
    app.choose_by_pad("Use these walls");
    assert!(walls(&app.drawn()) == walls(&builtin::classic()));
    assert_eq!(app.drawn().count(Food::Dot), 0);
}
