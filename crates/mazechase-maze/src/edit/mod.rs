//! Changing a maze: every operation that an editor offers, with undo and no screen.
//!
//! An [`Edit`] is plain data. A [`Draft`] applies it, and gathers edits into strokes to undo.

mod corridor;
mod fix;
mod history;
mod house;
mod paint;
mod place;
mod rearrange;
mod shape;
mod starts;
mod trace;
mod tunnel;

use std::sync::Arc;

use mazechase_core::{Blueprint, Dir, Exits, GhostStart, Leg, MAX_SIDE, Shift, Square, Tile};
use mazechase_script::GhostScript;

pub use self::corridor::Guides;
pub use self::history::Draft;
pub use self::paint::Ink;
pub use self::shape::{Area, Axis, Mirror, Shape};
pub use self::trace::{Picture, Tracing, Walls};
use crate::{Details, Document, Fix, Role};

/// The fewest tiles along a side that [`Edit::Resize`] leaves.
pub const MIN_SIDE: i32 = 3;

/// One change. Whatever part of it lies off the maze is left out.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Paint {
        ink: Ink,
        shape: Shape,
    },
    /// A dotted corridor along the guides nearest a line. The first one gets the player.
    Carve {
        guides: Arc<Guides>,
        from: Tile,
        to: Tile,
    },
    /// Gives the nearest crossing of guides exactly these exits.
    Piece {
        guides: Arc<Guides>,
        at: Tile,
        exits: Exits,
    },
    /// A house with its door, its ghosts and a corridor round it.
    House {
        guides: Arc<Guides>,
        at: Tile,
    },
    /// Opens the nearest border and the one opposite, each as far in as a corridor.
    Tunnel(Tile),
    /// Moves a player's start, counted from 0, or marks the next one if that one is not marked.
    /// In an arena, a mirror puts the rivals' starts on its reflections.
    Start {
        player: usize,
        at: Tile,
    },
    /// The starts after it each move up a place.
    RemoveStart(usize),
    /// Adds a ghost, unless one is there.
    Ghost(Tile),
    /// Adds a fruit spot, or removes the one that is there.
    Fruit(Tile),
    /// Adds a stop to the end of one of fruit's routes, or removes the one that is there. A route
    /// that is not marked becomes the next.
    FruitStop {
        leg: Leg,
        route: usize,
        at: Tile,
    },
    /// Adds a waypoint to the end of a ghost's tour, or removes the one that is there.
    Waypoint {
        ghost: usize,
        at: Tile,
    },
    /// Moves a ghost to another tile.
    MoveGhost {
        ghost: usize,
        to: Tile,
    },
    /// Changes all of a ghost but its tile.
    Recast {
        ghost: usize,
        start: GhostStart,
        role: Role,
    },
    /// Gives a ghost a mind by name. `library` has scripts by name that are kept elsewhere: the
    /// header gets a copy of one while some ghost has it.
    Mind {
        ghost: usize,
        name: String,
        library: Vec<GhostScript>,
    },
    /// Swaps a ghost with the one before it in the order.
    Promote(usize),
    Stance {
        shift: Shift,
        facing: Option<Dir>,
    },
    HiddenTunnel(i32),
    Describe(Details),
    /// Dots on all the bare floor that the player can reach, but for tunnels.
    FillWithDots,
    /// Leaves solid wall where the area was.
    Move {
        area: Area,
        to: Tile,
    },
    Flip {
        area: Area,
        axis: Axis,
    },
    /// Leaves solid wall in the area, and nobody.
    Clear(Area),
    Paste {
        piece: Arc<Document>,
        at: Tile,
    },
    /// Adds this many columns or rows of wall on one side, or takes them away. Tunnels grow too.
    Resize {
        side: Dir,
        by: i32,
    },
    Replace(Arc<Document>),
    Mend {
        fix: Fix,
        tiles: Vec<Tile>,
    },
}

/// Why an edit was not made, as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

type Outcome = Result<(), Refusal>;

fn refuse(reason: impl Into<String>) -> Outcome {
    Err(Refusal(reason.into()))
}

impl Document {
    /// Solid wall, ready to be carved. The size is brought within the limits.
    pub fn blank(width: i32, height: i32) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(MIN_SIDE, MAX_SIDE));
        Self::new(Blueprint::filled(width, height, Square::WALL))
    }

    /// Edits that draw are made in each of the mirror's images too.
    fn apply(&mut self, edit: &Edit, mirror: Mirror) -> Outcome {
        let mut images = mirror.images(&self.blueprint).into_iter();
        match edit {
            Edit::Paint { ink, shape } => self.paint(*ink, *shape, mirror),
            Edit::Carve { guides, from, to } => self.around_houses(&guides.houses, |maze| {
                images.for_each(|image| maze.carve(guides, *from, *to, image));
            })?,
            Edit::Piece { guides, at, exits } => self.around_houses(&guides.houses, |maze| {
                images.for_each(|image| maze.lay_piece(guides, *at, *exits, image));
            })?,
            Edit::House { guides, at } => self.build_houses(guides, *at, mirror)?,
            Edit::Tunnel(at) => images.try_for_each(|image| self.open_tunnel(image.tile(*at)))?,
            Edit::Start { player, at } => self.place_starts(*player, *at, mirror)?,
            Edit::RemoveStart(player) => self.remove_start(*player),
            Edit::Ghost(at) => {
                let mut spots = mirror.spots(&self.blueprint, *at).into_iter();
                spots.try_for_each(|spot| self.add_ghost(spot))?;
            }
            Edit::Fruit(at) => self.toggle_fruit(&mirror.spots(&self.blueprint, *at))?,
            Edit::FruitStop { leg, route, at } => self.toggle_fruit_stop(*leg, *route, *at)?,
            Edit::Waypoint { ghost, at } => self.toggle_waypoint(*ghost, *at)?,
            Edit::MoveGhost { ghost, to } => {
                self.move_ghost(*ghost, mirror.spot(&self.blueprint, *to))?;
            }
            Edit::Recast { ghost, start, role } => self.recast(*ghost, start, role)?,
            Edit::Mind { ghost, name, library } => self.set_mind(*ghost, name, library)?,
            Edit::Promote(ghost) => self.promote(*ghost),
            Edit::Stance { shift, facing } => self.set_stance(*shift, *facing),
            Edit::HiddenTunnel(tiles) => self.hide_tunnels(*tiles),
            Edit::Describe(details) => self.describe(details)?,
            Edit::FillWithDots => self.fill_with_dots(),
            Edit::Move { area, to } => self.move_area(*area, *to),
            Edit::Flip { area, axis } => self.flip(*area, *axis),
            Edit::Clear(area) => self.clear(*area),
            Edit::Paste { piece, at } => self.paste(piece, *at),
            Edit::Resize { side, by } => self.resize(*side, *by)?,
            Edit::Replace(other) => self.clone_from(other),
            Edit::Mend { fix, tiles } => self.mend(*fix, tiles)?,
        }
        Ok(())
    }
}
