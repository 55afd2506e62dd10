//! Where several players start: on the places that the maze marks, and on others found for it.

use std::cmp::Reverse;

use super::{Maze, TileId};
use crate::{Spot, Team, Tile, UNREACHABLE};

/// The steps between friends who start together, and the least from there to a ghost.
const ELBOW_ROOM: u32 = 2;
const GHOST_ROOM: u32 = 4;

impl Maze {
    /// Friends start side by side.
    pub(crate) fn starts_together(&self, players: usize) -> Vec<Spot> {
        let mut starts = self.marked_starts(players);
        while starts.len() < players {
            starts.push(self.beside(self.player, &starts, |_| true));
        }
        starts
    }

    /// Rivals start as far as can be from each other, and well away from the ghosts.
    pub(crate) fn starts_apart(&self, players: usize) -> Vec<Spot> {
        let (mut starts, from_ghosts) = (self.marked_starts(players), self.steps_from_ghosts());
        while starts.len() < players {
            let from_others = self.steps_from_spots(&starts);
            let room = |id: &TileId| {
                let steps = [from_others[id.index()], from_ghosts[id.index()].saturating_mul(2)];
                let (is_reached, is_bare) = (steps[0] != UNREACHABLE, !self.is_energizer(*id));
                (is_reached, is_bare, steps[0].min(steps[1]), steps[0])
            };
            starts.push(self.floor().max_by_key(room).map_or(self.player, |id| self.spot(id)));
        }
        starts
    }

    /// Each team starts in its own half. Unless both are marked, they start equally far behind
    /// the line.
    pub(crate) fn starts_in_halves(&self, players: usize) -> Vec<Spot> {
        let is_home = |player: usize, tile: Tile| Team::at(self, tile) == Some(Team::of(player));
        let mut starts = self.marked_starts(players);
        let at_home = starts.iter().enumerate().take_while(|&(it, spot)| is_home(it, spot.tile));
        starts.truncate(at_home.count());
        if starts.len() < Team::ALL.len() {
            starts = self.back_of_halves().unwrap_or([self.player; 2]).into();
        }
        for player in starts.len()..players {
            let mate = starts[player - Team::ALL.len()];
            let mirrored = (player == 3).then(|| self.image([starts[0], starts[1]], starts[2]));
            let found = || self.beside(mate, &starts, |tile| is_home(player, tile));
            starts.push(mirrored.flatten().unwrap_or_else(found));
        }
        starts
    }

    fn marked_starts(&self, players: usize) -> Vec<Spot> {
        let others = self.blueprint.other_players.iter().map(|&spot| self.settled(spot));
        let others = others.take_while(|spot| self.is_outside(self.id_within(spot.tile)));
        [self.player].into_iter().chain(others).take(players).collect()
    }

    /// The nearest tile to a start that has room, of those that are `allowed`.
    fn beside(&self, start: Spot, taken: &[Spot], allowed: impl Fn(Tile) -> bool) -> Spot {
        let [from_start, from_taken] = [&[start], taken].map(|spots| self.steps_from_spots(spots));
        let from_ghosts = self.steps_from_ghosts();
        let fits = |id: &TileId| from_start[id.index()] != UNREACHABLE && allowed(self.tile(*id));
        let rank = |id: &TileId| {
            let elbow_room = from_taken[id.index()].min(ELBOW_ROOM);
            (from_ghosts[id.index()].min(GHOST_ROOM), elbow_room, Reverse(from_start[id.index()]))
        };
        self.floor().filter(fits).max_by_key(rank).map_or(start, |id| self.spot(id))
    }

    /// A tile deep in each half, the two equally far from the line, and mirror images if they can be.
    fn back_of_halves(&self) -> Option<[Spot; 2]> {
        let half =
            |team| self.floor().filter(move |&id| Team::at(self, self.tile(id)) == Some(team));
        let depths = Team::ALL.map(|team| self.steps_from(half(team.other())));
        let depth = |team: Team, id: TileId| {
            Some(depths[team as usize][id.index()]).filter(|&steps| steps != UNREACHABLE)
        };
        let deepest = Team::ALL.map(|team| half(team).filter_map(|id| depth(team, id)).max());
        let deepest = deepest[0]?.min(deepest[1]?);
        let back = |team| half(team).filter(move |&id| depth(team, id) == Some(deepest));
        let left = self.tile(back(Team::Left).next_back()?);
        let unlike = |id: &TileId| self.images(left).iter().rposition(|&it| it == self.tile(*id));
        Some([left.into(), self.spot(back(Team::Right).max_by_key(unlike)?)])
    }

    /// A tile turned about the middle of the maze, and reflected in the line.
    fn images(&self, Tile { col, row }: Tile) -> [Tile; 2] {
        [self.height() - 1 - row, row].map(|row| Tile::new(self.width() - 1 - col, row))
    }

    /// The floor that is to `spot` as the second of a pair is to the first.
    fn image(&self, pair: [Spot; 2], spot: Spot) -> Option<Spot> {
        let which = self.images(pair[0].tile).iter().rposition(|&tile| tile == pair[1].tile)?;
        let id = self.id(self.images(spot.tile)[which])?;
        self.is_outside(id).then(|| self.spot(id))
    }

    fn steps_from_spots(&self, spots: &[Spot]) -> Vec<u32> {
        // One who starts between two tiles takes up both.
        let next = |spot: &Spot| spot.shift.dir().map(|dir| spot.tile.toward(dir, 1));
        let tiles = spots.iter().map(|spot| spot.tile).chain(spots.iter().filter_map(next));
        self.steps_from(tiles.map(|tile| self.id_within(tile)))
    }

    fn steps_from_ghosts(&self) -> Vec<u32> {
        let ghosts = 0..self.blueprint.ghosts.len();
        self.steps_from(ghosts.map(|ghost| self.id_within(self.ghost_entry(ghost))))
    }

    fn spot(&self, id: TileId) -> Spot {
        self.tile(id).into()
    }
}
