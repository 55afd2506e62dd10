//! The drawing tools, and which of them is in use.

mod gesture;

use std::sync::Arc;

use egui::Key;
use mazechase_core::{Dir, Exits, Leg, Mode};
use mazechase_maze::Document;
use mazechase_maze::edit::{Area, Ink, Mirror};

use self::gesture::Gesture;
use crate::files::WorkingCopy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Corridor,
    Piece(Exits),
    House,
    Tunnel,
    Ink(Ink),
    Player,
    Ghost,
    Fruit,
    /// One of the routes of a leg of fruit's tour.
    FruitRoute(Leg, usize),
    Waypoint,
    Select,
    /// Puts down what was copied.
    Paste,
    Pan,
}

impl Tool {
    /// The palette, each tool with its key.
    pub const ALL: [(Self, Key); 18] = [
        (Self::Corridor, Key::C),
        (Self::House, Key::H),
        (Self::Tunnel, Key::T),
        (Self::Ink(Ink::Eraser), Key::E),
        (Self::Ink(Ink::Wall), Key::W),
        (Self::Ink(Ink::Floor), Key::F),
        (Self::Ink(Ink::Dot), Key::D),
        (Self::Ink(Ink::Energizer), Key::O),
        (Self::Player, Key::P),
        (Self::Ghost, Key::G),
        (Self::Fruit, Key::R),
        (Self::Waypoint, Key::N),
        (Self::Ink(Ink::Door), Key::B),
        (Self::Ink(Ink::Arrow(Dir::Right)), Key::A),
        (Self::Ink(Ink::Slow), Key::S),
        (Self::Ink(Ink::NoUp), Key::U),
        (Self::Select, Key::V),
        (Self::Pan, Key::Q),
    ];

    /// Its name, and how to use it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Corridor => ("Corridor", "Drag from ring to ring to carve a corridor."),
            Self::Piece(_) => ("Corridor piece", "Click a ring to lay it. Its neighbours adjust."),
            Self::House => ("House", "Click to build a house, with its ghosts."),
            Self::Tunnel => ("Tunnel", "Click an edge, in line with a corridor."),
            Self::Ink(Ink::Wall) => ("Wall", "Nobody crosses a wall."),
            Self::Ink(Ink::Floor) => ("Floor", "Floor with nothing to eat on it."),
            Self::Ink(Ink::Dot) => ("Dot", "The level ends when every dot is eaten."),
            Self::Ink(Ink::Energizer) => ("Energizer", "It turns the ghosts blue."),
            Self::Ink(Ink::Door) => ("Door", "The floor behind a door is a house."),
            Self::Ink(Ink::Arrow(_)) => ("One-way", "Drag the way that everyone must go."),
            Self::Ink(Ink::Slow) => ("Slow", "Ghosts crawl over this floor."),
            Self::Ink(Ink::NoUp) => ("No-up", "Hunting ghosts may not turn up here."),
            Self::Ink(Ink::Eraser) => ("Eraser", "Leaves bare floor, with nobody on it."),
            Self::Player => ("Player", "Click to place the chosen start, or drag one."),
            Self::Ghost => ("Ghost", "Click to add a ghost, or drag one to move it."),
            Self::Fruit => ("Fruit", "Click to add or remove a spot, or drag one."),
            Self::FruitRoute(Leg::In, _) => ("Fruit", "Click a tunnel's mouth, then any stops."),
            Self::FruitRoute(Leg::Lap, _) => ("Fruit", "Click the stops of its lap, in order."),
            Self::FruitRoute(Leg::Out, _) => ("Fruit", "Click any stops, then a tunnel's mouth."),
            Self::Waypoint => ("Waypoint", "Click a ghost, then the stops of its patrol."),
            Self::Select => ("Select", "Drag round an area, then drag it to move it."),
            Self::Paste => ("Paste", "Click where the copy is to go."),
            Self::Pan => ("Pan", "Drag to look around."),
        }
    }

    /// Whether this is the palette's `other`, in any direction.
    pub fn is(self, other: Self) -> bool {
        self.words().0 == other.words().0
    }

    pub fn follows_guides(self) -> bool {
        matches!(self, Self::Corridor | Self::Piece(_) | Self::House)
    }
}

/// How an ink is put on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Pencil,
    Line,
    Frame,
    Block,
    Fill,
}

impl Pen {
    pub const ALL: [(Self, &str, Key); 5] = [
        (Self::Pencil, "Pencil", Key::Num1),
        (Self::Line, "Line", Key::Num2),
        (Self::Frame, "Rectangle", Key::Num3),
        (Self::Block, "Solid rectangle", Key::Num4),
        (Self::Fill, "Fill", Key::Num5),
    ];
}

/// A copied area, and the text that stands for it on the system's clipboard.
pub struct Clip {
    pub piece: Arc<Document>,
    pub text: String,
}

/// The current tool, and what it is working on.
pub struct Toolbox {
    pub tool: Tool,
    pub pen: Pen,
    pub mirror: Mirror,
    pub selection: Option<Area>,
    pub clip: Option<Clip>,
    /// The player whose start is placed, counted from 0.
    pub player: usize,
    /// The ghost whose waypoints and mind are shown.
    pub ghost: usize,
    /// Whether the panel is showing that ghost.
    pub shows_ghost: bool,
    pub gesture: Option<Gesture>,
    /// Whether a piece is being dragged from the palette.
    pub carrying: bool,
}

impl Toolbox {
    /// The corridor brush, mirrored if the maze is the same on its left and its right. An arena
    /// for `battle` is mirrored from top to bottom as well, if it is the same that way.
    pub fn for_maze(document: &Document) -> Self {
        let blueprint = document.blueprint();
        let left_right = blueprint.squares.chunks(blueprint.width as usize).all(|row| {
            row.iter().zip(row.iter().rev()).all(|(left, right)| left.terrain == right.terrain)
        });
        let rows = || blueprint.squares.chunks(blueprint.width as usize);
        let top_bottom = document.details.mode == Some(Mode::Battle) && rows().eq(rows().rev());
        Self {
            tool: Tool::Corridor,
            pen: Pen::Pencil,
            mirror: Mirror { left_right, top_bottom },
            selection: None,
            clip: None,
            player: 0,
            ghost: 0,
            shows_ghost: false,
            gesture: None,
            carrying: false,
        }
    }

    /// Whether the tool is meant for floor that is already there.
    pub fn wants_floor(&self) -> bool {
        match self.tool {
            Tool::Ink(Ink::Wall | Ink::Floor | Ink::Door) => false,
            Tool::Ink(_) => !matches!(self.pen, Pen::Frame | Pen::Block),
            tool => matches!(
                tool,
                Tool::Player | Tool::Ghost | Tool::Fruit | Tool::FruitRoute(..) | Tool::Waypoint
            ),
        }
    }

    /// Selecting the arrow again turns it.
    pub fn select(&mut self, tool: Tool) {
        self.tool = match self.tool {
            Tool::Ink(Ink::Arrow(dir)) if tool.is(self.tool) => {
                Tool::Ink(Ink::Arrow(dir.turned_right()))
            }
            _ => tool,
        };
        self.selection.take_if(|_| tool != Tool::Select);
    }

    /// Gives up a stroke, a paste or a selection, and says whether there was one.
    pub fn cancel(&mut self, work: &mut WorkingCopy) -> bool {
        if self.drop_stroke(work) {
            return true;
        }
        if self.tool == Tool::Paste {
            self.tool = Tool::Select;
            return true;
        }
        self.selection.take().is_some()
    }
}
