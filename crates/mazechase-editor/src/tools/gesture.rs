//! From a press, a drag and a release on the maze to the edits of one stroke.

use std::sync::Arc;

use mazechase_core::{Dir, Spot, Tile};
use mazechase_maze::Document;
use mazechase_maze::edit::{Area, Edit, Guides, Ink, Mirror, Shape};

use super::{Pen, Tool, Toolbox};
use crate::files::WorkingCopy;

#[derive(Clone)]
pub struct Gesture {
    from: Tile,
    last: Tile,
    /// As they were at the press, so that they do not shift under the brush.
    guides: Arc<Guides>,
    grabbed: Grabbed,
    /// Whether ink keeps off the walls.
    on_floor: bool,
    /// As it was before the press.
    selection: Option<Area>,
}

#[derive(Clone, Copy)]
enum Grabbed {
    Nothing,
    Start(usize),
    Ghost(usize),
    /// A fruit spot, or a stop of a route or a patrol.
    Marker,
    Selection(Area),
}

impl Toolbox {
    pub fn press(
        &mut self,
        tile: Tile,
        on_floor: bool,
        guides: Arc<Guides>,
        work: &mut WorkingCopy,
    ) {
        let maze = Area::of(work.document().blueprint());
        if !maze.contains(tile) && !matches!(self.tool, Tool::Tunnel | Tool::Select) {
            return;
        }
        let grabbed = match (self.tool, work.document().ghost_seen_at(tile), self.selection) {
            (Tool::Ghost | Tool::Waypoint, Some(ghost), _) => Grabbed::Ghost(ghost),
            (Tool::Player, ..) if let Some(player) = work.document().player_seen_at(tile) => {
                Grabbed::Start(player)
            }
            (Tool::Select, _, Some(area)) if area.contains(tile) => Grabbed::Selection(area),
            _ if self.markers(work.document()).contains(&tile) => Grabbed::Marker,
            _ => Grabbed::Nothing,
        };
        work.draft.end_stroke();
        let gesture = Gesture {
            from: tile,
            last: tile,
            guides,
            grabbed,
            on_floor,
            selection: self.selection,
        };
        self.follow(&gesture, tile, work);
        self.gesture = Some(gesture);
    }

    pub fn drag(&mut self, tile: Tile, work: &mut WorkingCopy) {
        let tile = Area::of(work.document().blueprint()).nearest(tile);
        if let Some(gesture) = self.gesture.take_if(|gesture| gesture.last != tile) {
            self.follow(&gesture, tile, work);
            self.gesture = Some(Gesture { last: tile, ..gesture });
        }
    }

    pub fn release(&mut self, work: &mut WorkingCopy) {
        if self.gesture.take().is_some() {
            work.draft.end_stroke();
            if self.tool == Tool::Paste {
                self.tool = Tool::Select;
            }
        }
    }

    /// Takes back the stroke under way, and says whether there was one.
    pub fn drop_stroke(&mut self, work: &mut WorkingCopy) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        work.cancel_stroke();
        self.selection = gesture.selection;
        true
    }

    /// A brush adds to its stroke. Every other tool starts afresh, so that it follows the pointer.
    pub fn is_brush(&self) -> bool {
        matches!((self.tool, self.pen), (Tool::Corridor, _) | (Tool::Ink(_), Pen::Pencil))
    }

    fn follow(&mut self, gesture: &Gesture, at: Tile, work: &mut WorkingCopy) {
        let is_brush = self.is_brush();
        if !is_brush {
            work.cancel_stroke();
        }
        let Gesture { from, last, grabbed, on_floor, .. } = *gesture;
        let guides = gesture.guides.clone();
        let edit = match (self.tool, grabbed) {
            (Tool::Corridor, _) => Edit::Carve { guides, from: last, to: at },
            (Tool::Piece(exits), _) => Edit::Piece { guides, at, exits },
            (Tool::House, _) => Edit::House { guides, at },
            (Tool::Tunnel, _) => Edit::Tunnel(at),
            (Tool::Ink(ink), _) => {
                self.paint(ink, if is_brush { last } else { from }, at, on_floor)
            }
            (_, Grabbed::Start(player)) => {
                self.player = player;
                if at == from {
                    return;
                }
                Edit::Start { player, at }
            }
            (Tool::Player, _) => {
                // Starts have no gaps, so one past the next is the next.
                self.player = self.player.min(work.document().players().len());
                Edit::Start { player: self.player, at }
            }
            // A click on a marker removes it, but a drag that comes back does not.
            (_, Grabbed::Marker) if at != from || last != from => {
                return self.move_marker(from, at, work);
            }
            (Tool::Fruit, _) => Edit::Fruit(at),
            (Tool::FruitRoute(leg, route), _) => {
                // Routes have no gaps either.
                let route = route.min(work.document().blueprint().fruit_routes[leg as usize].len());
                self.tool = Tool::FruitRoute(leg, route);
                Edit::FruitStop { leg, route, at }
            }
            (_, Grabbed::Ghost(ghost)) => {
                self.ghost = ghost;
                if at == from {
                    return;
                }
                Edit::MoveGhost { ghost, to: at }
            }
            (Tool::Ghost, _) => {
                self.ghost = work.document().roles().len();
                Edit::Ghost(at)
            }
            (Tool::Waypoint, _) => Edit::Waypoint { ghost: self.ghost, at },
            (_, Grabbed::Selection(area)) => {
                let to = Tile::new(
                    area.first.col + at.col - from.col,
                    area.first.row + at.row - from.row,
                );
                self.selection = Some(area.at(to));
                Edit::Move { area, to }
            }
            (Tool::Select, _) => {
                let area = Area::between(from, at).within(work.document().blueprint());
                self.selection = area.filter(|_| at != from);
                return;
            }
            (Tool::Paste, _) => {
                let Some((clip, area)) = self.clip.as_ref().zip(self.paste_area(at)) else {
                    return;
                };
                self.selection = Some(area);
                Edit::Paste { piece: clip.piece.clone(), at: area.first }
            }
            (Tool::Pan, _) => return,
        };
        work.draw(edit, self.mirror);
    }

    /// The tiles of the markers that the current tool places, in their order.
    fn markers(&self, document: &Document) -> Vec<Tile> {
        let maze = document.blueprint();
        let stops = match self.tool {
            Tool::FruitRoute(leg, route) => maze.fruit_routes[leg as usize].get(route),
            Tool::Waypoint => maze.ghosts.get(self.ghost).map(|ghost| &ghost.waypoints),
            Tool::Fruit => {
                // A spot may lie between two tiles.
                let beside = |spot: &Spot| Some(spot.tile.toward(spot.shift.dir()?, 1));
                let tiles = maze.fruit.iter().map(|spot| spot.tile);
                return tiles.chain(maze.fruit.iter().filter_map(beside)).collect();
            }
            _ => None,
        };
        stops.cloned().unwrap_or_default()
    }

    /// It stays where it was unless `to` is free floor.
    fn move_marker(&self, from: Tile, to: Tile, work: &mut WorkingCopy) {
        let markers = self.markers(work.document());
        let is_free = work.document().blueprint().is_floor(to) && !markers.contains(&to);
        let Some(place) = markers.iter().position(|&it| it == from).filter(|_| is_free) else {
            return;
        };
        // A stop is added at the end, so the later ones come off and go back on. A route is never
        // left empty, since that would remove it.
        let later = &markers[place + 1..];
        let toggled = match self.tool {
            Tool::Fruit => vec![from, to],
            _ if place == 0 => [later, &[to, from], later].concat(),
            _ => [later, &[from, to], later].concat(),
        };
        for at in toggled {
            let edit = match self.tool {
                Tool::FruitRoute(leg, route) => Edit::FruitStop { leg, route, at },
                Tool::Waypoint => Edit::Waypoint { ghost: self.ghost, at },
                _ => Edit::Fruit(at),
            };
            work.draw(edit, self.mirror);
        }
    }

    fn paint(&mut self, mut ink: Ink, from: Tile, to: Tile, on_floor: bool) -> Edit {
        if matches!((ink, self.pen), (Ink::Arrow(_), Pen::Pencil | Pen::Line)) && from != to {
            let ahead = |dir: &Dir| from.toward(*dir, 1).distance_squared(to);
            ink = Dir::ALL.into_iter().min_by_key(ahead).map_or(ink, Ink::Arrow);
            self.tool = Tool::Ink(ink);
        }
        let shape = match self.pen {
            Pen::Pencil | Pen::Line if on_floor => Shape::Trail(from, to),
            Pen::Pencil | Pen::Line => Shape::Line(from, to),
            Pen::Frame => Shape::Frame(Area::between(from, to)),
            Pen::Block => Shape::Block(Area::between(from, to)),
            Pen::Fill => Shape::Flood(to),
        };
        Edit::Paint { ink, shape }
    }

    /// Where what was copied would go, with its middle on this tile.
    pub fn paste_area(&self, middle: Tile) -> Option<Area> {
        let area = Area::of(self.clip.as_ref()?.piece.blueprint());
        Some(area.at(Tile::new(middle.col - area.width() / 2, middle.row - area.height() / 2)))
    }

    /// The mirror, if it applies to the current tool.
    pub fn mirror_in_use(&self, document: &Document) -> Mirror {
        let mirrored = match self.tool {
            Tool::Player => document.is_arena(),
            tool => !matches!(
                tool,
                Tool::FruitRoute(..) | Tool::Waypoint | Tool::Select | Tool::Paste | Tool::Pan
            ),
        };
        if mirrored { self.mirror } else { Mirror::NONE }
    }
}
