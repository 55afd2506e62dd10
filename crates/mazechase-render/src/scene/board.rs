//! The maze itself: walls, doors, markings and food. Only the tiles that show are looked at.

use mazechase_core::{Blueprint, Colours, Dir, Food, Game, Rgb, Square, Team, Terrain, Tile};

use super::party::dot_colour;
use super::rush::Halves;
use super::sprite::cell_side;
use super::walls::Wall;
use super::{Scene, Sprite};
use crate::art::INSET;
use crate::colour::WHITE;
use crate::skin::Item;
use crate::{Camera, Palette, Point, Rect, Rgba, mix, seats};

/// With smaller tiles than this, or more of them showing, a maze is drawn as a plain map.
pub(super) const MIN_DETAILED_TILE: f32 = 4.0;
pub(crate) const MAX_DETAILED_TILES: usize = 40_000;

/// A maze as it stands at one moment.
pub(super) struct Board<'a> {
    pub maze: &'a Blueprint,
    /// With none, no food has been eaten.
    pub game: Option<&'a Game>,
    pub palette: &'a Palette,
    /// How far the walls have turned white, from 0 to 1.
    pub flash: f32,
    /// How swollen the energizers are, from 0 to 1.
    pub pulse: f32,
    /// How far the storm's stripes have moved, from 0 to 1.
    pub drift: f32,
    pub halves: Option<&'a Halves<'a>>,
}

impl Board<'_> {
    #[inline]
    pub fn food(&self, tile: Tile, square: Square) -> Option<Food> {
        self.game.map_or(square.food, |game| game.food_at(tile))
    }

    /// Whether each half belongs to a team. Then dropped dots may lie on any floor.
    pub fn has_teams(&self) -> bool {
        self.game.is_some_and(|game| game.capture().is_some())
    }

    pub fn team_at(&self, tile: Tile) -> Option<Team> {
        Team::at(self.game?.maze(), tile)
    }
}

impl Scene<'_> {
    /// Draws a maze as it is before play, with everyone at their starts. It need not be playable.
    pub fn blueprint(&mut self, maze: &Blueprint, colours: Colours, camera: Camera) {
        self.blueprint_with(maze, colours, &[], camera);
    }

    /// As [`Self::blueprint`], for ghosts whose minds may have colours of their own.
    pub fn blueprint_with(
        &mut self,
        maze: &Blueprint,
        colours: Colours,
        ghost_colours: &[Option<Rgb>],
        camera: Camera,
    ) {
        let palette = &self.skin.palette_for(colours);
        self.fill(camera.maze_rect(maze), palette.floor);
        self.board(
            &Board { maze, game: None, palette, flash: 0.0, pulse: 1.0, drift: 0.0, halves: None },
            camera,
        );
        // From afar, actors are drawn larger than life so that they can be found.
        let size = camera.tile.max(MIN_DETAILED_TILE);
        for (kind, spot) in maze.fruit.iter().enumerate() {
            self.sprite(Sprite::Fruit(kind), camera.point(spot.pixel()), size);
        }
        for (index, ghost) in maze.ghosts.iter().enumerate() {
            let colour =
                Some(self.skin.ghost_colour(index, ghost_colours.get(index).copied().flatten()));
            let sprite = Sprite::ghost(index, colour, ghost.facing.unwrap_or(Dir::Left));
            self.actor(sprite, camera.point(ghost.spot.pixel()), size);
        }
        let is_shared = !maze.other_players.is_empty();
        for (seat, spot) in maze.player.iter().chain(&maze.other_players).enumerate() {
            let (at, colour) =
                (camera.point(spot.pixel()), is_shared.then(|| seats::badge(seat).colour));
            self.actor(
                Sprite::player(maze.player_facing.unwrap_or(Dir::Left)).in_colour(colour),
                at,
                size,
            );
            if is_shared {
                self.pin_badge(seat, at, size);
            }
        }
    }

    /// Returns the walls that it drew, for effects to light.
    pub(super) fn board(&mut self, board: &Board, camera: Camera) -> Vec<Wall> {
        // Food overhangs its tile, so some shows from tiles that do not.
        let (cols, rows) = camera.visible(board.maze, self.clip.grown(camera.tile / 2.0));
        if camera.tile < MIN_DETAILED_TILE || cols.len() * rows.len() > MAX_DETAILED_TILES {
            self.overview(board, camera);
            return Vec::new();
        }
        let (mut walls, mut floors) = (Vec::new(), Vec::new());
        let has_teams = board.has_teams();
        for row in rows {
            for tile in cols.clone().map(|col| Tile::new(col, row)) {
                let maze = board.halves.and_then(|it| it.old_maze(tile.col)).unwrap_or(board.maze);
                match maze.square(tile) {
                    Some(Square { terrain: Terrain::Wall, .. }) => {
                        walls.push(Wall::new(maze, tile, camera));
                    }
                    Some(Square::FLOOR) if !has_teams => {}
                    None => {}
                    Some(square) => floors.push((tile, square)),
                }
            }
        }
        self.quads.reserve(walls.len() + floors.len());
        // Rush's walls are in no picture.
        let backdrop = self.skin.backdrop().filter(|_| board.halves.is_none());
        if let Some(backdrop) = backdrop {
            self.backdrop(backdrop, camera.maze_rect(board.maze), 1.0);
        }
        self.storm(board, camera);
        if has_teams {
            self.territories(camera.maze_rect(board.maze).grown(-INSET * camera.tile), camera.tile);
        }
        self.floors(board, &floors, camera);
        if backdrop.is_none() {
            self.walls(board, &walls, camera);
            return walls;
        }
        if board.flash > 0.0 {
            self.faded(board.flash, |scene| scene.walls(board, &walls, camera));
        }
        Vec::new()
    }

    fn floors(&mut self, board: &Board, tiles: &[(Tile, Square)], camera: Camera) {
        let Board { maze, palette, .. } = *board;
        let (size, side) = (camera.tile, cell_side(camera.tile));
        let mut food_in = |colour| (colour, self.item(Item::Dot, Dir::Right, colour, size));
        let plain = food_in(palette.dot);
        let teams = board.has_teams().then(|| Team::ALL.map(dot_colour).map(food_in));
        for &(tile, square) in tiles {
            let rect = camera.tile_rect(tile);
            let mut mark = |item, facing, dye| {
                let slot = self.item(item, facing, dye, size);
                self.stamp(slot, rect.centre(), side, Rgba::WHITE);
            };
            if square.slow {
                mark(Item::Slow, Dir::Right, mix(palette.wall, WHITE, 0.3));
            }
            if let Some(dir) = square.one_way {
                mark(Item::Arrow, camera.dir(dir), palette.door);
            }
            let (colour, dot) =
                teams.and_then(|it| Some(it[board.team_at(tile)? as usize])).unwrap_or(plain);
            let growth = board.halves.map_or(1.0, |halves| halves.growth(tile.col));
            self.scaled(rect.centre(), growth, |scene| match board.food(tile, square) {
                Some(Food::Energizer) => scene.energizer(rect, size, colour, board.pulse),
                Some(Food::Dot) => scene.stamp(dot, rect.centre(), side, Rgba::WHITE),
                None => {}
            });
            if square.terrain == Terrain::Door {
                self.door(maze, tile, camera, palette.door);
            }
        }
    }

    pub(super) fn energizer(&mut self, rect: Rect, tile: f32, colour: Rgb, pulse: f32) {
        // It throbs by two pixels at a time, and so keeps its middle.
        let size = tile - 2.0 * (0.11 * tile * (1.0 - pulse)).round();
        let energizer = self.item(Item::Energizer, Dir::Right, colour, size);
        self.glow(rect.grown(size), colour, 0.1 + 0.25 * pulse);
        self.stamp(energizer, rect.centre(), cell_side(size), Rgba::WHITE);
    }

    /// A bar across the way, long enough to meet the walls at its ends.
    fn door(&mut self, maze: &Blueprint, tile: Tile, camera: Camera, colour: Rgb) {
        let beside = |dir| terrain(maze, tile.toward(dir, 1));
        let closed = |dir: Dir| {
            [dir, dir.opposite()].into_iter().filter(|&dir| beside(dir) != Terrain::Floor).count()
        };
        let along = if closed(Dir::Right) >= closed(Dir::Down) { Dir::Right } else { Dir::Down };
        let rect = camera.tile_rect(tile);
        let size = rect.width();
        let end = |dir: Dir| {
            let reach = if beside(dir) == Terrain::Wall { 0.5 + INSET } else { 0.5 };
            rect.centre() + Point::from(camera.dir(dir)) * (reach * size)
        };
        let bar = |thickness: f32| {
            let half =
                Point::from(camera.dir(along).turned_right()) * (thickness * size).max(1.0) * 0.5;
            Rect::between(end(along.opposite()) - half, end(along) + half)
        };
        self.fill(bar(0.32), Rgba::light(colour, 0.22 * self.skin.manifest().glow));
        self.fill(bar(0.14), colour);
    }
}

/// Off the maze there is only floor.
fn terrain(maze: &Blueprint, tile: Tile) -> Terrain {
    maze.square(tile).map_or(Terrain::Floor, |square| square.terrain)
}
