//! The one-click fixes that the checker offers.

use mazechase_core::{Shift, Square, Tile};

use super::{Area, Mirror, Outcome};
use crate::region::Pockets;
use crate::{Document, Fix, border};

impl Document {
    pub(super) fn mend(&mut self, fix: Fix, tiles: &[Tile]) -> Outcome {
        match fix {
            Fix::RemoveFood => self.change(tiles, |square| square.food = None),
            Fix::RemoveArrows => self.change(tiles, |square| square.one_way = None),
            Fix::OpenTunnel => {
                let openings =
                    border::openings(&self.blueprint).filter(|(tile, _)| tiles.contains(tile));
                for (tile, dir) in openings.collect::<Vec<_>>() {
                    let far_end = border::next(&self.blueprint, tile, dir);
                    self.open_both_ends(tile, dir)?;
                    if !self.blueprint.is_floor(far_end) {
                        self.set(far_end, Square::FLOOR);
                    }
                }
            }
            Fix::RemoveGhost => self.retain_ghosts(|ghost| !tiles.contains(&ghost.spot.tile)),
            Fix::RemoveFruit => {
                self.blueprint.fruit.retain(|spot| !tiles.contains(&spot.tile));
                self.blueprint.retain_fruit_stops(|stop| !tiles.contains(&stop));
            }
            Fix::RemoveWaypoint => {
                for ghost in &mut self.blueprint.ghosts {
                    ghost.waypoints.retain(|tile| !tiles.contains(tile));
                }
            }
            Fix::Centre => {
                let blueprint = &mut self.blueprint;
                let ghosts = blueprint.ghosts.iter_mut().map(|ghost| &mut ghost.spot);
                let players = blueprint.player.iter_mut().chain(&mut blueprint.other_players);
                let spots = ghosts.chain(players).chain(&mut blueprint.fruit);
                spots
                    .filter(|spot| tiles.contains(&spot.tile))
                    .for_each(|spot| spot.shift = Shift::None);
            }
            Fix::PlacePlayer => self.place_starts(0, self.good_start(), Mirror::NONE)?,
            Fix::RemoveStart => self.retain_players(|spot| !tiles.contains(&spot.tile)),
            Fix::RenumberStarts => self.renumber_starts(),
            Fix::FillWithDots => self.fill_with_dots(),
        }
        Ok(())
    }

    fn change(&mut self, tiles: &[Tile], change: impl Fn(&mut Square)) {
        for &tile in tiles {
            self.blueprint.square_mut(tile).map(&change);
        }
    }

    /// A free tile of the largest stretch of floor, low in the middle as in the arcade.
    fn good_start(&self) -> Tile {
        let blueprint = &self.blueprint;
        let ideal =
            Area::of(blueprint).nearest(Tile::new(blueprint.width / 2, blueprint.height * 3 / 4));
        let floor =
            Pockets::new(blueprint).all(|tile| blueprint.is_floor(tile)).max_by_key(Vec::len);
        let free = floor.into_iter().flatten().filter(|&tile| self.ghost_at(tile).is_none());
        free.min_by_key(|tile| tile.distance_squared(ideal)).unwrap_or(ideal)
    }
}
