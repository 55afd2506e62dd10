//! What a brain can learn of the ways through the maze.

use tinyvec::ArrayVec;

use super::View;
use crate::{
    Actor, Choice, Exits, Junction, MAX_GHOSTS, Note, Paths, Rating, Tile, TileId, UNREACHABLE,
};

impl<'a> View<'a> {
    /// The ways to the player, which are searched once for all ghosts that hunt it.
    pub fn paths_to_player(&mut self) -> Paths<'_> {
        self.paths(Actor::Player(self.prey()), self.player_id())
    }

    fn paths(&mut self, owner: Actor, target: TileId) -> Paths<'_> {
        self.scratch.paths(&self.config.maze, owner, target, self.config.no_up_tiles)
    }

    /// Whether the player is at most this many steps away, along the corridors.
    pub fn senses_player(&mut self, range: u32) -> bool {
        let (maze, here) = (self.maze(), self.id());
        if self.is_watched() {
            let scent =
                self.paths_to_player().within(range).iter().map(|&id| maze.tile(id)).collect();
            self.note(|| Note::Scent(scent));
        }
        self.paths_to_player().steps(here, range).is_some()
    }

    /// The first step of the shortest path to `target`, if the ghost can get there.
    pub fn follow(&mut self, target: TileId, reason: &'static str) -> Option<Choice> {
        self.set_off(Actor::Ghost(self.ghost), target, reason)
    }

    /// The shortest path to the player or, with no way there, the arcade's steering.
    pub fn hunt(&mut self, reason: &'static str) -> Choice {
        self.set_off(Actor::Player(self.prey()), self.player_id(), reason)
            .unwrap_or_else(|| self.steer(self.player_tile(), "finds no way to the player"))
    }

    fn set_off(&mut self, owner: Actor, target: TileId, reason: &'static str) -> Option<Choice> {
        let (here, exits) = (self.id(), self.exits);
        if self.is_watched() {
            for exit in exits.iter() {
                if let Some(route) = self.paths(owner, target).route(here, Exits::only(exit)) {
                    self.note(|| Note::Exit(exit, Rating::Steps(route.cost)));
                }
            }
        }
        let route = self.paths(owner, target).route(here, exits)?;
        Some(Choice::new(route.exit, reason).aimed_at(self.maze().tile(target)))
    }

    /// The ways to a tile, unless nobody can stand on it.
    fn paths_to(&mut self, target: Tile) -> Option<Paths<'_>> {
        let id = self.open_id(target)?;
        let is_prey = id == self.player_id();
        Some(
            self.paths(
                if is_prey { Actor::Player(self.prey()) } else { Actor::Ghost(self.ghost) },
                id,
            ),
        )
    }

    fn open_id(&self, tile: Tile) -> Option<TileId> {
        self.maze().id(tile).filter(|&id| self.maze().is_open(id))
    }

    /// The steps from one tile to another along the corridors, if there is a way.
    pub fn distance(&mut self, from: Tile, to: Tile) -> Option<u32> {
        let from = self.open_id(from)?;
        self.paths_to(to)?.steps(from, UNREACHABLE)
    }

    /// The first `most` tiles after `from` on a shortest path to `to`. None if there is no way.
    pub fn path(&mut self, from: Tile, to: Tile, most: usize) -> Vec<Tile> {
        let (maze, from) = (self.maze(), self.open_id(from));
        let Some(mut paths) = self.paths_to(to) else { return Vec::new() };
        let ids = std::iter::successors(from, |&id| paths.step(id));
        ids.skip(1).take(most).map(|id| maze.tile(id)).collect()
    }

    /// The dot or energizer that is nearest a tile along the corridors.
    pub fn nearest_food(&mut self, tile: Tile) -> Option<Tile> {
        let (maze, state) = (self.maze(), self.state);
        let has_food = |id| state.food(maze, id).is_some();
        self.paths_to(tile)?.nearest(has_food).map(|id| maze.tile(id))
    }

    /// The junction that the player comes to next. One who faces a wall follows the bend or, on a
    /// junction, is there already.
    pub fn player_junction(&self) -> Option<Junction> {
        let (maze, tile, heading) = (self.maze(), self.player_id(), self.player_heading());
        maze.next_junction(tile, heading).or_else(|| maze.junction_ahead(tile, heading))
    }

    /// The ghosts of the pack that hunt this one's player: each one's place in the order, the tile
    /// that it reaches next, and its exits there.
    pub fn pack(&self) -> impl Iterator<Item = (usize, TileId, Exits)> + use<'a> {
        let (config, ghosts, prey) = (self.config, &self.present().ghosts, self.prey());
        let hunting = ghosts.places().outside - ghosts.moods().blue - ghosts.moods().steered;
        let joins = move |&it: &usize| {
            ghosts.prey(it) == prey && config.setup.ghosts[it].brain.joins_pack()
        };
        let next_turn = self.next_turns();
        let member = move |it: usize| {
            let (tile, exits) = next_turn(it);
            (it, tile, exits)
        };
        (hunting - self.state.totals.stopped).iter().filter(joins).map(member)
    }

    /// For any ghost, the tile that it reaches next and its exits there.
    fn next_turns(&self) -> impl Fn(usize) -> (TileId, Exits) + use<'a> {
        let (config, ghosts) = (self.config, &self.present().ghosts);
        move |ghost| {
            let (ahead, _) = ghosts.ahead(&config.maze, ghost);
            (ahead, config.ghost_exits(ahead, ghosts.mover(ghost).dir, false))
        }
    }

    /// Those of the [`pack`](Self::pack) within this many steps of the player, the nearest first.
    pub fn pack_within(&mut self, range: u32) -> ArrayVec<[usize; MAX_GHOSTS]> {
        let pack = self.pack();
        let mut paths = self.paths_to_player();
        let with_steps = |(ghost, tile, exits)| {
            paths.steps(tile, range)?;
            Some((paths.route(tile, exits)?.cost, ghost))
        };
        let mut members: ArrayVec<[_; MAX_GHOSTS]> = pack.filter_map(with_steps).collect();
        members.sort_unstable();
        members.iter().map(|&(_, ghost)| ghost).collect()
    }

    /// The cheapest way to the player, once each of these ghosts in turn has taken its own and has
    /// put these tolls on its last tiles, from the player outward.
    ///
    /// # Panics
    /// If there is no such ghost.
    pub fn cut_off(
        &mut self,
        others: &[usize],
        tolls: &[u8],
        reason: &'static str,
    ) -> Option<Choice> {
        let (here, exits, player) = (self.id(), self.exits, self.player_id());
        let (next_turn, watched) = (self.next_turns(), self.is_watched());
        let mut paths = self.paths_to_player();
        for (tile, exits) in others.iter().copied().map(next_turn) {
            paths.claim(tile, exits, tolls);
        }
        let route = paths.route(here, exits)?;
        let post = watched.then(|| paths.own_junction(here, exits)).flatten();
        let rated = exits.iter().filter(|_| watched);
        let rated: Vec<_> = rated.filter_map(|exit| paths.route(here, Exits::only(exit))).collect();
        for route in rated {
            self.note(|| Note::Exit(route.exit, Rating::Cost(route.cost)));
        }
        Some(Choice::new(route.exit, reason).aimed_at(self.maze().tile(post.unwrap_or(player))))
    }
}
