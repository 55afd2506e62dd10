//! Works the app as a person would, and reads the screen as a screen reader would.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{
    DroppedFile, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, TouchDeviceId, TouchId,
    TouchPhase, ViewportCommand, ViewportId,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use mazechase_app::game::GameScreen;
use mazechase_app::{App, Launch, Start};
use mazechase_core::{Game, Rules};
use mazechase_maze::{Document, Format};
use mazechase_play::platform::{PadButton, Signal, Storage};
use mazechase_sim::Recipe;
use mazechase_ui::platform::{File, Platform};
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;

pub struct Driver {
    pub harness: Harness<'static, App>,
    /// Frames in a second.
    pub hertz: f64,
    /// `None` on a system that has none.
    pub clipboard: Option<String>,
    /// Whether fingers are reported as a browser does it, or else as a window does.
    pub in_browser: bool,
    time: f64,
    /// When and where the pointer last came up.
    released: (f64, Pos2),
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// A playable maze from its text.
pub fn maze(text: &str) -> Document {
    mazechase_maze::read(text.as_bytes(), Format::Maze).playable().unwrap()
}

/// A game on a maze under the arcade's rules, with seed 0.
pub fn game_on(text: &str, lives: u32) -> Start {
    let recipe = Recipe { rules: Rules::named("arcade").unwrap(), lives, ..Recipe::default() };
    Start::Play { mazes: [maze(text)].into_iter().collect(), recipe, fixed_seed: true }
}

/// A corridor in which the player eats two dots and runs into a ghost.
pub const DOOMED: &str = "###########\n#G   ..P .#\n###########";

fn touch_event(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

fn button_event(pos: Pos2, pressed: bool) -> Event {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    Event::PointerButton { pos, button, pressed, modifiers }
}

impl Driver {
    /// The app at its title screen.
    pub fn new() -> Self {
        Self::sized(800.0, 600.0)
    }

    pub fn sized(width: f32, height: f32) -> Self {
        Self::with(Start::Title, Storage::in_memory(), (width, height))
    }

    pub fn launch(start: Start) -> Self {
        Self::with(start, Storage::in_memory(), (800.0, 600.0))
    }

    /// Starts the app on this storage, and skips any introduction.
    pub fn with(start: Start, storage: Storage, size: (f32, f32)) -> Self {
        let mut driver = Self::untouched(start, storage, size);
        if driver.title() == "Introduction" {
            driver.key(Key::Space);
        }
        driver
    }

    /// Starts the app on this storage, and presses nothing.
    pub fn untouched(start: Start, storage: Storage, size: (f32, f32)) -> Self {
        let launch = Launch { start, ..Launch::default() };
        let harness = Harness::builder()
            .with_size(size)
            .with_step_dt(1.0 / 60.0)
            .with_max_steps(1)
            .allow_missing_glyphs()
            .build_eframe(|cc| App::new(&cc.egui_ctx, Platform::headless(storage), launch));
        let time = harness.ctx.input(|input| input.time);
        let mut driver = Self {
            harness,
            hertz: 60.0,
            clipboard: Some(String::new()),
            in_browser: true,
            time,
            released: (f64::MIN, Pos2::ZERO),
        };
        driver.services().data.settings.host_address = "127.0.0.1:0".to_owned();
        driver.settle();
        driver
    }

    /// Runs one frame, in which these events arrive.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.time += 1.0 / self.hertz;
        self.frame_at_once(events);
    }

    fn frame_at_once(&mut self, events: impl IntoIterator<Item = Event>) {
        let input = self.harness.input_mut();
        input.time = Some(self.time);
        input.events.extend(events);
        self.harness.step();
        self.work_clipboard();
    }

    fn work_clipboard(&mut self) {
        let Some(clipboard) = &mut self.clipboard else { return };
        let output = self.harness.output();
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                clipboard.clone_from(text);
            }
        }
        let commands = &output.viewport_output[&ViewportId::ROOT].commands;
        if commands.contains(&ViewportCommand::RequestPaste) {
            self.harness.input_mut().events.push(Event::Paste(clipboard.clone()));
        }
    }

    /// Runs the few frames in which a new screen or dialog finds its place and its focus.
    pub fn settle(&mut self) {
        (0..4).for_each(|_| self.frame([]));
    }

    /// Lets time pass, in frames as long as the game will accept.
    pub fn wait(&mut self, seconds: f64) {
        let hertz = std::mem::replace(&mut self.hertz, 10.0);
        (0..(seconds * 10.0).round() as u32).for_each(|_| self.frame([]));
        self.hertz = hertz;
    }

    /// Waits, for at most two minutes of the game's time, for a title that starts like this.
    #[track_caller]
    pub fn wait_for(&mut self, title: &str) {
        for _ in 0..1200 {
            if self.title().starts_with(title) {
                return self.settle();
            }
            self.wait(0.1);
        }
        panic!("{title:?} never came; the screen is {:?}", self.title());
    }

    pub fn key_event(key: Key, pressed: bool) -> Event {
        Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        }
    }

    pub fn hold(&mut self, key: Key) {
        self.frame([Self::key_event(key, true)]);
    }

    pub fn release(&mut self, key: Key) {
        self.frame([Self::key_event(key, false)]);
    }

    pub fn key(&mut self, key: Key) {
        self.hold(key);
        self.release(key);
        self.frame([]);
        self.frame([]);
    }

    pub fn type_text(&mut self, text: &str) {
        self.frame([Event::Text(text.to_owned())]);
        self.frame([]);
    }

    pub fn hold_button(&mut self, pad: usize, button: PadButton, pressed: bool) {
        self.signal(pad, Signal::Button(button, pressed));
    }

    pub fn signal(&mut self, device: usize, signal: Signal) {
        self.services().pads.sender().send((device, signal)).unwrap();
        self.frame([]);
    }

    /// Presses and releases a button of the first pad.
    pub fn button(&mut self, button: PadButton) {
        self.button_of(0, button);
    }

    pub fn button_of(&mut self, pad: usize, button: PadButton) {
        self.hold_button(pad, button, true);
        self.hold_button(pad, button, false);
        self.frame([]);
        self.frame([]);
    }

    pub fn touch(&mut self, phase: TouchPhase, pos: Pos2) {
        self.frame([touch_event(0, phase, pos)]);
    }

    pub fn pointer(&mut self, pos: Pos2, pressed: bool) {
        self.frame([Event::PointerMoved(pos), button_event(pos, pressed)]);
        if !pressed {
            self.released = (self.time, pos);
        }
    }

    /// Waits if a press here would make a double click.
    fn pause_between_clicks(&mut self, pos: Pos2) {
        let (time, place) = self.released;
        if self.time - time < 0.5 && pos.distance(place) < 40.0 {
            self.wait(0.5);
        }
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.pause_between_clicks(pos);
        self.frame([Event::PointerMoved(pos)]);
        self.pointer(pos, true);
        self.pointer(pos, false);
        self.settle();
    }

    pub fn double_click_at(&mut self, pos: Pos2) {
        self.click_at(pos);
        self.pointer(pos, true);
        self.pointer(pos, false);
        self.settle();
    }

    /// The only finger on the screen.
    pub fn finger(&mut self, phase: TouchPhase, pos: Pos2) {
        self.nth_finger(0, phase, pos, pos);
    }

    /// A finger is reported as a touch, and the `first` finger's place as the pointer.
    ///
    /// A browser also reports every landing and lifting just before, in a frame of its own and
    /// exactly as it would a mouse button. See `web/events.rs` in eframe.
    pub fn nth_finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2, first: Pos2) {
        let (touch, moved) = (touch_event(id, phase, pos), Event::PointerMoved(first));
        let (press, release) = (button_event(first, true), button_event(first, false));
        if self.in_browser && matches!(phase, TouchPhase::Start | TouchPhase::End) {
            self.frame_at_once([button_event(pos, phase == TouchPhase::Start)]);
        }
        self.frame(match (self.in_browser, phase) {
            (true, TouchPhase::Start) => vec![press, touch],
            (true, TouchPhase::Move) => vec![moved, touch],
            (true, TouchPhase::End) => vec![release, Event::PointerGone, touch],
            (true, TouchPhase::Cancel) => vec![touch],
            (false, _) if id > 0 => vec![touch],
            (false, TouchPhase::Start) => vec![touch, moved, press],
            (false, TouchPhase::Move) => vec![touch, moved],
            (false, TouchPhase::End) => vec![touch, release, Event::PointerGone],
            (false, TouchPhase::Cancel) => vec![touch, Event::PointerGone],
        });
        if phase == TouchPhase::End {
            self.released = (self.time, pos);
        }
    }

    /// Lands two fingers this many seconds apart, and moves the second away from the first.
    pub fn pinch(&mut self, first: Pos2, [from, to]: [Pos2; 2], seconds: f64) {
        self.finger(TouchPhase::Start, first);
        self.wait(seconds);
        self.nth_finger(1, TouchPhase::Start, from, first);
        for step in 1..=5 {
            self.nth_finger(1, TouchPhase::Move, from.lerp(to, step as f32 / 5.0), first);
        }
        self.nth_finger(1, TouchPhase::End, to, first);
        self.finger(TouchPhase::End, first);
        self.settle();
    }

    pub fn tap_at(&mut self, pos: Pos2) {
        self.long_press_at(pos, 0.0);
    }

    pub fn long_press_at(&mut self, pos: Pos2, seconds: f64) {
        self.pause_between_clicks(pos);
        self.finger(TouchPhase::Start, pos);
        self.wait(seconds);
        self.finger(TouchPhase::End, pos);
        self.settle();
    }

    pub fn double_tap_at(&mut self, pos: Pos2) {
        self.tap_at(pos);
        self.finger(TouchPhase::Start, pos);
        self.finger(TouchPhase::End, pos);
        self.settle();
    }

    /// Drags a finger in a straight line, and lifts it once it is still.
    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.pause_between_clicks(from);
        self.finger(TouchPhase::Start, from);
        for step in 1..=10 {
            self.finger(TouchPhase::Move, from.lerp(to, step as f32 / 10.0));
        }
        self.wait(0.2);
        self.finger(TouchPhase::End, to);
        self.settle();
    }

    /// The topmost widget with this label.
    #[track_caller]
    pub fn widget<'a>(&'a self, label: &'a str) -> Node<'a> {
        let found = self.harness.query_all_by_label(label).last();
        found.unwrap_or_else(|| {
            panic!("no {label:?} on {:?}, only {:?}", self.title(), self.texts())
        })
    }

    /// Clicks a widget with the mouse, scrolling to it first if it is out of sight.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let place = self.place_of(label);
        self.click_at(place);
    }

    /// As [`Self::click`], with a finger.
    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        let place = self.place_of(label);
        self.tap_at(place);
    }

    /// The middle of a widget, once it has been scrolled into sight.
    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> Pos2 {
        if !self.harness.ctx.content_rect().contains_rect(self.widget(label).rect()) {
            self.widget(label).scroll_to_me();
            self.wait(0.6);
        }
        self.widget(label).rect().center()
    }

    /// Walks the focus to a widget with the arrow keys alone.
    #[track_caller]
    pub fn focus(&mut self, label: &str) {
        self.walk_to(label, |driver, key, _| driver.key(key));
    }

    /// Walks to a widget with the arrow keys, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.focus(label);
        self.key(Key::Enter);
        self.settle();
    }

    /// As [`Self::choose`], with a pad.
    #[track_caller]
    pub fn choose_by_pad(&mut self, label: &str) {
        self.walk_to(label, |driver, _, button| driver.button(button));
        self.button(PadButton::South);
        self.settle();
    }

    #[track_caller]
    fn walk_to(&mut self, label: &str, press: impl Fn(&mut Self, Key, PadButton)) {
        for _ in 0..40 {
            let target = self.widget(label);
            if target.is_focused() {
                return;
            }
            let focused = self.harness.query_by(|node| node.is_focused());
            let (from, to) = (focused.expect("a menu has a focus").rect(), target.rect());
            let is_beside = to.y_range().contains(from.center().y) || from.contains_rect(to);
            match (is_beside, to.top() < from.top()) {
                (true, _) => press(self, Key::ArrowRight, PadButton::Right),
                (false, true) => press(self, Key::ArrowUp, PadButton::Up),
                (false, false) => press(self, Key::ArrowDown, PadButton::Down),
            }
        }
        panic!("the focus never reaches {label:?} on {:?}", self.title());
    }

    /// Every label and value on the screen.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    /// Opens a file through the picker, from the title screen.
    pub fn open_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        let file = File { name: name.to_owned(), path: None, bytes: bytes.into() };
        self.services().files.stage_pick(vec![file]);
        self.click("Replays & files");
        self.click("Open a file");
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.settle();
    }

    /// What clicking this widget puts on the clipboard. A page that shows it is closed again.
    pub fn copied_by(&mut self, label: &str) -> String {
        self.clipboard = Some(String::new());
        self.click(label);
        if self.title() == "Share a link" {
            self.key(Key::Escape);
        }
        self.clipboard.clone().filter(|text| !text.is_empty()).expect("something is copied")
    }

    /// A key going down or repeating, with the text that it types.
    pub fn type_key(&mut self, key: Key) {
        self.frame([Self::key_event(key, true), Event::Text(key.name().to_lowercase())]);
    }

    pub fn title(&self) -> String {
        self.harness.state().title().to_owned()
    }

    #[track_caller]
    pub fn screen<T: Screen>(&mut self) -> &mut T {
        let title = self.title();
        self.harness.state_mut().screen().unwrap_or_else(|| panic!("the screen is {title:?}"))
    }

    pub fn services(&mut self) -> &mut Services {
        self.harness.state_mut().services()
    }

    #[track_caller]
    pub fn game(&mut self) -> &Game {
        self.screen::<GameScreen>().game()
    }
}
