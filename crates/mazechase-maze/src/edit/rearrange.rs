//! Moving parts of a maze, with whoever stands on them.

use mazechase_core::{
    Blueprint, Dir, GhostStart, MAX_GHOSTS, MAX_PLAYERS, MAX_SIDE, Spot, Square, Tile,
};

use super::shape::Image;
use super::{Area, Axis, MIN_SIDE, Mirror, Outcome, refuse};
use crate::document::set_players;
use crate::{Document, MAX_LIST, Role};

impl Document {
    /// A copy of one area as a maze of its own, unless it is all off this one.
    pub fn excerpt(&self, area: Area) -> Option<Self> {
        let mut piece = Self { details: Default::default(), ..self.clone() };
        piece.details.personalities = self.details.personalities.clone();
        piece.reframe(area.within(&self.blueprint)?);
        piece.settle();
        Some(piece)
    }

    pub(super) fn clear(&mut self, area: Area) {
        self.remove_where(|spot| area.contains(spot.tile));
        self.wall_up(area);
    }

    fn wall_up(&mut self, area: Area) {
        let tiles = area.within(&self.blueprint).into_iter().flat_map(Area::tiles);
        tiles.for_each(|tile| self.set(tile, Square::WALL));
    }

    pub(super) fn move_area(&mut self, area: Area, to: Tile) {
        if let Some(from) = area.within(&self.blueprint) {
            let image = Image::moved(area, to);
            self.transform(Image::moved(from, image.tile(from.first)));
        }
    }

    pub(super) fn flip(&mut self, area: Area, axis: Axis) {
        let flip =
            Mirror { left_right: axis == Axis::LeftRight, top_bottom: axis == Axis::TopBottom };
        if let Some(area) = area.within(&self.blueprint) {
            self.transform(Image::within(area, flip));
        }
    }

    fn transform(&mut self, image: Image) {
        let source = self.blueprint.clone();
        self.remove_where(|spot| image.to.contains(spot.tile) && !image.from.contains(spot.tile));
        self.wall_up(image.from);
        self.copy_squares(&source, image);
        self.carry(image);
    }

    fn copy_squares(&mut self, source: &Blueprint, image: Image) {
        for tile in image.from.tiles() {
            if let Some(square) = source.square(tile) {
                self.set(image.tile(tile), image.square(square));
            }
        }
    }

    /// Takes along everything that stands in the image's area.
    fn carry(&mut self, image: Image) {
        let carried = |spot: &Spot| image.from.contains(spot.tile);
        let blueprint = &mut self.blueprint;
        if blueprint.player.as_ref().is_some_and(carried) {
            blueprint.player_facing = blueprint.player_facing.map(|dir| image.dir(dir));
        }
        let players = blueprint.player.iter_mut().chain(&mut blueprint.other_players);
        for spot in players.chain(&mut blueprint.fruit).filter(|spot| carried(spot)) {
            *spot = image.spot(*spot);
        }
        for ghost in &mut blueprint.ghosts {
            if carried(&ghost.spot) {
                ghost.spot = image.spot(ghost.spot);
                ghost.facing = ghost.facing.map(|dir| image.dir(dir));
            }
        }
        let waypoints = blueprint.ghosts.iter_mut().map(|ghost| &mut ghost.waypoints);
        let stops = waypoints.chain(blueprint.fruit_routes.iter_mut().flatten()).flatten();
        for tile in stops.filter(|tile| image.from.contains(**tile)) {
            *tile = image.tile(*tile);
        }
    }

    /// The piece's ghosts come while there is room, and so do its players, after the maze's own.
    /// But a maze that is not made for a mode takes a lone player only if it has none.
    pub(super) fn paste(&mut self, piece: &Self, at: Tile) {
        let image = Image::moved(Area::of(&piece.blueprint), at);
        self.clear(image.to);
        self.copy_squares(&piece.blueprint, image);
        let mut piece = piece.clone();
        piece.carry(image);
        let registry = self.registry();
        let known = |role: Role| Role {
            brain: role.brain.filter(|name| registry.mind(name).is_ok()),
            ..role
        };
        let (own, brought) = (self.players(), piece.players());
        let is_for_one = self.details.mode.is_none() && own.len().max(brought.len()) == 1;
        let room = if is_for_one { 1 } else { MAX_PLAYERS };
        let blueprint = &mut self.blueprint;
        set_players(blueprint, own.into_iter().chain(brought).take(room));
        blueprint.fruit.extend(piece.blueprint.fruit);
        blueprint.fruit.truncate(MAX_LIST);
        blueprint
            .ghosts
            .extend(piece.blueprint.ghosts.into_iter().map(|it| GhostStart { corner: None, ..it }));
        blueprint.ghosts.truncate(MAX_GHOSTS);
        self.roles.extend(piece.roles.into_iter().map(known));
        self.roles.truncate(MAX_GHOSTS);
    }

    pub(super) fn resize(&mut self, side: Dir, by: i32) -> Outcome {
        let (mut frame, by) = (Area::of(&self.blueprint), by.clamp(-MAX_SIDE, MAX_SIDE));
        let corner =
            if matches!(side, Dir::Up | Dir::Left) { &mut frame.first } else { &mut frame.last };
        *corner = corner.toward(side, by);
        let length = if side.is_horizontal() { frame.width() } else { frame.height() };
        if length > MAX_SIDE || by < 0 && length < MIN_SIDE {
            return refuse(format!("A side has from {MIN_SIDE} to {MAX_SIDE} tiles."));
        }
        let tunnels = self.tunnels_on(side);
        let moved = Image::moved(frame, Tile::new(0, 0));
        self.reframe(frame);
        for (mouth, square) in tunnels {
            (1..=by).for_each(|tiles| self.set(moved.tile(mouth.toward(side, tiles)), square));
        }
        Ok(())
    }

    /// Makes this area, which may reach past the edges, the whole maze.
    fn reframe(&mut self, frame: Area) {
        let image = Image::moved(frame, Tile::new(0, 0));
        let source = self.blueprint.clone();
        self.remove_where(|spot| !frame.contains(spot.tile));
        let Blueprint { width, height, squares, .. } =
            Blueprint::filled(frame.width(), frame.height(), Square::WALL);
        (self.blueprint.width, self.blueprint.height, self.blueprint.squares) =
            (width, height, squares);
        self.copy_squares(&source, image);
        self.carry(image);
        for ghost in &mut self.blueprint.ghosts {
            ghost.corner = ghost.corner.map(|corner| image.tile(corner));
        }
        self.blueprint.scatter_targets.iter_mut().for_each(|it| *it = image.tile(*it));
    }
}
