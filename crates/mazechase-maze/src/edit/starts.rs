//! The players' starts.

use mazechase_core::{Dir, MAX_PLAYERS, Mode, Shift, Spot, Tile};

use super::paint::touches;
use super::shape::Image;
use super::{Area, Mirror, Outcome, refuse};
use crate::Document;
use crate::document::{players, set_players};

impl Document {
    /// The player whose marked start is seen on this tile, counted from 0.
    pub fn player_seen_at(&self, tile: Tile) -> Option<usize> {
        let position = |test: &dyn Fn(Spot) -> bool| players(&self.blueprint).position(test);
        position(&|spot| spot.tile == tile).or_else(|| position(&|spot| touches(spot, tile)))
    }

    /// Whether rivals start in it, whose starts a mirror should keep alike.
    pub fn is_arena(&self) -> bool {
        matches!(self.details.mode, Some(Mode::Battle | Mode::Capture))
    }

    pub(super) fn place_starts(&mut self, player: usize, at: Tile, mirror: Mirror) -> Outcome {
        let mut starts = self.players();
        let player = player.min(starts.len()).min(MAX_PLAYERS - 1);
        let mut moves = self.reflections(player, at, mirror);
        moves.sort_by_key(|&(player, _)| player);
        for (player, spot) in moves {
            match starts.get_mut(player) {
                Some(start) => *start = spot,
                None => starts.push(spot),
            }
        }
        for (player, spot) in starts.iter().enumerate() {
            let shared = starts[..player].iter().any(|other| other.tile == spot.tile);
            if self.blueprint.index(spot.tile).is_none() {
                return refuse("That is off the maze.");
            } else if shared || self.ghost_at(spot.tile).is_some() {
                return refuse("Someone already starts there.");
            }
        }
        let old = self.players();
        starts.iter().filter(|spot| !old.contains(spot)).for_each(|&spot| self.make_floor(spot));
        set_players(&mut self.blueprint, starts);
        Ok(())
    }

    /// A player's new spot, and those of the players who mirror it. Starts 1 and 2 face each
    /// other across every mirror, and with both mirrors 1 and 3 share a side, as a team does.
    fn reflections(&self, player: usize, at: Tile, mirror: Mirror) -> Vec<(usize, Spot)> {
        let spot = mirror.spot(&self.blueprint, at);
        let mut moves = vec![(player, spot)];
        if !self.is_arena() {
            return moves;
        }
        let top_bottom = Mirror { top_bottom: true, ..Mirror::NONE };
        let left_right = Mirror { left_right: true, ..Mirror::NONE };
        let both = mirror.left_right && mirror.top_bottom;
        let flips = [mirror, top_bottom, left_right].into_iter().take(if both { 3 } else { 1 });
        for (partner, flip) in (1..).zip(flips) {
            let image = Image::within(Area::of(&self.blueprint), flip).spot(spot);
            if moves.iter().all(|&(_, taken)| taken != image) {
                moves.push((player ^ partner, image));
            }
        }
        moves
    }

    pub(super) fn remove_start(&mut self, player: usize) {
        let doomed = self.players().get(player).copied();
        self.retain_players(|spot| Some(spot) != doomed);
    }

    pub(super) fn retain_players(&mut self, mut keep: impl FnMut(Spot) -> bool) {
        let kept: Vec<Spot> = players(&self.blueprint).filter(|&spot| keep(spot)).collect();
        set_players(&mut self.blueprint, kept);
    }

    /// The leftmost start becomes the first, the rightmost the second, and so on inward.
    pub(super) fn renumber_starts(&mut self) {
        let mut left = self.players();
        left.sort_by_key(|spot| spot.tile.col);
        let mut right = left.split_off(left.len().div_ceil(2)).into_iter().rev();
        let starts = left.into_iter().flat_map(|spot| [Some(spot), right.next()]);
        set_players(&mut self.blueprint, starts.flatten());
    }

    /// Of the first player.
    pub(super) fn set_stance(&mut self, shift: Shift, facing: Option<Dir>) {
        self.blueprint.player = self.blueprint.player.map(|spot| Spot { shift, ..spot });
        self.blueprint.player_facing = facing;
    }
}
